/* What a way of drawing costs, against plain shaded frames. */
#include "scenarios.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* One way of drawing: how to switch to it, and what changes in each frame. */
typedef struct way {
    const char *key;
    void (*choose)(const bench *b, bool is_second);
    void (*change)(const bench *b, int frame);
} way;

/* The two take turns and each keeps its best round, so that a busy moment sways neither. */
static void compare(const bench *b, way first, way second) {
    const way ways[] = {first, second};
    double best[] = {HUGE_VAL, HUGE_VAL};
    for (int turn = 0; turn < 6; turn++) {
        const way *now = &ways[turn % 2];
        now->choose(b, turn % 2);
        best[turn % 2] = fmin(best[turn % 2], time_frames(b, now->change));
    }
    report(first.key, best[0]);
    report(second.key, best[1]);
    report("ratio", best[1] / best[0]);
}

static void choose_edges(const bench *b, bool on) {
    check(lam_context_set_display_mode(b->context, NULL,
                                       on ? LAM_DISPLAY_SHADED_EDGES : LAM_DISPLAY_SHADED));
}

void run_edges(bench *b) {
    compare(b, (way){"shaded_ms", choose_edges, look}, (way){"edges_ms", choose_edges, look});
}

static void stand_still(const bench *b, int frame) {
    (void)frame;
    look(b, 0);
}

/* Through the middle half of the model, never twice at one place, with the cut toward the eye. */
static void drag_plane(const bench *b, int frame) {
    const lam_box box = lam_model_get_info(b->model)->box;
    const double z = b->center.z + (box.max.z - box.min.z) * (0.25 - 0.25 * frame / b->frames);
    check(
        lam_context_set_section(b->context, b->view, &(lam_clip_plane){.plane = {0, 0, -1, z}}, 1));
}

static void drop_plane(const bench *b, bool is_second) {
    (void)is_second;
    check(lam_context_set_section(b->context, b->view, NULL, 0));
}

void run_section(bench *b) {
    compare(b, (way){"plain_ms", drop_plane, stand_still},
            (way){"drag_ms", drop_plane, drag_plane});
}

static void choose_detail(const bench *b, bool on) {
    check(lam_view_set_options(b->view, LAM_DESC(lam_view_options, .detail_error = on)));
}

void run_detail(bench *b) {
    report("full_triangles", (double)stats_of(b).triangles);
    choose_detail(b, true);
    const double start = lam_clock();
    draw(b);
    report("first_frame_ms", 1000 * (lam_clock() - start));
    report("coarse_triangles", (double)stats_of(b).triangles);
    compare(b, (way){"full_ms", choose_detail, look}, (way){"coarse_ms", choose_detail, look});
}

static void choose_threads(const bench *b, bool two) {
    (void)b;
    check(lam_set_thread_count(two ? 2 : 1));
}

void run_threads(bench *b) {
    compare(b, (way){"one_ms", choose_threads, look}, (way){"two_ms", choose_threads, look});
}

static void compare_lanes(const bench pair[2], const char *key) {
    double best[] = {HUGE_VAL, HUGE_VAL};
    for (int turn = 0; turn < 6; turn++)
        best[turn % 2] = fmin(best[turn % 2], time_orbit(&pair[turn % 2]));
    printf(", \"%s\": {\"avx2_ms\": %.6g, \"portable_ms\": %.6g, \"ratio\": %.6g}", key, best[0],
           best[1], best[1] / best[0]);
}

void run_lanes(bench *b) {
    bench pair[] = {*b, *b};
    for (int i = 0; i < 2; i++) {
        check(lam_software_driver_create(
            LAM_DESC(lam_software_desc, .most_lanes = 8, .portable = i == 1), &pair[i].driver));
        open_view(&pair[i]);
    }
    lam_driver_info info = LAM_INIT(lam_driver_info);
    check(lam_driver_get_info(pair[0].driver, &info));
    if (strcmp(info.device, "AVX2") != 0)
        check(lam_fail(LAM_ERROR_UNSUPPORTED, "this processor or build has no AVX2"));
    compare_lanes(pair, "plain");
    choose_edges(b, true);
    for (int i = 0; i < 2; i++)
        check(
            lam_view_set_effects(pair[i].view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
    compare_lanes(pair, "edges_msaa");
    check(lam_object_set_transparency(lam_model_root(b->model), 0.6));
    compare_lanes(pair, "translucent");
    close_view(&pair[0]);
    close_view(&pair[1]);
}

void run_hidden(bench *b) {
    for (int frame = 0; frame < 2; frame++) {
        const double start = lam_clock();
        lam_drawing *drawing = NULL;
        look(b, frame);
        check(lam_context_create_drawing(
            b->context, LAM_DESC(lam_drawing_desc, .camera = lam_view_camera(b->view)), &drawing));
        report(frame == 0 ? "first_ms" : "next_ms", 1000 * (lam_clock() - start));
        lam_drawing_destroy(drawing);
    }
}

static void time_effect(const bench *b, const char *name, const lam_effects *effects,
                        double plain) {
    const lam_status status = lam_view_set_effects(b->view, effects);
    if (status == LAM_ERROR_UNSUPPORTED) {
        printf(", \"%s\": null", name);
        return;
    }
    check(status);
    const double cost = time_orbit(b);
    printf(", \"%s\": {\"ms\": %.6g, \"ratio\": %.6g}", name, cost, cost / plain);
}

/* A haze around the whole model, too thin for any ray to end early. */
static void time_volume(const bench *b, double plain) {
    enum { SIDE = 64 };
    static uint8_t voxels[SIDE * SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE * SIDE; i++)
        voxels[i] = (uint8_t)(i % SIDE + i / SIDE % SIDE + i / (SIDE * SIDE));
    const lam_box box = lam_model_get_info(b->model)->box;
    const lam_vec3 spacing = {(box.max.x - box.min.x) / (SIDE - 1),
                              (box.max.y - box.min.y) / (SIDE - 1),
                              (box.max.z - box.min.z) / (SIDE - 1)};
    const lam_opacity_stop thin = {0, 0.01};
    lam_array *volume = NULL;
    lam_object *haze = NULL;
    check(lam_volume_create(
        LAM_DESC(lam_volume_desc, .size = {SIDE, SIDE, SIDE}, .voxels = voxels, .origin = box.min,
                 .spacing = spacing,
                 .transfer = LAM_DESC(lam_transfer, .opacities = &thin, .opacity_count = 1)),
        &volume));
    check(lam_object_create_volume(volume, &haze));
    check(lam_context_display(b->context, haze));
    time_effect(b, "volume", NULL, plain);
    check(lam_context_remove(b->context, haze));
    lam_object_unref(haze);
    lam_array_unref(volume);
}

static void time_transparency(const bench *b, double plain) {
    check(lam_object_set_transparency(lam_model_root(b->model), 0.5));
    const char *const names[] = {"blend", "weighted", "peel", "dual_peel"};
    for (int i = 0; i < 4; i++) {
        time_effect(b, names[i], LAM_DESC(lam_effects, .transparency = LAM_TRANSPARENCY_BLEND + i),
                    plain);
        if (stats_of(b).transparency == LAM_TRANSPARENCY_DEFAULT)
            check(lam_fail(LAM_ERROR_ARGUMENT, "no translucent part was drawn"));
    }
}

static void time_panorama(const bench *b, double plain) {
    check(lam_view_set_background(b->view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_ENVIRONMENT)));
    time_effect(b, "panorama", NULL, plain);
    check(lam_view_set_background(b->view, NULL));
}

void run_effects(bench *b) {
    const double plain = time_orbit(b);
    report("plain_ms", plain);
    time_effect(b, "fxaa", LAM_DESC(lam_effects, .antialiasing = LAM_AA_FXAA), plain);
    time_effect(b, "msaa", LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA), plain);
    time_effect(b, "ssao", LAM_DESC(lam_effects, .ssao = true), plain);
    time_effect(b, "shadows", LAM_DESC(lam_effects, .shadows = true), plain);
    time_effect(b, "ground", LAM_DESC(lam_effects, .shadows = true, .ground = true), plain);
    time_effect(b, "pbr", LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR), plain);
    time_effect(b, "fog", LAM_DESC(lam_effects, .fog_color = {1, 1, 1, 1}), plain);
    time_effect(b, "together",
                LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR, .shadows = true, .ssao = true,
                         .antialiasing = LAM_AA_FXAA),
                plain);
    time_effect(b, "stereo", LAM_DESC(lam_effects, .stereo = LAM_STEREO_ANAGLYPH), plain);
    time_panorama(b, plain);
    time_volume(b, plain);
    time_transparency(b, plain);
}
