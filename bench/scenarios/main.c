#include "scenarios.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(bench *b);
    const char *summary;
} scenarios[] = {
    {"preview", run_preview, "50,000 new triangles a frame, over the model and alone"},
    {"moved", run_moved, "picks before and after every object has moved"},
    {"edges", run_edges, "shaded with edges against plain shaded"},
    {"section", run_section, "dragging a capped plane against plain frames"},
    {"hidden", run_hidden, "exact visible and hidden lines, with and without finding the edges"},
    {"detail", run_detail, "levels of detail at an error of one pixel against full detail"},
    {"budget", run_budget, "an orbit under a frame budget, against that budget"},
    {"threads", run_threads, "one thread against two"},
    {"lanes", run_lanes, "the software driver's portable kernels against those for AVX2"},
    {"effects", run_effects, "each effect against none"},
};

enum { SCENARIO_COUNT = sizeof scenarios / sizeof *scenarios };

void check(lam_status status) {
    if (status != LAM_OK) {
        fprintf(stderr, "lamina-scenarios: %s\n", lam_error_message());
        exit(1);
    }
}

void report(const char *key, double value) {
    printf(", \"%s\": %.6g", key, value);
}

void look(const bench *b, int frame) {
    const double degree = acos(-1) / 180;
    const double azimuth = (30 + 360.0 * frame / b->frames) * degree;
    const double distance = (b->is_z_up ? 2.4 : 2.2) * b->radius;
    const double across = distance * cos(25 * degree);
    const double height = distance * sin(25 * degree);
    const double ahead = across * cos(azimuth);
    const lam_vec3 offset = {across * sin(azimuth), b->is_z_up ? -ahead : height,
                             b->is_z_up ? height : ahead};
    check(lam_camera_look_at(lam_view_camera(b->view), lam_vec3_add(b->center, offset), b->center,
                             (lam_vec3){0, !b->is_z_up, b->is_z_up}));
    lam_view_invalidate(b->view);
}

void draw(const bench *b) {
    check(lam_view_redraw(b->view));
    check(lam_target_finish(b->target));
}

lam_frame_stats stats_of(const bench *b) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    check(lam_view_get_stats(b->view, &stats));
    return stats;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double time_frames(const bench *b, void (*change)(const bench *b, int frame)) {
    double times[MOST_FRAMES];
    for (int frame = 0; frame < 2 * b->frames; frame++) {
        const double start = lam_clock();
        change(b, frame);
        draw(b);
        times[frame % b->frames] = 1000 * (lam_clock() - start);
    }
    qsort(times, (size_t)b->frames, sizeof *times, compare_times);
    return times[b->frames / 2];
}

double time_orbit(const bench *b) {
    return time_frames(b, look);
}

void open_view(bench *b) {
    check(lam_target_create(b->driver, LAM_DESC(lam_target_desc, .width = WIDTH, .height = HEIGHT),
                            &b->target));
    check(lam_view_create(lam_context_scene(b->context), b->target, &b->view));
    check(lam_view_set_effects(b->view, NULL));
    check(lam_view_set_background(b->view, NULL));
    check(lam_camera_set_up_axis(lam_view_camera(b->view), LAM_UP_Y));
    check(lam_camera_set_projection(lam_view_camera(b->view), LAM_PERSPECTIVE));
}

void close_view(const bench *b) {
    lam_view_destroy(b->view);
    lam_target_destroy(b->target);
    lam_driver_destroy(b->driver);
}

static void open_bench(bench *b, const char *path, const char *driver) {
    check(lam_model_read(path, NULL, &b->model));
    const lam_box box = lam_model_get_info(b->model)->box;
    const lam_vec3 size = {box.max.x - box.min.x, box.max.y - box.min.y, box.max.z - box.min.z};
    b->center = (lam_vec3){box.min.x + size.x / 2, box.min.y + size.y / 2, box.min.z + size.z / 2};
    b->radius = hypot(hypot(size.x, size.y), size.z) / 2;

    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = driver), &b->driver));
    check(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED),
                             &b->context));
    check(lam_object_set_back_face_culling(lam_context_defaults(b->context), true));
    check(lam_context_display(b->context, lam_model_root(b->model)));
    open_view(b);
    /* The system takes a while to spread new threads over its cores, which would slow whatever is
     * timed first. */
    for (const double start = lam_clock(); lam_clock() < start + 2;) {
        look(b, 0);
        draw(b);
    }
}

static void close_bench(const bench *b) {
    close_view(b);
    lam_context_destroy(b->context);
    lam_model_destroy(b->model);
}

static int usage(void) {
    fputs("usage: lamina-scenarios FILE SCENARIO [--driver software|opengl] [--frames 1..999]\n"
          "       and for budget: [--budget MS] [--copies 1..100] [--image PNG]\n",
          stderr);
    for (int i = 0; i < SCENARIO_COUNT; i++)
        fprintf(stderr, "  %-8s %s\n", scenarios[i].name, scenarios[i].summary);
    return 2;
}

/* Returns false for one that is unknown or out of range. */
static bool read_options(int argc, char **argv, bench *b, const char **driver) {
    static const struct option options[] = {
        {"driver", required_argument, NULL, 'd'}, {"frames", required_argument, NULL, 'f'},
        {"budget", required_argument, NULL, 'b'}, {"copies", required_argument, NULL, 'c'},
        {"image", required_argument, NULL, 'i'},  {0}};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        const double number = option == '?' ? 0 : strtod(optarg, NULL);
        if (option == 'd')
            *driver = optarg;
        else if (option == 'i')
            b->image_path = optarg;
        else if (option == 'f' && number >= 1 && number <= MOST_FRAMES)
            b->frames = (int)number;
        else if (option == 'c' && number >= 1 && number <= 100)
            b->copies = (int)number;
        else if (option == 'b' && number > 0)
            b->budget = number;
        else
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    const char *driver = "software";
    bench b = {.frames = 7};
    if (!read_options(argc, argv, &b, &driver))
        return usage();
    for (int i = 0; argc == optind + 2 && i < SCENARIO_COUNT; i++) {
        if (strcmp(argv[optind + 1], scenarios[i].name) != 0)
            continue;
        open_bench(&b, argv[optind], driver);
        printf("{\"scenario\": \"%s\"", scenarios[i].name);
        scenarios[i].run(&b);
        puts("}");
        close_bench(&b);
        return 0;
    }
    return usage();
}
