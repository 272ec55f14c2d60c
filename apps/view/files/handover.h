/* When a model is read again, the new document carries on where the old one was. */
#pragma once
#include "apps/view/document.h"

/* Takes over the cameras, the section, the explosion, the unsaved views, and the look and hiding
 * of each part. */
lam_status handover(const document *from, document *to);
