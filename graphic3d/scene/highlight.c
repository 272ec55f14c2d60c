/* Recolouring a structure without touching its groups: its highlight, and its element styles. */
#include "graphic3d/scene/changes.h"
#include "graphic3d/scene/graph.h"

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

static const lam_element_row *find(const lam_structure *structure, uint32_t element) {
    return structure && structure->extras
               ? lami_element_rows_find(&structure->extras->elements, element)
               : NULL;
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
    if (!find(structure, element))
        return;
    lami_element_rows_remove(&structure->extras->elements, element);
    lami_structure_publish_elements(structure);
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
    lam_element_row row = {.element = element, .hidden = local.hidden};
    to_bytes(local.color, row.color);
    to_bytes(local.tint, row.tint);
    /* Even a failure may have moved the rows. */
    const lam_status status = lami_element_rows_put(&structure->extras->elements, row);
    lami_structure_publish_elements(structure);
    return status;
}

bool lam_structure_get_element_style(const lam_structure *structure, uint32_t element,
                                     lam_element_style *out) {
    const lam_element_row *entry = find(structure, element);
    if (!entry)
        return false;
    const lam_element_style local = {.color = from_bytes(entry->color),
                                     .tint = from_bytes(entry->tint),
                                     .hidden = entry->hidden};
    return !out || LAMI_WRITE_DESC(out, local) == LAM_OK;
}

void lam_structure_clear_element_styles(lam_structure *structure) {
    if (!structure || lami_row_of(structure)->element_count == 0)
        return;
    lami_element_rows_finish(&structure->extras->elements);
    lami_structure_publish_elements(structure);
}

const lam_element_row *lam_instance_element(const lam_instance_row *instance,
                                            const lam_array_data *data, uint32_t primitive) {
    const size_t count = data->elements ? instance->element_count : 0;
    const size_t place =
        count ? lami_find_element_row(instance->elements, count, data->elements[primitive]) : 0;
    return place < count ? &instance->elements[place] : NULL;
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
