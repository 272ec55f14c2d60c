/* What the driver keeps for each view. */
#pragma once
#include "opengl/device/timer.h"
#include "opengl/environment.h"

/* A view's images. Each is made when first used, and freed after some frames without use. */
typedef enum lami_gl_image_use {
    LAMI_GL_IMAGE_COLOR, /* The kept canvas. */
    LAMI_GL_IMAGE_DEPTH,
    LAMI_GL_IMAGE_SURFACES,
    LAMI_GL_IMAGE_IDS,
    LAMI_GL_IMAGE_IMMEDIATE_COLOR, /* Its copy, for immediate layers. */
    LAMI_GL_IMAGE_IMMEDIATE_DEPTH,
    LAMI_GL_IMAGE_IMMEDIATE_SURFACES,
    LAMI_GL_IMAGE_LINE_COLOR, /* Lines that are drawn apart, and later the cover. */
    LAMI_GL_IMAGE_LINE_DEPTH,
    LAMI_GL_IMAGE_BACKDROP,
    LAMI_GL_IMAGE_READ_BACK,
    LAMI_GL_IMAGE_SHADOW_MAPS,
    LAMI_GL_IMAGE_GUESS, /* Culling. */
    LAMI_GL_IMAGE_PYRAMID,
    LAMI_GL_IMAGE_SUM, /* Transparency. */
    LAMI_GL_IMAGE_OCCLUDERS,
    LAMI_GL_IMAGE_WEIGHTS,
    LAMI_GL_IMAGE_FRONT,
    LAMI_GL_IMAGE_MIDDLE,
    LAMI_GL_IMAGE_BACK,
    LAMI_GL_IMAGE_PIVOT,
    LAMI_GL_IMAGE_PEELED_EVEN,
    LAMI_GL_IMAGE_PEELED_ODD,
    LAMI_GL_IMAGE_DISTANCES, /* Ambient occlusion. */
    LAMI_GL_IMAGE_SHADE,
    LAMI_GL_IMAGE_HALF_BLURRED,
    LAMI_GL_IMAGE_BRIGHTNESS, /* FXAA. */
    LAMI_GL_IMAGE_SMOOTHED,
    LAMI_GL_IMAGE_COUNT
} lami_gl_image_use;

/* What layers are drawn on. Colour is premultiplied, and blends as linear light. */
typedef struct lami_gl_canvas {
    const lami_gl_image *color, *depth;
    const lami_gl_image *ids; /* If they are wanted. */
    /* The depth of the opaque triangles alone, which lines are tested against. It is copied from
     * `depth` when the first line needs it, and is NULL until then. */
    const lami_gl_image *surfaces;
    bool has_triangles, has_strokes; /* What has written `depth` since it was cleared. */
    bool has_custom_depths; /* An application's pass may have, and `surfaces` lacks that. */
    bool is_opaque;         /* Alpha is 1 throughout. */
    bool is_kept;
} lami_gl_canvas;

typedef struct lami_gl_view {
    struct lami_gl_view *next;
    uint64_t frame_number;
    uint64_t full_frames[2]; /* The numbers of the latest two that were not immediate. */
    lami_gl_image images[LAMI_GL_IMAGE_COUNT];
    unsigned idle_frames[LAMI_GL_IMAGE_COUNT];
    lami_gl_canvas kept; /* Without `color` if the latest full frame failed. */
    lami_gl_environment environment;
    lam_rect viewport;
    lami_gl_timer timer;
    uint32_t sample_queries[2];
    lami_gl_buffer fragments; /* Of passes/fragment_lists.c. It ages as the images do. */
    unsigned fragments_idle_frames;
    uint32_t economies;     /* See economy.h. */
    uint64_t economies_end; /* The frame from which it may do without them again. */
} lami_gl_view;

/* Frees the images that full frames have stopped using. */
void lami_gl_view_age(lami_gl_device *device, lami_gl_view *view);

/* Frees all its images, and so its kept frame. */
void lami_gl_view_free_images(lami_gl_device *device, lami_gl_view *view);

/* Frees all that it holds. It stays usable. */
void lami_gl_view_clear(lami_gl_device *device, lami_gl_view *view);
