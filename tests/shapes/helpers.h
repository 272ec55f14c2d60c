/* Shapes and measures that the tests share. */
#pragma once
#include "base/base.h"
#include "base/linear.h"
#include "tests/support/support.h"

#include <lamina/solids.h>

lam_shape *make_box(lam_vec3 min, lam_vec3 max);
lam_shape *make_cylinder(double radius, double height);

/* A 20 mm cube on z = 0, about a 10 mm bore along Z. */
lam_shape *make_bored_cube(void);

/* The triangles of `shape` as a bare mesh without normals or indices, less the first `skip`. */
lam_shape *make_soup(const lam_shape *shape, size_t skip, bool inside_out);

lam_vec3 array_corner(const lam_array *array, size_t index);
double shape_volume(const lam_shape *shape);
const lam_topology *topology_of(lam_shape *shape);
lam_closure closure_of(lam_shape *shape);

/* The primitives in one of a shape's arrays. */
size_t primitives_in(lam_shape *shape, lam_shape_array which);
