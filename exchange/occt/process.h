/* Starting the helper program, talking to it, and ending it. */
#pragma once
#include "exchange/core/reader.h"

#include <sys/types.h>

typedef struct lami_helper {
    pid_t process;
    int socket;
} lami_helper;

/* Errors: LAM_ERROR_UNSUPPORTED if the program is not there, LAM_ERROR_IO. */
lam_status lami_helper_start(lami_reader *reader, const char *format, lami_helper *out);

/* Sends the size and then the bytes. If the helper has ended, the next receive says so. */
lam_status lami_helper_answer(lami_reader *reader, const lami_helper *helper, lami_bytes answer);

/* Waits for `size` bytes. The application can cancel meanwhile, as it can while an answer is sent.
 * Errors: LAM_ERROR_STATE, without a message, if the helper ends first. */
lam_status lami_helper_receive(lami_reader *reader, const lami_helper *helper, void *bytes,
                               size_t size);

/* Kills it if it still runs. Returns the signal that it died of by itself, or 0. */
int lami_helper_stop(lami_helper *helper);
