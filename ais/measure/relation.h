/* The measures between two features that follow from their forms. */
#pragma once
#include "ais/measure/form.h"

/* Adds them to measures that hold the least distance, and chooses the main quantity. Distances
 * below `tiny` are none. */
void lami_relate_forms(const lami_form *a, const lami_form *b, double tiny, lam_measures *out);
