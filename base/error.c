/* The per-thread error message. */
#include "base/base.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_SIZE = 1024 };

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

/* Variable arguments cannot pass through a guard, and this does no arithmetic that needs one. */
LAMI_EXPORT lam_status lam_fail(lam_status status, const char *format, ...) {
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
