#include "selectmgr/snap_points.h"

#include "base/linear.h"
#include "shape/shape.h"

enum { MIDDLES_SLOT, CENTERS_SLOT };

typedef struct snap_points {
    lami_shape_cache cache;
    lam_array *array;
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

bool lami_edge_snap_point(const lam_topology *topology, const lam_edge *edge, lam_snap_kind kind,
                          lam_vec3 *point) {
    *point = edge->center;
    return kind == LAM_SNAP_CENTER ? edge->radius > 0 : find_middle(topology, edge, point);
}

static lam_status make_points(const lam_topology *topology, lam_snap_kind kind, lam_array **out) {
    lam_vec3 *points = lam_alloc(topology->edge_count + (size_t)1, sizeof *points);
    uint32_t *elements = lam_alloc(topology->edge_count + (size_t)1, sizeof *elements);
    lam_status status = LAM_ERROR_MEMORY;
    if (points && elements) {
        size_t count = 0;
        for (uint32_t i = 0; i < topology->edge_count; i++)
            if (lami_edge_snap_point(topology, &topology->edges[i], kind, &points[count]))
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

lam_status lami_shape_snap_points(lam_shape *shape, lam_snap_kind kind, lam_array **out) {
    const unsigned slot = kind == LAM_SNAP_CENTER ? CENTERS_SLOT : MIDDLES_SLOT;
    lami_shape_cache *cache = lami_shape_cached(shape, slot);
    if (!cache) {
        const lam_topology *topology;
        lam_array *array;
        LAMI_TRY(lam_shape_get_topology(shape, &topology));
        LAMI_TRY(make_points(topology, kind, &array));
        snap_points *made = lami_copy(&(snap_points){{release_points}, array}, 1, sizeof *made);
        if (!made) {
            lam_array_unref(array);
            return LAM_ERROR_MEMORY;
        }
        cache = lami_shape_publish(shape, slot, &made->cache);
    }
    *out = ((snap_points *)cache)->array;
    return LAM_OK;
}
