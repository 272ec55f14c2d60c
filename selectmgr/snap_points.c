#include "selectmgr/snap_points.h"

#include "shape/exact/chords.h"
#include "shape/shape.h"

enum { MIDDLES_SLOT, CENTERS_SLOT };

typedef struct snap_points {
    lami_shape_cache cache;
    lam_array *array;
    double straying;
} snap_points;

static void release_points(lami_shape_cache *cache) {
    lam_array_unref(((snap_points *)cache)->array);
    lam_free(cache);
}

static bool find_middle(const lam_topology *topology, const lam_edge *edge, lam_vec3 *middle) {
    const lam_vec3 *points = &topology->edge_points[edge->first_point];
    const uint32_t last = edge->point_count - 1;
    if (edge->edge_class == LAM_EDGE_SEAM || lami_distance(points[0], points[last]) == 0)
        return false;
    double rest = 0;
    for (uint32_t i = 0; i < last; i++)
        rest += lami_distance(points[i], points[i + 1]) / 2;
    uint32_t i = 0;
    for (; i + 1 < last && lami_distance(points[i], points[i + 1]) < rest; i++)
        rest -= lami_distance(points[i], points[i + 1]);
    *middle = lami_along(points[i], lami_normalize(lami_sub(points[i + 1], points[i])), rest);
    return true;
}

bool lami_edge_curve(const lam_shape *shape, const lam_topology *topology, uint32_t edge,
                     lam_curve *out) {
    const lam_edge *own = &topology->edges[edge];
    const lam_vec3 *points = &topology->edge_points[own->first_point];
    const lam_curve *exact = lam_shape_get_curve(shape, edge);
    /* A kernel's spline may be a circle to the user. */
    if (exact && (own->radius == 0 || exact->kind == LAM_CURVE_CIRCLE))
        *out = *exact;
    else if (own->radius > 0)
        *out = lami_arc_of_edge(own, topology->edge_points);
    else
        *out = own->point_count == 2 ? lami_line_between(points[0], points[1]) : (lam_curve){0};
    return out->kind != LAM_CURVE_OTHER;
}

static bool find_point(const lam_shape *shape, const lam_topology *topology, uint32_t edge,
                       lam_snap_kind kind, lam_vec3 *point) {
    const lam_edge *own = &topology->edges[edge];
    if (kind == LAM_SNAP_MIDDLE)
        return find_middle(topology, own, point);
    const lam_curve *exact = lam_shape_get_curve(shape, edge);
    const bool is_conic = exact && lami_curve_is_conic(exact);
    *point = is_conic ? exact->origin : own->center;
    return is_conic || own->radius > 0;
}

lam_vec3 lami_edge_snap_point(const lam_shape *shape, const lam_topology *topology, uint32_t edge,
                              lam_snap_kind kind) {
    lam_vec3 point = {0};
    lam_curve curve;
    if (kind == LAM_SNAP_MIDDLE && lami_edge_curve(shape, topology, edge, &curve) &&
        curve.kind != LAM_CURVE_LINE)
        return lami_curve_at(&curve, lami_curve_middle(&curve)).point;
    find_point(shape, topology, edge, kind, &point);
    return point;
}

/* A chord of length c, whose curve turns by a along it, strays by about c a / 8. */
static double estimate_straying(const lam_shape *shape, const lam_topology *topology) {
    double most = 0;
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_edge *edge = &topology->edges[i];
        const lam_vec3 *p = &topology->edge_points[edge->first_point];
        for (uint32_t k = 1; k < edge->point_count && lam_shape_get_curve(shape, i); k++) {
            const lam_vec3 chord = lami_sub(p[k], p[k - 1]);
            double turn = edge->radius > 0 ? lami_length(chord) / edge->radius : 0;
            if (edge->radius == 0 && k > 1)
                turn = lami_distance(lami_normalize(chord),
                                     lami_normalize(lami_sub(p[k - 1], p[k - 2])));
            most = lami_max(most, lami_length(chord) * turn / 6);
        }
    }
    return most;
}

static lam_status make_points(const lam_shape *shape, const lam_topology *topology,
                              lam_snap_kind kind, lam_array **out) {
    lam_vec3 *points = lam_alloc(topology->edge_count + (size_t)1, sizeof *points);
    uint32_t *elements = lam_alloc(topology->edge_count + (size_t)1, sizeof *elements);
    lam_status status = LAM_ERROR_MEMORY;
    if (points && elements) {
        size_t count = 0;
        for (uint32_t i = 0; i < topology->edge_count; i++)
            if (find_point(shape, topology, i, kind, &points[count]))
                elements[count++] = topology->face_count + i;
        status = lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS,
                                           .vertex_count = count, .double_positions = &points->x,
                                           .elements = elements),
                                  out);
    }
    lam_free(points);
    lam_free(elements);
    return status;
}

static lam_status find_points(lam_shape *shape, lam_snap_kind kind, const snap_points **out) {
    const unsigned slot = kind == LAM_SNAP_CENTER ? CENTERS_SLOT : MIDDLES_SLOT;
    lami_shape_cache *cache = lami_shape_cached(shape, slot);
    if (!cache) {
        const lam_topology *topology;
        lam_array *array;
        LAMI_TRY(lam_shape_get_topology(shape, &topology));
        LAMI_TRY(make_points(shape, topology, kind, &array));
        const snap_points points = {{release_points}, array, estimate_straying(shape, topology)};
        snap_points *made = lami_copy(&points, 1, sizeof *made);
        if (!made) {
            lam_array_unref(array);
            return LAM_ERROR_MEMORY;
        }
        cache = lami_shape_publish(shape, slot, &made->cache);
    }
    *out = (const snap_points *)cache;
    return LAM_OK;
}

lam_status lami_shape_snap_points(lam_shape *shape, lam_snap_kind kind, lam_array **out) {
    const snap_points *points;
    LAMI_TRY(find_points(shape, kind, &points));
    *out = points->array;
    return LAM_OK;
}

lam_status lami_shape_edge_straying(lam_shape *shape, double *out) {
    const snap_points *points;
    LAMI_TRY(find_points(shape, LAM_SNAP_CENTER, &points));
    *out = points->straying;
    return LAM_OK;
}
