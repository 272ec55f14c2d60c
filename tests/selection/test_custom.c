#include "top_view.h"

#include <math.h>

TestSuite(custom, .init = open_top_view, .fini = close_top_view);

typedef struct gadget {
    lam_persistence persistence;
    double ball_x;
    int computed;
} gadget;

static const lam_object_class gadget_class;
enum { POINT = 1, SEGMENT, LOOP, TRIANGLE, BOX, BALL, LABEL };

static lam_status draw_gadget(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    gadget *data = lam_object_data(self, &gadget_class);
    data->persistence.struct_size = sizeof data->persistence;
    lam_builder_begin_part(out, LAM_DESC(lam_part_desc, .persistence = &data->persistence));
    lam_builder_add_polyline(out, (lam_vec3[]){{0, 0, 0}, {20, 0, 0}}, 2, NULL);
    return LAM_OK;
}

static lam_status offer_gadget(lam_object *self, int mode, lam_selection_builder *out) {
    gadget *data = lam_object_data(self, &gadget_class);
    data->computed++;
    if (mode == LAM_OWNER_OBJECT)
        lam_selection_builder_add_presentation(out);
    if (mode != LAM_OWNER_PART)
        return LAM_OK;
    lam_selection_builder_set_owner(out, POINT, 0);
    lam_selection_builder_add_point(out, (lam_vec3){-60, 60, 0});
    lam_selection_builder_set_owner(out, SEGMENT, 0);
    lam_selection_builder_add_segment(out, (lam_vec3){-30, 60, 0}, (lam_vec3){0, 60, 0});
    lam_selection_builder_set_owner(out, LOOP, 0);
    lam_selection_builder_add_polyline(out, (lam_vec3[]){{30, 50}, {70, 50}, {70, 90}}, 3, true);
    lam_selection_builder_set_owner(out, TRIANGLE, 0);
    lam_selection_builder_add_triangles(out, (lam_vec3[]){{-80, -20}, {-40, -20}, {-60, 20}}, 1);
    lam_selection_builder_set_owner(out, BOX, 0);
    lam_selection_builder_add_box(out, (lam_box){{-80, -80, 0}, {-50, -50, 9}});
    lam_selection_builder_set_owner(out, BALL, 0);
    lam_selection_builder_add_sphere(out, (lam_vec3){data->ball_x, -60, 0}, 15);
    lam_selection_builder_set_owner(out, LABEL, 0);
    lam_selection_builder_add_label(out, (lam_vec3){50, 0, 0}, 0, 0, 40, 10);
    return LAM_OK;
}

static const lam_object_class gadget_class = {.struct_size = sizeof gadget_class,
                                              .name = "gadget",
                                              .data_size = sizeof(gadget),
                                              .compute = draw_gadget,
                                              .compute_selection = offer_gadget};

static lam_object *show_gadget(gadget data) {
    lam_object *object;
    cr_ok(lam_object_create(&gadget_class, &object));
    *(gadget *)lam_object_data(object, &gadget_class) = data;
    cr_ok(lam_context_display(context, object));
    lam_object_unref(object);
    return object;
}

Test(custom, each_kind_of_entity_leads_to_its_owner) {
    lam_object_set_selection_modes(show_gadget((gadget){0}), LAM_SELECT_PARTS);
    cr_assert_eq(pick_at(-58, 61).owner.id, POINT);
    cr_assert_eq(pick_at(-15, 62).owner.id, SEGMENT);
    cr_assert_eq(pick_at(50, 70).owner.id, LOOP);
    cr_assert_eq(pick_at(-60, 0).owner.id, TRIANGLE);
    cr_near(pick_at(-60, -60).point.z, 9, 1e-6);
    cr_near(pick_at(9.5, -60.5).point.z, sqrt(15 * 15 - 9.5 * 9.5 - 0.5 * 0.5), 0.02);
    cr_assert_eq(pick_at(88, 8).owner.id, LABEL);
    cr_assert_null(pick_at(88, -8).object);
    cr_assert_null(pick_at(62, 58).object);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(-90, 40, 90, 95))), 3);
}

Test(custom, entities_are_computed_when_needed_and_again_after_a_redisplay) {
    lam_object *object = show_gadget((gadget){0});
    gadget *data = lam_object_data(object, &gadget_class);
    cr_assert_eq(data->computed, 0);
    cr_assert_eq(pick_at(10, 1).object, object);
    move_to(object, 0, 5, 0);
    cr_assert_eq(pick_at(10, 7).object, object);
    cr_assert_eq(data->computed, 1);
    lam_context_set_selection_modes(context, LAM_SELECT_PARTS);
    cr_assert_eq(pick_at(0, -55).owner.id, BALL);
    data->ball_x = 60;
    lam_object_invalidate(object);
    cr_assert_eq(pick_at(60, -55).owner.id, BALL);
    cr_assert_null(pick_at(0, -55).object);
}

Test(custom, a_bad_entity_fails_the_pick_until_it_is_mended) {
    lam_object *object = show_gadget((gadget){.ball_x = NAN});
    lam_object_set_selection_modes(object, LAM_SELECT_PARTS);
    lam_hit hit = LAM_INIT(lam_hit);
    cr_fails(lam_context_pick(context, view, 0, 0, NULL, &hit), LAM_ERROR_ARGUMENT);
    ((gadget *)lam_object_data(object, &gadget_class))->ball_x = 0;
    cr_assert_eq(pick_at(0, -60).owner.id, BALL);
}

Test(custom, a_persistent_object_is_picked_where_it_is_drawn) {
    lam_object *zoomed = show_gadget((gadget){.persistence = {.mode = LAM_PERSIST_ZOOM}});
    lam_object *fixed = show_gadget((gadget){.persistence = {.mode = LAM_PERSIST_2D,
                                                             .corner = LAM_CORNER_TOP_LEFT,
                                                             .offset = {10, 30}}});
    cr_ok(lam_camera_set_height(lam_view_camera(view), 5000));
    for (int perspective = 0; perspective < 2; perspective++) {
        cr_ok(lam_camera_set_projection(lam_view_camera(view), (lam_projection)perspective));
        cr_assert_eq(pick_at(18, 2).object, zoomed);
        cr_assert_null(pick_at(26, 0).object);
        cr_assert_eq(pick_at(-75, 70).object, fixed);
    }
    cr_ok(lam_view_set_pixel_ratio(view, 2));
    cr_assert_eq(pick_at(38, 0).object, zoomed);
    cr_assert_eq(pick_at(-45, 40).object, fixed);
    cr_assert_null(pick_with(10, 0, LAM_DESC(lam_pick_desc, .model_only = true)).object);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = {0, 0, 200, 200}, .overlap = true)), 0);
}

static lam_status draw_at_target(lam_object *self, int mode, lam_view *seen_in, lam_builder *out) {
    (void)self, (void)mode;
    const lam_vec3 target = lam_camera_target(lam_view_camera(seen_in));
    lam_builder_add_polyline(out, (lam_vec3[]){target, {target.x + 30, target.y, 0}}, 2, NULL);
    return LAM_OK;
}

static lam_status offer_drawn(lam_object *self, int mode, lam_selection_builder *out) {
    (void)self, (void)mode;
    lam_selection_builder_add_presentation(out);
    return LAM_OK;
}

Test(custom, a_view_dependent_object_is_picked_as_last_drawn) {
    static const lam_object_class follower = {.struct_size = sizeof follower,
                                              .compute_view = draw_at_target,
                                              .compute_selection = offer_drawn};
    lam_object *object;
    cr_ok(lam_object_create(&follower, &object));
    cr_ok(lam_context_display(context, object));
    attach_driver();
    for (int x = 0; x < 2000; x += 1000) {
        cr_ok(lam_camera_look_at(lam_view_camera(view), (lam_vec3){x, 0, 500}, (lam_vec3){x, 0, 0},
                                 (lam_vec3){0, 1, 0}));
        cr_ok(lam_view_redraw(view));
        cr_assert_eq(pick_at(20, 1).object, object);
    }
    lam_object_unref(object);
}

/* Two cells of a mesh in the model, and in a second part a button in a corner of the screen. */
static lam_status draw_panel(lam_object *self, int mode, lam_builder *out) {
    (void)self, (void)mode;
    const float cells[] = {-40, 0, 0, 0, 0, 0, 0, 40, 0, 0, 0, 0, 40, 0, 0, 0, 40, 0};
    const uint32_t ids[] = {7, 9};
    lam_builder_add_primitives(
        out, LAM_DESC(lam_array_desc, .vertex_count = 6, .positions = cells, .elements = ids),
        NULL);
    const lam_persistence *corner = LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D);
    lam_builder_begin_part(
        out, LAM_DESC(lam_part_desc, .persistence = corner, .layer = LAM_LAYER_OVERLAY));
    lam_builder_add_polyline(out, (lam_vec3[]){{10, 10, 0}, {30, 10, 0}}, 2, NULL);
    return LAM_OK;
}

static lam_status offer_panel(lam_object *self, int mode, lam_selection_builder *out) {
    (void)self, (void)mode;
    lam_selection_builder_add_presentation(out);
    lam_selection_builder_set_owner(out, 20, 1);
    lam_selection_builder_add_box(out, (lam_box){{-5, 0, -9}, {5, 10, -8}});
    lam_selection_builder_follow_part(out, 1);
    lam_selection_builder_set_owner(out, 30, 2);
    lam_selection_builder_add_box(out, (lam_box){{0, 0, 0}, {40, 40, 0}});
    return LAM_OK;
}

Test(custom, parts_are_named_by_element_placed_by_part_and_tinted_alone) {
    static const lam_object_class panel = {
        .struct_size = sizeof panel, .compute = draw_panel, .compute_selection = offer_panel};
    lam_object *object;
    cr_ok(lam_object_create(&panel, &object));
    lam_object_set_selection_modes(object, LAM_SELECT_PARTS);
    cr_ok(lam_context_display(context, object));
    cr_assert_eq(pick_at(-65, -65).owner.id, 30);
    cr_assert_eq(pick_at(-3, 5).owner.id, 7, "a priority does not help what is hidden");

    attach_driver();
    const uint32_t plain = color_at(10, 10);
    cr_ok(lam_context_select_at(context, view, column_of(10), row_of(10), NULL, LAM_SCHEME_ADD));
    cr_assert(lam_selection_contains(selection, lam_object_part_owner(object, LAM_OWNER_PART, 9)));
    cr_assert(color_at(10, 10) != plain && color_at(-10, 10) == plain);
    lam_object_unref(object);
}

static lam_array *shared_points;

static lam_status offer_points(lam_object *self, int mode, lam_selection_builder *out) {
    (void)self;
    if (mode == LAM_OWNER_OBJECT)
        lam_selection_builder_add_array(out, shared_points);
    else
        lam_selection_builder_add_elements(out, shared_points);
    return LAM_OK;
}

Test(custom, a_shared_array_is_picked_whole_or_by_primitive) {
    static const lam_object_class cloud = {
        .struct_size = sizeof cloud, .compute = draw_panel, .compute_selection = offer_points};
    static float grid[900][3];
    for (int i = 0; i < 900; i++) {
        const int row = i / 30;
        grid[i][0] = (float)(3 * (i % 30));
        grid[i][1] = (float)(-3 * row);
    }
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 900,
                                    .positions = grid[0]),
                           &shared_points));
    lam_object *object;
    cr_ok(lam_object_create(&cloud, &object));
    cr_ok(lam_context_display(context, object));
    cr_assert(lam_owner_equal(pick_at(60, -60).owner, lam_object_owner(object)));
    lam_context_set_selection_modes(context, LAM_SELECT_PARTS);
    cr_assert_eq(pick_at(60, -30).owner.id, 10 * 30 + 20);
    cr_assert_eq(select_in(LAM_DESC(lam_region, .rect = rect_of(1, -31, 31, -1))), 100);
    lam_object_unref(object);
    lam_array_unref(shared_points);
}
