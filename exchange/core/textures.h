/* The images of a model's materials. The document owns them. */
#pragma once
#include "exchange/core/files.h"

/* Counts an image's bytes, before it is made. Errors: LAM_ERROR_LIMIT. */
lam_status lami_spend_texels(lami_reader *reader, int width, int height);

/* Gives the caller's reference to the document, even on failure. */
lam_status lami_keep_texture(lami_reader *reader, lam_image *image);

/* Decodes what lam_image_decode() does, and WebP. */
lam_status lami_add_texture(lami_reader *reader, lami_bytes bytes, lam_image **out);

/* As lami_load_linked() and lami_add_texture(), but a texture that cannot be read is a warning, and
 * gives NULL. Each file is read once. */
lam_status lami_load_texture(lami_reader *reader, const char *name, const char *beside,
                             lam_image **out);
