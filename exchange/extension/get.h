/* The extension while it is being read, and its records, tables and styles. Nothing in it is
 * trusted: these check types, sizes and indices, and the calls that make objects check the rest. */
#pragma once
#include "exchange/extension/schema.h"
#include "exchange/gltf/json.h"

typedef struct lami_extension_reader {
    gltf_file *file;
    lami_reader *reader;
    const cJSON *json;
    lami_bytes tables;
    size_t unread; /* Columns do not overlap, so together they fit in `tables`. */
    LAMI_VECTOR(void *) scratch;
    LAMI_VECTOR(lami_saved_style) styles;
    /* With a reference to each. An annotation of a kind that is not known is NULL. */
    LAMI_VECTOR(lam_object *) objects, annotations;
} lami_extension_reader;

/* Zeroed memory that lasts until lami_free_scratch(). */
void *lami_scratch(lami_extension_reader *in, size_t count, size_t size);
void lami_free_scratch(lami_extension_reader *in);

/* Each leaves alone what the JSON lacks. Texts point into the JSON. */
lam_status lami_get_field(const cJSON *json, const lami_field *field, void *record);
lam_status lami_get_record(const cJSON *json, const lami_field *fields, void *record);

/* Gives the rows in scratch memory, or NULL and 0 if `json` has no such table. */
lam_status lami_get_table(lami_extension_reader *in, const cJSON *json,
                          const lami_table_layout *table, void **rows, size_t *count);

/* As lami_get_table(), into a pointer of the rows' own type. */
#define LAMI_GET_TABLE(in, json, table, rows, count)                                               \
    do {                                                                                           \
        void *lami_rows;                                                                           \
        LAMI_TRY_AT(lami_get_table(in, json, &(table), &lami_rows, &(count)), "\"%s\"",            \
                    (table).key);                                                                  \
        (rows) = lami_rows;                                                                        \
    } while (0)

lam_status lami_get_planes(const cJSON *json, lam_clip_plane planes[LAM_MAX_CLIP_PLANES],
                           size_t *count);

/* Calls `read` for each element of an array of objects, and says where a fault lies. */
typedef lam_status lami_element_reader(lami_extension_reader *in, const cJSON *json);
lam_status lami_get_each(lami_extension_reader *in, const cJSON *json, const char *key,
                         lami_element_reader *read);

/* Appends to `in->styles`. */
lam_status lami_get_style(lami_extension_reader *in, const cJSON *json);

/* Errors: LAM_ERROR_FORMAT unless `index` is below `count`. */
lam_status lami_check_index(size_t index, size_t count, const char *what);

/* Each checks its index. LAM_NONE is no style. */
lam_status lami_find_object(const lami_extension_reader *in, size_t index, lam_object **out);
lam_status lami_give_style(const lami_extension_reader *in, size_t index, lam_object *object);
