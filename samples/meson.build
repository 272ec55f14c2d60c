executable('hello', 'hello.c', dependencies: lamina_dep)

foreach folder : ['mechanism', 'annotation', 'volume', 'passes', 'cad', 'qt', 'occt']
  subdir(folder)
endforeach
