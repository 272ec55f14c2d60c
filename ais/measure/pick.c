/* From a snap to a feature. */
#include "ais/annotation/annotation.h"
#include "ais/context/context.h"
#include "ais/measure/subject.h"

#include <lamina/measurement.h>
#include <lamina/pick.h>

#define TOLERANCE 6 /* Logical pixels. */

typedef struct aim {
    lam_context *context;
    lam_view *view;
    int x, y;
} aim;

static bool is_of_model(const lam_filter_event *event, void *user) {
    (void)user;
    return !lami_annotates(event->object);
}

static lam_status snap_to(const aim *at, uint32_t kinds, lam_snap *out) {
    const lam_pick_desc pick = {sizeof pick, TOLERANCE, .filter = is_of_model, .model_only = true};
    *out = (lam_snap){sizeof *out};
    return lam_context_snap(at->context, at->view, at->x, at->y,
                            LAM_DESC(lam_snap_desc, .pick = &pick, .kinds = kinds), out);
}

static bool is_closed_curve(const lam_snap *snap) {
    const lam_topology *topology;
    if (snap->owner.kind != LAM_OWNER_EDGE || snap->index == LAM_NONE ||
        lam_shape_get_topology(lam_object_shape(snap->object), &topology) != LAM_OK)
        return false;
    const lam_edge *edge = &topology->edges[snap->index];
    const lam_vec3 *points = &topology->edge_points[edge->first_point];
    return lami_distance(points[0], points[edge->point_count - 1]) <=
           1e-4 * lami_distance(points[0], points[1]);
}

/* A snap to a surface names only its object. A cap is no face. */
static lam_status find_face(const aim *at, lam_snap *snap) {
    lam_hit hit = {sizeof hit};
    LAMI_TRY(lam_context_pick(
        at->context, at->view, at->x, at->y,
        LAM_DESC(lam_pick_desc, .tolerance = TOLERANCE, .objects = &snap->object, .object_count = 1,
                 .filter = is_of_model, .modes = LAM_SELECT_FACES | LAM_SELECT_SOLIDS),
        &hit));
    if (hit.object && hit.owner.kind == LAM_OWNER_FACE && !hit.on_cap)
        *snap = (lam_snap){sizeof *snap, snap->kind, hit.index, snap->point, hit.owner, hit.object};
    return LAM_OK;
}

/* The vertex where a kernel starts a circle is nothing to a user, who aims at the circle. */
static lam_status snap_to_feature(const aim *at, lam_snap *out) {
    LAMI_TRY(snap_to(at, LAM_SNAP_END | LAM_SNAP_CENTER | LAM_SNAP_EDGE | LAM_SNAP_SURFACE, out));
    if (out->kind == LAM_SNAP_SURFACE)
        return find_face(at, out);
    if (out->kind != LAM_SNAP_END)
        return LAM_OK;
    lam_snap edge;
    LAMI_TRY(snap_to(at, LAM_SNAP_EDGE, &edge));
    if (is_closed_curve(&edge))
        *out = edge;
    return LAM_OK;
}

/* The normal, in the object's coordinates, of the plane of its cap that a point lies in. */
static lam_status find_cut(const aim *at, const lam_snap *snap, lam_vec3 *out) {
    const lami_caps *caps;
    LAMI_TRY(lami_context_caps(at->context, at->view, &caps));
    double nearest = HUGE_VAL;
    size_t cursor = 0;
    for (const lami_cap *cap; (cap = lami_next_cap(caps, snap->object, &cursor));) {
        const double distance = fabs(lami_plane_value(cap->plane, snap->point)) /
                                lami_length(lami_plane_normal(cap->plane));
        if (distance < nearest)
            *out = lami_plane_normal(lami_pull_plane(&snap->object->world, cap->plane));
        nearest = lami_min(distance, nearest);
    }
    return LAM_OK;
}

/* What has no topology, such as a sketch or a point cloud, gives a point. */
static lam_status name_feature(const aim *at, const lam_snap *snap, lam_feature *out) {
    static const lam_feature_kind kinds[] = {[LAM_OWNER_FACE] = LAM_FEATURE_FACE,
                                             [LAM_OWNER_EDGE] = LAM_FEATURE_EDGE,
                                             [LAM_OWNER_VERTEX] = LAM_FEATURE_VERTEX};
    const lam_shape *shape = lam_object_shape(snap->object);
    const uint32_t owner = snap->owner.kind;
    if (!shape || lam_shape_get_kind(shape) == LAM_SHAPE_POINT_CLOUD ||
        (snap->kind < LAM_SNAP_EDGE && owner != LAM_OWNER_VERTEX))
        return LAM_OK;
    if (owner < LAMI_COUNT(kinds) && kinds[owner] && snap->index != LAM_NONE) {
        out->kind = kinds[owner];
        out->index = snap->index;
    } else if (snap->kind == LAM_SNAP_SURFACE) {
        out->kind = LAM_FEATURE_PART;
    } else {
        LAMI_TRY(find_cut(at, snap, &out->direction));
        out->kind = lami_is_zero(out->direction) ? out->kind : LAM_FEATURE_OUTLINE;
    }
    return LAM_OK;
}

lam_status lam_context_pick_feature(lam_context *context, lam_view *view, int x, int y,
                                    lam_feature_choice choice, lam_feature *out) {
    LAMI_NOT_NULL(out);
    *out = (lam_feature){0};
    LAMI_REQUIRE((unsigned)choice <= LAM_CHOOSE_PARTS, "the choice of features is unknown");
    const aim at = {context, view, x, y};
    const uint32_t points = LAM_SNAP_END | LAM_SNAP_MIDDLE | LAM_SNAP_CENTER | LAM_SNAP_EDGE;
    lam_snap snap;
    LAMI_TRY(
        choice == LAM_CHOOSE_FEATURES
            ? snap_to_feature(&at, &snap)
            : snap_to(&at, LAM_SNAP_SURFACE | (choice == LAM_CHOOSE_POINTS ? points : 0), &snap));
    lam_transform from_world;
    if (!snap.object || !lam_transform_invert(snap.object->world, &from_world))
        return LAM_OK;
    lam_feature found = {snap.object, LAM_FEATURE_POINT,
                         .point = lami_map_point(&from_world, snap.point)};
    if (choice == LAM_CHOOSE_FEATURES)
        LAMI_TRY(name_feature(&at, &snap, &found));
    if (choice == LAM_CHOOSE_PARTS && lami_next_measured_part(snap.object, NULL))
        found.kind = LAM_FEATURE_PART;
    *out = found;
    return LAM_OK;
}
