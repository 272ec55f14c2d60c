/* A GLB that is being written: its JSON, and its binary chunk, which is in `writer->bytes`. */
#pragma once
#include "exchange/gltf/json.h"
#include "exchange/save/pool.h"
#include "exchange/save/writer.h"

/* The accessors of one array's attributes; LAM_NONE where it has none, or none yet. */
typedef struct lami_glb_array {
    uint32_t positions, normals, uvs, colors, indices;
} lami_glb_array;

typedef struct lami_glb {
    lami_writer *writer;
    cJSON *json;
    /* JSON is built without checks. A failure is noted here, and later additions do nothing. */
    bool lacked_memory;
    uint32_t counts[GLTF_KIND_COUNT];
    uint32_t data_checksum; /* Of the buffer views so far. */
    lami_pool known[GLTF_KIND_COUNT];
    lami_pool known_arrays;
    LAMI_VECTOR(lami_glb_array) arrays;
    lami_index_list meshes; /* For each of known[GLTF_MESHES]: its mesh, or LAM_NONE if empty. */
    lami_index_list nodes;  /* For each entry. */
} lami_glb;

void lami_glb_finish(lami_glb *glb);

/* Each adds a member to an object or, with NULL for `key`, an element to an array. A key must be a
 * literal. */
cJSON *lami_put(lami_glb *glb, cJSON *parent, const char *key, cJSON *item);
cJSON *lami_put_object(lami_glb *glb, cJSON *parent, const char *key);
void lami_put_word(lami_glb *glb, cJSON *parent, const char *key, const char *word);

/* A user's text. What is not UTF-8 in it is replaced, and reported. */
void lami_put_text(lami_glb *glb, cJSON *parent, const char *key, const char *text);

/* Each reads back as the same double or float, in any locale. */
void lami_put_number(lami_glb *glb, cJSON *parent, const char *key, double value);
void lami_put_float(lami_glb *glb, cJSON *parent, const char *key, float value);
void lami_put_numbers(lami_glb *glb, cJSON *parent, const char *key, const double *values,
                      size_t count);

/* The array of this name, which is made if it is missing. */
cJSON *lami_list_in(lami_glb *glb, cJSON *parent, const char *key);

/* Adds an extension to an object, and declares it. */
cJSON *lami_put_extension(lami_glb *glb, cJSON *parent, const char *name);

/* Appends an object to one of the top-level arrays. */
cJSON *lami_glb_append(lami_glb *glb, gltf_kind kind, uint32_t *index);

/* Appends a buffer view of the bytes from `start` on, and pads the chunk. `target` may be 0. */
lam_status lami_glb_close_view(lami_glb *glb, size_t start, int target, uint32_t *index);
lam_status lami_glb_add_view(lami_glb *glb, const void *bytes, size_t size, uint32_t *index);

/* Puts the header and the JSON before the binary chunk. Errors: LAM_ERROR_LIMIT. */
lam_status lami_glb_close(lami_glb *glb);
