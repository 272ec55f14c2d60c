/* The per-thread error message, and option structs of any release's size. */
#include "base/base.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MESSAGE_SIZE = 1024,
    LARGEST_DESC = 4096, /* A larger struct_size was never set. */
};

static _Thread_local char message[MESSAGE_SIZE];

const char *lam_error_message(void) {
    return message;
}

const char *lam_version(void) {
    return LAMI_VERSION;
}

/* Ends a full buffer with dots, and never in the middle of a UTF-8 sequence. */
static void mark_as_cut(char text[MESSAGE_SIZE]) {
    size_t end = MESSAGE_SIZE - sizeof "...";
    while (end > 0 && ((unsigned char)text[end] & 0xC0U) == 0x80U)
        end--;
    memcpy(text + end, "...", sizeof "...");
}

lam_status lam_fail(lam_status status, const char *format, ...) {
    char text[MESSAGE_SIZE] = "";
    if (format) {
        va_list arguments;
        va_start(arguments, format);
        if (vsnprintf(text, sizeof text, format, arguments) >= MESSAGE_SIZE)
            mark_as_cut(text);
        va_end(arguments);
    }
    memcpy(message, text, sizeof text);
    return status;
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
                                "an option is set that Lamina %s does not know", LAMI_VERSION);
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
