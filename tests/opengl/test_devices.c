/* Devices that Mesa is not: with the least limits, with little memory, with less of OpenGL, or with
 * another order of work. */
#define _POSIX_C_SOURCE                                                                            \
    200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "base/base.h"
#include "base/linear.h"
#include "tests/opengl/host.h"

#include <stdlib.h>

static host h;

static lam_frame_stats stats_of(const fixture *f) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f->view, &stats));
    return stats;
}

static void get_least_limits(GLenum name, GLint *value) {
    h.gl.GetIntegerv(name, value);
    if (name == GL_MAX_TEXTURE_BUFFER_SIZE)
        *value = 65536;
    if (name == GL_MAX_TEXTURE_SIZE)
        *value = 1024;
    if (name == GL_SUBPIXEL_BITS)
        *value = 4;
}

static fixture open_least_device(fixture_driver driver, int width, int height) {
    cr_assert(host_open(&h, width, height, 0));
    host_stand_ins[0] = (host_stand_in){"glGetIntegerv", (lam_opengl_function)get_least_limits};
    return host_fixture(&h, driver == FIXTURE_OPENGL_33);
}

TestEachOpenGL(devices,
               a_priority_keeps_behind_a_thin_wall_where_the_grid_is_finer_than_is_stated) {
    fixture f = open_least_device(driver, 32, 32);
    lam_structure *inner = fixture_rectangle(&f, -8, -8, 8, 8, -0.3, UNLIT(RED));
    lam_structure *wall = fixture_rectangle(&f, -12, -12, 12, 12, 0, UNLIT(BLUE));
    cr_ok(lam_structure_set_priority(inner, LAM_PRIORITY_HIGHEST));
    cr_ok(lam_structure_set_priority(wall, LAM_PRIORITY_LOWEST));
    fixture_look(&f, lami_vec3(700, 0, 700), lami_vec3(0, 0, 0));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 0);
    fixture_close(&f);
    host_close(&h);
}

/* Only the last segment is in view. */
static void show_long_line(const fixture *f, size_t segments, float y, uint32_t color) {
    float(*ends)[2][3] = lam_alloc(segments, sizeof *ends);
    for (size_t i = 0; i < segments; i++) {
        const float x = i + 1 < segments ? 100 : -9;
        memcpy(ends[i], (float[]){x, y, 0, x + 18, y, 0}, sizeof *ends);
    }
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                    .vertex_count = 2 * segments, .positions = ends[0][0]),
                           &array));
    lam_free(ends);
    fixture_show(f, array, UNLIT(color));
}

/* A segment takes three texels, so the first line ends in a table's second layer of a million. */
TestEachOpenGL(devices, the_least_limits_hold_many_lines_and_keep_them_as_they_grow) {
    fixture f = open_least_device(driver, 32, 32);
    show_long_line(&f, 360000, 4.5F, RED);
    fixture_draw(&f);
    show_long_line(&f, 30000, -4.5F, BLUE);
    fixture_draw(&f);
    cr_shows(&f, 0, 4.5, 0, RED, 0);
    cr_shows(&f, 0, -4.5, 0, BLUE, 0);
    fixture_close(&f);
    host_close(&h);
}

static void need_es(void) {
    setenv("LAMINA_TEST_CONTEXT", "es", 1);
    if (!host_open(&h, 1, 1, 0))
        cr_skip_test("there is no OpenGL ES");
    host_close(&h);
}

Test(devices, a_view_too_large_to_supersample_is_drawn_plain_and_says_so) {
    need_es();
    fixture f = open_least_device(FIXTURE_OPENGL, 600, 8);
    fixture_rectangle(&f, 0, 0, 4, 4, 0, UNLIT(RED));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 16);
    cr_assert_eq(stats_of(&f).economies, LAM_ECONOMY_NO_MSAA);
    fixture_close(&f);
    host_close(&h);
}

/* It refuses any image that has more bytes than this, counting 8 for a half-float pixel, and any
 * buffer of a megabyte. */
static int64_t most_image_bytes;
static int refusals;
static bool has_error;

static bool has_room(int64_t bytes, int64_t most) {
    has_error |= bytes > most;
    refusals += bytes > most;
    return bytes <= most;
}

static void make_image(GLenum target, GLint level, GLint storage, GLsizei width, GLsizei height,
                       GLint border, GLenum format, GLenum type, const void *pixels) {
    if (has_room((int64_t)width * height * (storage == GL_RGBA16F ? 8 : 4), most_image_bytes))
        h.gl.TexImage2D(target, level, storage, width, height, border, format, type, pixels);
}

static void make_samples(GLenum target, GLsizei samples, GLenum storage, GLsizei width,
                         GLsizei height, GLboolean fixed) {
    if (has_room((int64_t)width * height * samples * 4, most_image_bytes))
        h.gl.TexImage2DMultisample(target, samples, storage, width, height, fixed);
}

static void make_buffer(GLenum target, GLsizeiptr size, const void *bytes, GLenum usage) {
    if (has_room(size, 1 << 20))
        h.gl.BufferData(target, size, bytes, usage);
}

static GLenum get_error(void) {
    const GLenum error = has_error ? GL_OUT_OF_MEMORY : h.gl.GetError();
    has_error = false;
    return error;
}

static fixture open_small_device(fixture_driver driver) {
    cr_assert(host_open(&h, 32, 32, 0));
    host_stand_ins[0] = (host_stand_in){"glTexImage2D", (lam_opengl_function)make_image};
    host_stand_ins[1] =
        (host_stand_in){"glTexImage2DMultisample", (lam_opengl_function)make_samples};
    host_stand_ins[2] = (host_stand_in){"glBufferData", (lam_opengl_function)make_buffer};
    host_stand_ins[3] = (host_stand_in){"glGetError", (lam_opengl_function)get_error};
    most_image_bytes = (int64_t)32 * 32 * 4;
    return host_fixture(&h, driver == FIXTURE_OPENGL_33);
}

static uint64_t economies_of_redraw(fixture *f) {
    lam_view_invalidate(f->view);
    fixture_draw(f);
    cr_shows(f, -4, 4, 0, BLUE, 0);
    return stats_of(f).economies;
}

TestEachOpenGL(devices, without_memory_a_redraw_gives_up_no_more_than_it_must_and_says_what) {
    fixture f = open_small_device(driver);
    fixture_rectangle(&f, -8, 0, 0, 8, 0, UNLIT(BLUE));
    cr_assert_eq(economies_of_redraw(&f), 0);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    cr_assert_eq(economies_of_redraw(&f), LAM_ECONOMY_NO_MSAA);

    fixture_rectangle(&f, 0, 0, 8, 8, 0, UNLIT(0xFF000080));
    cr_assert_eq(economies_of_redraw(&f), LAM_ECONOMY_NO_MSAA | LAM_ECONOMY_BLENDING);
    cr_assert_eq(stats_of(&f).transparency, LAM_TRANSPARENCY_BLEND);
    cr_shows(&f, 4, 4, 0, fixture_encode(1, 0.5, 0.5), 1);

    fixture_set_effects(&f, LAM_DESC(lam_effects, .shadows = true));
    cr_assert_eq(economies_of_redraw(&f), LAM_ECONOMY_BLENDING | LAM_ECONOMY_NO_EFFECTS);
    refusals = 0;
    economies_of_redraw(&f);
    cr_assert_eq(refusals, 0, "the next frame should not fail first");
    fixture_close(&f);
    host_close(&h);
}

TestEachOpenGL(devices, a_view_fails_with_no_memory_at_all_and_recovers_when_there_is_enough) {
    fixture f = open_small_device(driver);
    fixture_rectangle(&f, -8, 0, 0, 8, 0, UNLIT(BLUE));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    most_image_bytes = 0;
    cr_fails(lam_view_redraw(f.view), LAM_ERROR_MEMORY);
    most_image_bytes = (int64_t)32 * 32 * 4;
    cr_assert_eq(economies_of_redraw(&f), LAM_ECONOMY_NO_MSAA);
    most_image_bytes = INT64_MAX;
    for (int frames = 0; economies_of_redraw(&f) != 0; frames++)
        cr_assert_lt(frames, 120);
    fixture_close(&f);
    host_close(&h);
}

static int reversals;

/* Lanes take the units of their work group from the last to the first. */
static void compile_in_reverse(GLuint shader, GLsizei count, const GLchar *const *texts,
                               const GLint *lengths) {
    static const char plain[] = "uint index = gl_GlobalInvocationID.x";
    const char *source = texts[count - 1];
    const char *found = strstr(source, plain);
    if (!found) {
        h.gl.ShaderSource(shader, count, texts, lengths);
        return;
    }
    cr_assert_eq(count, 3);
    const char *pieces[] = {texts[0], texts[1], source, " ^ 63u", found + strlen(plain)};
    const GLint sizes[] = {-1, -1, (GLint)(pieces[4] - source), -1, -1};
    h.gl.ShaderSource(shader, LAMI_COUNT(pieces), pieces, sizes);
    reversals++;
}

Test(devices, coincident_parts_show_the_same_one_in_whatever_order_the_device_culls) {
    cr_assert(host_open(&h, 16, 16, 0));
    host_stand_ins[0] = (host_stand_in){"glShaderSource", (lam_opengl_function)compile_in_reverse};
    fixture f = host_fixture(&h, false);
    lam_array *box = fixture_box_array(lami_vec3(-4, -4, 0), lami_vec3(4, 4, 1));
    for (uint32_t i = 0; i < 5000; i++)
        fixture_show(&f, lam_array_ref(box), UNLIT(i * 3001 << 8 | 0xFF));
    lam_array_unref(box);
    lam_image *culled = lam_image_ref(fixture_draw(&f));
    cr_assert_gt(reversals, 0);
    cr_ok(lam_view_set_options(f.view, LAM_DESC(lam_view_options, .no_culling = true)));
    cr_assert(test_images_equal(culled, fixture_draw(&f)));
    lam_image_unref(culled);
    fixture_close(&f);
    host_close(&h);
}

Test(devices, a_headless_driver_takes_opengl_es_where_there_is_no_other) {
    setenv("MESA_GL_VERSION_OVERRIDE", "3.1", 1);
    need_es();
    setenv("LAMINA_TEST_CONTEXT", "desktop", 1);
    fixture f = fixture_open(FIXTURE_OPENGL, 8, 8);
    lam_driver_info info = LAM_INIT(lam_driver_info);
    cr_ok(lam_driver_get_info(f.driver, &info));
    if (!strstr(info.version, "Mesa"))
        cr_skip_test("only Mesa can be held to an old version");
    cr_assert(strstr(info.version, "OpenGL ES"), "%s", info.version);
    cr_assert_eq(test_count_pixels(fixture_draw(&f), WHITE, 0), 64);
    fixture_close(&f);
}
