/* Draws a list's batches: picks each one's program and state, and issues its commands. */
#pragma once
#include "opengl/scene/compact.h"
#include "opengl/scene/list.h"

/* What a pass asks of all the batches that it draws. */
typedef struct lami_gl_style {
    uint64_t key;
    lami_gl_state state;
    int surface_levels; /* The layer's `surface_priority`, less the normal one. */
} lami_gl_style;

/* Commands for some batches of a list, and the records that they number. */
typedef struct lami_gl_draws {
    lami_gl_range batches;
    uint32_t records, commands;
    const lami_gl_range *ranges; /* The commands of each of those batches; NULL for their own. */
    uint32_t indices;            /* In place of the pool's, if not 0. */
    const lami_gl_compactor *compactor; /* That made `commands`, or NULL. */
} lami_gl_draws;

lam_status lami_gl_list_draw(lami_gl_frame *frame, const lami_gl_list *list, lami_gl_style style);
lam_status lami_gl_list_draw_priorities(lami_gl_frame *frame, const lami_gl_list *list,
                                        lami_gl_style style, int lowest, int highest);
lam_status lami_gl_list_draw_part(lami_gl_frame *frame, const lami_gl_list *list,
                                  lami_gl_style style, lami_gl_draws draws);
