/* Moves that draw, and the settings that only drawing sees. */
#include "ais/context/context.h"
#include "graphic3d/view/view.h"
#include "tests/system/walk.h"

static lam_status change_effects(void) {
    /* Each combination costs OpenGL a set of programs, which only the long form has time for. */
    if (one_in(2) || (walk_has_opengl() && !world_is_full_test()))
        return CALL(lam_view_set_effects(any_view(), NULL));
    return CALL(lam_view_set_effects(
        any_view(),
        LAM_DESC(lam_effects, .shading = any_shading(), .antialiasing = any_index(3),
                 .transparency = any_index(5), .peel_limit = any_index(4), .shadows = one_in(4),
                 .ground = one_in(2), .shadow_size = 64, .ssao = one_in(4),
                 .ssao_samples = any_index(4), .ssao_radius = zero_or(0, 2),
                 .fog_color = one_in(4) ? any_color() : (lam_color){0},
                 .tone_mapping = any_index(4), .exposure = (float)zero_or(0.5, 2),
                 .stereo = one_in(4) ? any_index(3) : 0)));
}

static lam_status change_background(void) {
    static const uint8_t pixels[4 * 33] = {200, 0, 0, 255};
    lam_image *image;
    LAMI_TRY(
        CALL(lam_image_create(LAM_DESC(lam_image_desc, any_index(3) % 34, 1, pixels), &image)));
    const lam_background_kind kind = one_in(6) ? LAM_BACKGROUND_TRANSPARENT : any_index(6);
    const lam_status status = CALL(lam_view_set_background(
        any_view(), LAM_DESC(lam_background, kind, 0, any_color(), any_color(), OR_NULL(image))));
    lam_image_unref(image);
    return status;
}

static lam_status draw_pass(const lam_pass_event *event, void *user) {
    (void)user;
    walk_expect(lam_view_redraw(event->view) != LAM_OK || !lam_view_is_active(event->view),
                "a redraw ran within a redraw");
    return walk_luck();
}

static lam_status change_passes(void) {
    if (!one_in(3))
        return CALL(lam_view_remove_pass(any_view(), below(3)));
    return CALL(lam_view_add_pass(
        any_view(), LAM_DESC(lam_pass_desc, any_index(6), any_index(3), OR_NULL(draw_pass)), NULL));
}

static lam_status redraw(void) {
    return CALL(lam_view_redraw(any_view()));
}

/* True if the target shows the whole view and nothing else. */
static bool is_plain(lam_view *view) {
    lam_view_options options = LAM_INIT(lam_view_options);
    const lam_rect whole = lam_target_rect(lam_view_target(view));
    const lam_rect own = lam_view_viewport(view);
    for (size_t i = 0; i < VIEWS; i++)
        if (world.views[i] != view && lam_view_target(world.views[i]) == lam_view_target(view))
            return false;
    return lam_view_get_options(view, &options) == LAM_OK && lam_view_is_active(view) &&
           own.width == whole.width && own.height == whole.height && !options.keep_color &&
           !options.keep_depth && (options.scissor.width == 0 || options.scissor.height == 0) &&
           view->passes.count == 0;
}

/* Any edit displays cuts and hidden lines anew, which changes what wins at equal depth. */
static bool may_reorder(const lam_view *view) {
    const lam_context *context = lam_view_context(view);
    return context && (lam_context_has_section(context, view) ||
                       context->manager.clipped.count + context->manager.hidden_line_count > 0);
}

/* A view that is not stale shows what a fresh drawing does, whatever it kept or skipped. */
static lam_status compare_with_fresh(void) {
    const uint32_t slot = any_view_slot();
    LAMI_TRY(CALL(lam_view_refine(world.views[slot]))); /* As the fresh drawing will. */
    if (lam_view_is_stale(world.views[slot]) || may_reorder(world.views[slot]))
        LAMI_TRY(CALL(lam_view_redraw(world.views[slot])));
    lam_view *view = world.views[slot];
    if (walk_was_meddled_with() || !is_plain(view))
        return LAM_OK;
    walk_take_stock(); /* The redraw may have placed a manipulator. */
    lam_image *kept = NULL;
    lam_image *fresh = NULL;
    lam_status status = CALL(lam_target_read(lam_view_target(view), &kept));
    if (status == LAM_OK)
        status = CALL(lam_view_render(view, NULL, &fresh));
    walk_expect(status != LAM_OK || walk_was_meddled_with() || test_images_equal(kept, fresh),
                "the view's picture is out of date");
    lam_image_unref(kept);
    lam_image_unref(fresh);
    return status;
}

static lam_status read_pixels(void) {
    static float depths[40 * 40];
    static uint64_t ids[40 * 40];
    lam_image *image = NULL;
    lam_status status;
    switch (below(5)) {
    case 0:
        return CALL(lam_view_read_depth(any_view(), OR_NULL(depths), LAMI_COUNT(depths)));
    case 1:
        return CALL(lam_view_read_ids(any_view(), OR_NULL(ids), LAMI_COUNT(ids)));
    case 2:
        return CALL(lam_context_update(any_context()));
    case 3:
        status = CALL(lam_target_read(OR_NULL(ANY_SLOT(targets)), &image));
        break;
    default:
        status = CALL(lam_view_render(any_view(),
                                      LAM_DESC(lam_render_desc, any_index(48), any_index(9),
                                               zero_or(0.5, 2), one_in(4) ? 20 : 0),
                                      &image));
    }
    lam_image_unref(image);
    return status;
}

static lam_status draw_on_paper(void) {
    lam_drawing *drawing;
    lam_context *context = any_context();
    LAMI_TRY(CALL(lam_context_create_drawing(
        context,
        LAM_DESC(lam_drawing_desc, .camera = lam_view_camera(any_view()),
                 .clip_planes = any_planes(), .clip_plane_count = below(2), .uncapped = one_in(2)),
        &drawing)));
    for (size_t i = 0; i < drawing->line_count; i++)
        walk_expect(lam_context_drawing_object(context, drawing->lines[i].part) != NULL,
                    "a line has no object");
    lam_drawing_destroy(drawing);
    return LAM_OK;
}

const walk_move walk_drawing_moves[] = {
    {change_effects, 4},
    {change_background, 2},
    {change_passes, 2},
    {redraw, 16},
    {compare_with_fresh, 16, WALK_OUTSIDE},
    {read_pixels, 6},
    {draw_on_paper, 1},
    {0},
};
