/* An orbit under a frame budget. A model is shown as the design review shows it, with edges and
 * four samples a pixel, and may be repeated on a lattice. */
#include "scenarios.h"

#include <math.h>

#define BUDGET_MS 16.0
#define ORBIT_FRAMES 90

/* Replaces the model with a cube of instances of it, a fifth of its longest side apart. */
static void repeat_model(bench *b) {
    const lam_box box = lam_model_get_info(b->model)->box;
    const lam_vec3 size = lam_vec3_subtract(box.max, box.min);
    const double gap = fmax(fmax(size.x, size.y), size.z) / 5;
    const lam_vec3 pitch = {size.x + gap, size.y + gap, size.z + gap};
    const int side = b->copies;
    check(lam_context_remove_all(b->context));
    for (int i = 0; i < side * side * side; i++) {
        const int place[] = {i % side, i / side % side, i / side / side};
        const lam_vec3 offset = {place[0] * pitch.x, place[1] * pitch.y, place[2] * pitch.z};
        lam_object *copy = NULL;
        check(lam_object_create_instance(lam_model_root(b->model), &copy));
        check(lam_object_set_transform(copy, lam_transform_translation(offset)));
        check(lam_context_display(b->context, copy));
        lam_object_unref(copy);
    }
    const lam_vec3 growth = lam_vec3_scale(pitch, side - 1);
    b->center = lam_vec3_add(b->center, lam_vec3_scale(growth, 0.5));
    b->radius = lam_vec3_length(lam_vec3_add(size, growth)) / 2;
}

static void show_as_review(bench *b) {
    repeat_model(b);
    b->is_z_up = true;
    check(lam_camera_set_up_axis(lam_view_camera(b->view), LAM_UP_Z));
    check(lam_object_set_back_face_culling(lam_context_defaults(b->context), false));
    check(lam_context_set_display_mode(b->context, NULL, LAM_DISPLAY_SHADED_EDGES));
    check(lam_view_set_effects(b->view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
}

static lam_image *picture_at_start(const bench *b) {
    lam_image *image = NULL;
    look(b, 0);
    draw(b);
    check(lam_target_read(b->target, &image));
    return image;
}

static void orbit_until_levels_are_made(const bench *b) {
    const double start = lam_clock();
    for (int frame = 0; frame < 8 || stats_of(b).levels_pending > 0; frame++) {
        look(b, frame);
        draw(b);
    }
    report("levels_ms", 1000 * (lam_clock() - start));
}

static size_t count_differences(const lam_image *a, const lam_image *b) {
    const uint32_t *first = lam_image_pixels(a);
    const uint32_t *second = lam_image_pixels(b);
    size_t count = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        count += first[i] != second[i];
    return count;
}

void run_budget(bench *b) {
    if (b->copies > 0)
        show_as_review(b);
    b->frames = ORBIT_FRAMES;
    lam_image *full = picture_at_start(b);
    check(lam_view_set_frame_budget(b->view, b->budget > 0 ? b->budget : BUDGET_MS));
    report("budget_ms", lam_view_frame_budget(b->view));
    lam_view_set_moving(b->view, true);
    orbit_until_levels_are_made(b);
    const double median = time_orbit(b);
    report("moving_ms", median);
    report("ratio", median / lam_view_frame_budget(b->view));

    lam_image *moving = picture_at_start(b);
    report("coarseness", stats_of(b).coarseness);
    report("structures", (double)stats_of(b).structures_drawn);
    report("triangles", (double)stats_of(b).triangles);
    if (b->image_path)
        check(lam_image_save(moving, b->image_path));

    lam_view_set_moving(b->view, false);
    lam_image *rest = picture_at_start(b);
    report("rest_ms", stats_of(b).draw_ms);
    report("rest_pixels_changed", (double)count_differences(full, rest));
    lam_image_unref(full);
    lam_image_unref(moving);
    lam_image_unref(rest);
}
