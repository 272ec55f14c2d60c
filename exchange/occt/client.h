#pragma once
#include "exchange/occt/source.h"

/* Has the helper program read `source`, whose `format` is "STEP", "IGES" or "BREP", into the
 * document. */
lam_status lami_ask_helper(lami_reader *reader, const char *format, lami_source *source);
