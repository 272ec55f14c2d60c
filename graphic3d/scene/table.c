#include "graphic3d/scene/table.h"

void lami_log_note(lami_log *log, uint32_t slot) {
    if (log->count == LAMI_LOG_SIZE) {
        log->count /= 2;
        memcpy(log->slots, log->slots + log->count, log->count * sizeof *log->slots);
    }
    log->slots[log->count++] = slot;
    log->end++;
}

bool lami_log_since(const lami_log *log, uint64_t seen, const uint32_t **slots, uint32_t *count) {
    const bool known = log->end - seen <= log->count;
    *count = known ? (uint32_t)(log->end - seen) : 0;
    *slots = log->slots + log->count - *count;
    return known;
}

lam_status lami_table_take(lami_table *table, uint32_t *slot) {
    if (table->free_slots.count > 0) {
        *slot = table->free_slots.data[--table->free_slots.count];
    } else {
        const size_t total = (size_t)table->count + 1;
        if (total >= LAM_NONE)
            return lam_fail(LAM_ERROR_LIMIT, "a scene's table is full");
        /* Reserved now, so that giving a slot back cannot fail. */
        LAMI_TRY(LAMI_RESERVE(table->free_slots, total));
        if (total > table->capacity)
            LAMI_TRY(lami_grow(&table->rows, &table->capacity, total, table->stride));
        *slot = table->count++;
    }
    table->generation = LAMI_MAX(table->generation + 1, 1U);
    void *row = lami_table_row(table, *slot);
    memset(row, 0, table->stride);
    memcpy(row, &table->generation, sizeof table->generation);
    lami_log_note(&table->changes, *slot);
    return LAM_OK;
}

void lami_table_give_back(lami_table *table, uint32_t slot) {
    LAMI_INVARIANT(slot < table->count && table->free_slots.count < table->count);
    memset(lami_table_row(table, slot), 0, table->stride);
    table->free_slots.data[table->free_slots.count++] = slot;
    lami_log_note(&table->changes, slot);
}

void lami_table_finish(lami_table *table) {
    lam_free(table->rows);
    LAMI_FREE_VECTOR(table->free_slots);
}
