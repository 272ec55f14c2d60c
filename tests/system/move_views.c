/* Moves on contexts, drivers, targets and views: their lives and their settings. */
#include "tests/system/walk.h"

static lam_status replace_context(void) {
    const uint32_t slot = below(CONTEXTS);
    if (world.contexts[slot] && !one_in(4))
        return LAM_OK;
    lam_context *context;
    LAMI_TRY(CALL(
        lam_context_create(LAM_DESC(lam_context_desc, .display_mode = any_index(3)), &context)));
    WORLD_REPLACE(world.contexts[slot], context, lam_context_destroy);
    return LAM_OK;
}

static lam_status create_driver(uint32_t slot, lam_driver **out) {
    if (slot == 1 && walk_has_opengl())
        return CALL(lam_opengl_driver_create(
            LAM_DESC(lam_opengl_desc, .debug = true, .baseline = one_in(2)), out));
    if (slot == 2 && one_in(2))
        return CALL(lam_svg_driver_create(LAM_DESC(lam_svg_desc, .unit_mm = 1), out));
    return CALL(
        lam_software_driver_create(LAM_DESC(lam_software_desc, .portable = one_in(2)), out));
}

static lam_status replace_driver(void) {
    /* A new OpenGL context must compile its programs again, which is slow. */
    const uint32_t slot = below(DRIVERS);
    if (slot == 1 && walk_has_opengl() && !one_in(8))
        return LAM_OK;
    if (one_in(3))
        return CALL(lam_opengl_driver_replace_context(OR_NULL(world.drivers[slot]), NULL));
    lam_driver *driver;
    LAMI_TRY(create_driver(slot, &driver));
    WORLD_REPLACE(world.drivers[slot], driver, lam_driver_destroy);
    return LAM_OK;
}

static lam_status change_target(void) {
    const lam_target_desc *desc =
        LAM_DESC(lam_target_desc, .width = one_in(2) ? 32 : any_index(40), .height = 24);
    lam_target *target = ANY_SLOT(targets);
    if (lam_target_driver(target) && !one_in(4))
        return CALL(lam_target_configure(target, OR_NULL(desc)));
    LAMI_TRY(CALL(lam_target_create(OR_NULL(ANY_SLOT(drivers)), OR_NULL(desc), &target)));
    WORLD_REPLACE(ANY_SLOT(targets), target, lam_target_destroy);
    return LAM_OK;
}

/* Mostly mends a view that has lost its scene or target, so that the walk keeps drawing. */
static lam_status renew_view(void) {
    const uint32_t slot = any_view_slot();
    lam_view *view = world.views[slot];
    if (lam_view_target(view) && !one_in(6) && !walk_is_in_callback())
        return LAM_OK;
    if (lam_view_scene(view) && one_in(2))
        return CALL(lam_view_set_target(view, OR_NULL(ANY_SLOT(targets))));
    LAMI_TRY(
        CALL(lam_view_create(lam_context_scene(any_context()), OR_NULL(ANY_SLOT(targets)), &view)));
    cr_ok(lam_camera_set_height(lam_view_camera(view), 12));
    WORLD_REPLACE(world.views[slot], view, lam_view_destroy);
    return LAM_OK;
}

static lam_status move_camera(void) {
    lam_view *view = any_view();
    lam_camera *camera = lam_view_camera(view);
    switch (below(14)) {
    case 0:
        return CALL(lam_camera_look_at(camera, any_point(), zero_or_point(), zero_or_point()));
    case 1:
        return CALL(lam_camera_set_standard_view(camera, any_index(7)));
    case 2:
        return CALL(lam_camera_set_projection(camera, any_index(2)));
    case 3:
        return CALL(lam_camera_set_fov(camera, any_number(10, 120)));
    case 4:
        return CALL(lam_camera_set_height(camera, any_number(5, 20)));
    case 5:
        return one_in(4) ? CALL(lam_camera_set_z_range(camera, any_number(0, 2), any_number(2, 99)))
                         : CALL(lam_camera_set_z_range(camera, 0, 0));
    case 6:
        return CALL(lam_camera_orbit(camera, any_point(), any_point(), any_number(-1, 1)));
    case 7:
        return CALL(lam_camera_pan(camera, any_point(), any_number(-4, 4), 1));
    case 8:
        return CALL(lam_camera_zoom(camera, any_point(), any_number(0.5, 2)));
    case 9:
        return CALL(lam_camera_fit_box(camera, lam_object_box(any_object()), zero_or(0, 0.5)));
    case 10:
        return CALL_VOID(lam_camera_copy(camera, lam_view_camera(any_view())));
    case 11:
        return CALL(lam_camera_set_up_axis(camera, any_index(2)));
    default:
        return CALL(lam_view_fit(view, zero_or(0, 0.5)));
    }
}

static void hear_of_stale(const lam_stale_event *event, void *user) {
    (void)user;
    walk_expect(lam_view_is_stale(event->view), "a fresh view was called stale");
}

static lam_rect any_rect(void) {
    return one_in(2) ? (lam_rect){0} : (lam_rect){any_index(9), 3, any_index(24), any_index(20)};
}

static lam_status change_view(void) {
    lam_view *view = any_view();
    switch (below(10)) {
    case 0:
        return CALL(lam_view_set_viewport(view, any_rect()));
    case 1:
        return CALL(lam_view_set_pixel_ratio(view, one_in(2) ? 1 : any_number(0.25, 2)));
    case 2:
        return CALL(lam_view_set_options(
            view, one_in(2) ? NULL
                            : LAM_DESC(lam_view_options, zero_or(0, 3), zero_or(0, 3), any_rect(),
                                       one_in(4), one_in(4), one_in(4))));
    case 3:
        return CALL_VOID(lam_view_set_active(view, !one_in(4)));
    case 4:
        return CALL_VOID(lam_view_set_moving(view, one_in(3)));
    case 5:
        return CALL_VOID(lam_view_set_stale_callback(view, hear_of_stale, NULL));
    case 6:
        return CALL(lam_view_set_clip_planes(view, any_planes(), below(4)));
    case 7:
        return CALL(lam_context_set_section_style(
            any_context(), LAM_DESC(lam_section_style, any_color(), .no_caps = one_in(4),
                                    .hatch_spacing = (float)zero_or(2, 9))));
    default:
        return CALL(lam_context_set_section(context_of_view(view), view, any_planes(), below(4)));
    }
}

static lam_status change_light(void) {
    lam_view *view = any_view();
    const lam_light *light =
        LAM_DESC(lam_light, any_index(4), one_in(4), one_in(2), one_in(2), one_in(4), any_layer(),
                 (float)zero_or(0, 2), any_color(), zero_or_point(), any_point(),
                 {zero_or(0, 1), zero_or(0, 1)}, (float)zero_or(1, 89));
    switch (below(5)) {
    case 0:
        return CALL(lam_view_set_light(view, (size_t)any_index(5), OR_NULL(light)));
    case 1:
        return CALL(lam_view_remove_light(view, (size_t)any_index(5)));
    case 2:
        return one_in(2) ? CALL_VOID(lam_view_clear_lights(view))
                         : CALL(lam_view_set_light_transform(view, any_transform()));
    default:
        return CALL(lam_view_add_light(view, OR_NULL(light)));
    }
}

static lam_status change_layer(void) {
    lam_scene *scene = lam_context_scene(any_context());
    const lam_layer_settings *settings =
        LAM_DESC(lam_layer_settings, any_text(), one_in(4), one_in(4), one_in(2), one_in(3),
                 one_in(4), (float)zero_or(0, 2), .cull_size = zero_or(0, 4));
    lam_layer layer;
    switch (below(5)) {
    case 0:
        return CALL(lam_scene_insert_layer_before(scene, any_layer(), settings, OR_NULL(&layer)));
    case 1:
        return CALL(lam_scene_insert_layer_after(scene, any_layer(), OR_NULL(settings), &layer));
    case 2:
        return CALL(lam_scene_set_layer_settings(scene, any_layer(), OR_NULL(settings)));
    default:
        return CALL(lam_scene_remove_layer(scene, lam_scene_layer(scene, (size_t)any_index(7))));
    }
}

const walk_move walk_view_moves[] = {
    {replace_context, 1, WALK_OUTSIDE},
    {replace_driver, 1, WALK_IN_LISTENER},
    {change_target, 5, WALK_IN_LISTENER},
    {renew_view, 24, WALK_IN_LISTENER},
    {move_camera, 20},
    {change_view, 20},
    {change_light, 4},
    {change_layer, 5},
    {0},
};
