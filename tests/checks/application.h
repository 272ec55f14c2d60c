/* The application that the manual's fragments take for granted. check_manual.py appends a page's
 * fragments to it, as run_fragments(). */
#pragma once
#include <lamina/exchange.h>
#include <lamina/lamina.h>

#include <stdio.h>
#include <stdlib.h>

enum { TIP_HANDLE = 1 };

static lam_status status;
static lam_driver *driver;
static lam_target *target;
static lam_context *context;
static lam_view *view;
static lam_controller *controller;
static lam_shape *shape;
static lam_array *volume;
static lam_structure *rubber_line;
static lam_object *object, *manipulator, *locked_part, *parts[1];
static const size_t part_count = 1;
static const int width = 64, height = 48, x = 32, y = 24;
static const lam_rect band = {8, 8, 40, 30};
static lam_vec3 tip, sketch[1];
static int16_t voxels[64 * 64 * 93];

/* Most fragments check no result, but any failure leaves a message. */
static int finish(void) {
    fputs(lam_error_message(), stderr);
    return *lam_error_message() != '\0';
}

static int report(const char *message) {
    return fputs(message, stderr);
}

static void wait_for_events(double seconds) {
    exit(finish());
}

static void add_to_sketch(lam_vec3 *last, lam_vec3 point) {
    *last = point;
}

static void on_drag(const lam_manipulator_event *event, void *user) {}

/* Fragments that name these are compiled, but not run. */
lam_opengl_function SDL_GL_GetProcAddress(const char *name);
lam_status draw_into_pixels(uint8_t *pixels, float *depths, lam_matrix world_to_clip);
lam_status draw_with_gl(const lam_opengl_surface *surface, lam_matrix world_to_clip);

static int run_fragments(void);

int main(void) {
    if (lam_software_driver_create(NULL, &driver) ||
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = width, .height = height),
                          &target) ||
        lam_context_create(NULL, &context) ||
        lam_view_create(lam_context_scene(context), target, &view) ||
        lam_controller_create(context, NULL, &controller) ||
        lam_structure_create(lam_context_scene(context), &rubber_line) ||
        lam_shape_create_sphere(5, NULL, &shape) ||
        lam_context_display_shape(context, shape, &parts[0]) || lam_view_fit(view, 0.1))
        return finish();
    run_fragments();
    status = lam_view_redraw(view);
    return finish();
}
