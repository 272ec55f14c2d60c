/* What a saved file holds of a context and a view, until it is restored in others. */
#pragma once
#include "base/base.h"

#include <lamina/capping.h>
#include <lamina/exchange.h>
#include <lamina/measurement.h>

typedef struct lami_kept_measurement {
    lam_measurement_desc desc; /* With a reference to each object. */
    lam_object *look;          /* A group with its name and its attributes. */
    bool is_hidden;
} lami_kept_measurement;

/* Zero is empty. */
typedef struct lami_state {
    uint32_t parts;       /* lam_state_part bits. */
    lam_saved_view *view; /* The camera and the planes. */
    lam_up_axis up;
    lam_object *defaults;   /* A group with the attributes of lam_context_defaults(). */
    lam_section_style caps; /* Its struct_size is 0 if the file has none. */
    LAMI_VECTOR(lami_kept_measurement) measurements;
} lami_state;

void lami_state_finish(lami_state *state);

/* `parts` are among those that it has. */
lam_status lami_state_restore(const lami_state *state, lam_view *view, uint32_t parts);
