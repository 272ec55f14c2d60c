foreach folder : ['mechanism', 'annotation', 'common', 'render', 'view', 'occt']
  subdir(folder)
endforeach
