/* An assembly of coarsely meshed solids, whose true sizes are known. */
#pragma once
#include "base/base.h"
#include "base/linear.h"
#include "tests/support/support.h"

#include <lamina/lamina.h>

/* The parts are added to this, which parts_open() makes. */
extern lam_object *assembly;

void parts_open(void);
void parts_close(void);

/* Takes over the reference to the shape. */
lam_object *add_part(lam_shape *shape, lam_vec3 place);

lam_object *add_box(lam_vec3 min, lam_vec3 max);
lam_object *add_ball(double radius, lam_vec3 center);

/* These two stand on `place`, about Z. Their facets span about this many degrees. */
lam_object *add_pin(double radius, double height, double facet_angle, lam_vec3 place);
lam_object *add_tube(double inner, double outer, double height, double facet_angle, lam_vec3 place);

/* Turns a part about an axis through its own origin. */
void turn_part(lam_object *part, lam_vec3 axis, double degrees);

/* Gives a part a shape that is only its triangles, as from an STL file. */
lam_object *add_mesh_of(lam_object *part);

/* The face or edge that is nearest to a point of the assembled world, as if clicked there. */
lam_feature feature_at(lam_object *part, lam_feature_kind kind, double x, double y, double z);

static inline lam_feature whole(lam_object *part) {
    return (lam_feature){part, LAM_FEATURE_PART};
}

static inline lam_feature point_at(double x, double y, double z) {
    return (lam_feature){NULL, LAM_FEATURE_POINT, .point = {x, y, z}};
}

lam_measures measure_one(lam_feature feature);
lam_measures measure_two(lam_feature first, lam_feature second);

/* The text lasts until the next call. */
const char *text_of(lam_measures measures, lam_quantity quantity, lam_value_format format);

#define MILLIMETERS ((lam_value_format){0.001})

/* Asserts that a quantity is marked exact, and is within 1e-8 of its true size, or of 1. */
#define cr_exact(measures, quantity, expected)                                                     \
    do {                                                                                           \
        const lam_value found_ = (measures).values[LAM_QUANTITY_##quantity];                       \
        cr_assert(found_.is_known &&found_.is_exact);                                              \
        cr_near(found_.value, expected, 1e-8 * fmax(fabs((double)(expected)), 1));                 \
    } while (0)
