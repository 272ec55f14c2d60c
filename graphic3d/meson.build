subdir('text')
subdir('clusters')
