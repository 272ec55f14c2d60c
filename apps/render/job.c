#include "job.h"

#include "apps/common/fonts.h"
#include "apps/common/terminal.h"
#include "drawing.h"
#include "picture.h"
#include "report.h"
#include "sheet.h"

#include <inttypes.h>
#include <stdlib.h>

static void finish_step(job *j, const char *step) {
    const double now = lam_clock();
    if (j->options.stats)
        terminal_say("%s: %.1f ms", step, 1000 * (now - j->step_started));
    j->step_started = now;
}

static lam_status print_frame_stats(const job *j) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    TRY(lam_view_get_stats(j->shown.view, &stats));
    terminal_say("structures: %" PRIu64 " drawn, %" PRIu64 " culled; triangles: %" PRIu64
                 "; draw calls: %" PRIu64,
                 stats.structures_drawn, stats.structures_culled, stats.triangles,
                 stats.draw_calls);
    return LAM_OK;
}

static lam_status open_driver(job *j) {
    char reason[256];
    TRY(lam_driver_open(LAM_DESC(lam_driver_choice, .name = j->options.driver, .reason = reason,
                                 .reason_size = sizeof reason),
                        &j->driver));
    if (j->options.stats)
        terminal_say("driver: %s", reason);
    return LAM_OK;
}

lam_status job_open_driver(job *j) {
    if (!j->driver)
        TRY(open_driver(j));
    /* The target only names the driver: lam_view_render() draws into tiles of its own. */
    if (!j->target)
        TRY(lam_target_create(j->driver, LAM_DESC(lam_target_desc, .width = 1, .height = 1),
                              &j->target));
    return lam_view_set_target(j->shown.view, j->target);
}

static lam_status write_picture(job *j) {
    const options *o = &j->options;
    TRY(job_open_driver(j));
    finish_step(j, "start the driver");
    lam_image_unref(j->image);
    j->image = NULL;
    TRY(picture_draw(&j->shown, o, &j->image));
    finish_step(j, "draw");
    if (o->output)
        TRY(lam_image_save(j->image, o->output));
    finish_step(j, "save");
    return o->stats ? print_frame_stats(j) : LAM_OK;
}

static lam_status warn_of_uncapped(const job *j) {
    char text[1024];
    TRY(describe_uncapped(j->shown.view, text, sizeof text));
    if (*text)
        terminal_say("warning: %s", text);
    return LAM_OK;
}

bool draws_one_view(const options *o) {
    return drawing_is_wanted(o) && !asks_for_sheet(o);
}

void job_set_options(job *j, const options *o) {
    j->options = *o;
    j->step_started = lam_clock();
    if (draws_one_view(o))
        drawing_adapt_options(&j->options);
}

lam_status job_load(job *j, const assembly_observer *observer) {
    TRY(assembly_load(&j->options, observer, &j->model));
    finish_step(j, "read");
    return LAM_OK;
}

lam_status job_report(job *j) {
    const options *o = &j->options;
    TRY(assembly_check_names(o, &j->model));
    return o->info ? report_info(&j->model, o->properties) : LAM_OK;
}

lam_status job_arrange(job *j) {
    const options *o = &j->options;
    TRY(j->shown.context ? assembly_view_rearrange(&j->shown, o, &j->model)
                         : assembly_view_init(&j->shown, o, &j->model));
    finish_step(j, "display");
    return LAM_OK;
}

lam_status job_produce(job *j) {
    const options *o = &j->options;
    if (draws_one_view(o))
        TRY(drawing_set_scale(&j->shown, o, &j->model));
    TRY(warn_of_uncapped(j));
    if (o->pick[0] >= 0) {
        TRY(report_pick(&j->shown, o->pick[0], o->pick[1]));
        finish_step(j, "pick");
    }
    if (asks_for_sheet(o))
        return sheet_write(&j->shown, o, &j->model);
    if (draws_one_view(o))
        return drawing_write(&j->shown, o, &j->model);
    return o->output || j->wants_picture ? write_picture(j) : LAM_OK;
}

void job_finish(job *j) {
    lam_image_unref(j->image);
    assembly_view_finish(&j->shown);
    assembly_finish(&j->model);
    lam_target_destroy(j->target);
    lam_driver_destroy(j->driver);
}

static lam_status run(job *j) {
    TRY(fonts_open());
    TRY(job_load(j, NULL));
    TRY(job_report(j));
    if (j->options.pick[0] < 0 && !j->options.output)
        return LAM_OK;
    TRY(job_arrange(j));
    return job_produce(j);
}

int job_run(const options *o) {
    job j = {0};
    job_set_options(&j, o);
    const lam_status status = run(&j);
    if (status != LAM_OK)
        terminal_say("%s", lam_error_message());
    job_finish(&j);
    fonts_close();
    return status == LAM_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
