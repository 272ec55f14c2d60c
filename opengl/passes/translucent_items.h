/* The pass over the geometry that every method of transparency makes. */
#pragma once
#include "opengl/passes/layer.h"

/* The variants of triangles.glsl: what output.glsl does with a fragment, other than colour it. */
typedef enum lami_gl_output {
    LAMI_GL_FIND_PIVOT = 1,
    LAMI_GL_SUM_REMAINDER,
    LAMI_GL_ADD_TO_LIST,
    LAMI_GL_NOTE_DEPTH,
    LAMI_GL_ADD_TO_RECORD
} lami_gl_output;

static inline bool lami_gl_defers_translucent_items(const lam_frame_layer *layer) {
    return layer->kinds & LAM_ITEM_TRANSLUCENT && !layer->settings->no_depth_test;
}

/* Draws the translucent triangles into what is bound, with the pass's key, blending and depth. */
lam_status lami_gl_draw_translucent_items(lami_gl_frame *frame, lami_gl_span layers,
                                          lami_gl_order order, lami_gl_style pass);
