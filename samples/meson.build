foreach folder : ['mechanism', 'annotation', 'common', 'render', 'view']
  subdir(folder)
endforeach
