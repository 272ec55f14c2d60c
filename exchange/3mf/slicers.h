/* What slicers keep apart from the model: names, and which meshes are no material but only steer
 * the slicing, as modifiers, negative parts and support blockers do. */
#pragma once
#include "exchange/3mf/file.h"

/* Comes before the model files, and fills in `modifiers`. */
lam_status lami_3mf_read_modifiers(file_3mf *file);
bool lami_3mf_is_modifier(const file_3mf *file, uint32_t object_id, uint32_t triangle);

/* Comes after the model files, and before the uses are resolved. */
lam_status lami_3mf_read_slicer_settings(file_3mf *file);
