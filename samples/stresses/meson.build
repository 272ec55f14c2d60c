stresses_sample = executable('lamina-stresses', 'angle_bracket.c', 'elasticity.c', 'stresses.c',
  dependencies: [lamina_dep, math_dep])
stresses_solver_sources = files('angle_bracket.c', 'elasticity.c')
