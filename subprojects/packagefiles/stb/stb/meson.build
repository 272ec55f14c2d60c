# Systems install the headers in a folder of this name.
foreach header : ['stb_image.h', 'stb_image_write.h']
  configure_file(input: meson.project_source_root() / header, output: header, copy: true)
endforeach
