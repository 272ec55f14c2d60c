#include "base/clip.h"
#include "base/linear.h"
#include "tests/support/support.h"

enum { PLANE_COUNT = 5 };

static void make_planes(test_random *random, lam_clip_plane *planes) {
    for (size_t i = 0; i < PLANE_COUNT; i++)
        planes[i] = (lam_clip_plane){
            lami_plane_through(test_random_point(random, -1, 1), test_random_point(random, -1, 1)),
            i > 0 && test_random_below(random, 3) > 0};
}

typedef struct probe {
    lam_vec3 point;
    int parts_around;
} probe;

/* The parts lie in z = 0, and run counter-clockwise. */
static bool count_around(void *user, lami_convex *part) {
    probe *p = user;
    bool is_inside = true;
    for (size_t i = 0; i < part->count; i++) {
        const lam_vec3 side = lami_sub(part->corners[(i + 1) % part->count], part->corners[i]);
        is_inside &= lami_cross(side, lami_sub(p->point, part->corners[i])).z >= 0;
    }
    p->parts_around += is_inside;
    return false;
}

Test(clip, the_parts_of_a_triangle_cover_each_kept_point_once_and_no_other) {
    test_random random = {1};
    for (int round = 0; round < 2000; round++) {
        lam_clip_plane planes[PLANE_COUNT];
        make_planes(&random, planes);
        lami_convex triangle = {3, {{-9, -3, 0}, {9, -3, 0}, {0, 9, 0}}};
        probe p = {test_random_point(&random, -2, 2)};
        p.point.z = 0;
        lami_visit_kept(&triangle, planes, PLANE_COUNT, count_around, &p);
        cr_assert_eq(p.parts_around, lami_clip_keeps(planes, PLANE_COUNT, p.point));
    }
}

Test(clip, a_cap_shows_where_its_plane_parts_what_is_kept_from_what_is_not) {
    test_random random = {2};
    for (int round = 0; round < 2000; round++) {
        lam_clip_plane planes[PLANE_COUNT];
        lam_clip_plane trim[PLANE_COUNT - 1];
        make_planes(&random, planes);
        const size_t own = test_random_below(&random, PLANE_COUNT);
        const lam_vec3 point = test_random_point(&random, -2, 2);
        const lam_vec3 normal = lami_plane_normal(planes[own].plane);
        planes[own].plane = lami_plane_through(point, normal);
        lami_cap_trim(planes, PLANE_COUNT, own, trim);
        cr_assert_eq(lami_clip_keeps(trim, PLANE_COUNT - 1, point),
                     lami_clip_keeps(planes, PLANE_COUNT, lami_along(point, normal, 1e-9)) &&
                         !lami_clip_keeps(planes, PLANE_COUNT, lami_along(point, normal, -1e-9)));
    }
}
