svg_sources = files('document.c', 'svg.c')
