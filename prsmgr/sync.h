/* Carries an object's state over to its structures. Only what differs is set, so that an edit makes
 * no more stale than it has to. */
#pragma once
#include "prsmgr/presentation.h"

/* Gives a structure its object's place, attributes, tint, hiding and element styles. */
lam_status lami_presentation_sync(lami_presentation *presentation, lam_object *object,
                                  const lami_attributes *attributes);
void lami_presentation_place(lami_presentation *presentation, const lam_object *object);

/* Gives a structure that is no presentation an object's layer, priority, clipping and hiding. */
lam_status lami_structure_show_as(lam_structure *structure, const lam_object *object);
