#define _POSIX_C_SOURCE 200809L
#include "terminal.h"

#include <lamina/runtime.h>

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#define PROGRESS_DELAY_SECONDS 0.3

static const char *program = "lamina";
static _Atomic(terminal_listener *) listener;

void terminal_set_listener(terminal_listener *function) {
    listener = function;
}

void terminal_set_program(const char *name) {
    program = name;
}

void make_printable(char *text, bool for_json) {
    while (*text) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &code);
        if (length < 0 || (code < 0x20 && !for_json) || (code >= 0x7F && code < 0xA0))
            *text++ = '?';
        else
            text += length;
    }
}

void terminal_say(const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    make_printable(line, false);
    terminal_listener *listen = listener;
    if (listen)
        listen(line, false);
    else
        fprintf(stderr, "%s: %s\n", program, line);
}

lam_status terminal_report(const char *json) {
    terminal_listener *listen = listener;
    if (listen)
        listen(json, true);
    else if (puts(json) < 0 || fflush(stdout) != 0)
        return lam_fail(LAM_ERROR_IO, "cannot write the report: %s", strerror(errno));
    return LAM_OK;
}

bool terminal_show_progress(const lam_read_event *event, void *user) {
    terminal_progress *progress = user;
    if (lam_clock() - progress->started < PROGRESS_DELAY_SECONDS || !isatty(STDERR_FILENO))
        return true;
    const char *slash = strrchr(progress->path, '/');
    char line[80];
    snprintf(line, sizeof line, "%3.0f%% %s %s", 100 * event->fraction, event->stage,
             slash ? slash + 1 : progress->path);
    make_printable(line, false);
    fprintf(stderr, "\r%s\033[K", line);
    progress->is_shown = true;
    return true;
}

void terminal_clear_progress(terminal_progress *progress) {
    if (progress->is_shown)
        fputs("\r\033[K", stderr);
    progress->is_shown = false;
}
