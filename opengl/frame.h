/* One frame being drawn. */
#pragma once
#include "opengl/device/draw_calls.h"
#include "opengl/device/target.h"
#include "opengl/scene/scene.h"
#include "opengl/view.h"

/* What translucent triangles are drawn against; see passes/cover.h. */
typedef struct lami_gl_cover {
    const lami_gl_image *colors, *keys; /* NULL without lines or sprites. */
    int first_row;                      /* Of the canvas, at which those images start. */
    const lami_gl_image *depth;         /* Of what hides the triangles, if `tests_depth`. */
    bool tests_depth;
} lami_gl_cover;

typedef struct lami_gl_frame {
    const lam_frame *source;
    lam_frame_stats *stats;
    lami_gl_device *device;
    lami_gl_scene *scene;
    lami_gl_view *view;
    lami_gl_target *target;

    int width, height, samples; /* Of the canvas. */
    uint32_t economies;         /* lam_economy bits. */
    lami_gl_canvas canvas;
    lami_gl_cover cover;
    uint64_t canvas_key;  /* For programs that read images of the canvas's shape. */
    uint64_t lights_key;  /* For the lit programs of the layer last entered. */
    uint64_t shadows_key; /* Likewise, for those that shadows fall on. */
} lami_gl_frame;

/* Some of a frame's layers, by their places in it. */
typedef struct lami_gl_span {
    uint32_t first, end;
} lami_gl_span;

lam_status lami_gl_draw_frame(lami_gl_frame *frame);
