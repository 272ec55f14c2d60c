/* Keeps the squares of constraint symbols, and the texts of measurements, from covering each other,
 * view by view. */
#pragma once
#include "ais/annotation/sight.h"

enum { LAMI_BADGES_PER_OBJECT = 2 };

/* Finds a free place for one of an object's badges, and takes it in place of any that the badge
 * had. The result is the badge's middle, in whole logical pixels right and up from its anchor. */
lam_status lami_place_badge(const lam_object *object, unsigned which, lam_view *view,
                            lam_vec3 world_anchor, double side, lami_point2 *out);

/* Takes a rectangle around a point for an object's first badge, which has none, if that is free.
 * Its size is in logical pixels. */
lam_status lami_take_room(const lam_object *object, lam_view *view, lam_vec3 world_middle,
                          lami_point2 size, bool *is_taken);

/* Gives a badge's place up. */
void lami_remove_badge(const lam_object *object, unsigned which, const lam_view *view);

/* How far from its anchor a badge may reach, in logical pixels. */
double lami_badge_reach(double side);
