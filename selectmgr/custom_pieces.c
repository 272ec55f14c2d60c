/* The pieces of custom objects: their sensitive entities, or what they draw. */
#include "graphic3d/array.h"
#include "graphic3d/services.h"
#include "selectmgr/piece.h"

/* A piece, with room for what it points to. */
typedef struct placing {
    lami_piece piece;
    lam_persistence persistence;
    lam_clip_plane planes[LAMI_MAX_PLANES];
} placing;

typedef lam_status group_visit(void *user, lam_array *array, const lam_aspect *aspect);

/* An instance's structure has no groups, but is connected to that of its original. */
static lam_status each_group(const lam_structure *structure, group_visit *visit, void *user) {
    for (size_t i = 0; i <= lam_structure_child_count(structure); i++) {
        const lam_structure *holder = i == 0 ? structure : lam_structure_child(structure, i - 1);
        for (size_t group = 0; group < lam_structure_group_count(holder); group++) {
            lam_aspect aspect = LAM_INIT(lam_aspect);
            LAMI_TRY(lam_structure_get_aspect(holder, group, &aspect));
            LAMI_TRY(visit(user, lam_structure_group_array(holder, group), &aspect));
        }
    }
    return LAM_OK;
}

static bool read_persistence(const lam_structure *structure, lam_persistence *out) {
    *out = (lam_persistence)LAM_INIT(lam_persistence);
    return lam_structure_get_persistence(structure, out) == LAM_OK && out->mode != LAM_PERSIST_NONE;
}

bool lami_object_is_persistent(const lam_object *object) {
    const lami_presentation *cursor = NULL;
    lam_persistence persistence;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));)
        if (read_persistence(s, &persistence))
            return true;
    return false;
}

lam_box lami_drawn_box(const lam_object *object) {
    lam_box box = lami_box_empty();
    const lami_presentation *cursor = NULL;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));) {
        const lam_box drawn = lam_structure_box(s);
        lami_box_add_box(&box, &drawn);
    }
    return box;
}

/* The rectangle that each point of a group covers, if it is a text or a sprite. */
static bool read_label(const lam_array *array, const lam_aspect *aspect, lami_label *out) {
    if (array->data.primitive != LAM_POINTS)
        return false;
    const lam_text_run *text = array->attachment ? array->attachment->text : NULL;
    if (text) {
        *out = (lami_label){text->bounds[0], text->bounds[1], text->bounds[2], text->bounds[3]};
        return true;
    }
    const double width = aspect->width;
    const double height = aspect->sprite_height > 0 ? aspect->sprite_height : width;
    const double x = aspect->sprite_offset[0];
    const double y = aspect->sprite_offset[1];
    *out = (lami_label){x - width / 2, y - height / 2, x + width / 2, y + height / 2};
    return aspect->sprite != NULL;
}

double lami_label_size(const lami_label *label) {
    return lami_max(lami_max(-label->left, label->right), lami_max(-label->bottom, label->top));
}

static lam_status add_reach(void *user, lam_array *array, const lam_aspect *aspect) {
    double *reach = user;
    lami_label label;
    if (read_label(array, aspect, &label))
        *reach = lami_max(*reach, lami_label_size(&label));
    return LAM_OK;
}

double lami_label_reach(const lam_object *object, const lami_sensitives *sensitives) {
    double reach = 0;
    for (size_t i = 0; i < sensitives->entities.count; i++)
        reach = lami_max(reach, lami_label_size(&sensitives->entities.data[i].label));
    const lami_presentation *cursor = NULL;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));)
        (void)each_group(s, add_reach, &reach);
    return reach;
}

static lam_status note_dynamic(void *user, lam_array *array, const lam_aspect *aspect) {
    (void)aspect;
    *(bool *)user |= array->data.dynamic;
    return LAM_OK;
}

bool lami_has_dynamic_arrays(const lam_object *object, const lami_sensitives *sensitives) {
    bool dynamic = false;
    for (size_t i = 0; i < sensitives->entities.count; i++) {
        const lam_array *array = sensitives->entities.data[i].array;
        dynamic |= array && array->data.dynamic;
    }
    const lami_presentation *cursor = NULL;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));)
        (void)each_group(s, note_dynamic, &dynamic);
    return dynamic;
}

/* Places a piece as a structure is, or without one as the object is. False if the query skips it.
 */
static bool place_as(const lami_query *query, lam_object *object, const lam_structure *structure,
                     placing *out) {
    lami_piece *piece = &out->piece;
    *piece = (lami_piece){
        .object = object,
        .transform = structure ? lam_structure_transform(structure) : object->world,
        .planes = out->planes,
        .layer = structure ? lam_structure_layer(structure) : lam_object_layer(object),
        .display_priority =
            structure ? lam_structure_priority(structure) : lam_object_priority(object),
        .naming = LAMI_NAMES_NOTHING,
    };
    if (structure && read_persistence(structure, &out->persistence)) {
        piece->persistence = &out->persistence;
        return !query->along_ray && !query->options.model_only && !query->snaps;
    }
    const lam_clip_plane *own;
    const size_t count = lam_object_clip_planes(object, &own);
    const bool unclipped = structure ? lam_structure_has_flag(structure, LAM_STRUCTURE_UNCLIPPED)
                                     : lam_object_is_unclipped(object);
    piece->plane_count = lami_query_planes(query, own, count, unclipped, out->planes);
    return true;
}

static lam_status visit_if_wanted(const lami_visitor *visitor, lami_piece *piece,
                                  lam_array *array) {
    static const lam_snap_kind snaps[] = {LAM_SNAP_SURFACE, LAM_SNAP_EDGE, LAM_SNAP_END};
    const lam_primitive primitive = array->data.primitive;
    const unsigned wanted =
        primitive == LAM_TRIANGLES ? LAMI_WANT_SURFACES | LAMI_WANT_OCCLUDERS : LAMI_WANT_THIN;
    piece->snap = piece->label ? LAM_SNAP_NONE : snaps[primitive];
    return visitor->wants & wanted ? lami_visit_array(visitor, piece, array) : LAM_OK;
}

static bool is_opaque(const lam_array *array, const lam_aspect *aspect) {
    const lam_material *material = aspect->material;
    const lam_color base = material ? material->color : (lam_color){0};
    const lam_color color = lami_color_or(aspect->color, base);
    return (!lami_color_is_set(color) || color.a >= 1) && !array->data.translucent;
}

typedef struct drawn_visit {
    const lami_visitor *visitor;
    const lami_piece *piece;
} drawn_visit;

static lam_status visit_group(void *user, lam_array *array, const lam_aspect *aspect) {
    const drawn_visit *drawn = user;
    if ((drawn->visitor->wants & LAMI_WANT_OCCLUDERS) && !is_opaque(array, aspect))
        return LAM_OK;
    lami_piece piece = *drawn->piece;
    lami_label label;
    piece.label = read_label(array, aspect, &label) ? &label : NULL;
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
        LAMI_TRY(each_group(s, visit_group, &(drawn_visit){visitor, &placed.piece}));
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
    lami_piece *piece = &placed.piece;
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

lam_status lami_visit_custom(const lami_visitor *visitor, lam_object *object, uint32_t modes) {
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
