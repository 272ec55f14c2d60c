/* Writes the attributes and indices of arrays as glTF's accessors. */
#pragma once
#include "exchange/save/glb_file.h"

/* What is written for an array besides its positions, normals and texture coordinates. */
enum { LAMI_WITH_COLORS = 1, LAMI_WITH_INDICES = 2 };

/* Writes what was not written yet of an array that is not empty. */
lam_status lami_glb_array_accessors(lami_glb *glb, const lam_array *array, unsigned wanted,
                                    lami_glb_array *out);

lam_status lami_glb_positions(lami_glb *glb, const float *positions, size_t count, uint32_t *out);

/* Writes the indices of some runs of an array's triangles. */
lam_status lami_glb_indices(lami_glb *glb, const lam_array_data *mesh, const lami_range *runs,
                            size_t run_count, uint32_t *out);
