#include "ais/hidden_lines/drawing.h"

#include "ais/context/context.h"
#include "base/linear.h"
#include "prsmgr/shape_object.h"

lam_status lami_add_part(lami_part_list *list, lam_object *object, lam_shape *shape,
                         const lami_attributes *attributes, bool occluder_only) {
    LAMI_TRY(LAMI_PUSH(list->objects, object));
    return LAMI_PUSH(list->parts, (lam_placed_shape){shape, object->world, attributes->planes,
                                                     attributes->plane_count, attributes->unclipped,
                                                     occluder_only});
}

/* A part that its transform flattens is left out. */
static bool can_be_drawn(lam_object *object, const lam_view *view) {
    const lam_shape *shape = lam_object_shape(object);
    lam_transform inverse;
    return shape && lam_shape_get_kind(shape) != LAM_SHAPE_POINT_CLOUD &&
           lami_object_is_shown_in(object, view) && lam_transform_invert(object->world, &inverse);
}

void lami_find_sides(const lam_camera *camera, lam_clip_plane sides[4]) {
    const lam_rect size = lam_camera_viewport(camera);
    const double depth = lami_distance(lam_camera_eye(camera), lam_camera_target(camera));
    const double margin = 0.25 * LAMI_MAX(size.width, size.height);
    const double x[] = {-margin, size.width + margin, size.width + margin, -margin, -margin};
    const double y[] = {-margin, -margin, size.height + margin, size.height + margin, -margin};
    for (size_t i = 0; i < 4; i++) {
        const lam_vec3 a = lam_camera_unproject(camera, lami_vec3(x[i], y[i], depth));
        const lam_vec3 b = lam_camera_unproject(camera, lami_vec3(x[i + 1], y[i + 1], depth));
        const lam_vec3 sight = lam_camera_ray(camera, x[i], y[i]).direction;
        sides[i] = (lam_clip_plane){
            lami_plane_through(a, lami_normalize(lami_cross(sight, lami_sub(b, a))))};
    }
}

lami_drawing_role lami_find_drawing_role(lam_object *object, const lam_view *view,
                                         const lam_clip_plane *sides, lami_attributes *attributes) {
    if (!can_be_drawn(object, view))
        return LAMI_TAKES_NO_PART;
    const lam_box box =
        lam_transform_box(object->world, lam_shape_box(lami_object_drawn_shape(object)));
    if (view && lami_clip_box(sides, 4, &box) == LAMI_REMOVED)
        return LAMI_TAKES_NO_PART;
    lami_object_resolve(object, attributes);
    const int mode = view ? lami_object_mode(object, attributes, view) : LAM_DISPLAY_HIDDEN_LINE;
    if (mode == LAM_DISPLAY_SHADED || mode == LAM_DISPLAY_SHADED_EDGES)
        return LAMI_ONLY_HIDES;
    return mode == LAM_DISPLAY_HIDDEN_LINE ? LAMI_GIVES_LINES : LAMI_TAKES_NO_PART;
}

lam_status lami_list_parts(const lami_manager *manager, lam_view *view, lami_part_list *list) {
    lam_clip_plane sides[4];
    if (view)
        lami_find_sides(lam_view_camera(view), sides);
    for (lam_object *o = manager->root; o; o = lam_object_next(o, manager->root)) {
        lami_attributes attributes;
        const lami_drawing_role role = lami_find_drawing_role(o, view, sides, &attributes);
        if (role != LAMI_TAKES_NO_PART)
            LAMI_TRY(lami_add_part(list, o, lami_object_drawn_shape(o), &attributes,
                                   role == LAMI_ONLY_HIDES));
    }
    return LAM_OK;
}

void lami_part_list_finish(lami_part_list *list) {
    LAMI_FREE_VECTOR(list->parts);
    LAMI_FREE_VECTOR(list->objects);
}

lam_status lami_add_joined_part(lami_part_list *list, lam_object *object, lam_shape *whole) {
    if (whole == lami_object_drawn_shape(object))
        return LAM_OK;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    return lami_add_part(list, object, whole, &attributes, true);
}

lam_drawing_desc lami_view_drawing_desc(const lami_part_list *list, lam_view *view,
                                        bool is_capped) {
    const lam_clip_plane *planes = NULL;
    const size_t count = lam_view_clip_planes(view, &planes);
    return (lam_drawing_desc){sizeof(lam_drawing_desc),
                              list->parts.data,
                              list->parts.count,
                              lam_view_camera(view),
                              planes,
                              count,
                              .skip_hidden = true,
                              .uncapped = count > 0 && !is_capped};
}

static void name_parts_by_slot(lam_drawing *drawing, const lami_part_list *list) {
    lam_drawing_line *lines = NULL; /* They are constant only to the application. */
    memcpy(&lines, &drawing->lines, sizeof(void *));
    for (size_t i = 0; list->objects.data && i < drawing->line_count; i++)
        lines[i].part = list->objects.data[lines[i].part]->slot;
}

lam_status lam_context_create_drawing(lam_context *context, const lam_drawing_desc *desc,
                                      lam_drawing **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(context);
    lam_drawing_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    LAMI_REQUIRE(options.part_count == 0, "The context supplies the parts of its drawing");
    lami_part_list list = {0};
    lam_status status = lami_list_parts(&context->manager, NULL, &list);
    options.struct_size = sizeof(options);
    options.parts = list.parts.data;
    options.part_count = list.parts.count;
    if (status == LAM_OK)
        status = lam_drawing_create(&options, out);
    if (status == LAM_OK)
        name_parts_by_slot(*out, &list);
    lami_part_list_finish(&list);
    return status;
}

lam_object *lam_context_drawing_object(const lam_context *context, uint32_t part) {
    return context && part < context->manager.objects.count ? context->manager.objects.data[part]
                                                            : NULL;
}
