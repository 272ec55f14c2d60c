/* SDL's own choices for Windows, less the parts that Lamina's programs do not use. */
#pragma once
#define HAVE_LIBC 1
#include <SDL_config.h>

#undef SDL_VIDEO_DRIVER_DUMMY
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_VULKAN
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_JOYSTICK_HIDAPI
#undef SDL_JOYSTICK_DINPUT
#undef SDL_JOYSTICK_XINPUT
#undef SDL_HAPTIC_DINPUT
#undef SDL_HAPTIC_XINPUT

#define SDL_AUDIO_DISABLED 1
#define SDL_HAPTIC_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_LEAN_AND_MEAN 1

/* Its table of functions, for loading another SDL at run time, would need them all. */
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
