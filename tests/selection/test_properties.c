/* Random scenes, edited at random, against brute force and against the pixels drawn. */
#include "base/linear.h"
#include "top_view.h"

enum { OBJECT_COUNT = 60, SHAPE_COUNT = 3, ROUNDS = 12, PIXELS = TOP_VIEW_SIZE * TOP_VIEW_SIZE };

static test_random dice;
static lam_shape *shapes[SHAPE_COUNT];
static lam_object *objects[OBJECT_COUNT];

static void scatter(lam_object *object) {
    const lam_vec3 scale = {test_random_between(&dice, 0.5, 2) * (dice.state & 64U ? -1 : 1),
                            test_random_between(&dice, 0.5, 2), 1};
    const lam_transform turn =
        lam_transform_rotation(test_random_point(&dice, -1, 1), test_random_between(&dice, 0, 6));
    cr_ok(lam_object_set_transform(
        object,
        lam_transform_multiply(lam_transform_translation(test_random_point(&dice, -70, 70)),
                               lam_transform_multiply(turn, lam_transform_scaling(scale)))));
}

static void create(size_t i) {
    cr_ok(lam_context_display_shape(context, shapes[test_random_below(&dice, SHAPE_COUNT)],
                                    &objects[i]));
    cr_ok(lam_object_set_id(objects[i], i + 1));
    scatter(objects[i]);
}

static void open_random_top_view(void) {
    open_top_view();
    dice = (test_random){42};
    const lam_facet_desc *coarse = LAM_DESC(lam_facet_desc, .facet_angle = 24);
    cr_ok(lam_shape_create_box((lam_vec3){-9, -6, -4}, (lam_vec3){9, 6, 4}, &shapes[0]));
    cr_ok(lam_shape_create_torus(10, 3, coarse, &shapes[1]));
    cr_ok(lam_shape_create_cone(8, 2, 20, coarse, &shapes[2]));
    for (size_t i = 0; i < OBJECT_COUNT; i++)
        create(i);
}

static void close_random_top_view(void) {
    for (size_t i = 0; i < SHAPE_COUNT; i++)
        lam_shape_unref(shapes[i]);
    close_top_view();
}

TestSuite(properties, .init = open_random_top_view, .fini = close_random_top_view);

static void edit(size_t i) {
    const uint32_t choice = test_random_below(&dice, 5);
    if (choice == 0) {
        cr_ok(lam_context_remove(context, objects[i]));
        create(i);
    } else if (choice == 1) {
        cr_ok(lam_context_erase(context, objects[i]));
    } else if (choice == 2) {
        cr_ok(
            lam_object_set_hidden_in(objects[i], view, !lam_object_is_hidden_in(objects[i], view)));
    } else {
        cr_ok(lam_context_display(context, objects[i]));
        scatter(objects[i]);
    }
}

static void next_round(int round) {
    for (int i = 0; i < 8; i++)
        edit(test_random_below(&dice, OBJECT_COUNT));
    lam_camera *camera = lam_view_camera(view);
    const lam_vec3 eye = lami_scale(lami_normalize(test_random_point(&dice, -1, 1)), 260);
    cr_ok(lam_camera_look_at(camera, eye, (lam_vec3){0}, (lam_vec3){0}));
    cr_ok(lam_camera_set_projection(camera, (lam_projection)(round % 2)));
}

static void cut_at_random(int round) {
    lam_clip_plane planes[2];
    for (int i = 0; i < 2; i++)
        planes[i] = (lam_clip_plane){
            lami_plane_through(test_random_point(&dice, -20, 20), test_random_point(&dice, -1, 1)),
            i == 1};
    cr_ok(lam_view_set_clip_planes(view, planes, (size_t)round % 3));
}

static size_t corner_count(const lam_object *object) {
    const bool shown = lam_context_status(context, object) == LAM_OBJECT_DISPLAYED &&
                       !lam_object_is_hidden_in(object, view);
    return shown ? 3 * lam_shape_triangle_count(lam_object_shape(object)) : 0;
}

static lam_vec3 corner_of(const lam_object *object, size_t place) {
    const lam_array_data *data = lam_array_get_data(lam_shape_mesh(lam_object_shape(object)));
    const float *position = &data->positions[3 * (size_t)lam_array_index(data, place)];
    return lam_transform_point(lam_object_world_transform(object),
                               lami_add(data->origin, lami_vec3_from_floats(position)));
}

/* Möller and Trumbore's test, on every triangle. */
static double cast(const lam_object *object, lam_ray ray) {
    double nearest = INFINITY;
    for (size_t i = 0; i < corner_count(object); i += 3) {
        const lam_vec3 a = corner_of(object, i);
        const lam_vec3 ab = lami_sub(corner_of(object, i + 1), a);
        const lam_vec3 ac = lami_sub(corner_of(object, i + 2), a);
        const lam_vec3 p = lami_cross(ray.direction, ac);
        const lam_vec3 q = lami_cross(lami_sub(ray.origin, a), ab);
        const double u = lami_dot(lami_sub(ray.origin, a), p) / lami_dot(ab, p);
        const double v = lami_dot(ray.direction, q) / lami_dot(ab, p);
        if (u >= 0 && v >= 0 && u + v <= 1)
            nearest = fmin(nearest, lami_dot(ac, q) / lami_dot(ab, p));
    }
    return nearest;
}

static int random_pixel(void) {
    return 20 + (int)test_random_below(&dice, TOP_VIEW_SIZE - 40);
}

Test(properties, picks_agree_with_casting_a_ray_at_every_triangle) {
    cr_ok(lam_context_set_pick_tolerance(context, 0));
    int hits = 0;
    for (int i = 0; i < ROUNDS * 12; i++) {
        if (i % 12 == 0)
            next_round(i / 12);
        const int x = random_pixel();
        const int y = random_pixel();
        const lam_ray ray = lam_camera_ray(lam_view_camera(view), x + 0.5, y + 0.5);
        size_t pierced = 0;
        double nearest = INFINITY;
        for (size_t k = 0; k < OBJECT_COUNT; k++) {
            const double distance = cast(objects[k], ray);
            pierced += distance < INFINITY;
            nearest = fmin(nearest, distance);
        }
        size_t count;
        lam_hit hit = LAM_INIT(lam_hit);
        cr_ok(lam_context_pick_all(context, view, x, y, NULL, &count));
        cr_ok(lam_context_pick(context, view, x, y, NULL, &hit));
        cr_assert(count == pierced && (hit.object != NULL) == (pierced > 0));
        if (hit.object)
            cr_near_vec3(hit.point, lami_along(ray.origin, ray.direction, nearest), 1e-6);
        hits += hit.object != NULL;
    }
    cr_assert_gt(hits, 30);
}

Test(properties, the_best_hit_is_the_first_of_all_hits_in_any_modes) {
    int wrong = 0;
    int thin = 0;
    for (int i = 0; i < ROUNDS * 100; i++) {
        if (i % 100 == 0) {
            next_round(i / 100);
            cut_at_random(i / 100);
        }
        lam_context_set_selection_modes(context, 1 + test_random_below(&dice, 31));
        const int x = random_pixel();
        const int y = random_pixel();
        size_t count;
        lam_hit hit = LAM_INIT(lam_hit);
        cr_ok(lam_context_pick_all(context, view, x, y, NULL, &count));
        cr_ok(lam_context_pick(context, view, x, y, NULL, &hit));
        const bool any = count > 0 && !hit_number(0).hidden;
        wrong += !lam_owner_equal(hit.owner, any ? hit_number(0).owner : (lam_owner){0});
        thin += hit.owner.kind >= LAM_OWNER_EDGE;
    }
    cr_assert(wrong == 0 && thin > 50, "%d wrong, %d thin", wrong, thin);
}

static lam_rect random_rect(void) {
    return (lam_rect){random_pixel() - 40, random_pixel() - 40, random_pixel(), random_pixel()};
}

static bool holds_all_corners(lam_rect rect, const lam_object *object) {
    bool inside = corner_count(object) > 0;
    for (size_t i = 0; inside && i < corner_count(object); i++) {
        const lam_vec3 p = lam_camera_project(lam_view_camera(view), corner_of(object, i));
        inside = p.x >= rect.x && p.x <= rect.x + rect.width && p.y >= rect.y &&
                 p.y <= rect.y + rect.height;
    }
    return inside;
}

/* As bits by the objects' numbers. */
static uint64_t found_in(const lam_region *region) {
    const lam_owner *owners;
    size_t count;
    cr_ok(lam_context_pick_region(context, view, region, NULL, &owners, &count));
    uint64_t found = 0;
    for (size_t i = 0; i < count; i++)
        found |= (uint64_t)1 << (lam_object_id(lam_context_owner_object(context, owners[i])) - 1);
    return found;
}

Test(properties, rectangles_agree_with_projecting_every_corner_and_with_lassos) {
    uint64_t ever = 0;
    for (int round = 0; round < 3 * ROUNDS; round++) {
        next_round(round);
        const lam_rect r = random_rect();
        uint64_t expected = 0;
        for (size_t k = 0; k < OBJECT_COUNT; k++)
            expected |= (uint64_t)holds_all_corners(r, objects[k]) << k;
        cr_ok(lam_view_set_clip_planes(view, NULL, 0));
        cr_assert_eq(found_in(LAM_DESC(lam_region, .rect = r)), expected);
        ever |= expected;

        cut_at_random(round);
        const double lasso[] = {
            r.x, r.y, r.x + r.width, r.y, r.x + r.width, r.y + r.height, r.x, r.y + r.height};
        for (int overlap = 0; overlap < 2; overlap++)
            cr_assert_eq(found_in(LAM_DESC(lam_region, .lasso = lasso, .lasso_count = 4,
                                           .overlap = overlap)),
                         found_in(LAM_DESC(lam_region, .rect = r, .overlap = overlap)));
    }
    cr_assert_gt(__builtin_popcountll(ever), OBJECT_COUNT / 2);
}

static uint64_t drawn_in(const uint64_t *ids, lam_rect r) {
    uint64_t drawn = 0;
    for (int y = r.y > 0 ? r.y : 0; y < r.y + r.height && y < TOP_VIEW_SIZE; y++)
        for (int x = r.x > 0 ? r.x : 0; x < r.x + r.width && x < TOP_VIEW_SIZE; x++)
            if (ids[y * TOP_VIEW_SIZE + x])
                drawn |= (uint64_t)1 << (ids[y * TOP_VIEW_SIZE + x] - 1);
    return drawn;
}

Test(properties, picks_and_visible_rectangles_agree_with_the_pixels_drawn) {
    static uint64_t ids[PIXELS];
    static float depths[PIXELS];
    attach_driver();
    cr_ok(lam_context_set_pick_tolerance(context, 0));
    int covered = 0;
    int wrong_pixels = 0;
    int seen = 0;
    int wrong_objects = 0;
    for (int round = 0; round < ROUNDS; round++) {
        next_round(round);
        cut_at_random(round);
        cr_ok(lam_view_read_ids(view, ids, PIXELS));
        cr_ok(lam_view_read_depth(view, depths, PIXELS));
        for (int i = round; i < PIXELS; i += 37) {
            lam_hit hit = LAM_INIT(lam_hit);
            cr_ok(
                lam_context_pick(context, view, i % TOP_VIEW_SIZE, i / TOP_VIEW_SIZE, NULL, &hit));
            covered += ids[i] != 0;
            wrong_pixels += lam_object_id(hit.object) != ids[i] ||
                            (hit.object && fabs(hit.depth - depths[i]) > 0.5);
        }
        const lam_rect r = random_rect();
        const uint64_t drawn = drawn_in(ids, r);
        const uint64_t visible =
            found_in(LAM_DESC(lam_region, .rect = r, .overlap = true, .visible_only = true));
        seen += __builtin_popcountll(drawn);
        wrong_objects += __builtin_popcountll(drawn ^ visible);
        cr_assert_eq(visible & ~found_in(LAM_DESC(lam_region, .rect = r, .overlap = true)), 0);
    }
    /* A driver rounds corners to a fraction of a pixel, which moves a few pixels of an outline. */
    cr_assert(covered > 1000 && wrong_pixels < covered / 100, "%d of %d", wrong_pixels, covered);
    cr_assert(seen > 100 && wrong_objects <= seen / 100, "%d of %d", wrong_objects, seen);
}
