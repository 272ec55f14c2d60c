/* A text after layout, and its picture as a label. */
#pragma once
#include "graphic3d/array.h"
#include "graphic3d/text/shaping.h"

typedef struct lami_layout {
    lami_font_pair fonts;
    lam_text_run run;          /* Its strings are borrowed from the description and the font. */
    lami_placed_glyphs glyphs; /* From the run's `offset`. */
    bool as_triangles, gives_way;
    int32_t priority;
} lami_layout;

/* Checks a caller's description and lays it out. Call lami_layout_finish() on failure too. */
lam_status lami_layout_init(lami_layout *layout, const lam_text_desc *desc,
                            lam_text_metrics *metrics);
void lami_layout_finish(lami_layout *layout);

static inline double lami_longer_side(const lam_text_run *run) {
    return LAMI_MAX(run->bounds[2] - run->bounds[0], run->bounds[3] - run->bounds[1]);
}

/* One of its glyphs, from the anchor. It needs the lock. */
lam_status lami_layout_glyph(const lami_layout *layout, size_t index, lam_glyph *out);

lam_status lami_layout_rasterize(const lami_layout *layout, double pixel_ratio, lami_sprite *out);
