/* Turns the names in files into UTF-8. */
#pragma once
#include "exchange/core/reader.h"

/* In bytes. Every instance holds a copy of its name. */
enum { LAMI_LONGEST_NAME = 1024 };

/* Errors: LAM_ERROR_ARGUMENT if the system cannot convert from `encoding`, which may be NULL. */
lam_status lami_check_encoding(const char *encoding);

/* Allocates a UTF-8 copy, cut at 1,024 bytes, of a name that ought to be UTF-8, as glTF's and 3MF's
 * are. One that is not is converted from the read's encoding. Without one, the bytes that are not
 * UTF-8 are read as Latin-1, with a warning. */
lam_status lami_copy_name(lami_reader *reader, const char *name, size_t length, char **out);

/* As lami_copy_name(), for a format that has no encoding of its own. The read's then holds even
 * where the bytes would pass for UTF-8, as many of GBK's do, unless the file has a byte-order mark.
 */
lam_status lami_decode_name(lami_reader *reader, const char *name, size_t length, char **out);

/* By its byte-order mark. */
bool lami_is_utf16(lami_bytes bytes);

/* Converts UTF-16 that starts with a byte-order mark. The caller frees `out` whatever the result.
 */
lam_status lami_decode_utf16(lami_bytes bytes, lami_block *out);
