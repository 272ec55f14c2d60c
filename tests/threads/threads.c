/* The worker pool, and the background, and two contexts on two threads that share geometry.
 * Meant to run under TSan. */
#include <lamina/lamina.h>

#include <math.h>
#include <pthread.h>
#include <sched.h>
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

typedef struct stage {
    lam_driver *driver;
    lam_target *target;
    lam_context *context;
    lam_view *view;
} stage;

static stage open_stage(void) {
    stage s;
    check(lam_software_driver_create(NULL, &s.driver));
    check(lam_target_create(s.driver, LAM_DESC(lam_target_desc, .width = SIZE, .height = SIZE),
                            &s.target));
    check(lam_context_create(NULL, &s.context));
    check(lam_view_create(lam_context_scene(s.context), s.target, &s.view));
    return s;
}

static lam_image *picture_of(const stage *s) {
    lam_image *image;
    check(lam_view_render(s->view, NULL, &image));
    return image;
}

/* Returns `image`. */
static lam_image *close_stage(const stage *s, lam_image *image) {
    lam_view_destroy(s->view);
    lam_context_destroy(s->context);
    lam_target_destroy(s->target);
    lam_driver_destroy(s->driver);
    return image;
}

/* Edges, clusters and pick trees are all built lazily, on the shared shape. */
static void *use_a_context(void *shape) {
    const stage s = open_stage();
    fill_and_pick(s.context, s.view, shape);
    add_dimension(s.context);
    orbit_until_levels_are_made(s.view);
    check(lam_view_set_effects(
        s.view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_FXAA, .shadows = true, .ssao = true)));
    return close_stage(&s, picture_of(&s));
}

/* The frame after a camera has stopped starts the refinement. */
static void zoom_and_stop(const stage *s, double factor) {
    lam_view_set_moving(s->view, true);
    check(lam_camera_zoom(lam_view_camera(s->view), (lam_vec3){15, 0, 0}, factor));
    check(lam_view_redraw(s->view));
    lam_view_set_moving(s->view, false);
    lam_view_invalidate(s->view);
    check(lam_view_redraw(s->view));
}

static uint64_t triangles_drawn(const stage *s) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    check(lam_view_get_stats(s->view, &stats));
    return stats.triangles;
}

/* The background reads the shared shape while it is picked and drawn. Its work is overtaken by a
 * zoom, then shown, and at last still under way when the context is destroyed. */
static void *refine_in_the_background(void *shape) {
    const stage s = open_stage();
    check(lam_context_set_refinement(s.context,
                                     LAM_DESC(lam_refinement_settings, .tolerance = 0.05)));
    check(lam_context_display_shape(s.context, shape, NULL));
    lam_context_set_selection_modes(s.context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    check(lam_view_fit(s.view, 0.1));
    zoom_and_stop(&s, 4);
    zoom_and_stop(&s, 4);
    while (lam_context_refinement_state(s.context) == LAM_REFINEMENT_PENDING) {
        check(lam_context_hover_at(s.context, s.view, SIZE / 2, SIZE / 2, NULL));
        if (isinf(lam_view_poll(s.view)))
            check(lam_view_redraw(s.view));
        sched_yield();
    }
    require(triangles_drawn(&s) > lam_shape_triangle_count(shape), "nothing was refined");
    lam_image *image = picture_of(&s);
    zoom_and_stop(&s, 4);
    return close_stage(&s, image);
}

static lam_image *show_and_pick(const stage *s, lam_object *object) {
    check(lam_context_display(s->context, object));
    check(lam_view_fit(s->view, 0.1));
    lam_hit hit = LAM_INIT(lam_hit);
    check(lam_context_pick(s->context, s->view, SIZE / 2, SIZE / 2, NULL, &hit));
    require(hit.object == object, "the pick missed");
    lam_object_unref(object);
    return close_stage(s, picture_of(s));
}

/* The first frame or pick builds the hierarchy, on the shared array. */
static void *show_a_cloud(void *points) {
    lam_object *cloud;
    check(lam_point_cloud_create(LAM_DESC(lam_point_cloud_desc, .points = points), &cloud));
    const stage s = open_stage();
    return show_and_pick(&s, cloud);
}

static lam_vec3 lattice_point(size_t index, size_t side) {
    const size_t x = index % side, y = index / side % side, z = index / side / side;
    return (lam_vec3){(double)x, (double)y, (double)z};
}

/* Large enough for a hierarchy. */
static lam_array *make_cloud(void) {
    const size_t side = 48, count = side * side * side;
    lam_vec3 *points = calloc(count, sizeof *points);
    require(points != NULL, "no memory");
    for (size_t i = 0; i < count; i++)
        points[i] = lattice_point(i, side);
    lam_array *array;
    check(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = count,
                                    .double_positions = &points->x),
                           &array));
    free(points);
    return array;
}

/* A block of enough hexahedra that several threads cut it. */
static void *cut_finite_elements(void *unused) {
    (void)unused;
    const size_t side = 27, layer = side * side, count = layer * side;
    const size_t corners[] = {0, 1, side + 1, side};
    lam_vec3 *nodes = calloc(count, sizeof *nodes);
    uint64_t *connectivity = calloc(8 * count, sizeof *connectivity);
    require(nodes && connectivity, "no memory");
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        nodes[i] = lattice_point(i, side);
        if (fmax(nodes[i].x, fmax(nodes[i].y, nodes[i].z)) < (double)side - 1)
            for (size_t k = 0; k < 8; k++)
                connectivity[used++] = i + corners[k % 4] + k / 4 * layer;
    }
    lam_object *block;
    check(lam_results_create(LAM_DESC(lam_results_desc, .node_count = count, .positions = nodes,
                                      .element_count = used / 8, .connectivity = connectivity,
                                      .connectivity_count = used, .kind = LAM_HEXAHEDRON_8),
                             &block));
    free(connectivity);
    free(nodes);
    const stage s = open_stage();
    check(lam_view_set_clip_planes(s.view, &(lam_clip_plane){.plane = {0, 1, 0, -8.5}}, 1));
    return show_and_pick(&s, block);
}

static void run_on_two_threads(void *(*work)(void *), void *argument, void *results[2]) {
    pthread_t other;
    require(pthread_create(&other, NULL, work, argument) == 0, "no thread");
    results[0] = work(argument);
    pthread_join(other, &results[1]);
}

static void draw_on_two_threads(void *(*draw)(void *), void *argument) {
    void *images[2];
    run_on_two_threads(draw, argument, images);
    require(memcmp(lam_image_pixels(images[0]), lam_image_pixels(images[1]),
                   (size_t)SIZE * SIZE * 4) == 0,
            "the two threads drew different pictures");
    lam_image_unref(images[0]);
    lam_image_unref(images[1]);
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
        draw_on_two_threads(use_a_context, shape);
        lam_shape_unref(shape);
    }

    lam_shape *torus = make_torus(false);
    draw_on_two_threads(refine_in_the_background, torus);
    lam_shape_unref(torus);

    lam_array *points = make_cloud();
    draw_on_two_threads(show_a_cloud, points);
    lam_array_unref(points);

    draw_on_two_threads(cut_finite_elements, NULL);
    return EXIT_SUCCESS;
}
