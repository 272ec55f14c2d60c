mechanism_sources = files('mechanism.c', 'parts.c')
