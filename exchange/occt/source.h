/* The text of a STEP, IGES or BREP file, which may be compressed with gzip or lie in a ZIP archive,
 * and that of the files it links to. */
#pragma once
#include "exchange/3mf/package.h"
#include "exchange/core/text.h"

typedef struct lami_source {
    lami_text text;
    lami_package package;              /* Its archive is NULL unless the model came in one. */
    const char *entry_name;            /* The model's, in the archive. */
    lami_block loaded, inflated, utf8; /* Whichever of them it took to get the text. */
} lami_source;

/* Opens the reader's input. Close the source after a failure too, as with the next call. */
lam_status lami_source_open(lami_reader *reader, lami_source *out);

/* Opens and checks a STEP file that `model` links to: one in its archive, or else on disk. */
lam_status lami_source_open_linked(lami_reader *reader, lami_source *model, const char *path,
                                   lami_source *out);
void lami_source_close(lami_source *source);

bool lami_source_contains(const lami_source *source, const char *phrase);

/* Checks that it starts and ends as a STEP file does. */
lam_status lami_source_check_step(lami_source *source);

static inline lami_bytes lami_source_bytes(const lami_source *source) {
    const lami_text *text = &source->text;
    return (lami_bytes){(const uint8_t *)text->at, (size_t)(text->end - text->at)};
}
