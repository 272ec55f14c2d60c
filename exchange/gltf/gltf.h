/* What the parts of the glTF reader share. Buffers, accessors, materials and meshes are read when
 * first used, and once. */
#pragma once
#include "exchange/core/text.h"
#include "exchange/gltf/draco.h"

#include <cJSON.h>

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
} gltf_file;

/* All its elements lie within their buffer. An absent accessor has no components. */
typedef struct gltf_accessor {
    const uint8_t *data;
    size_t count, stride;
    uint32_t type, components;
    bool normalized;
} gltf_accessor;

/* json.c. Each of these accepts NULL for an object, and leaves `*out` alone if the key is absent.
 */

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

/* parse.c. Sets `file->json`, and adds each node to the document. */
lam_status lami_gltf_parse(gltf_file *file, lami_text text);

/* buffers.c */

/* Zeroed memory that lasts as long as the file, and counts against the limit on bytes. */
lam_status lami_gltf_allocate(gltf_file *file, size_t count, size_t size, uint8_t **out);
lam_status lami_gltf_read_uri(gltf_file *file, const char *uri, lami_bytes *out);

/* The bytes of the view that `object` must name as its "bufferView", from its "byteOffset" on. */
lam_status lami_gltf_view(gltf_file *file, const cJSON *object, lami_bytes *out, size_t *stride);

/* accessors.c */

/* Errors: LAM_ERROR_FORMAT unless it has from `least` to `most` components. */
lam_status lami_gltf_accessor(gltf_file *file, uint32_t index, unsigned least, unsigned most,
                              gltf_accessor *out);

/* Copies `count` elements: those that `selection` lists, or the first if it is NULL. */
void lami_gltf_floats(const gltf_accessor *accessor, const uint32_t *selection, size_t count,
                      float *out);

/* For an accessor of one component. */
lam_status lami_gltf_indices(const gltf_accessor *accessor, size_t limit, uint32_t *out);

/* materials.c and meshes.c fill in an item. */
lam_status lami_gltf_material(gltf_file *file, uint32_t index, const gltf_item **out);
lam_status lami_gltf_mesh(gltf_file *file, uint32_t index, const gltf_item **out);

/* The set of texture coordinates that a texture reference uses, and the transform of them: rows of
 * a 2 by 3 matrix. */
lam_status lami_gltf_mapping(const cJSON *reference, size_t *set, double matrix[6]);

/* nodes.c */

/* Adds the document's next node, with only its transform. */
lam_status lami_gltf_add_node(gltf_file *file, const cJSON *json);
lam_status lami_gltf_scene(gltf_file *file);
