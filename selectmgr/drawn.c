#include "selectmgr/drawn.h"

#include "base/linear.h"
#include "graphic3d/array.h"
#include "graphic3d/view/footprint.h"

/* An instance's structure has no groups, but is connected to that of its original. */
lam_status lami_visit_groups(const lam_structure *structure, lami_group_visit *visit, void *user) {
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

bool lami_read_persistence(const lam_structure *structure, lam_persistence *out) {
    *out = (lam_persistence)LAM_INIT(lam_persistence);
    return lam_structure_get_persistence(structure, out) == LAM_OK && out->mode != LAM_PERSIST_NONE;
}

bool lami_object_is_persistent(const lam_object *object) {
    const lami_presentation *cursor = NULL;
    lam_persistence persistence;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));)
        if (lami_read_persistence(s, &persistence))
            return true;
    return false;
}

lam_box lami_drawn_box(const lam_object *object) {
    lam_box box;
    (void)lami_object_bound_view(object, &box);
    const lami_presentation *cursor = NULL;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));) {
        const lam_box drawn = lam_structure_box(s);
        lami_box_add_box(&box, &drawn);
    }
    return box;
}

bool lami_read_label(const lam_array *array, const lam_aspect *aspect, lami_label *out) {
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
    if (array->data.dynamic)
        *reach = HUGE_VAL;
    else if (lami_read_label(array, aspect, &label))
        *reach = lami_max(*reach, lami_label_size(&label));
    return LAM_OK;
}

static double entity_reach(const lami_sensitives *sensitives) {
    double reach = 0;
    for (size_t i = 0; i < sensitives->entities.count; i++) {
        const lami_entity *entity = &sensitives->entities.data[i];
        const bool is_dynamic = entity->array && entity->array->data.dynamic;
        reach = lami_max(reach, is_dynamic ? HUGE_VAL : lami_label_size(&entity->label));
    }
    return reach;
}

/* Any entity may follow any structure, so each structure's place is tried for all of them. */
static void add_structure(lami_pick_footprint *whole, const lam_structure *structure,
                          const lami_sensitives *sensitives, double label_reach) {
    lami_pick_footprint own = {
        lam_box_union(lam_structure_box(structure),
                      lam_transform_box(lam_structure_transform(structure), sensitives->box))};
    lam_persistence persistence;
    if (lami_read_persistence(structure, &persistence))
        lami_persistent_footprint(&persistence, &own.box, &own.reach);
    (void)lami_visit_groups(structure, add_reach, &label_reach);
    lami_box_add_box(&whole->box, &own.box);
    whole->reach = lami_max(whole->reach, own.reach + label_reach);
}

lami_pick_footprint lami_object_footprint(const lam_object *object,
                                          const lami_sensitives *sensitives) {
    const double label_reach = entity_reach(sensitives);
    lami_pick_footprint whole = {lami_map_box(&object->world, &sensitives->box), label_reach};
    const lami_presentation *cursor = NULL;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));)
        add_structure(&whole, s, sensitives, label_reach);
    if (whole.reach == HUGE_VAL && lami_box_is_empty(&whole.box))
        whole.box = (lam_box){0}; /* A leaf needs some box. */
    return whole;
}
