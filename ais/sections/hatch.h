#pragma once
#include "base/base.h"

#include <lamina/section.h>

/* Lines across the closed loops of a section. */
typedef struct lami_hatching {
    const lam_section *section;
    const lam_section_loop *loops; /* Those of one solid. */
    size_t loop_count;
    lam_plane across; /* The lines lie where it has whole values. */
    bool alternates;  /* Each loop crossed leads in or out, whichever way it runs. */
    /* Unless this is 0, there are lines only where `across` and `along` are both within it of 0. */
    double reach;
    lam_plane along;
} lami_hatching;

typedef LAMI_VECTOR(lam_vec3) lami_segments; /* Two points each. */

lam_status lami_hatch(const lami_hatching *hatching, lami_segments *out);

/* Makes a shape with a wire for each two points, which hidden-line removal can take. */
lam_status lami_make_wires(const lam_vec3 *points, size_t wire_count, lam_shape **out);
