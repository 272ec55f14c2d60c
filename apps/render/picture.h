/* The picture for a PNG or a JPEG. */
#pragma once
#include "apps/common/assembly_view.h"

/* Sets the effects, and draws. The view must have a target. */
lam_status picture_draw(assembly_view *s, const options *o, lam_image **out);
