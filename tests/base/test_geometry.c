#include "base/linear.h"
#include "tests/support/support.h"

Test(geometry, a_quarter_turn_about_z_takes_x_to_y_before_the_outer_transform) {
    const lam_transform turn = lam_transform_rotation(lami_vec3(0, 0, 5), LAMI_PI / 2);
    const lam_transform both =
        lam_transform_multiply(lam_transform_translation(lami_vec3(10, 0, 0)), turn);
    cr_near_vec3(lam_transform_point(both, lami_vec3(1, 0, 2)), lami_vec3(10, 1, 2), 1e-15);
    cr_near_vec3(lam_transform_vector(both, lami_vec3(1, 0, 2)), lami_vec3(0, 1, 2), 1e-15);
}

Test(geometry, vectors_follow_the_rules_of_a_right_handed_space) {
    const lam_vec3 a = {3, 4, 12};
    const lam_vec3 b = {1, -2, 5};
    cr_near_vec3(lam_vec3_add(a, b), lami_vec3(4, 2, 17), 0);
    cr_near_vec3(lam_vec3_subtract(a, b), lami_vec3(2, 6, 7), 0);
    cr_near_vec3(lam_vec3_scale(b, -2), lami_vec3(-2, 4, -10), 0);
    cr_near_vec3(lam_vec3_along(a, b, 2), lami_vec3(5, 0, 22), 0);
    cr_near(lam_vec3_dot(a, b), 55, 0);
    cr_near_vec3(lam_vec3_cross(a, b), lami_vec3(44, -3, -10), 0);
    cr_near(lam_vec3_length(a), 13, 0);
    cr_near_vec3(lam_vec3_normalize(a), lami_vec3(3.0 / 13, 4.0 / 13, 12.0 / 13), 1e-15);
    cr_near_vec3(lam_vec3_normalize(lami_vec3(0, 0, 0)), lami_vec3(0, 0, 0), 0);
    cr_near_vec3(lam_box_center((lam_box){b, a}), lami_vec3(2, 1, 8.5), 0);
    cr_near_vec3(lam_box_center(lam_box_empty()), lami_vec3(0, 0, 0), 0);
}

Test(geometry, a_turn_about_no_axis_is_not_finite) {
    const lam_transform turn = lam_transform_rotation(lami_vec3(0, 0, 0), 1);
    cr_assert_not(lami_transform_is_finite(&turn));
}

Test(geometry, an_inverse_undoes_a_mirrored_and_sheared_transform) {
    const lam_transform skew = {{{-2, 1, 0, 7}, {0, 3, 0.5, -4}, {1, 0, 0.25, 100}}};
    lam_transform inverse;
    cr_assert(lam_transform_invert(skew, &inverse));
    const lam_vec3 point = {1, -2, 3};
    cr_near_vec3(lam_transform_point(inverse, lam_transform_point(skew, point)), point, 1e-12);
    cr_assert_not(lam_transform_invert(lam_transform_scaling(lami_vec3(1, 0, 1)), &inverse));
}

Test(geometry, a_turned_box_holds_its_corners_and_an_empty_one_adds_nothing) {
    const lam_box box = lam_transform_box(lam_transform_rotation(lami_vec3(0, 0, 1), LAMI_PI / 4),
                                          (lam_box){{-1, -1, 0}, {1, 1, 1}});
    cr_near_vec3(box.max, lami_vec3(sqrt(2), sqrt(2), 1), 1e-12);
    const lam_box empty = {{9, -50, -50}, {8, 50, 50}};
    cr_near_vec3(lam_box_union(box, empty).max, box.max, 0);
    cr_near_vec3(lam_box_union(empty, box).min, box.min, 0);
}

Test(geometry, srgb_follows_the_standard_curve_both_ways) {
    cr_near(lam_srgb_to_linear(0.5F), 0.214041, 1e-6);
    cr_near(lam_linear_to_srgb(1), 1, 0);
    for (uint32_t level = 0; level < 256; level++)
        cr_near(255 * lam_linear_to_srgb(lam_srgb_to_linear(lam_rgb(level << 8).g)), level, 1e-3);
}
