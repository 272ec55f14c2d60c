/* What hidden-line removal works on, in eye coordinates: x right, y up and z into the scene. A
 * triangle hides the points that are within four half-spaces, so every split is exact. */
#pragma once
#include "base/bvh.h"
#include "base/clip.h"
#include "shape/internal.h"

#include <lamina/hidden_lines.h>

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

typedef struct lami_stage {
    lam_transform to_eye, to_world;
    bool perspective;
    double size;  /* Of the whole scene. */
    double focus; /* In perspective, the depth at which lengths project unchanged. */
    LAMI_VECTOR(lami_stroke) strokes;
    LAMI_VECTOR(lami_occluder) occluders;
    lami_bvh tree;
} lami_stage;

/* The direction of the line of sight through a point. */
static inline lam_vec3 lami_sight(const lami_stage *stage, lam_vec3 point) {
    return stage->perspective ? point : lami_vec3(0, 0, 1);
}

static inline lam_vec3 lami_stage_project(const lami_stage *stage, lam_vec3 point) {
    const double scale = stage->perspective ? stage->focus / point.z : 1;
    return lami_vec3(point.x * scale, point.y * scale, point.z);
}

/* Adds the strokes and occluders of one of the drawing's parts. */
lam_status lami_stage_add_part(lami_stage *stage, const lam_drawing_desc *desc, uint32_t part);

/* A part of a stroke, which runs from 0 to 1. It is empty unless from < to. */
typedef struct lami_span {
    double from, to;
} lami_span;

/* In rising order, and apart. */
typedef LAMI_VECTOR(lami_span) lami_spans;

lam_status lami_spans_remove(lami_spans *spans, lami_span gap);

/* Narrows a span to where a value that runs from `start` to `end` is not negative. */
static inline bool lami_span_narrow(lami_span *span, double start, double end) {
    if (start < 0 && end < 0)
        span->to = span->from;
    else if (start < 0)
        span->from = lami_max(span->from, start / (start - end));
    else if (end < 0)
        span->to = lami_min(span->to, start / (start - end));
    return span->from < span->to;
}

typedef struct lami_cuts {
    lam_clip_plane planes[LAMI_MAX_PLANES];
    size_t count;
} lami_cuts;

/* Add what the cuts keep. `scratch` saves allocations. */
lam_status lami_stage_add_stroke(lami_stage *stage, const lami_cuts *cuts, lami_stroke stroke,
                                 lami_spans *scratch);
lam_status lami_stage_add_triangle(lami_stage *stage, const lami_cuts *cuts,
                                   const lam_vec3 *corners, lami_slack slack);

/* Readies the occluders for lami_stage_find_visible(), which any thread may then call. */
lam_status lami_stage_index(lami_stage *stage);
lam_status lami_stage_find_visible(const lami_stage *stage, const lami_stroke *stroke,
                                   lami_spans *out);
