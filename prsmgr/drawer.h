/* Drawers: the attributes that an object sets. They are immutable, and equal ones are one. */
#pragma once
#include "base/clip.h"

#include <lamina/attributes.h>
#include <lamina/selection.h>

#define LAMI_EVERY_ATTRIBUTE (2U * LAM_ATTRIBUTE_HOVER_STYLE - 1)

/* Without implicit padding, and zero where not set, so that it can be compared as bytes. */
typedef struct lami_attributes {
    lam_material material;
    lam_edge_style edges;
    lam_highlight_style hover;
    double depth_offset;
    lam_color color;
    uint32_t set; /* lam_attribute bits. */
    float transparency, line_width;
    lam_layer layer;
    uint8_t shading, mode, priority, cull, unclipped, plane_count;
    uint16_t defaulted; /* Once resolved: those of `set` that came from the context. */
    const lam_clip_plane *planes;
} lami_attributes;

typedef struct lami_drawer {
    lami_refcount references;
    uint32_t index; /* In the table of all drawers. */
    uint64_t hash;
    lami_attributes values;
    lam_clip_plane planes[];
} lami_drawer;

/* Gives a reference to the drawer with these values; NULL if none is set. Any thread may call. */
lam_status lami_drawer_get(const lami_attributes *values, lami_drawer **out);
lami_drawer *lami_drawer_ref(lami_drawer *drawer);
void lami_drawer_unref(lami_drawer *drawer);

/* Copies the attributes named by `which`, and whether they are set. */
void lami_attributes_copy(lami_attributes *to, const lami_attributes *from, uint32_t which);

/* The colour that a surface gets, before transparency. */
lam_color lami_attributes_color(const lami_attributes *attributes);

/* Checks and copies a caller's style, or NULL. */
lam_status lami_read_highlight_style(const lam_highlight_style *given, lam_highlight_style *style);

/* To and from RGBA8, in which 0 stands for every colour without opacity. */
uint32_t lami_pack_color(lam_color color);
lam_color lami_unpack_color(uint32_t packed);
