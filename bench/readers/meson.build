executable('read-file', 'read_file.c', dependencies: [lamina_exchange_dep, assimp_dep])
