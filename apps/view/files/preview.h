/* A document that shows the parts of a file as they arrive, until the whole model takes its place.
 * They can be looked at from any side, but not picked. */
#pragma once
#include "apps/view/document.h"

lam_status preview_create(const options *o, document **out);

/* Shows a group of parts. The view keeps fitting them, unless the user has moved it. */
lam_status preview_add(document *preview, lam_object *parts);

/* Has the model's document go on from the preview's camera, if the options leave that open. */
lam_status preview_hand_over(const document *preview, const options *o, document *model);
