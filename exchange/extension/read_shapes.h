/* Reads shapes: their meshes, topology, exact geometry and properties. */
#pragma once
#include "exchange/extension/get.h"

/* Appends it to the document's pieces. */
lam_status lami_get_shape(lami_extension_reader *in, const cJSON *json);

lam_status lami_find_shape(const lami_extension_reader *in, size_t index, lam_shape **out);
