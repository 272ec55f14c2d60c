#define _POSIX_C_SOURCE 200809L
#include "terminal.h"

#include <lamina/runtime.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PROGRESS_DELAY_SECONDS 0.3

static const char *program = "lamina";

void terminal_set_program(const char *name) {
    program = name;
}

/* The length of the UTF-8 sequence at `bytes`, or 0 if it is malformed. */
static size_t decode(const unsigned char *bytes, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0;
    const size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0U) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    const bool is_surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least[length] || *code > 0x10FFFF || is_surrogate ? 0 : length;
}

void make_printable(char *text, bool for_json) {
    while (*text) {
        uint32_t code;
        const size_t length = decode((const unsigned char *)text, &code);
        if (length == 0 || (code < 0x20 && !for_json) || (code >= 0x7F && code < 0xA0))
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
    fprintf(stderr, "%s: %s\n", program, line);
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
