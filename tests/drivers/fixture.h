/* A scene, a target and a view on one of the built-in drivers, and simple things to put in them. */
#pragma once
#include <lamina/light.h>
#include <lamina/opengl.h>
#include <lamina/software.h>
#include <lamina/view.h>

#include "tests/support/support.h"

typedef enum fixture_driver {
    FIXTURE_SOFTWARE,
    FIXTURE_OPENGL,
    FIXTURE_OPENGL_33 /* The baseline path. */
} fixture_driver;

/* Defines a test for each driver, whose body gets `driver`. */
#define TestEachDriver(suite, name)                                                                \
    static void suite##_##name(fixture_driver driver);                                             \
    Test(suite, name##_on_software) {                                                              \
        suite##_##name(FIXTURE_SOFTWARE);                                                          \
    }                                                                                              \
    TestEachOpenGL(suite, name)

#define TestEachOpenGL(suite, name)                                                                \
    static void suite##_##name(fixture_driver driver);                                             \
    Test(suite, name##_on_opengl) {                                                                \
        suite##_##name(FIXTURE_OPENGL);                                                            \
    }                                                                                              \
    Test(suite, name##_on_opengl_33) {                                                             \
        fixture_limit_mesa_to_33();                                                                \
        suite##_##name(FIXTURE_OPENGL_33);                                                         \
    }                                                                                              \
    static void suite##_##name(fixture_driver driver)

/* As test_pixel() gives them. */
#define WHITE 0xFFFFFFFFU
#define BLACK 0x000000FFU
#define RED 0xFF0000FFU
#define GREEN 0x00FF00FFU
#define BLUE 0x0000FFFFU

typedef struct fixture {
    lam_driver *driver;
    lam_scene *scene;
    lam_target *target;
    lam_view *view;
    lam_camera *camera;
    lam_image *image; /* From the latest fixture_draw(). */
    bool owns_scene;
} fixture;

/* Makes all the contexts of this process real 3.3 ones. Call it before any is made. */
void fixture_limit_mesa_to_33(void);

/* scripts/test-opengl runs the tests of FIXTURE_OPENGL_33 on other contexts too. It then sets
 * LAMINA_TEST_CONTEXT to "es" or "desktop", and the driver uses all that such a context offers. */
bool fixture_is_on_es(void);
bool fixture_keeps_to_baseline(void);

/* An OpenGL one checks for errors, and skips the test if Lamina was built without it. */
lam_driver *fixture_create_driver(fixture_driver driver);

/* The background is white. The camera is orthographic, and looks down on the origin from z = 1000,
 * with x right, y up, and one unit to a pixel. */
fixture fixture_open(fixture_driver driver, int width, int height);

/* The same over a scene of the caller's, such as a context's or another fixture's. */
fixture fixture_open_on(lam_scene *scene, fixture_driver driver, int width, int height);
void fixture_close(fixture *self);

/* Redraws, and reads the target. The image lasts until the next call, unless it is referenced. */
lam_image *fixture_draw(fixture *self);

/* The pixel of the latest image that shows a world point. */
uint32_t fixture_pixel_at(const fixture *self, double x, double y, double z);

/* Asserts that that pixel is within `levels` of a colour. */
#define cr_shows(self, x, y, z, color, levels)                                                     \
    cr_assert_leq(test_color_distance(fixture_pixel_at(self, x, y, z), color), levels,             \
                  "(%g, %g, %g) shows %08X, not %08X", (double)(x), (double)(y), (double)(z),      \
                  fixture_pixel_at(self, x, y, z), color)

void fixture_set_effects(const fixture *self, const lam_effects *effects);
void fixture_look(const fixture *self, lam_vec3 eye, lam_vec3 target);

/* Arrays with normals, which the caller unrefs. A box's elements are its faces: -x, +x, -y, +y, -z,
 * +z. A quad's corners go counter-clockwise from its bottom left, and it has texture coordinates.
 */
lam_array *fixture_box_array(lam_vec3 min, lam_vec3 max);
lam_array *fixture_quad_array(const lam_vec3 corners[4]);
lam_array *fixture_sphere_array(double radius, int sides);

/* These display a new structure, which the scene alone holds. The first takes over the caller's
 * reference to `array`. A rectangle faces +z. */
lam_structure *fixture_show(const fixture *self, lam_array *array, const lam_aspect *aspect);
lam_structure *fixture_rectangle(const fixture *self, double left, double bottom, double right,
                                 double top, double z, const lam_aspect *aspect);
lam_structure *fixture_polyline(const fixture *self, const lam_vec3 *points, size_t count,
                                const lam_aspect *aspect);
lam_structure *fixture_point(const fixture *self, lam_vec3 point, const lam_aspect *aspect);

/* From 0xRRGGBBAA. */
lam_color fixture_color(uint32_t color);

/* Rounds linear light to 0xRRGGBBFF. */
uint32_t fixture_encode(double red, double green, double blue);

#define UNLIT(rgba) LAM_DESC(lam_aspect, .color = fixture_color(rgba), .shading = LAM_SHADING_UNLIT)
