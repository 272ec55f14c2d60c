default_font = get_option('font')
foreach folder : ['truetype/dejavu', 'dejavu-sans-fonts', 'dejavu', 'TTF']
  candidate = '/usr/share/fonts' / folder / 'DejaVuSans.ttf'
  if default_font == '' and import('fs').is_file(candidate)
    default_font = candidate
  endif
endforeach
if default_font == ''
  default_font = subproject('dejavu').get_variable('font')
endif

core_dependencies += dependency('freetype2', include_type: 'system')
core_dependencies += dependency('harfbuzz', include_type: 'system')
core_dependencies += dependency('fribidi', version: '>=1.0', include_type: 'system')
core_dependencies += dependency('libutf8proc', include_type: 'system')
core_sources += files('engine.c', 'fallbacks.c', 'font.c', 'glyphs.c', 'layout.c', 'outline.c',
  'shaped.c', 'shaping.c', 'sprite.c', 'symbols.c', 'text.c', 'triangles.c', 'words.c')
core_sources += custom_target('default_font.c', input: default_font, output: 'default_font.c',
  command: [find_program('embed_font.py'), '@INPUT@', '@OUTPUT@'])
