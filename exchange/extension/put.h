/* The extension while it is being written, and its records, tables and styles. */
#pragma once
#include "exchange/extension/schema.h"
#include "exchange/save/glb_file.h"

typedef struct lami_extension_writer {
    lami_glb *glb;
    lami_writer *writer;
    cJSON *json;
    LAMI_VECTOR(uint8_t) tables; /* What becomes their buffer view. */
    lami_pool styles;
    lami_map shapes, annotations; /* By address. */
    uint32_t annotation_count;
} lami_extension_writer;

void lami_put_field(lami_glb *glb, cJSON *json, const lami_field *field, const void *record);

/* Leaves out the fields that are zero. */
void lami_put_record(lami_glb *glb, cJSON *json, const lami_field *fields, const void *record);

/* Each adds a key to `json`, unless there is nothing to list. */
lam_status lami_put_table(lami_extension_writer *out, cJSON *json, const lami_table_layout *table,
                          const void *rows, size_t count);
void lami_put_planes(lami_glb *glb, cJSON *json, const lam_clip_plane *planes, size_t count);

/* Gives the index of a style, or LAM_NONE if it sets nothing. What a file cannot hold of it is
 * reported under the name of `object`. */
lam_status lami_put_style(lami_extension_writer *out, const lam_object *object,
                          lami_saved_style *style, uint32_t *index);
