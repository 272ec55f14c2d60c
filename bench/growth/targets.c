/* The targets that are no ratios of growth, all on the software driver but for the SVG. */
#include "measure.h"

#include <lamina/exchange.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 1600, HEIGHT = 1000, FRAMES = 4 };
enum { CURVES = 200000, TEXTS = 20000, LAYERS = 10, COLUMNS = 560, ARC_CHORDS = 16 };

/* One side of a comparison. */
typedef struct trial {
    void (*fill)(stage *s, const struct trial *t);
    size_t size;
    const char *folder, *model;
    double ms, mb;
} trial;

static void show(lam_object *parent, lam_object *child) {
    check(lam_object_add_child(parent, child));
    lam_object_unref(child);
}

static void add_layers(stage *s, lam_object **layers) {
    check(lam_camera_set_standard_view(lam_view_camera(s->view), LAM_VIEW_TOP));
    for (uint32_t i = 0; i < LAYERS; i++) {
        check(lam_object_create_group(&layers[i]));
        check(lam_object_set_color(layers[i], lam_rgb(0x140B05 * i)));
        show(s->root, layers[i]);
    }
}

/* A place along one of the sheet's curves. Every fourth is half a circle. */
static lam_vec3 along_curve(size_t curve, double share) {
    const size_t row = curve / COLUMNS;
    const lam_vec3 corner = {10 * (double)(curve % COLUMNS), 10 * (double)row, 0};
    const double angle = share * acos(-1);
    return lam_vec3_add(corner, curve % 4
                                    ? (lam_vec3){8 * share, (double)(curve % 7) * share, 0}
                                    : (lam_vec3){4 + 3.5 * cos(angle), 4 + 3.5 * sin(angle), 0});
}

static lam_object *make_curve(size_t i) {
    lam_object *curve;
    const lam_vec3 from = along_curve(i, 0);
    if (i % 4)
        check(lam_line_create(LAM_DESC(lam_line_desc, .from = from, .to = along_curve(i, 1)),
                              &curve));
    else
        check(lam_circle_create(LAM_DESC(lam_circle_desc, .center = {from.x - 3.5, from.y, 0},
                                         .normal = {0, 0, 1}, .radius = 3.5, .sweep = 180),
                                &curve));
    return curve;
}

static void fill_sheet(stage *s, const trial *t) {
    (void)t;
    lam_object *layers[LAYERS];
    add_layers(s, layers);
    for (size_t i = 0; i < CURVES; i++)
        show(layers[i % LAYERS], make_curve(i));
    for (size_t i = 0; i < TEXTS; i++) {
        char text[24];
        snprintf(text, sizeof text, "Room %05zu", i);
        const size_t row = i / 140;
        lam_object *label;
        check(lam_label_create(LAM_DESC(lam_text_desc, .text = text, .size = 4,
                                        .position = {40 * (double)(i % 140), 25 * (double)row, 0},
                                        .right = {1, 0, 0}, .up = {0, 1, 0}),
                               &label));
        show(layers[i % LAYERS], label);
    }
}

/* The same curves without the texts, as an application would batch them itself. */
static void fill_batches(stage *s, const trial *t) {
    (void)t;
    static lam_vec3 ends[2 * ARC_CHORDS * CURVES / LAYERS];
    static uint32_t elements[ARC_CHORDS * CURVES / LAYERS];
    lam_object *layers[LAYERS];
    add_layers(s, layers);
    for (size_t layer = 0; layer < LAYERS; layer++) {
        size_t count = 0;
        for (size_t curve = layer; curve < CURVES; curve += LAYERS) {
            const int chords = curve % 4 ? 1 : ARC_CHORDS;
            for (int chord = 0; chord < chords; chord++, count++) {
                ends[2 * count] = along_curve(curve, (double)chord / chords);
                ends[2 * count + 1] = along_curve(curve, (chord + 1.0) / chords);
                elements[count] = (uint32_t)curve;
            }
        }
        show(layers[layer], make_batch(ends, elements, count));
    }
}

/* A scan of rolling ground, in no order. */
static void fill_cloud(stage *s, const trial *t) {
    float(*points)[3] = lam_alloc(t->size, sizeof *points);
    check(points ? LAM_OK : LAM_ERROR_MEMORY);
    uint64_t random = 1;
    for (size_t i = 0; points && i < t->size; i++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        points[i][0] = (float)(random >> 40) * 100 / 0x1000000;
        points[i][1] = (float)(random >> 16 & 0xFFFFFF) * 100 / 0x1000000;
        points[i][2] = 5 * sinf(0.09F * points[i][0]) * cosf(0.07F * points[i][1]);
    }
    lam_array *array;
    lam_object *cloud;
    check(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS,
                                    .vertex_count = t->size, .positions = (const float *)points),
                           &array));
    lam_free(points);
    check(lam_point_cloud_create(LAM_DESC(lam_point_cloud_desc, .points = array), &cloud));
    lam_array_unref(array);
    show(s->root, cloud);
}

/* The quickest of a few frames that show everything. The memory includes a pick's trees. */
static void time_frames(void *user) {
    trial *t = user;
    lam_driver *driver;
    stage s;
    check(lam_software_driver_create(NULL, &driver));
    stage_open(&s, driver, WIDTH, HEIGHT);
    t->fill(&s, t);
    check(lam_context_display(s.context, s.root));
    check(lam_view_fit(s.view, 0.05));
    stage_draw(&s);
    stage_pick(&s, lam_camera_target(lam_view_camera(s.view)));
    double least = HUGE_VAL;
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = processor_ms();
        check(lam_camera_pan(lam_view_camera(s.view), (lam_vec3){0}, 3, 0));
        stage_draw(&s);
        least = fmin(least, processor_ms() - start);
    }
    t->ms = least;
}

/* From the model in memory to the document. */
static void time_svg(void *user) {
    trial *t = user;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.glb", t->folder, t->model);
    lam_model *model;
    lam_driver *driver;
    stage s;
    check(lam_model_read(path, NULL, &model));
    const double start = processor_ms();
    check(lam_svg_driver_create(NULL, &driver));
    stage_open(&s, driver, WIDTH, HEIGHT);
    check(lam_camera_set_up_axis(lam_view_camera(s.view), LAM_UP_Y));
    check(lam_camera_set_standard_view(lam_view_camera(s.view), LAM_VIEW_ISO));
    check(lam_context_set_display_mode(s.context, NULL, LAM_DISPLAY_HIDDEN_LINE));
    check(lam_context_display(s.context, lam_model_root(model)));
    check(lam_view_fit(s.view, 0.05));
    stage_draw(&s);
    if (!strstr(lam_svg_document(s.target), "<path") ||
        !lam_context_has_exact_lines(s.context, s.view))
        check(lam_fail(LAM_ERROR_STATE, "the drawing of %s has no exact lines", t->model));
    t->ms = processor_ms() - start;
}

static int report(const char *what, double value, double limit) {
    const bool is_met = value <= limit;
    printf("%c %s: %.4g, at most %g\n", is_met ? ' ' : '!', what, value, limit);
    return !is_met;
}

/* Returns the ratio of the second's time to the first's, or infinity after a failure. */
static double compare(const char *name, void (*run)(void *user), trial *pair) {
    bool is_whole = true;
    for (int i = 0; i < 2; i++)
        is_whole &= run_apart(run, &pair[i], &pair[i].mb);
    printf("\n%s: %.0f ms and %.0f MB, then %.0f ms and %.0f MB\n", name, pair[0].ms, pair[0].mb,
           pair[1].ms, pair[1].mb);
    return is_whole ? pair[1].ms / pair[0].ms : HUGE_VAL;
}

int run_targets(const options *o) {
    trial *pair = shared_memory(2 * sizeof *pair);
    int missed = 0;
    if (is_listed(o->targets, "sheet")) {
        pair[0] = (trial){fill_batches};
        pair[1] = (trial){fill_sheet};
        missed += report("a frame of the sheet against its batched lines",
                         compare("sheet", time_frames, pair), 1.5);
        missed += report("the sheet's memory in MB", pair[1].mb, 150);
    }
    if (is_listed(o->targets, "points")) {
        pair[0] = (trial){fill_cloud, 2000000};
        pair[1] = (trial){fill_cloud, 20000000};
        missed += report("a frame of 20 million points against 2 million",
                         compare("points", time_frames, pair), 2);
    }
    if (is_listed(o->targets, "svg")) {
        pair[0] = (trial){.folder = o->models, .model = "engine"};
        pair[1] = (trial){.folder = o->models, .model = "factory"};
        missed += report("factory's drawing against engine's", compare("svg", time_svg, pair), 30);
        missed += report("factory's memory in MB", pair[1].mb, 1500);
    }
    return missed;
}
