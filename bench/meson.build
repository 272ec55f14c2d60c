bench = get_option('bench').disable_auto_if(meson.is_subproject())
assimp_dep = dependency('assimp', include_type: 'system', required: bench)
if assimp_dep.found() and add_languages('cpp', native: false, required: bench)
  executable('lamina-bench', 'lamina_bench.cpp', dependencies: [lamina_dep, assimp_dep])
  executable('lamina-review', 'lamina_review.cpp', dependencies: lamina_exchange_dep)
  subdir('readers')
endif
if not bench.disabled()
  subdir('growth')
  subdir('scenarios')
endif
