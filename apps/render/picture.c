/* Each driver has its own pattern of samples for MSAA, and some have none. So by default a picture
 * is drawn twice as large and halved, which comes out the same whichever driver `auto` finds. */
#include "picture.h"

#include "apps/common/terminal.h"

#include <math.h>
#include <string.h>

enum {
    MOST_PIXELS_TO_DOUBLE = 1 << 24,
    LARGEST_RATIO_TO_DOUBLE = 8,
    LARGEST_SIDE_TO_KEEP = 4096,
    LINEAR_STEPS = 16384,
};

/* Ambient occlusion reaches only so many pixels, and would shrink. */
static bool is_doubled(const options *o) {
    return o->antialiasing < 0 && !o->ssao && o->pixel_ratio <= LARGEST_RATIO_TO_DOUBLE &&
           (int64_t)o->size[0] * o->size[1] <= MOST_PIXELS_TO_DOUBLE;
}

typedef struct halving {
    const uint8_t *large;
    uint8_t *small;
    size_t width; /* Of the small picture. */
    float linear[256];
    uint8_t encoded[LINEAR_STEPS + 1];
} halving;

/* Averages linear light, weighted by alpha so that a transparent background leaves no fringe. */
static void average_four(const halving *job, const uint8_t *top, const uint8_t *bottom,
                         uint8_t *out) {
    const int alpha = top[3] + top[7] + bottom[3] + bottom[7];
    if (alpha == 0 || (memcmp(top, top + 4, 4) == 0 && memcmp(top, bottom, 8) == 0)) {
        memcpy(out, top, 4);
        return;
    }
    const uint8_t *samples[] = {top, top + 4, bottom, bottom + 4};
    const float scale = (float)LINEAR_STEPS / (float)alpha;
    for (int channel = 0; channel < 3; channel++) {
        float sum = 0;
        for (int i = 0; i < 4; i++)
            sum += job->linear[samples[i][channel]] * (float)samples[i][3];
        out[channel] = job->encoded[lrintf(sum * scale)];
    }
    out[3] = (uint8_t)((alpha + 2) / 4);
}

static void halve_row(void *user, size_t y, unsigned worker) {
    (void)worker;
    const halving *job = user;
    const size_t width = job->width;
    const uint8_t *row = job->large + 16 * width * y;
    for (size_t x = 0; x < width; x++)
        average_four(job, row + 8 * x, row + 8 * (width + x), job->small + 4 * (width * y + x));
}

static lam_status halve(const lam_image *large, lam_image **out) {
    const size_t width = (size_t)lam_image_width(large) / 2;
    const size_t height = (size_t)lam_image_height(large) / 2;
    uint8_t *pixels = lam_alloc(width * height, 4);
    if (!pixels)
        return LAM_ERROR_MEMORY;
    halving job = {lam_image_pixels(large), pixels, width};
    for (int i = 0; i < 256; i++)
        job.linear[i] = lam_srgb_to_linear((float)i / 255);
    for (int i = 0; i <= LINEAR_STEPS; i++)
        job.encoded[i] = (uint8_t)lroundf(255 * lam_linear_to_srgb((float)i / LINEAR_STEPS));
    lam_parallel_for(height, 0, halve_row, &job);
    const lam_status status = lam_image_create(
        LAM_DESC(lam_image_desc, .width = (int)width, .height = (int)height, .pixels = pixels),
        out);
    lam_free(pixels);
    return status;
}

static lam_status redraw_and_read(lam_view *view, lam_rect size, double ratio, lam_image **out) {
    lam_target *target = lam_view_target(view);
    const lam_rect had = lam_target_rect(target);
    if (had.width != size.width || had.height != size.height)
        TRY(lam_target_configure(
            target, LAM_DESC(lam_target_desc, .width = size.width, .height = size.height)));
    TRY(lam_view_set_viewport(view, size));
    TRY(lam_view_set_pixel_ratio(view, ratio));
    TRY(lam_view_refine(view));
    TRY(lam_view_redraw(view));
    return lam_target_read(target, out);
}

/* lam_view_render() makes its buffers anew each time, which is a third of the work. */
static lam_status draw_in_target(lam_view *view, const options *o, int scale, lam_image **out) {
    const lam_rect viewport = lam_view_viewport(view);
    const double ratio = lam_view_pixel_ratio(view);
    const lam_status status = redraw_and_read(
        view, (lam_rect){0, 0, scale * o->size[0], scale * o->size[1]}, scale * ratio, out);
    TRY(lam_view_set_viewport(view, viewport));
    TRY(lam_view_set_pixel_ratio(view, ratio));
    return status;
}

static lam_status draw_scaled(assembly_view *s, const options *o, int scale, lam_image **out) {
    TRY(assembly_view_set_effects(s, o));
    lam_driver_info driver = LAM_INIT(lam_driver_info);
    TRY(lam_driver_get_info(lam_target_driver(lam_view_target(s->view)), &driver));
    const int side = scale * (o->size[0] > o->size[1] ? o->size[0] : o->size[1]);
    if (s->keeps_buffers && side <= LARGEST_SIDE_TO_KEEP && side <= driver.max_size)
        return draw_in_target(s->view, o, scale, out);
    TRY(lam_view_render(s->view,
                        LAM_DESC(lam_render_desc, .width = scale * o->size[0],
                                 .height = scale * o->size[1],
                                 .pixel_ratio = scale * lam_view_pixel_ratio(s->view)),
                        out));
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    TRY(lam_view_get_stats(s->view, &stats));
    if (stats.economies)
        terminal_say("warning: the GPU had no room for all the effects, so some were left out");
    return LAM_OK;
}

lam_status picture_draw(assembly_view *s, const options *o, lam_image **out) {
    if (!is_doubled(o))
        return draw_scaled(s, o, 1, out);
    options plain = *o;
    plain.antialiasing = LAM_AA_NONE;
    lam_image *large;
    TRY(draw_scaled(s, &plain, 2, &large));
    const lam_status status = halve(large, out);
    lam_image_unref(large);
    return status;
}
