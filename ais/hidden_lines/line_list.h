/* Gathering lines of a drawing, with their arcs, for an array. */
#pragma once
#include "shape/hidden/arcs.h"

/* Zero is empty. */
typedef struct lami_line_list {
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(uint32_t) indices, elements;
    LAMI_VECTOR(lam_arc) arcs;
} lami_line_list;

void lami_line_list_finish(lami_line_list *list);
lam_status lami_line_list_add(lami_line_list *list, const lami_polylines *drawing,
                              const lam_drawing_line *line, const lam_transform *to_object,
                              uint32_t element);
lam_array_desc lami_line_list_desc(const lami_line_list *list);

/* `out` must be empty. */
lam_status lami_copy_drawing(const lam_drawing *drawing, lami_polylines *out);
