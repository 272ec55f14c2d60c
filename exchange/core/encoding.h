/* Turns the names in files into UTF-8. */
#pragma once
#include "exchange/core/reader.h"

/* Errors: LAM_ERROR_ARGUMENT if the system cannot convert from `encoding`, which may be NULL. */
lam_status lami_check_encoding(const char *encoding);

/* Allocates a UTF-8 copy of a name's `length` bytes, cut at 1,024. A name that is not UTF-8 is
 * converted from the read's encoding, or else from Latin-1 with a warning. */
lam_status lami_decode_name(lami_reader *reader, const char *name, size_t length, char **out);

/* Converts UTF-16 that starts with a byte-order mark. The caller frees `out` whatever the result.
 */
lam_status lami_decode_utf16(lami_bytes bytes, lami_block *out);
