/* Moves that pick, and that change sets of owners. */
#include "tests/system/walk.h"

static bool filter(const lam_filter_event *event, void *user) {
    (void)user;
    walk_expect(lam_object_context(event->object) != NULL, "a filter got a stray object");
    if (one_in(8))
        walk_meddle(WALK_IN_COMPUTE);
    return event->owner.id % 3 != 1;
}

static uint32_t any_modes(void) {
    return one_in(3) ? LAM_SELECT_OBJECTS : (uint32_t)any_index(32) | 256 * below(2);
}

typedef struct pick_options {
    lam_pick_desc desc;
    lam_object *objects[2];
} pick_options;

static const lam_pick_desc *any_pick(pick_options *room) {
    *room = (pick_options){.objects = {any_object(), any_object()}};
    room->desc = *LAM_DESC(lam_pick_desc, zero_or(0, 6), one_in(4) ? room->objects : NULL, 2,
                           one_in(4) ? filter : NULL, NULL, one_in(2) ? any_modes() : 0, one_in(2),
                           one_in(4), one_in(4), one_in(4));
    return one_in(2) ? NULL : &room->desc;
}

typedef struct region_options {
    lam_region region;
    double lasso[8];
} region_options;

static const lam_region *any_region(region_options *room) {
    for (size_t i = 0; i < LAMI_COUNT(room->lasso); i++)
        room->lasso[i] = any_number(-4, 36);
    room->region = *LAM_DESC(lam_region, {any_pixel(), 0, any_index(32) / 2 - 8, any_index(32)},
                             one_in(2) ? room->lasso : NULL, below(5), one_in(2), one_in(3));
    return OR_NULL(&room->region);
}

static lam_status pick(void) {
    lam_view *view = any_view();
    lam_context *context = context_of_view(view);
    const lam_pick_desc *desc = any_pick(&(pick_options){0});
    const lam_ray ray = {any_point(), any_point()};
    lam_hit hit = LAM_INIT(lam_hit);
    lam_snap snap = LAM_INIT(lam_snap);
    const lam_owner *owners;
    size_t count;
    switch (below(7)) {
    case 0:
        return CALL(lam_context_pick(context, view, any_pixel(), any_pixel(), desc, OR_NULL(&hit)));
    case 1:
        return CALL(lam_context_pick_all(context, view, any_pixel(), any_pixel(), desc, &count));
    case 2:
        return CALL(lam_context_pick_ray(context, one_in(2) ? view : NULL, ray, desc, &hit));
    case 3:
        return CALL(lam_context_pick_ray_all(context, view, ray, desc, OR_NULL(&count)));
    case 4:
        return CALL(lam_context_pick_region(context, view, any_region(&(region_options){0}), desc,
                                            OR_NULL(&owners), &count));
    case 5:
        return CALL(lam_context_snap(
            context, view, any_pixel(), any_pixel(),
            LAM_DESC(lam_snap_desc, desc, NULL, zero_or(0.5, 2), (uint32_t)any_index(64)), &snap));
    default:
        LAMI_TRY(one_in(2) ? CALL(lam_context_get_hit(context, (size_t)any_index(3), &hit))
                           : CALL(lam_context_get_hovered(context, &hit)));
        walk_expect(!hit.object || lam_object_context(hit.object) == context, "a stale hit");
        return LAM_OK;
    }
}

static lam_status point(void) {
    lam_view *view = any_view();
    lam_context *context = context_of_view(view);
    const lam_pick_desc *desc = any_pick(&(pick_options){0});
    switch (below(6)) {
    case 0:
        return CALL(lam_context_cycle_hover(context, view, 16, 12, desc, any_index(4)));
    case 1:
        return CALL(lam_context_select_at(context, view, 16, 12, desc, any_index(4)));
    case 2:
        return CALL(lam_context_select_at(context, view, any_pixel(), 9, desc, any_index(4)));
    case 3:
        return CALL(lam_context_select_region(context, view, any_region(&(region_options){0}), desc,
                                              any_index(4)));
    default:
        return CALL(lam_context_hover_at(context, view, any_pixel(), any_pixel(), desc));
    }
}

static lam_selection *any_set(lam_context *context) {
    return lam_context_find_selection(context, OR_NULL(world_set_names[below(SETS)]));
}

static lam_status change_set(void) {
    lam_object *object = any_object();
    lam_selection *set = any_set(context_of_object(object));
    const lam_owner owners[] = {lam_object_part_owner(object, (uint32_t)any_index(9), below(5)),
                                lam_object_owner(any_object()), walk_latest.owner};
    walk_latest.owner = owners[below(2)];
    const lam_owner *own = NULL;
    const size_t count = lam_selection_owners(any_set(context_of_object(object)), &own);
    lam_box box;
    switch (below(one_in(3) ? 10 : 4)) {
    case 0:
        return CALL(lam_selection_apply_object(set, any_index(4), object));
    case 4:
        return CALL_VOID(lam_selection_clear(set));
    case 5:
        return CALL(lam_selection_apply(set, any_index(4), own, count));
    case 6:
        return CALL(lam_selection_get_box(set, OR_NULL(&box)));
    case 7:
        return CALL(lam_selection_fit(set, any_view(), zero_or(0, 0.5)));
    case 8:
        return CALL(lam_selection_erase(set));
    case 9:
        return CALL(lam_selection_isolate(set));
    default:
        return CALL(lam_selection_apply(set, any_index(4), OR_NULL(owners), below(4)));
    }
}

static void hear_of_change(const lam_selection_event *event, void *user) {
    (void)user;
    walk_expect(event->added_count + event->removed_count > 0, "an event without news");
    for (size_t i = 0; i < event->added_count && !walk_was_meddled_with(); i++)
        walk_expect(lam_selection_contains(event->selection, event->added[i]), "a false addition");
    for (size_t i = 0; i < event->removed_count && !walk_was_meddled_with(); i++)
        walk_expect(!lam_selection_contains(event->selection, event->removed[i]), "a false loss");
    walk_meddle(WALK_IN_LISTENER);
}

void walk_listen_to_sets(void) {
    cr_ok(lam_selection_add_callback(lam_context_hover(world.contexts[0]), hear_of_change, NULL));
    cr_ok(
        lam_selection_add_callback(lam_context_selection(world.contexts[0]), hear_of_change, NULL));
}

static lam_status manage_sets(void) {
    lam_context *context = any_context();
    lam_selection *set = any_set(context);
    const lam_highlight_style *style =
        LAM_DESC(lam_highlight_style, any_color(), (float)zero_or(1, 5), 0, one_in(2), one_in(6));
    switch (below(10)) {
    case 0:
    case 1:
        return CALL(lam_context_add_selection(context, OR_NULL(world_set_names[below(SETS)]),
                                              OR_NULL(style), &set));
    case 2:
        return CALL_VOID(lam_context_remove_selection(context, set));
    case 3:
        return CALL(lam_selection_set_style(set, OR_NULL(style)));
    case 4:
        return CALL_VOID(lam_selection_remove_callback(set, hear_of_change, NULL));
    case 5:
        return one_in(4) ? CALL_VOID(lam_context_begin_selection_batch(context)) : LAM_OK;
    case 6:
    case 7:
        return CALL_VOID(lam_context_end_selection_batch(context));
    default:
        return CALL(lam_selection_add_callback(set, OR_NULL(hear_of_change), NULL));
    }
}

static lam_status change_rules(void) {
    switch (below(8)) {
    case 0:
        return CALL(lam_context_add_filter(any_context(), OR_NULL(filter), NULL));
    case 1:
        return CALL_VOID(lam_context_remove_filter(any_context(), filter, NULL));
    case 2:
        return CALL(lam_context_set_pick_tolerance(any_context(), zero_or(0, 9)));
    case 3:
        return CALL_VOID(lam_object_set_selection_modes(any_object(), any_modes()));
    case 4:
        return CALL_VOID(lam_object_unset_selection_modes(any_object()));
    case 5:
        return CALL_VOID(lam_object_set_picked_whole(any_object(), one_in(2)));
    default:
        return CALL_VOID(lam_context_set_selection_modes(any_context(), any_modes()));
    }
}

const walk_move walk_selection_moves[] = {{pick, 24},        {point, 30},        {change_set, 24},
                                          {manage_sets, 16}, {change_rules, 10}, {0}};
