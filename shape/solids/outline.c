#include "shape/solids/outline.h"

#define DEFAULT_FACET_ANGLE 7.5
#define MOST_PROFILE_POINTS 100000

uint32_t lami_facet_count(const lami_outline *outline, double radians) {
    return (uint32_t)lami_max(1, ceil(fabs(radians) / outline->facet_angle - 1e-9));
}

lami_polygon lami_outline_polygon(const lami_outline *outline) {
    return (lami_polygon){outline->points.data, outline->loop_ends.data, outline->loop_ends.count,
                          LAMI_FILL_NESTING};
}

lami_point2 lami_side_point(const lami_outline *outline, const lami_side *side, uint32_t i) {
    return outline->points.data[i < side->count ? side->first + i : side->end];
}

lami_point2 lami_side_normal(const lami_outline *outline, const lami_side *side, uint32_t i) {
    if (side->radius != 0) {
        const lami_point2 p = lami_side_point(outline, side, i);
        return (lami_point2){(p.x - side->center.x) / side->radius,
                             (p.y - side->center.y) / side->radius};
    }
    const lami_point2 a = lami_side_point(outline, side, 0);
    const lami_point2 b = lami_side_point(outline, side, 1);
    const double length = hypot(b.x - a.x, b.y - a.y);
    return (lami_point2){(b.y - a.y) / length, (a.x - b.x) / length};
}

static lam_status check_loop(const lam_profile *loop, size_t index) {
    LAMI_REQUIRE(loop->points && loop->count >= 2, "profile %zu has fewer than two points", index);
    if (loop->count > MOST_PROFILE_POINTS)
        return lam_fail(LAM_ERROR_LIMIT, "profile %zu has over %d points", index,
                        MOST_PROFILE_POINTS);
    for (size_t i = 0; i < loop->count; i++) {
        const lam_profile_point p = loop->points[i];
        const lam_profile_point next = loop->points[(i + 1) % loop->count];
        LAMI_REQUIRE(isfinite(p.x) && isfinite(p.y) && fabs(p.arc) < 360,
                     "point %zu of profile %zu is not finite, or its arc is 360 degrees or more", i,
                     index);
        LAMI_REQUIRE(p.x != next.x || p.y != next.y, "point %zu of profile %zu is repeated", i,
                     index);
    }
    return LAM_OK;
}

static bool continues_arc(const lami_side *before, const lami_side *side) {
    const double gap = hypot(before->center.x - side->center.x, before->center.y - side->center.y);
    return gap + fabs(before->radius - side->radius) < 1e-9 * fabs(side->radius);
}

static lam_status add_side(lami_outline *outline, lam_profile_point from, lam_profile_point to,
                           bool starts_loop) {
    const double turn = fabs(from.arc) < 1e-6 ? 0 : lami_radians(from.arc);
    lami_side side = {.first = (uint32_t)outline->points.count,
                      .count = lami_facet_count(outline, turn)};
    if (turn != 0) {
        const double offset = 0.5 / tan(turn / 2);
        side.center = (lami_point2){(from.x + to.x) / 2 - offset * (to.y - from.y),
                                    (from.y + to.y) / 2 + offset * (to.x - from.x)};
        side.radius = copysign(hypot(from.x - side.center.x, from.y - side.center.y), turn);
    }
    LAMI_TRY(LAMI_PUSH(outline->points, (lami_point2){from.x, from.y}));
    const double start = atan2(from.y - side.center.y, from.x - side.center.x);
    for (uint32_t i = 1; i < side.count; i++) {
        const double angle = start + turn * i / side.count;
        LAMI_TRY(LAMI_PUSH(outline->points,
                           (lami_point2){side.center.x + fabs(side.radius) * cos(angle),
                                         side.center.y + fabs(side.radius) * sin(angle)}));
    }
    if (starts_loop || !continues_arc(&outline->sides.data[outline->sides.count - 1], &side))
        return LAMI_PUSH(outline->sides, side);
    outline->sides.data[outline->sides.count - 1].count += side.count;
    return LAM_OK;
}

static lam_status add_loop(lami_outline *outline, const lam_profile *loop, bool backward) {
    const size_t first = outline->sides.count;
    const size_t count = loop->count;
    for (size_t i = 0; i < count; i++) {
        lam_profile_point from = loop->points[backward ? (count - i) % count : i];
        const lam_profile_point to = loop->points[backward ? count - i - 1 : (i + 1) % count];
        if (backward)
            from.arc = -to.arc;
        LAMI_TRY(add_side(outline, from, to, i == 0));
    }
    for (size_t i = first; i < outline->sides.count; i++) {
        lami_side *next = &outline->sides.data[i + 1 < outline->sides.count ? i + 1 : first];
        outline->sides.data[i].end = next->first;
        next->previous = (uint32_t)i;
    }
    return LAMI_PUSH(outline->loop_ends, (uint32_t)outline->points.count);
}

/* `trial` holds the loops as they were given, which tells which of them to turn round. */
static lam_status add_oriented_loops(lami_outline *outline, lami_outline *trial,
                                     const lam_profile *loops, size_t loop_count,
                                     uint32_t *outers) {
    for (size_t i = 0; i < loop_count; i++) {
        LAMI_TRY(check_loop(&loops[i], i));
        LAMI_TRY(add_loop(trial, &loops[i], false));
    }
    const lami_polygon polygon = lami_outline_polygon(trial);
    LAMI_TRY(lami_find_holes(&polygon, outers));
    for (size_t i = 0; i < loop_count; i++) {
        const uint32_t first = i ? polygon.ends[i - 1] : 0;
        const double area = lami_loop_area(polygon.points + first, polygon.ends[i] - first);
        LAMI_REQUIRE(isfinite(area) && area != 0, "profile %zu encloses no area", i);
        LAMI_TRY(add_loop(outline, &loops[i], (area > 0) == (outers[i] != LAM_NONE)));
    }
    return LAM_OK;
}

lam_status lami_outline_init(lami_outline *outline, const lam_profile *loops, size_t loop_count,
                             const lam_facet_desc *desc) {
    *outline = (lami_outline){0};
    lam_facet_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    const double degrees = local.facet_angle == 0 ? DEFAULT_FACET_ANGLE : local.facet_angle;
    LAMI_REQUIRE(degrees >= 0.1 && degrees <= 90, "the facet angle must be from 0.1 to 90 degrees");
    LAMI_REQUIRE(loops && loop_count > 0, "a solid needs at least one profile");
    outline->facet_angle = lami_radians(degrees);
    lami_outline trial = *outline;
    uint32_t *outers = lam_alloc(loop_count, sizeof(*outers));
    const lam_status status =
        outers ? add_oriented_loops(outline, &trial, loops, loop_count, outers) : LAM_ERROR_MEMORY;
    lam_free(outers);
    lami_outline_finish(&trial);
    return status;
}

void lami_outline_finish(lami_outline *outline) {
    LAMI_FREE_VECTOR(outline->points);
    LAMI_FREE_VECTOR(outline->sides);
    LAMI_FREE_VECTOR(outline->loop_ends);
}
