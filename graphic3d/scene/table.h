/* Dense tables of rows by slot, and the bounded logs that tell their readers what changed. */
#pragma once
#include "base/base.h"

#include <lamina/tables.h>

#define LAMI_LOG_SIZE 4096

/* The latest changed slots. A reader keeps the `end` that it has seen; one that falls too far
 * behind takes every slot as changed. So noting a change never allocates, however many readers
 * there are. */
typedef struct lami_log {
    uint64_t end;
    uint32_t count;
    uint32_t slots[LAMI_LOG_SIZE];
} lami_log;

void lami_log_note(lami_log *log, uint32_t slot);

/* Gives the slots noted since `seen`, or returns false if the log no longer holds them all. */
bool lami_log_since(const lami_log *log, uint64_t seen, const uint32_t **slots, uint32_t *count);

/* Each row starts with a uint32_t generation. Taking a slot may move all rows. */
typedef struct lami_table {
    char *rows;
    size_t stride, capacity;
    uint32_t count;
    uint32_t generation;
    LAMI_VECTOR(uint32_t) free_slots;
    lami_log changes;
} lami_table;

static inline void *lami_table_row(const lami_table *table, uint32_t slot) {
    return table->rows + slot * table->stride;
}

/* Gives a slot whose row is zero but for a new generation. */
lam_status lami_table_take(lami_table *table, uint32_t *slot);
void lami_table_give_back(lami_table *table, uint32_t slot);
void lami_table_finish(lami_table *table);
