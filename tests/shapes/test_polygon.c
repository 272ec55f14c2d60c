#include "base/polygon.h"
#include "tests/shapes/helpers.h"

typedef struct figure {
    lami_point2 points[2048];
    uint32_t ends[128];
    uint32_t point_count, loop_count;
} figure;

/* Returns the area of the loop that is now complete. */
static double end_loop(figure *f) {
    const uint32_t first = f->loop_count ? f->ends[f->loop_count - 1] : 0;
    f->ends[f->loop_count++] = f->point_count;
    return fabs(lami_loop_area(f->points + first, f->point_count - first));
}

static double add_star(figure *f, test_random *random, lami_point2 center, double low,
                       double high) {
    const uint32_t count = 12 + test_random_below(random, 20);
    const double step = (test_random_below(random, 2) ? 2 : -2) * LAMI_PI / count;
    for (uint32_t i = 0; i < count; i++) {
        const double radius = test_random_between(random, low, high);
        f->points[f->point_count++] =
            (lami_point2){center.x + radius * cos(step * i), center.y + radius * sin(step * i)};
    }
    return end_loop(f);
}

/* With a point at every whole number, so that many line up. */
static double add_square(figure *f, double x, double y, int size) {
    const lami_point2 steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < 4 * size; i++) {
        f->points[f->point_count++] = (lami_point2){x, y};
        x += steps[i / size].x;
        y += steps[i / size].y;
    }
    return end_loop(f);
}

static void check_cover(const figure *f, double area, size_t triangle_count) {
    lami_indices indices = {0};
    cr_ok(lami_triangulate(&(lami_polygon){f->points, f->ends, f->loop_count, LAMI_FILL_NESTING},
                           &indices));
    double covered = 0;
    for (size_t i = 0; i < indices.count; i += 3) {
        const uint32_t *t = &indices.data[i];
        covered += fabs(
            lami_loop_area((lami_point2[]){f->points[t[0]], f->points[t[1]], f->points[t[2]]}, 3));
    }
    cr_near(covered, area, 1e-9 * area);
    cr_near((double)indices.count, 3 * (double)triangle_count, 0);
    LAMI_FREE_VECTOR(indices);
}

Test(polygon, covers_random_stars_with_holes_and_islands_exactly) {
    test_random random = {1};
    for (int round = 0; round < 200; round++) {
        figure f = {0};
        double area = add_star(&f, &random, (lami_point2){0, 0}, 50, 100);
        for (int i = 0; i < 9; i++) {
            const int row = i / 3;
            const lami_point2 center = {22.0 * (i % 3 - 1), 22.0 * (row - 1)};
            area -= add_star(&f, &random, center, 5, 10);
            area += add_star(&f, &random, center, 1, 4);
        }
        check_cover(&f, area, f.point_count + 2 * 9 - 2 * 10);
    }
}

Test(polygon, keeps_every_point_of_holes_that_line_up) {
    test_random random = {2};
    for (int round = 0; round < 200; round++) {
        figure f = {0};
        double area = add_square(&f, 0, 0, 19);
        for (int i = 0; i < 36; i++) {
            const int row = i / 6;
            const int size = (int)test_random_below(&random, 3);
            if (size > 0)
                area -= add_square(&f, 1 + 3 * (i % 6), 1 + 3 * row, size);
        }
        check_cover(&f, area, f.point_count + 2 * f.loop_count - 4);
    }
}

typedef enum layout { GRID, SCATTERED, COLUMN, ISLANDS, LAYOUT_COUNT } layout;

/* Fills in a plate with holes of 8 points, and returns its area. Islands have no plate. */
static double lay_out_plate(layout kind, uint32_t holes, lami_point2 *points, uint32_t *ends) {
    test_random random = {3};
    const uint32_t columns = kind == COLUMN ? 1 : (uint32_t)sqrt(holes);
    const double radius = kind == SCATTERED ? 0.01 : 0.3;
    for (uint32_t i = 0; i < holes; i++) {
        const uint32_t row = i / columns;
        const lam_vec3 shift = lami_scale(test_random_point(&random, -0.4, 0.4), kind == SCATTERED);
        for (uint32_t k = 0; k < 8; k++)
            *points++ = (lami_point2){i % columns + shift.x + radius * cos(k * LAMI_PI / 4),
                                      row + shift.y + radius * sin(k * LAMI_PI / 4)};
        ends[i] = 8 * (i + 1);
    }
    const uint32_t rows = holes / columns + 1;
    memcpy(points, (lami_point2[]){{-1, -1}, {columns, -1}, {columns, rows}, {-1, rows}},
           4 * sizeof(*points));
    ends[holes] = 8 * holes + 4;
    const double cut_out = holes * 2 * sqrt(2) * radius * radius;
    return kind == ISLANDS ? cut_out : (columns + 1.0) * (rows + 1.0) - cut_out;
}

static uint64_t work_for_plate(layout kind, uint32_t holes) {
    lami_point2 *points = lam_alloc(8 * (size_t)holes + 4, sizeof(*points));
    uint32_t *ends = lam_alloc(holes + 1, sizeof(*ends));
    cr_assert(points && ends);
    const double area = lay_out_plate(kind, holes, points, ends);
    uint64_t work = 0;
    lami_indices indices = {0};
    cr_ok(lami_triangulate(
        &(lami_polygon){points, ends, holes + (kind != ISLANDS), LAMI_FILL_NESTING, &work},
        &indices));
    double covered = 0;
    for (const uint32_t *t = indices.data; t < indices.data + indices.count; t += 3)
        covered += fabs(lami_turn(points[t[0]], points[t[1]], points[t[2]])) / 2;
    cr_near(covered, area, 1e-9 * area);
    cr_assert_eq(indices.count / 3, kind == ISLANDS ? 6 * holes : 10 * holes + 2);
    LAMI_FREE_VECTOR(indices);
    lam_free(points);
    lam_free(ends);
    return work;
}

Test(polygon, ten_times_the_holes_take_at_most_fifteen_times_the_steps) {
    for (layout kind = 0; kind < LAYOUT_COUNT; kind++) {
        const double ratio = (double)work_for_plate(kind, 4000) / (double)work_for_plate(kind, 400);
        cr_expect_leq(ratio, 15, "layout %d takes %.1f times as many", (int)kind, ratio);
    }
}

Test(polygon, in_space_keeps_its_winding_around_a_notch) {
    const lam_vec3 points[] = {{0, 5, 0}, {2, 5, 0}, {2, 5, 2}, {1, 5, 0.5}, {0, 5, 2}};
    uint32_t indices[9];
    size_t count = 0;
    cr_ok(lam_polygon_triangulate(points, 5, indices, &count));
    cr_assert_eq(count, 3);
    double area = 0;
    for (size_t i = 0; i < 9; i += 3) {
        const lam_vec3 a = points[indices[i]];
        const lam_vec3 facet =
            lami_cross(lami_sub(points[indices[i + 1]], a), lami_sub(points[indices[i + 2]], a));
        cr_assert_lt(facet.y, 0);
        area -= facet.y / 2;
    }
    cr_near(area, 2.5, 1e-12);
}
