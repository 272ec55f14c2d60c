/* The driver as a guest in a host's context. */
#include <lamina/pass.h>

#include "base/linear.h"
#include "tests/opengl/host.h"

#include <EGL/egl.h>
#include <pthread.h>

static void show_a_bit_of_everything(const fixture *f) {
    fixture_rectangle(f, -16, 0, 0, 16, 0, UNLIT(0x3366C1FF));
    fixture_rectangle(f, 4, -12, 12, -4, 0, UNLIT(0xFF000080));
    fixture_polyline(f, (lam_vec3[]){{-14, -8, 0}, {0, -8, 0}}, 2, UNLIT(BLACK));
    fixture_point(f, lami_vec3(8, 8, 0),
                  LAM_DESC(lam_aspect, .marker = LAM_MARKER_DISC, .width = 9));
}

static GLint get(const GladGLContext *gl, GLenum name) {
    GLint values[4] = {0};
    gl->GetIntegerv(name, values);
    return values[0];
}

static void leave_a_mess(const GladGLContext *gl) {
    static const GLenum enabled[] = {GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_BLEND,
                                     GL_CULL_FACE,    GL_DEPTH_TEST,   GL_RASTERIZER_DISCARD};
    for (size_t i = 0; i < sizeof enabled / sizeof *enabled; i++)
        gl->Enable(enabled[i]);
    gl->Scissor(0, 0, 1, 1);
    gl->CullFace(GL_FRONT_AND_BACK);
    gl->ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    gl->DepthMask(GL_FALSE);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    gl->PixelStorei(GL_PACK_SKIP_ROWS, 2);
    gl->ActiveTexture(GL_TEXTURE5);
    gl->Viewport(3, 4, 5, 6);
    if (gl->ES_VERSION_3_0) {
        gl->DepthRangef(1, 0);
        return;
    }
    gl->DepthRange(1, 0);
    gl->Enable(GL_COLOR_LOGIC_OP);
    gl->LogicOp(GL_INVERT);
    gl->PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    gl->ProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
}

static void check_initial_state(const GladGLContext *gl) {
    static const GLenum zeroes[] = {GL_CURRENT_PROGRAM,
                                    GL_VERTEX_ARRAY_BINDING,
                                    GL_ARRAY_BUFFER_BINDING,
                                    GL_UNIFORM_BUFFER_BINDING,
                                    GL_TEXTURE_BINDING_2D,
                                    GL_SAMPLER_BINDING,
                                    GL_BLEND,
                                    GL_DEPTH_TEST,
                                    GL_CULL_FACE,
                                    GL_SCISSOR_TEST,
                                    GL_UNPACK_ROW_LENGTH};
    for (size_t i = 0; i < sizeof zeroes / sizeof *zeroes; i++)
        cr_assert_eq(get(gl, zeroes[i]), 0, "state 0x%X", zeroes[i]);
    cr_assert(gl->ES_VERSION_3_0 || !get(gl, GL_FRAMEBUFFER_SRGB));
    cr_assert_eq(get(gl, GL_ACTIVE_TEXTURE), GL_TEXTURE0);
    cr_assert_eq(get(gl, GL_DEPTH_FUNC), GL_LESS);
    cr_assert_eq(get(gl, GL_DEPTH_WRITEMASK), 1);
    cr_assert(!gl->VERSION_4_5 || get(gl, GL_CLIP_DEPTH_MODE) == GL_NEGATIVE_ONE_TO_ONE);
    cr_assert_eq(gl->GetError(), GL_NO_ERROR);
}

TestEachOpenGL(embedding, draws_whatever_the_hosts_state_and_leaves_it_as_documented) {
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    fixture headless = fixture_open_on(f.scene, driver, 32, 32);
    show_a_bit_of_everything(&f);
    fixture_draw(&headless);
    cr_assert_eq(eglGetCurrentContext(), h.context);

    leave_a_mess(&h.gl);
    cr_ok(lam_view_redraw(f.view));
    check_initial_state(&h.gl);
    cr_assert_eq(get(&h.gl, GL_DRAW_FRAMEBUFFER_BINDING), (GLint)h.framebuffer);
    cr_assert_eq(get(&h.gl, GL_VIEWPORT), 3);
    uint8_t top_left[4] = {0};
    h.gl.ReadPixels(0, 31, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, top_left);
    cr_assert_arr_eq(top_left, ((uint8_t[]){0x33, 0x66, 0xC1, 0xFF}), 4);
    leave_a_mess(&h.gl);
    cr_assert(test_images_equal(fixture_draw(&f), headless.image));
    fixture_close(&headless);
    fixture_close(&f);
    host_close(&h);
}

Test(embedding, draws_whatever_the_state_of_a_compatibility_context) {
    enum { ALPHA_TEST = 0x0BC0, POLYGON_STIPPLE = 0x0B42 };
    static const GLubyte no_pixels[128];
    host h;
    host_is_compatible = true;
    cr_assert(host_open(&h, 32, 32, 0));
    fixture f = host_fixture(&h, false);
    fixture headless = fixture_open_on(f.scene, FIXTURE_OPENGL, 32, 32);
    show_a_bit_of_everything(&f);
    ((void (*)(GLenum, GLfloat))eglGetProcAddress("glAlphaFunc"))(GL_NEVER, 0);
    ((void (*)(const GLubyte *))eglGetProcAddress("glPolygonStipple"))(no_pixels);
    h.gl.Enable(ALPHA_TEST);
    h.gl.Enable(POLYGON_STIPPLE);
    cr_assert(test_images_equal(fixture_draw(&f), fixture_draw(&headless)));
    fixture_close(&headless);
    fixture_close(&f);
    host_close(&h);
}

Test(embedding, a_multisampled_framebuffer_takes_the_frame_too) {
    host h;
    cr_assert(host_open(&h, 32, 32, 4));
    fixture f = host_fixture(&h, false);
    show_a_bit_of_everything(&f);
    cr_ok(lam_view_redraw(f.view));
    fixture plain = {.driver = f.driver};
    cr_ok(lam_target_create(f.driver, LAM_DESC(lam_target_desc, .width = 32, .height = 32),
                            &plain.target));
    const lam_opengl_framebuffer *native = lam_target_native(plain.target, LAM_OPENGL_FRAMEBUFFER);
    cr_assert(native && h.gl.IsTexture(native->texture));
    h.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, native->framebuffer);
    h.gl.BlitFramebuffer(0, 0, 32, 32, 0, 0, 32, 32, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    cr_ok(lam_target_read(plain.target, &plain.image));
    cr_assert_eq(test_count_pixels(plain.image, 0x3366C1FF, 0), 256);
    lam_image_unref(plain.image);
    lam_target_destroy(plain.target);
    fixture_close(&f);
    host_close(&h);
}

TestEachOpenGL(embedding, a_multisampled_framebuffer_can_be_read) {
    host h;
    if (!host_open(&h, 32, 32, 4))
        cr_skip_test("the device has no multisampling");
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    fixture headless = fixture_open_on(f.scene, driver, 32, 32);
    show_a_bit_of_everything(&f);
    cr_assert(test_images_equal(fixture_draw(&f), fixture_draw(&headless)));
    fixture_close(&headless);
    fixture_close(&f);
    host_close(&h);
}

static void attach(const host *h, GLenum attachment, GLenum format) {
    GLuint image = 0;
    h->gl.GenRenderbuffers(1, &image);
    h->gl.BindRenderbuffer(GL_RENDERBUFFER, image);
    h->gl.RenderbufferStorage(GL_RENDERBUFFER, format, h->width, h->height);
    h->gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, image);
}

TestEachOpenGL(embedding, only_the_first_draw_buffer_is_written_and_read) {
    static const GLenum both[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    attach(&h, both[1], GL_RGBA8);
    h.gl.DrawBuffers(2, both);
    h.gl.ReadBuffer(both[1]);
    h.gl.ClearBufferfv(GL_COLOR, 1, (const float[]){0, 1, 0, 1});
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    lam_structure *left = fixture_rectangle(&f, -16, -16, 0, 16, 0, UNLIT(RED));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 512);
    lam_structure_erase(left);
    cr_ok(lam_view_set_options(f.view, LAM_DESC(lam_view_options, .keep_color = true)));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 512);

    uint8_t second[4] = {0};
    h.gl.ReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, second);
    cr_assert_arr_eq(second, ((uint8_t[]){0, 0xFF, 0, 0xFF}), 4);
    cr_assert_eq(get(&h.gl, GL_DRAW_BUFFER1), (GLint)both[1]);
    fixture_close(&f);
    host_close(&h);
}

TestEachOpenGL(embedding, an_srgb_framebuffer_gets_the_same_bytes) {
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    attach(&h, GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8);
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    lam_structure *left = fixture_rectangle(&f, -16, -16, 0, 16, 0, UNLIT(0x3366C1FF));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), 0x3366C1FF, 0), 512);
    lam_structure_erase(left);
    cr_ok(lam_view_set_options(f.view, LAM_DESC(lam_view_options, .keep_color = true)));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), 0x3366C1FF, 0), 512);
    fixture_close(&f);
    host_close(&h);
}

Test(embedding, refuses_what_is_not_a_context_or_a_framebuffer) {
    lam_driver *driver = NULL;
    cr_fails(lam_opengl_driver_create(LAM_DESC(lam_opengl_desc, .loader = host_load), &driver),
             LAM_ERROR_DEVICE);
    cr_assert_null(driver);
    host h;
    cr_assert(host_open(&h, 8, 8, 0));
    fixture f = host_fixture(&h, false);
    cr_fails(lam_target_configure(f.target, LAM_DESC(lam_target_desc, .width = 8, .height = 8,
                                                     .surface_name = "window", .surface = &h)),
             LAM_ERROR_UNSUPPORTED);
    cr_fails(lam_target_configure(f.target, LAM_DESC(lam_target_desc, .width = 8, .height = 8,
                                                     .surface_name = LAM_OPENGL_FRAMEBUFFER,
                                                     .surface = LAM_DESC(lam_opengl_framebuffer,
                                                                         .framebuffer = 999))),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_target_configure(f.target, LAM_DESC(lam_target_desc, .width = 60000, .height = 8)),
             LAM_ERROR_LIMIT);
    cr_assert_eq(test_count_pixels(fixture_draw(&f), WHITE, 0), 64);
    fixture_close(&f);
    host_close(&h);
}

TestEachOpenGL(embedding, a_lost_context_is_dropped_untouched_and_the_next_shows_the_same) {
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    /* On some devices the driver draws a pixel as it opens, and deletes that image again. */
    const size_t deletions_on_opening = host_calls.deletions;
    cr_ok(lam_target_configure(f.target, LAM_DESC(lam_target_desc, .width = 32, .height = 32)));
    show_a_bit_of_everything(&f);
    lam_image *before = lam_image_ref(fixture_draw(&f));

    host_close(&h);
    host_calls = (host_call_summary){0};
    lam_opengl_driver_lose_context(f.driver);
    cr_assert(lam_view_is_stale(f.view));
    cr_fails(lam_view_redraw(f.view), LAM_ERROR_DEVICE);
    cr_assert(host_open(&h, 32, 32, 0));
    cr_ok(lam_opengl_driver_replace_context(
        f.driver,
        LAM_DESC(lam_opengl_desc, .loader = host_load, .baseline = driver == FIXTURE_OPENGL_33)));
    cr_assert_eq(host_calls.deletions, deletions_on_opening);
    cr_assert(test_images_equal(before, fixture_draw(&f)));

    host_calls = (host_call_summary){0};
    lam_opengl_driver_lose_context(f.driver);
    fixture_close(&f);
    cr_assert_eq(host_calls.deletions, 0);
    lam_image_unref(before);
    host_close(&h);
}

/* One that was deleted may linger until the context next draws. */
static bool is_live_program(const GladGLContext *gl, GLuint name) {
    GLint deleted = GL_TRUE;
    if (gl->IsProgram(name))
        gl->GetProgramiv(name, GL_DELETE_STATUS, &deleted);
    return !deleted;
}

Test(embedding, a_destroyed_driver_leaves_no_object_in_the_context) {
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    fixture f = host_fixture(&h, false);
    show_a_bit_of_everything(&f);
    lam_array *ball = fixture_sphere_array(1, 24);
    for (int i = 0; i < 300; i++)
        fixture_show(&f, lam_array_ref(ball), NULL);
    lam_array_unref(ball);
    fixture_draw(&f);
    fixture_close(&f);
    int left = 0;
    for (GLuint name = 1; name < 1000; name++)
        left += h.gl.IsTexture(name) + h.gl.IsBuffer(name) + is_live_program(&h.gl, name) +
                h.gl.IsQuery(name) + h.gl.IsSampler(name) + h.gl.IsVertexArray(name) +
                h.gl.IsFramebuffer(name);
    cr_assert_eq(left, 1, "only the host's framebuffer should be left, not %d objects", left);
    host_close(&h);
}

static void *draw_often(void *user) {
    fixture *f = user;
    lam_status status = LAM_OK;
    for (int i = 0; i < 30 && status == LAM_OK; i++) {
        lam_view_invalidate(f->view);
        status = lam_view_redraw(f->view);
    }
    return status == LAM_OK ? f : NULL;
}

Test(embedding, two_headless_drivers_draw_at_once_on_two_threads) {
    fixture fixtures[2];
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) {
        fixtures[i] = fixture_open(FIXTURE_OPENGL + i, 32, 32);
        fixture_rectangle(&fixtures[i], 0, 0, 10, 5 + i, 0, UNLIT(RED));
    }
    for (int i = 0; i < 2; i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, draw_often, &fixtures[i]), 0);
    for (size_t i = 0; i < 2; i++) {
        void *result = NULL;
        cr_assert(pthread_join(threads[i], &result) == 0 && result);
        cr_ok(lam_target_read(fixtures[i].target, &fixtures[i].image));
        cr_assert_eq(test_count_pixels(fixtures[i].image, RED, 0), 50 + 10 * i);
        fixture_close(&fixtures[i]);
    }
}

/* Paints the left half mid grey at the near plane, leaves a mess, and errs if `user` says so. */
static lam_status paint_left_half(const lam_pass_event *event, void *user) {
    const lam_opengl_surface *surface = lam_pass_surface(event, LAM_OPENGL_SURFACE);
    GladGLContext gl;
    if (!surface || !host_load_all(&gl, surface->loader, surface->user))
        return LAM_ERROR_UNSUPPORTED;
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(0, 0, surface->width / 2, surface->height);
    gl.ClearBufferfv(GL_COLOR, 0, (const float[]){0.5F, 0.5F, 0.5F, 1});
    gl.ClearBufferfv(GL_DEPTH, 0, (const float[]){1});
    leave_a_mess(&gl);
    if (*(const bool *)user)
        gl.Enable(GL_TRIANGLES);
    return LAM_OK;
}

TestEachOpenGL(embedding, a_custom_pass_after_the_edges_of_a_translucent_part_hides_that_part) {
    fixture f = fixture_open(driver, 32, 32);
    fixture_rectangle(&f, -8, -8, 8, 8, 0, UNLIT(0xFF000080));
    fixture_polyline(&f, (lam_vec3[]){{-8, 0, 0}, {8, 0, 0}}, 2, UNLIT(BLACK));
    cr_ok(lam_view_add_pass(f.view,
                            LAM_DESC(lam_pass_desc, .point = LAM_PASS_AFTER_LAYER,
                                     .which = LAM_LAYER_DEFAULT, .draw = paint_left_half,
                                     .user = &(bool){false}),
                            NULL));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), fixture_encode(0.5, 0.5, 0.5), 1), 512);
    cr_shows(&f, 4, 0.5, 0, fixture_encode(0.5, 0.25, 0.25), 2);
    fixture_close(&f);
}

TestEachOpenGL(embedding, a_custom_pass_shares_colour_and_depth_and_is_blamed_for_its_errors) {
    fixture f = fixture_open(driver, 32, 32);
    fixture_rectangle(&f, -8, -8, 8, 8, 0, UNLIT(RED));
    bool errs = false;
    cr_ok(lam_view_add_pass(f.view,
                            LAM_DESC(lam_pass_desc, .point = LAM_PASS_BEFORE_LAYER,
                                     .which = LAM_LAYER_DEFAULT, .draw = paint_left_half,
                                     .user = &errs),
                            NULL));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 128);
    cr_assert_eq(test_count_pixels(f.image, fixture_encode(0.5, 0.5, 0.5), 1), 512);
    errs = true;
    cr_fails(lam_view_redraw(f.view), LAM_ERROR_DEVICE);
    cr_assert_str_eq(lam_error_message(), "OpenGL error 0x0500 in a custom pass");
    errs = false;
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 128);
    fixture_close(&f);
}
