/* Changing the styles of single faces and edges. */
#pragma once
#include "prsmgr/object.h"

/* Tints the primitives of one element id, on top of the application's style for it. Ending a tint
 * cannot fail. Replacing the shape ends all of them. */
lam_status lami_object_set_element_tint(lam_object *object, uint32_t element, lam_color tint);
