/* What one plane does to one object in one view. */
#pragma once
#include "prsmgr/manager.h"

#include <lamina/capping.h>

/* All that a section depends on, but for the zoom and the style of sections. */
typedef struct lami_section_source {
    /* Compared as bytes. The object may be gone, until an update has matched the section again. */
    struct {
        lam_object *object;
        lam_shape *shape; /* The object's, or that of the part that it is a piece of. */
        lam_transform world;
        lam_plane plane;
        lam_color color, ink;
        uint32_t serial;
        lam_layer layer;
        int priority, mode;
        lam_shading shading;
        uint32_t has_face_colors;
    } key;
    lam_clip_plane trim[2 * LAM_MAX_CLIP_PLANES - 1]; /* Where the other planes keep it. */
    uint32_t trim_count;
} lami_section_source;

/* The part of its plane in which a section is hatched, in the world. */
typedef struct lami_hatch_window {
    lam_vec3 center;
    double reach;    /* From there, along the lines and across them. 0 takes in everything. */
    double thinning; /* The lines are so many times as far apart as usual. */
} lami_hatch_window;

typedef struct lami_section {
    lami_section_source source;
    uint32_t slot;         /* The object's. */
    uint32_t plane_number; /* Among the planes that cut the object. */
    uint32_t index;        /* In its table. */
    bool is_presented, is_in_doubt;
    lam_status status;
    /* What follows is in the object's coordinates. Each pointer may be NULL. */
    lam_section *geometry;
    lam_array *cap, *outline;
    lam_array *hatching[2]; /* Over light and over dark solids. */

    lam_section *in_world; /* Made on request. */
    lam_box box;           /* In the world. */
    double pixel;          /* The size of a logical pixel at it, roughly. */
    lami_hatch_window window;
    lam_structure *structure;
} lami_section;

typedef LAMI_VECTOR(lami_section *) lami_section_list;

/* Starts a section through `shape`, which it holds. */
void lami_section_init(lami_section *section, lam_object *object, lam_shape *shape,
                       const lami_attributes *attributes, int mode, lam_plane plane);
void lami_section_finish(lami_section *section);
void lami_section_drop_lines(lami_section *section);
bool lami_sections_match(const lami_section *a, const lami_section *b);

/* In logical pixels. Some solids have wider ones. */
static inline double lami_hatch_spacing(const lam_section_style *style) {
    return style->hatch_spacing > 0 ? (double)style->hatch_spacing : 8;
}

/* Makes the arrays that are missing, and the hatching for its `pixel` and `window`. Any thread may
 * call it. */
lam_status lami_section_compute(lami_section *section, const lam_section_style *style);

/* Makes a new structure in place of the last, for the caller to display. */
lam_status lami_section_present(lami_section *section, lam_view *view,
                                const lam_section_style *style);
