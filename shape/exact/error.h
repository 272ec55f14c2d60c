/* How far a shape's triangles and polylines stray from its exact geometry. */
#pragma once
#include "shape/exact/store.h"

/* The middle of a triangle on a sphere sags this much more than the middles of its sides. */
#define LAMI_TRIANGLE_SAG (4.0 / 3)

/* Sets the errors of `exact`, generously, in time proportional to the triangles of curved faces.
 * They include what floats lose on the way to the screen. */
void lami_estimate_error(lami_exact *exact, const lam_topology *topology, lam_box box);

/* An estimate for the chord between two points of a surface with these unit normals. */
double lami_estimate_sag(lam_vec3 chord, lam_vec3 first_normal, lam_vec3 second_normal);

/* The same estimates for one facet of a curved surface, and for the polyline of a curve. */
double lami_facet_error(const lami_exact *exact, const lam_surface *surface,
                        const lam_array_data *mesh, uint32_t triangle);
double lami_polyline_error(const lam_curve *curve, const lam_vec3 *points, uint32_t count);
