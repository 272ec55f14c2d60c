/* glTF's materials and textures. Its factors are linear, and Lamina's colours are sRGB. */
#pragma once
#include "exchange/gltf/json.h"

/* Reads a material, unless that is done. LAM_NONE gives one without a look. */
lam_status lami_gltf_material(gltf_file *file, uint32_t index, const gltf_item **out);

/* The set of texture coordinates that a texture reference uses, and the transform of them: rows of
 * a 2 by 3 matrix. */
lam_status lami_gltf_mapping(const cJSON *reference, size_t *set, double matrix[6]);

/* Gives NULL, with a warning, for one that cannot be read. The document owns it. */
lam_status lami_gltf_image(gltf_file *file, uint32_t index, lam_image **out);
