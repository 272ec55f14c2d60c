/* Keeps each view's sections up to date with its planes and the objects that they cross. */
#include "ais/context/context.h"

#include "ais/sections/pieces.h"
#include "ais/sections/visible_lines.h"
#include "base/linear.h"
#include "graphic3d/services.h"

#include <lamina/shape.h>
#include <lamina/target.h>

typedef LAMI_VECTOR(lami_section) section_list;

typedef struct view_state {
    lam_view *view;
    bool capped;
    /* The sections are those for this revision and these planes. */
    bool valid;
    uint64_t revision, camera_revision;
    bool lacked_depth;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    size_t plane_count;
    section_list parts;
    LAMI_VECTOR(uint32_t) shown; /* The sections that are not empty. */
    LAMI_VECTOR(lami_cap) caps;
} view_state;

struct lami_sections {
    lami_manager *manager;
    lam_section_style style;
    LAMI_VECTOR(view_state) views;
    lami_joined_parts joined;
};

/* Lists the sections that a view needs now. */
typedef struct search {
    struct lami_sections *sections;
    const view_state *state;
    section_list parts;
    lami_map by_object;
} search;

static view_state *find_view(const struct lami_sections *sections, const lam_view *view) {
    for (size_t i = 0; i < sections->views.count; i++)
        if (sections->views.data[i].view == view)
            return &sections->views.data[i];
    return NULL;
}

static lam_status need_view(struct lami_sections *sections, lam_view *view, view_state **out) {
    if (!find_view(sections, view))
        LAMI_TRY(LAMI_PUSH(sections->views, (view_state){.view = view}));
    *out = find_view(sections, view);
    return LAM_OK;
}

static void free_sections(section_list *parts) {
    for (size_t i = 0; i < parts->count; i++)
        lami_section_finish(&parts->data[i]);
    LAMI_FREE_VECTOR(*parts);
}

static void clear(view_state *state) {
    free_sections(&state->parts);
    state->shown.count = state->caps.count = 0;
    state->valid = false;
}

static bool crosses(lam_plane plane, const lam_box *box) {
    double low;
    double high;
    lami_plane_range(plane, box, &low, &high);
    return low <= 1e-6 * (high - low) && high > 0;
}

static uint32_t find_match(const search *found, const lami_section *section) {
    size_t cursor = 0;
    const uint64_t key = section->source.key.serial;
    for (uint32_t i; (i = lami_map_next(&found->by_object, key, &cursor)) < found->parts.count;)
        if (lami_sections_match(&found->parts.data[i], section))
            return i;
    return LAM_NONE;
}

/* Takes the section over. Each piece of a part brings the same one. */
static lam_status add_section(search *found, lami_section *section) {
    const bool is_needed = lami_clip_box(section->source.trim, section->source.trim_count,
                                         &section->box) != LAMI_REMOVED &&
                           find_match(found, section) == LAM_NONE;
    const lam_status status = is_needed ? LAMI_PUSH(found->parts, *section) : LAM_OK;
    if (!is_needed || status != LAM_OK) {
        lami_section_finish(section);
        return status;
    }
    return lami_map_insert(&found->by_object, section->source.key.serial,
                           (uint32_t)found->parts.count - 1);
}

static lam_status add_sections(search *found, lam_object *object) {
    const view_state *state = found->state;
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
        lami_section section;
        lami_section_init(&section, object, shape, &attributes, mode, planes[i].plane);
        lam_clip_plane trim[LAMI_MAX_PLANES];
        lami_cap_trim(planes, count, i, trim);
        section.source.trim_count = (uint32_t)lami_append_planes(
            section.source.trim, 0, trim, LAMI_MIN(count - 1, LAM_MAX_CLIP_PLANES));
        LAMI_TRY(add_section(found, &section));
    }
    return LAM_OK;
}

static bool is_crossed(void *user, const lam_box *box) {
    const view_state *state = ((const search *)user)->state;
    for (size_t i = 0; i < state->plane_count; i++)
        if (crosses(state->planes[i].plane, box))
            return true;
    return false;
}

static lam_status visit_crossed(void *user, lam_structure *structure) {
    lam_object *object = lami_structure_owner(structure);
    return object && !(object->flags & LAMI_OBJECT_CLIPPED) ? add_sections(user, object) : LAM_OK;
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

static lam_status find_sections(search *found) {
    lami_manager *manager = found->sections->manager;
    const view_state *state = found->state;
    prune_clipped(manager);
    lami_joined_parts_begin_search(&found->sections->joined);
    if (state->capped && state->plane_count > 0)
        LAMI_TRY(lami_view_query(state->view, is_crossed, visit_crossed, found));
    for (size_t i = 0; i < manager->clipped.count; i++)
        LAMI_TRY(add_sections(found, manager->objects.data[manager->clipped.data[i]]));
    return LAM_OK;
}

/* The sections that the edits have not touched stay as they are. */
static lam_status renew_sections(struct lami_sections *sections, view_state *state) {
    search found = {sections, state};
    const lam_status status = find_sections(&found);
    for (size_t i = 0; i < state->parts.count; i++) {
        const uint32_t match = find_match(&found, &state->parts.data[i]);
        if (match < found.parts.count) {
            const lami_section fresh = found.parts.data[match];
            found.parts.data[match] = state->parts.data[i];
            state->parts.data[i] = fresh;
        }
    }
    clear(state);
    state->parts = found.parts;
    lami_map_finish(&found.by_object);
    return status;
}

/* Hatching keeps about its spacing on the screen, in steps of half an octave. In perspective it is
 * right at the camera's target, and coarser only on parts well beyond. Returns whether any section
 * has yet to be shown as it should. */
static bool follow_zoom(const view_state *state) {
    const lam_camera *camera = lam_view_camera(state->view);
    const double at_target = lam_camera_pixel_size(camera, lam_camera_target(camera));
    bool is_stale = false;
    for (size_t i = 0; i < state->parts.count; i++) {
        lami_section *section = &state->parts.data[i];
        const double own = lam_camera_pixel_size(camera, lami_box_center(&section->box));
        const double pixel = lami_max(at_target, 0.6 * own) * lam_view_pixel_ratio(state->view);
        if (!(pixel > 0.8 * section->pixel && pixel < 1.25 * section->pixel)) {
            section->pixel = exp2(round(2 * log2(pixel)) / 2);
            section->is_presented = false;
        }
        is_stale = is_stale || !section->is_presented;
    }
    return is_stale;
}

typedef struct section_job {
    lami_section *parts;
    const lam_section_style *style;
    bool driver_hatches;
} section_job;

static void compute_section(void *user, size_t index, unsigned worker) {
    (void)worker;
    const section_job *job = user;
    lami_section *section = &job->parts[index];
    if (!section->is_presented)
        section->status = lami_section_compute(section, job->style, job->driver_hatches);
}

static lam_status compute_sections(const struct lami_sections *sections, const view_state *state) {
    section_job job = {state->parts.data, &sections->style,
                       lami_view_capabilities(state->view) & LAM_CAN_HATCHING};
    lam_parallel_for(state->parts.count, 0, compute_section, &job);
    for (size_t i = 0; i < state->parts.count; i++) {
        const lami_section *section = &state->parts.data[i];
        if (section->status != LAM_OK) /* Its message is on another thread. */
            return lam_fail(section->status, "Cannot cut \"%s\"%s",
                            lam_object_name(section->source.key.object),
                            section->status == LAM_ERROR_MEMORY ? ": out of memory" : "");
    }
    return LAM_OK;
}

/* Then the sections' lines are hidden here, and so depend on the camera and on every part. */
static bool lacks_depth(const view_state *state) {
    return !(lami_view_capabilities(state->view) & LAM_CAN_DEPTH);
}

static lam_status present_sections(const struct lami_sections *sections, const view_state *state) {
    lami_section *parts = state->parts.data;
    const size_t count = state->parts.count;
    LAMI_TRY(compute_sections(sections, state));
    if (lacks_depth(state) && count > 0)
        LAMI_TRY(
            lami_keep_visible_lines(state->view, state->capped, sections->manager, parts, count));
    for (size_t i = 0; i < count; i++) {
        if (!parts[i].is_presented)
            LAMI_TRY(lami_section_present(&parts[i], state->view, &sections->style));
        parts[i].is_presented = true;
    }
    /* All at once, so that a failure on the way does not change their order. */
    for (size_t i = 0; i < count; i++)
        if (parts[i].structure)
            lam_structure_display(parts[i].structure);
    return LAM_OK;
}

static lam_status list_shown(view_state *state) {
    state->shown.count = state->caps.count = 0;
    for (uint32_t i = 0; i < state->parts.count; i++) {
        const lami_section *section = &state->parts.data[i];
        const lami_section_source *source = &section->source;
        if (section->outline)
            LAMI_TRY(LAMI_PUSH(state->shown, i));
        if (section->cap)
            LAMI_TRY(LAMI_PUSH(state->caps,
                               (lami_cap){source->key.object, source->key.shape, section->structure,
                                          section->cap,
                                          lami_scale(lami_plane_normal(source->key.plane), -1),
                                          source->trim, source->trim_count}));
    }
    return LAM_OK;
}

static lam_status follow_tints(const view_state *state) {
    for (size_t i = 0; i < state->parts.count; i++) {
        const lami_section *section = &state->parts.data[i];
        const uint32_t tint = section->source.key.object->tint;
        if (section->structure &&
            tint != lami_pack_color(lam_structure_highlight(section->structure)))
            LAMI_TRY(lam_structure_set_highlight(section->structure, lami_unpack_color(tint)));
    }
    return LAM_OK;
}

static bool has_sections(const struct lami_sections *sections) {
    for (size_t i = 0; i < sections->views.count; i++)
        if (sections->views.data[i].parts.count > 0)
            return true;
    return false;
}

static bool is_up_to_date(const struct lami_sections *sections, const view_state *state) {
    const lam_clip_plane *planes = NULL;
    const size_t count = lam_view_clip_planes(state->view, &planes);
    if (state->lacked_depth != lacks_depth(state) ||
        (state->lacked_depth &&
         state->camera_revision != lam_camera_revision(lam_view_camera(state->view))))
        return false;
    return state->valid && state->revision == sections->manager->revision &&
           state->plane_count == count && lami_same_planes(planes, state->planes, count);
}

static lam_status catch_up(struct lami_sections *sections, view_state *state) {
    for (size_t i = 0; i < state->parts.count && (state->lacked_depth || lacks_depth(state)); i++)
        lami_section_drop_lines(&state->parts.data[i]);
    state->lacked_depth = lacks_depth(state);
    state->revision = sections->manager->revision;
    state->camera_revision = lam_camera_revision(lam_view_camera(state->view));
    const lam_clip_plane *planes = NULL;
    state->plane_count = lam_view_clip_planes(state->view, &planes);
    lami_append_planes(state->planes, 0, planes, state->plane_count);
    LAMI_TRY(renew_sections(sections, state));
    if (!has_sections(sections))
        lami_joined_parts_finish(&sections->joined);
    return LAM_OK;
}

static lam_status update(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_state *state = NULL;
    if (!find_view(sections, view) && sections->manager->clipped.count == 0)
        return LAM_OK;
    LAMI_TRY(need_view(sections, view, &state));
    const bool is_current = is_up_to_date(sections, state);
    state->valid = false;
    if (!is_current)
        LAMI_TRY(catch_up(sections, state));
    if (follow_zoom(state) || !is_current) {
        LAMI_TRY(present_sections(sections, state));
        LAMI_TRY(list_shown(state));
    }
    state->valid = true;
    return follow_tints(state);
}

static void forget(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_state *state = find_view(sections, view);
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
    const view_state *state = find_view(context->sections, view);
    *caps = state ? state->caps.data : NULL;
    *count = state ? state->caps.count : 0;
    return LAM_OK;
}

lam_status lam_context_set_section(lam_context *context, lam_view *view,
                                   const lam_clip_plane *planes, size_t count) {
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(lam_view_context(view) == context, "The view must show this context");
    view_state *state = NULL;
    LAMI_TRY(need_view(context->sections, view, &state));
    LAMI_TRY(lam_view_set_clip_planes(view, planes, count));
    state->valid = state->valid && state->capped == (count > 0);
    state->capped = count > 0;
    lami_view_request_update(view);
    return LAM_OK;
}

bool lam_context_has_section(const lam_context *context, const lam_view *view) {
    const view_state *state = context ? find_view(context->sections, view) : NULL;
    return state && state->capped;
}

lam_status lam_context_get_cut_count(lam_context *context, lam_view *view, size_t *out) {
    LAMI_NOT_NULL(out);
    *out = 0;
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(lam_view_context(view) == context, "The view must show this context");
    LAMI_TRY(lam_context_update(context));
    LAMI_TRY(update(context->sections, view));
    const view_state *state = find_view(context->sections, view);
    *out = state ? state->shown.count : 0;
    return LAM_OK;
}

lam_status lam_context_get_cut(lam_context *context, lam_view *view, size_t index, lam_cut *out) {
    const view_state *state = context ? find_view(context->sections, view) : NULL;
    size_t count = state ? state->shown.count : 0;
    if (!state || !is_up_to_date(context->sections, state))
        LAMI_TRY(lam_context_get_cut_count(context, view, &count));
    LAMI_REQUIRE(index < count, "The view has %zu cuts, and none numbered %zu", count, index);
    state = find_view(context->sections, view);
    lami_section *section = &state->parts.data[state->shown.data[index]];
    const lami_section_source *source = &section->source;
    if (!section->in_world)
        LAMI_TRY(lam_section_create(source->key.shape, &source->key.world, source->key.plane,
                                    &section->in_world));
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
        const lami_section *section = &state->parts.data[state->shown.data[i]];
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
