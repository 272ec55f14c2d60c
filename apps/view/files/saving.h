/* Saving a document as GLB. No file is ever replaced but one that Lamina has written. */
#pragma once
#include "apps/view/viewer.h"

/* The document's one file, if it may be saved there; or NULL. */
const char *saving_own_path(const document *d);

/* Turns the path of the document's first file, or "", into one to offer for saving. */
void saving_offer_name(const document *d, char *path, size_t size);

lam_status saving_write(viewer *v, const char *chosen);
