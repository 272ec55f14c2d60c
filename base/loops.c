/* One loop lies within another if points of it do, which a ray's crossings tell. An index of the
 * loops' boxes gives the pairs to try, and a loop that is tried often gets one of its sides. */
#include "base/loops.h"

/* So many rays cost about as much as an index of the sides. */
#define RAYS_BEFORE_INDEX 24

typedef struct outline {
    const lami_point2 *points;
    uint32_t count, rays;
    lami_box_index sides;
} outline;

typedef struct classifier {
    const lami_polygon *polygon;
    lami_loop *loops;
    outline *outlines;
    lami_box_index boxes;
    lam_status status;
} classifier;

double lami_loop_area(const lami_point2 *points, size_t count) {
    double sum = 0;
    for (size_t i = 2; i < count; i++)
        sum += lami_turn(points[0], points[i - 1], points[i]);
    return sum / 2;
}

static lami_loop measure_loop(const lami_polygon *polygon, size_t index) {
    const uint32_t first = index ? polygon->ends[index - 1] : 0;
    lami_loop result = {first, polygon->ends[index] - first, first, LAM_NONE, lami_box_empty()};
    for (uint32_t i = first; i < polygon->ends[index]; i++) {
        const lami_point2 p = polygon->points[i];
        const lami_point2 before = polygon->points[i > first ? i - 1 : polygon->ends[index] - 1];
        result.length += fabs(p.x - before.x) + fabs(p.y - before.y);
        if (p.x > result.box.max.x)
            result.rightmost = i;
        lami_box_add_point(&result.box, lami_vec3(p.x, p.y, 0));
    }
    result.area = lami_loop_area(polygon->points + first, result.count);
    return result;
}

static lami_point2 end_of_side(const outline *loop, uint32_t side) {
    return loop->points[side + 1 < loop->count ? side + 1 : 0];
}

static bool side_box(void *user, uint32_t side, lam_box *box) {
    const outline *loop = user;
    *box = lami_box_between(loop->points[side], end_of_side(loop, side));
    return true;
}

/* It runs to the right. */
typedef struct ray {
    lami_box_search search;
    const outline *loop;
    lami_point2 from;
    bool has_odd_crossings;
} ray;

static double ray_distance(const lami_box_search *search, const lam_box *box) {
    const lami_point2 p = ((const ray *)search)->from;
    return box->min.y <= p.y && box->max.y >= p.y && box->max.x >= p.x ? 0 : HUGE_VAL;
}

static void cross_side(lami_box_search *search, uint32_t side) {
    ray *r = (ray *)search;
    const lami_point2 a = r->loop->points[side];
    const lami_point2 b = end_of_side(r->loop, side);
    if ((a.y > r->from.y) != (b.y > r->from.y))
        r->has_odd_crossings ^= (lami_turn(a, b, r->from) > 0) == (b.y > a.y);
}

static bool surrounds(classifier *work, outline *loop, lami_point2 p) {
    if (++loop->rays == RAYS_BEFORE_INDEX && work->status == LAM_OK)
        work->status = lami_box_index_build(&loop->sides, loop->count, loop->count);
    ray r = {{ray_distance, cross_side, HUGE_VAL}, loop, p};
    lami_box_index_search(&loop->sides, &r.search);
    return r.has_odd_crossings;
}

/* Three points vote, since loops may touch. For nesting they lie a little inside their loop, so
 * that of two loops that follow one curve with different chords, one still contains the other. */
static bool contains(classifier *work, const lami_loop *outer, const lami_loop *inner) {
    const lami_polygon *polygon = work->polygon;
    const bool by_nesting = polygon->rule == LAMI_FILL_NESTING;
    const double excess = fabs(outer->area) - fabs(inner->area);
    if (excess < 0 || (excess == 0 && !(by_nesting && outer->first < inner->first)) ||
        inner->area == 0 || !lami_boxes_overlap(&outer->box, &inner->box))
        return false;
    int votes = 0;
    for (size_t i = 0; i < 3; i++) {
        const size_t k = i * inner->count / 3;
        const lami_point2 a = polygon->points[inner->first + k];
        const lami_point2 b = polygon->points[inner->first + (k + 1) % inner->count];
        const double side = fabs(b.x - a.x) + fabs(b.y - a.y);
        const double inset =
            by_nesting && side > 0 ? 0.15 * inner->area / (inner->length * side) : 0;
        votes += surrounds(work, &work->outlines[outer - work->loops],
                           (lami_point2){(a.x + b.x) / 2 - inset * (b.y - a.y),
                                         (a.y + b.y) / 2 + inset * (b.x - a.x)});
    }
    return votes >= 2;
}

static bool loop_box(void *user, uint32_t index, lam_box *box) {
    const lami_loop *loop = &((const classifier *)user)->loops[index];
    *box = loop->box;
    return loop->area != 0 && isfinite(loop->area);
}

typedef void pair_visitor(classifier *work, lami_loop *own, lami_loop *other);

typedef struct neighbourhood {
    lami_box_search search;
    classifier *work;
    lami_loop *own;
    pair_visitor *visit;
} neighbourhood;

static double neighbour_distance(const lami_box_search *search, const lam_box *box) {
    return lami_boxes_overlap(box, &((const neighbourhood *)search)->own->box) ? 0 : HUGE_VAL;
}

static void visit_neighbour(lami_box_search *search, uint32_t index) {
    const neighbourhood *around = (neighbourhood *)search;
    around->visit(around->work, around->own, &around->work->loops[index]);
}

static void visit_neighbours(classifier *work, lami_loop *own, pair_visitor *visit) {
    neighbourhood around = {{neighbour_distance, visit_neighbour, HUGE_VAL}, work, own, visit};
    lami_box_index_search(&work->boxes, &around.search);
}

static void count_nesting(classifier *work, lami_loop *inner, lami_loop *other) {
    inner->is_hole ^= contains(work, other, inner);
}

/* A hole belongs to the smallest filled loop around it, and among equals to the first. */
static void try_as_outer(classifier *work, lami_loop *hole, lami_loop *other) {
    const uint32_t index = (uint32_t)(other - work->loops);
    const double best = hole->outer == LAM_NONE ? HUGE_VAL : fabs(work->loops[hole->outer].area);
    if (!other->is_hole &&
        (fabs(other->area) < best || (fabs(other->area) == best && index < hole->outer)) &&
        contains(work, other, hole))
        hole->outer = index;
}

static void assign_holes(classifier *work) {
    for (lami_loop *hole = work->loops; hole < work->loops + work->polygon->loop_count; hole++) {
        hole->outer = LAM_NONE;
        if (hole->is_hole && hole->area != 0)
            visit_neighbours(work, hole, try_as_outer);
    }
}

static void turn_if_within(classifier *work, lami_loop *stray, lami_loop *other) {
    other->is_inside_out |= contains(work, stray, other);
}

/* Returns whether there are any. */
static bool find_inside_out_loops(classifier *work) {
    bool found = false;
    for (lami_loop *stray = work->loops; stray < work->loops + work->polygon->loop_count; stray++) {
        if (!stray->is_hole || stray->outer != LAM_NONE || stray->area == 0)
            continue;
        found = stray->is_inside_out = true;
        visit_neighbours(work, stray, turn_if_within);
    }
    return found;
}

static lam_status classify(classifier *work) {
    const uint32_t count = (uint32_t)work->polygon->loop_count;
    lami_loop *loops = work->loops;
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        outline *loop = &work->outlines[i];
        *loop = (outline){work->polygon->points + loops[i].first,
                          loops[i].count,
                          0,
                          {side_box, loop, loops[i].count}};
        if (fabs(loops[i].area) > fabs(largest))
            largest = loops[i].area;
    }
    LAMI_TRY(lami_box_index_build(&work->boxes, count, count));
    for (lami_loop *inner = loops; inner < loops + count; inner++) {
        if (work->polygon->rule == LAMI_FILL_DIRECTION)
            inner->is_hole = (inner->area > 0) != (largest > 0);
        else
            visit_neighbours(work, inner, count_nesting);
    }
    assign_holes(work);
    if (!find_inside_out_loops(work))
        return work->status;
    for (size_t i = 0; i < count; i++)
        loops[i].is_hole ^= loops[i].is_inside_out;
    assign_holes(work);
    return work->status;
}

lam_status lami_classify_loops(const lami_polygon *polygon, lami_loop *loops) {
    for (size_t i = 0; i < polygon->loop_count; i++)
        loops[i] = measure_loop(polygon, i);
    if (polygon->loop_count < 2)
        return LAM_OK;
    classifier work = {
        polygon, loops, lam_alloc(polygon->loop_count, sizeof(outline)), {loop_box, &work}};
    if (!work.outlines)
        return LAM_ERROR_MEMORY;
    const lam_status status = classify(&work);
    for (size_t i = 0; i < polygon->loop_count; i++) {
        lami_count_work(polygon, work.outlines[i].sides.work);
        lami_box_index_finish(&work.outlines[i].sides);
    }
    lami_count_work(polygon, work.boxes.work);
    lami_box_index_finish(&work.boxes);
    lam_free(work.outlines);
    return status;
}

lam_status lami_find_holes(const lami_polygon *polygon, uint32_t *outers) {
    lami_loop *loops = lam_alloc(polygon->loop_count + 1, sizeof(lami_loop));
    if (!loops)
        return LAM_ERROR_MEMORY;
    const lam_status status = lami_classify_loops(polygon, loops);
    for (size_t i = 0; i < polygon->loop_count; i++)
        outers[i] = loops[i].outer;
    lam_free(loops);
    return status;
}
