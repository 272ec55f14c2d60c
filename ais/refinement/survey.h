/* Finding the objects whose facets show in some view. */
#pragma once
#include "ais/refinement/plan.h"

typedef struct lami_survey {
    lami_manager *manager;
    double tolerance; /* In pixels. */
    /* No object that was ever shown strays farther in the world, or by more of its own size. */
    double largest_error, largest_share;
    uint64_t work; /* A running count of the boxes tested. */
} lami_survey;

/* Takes note of an object that was shown or changed. Returns whether it has exact geometry. */
bool lami_survey_note(lami_survey *survey, const lam_object *object);

/* Whether the view draws, and so counts. */
bool lami_is_surveyed(const lam_view *view);

/* Quickly tells whether any view might show facets. */
lam_status lami_survey_glance(lami_survey *survey, bool *out);

/* Adds to an empty plan what the views need. `also` is a view that counts in any case, or NULL. */
lam_status lami_survey_plan(lami_survey *survey, const lam_view *also, lami_fine_plan *plan);
