#include "drivers/conformance/trial.h"

#include <stdio.h>
#include <stdlib.h>

#define TOLERANCE 6 /* Levels of 255. */

bool lami_trial_expect(trial *t, bool condition, const char *expectation) {
    if (!condition && !t->failure[0])
        (void)snprintf(t->failure, sizeof t->failure, "%s", expectation);
    return !t->failure[0];
}

bool lami_trial_ok(trial *t, lam_status status) {
    const char *message = lam_error_message();
    return lami_trial_expect(t, status == LAM_OK, message[0] ? message : "a call failed");
}

lam_structure *lami_trial_show_array(trial *t, lam_array *array, const lam_aspect *aspect) {
    lam_structure *structure;
    if (lami_trial_ok(t, lam_structure_create(t->scene, &structure)) &&
        lami_trial_ok(t, lam_structure_add_group(structure, array, aspect)))
        lam_structure_display(structure);
    lam_structure_unref(structure);
    return t->failure[0] ? NULL : structure;
}

lam_structure *lami_trial_show(trial *t, const lam_array_desc *desc, const lam_aspect *aspect) {
    lam_array *array;
    lami_trial_ok(t, lam_array_create(desc, &array));
    lam_structure *structure = lami_trial_show_array(t, array, aspect);
    lam_array_unref(array);
    return structure;
}

lam_structure *lami_trial_square(trial *t, double half, double z, const lam_aspect *aspect) {
    const double corners[] = {-half, -half, z, half, -half, z, half, half, z, -half, half, z};
    return lami_trial_show(t,
                           LAM_DESC(lam_array_desc, .vertex_count = 4, .double_positions = corners,
                                    .uvs = (float[]){0, 1, 1, 1, 1, 0, 0, 0}, .index_count = 6,
                                    .indices = (uint32_t[]){0, 1, 2, 0, 2, 3},
                                    .elements = (uint32_t[]){0, 1}),
                           aspect);
}

lam_structure *lami_trial_line(trial *t, double y, const lam_aspect *aspect) {
    return lami_trial_show(t,
                           LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 2,
                                    .double_positions = (double[]){-24, y, 0, 24, y, 0}),
                           aspect);
}

void lami_trial_move(trial *t, lam_structure *structure, double x, double y, double z) {
    lami_trial_ok(
        t, lam_structure_set_transform(structure, lam_transform_translation(lami_vec3(x, y, z))));
}

void lami_trial_effects(trial *t, const lam_effects *effects) {
    lami_trial_ok(t, lam_view_set_effects(t->view, effects));
}

void lami_trial_draw(trial *t) {
    lam_image_unref(t->image);
    t->image = NULL;
    if (!lami_trial_ok(t, lam_view_redraw(t->view)))
        return;
    const lam_conformance_desc *desc = t->desc;
    lami_trial_ok(t, desc->picture ? desc->picture(t->target, &t->image, desc->user)
                                   : lam_target_read(t->target, &t->image));
    lami_trial_expect(t,
                      lam_image_width(t->image) == SIDE && lam_image_height(t->image) == SIDE &&
                          lam_image_format(t->image) == LAM_PIXEL_RGBA8,
                      "the picture should be RGBA8, and of the target's size");
}

uint32_t lami_trial_pixel(const trial *t, int x, int y) {
    if (t->failure[0])
        return 0;
    const int index = (SIDE / 2 - 1 - y) * SIDE + SIDE / 2 + x;
    const uint8_t *pixel = (const uint8_t *)lam_image_pixels(t->image) + 4 * (size_t)index;
    return (uint32_t)pixel[0] << 16U | (uint32_t)pixel[1] << 8U | pixel[2];
}

static bool is_near(uint32_t a, uint32_t b) {
    for (unsigned shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 255U) - (int)(b >> shift & 255U)) > TOLERANCE)
            return false;
    return true;
}

void lami_trial_shows(trial *t, int x, int y, uint32_t rgb) {
    const uint32_t found = lami_trial_pixel(t, x, y);
    char text[80];
    (void)snprintf(text, sizeof text, "(%d, %d) from the centre is #%06X, not #%06X", x, y, found,
                   rgb);
    lami_trial_expect(t, is_near(found, rgb), text);
}

int lami_trial_count_others(const trial *t, uint32_t first, uint32_t second) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const uint32_t pixel = lami_trial_pixel(t, i % SIDE - SIDE / 2, i / SIDE - SIDE / 2);
        count += !is_near(pixel, first) && !is_near(pixel, second);
    }
    return count;
}
