/* The frame budget: how much a moving view gives up, chosen from the times of its frames. */
#pragma once
#include <lamina/view.h>

/* What a frame goes without. Sizes are in logical pixels. */
typedef struct lami_coarsening {
    bool no_filters; /* Anti-aliasing and ambient occlusion. */
    bool no_edges;   /* Those of shaded parts, with shadows and depth peeling. */
    double detail_error;
    double stand_in_size; /* A branch of the BVH that is smaller is drawn as one part. */
} lami_coarsening;

#define LAMI_COARSENING_STEPS 13

/* From the full frame, at 0, to the coarsest. */
const lami_coarsening *lami_coarsening_at(int step);

/* Zero is a view without a budget. */
typedef struct lami_budget {
    double milliseconds;
    int step;          /* For the next moving frame. It is remembered from one drag to the next. */
    int frames;        /* Drawn at that step, in a row. */
    double last_cost;  /* Of the latest of them that was judged, or 0. */
    double finer_cost; /* Of the step before, if that has just proved too slow; or 0. */
    double last_update_ms;
    double tolerated_cost; /* Frames up to this are left alone, as coarser ones were no faster. */
    /* By step: how many times as long the step before it takes, or 0 if that is not known. */
    double gains[LAMI_COARSENING_STEPS];
} lami_budget;

/* Learns from a full redraw. `is_delayed` says that the device's times are of earlier frames. */
void lami_budget_note_frame(lami_budget *budget, const lam_frame_stats *stats, bool is_moving,
                            bool is_delayed);

/* Forgets what each step gains, when the view's settings have changed. */
void lami_budget_forget_gains(lami_budget *budget);
