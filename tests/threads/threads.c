/* The worker pool, and two contexts on two threads that share a shape. Meant to run under TSan. */
#include <lamina/lamina.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 160, PARTS = 9, ITEMS = 64 };

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "%s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void check(lam_status status) {
    require(status == LAM_OK, lam_error_message());
}

/* Plain memory on purpose: TSan reports any access that the pool fails to order. */
typedef struct sums {
    int by_index[ITEMS];
    int by_worker[LAM_MAX_THREADS];
} sums;

static void add_one(void *user, size_t index, unsigned worker) {
    sums *s = user;
    s->by_index[index]++;
    s->by_worker[worker]++;
}

static void *use_the_pool(void *unused) {
    sums s = {0};
    for (int round = 1; round <= 3000; round++) {
        lam_parallel_for(ITEMS, 0, add_one, &s);
        int total = 0;
        for (int worker = 0; worker < LAM_MAX_THREADS; worker++)
            total += s.by_worker[worker];
        require(total == round * ITEMS && s.by_index[round % ITEMS] == round, "work was lost");
    }
    return unused;
}

static void fill_and_pick(lam_context *context, lam_view *view, lam_shape *shape) {
    for (int i = 0; i < PARTS; i++) {
        lam_object *part;
        check(lam_context_display_shape(context, shape, &part));
        check(lam_object_set_transform(part, lam_transform_translation((lam_vec3){0, 0, 9.0 * i})));
    }
    check(lam_view_fit(view, 0.1));
    check(lam_object_set_display_mode(lam_context_next(context, NULL), LAM_DISPLAY_HIDDEN_LINE));
    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    lam_hit hit = LAM_INIT(lam_hit);
    check(lam_context_pick(context, view, SIZE / 2, SIZE / 2, NULL, &hit));
    require(hit.object != NULL, "the pick missed");
    check(lam_context_hover_at(context, view, SIZE / 2, SIZE / 2, NULL));
    check(lam_context_set_section(context, view, &(lam_clip_plane){.plane = {0, 1, 0, 1}}, 1));
}

/* The built-in font is shared too, with its glyphs. */
static void add_dimension(lam_context *context) {
    lam_object *dimension;
    check(lam_dimension_create(LAM_DESC(lam_dimension_desc, .to = {0, 0, 72}), &dimension));
    check(lam_context_display(context, dimension));
    lam_object_unref(dimension);
}

/* No frame meets this budget. The two scenes take turns at the one thread for levels of detail. */
static void orbit_until_levels_are_made(lam_view *view) {
    check(lam_view_set_frame_budget(view, 1e-6));
    lam_view_set_moving(view, true);
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    for (int frame = 0; frame < 4 || stats.levels_pending > 0; frame++) {
        lam_view_invalidate(view);
        check(lam_view_redraw(view));
        check(lam_view_get_stats(view, &stats));
    }
    lam_view_set_moving(view, false);
}

/* Returns an image. Edges, clusters and pick trees are all built lazily, on the shared shape. */
static void *use_a_context(void *shape) {
    lam_driver *driver;
    lam_target *target;
    lam_context *context;
    lam_view *view;
    check(lam_software_driver_create(NULL, &driver));
    check(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = SIZE, .height = SIZE),
                            &target));
    check(lam_context_create(NULL, &context));
    check(lam_view_create(lam_context_scene(context), target, &view));
    fill_and_pick(context, view, shape);
    add_dimension(context);
    orbit_until_levels_are_made(view);

    lam_image *image;
    check(lam_view_set_effects(
        view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_FXAA, .shadows = true, .ssao = true)));
    check(lam_view_render(view, NULL, &image));
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return image;
}

static void run_on_two_threads(void *(*work)(void *), void *argument, void *results[2]) {
    pthread_t other;
    require(pthread_create(&other, NULL, work, argument) == 0, "no thread");
    results[0] = work(argument);
    pthread_join(other, &results[1]);
}

/* A bare mesh finds its faces lazily as well. */
static lam_shape *make_torus(bool bare) {
    lam_shape *torus;
    check(lam_shape_create_torus(10, 5, NULL, &torus));
    if (!bare)
        return torus;
    const lam_array_data *data = lam_array_get_data(lam_shape_mesh(torus));
    const size_t count = (size_t)3 * data->primitive_count;
    float(*corners)[3] = calloc(count, sizeof *corners);
    require(corners != NULL, "no memory");
    for (size_t i = 0; i < count; i++)
        memcpy(corners[i], &data->positions[(size_t)3 * lam_array_index(data, i)], sizeof *corners);
    lam_shape *mesh;
    check(lam_shape_create(LAM_DESC(lam_shape_desc, count, .positions = corners[0]), &mesh));
    free(corners);
    lam_shape_unref(torus);
    return mesh;
}

int main(void) {
    check(lam_set_thread_count(4));
    void *results[2];
    use_the_pool(NULL);
    run_on_two_threads(use_the_pool, NULL, results);

    for (int round = 0; round < 3; round++) {
        lam_shape *shape = make_torus(round == 1);
        run_on_two_threads(use_a_context, shape, results);
        require(memcmp(lam_image_pixels(results[0]), lam_image_pixels(results[1]),
                       (size_t)SIZE * SIZE * 4) == 0,
                "the two threads drew different pictures");
        lam_image_unref(results[0]);
        lam_image_unref(results[1]);
        lam_shape_unref(shape);
    }
    return EXIT_SUCCESS;
}
