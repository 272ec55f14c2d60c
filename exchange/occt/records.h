/* Taking the helper's records apart. */
#pragma once
#include "exchange/core/reader.h"
#include "exchange/occt/protocol.h"

static inline lam_status lami_garbled(void) {
    return LAMI_DAMAGED("the helper program's answer is garbled");
}

/* Takes the next list of a record. Once one does not fit, `rest->data` is NULL. */
static inline const void *lami_take(lami_bytes *rest, uint64_t count, size_t size) {
    if (!rest->data || count > rest->size / size) {
        rest->data = NULL;
        return NULL;
    }
    const void *list = count ? rest->data : NULL;
    rest->data += count * size;
    rest->size -= count * size;
    return list;
}
