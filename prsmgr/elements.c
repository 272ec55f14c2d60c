#include "prsmgr/elements.h"

#include "base/linear.h"
#include "prsmgr/followers.h"
#include "prsmgr/presentation.h"
#include "shape/shape.h"

#include <lamina/elements.h>

static lam_status set_style(lam_object *object, lami_element style) {
    if (lami_element_is_plain(style) && !lami_element_find(object, style.element))
        return LAM_OK;
    LAMI_TRY(lami_object_need_extra(object));
    LAMI_TRY(lami_elements_put(&object->extra->elements, style));
    for (lami_presentation *p = object->presentations; p; p = p->next) {
        if (p->depends & LAMI_CHANGE_ELEMENTS)
            p->flags |= LAMI_PRESENTATION_STALE;
        else if (lami_element_apply(p->structure, style) != LAM_OK)
            p->flags |= LAMI_PRESENTATION_OLD_ELEMENTS;
        else
            continue;
        lami_manager_enqueue(object);
    }
    return LAM_OK;
}

lam_status lami_object_set_element_tint(lam_object *object, uint32_t element, lam_color tint) {
    lami_element style = lami_element_style(object, element);
    style.tint = lami_pack_color(tint);
    return set_style(object, style);
}

static uint32_t element_with_id(const lam_topology *topology, uint32_t kind, uint64_t id) {
    if (!topology || (kind != LAM_OWNER_FACE && kind != LAM_OWNER_EDGE))
        return LAM_NONE;
    const uint32_t index = lam_topology_find(topology, kind, id);
    return kind == LAM_OWNER_EDGE && index != LAM_NONE ? topology->face_count + index : index;
}

static lam_status find_style(const lam_object *object, uint32_t kind, uint64_t id,
                             lami_element *out) {
    LAMI_REQUIRE(lam_object_shape(object), "Only an object with a shape has faces and edges");
    const lam_topology *topology = NULL;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &topology));
    const uint32_t element = element_with_id(topology, kind, id);
    LAMI_REQUIRE(element != LAM_NONE, "The shape has no such face or edge: %llu",
                 (unsigned long long)id);
    *out = lami_element_style(object, element);
    return LAM_OK;
}

static lami_element known_style(const lam_object *object, uint32_t kind, uint64_t id) {
    const lam_shape *shape = lam_object_shape(object);
    if (!shape)
        return (lami_element){0};
    return lami_element_style(object, element_with_id(lami_shape_known_topology(shape), kind, id));
}

/* What an object shows of an element that it does not style itself. */
static lami_element inherited_style(const lam_object *object, uint32_t element) {
    const lam_object *leader = lam_object_leader(object);
    return leader ? lami_element_style(leader, element) : (lami_element){.element = element};
}

/* Begins an edit, with room for so many more styles in the object and in all its followers. */
static lam_status begin_styling(lami_edits *edits, lam_object *object, size_t count) {
    LAMI_TRY(lami_edits_add_followers(edits, object));
    for (lam_object *o = object; o && count > 0; o = lami_next_follower(o, object, true)) {
        LAMI_TRY(lami_object_need_extra(o));
        lami_elements *elements = &o->extra->elements;
        LAMI_TRY(LAMI_RESERVE(elements->styles, elements->styles.count + count));
        LAMI_TRY(lami_map_reserve(&elements->index, elements->styles.count + count));
    }
    return LAM_OK;
}

static lam_status end_styling(lami_edits *edits, lam_object *object, lam_status status) {
    for (lam_object *o = object; o && status == LAM_OK; o = lami_next_follower(o, object, true))
        lami_notify(o, LAMI_EVENT_CHANGED);
    return lami_edits_end(edits, status);
}

/* Gives the object an element's colour or its hiding, and the followers that agreed with it. */
static void spread(lam_object *object, lami_element wanted, bool is_color) {
    const lami_element old = lami_element_style(object, wanted.element);
    if (is_color ? old.color == wanted.color : old.hidden == wanted.hidden)
        return;
    for (lam_object *o = object; o;) {
        lami_element style = lami_element_style(o, wanted.element);
        const bool agreed = is_color ? style.color == old.color : style.hidden == old.hidden;
        style.color = is_color ? wanted.color : style.color;
        style.hidden = is_color ? style.hidden : wanted.hidden;
        if (agreed)
            (void)set_style(o, style); /* There is room. */
        o = lami_next_follower(o, object, agreed);
    }
}

static void restyle(lam_object *object, lami_element wanted) {
    spread(object, wanted, true);
    spread(object, wanted, false);
}

static lam_status edit_style(lam_object *object, lami_element style) {
    lami_edits edits = {0};
    const lam_status status = begin_styling(&edits, object, 1);
    if (status == LAM_OK)
        restyle(object, style);
    return end_styling(&edits, object, status);
}

lam_status lam_object_set_element_color(lam_object *object, uint32_t kind, uint64_t id,
                                        lam_color color) {
    LAMI_REQUIRE(lami_is_color(color), "A colour's components must be from 0 to 1");
    lami_element style;
    LAMI_TRY(find_style(object, kind, id, &style));
    color.a = lami_color_is_set(color) ? 1 : 0;
    style.color =
        color.a > 0 ? lami_pack_color(color) : inherited_style(object, style.element).color;
    return edit_style(object, style);
}

lam_color lam_object_element_color(const lam_object *object, uint32_t kind, uint64_t id) {
    return lami_unpack_color(known_style(object, kind, id).color);
}

lam_status lam_object_set_element_hidden(lam_object *object, uint32_t kind, uint64_t id,
                                         bool hidden) {
    lami_element style;
    LAMI_TRY(find_style(object, kind, id, &style));
    style.hidden = hidden;
    return edit_style(object, style);
}

bool lam_object_is_element_hidden(const lam_object *object, uint32_t kind, uint64_t id) {
    return known_style(object, kind, id).hidden;
}

static size_t style_count(const lam_object *object) {
    return object && object->extra ? object->extra->elements.styles.count : 0;
}

bool lam_object_has_element_styles(const lam_object *object) {
    for (size_t i = 0; i < style_count(object); i++) {
        const lami_element *style = &object->extra->elements.styles.data[i];
        if (style->color || style->hidden)
            return true;
    }
    return false;
}

lam_status lam_object_reset_elements(lam_object *object) {
    LAMI_NOT_NULL(object);
    const lam_object *leader = lam_object_leader(object);
    lami_edits edits = {0};
    const lam_status status = begin_styling(&edits, object, style_count(leader));
    /* Backward, because a style that is changed trades places with the last. */
    for (size_t i = style_count(object); status == LAM_OK && i-- > 0;)
        restyle(object, inherited_style(object, object->extra->elements.styles.data[i].element));
    for (size_t i = 0; status == LAM_OK && i < style_count(leader); i++)
        restyle(object, leader->extra->elements.styles.data[i]);
    return end_styling(&edits, object, status);
}
