/* The slots of the objects that changed last. Writing cannot fail, and any number of readers follow
 * at their own pace. One that has fallen too far behind looks at all objects instead. */
#pragma once
#include "base/base.h"

enum { LAMI_SLOT_LOG_SIZE = 512 };

/* Zero is empty. A reader's place is the `end` that it last saw. A slot may repeat. */
typedef struct lami_slot_log {
    uint32_t slots[LAMI_SLOT_LOG_SIZE];
    uint64_t end;
} lami_slot_log;

static inline void lami_slot_log_add(lami_slot_log *log, uint32_t slot) {
    log->slots[log->end++ % LAMI_SLOT_LOG_SIZE] = slot;
}

/* Whether it still holds all that was added from `place` on. */
static inline bool lami_slot_log_reaches(const lami_slot_log *log, uint64_t place) {
    return log->end - place <= LAMI_SLOT_LOG_SIZE;
}

static inline uint32_t lami_slot_log_at(const lami_slot_log *log, uint64_t place) {
    return log->slots[place % LAMI_SLOT_LOG_SIZE];
}
