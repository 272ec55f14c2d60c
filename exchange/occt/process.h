/* Starting the helper program and talking to it. lami_child_stop() ends it. */
#pragma once
#include "exchange/core/reader.h"

/* Errors: LAM_ERROR_UNSUPPORTED if the program is not there, LAM_ERROR_IO. */
lam_status lami_helper_start(lami_reader *reader, const char *format, lami_child *out);

/* Sends the size and then the bytes. If the helper has ended, the next receive says so. */
lam_status lami_helper_answer(lami_reader *reader, const lami_child *helper, lami_bytes answer);

/* Waits for `size` bytes. The application can cancel meanwhile, as it can while an answer is sent.
 * Errors: LAM_ERROR_STATE, without a message, if the helper ends first. */
lam_status lami_helper_receive(lami_reader *reader, const lami_child *helper, void *bytes,
                               size_t size);
