#include "selectmgr/object_pieces.h"

#include "graphic3d/array.h"
#include "graphic3d/view/crowd.h"
#include "prsmgr/figure.h"
#include "prsmgr/piecewise.h"
#include "prsmgr/shape_object.h"
#include "selectmgr/drawn.h"
#include "selectmgr/snap_points.h"
#include "shape/arrays.h"

/* The modes in which loose edges and corners stand for what holds them. */
#define HOLDER_MODES (LAM_SELECT_OBJECTS | LAM_SELECT_COMPOUNDS)

static bool is_opaque(const lami_query *query, const lam_object *object,
                      const lami_attributes *attributes) {
    const int mode = lami_object_mode(object, attributes, query->view);
    if (mode == LAM_DISPLAY_WIREFRAME || mode == LAM_DISPLAY_BOX || mode == LAM_DISPLAY_GHOST)
        return false;
    return mode == LAM_DISPLAY_HIDDEN_LINE ||
           (attributes->transparency == 0 && lami_attributes_color(attributes).a >= 1);
}

static lami_pick_piece place(lam_object *object, const lami_attributes *attributes) {
    const bool has_priority = (attributes->set & LAM_ATTRIBUTE_PRIORITY) != 0;
    return (lami_pick_piece){
        .object = object,
        .transform = object->world,
        .layer = attributes->layer,
        .display_priority = has_priority ? attributes->priority : LAM_PRIORITY_NORMAL,
        .depth_offset = attributes->depth_offset,
        .naming = LAMI_NAMES_NOTHING,
        .hides_elements = lami_object_hides_elements(object),
    };
}

static lam_status visit_surfaces(const lami_visitor *visitor, lami_pick_piece piece,
                                 lam_shape *shape, uint32_t modes) {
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

static lam_status visit_shape_array(const lami_visitor *visitor, const lami_pick_piece *piece,
                                    lam_shape *shape, unsigned which) {
    lam_array *array;
    LAMI_TRY(lami_shape_array(shape, which, &array));
    return lami_visit_array(visitor, piece, array);
}

static lam_status visit_edges(const lami_visitor *visitor, lami_pick_piece piece, lam_shape *shape,
                              uint32_t modes, const lam_edge_style *style) {
    piece.naming = LAMI_NAMES_EDGES;
    piece.snap = LAM_SNAP_EDGE;
    piece.modes = modes & (LAMI_EDGE_MODES | HOLDER_MODES);
    if (piece.modes)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAM_SHAPE_FREE_EDGES));
    piece.modes = modes & LAMI_EDGE_MODES;
    if (!piece.modes)
        return LAM_OK;
    if (style->tangent != LAM_EDGES_HIDDEN)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAM_SHAPE_TANGENT_EDGES));
    if (style->seam == LAM_EDGES_FULL || style->seam == LAM_EDGES_THIN)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAM_SHAPE_SEAM_EDGES));
    return visit_shape_array(visitor, &piece, shape, LAM_SHAPE_SHARP_EDGES);
}

static lam_status visit_snap_points(const lami_visitor *visitor, lami_pick_piece piece,
                                    lam_shape *shape, lam_snap_kind kind) {
    if (!(visitor->query->snaps & kind))
        return LAM_OK;
    lam_array *points;
    LAMI_TRY(lami_shape_snap_points(shape, kind, &points));
    piece.naming = LAMI_NAMES_EDGES;
    piece.modes = LAM_SELECT_EDGES;
    piece.snap = kind;
    return lami_visit_array(visitor, &piece, points);
}

static lam_status visit_thin(const lami_visitor *visitor, lami_pick_piece piece, lam_shape *shape,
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
        modes &= ~(uint32_t)(HOLDER_MODES | LAM_SELECT_WIRES);
    if (!(modes & (HOLDER_MODES | LAMI_EDGE_MODES | LAM_SELECT_VERTICES)))
        return LAM_OK;
    LAMI_TRY(lam_shape_get_topology(shape, &piece.topology));
    LAMI_TRY(visit_edges(visitor, piece, shape, modes, style));
    LAMI_TRY(visit_snap_points(visitor, piece, shape, LAM_SNAP_MIDDLE));
    LAMI_TRY(visit_snap_points(visitor, piece, shape, LAM_SNAP_CENTER));

    piece.naming = LAMI_NAMES_CORNERS;
    piece.modes = modes & HOLDER_MODES;
    if (piece.modes)
        LAMI_TRY(visit_shape_array(visitor, &piece, shape, LAMI_SHAPE_LOOSE_CORNERS));
    piece.modes = modes & LAM_SELECT_VERTICES;
    return piece.modes ? visit_shape_array(visitor, &piece, shape, LAM_SHAPE_CORNERS) : LAM_OK;
}

/* Its translucent faces hide nothing, unless the object's own colour has replaced theirs. */
static lam_status visit_occluders(const lami_visitor *visitor, lami_pick_piece piece,
                                  lam_shape *shape, const lami_attributes *attributes) {
    if (!lam_array_get_data(lam_shape_mesh(shape))->translucent ||
        (attributes->set & ~(uint32_t)attributes->defaulted & LAM_ATTRIBUTE_COLOR) ||
        lami_object_mode(piece.object, attributes, visitor->query->view) == LAM_DISPLAY_HIDDEN_LINE)
        return visit_surfaces(visitor, piece, shape, LAM_SELECT_NOTHING);
    return visit_shape_array(visitor, &piece, shape, LAMI_SHAPE_OPAQUE_TRIANGLES);
}

static lam_status visit_shape(const lami_visitor *visitor, lam_object *object, uint32_t modes) {
    const lami_query *query = visitor->query;
    lam_shape *shape = lami_object_drawn_shape(object);
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    lami_pick_piece piece = place(object, &attributes);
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
    lami_pick_piece piece = place(cap->object, &attributes);
    piece.planes = planes;
    piece.plane_count =
        lami_query_planes(visitor->query, cap->planes, cap->plane_count, true, planes);
    piece.modes = modes & (HOLDER_MODES | LAM_SELECT_SOLIDS);
    piece.snap = LAM_SNAP_SURFACE;
    piece.hides_elements = false;
    piece.is_cap = true;
    piece.depth_offset = 0;
    if (piece.modes & ~(uint32_t)LAM_SELECT_OBJECTS) {
        LAMI_TRY(lam_shape_get_topology(lam_object_shape(cap->object), &piece.topology));
        piece.naming = LAMI_NAMES_SOLIDS;
    }
    return lami_visit_array(visitor, &piece, cap->triangles);
}

lam_status lami_visit_outline(const lami_visitor *visitor, const lami_cap *cap) {
    lami_attributes attributes;
    lami_object_resolve(cap->object, &attributes);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    lami_pick_piece piece = place(cap->object, &attributes);
    piece.planes = planes;
    piece.plane_count =
        lami_query_planes(visitor->query, cap->planes, cap->plane_count, true, planes);
    piece.modes = LAM_SELECT_OBJECTS;
    piece.snap = LAM_SNAP_EDGE;
    piece.hides_elements = false;
    return lami_visit_array(visitor, &piece, cap->outline);
}

/* A piece, with room for what it points to. */
typedef struct placing {
    lami_pick_piece piece;
    lam_persistence persistence;
    lam_clip_plane planes[LAMI_MAX_PLANES];
} placing;

/* Places a piece as a structure is, or without one as the object is. False if the query skips it.
 */
static bool place_as(const lami_query *query, lam_object *object, const lam_structure *structure,
                     placing *out) {
    lami_pick_piece *piece = &out->piece;
    *piece = (lami_pick_piece){
        .object = object,
        .transform = structure ? lam_structure_transform(structure) : object->world,
        .planes = out->planes,
        .layer = structure ? lam_structure_layer(structure) : lam_object_layer(object),
        .display_priority =
            structure ? lam_structure_priority(structure) : lam_object_priority(object),
        .depth_offset = lam_object_depth_offset(object),
        .naming = LAMI_NAMES_NOTHING,
    };
    if (structure && lami_read_persistence(structure, &out->persistence)) {
        piece->persistence = &out->persistence;
        return !query->along_ray && !query->options.model_only && !query->snaps;
    }
    /* Arrowheads, frames and symbols are sized on the screen, so they are no geometry to snap to.
     */
    if (query->snaps && structure && lam_structure_view(structure) &&
        piece->layer == LAM_LAYER_ANNOTATION)
        return false;
    const lam_clip_plane *own;
    const size_t count = lam_object_clip_planes(object, &own);
    const bool unclipped = structure ? lam_structure_has_flag(structure, LAM_STRUCTURE_UNCLIPPED)
                                     : lam_object_is_unclipped(object);
    piece->plane_count = lami_query_planes(query, own, count, unclipped, out->planes);
    return true;
}

/* Such as the lines between finite elements. Having no hits, they would never raise a pick's bar.
 */
static bool has_no_owners(const lami_pick_piece *piece) {
    return piece->naming != LAMI_NAMES_IDS && !(piece->modes & LAM_SELECT_OBJECTS) &&
           lami_piecewise_class_of(piece->object);
}

static lam_status visit_if_wanted(const lami_visitor *visitor, lami_pick_piece *piece,
                                  lam_array *array) {
    static const lam_snap_kind snaps[] = {LAM_SNAP_SURFACE, LAM_SNAP_EDGE, LAM_SNAP_END};
    const lam_primitive primitive = array->data.primitive;
    const unsigned wanted =
        primitive == LAM_TRIANGLES ? LAMI_WANT_SURFACES | LAMI_WANT_OCCLUDERS : LAMI_WANT_THIN;
    if (primitive != LAM_TRIANGLES && has_no_owners(piece))
        return LAM_OK;
    piece->snap = piece->label ? LAM_SNAP_NONE : snaps[primitive];
    return visitor->wants & wanted ? lami_visit_array(visitor, piece, array) : LAM_OK;
}

static bool is_group_opaque(const lam_array *array, const lam_aspect *aspect) {
    const lam_material *material = aspect->material;
    const lam_color base = material ? material->color : (lam_color){0};
    const lam_color color = lami_color_or(aspect->color, base);
    return (!lami_color_is_set(color) || color.a >= 1) && !array->data.translucent;
}

typedef struct drawn_visit {
    const lami_visitor *visitor;
    const lami_pick_piece *piece;
    const lam_structure *structure;
} drawn_visit;

static lam_status visit_group(void *user, lam_array *array, const lam_aspect *aspect) {
    const drawn_visit *drawn = user;
    if ((drawn->visitor->wants & LAMI_WANT_OCCLUDERS) && !is_group_opaque(array, aspect))
        return LAM_OK;
    bool shows;
    LAMI_TRY(lami_view_shows_label(drawn->visitor->query->view, drawn->structure, array, &shows));
    if (!shows)
        return LAM_OK;
    lami_pick_piece piece = *drawn->piece;
    lami_label label;
    piece.label = lami_read_label(array, aspect, &label) ? &label : NULL;
    piece.ignores_depth = aspect->depth == LAM_DEPTH_IGNORED;
    piece.culls_back_faces = aspect->cull_back_faces && !drawn->visitor->query->along_ray;
    if (array->data.elements) {
        piece.naming = LAMI_NAMES_IDS;
        piece.hides_elements = lami_object_hides_elements(piece.object);
    }
    return visit_if_wanted(drawn->visitor, &piece, array);
}

static lam_status visit_drawn(const lami_visitor *visitor, lam_object *object, uint32_t modes,
                              lami_part_id part) {
    const lami_presentation *cursor = NULL;
    const lam_view *view = visitor->query->view;
    for (lam_structure *s; (s = lami_object_next_structure(object, view, &cursor));) {
        placing placed;
        if (!place_as(visitor->query, object, s, &placed))
            continue;
        placed.piece.modes = modes;
        placed.piece.part = part;
        LAMI_TRY(lami_visit_groups(s, visit_group, &(drawn_visit){visitor, &placed.piece, s}));
    }
    return LAM_OK;
}

static const lam_structure *nth_structure(const lam_object *object, const lam_view *view,
                                          uint32_t n) {
    const lami_presentation *cursor = NULL;
    const lam_structure *structure = lami_object_next_structure(object, view, &cursor);
    for (; structure && n > 0; n--)
        structure = lami_object_next_structure(object, view, &cursor);
    return structure;
}

static lam_status visit_entity(const lami_visitor *visitor, lam_object *object,
                               const lami_sensitives *sensitives, const lami_entity *entity) {
    if (entity->kind == LAMI_ENTITY_PRESENTATION)
        return visit_drawn(visitor, object, 1U << entity->mode, entity->part);
    const lami_query *query = visitor->query;
    placing placed;
    if (!place_as(query, object, nth_structure(object, query->view, entity->placed_as), &placed))
        return LAM_OK;
    lami_pick_piece *piece = &placed.piece;
    piece->modes = 1U << entity->mode;
    piece->part = entity->part;
    piece->parts = sensitives->parts.data;
    if (entity->kind == LAMI_ENTITY_SPHERE)
        piece->transform = lam_transform_multiply(piece->transform, lami_entity_transform(entity));
    if (entity->kind == LAMI_ENTITY_LABEL)
        piece->label = &entity->label;
    if (entity->kind == LAMI_ENTITY_GATHERED)
        piece->naming = LAMI_NAMES_PARTS;
    if (entity->kind == LAMI_ENTITY_ELEMENTS) {
        piece->naming = LAMI_NAMES_IDS;
        piece->hides_elements = lami_object_hides_elements(object);
    }
    return visit_if_wanted(visitor, piece, entity->array);
}

static lam_status visit_custom(const lami_visitor *visitor, lam_object *object, uint32_t modes) {
    /* Sensitive entities may be larger than what shows, and so hide nothing. */
    if (visitor->wants & LAMI_WANT_OCCLUDERS)
        return visit_drawn(visitor, object, LAM_SELECT_NOTHING, (lami_part_id){0});
    const lami_sensitives *sensitives =
        visitor->query->selector->entries.data[object->slot].sensitives;
    for (size_t i = 0; i < sensitives->entities.count; i++) {
        const lami_entity *entity = &sensitives->entities.data[i];
        if (modes >> entity->mode & 1U)
            LAMI_TRY(visit_entity(visitor, object, sensitives, entity));
    }
    return LAM_OK;
}

static lam_status visit_figure(const lami_visitor *visitor, lam_object *object, uint32_t modes) {
    placing placed;
    if (!(modes & LAM_SELECT_OBJECTS) || !(visitor->wants & LAMI_WANT_THIN) ||
        !place_as(visitor->query, object, NULL, &placed))
        return LAM_OK;
    placed.piece.modes = LAM_SELECT_OBJECTS;
    lam_array *lines;
    LAMI_TRY(lami_figure_lines(object, &lines));
    const lam_status status = visit_if_wanted(visitor, &placed.piece, lines);
    lam_array_unref(lines);
    return status;
}

/* A snap takes the boundary of an area, whatever is drawn of it. */
static bool is_picked_by_curves(const lami_visitor *visitor, const lam_object *object) {
    if (!lami_is_figure(object))
        return false;
    if (lami_is_area(object))
        return visitor->query->snaps && visitor->wants == LAMI_WANT_THIN;
    return lami_is_batched(object) || lami_figure_needs_refining(object);
}

lam_status lami_visit_pieces(const lami_visitor *visitor, lam_object *object, uint32_t modes) {
    if (!modes)
        return LAM_OK;
    if (is_picked_by_curves(visitor, object))
        return visit_figure(visitor, object, modes);
    if (visitor->query->selector->entries.data[object->slot].sensitives)
        return visit_custom(visitor, object, modes);
    return visit_shape(visitor, object, modes);
}
