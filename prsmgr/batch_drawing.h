/* Drawing the batches of figures, and keeping all figures as fine as the views need. */
#pragma once
#include "prsmgr/batches.h"

/* For the start of a view's redraw. Takes NULL. After a failure, the rest is done next time. */
lam_status lami_batches_draw(lami_batches *batches, const lam_view *view);
