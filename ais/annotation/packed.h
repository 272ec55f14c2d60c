/* Descriptions of objects that come by the hundred thousand. Such an object holds only the first
 * fields. In place of `struct_size` it has a pointer to the rest, or NULL if all are zero. */
#pragma once
#include "base/base.h"

typedef struct lami_packing {
    size_t head_end; /* The offset of the first field that is not held within the object. */
    size_t desc_size;
} lami_packing;

/* `desc` is whole, and `packed` has `head_end` bytes. */
lam_status lami_pack(lami_packing packing, const void *desc, void *packed);
void lami_unpack(lami_packing packing, const void *packed, void *desc);
void lami_packed_finish(void *packed);
