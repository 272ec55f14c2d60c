passes_sample = executable('lamina-passes', 'passes.c', dependencies: lamina_dep)
