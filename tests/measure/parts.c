#include "tests/measure/parts.h"

lam_object *assembly;

void parts_open(void) {
    cr_ok(lam_object_create_group(&assembly));
}

void parts_close(void) {
    lam_object_unref(assembly);
}

lam_object *add_part(lam_shape *shape, lam_vec3 place) {
    lam_object *part;
    cr_ok(lam_object_create_shape(shape, &part));
    cr_ok(lam_object_set_transform(part, lam_transform_translation(place)));
    cr_ok(lam_object_add_child(assembly, part));
    lam_object_unref(part);
    lam_shape_unref(shape);
    return part;
}

lam_object *add_box(lam_vec3 min, lam_vec3 max) {
    lam_shape *shape;
    cr_ok(lam_shape_create_box((lam_vec3){0}, lami_sub(max, min), &shape));
    return add_part(shape, min);
}

lam_object *add_ball(double radius, lam_vec3 center) {
    lam_shape *shape;
    cr_ok(lam_shape_create_sphere(radius, LAM_DESC(lam_facet_desc, .facet_angle = 20), &shape));
    return add_part(shape, center);
}

lam_object *add_pin(double radius, double height, double facet_angle, lam_vec3 place) {
    lam_shape *shape;
    cr_ok(lam_shape_create_cylinder(radius, height,
                                    LAM_DESC(lam_facet_desc, .facet_angle = facet_angle), &shape));
    return add_part(shape, place);
}

lam_object *add_tube(double inner, double outer, double height, double facet_angle,
                     lam_vec3 place) {
    const lam_profile_point wall[] = {{inner, 0}, {outer, 0}, {outer, height}, {inner, height}};
    lam_shape *shape;
    cr_ok(lam_shape_create_revolution(&(lam_profile){wall, 4}, 1, 360,
                                      LAM_DESC(lam_facet_desc, .facet_angle = facet_angle),
                                      &shape));
    return add_part(shape, place);
}

void turn_part(lam_object *part, lam_vec3 axis, double degrees) {
    cr_ok(lam_object_set_transform(
        part, lam_transform_multiply(lam_object_transform(part),
                                     lam_transform_rotation(axis, lami_radians(degrees)))));
}

lam_object *add_mesh_of(lam_object *part) {
    const lam_array_data *data = lam_array_get_data(lam_shape_mesh(lam_object_shape(part)));
    const size_t count = 3 * data->primitive_count;
    lam_vec3 *points = lam_alloc(count, sizeof *points);
    for (size_t i = 0; i < count; i++)
        points[i] = lam_transform_point(
            lam_object_transform(part),
            lami_add(data->origin, lami_vec3_from_floats(
                                       &data->positions[3 * (size_t)lam_array_index(data, i)])));
    lam_shape *shape;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = count, .double_positions = &points->x), &shape));
    lam_free(points);
    cr_ok(lam_object_detach(part));
    return add_part(shape, (lam_vec3){0});
}

lam_feature feature_at(lam_object *part, lam_feature_kind kind, double x, double y, double z) {
    const lam_topology *topology;
    lam_transform back;
    cr_ok(lam_shape_get_topology(lam_object_shape(part), &topology));
    cr_assert(lam_transform_invert(lam_object_assembled_transform(part), &back));
    lam_feature feature = {part, kind, .point = lam_transform_point(back, lami_vec3(x, y, z))};
    lam_feature best = feature;
    double least = HUGE_VAL;
    const uint32_t count = kind == LAM_FEATURE_FACE ? topology->face_count : topology->edge_count;
    for (; feature.index < count; feature.index++) {
        const double distance =
            measure_two(feature, point_at(x, y, z)).values[LAM_QUANTITY_DISTANCE].value;
        best = distance < least ? feature : best;
        least = fmin(distance, least);
    }
    return best;
}

lam_measures measure_one(lam_feature feature) {
    return measure_two(feature, (lam_feature){0});
}

lam_measures measure_two(lam_feature first, lam_feature second) {
    lam_measures measures = {sizeof measures};
    cr_ok(lam_measure(&first, &second, &measures));
    return measures;
}

const char *text_of(lam_measures measures, lam_quantity quantity, lam_value_format format) {
    static char text[LAM_VALUE_TEXT_SIZE];
    cr_ok(lam_measures_write(&measures, quantity, &format, text));
    return text;
}
