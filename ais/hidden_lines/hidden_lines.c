/* Hidden-line mode. An object's own presentation, edges over triangles that only hide, stands in
 * until the camera settles; exact lines then replace it in that view. */
#include "ais/context/context.h"

#include "ais/hidden_lines/drawing.h"
#include "ais/hidden_lines/overdraw.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/compute.h"
#include "prsmgr/shape_object.h"

#include <lamina/hidden_lines.h>
#include <lamina/section.h>
#include <lamina/target.h>

/* Exact lines for more triangles than this would take seconds, so the stand-in stays. */
#define MOST_TRIANGLES 2000000

typedef struct view_lines {
    const lam_view *view;
    bool exact, settled;
    uint64_t revision, camera_revision, planes_hash;
    bool is_too_large;
} view_lines;

typedef struct lami_hidden_lines {
    lam_context *context;
    LAMI_VECTOR(view_lines) views;
} hidden_lines;

/* LAM_NONE for a line that is left out. Caps bring their own outlines. */
static uint32_t role_of(const lam_drawing_line *line, const lam_topology *topology,
                        const lam_edge_style *style) {
    lam_edge_weight weight = style->no_silhouettes ? LAM_EDGES_HIDDEN : LAM_EDGES_FULL;
    if (line->source == LAM_FROM_EDGE)
        weight = lami_edge_weight(style, topology->edges[line->index].edge_class);
    if (line->source == LAM_FROM_SECTION || weight == LAM_EDGES_HIDDEN)
        return LAM_NONE;
    if (!line->visible)
        return style->dash_hidden && weight == LAM_EDGES_FULL ? LAMI_ROLE_HIDDEN_EDGE : LAM_NONE;
    return weight == LAM_EDGES_THIN ? LAMI_ROLE_EDGE | LAMI_ROLE_THIN : LAMI_ROLE_EDGE;
}

typedef struct segments {
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(uint32_t) indices, elements;
} segments;

static lam_status add_polyline(segments *out, const lam_vec3 *points, uint32_t count,
                               const lam_transform *to_object, uint32_t element) {
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = (uint32_t)out->points.count;
        LAMI_TRY(LAMI_PUSH(out->points, lami_map_point(to_object, points[i])));
        if (i == 0)
            continue;
        LAMI_TRY(LAMI_PUSH(out->indices, index - 1));
        LAMI_TRY(LAMI_PUSH(out->indices, index));
        LAMI_TRY(LAMI_PUSH(out->elements, element));
    }
    return LAM_OK;
}

static void add_lines(lam_builder *builder, const lam_drawing *drawing, size_t first, size_t end,
                      uint32_t role) {
    const lam_topology *topology = NULL;
    lam_transform to_object;
    if (!lam_transform_invert(builder->object->world, &to_object) ||
        !lam_builder_check(builder,
                           lam_shape_get_topology(lam_object_shape(builder->object), &topology)))
        return;
    segments all = {0};
    for (size_t i = first; i < end && builder->status == LAM_OK; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        const uint32_t base = line->source == LAM_FROM_EDGE ? topology->face_count : 0;
        if (role_of(line, topology, &builder->attributes->edges) == role)
            builder->status = add_polyline(&all, drawing->points + line->first_point,
                                           line->point_count, &to_object, base + line->index);
    }
    lam_array *array = NULL;
    if (builder->status == LAM_OK && all.indices.count > 0)
        builder->status = lam_array_create(
            LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = all.points.count,
                     .double_positions = (const double *)all.points.data,
                     .index_count = all.indices.count, .indices = all.indices.data,
                     .elements = all.elements.data),
            &array);
    lami_builder_add_role(builder, array, (lami_role){.kind = (uint8_t)role},
                          LAM_DESC(lam_aspect, .depth = LAM_DEPTH_IGNORED));
    lam_array_unref(array);
    LAMI_FREE_VECTOR(all.points);
    LAMI_FREE_VECTOR(all.indices);
    LAMI_FREE_VECTOR(all.elements);
}

static lam_status show_lines(const lami_part_list *list, const lam_drawing *drawing,
                             lam_view *view) {
    size_t end = 0;
    for (size_t part = 0; part < list->parts.count; part++) {
        const size_t first = end;
        while (end < drawing->line_count && drawing->lines[end].part == part)
            end++;
        if (list->parts.data[part].occluder_only)
            continue;
        lami_attributes attributes;
        lami_object_resolve(list->objects.data[part], &attributes);
        lam_builder builder = lami_builder_begin(list->objects.data[part], &attributes);
        builder.styler = lami_style_shape;
        lami_add_depth(&builder);
        lami_add_loose_corners(&builder);
        add_lines(&builder, drawing, first, end, LAMI_ROLE_HIDDEN_EDGE);
        add_lines(&builder, drawing, first, end, LAMI_ROLE_EDGE | LAMI_ROLE_THIN);
        add_lines(&builder, drawing, first, end, LAMI_ROLE_EDGE);
        LAMI_TRY(lami_show_computed(&builder, LAM_DISPLAY_HIDDEN_LINE, view,
                                    LAMI_PRESENTATION_REPLACES));
    }
    return LAM_OK;
}

/* Finds the lines that are drawn solid at full weight, or dashed. */
static lam_status find_bold(const lami_part_list *list, const lam_drawing *drawing, bool *is_bold) {
    lami_attributes attributes;
    const lam_topology *topology = NULL;
    for (size_t i = 0; i < drawing->line_count; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        if (i == 0 || line->part != line[-1].part) {
            lami_object_resolve(list->objects.data[line->part], &attributes);
            LAMI_TRY(lam_shape_get_topology(list->parts.data[line->part].shape, &topology));
        }
        const uint32_t role = role_of(line, topology, &attributes.edges);
        is_bold[i] = role == LAMI_ROLE_EDGE || role == LAMI_ROLE_HIDDEN_EDGE ||
                     (line->source == LAM_FROM_SECTION && line->visible);
    }
    return LAM_OK;
}

static lam_status show_with_dashes(const lami_part_list *list, const lam_drawing *drawing,
                                   lam_view *view) {
    bool *is_bold = lam_alloc(drawing->line_count + 1, sizeof(*is_bold));
    lami_polylines kept = {0};
    lam_status status = is_bold ? find_bold(list, drawing, is_bold) : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        status = lami_drop_overdraw(drawing, is_bold, view, &kept);
    if (status == LAM_OK)
        status = show_lines(list,
                            &(lam_drawing){sizeof(lam_drawing), kept.lines.count, kept.points.count,
                                           kept.lines.data, kept.points.data},
                            view);
    lami_polylines_finish(&kept);
    lam_free(is_bold);
    return status;
}

static lam_status list_joined_parts(lam_context *context, lam_view *view, lami_part_list *list) {
    const lami_caps *caps = NULL;
    LAMI_TRY(lami_context_caps(context, view, &caps));
    for (size_t i = 0; caps && i < caps->list.count; i++)
        if (caps->list.data[i].triangles)
            LAMI_TRY(
                lami_add_joined_part(list, caps->list.data[i].object, caps->list.data[i].shape));
    return LAM_OK;
}

static bool can_stand_in(const lam_view *view) {
    return lami_view_capabilities(view) & LAM_CAN_DEPTH;
}

static lam_status make_exact(lam_context *context, lam_view *view, bool *is_too_large) {
    lami_part_list list = {0};
    lam_drawing *drawing = NULL;
    lam_status status = lami_list_parts(&context->manager, view, &list);
    if (status == LAM_OK)
        status = list_joined_parts(context, view, &list);
    *is_too_large = list.has_lines && list.triangles > MOST_TRIANGLES && can_stand_in(view);
    if (status == LAM_OK && list.has_lines && !*is_too_large)
        status = lami_draw_parts(&list, view, lam_context_has_section(context, view),
                                 !list.has_dashes, &drawing);
    if (drawing)
        status = (list.has_dashes ? show_with_dashes : show_lines)(&list, drawing, view);
    lam_drawing_destroy(drawing);
    lami_part_list_finish(&list);
    return status;
}

static void restore_stand_ins(const lami_manager *manager, const lam_view *view) {
    for (lam_object *o = manager->root; o; o = lam_object_next(o, manager->root)) {
        lami_presentations_drop(o, view, LAMI_PRESENTATION_REPLACES);
        (void)lami_presentations_commit(o);
    }
}

static size_t index_of(const hidden_lines *all, const lam_view *view) {
    size_t i = 0;
    while (i < all->views.count && all->views.data[i].view != view)
        i++;
    return i;
}

static lam_status update(void *user, lam_view *view) {
    hidden_lines *all = user;
    const lami_manager *manager = &all->context->manager;
    if (manager->hidden_line_count == 0)
        return LAM_OK;
    if (index_of(all, view) == all->views.count)
        LAMI_TRY(LAMI_PUSH(all->views, (view_lines){.view = view}));
    view_lines *state = &all->views.data[index_of(all, view)];
    const uint64_t camera_revision = lam_camera_revision(lam_view_camera(view));
    const lam_clip_plane *planes = NULL;
    const size_t plane_count = lam_view_clip_planes(view, &planes);
    const uint64_t planes_hash =
        lami_hash_planes(lam_context_has_section(all->context, view), planes, plane_count);
    if (state->settled && state->revision == manager->revision &&
        state->camera_revision == camera_revision && state->planes_hash == planes_hash)
        return LAM_OK;
    if (state->exact)
        restore_stand_ins(manager, view);
    *state = (view_lines){
        view, !lam_view_is_moving(view), false, manager->revision, camera_revision, planes_hash};
    if (state->exact)
        LAMI_TRY(make_exact(all->context, view, &state->is_too_large));
    state->settled = state->exact;
    return LAM_OK;
}

static void forget(void *user, lam_view *view) {
    hidden_lines *all = user;
    const size_t index = index_of(all, view);
    if (index < all->views.count)
        all->views.data[index] = all->views.data[--all->views.count];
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
    if (status != LAM_OK)
        lam_free(all);
    else
        context->hidden_lines = all;
    return status;
}

bool lam_context_has_exact_lines(const lam_context *context, const lam_view *view) {
    if (!context || context->manager.hidden_line_count == 0)
        return false;
    const hidden_lines *all = context->hidden_lines;
    const size_t i = index_of(all, view);
    return i < all->views.count && all->views.data[i].settled && !all->views.data[i].is_too_large;
}
