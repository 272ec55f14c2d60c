/* Messages and progress on standard error. Names from files never act on the terminal. */
#pragma once
#include <lamina/exchange.h>

/* Returns from the caller if `call` fails. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const lam_status try_status = (call);                                                      \
        if (try_status != LAM_OK)                                                                  \
            return try_status;                                                                     \
    } while (0)

/* Prints a line that starts with the program's name. */
void terminal_set_program(const char *name);
LAM_PRINTF(1, 2) void terminal_say(const char *format, ...);

/* Prints a line of JSON on standard output. Errors: LAM_ERROR_IO. */
lam_status terminal_report(const char *json);

/* Once a host has set this, it gets the lines of both calls, and nothing is printed. */
typedef void terminal_listener(const char *line, bool is_report);
void terminal_set_listener(terminal_listener *function);

/* Replaces with '?', in place, what is not UTF-8, and the control characters; with `for_json`,
 * only those that JSON would leave unescaped. */
void make_printable(char *text, bool for_json);

/* The last step of a path, by which to show a file. */
const char *without_folder(const char *path);

typedef struct terminal_progress {
    const char *path;
    double started;
    bool is_shown;
} terminal_progress;

/* A lam_read_desc's `progress`, with a terminal_progress as `user`. It shows only on a terminal,
 * and only for a read that takes a while. */
bool terminal_show_progress(const lam_read_event *event, void *user);
void terminal_clear_progress(terminal_progress *progress);
