/* The context's state. A copy of it is kept, so that GL is called only for what differs. */
#pragma once
#include "opengl/device/program.h"
#include <lamina/aspect.h>

typedef enum lami_gl_blend {
    LAMI_GL_REPLACE,
    LAMI_GL_OVER, /* All colours are premultiplied. */
    LAMI_GL_UNDER,
    LAMI_GL_ACCUMULATE, /* Adds. */
    LAMI_GL_MAXIMUM,
    LAMI_GL_MULTIPLY /* Colours alone. */
} lami_gl_blend;

typedef enum lami_gl_depth_test {
    LAMI_GL_UNTESTED, /* And not written either. */
    LAMI_GL_AS_NEAR,
    LAMI_GL_NEARER,
    LAMI_GL_ANY_DEPTH
} lami_gl_depth_test;

/* The fixed-function state of a draw call. Zero writes colour, and tests nothing. */
typedef struct lami_gl_state {
    lami_gl_depth_test depth_test;
    bool depth_write;
    bool cull_back_faces, clockwise;
    bool per_sample;         /* Shade each sample of a pixel, where the device can. */
    bool raw_colors;         /* They are not converted from and to sRGB. Not on OpenGL ES. */
    uint8_t masked_channels; /* Bits 0 to 3: red to alpha of the first colour image. */
    lami_gl_blend blend;
    float offset_factor, offset_units; /* Away from the eye. */
} lami_gl_state;

/* Sets all that the driver relies on, whatever the host or a custom pass has left. */
void lami_gl_take_state(lami_gl_device *device);

/* Puts OpenGL's initial values back. */
void lami_gl_return_state(lami_gl_device *device);

void lami_gl_set_state(lami_gl_device *device, lami_gl_state state);
void lami_gl_bind_texture(lami_gl_device *device, lami_gl_unit unit, GLenum target, GLuint name);

/* Binds a mipmapped texture to the unit of a map. */
void lami_gl_bind_map(lami_gl_device *device, lami_gl_unit unit, GLuint name, lam_wrap u,
                      lam_wrap v, bool nearest);

/* Binds a texture for the glTex calls that follow. */
void lami_gl_edit_texture(lami_gl_device *device, GLenum target, GLuint name);

/* Makes a texture, which it creates if need be, show a buffer. */
void lami_gl_view_buffer(lami_gl_device *device, GLuint *texture, GLenum format, GLuint buffer);
void lami_gl_delete_texture(lami_gl_device *device, GLuint *name);

/* Sets the start of a uniform block, of at most LAMI_GL_BLOCK_SIZE bytes. */
void lami_gl_send_block(lami_gl_device *device, lami_gl_block block, const void *bytes,
                        size_t size);
