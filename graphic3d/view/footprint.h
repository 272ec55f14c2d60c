/* Where a structure may show under any camera: within a box in the world, or some logical pixels
 * beyond it. That is what lets a BVH hold labels, markers and zoom-persistent structures. */
#pragma once
#include "base/bvh.h"

#include <lamina/frame.h>

/* The box is empty for a structure that is fixed to the screen. */
lam_box lami_footprint_box(const lam_structure *structure);
double lami_footprint_reach(const lam_structure *structure);

/* The part of the reach that is due to the size of its sprites and the width of its lines. */
double lami_ink_reach(const lam_structure *structure);

/* Turns a box that has a persistence still to come into a footprint. */
void lami_persistent_footprint(const lam_persistence *persistence, lam_box *box, double *reach);

/* What a viewpoint sees, for testing footprints. */
typedef struct lami_mark_outlook {
    lam_plane planes[6];
    double scales[6]; /* The lengths of their normals. */
    size_t plane_count;
    lam_plane pixel; /* Gives the length of a logical pixel at a point. */
} lami_mark_outlook;

/* The picture is taken to be `spread` times as wide and high as it is. */
lami_mark_outlook lami_outlook_from(const lam_viewpoint *viewpoint, double pixel_ratio,
                                    double spread, bool has_depth_planes);

/* A test for lami_bvh_search(), whose subject is an outlook. It may say yes of what is outside. */
bool lami_outlook_meets(const void *subject, const lami_bvh_node *node);
