#include "tests/shapes/helpers.h"

lam_shape *make_box(lam_vec3 min, lam_vec3 max) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_box(min, max, &shape));
    return shape;
}

lam_shape *make_cylinder(double radius, double height) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_cylinder(radius, height, NULL, &shape));
    return shape;
}

lam_shape *make_bored_cube(void) {
    const lam_profile_point square[] = {{-10, -10}, {10, -10}, {10, 10}, {-10, 10}};
    const lam_profile_point bore[] = {{5, 0, 180}, {-5, 0, 180}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_extrusion((lam_profile[]){{square, 4}, {bore, 2}}, 2, 20, NULL, &shape));
    return shape;
}

lam_vec3 array_corner(const lam_array *array, size_t index) {
    const lam_array_data *data = lam_array_get_data(array);
    const size_t vertex = lam_array_index(data, index);
    return lami_add(data->origin, lami_vec3_from_floats(&data->positions[3 * vertex]));
}

lam_shape *make_soup(const lam_shape *shape, size_t skip, bool inside_out) {
    const size_t count = 3 * (lam_shape_triangle_count(shape) - skip);
    lam_vec3 *points = lam_alloc(count, sizeof(*points));
    cr_assert(points);
    for (size_t i = 0; i < count; i++)
        points[inside_out ? count - 1 - i : i] = array_corner(lam_shape_mesh(shape), 3 * skip + i);
    lam_shape *soup = NULL;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = count, .double_positions = (double *)points),
        &soup));
    lam_free(points);
    return soup;
}

double shape_volume(const lam_shape *shape) {
    const lam_array *mesh = lam_shape_mesh(shape);
    double volume = 0;
    for (size_t i = 0; i < 3 * lam_shape_triangle_count(shape); i += 3)
        volume += lami_dot(array_corner(mesh, i),
                           lami_cross(array_corner(mesh, i + 1), array_corner(mesh, i + 2)));
    return volume / 6;
}

const lam_topology *topology_of(lam_shape *shape) {
    const lam_topology *topology = NULL;
    cr_ok(lam_shape_get_topology(shape, &topology));
    return topology;
}

lam_closure closure_of(lam_shape *shape) {
    lam_closure closure = LAM_OPEN;
    cr_ok(lam_shape_get_closure(shape, LAM_NONE, &closure));
    return closure;
}

size_t primitives_in(lam_shape *shape, lam_shape_array which) {
    lam_array *array = NULL;
    cr_ok(lam_shape_get_array(shape, which, &array));
    return array ? lam_array_get_data(array)->primitive_count : 0;
}
