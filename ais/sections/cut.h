/* One cut: what one plane does to one object in one view. */
#pragma once
#include "prsmgr/manager.h"

#include <lamina/capping.h>

/* All that a cut depends on, but for the zoom and the style of sections. */
typedef struct lami_cut_source {
    /* Compared as bytes. The object may be gone, until an update has matched the cut again. */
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
    lam_clip_plane trim[LAM_MAX_CLIP_PLANES]; /* Where the other planes leave it in sight. */
    uint32_t trim_count;
} lami_cut_source;

typedef struct lami_cut {
    lami_cut_source source;
    bool is_presented;
    lam_status status;
    /* What follows is in the object's coordinates. Each pointer may be NULL. */
    lam_section *section;
    lam_array *cap, *outline;
    lam_array *hatching[2]; /* Over light and over dark solids. */
    bool hatched_by_driver;

    lam_section *world_section; /* Made on request. */
    lam_box box;                /* In the world. */
    double pixel;               /* The size of a logical pixel at it, roughly. */
    lam_structure *structure;
} lami_cut;

/* Starts a cut through `shape`, which it holds. */
void lami_cut_init(lami_cut *cut, lam_object *object, lam_shape *shape,
                   const lami_attributes *attributes, int mode, lam_plane plane);
void lami_cut_finish(lami_cut *cut);
void lami_cut_drop_lines(lami_cut *cut);
bool lami_cuts_match(const lami_cut *a, const lami_cut *b);

/* Makes the arrays that are missing, and the hatching for its `pixel`. Any thread may call it. */
lam_status lami_cut_compute(lami_cut *cut, const lam_section_style *style, bool driver_hatches);

/* Takes from the cuts that are not presented yet the lines that parts hide. */
lam_status lami_hide_cut_lines(lam_view *view, bool is_capped, const lami_manager *manager,
                               lami_cut *cuts, size_t count);

/* Makes a new structure in place of the last, for the caller to display. */
lam_status lami_cut_present(lami_cut *cut, lam_view *view, const lam_section_style *style);

/* Lines across the closed loops of a section. */
typedef struct lami_hatching {
    const lam_section *section;
    const lam_section_loop *loops; /* Those of one solid. */
    size_t loop_count;
    lam_plane across; /* The lines lie where it has whole values. */
} lami_hatching;

typedef LAMI_VECTOR(lam_vec3) lami_segments; /* Two points each. */

lam_status lami_hatch(const lami_hatching *hatching, lami_segments *out);
