#include "top_view.h"

#include <math.h>

lam_context *context;
lam_view *view;
lam_selection *selection, *hover;
static lam_driver *driver;
static lam_target *target;

void open_top_view(void) {
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_view_create(lam_context_scene(context), NULL, &view));
    cr_ok(lam_view_set_viewport(view, (lam_rect){0, 0, TOP_VIEW_SIZE, TOP_VIEW_SIZE}));
    lam_camera *camera = lam_view_camera(view);
    cr_ok(lam_camera_look_at(camera, (lam_vec3){0, 0, 500}, (lam_vec3){0}, (lam_vec3){0, 1, 0}));
    cr_ok(lam_camera_set_height(camera, TOP_VIEW_SIZE));
    cr_ok(lam_view_set_background(view, NULL));
    selection = lam_context_selection(context);
    hover = lam_context_hover(context);
}

void close_top_view(void) {
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    target = NULL;
    driver = NULL;
}

void attach_driver(void) {
    cr_ok(lam_software_driver_create(NULL, &driver));
    cr_ok(lam_target_create(
        driver, LAM_DESC(lam_target_desc, .width = TOP_VIEW_SIZE, .height = TOP_VIEW_SIZE),
        &target));
    cr_ok(lam_view_set_target(view, target));
}

uint32_t color_at(double x, double y) {
    lam_image *image;
    cr_ok(lam_view_redraw(view));
    cr_ok(lam_target_read(target, &image));
    const uint32_t color = test_pixel(image, column_of(x), row_of(y));
    lam_image_unref(image);
    return color;
}

lam_object *show_shape(lam_shape *shape) {
    lam_object *object;
    cr_ok(lam_context_display_shape(context, shape, &object));
    lam_shape_unref(shape);
    return object;
}

lam_object *show_box(lam_vec3 min, lam_vec3 max) {
    lam_shape *shape;
    cr_ok(lam_shape_create_box(min, max, &shape));
    return show_shape(shape);
}

lam_object *show_plate(double x, double y, double half_side, double top) {
    return show_box((lam_vec3){x - half_side, y - half_side, top - 2},
                    (lam_vec3){x + half_side, y + half_side, top});
}

void move_to(lam_object *object, double x, double y, double z) {
    cr_ok(lam_object_set_transform(object, lam_transform_translation((lam_vec3){x, y, z})));
}

int column_of(double x) {
    return (int)floor(TOP_VIEW_SIZE / 2.0 + x);
}

int row_of(double y) {
    return (int)floor(TOP_VIEW_SIZE / 2.0 - y);
}

lam_hit pick_with(double x, double y, const lam_pick_desc *desc) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(context, view, column_of(x), row_of(y), desc, &hit));
    return hit;
}

lam_hit pick_at(double x, double y) {
    return pick_with(x, y, NULL);
}

lam_hit hit_number(size_t index) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_get_hit(context, index, &hit));
    return hit;
}

lam_rect rect_of(double left, double bottom, double right, double top) {
    return (lam_rect){column_of(left), row_of(top), (int)(right - left), (int)(top - bottom)};
}

size_t select_in(const lam_region *region) {
    cr_ok(lam_context_select_region(context, view, region, NULL, LAM_SCHEME_REPLACE));
    return lam_selection_count(selection);
}

bool is_selected(const lam_object *object) {
    return lam_selection_contains(selection, lam_object_owner(object));
}

const lam_topology *topology_of(const lam_object *object) {
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(object), &topology));
    return topology;
}
