#include "ais/selection/stand_ins.h"

#include "ais/selection/members.h"
#include "base/linear.h"
#include "prsmgr/builder.h"
#include "prsmgr/excerpt.h"
#include "prsmgr/figure.h"

enum { MOST_WEIGHT = 250000, STRUCTURE_WEIGHT = 100, LINE_WEIGHT = 16, ELEMENT_STYLE_WEIGHT = 8 };
enum { BRACKET_ENDS = 8 * 3 * 2 };

#define BRACKET_SHARE 0.15 /* Of a side. */

/* Lines weigh most, as they are drawn bold. */
static size_t primitive_weight(const lam_array *array) {
    static const size_t weights[] = {
        [LAM_TRIANGLES] = 1, [LAM_LINES] = LINE_WEIGHT, [LAM_POINTS] = 4};
    return weights[array->data.primitive];
}

size_t lami_structure_weight(const lam_structure *structure) {
    size_t weight = STRUCTURE_WEIGHT;
    for (size_t group = 0; group < lam_structure_group_count(structure); group++) {
        const lam_array *array = lam_structure_group_array(structure, group);
        weight += primitive_weight(array) * array->data.primitive_count;
    }
    return weight;
}

/* A solid's edges are left out, as they are not drawn bold. A batched figure has no structure until
 * it is hovered. */
static size_t object_weight(const lam_object *object) {
    const size_t triangles = lam_shape_triangle_count(lam_object_shape(object));
    size_t weight = triangles > 0 ? STRUCTURE_WEIGHT + triangles : 0;
    if (lami_is_batched(object))
        weight = STRUCTURE_WEIGHT + LINE_WEIGHT * lami_figure_of(object).count;
    if (object->extra)
        weight += ELEMENT_STYLE_WEIGHT * object->extra->elements.styles.count;
    const lami_presentation *p = NULL;
    while (triangles == 0 && lami_object_next_structure(object, NULL, &p))
        weight += lami_structure_weight(p->structure);
    return weight;
}

bool lami_is_too_heavy_to_hover(const lam_object *root) {
    size_t weight = 0;
    for (const lam_object *o = root; o && weight <= MOST_WEIGHT; o = lam_object_next(o, root))
        weight += 1 + (lami_object_is_shown(o) ? object_weight(o) : 0);
    return weight > MOST_WEIGHT;
}

static lam_status weigh_faces(lam_shape *shape, uint32_t first, uint32_t count, size_t *weight) {
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    const lam_face *last = &topology->faces[first + count - 1];
    *weight = last->first_triangle + last->triangle_count - topology->faces[first].first_triangle +
              (size_t)ELEMENT_STYLE_WEIGHT * count;
    return LAM_OK;
}

static lam_status weigh_part(const lam_object *object, uint32_t element, size_t *weight) {
    for (const lami_presentation *p = NULL; lami_object_next_structure(object, NULL, &p);) {
        for (size_t group = 0; group < p->group_count; group++) {
            lam_array *array = lam_structure_group_array(p->structure, group);
            size_t count = 0;
            /* A dynamic array has no excerpts, and brackets would not say which part is meant. */
            if (array->data.elements && !array->data.dynamic)
                LAMI_TRY(lami_array_excerpt_size(array, element, 1, &count));
            *weight += primitive_weight(array) * count;
        }
    }
    return LAM_OK;
}

lam_status lami_member_is_too_heavy(const lam_selection *hover, uint32_t position, bool *out) {
    const lam_object *object = lami_member_object(hover, position);
    *out = false;
    if (hover->owners.data[position].kind == LAM_OWNER_OBJECT) {
        *out = lami_is_too_heavy_to_hover(object);
        return LAM_OK;
    }
    uint32_t first;
    size_t weight = 0;
    const uint32_t count = lami_member_elements(hover, position, &first);
    if (count > 0)
        LAMI_TRY(lam_object_shape(object)
                     ? weigh_faces(lam_object_shape(object), first, count, &weight)
                     : weigh_part(object, first, &weight));
    *out = weight > MOST_WEIGHT;
    return LAM_OK;
}

lam_status lami_heavy_box(lami_selection *state, const lam_object *root, lam_box *out) {
    if (state->heavy_boxes_revision != root->manager->revision)
        state->heavy_boxes.count = 0;
    state->heavy_boxes_revision = root->manager->revision;
    for (size_t i = 0; i < state->heavy_boxes.count; i++) {
        if (state->heavy_boxes.data[i].slot == root->slot) {
            *out = state->heavy_boxes.data[i].box;
            return LAM_OK;
        }
    }
    *out = lam_object_box(root);
    return LAMI_PUSH(state->heavy_boxes, (lami_known_box){*out, root->slot});
}

lam_status lami_add_brackets(lam_structure *structure, lam_box box,
                             const lam_highlight_style *look) {
    lam_vec3 ends[BRACKET_ENDS];
    for (size_t i = 0; i < BRACKET_ENDS / 2; i++) {
        const unsigned corner = (unsigned)i / 3;
        ends[2 * i] = lami_box_corner(&box, corner);
        ends[2 * i + 1] =
            lami_lerp(ends[2 * i], lami_box_corner(&box, corner ^ 1U << i % 3), BRACKET_SHARE);
    }
    return lami_add_primitives(structure,
                               LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                        .vertex_count = BRACKET_ENDS, .double_positions = &ends->x),
                               LAM_DESC(lam_aspect, .width = look->line_width / 2,
                                        .color = {look->color.r, look->color.g, look->color.b, 1}));
}
