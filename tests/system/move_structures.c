/* Moves on what lies below objects: arrays, structures and the immediate list. */
#include "tests/system/walk.h"

static lam_structure *any_structure(void) {
    return OR_NULL(ANY_SLOT(structures));
}

static const lam_array_desc *any_vertices(lam_primitive primitive, size_t count) {
    static const uint32_t elements[] = {0, 1, 1, 2, 3, 0};
    static lam_vec3 points[6];
    static lam_array_desc desc;
    for (size_t i = 0; i < LAMI_COUNT(points); i++)
        points[i] = any_point();
    desc = *LAM_DESC(lam_array_desc, primitive, true, count, .double_positions = &points[0].x,
                     .elements = one_in(2) ? elements : NULL, .origin = zero_or_point());
    return OR_NULL(&desc);
}

static lam_status change_array(void) {
    lam_array *array = ANY_SLOT(arrays);
    if (!array || one_in(6)) {
        LAMI_TRY(CALL(lam_array_create(any_vertices(any_index(3), 6), &array)));
        WORLD_REPLACE(ANY_SLOT(arrays), array, lam_array_unref);
        return LAM_OK;
    }
    const lam_primitive primitive = lam_array_get_data(array)->primitive;
    if (one_in(3))
        return CALL(lam_array_replace(OR_NULL(array), any_vertices(primitive, one_in(3) ? 0 : 6)));
    const lam_vec3 point = any_point();
    return CALL(lam_array_update(
        OR_NULL(array), (size_t)any_index(6),
        LAM_DESC(lam_array_desc, .vertex_count = 1, .double_positions = OR_NULL(&point.x))));
}

static lam_status replace_structure(void) {
    lam_structure *structure;
    LAMI_TRY(CALL(lam_structure_create(lam_context_scene(any_context()), &structure)));
    if (!one_in(4))
        lam_structure_display(structure);
    /* Only its slot could erase one that is displayed, and they must not pile up. */
    lam_structure **slot = &ANY_SLOT(structures);
    lam_structure_erase(*slot);
    WORLD_REPLACE(*slot, structure, lam_structure_unref);
    return LAM_OK;
}

static lam_status change_groups(void) {
    lam_structure *structure = any_structure();
    const lam_aspect *aspect = LAM_DESC(lam_aspect, .color = any_color(),
                                        .width = (float)zero_or(1, 6), .marker = any_index(6));
    switch (below(10)) {
    case 0:
        return CALL_VOID(lam_structure_clear(structure));
    case 1:
        return CALL(lam_structure_set_aspect(structure, (size_t)any_index(2), OR_NULL(aspect)));
    case 2:
    case 3:
        return CALL(lam_structure_connect(structure, any_structure()));
    case 4:
        return CALL_VOID(lam_structure_disconnect(structure, lam_structure_child(structure, 0)));
    case 5:
        return CALL(lam_structure_add_group(structure, any_array(below(3)), OR_NULL(aspect)));
    default:
        return CALL(lam_structure_add_group(structure, ANY_SLOT(arrays), OR_NULL(aspect)));
    }
}

static lam_status change_structure(void) {
    lam_structure *structure = any_structure();
    switch (below(13)) {
    case 0:
        return CALL_VOID(lam_structure_erase(structure));
    case 1:
        return CALL_VOID(lam_structure_set_flag(structure, 1 << below(5), one_in(2)));
    case 2:
        return CALL(lam_structure_set_hidden_in(structure, any_view(), one_in(2)));
    case 3:
        return CALL(lam_structure_set_view(structure, one_in(2) ? any_view() : NULL));
    case 4:
        return CALL(lam_structure_set_transform(structure, any_transform()));
    case 5:
        return CALL(lam_structure_set_priority(structure, any_index(11)));
    case 6:
        return CALL(lam_structure_set_layer(structure, any_layer()));
    case 7:
        return CALL(lam_structure_set_highlight(structure, any_color()));
    case 8:
        return CALL(lam_structure_set_element_style(
            structure, below(4),
            one_in(3) ? NULL : LAM_DESC(lam_element_style, any_color(), any_color(), one_in(3))));
    case 9:
        return CALL(lam_structure_set_clip_planes(structure, any_planes(), below(3)));
    case 10:
        return CALL(lam_structure_set_persistence(structure, any_persistence()));
    default:
        return CALL_VOID(lam_structure_display(structure));
    }
}

/* One call a move, so the begins and ends need not pair up. */
static lam_status change_immediate_list(void) {
    lam_context *context = any_context();
    switch (below(6)) {
    case 0:
    case 1:
        return CALL_VOID(lam_context_begin_immediate(context));
    case 2:
    case 3:
        return CALL_VOID(lam_context_end_immediate(context));
    default:
        return CALL(lam_context_add_immediate(context, any_structure()));
    }
}

const walk_move walk_structure_moves[] = {
    {change_array, 6, WALK_IN_LISTENER},          {replace_structure, 4, WALK_IN_LISTENER},
    {change_groups, 10, WALK_IN_LISTENER},        {change_structure, 10, WALK_IN_LISTENER},
    {change_immediate_list, 4, WALK_IN_LISTENER}, {0},
};
