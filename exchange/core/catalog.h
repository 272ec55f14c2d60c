/* A model's saved views and layers, made from the document's once the objects exist. */
#pragma once
#include "exchange/core/reader.h"

/* An object that was made of a node. */
typedef struct lami_placed {
    lam_object *object;
    uint32_t node;
} lami_placed;

typedef LAMI_VECTOR(lami_placed) lami_placed_list;

typedef struct lami_catalog {
    LAMI_VECTOR(lam_saved_view *) views;
    LAMI_VECTOR(lam_model_layer) layers;
    LAMI_VECTOR(void *) blocks; /* What the layers point to. */
} lami_catalog;

/* `placed` is in the order of the tree. */
lam_status lami_catalog_fill(lami_reader *reader, lam_object *root, const lami_placed_list *placed,
                             lami_catalog *out);
void lami_catalog_finish(lami_catalog *catalog);

/* Appends a copy of a layer, unless it has no members. */
lam_status lami_catalog_add_layer(lami_catalog *out, const char *name,
                                  const lam_layer_member *members, size_t count);
