subdir('context')
subdir('selection')
subdir('annotation')
subdir('interaction')
