#include "prsmgr/figure.h"

#include "graphic3d/camera.h"
#include "graphic3d/services.h"

#include <lamina/target.h>

/* A context with fewer objects gains nothing by batches, and nor does a figure with more parts. */
enum { FEWEST_OBJECTS = 256, MOST_PARTS = 64 };

/* In physical pixels. What a vector driver writes may be enlarged later. */
#define PIXEL_ERROR 0.25
#define VECTOR_ERROR 0.03

/* Windows reach past their views by this share, for wide lines and for the eyes of a stereo pair.
 */
#define WINDOW_MARGIN 0.25

static const lami_figure_class *class_of(const lam_object *object) {
    return (const lami_figure_class *)lami_object_source(object)->cls;
}

lami_figure lami_figure_of(const lam_object *object) {
    lami_figure figure = {.count = 1};
    class_of(object)->describe(lami_object_source(object)->data, &figure);
    return figure;
}

lam_curve lami_figure_curve(const lami_figure *figure, size_t index) {
    if (figure->corners)
        return lami_line_between(figure->corners[index],
                                 figure->corners[(index + 1) % figure->corner_count]);
    return figure->curves ? figure->curves[index] : figure->only;
}

lam_box lami_figure_box(const lami_figure *figure, const lam_transform *transform) {
    lam_box box = lami_box_empty();
    if (figure->array) {
        box = lam_array_box(figure->array);
        return lami_map_box(transform, &box);
    }
    for (size_t i = 0; i < figure->corner_count; i++)
        lami_box_add_point(&box, lami_map_point(transform, figure->corners[i]));
    for (size_t i = 0; i < figure->count && !figure->corners; i++) {
        const lam_curve curve = lami_figure_curve(figure, i);
        const lam_box own = lami_curve_box(&curve, transform);
        lami_box_add_box(&box, &own);
    }
    return box;
}

bool lami_is_area(const lam_object *object) {
    return lami_is_figure(object) && class_of(object)->fill;
}

/* A layer without a depth test keeps the order of display, and an immediate one changes often. */
bool lami_figure_suits_batch(const lam_object *object) {
    if (object->manager->object_count < FEWEST_OBJECTS || !lami_is_figure(object) ||
        lami_is_area(object))
        return false;
    const lami_figure figure = lami_figure_of(object);
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    return figure.count + figure.only.spline.u_count <= MOST_PARTS &&
           lam_scene_get_layer_settings(object->manager->scene, attributes.layer, &settings) ==
               LAM_OK &&
           !settings.no_depth_test && !settings.immediate;
}

static lami_window window_of(const lam_view *view) {
    lam_viewpoint viewpoint;
    lami_view_viewpoint(view, NULL, &viewpoint);
    const double error =
        viewpoint.pixel_size *
        (lami_view_capabilities(view) & LAM_CAN_PIXELS ? PIXEL_ERROR : VECTOR_ERROR);
    lami_window window = {.eye = viewpoint.eye,
                          .forward = lami_scale(lami_row(&viewpoint.rotation, 2), -1),
                          .error = viewpoint.perspective ? 0 : error,
                          .error_slope = viewpoint.perspective ? error : 0};
    viewpoint.eye = lami_vec3(0, 0, 0);
    for (int i = 0; i < 4; i++) {
        const lam_plane p =
            lami_viewpoint_plane(&viewpoint, i / 2, i % 2 ? 1 : -1, 1 + WINDOW_MARGIN);
        const double scale = 1 / lami_length(lami_plane_normal(p));
        window.sides[i] = (lam_plane){p.a * scale, p.b * scale, p.c * scale, p.d * scale};
    }
    return window;
}

lam_status lami_update_windows(lami_manager *manager) {
    const size_t count = lam_scene_view_count(manager->scene);
    LAMI_TRY(LAMI_RESERVE(manager->windows, count + 1));
    manager->windows.count = 0;
    for (size_t i = 0; i < count; i++) {
        const lam_view *view = lam_scene_view(manager->scene, i);
        if (lam_view_viewport(view).width > 0 && lam_view_viewport(view).height > 0)
            manager->windows.data[manager->windows.count++] = window_of(view);
    }
    manager->windows_hash =
        lami_hash_bytes(manager->windows.data, manager->windows.count * sizeof(lami_window));
    return LAM_OK;
}

/* What spans a few screens at most is refined evenly, by powers of two, and so outlasts most moves
 * of the camera. What is larger is refined where the windows are. */
lami_fineness lami_fineness_for(const lami_manager *manager, const lam_box *box, double share,
                                bool is_straight) {
    const double size = lami_length(lami_box_size(box));
    const double usual = share * size;
    const double allowed = lami_windows_allow(manager->windows.data, manager->windows.count,
                                              lami_box_center(box), size / 2);
    if (!(allowed < (is_straight ? LAMI_FLOAT_ERROR * size : usual)))
        return (lami_fineness){.error = usual};
    if (allowed >= LAMI_FINE_ERROR * size)
        return (lami_fineness){.error = ldexp(1, ilogb(allowed)),
                               .stamp = (uint32_t)(ilogb(allowed) + 2048)};
    return (lami_fineness){usual, manager->windows.data, manager->windows.count,
                           (uint32_t)manager->windows_hash | 0x80000000U};
}

static lami_fineness fineness_of(const lam_object *object, const lami_figure *figure,
                                 double share) {
    if (figure->array)
        return (lami_fineness){0};
    const lam_box box = lami_figure_box(figure, &object->world);
    return lami_fineness_for(object->manager, &box, share, figure->is_straight);
}

bool lami_figure_needs_refining(const lam_object *object) {
    const lami_figure figure = lami_figure_of(object);
    return fineness_of(object, &figure, LAMI_DRAWN_ERROR).stamp !=
           object->manager->figure_slots.data[object->slot].stamp;
}

/* A transform may shrink a figure to nothing, or flatten the way that it is longest. */
static double local_error(const lami_figure *figure, double error) {
    if (figure->is_straight)
        return HUGE_VAL;
    const lam_transform same = lami_identity();
    const lam_box box = lami_figure_box(figure, &same);
    const double least = LAMI_FINE_ERROR / 64 * lami_length(lami_box_size(&box));
    error = error > least ? error : least;
    return figure->deflection > 0 ? lami_min(error, figure->deflection) : error > 0 ? error : 1;
}

lam_status lami_strokes_add(lami_figure_strokes *strokes, const lam_object *object,
                            const lami_figure *figure, const lami_fineness *fineness) {
    lami_chords *chords = &strokes->chords;
    chords->to_world = object->world;
    chords->error = local_error(figure, fineness->error / lami_largest_scale(&object->world));
    chords->windows = fineness->windows;
    chords->window_count = fineness->window_count;
    for (size_t i = 0; i < figure->count; i++) {
        const lam_curve curve = lami_figure_curve(figure, i);
        LAMI_TRY(lami_chords_add(chords, &curve));
        /* To the bit, so that dashes run on. */
        if (figure->corners)
            chords->points.data[chords->points.count - 1] =
                figure->corners[(i + 1) % figure->corner_count];
        LAMI_TRY(LAMI_PUSH(strokes->ends, (uint32_t)chords->points.count));
    }
    return LAM_OK;
}

void lami_strokes_finish(lami_figure_strokes *strokes) {
    LAMI_FREE_VECTOR(strokes->chords.points);
    LAMI_FREE_VECTOR(strokes->ends);
}

lam_status lami_strokes_array(const lami_figure_strokes *strokes, const lam_vec3 *points,
                              lam_array_desc desc, lam_array **out) {
    lam_vec3 *offsets = lam_alloc(desc.vertex_count, sizeof *offsets);
    if (!offsets)
        return LAM_ERROR_MEMORY;
    desc.struct_size = sizeof desc;
    desc.origin = strokes->chords.focus_error > 0 || desc.vertex_count == 0 ? strokes->chords.focus
                                                                            : points[0];
    for (size_t i = 0; i < desc.vertex_count; i++)
        offsets[i] = lami_sub(points[i], desc.origin);
    desc.double_positions = &offsets->x;
    const lam_status status = lam_array_create(&desc, out);
    lam_free(offsets);
    return status;
}

lam_status lami_strokes_lines(const lami_figure_strokes *strokes, bool numbered, lam_array **out) {
    const size_t count = strokes->chords.points.count - strokes->ends.count;
    uint32_t *indices = lam_alloc(3 * count, sizeof *indices);
    if (!indices)
        return LAM_ERROR_MEMORY;
    uint32_t *elements = indices + 2 * count;
    size_t line = 0;
    for (uint32_t curve = 0, at = 0; curve < strokes->ends.count; curve++, at++) {
        for (; at + 1 < strokes->ends.data[curve]; at++, line++) {
            indices[2 * line] = at;
            indices[2 * line + 1] = at + 1;
            elements[line] = curve;
        }
    }
    const lam_status status =
        lami_strokes_array(strokes, strokes->chords.points.data,
                           (lam_array_desc){.primitive = LAM_LINES,
                                            .vertex_count = strokes->chords.points.count,
                                            .index_count = 2 * count,
                                            .indices = indices,
                                            .elements = numbered ? elements : NULL},
                           out);
    lam_free(indices);
    return status;
}

/* With a builder, it also adds what the class fills in. `*out` stays NULL if no lines show. */
static lam_status make_lines(const lam_object *object, const lami_figure *figure,
                             const lami_fineness *fineness, lam_builder *builder, lam_array **out) {
    *out = lam_array_ref(figure->array);
    if (*out)
        return LAM_OK;
    lami_figure_strokes strokes = {0};
    lam_status status = lami_strokes_add(&strokes, object, figure, fineness);
    const lami_figure_class *cls = class_of(object);
    if (status == LAM_OK &&
        (!builder || !cls->fill || cls->fill(lami_object_source(object)->data, &strokes, builder)))
        status = lami_strokes_lines(&strokes, figure->count > 1, out);
    lami_strokes_finish(&strokes);
    return status;
}

lam_status lami_figure_lines(const lam_object *object, lam_array **out) {
    const lami_figure figure = lami_figure_of(object);
    const lami_fineness fineness = fineness_of(object, &figure, LAMI_FINE_ERROR);
    return make_lines(object, &figure, &fineness, NULL, out);
}

lam_aspect lami_figure_aspect(const lami_figure *figure, const lami_attributes *attributes) {
    return (lam_aspect){.struct_size = sizeof(lam_aspect),
                        .color =
                            lami_color_or(attributes->color,
                                          lami_color_or(attributes->material.color, figure->color)),
                        .width = attributes->line_width,
                        .depth_offset = attributes->depth_offset,
                        .dashes = figure->dashes,
                        .dash_step = figure->dash_step};
}

lam_status lami_figure_compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lami_figure figure = lami_figure_of(self);
    const lami_fineness fineness = fineness_of(out->object, &figure, LAMI_DRAWN_ERROR);
    lam_array *lines;
    LAMI_TRY(make_lines(out->object, &figure, &fineness, out, &lines));
    if (lines)
        lam_builder_add(out, lines,
                        LAM_DESC(lam_aspect, .color = lam_builder_color(out, figure.color),
                                 .dashes = figure.dashes, .dash_step = figure.dash_step));
    lam_array_unref(lines);
    out->object->manager->figure_slots.data[out->object->slot].stamp = fineness.stamp;
    return LAM_OK;
}
