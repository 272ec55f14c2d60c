/* A label at one pixel ratio, as glyph bitmaps that it shares with others. */
#pragma once
#include "graphic3d/text/layout.h"

#include <lamina/labels.h>

typedef struct lami_stamped_label {
    lam_stamp_data data;
    struct lami_stamped_label *next; /* The same label at another ratio. */
    double pixel_ratio;
    float size[2], offset[2]; /* As a lami_sprite's. */
    lam_stamp stamps[];       /* Each holds a reference to its coverage. */
} lami_stamped_label;

/* Gives NULL for a label that is too large. */
lam_status lami_layout_stamp(const lami_layout *layout, double pixel_ratio,
                             lami_stamped_label **out);

/* Frees those that follow it too. */
void lami_stamped_label_destroy(lami_stamped_label *label);
