/* The picture for a PNG or a JPEG. */
#pragma once
#include "apps/common/stage.h"

/* Sets the effects, and draws. The stage's view must have a target. */
lam_status picture_draw(stage *s, const options *o, lam_image **out);
