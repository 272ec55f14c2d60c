/* The application's own passes. */
#include "software/pipeline/render.h"

lam_status lami_run_passes(lami_render *render, lam_pass_point point, int32_t which) {
    const lam_frame *frame = render->job.frame;
    lami_expose_canvas(render);

    const lami_canvas *canvas = render->job.canvas;
    const lami_canvas_shape *shape = &canvas->shape;
    lam_software_surface surface = {
        .struct_size = sizeof surface,
        .pixels = (uint8_t *)canvas->colors.data,
        .stride = 4 * canvas->colors.stride,
        .width = canvas->width,
        .height = canvas->height,
        .depths = canvas->depths[render->plane],
        .depth_stride = 4 * canvas->stride,
        .samples = shape->scale,
    };
    if (point == LAM_PASS_FINISHED || point == LAM_PASS_INSTEAD) {
        surface.pixels = (uint8_t *)(shape->target.data + shape->viewport.y * shape->target.stride +
                                     shape->viewport.x);
        surface.stride = 4 * shape->target.stride;
        surface.width = shape->viewport.width;
        surface.height = shape->viewport.height;
        surface.depths = shape->scale == 1 ? surface.depths : NULL;
        surface.samples = 1;
    }
    const double start = lam_clock();
    const lam_status status =
        lam_frame_run_passes(frame, point, which, LAM_SOFTWARE_SURFACE, &surface);
    render->job.stats->stage_ms[LAM_STAGE_CUSTOM] += 1000 * (lam_clock() - start);
    return status;
}
