#define _POSIX_C_SOURCE                                                                            \
    200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "tests/drivers/fixture.h"

#include "base/base.h"
#include "base/linear.h"

#include <stdlib.h>

bool fixture_is_on_es(void) {
    const char *context = getenv("LAMINA_TEST_CONTEXT");
    return context && strcmp(context, "es") == 0;
}

bool fixture_keeps_to_baseline(void) {
    return !getenv("LAMINA_TEST_CONTEXT");
}

void fixture_limit_mesa_to_33(void) {
    if (!fixture_keeps_to_baseline())
        return;
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
}

lam_driver *fixture_create_driver(fixture_driver driver) {
    lam_driver *made = NULL;
    if (driver == FIXTURE_SOFTWARE) {
        cr_ok(lam_software_driver_create(NULL, &made));
        return made;
    }
    const bool baseline = driver == FIXTURE_OPENGL_33 && fixture_keeps_to_baseline();
    const lam_status status = lam_opengl_driver_create(
        LAM_DESC(lam_opengl_desc, .debug = true, .baseline = baseline, .es = fixture_is_on_es()),
        &made);
    if (status == LAM_ERROR_UNSUPPORTED)
        cr_skip_test("built without OpenGL");
    cr_ok(status);
    return made;
}

fixture fixture_open_on(lam_scene *scene, fixture_driver driver, int width, int height) {
    fixture self = {.driver = fixture_create_driver(driver), .scene = scene, .owns_scene = !scene};
    if (self.owns_scene)
        cr_ok(lam_scene_create(&self.scene));
    cr_ok(lam_target_create(
        self.driver, LAM_DESC(lam_target_desc, .width = width, .height = height), &self.target));
    cr_ok(lam_view_create(self.scene, self.target, &self.view));
    cr_ok(
        lam_view_set_background(self.view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_SOLID)));
    self.camera = lam_view_camera(self.view);
    cr_ok(lam_camera_look_at(self.camera, lami_vec3(0, 0, 1000), lami_vec3(0, 0, 0),
                             lami_vec3(0, 1, 0)));
    cr_ok(lam_camera_set_height(self.camera, height));
    return self;
}

fixture fixture_open(fixture_driver driver, int width, int height) {
    return fixture_open_on(NULL, driver, width, height);
}

void fixture_close(fixture *self) {
    lam_image_unref(self->image);
    lam_view_destroy(self->view);
    if (self->owns_scene)
        lam_scene_destroy(self->scene);
    lam_target_destroy(self->target);
    lam_driver_destroy(self->driver);
    *self = (fixture){0};
}

lam_image *fixture_draw(fixture *self) {
    lam_image_unref(self->image);
    cr_ok(lam_view_redraw(self->view));
    cr_ok(lam_target_read(self->target, &self->image));
    return self->image;
}

uint32_t fixture_pixel_at(const fixture *self, double x, double y, double z) {
    const lam_vec3 pixel = lam_camera_project(self->camera, lami_vec3(x, y, z));
    const lam_rect viewport = lam_view_viewport(self->view);
    return test_pixel(self->image, viewport.x + (int)floor(pixel.x),
                      viewport.y + (int)floor(pixel.y));
}

void fixture_set_effects(const fixture *self, const lam_effects *effects) {
    cr_ok(lam_view_set_effects(self->view, effects));
}

void fixture_look(const fixture *self, lam_vec3 eye, lam_vec3 target) {
    cr_ok(lam_camera_look_at(self->camera, eye, target, lami_vec3(0, 1, 0)));
}

/* Quads of four corners each, which are also the elements. */
static lam_array *quads_array(const lam_vec3 *corners, uint32_t count) {
    static const uint32_t fan[6] = {0, 1, 2, 0, 2, 3};
    static const float corner_uvs[4][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    double positions[24][3];
    float normals[24][3];
    float uvs[24][2];
    uint32_t indices[36];
    uint32_t elements[12];
    for (uint32_t i = 0; i < 4 * count; i++) {
        const lam_vec3 *quad = corners + i - i % 4;
        const lam_vec3 normal =
            lami_normalize(lami_cross(lami_sub(quad[1], quad[0]), lami_sub(quad[3], quad[0])));
        for (int axis = 0; axis < 3; axis++) {
            positions[i][axis] = lami_component(corners[i], axis);
            normals[i][axis] = (float)lami_component(normal, axis);
        }
        memcpy(uvs[i], corner_uvs[i % 4], sizeof uvs[i]);
    }
    for (uint32_t i = 0; i < 6 * count; i++) {
        indices[i] = i / 6 * 4 + fan[i % 6];
        elements[i / 3] = i / 6;
    }
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = (size_t)4 * count,
                                    .double_positions = positions[0], .normals = normals[0],
                                    .uvs = count == 1 ? uvs[0] : NULL,
                                    .index_count = (size_t)6 * count, .indices = indices,
                                    .elements = elements),
                           &array));
    return array;
}

lam_array *fixture_quad_array(const lam_vec3 corners[4]) {
    return quads_array(corners, 1);
}

lam_array *fixture_box_array(lam_vec3 min, lam_vec3 max) {
    static const unsigned faces[24] = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4,
                                       2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
    const lam_box box = {min, max};
    lam_vec3 corners[24];
    for (int i = 0; i < 24; i++)
        corners[i] = lami_box_corner(&box, faces[i]);
    return quads_array(corners, 6);
}

lam_array *fixture_sphere_array(double radius, int sides) {
    const uint32_t row = (uint32_t)sides + 1;
    const uint32_t rings = (uint32_t)sides / 2;
    const size_t vertex_count = (size_t)row * (rings + 1);
    float(*positions)[3] = calloc(vertex_count, sizeof *positions);
    uint32_t *indices = calloc(6 * vertex_count, sizeof *indices);
    size_t index_count = 0;
    cr_assert(positions && indices);
    for (uint32_t i = 0; i < vertex_count; i++) {
        const uint32_t ring = i / row;
        const double around = lami_radians(360.0 * (i % row % (uint32_t)sides) / sides);
        const double down = lami_radians(180.0 * ring / rings);
        positions[i][0] = (float)(radius * sin(down) * cos(around));
        positions[i][1] = (float)(radius * sin(down) * sin(around));
        positions[i][2] = (float)(radius * cos(down));
        const uint32_t quad[6] = {i, i + row, i + row + 1, i, i + row + 1, i + 1};
        if (ring < rings && i % row < row - 1) {
            memcpy(indices + index_count, quad, sizeof quad);
            index_count += 6;
        }
    }
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = vertex_count,
                                    .positions = positions[0], .normals = positions[0],
                                    .index_count = index_count, .indices = indices),
                           &array));
    free(positions);
    free(indices);
    return array;
}

lam_structure *fixture_show(const fixture *self, lam_array *array, const lam_aspect *aspect) {
    lam_structure *structure = NULL;
    cr_ok(lam_structure_create(self->scene, &structure));
    cr_ok(lam_structure_add_group(structure, array, aspect));
    lam_structure_display(structure);
    lam_structure_unref(structure);
    lam_array_unref(array);
    return structure;
}

lam_structure *fixture_rectangle(const fixture *self, double left, double bottom, double right,
                                 double top, double z, const lam_aspect *aspect) {
    const lam_vec3 corners[4] = {
        {left, bottom, z}, {right, bottom, z}, {right, top, z}, {left, top, z}};
    return fixture_show(self, fixture_quad_array(corners), aspect);
}

lam_structure *fixture_polyline(const fixture *self, const lam_vec3 *points, size_t count,
                                const lam_aspect *aspect) {
    uint32_t indices[64];
    cr_assert(count >= 2 && 2 * count <= LAMI_COUNT(indices));
    for (uint32_t i = 0; i < 2 * count; i++)
        indices[i] = (i + 1) / 2;
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = count,
                                    .double_positions = (const double *)points,
                                    .index_count = 2 * (count - 1), .indices = indices),
                           &array));
    return fixture_show(self, array, aspect);
}

lam_structure *fixture_point(const fixture *self, lam_vec3 point, const lam_aspect *aspect) {
    const double position[3] = {point.x, point.y, point.z};
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 1,
                                    .double_positions = position),
                           &array));
    return fixture_show(self, array, aspect);
}

lam_color fixture_color(uint32_t color) {
    lam_color result = lam_rgb(color >> 8);
    result.a = (float)(color & 0xFF) / 255;
    return result;
}

static uint32_t encode(double linear) {
    const double value = lami_min(linear, 1);
    return (uint32_t)lround(
        255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055));
}

uint32_t fixture_encode(double red, double green, double blue) {
    return encode(red) << 24 | encode(green) << 16 | encode(blue) << 8 | 0xFFU;
}
