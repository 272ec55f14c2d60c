#include "tests/shapes/helpers.h"

static const float square[] = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
static const uint32_t two_triangles[] = {0, 1, 2, 0, 2, 3};
static const lam_vec3 diagonal[] = {{0, 0, 0}, {1, 1, 0}};

static lam_shape_desc square_desc(const lam_face *faces, const lam_edge *edge) {
    return (lam_shape_desc){.struct_size = sizeof(lam_shape_desc),
                            .vertex_count = 4,
                            .positions = square,
                            .index_count = 6,
                            .indices = two_triangles,
                            .face_count = 2,
                            .faces = faces,
                            .edge_count = edge != NULL,
                            .edges = edge,
                            .edge_point_count = 2,
                            .edge_points = diagonal};
}

Test(shape, finds_its_parts_by_id_and_numbers_edges_after_faces) {
    const lam_face faces[] = {{UINT64_MAX, 0, 1}, {7, 1, 1}};
    const lam_shape_desc desc = square_desc(faces, &(lam_edge){.id = 40, .point_count = 2});
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create(&desc, &shape));
    const lam_topology *topology = topology_of(shape);
    cr_assert_eq(lam_topology_find(topology, LAM_OWNER_FACE, UINT64_MAX), 0);
    cr_assert_eq(lam_topology_find(topology, LAM_OWNER_FACE, 7), 1);
    cr_assert_eq(lam_topology_find(topology, LAM_OWNER_EDGE, 40), 0);
    cr_assert_eq(lam_topology_find(topology, LAM_OWNER_EDGE, 7), LAM_NONE);
    lam_array *lines = NULL;
    cr_ok(lam_shape_get_array(shape, LAM_SHAPE_SHARP_EDGES, &lines));
    cr_assert_eq(lam_array_get_data(lines)->elements[0], 2);
    cr_assert_eq(closure_of(shape), LAM_OPEN);
    lam_shape_unref(shape);
}

Test(shape, keeps_face_colours_apart_on_shared_vertices) {
    const lam_face faces[] = {{0, 0, 1, .color = {1, 0, 0, 1}}, {0, 1, 1}};
    lam_shape_desc desc = square_desc(faces, NULL);
    desc.color = lam_rgb(0x0000FF);
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create(&desc, &shape));
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(shape));
    for (size_t i = 0; i < 6; i++) {
        const uint8_t *color = &mesh->colors[4 * (size_t)lam_array_index(mesh, i)];
        cr_assert(color[i < 3 ? 0 : 2] == 255 && color[i < 3 ? 2 : 0] == 0);
    }
    lam_shape_unref(shape);
}

Test(shape, refuses_a_topology_that_does_not_fit) {
    const lam_face good[] = {{0, 0, 1}, {0, 1, 1}};
    const lam_face too_long[] = {{0, 0, 1}, {0, 1, 2}};
    const lam_face no_axis[] = {{0, 0, 1, LAM_SURFACE_CYLINDER}, {0, 1, 1}};
    const lam_edge edges[] = {{.first_point = 1, .point_count = 2},
                              {.point_count = 2, .face_count = 1, .faces = {2}},
                              {.point_count = 2, .radius = (double)NAN}};
    const lam_shape_desc descs[] = {square_desc(too_long, NULL),  square_desc(no_axis, NULL),
                                    square_desc(NULL, NULL),      square_desc(good, &edges[0]),
                                    square_desc(good, &edges[1]), square_desc(good, &edges[2])};
    for (size_t i = 0; i < LAMI_COUNT(descs); i++) {
        lam_shape *shape = NULL;
        cr_fails(lam_shape_create(&descs[i], &shape), LAM_ERROR_ARGUMENT);
        cr_assert_null(shape);
    }
}

Test(shape, may_be_wires_or_points_alone) {
    lam_shape *shape = NULL;
    const lam_edge wire = {.point_count = 2, .edge_class = LAM_EDGE_FREE};
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .edge_count = 1, .edges = &wire,
                                    .edge_point_count = 2, .edge_points = diagonal),
                           &shape));
    cr_near_vec3(lam_shape_box(shape).max, diagonal[1], 0);
    cr_assert_eq(primitives_in(shape, LAM_SHAPE_FREE_EDGES), 1);
    cr_assert_eq(primitives_in(shape, LAM_SHAPE_SILHOUETTES), 0);
    lam_shape_unref(shape);

    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 4, .positions = square, .point_cloud = true),
        &shape));
    cr_assert_eq(lam_shape_get_kind(shape), LAM_SHAPE_POINT_CLOUD);
    cr_assert_eq(topology_of(shape)->face_count, 0);
    cr_assert_eq(closure_of(shape), LAM_OPEN);
    lam_shape_unref(shape);
}

Test(bare_mesh, gets_the_faces_edges_and_circles_of_its_solid) {
    lam_shape *solid = make_bored_cube();
    lam_shape *soup = make_soup(solid, 0, false);
    const lam_topology *topology = topology_of(soup);
    cr_assert_eq(topology->face_count, 7);
    cr_assert_eq(topology->edge_count, 14);
    cr_assert_eq(topology->corner_count, 8);
    int planes = 0;
    for (uint32_t i = 0; i < topology->face_count; i++)
        planes += topology->faces[i].surface == LAM_SURFACE_PLANE;
    int circles = 0;
    for (uint32_t i = 0; i < topology->edge_count; i++)
        circles += fabs(topology->edges[i].radius - 5) < 1e-4;
    cr_assert_eq(planes, 6);
    cr_assert_eq(circles, 2);
    cr_assert_eq(primitives_in(soup, LAM_SHAPE_SILHOUETTES), 0);
    cr_assert_eq(primitives_in(soup, LAM_SHAPE_INNER_SILHOUETTES), 48);
    lam_shape_unref(soup);
    lam_shape_unref(solid);
}

Test(bare_mesh, is_smoothed_but_not_across_creases) {
    lam_shape *cylinder = make_cylinder(2, 5);
    lam_shape *soup = make_soup(cylinder, 0, false);
    const lam_topology *topology = topology_of(soup);
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    for (size_t i = 0; i < 3 * (size_t)mesh->primitive_count; i++) {
        const lam_vec3 p = array_corner(topology->triangles, i);
        const bool flat = topology->faces[mesh->elements[i / 3]].surface == LAM_SURFACE_PLANE;
        float normal[3];
        lam_unpack_normal(mesh->normals[lam_array_index(mesh, i)], normal);
        cr_near_vec3(lami_normalize(lami_vec3_from_floats(normal)),
                     flat ? lami_vec3(0, 0, p.z > 1 ? 1 : -1) : lami_vec3(p.x / 2, p.y / 2, 0),
                     1e-3);
    }
    lam_shape_unref(soup);
    lam_shape_unref(cylinder);
}

Test(bare_mesh, is_closed_only_when_welding_leaves_no_rim) {
    lam_shape *box = make_box(lami_vec3(0, 0, 0), lami_vec3(1, 2, 3));
    lam_shape *soups[] = {make_soup(box, 1, false), make_soup(box, 0, false),
                          make_soup(box, 0, true)};
    const lam_closure expected[] = {LAM_OPEN, LAM_CLOSED, LAM_INSIDE_OUT};
    for (size_t i = 0; i < LAMI_COUNT(soups); i++) {
        cr_assert_eq(closure_of(soups[i]), expected[i]);
        cr_assert_eq(primitives_in(soups[i], LAM_SHAPE_FREE_EDGES), i == 0 ? 3 : 0);
        lam_shape_unref(soups[i]);
    }
    lam_shape_unref(box);
}

typedef struct race {
    lam_shape *shape;
    lam_array *seen[8];
} race;

static void ask_for_silhouettes(void *user, size_t index, unsigned worker) {
    (void)worker;
    race *r = user;
    if (lam_shape_get_array(r->shape, LAM_SHAPE_SILHOUETTES, &r->seen[index]) != LAM_OK)
        r->seen[index] = NULL;
}

Test(bare_mesh, gives_every_thread_the_same_features) {
    lam_shape *sphere = NULL;
    cr_ok(lam_shape_create_sphere(1, NULL, &sphere));
    race r = {make_soup(sphere, 0, false)};
    cr_ok(lam_set_thread_count(4));
    lam_parallel_for(LAMI_COUNT(r.seen), 0, ask_for_silhouettes, &r);
    for (size_t i = 0; i < LAMI_COUNT(r.seen); i++)
        cr_assert(r.seen[i] && r.seen[i] == r.seen[0]);
    lam_shape_unref(r.shape);
    lam_shape_unref(sphere);
}
