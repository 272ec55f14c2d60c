#include "shape/hidden/hlr.h"

lam_status lami_hlr_add_stroke(lami_hlr *hlr, const lami_plane_list *clip, lami_stroke stroke,
                               lami_spans *scratch) {
    scratch->count = 0;
    LAMI_TRY(LAMI_PUSH(*scratch, (lami_span){0, 1}));
    for (size_t i = 0; i < clip->count;) {
        lami_span gap = {0, 1};
        /* The margin keeps a stroke that lies in a plane. */
        const double margin = (double)stroke.slack.precision;
        for (const size_t end = lami_chain_end(clip->planes, clip->count, i); i < end; i++)
            lami_span_narrow(&gap, -lami_plane_value(clip->planes[i].plane, stroke.from) - margin,
                             -lami_plane_value(clip->planes[i].plane, stroke.to) - margin);
        if (gap.from < gap.to)
            LAMI_TRY(lami_spans_remove(scratch, gap));
    }
    for (size_t i = 0; i < scratch->count; i++) {
        lami_stroke piece = stroke;
        piece.from = lami_lerp(stroke.from, stroke.to, scratch->data[i].from);
        if (scratch->data[i].to < 1)
            piece.to = lami_lerp(stroke.from, stroke.to, scratch->data[i].to);
        LAMI_TRY(LAMI_PUSH(hlr->strokes, piece));
    }
    return LAM_OK;
}

static lam_status add_occluder(lami_hlr *hlr, const lam_vec3 *corners, lami_slack slack) {
    const double overlap = lami_overlap(&slack);
    lami_occluder occluder = {.box = lami_box_empty(), .slack = slack};
    for (size_t k = 0; k < 3; k++) {
        const lam_vec3 a = corners[k];
        const lam_vec3 normal =
            lami_normalize(lami_cross(lami_sub(corners[(k + 1) % 3], a), lami_hlr_sight(hlr, a)));
        const double height = lami_dot(normal, lami_sub(corners[(k + 2) % 3], a));
        if (fabs(height) < overlap)
            return LAM_OK;
        occluder.sides[k] = lami_plane_through(a, lami_scale(normal, copysign(1, height)));

        const lam_vec3 at = lami_hlr_project(hlr, a);
        const double grow = hlr->perspective ? overlap * hlr->focus / a.z : overlap;
        const lam_vec3 reach = {grow, grow, 0};
        lami_box_add_box(&occluder.box, &(lam_box){lami_sub(at, reach), lami_add(at, reach)});
    }
    const lam_vec3 normal = lami_normalize(
        lami_cross(lami_sub(corners[1], corners[0]), lami_sub(corners[2], corners[0])));
    const double sign = copysign(1, lami_dot(normal, lami_hlr_sight(hlr, corners[0])));
    occluder.behind = lami_plane_through(corners[0], lami_scale(normal, sign));
    return LAMI_PUSH(hlr->occluders, occluder);
}

typedef struct occluder_maker {
    lami_hlr *hlr;
    lami_slack slack;
    lam_status status;
} occluder_maker;

static bool add_occluders(void *user, lami_convex *part) {
    occluder_maker *work = user;
    const lam_vec3 *p = part->corners;
    for (size_t i = 2; i < part->count && work->status == LAM_OK; i++)
        work->status = add_occluder(work->hlr, (lam_vec3[]){p[0], p[i - 1], p[i]}, work->slack);
    return work->status != LAM_OK;
}

lam_status lami_hlr_add_triangle(lami_hlr *hlr, const lami_plane_list *clip,
                                 const lam_vec3 *corners, lami_slack slack) {
    occluder_maker work = {hlr, slack};
    lami_convex triangle;
    triangle.count = 3;
    memcpy(triangle.corners, corners, 3 * sizeof(*corners));
    lami_visit_kept(&triangle, clip->planes, clip->count, add_occluders, &work);
    return work.status;
}
