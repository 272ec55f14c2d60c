/* All that the readers ask of the operating system. Paths are UTF-8. */
#pragma once
#include "base/base.h"

enum { LAMI_PATH_MAX = 4096 };

/* The characters that separate the steps of a path. */
extern const char lami_path_separators[];

typedef struct lami_file {
    intptr_t handle;
    uint64_t size;
    bool is_folder, is_regular;
} lami_file;

/* The messages of these three give only the cause. Opening a pipe waits for its writer only if
 * `may_wait`. A read may get nothing without having come to the end. */
lam_status lami_file_open(const char *path, bool may_wait, lami_file *out);
lam_status lami_file_next(const lami_file *file, void *bytes, size_t room, size_t *got,
                          bool *is_at_end);
lam_status lami_path_resolve(const char *path, char out[LAMI_PATH_MAX]); /* Steps end in '/'. */
void lami_file_close(const lami_file *file);

bool lami_path_exists(const char *path);

/* Whether a path starts at a root of this machine's own. Looking at any other, such as a server's,
 * could send the user's name and password to whoever wrote the model. */
bool lami_path_has_local_root(const char *path);

/* Respells each step of an absolute path that is not there as one that differs only in case. */
void lami_match_letter_case(char *path);

/* As memmem(). */
const void *lami_find_bytes(const void *bytes, size_t size, const void *part, size_t length);

/* Converts as much of `*from` as is valid and fits in `*to_size` bytes. `*from_size` becomes what
 * is left, and `*to_size` what was written. Errors: LAM_ERROR_ARGUMENT for an unknown encoding. */
lam_status lami_convert_to_utf8(const char *encoding, const void *from, size_t *from_size, void *to,
                                size_t *to_size);

/* Between entering and leaving, the thread is in the C locale if the system lets it have its own.
 * Swapping puts it in the host's for a while, and back. */
lam_status lami_locale_enter(void **host);
void lami_locale_leave(void *host);
void *lami_locale_swap(void *locale);

/* What strtod() and printf() take for a decimal point after lami_locale_enter(). */
char lami_decimal_point(void);

/* The files that hold this code and the running program. */
bool lami_library_path(char out[LAMI_PATH_MAX]);
bool lami_program_path(char out[LAMI_PATH_MAX]);

/* False if the variable is empty, or the program has more rights than whoever may have set it. */
bool lami_trusted_variable(const char *name, char out[LAMI_PATH_MAX]);

/* A child process that gets one two-way channel as in protocol.h, and none of the host's files. */
typedef struct lami_child {
    intptr_t process, channel, job;
} lami_child;

/* The messages of these three give only the cause. */
lam_status lami_check_program(const char *path);
lam_status lami_child_start(char *const arguments[], lami_child *out);

/* Moves some bytes from `from` to the child, or if that is NULL from the child to `to`. It waits no
 * longer than LAMI_CHILD_WAIT, and so may move none. Errors: LAM_ERROR_STATE, without a message,
 * if the child has ended. */
enum { LAMI_CHILD_WAIT = 50 }; /* Milliseconds. */
lam_status lami_child_transfer(const lami_child *child, const void *from, void *to, size_t size,
                               size_t *moved);

/* Kills it if it still runs. Gives the name of the crash that it died of by itself, or NULL. */
const char *lami_child_stop(const lami_child *child);
