#include "ais/annotation/packed.h"

_Static_assert(sizeof(void *) == sizeof(size_t), "a pointer takes the room of struct_size");

static void *rest_of(const void *packed) {
    void *rest;
    memcpy((void *)&rest, packed, sizeof rest);
    return rest;
}

lam_status lami_pack(lami_packing packing, const void *desc, void *packed) {
    const unsigned char *bytes = desc;
    unsigned any = 0;
    for (size_t i = packing.head_end; i < packing.desc_size; i++)
        any |= bytes[i];
    void *rest =
        any ? lami_copy(bytes + packing.head_end, 1, packing.desc_size - packing.head_end) : NULL;
    if (any && !rest)
        return LAM_ERROR_MEMORY;
    memcpy(packed, desc, packing.head_end);
    memcpy(packed, (const void *)&rest, sizeof rest);
    return LAM_OK;
}

void lami_unpack(lami_packing packing, const void *packed, void *desc) {
    unsigned char *rest = (unsigned char *)desc + packing.head_end;
    memcpy(desc, packed, packing.head_end);
    memcpy(desc, &packing.desc_size, sizeof packing.desc_size);
    if (rest_of(packed))
        memcpy(rest, rest_of(packed), packing.desc_size - packing.head_end);
    else
        memset(rest, 0, packing.desc_size - packing.head_end);
}

void lami_packed_finish(void *packed) {
    lam_free(rest_of(packed));
}
