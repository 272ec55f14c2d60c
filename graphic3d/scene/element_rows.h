/* The element styles of one structure. Drivers read them as one sorted array, in which every
 * insertion or removal would shift the rest. So new rows wait in a list of their own, removed ones
 * are only marked, and all are merged at once before the next frame. */
#pragma once
#include "base/map.h"

#include <lamina/tables.h>

typedef struct lami_element_rows {
    LAMI_VECTOR(lam_element_row) sorted; /* It has room for those added too. */
    LAMI_VECTOR(lam_element_row) added;
    lami_map added_index; /* By element. */
    bool has_removed;
} lami_element_rows;

void lami_element_rows_finish(lami_element_rows *rows);

/* NULL if the element has none. */
const lam_element_row *lami_element_rows_find(const lami_element_rows *rows, uint32_t element);
lam_status lami_element_rows_put(lami_element_rows *rows, lam_element_row row);
void lami_element_rows_remove(lami_element_rows *rows, uint32_t element);

static inline bool lami_element_rows_are_settled(const lami_element_rows *rows) {
    return rows->added.count == 0 && !rows->has_removed;
}

/* Leaves all the rows in `sorted`, and no others. It cannot fail. */
void lami_element_rows_settle(lami_element_rows *rows);

/* The place of an element among sorted rows, or `count`. */
static inline size_t lami_find_element_row(const lam_element_row *rows, size_t count,
                                           uint32_t element) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (rows[middle].element < element)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && rows[low].element == element ? low : count;
}
