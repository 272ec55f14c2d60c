# The two programs show this model too, when they are given no file.
mechanism_sources = files('mechanism.c', 'parts.c')
executable('lamina-portrait', 'portrait.c', mechanism_sources, dependencies: [lamina_dep, math_dep])
