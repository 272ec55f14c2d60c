/* A viewpoint as it maps to the canvas. */
#pragma once
#include "software/raster/item.h"

typedef struct lami_projection {
    const lam_viewpoint *viewpoint;
    /* Give screen x, y, z and w from world coordinates less the eye's. */
    double columns[4][4];
    float rows[4][4];
    /* The other way: eye coordinates from a tile's sample (x, y), its depth and 1, all over w. */
    double to_eye[4][4];
    /* Over one sample's width along the view direction, depth changes by [0] + [1] * depth. */
    float depth_step[2];
} lami_projection;

void lami_projection_init(lami_projection *projection, const lami_tile *tile,
                          const lam_viewpoint *viewpoint);

/* Fills in an item's `to_screen`. The eye is subtracted in doubles, so distance costs no accuracy.
 */
void lami_project_item(const lami_projection *projection, lami_item *item);

/* The eye in the coordinates of an item's array, as lam_cluster_faces_away() takes it. */
void lami_locate_eye(const lami_item *item, float eye[4]);

/* The distance along the view direction at a depth. */
LAMI_INLINE vfloat distance_at(const lami_projection *projection, vfloat depth) {
    const double(*m)[4] = projection->to_eye;
    return -((float)m[2][2] * depth + (float)m[2][3]) / ((float)m[3][2] * depth + (float)m[3][3]);
}
