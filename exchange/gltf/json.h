/* A glTF file that is being read, and typed access to its JSON. Buffers, accessors, materials and
 * meshes are read when first used, and once. */
#pragma once
#include "exchange/core/text.h"

#include <cJSON.h>

/* Lamina's own: see exchange/extension. */
#define LAMI_EXTENSION "LAMINA_model"

enum { GLB_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };

/* The filters and wrapping modes of samplers. */
enum {
    GLTF_NEAREST = 9728,
    GLTF_LINEAR = 9729,
    GLTF_LINEAR_MIPMAP_LINEAR = 9987,
    GLTF_REPEAT = 10497,
    GLTF_CLAMP_TO_EDGE = 33071,
    GLTF_MIRRORED_REPEAT = 33648
};

typedef enum gltf_kind {
    GLTF_ACCESSORS,
    GLTF_BUFFERS,
    GLTF_VIEWS,
    GLTF_IMAGES,
    GLTF_MATERIALS,
    GLTF_MESHES,
    GLTF_NODES,
    GLTF_SAMPLERS,
    GLTF_SCENES,
    GLTF_TEXTURES,
    GLTF_KIND_COUNT
} gltf_kind;

const char *lami_gltf_array_name(gltf_kind kind);

/* An element of one of the top-level arrays, and what was made of it. */
typedef struct gltf_item {
    const cJSON *json;
    bool done;
    union {
        lami_bytes bytes;  /* A buffer, a view, or a sparse accessor's values. */
        lam_image *image;  /* NULL if it is left out. */
        lami_range pieces; /* A mesh. */
        struct {
            uint32_t look;
            const cJSON *mapping; /* The texture reference whose coordinates all maps use. */
        } material;
    };
} gltf_item;

typedef struct gltf_file {
    lami_reader *reader;
    cJSON *json;
    lami_bytes binary_chunk;
    /* cJSON's arrays are linked lists, so these make look-ups take constant time. */
    LAMI_VECTOR(gltf_item) items[GLTF_KIND_COUNT];
    LAMI_VECTOR(uint8_t *) blocks; /* Freed at the end. */
    LAMI_VECTOR(struct gltf_geometry) geometries;
    lami_map geometries_by_hash;
    uint32_t node_checksum; /* Only of a file that names LAMI_EXTENSION. */
} gltf_file;

/* Each of these accepts NULL for an object, and leaves `*out` alone if the key is absent. */

const cJSON *lami_gltf_member(const cJSON *object, const char *key);
const cJSON *lami_gltf_extension(const cJSON *object, const char *name);

/* "" unless it is a string. */
const char *lami_gltf_string(const cJSON *object, const char *key);
lam_status lami_gltf_size(const cJSON *object, const char *key, size_t *out);
lam_status lami_gltf_numbers(const cJSON *object, const char *key, size_t count, double *out);

/* Gives the first element of an array, or NULL if that is empty or absent. */
lam_status lami_gltf_list(const cJSON *object, const char *key, const cJSON **out);

/* Checks an index into a top-level array. NULL gives LAM_NONE. */
lam_status lami_gltf_index(const gltf_file *file, gltf_kind kind, const cJSON *value,
                           uint32_t *out);
lam_status lami_gltf_reference(const gltf_file *file, gltf_kind kind, const cJSON *object,
                               const char *key, uint32_t *out);
lam_status lami_gltf_index_arrays(gltf_file *file);
bool lami_gltf_requires(const gltf_file *file, const char *extension);
