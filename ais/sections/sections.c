/* Keeps each view's sections up to date with its planes and the objects that they cross. An edit
 * renews the sections of the objects that it reached, and a move of the camera those in sight. */
#include "ais/context/context.h"

#include "ais/sections/search.h"
#include "ais/sections/visible_lines.h"
#include "ais/sections/zoom.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "shape/shape.h"

#include <lamina/shape.h>
#include <lamina/target.h>

#include <stdlib.h>

typedef struct view_state {
    lami_view_cuts cuts;
    /* The sections are right for the planes in `cuts`, and for all of these. */
    bool valid, lacked_depth;
    uint64_t edits_seen, tints_seen, camera_revision;
    double pixel_ratio;
    /* The sections that are not empty, listed when the application asks for them. */
    lami_section_list shown;
    bool is_listed;
} view_state;

struct lami_sections {
    lami_manager *manager;
    lam_section_style style;
    LAMI_VECTOR(view_state) views;
    lami_joined_parts joined;
    lami_slot_log edits;       /* Of objects with a shape. */
    lami_section_list waiting; /* During an update: the sections to present. */
};

static view_state *find_view(const struct lami_sections *sections, const lam_view *view) {
    for (size_t i = 0; i < sections->views.count; i++)
        if (sections->views.data[i].cuts.view == view)
            return &sections->views.data[i];
    return NULL;
}

static lam_status need_view(struct lami_sections *sections, lam_view *view, view_state **out) {
    if (!find_view(sections, view))
        LAMI_TRY(LAMI_PUSH(sections->views, (view_state){.cuts.view = view}));
    *out = find_view(sections, view);
    return LAM_OK;
}

static void clear(view_state *state) {
    lami_cut_table_finish(&state->cuts.table);
    lami_map_finish(&state->cuts.groups_of_pieces);
    LAMI_FREE_VECTOR(state->shown);
    state->valid = state->is_listed = false;
}

typedef struct zoom_check {
    lami_view_cuts *cuts;
    lami_section_list *waiting;
    lami_hatch_sight sight;
} zoom_check;

static bool is_in_sight(void *user, const lam_box *box) {
    const zoom_check *check = user;
    return lami_clip_box(check->sight.sides, 4, box) != LAMI_REMOVED;
}

static void check_zoom(void *user, uint32_t index) {
    const zoom_check *check = user;
    lami_section *section = check->cuts->table.sections.data[index];
    check->cuts->work++;
    if (section->is_presented && lami_section_follow_camera(section, &check->sight)) {
        section->is_presented = false;
        check->waiting->data[check->waiting->count++] = section;
    }
}

static lam_status list_outzoomed(lami_view_cuts *cuts, const lam_section_style *style,
                                 lami_section_list *waiting) {
    zoom_check check = {cuts, waiting, lami_hatch_sight_of(cuts->view, style)};
    LAMI_TRY(LAMI_RESERVE(*waiting, cuts->table.count));
    LAMI_TRY(lami_cut_table_index(&cuts->table));
    lami_bvh_query(&cuts->table.drawn, is_in_sight, check_zoom, &check);
    return LAM_OK;
}

typedef struct section_job {
    lami_section **parts;
    const lam_section_style *style;
} section_job;

static void compute_section(void *user, size_t index, unsigned worker) {
    (void)worker;
    const section_job *job = user;
    lami_section *section = job->parts[index];
    section->status = lami_section_compute(section, job->style);
}

static lam_status compute_sections(const struct lami_sections *sections,
                                   const lami_section_list *list) {
    section_job job = {list->data, &sections->style};
    lam_parallel_for(list->count, 0, compute_section, &job);
    for (size_t i = 0; i < list->count; i++) {
        const lami_section *section = list->data[i];
        if (section->status != LAM_OK) /* Its message is on another thread. */
            return lam_fail(section->status, "Cannot cut \"%s\"%s",
                            lam_object_name(section->source.key.object),
                            section->status == LAM_ERROR_MEMORY ? ": out of memory" : "");
    }
    return LAM_OK;
}

/* Then the sections' lines are hidden here, and so depend on the camera and on every part. */
static bool lacks_depth(const view_state *state) {
    return !(lami_view_capabilities(state->cuts.view) & LAM_CAN_DEPTH);
}

static int compare_sections(const void *left, const void *right) {
    const lami_section *a = *(lami_section *const *)left;
    const lami_section *b = *(lami_section *const *)right;
    if (a->slot != b->slot)
        return a->slot < b->slot ? -1 : 1;
    return (a->plane_number > b->plane_number) - (a->plane_number < b->plane_number);
}

static void sort_sections(const lami_section_list *list) {
    if (list->count > 1)
        qsort((void *)list->data, list->count, sizeof(lami_section *), compare_sections);
}

/* A section also follows its object's id here, since that too changes without an edit. */
static lam_status follow_tint(const lami_section *section) {
    const uint32_t tint = section->source.key.object->tint;
    if (section->structure)
        lam_structure_set_id(section->structure, section->source.key.object->id);
    if (!section->structure || tint == lami_pack_color(lam_structure_highlight(section->structure)))
        return LAM_OK;
    return lam_structure_set_highlight(section->structure, lami_unpack_color(tint));
}

static lam_status present_sections(const struct lami_sections *sections, view_state *state,
                                   const lami_section_list *list) {
    lami_view_cuts *cuts = &state->cuts;
    sort_sections(list);
    const lami_hatch_sight sight = lami_hatch_sight_of(cuts->view, &sections->style);
    for (size_t i = 0; i < list->count; i++)
        lami_section_follow_camera(list->data[i], &sight);
    LAMI_TRY(compute_sections(sections, list));
    if (lacks_depth(state))
        LAMI_TRY(lami_keep_visible_lines(cuts->view, cuts->capped, sections->manager, list));
    for (size_t i = 0; i < list->count; i++) {
        LAMI_TRY(lami_section_present(list->data[i], cuts->view, &sections->style));
        LAMI_TRY(follow_tint(list->data[i]));
    }
    /* All at once, so that a failure on the way does not change their order. */
    for (size_t i = 0; i < list->count; i++) {
        if (list->data[i]->structure)
            lam_structure_display(list->data[i]->structure);
        list->data[i]->is_presented = true;
        lami_cut_table_publish(&cuts->table, list->data[i]);
    }
    return LAM_OK;
}

static lam_status follow_all_tints(lami_view_cuts *cuts) {
    const lami_section_list *all = &cuts->table.sections;
    cuts->work += all->count;
    for (size_t i = 0; i < all->count; i++)
        if (all->data[i])
            LAMI_TRY(follow_tint(all->data[i]));
    return LAM_OK;
}

static lam_status follow_tints(lami_view_cuts *cuts, const lami_slot_log *log, uint64_t place) {
    if (!lami_slot_log_reaches(log, place))
        return follow_all_tints(cuts);
    for (; place < log->end; place++) {
        const uint32_t slot = lami_slot_log_at(log, place);
        size_t cursor = 0;
        for (const lami_section *s; (s = lami_cut_table_next(&cuts->table, slot, &cursor));)
            LAMI_TRY(follow_tint(s));
    }
    return LAM_OK;
}

static bool has_sections(const struct lami_sections *sections) {
    for (size_t i = 0; i < sections->views.count; i++)
        if (sections->views.data[i].cuts.table.count > 0)
            return true;
    return false;
}

static bool has_camera_changed(const view_state *state) {
    return state->camera_revision != lam_camera_revision(lam_view_camera(state->cuts.view)) ||
           state->pixel_ratio != lam_view_pixel_ratio(state->cuts.view);
}

/* Whether it is enough to look at the objects that were edited. */
static bool can_follow_edits(const struct lami_sections *sections, const view_state *state) {
    const lam_clip_plane *planes = NULL;
    const size_t count = lam_view_clip_planes(state->cuts.view, &planes);
    if (state->lacked_depth != lacks_depth(state) ||
        (state->lacked_depth &&
         (has_camera_changed(state) || state->edits_seen != sections->edits.end)))
        return false;
    return state->valid && lami_slot_log_reaches(&sections->edits, state->edits_seen) &&
           state->cuts.plane_count == count && lami_same_planes(planes, state->cuts.planes, count);
}

static lam_status search_all(view_state *state, const lami_cut_search *search) {
    lami_view_cuts *cuts = &state->cuts;
    const lami_section_list *all = &cuts->table.sections;
    for (size_t i = 0; i < all->count && (state->lacked_depth || lacks_depth(state)); i++)
        if (all->data[i])
            lami_section_drop_lines(all->data[i]);
    state->lacked_depth = lacks_depth(state);
    const lam_clip_plane *planes = NULL;
    cuts->plane_count = lam_view_clip_planes(cuts->view, &planes);
    lami_append_planes(cuts->planes, 0, planes, cuts->plane_count);
    LAMI_TRY(lami_search_all_cuts(search));
    return follow_all_tints(cuts);
}

static lam_status search_edited(const struct lami_sections *sections, view_state *state,
                                const lami_cut_search *search) {
    if (state->edits_seen != sections->edits.end &&
        (state->cuts.capped || sections->manager->clipped.count > 0 || state->cuts.table.count > 0))
        LAMI_TRY(lami_search_edited_cuts(search, &sections->edits, state->edits_seen));
    LAMI_TRY(follow_tints(&state->cuts, &sections->edits, state->edits_seen));
    return follow_tints(&state->cuts, &sections->manager->tinted, state->tints_seen);
}

static lam_status catch_up(struct lami_sections *sections, view_state *state) {
    lami_section_list *waiting = &sections->waiting;
    const lami_cut_search search = {sections->manager, &sections->joined, &state->cuts, waiting};
    const bool follows = can_follow_edits(sections, state);
    state->is_listed &= follows && state->edits_seen == sections->edits.end;
    state->valid = false;
    waiting->count = 0;
    LAMI_TRY(follows ? search_edited(sections, state, &search) : search_all(state, &search));
    if (!has_sections(sections))
        lami_joined_parts_finish(&sections->joined);
    if (!follows || has_camera_changed(state))
        LAMI_TRY(list_outzoomed(&state->cuts, &sections->style, waiting));
    if (waiting->count > 0)
        LAMI_TRY(present_sections(sections, state, waiting));
    return lami_cut_table_index(&state->cuts.table);
}

static lam_status update(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_state *state = NULL;
    if (!find_view(sections, view) && sections->manager->clipped.count == 0)
        return LAM_OK;
    LAMI_TRY(need_view(sections, view, &state));
    LAMI_TRY(catch_up(sections, state));
    state->edits_seen = sections->edits.end;
    state->tints_seen = sections->manager->tinted.end;
    state->camera_revision = lam_camera_revision(lam_view_camera(view));
    state->pixel_ratio = lam_view_pixel_ratio(view);
    state->valid = true;
    return LAM_OK;
}

static void forget(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_state *state = find_view(sections, view);
    if (!state)
        return;
    clear(state);
    *state = sections->views.data[--sections->views.count];
}

static void on_event(void *user, const lami_event *event) {
    struct lami_sections *sections = user;
    if (event->object && lam_object_shape(event->object))
        lami_slot_log_add(&sections->edits, event->object->slot);
    if (event->kind != LAMI_EVENT_DESTROY)
        return;
    lami_scene_remove_hooks(sections->manager->scene, sections);
    while (sections->views.count > 0)
        forget(sections, sections->views.data[0].cuts.view);
    LAMI_FREE_VECTOR(sections->views);
    LAMI_FREE_VECTOR(sections->waiting);
    lami_joined_parts_finish(&sections->joined);
    lam_free(sections);
}

lam_status lami_sections_install(lam_context *context) {
    struct lami_sections *sections = lam_alloc(1, sizeof(*sections));
    if (!sections)
        return LAM_ERROR_MEMORY;
    sections->manager = &context->manager;
    const lam_status status = lami_manager_listen(
        &context->manager, &(lami_listener){.notify = on_event, .user = sections});
    if (status != LAM_OK) {
        lam_free(sections);
        return status;
    }
    context->sections = sections;
    return lami_scene_add_hook(
        context->manager.scene,
        &(lami_view_hook){.update = update, .forget = forget, .user = sections});
}

lam_status lami_context_caps(lam_context *context, lam_view *view, const lami_caps **out) {
    LAMI_TRY(update(context->sections, view));
    const view_state *state = find_view(context->sections, view);
    *out = state && state->cuts.table.count > 0 ? &state->cuts.table.caps : NULL;
    return LAM_OK;
}

uint64_t lami_sections_work(const lam_context *context, const lam_view *view) {
    const view_state *state = find_view(context->sections, view);
    return state ? state->cuts.work : 0;
}

lam_status lam_context_set_section(lam_context *context, lam_view *view,
                                   const lam_clip_plane *planes, size_t count) {
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(lam_view_context(view) == context, "The view must show this context");
    view_state *state = NULL;
    LAMI_TRY(need_view(context->sections, view, &state));
    LAMI_TRY(lam_view_set_clip_planes(view, planes, count));
    state->valid = state->valid && state->cuts.capped == (count > 0);
    state->cuts.capped = count > 0;
    lami_view_request_update(view);
    return LAM_OK;
}

bool lam_context_has_section(const lam_context *context, const lam_view *view) {
    const view_state *state = context ? find_view(context->sections, view) : NULL;
    return state && state->cuts.capped;
}

static lam_status list_shown(view_state *state) {
    const lami_section_list *all = &state->cuts.table.sections;
    state->shown.count = 0;
    for (size_t i = 0; i < all->count; i++)
        if (all->data[i] && all->data[i]->outline)
            LAMI_TRY(LAMI_PUSH(state->shown, all->data[i]));
    sort_sections(&state->shown);
    state->is_listed = true;
    return LAM_OK;
}

lam_status lam_context_get_cut_count(lam_context *context, lam_view *view, size_t *out) {
    LAMI_NOT_NULL(out);
    *out = 0;
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(lam_view_context(view) == context, "The view must show this context");
    LAMI_TRY(lam_context_update(context));
    LAMI_TRY(update(context->sections, view));
    view_state *state = find_view(context->sections, view);
    if (state && !state->is_listed)
        LAMI_TRY(list_shown(state));
    *out = state ? state->shown.count : 0;
    return LAM_OK;
}

lam_status lam_context_get_cut(lam_context *context, lam_view *view, size_t index, lam_cut *out) {
    const view_state *state = context ? find_view(context->sections, view) : NULL;
    size_t count = state ? state->shown.count : 0;
    if (!state || !state->is_listed || state->edits_seen != context->sections->edits.end ||
        !can_follow_edits(context->sections, state))
        LAMI_TRY(lam_context_get_cut_count(context, view, &count));
    LAMI_REQUIRE(index < count, "The view has %zu cuts, and none numbered %zu", count, index);
    state = find_view(context->sections, view);
    lami_section *section = state->shown.data[index];
    const lami_section_source *source = &section->source;
    if (!section->in_world)
        LAMI_TRY(lam_section_create(lami_shape_as_given(source->key.shape), &source->key.world,
                                    source->key.plane, &section->in_world));
    const lam_cut result = {sizeof(result), source->key.object, source->key.plane,
                            section->in_world};
    return LAMI_WRITE_DESC(out, result);
}

lam_status lam_context_get_uncapped(lam_context *context, lam_view *view, lam_object **objects,
                                    size_t capacity, size_t *count) {
    LAMI_NOT_NULL(count);
    *count = 0;
    LAMI_REQUIRE(objects || capacity == 0, "There is room for objects, but the list is NULL");
    size_t shown_count = 0;
    LAMI_TRY(lam_context_get_cut_count(context, view, &shown_count));
    const view_state *state = find_view(context->sections, view);
    const lam_object *last = NULL; /* The sections of one object follow one another. */
    for (size_t i = 0; i < shown_count; i++) {
        const lami_section *section = state->shown.data[i];
        if (section->geometry->uncapped_loop_count == 0 || section->source.key.object == last)
            continue;
        last = section->source.key.object;
        if (++*count <= capacity)
            objects[*count - 1] = section->source.key.object;
    }
    return LAM_OK;
}

lam_status lam_context_set_section_style(lam_context *context, const lam_section_style *style) {
    LAMI_NOT_NULL(context);
    lam_section_style read;
    LAMI_TRY(LAMI_READ_DESC(read, style));
    LAMI_REQUIRE(lami_is_color(read.cap_color) && lami_is_color(read.hatch_color) &&
                     lami_is_color(read.outline_color),
                 "A colour's components must be from 0 to 1");
    LAMI_REQUIRE(read.hatch_spacing >= 0 && read.hatch_spacing <= 1024 && read.outline_width >= 0 &&
                     read.outline_width <= 1024,
                 "A section's spacing and width must be from 0 to 1024");
    LAMI_TRY(lami_begin_edit(&context->manager));
    context->sections->style = read;
    for (size_t i = 0; i < context->sections->views.count; i++)
        clear(&context->sections->views.data[i]);
    lami_scene_request_update(context->manager.scene);
    return lami_end_edit(&context->manager, LAM_OK);
}

lam_status lam_context_get_section_style(const lam_context *context, lam_section_style *out) {
    LAMI_NOT_NULL(context);
    return LAMI_WRITE_DESC(out, context->sections->style);
}
