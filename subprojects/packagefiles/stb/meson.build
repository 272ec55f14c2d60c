project('stb')
subdir('stb')
meson.override_dependency('stb', declare_dependency(include_directories: '.'))
