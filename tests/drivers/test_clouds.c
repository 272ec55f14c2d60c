/* Large point clouds: what their hierarchy leaves out must not show, and eye-dome shading. */
#include "tests/drivers/fixture.h"

#include "base/base.h"
#include "base/linear.h"

#include <lamina/driver.h>
#include <lamina/plans.h>

#include <stdlib.h>

enum { SIDE = 160, MANY = 200000 };

#define GREY 0xC0C0C0FFU
#define POINTS(rgba) LAM_DESC(lam_aspect, .color = fixture_color(rgba), .width = 3)

typedef double height_function(double x, double y);

static double hills(double x, double y) {
    return 8 * sin(x / 11) * cos(y / 14);
}

/* A ridge along y, with slopes of 45 degrees, between two plains. */
static double ridge(double x, double y) {
    (void)y;
    return lami_max(0, 25 - fabs(x));
}

/* Random points over a square of 100 about the origin. Colours, if any, go by place. */
static lam_array *scan(size_t count, height_function *height, bool colored, const float *stray) {
    float *positions = malloc(count * sizeof(float[3]));
    uint8_t *colors = malloc(count * 4);
    cr_assert(positions && colors);
    test_random random = {14};
    for (size_t i = 0; i < count; i++) {
        const lam_vec3 p = test_random_point(&random, -50, 50);
        memcpy(positions + 3 * i, (float[]){(float)p.x, (float)p.y, (float)height(p.x, p.y)}, 12);
        memcpy(colors + 4 * i,
               (uint8_t[]){(uint8_t)(100 + 2 * p.x), (uint8_t)(100 + 2 * p.y), 0, 255}, 4);
    }
    if (stray)
        memcpy(positions, stray, sizeof(float[3]));
    lam_array *array;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = count,
                                    .positions = positions, .colors = colored ? colors : NULL),
                           &array));
    free(positions);
    free(colors);
    return array;
}

/* Leaves the usual picture in the fixture, and returns the one with every point. */
static lam_image *draw_both_ways(fixture *f) {
    cr_ok(lam_view_set_options(f->view, LAM_DESC(lam_view_options, .every_point = true)));
    lam_image *full = lam_image_ref(fixture_draw(f));
    cr_ok(lam_view_set_options(f->view, NULL));
    fixture_draw(f);
    return full;
}

/* Pixels of the background that lie two or more pixels within what the full picture covers. */
static int count_holes(const lam_image *image, const lam_image *full) {
    int holes = 0;
    for (int y = 2; y < SIDE - 2; y++)
        for (int x = 2; x < SIDE - 2; x++) {
            bool is_hole = test_pixel(image, x, y) == WHITE;
            for (int i = 0; i < 25 && is_hole; i++)
                is_hole = test_pixel(full, x + i % 5 - 2, y + i / 5 - 2) != WHITE;
            holes += is_hole;
        }
    return holes;
}

static void check_against_every_point(fixture_driver driver) {
    fixture f = fixture_open(driver, SIDE, SIDE);
    fixture_show(&f, scan(MANY / 2, hills, true, NULL), POINTS(WHITE));
    /* In the first view, the root's cells are as large as they may be. */
    const double heights[] = {167, 120};
    for (size_t i = 0; i < LAMI_COUNT(heights); i++) {
        if (i == 1)
            cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
        fixture_look(&f, lami_vec3(40, -40, i ? 60 : 400), lami_vec3(0, 0, 0));
        cr_ok(lam_camera_set_height(f.camera, heights[i]));
        lam_image *full = draw_both_ways(&f);
        cr_assert_eq(count_holes(f.image, full), 0);
        cr_assert_gt(test_image_agreement(f.image, full, WHITE, 8), 0.96);
        cr_assert_not(test_images_equal(f.image, full), "nothing was left out");
        lam_image_unref(full);
    }
    fixture_close(&f);
}

Test(clouds, a_thinned_cloud_has_no_holes_and_the_same_colours_on_software) {
    check_against_every_point(FIXTURE_SOFTWARE);
}

Test(clouds, a_thinned_cloud_has_no_holes_and_the_same_colours_on_opengl) {
    check_against_every_point(FIXTURE_OPENGL);
}

static void expect_every_point(fixture *f) {
    lam_image *full = draw_both_ways(f);
    cr_assert_gt(test_count_pixels(full, RED, 0), 100);
    cr_assert(test_images_equal(f->image, full));
    lam_image_unref(full);
}

Test(clouds, a_close_up_and_a_thin_slice_show_every_point) {
    fixture f = fixture_open(FIXTURE_SOFTWARE, SIDE, SIDE);
    lam_structure *cloud = fixture_show(&f, scan(MANY, hills, false, NULL), POINTS(RED));
    cr_ok(lam_structure_set_transform(cloud, lam_transform_rotation(lami_vec3(0, 0, 1), 0.4)));
    cr_ok(lam_camera_set_height(f.camera, 6));
    expect_every_point(&f);
    cr_ok(lam_camera_set_height(f.camera, 200));
    const lam_clip_plane slab[] = {{{0, 0, 1, -2}}, {{0, 0, -1, 2.05}}};
    cr_ok(lam_view_set_clip_planes(f.view, slab, 2));
    expect_every_point(&f);
    fixture_close(&f);
}

typedef struct tally {
    const lam_frame *frame;
    size_t *points;
} tally;

static lam_status count_batch(void *user, const lam_batch *batch) {
    const tally *t = user;
    for (uint32_t i = 0; i < batch->count; i++) {
        const lam_geometry_row *row = lam_table_row(t->frame->geometries, batch->items[i].geometry);
        *t->points += row->data->primitive_count;
    }
    return LAM_OK;
}

static lam_status count_frame(void *self, void *target, const lam_frame *frame,
                              lam_frame_stats *stats) {
    (void)target;
    tally t = {frame, self};
    for (uint32_t i = 0; i < frame->layer_count; i++)
        cr_ok(lam_frame_walk(frame, frame->layers[i],
                             LAM_DESC(lam_walk, .draw = count_batch, .user = &t), stats));
    lam_eye_dome_plan plan;
    lam_frame_plan_eye_dome(frame, &plan);
    cr_assert_eq(plan.gain, 0);
    return LAM_OK;
}

static void describe_counter(void *self, lam_driver_info *info) {
    (void)self;
    info->name = "counter";
    info->capabilities = LAM_CAN_SPRITES | LAM_CAN_DEPTH;
    info->max_size = 4096;
}

static lam_status read_nothing(void *self, void *target, const lam_read_request *request) {
    (void)self, (void)target, (void)request;
    return lam_fail(LAM_ERROR_UNSUPPORTED, "this driver only counts");
}

static const lam_driver_class counter = {sizeof counter, describe_counter, .draw = count_frame,
                                         .read = read_nothing};

/* The points that a driver is handed for the whole scan, and for a close-up. */
static void count_points(lam_array *array, size_t counts[2]) {
    size_t count = 0;
    lam_driver *driver;
    lam_target *target;
    fixture f = fixture_open(FIXTURE_SOFTWARE, SIDE, SIDE);
    cr_ok(lam_driver_create(&counter, &count, &driver));
    cr_ok(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = SIDE, .height = SIDE),
                            &target));
    cr_ok(lam_view_set_target(f.view, target));
    cr_fails(lam_view_set_effects(f.view, LAM_DESC(lam_effects, .eye_dome = 1)),
             LAM_ERROR_UNSUPPORTED);
    fixture_show(&f, array, POINTS(RED));
    for (int i = 0; i < 2; i++) {
        count = 0;
        cr_ok(lam_camera_set_height(f.camera, i ? 2 : 110));
        cr_ok(lam_view_redraw(f.view));
        counts[i] = count;
    }
    fixture_close(&f);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
}

Test(clouds, ten_times_the_points_cost_a_frame_less_than_twice_as_many) {
    size_t few[2];
    size_t many[2];
    size_t with_stray[2];
    count_points(scan(MANY / 2, hills, false, NULL), few);
    count_points(scan(5 * MANY, hills, false, NULL), many);
    count_points(scan(MANY, hills, false, (const float[]){3e5F, 0, 0}), with_stray);
    cr_assert_lt(many[0], 2 * few[0]);
    cr_assert_lt(many[0], 2 * SIDE * SIDE);
    cr_assert_lt(many[1], 2 * few[1]);
    cr_assert_lt(with_stray[0], 2 * SIDE * SIDE);
}

Test(clouds, points_that_all_coincide_show_as_one) {
    fixture f = fixture_open(FIXTURE_SOFTWARE, SIDE, SIDE);
    float *positions = calloc(MANY, sizeof(float[3]));
    lam_array *array;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = MANY,
                                    .positions = positions),
                           &array));
    free(positions);
    fixture_show(&f, array, POINTS(RED));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 9);
    fixture_close(&f);
}

Test(clouds, a_failed_allocation_fails_one_frame_and_leaks_nothing) {
    test_watch_allocations();
    fixture f = fixture_open(FIXTURE_SOFTWARE, SIDE, SIDE);
    lam_array *array = scan(70000, hills, false, NULL);
    fixture_draw(&f);
    lam_structure *cloud = fixture_show(&f, array, POINTS(RED));
    size_t failures = 0;
    for (lam_status status = LAM_ERROR_MEMORY; status != LAM_OK; failures++) {
        test_fail_allocation(1 + failures * 3);
        status = lam_view_redraw(f.view);
        cr_assert(status == LAM_OK || status == LAM_ERROR_MEMORY);
    }
    test_fail_allocation(0);
    cr_assert_gt(failures, 5);
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 0, RED, 0);
    lam_structure_erase(cloud);
    fixture_close(&f);
    cr_assert_eq(test_live_blocks(), 0);
}

static double mean_grey(const fixture *f, double x) {
    double sum = 0;
    for (int y = -20; y < 20; y++)
        sum += fixture_pixel_at(f, x, y, 0) >> 24U;
    return sum / 40;
}

static fixture open_ridge(fixture_driver driver, lam_antialiasing antialiasing) {
    fixture f = fixture_open(driver, SIDE, SIDE);
    fixture_show(&f, scan(MANY / 2, ridge, false, NULL), POINTS(GREY));
    fixture_rectangle(&f, 40, -70, 70, 70, -30, UNLIT(GREEN));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .eye_dome = 1, .antialiasing = antialiasing));
    fixture_draw(&f);
    return f;
}

TestEachDriver(clouds, eye_dome_shading_darkens_slopes_and_nothing_else) {
    fixture f = open_ridge(driver, driver == FIXTURE_OPENGL ? LAM_AA_MSAA : LAM_AA_NONE);
    cr_near(mean_grey(&f, -40), 0xC0, 0);
    cr_assert_lt(mean_grey(&f, -12), 0xC0 - 8);
    cr_assert_lt(mean_grey(&f, 12), mean_grey(&f, -12) - 15, "the light is on the left");
    cr_shows(&f, 53, 0, 0, GREEN, 0);
    cr_shows(&f, -53, 0, 0, WHITE, 0);
    fixture other = open_ridge(FIXTURE_SOFTWARE, LAM_AA_MSAA);
    cr_assert_gt(test_image_agreement(f.image, other.image, WHITE, 2), 0.98);
    fixture_close(&other);
    fixture_close(&f);
}

TestEachDriver(clouds, eye_dome_shading_leaves_lines_their_colour) {
    fixture f = open_ridge(driver, LAM_AA_NONE);
    const lam_aspect *red = LAM_DESC(lam_aspect, .color = fixture_color(RED), .width = 3);
    fixture_polyline(&f, (const lam_vec3[]){{-20, -20, 200}, {-20, 20, 100}}, 2, red);
    fixture_polyline(&f, (const lam_vec3[]){{20, -20, -100}, {20, 20, -100}}, 2, red);
    fixture_draw(&f);
    cr_shows(&f, -20, 0, 0, RED, 0);
    cr_assert_gt(test_color_distance(fixture_pixel_at(&f, 20, 0, 0), RED), 40, "it is behind");
    fixture_close(&f);
}

Test(clouds, tiles_of_a_shaded_cloud_join) {
    fixture f = open_ridge(FIXTURE_SOFTWARE, LAM_AA_NONE);
    lam_image *images[2];
    for (int i = 0; i < 2; i++)
        cr_ok(lam_view_render(
            f.view, LAM_DESC(lam_render_desc, .width = 400, .height = 300, .tile_size = i * 300),
            &images[i]));
    cr_assert_gt(test_image_agreement(images[0], images[1], WHITE, 1), 0.995);
    lam_image_unref(images[0]);
    lam_image_unref(images[1]);
    fixture_close(&f);
}
