/* Shares tiles out among threads. Tiles know nothing of each other, so neither the number of
 * threads nor their timing can change a pixel. */
#include "software/pipeline/tile.h"

void lami_add_step(lami_render *render, lami_step step) {
    if (render->step_count == LAMI_MAX_STEPS ||
        (render->access | step.access) == (LAMI_WRITES_DEPTHS | LAMI_READS_NEIGHBORS))
        lami_run_steps(render);
    render->steps[render->step_count++] = step;
    render->access |= step.access;
}

/* Rows are taken from the middle outward, so that the busiest tiles tend to go first, and no thread
 * is left with one at the end. */
static size_t tile_of_task(const lami_canvas *canvas, size_t task) {
    const int turn = (int)task / canvas->columns;
    const int row = canvas->rows / 2 + (turn % 2 ? -(turn + 1) / 2 : turn / 2);
    return (size_t)row * canvas->columns + task % canvas->columns;
}

static void run_tile(void *user, size_t task, unsigned worker) {
    lami_render *render = user;
    const lami_canvas *canvas = render->job.canvas;
    const size_t index = tile_of_task(canvas, task);
    lami_tile *tile = render->job.driver->workers[worker].tile;
    tile->rect = lami_canvas_tile_rect(canvas, index);
    if (tile->rect.width == 0)
        return;
    tile->render = render;
    tile->worker = &render->job.driver->workers[worker];
    tile->cell = &canvas->cells.data[index];
    tile->color_state = tile->depth_state = tile->ink_state = tile->cover_state = LAMI_ABSENT;

    double start = lam_clock();
    for (unsigned i = 0; i < render->step_count; i++) {
        const lami_step *step = &render->steps[i];
        tile->item_count = tile->cluster_count = 0;
        step->run(tile, step);
        const double end = lam_clock();
        tile->seconds[step->stage] += end - start;
        start = end;
    }
    lami_store_tile(tile);
}

/* The time that has passed is divided among the stages as the threads' own time was. */
static void collect_stats(const lami_render *render, double seconds_passed) {
    lam_frame_stats *stats = render->job.stats;
    double seconds[LAM_STAGE_CUSTOM] = {0};
    double total = 0;
    for (unsigned i = 0; i < render->job.worker_count; i++) {
        lami_tile *tile = render->job.driver->workers[i].tile;
        for (int stage = 0; stage < LAM_STAGE_CUSTOM; stage++) {
            seconds[stage] += tile->seconds[stage];
            total += tile->seconds[stage];
            tile->seconds[stage] = 0;
        }
        stats->structures_drawn += tile->structures_drawn;
        stats->triangles += tile->triangles_drawn;
        stats->draw_calls += tile->draw_calls;
        tile->structures_drawn = tile->triangles_drawn = tile->draw_calls = 0;
    }
    for (int stage = 0; stage < LAM_STAGE_CUSTOM && total > 0; stage++)
        stats->stage_ms[stage] += 1000 * seconds_passed * seconds[stage] / total;
}

void lami_run_steps(lami_render *render) {
    if (render->step_count == 0)
        return;
    const double start = lam_clock();
    lam_parallel_for(render->job.canvas->cells.count, render->job.worker_count, run_tile, render);
    collect_stats(render, lam_clock() - start);
    render->step_count = 0;
    render->access = 0;
}

static void expose_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    if (tile->cell->now.surfaces != tile->render->plane) {
        lami_load_depths(tile);
        tile->depth_state = LAMI_CHANGED;
    }
    if (tile->render->plane == LAMI_PLANE_IMMEDIATE && !tile->cell->is_overdrawn) {
        lami_load_colors(tile);
        tile->color_state = LAMI_CHANGED;
    }
    tile->cell->has_changed = true;
}

void lami_expose_canvas(lami_render *render) {
    lami_add_step(render, (lami_step){expose_tile, LAM_STAGE_OPAQUE, LAMI_WRITES_DEPTHS});
    lami_run_steps(render);
}
