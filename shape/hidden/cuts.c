/* Clipping strokes and triangles on their way to the stage. */
#include "shape/hidden/stage.h"

lam_status lami_spans_remove(lami_spans *spans, lami_span gap) {
    size_t first = 0;
    while (first < spans->count && spans->data[first].to <= gap.from)
        first++;
    size_t end = first;
    while (end < spans->count && spans->data[end].from < gap.to)
        end++;
    if (first == end)
        return LAM_OK;
    lami_span rest[2];
    size_t count = 0;
    if (spans->data[first].from < gap.from)
        rest[count++] = (lami_span){spans->data[first].from, gap.from};
    if (spans->data[end - 1].to > gap.to)
        rest[count++] = (lami_span){gap.to, spans->data[end - 1].to};
    LAMI_TRY(LAMI_RESERVE(*spans, spans->count + 1));
    memmove(spans->data + first + count, spans->data + end, (spans->count - end) * sizeof(gap));
    memcpy(spans->data + first, rest, count * sizeof(gap));
    spans->count = spans->count - (end - first) + count;
    return LAM_OK;
}

static size_t chain_end(const lami_cuts *cuts, size_t plane) {
    do
        plane++;
    while (plane < cuts->count && cuts->planes[plane].chained);
    return plane;
}

lam_status lami_stage_add_stroke(lami_stage *stage, const lami_cuts *cuts, lami_stroke stroke,
                                 lami_spans *scratch) {
    scratch->count = 0;
    LAMI_TRY(LAMI_PUSH(*scratch, (lami_span){0, 1}));
    for (size_t i = 0; i < cuts->count;) {
        lami_span gap = {0, 1};
        /* The margin keeps a stroke that lies in a plane. */
        const double margin = (double)stroke.slack.precision;
        for (const size_t end = chain_end(cuts, i); i < end; i++)
            lami_span_narrow(&gap, -lami_plane_value(cuts->planes[i].plane, stroke.from) - margin,
                             -lami_plane_value(cuts->planes[i].plane, stroke.to) - margin);
        if (gap.from < gap.to)
            LAMI_TRY(lami_spans_remove(scratch, gap));
    }
    for (size_t i = 0; i < scratch->count; i++) {
        lami_stroke piece = stroke;
        piece.from = lami_lerp(stroke.from, stroke.to, scratch->data[i].from);
        if (scratch->data[i].to < 1)
            piece.to = lami_lerp(stroke.from, stroke.to, scratch->data[i].to);
        LAMI_TRY(LAMI_PUSH(stage->strokes, piece));
    }
    return LAM_OK;
}

static lam_status add_occluder(lami_stage *stage, const lam_vec3 *corners, lami_slack slack) {
    const double overlap = lami_overlap(&slack);
    lami_occluder occluder = {.box = lami_box_empty(), .slack = slack};
    for (size_t k = 0; k < 3; k++) {
        const lam_vec3 a = corners[k];
        const lam_vec3 normal =
            lami_normalize(lami_cross(lami_sub(corners[(k + 1) % 3], a), lami_sight(stage, a)));
        const double height = lami_dot(normal, lami_sub(corners[(k + 2) % 3], a));
        if (fabs(height) < overlap)
            return LAM_OK;
        occluder.sides[k] = lami_plane_through(a, lami_scale(normal, copysign(1, height)));

        const lam_vec3 at = lami_stage_project(stage, a);
        const double grow = stage->perspective ? overlap * stage->focus / a.z : overlap;
        const lam_vec3 reach = {grow, grow, 0};
        lami_box_add_box(&occluder.box, &(lam_box){lami_sub(at, reach), lami_add(at, reach)});
    }
    const lam_vec3 normal = lami_normalize(
        lami_cross(lami_sub(corners[1], corners[0]), lami_sub(corners[2], corners[0])));
    const double sign = copysign(1, lami_dot(normal, lami_sight(stage, corners[0])));
    occluder.behind = lami_plane_through(corners[0], lami_scale(normal, sign));
    return LAMI_PUSH(stage->occluders, occluder);
}

/* A convex polygon, and the first plane that it has yet to meet. */
typedef struct shard {
    lam_vec3 corners[3 + LAMI_MOST_CUTS];
    size_t count, plane;
} shard;

static void keep_side(const shard *whole, lam_plane plane, double sign, shard *out) {
    out->count = 0;
    for (size_t i = 0; i < whole->count && out->count + 2 <= LAMI_COUNT(out->corners); i++) {
        const lam_vec3 a = whole->corners[i];
        const lam_vec3 b = whole->corners[(i + 1) % whole->count];
        const double start = sign * lami_plane_value(plane, a);
        const double end = sign * lami_plane_value(plane, b);
        if (start >= 0)
            out->corners[out->count++] = a;
        if ((start >= 0) != (end >= 0))
            out->corners[out->count++] = lami_lerp(a, b, start / (start - end));
    }
}

static lam_status add_shards(lami_stage *stage, const lami_cuts *cuts, const lam_vec3 *corners,
                             lami_slack slack) {
    shard stack[LAMI_MOST_CUTS + 1];
    size_t depth = 1;
    stack[0] = (shard){{corners[0], corners[1], corners[2]}, 3, 0};
    while (depth > 0) {
        const shard whole = stack[--depth];
        if (whole.count < 3)
            continue;
        if (whole.plane == cuts->count) {
            for (size_t i = 2; i < whole.count; i++)
                LAMI_TRY(add_occluder(
                    stage, (lam_vec3[]){whole.corners[0], whole.corners[i - 1], whole.corners[i]},
                    slack));
            continue;
        }
        /* What one plane of a chain removes, the next may still keep. */
        const size_t end = chain_end(cuts, whole.plane);
        if (whole.plane + 1 < end) {
            keep_side(&whole, cuts->planes[whole.plane].plane, -1, &stack[depth]);
            stack[depth++].plane = whole.plane + 1;
        }
        keep_side(&whole, cuts->planes[whole.plane].plane, 1, &stack[depth]);
        stack[depth++].plane = end;
    }
    return LAM_OK;
}

lam_status lami_stage_add_triangle(lami_stage *stage, const lami_cuts *cuts,
                                   const lam_vec3 *corners, lami_slack slack) {
    bool whole = true;
    for (size_t i = 0; i < 3 * cuts->count && whole; i++)
        whole = lami_plane_value(cuts->planes[i / 3].plane, corners[i % 3]) >= 0;
    return whole ? add_occluder(stage, corners, slack) : add_shards(stage, cuts, corners, slack);
}
