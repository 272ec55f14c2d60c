/* The pieces of shapes. They are the arrays that drawing uses, and so share its trees. */
#include "graphic3d/array.h"
#include "prsmgr/presentation.h"
#include "selectmgr/piece.h"
#include "shape/shape.h"

static bool is_opaque(const lami_query *query, const lam_object *object,
                      const lami_attributes *attributes) {
    const int mode = lami_object_mode(object, attributes, query->view);
    if (mode == LAM_DISPLAY_WIREFRAME || mode == LAM_DISPLAY_BOX || mode == LAM_DISPLAY_GHOST)
        return false;
    return mode == LAM_DISPLAY_HIDDEN_LINE ||
           (attributes->transparency == 0 && lami_attributes_color(attributes).a >= 1);
}

static lami_piece place(lam_object *object, const lami_attributes *attributes) {
    const bool has_priority = (attributes->set & LAM_ATTRIBUTE_PRIORITY) != 0;
    return (lami_piece){
        .object = object,
        .transform = object->world,
        .layer = attributes->layer,
        .display_priority = has_priority ? attributes->priority : LAM_PRIORITY_NORMAL,
        .naming = LAMI_NAMES_NOTHING,
        .hides_elements = lami_object_hides_elements(object),
    };
}

static lam_status visit_surfaces(const lami_visitor *visitor, lami_piece piece, lam_shape *shape,
                                 uint32_t modes) {
    lam_array *array = lam_shape_mesh(shape);
    piece.modes = modes & LAMI_SURFACE_MODES;
    piece.snap = LAM_SNAP_SURFACE;
    if (piece.hides_elements || (piece.modes & ~(uint32_t)LAM_SELECT_OBJECTS)) {
        LAMI_TRY(lam_shape_get_topology(shape, &piece.topology));
        piece.naming = LAMI_NAMES_FACES;
        array = piece.topology->triangles;
    } else if (!atomic_load_explicit(&array->clusters, memory_order_relaxed)) {
        /* A bare mesh may be drawn from its sorted copy, which then has the tree. */
        const lam_topology *known = lami_shape_known_topology(shape);
        array = known ? known->triangles : array;
    }
    return lami_visit_array(visitor, &piece, array);
}

static lam_status visit_shape_array(const lami_visitor *visitor, const lami_piece *piece,
                                    lam_shape *shape, unsigned which) {
    lam_array *array;
    LAMI_TRY(lami_shape_array(shape, which, &array));
    return lami_visit_array(visitor, piece, array);
}

static lam_status visit_edges(const lami_visitor *visitor, lami_piece piece, lam_shape *shape,
                              uint32_t modes, const lam_edge_style *style) {
    piece.naming = LAMI_NAMES_EDGES;
    piece.snap = LAM_SNAP_EDGE;
    piece.modes = modes & (LAM_SELECT_EDGES | LAM_SELECT_OBJECTS);
    if (piece.modes)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAM_SHAPE_FREE_EDGES));
    piece.modes = modes & LAM_SELECT_EDGES;
    if (!piece.modes)
        return LAM_OK;
    if (style->tangent != LAM_EDGES_HIDDEN)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAM_SHAPE_TANGENT_EDGES));
    if (style->seam == LAM_EDGES_FULL || style->seam == LAM_EDGES_THIN)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAM_SHAPE_SEAM_EDGES));
    return visit_shape_array(visitor, &piece, shape, LAM_SHAPE_SHARP_EDGES);
}

static lam_status visit_snap_points(const lami_visitor *visitor, lami_piece piece, lam_shape *shape,
                                    lam_snap_kind kind) {
    if (!(visitor->query->snaps & kind))
        return LAM_OK;
    lam_array *points;
    LAMI_TRY(lami_shape_snap_points(shape, kind, &points));
    piece.naming = LAMI_NAMES_EDGES;
    piece.modes = LAM_SELECT_EDGES;
    piece.snap = kind;
    return lami_visit_array(visitor, &piece, points);
}

static lam_status visit_thin(const lami_visitor *visitor, lami_piece piece, lam_shape *shape,
                             uint32_t modes, const lam_edge_style *style) {
    const lam_shape_kind kind = lam_shape_get_kind(shape);
    piece.snap = LAM_SNAP_END;
    if (kind == LAM_SHAPE_POINT_CLOUD) {
        piece.naming = LAMI_NAMES_IDS;
        piece.modes = modes & (LAM_SELECT_OBJECTS | LAM_SELECT_VERTICES);
        return piece.modes ? lami_visit_array(visitor, &piece, lam_shape_mesh(shape)) : LAM_OK;
    }
    /* Only wires and loose corners stand for their object, and a bare mesh has none. */
    if (kind == LAM_SHAPE_MESH)
        modes &= ~(uint32_t)LAM_SELECT_OBJECTS;
    if (!(modes & (LAM_SELECT_OBJECTS | LAM_SELECT_EDGES | LAM_SELECT_VERTICES)))
        return LAM_OK;
    LAMI_TRY(lam_shape_get_topology(shape, &piece.topology));
    LAMI_TRY(visit_edges(visitor, piece, shape, modes, style));
    LAMI_TRY(visit_snap_points(visitor, piece, shape, LAM_SNAP_MIDDLE));
    LAMI_TRY(visit_snap_points(visitor, piece, shape, LAM_SNAP_CENTER));

    piece.naming = LAMI_NAMES_CORNERS;
    piece.modes = modes & LAM_SELECT_OBJECTS;
    if (piece.modes)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAMI_SHAPE_LOOSE_CORNERS));
    piece.modes = modes & LAM_SELECT_VERTICES;
    return piece.modes ? visit_shape_array(visitor, &piece, shape, LAM_SHAPE_CORNERS) : LAM_OK;
}

/* Its translucent faces hide nothing, unless the object's own colour has replaced theirs. */
static lam_status visit_occluders(const lami_visitor *visitor, lami_piece piece, lam_shape *shape,
                                  const lami_attributes *attributes) {
    if (!lam_array_get_data(lam_shape_mesh(shape))->translucent ||
        (attributes->set & ~(uint32_t)attributes->defaulted & LAM_ATTRIBUTE_COLOR) ||
        lami_object_mode(piece.object, attributes, visitor->query->view) == LAM_DISPLAY_HIDDEN_LINE)
        return visit_surfaces(visitor, piece, shape, LAM_SELECT_NOTHING);
    return visit_shape_array(visitor, &piece, shape, LAMI_SHAPE_OPAQUE_TRIANGLES);
}

lam_status lami_visit_shape(const lami_visitor *visitor, lam_object *object, uint32_t modes) {
    const lami_query *query = visitor->query;
    lam_shape *shape = lam_object_shape(object);
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    lami_piece piece = place(object, &attributes);
    piece.planes = planes;
    piece.plane_count = lami_query_planes(query, attributes.planes, attributes.plane_count,
                                          attributes.unclipped, planes);
    piece.culls_back_faces = attributes.cull && !query->along_ray;

    const bool has_surfaces = lam_shape_triangle_count(shape) > 0;
    if (visitor->wants & LAMI_WANT_OCCLUDERS)
        return has_surfaces && is_opaque(query, object, &attributes)
                   ? visit_occluders(visitor, piece, shape, &attributes)
                   : LAM_OK;
    if (has_surfaces && (visitor->wants & LAMI_WANT_SURFACES) && (modes & LAMI_SURFACE_MODES))
        LAMI_TRY(visit_surfaces(visitor, piece, shape, modes));
    if (visitor->wants & LAMI_WANT_THIN)
        LAMI_TRY(visit_thin(visitor, piece, shape, modes, &attributes.edges));
    return LAM_OK;
}

lam_status lami_visit_cap(const lami_visitor *visitor, const lami_cap *cap, uint32_t modes) {
    if (!modes)
        return LAM_OK;
    lami_attributes attributes;
    lami_object_resolve(cap->object, &attributes);
    if ((visitor->wants & LAMI_WANT_OCCLUDERS) &&
        !is_opaque(visitor->query, cap->object, &attributes))
        return LAM_OK;
    lam_clip_plane planes[LAMI_MAX_PLANES];
    lami_piece piece = place(cap->object, &attributes);
    piece.planes = planes;
    piece.plane_count =
        lami_query_planes(visitor->query, cap->planes, cap->plane_count, true, planes);
    piece.modes = modes & (LAM_SELECT_OBJECTS | LAM_SELECT_SOLIDS);
    piece.snap = LAM_SNAP_SURFACE;
    piece.hides_elements = false;
    piece.is_cap = true;
    if (piece.modes & LAM_SELECT_SOLIDS) {
        LAMI_TRY(lam_shape_get_topology(lam_object_shape(cap->object), &piece.topology));
        piece.naming = LAMI_NAMES_SOLIDS;
    }
    return lami_visit_array(visitor, &piece, cap->triangles);
}
