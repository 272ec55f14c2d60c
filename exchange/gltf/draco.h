/* Draco's meshes, for C. Only builds with LAMI_HAVE_DRACO define these. */
#pragma once
#include <lamina/base.h>
LAM_BEGIN_DECLS

/* The values of glTF's "componentType". */
enum {
    GLTF_BYTE = 5120,
    GLTF_UNSIGNED_BYTE,
    GLTF_SHORT,
    GLTF_UNSIGNED_SHORT,
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT
};

typedef struct lami_draco lami_draco;

/* Packed elements, which last as long as their mesh. */
typedef struct lami_draco_array {
    const uint8_t *data;
    size_t count, stride;
    uint32_t type, components;
} lami_draco_array;

lam_status lami_draco_decode(const uint8_t *bytes, size_t size, lami_draco **out);
void lami_draco_destroy(lami_draco *mesh);

/* Three for each triangle. */
lami_draco_array lami_draco_indices(const lami_draco *mesh);

/* One element for each vertex. */
lam_status lami_draco_attribute(lami_draco *mesh, size_t id, lami_draco_array *out);

LAM_END_DECLS
