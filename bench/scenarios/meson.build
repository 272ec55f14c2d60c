executable('lamina-scenarios', 'budget.c', 'edits.c', 'frames.c', 'main.c',
  dependencies: [lamina_dep, lamina_exchange_dep, math_dep])
