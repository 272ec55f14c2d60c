/* The measurements of a context. */
#pragma once
#include "ais/annotation/grip.h"

#include <lamina/measurement.h>

lam_status lami_measurements_install(lam_context *context);

/* Keeps a measurement out of its context's list, or lets it in. */
void lami_measurement_set_pending(lam_object *object, bool is_pending);

/* NULL for an object of another kind. */
const lami_text_mover *lami_measurement_mover(const lam_object *object);
