/* Keeps each view's cuts up to date with its planes and the objects that they cross. */
#include "ais/context/context.h"

#include "ais/context/cut.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/presentation.h"

#include <lamina/shape.h>
#include <lamina/target.h>

typedef struct view_cuts {
    lam_view *view;
    bool capped, valid;
    /* What the cuts were made for. */
    uint64_t revision;
    double hatch_step;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    size_t plane_count;
    LAMI_VECTOR(lami_cut) cuts;
    LAMI_VECTOR(lami_cap) caps;
} view_cuts;

struct lami_sections {
    lami_manager *manager;
    lam_section_style style;
    LAMI_VECTOR(view_cuts) views;
};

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

static void clear(view_cuts *state) {
    for (size_t i = 0; i < state->cuts.count; i++)
        lami_cut_finish(&state->cuts.data[i]);
    state->cuts.count = state->caps.count = 0;
    state->valid = false;
}

/* A cap shows where the other chains keep, and the other planes of its own chain cut. */
static void find_trim(lami_cut *cut, const lam_clip_plane *planes, size_t count, size_t own) {
    size_t first = own;
    size_t end = own + 1;
    while (first > 0 && planes[first].chained)
        first--;
    while (end < count && planes[end].chained)
        end++;
    for (size_t i = 0; i < count && cut->trim_count < LAM_MAX_CLIP_PLANES; i++) {
        const lam_plane p = planes[i].plane;
        if (i < first || i >= end)
            cut->trim[cut->trim_count++] = planes[i];
        else if (i != own)
            cut->trim[cut->trim_count++] = (lam_clip_plane){{-p.a, -p.b, -p.c, -p.d}, false};
    }
}

static bool crosses(lam_plane plane, const lam_box *box) {
    double low;
    double high;
    lami_plane_range(plane, box, &low, &high);
    return low <= 1e-6 * (high - low) && high > 0;
}

static lam_status add_cuts(view_cuts *state, lam_object *object) {
    const lam_shape *shape = lam_object_shape(object);
    if (!shape || lam_shape_triangle_count(shape) == 0 ||
        !lami_object_is_shown_in(object, state->view))
        return LAM_OK;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const int mode = lami_object_mode(object, &attributes, state->view);
    lam_clip_plane planes[2 * LAM_MAX_CLIP_PLANES];
    const size_t of_view = attributes.unclipped ? 0 : state->plane_count;
    const size_t count = of_view + attributes.plane_count;
    for (size_t i = 0; i < count; i++) {
        planes[i] = i < of_view ? state->planes[i] : attributes.planes[i - of_view];
        planes[i].chained = planes[i].chained && i != 0 && i != of_view;
    }
    const lam_box box = lam_transform_box(object->world, lam_shape_box(shape));
    for (size_t i = state->capped ? 0 : of_view; i < count && mode != LAM_DISPLAY_BOX; i++) {
        if (!crosses(planes[i].plane, &box))
            continue;
        lami_cut cut = {object, planes[i].plane, .mode = mode, .hatch_step = state->hatch_step};
        find_trim(&cut, planes, count, i);
        if (lami_clip_box(cut.trim, cut.trim_count, &box) != LAMI_REMOVED)
            LAMI_TRY(LAMI_PUSH(state->cuts, cut));
    }
    return LAM_OK;
}

static bool is_crossed(void *user, const lam_box *box) {
    const view_cuts *state = user;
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

static void compute_cut(void *user, size_t index, unsigned worker) {
    (void)worker;
    lami_cut *cut = (lami_cut *)user + index;
    cut->status = lami_cut_compute(cut);
}

static lam_status cut_again(struct lami_sections *sections, view_cuts *state) {
    lami_manager *manager = sections->manager;
    prune_clipped(manager);
    if (state->capped && state->plane_count > 0)
        LAMI_TRY(lami_view_query(state->view, is_crossed, visit_crossed, state));
    for (size_t i = 0; i < manager->clipped.count; i++)
        LAMI_TRY(add_cuts(state, manager->objects.data[manager->clipped.data[i]]));
    LAMI_TRY(LAMI_RESERVE(state->caps, state->cuts.count));
    lam_parallel_for(state->cuts.count, 0, compute_cut, state->cuts.data);
    for (size_t i = 0; i < state->cuts.count; i++) {
        lami_cut *cut = &state->cuts.data[i];
        if (cut->status != LAM_OK) /* Its message is on another thread. */
            return lam_fail(cut->status, "Cannot cut \"%s\"", lam_object_name(cut->object));
        LAMI_TRY(lami_cut_present(cut, state->view, &sections->style));
        if (cut->structure)
            lam_structure_display(cut->structure);
        if (cut->cap && !sections->style.no_caps)
            state->caps.data[state->caps.count++] =
                (lami_cap){cut->object, cut->cap, lami_scale(lami_plane_normal(cut->plane), -1),
                           cut->trim, cut->trim_count};
    }
    return LAM_OK;
}

static double hatch_step(const lam_section_style *style, lam_view *view) {
    if (style->no_hatching || (lami_view_capabilities(view) & LAM_CAN_HATCHING))
        return 0;
    const lam_camera *camera = lam_view_camera(view);
    const double spacing = style->hatch_spacing > 0 ? (double)style->hatch_spacing : 8;
    return spacing * lam_view_pixel_ratio(view) *
           lam_camera_pixel_size(camera, lam_camera_target(camera));
}

static lam_status follow_tints(const view_cuts *state) {
    for (size_t i = 0; i < state->cuts.count; i++) {
        const lami_cut *cut = &state->cuts.data[i];
        const uint32_t tint = cut->object->tint;
        if (cut->structure && tint != lami_pack_color(lam_structure_highlight(cut->structure)))
            LAMI_TRY(lam_structure_set_highlight(cut->structure, lami_unpack_color(tint)));
    }
    return LAM_OK;
}

static lam_status update(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_cuts *state = NULL;
    if (!find_view(sections, view) && sections->manager->clipped.count == 0)
        return LAM_OK;
    LAMI_TRY(need_view(sections, view, &state));
    const lam_clip_plane *planes = NULL;
    const size_t count = lam_view_clip_planes(view, &planes);
    const double step = hatch_step(&sections->style, view);
    if (state->valid && state->revision == sections->manager->revision &&
        state->hatch_step == step && state->plane_count == count &&
        lami_same_planes(planes, state->planes, count))
        return follow_tints(state);
    clear(state);
    state->revision = sections->manager->revision;
    state->hatch_step = step;
    state->plane_count = count;
    for (size_t i = 0; i < count; i++)
        state->planes[i] = planes[i];
    LAMI_TRY(cut_again(sections, state));
    state->valid = true;
    return follow_tints(state);
}

static void forget(void *user, lam_view *view) {
    struct lami_sections *sections = user;
    view_cuts *state = find_view(sections, view);
    if (!state)
        return;
    clear(state);
    LAMI_FREE_VECTOR(state->cuts);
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
    context->sections->style = read;
    context->manager.revision++;
    lami_scene_request_update(context->manager.scene);
    return LAM_OK;
}

lam_status lam_context_get_section_style(const lam_context *context, lam_section_style *out) {
    LAMI_NOT_NULL(context);
    return LAMI_WRITE_DESC(out, context->sections->style);
}
