executable('hello', 'hello.c', dependencies: lamina_dep)

foreach folder : ['mechanism', 'annotation', 'volume', 'stresses', 'passes', 'cad', 'qt', 'occt',
    'modeller']
  subdir(folder)
endforeach
