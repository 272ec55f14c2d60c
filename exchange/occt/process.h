/* Finding, starting and ending the helper program. */
#pragma once
#include "exchange/core/reader.h"

#include <limits.h>
#include <sys/types.h>

typedef struct lami_helper {
    pid_t process;
    int records; /* The end of its pipe. */
} lami_helper;

/* Finds the program that came with this library. */
bool lami_locate_helper(char path[PATH_MAX]);

/* Errors: LAM_ERROR_UNSUPPORTED if the program is not there, LAM_ERROR_IO. */
lam_status lami_helper_start(lami_reader *reader, const char *format, lami_bytes input,
                             lami_helper *out);

/* Waits for `size` bytes, and meanwhile lets the application cancel.
 * Errors: LAM_ERROR_STATE, without a message, if the helper ends first. */
lam_status lami_helper_receive(lami_reader *reader, const lami_helper *helper, void *bytes,
                               size_t size);

/* Kills it if it still runs. Returns the signal that it died of by itself, or 0. */
int lami_helper_stop(lami_helper *helper);
