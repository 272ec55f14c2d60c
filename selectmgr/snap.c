/* Snapping: the telling points of shapes, and the choice among those near the pointer. */
#include "selectmgr/piece.h"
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

/* False if the edge has no such point. */
static bool find_point(const lam_topology *topology, const lam_edge *edge, lam_snap_kind kind,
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
            if (find_point(topology, &topology->edges[i], kind, &points[count]))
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

uint32_t lami_snap_modes(uint32_t snaps) {
    const uint32_t on_edges = LAM_SNAP_MIDDLE | LAM_SNAP_CENTER | LAM_SNAP_EDGE;
    return (snaps & LAM_SNAP_END ? LAM_SELECT_VERTICES : 0) |
           (snaps & on_edges ? LAM_SELECT_EDGES : 0) |
           (snaps & LAM_SNAP_SURFACE ? LAM_SELECT_OBJECTS : 0);
}

/* What a hit offers. Shapes give their points in doubles, which picking has rounded to floats. */
static lam_snap offer_of(const lami_ranked_hit *ranked, uint32_t kinds) {
    const lam_hit *hit = &ranked->hit;
    lam_snap snap = {sizeof snap, ranked->snap, hit->index, hit->point, hit->owner, hit->object};
    const lam_shape *shape = lam_object_shape(hit->object);
    const lam_topology *topology = shape ? lami_shape_known_topology(shape) : NULL;
    if (!topology || lam_shape_get_kind(shape) == LAM_SHAPE_POINT_CLOUD)
        return snap;
    const lam_transform *world = &hit->object->world;
    if (hit->owner.kind == LAM_OWNER_VERTEX)
        snap.point = lami_map_point(world, topology->corners[hit->index].point);
    if (hit->owner.kind != LAM_OWNER_EDGE)
        return snap;
    const lam_edge *edge = &topology->edges[hit->index];
    if (snap.kind == LAM_SNAP_EDGE && !(kinds & LAM_SNAP_EDGE) && edge->radius > 0)
        snap.kind = LAM_SNAP_CENTER;
    lam_vec3 point;
    if (snap.kind != LAM_SNAP_EDGE && find_point(topology, edge, snap.kind, &point))
        snap.point = lami_map_point(world, point);
    return snap;
}

static lam_status snap_to_grid(const lami_query *query, const lami_aim *aim,
                               const lam_snap_desc *desc, lam_snap *out) {
    const lam_transform frame = desc->grid_frame ? *desc->grid_frame : lami_identity();
    lam_transform inverse;
    LAMI_REQUIRE(lami_transform_is_finite(&frame) && lam_transform_invert(frame, &inverse),
                 "The grid's frame has no inverse");
    const lam_camera *camera = lam_view_camera(query->view);
    const lam_ray ray = lam_camera_ray(camera, aim->x + 0.5, aim->y + 0.5);
    const lam_vec3 origin = lami_map_point(&inverse, ray.origin);
    const lam_vec3 direction = lami_map_vector(&inverse, ray.direction);
    const double distance = -origin.z / direction.z;
    const bool edge_on = fabs(direction.z) < 1e-9 * lami_length(direction);
    if (edge_on || (distance < 0 && lam_camera_projection(camera) == LAM_PERSPECTIVE))
        return LAM_OK;
    lam_vec3 point = lami_along(origin, direction, distance);
    const double step = desc->grid_step;
    if (step > 0)
        point = lami_vec3(step * round(point.x / step), step * round(point.y / step), 0);
    out->kind = LAM_SNAP_GRID;
    out->point = lami_map_point(&frame, lami_vec3(point.x, point.y, 0));
    return LAM_OK;
}

lam_status lami_snap(const lami_query *query, const lami_aim *aim, const lam_snap_desc *desc,
                     lam_snap *out) {
    *out = (lam_snap){.struct_size = sizeof *out, .index = LAM_NONE};
    lami_hits *hits = &query->selector->scratch;
    LAMI_TRY(lami_pick_all(query, aim, hits));
    for (size_t i = 0; i < hits->count; i++) {
        const lam_snap offer = offer_of(&hits->data[i], query->snaps);
        if ((offer.kind & query->snaps) && !hits->data[i].hit.hidden) {
            *out = offer;
            return LAM_OK;
        }
    }
    return query->snaps & LAM_SNAP_GRID ? snap_to_grid(query, aim, desc, out) : LAM_OK;
}
