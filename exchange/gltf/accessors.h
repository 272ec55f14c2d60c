/* Typed, strided and sparse arrays in glTF's buffers. */
#pragma once
#include "exchange/gltf/draco.h"
#include "exchange/gltf/json.h"

/* All its elements lie within their buffer. An absent accessor has no components. */
typedef struct gltf_accessor {
    const uint8_t *data;
    size_t count, stride;
    uint32_t type, components;
    bool normalized;
} gltf_accessor;

/* Errors: LAM_ERROR_FORMAT unless it has from `least` to `most` components. */
lam_status lami_gltf_accessor(gltf_file *file, uint32_t index, unsigned least, unsigned most,
                              gltf_accessor *out);

/* Copies `count` elements: those that `selection` lists, or the first if it is NULL. */
void lami_gltf_floats(const gltf_accessor *accessor, const uint32_t *selection, size_t count,
                      float *out);

/* For an accessor of one component. */
lam_status lami_gltf_indices(const gltf_accessor *accessor, size_t limit, uint32_t *out);
