/* Callers' option structs, of any release's size, and the names of functions in messages. */
#include "base/base.h"

enum { LARGEST_DESC = 4096 }; /* A larger struct_size was never set. */

const char *lami_public_name(const char *function) {
    static const char prefix[] = "lami_unguarded_";
    return strncmp(function, prefix, strlen(prefix)) == 0 ? function + strlen(prefix) : function;
}

static lam_status read_struct_size(const void *desc, size_t *size) {
    memcpy(size, desc, sizeof *size);
    LAMI_REQUIRE(*size >= sizeof(size_t) && *size <= LARGEST_DESC,
                 "struct_size is %zu: make the struct with LAM_DESC or LAM_INIT", *size);
    return LAM_OK;
}

lam_status lami_read_desc(void *local, size_t size, const void *desc) {
    memset(local, 0, size);
    if (desc) {
        size_t given;
        LAMI_TRY(read_struct_size(desc, &given));
        for (size_t i = size; i < given; i++)
            if (((const unsigned char *)desc)[i] != 0)
                return lam_fail(LAM_ERROR_UNSUPPORTED,
                                "an option is set that Lamina %s does not know", lam_version());
        memcpy(local, desc, LAMI_MIN(size, given));
    }
    memcpy(local, &size, sizeof size);
    return LAM_OK;
}

lam_status lami_write_desc(void *out, const void *local, size_t size) {
    LAMI_REQUIRE(out, "the struct to fill in is NULL");
    size_t given;
    LAMI_TRY(read_struct_size(out, &given));
    memset(out, 0, given);
    memcpy(out, local, LAMI_MIN(size, given));
    memcpy(out, &given, sizeof given);
    return LAM_OK;
}
