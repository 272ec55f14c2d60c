svg_sources = files('document.c', 'svg.c') + base_helper_sources
