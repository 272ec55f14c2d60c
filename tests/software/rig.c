#include "tests/software/rig.h"

#include "base/linear.h"

#include <stdlib.h>

rig rig_open(int width, int height, int most_lanes) {
    rig s = {.width = width, .height = height};
    cr_ok(lam_software_driver_create(
        LAM_DESC(lam_software_desc, .portable = most_lanes == 4, .most_lanes = most_lanes),
        &s.driver));
    cr_ok(lam_target_create(s.driver, LAM_DESC(lam_target_desc, .width = width, .height = height),
                            &s.target));
    cr_ok(lam_scene_create(&s.scene));
    cr_ok(lam_view_create(s.scene, s.target, &s.view));
    cr_ok(lam_view_set_background(s.view, LAM_DESC(lam_background, .color = {1, 1, 1, 1})));
    s.camera = lam_view_camera(s.view);
    cr_ok(lam_camera_set_projection(s.camera, LAM_ORTHOGRAPHIC));
    cr_ok(lam_camera_look_at(s.camera, (lam_vec3){width / 2.0, height / 2.0, 100},
                             (lam_vec3){width / 2.0, height / 2.0, 0}, (lam_vec3){0, 1, 0}));
    cr_ok(lam_camera_set_height(s.camera, height));
    return s;
}

void rig_close(rig *s) {
    lam_image_unref(s->image);
    lam_view_destroy(s->view);
    lam_scene_destroy(s->scene);
    lam_target_destroy(s->target);
    lam_driver_destroy(s->driver);
}

lam_image *rig_draw(rig *s) {
    lam_image_unref(s->image);
    cr_ok(lam_view_redraw(s->view));
    cr_ok(lam_target_read(s->target, &s->image));
    return s->image;
}

bool rig_draws_the_same(rig *s) {
    lam_image *before = lam_image_ref(s->image);
    lam_view_invalidate(s->view);
    const bool is_same = test_images_equal(before, rig_draw(s));
    lam_image_unref(before);
    return is_same;
}

lam_structure *rig_show(rig *s, lam_array *array, const lam_aspect *aspect) {
    lam_structure *structure;
    cr_ok(lam_structure_create(s->scene, &structure));
    cr_ok(lam_structure_add_group(structure, array, aspect));
    lam_structure_display(structure);
    lam_structure_unref(structure);
    lam_array_unref(array);
    return structure;
}

lam_array *make_primitives(lam_primitive primitive, const float *positions, size_t vertex_count) {
    lam_array *array;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = primitive,
                                    .vertex_count = vertex_count, .positions = positions),
                           &array));
    return array;
}

lam_array *make_rectangle(float left, float bottom, float right, float top, float z) {
    const float corners[] = {left, bottom, z, right, bottom, z, right, top, z,
                             left, bottom, z, right, top,    z, left,  top, z};
    return make_primitives(LAM_TRIANGLES, corners, 6);
}

lam_array *make_ball(int rings, bool dynamic) {
    const uint32_t around = 2 * (uint32_t)rings;
    const size_t vertex_count = (size_t)around * (rings + 1);
    float(*points)[3] = calloc(vertex_count, sizeof *points);
    uint32_t *indices = calloc(6 * vertex_count, sizeof *indices);
    cr_assert(points && indices);
    size_t count = 0;
    for (uint32_t i = 0; i < vertex_count; i++) {
        const uint32_t ring = i / around;
        const double down = LAMI_PI * ring / rings;
        const double turn = LAMI_PI * (i % around) / rings;
        points[i][0] = (float)(sin(down) * cos(turn));
        points[i][1] = (float)(sin(down) * sin(turn));
        points[i][2] = (float)cos(down);
        const uint32_t next = ring * around + (i + 1) % around;
        const uint32_t quad[] = {i, i + around, next, next, i + around, next + around};
        for (int k = 0; k < 6 && i + around < vertex_count; k++)
            indices[count++] = quad[k];
    }
    lam_array *array;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .dynamic = dynamic,
                                    .vertex_count = vertex_count, .positions = points[0],
                                    .normals = points[0], .index_count = count, .indices = indices),
                           &array));
    free(points);
    free(indices);
    return array;
}

/* Short strokes, or points, about a ball. */
static lam_array *make_scattered(lam_primitive primitive, test_random *random) {
    float points[600][3];
    lam_vec3 center = {0};
    for (int i = 0; i < 600; i++) {
        if (i % 2 == 0)
            center = lami_normalize(test_random_point(random, -1, 1));
        const lam_vec3 p = lami_add(center, test_random_point(random, -0.05, 0.05));
        points[i][0] = (float)p.x;
        points[i][1] = (float)p.y;
        points[i][2] = (float)p.z;
    }
    return make_primitives(primitive, points[0], 600);
}

void rig_fill(rig *s, uint64_t seed, bool with_lines_and_points) {
    test_random random = {seed};
    lam_array *balls[] = {make_ball(3, false), make_ball(7, false), make_ball(20, false)};
    lam_array *scattered[] = {make_scattered(LAM_LINES, &random),
                              make_scattered(LAM_POINTS, &random)};
    for (int i = 0; i < 120; i++) {
        const lam_color color = lam_rgb(test_random_below(&random, 0x1000000));
        lam_structure *ball =
            rig_show(s, lam_array_ref(balls[i % 3]),
                     LAM_DESC(lam_aspect, .color = color, .cull_back_faces = i % 4 != 0));
        lam_vec3 size = test_random_point(&random, 0.1, i % 10 ? 1.5 : 5);
        size.x *= i % 7 ? 1 : -1;
        const lam_transform turn = lam_transform_rotation(test_random_point(&random, -1, 1), i);
        cr_ok(lam_structure_set_transform(
            ball,
            lam_transform_multiply(lam_transform_translation(test_random_point(&random, -7, 7)),
                                   lam_transform_multiply(turn, lam_transform_scaling(size)))));
        if (with_lines_and_points && i % 17 < 2)
            cr_ok(lam_structure_add_group(ball, scattered[i % 17],
                                          LAM_DESC(lam_aspect, .color = color, .width = 3)));
    }
    for (int i = 0; i < 5; i++)
        lam_array_unref(i < 3 ? balls[i] : scattered[i - 3]);
}

void rig_jump(rig *s, test_random *random) {
    const lam_vec3 direction = lami_normalize(test_random_point(random, -1, 1));
    cr_ok(lam_camera_set_projection(s->camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_look_at(s->camera, lami_scale(direction, test_random_between(random, 2, 28)),
                             (lam_vec3){0}, lami_perpendicular(direction)));
}
