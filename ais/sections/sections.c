/* Keeps each view's cuts up to date with its planes and the objects that they cross. */
#include "ais/context/context.h"

#include "ais/sections/cut.h"
#include "ais/sections/pieces.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/presentation.h"

#include <lamina/shape.h>
#include <lamina/target.h>

typedef LAMI_VECTOR(lami_cut) cut_list;

typedef struct view_cuts {
    lam_view *view;
    bool capped;
    /* The cuts are those for this revision and these planes. */
    bool valid;
    uint64_t revision, camera_revision;
    bool lacked_depth;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    size_t plane_count;
    cut_list cuts;
    LAMI_VECTOR(uint32_t) shown; /* The cuts that are not empty. */
    LAMI_VECTOR(lami_cap) caps;
} view_cuts;

struct lami_sections {
    lami_manager *manager;
    lam_section_style style;
    LAMI_VECTOR(view_cuts) views;
    lami_joined_parts joined;
};

/* Lists the cuts that a view needs now. */
typedef struct search {
    struct lami_sections *sections;
    const view_cuts *state;
    cut_list cuts;
    lami_map by_object;
} search;

static view_cuts *find_view(const struct lami_sections *sections, const lam_view *view) {
    for (size_t i = 0; i < sections->views.count; i++)
        if (sections->views.data[i].view == view)
            return &sections->views.data[i];
    return NULL;
}

static lam_status need_view(struct lami_sections *sections, lam_view *view, view_cuts **out) {
    if (!find_view(sections, view))
        LAMI_TRY(LAMI_PUSH(sections->views, (view_cuts){.view = view}));
    *out = find_view(sections, view);
    return LAM_OK;
}

static void free_cuts(cut_list *cuts) {
    for (size_t i = 0; i < cuts->count; i++)
        lami_cut_finish(&cuts->data[i]);
    LAMI_FREE_VECTOR(*cuts);
}

static void clear(view_cuts *state) {
    free_cuts(&state->cuts);
    state->shown.count = state->caps.count = 0;
    state->valid = false;
}

static bool crosses(lam_plane plane, const lam_box *box) {
    double low;
    double high;
    lami_plane_range(plane, box, &low, &high);
    return low <= 1e-6 * (high - low) && high > 0;
}

static uint32_t find_match(const search *found, const lami_cut *cut) {
    size_t cursor = 0;
    const uint64_t key = cut->source.key.serial;
    for (uint32_t i; (i = lami_map_next(&found->by_object, key, &cursor)) < found->cuts.count;)
        if (lami_cuts_match(&found->cuts.data[i], cut))
            return i;
    return LAM_NONE;
}

/* Takes the cut over. Each piece of a part brings the same one. */
static lam_status add_cut(search *found, lami_cut *cut) {
    const bool is_needed =
        lami_clip_box(cut->source.trim, cut->source.trim_count, &cut->box) != LAMI_REMOVED &&
        find_match(found, cut) == LAM_NONE;
    const lam_status status = is_needed ? LAMI_PUSH(found->cuts, *cut) : LAM_OK;
    if (!is_needed || status != LAM_OK) {
        lami_cut_finish(cut);
        return status;
    }
    return lami_map_insert(&found->by_object, cut->source.key.serial,
                           (uint32_t)found->cuts.count - 1);
}

static lam_status add_cuts(search *found, lam_object *object) {
    const view_cuts *state = found->state;
    if (lam_shape_triangle_count(lam_object_shape(object)) == 0 ||
        !lami_object_is_shown_in(object, state->view))
        return LAM_OK;
    lami_whole whole;
    LAMI_TRY(lami_find_whole(&found->sections->joined, state->view, object, &whole));
    object = whole.object;
    lam_shape *shape = whole.shape;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const int mode = lami_object_mode(object, &attributes, state->view);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    const size_t of_view = attributes.unclipped ? 0 : state->plane_count;
    lami_append_planes(planes, 0, state->planes, of_view);
    const size_t count =
        lami_append_planes(planes, of_view, attributes.planes, attributes.plane_count);
    const lam_box box = lam_transform_box(object->world, lam_shape_box(shape));
    for (size_t i = state->capped ? 0 : of_view; i < count && mode != LAM_DISPLAY_BOX; i++) {
        if (!crosses(planes[i].plane, &box))
            continue;
        lami_cut cut;
        lami_cut_init(&cut, object, shape, &attributes, mode, planes[i].plane);
        lam_clip_plane trim[LAMI_MAX_PLANES];
        lami_cap_trim(planes, count, i, trim);
        cut.source.trim_count = (uint32_t)lami_append_planes(
            cut.source.trim, 0, trim, LAMI_MIN(count - 1, LAM_MAX_CLIP_PLANES));
        LAMI_TRY(add_cut(found, &cut));
    }
    return LAM_OK;
}

static bool is_crossed(void *user, const lam_box *box) {
    const view_cuts *state = ((const search *)user)->state;
    for (size_t i = 0; i < state->plane_count; i++)
        if (crosses(state->planes[i].plane, box))
            return true;
    return false;
}

static lam_status visit_crossed(void *user, lam_structure *structure) {
    lam_object *object = lami_structure_owner(structure);
    return object && !(object->flags & LAMI_OBJECT_CLIPPED) ? add_cuts(user, object) : LAM_OK;
}

/* Drops from the list what was removed, has lost its planes, or is there twice. */
static void prune_clipped(lami_manager *manager) {
    size_t kept = 0;
    for (size_t i = 0; i < manager->clipped.count; i++) {
        lam_object *object = manager->objects.data[manager->clipped.data[i]];
        if (!object || !(object->flags & LAMI_OBJECT_CLIPPED))
            continue;
        object->flags &= ~(uint32_t)LAMI_OBJECT_CLIPPED;
        if (lam_object_clip_planes(object, NULL) > 0)
            manager->clipped.data[kept++] = object->slot;
    }
    manager->clipped.count = kept;
    for (size_t i = 0; i < kept; i++)
        manager->objects.data[manager->clipped.data[i]]->flags |= LAMI_OBJECT_CLIPPED;
}

static lam_status find_cuts(search *found) {
    lami_manager *manager = found->sections->manager;
    const view_cuts *state = found->state;
    prune_clipped(manager);
    lami_joined_parts_begin_search(&found->sections->joined);
    if (state->capped && state->plane_count > 0)
        LAMI_TRY(lami_view_query(state->view, is_crossed, visit_crossed, found));
    for (size_t i = 0; i < manager->clipped.count; i++)
        LAMI_TRY(add_cuts(found, manager->objects.data[manager->clipped.data[i]]));
    return LAM_OK;
}

/* The cuts that the edits have not touched stay as they are. */
static lam_status renew_cuts(struct lami_sections *sections, view_cuts *state) {
    search found = {sections, state};
    const lam_status status = find_cuts(&found);
    for (size_t i = 0; i < state->cuts.count; i++) {
        const uint32_t match = find_match(&found, &state->cuts.data[i]);
        if (match < found.cuts.count) {
            const lami_cut fresh = found.cuts.data[match];
            found.cuts.data[match] = state->cuts.data[i];
            state->cuts.data[i] = fresh;
        }
    }
    clear(state);
    state->cuts = found.cuts;
    lami_map_finish(&found.by_object);
    return status;
}

/* Hatching keeps about its spacing on the screen, in steps of half an octave. In perspective it is
 * right at the camera's target, and coarser only on parts well beyond. Returns whether any cut has
 * yet to be shown as it should. */
static bool follow_zoom(const view_cuts *state) {
    const lam_camera *camera = lam_view_camera(state->view);
    const double at_target = lam_camera_pixel_size(camera, lam_camera_target(camera));
    bool is_stale = false;
    for (size_t i = 0; i < state->cuts.count; i++) {
        lami_cut *cut = &state->cuts.data[i];
        const double own = lam_camera_pixel_size(camera, lami_box_center(&cut->box));
        const double pixel = lami_max(at_target, 0.6 * own) * lam_view_pixel_ratio(state->view);
        if (!(pixel > 0.8 * cut->pixel && pixel < 1.25 * cut->pixel)) {
            cut->pixel = exp2(round(2 * log2(pixel)) / 2);
            cut->is_presented = false;
        }
        is_stale = is_stale || !cut->is_presented;
    }
    return is_stale;
}

typedef struct cut_job {
    lami_cut *cuts;
    const lam_section_style *style;
    bool driver_hatches;
} cut_job;

static void compute_cut(void *user, size_t index, unsigned worker) {
    (void)worker;
    const cut_job *job = user;
    lami_cut *cut = &job->cuts[index];
    if (!cut->is_presented)
        cut->status = lami_cut_compute(cut, job->style, job->driver_hatches);
}

static lam_status compute_cuts(const struct lami_sections *sections, const view_cuts *state) {
    cut_job job = {state->cuts.data, &sections->style,
                   lami_view_capabilities(state->view) & LAM_CAN_HATCHING};
    lam_parallel_for(state->cuts.count, 0, compute_cut, &job);
    for (size_t i = 0; i < state->cuts.count; i++) {
        const lami_cut *cut = &state->cuts.data[i];
        if (cut->status != LAM_OK) /* Its message is on another thread. */
            return lam_fail(cut->status, "Cannot cut \"%s\"%s",
                            lam_object_name(cut->source.key.object),
                            cut->status == LAM_ERROR_MEMORY ? ": out of memory" : "");
    }
    return LAM_OK;
}

/* Then the cuts' lines are hidden here, and so depend on the camera and on every part. */
static bool lacks_depth(const view_cuts *state) {
    return !(lami_view_capabilities(state->view) & LAM_CAN_DEPTH);
}

static lam_status present_cuts(const struct lami_sections *sections, const view_cuts *state) {
    lami_cut *cuts = state->cuts.data;
    const size_t count = state->cuts.count;
    LAMI_TRY(compute_cuts(sections, state));
    if (lacks_depth(state) && count > 0)
        LAMI_TRY(lami_hide_cut_lines(state->view, state->capped, sections->manager, cuts, count));
    for (size_t i = 0; i < count; i++) {
        if (!cuts[i].is_presented)
            LAMI_TRY(lami_cut_present(&cuts[i], state->view, &sections->style));
        cuts[i].is_presented = true;
    }
    /* All at once, so that a failure on the way does not change their order. */
    for (size_t i = 0; i < count; i++)
        if (cuts[i].structure)
            lam_structure_display(cuts[i].structure);
    return LAM_OK;
}

static lam_status list_shown(view_cuts *state) {
    state->shown.count = state->caps.count = 0;
    for (uint32_t i = 0; i < state->cuts.count; i++) {
        const lami_cut *cut = &state->cuts.data[i];
        const lami_cut_source *source = &cut->source;
        if (cut->outline)
            LAMI_TRY(LAMI_PUSH(state->shown, i));
        if (cut->cap)
            LAMI_TRY(
                LAMI_PUSH(state->caps,
                          (lami_cap){source->key.object, source->key.shape, cut->structure,
                                     cut->cap, lami_scale(lami_plane_normal(source->key.plane), -1),
                                     source->trim, source->trim_count}));
    }
    return LAM_OK;
}

static lam_status follow_tints(const view_cuts *state) {
    for (size_t i = 0; i < state->cuts.count; i++) {
        const lami_cut *cut = &state->cuts.data[i];
        const uint32_t tint = cut->source.key.object->tint;
        if (cut->structure && tint != lami_pack_color(lam_structure_highlight(cut->structure)))
            LAMI_TRY(lam_structure_set_highlight(cut->structure, lami_unpack_color(tint)));
    }
    return LAM_OK;
}

static bool has_cuts(const struct lami_sections *sections) {
    for (size_t i = 0; i < sections->views.count; i++)
        if (sections->views.data[i].cuts.count > 0)
            return true;
    return false;
}

static bool is_up_to_date(const struct lami_sections *sections, const view_cuts *state) {
    const lam_clip_plane *planes = NULL;
    const size_t count = lam_view_clip_planes(state->view, &planes);
    if (state->lacked_depth != lacks_depth(state) ||
        (state->lacked_depth &&
         state->camera_revision != lam_camera_revision(lam_view_camera(state->view))))
        return false;
    return state->valid && state->revision == sections->manager->revision &&
           state->plane_count == count && lami_same_planes(planes, state->planes, count);
}

static lam_status catch_up(struct lami_sections *sections, view_cuts *state) {
    for (size_t i = 0; i < state->cuts.count && (state->lacked_depth || lacks_depth(state)); i++)
        lami_cut_drop_lines(&state->cuts.data[i]);
    state->lacked_depth = lacks_depth(state);
    state->revision = sections->manager->revision;
    state->camera_revision = lam_camera_revision(lam_view_camera(state->view));
    const lam_clip_plane *planes = NULL;
    state->plane_count = lam_view_clip_planes(state->view, &planes);
    lami_append_planes(state->planes, 0, planes, state->plane_count);
    LAMI_TRY(renew_cuts(sections, state));
    if (!has_cuts(sections))
        lami_joined_parts_finish(&sections->joined);
    return LAM_OK;
}

static lam_status update(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_cuts *state = NULL;
    if (!find_view(sections, view) && sections->manager->clipped.count == 0)
        return LAM_OK;
    LAMI_TRY(need_view(sections, view, &state));
    const bool is_current = is_up_to_date(sections, state);
    state->valid = false;
    if (!is_current)
        LAMI_TRY(catch_up(sections, state));
    if (follow_zoom(state) || !is_current) {
        LAMI_TRY(present_cuts(sections, state));
        LAMI_TRY(list_shown(state));
    }
    state->valid = true;
    return follow_tints(state);
}

static void forget(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_cuts *state = find_view(sections, view);
    if (!state)
        return;
    clear(state);
    LAMI_FREE_VECTOR(state->shown);
    LAMI_FREE_VECTOR(state->caps);
    *state = sections->views.data[--sections->views.count];
}

static void on_event(void *user, const lami_event *event) {
    struct lami_sections *sections = user;
    if (event->kind != LAMI_EVENT_DESTROY)
        return;
    lami_scene_remove_hooks(sections->manager->scene, sections);
    while (sections->views.count > 0)
        forget(sections, sections->views.data[0].view);
    LAMI_FREE_VECTOR(sections->views);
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

lam_status lami_context_caps(lam_context *context, lam_view *view, const lami_cap **caps,
                             size_t *count) {
    LAMI_TRY(update(context->sections, view));
    const view_cuts *state = find_view(context->sections, view);
    *caps = state ? state->caps.data : NULL;
    *count = state ? state->caps.count : 0;
    return LAM_OK;
}

lam_status lam_context_set_section(lam_context *context, lam_view *view,
                                   const lam_clip_plane *planes, size_t count) {
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(lam_view_context(view) == context, "The view must show this context");
    view_cuts *state = NULL;
    LAMI_TRY(need_view(context->sections, view, &state));
    LAMI_TRY(lam_view_set_clip_planes(view, planes, count));
    state->valid = state->valid && state->capped == (count > 0);
    state->capped = count > 0;
    lami_view_request_update(view);
    return LAM_OK;
}

bool lam_context_has_section(const lam_context *context, const lam_view *view) {
    const view_cuts *state = context ? find_view(context->sections, view) : NULL;
    return state && state->capped;
}

lam_status lam_context_get_cut_count(lam_context *context, lam_view *view, size_t *out) {
    LAMI_NOT_NULL(out);
    *out = 0;
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(lam_view_context(view) == context, "The view must show this context");
    LAMI_TRY(lam_context_update(context));
    LAMI_TRY(update(context->sections, view));
    const view_cuts *state = find_view(context->sections, view);
    *out = state ? state->shown.count : 0;
    return LAM_OK;
}

lam_status lam_context_get_cut(lam_context *context, lam_view *view, size_t index, lam_cut *out) {
    const view_cuts *state = context ? find_view(context->sections, view) : NULL;
    size_t count = state ? state->shown.count : 0;
    if (!state || !is_up_to_date(context->sections, state))
        LAMI_TRY(lam_context_get_cut_count(context, view, &count));
    LAMI_REQUIRE(index < count, "The view has %zu cuts, and none numbered %zu", count, index);
    state = find_view(context->sections, view);
    lami_cut *cut = &state->cuts.data[state->shown.data[index]];
    const lami_cut_source *source = &cut->source;
    if (!cut->world_section)
        LAMI_TRY(lam_section_create(source->key.shape, &source->key.world, source->key.plane,
                                    &cut->world_section));
    const lam_cut result = {sizeof(result), source->key.object, source->key.plane,
                            cut->world_section};
    return LAMI_WRITE_DESC(out, result);
}

lam_status lam_context_get_uncapped(lam_context *context, lam_view *view, lam_object **objects,
                                    size_t capacity, size_t *count) {
    LAMI_NOT_NULL(count);
    *count = 0;
    LAMI_REQUIRE(objects || capacity == 0, "There is room for objects, but the list is NULL");
    size_t cut_count = 0;
    LAMI_TRY(lam_context_get_cut_count(context, view, &cut_count));
    const view_cuts *state = find_view(context->sections, view);
    const lam_object *last = NULL; /* The cuts of one object follow one another. */
    for (size_t i = 0; i < cut_count; i++) {
        const lami_cut *cut = &state->cuts.data[state->shown.data[i]];
        if (cut->section->uncapped_loop_count == 0 || cut->source.key.object == last)
            continue;
        last = cut->source.key.object;
        if (++*count <= capacity)
            objects[*count - 1] = cut->source.key.object;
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
