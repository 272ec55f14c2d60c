/* glTF's bytes: URIs, buffers, and views of them, which may be compressed. */
#pragma once
#include "exchange/gltf/json.h"

/* Zeroed memory that lasts as long as the file, and counts against the limit on bytes. */
lam_status lami_gltf_allocate(gltf_file *file, size_t count, size_t size, uint8_t **out);
lam_status lami_gltf_read_uri(gltf_file *file, const char *uri, lami_bytes *out);

lam_status lami_gltf_view_at(gltf_file *file, uint32_t index, lami_bytes *out);

/* The bytes of the view that `object` must name as its "bufferView", from its "byteOffset" on. */
lam_status lami_gltf_view(gltf_file *file, const cJSON *object, lami_bytes *out, size_t *stride);
