#include "tests/context/viewer.h"

static lam_properties properties_of(const lam_object *object) {
    lam_properties properties = LAM_INIT(lam_properties);
    cr_ok(lam_object_get_properties(object, &properties));
    return properties;
}

/* Takes over the reference to the shape. */
static lam_object *add_part(lam_object *parent, lam_shape *shape, lam_transform place) {
    lam_object *part;
    cr_ok(lam_object_create_shape(shape, &part));
    cr_ok(lam_object_set_transform(part, place));
    cr_ok(lam_object_add_child(parent, part));
    lam_object_unref(part);
    lam_shape_unref(shape);
    return part;
}

static lam_shape *box(double x, double y, double z) {
    lam_shape *shape;
    cr_ok(lam_shape_create_box(lami_vec3(0, 0, 0), lami_vec3(x, y, z), &shape));
    return shape;
}

Test(properties, add_up_over_mirrored_and_stretched_parts_as_if_assembled) {
    lam_object *root;
    cr_ok(lam_object_create_group(&root));
    cr_assert(lam_box_is_empty(properties_of(root).box));
    add_part(root, box(1, 2, 3), (lam_transform){{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}});
    add_part(root, box(1, 1, 1), (lam_transform){{{2, 0, 0, 9}, {0, 3, 0, 0}, {0, 0, 4, 0}}});
    cr_ok(lam_object_start_erased(add_part(root, box(50, 50, 50), lami_identity())));
    cr_ok(lam_object_set_explosion(root, 1));
    const lam_properties all = properties_of(root);
    cr_near(all.volume, 6 + 24, 1e-9);
    cr_near(all.area, 22 + 52, 1e-9);
    cr_near_vec3(all.centroid, lami_vec3((-3 + 240) / 30.0, (6 + 36) / 30.0, (9 + 48) / 30.0),
                 1e-9);
    cr_near_vec3(all.box.min, lami_vec3(-1, 0, 0), 1e-9);
    cr_near_vec3(all.box.max, lami_vec3(11, 3, 4), 1e-9);
    cr_assert(!all.exact);
    cr_fails(lam_object_get_properties(NULL, NULL), LAM_ERROR_ARGUMENT);
    lam_object_unref(root);
}

Test(properties, an_open_mesh_has_an_area_and_no_volume) {
    lam_shape *shape;
    const float corners[] = {0, 0, 5, 3, 0, 5, 0, 6, 5};
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 3, .positions = corners),
                           &shape));
    lam_object *root;
    cr_ok(lam_object_create_group(&root));
    const lam_properties own = properties_of(add_part(root, shape, lami_identity()));
    cr_assert(own.volume == 0 && own.area == 9);
    cr_near_vec3(own.centroid, lami_vec3(1, 2, 5), 1e-12);
    lam_object_unref(root);
}

Test(properties, are_the_kernels_along_the_directions_that_it_gave) {
    lam_shape *ball;
    cr_ok(lam_shape_create_sphere(1, NULL, &ball));
    const lam_extent extents[] = {{{1, 0, 0}, -1, 1.5}, {{0, 1, 0}, -1, 1}, {{0, 0, 1}, -1, 1}};
    const lam_shape_properties *given =
        LAM_DESC(lam_shape_properties, .volume = 4, .area = 12, .centroid = {0.25, 0, 0},
                 .extents = extents, .extent_count = 3);
    cr_assert(!lam_shape_get_properties(ball));
    cr_fails(lam_shape_set_properties(ball, LAM_DESC(lam_shape_properties, .area = NAN)),
             LAM_ERROR_ARGUMENT);
    cr_ok(lam_shape_set_properties(ball, given));
    cr_fails(lam_shape_set_properties(ball, given), LAM_ERROR_STATE);
    cr_assert_eq(lam_shape_get_properties(ball)->extents[0].high, 1.5);

    lam_object *root;
    cr_ok(lam_object_create_group(&root));
    lam_object *part =
        add_part(root, ball, (lam_transform){{{0, 2, 0, 0}, {-2, 0, 0, 10}, {0, 0, 2, 0}}});
    const lam_properties own = properties_of(part);
    cr_assert(own.exact && own.box.min.y == 7 && own.box.max.y == 12);
    cr_near(own.volume, 32, 1e-12);
    cr_near(own.area, 48, 1e-12);
    cr_near_vec3(own.centroid, lami_vec3(0, 9.5, 0), 1e-12);
    cr_ok(lam_object_set_transform(
        part, (lam_transform){{{0.6, 0.8, 0, 0}, {-0.8, 0.6, 0, 0}, {0, 0, 1, 0}}}));
    cr_assert(!properties_of(part).exact);
    cr_near(properties_of(part).box.max.x, 1, 0.02);
    lam_object_unref(root);
}
