/* Mesa's compiler is lenient, so the shaders are shown to the reference one too. */
#define _POSIX_C_SOURCE                                                                            \
    200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "base/base.h"
#include "base/linear.h"
#include "tests/opengl/host.h"

#include <lamina/text.h>

#include <stdio.h>
#include <stdlib.h>

static char folder[] = "/tmp/lamina-shaders-XXXXXX";
static int shader_count;

static void save_shader(const GLchar *const *texts, int count, GLenum stage) {
    const char *for_drawing = stage == GL_VERTEX_SHADER ? "vert" : "frag";
    char path[64];
    (void)snprintf(path, sizeof path, "%s/%d.%s", folder, shader_count++,
                   stage == GL_COMPUTE_SHADER ? "comp" : for_drawing);
    FILE *file = fopen(path, "w");
    cr_assert_not_null(file);
    for (int i = 0; i < count; i++)
        cr_assert_geq(fputs(texts[i], file), 0);
    cr_assert_eq(fclose(file), 0);
}

static bool succeeds(const char *command) {
    return system(command) == 0; /* NOLINT(cert-env33-c) */
}

static void show_each_kind_of_item(const fixture *f) {
    const float positions[80][3] = {{1, 0, 0}};
    lam_array *lines = NULL;
    cr_ok(
        lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                  .vertex_count = LAMI_COUNT(positions), .positions = positions[0]),
                         &lines));
    for (int i = 0; i < 256; i++)
        fixture_show(f, lam_array_ref(lines), NULL);
    lam_array_unref(lines);
    lam_array *text = NULL;
    cr_ok(lam_text_create(LAM_DESC(lam_text_desc, .text = "A", .right = {1}, .up = {0, 1}), &text));
    fixture_show(f, text, NULL);
    fixture_show(f, fixture_sphere_array(5, 24), NULL);
    fixture_rectangle(f, 0, 0, 4, 4, 9, UNLIT(0xFF000080));
    fixture_point(f, lami_vec3(0, 0, 0),
                  LAM_DESC(lam_aspect, .marker = LAM_MARKER_DISC, .width = 9));
    cr_ok(lam_structure_set_element_style(
        fixture_show(f, fixture_box_array(lami_vec3(0, 0, 0), lami_vec3(1, 1, 1)), NULL), 0,
        LAM_DESC(lam_element_style, .color = fixture_color(RED))));
}

TestEachOpenGL(shaders, are_accepted_by_glslang) {
    const lam_effects *effects[] = {
        LAM_DESC(lam_effects, .shading = LAM_SHADING_GOURAUD, .antialiasing = LAM_AA_FXAA,
                 .transparency = LAM_TRANSPARENCY_WEIGHTED, .fog_color = {1, 1, 1, 1}),
        LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR, .antialiasing = LAM_AA_MSAA,
                 .ssao = true),
        LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_PEEL),
        LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_DUAL_PEEL, .peel_limit = 1)};
    if (!succeeds("glslangValidator --version > /dev/null 2>&1"))
        cr_skip_test("glslang-tools is not installed");
    cr_assert_not_null(mkdtemp(folder));
    host_shader_watcher = save_shader;
    host h;
    cr_assert(host_open(&h, 32, 32, 0));
    fixture f = host_fixture(&h, driver == FIXTURE_OPENGL_33);
    show_each_kind_of_item(&f);
    for (size_t i = 0; i < LAMI_COUNT(effects); i++) {
        fixture_set_effects(&f, effects[i]);
        cr_ok(lam_view_redraw(f.view));
        cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
        cr_ok(lam_view_set_clip_planes(f.view, &(lam_clip_plane){{1, 0, 0, -0.5}, false}, 1));
    }
    fixture_close(&f);
    host_close(&h);
    cr_assert_gt(shader_count, 30);
    /* A compiler may reorder any other sum, and would then lose the low part of a position. */
    char command[256];
    (void)snprintf(command, sizeof command,
                   "glslangValidator -E %s/*.vert | grep -e '- *[a-z]*_high' > %s/sums && "
                   "! grep -qv 'precise\\|fenced' %s/sums",
                   folder, folder, folder);
    cr_assert(succeeds(command), "see %s/sums", folder);
    (void)snprintf(command, sizeof command, "glslangValidator %s/*.* > %s/log && rm -r %s", folder,
                   folder, folder);
    cr_assert(succeeds(command), "see %s/log", folder);
}
