/* A cap is trimmed by the planes of its view and of its object, which may be more than a structure
 * can have. Its arrays are then cut down by the planes that are left over. */
#pragma once
#include "base/clip.h"

#include <lamina/structure.h>

typedef struct lami_trim {
    const lam_clip_plane *planes;
    size_t count;
    const lam_transform *world; /* From the arrays' coordinates to the planes'. */
} lami_trim;

/* A structure needs both: it gets the planes that fit, and its groups what the rest leave. The
 * array has lines, or triangles of one colour each. */
lam_status lami_set_trim(lam_structure *structure, lami_trim trim);
lam_status lami_add_trimmed_group(lam_structure *structure, lami_trim trim, lam_array *array,
                                  const lam_aspect *aspect);
