/* What hidden-line removal (HLR) works on: strokes, which are straight pieces of lines, and the
 * triangles that may hide them. Both are clipped as they are added, and are in eye coordinates: x
 * right, y up and z into the scene. */
#pragma once
#include "base/bvh.h"
#include "base/clip.h"
#include "base/linear.h"
#include "shape/hidden/spans.h"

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

typedef struct lami_occluder {
    lam_plane sides[3]; /* Through the eye. */
    lam_plane behind;
    lam_box box; /* Projected. */
    lami_slack slack;
} lami_occluder;

typedef struct lami_hlr {
    lam_transform to_eye, to_world;
    bool perspective;
    double size;  /* Of the whole scene. */
    double focus; /* In perspective, the depth at which lengths project unchanged. */
    LAMI_VECTOR(lami_stroke) strokes;
    LAMI_VECTOR(lami_occluder) occluders;
    lami_bvh tree;
} lami_hlr;

/* The direction of the line of sight through a point. */
static inline lam_vec3 lami_hlr_sight(const lami_hlr *hlr, lam_vec3 point) {
    return hlr->perspective ? point : lami_vec3(0, 0, 1);
}

static inline lam_vec3 lami_hlr_project(const lami_hlr *hlr, lam_vec3 point) {
    const double scale = hlr->perspective ? hlr->focus / point.z : 1;
    return lami_vec3(point.x * scale, point.y * scale, point.z);
}

typedef struct lami_plane_list {
    lam_clip_plane planes[LAMI_MAX_PLANES];
    size_t count;
} lami_plane_list;

/* Both add what the planes keep. `scratch` saves allocations. */
lam_status lami_hlr_add_stroke(lami_hlr *hlr, const lami_plane_list *clip, lami_stroke stroke,
                               lami_spans *scratch);
lam_status lami_hlr_add_triangle(lami_hlr *hlr, const lami_plane_list *clip,
                                 const lam_vec3 *corners, lami_slack slack);
