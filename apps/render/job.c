#include "job.h"

#include "apps/common/fonts.h"
#include "apps/common/terminal.h"
#include "batch.h"
#include "drawing.h"
#include "picture.h"
#include "report.h"
#include "sheet.h"
#include "turntable.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

static lam_status write_picture(job *j, const char *path) {
    const options *o = &j->options;
    TRY(job_open_driver(j));
    finish_step(j, "start the driver");
    lam_image_unref(j->image);
    j->image = NULL;
    TRY(picture_draw(&j->shown, o, &j->image));
    finish_step(j, "draw");
    if (path)
        TRY(lam_image_save(j->image, path));
    finish_step(j, "save");
    return o->stats ? print_frame_stats(j) : LAM_OK;
}

static lam_status write_turntable(job *j) {
    TRY(turntable_start(&j->shown, &j->options));
    for (int frame = 0; frame < j->options.turntable; frame++) {
        char path[PATH_SIZE];
        TRY(fill_pattern(&j->options, frame, path));
        make_folders_for(path);
        TRY(write_picture(j, path));
        TRY(turntable_step(&j->shown, &j->options));
    }
    return LAM_OK;
}

static void warn_of_loss(const lam_warning_event *event, void *user) {
    const job *j = user;
    terminal_say("warning: %s: %s", j->options.output, event->text);
}

/* A camera that nobody chose is left out, so that the file is fitted to any picture. */
static lam_status write_model(job *j) {
    const options *o = &j->options;
    const bool has_camera = !j->shown.is_fitted || o->view_name || o->target.is_set ||
                            o->up.is_set || o->up_axis >= 0 || o->fov > 0 || o->ortho_height > 0;
    TRY(lam_object_save(j->model.root, o->output,
                        LAM_DESC(lam_save_desc, .models = j->model.models,
                                 .model_count = j->model.model_count, .info = &j->model.info,
                                 .view = j->shown.view, .warn = warn_of_loss, .user = j,
                                 .omitted = has_camera ? 0 : LAM_STATE_CAMERA)));
    finish_step(j, "save");
    return LAM_OK;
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
    if (o->info)
        TRY(report_info(&j->model, o->properties));
    return o->clearance >= 0 ? report_clearance(&j->model, o->clearance) : LAM_OK;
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
    if (saves_model(o))
        return write_model(j);
    if (o->turntable)
        return write_turntable(j);
    return o->output || j->wants_picture ? write_picture(j, o->output) : LAM_OK;
}

static void unload(job *j) {
    assembly_view_finish(&j->shown);
    assembly_finish(&j->model);
}

void job_finish(job *j) {
    lam_image_unref(j->image);
    unload(j);
    lam_target_destroy(j->target);
    lam_driver_destroy(j->driver);
}

static lam_status run(job *j, const options *o) {
    job_set_options(j, o);
    for (size_t i = 0; i < o->file_count; i++)
        if (is_folder(o->files[i]))
            return lam_fail(LAM_ERROR_IO,
                            "%s: it is a folder, which needs an output with {name}, such as -o "
                            "'out/{name}.png'",
                            o->files[i]);
    TRY(job_load(j, NULL));
    TRY(job_report(j));
    if (j->options.pick[0] < 0 && !j->options.output)
        return LAM_OK;
    TRY(job_arrange(j));
    return job_produce(j);
}

static lam_status run_item(job *j, options o, const batch *all, batch_item *item) {
    char path[PATH_SIZE];
    o.files = &item->input;
    o.file_count = 1;
    o.output_name = item->name;
    if (o.output && !o.turntable) {
        TRY(fill_pattern(&o, 0, path));
        TRY(batch_protect_inputs(all, path));
        make_folders_for(path);
        o.output = path;
    }
    return run(j, &o);
}

/* All files share the driver. */
static lam_status run_batch(job *j, const options *o) {
    batch all;
    const lam_status status = batch_plan(o, &all);
    size_t failures = all.bad_folders;
    for (size_t i = 0; status == LAM_OK && i < all.count; i++) {
        const char *input = all.items[i].input;
        if (run_item(j, *o, &all, &all.items[i]) != LAM_OK) {
            const bool is_named = strncmp(lam_error_message(), input, strlen(input)) == 0;
            terminal_say("%s%s%s", is_named ? "" : input, is_named ? "" : ": ",
                         lam_error_message());
            failures++;
        }
        unload(j);
    }
    const size_t count = all.count + all.bad_folders;
    batch_finish(&all);
    TRY(status);
    return failures ? lam_fail(LAM_ERROR_IO, "%zu of %zu inputs failed", failures, count) : LAM_OK;
}

int job_run(const options *o) {
    job j = {0};
    lam_status status = fonts_open();
    if (status == LAM_OK)
        status = is_batch(o) ? run_batch(&j, o) : run(&j, o);
    if (status != LAM_OK)
        terminal_say("%s", lam_error_message());
    job_finish(&j);
    fonts_close();
    return status == LAM_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
