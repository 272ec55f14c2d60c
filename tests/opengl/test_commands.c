/* What a frame of a large scene asks of OpenGL. */
#define _POSIX_C_SOURCE                                                                            \
    200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "base/base.h"
#include "base/linear.h"
#include "tests/opengl/host.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A block of balls in as many colours, of which the last is returned. */
static lam_structure *show_block(const fixture *f, int side) {
    lam_array *ball = fixture_sphere_array(5, 20);
    lam_structure *last = NULL;
    for (int i = 0; i < side * side * side; i++) {
        const int cell[3] = {i % side, i / side % side, i / side / side};
        last = fixture_show(f, lam_array_ref(ball),
                            LAM_DESC(lam_aspect, .color = lam_rgb((uint32_t)i * 997)));
        cr_ok(lam_structure_set_transform(
            last,
            lam_transform_translation(lami_vec3(4 * cell[0] - 16, 4 * cell[1] - 16, 4 * cell[2]))));
    }
    lam_array_unref(ball);
    return last;
}

static host_call_summary calls_of_redraw(const fixture *f) {
    host_calls = (host_call_summary){0};
    cr_ok(lam_view_redraw(f->view));
    return host_calls;
}

TestEachOpenGL(commands, a_camera_move_uploads_nothing_and_an_edit_one_record) {
    host h;
    cr_assert(host_open(&h, 64, 64, 0));
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    lam_structure *ball = show_block(&f, 10);
    cr_assert_gt(calls_of_redraw(&f).uploaded_bytes, 1000 * 64);
    fixture_look(&f, lami_vec3(300, 200, 900), lami_vec3(0, 0, 0));
    const host_call_summary moved = calls_of_redraw(&f);
    cr_assert_lt(moved.uploaded_bytes, 64);
    cr_assert_lt(moved.commands - moved.flushes, 40); /* An emulator gets each call in slices. */
    cr_assert_eq(moved.waits, 0);
    cr_ok(lam_structure_set_transform(ball, lam_transform_translation(lami_vec3(1, 2, 3))));
    const size_t edited = calls_of_redraw(&f).uploaded_bytes;
    cr_assert(edited > moved.uploaded_bytes && edited < moved.uploaded_bytes + 128);
    fixture_close(&f);
    host_close(&h);
}

TestEachOpenGL(commands, no_single_edit_label_or_section_uploads_the_list_again) {
    enum { FEW_RECORDS = 1024 };
    host h;
    cr_assert(host_open(&h, 64, 64, 0));
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    lam_structure *ball = show_block(&f, 10);
    cr_ok(lam_view_set_clip_planes(f.view, &(lam_clip_plane){{1, 0, 0, 0}, false}, 1));
    cr_assert_gt(calls_of_redraw(&f).uploaded_bytes, 30 * FEW_RECORDS);
    cr_ok(lam_structure_set_aspect(ball, 0, LAM_DESC(lam_aspect, .color = lam_rgb(0x123456))));
    cr_assert_lt(calls_of_redraw(&f).uploaded_bytes, FEW_RECORDS);
    cr_ok(lam_structure_set_aspect(ball, 0, UNLIT(RED)));
    cr_assert_lt(calls_of_redraw(&f).uploaded_bytes, FEW_RECORDS);
    for (int shown = 0; shown < 2; shown++) {
        lam_structure_set_flag(ball, LAM_STRUCTURE_HIDDEN, !shown);
        cr_assert_lt(calls_of_redraw(&f).uploaded_bytes, FEW_RECORDS);
    }
    lam_structure_erase(ball);
    cr_assert_lt(calls_of_redraw(&f).uploaded_bytes, FEW_RECORDS);
    lam_structure *label = fixture_rectangle(&f, 1, 1, 5, 5, 99, UNLIT(RED));
    cr_assert_lt(calls_of_redraw(&f).uploaded_bytes, FEW_RECORDS);
    cr_ok(
        lam_structure_set_persistence(label, LAM_DESC(lam_persistence, .mode = LAM_PERSIST_ZOOM)));
    for (int i = 0; i < 2; i++) {
        fixture_look(&f, lami_vec3(100 * i, 200, 900), lami_vec3(0, 0, 0));
        cr_assert_lt(calls_of_redraw(&f).uploaded_bytes, FEW_RECORDS);
    }
    fixture_close(&f);
    host_close(&h);
}

TestEachOpenGL(commands, the_default_transparency_waits_for_nothing) {
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    for (int i = 0; i < 20; i++)
        fixture_rectangle(&f, -9, -9, 9, 9, i, UNLIT(0xFF000020));
    cr_assert_eq(calls_of_redraw(&f).waits, 0);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_PEEL));
    cr_assert_eq(calls_of_redraw(&f).waits > 0, !fixture_is_on_es()); /* WebGL cannot wait. */
    fixture_close(&f);
    host_close(&h);
}

Test(commands, most_of_a_solid_block_never_reaches_the_rasterizer) {
    host h;
    cr_assert(host_open(&h, 256, 256, 0));
    fixture f = host_fixture(&h, false);
    show_block(&f, 10);
    cr_ok(lam_camera_set_height(f.camera, 32));
    const GLuint culled = host_primitives_of_redraw(&h, &f);
    cr_ok(lam_view_set_options(f.view, LAM_DESC(lam_view_options, .no_culling = true)));
    cr_assert_eq(host_primitives_of_redraw(&h, &f), 1000 * 400);
    cr_assert(culled > 100 * 20 && culled < 1000 * 400 / 3, "%u triangles were drawn", culled);
    fixture_close(&f);
    host_close(&h);
}

static uint64_t hash_of_an_orbit(void) {
    host h;
    if (!host_open(&h, 64, 64, 0))
        return 0;
    fixture f = host_fixture(&h, false);
    show_block(&f, 8);
    host_calls = (host_call_summary){0};
    for (int i = 0; i < 3; i++) {
        fixture_look(&f, lami_vec3(400 * i, 200, 900), lami_vec3(0, 0, 0));
        cr_ok(lam_view_redraw(f.view));
    }
    fixture_close(&f);
    host_close(&h);
    return host_calls.command_hash;
}

/* So the benchmark's `submit_ms`, which turns it off, times the same work. */
Test(commands, are_the_same_with_mesas_drawing_turned_off) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    const pid_t child = fork();
    if (child == 0) {
        setenv("GALLIUM_NOOP", "1", 1);
        const uint64_t hash = hash_of_an_orbit();
        _exit(write(ends[1], &hash, sizeof hash) != sizeof hash);
    }
    uint64_t without_drawing = 0;
    close(ends[1]);
    cr_assert_eq(read(ends[0], &without_drawing, sizeof without_drawing), sizeof without_drawing);
    cr_assert_eq(waitpid(child, NULL, 0), child);
    cr_assert_neq(without_drawing, 0);
    cr_assert_eq(hash_of_an_orbit(), without_drawing);
}

Test(commands, the_memory_of_a_closed_model_is_given_back) {
    fixture f = fixture_open(FIXTURE_OPENGL, 16, 16);
    fixture_rectangle(&f, 0, 0, 4, 4, 9, UNLIT(RED));
    fixture_draw(&f);
    lam_structure *ball = fixture_show(&f, fixture_sphere_array(5, 400), NULL);
    lam_driver_info info = LAM_INIT(lam_driver_info);
    fixture_draw(&f);
    cr_ok(lam_driver_get_info(f.driver, &info));
    cr_assert_gt(info.geometry_bytes, 3000000);
    lam_structure_erase(ball);
    fixture_draw(&f);
    cr_ok(lam_driver_get_info(f.driver, &info));
    cr_assert_lt(info.geometry_bytes, 100000);
    lam_view_invalidate(f.view);
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 16);
    fixture_close(&f);
}

/* As the context itself counts them. Names rise, so a new one bounds all the others. */
static int64_t bytes_in_buffers(const GladGLContext *gl) {
    GLuint end = 0;
    int64_t sum = 0;
    gl->GenBuffers(1, &end);
    for (GLuint name = 1; name < end + 100; name++) {
        GLint size = 0;
        if (!gl->IsBuffer(name))
            continue;
        gl->BindBuffer(GL_COPY_READ_BUFFER, name);
        gl->GetBufferParameteriv(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
        sum += size;
    }
    return sum;
}

TestEachOpenGL(commands, buffers_stay_flat_over_10000_displays_and_removals_in_a_kept_list) {
    host h;
    cr_assert(host_open(&h, 16, 16, 0));
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    test_random random = {9};
    lam_structure *parts[300] = {0};
    int64_t early_bytes = 0;
    for (uint32_t cycle = 0; cycle < 10000; cycle++) {
        const uint32_t place = cycle < 300 ? cycle : test_random_below(&random, 300);
        const int sides = 4 + 2 * (int)test_random_below(&random, 2);
        lam_structure_erase(parts[place]);
        parts[place] = fixture_show(&f, fixture_sphere_array(1, sides), UNLIT(cycle << 8 | 0xFF));
        if (cycle % 25 == 0)
            cr_ok(lam_view_redraw(f.view));
        if (cycle == 2000)
            early_bytes = bytes_in_buffers(&h.gl);
    }
    cr_assert_gt(early_bytes, 300 * 112);
    cr_assert_leq(bytes_in_buffers(&h.gl), early_bytes + early_bytes / 4);
    fixture_close(&f);
    host_close(&h);
}

static int64_t bytes_in_textures(const GladGLContext *gl) {
    static const GLenum channels[] = {GL_TEXTURE_RED_SIZE, GL_TEXTURE_GREEN_SIZE,
                                      GL_TEXTURE_BLUE_SIZE, GL_TEXTURE_ALPHA_SIZE,
                                      GL_TEXTURE_DEPTH_SIZE};
    int64_t bits = 0;
    for (GLuint name = 1; name < 100; name++) {
        GLint width = 0;
        GLint height = 0;
        GLint samples = 0;
        GLint size = 0;
        GLint buffer = 0;
        if (!gl->IsTexture(name))
            continue;
        gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
        if (buffer) /* It is a view of one, and has no memory of its own. */
            continue;
        gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_WIDTH, &width);
        gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_HEIGHT, &height);
        gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_SAMPLES, &samples);
        for (size_t i = 0; i < LAMI_COUNT(channels); i++) {
            gl->GetTextureLevelParameteriv(name, 0, channels[i], &size);
            bits += (int64_t)width * height * LAMI_MAX(samples, 1) * size;
        }
    }
    return bits / 8;
}

/* The sheets are thin strips along a diagonal: they span the picture, and cost little to draw. */
Test(commands, a_see_through_4k_frame_with_msaa_takes_under_500_megabytes) {
    const lam_vec3 strip[] = {
        {-1900, -1070, 5}, {-1890, -1070, 5}, {1900, 1070, 5}, {1890, 1070, 5}};
    host h;
    cr_assert(host_open(&h, 3840, 2160, 0));
    fixture f = host_fixture(&h, false);
    fixture_show(&f, fixture_quad_array(strip), UNLIT(0xFF000080));
    fixture_rectangle(&f, -9, -9, 9, 9, 0, UNLIT(BLUE));
    fixture_polyline(&f, strip, 2, NULL);
    fixture_polyline(&f, (lam_vec3[]){{-1900, -1070, 5}, {-1900, 1070, 5}}, 2, UNLIT(BLACK));
    fixture_rectangle(&f, -1905, -1070, -1895, 1070, 5, UNLIT(0xFF000080));
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    cr_ok(lam_view_redraw(f.view));
    const int64_t bytes = bytes_in_textures(&h.gl) + bytes_in_buffers(&h.gl) + 3840 * 2160 * 4;
    cr_assert(bytes > 400000000 && bytes < 500000000, "%lld bytes", (long long)bytes);
    fixture_draw(&f);
    for (int y = -1000; y < 1000; y++) /* The edge is whole across the bands. */
        cr_shows(&f, -1899.5, y + 0.5, 5, fixture_encode(0.5, 0.25, 0.25), 2);
    fixture_close(&f);
    host_close(&h);
}

Test(commands, stages_are_timed_a_frame_late) {
    fixture f = fixture_open(FIXTURE_OPENGL, 64, 64);
    show_block(&f, 3);
    fixture_draw(&f);
    lam_view_invalidate(f.view);
    fixture_draw(&f);
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f.view, &stats));
    cr_assert_gt(stats.stage_ms[LAM_STAGE_OPAQUE], 0);
    cr_assert_eq(stats.stage_ms[LAM_STAGE_TRANSLUCENT], 0);
    cr_assert(stats.draw_calls == 1 && stats.structures_drawn == 27 &&
              stats.triangles == (uint64_t)27 * 400);
    fixture_close(&f);
}
