#include "graphic3d/scene/element_rows.h"

#include <stdlib.h>

enum { REMOVED = 2 }; /* In a row's `hidden`. */

void lami_element_rows_finish(lami_element_rows *rows) {
    LAMI_FREE_VECTOR(rows->sorted);
    LAMI_FREE_VECTOR(rows->added);
    lami_map_finish(&rows->added_index);
    *rows = (lami_element_rows){0};
}

/* It may be marked as removed. */
static lam_element_row *find(const lami_element_rows *rows, uint32_t element) {
    const size_t place = lami_find_element_row(rows->sorted.data, rows->sorted.count, element);
    if (place < rows->sorted.count)
        return &rows->sorted.data[place];
    const uint32_t index = lami_map_find(&rows->added_index, element);
    return index != LAM_NONE ? &rows->added.data[index] : NULL;
}

const lam_element_row *lami_element_rows_find(const lami_element_rows *rows, uint32_t element) {
    const lam_element_row *row = find(rows, element);
    return row && row->hidden != REMOVED ? row : NULL;
}

lam_status lami_element_rows_put(lami_element_rows *rows, lam_element_row row) {
    lam_element_row *known = find(rows, row.element);
    if (known) {
        *known = row;
        return LAM_OK;
    }
    const size_t count = rows->sorted.count;
    LAMI_TRY(LAMI_RESERVE(rows->sorted, count + rows->added.count + 1));
    LAMI_INVARIANT(rows->sorted.data);
    if (count == 0 || rows->sorted.data[count - 1].element < row.element)
        return LAMI_PUSH(rows->sorted, row);
    LAMI_TRY(LAMI_RESERVE(rows->added, rows->added.count + 1));
    LAMI_TRY(lami_map_insert(&rows->added_index, row.element, (uint32_t)rows->added.count));
    return LAMI_PUSH(rows->added, row);
}

void lami_element_rows_remove(lami_element_rows *rows, uint32_t element) {
    lam_element_row *row = find(rows, element);
    if (row) {
        row->hidden = REMOVED;
        rows->has_removed = true;
    }
}

static int by_element(const void *left, const void *right) {
    const lam_element_row *a = left;
    const lam_element_row *b = right;
    return (a->element > b->element) - (a->element < b->element);
}

/* From the end, so that it needs no room but that of the result. */
static void merge_added(lami_element_rows *rows) {
    qsort(rows->added.data, rows->added.count, sizeof *rows->added.data, by_element);
    lam_element_row *sorted = rows->sorted.data;
    size_t old = rows->sorted.count;
    rows->sorted.count += rows->added.count;
    for (size_t left = rows->added.count; left > 0; left--) {
        const lam_element_row *row = &rows->added.data[left - 1];
        for (; old > 0 && sorted[old - 1].element > row->element; old--)
            sorted[old - 1 + left] = sorted[old - 1];
        sorted[old + left - 1] = *row;
    }
    rows->added.count = 0;
    lami_map_finish(&rows->added_index);
}

void lami_element_rows_settle(lami_element_rows *rows) {
    if (rows->added.count > 0)
        merge_added(rows);
    if (!rows->has_removed)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < rows->sorted.count; i++)
        if (rows->sorted.data[i].hidden != REMOVED)
            rows->sorted.data[kept++] = rows->sorted.data[i];
    rows->sorted.count = kept;
    rows->has_removed = false;
}
