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
    {"threads", run_threads, "one thread against two"},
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
    const double distance = 2.2 * b->radius;
    const double across = distance * cos(25 * degree);
    const lam_vec3 eye = {b->center.x + across * sin(azimuth),
                          b->center.y + distance * sin(25 * degree),
                          b->center.z + across * cos(azimuth)};
    check(lam_camera_look_at(lam_view_camera(b->view), eye, b->center, (lam_vec3){0, 1, 0}));
    lam_view_invalidate(b->view);
}

void draw(const bench *b) {
    check(lam_view_redraw(b->view));
    check(lam_target_finish(b->target));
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

static void open_bench(bench *b, const char *path, const char *driver) {
    check(lam_model_read(path, NULL, &b->model));
    const lam_box box = lam_model_get_info(b->model)->box;
    const lam_vec3 size = {box.max.x - box.min.x, box.max.y - box.min.y, box.max.z - box.min.z};
    b->center = (lam_vec3){box.min.x + size.x / 2, box.min.y + size.y / 2, box.min.z + size.z / 2};
    b->radius = hypot(hypot(size.x, size.y), size.z) / 2;

    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = driver), &b->driver));
    check(lam_target_create(b->driver, LAM_DESC(lam_target_desc, .width = WIDTH, .height = HEIGHT),
                            &b->target));
    check(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED),
                             &b->context));
    check(lam_object_set_back_face_culling(lam_context_defaults(b->context), true));
    check(lam_context_display(b->context, lam_model_root(b->model)));
    check(lam_view_create(lam_context_scene(b->context), b->target, &b->view));
    check(lam_view_set_effects(b->view, NULL));
    check(lam_view_set_background(b->view, NULL));
    check(lam_camera_set_up_axis(lam_view_camera(b->view), LAM_UP_Y));
    check(lam_camera_set_projection(lam_view_camera(b->view), LAM_PERSPECTIVE));
    /* The system takes a while to spread new threads over its cores, which would slow whatever is
     * timed first. */
    for (const double start = lam_clock(); lam_clock() < start + 2;) {
        look(b, 0);
        draw(b);
    }
}

static void close_bench(const bench *b) {
    lam_view_destroy(b->view);
    lam_context_destroy(b->context);
    lam_target_destroy(b->target);
    lam_driver_destroy(b->driver);
    lam_model_destroy(b->model);
}

static int usage(void) {
    fputs("usage: lamina-scenarios FILE SCENARIO [--driver software|opengl] [--frames 1..999]\n",
          stderr);
    for (int i = 0; i < SCENARIO_COUNT; i++)
        fprintf(stderr, "  %-8s %s\n", scenarios[i].name, scenarios[i].summary);
    return 2;
}

int main(int argc, char **argv) {
    static const struct option options[] = {
        {"driver", required_argument, NULL, 'd'}, {"frames", required_argument, NULL, 'f'}, {0}};
    const char *driver = "software";
    long frames = 7;
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == 'd')
            driver = optarg;
        else
            frames = option == 'f' ? strtol(optarg, NULL, 10) : 0;
        if (frames < 1 || frames > MOST_FRAMES)
            return usage();
    }
    for (int i = 0; argc == optind + 2 && i < SCENARIO_COUNT; i++) {
        if (strcmp(argv[optind + 1], scenarios[i].name) != 0)
            continue;
        bench b = {.frames = (int)frames};
        open_bench(&b, argv[optind], driver);
        printf("{\"scenario\": \"%s\"", scenarios[i].name);
        scenarios[i].run(&b);
        puts("}");
        close_bench(&b);
        return 0;
    }
    return usage();
}
