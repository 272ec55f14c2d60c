/* Drawing the document's views, and keeping the figures of the last frame. */
#pragma once
#include "viewer.h"

lam_status redraw_stale_views(viewer *v);

/* Whether a camera, a slider or a handle is in motion. */
bool is_picture_moving(const viewer *v);
