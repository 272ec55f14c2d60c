/* A moving view climbs a ladder of coarsenings. Two frames in a row over the budget take it a step
 * up, so that one hitch changes nothing; low on the ladder, one frame far over it is enough. Each
 * climb measures what the new step gains. The view steps down again only when that gain predicts
 * that the finer step will fit, so the picture does not flicker between two.
 *
 * Where filling the pixels alone takes too long, no step helps. The view then comes back down to
 * the finest one that is about as fast as the last.
 *
 * A frame costs the greater of the calling thread's time and the device's. A GPU reports its time
 * some frames late, so those frames are not judged by it after a change of step. */
#include "graphic3d/view/budget.h"

#include "base/base.h"
#include "base/linear.h"

#define REPORT_DELAY 3 /* The most frames by which a device's times are late. */
#define FAR_OVER 3.0   /* Times the budget. */
#define USUAL_GAIN 1.5
#define WORTHWHILE_GAIN 1.2
#define ROOM_TO_REFINE 0.92 /* The share of the budget that a finer step should fit in. */

static const lami_coarsening ladder[LAMI_COARSENING_STEPS] = {
    {false, false, 0, 0}, {true, false, 0, 0},   {true, false, 1, 0}, {true, true, 1, 0},
    {true, true, 2, 0},   {true, true, 2.5, 10}, {true, true, 3, 16}, {true, true, 4, 23},
    {true, true, 5, 32},  {true, true, 6, 43},   {true, true, 7, 56}, {true, true, 8, 72},
    {true, true, 10, 92},
};

const lami_coarsening *lami_coarsening_at(int step) {
    LAMI_INVARIANT(step >= 0 && step < LAMI_COARSENING_STEPS);
    return &ladder[step];
}

void lami_budget_forget_gains(lami_budget *budget) {
    memset(budget->gains, 0, sizeof budget->gains);
    budget->tolerated_cost = 0;
}

static void go_to(lami_budget *budget, int step) {
    budget->step = LAMI_MIN(step, LAMI_COARSENING_STEPS - 1);
    budget->frames = 0;
    budget->last_cost = budget->finer_cost = 0;
}

static double device_time(const lam_frame_stats *stats) {
    double sum = 0;
    for (size_t i = 0; i < LAMI_COUNT(stats->stage_ms); i++)
        sum += stats->stage_ms[i];
    return sum;
}

/* One step for each doubling of the budget that a frame took, which errs on the fine side. */
static int steps_to_fit(const lami_budget *budget, double cost) {
    return (int)lami_min(ceil(log2(cost / budget->milliseconds)), 4);
}

/* The full frame says where the first drag should start. */
static void note_rest(lami_budget *budget, double cost, bool is_delayed) {
    if (cost > lami_max(budget->milliseconds, budget->tolerated_cost))
        go_to(budget, LAMI_MAX(budget->step, steps_to_fit(budget, cost)));
    else
        go_to(budget, is_delayed || cost > budget->milliseconds ? budget->step : 0);
}

/* For a view that misses its budget at the last step. */
static void drop_useless_steps(lami_budget *budget, double cost) {
    int step = budget->step;
    double gain = 1;
    while (budget->gains[step] > 0 && gain * budget->gains[step] < WORTHWHILE_GAIN)
        gain *= budget->gains[step--];
    go_to(budget, step);
    budget->tolerated_cost = WORTHWHILE_GAIN * WORTHWHILE_GAIN * gain * cost;
}

/* Judges the latest two frames. */
static void adapt(lami_budget *budget, double least, double most, bool has_levels) {
    double *gain = &budget->gains[budget->step];
    if (budget->finer_cost > 0 && least > 0)
        *gain = budget->finer_cost / least;
    budget->finer_cost = 0;
    if (!has_levels || 2 * most < budget->tolerated_cost)
        budget->tolerated_cost = 0;
    const double predicted = most * (*gain > 0 ? lami_max(*gain, 1) : USUAL_GAIN);
    if (least <= lami_max(budget->milliseconds, budget->tolerated_cost)) {
        if (budget->step > 0 && predicted < ROOM_TO_REFINE * budget->milliseconds)
            go_to(budget, budget->step - 1);
    } else if (budget->step < LAMI_COARSENING_STEPS - 1) {
        go_to(budget, budget->step + 1);
        budget->finer_cost = least;
    } else if (has_levels && least > WORTHWHILE_GAIN * budget->milliseconds) {
        drop_useless_steps(budget, least);
    }
}

static void note_motion(lami_budget *budget, double cost, bool has_levels) {
    const double before = budget->last_cost;
    budget->last_cost = cost;
    if (before > 0)
        adapt(budget, lami_min(before, cost), lami_max(before, cost), has_levels);
    else if (cost > FAR_OVER * budget->milliseconds && !ladder[budget->step].no_edges &&
             budget->tolerated_cost == 0)
        go_to(budget, budget->step + 1);
}

void lami_budget_note_frame(lami_budget *budget, const lam_frame_stats *stats, bool is_moving,
                            bool is_delayed) {
    /* Work that was done only once is no reason to coarsen. */
    const double update = lami_min(stats->update_ms, budget->last_update_ms);
    budget->last_update_ms = stats->update_ms;
    budget->frames = LAMI_MIN(budget->frames, REPORT_DELAY) + 1;
    const bool is_complete = !is_delayed || (is_moving && budget->frames > REPORT_DELAY);
    const double cost = lami_max(update + stats->draw_ms, is_complete ? device_time(stats) : 0);
    if (!is_moving)
        note_rest(budget, cost, is_delayed);
    else if (is_complete || cost > budget->milliseconds)
        note_motion(budget, cost, stats->levels_pending == 0);
}
