#include "prsmgr/element_table.h"

#include "prsmgr/object.h"

void lami_elements_finish(lami_elements *elements) {
    LAMI_FREE_VECTOR(elements->styles);
    lami_map_finish(&elements->index);
    *elements = (lami_elements){0};
}

const lami_element *lami_element_find(const lam_object *object, uint32_t element) {
    if (!object->extra)
        return NULL;
    const uint32_t index = lami_map_find(&object->extra->elements.index, element);
    return index == LAM_NONE ? NULL : &object->extra->elements.styles.data[index];
}

lami_element lami_element_style(const lam_object *object, uint32_t element) {
    const lami_element *style = lami_element_find(object, element);
    return style ? *style : (lami_element){.element = element};
}

bool lami_element_is_plain(lami_element style) {
    return !style.color && !style.tint && !style.hidden;
}

static void take_out(lami_elements *elements, uint32_t index) {
    lami_element *place = &elements->styles.data[index];
    elements->hidden_count -= place->hidden;
    lami_map_remove(&elements->index, place->element, index);
    if (index == --elements->styles.count)
        return;
    *place = elements->styles.data[elements->styles.count];
    lami_map_remove(&elements->index, place->element, (uint32_t)elements->styles.count);
    (void)lami_map_insert(&elements->index, place->element, index); /* There is room. */
}

lam_status lami_elements_put(lami_elements *elements, lami_element style) {
    const uint32_t index = lami_map_find(&elements->index, style.element);
    if (index != LAM_NONE)
        take_out(elements, index);
    if (lami_element_is_plain(style))
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(elements->styles, elements->styles.count + 1));
    LAMI_TRY(lami_map_insert(&elements->index, style.element, (uint32_t)elements->styles.count));
    elements->styles.data[elements->styles.count++] = style;
    elements->hidden_count += style.hidden;
    return LAM_OK;
}

lam_status lami_element_apply(lam_structure *structure, lami_element style) {
    const lam_element_style *look =
        LAM_DESC(lam_element_style, .color = lami_unpack_color(style.color),
                 .tint = lami_unpack_color(style.tint), .hidden = style.hidden);
    return lam_structure_set_element_style(structure, style.element,
                                           lami_element_is_plain(style) ? NULL : look);
}

lam_status lami_elements_apply(const lam_object *object, lam_structure *structure) {
    lam_structure_clear_element_styles(structure);
    for (size_t i = 0; object->extra && i < object->extra->elements.styles.count; i++)
        LAMI_TRY(lami_element_apply(structure, object->extra->elements.styles.data[i]));
    return LAM_OK;
}

void lami_elements_end_tints(lam_object *object) {
    lami_elements *elements = &object->extra->elements;
    elements->tinted_for = 0;
    for (size_t i = elements->styles.count; i-- > 0;) {
        elements->styles.data[i].tint = 0;
        if (lami_element_is_plain(elements->styles.data[i]))
            take_out(elements, (uint32_t)i);
    }
}

bool lami_object_hides_elements(const lam_object *object) {
    return object->extra && object->extra->elements.hidden_count > 0;
}

bool lami_object_element_is_hidden(const lam_object *object, uint32_t element) {
    return lami_element_style(object, element).hidden;
}
