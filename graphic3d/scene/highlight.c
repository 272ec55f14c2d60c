/* Recolouring a structure without touching its groups: its highlight, and its element styles. */
#include "graphic3d/scene/changes.h"

#include <cglm/vec3.h>

lam_status lam_structure_set_highlight(lam_structure *structure, lam_color tint) {
    LAMI_NOT_NULL(structure);
    LAMI_REQUIRE(lami_is_color(tint), "a tint has components from 0 to 1");
    if (tint.a == 0 && structure->highlight.a == 0)
        return LAM_OK;
    structure->highlight = tint;
    float *linear = lami_row_of(structure)->tint;
    lami_linear_rgb(tint, linear);
    linear[3] = tint.a;
    lami_structure_changed(structure, LAMI_CHANGE_LOOK);
    return LAM_OK;
}

lam_color lam_structure_highlight(const lam_structure *structure) {
    return structure ? structure->highlight : (lam_color){0};
}

/* Whether `element` has an entry, and where that is or belongs. */
static bool find(const lam_instance_row *row, uint32_t element, size_t *position) {
    size_t low = 0;
    for (size_t high = row->element_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (row->elements[middle].element < element)
            low = middle + 1;
        else
            high = middle;
    }
    *position = low;
    return low < row->element_count && row->elements[low].element == element;
}

static void publish(lam_structure *structure) {
    lam_instance_row *row = lami_row_of(structure);
    const bool had_any = row->element_count > 0;
    row->elements = structure->extras->elements.data;
    row->element_count = (uint32_t)structure->extras->elements.count;
    /* Drivers may batch structures with element styles apart from the rest. */
    lami_structure_changed(structure, had_any == (row->element_count > 0) ? LAMI_CHANGE_LOOK
                                                                          : LAMI_CHANGE_STYLE);
}

static void to_bytes(lam_color color, uint8_t out[4]) {
    const float components[] = {color.r, color.g, color.b, color.a};
    for (int k = 0; k < 4; k++)
        out[k] = (uint8_t)lrintf(255 * components[k]);
}

static lam_color from_bytes(const uint8_t bytes[4]) {
    return (lam_color){(float)bytes[0] / 255, (float)bytes[1] / 255, (float)bytes[2] / 255,
                       (float)bytes[3] / 255};
}

static void remove_style(lam_structure *structure, uint32_t element) {
    size_t position;
    if (!find(lami_row_of(structure), element, &position))
        return;
    lam_element_row *entry = &structure->extras->elements.data[position];
    memmove(entry, entry + 1, (--structure->extras->elements.count - position) * sizeof *entry);
    publish(structure);
}

lam_status lam_structure_set_element_style(lam_structure *structure, uint32_t element,
                                           const lam_element_style *style) {
    LAMI_NOT_NULL(structure);
    if (!style) {
        remove_style(structure, element);
        return LAM_OK;
    }
    lam_element_style local;
    LAMI_TRY(LAMI_READ_DESC(local, style));
    LAMI_REQUIRE(lami_is_color(local.color) && lami_is_color(local.tint),
                 "an element's colours have components from 0 to 1");
    LAMI_TRY(lami_structure_need_extras(structure));
    lami_extras *extras = structure->extras;
    size_t position;
    if (!find(lami_row_of(structure), element, &position)) {
        LAMI_TRY(LAMI_RESERVE(extras->elements, extras->elements.count + 1));
        lam_element_row *gap = &extras->elements.data[position];
        memmove(gap + 1, gap, (extras->elements.count++ - position) * sizeof *gap);
    }
    lam_element_row *entry = &extras->elements.data[position];
    *entry = (lam_element_row){.element = element, .hidden = local.hidden};
    to_bytes(local.color, entry->color);
    to_bytes(local.tint, entry->tint);
    publish(structure);
    return LAM_OK;
}

bool lam_structure_get_element_style(const lam_structure *structure, uint32_t element,
                                     lam_element_style *out) {
    size_t position;
    if (!structure || !find(lami_row_of(structure), element, &position))
        return false;
    const lam_element_row *entry = &lami_row_of(structure)->elements[position];
    const lam_element_style local = {.color = from_bytes(entry->color),
                                     .tint = from_bytes(entry->tint),
                                     .hidden = entry->hidden};
    return !out || LAMI_WRITE_DESC(out, local) == LAM_OK;
}

void lam_structure_clear_element_styles(lam_structure *structure) {
    if (!structure || lami_row_of(structure)->element_count == 0)
        return;
    LAMI_FREE_VECTOR(structure->extras->elements);
    publish(structure);
}

const lam_element_row *lam_instance_element(const lam_instance_row *instance,
                                            const lam_array_data *data, uint32_t primitive) {
    size_t position;
    return data->elements && find(instance, data->elements[primitive], &position)
               ? &instance->elements[position]
               : NULL;
}

void lam_base_color(const lam_instance_row *instance, const lam_style_row *style,
                    const lam_element_row *element, float out[4]) {
    float tint[4] = {0};
    memcpy(out, style->color, sizeof style->color);
    if (element && element->color[3])
        lami_linear_rgb(from_bytes(element->color), out);
    if (element) {
        lami_linear_rgb(from_bytes(element->tint), tint);
        tint[3] = from_bytes(element->tint).a;
    }
    glm_vec3_lerp(out, tint, tint[3], out);
    memcpy(tint, instance->tint, sizeof tint);
    if (!style->untinted)
        glm_vec3_lerp(out, tint, tint[3], out);
}
