#include "prsmgr/elements.h"

#include "base/linear.h"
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

static lam_status edit_style(lam_object *object, lami_element style) {
    LAMI_TRY(lami_begin_edit(object->manager));
    const lam_status status = set_style(object, style);
    lami_notify(object, LAMI_EVENT_CHANGED);
    return lami_end_edit(object->manager, status);
}

lam_status lam_object_set_element_color(lam_object *object, uint32_t kind, uint64_t id,
                                        lam_color color) {
    LAMI_REQUIRE(lami_is_color(color), "A colour's components must be from 0 to 1");
    lami_element style;
    LAMI_TRY(find_style(object, kind, id, &style));
    color.a = lami_color_is_set(color) ? 1 : 0;
    style.color = lami_pack_color(color);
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

lam_status lam_object_reset_elements(lam_object *object) {
    LAMI_NOT_NULL(object);
    LAMI_TRY(lami_begin_edit(object->manager));
    /* Backward, because a style that is changed trades places with the last. None is added. */
    for (size_t i = object->extra ? object->extra->elements.styles.count : 0; i-- > 0;) {
        const lami_element style = object->extra->elements.styles.data[i];
        (void)set_style(object, (lami_element){.element = style.element, .tint = style.tint});
    }
    lami_notify(object, LAMI_EVENT_CHANGED);
    return lami_end_edit(object->manager, LAM_OK);
}
