/* A new vertex does not lie on the side that it splits. On the rim of a hole it moves into the
 * face, and may turn a thin triangle over; on a curved face it may stand one on end. Flipping the
 * sides that face it, as in Lawson's insertion, mends both. Flips also keep sides along the
 * directions in which a surface is straight, so that a cylinder stays a row of long strips. */
#include "shape/refine/flips.h"

#include "shape/refine/measure.h"

/* The side runs from A to B, NEW is the third corner of its triangle, and FAR of its twin's. */
enum { A, B, NEW, FAR };

typedef struct quad {
    lam_vec3 points[4], normals[4];
} quad;

static lam_vec3 facet_of(const quad *q, int a, int b, int c) {
    return lami_cross(lami_sub(q->points[b], q->points[a]), lami_sub(q->points[c], q->points[a]));
}

static lam_vec3 normal_of(const quad *q, int a, int b, int c) {
    return lami_add(q->normals[a], lami_add(q->normals[b], q->normals[c]));
}

/* About the angle between a triangle and the surface under it. */
static double tilt_of(const quad *q, int a, int b, int c) {
    return lami_distance(lami_normalize(facet_of(q, a, b, c)),
                         lami_normalize(normal_of(q, a, b, c)));
}

static bool has_crossed_side(const quad *q) {
    const lam_vec3 side = lami_sub(q->points[B], q->points[A]);
    return lami_dot(facet_of(q, A, B, NEW), normal_of(q, A, B, NEW)) < 0 &&
           lami_dot(facet_of(q, B, A, FAR), normal_of(q, B, A, FAR)) > 0 &&
           lami_dot(lami_sub(q->points[NEW], q->points[A]), side) > 0 &&
           lami_dot(lami_sub(q->points[NEW], q->points[B]), side) < 0;
}

/* About what lami_side_error() would say. */
static double error_of(const quad *q, int a, int b) {
    const lam_vec3 chord = lami_sub(q->points[b], q->points[a]);
    return fabs(lami_dot(chord, lami_sub(q->normals[b], q->normals[a]))) / 8 +
           LAMI_ERROR_PER_LENGTH * lami_length(chord);
}

/* A flip that made a side worse could undo what splitting does, for ever. */
static bool fits_surface_better(const quad *q) {
    const double old_turn = lami_distance(q->normals[A], q->normals[B]);
    const bool turns_less = lami_distance(q->normals[NEW], q->normals[FAR]) < 0.95 * old_turn &&
                            error_of(q, NEW, FAR) < error_of(q, A, B);
    const double old_tilt = lami_max(tilt_of(q, A, B, NEW), tilt_of(q, B, A, FAR));
    if (!turns_less &&
        (old_tilt < old_turn + 1e-3 || error_of(q, NEW, FAR) > 2 * error_of(q, A, B)))
        return false;
    const double new_tilt = lami_max(tilt_of(q, A, FAR, NEW), tilt_of(q, FAR, B, NEW));
    return new_tilt < (turns_less ? lami_min(1.5 * old_tilt, old_tilt + 0.1) : 0.7 * old_tilt);
}

bool lami_should_flip(lami_fine_mesh *mesh, uint32_t side) {
    if (!lami_fine_is_inner(mesh, side))
        return false;
    const uint32_t corners[] = {side, lami_next_side(side), lami_previous_side(side),
                                lami_previous_side(mesh->sides.data[side].twin)};
    if (lami_fine_start(mesh, corners[NEW])->node == lami_fine_start(mesh, corners[FAR])->node)
        return false;
    bool is_smooth =
        lami_fine_surface(mesh, lami_fine_start(mesh, side)->face)->kind > LAM_SURFACE_PLANE;
    quad q;
    for (size_t i = 0; i < LAMI_COUNT(corners); i++) {
        const lami_fine_vertex *vertex =
            lami_place_vertex(mesh, mesh->sides.data[corners[i]].vertex);
        if (vertex->footing == LAMI_SINGULAR)
            return false;
        is_smooth &= vertex->footing == LAMI_SMOOTH;
        q.normals[i] = vertex->normal;
        q.points[i] = lami_fine_point(mesh, corners[i]);
    }
    return has_crossed_side(&q) || (is_smooth && fits_surface_better(&q));
}
