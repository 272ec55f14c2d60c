#include "ais/context/axes.h"

#include "base/linear.h"
#include "base/map.h"

/* Finding the edges of a larger mesh would hold up the caller. */
enum { MOST_MESH_TRIANGLES = 200000 };

static double distance_from(const lami_axis *axis, lam_vec3 point) {
    return lami_length(lami_cross(lami_sub(point, axis->point), axis->direction));
}

bool lami_axis_is_central(const lami_axis *axis, const lam_box *box) {
    return distance_from(axis, lami_box_center(box)) <= 0.03 * lami_length(lami_box_size(box));
}

/* The odd numbers keep the round ones of a design away from the borders of the cells. */
uint64_t lami_axis_line(lami_axis *axis, const lam_box *box) {
    if (lami_dot(axis->direction, lami_vec3(0.3137, 0.5291, 0.7883)) < 0)
        axis->direction = lami_scale(axis->direction, -1);
    const lam_vec3 offset = lami_sub(axis->point, lami_box_center(box));
    const lam_vec3 foot = lami_along(offset, axis->direction, -lami_dot(offset, axis->direction));
    const double step = 1e-4 * lami_length(lami_box_size(box));
    double cell[6];
    for (int i = 0; i < 3; i++) {
        cell[i] = floor(lami_component(axis->direction, i) * 1e3 + 0.3719);
        cell[i + 3] = step > 0 ? floor(lami_component(foot, i) / step + 0.3719) : 0;
    }
    return lami_hash_bytes(cell, sizeof cell);
}

static bool is_turned(const lam_face *face) {
    return face->surface == LAM_SURFACE_CYLINDER || face->surface == LAM_SURFACE_CONE;
}

/* A circle has an axis, and so has any other edge of a turned face, such as a slanted hole's. */
static bool axis_of_edge(const lam_topology *topology, const lam_edge *edge, lami_axis *out) {
    *out = (lami_axis){edge->center, lami_normalize(edge->axis), edge->radius, false};
    for (uint32_t i = 0; edge->radius <= 0 && i < edge->face_count; i++) {
        const lam_face *face = &topology->faces[edge->faces[i]];
        if (!is_turned(face))
            continue;
        const lam_vec3 direction = lami_normalize(face->direction);
        const lam_vec3 offset = lami_sub(topology->edge_points[edge->first_point], face->origin);
        *out = (lami_axis){lami_along(face->origin, direction, lami_dot(offset, direction)),
                           direction, face->radius, false};
    }
    return out->radius > 0;
}

/* How far the features on an axis reach along it, from its point. */
typedef struct reach {
    double low, high;
} reach;

static void extend(reach *r, const lami_axis *axis, lam_vec3 point) {
    const double t = lami_dot(lami_sub(point, axis->point), axis->direction);
    *r = (reach){lami_min(r->low, t), lami_max(r->high, t)};
}

static void move_to_middle(lami_axis *axis, reach r) {
    if (r.low <= r.high)
        axis->point = lami_along(axis->point, axis->direction, (r.low + r.high) / 2);
}

typedef struct gathering {
    lami_map lines; /* To indices of `reaches`, and of the axes that were appended. */
    LAMI_VECTOR(reach) reaches;
} gathering;

static lam_status gather(gathering *g, const lam_topology *topology, const lam_box *box,
                         lami_axis_list *axes) {
    const size_t first = axes->count;
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        lami_axis axis;
        if (!axis_of_edge(topology, &topology->edges[i], &axis))
            continue;
        const uint64_t line = lami_axis_line(&axis, box);
        const uint32_t index = lami_map_find(&g->lines, line);
        if (index == LAM_NONE) {
            LAMI_TRY(lami_map_insert(&g->lines, line, (uint32_t)g->reaches.count));
            LAMI_TRY(LAMI_PUSH(g->reaches, (reach){0, 0}));
            LAMI_TRY(LAMI_PUSH(*axes, axis));
            continue;
        }
        lami_axis *known = &axes->data[first + index];
        known->radius = lami_max(known->radius, axis.radius);
        extend(&g->reaches.data[index], known, axis.point);
    }
    for (size_t i = 0; i < g->reaches.count; i++)
        move_to_middle(&axes->data[first + i], g->reaches.data[i]);
    return LAM_OK;
}

/* That is where a bolt's head is, whether it is round or not. */
static void move_to_widest_part(lami_axis *axis, const lam_topology *topology) {
    double widest = 0;
    for (size_t i = 0; i < topology->edge_point_count; i++)
        widest = lami_max(widest, distance_from(axis, topology->edge_points[i]));
    reach r = {INFINITY, -INFINITY};
    for (size_t i = 0; i < topology->edge_point_count; i++)
        if (distance_from(axis, topology->edge_points[i]) > 0.9 * widest)
            extend(&r, axis, topology->edge_points[i]);
    move_to_middle(axis, r);
}

static void choose_main(lami_axis *axes, size_t count, const lam_topology *topology,
                        const lam_box *box) {
    lami_axis *best = NULL;
    for (lami_axis *axis = axes; axis < axes + count; axis++)
        if (lami_axis_is_central(axis, box) && (!best || axis->radius > best->radius))
            best = axis;
    if (!best)
        return;
    lami_axis chosen = *best;
    chosen.is_main = true;
    move_to_widest_part(&chosen, topology);
    *best = axes[0];
    axes[0] = chosen;
}

lam_status lami_find_axes(lam_shape *shape, lami_axis_list *axes) {
    const lam_shape_kind kind = lam_shape_get_kind(shape);
    if (kind == LAM_SHAPE_POINT_CLOUD ||
        (kind == LAM_SHAPE_MESH && lam_shape_triangle_count(shape) > MOST_MESH_TRIANGLES))
        return LAM_OK;
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    const lam_box box = lam_shape_box(shape);
    const size_t first = axes->count;
    gathering g = {0};
    const lam_status status = gather(&g, topology, &box, axes);
    lami_map_finish(&g.lines);
    LAMI_FREE_VECTOR(g.reaches);
    if (status == LAM_OK && axes->count > first)
        choose_main(axes->data + first, axes->count - first, topology, &box);
    return status;
}
