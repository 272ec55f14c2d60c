# liblamina-exchange: the file readers and writers, over the core's public API.
exchange_programs = []
helper_folder = get_option('libexecdir') / 'lamina'
subdir('occt')

exchange_sources = files(
  '3mf/3mf.c',
  '3mf/mesh.c',
  '3mf/package.c', '3mf/slicers.c',
  'core/assemble.c',
  'core/catalog.c',
  'core/census.c',
  'core/colors.c',
  'core/document.c',
  'core/encoding.c',
  'core/files.c',
  'core/graph.c',
  'core/members.c',
  'core/polygon.c',
  'core/reader.c',
  'core/soup.c',
  'core/stand_in.c',
  'core/text.c',
  'core/textures.c',
  'extension/checksum.c',
  'extension/get.c',
  'extension/put.c',
  'extension/read.c',
  'extension/read_annotations.c',
  'extension/read_objects.c',
  'extension/read_shapes.c',
  'extension/read_views.c',
  'extension/schema.c',
  'extension/state.c',
  'extension/style.c',
  'extension/write.c',
  'extension/write_annotations.c',
  'extension/write_shapes.c',
  'extension/write_views.c',
  'gltf/accessors.c',
  'gltf/buffers.c',
  'gltf/gltf.c',
  'gltf/json.c',
  'gltf/materials.c',
  'gltf/meshes.c',
  'gltf/nodes.c',
  'gltf/parse.c',
  'mesh/mtl.c',
  'mesh/obj.c',
  'mesh/ply.c',
  'mesh/ply_header.c',
  'mesh/stl.c',
  'model.c',
  'occt/arrivals.c',
  'occt/client.c',
  'occt/formats.c',
  'occt/markup.c',
  'occt/process.c',
  'occt/source.c',
  'save/glb.c',
  'save/glb_accessors.c',
  'save/glb_file.c',
  'save/glb_materials.c',
  'save/glb_meshes.c',
  'save/glb_nodes.c',
  'save/pool.c',
  'save/save.c',
  'save/stl.c',
  'save/writer.c',
  'sheets/dxf.c',
  'sheets/svg.c',
  'sheets/write.c',
)

subdir('page')

exchange_sources += files('system' / system + '.c')
if system != 'windows'
  exchange_sources += files('system/posix.c')
endif
if system in ['linux', 'macos']
  exchange_sources += files('system/posix_child.c')
endif

exchange_dependencies = [
  math_dep,
  system_dependencies,
  system == 'macos' ? cc.find_library('iconv') : [],
  dependency('libcjson', include_type: 'system'),
  dependency('libutf8proc', include_type: 'system'),
  dependency('libzip', include_type: 'system'),
  dependency('expat', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  meshoptimizer_dep,
]

webp_dep = dependency('libwebp', include_type: 'system', required: get_option('webp'))
draco_dep = dependency('draco', include_type: 'system', required: get_option('draco'))
have_draco = draco_dep.found() and add_languages('cpp', required: get_option('draco'), native: false)
exchange_dependencies += webp_dep
if have_draco
  exchange_sources += files('gltf/draco.cpp')
  # A C program that links the static library needs the C++ one too.
  exchange_dependencies += [draco_dep, cc.find_library('stdc++', required: false)]
endif
pdf_dep = dependency('cairo-pdf', include_type: 'system', required: get_option('pdf'))
if pdf_dep.found()
  exchange_sources += files('sheets/pdf.c', 'sheets/pdf_text.c')
  exchange_dependencies += pdf_dep
endif
exchange_args = ['-DLAMI_HAVE_DRACO=@0@'.format(have_draco.to_int()),
  '-DLAMI_HAVE_PDF=@0@'.format(pdf_dep.found().to_int()),
  '-DLAMI_HAVE_WEBP=@0@'.format(webp_dep.found().to_int())]

# The way from an installed library or program to the helper: up to the prefix, and down again.
locate_args = ['-DLAMI_HELPER_NAME="lamina-occt@0@"'.format(system == 'windows' ? '.exe' : '')]
library_folder = get_option(system == 'windows' ? 'bindir' : 'libdir')
foreach landmark, folder : {'LIBRARY': library_folder, 'PROGRAM': get_option('bindir')}
  way = ''
  foreach step : folder.split('/')
    way += '../'
  endforeach
  locate_args += '-DLAMI_HELPER_FROM_@0@="@1@"'.format(landmark, way + helper_folder)
endforeach

if system == 'web' # bindings/web builds these sources.
  subdir_done()
endif

# On Windows the prefix means nothing where the files end up, and any user may create it there.
installed_helper_folder = system == 'windows' ? '' : get_option('prefix') / helper_folder

lamina_exchange = both_libraries('lamina-exchange',
  exchange_sources, base_helper_sources, 'occt/locate.c', guards['exchange'],
  c_args: [exchange_args, guard_args['exchange'], locate_args,
    '-DLAMI_HELPER_FOLDER="@0@"'.format(installed_helper_folder)],
  include_directories: private_include,
  dependencies: [lamina_dep, exchange_dependencies],
  gnu_symbol_visibility: 'hidden',
  link_args: system != 'linux' ? export_args['exchange'] : cc.get_supported_link_arguments(
    '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'),
  version: meson.project_version(),
  install_rpath: origin,
  install: true)
lamina_exchange_dep = declare_dependency(link_with: lamina_exchange,
  dependencies: lamina_dep)

# For tests: static, and told where the helper is in the build tree.
lamina_exchange_internal_dep = declare_dependency(
  link_with: static_library('lamina-exchange-uninstalled', 'occt/locate.c',
    objects: lamina_exchange.get_shared_lib().extract_objects(exchange_sources, guards['exchange'][0]),
    c_args: [locate_args, '-DLAMI_HELPER_FOLDER="@0@"'.format(meson.current_build_dir() / 'occt')],
    include_directories: private_include),
  compile_args: exchange_args,
  dependencies: [lamina_internal_dep, exchange_dependencies])
