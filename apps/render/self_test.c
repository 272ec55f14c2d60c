/* The chosen driver runs the conformance suite. Then it and the software driver each draw the same
 * scenes, and their pictures and times are set side by side. */
#include "self_test.h"

#include "apps/common/assembly_view.h"
#include "apps/common/terminal.h"

#include <lamina/conformance.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Drivers place their samples differently, so pictures are compared by the means of squares. */
enum { SQUARE = 8, LEVELS = 16, TIMED_FRAMES = 5 };
static const double least_agreement = 0.98;

/* Those limits hold for this size, whatever size is timed. In a smaller picture many segments share
 * a pixel, and how dark they make it depends on the order in which a driver blends them. */
static const int compared_size[2] = {1280, 960};

typedef struct scene {
    const char *name;
    int mode, antialiasing, shading;
    int copies; /* Along each side of a cube. Enough of them make a layer that a GPU culls. */
    bool is_translucent, is_cut, has_shadows;
} scene;

static const scene scenes[] = {
    {"shaded", LAM_DISPLAY_SHADED, LAM_AA_NONE},
    {"edges, MSAA", LAM_DISPLAY_SHADED_EDGES, LAM_AA_MSAA},
    {"translucent", LAM_DISPLAY_SHADED_EDGES, LAM_AA_MSAA, .is_translucent = true},
    {"section", LAM_DISPLAY_SHADED_EDGES, LAM_AA_MSAA, .is_cut = true},
    {"hidden lines", LAM_DISPLAY_HIDDEN_LINE, LAM_AA_NONE},
    {"PBR, shadows, SSAO", LAM_DISPLAY_SHADED, LAM_AA_FXAA, LAM_SHADING_PBR, .has_shadows = true},
    {"27 copies", LAM_DISPLAY_SHADED_EDGES, LAM_AA_MSAA, .copies = 3},
};

enum { TESTED, SOFTWARE, DRIVERS };

typedef struct self_test {
    const options *options;
    lam_driver *drivers[DRIVERS];
    lam_target *compared[DRIVERS], *timed[DRIVERS];
    assembly model;
    int outcomes[3]; /* Counts, by lam_check_outcome. */
} self_test;

typedef struct drawn_scene {
    assembly copies;
    assembly_view shown;
    lam_image *pictures[DRIVERS];
    double milliseconds[DRIVERS];
} drawn_scene;

static lam_status create_target(lam_driver *driver, const int size[2], lam_target **out) {
    return lam_target_create(driver, LAM_DESC(lam_target_desc, .width = size[0], .height = size[1]),
                             out);
}

static lam_status open_drivers(self_test *t) {
    char reason[256];
    lam_driver_info info = LAM_INIT(lam_driver_info);
    printf("Lamina %s, with %u threads\n", lam_version(), lam_thread_count());
    TRY(lam_driver_open(LAM_DESC(lam_driver_choice, .name = t->options->driver, .reason = reason,
                                 .reason_size = sizeof reason),
                        &t->drivers[TESTED]));
    TRY(lam_driver_get_info(t->drivers[TESTED], &info));
    printf(
        "Driver: %s\nDevice: %s, by %s\nVersion: %s\nCapabilities: %#llx, up to %d pixels a side\n",
        reason, info.device, info.vendor, info.version, (unsigned long long)info.capabilities,
        info.max_size);
    /* Where the software driver is the one tested, its fastest kernels meet the portable ones. */
    const bool is_software = strcmp(info.name, "software") == 0;
    TRY(lam_software_driver_create(LAM_DESC(lam_software_desc, .portable = is_software),
                                   &t->drivers[SOFTWARE]));
    TRY(lam_driver_get_info(t->drivers[SOFTWARE], &info));
    printf("Compared with: software, %s\n", info.device);
    for (int i = 0; i < DRIVERS; i++) {
        TRY(create_target(t->drivers[i], compared_size, &t->compared[i]));
        TRY(create_target(t->drivers[i], t->options->size, &t->timed[i]));
    }
    return LAM_OK;
}

static void note_check(const lam_check_event *event, void *user) {
    self_test *t = user;
    t->outcomes[event->outcome]++;
    if (event->outcome == LAM_CHECK_FAILED)
        printf("  %s: FAILED: %s\n", event->name, event->reason);
    else if (event->outcome == LAM_CHECK_SKIPPED)
        printf("  %s: skipped, as the driver lacks it\n", event->name);
}

static bool conforms(self_test *t) {
    puts("\nConformance");
    const lam_status status = lam_conformance_run(
        t->drivers[TESTED], LAM_DESC(lam_conformance_desc, .report = note_check, .user = t));
    printf("  %d passed, %d failed, %d skipped\n", t->outcomes[LAM_CHECK_PASSED],
           t->outcomes[LAM_CHECK_FAILED], t->outcomes[LAM_CHECK_SKIPPED]);
    return status == LAM_OK;
}

static lam_status add_copy(lam_object *group, lam_object *original, lam_vec3 offset) {
    lam_object *copy;
    TRY(lam_object_create_instance(original, &copy));
    lam_status status = lam_object_set_transform(copy, lam_transform_translation(offset));
    if (status == LAM_OK)
        status = lam_object_add_child(group, copy);
    lam_object_unref(copy);
    return status;
}

static lam_status make_copies(const assembly *model, int side, assembly *out) {
    const lam_vec3 step =
        lam_vec3_scale(lam_vec3_subtract(model->info.box.max, model->info.box.min), 1.1);
    out->info = model->info;
    TRY(lam_object_create_group(&out->root));
    for (int x = 0; x < side; x++)
        for (int y = 0; y < side; y++)
            for (int z = 0; z < side; z++)
                TRY(add_copy(out->root, model->root,
                             (lam_vec3){x * step.x, y * step.y, z * step.z}));
    return LAM_OK;
}

static options options_of(const self_test *t, const scene *s) {
    options o = *t->options;
    memcpy(o.size, compared_size, sizeof o.size);
    o.mode = s->mode;
    o.antialiasing = s->antialiasing;
    o.shading = s->shading;
    o.opacity = s->is_translucent ? 0.4 : 1;
    o.ssao = o.shadows = s->has_shadows;
    o.sections[0] = (lam_clip_plane){{0, 1, 0, -lam_box_center(t->model.info.box).y}};
    o.section_count = s->is_cut;
    o.background = (lam_background){sizeof o.background, LAM_BACKGROUND_SOLID};
    return o;
}

/* The least of several frames, after one that compiles shaders and uploads. */
static lam_status time_frames(lam_view *view, lam_target *target, double *milliseconds) {
    TRY(lam_view_set_target(view, target));
    *milliseconds = INFINITY;
    for (int i = 0; i <= TIMED_FRAMES; i++) {
        const double start = lam_clock();
        lam_view_invalidate(view);
        TRY(lam_view_redraw(view));
        TRY(lam_target_finish(target));
        if (i > 0)
            *milliseconds = fmin(*milliseconds, 1000 * (lam_clock() - start));
    }
    return LAM_OK;
}

static lam_status draw_scene(const self_test *t, const scene *s, drawn_scene *out) {
    const options o = options_of(t, s);
    TRY(make_copies(&t->model, s->copies ? s->copies : 1, &out->copies));
    TRY(assembly_view_init(&out->shown, &o, &out->copies));
    TRY(assembly_view_set_effects(&out->shown, &o));
    for (int i = 0; i < DRIVERS; i++) {
        TRY(lam_view_set_target(out->shown.view, t->compared[i]));
        TRY(lam_view_redraw(out->shown.view));
        TRY(lam_target_read(t->compared[i], &out->pictures[i]));
    }
    const int *size = t->options->size;
    TRY(lam_view_set_viewport(out->shown.view, (lam_rect){0, 0, size[0], size[1]}));
    for (int i = 0; i < DRIVERS; i++)
        TRY(time_frames(out->shown.view, t->timed[i], &out->milliseconds[i]));
    return LAM_OK;
}

static void mean_of_square(const lam_image *picture, int left, int top, int out[3]) {
    const uint8_t *pixels = lam_image_pixels(picture);
    const size_t width = (size_t)lam_image_width(picture);
    for (size_t channel = 0; channel < 3; channel++) {
        int sum = 0;
        for (int y = top; y < top + SQUARE; y++)
            for (int x = left; x < left + SQUARE; x++)
                sum += pixels[4 * ((size_t)y * width + (size_t)x) + channel];
        out[channel] = sum / (SQUARE * SQUARE);
    }
}

/* Among the squares that are not white in both. Two empty pictures do not agree. */
static double agreement(const lam_image *a, const lam_image *b) {
    int covered = 0, alike = 0;
    for (int y = 0; y + SQUARE <= lam_image_height(a); y += SQUARE) {
        for (int x = 0; x + SQUARE <= lam_image_width(a); x += SQUARE) {
            int p[3], q[3];
            mean_of_square(a, x, y, p);
            mean_of_square(b, x, y, q);
            if (p[0] + p[1] + p[2] + q[0] + q[1] + q[2] == 6 * 255)
                continue;
            covered++;
            alike += abs(p[0] - q[0]) <= LEVELS && abs(p[1] - q[1]) <= LEVELS &&
                     abs(p[2] - q[2]) <= LEVELS;
        }
    }
    return covered ? (double)alike / covered : 0;
}

static bool scene_agrees(const self_test *t, const scene *s) {
    drawn_scene drawn = {0};
    const lam_status status = draw_scene(t, s, &drawn);
    bool is_good = status == LAM_ERROR_UNSUPPORTED;
    printf("  %-20s", s->name);
    if (status == LAM_OK) {
        const double share = agreement(drawn.pictures[TESTED], drawn.pictures[SOFTWARE]);
        is_good = share >= least_agreement;
        printf("%7.1f%% %11.2f %12.2f%s\n", 100 * share, drawn.milliseconds[TESTED],
               drawn.milliseconds[SOFTWARE], is_good ? "" : "  FAILED");
    } else {
        printf("%s: %s\n", is_good ? "skipped" : "FAILED", lam_error_message());
    }
    for (int i = 0; i < DRIVERS; i++)
        lam_image_unref(drawn.pictures[i]);
    assembly_view_finish(&drawn.shown);
    assembly_finish(&drawn.copies);
    return is_good;
}

static bool scenes_agree(const self_test *t) {
    char heading[48];
    snprintf(heading, sizeof heading, "Timed at %dx%d", t->options->size[0], t->options->size[1]);
    printf("\n%-22s%8s %11s %12s\n", heading, "agree", "driver, ms", "software, ms");
    bool all_agree = true;
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        all_agree &= scene_agrees(t, &scenes[i]);
    return all_agree;
}

int self_test_run(const options *o) {
    self_test t = {.options = o};
    setvbuf(stdout, NULL, _IONBF, 0); /* A driver that crashes leaves the report so far. */
    bool has_passed = open_drivers(&t) == LAM_OK && assembly_load(o, NULL, &t.model) == LAM_OK;
    if (has_passed) {
        has_passed = conforms(&t);
        has_passed &= scenes_agree(&t);
    } else {
        terminal_say("%s", lam_error_message());
    }
    printf("\nThe self-test %s.\n", has_passed ? "passed" : "FAILED");

    assembly_finish(&t.model);
    for (int i = 0; i < DRIVERS; i++) {
        lam_target_destroy(t.compared[i]);
        lam_target_destroy(t.timed[i]);
        lam_driver_destroy(t.drivers[i]);
    }
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
