/* How one view sees an object, for what is sized on the screen. Points are in the object's
 * coordinates, and lengths on the screen are logical pixels. */
#pragma once
#include "ais/annotation/annotation.h"
#include "base/polygon.h"

#include <lamina/view.h>

typedef struct lami_sight {
    const lam_camera *camera;
    double pixel_ratio;
    lam_transform to_world, from_world;
    lam_vec3 target, direction; /* The camera's; the direction is of unit length. */
    double diagonal;            /* Of the viewport. */
} lami_sight;

/* Returns false if nothing can be seen: the viewport is empty, or the transform has no inverse. */
bool lami_sight_init(lami_sight *sight, lam_view *view, lam_transform to_world);

/* False behind the eye of a perspective, where the calls below mean nothing. */
bool lami_sight_faces(const lami_sight *sight, lam_vec3 point);

/* The length that a pixel spans at a point. */
double lami_sight_pixel(const lami_sight *sight, lam_vec3 point);

/* How far right and up a point moves on the screen, for each unit along `direction`. */
lami_point2 lami_sight_rate(const lami_sight *sight, lam_vec3 point, lam_vec3 direction);

/* The point that shows this far right and up, at the same depth. */
lam_vec3 lami_sight_shift(const lami_sight *sight, lam_vec3 point, double right, double up);

/* The length along a unit direction that spans `pixels`. It stays bounded when seen end on. */
double lami_sight_span(const lami_sight *sight, lam_vec3 point, lam_vec3 direction, double pixels);

/* The corners of an arrowhead that faces the screen, from the middle of its base to its tip.
 * Returns false if it would not show. */
bool lami_sight_arrowhead(const lami_sight *sight, lam_vec3 base, lam_vec3 tip, double size,
                          lam_vec3 out[3]);

/* Adds such an arrowhead, filled. */
void lami_add_arrowhead(lam_builder *out, const lami_sight *sight, lam_vec3 base, lam_vec3 tip,
                        double size, lam_color color);
