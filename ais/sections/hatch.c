/* Every side of every loop notes where it crosses the hatch lines. The crossings are sorted along
 * each line, which is then drawn wherever the loops wind around it. */
#include "ais/sections/hatch.h"

#include "base/clip.h"
#include "base/linear.h"

#include <stdlib.h>

typedef struct crossing {
    double level, along;
    lam_vec3 point;
    int turn;
} crossing;

typedef LAMI_VECTOR(crossing) crossings;

static int compare_crossings(const void *left, const void *right) {
    const crossing *a = left;
    const crossing *b = right;
    if (a->level != b->level)
        return a->level < b->level ? -1 : 1;
    return (a->along > b->along) - (a->along < b->along);
}

static lam_status cross_side(const lami_hatching *hatching, lam_vec3 direction, lam_vec3 a,
                             lam_vec3 b, crossings *out) {
    const double reach = hatching->reach > 0 ? hatching->reach : HUGE_VAL;
    const double from = lami_plane_value(hatching->across, a);
    const double to = lami_plane_value(hatching->across, b);
    const double first = ceil(lami_max(lami_min(from, to), -reach));
    const double count = ceil(lami_min(lami_max(from, to), reach)) - first;
    for (int line = 0; line < count; line++) {
        const lam_vec3 point = lami_lerp(a, b, (first + line - from) / (to - from));
        LAMI_TRY(LAMI_PUSH(
            *out, (crossing){first + line, lami_dot(direction, point), point, to > from ? 1 : -1}));
    }
    return LAM_OK;
}

static lam_status find_crossings(const lami_hatching *hatching, crossings *out) {
    const lam_vec3 direction =
        lami_cross(hatching->section->normal, lami_plane_normal(hatching->across));
    for (size_t i = 0; i < hatching->loop_count; i++) {
        const lam_section_loop *loop = &hatching->loops[i];
        const lam_vec3 *points = &hatching->section->points[loop->first_point];
        for (uint32_t k = 0; loop->area != 0 && k < loop->point_count; k++)
            LAMI_TRY(cross_side(hatching, direction, points[k], points[(k + 1) % loop->point_count],
                                out));
    }
    return LAM_OK;
}

/* Cuts the segments from point `first` on down to the reach. */
static void shorten(const lami_hatching *hatching, lami_segments *segments, size_t first) {
    const lam_plane p = hatching->along;
    const size_t end = segments->count;
    segments->count = first;
    for (size_t i = first; i + 1 < end; i += 2) {
        lami_convex line = {2, {segments->data[i], segments->data[i + 1]}};
        lami_clip_convex(&line, (lam_plane){p.a, p.b, p.c, hatching->reach + p.d});
        lami_clip_convex(&line, (lam_plane){-p.a, -p.b, -p.c, hatching->reach - p.d});
        for (size_t k = 0; line.count == 2 && k < 2; k++)
            segments->data[segments->count++] = line.corners[k];
    }
}

lam_status lami_hatch(const lami_hatching *hatching, lami_segments *out) {
    const size_t first = out->count;
    crossings all = {0};
    lam_status status = find_crossings(hatching, &all);
    if (all.count > 0)
        qsort(all.data, all.count, sizeof(crossing), compare_crossings);
    int winding = 0;
    for (size_t i = 0; i < all.count && status == LAM_OK; i++) {
        const int turn = hatching->alternates ? 1 - 2 * winding : all.data[i].turn;
        if (winding == 0 || winding + turn == 0)
            status = LAMI_PUSH(*out, all.data[i].point);
        winding += turn;
    }
    if (hatching->reach > 0)
        shorten(hatching, out, first);
    LAMI_FREE_VECTOR(all);
    return status;
}

lam_status lami_make_wires(const lam_vec3 *points, size_t wire_count, lam_shape **out) {
    lam_edge *edges = lam_alloc(wire_count, sizeof(*edges));
    if (!edges)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0; i < wire_count; i++)
        edges[i] = (lam_edge){0, 2 * i, 2, LAM_EDGE_FREE};
    const lam_status status =
        lam_shape_create(LAM_DESC(lam_shape_desc, .edge_count = wire_count, .edges = edges,
                                  .edge_point_count = 2 * wire_count, .edge_points = points),
                         out);
    lam_free(edges);
    return status;
}
