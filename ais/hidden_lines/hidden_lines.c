/* Hidden-line mode. An object's own presentation, edges over triangles that only hide, stands in
 * until the camera settles; exact lines then replace it in that view. An edit renews the lines of
 * the parts that it can hide or uncover. */
#include "ais/context/context.h"

#include "ais/hidden_lines/presenting.h"
#include "ais/sections/pieces.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/presentation.h"
#include "shape/hidden/drawing.h"

#include <lamina/hidden_lines.h>
#include <lamina/section.h>
#include <lamina/target.h>

/* Exact lines for more triangles than this would take seconds, so the stand-in stays. */
#define MOST_TRIANGLES 2000000

typedef struct view_lines {
    lam_view *view;
    bool exact, settled;
    uint64_t edits_seen, camera_revision, planes_hash;
    bool is_too_large, has_joined_parts;
    lami_roster roster;
    lam_box scene; /* Holds the parts that have been drawn. */
} view_lines;

typedef struct lami_hidden_lines {
    lam_context *context;
    LAMI_VECTOR(view_lines) views;
    lami_slot_log edits; /* Of objects with a shape. */
    uint64_t work;
} hidden_lines;

static lam_status list_joined_parts(lam_context *context, lam_view *view, lami_part_list *list) {
    const lami_caps *caps = NULL;
    LAMI_TRY(lami_context_caps(context, view, &caps));
    for (size_t i = 0; caps && i < caps->list.count; i++)
        if (caps->list.data[i].triangles)
            LAMI_TRY(
                lami_add_joined_part(list, caps->list.data[i].object, caps->list.data[i].shape));
    return LAM_OK;
}

static bool is_too_large(const view_lines *state) {
    return state->roster.drawn_count > 0 && state->roster.triangles > MOST_TRIANGLES &&
           (lami_view_capabilities(state->view) & LAM_CAN_DEPTH);
}

static lam_status draw_list(hidden_lines *all, view_lines *state, const lami_part_list *list,
                            const lami_slots *only) {
    for (const lam_placed_shape *p = list->parts.data; p < list->parts.data + list->parts.count;
         p++)
        state->scene =
            lam_box_union(state->scene, lam_transform_box(p->transform, lam_shape_box(p->shape)));
    lam_drawing_desc desc = lami_view_drawing_desc(
        list, state->view, lam_context_has_section(all->context, state->view));
    desc.skip_hidden = !list->has_dashes;
    lam_drawing *drawing = NULL;
    LAMI_TRY(lami_drawing_create(&desc, &state->scene, &all->work, &drawing));
    const lam_status status = lami_show_drawing(list, drawing, state->view, only);
    lam_drawing_destroy(drawing);
    return status;
}

/* Draws the parts in the slots `only`, or with NULL all. */
static lam_status draw(hidden_lines *all, view_lines *state, const lami_slots *only) {
    lami_part_list list = {0};
    lam_status status = lami_roster_list(&state->roster, &all->context->manager, only, &list);
    const size_t count = list.parts.count;
    if (status == LAM_OK && !only)
        status = list_joined_parts(all->context, state->view, &list);
    state->has_joined_parts |= list.parts.count > count;
    if (status == LAM_OK && count > 0)
        status = draw_list(all, state, &list, only);
    lami_part_list_finish(&list);
    return status;
}

static void restore_stand_in(lam_object *object, const lam_view *view) {
    lami_presentations_drop(object, view, LAMI_PRESENTATION_REPLACES);
    (void)lami_presentations_commit(object);
}

static lam_status start_afresh(hidden_lines *all, view_lines *state) {
    const lami_manager *manager = &all->context->manager;
    for (lam_object *o = manager->root; o && state->exact; o = lam_object_next(o, manager->root))
        restore_stand_in(o, state->view);
    state->exact = !lam_view_is_moving(state->view);
    state->is_too_large = state->has_joined_parts = false;
    state->scene = lami_box_empty();
    lami_roster_finish(&state->roster);
    if (!state->exact)
        return LAM_OK;
    LAMI_TRY(lami_roster_fill(&state->roster, manager, state->view));
    state->is_too_large = is_too_large(state);
    return state->is_too_large || state->roster.drawn_count == 0 ? LAM_OK : draw(all, state, NULL);
}

/* Open pieces that are cut as one part hide together, so an edit of one reaches as far as all. */
static lam_status may_join_pieces(const hidden_lines *all, const view_lines *state, bool *out) {
    const lami_caps *caps = NULL;
    LAMI_TRY(lami_context_caps(all->context, state->view, &caps));
    *out = state->has_joined_parts;
    for (uint64_t place = state->edits_seen; caps && !*out && place < all->edits.end; place++) {
        const lam_object *object =
            all->context->manager.objects.data[lami_slot_log_at(&all->edits, place)];
        if (object)
            LAMI_TRY(lami_is_piece(object, state->view, out));
    }
    return LAM_OK;
}

static lam_status renew(hidden_lines *all, view_lines *state, const lami_slots *stale) {
    if (state->is_too_large != is_too_large(state))
        return start_afresh(all, state);
    if (state->is_too_large)
        return LAM_OK;
    for (size_t i = 0; i < stale->count; i++)
        if (all->context->manager.objects.data[stale->data[i]])
            restore_stand_in(all->context->manager.objects.data[stale->data[i]], state->view);
    return draw(all, state, stale);
}

static lam_status follow_edits(hidden_lines *all, view_lines *state) {
    lami_slots stale = {0};
    bool joins_pieces = false;
    lam_status status = lami_roster_follow(&state->roster, &all->context->manager, state->view,
                                           &all->edits, state->edits_seen, &stale);
    if (status == LAM_OK && stale.count > 0)
        status = may_join_pieces(all, state, &joins_pieces);
    if (status == LAM_OK && stale.count > 0)
        status = joins_pieces ? start_afresh(all, state) : renew(all, state, &stale);
    LAMI_FREE_VECTOR(stale);
    return status;
}

static size_t index_of(const hidden_lines *all, const lam_view *view) {
    size_t i = 0;
    while (i < all->views.count && all->views.data[i].view != view)
        i++;
    return i;
}

static void forget(void *user, lam_view *view) {
    hidden_lines *all = user;
    const size_t index = index_of(all, view);
    if (index == all->views.count)
        return;
    lami_roster_finish(&all->views.data[index].roster);
    all->views.data[index] = all->views.data[--all->views.count];
}

static lam_status update(void *user, lam_view *view) {
    hidden_lines *all = user;
    const lami_manager *manager = &all->context->manager;
    if (manager->hidden_line_count == 0) {
        forget(all, view);
        return LAM_OK;
    }
    if (index_of(all, view) == all->views.count)
        LAMI_TRY(LAMI_PUSH(all->views, (view_lines){.view = view}));
    view_lines *state = &all->views.data[index_of(all, view)];
    const uint64_t camera_revision = lam_camera_revision(lam_view_camera(view));
    const lam_clip_plane *planes = NULL;
    const size_t plane_count = lam_view_clip_planes(view, &planes);
    const uint64_t planes_hash =
        lami_hash_planes(lam_context_has_section(all->context, view), planes, plane_count);
    const bool follows = state->settled && state->camera_revision == camera_revision &&
                         state->planes_hash == planes_hash &&
                         lami_slot_log_reaches(&all->edits, state->edits_seen);
    if (follows && state->edits_seen == all->edits.end)
        return LAM_OK;
    state->settled = false;
    LAMI_TRY(follows && !lam_view_is_moving(view) ? follow_edits(all, state)
                                                  : start_afresh(all, state));
    state->settled = state->exact;
    state->edits_seen = all->edits.end;
    state->camera_revision = camera_revision;
    state->planes_hash = planes_hash;
    return LAM_OK;
}

static void on_event(void *user, const lami_event *event) {
    hidden_lines *all = user;
    if (event->object && lam_object_shape(event->object))
        lami_slot_log_add(&all->edits, event->object->slot);
}

static void close_scene(void *user) {
    hidden_lines *all = user;
    LAMI_FREE_VECTOR(all->views);
    lam_free(all);
}

lam_status lami_hidden_lines_install(lam_context *context) {
    hidden_lines *all = lam_alloc(1, sizeof(*all));
    if (!all)
        return LAM_ERROR_MEMORY;
    all->context = context;
    const lam_status status = lami_scene_add_hook(
        context->manager.scene,
        &(lami_view_hook){.update = update, .forget = forget, .user = all, .close = close_scene});
    if (status != LAM_OK) {
        lam_free(all);
        return status;
    }
    context->hidden_lines = all;
    return lami_manager_listen(&context->manager,
                               &(lami_listener){.notify = on_event, .user = all});
}

uint64_t lami_hidden_lines_work(const lam_context *context) {
    return context->hidden_lines->work;
}

bool lam_context_has_exact_lines(const lam_context *context, const lam_view *view) {
    if (!context || context->manager.hidden_line_count == 0)
        return false;
    const hidden_lines *all = context->hidden_lines;
    const size_t i = index_of(all, view);
    return i < all->views.count && all->views.data[i].settled && !all->views.data[i].is_too_large;
}
