#include "drawing.h"

#include "apps/common/terminal.h"

#include <math.h>
#include <string.h>

#define PIXEL_MM 0.25

bool drawing_is_wanted(const options *o) {
    return o->output && has_extension(o->output, "svg");
}

void drawing_adapt_options(options *o) {
    if (o->mode == LAM_DISPLAY_SHADED || o->mode == LAM_DISPLAY_GHOST)
        terminal_say("an SVG is a line drawing, so the mode is hidden-line");
    if (o->mode != LAM_DISPLAY_WIREFRAME && o->mode != LAM_DISPLAY_BOX)
        o->mode = LAM_DISPLAY_HIDDEN_LINE;
    o->antialiasing = LAM_AA_NONE;
    if (!o->shading && !o->environment)
        o->shading = LAM_SHADING_UNLIT;
    if (o->background.struct_size == 0)
        o->background = *LAM_DESC(lam_background, .color = lam_rgb(0xFFFFFF));
}

static double unit_mm(const assembly *model) {
    return model->info.unit > 0 ? 1000 * model->info.unit : 1;
}

/* The largest of 1, 2 and 5 times a power of ten that is not above `scale`. */
static double usual_scale(double scale) {
    const double decade = pow(10, floor(log10(scale)));
    if (scale >= 5 * decade)
        return 5 * decade;
    return scale >= 2 * decade ? 2 * decade : decade;
}

lam_status drawing_set_scale(assembly_view *s, const options *o, const assembly *model) {
    lam_camera *camera = lam_view_camera(s->view);
    if (lam_camera_projection(camera) == LAM_PERSPECTIVE || o->ortho_height > 0)
        return LAM_OK;
    const double page = o->size[1] * PIXEL_MM / lam_view_pixel_ratio(s->view) / unit_mm(model);
    const double scale = o->scale > 0 ? o->scale : usual_scale(page / lam_camera_height(camera));
    return lam_camera_set_height(camera, page / scale);
}

static lam_status draw_into(lam_target *target, assembly_view *s, const options *o) {
    s->eye_dome = o->eye_dome > 0 ? o->eye_dome : 0; /* A drawing has no shading by default. */
    TRY(assembly_view_set_effects(s, o));
    const lam_status status = lam_view_set_target(s->view, target);
    if (status != LAM_OK)
        return lam_fail(status, "%s is a line drawing: %s", o->output, lam_error_message());
    TRY(lam_view_redraw(s->view));
    const char *text = lam_svg_document(target);
    return lam_file_replace(o->output, text, strlen(text));
}

lam_status drawing_write(assembly_view *s, const options *o, const assembly *model) {
    lam_driver *driver;
    lam_target *target;
    TRY(lam_svg_driver_create(
        LAM_DESC(lam_svg_desc, .pixel_mm = PIXEL_MM, .unit_mm = unit_mm(model)), &driver));
    lam_status status = lam_target_create(
        driver, LAM_DESC(lam_target_desc, .width = o->size[0], .height = o->size[1]), &target);
    if (status == LAM_OK)
        status = draw_into(target, s, o);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return status;
}
