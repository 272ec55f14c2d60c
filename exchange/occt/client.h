#pragma once
#include "exchange/core/reader.h"

/* Has the helper program read `input`, which is "STEP", "IGES" or "BREP", into the document. */
lam_status lami_ask_helper(lami_reader *reader, const char *format, lami_bytes input);
