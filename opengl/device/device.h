/* One GL context: its functions and limits, what it has bound, and the objects that all scenes and
 * views share. */
#pragma once
#include <lamina/aspect.h>

#include "base/map.h"
#include "opengl/device/egl.h"
#include "opengl/device/pool.h"
#include "opengl/device/program.h"

typedef enum lami_gl_blend {
    LAMI_GL_REPLACE,
    LAMI_GL_OVER, /* All colours are premultiplied. */
    LAMI_GL_UNDER,
    LAMI_GL_ACCUMULATE, /* Adds colours, and multiplies alpha by one minus the source's. */
    LAMI_GL_MAXIMUM,
    LAMI_GL_MULTIPLY /* Colours alone. */
} lami_gl_blend;

/* The fixed-function state of a draw call. Zero writes colour, and tests nothing. */
typedef struct lami_gl_state {
    GLenum depth_test; /* A comparison, or 0. */
    bool depth_write;
    bool cull_back_faces, clockwise;
    bool per_sample;         /* Shade each sample of a pixel, where the device can. */
    uint8_t masked_channels; /* Bits 0 to 3: red to alpha of the first colour image. */
    lami_gl_blend blend;
    float offset_factor, offset_units; /* Away from the eye. */
} lami_gl_state;

/* A texture to draw into. Zero is none. */
typedef struct lami_gl_image {
    GLuint name;
    GLenum format;
    int width, height, samples;
} lami_gl_image;

enum { LAMI_GL_COLOR_IMAGES = 3, LAMI_GL_FRAMEBUFFERS = 64, LAMI_GL_BLOCK_SIZE = 1280 };

/* What to draw into. Any may be NULL. */
typedef struct lami_gl_attachments {
    const lami_gl_image *colors[LAMI_GL_COLOR_IMAGES], *depth;
} lami_gl_attachments;

typedef struct lami_gl_framebuffer {
    GLuint name, textures[LAMI_GL_COLOR_IMAGES + 1];
    uint64_t last_use;
} lami_gl_framebuffer;

typedef struct lami_gl_buffer {
    GLuint name;
    size_t capacity;
} lami_gl_buffer;

struct lami_gl_device {
    GladGLContext gl;
    lami_egl *egl; /* NULL on the host's context. */
    long process;  /* The one that the context belongs to. */
    bool open;     /* It has a context. */
    bool current;  /* GL may be called. Without it, releasing an object only forgets it. */
    bool debug;
    bool indirect; /* Compute shaders and indirect draws, of OpenGL 4.3. */
    bool zero_to_one_depth;
    bool raw_blits; /* A blit can leave sRGB values as they are, which was settled in 4.4. */
    bool accelerated;
    bool has_old_state; /* It is of the compatibility profile. */
    float pixel_step;   /* Of the grid that vertices are rounded to. */
    int max_size, max_samples, max_buffer_texels;
    int64_t max_storage_bytes;
    char vendor[128], renderer[128], version[128];

    struct {
        GLint draw_framebuffer, read_framebuffer, viewport[4];
    } host;
    struct {
        lami_gl_state state;
        GLuint program, textures[LAMI_GL_UNIT_COUNT];
        GLenum targets[LAMI_GL_UNIT_COUNT];
    } bound;

    GLuint item_array, empty_array; /* Vertex array objects. */
    GLuint sieve_textures[2];       /* Views of the pools of vertices and indices. */
    GLuint samplers[3][3][2];       /* By the two wraps, and by `nearest`. */
    struct {
        GLuint buffer;
        unsigned char content[LAMI_GL_BLOCK_SIZE];
    } blocks[LAMI_GL_BLOCK_COUNT];
    lami_gl_framebuffer framebuffers[LAMI_GL_FRAMEBUFFERS];
    uint64_t framebuffer_uses;
    LAMI_VECTOR(lami_gl_program) programs;
    lami_map program_index;
    lami_gl_pool pools[LAMI_GL_POOL_COUNT];
    lami_gl_range quad_indices;
};

/* device.c */

lam_status lami_gl_device_open(lami_gl_device *device, const lam_opengl_desc *desc);

/* Frees all that it holds, in the context too if it was entered. */
void lami_gl_device_close(lami_gl_device *device);

/* Every use of GL lies between these two. */
lam_status lami_gl_enter(lami_gl_device *device);
void lami_gl_leave(lami_gl_device *device);

/* Forgets the errors that GL has recorded so far. */
void lami_gl_clear_errors(const lami_gl_device *device);

/* Fails if GL has recorded an error, naming `what` was being done. */
lam_status lami_gl_check(const lami_gl_device *device, const char *what);

/* Makes a buffer hold at least `size` bytes, and binds it to GL_COPY_WRITE_BUFFER. Its content is
 * lost. */
lam_status lami_gl_buffer_reserve(lami_gl_device *device, lami_gl_buffer *buffer, size_t size,
                                  GLenum usage);

/* Reserves and writes. Draws that still read the old content are not waited for. */
lam_status lami_gl_buffer_fill(lami_gl_device *device, lami_gl_buffer *buffer, size_t size,
                               const void *bytes);
void lami_gl_buffer_write(const lami_gl_device *device, GLuint buffer, size_t offset, size_t size,
                          const void *bytes);
void lami_gl_buffer_release(const lami_gl_device *device, lami_gl_buffer *buffer);

/* An offset into a buffer, in the form that GL takes. */
static inline const void *lami_gl_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

/* state.c: each of these calls GL only for what differs from before. */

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
void lami_gl_delete_texture(lami_gl_device *device, GLuint *name);

/* Sets the start of a uniform block, of at most LAMI_GL_BLOCK_SIZE bytes. */
void lami_gl_send_block(lami_gl_device *device, lami_gl_block block, const void *bytes,
                        size_t size);

/* image.c */

/* Gives `image` this format and size, unless it has them. After a failure it is as it was. */
lam_status lami_gl_image_shape(lami_gl_device *device, lami_gl_image *image, GLenum format,
                               int width, int height, int samples);
void lami_gl_image_release(lami_gl_device *device, lami_gl_image *image);
void lami_gl_bind_image(lami_gl_device *device, lami_gl_unit unit, const lami_gl_image *image);

/* Binds a framebuffer of these images for drawing and reading, with a viewport that spans them, and
 * returns its name. */
GLuint lami_gl_draw_into(lami_gl_device *device, lami_gl_attachments attachments);

/* Fills a colour image with four values, or a depth image with the first. */
void lami_gl_image_clear(lami_gl_device *device, const lami_gl_image *image, const float value[4]);

/* Between two images of the same format and size. */
void lami_gl_image_copy(lami_gl_device *device, const lami_gl_image *to, const lami_gl_image *from);

/* Runs a program that includes screen.glsl, once for each pixel of the viewport. */
lam_status lami_gl_fill_viewport(lami_gl_device *device, const char *source, uint64_t key,
                                 lami_gl_state state);
