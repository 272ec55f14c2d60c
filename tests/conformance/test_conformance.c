/* All three drivers pass the conformance suite, and a wrong one does not. */
#include "tests/drivers/fixture.h"

#include <lamina/choice.h>
#include <lamina/conformance.h>
#include <lamina/driver.h>
#include <lamina/svg.h>

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static int outcomes[LAM_CHECK_SKIPPED + 1];

static void tally(const lam_check_event *event, void *user) {
    outcomes[event->outcome]++;
    if (event->outcome == LAM_CHECK_FAILED && !user)
        cr_log_error("%s: %s", event->name, event->reason);
}

TestEachDriver(conformance, passes_every_check_of_pixels) {
    lam_driver *tested = fixture_create_driver(driver);
    cr_ok(lam_conformance_run(tested, LAM_DESC(lam_conformance_desc, .report = tally)));
    cr_assert_eq(outcomes[LAM_CHECK_SKIPPED], 1, "only text runs are left out");
    lam_driver_destroy(tested);
}

/* Returns the driver's capabilities. */
static uint64_t conform_on_es(void) {
    lam_driver *driver = NULL;
    lam_driver_info info = LAM_INIT(lam_driver_info);
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
    const lam_status status =
        lam_driver_open(LAM_DESC(lam_driver_choice, .name = "opengl-es",
                                 .opengl = LAM_DESC(lam_opengl_desc, .debug = true)),
                        &driver);
    if (status == LAM_ERROR_UNSUPPORTED)
        cr_skip_test("built without OpenGL ES");
    cr_ok(status);
    cr_ok(lam_driver_get_info(driver, &info));
    cr_assert(strstr(info.version, "OpenGL ES"), "%s", info.version);
    cr_ok(lam_conformance_run(driver, LAM_DESC(lam_conformance_desc, .report = tally)));
    lam_driver_destroy(driver);
    return info.capabilities;
}

Test(conformance, opengl_es_passes_every_check_of_pixels) {
    conform_on_es();
    cr_assert_eq(outcomes[LAM_CHECK_SKIPPED], 1, "only text runs are left out");
}

/* Mesa says that it cannot take the first away, but no longer lists it. */
Test(conformance, opengl_es_without_float_images_says_what_it_lacks_and_passes_the_rest) {
    const uint64_t lacking =
        LAM_CAN_IDS | LAM_CAN_TRANSPARENCY | LAM_CAN_FXAA | LAM_CAN_SSAO | LAM_CAN_EYE_DOME;
    setenv("MESA_EXTENSION_OVERRIDE", "-GL_EXT_color_buffer_float -GL_EXT_float_blend", 1);
    cr_assert_eq(conform_on_es() & (lacking | LAM_CAN_MSAA), LAM_CAN_MSAA);
}

/* librsvg is the judge of what a document shows. */
static lam_status rasterize(lam_target *target, lam_image **out, void *user) {
    (void)user;
    char source[1024];
    char picture[1024];
    char program[] = "rsvg-convert";
    char width[] = "--width=64";
    char height[] = "--height=64";
    (void)snprintf(source, sizeof source, "%s", test_temporary_path("drawing.svg"));
    (void)snprintf(picture, sizeof picture, "--output=%s", test_temporary_path("drawing.png"));
    FILE *file = fopen(source, "w");
    cr_assert(file && fputs(lam_svg_document(target), file) >= 0 && fclose(file) == 0);
    pid_t child;
    int status;
    cr_assert_eq(posix_spawnp(&child, program, NULL, NULL,
                              (char *[]){program, width, height, picture, source, NULL},
                              (char *[]){NULL}),
                 0);
    cr_assert(waitpid(child, &status, 0) == child && status == 0);
    return lam_image_load(strchr(picture, '=') + 1, out);
}

Test(conformance, the_svg_driver_passes_what_it_declares) {
    lam_driver *driver;
    cr_ok(lam_svg_driver_create(NULL, &driver));
    cr_fails(lam_conformance_run(driver, NULL), LAM_ERROR_ARGUMENT);
    cr_ok(lam_conformance_run(
        driver, LAM_DESC(lam_conformance_desc, .report = tally, .picture = rasterize)));
    cr_assert_eq(outcomes[LAM_CHECK_PASSED], 19);
    lam_driver_destroy(driver);
}

static void claim_triangles(void *self, lam_driver_info *info) {
    (void)self;
    info->capabilities = LAM_CAN_TRIANGLES | LAM_CAN_PIXELS;
}

static lam_status draw_only_background(void *self, void *target, const lam_frame *frame,
                                       lam_frame_stats *stats) {
    (void)target, (void)stats;
    *(lam_color *)self = frame->background->color;
    return LAM_OK;
}

static lam_status read_background(void *self, void *target, const lam_read_request *request) {
    (void)target;
    const float *components = self;
    for (int i = 0; i < 4 * request->rect.width * request->rect.height; i++)
        ((uint8_t *)request->pixels)[i] = (uint8_t)(255 * components[i % 4]);
    return LAM_OK;
}

Test(conformance, a_driver_that_draws_no_triangles_but_says_so_fails_each_such_check) {
    static const lam_driver_class idle = {.struct_size = sizeof idle,
                                          .get_info = claim_triangles,
                                          .draw = draw_only_background,
                                          .read = read_background};
    lam_color color;
    lam_driver *driver;
    cr_ok(lam_driver_create(&idle, &color, &driver));
    cr_fails(lam_conformance_run(driver,
                                 LAM_DESC(lam_conformance_desc, .report = tally, .user = &color)),
             LAM_ERROR_DEVICE);
    cr_assert(strstr(lam_error_message(), "triangles: (2, 22) from the centre is #FFFFFF"));
    cr_assert_eq(outcomes[LAM_CHECK_PASSED], 1, "the background");
    lam_driver_destroy(driver);
}

static lam_status read_upside_down(lam_target *target, lam_image **out, void *user) {
    (void)user;
    lam_image *upright;
    uint32_t rows[64][64];
    cr_ok(lam_target_read(target, &upright));
    for (size_t y = 0; y < 64; y++)
        memcpy(rows[63 - y], (const uint32_t *)lam_image_pixels(upright) + 64 * y, sizeof rows[0]);
    lam_image_unref(upright);
    return lam_image_create(LAM_DESC(lam_image_desc, .width = 64, .height = 64, .pixels = rows),
                            out);
}

Test(conformance, a_driver_with_its_rows_the_wrong_way_up_fails) {
    lam_driver *driver = fixture_create_driver(FIXTURE_SOFTWARE);
    cr_fails(
        lam_conformance_run(driver, LAM_DESC(lam_conformance_desc, .picture = read_upside_down)),
        LAM_ERROR_DEVICE);
    lam_driver_destroy(driver);
}
