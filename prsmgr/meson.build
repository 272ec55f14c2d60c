subdir('shape')
