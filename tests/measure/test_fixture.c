/* A STEP assembly of known sizes: a plate with a bush, a shaft, a block, a cone and an O-ring. */
#include "tests/measure/parts.h"

#include <lamina/exchange.h>

static lam_model *model;

static void read_model(const char *name) {
    const lam_status status = lam_model_read(test_data_path(name), NULL, &model);
    if (status == LAM_ERROR_UNSUPPORTED)
        cr_skip_test("STEP is not read in this build");
    cr_ok(status);
}

/* The part that is nearest to a point. */
static lam_object *part_at(double x, double y, double z) {
    lam_object *root = lam_model_root(model);
    for (lam_object *o = root; o; o = lam_object_next(o, root))
        if (lam_object_shape(o) && measure_two(whole(o), point_at(x, y, z)).values[0].value == 0)
            return o;
    return NULL;
}

Test(fixture, everyday_measures_are_true) {
    read_model("models/fixture/rev-a.step");
    lam_object *plate = part_at(2, 2, 2);
    lam_object *bush = part_at(59, 50, 30);
    lam_object *block = part_at(110, 50, 20);
    cr_ok(lam_object_set_explosion(lam_model_root(model), 1));
    const lam_feature hole = feature_at(plate, LAM_FEATURE_EDGE, 15, 18.3, 12);
    const lam_feature front = feature_at(plate, LAM_FEATURE_FACE, 50, 0, 6);
    cr_exact(measure_two(point_at(15, 15, 12), front), DEFAULT, 15);
    cr_exact(measure_two(hole, front), DEFAULT, 15);
    cr_exact(measure_two(feature_at(block, LAM_FEATURE_EDGE, 105, 40, 32.5),
                         feature_at(block, LAM_FEATURE_EDGE, 125, 70, 32.5)),
             DEFAULT, 30);
    cr_exact(measure_two(hole, feature_at(plate, LAM_FEATURE_EDGE, 78.3, 15, 12)), DEFAULT, 60);
    cr_exact(measure_two(feature_at(plate, LAM_FEATURE_FACE, 15, 18.3, 9),
                         feature_at(plate, LAM_FEATURE_FACE, 71.7, 15, 3)),
             DEFAULT, 60);
    cr_exact(measure_two(feature_at(bush, LAM_FEATURE_EDGE, 40, 70, 40),
                         feature_at(bush, LAM_FEATURE_EDGE, 22.5, 50, 40)),
             DEFAULT, 2.5);
    lam_feature cuts[] = {feature_at(bush, LAM_FEATURE_FACE, 40, 70, 30),
                          feature_at(bush, LAM_FEATURE_FACE, 40, 67.5, 20)};
    for (int i = 0; i < 2; i++) {
        cuts[i].kind = LAM_FEATURE_OUTLINE;
        cuts[i].direction = lami_vec3(1, 0, 0);
    }
    cr_exact(measure_two(cuts[0], cuts[1]), DEFAULT, 2.5);
    cr_exact(measure_two(feature_at(plate, LAM_FEATURE_FACE, 5, 5, 12),
                         feature_at(block, LAM_FEATURE_FACE, 110, 50, 32.5)),
             DEFAULT, 20.5);
    const lam_feature bore = feature_at(plate, LAM_FEATURE_FACE, 40, 70.0125, 6);
    cr_assert_str_eq(text_of(measure_one(bore), LAM_QUANTITY_DEFAULT, MILLIMETERS), "Ø40.025 mm");

    size_t ellipses = 0;
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(plate), &topology));
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        if (lam_shape_get_curve(lam_object_shape(plate), i)->kind != LAM_CURVE_ELLIPSE)
            continue;
        const lam_measures m = measure_one((lam_feature){plate, LAM_FEATURE_EDGE, i});
        cr_exact(m, MINOR_DIAMETER, 6);
        cr_near(m.values[LAM_QUANTITY_DEFAULT].value, 22.92, 0.005);
        ellipses++;
    }
    cr_assert_gt(ellipses, 0);
    lam_model_destroy(model);
}

Test(fixture, parts_that_touch_do_not_overlap) {
    read_model("models/fixture/rev-a.step");
    const double distances[] = {0, 0, 0, 0.0125, 0.05, 0.5};
    lam_clearance *clearance;
    cr_ok(lam_clearance_create(lam_model_root(model), LAM_DESC(lam_clearance_desc, .distance = 1),
                               &clearance));
    cr_assert_eq(lam_clearance_count(clearance), LAMI_COUNT(distances));
    for (size_t i = 0; i < LAMI_COUNT(distances); i++) {
        const lam_part_pair *pair = lam_clearance_pair(clearance, i);
        cr_assert(!pair->overlap && pair->distance.is_exact);
        cr_near(pair->distance.value, distances[i], 1e-7);
    }
    lam_clearance_destroy(clearance);
    lam_model_destroy(model);
}

/* Its edges stray from its faces by more than the tolerance. */
Test(fixture, nuts_that_fit_their_bolts_do_not_overlap) {
    read_model("models/step/as1-oc-214.stp");
    lam_clearance *clearance;
    cr_ok(lam_clearance_create(lam_model_root(model), NULL, &clearance));
    cr_assert_eq(lam_clearance_count(clearance), 0);
    lam_clearance_destroy(clearance);
    lam_model_destroy(model);
}
