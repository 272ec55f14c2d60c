/* The attributes that an object sets, as a value. */
#pragma once
#include "base/base.h"

#include <lamina/attributes.h>

/* All that a file holds. */
#define LAMI_SAVED_ATTRIBUTES ((uint32_t)LAM_ATTRIBUTE_ALL | LAM_ATTRIBUTE_DEPTH_OFFSET)

/* It borrows the material's images. */
typedef struct lami_saved_style {
    uint32_t set; /* lam_attribute bits. */
    lam_color color;
    lam_shading shading;
    int32_t mode, layer, priority;
    bool is_culled, is_unclipped;
    double transparency, line_width, depth_offset;
    lam_material material;
    lam_edge_style edges;
    size_t plane_count;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
} lami_saved_style;

/* The lam_attribute bits that the object itself sets. */
uint32_t lami_own_attributes(const lam_object *object);

/* Takes the values in force of some attributes. Equal styles are equal as bytes, padding too. */
lam_status lami_style_take(const lam_object *object, uint32_t attributes, lami_saved_style *out);
lam_status lami_style_apply(const lami_saved_style *style, lam_object *object);
