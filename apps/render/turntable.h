/* --turntable: the camera goes once round the model's vertical. */
#pragma once
#include "apps/common/assembly_view.h"

/* Unless the camera was placed by hand, aims it at the middle, from as near as leaves the model
 * whole in every frame. */
lam_status turntable_start(const assembly_view *s, const options *o);
lam_status turntable_step(const assembly_view *s, const options *o);
