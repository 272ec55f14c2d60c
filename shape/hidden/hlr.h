/* What hidden-line removal (HLR) works on: strokes, which are straight pieces of lines, and the
 * triangles that may hide them. Both are clipped, and are in eye coordinates: x right, y up and z
 * into the scene. */
#pragma once
#include "base/clip.h"
#include "base/linear.h"

#include <lamina/drawing.h>

/* How far geometry may be from where it should be. */
typedef struct lami_slack {
    uint64_t body;   /* Its part and solid, within which curved surfaces and edges fit exactly. */
    float precision; /* By rounding. */
    float sag;       /* By tessellation. */
} lami_slack;

/* A triangle also hides a stroke that runs along its side this far out, so that none shows through
 * the crack between two. */
static inline double lami_overlap(const lami_slack *slack) {
    return 0.5 * (double)slack->precision;
}

typedef struct lami_stroke {
    lam_vec3 from, to;
    lami_slack slack;
    uint32_t part, index;
    lam_line_source source;
} lami_stroke;

typedef struct lami_hlr {
    const lam_drawing_desc *desc;
    lam_transform to_eye, to_world;
    bool perspective;
    double size;  /* Of the whole scene. */
    double focus; /* In perspective, the depth at which lengths project unchanged. */
} lami_hlr;

/* The direction of the line of sight through a point. */
static inline lam_vec3 lami_hlr_sight(const lami_hlr *hlr, lam_vec3 point) {
    return hlr->perspective ? point : lami_vec3(0, 0, 1);
}

/* How much larger than it is a thing at this depth looks. */
static inline double lami_hlr_zoom(const lami_hlr *hlr, double z) {
    return hlr->perspective ? hlr->focus / z : 1;
}

/* It keeps straight lines straight, in depth too. */
static inline lam_vec3 lami_hlr_project(const lami_hlr *hlr, lam_vec3 point) {
    return hlr->perspective
               ? lami_scale(lami_vec3(point.x, point.y, -hlr->focus), hlr->focus / point.z)
               : point;
}
