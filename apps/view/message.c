#include "message.h"

#include "journal.h"

#include <stdarg.h>
#include <stdio.h>

void viewer_say(viewer *v, tone how, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(v->message, sizeof v->message, format, arguments);
    va_end(arguments);
    make_printable(v->message, false);
    v->message_tone = how;
    journal_text(v, how == TONE_ERROR ? "error" : "message", v->message);
}

bool viewer_check(viewer *v, lam_status status) {
    if (status != LAM_OK)
        viewer_say(v, TONE_ERROR, "%s", lam_error_message());
    return status == LAM_OK;
}
