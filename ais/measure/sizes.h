/* The measures of one feature. */
#pragma once
#include "ais/measure/form.h"

/* Fills in the values that it has, and the main quantity. */
lam_status lami_find_sizes(lami_subject *subject, const lami_form *form, lam_measures *out);
