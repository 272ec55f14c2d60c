/* Textures: images to draw into, with a cache of the framebuffers that join them, and uploads. */
#pragma once
#include "opengl/device/state.h"

#include <lamina/target.h>

/* Uploads are floats, but for the formats of 8 and 16 bits that are not. */
typedef enum lami_gl_format {
    LAMI_GL_SRGBA8,
    LAMI_GL_RGBA8,
    LAMI_GL_RGBA16F,
    LAMI_GL_RGBA32F,
    LAMI_GL_RGB32F,
    LAMI_GL_RGB9E5,
    LAMI_GL_RG32F,
    LAMI_GL_RG16F,
    LAMI_GL_R16F,
    LAMI_GL_R32F,
    LAMI_GL_DEPTH32F
} lami_gl_format;

/* A texture to draw into. Zero is none. */
typedef struct lami_gl_image {
    uint32_t name;
    lami_gl_format format;
    int width, height, samples;
    int scale; /* Texels to the side of a pixel: 2 if it is supersampled, and 1 if not. */
} lami_gl_image;

enum { LAMI_GL_COLOR_IMAGES = 3, LAMI_GL_FRAMEBUFFERS = 64 };

/* What to draw into. Any may be NULL. */
typedef struct lami_gl_attachments {
    const lami_gl_image *colors[LAMI_GL_COLOR_IMAGES], *depth;
} lami_gl_attachments;

typedef struct lami_gl_framebuffer {
    GLuint name, textures[LAMI_GL_COLOR_IMAGES + 1];
    uint64_t last_use;
} lami_gl_framebuffer;

/* Gives `image` this format and size, unless it has them. After a failure it is as it was. */
lam_status lami_gl_image_shape(lami_gl_device *device, lami_gl_image *image, lami_gl_format format,
                               int width, int height, int samples);
void lami_gl_image_release(lami_gl_device *device, lami_gl_image *image);
void lami_gl_bind_image(lami_gl_device *device, lami_gl_unit unit, const lami_gl_image *image);

/* Binds a framebuffer of these images for drawing and reading, with a viewport that spans them, and
 * returns its name. */
uint32_t lami_gl_draw_into(lami_gl_device *device, lami_gl_attachments attachments);

/* Of two colour images that are bound, leaves the first unwritten, or writes it again. A mask would
 * hold for both on OpenGL ES. */
void lami_gl_spare_first_of_two(const lami_gl_device *device, bool spare);

/* Fills a colour image with four values, or a depth image with the first. */
void lami_gl_image_clear(lami_gl_device *device, const lami_gl_image *image, const float value[4]);

/* The same for the depth or the first colour image of what is bound. */
void lami_gl_clear(lami_gl_device *device, bool depth, const float value[4]);

/* Between two images of the same format and size. */
void lami_gl_image_copy(lami_gl_device *device, const lami_gl_image *to, const lami_gl_image *from);

void lami_gl_image_write(lami_gl_device *device, const lami_gl_image *image, const void *pixels);

/* Reads an image of four bytes a pixel, bottom row first. */
void lami_gl_image_read(lami_gl_device *device, const lami_gl_image *image, lam_rect rect,
                        void *pixels);

/* Fills the device's `sample_offsets` with x and y from a pixel's centre, for images of so many
 * samples. Fewer than the most are repeated. */
lam_status lami_gl_locate_samples(lami_gl_device *device, int samples);

/* Lets compute shaders write an image of LAMI_GL_R32F, or with NULL none. */
void lami_gl_bind_output(const lami_gl_device *device, const lami_gl_image *image);

/* Makes a texture for lami_gl_bind_map(). Each level is half the size of the one before. */
lam_status lami_gl_map_create(lami_gl_device *device, lami_gl_format format, int width, int height,
                              const void *const *levels, int level_count, uint32_t *name);

lam_status lami_gl_voxels_create(lami_gl_device *device, const uint32_t size[3],
                                 const uint16_t *voxels, uint32_t *name);
void lami_gl_bind_voxels(lami_gl_device *device, uint32_t name);
