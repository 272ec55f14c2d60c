#define _POSIX_C_SOURCE 200809L
#include "terminal.h"

#include <lamina/runtime.h>

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#define PROGRESS_DELAY_SECONDS 0.3

static const char *program = "lamina";
static _Atomic(terminal_listener *) listener;

void terminal_set_listener(terminal_listener *function) {
    listener = function;
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#define SEPARATORS "/\\"

static UINT code_page_before;

static void restore_console(void) {
    SetConsoleOutputCP(code_page_before);
}

/* A console must be told of UTF-8 and of escape codes. It keeps its code page for the next program.
 */
static void prepare_console(void) {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    if (code_page_before || !GetConsoleMode(console, &mode))
        return;
    SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}
#else
#include <unistd.h>

#define SEPARATORS "/"

static void prepare_console(void) {}
#endif

const char *without_folder(const char *path) {
    for (const char *slash; (slash = strpbrk(path, SEPARATORS));)
        path = slash + 1;
    return path;
}

void terminal_set_program(const char *name) {
    prepare_console();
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
    if (lam_clock() - progress->started < PROGRESS_DELAY_SECONDS || !isatty(fileno(stderr)))
        return true;
    char line[80];
    snprintf(line, sizeof line, "%3.0f%% %s %s", 100 * event->fraction, event->stage,
             without_folder(progress->path));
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
