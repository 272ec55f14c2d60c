/* A dimension line: straight along a frame's X, or an arc about its origin that starts on X.
 * Places on it are distances from its start, and may lie beyond either end. */
#pragma once
#include "ais/annotation/annotation.h"

typedef struct lami_track {
    lam_transform frame; /* A straight one's Y and Z are zero. */
    double radius;       /* 0 if straight. */
    double length;
} lami_track;

static inline lam_vec3 lami_track_point(const lami_track *track, double place) {
    return track->radius > 0
               ? lami_circle_point(&track->frame, track->radius, place / track->radius)
               : lami_map_point(&track->frame, lami_vec3(place, 0, 0));
}

static inline lam_vec3 lami_track_tangent(const lami_track *track, double place) {
    if (track->radius == 0)
        return lami_column(&track->frame, 0);
    const double angle = place / track->radius;
    return lami_map_vector(&track->frame, lami_vec3(-sin(angle), cos(angle), 0));
}
