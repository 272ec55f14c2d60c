/* Growing arrays, and allocated copies. */
#include "base/base.h"

lam_status lami_grow(void *data_address, size_t *capacity, size_t total, size_t size) {
    if (total <= *capacity)
        return LAM_OK;
    const size_t wanted = LAMI_MAX(total, 2 * *capacity);
    void *data;
    memcpy(&data, data_address, sizeof data);
    data = lam_realloc(data, wanted, size);
    if (!data)
        return LAM_ERROR_MEMORY;
    memcpy(data_address, &data, sizeof data);
    *capacity = wanted;
    return LAM_OK;
}

void *lami_copy(const void *source, size_t count, size_t size) {
    void *copy = lam_realloc(NULL, count, size);
    if (copy && count * size > 0)
        memcpy(copy, source, count * size);
    return copy;
}

char *lami_copy_string(const char *text) {
    return lami_copy(text, strlen(text) + 1, 1);
}
