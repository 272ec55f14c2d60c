# Windows, their events and OpenGL, and threads: see chosen_config.h.
project('sdl2', 'c', version: '2.26.5', default_options: ['warning_level=0', 'werror=false'])
if host_machine.system() != 'windows'
  error('this wrap builds SDL2 only for Windows')
endif

folders = {
  '.': 'assert dataqueue error hints list log utils',
  'atomic': 'atomic spinlock',
  'core/windows': 'windows',
  'cpuinfo': 'cpuinfo',
  'events': 'clipboardevents displayevents dropevents events gesture keyboard mouse quit touch windowevents',
  'file': 'rwops',
  'filesystem/windows': 'sysfilesystem',
  'loadso/windows': 'sysloadso',
  'render': 'render yuv_sw',
  'stdlib': 'crc32 getenv iconv malloc qsort stdlib string strtokr',
  'thread': 'thread',
  'thread/generic': 'syscond',
  'thread/windows': 'syscond_cv sysmutex syssem systhread systls',
  'timer': 'timer',
  'timer/windows': 'systimer',
  'video': 'RLEaccel blit blit_0 blit_1 blit_A blit_N blit_auto blit_copy blit_slow clipboard fillrect pixels rect shape stretch surface video yuv',
  'video/windows': 'windowsclipboard windowsevents windowsframebuffer windowskeyboard windowsmessagebox windowsmodes windowsmouse windowsopengl windowsshape windowsvideo windowswindow',
}
sources = ['src/SDL.c']
foreach folder, names : folders
  foreach name : names.split()
    sources += 'src' / folder / 'SDL_' + name + '.c'
  endforeach
endforeach

cc = meson.get_compiler('c')
libraries = []
foreach name : ['advapi32', 'gdi32', 'imm32', 'ole32', 'oleaut32', 'shell32', 'user32', 'version', 'winmm']
  libraries += cc.find_library(name)
endforeach

library = static_library('SDL2', sources, include_directories: 'include',
  c_args: [cc.get_argument_syntax() == 'msvc' ? '/FI' : '-include', 'chosen_config.h'],
  dependencies: libraries, override_options: 'c_std=gnu17')
meson.override_dependency('sdl2', declare_dependency(link_with: library,
  include_directories: 'include', compile_args: ['-DSDL_MAIN_HANDLED', '-DHAVE_LIBC=1']))
