#pragma once
#include "apps/view/viewer.h"

/* Saves a picture of the views in the current folder, without the view cube or any handles. */
lam_status capture_views(viewer *v);
