/* Highlights. A set tints its objects and faces in place, which writes a table row; the hover draws
 * tinted shadows of them over the kept frame. */
#include "ais/selection/state.h"
#include "base/linear.h"

static const lam_color selection_color = {0.05F, 0.45F, 1.0F, 0.8F};
static const lam_color hover_color = {1.0F, 0.62F, 0.05F, 0.7F};

enum { DEFAULT_LINE_WIDTH = 4, DEFAULT_POINT_SIZE = 11 };

/* A part nearer than this to a default colour, summed over red, green and blue, would hide it. */
#define ALIKE 0.6F

static lam_color stand_out(lam_color tint, lam_color own) {
    if (fabsf(own.r - tint.r) + fabsf(own.g - tint.g) + fabsf(own.b - tint.b) > ALIKE)
        return tint;
    /* The middle component rises most: blue turns to cyan, and amber to yellow. */
    return (lam_color){0.4F + 0.6F * tint.r, 0.95F, 0.4F + 0.6F * tint.b, tint.a};
}

static lam_color default_color(const lam_selection *set, const lami_attributes *attributes) {
    const lami_selection *state = set->state;
    if (set != lami_hover_set(state))
        return stand_out(selection_color, lami_attributes_color(attributes));
    if (!state->hover_is_selected)
        return stand_out(hover_color, lami_attributes_color(attributes));
    /* A paler selection, so that a click shows while the pointer is still on the part. */
    const lam_color base = lami_highlight_look(lami_main_set(state), attributes).color;
    return (lam_color){0.3F + 0.7F * base.r, 0.3F + 0.7F * base.g, 0.3F + 0.7F * base.b, base.a};
}

lam_highlight_style lami_highlight_look(const lam_selection *set,
                                        const lami_attributes *attributes) {
    lam_highlight_style look = set->style;
    if (!lami_color_is_set(look.color))
        look.color = default_color(set, attributes);
    look.line_width = look.line_width > 0 ? look.line_width : DEFAULT_LINE_WIDTH;
    look.point_size = look.point_size > 0 ? look.point_size : DEFAULT_POINT_SIZE;
    return look;
}

uint32_t lami_member_elements(const lam_selection *set, uint32_t position, uint32_t *first) {
    const lam_owner owner = set->owners.data[position];
    lam_shape *shape = lam_object_shape(lami_member_object(set, position));
    if (!shape) {
        *first = (uint32_t)owner.id;
        return owner.id < LAM_NONE;
    }
    *first = set->members.data[position].index;
    if (*first == LAM_NONE || owner.kind != LAM_OWNER_SOLID)
        return *first != LAM_NONE && owner.kind == LAM_OWNER_FACE;
    const lam_topology *topology;
    if (lam_shape_get_topology(shape, &topology) != LAM_OK)
        return 0;
    if (topology->solid_count == 0)
        return topology->face_count;
    const lam_solid *solid = &topology->solids[*first];
    *first = solid->first_face;
    return solid->face_count;
}

static lam_status tint_piece(const lam_selection *set, uint32_t position, lam_color tint) {
    lam_object *object = lami_member_object(set, position);
    uint32_t first;
    const uint32_t count = lami_member_elements(set, position, &first);
    for (uint32_t i = 0; i < count; i++)
        LAMI_TRY(lami_object_set_element_tint(object, first + i, tint));
    return LAM_OK;
}

void lami_highlight_touch_slot(lami_selection *state, uint32_t slot) {
    if (!state->is_dirty.data[slot]) {
        state->is_dirty.data[slot] = true;
        state->dirty.data[state->dirty.count++] = slot;
    }
}

void lami_highlight_touch(lam_selection *set, uint32_t position) {
    lami_selection *state = set->state;
    if (set == lami_hover_set(state)) {
        state->hover_dirty = true;
        state->hovered = (lam_hit){0};
        state->cycled.view = NULL;
        return;
    }
    const lam_object *object = lami_member_object(set, position);
    lami_highlight_touch_slot(state, object->slot);
    if (set->owners.data[position].kind != LAM_OWNER_OBJECT || !object->first_child)
        return;
    for (const lam_object *o = object; o; o = lam_object_next(o, object))
        if (o->slot != LAM_NONE)
            lami_highlight_touch_slot(state, o->slot);
}

void lami_highlight_end(lam_selection *set, uint32_t position) {
    if (set != lami_hover_set(set->state) && set->owners.data[position].kind != LAM_OWNER_OBJECT)
        (void)tint_piece(set, position, (lam_color){0});
    lami_highlight_touch(set, position);
}

/* The set whose style the whole object takes for its own sake, or NULL. */
static const lam_selection *set_of_whole(const lami_selection *state, const lam_object *object) {
    const lam_owner owner = lami_owner(object, LAM_OWNER_OBJECT, 0);
    for (size_t i = state->sets.count; i-- > 1;) {
        const lam_selection *set = state->sets.data[i];
        if (!set->style.invisible && lami_set_find(set, owner) != LAM_NONE)
            return set;
    }
    return NULL;
}

static lam_status refresh_pieces(const lam_selection *set, lam_object *object,
                                 const lami_attributes *attributes) {
    uint32_t at = lami_set_first_piece(set, object->slot);
    if (at == LAM_NONE || set->style.invisible)
        return LAM_OK;
    const lam_color tint = lami_highlight_look(set, attributes).color;
    for (; at != LAM_NONE; at = lami_set_next_piece(set, at))
        LAMI_TRY(tint_piece(set, at, tint));
    return lami_marks_add(set, object, attributes, false);
}

static lam_status refresh_object(lami_selection *state, lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const lam_selection *whole = set_of_whole(state, object);
    if (whole || object->own_tint)
        lami_object_set_tint(object, whole ? lami_highlight_look(whole, &attributes).color
                                           : (lam_color){0});
    if (!lami_object_is_shown(object))
        return LAM_OK;
    /* A group has nothing to mark, which spares deep trees a climb from each level. */
    const bool inherits = object->presentations != NULL;
    for (const lam_object *o = object->parent; inherits && !whole && o->slot != LAM_NONE;
         o = o->parent)
        whole = set_of_whole(state, o);
    if (whole)
        LAMI_TRY(lami_marks_add(whole, object, &attributes, true));
    for (size_t i = 1; i < state->sets.count; i++)
        LAMI_TRY(refresh_pieces(state->sets.data[i], object, &attributes));
    return LAM_OK;
}

static lam_status hover_whole(const lam_selection *hover, lam_object *root) {
    lami_manager *manager = root->manager;
    for (lam_object *object = root; object; object = lam_object_next(object, root)) {
        if (!lami_object_is_shown(object))
            continue;
        lami_attributes attributes;
        lami_object_resolve(object, &attributes);
        const lam_color tint = lami_highlight_look(hover, &attributes).color;
        if (!lami_is_too_heavy_to_hover(lam_object_shape(object)))
            LAMI_TRY(lami_manager_add_shadow(manager, object, 0, 0, tint, LAM_LAYER_TOP));
        LAMI_TRY(lami_marks_add(hover, object, &attributes, true));
    }
    return LAM_OK;
}

static lam_status hover_piece(const lam_selection *hover, uint32_t position, lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    uint32_t first;
    const uint32_t count = lami_member_elements(hover, position, &first);
    if (count > 0 && !lami_is_too_heavy_to_hover(lam_object_shape(object)))
        LAMI_TRY(lami_manager_add_shadow(object->manager, object, first, count,
                                         lami_highlight_look(hover, &attributes).color,
                                         LAM_LAYER_TOP));
    const bool leads = lami_set_first_piece(hover, object->slot) == position;
    return leads ? lami_marks_add(hover, object, &attributes, false) : LAM_OK;
}

static bool is_all_selected(const lam_selection *hover) {
    const lam_selection *selection = lami_main_set(hover->state);
    for (size_t at = 0; at < hover->owners.count; at++)
        if (hover->owners.data[at].object &&
            !lam_selection_contains(selection, hover->owners.data[at]))
            return false;
    return !selection->style.invisible;
}

static lam_status list_hover(const lam_selection *hover) {
    hover->state->hover_is_selected = is_all_selected(hover);
    for (uint32_t at = 0; at < hover->owners.count && !hover->style.invisible; at++) {
        lam_object *object = lami_member_object(hover, at);
        if (object)
            LAMI_TRY(hover->owners.data[at].kind == LAM_OWNER_OBJECT
                         ? hover_whole(hover, object)
                         : hover_piece(hover, at, object));
    }
    return lami_marks_add_caps(hover);
}

static lam_status refresh_dirty(lami_selection *state) {
    const lami_manager *manager = &state->context->manager;
    /* A shadow copies the tints of its original's faces. */
    state->hover_dirty |= state->dirty.count > 0 && lami_hover_set(state)->count > 0;
    while (state->dirty.count > 0) {
        if (state->dirty.count > LAMI_LOOKAHEAD)
            lami_prefetch_object(manager, state->dirty.data[state->dirty.count - LAMI_LOOKAHEAD]);
        const uint32_t slot = state->dirty.data[state->dirty.count - 1];
        lami_marks_drop(state, slot);
        if (slot < manager->objects.count && manager->objects.data[slot])
            LAMI_TRY(refresh_object(state, manager->objects.data[slot]));
        state->is_dirty.data[slot] = false;
        state->dirty.count--;
    }
    return LAM_OK;
}

lam_status lami_highlight_refresh(lami_selection *state) {
    state->refreshing = true;
    lam_status status = refresh_dirty(state);
    if (status == LAM_OK && state->hover_dirty) {
        lami_immediate_begin(&state->context->manager.hover);
        status = list_hover(lami_hover_set(state));
        lami_immediate_end(&state->context->manager.hover);
        state->hover_dirty = status != LAM_OK;
    }
    state->refreshing = false;
    return status;
}
