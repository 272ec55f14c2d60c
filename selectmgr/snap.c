#include "selectmgr/snap.h"

#include "base/linear.h"
#include "selectmgr/snap_points.h"
#include "shape/shape.h"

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
    if (snap.kind != LAM_SNAP_EDGE && lami_edge_snap_point(topology, edge, snap.kind, &point))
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
