/* A shape's wires, shells and compounds, and finding those that hold a face, an edge or a corner.
 */
#pragma once
#include "base/map.h"

#include <lamina/shape.h>

typedef struct lami_aggregates {
    lam_aggregate *list;
    uint32_t *members;
    uint32_t *holders; /* Indices of `list`, by element. */
    uint32_t *ends;    /* Where each element's holders end. */
    lami_map by_id;
} lami_aggregates;

static inline bool lami_is_aggregate_kind(uint32_t kind) {
    return kind >= LAM_OWNER_WIRE && kind <= LAM_OWNER_COMPOUND;
}

lam_status lami_aggregates_check(const lam_shape_desc *desc);

/* Starts from zero. Finish it even after a failure. */
lam_status lami_aggregates_init(lami_aggregates *aggregates, const lam_shape_desc *desc);
void lami_aggregates_finish(lami_aggregates *aggregates);

/* An index of the list, or LAM_NONE. */
uint32_t lami_aggregates_find(const lami_aggregates *aggregates, uint32_t kind, uint64_t id);

/* Each aggregate of a kind that holds an element in turn, then LAM_NONE. Start with *cursor = 0. */
uint32_t lami_aggregates_next_holder(const lami_aggregates *aggregates, uint32_t element,
                                     uint32_t kind, uint32_t *cursor);
