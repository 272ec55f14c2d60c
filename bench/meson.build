subdir('readers')
