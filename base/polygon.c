/* Ear clipping, with holes joined to their outer loop by bridges (Eberly, "Triangulation by Ear
 * Clipping", 2002). */
#include "base/polygon.h"

#include <math.h>
#include <stdlib.h>

typedef struct node {
    lami_point2 at;
    uint32_t point, previous, next;
    uint32_t turn; /* Its latest place in the queue; LAM_NONE once it is clipped. */
} node;

typedef struct loop {
    uint32_t first, count;
    uint32_t rightmost; /* A point. */
    uint32_t outer;     /* The loop that it is a hole of, or LAM_NONE. */
    lami_point2 min, max;
    double area;
    double length; /* Along the axes, which is near enough. */
    bool is_hole, is_inside_out;
} loop;

typedef struct keyed {
    double key;
    uint32_t index;
} keyed;

typedef struct clipper {
    const lami_polygon *polygon;
    loop *loops;
    keyed *holes; /* From right to left. */
    size_t hole_count;
    node *nodes; /* The ring in hand. */
    uint32_t node_count;
    keyed *dents; /* The nodes that are not convex, by x: only they can spoil an ear. */
    size_t dent_count;
    lami_indices queue;
    lami_indices *out;
} clipper;

/* Positive if a, b, c turn left. */
static double turn_of(lami_point2 a, lami_point2 b, lami_point2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool coincide(lami_point2 a, lami_point2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool in_triangle(lami_point2 a, lami_point2 b, lami_point2 c, lami_point2 p) {
    return turn_of(c, a, p) >= 0 && turn_of(a, b, p) >= 0 && turn_of(b, c, p) >= 0;
}

static int compare_keyed(const void *left, const void *right) {
    const keyed *a = left;
    const keyed *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

double lami_loop_area(const lami_point2 *points, size_t count) {
    double sum = 0;
    for (size_t i = 2; i < count; i++)
        sum += turn_of(points[0], points[i - 1], points[i]);
    return sum / 2;
}

static bool surrounds(const lami_point2 *points, size_t count, lami_point2 p) {
    bool inside = false;
    for (size_t i = 0, j = count - 1; i < count; j = i++) {
        if ((points[i].y > p.y) != (points[j].y > p.y))
            inside ^= (turn_of(points[j], points[i], p) > 0) == (points[i].y > points[j].y);
    }
    return inside;
}

static loop measure_loop(const lami_polygon *polygon, size_t index) {
    const uint32_t first = index ? polygon->ends[index - 1] : 0;
    loop result = {first,    polygon->ends[index] - first, first,
                   LAM_NONE, {HUGE_VAL, HUGE_VAL},         {-HUGE_VAL, -HUGE_VAL}};
    for (uint32_t i = first; i < polygon->ends[index]; i++) {
        const lami_point2 p = polygon->points[i];
        const lami_point2 before = polygon->points[i > first ? i - 1 : polygon->ends[index] - 1];
        result.length += fabs(p.x - before.x) + fabs(p.y - before.y);
        if (p.x > result.max.x)
            result.rightmost = i;
        result.min = (lami_point2){LAMI_MIN(result.min.x, p.x), LAMI_MIN(result.min.y, p.y)};
        result.max = (lami_point2){LAMI_MAX(result.max.x, p.x), LAMI_MAX(result.max.y, p.y)};
    }
    result.area = lami_loop_area(polygon->points + first, result.count);
    return result;
}

/* Three points vote, since loops may touch. For nesting they lie a little inside their loop, so
 * that of two loops that follow one curve with different chords, one still contains the other. */
static bool contains(const lami_polygon *polygon, const loop *outer, const loop *inner) {
    const bool by_nesting = polygon->rule == LAMI_FILL_NESTING;
    const double excess = fabs(outer->area) - fabs(inner->area);
    if (excess < 0 || (excess == 0 && !(by_nesting && outer->first < inner->first)) ||
        inner->area == 0 || outer->min.x > inner->max.x || outer->max.x < inner->min.x ||
        outer->min.y > inner->max.y || outer->max.y < inner->min.y)
        return false;
    int votes = 0;
    for (size_t i = 0; i < 3; i++) {
        const size_t k = i * inner->count / 3;
        const lami_point2 a = polygon->points[inner->first + k];
        const lami_point2 b = polygon->points[inner->first + (k + 1) % inner->count];
        const double side = fabs(b.x - a.x) + fabs(b.y - a.y);
        const double inset =
            by_nesting && side > 0 ? 0.15 * inner->area / (inner->length * side) : 0;
        votes += surrounds(polygon->points + outer->first, outer->count,
                           (lami_point2){(a.x + b.x) / 2 - inset * (b.y - a.y),
                                         (a.y + b.y) / 2 + inset * (b.x - a.x)});
    }
    return votes >= 2;
}

/* A hole belongs to the smallest filled loop around it. */
static void assign_holes(const lami_polygon *polygon, loop *loops) {
    for (loop *hole = loops; hole < loops + polygon->loop_count; hole++) {
        hole->outer = LAM_NONE;
        for (uint32_t i = 0; hole->is_hole && hole->area != 0 && i < polygon->loop_count; i++)
            if (!loops[i].is_hole &&
                (hole->outer == LAM_NONE || fabs(loops[i].area) < fabs(loops[hole->outer].area)) &&
                contains(polygon, &loops[i], hole))
                hole->outer = i;
    }
}

/* Returns whether there are any. */
static bool find_inside_out_loops(const lami_polygon *polygon, loop *loops) {
    bool found = false;
    for (loop *stray = loops; stray < loops + polygon->loop_count; stray++) {
        if (!stray->is_hole || stray->outer != LAM_NONE || stray->area == 0)
            continue;
        found = stray->is_inside_out = true;
        for (loop *inner = loops; inner < loops + polygon->loop_count; inner++)
            inner->is_inside_out |= contains(polygon, stray, inner);
    }
    return found;
}

static void classify_loops(const lami_polygon *polygon, loop *loops) {
    double largest = 0;
    for (size_t i = 0; i < polygon->loop_count; i++) {
        loops[i] = measure_loop(polygon, i);
        if (fabs(loops[i].area) > fabs(largest))
            largest = loops[i].area;
    }
    for (loop *inner = loops; inner < loops + polygon->loop_count; inner++) {
        if (polygon->rule == LAMI_FILL_DIRECTION)
            inner->is_hole = (inner->area > 0) != (largest > 0);
        for (size_t j = 0; polygon->rule == LAMI_FILL_NESTING && j < polygon->loop_count; j++)
            inner->is_hole ^= contains(polygon, &loops[j], inner);
    }
    assign_holes(polygon, loops);
    if (!find_inside_out_loops(polygon, loops))
        return;
    for (size_t i = 0; i < polygon->loop_count; i++)
        loops[i].is_hole ^= loops[i].is_inside_out;
    assign_holes(polygon, loops);
}

lam_status lami_find_holes(const lami_polygon *polygon, uint32_t *outers) {
    loop *loops = lam_alloc(polygon->loop_count + 1, sizeof(loop));
    if (!loops)
        return LAM_ERROR_MEMORY;
    classify_loops(polygon, loops);
    for (size_t i = 0; i < polygon->loop_count; i++)
        outers[i] = loops[i].outer;
    lam_free(loops);
    return LAM_OK;
}

static void link_nodes(const clipper *work, uint32_t from, uint32_t to) {
    work->nodes[from].next = to;
    work->nodes[to].previous = from;
}

/* Makes a ring with the material on its left. Returns its first node, the rightmost. */
static uint32_t add_ring(clipper *work, const loop *source) {
    const uint32_t first = work->node_count;
    const uint32_t step = (source->area > 0) != source->is_hole ? 1 : source->count - 1;
    uint32_t offset = source->rightmost - source->first;
    for (uint32_t i = 0; i < source->count; i++, offset = (offset + step) % source->count) {
        const lami_point2 at = work->polygon->points[source->first + offset];
        if (i == 0 || !coincide(at, work->nodes[work->node_count - 1].at))
            work->nodes[work->node_count++] = (node){.at = at, .point = source->first + offset};
    }
    if (work->node_count - first > 1 &&
        coincide(work->nodes[first].at, work->nodes[work->node_count - 1].at))
        work->node_count--;
    for (uint32_t i = first; i < work->node_count; i++)
        link_nodes(work, i, i + 1 < work->node_count ? i + 1 : first);
    return first;
}

static double turn_at(const clipper *work, const node *n) {
    return turn_of(work->nodes[n->previous].at, n->at, work->nodes[n->next].at);
}

/* Whether the way from a node to `p` starts in the material. */
static bool opens_toward(const clipper *work, const node *n, lami_point2 p) {
    const bool left_of_in = turn_of(work->nodes[n->previous].at, n->at, p) >= 0;
    const bool left_of_out = turn_of(n->at, work->nodes[n->next].at, p) >= 0;
    return turn_at(work, n) > 0 ? left_of_in && left_of_out : left_of_in || left_of_out;
}

/* Of the first side that lies to the right of `from`, the end that is further right. */
static uint32_t cast_right(const clipper *work, uint32_t count, lami_point2 from, double *hit_x) {
    uint32_t best = LAM_NONE;
    *hit_x = HUGE_VAL;
    for (uint32_t i = 0; i < count; i++) {
        const lami_point2 a = work->nodes[i].at;
        const lami_point2 b = work->nodes[work->nodes[i].next].at;
        if (a.y > from.y || b.y < from.y || a.y == b.y || turn_of(a, b, from) < 0)
            continue;
        const double x = a.x + (b.x - a.x) * (from.y - a.y) / (b.y - a.y);
        if (x < *hit_x) {
            *hit_x = x;
            best = a.x > b.x ? i : work->nodes[i].next;
        }
    }
    return best;
}

/* One of the first `count` nodes that the hole's rightmost node can see. */
static uint32_t find_bridge(const clipper *work, uint32_t count, const node *hole) {
    const lami_point2 from = hole->at;
    lami_point2 hit = from;
    uint32_t best = cast_right(work, count, from, &hit.x);
    if (best == LAM_NONE)
        return best;
    const lami_point2 end = work->nodes[best].at;
    const bool above = end.y > from.y;
    double best_slope = HUGE_VAL;
    for (uint32_t i = 0; i < count; i++) {
        const node *n = &work->nodes[i];
        if (coincide(n->at, from) && opens_toward(work, n, work->nodes[hole->next].at))
            return i;
        if (n->at.x <= from.x || n->at.x > end.x ||
            !(coincide(n->at, end) ||
              in_triangle(from, above ? hit : end, above ? end : hit, n->at)))
            continue;
        const double slope = fabs(n->at.y - from.y) / (n->at.x - from.x);
        if ((slope < best_slope || (slope == best_slope && n->at.x < work->nodes[best].at.x)) &&
            opens_toward(work, n, from)) {
            best = i;
            best_slope = slope;
        }
    }
    return best;
}

static void join_hole(clipper *work, const loop *source) {
    const uint32_t hole = add_ring(work, source);
    const uint32_t outer = find_bridge(work, hole, &work->nodes[hole]);
    if (outer == LAM_NONE) {
        work->node_count = hole;
        return;
    }
    const node outer_node = work->nodes[outer];
    const node hole_node = work->nodes[hole];
    if (coincide(outer_node.at, hole_node.at)) {
        link_nodes(work, outer, hole_node.next);
        link_nodes(work, hole, outer_node.next);
        return;
    }
    const uint32_t hole_copy = work->node_count++;
    const uint32_t outer_copy = work->node_count++;
    work->nodes[hole_copy] = hole_node;
    work->nodes[outer_copy] = outer_node;
    link_nodes(work, outer, hole);
    link_nodes(work, hole_node.previous, hole_copy);
    link_nodes(work, hole_copy, outer_copy);
    link_nodes(work, outer_copy, outer_node.next);
}

static size_t first_dent_from(const clipper *work, double x) {
    size_t low = 0;
    for (size_t high = work->dent_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (work->dents[middle].key < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_ear(const clipper *work, const node *tip) {
    const lami_point2 a = work->nodes[tip->previous].at;
    const lami_point2 b = tip->at;
    const lami_point2 c = work->nodes[tip->next].at;
    if (turn_of(a, b, c) <= 0)
        return false;
    const double left = LAMI_MIN(a.x, LAMI_MIN(b.x, c.x));
    const double right = LAMI_MAX(a.x, LAMI_MAX(b.x, c.x));
    for (size_t i = first_dent_from(work, left);
         i < work->dent_count && work->dents[i].key <= right; i++) {
        const node *dent = &work->nodes[work->dents[i].index];
        if (dent->turn != LAM_NONE && in_triangle(a, b, c, dent->at) && !coincide(dent->at, a) &&
            !coincide(dent->at, b) && !coincide(dent->at, c))
            return false;
    }
    return true;
}

static lam_status enqueue(clipper *work, uint32_t index) {
    work->nodes[index].turn = (uint32_t)work->queue.count;
    return LAMI_PUSH(work->queue, index);
}

/* Its neighbours go to the back of the queue, which keeps triangles from fanning out. */
static lam_status clip_node(clipper *work, node *tip) {
    if (turn_at(work, tip) > 0) {
        LAMI_TRY(LAMI_PUSH(*work->out, work->nodes[tip->previous].point));
        LAMI_TRY(LAMI_PUSH(*work->out, tip->point));
        LAMI_TRY(LAMI_PUSH(*work->out, work->nodes[tip->next].point));
    }
    link_nodes(work, tip->previous, tip->next);
    tip->turn = LAM_NONE;
    LAMI_TRY(enqueue(work, tip->previous));
    return enqueue(work, tip->next);
}

/* A spike or a repeated point, which bounds nothing. */
static bool is_void(const clipper *work, const node *n) {
    const lami_point2 a = work->nodes[n->previous].at;
    const lami_point2 c = work->nodes[n->next].at;
    return turn_at(work, n) == 0 &&
           (a.x - n->at.x) * (c.x - n->at.x) + (a.y - n->at.y) * (c.y - n->at.y) >= 0;
}

/* With no ear left, the ring is degenerate or crosses itself: the flattest corner does least harm.
 */
static node *flattest_node(const clipper *work, uint32_t start) {
    node *best = &work->nodes[start];
    for (uint32_t i = best->next; i != start; i = work->nodes[i].next) {
        if (fabs(turn_at(work, &work->nodes[i])) < fabs(turn_at(work, best)))
            best = &work->nodes[i];
    }
    return best;
}

static lam_status clip_ring(clipper *work) {
    work->dent_count = work->queue.count = 0;
    for (uint32_t i = 0; i < work->node_count; i++) {
        if (turn_at(work, &work->nodes[i]) <= 0)
            work->dents[work->dent_count++] = (keyed){work->nodes[i].at.x, i};
        LAMI_TRY(enqueue(work, i));
    }
    qsort(work->dents, work->dent_count, sizeof(keyed), compare_keyed);
    size_t turn = 0;
    for (uint32_t left = work->node_count; left > 2; left--) {
        node *tip = NULL;
        for (; !tip && turn < work->queue.count; turn++) {
            node *n = &work->nodes[work->queue.data[turn]];
            if (n->turn == turn && (is_ear(work, n) || is_void(work, n)))
                tip = n;
        }
        LAMI_TRY(clip_node(work, tip ? tip : flattest_node(work, work->queue.data[turn - 1])));
    }
    return LAM_OK;
}

static lam_status fill_loops(clipper *work) {
    classify_loops(work->polygon, work->loops);
    for (uint32_t i = 0; i < work->polygon->loop_count; i++)
        if (work->loops[i].outer != LAM_NONE)
            work->holes[work->hole_count++] = (keyed){-work->loops[i].max.x, i};
    qsort(work->holes, work->hole_count, sizeof(keyed), compare_keyed);
    for (uint32_t i = 0; i < work->polygon->loop_count; i++) {
        if (work->loops[i].is_hole || work->loops[i].area == 0)
            continue;
        work->node_count = 0;
        add_ring(work, &work->loops[i]);
        for (size_t h = 0; h < work->hole_count; h++) {
            const loop *hole = &work->loops[work->holes[h].index];
            if (hole->outer == i)
                join_hole(work, hole);
        }
        LAMI_TRY(clip_ring(work));
    }
    return LAM_OK;
}

lam_status lami_triangulate(const lami_polygon *polygon, lami_indices *out) {
    if (polygon->loop_count == 0)
        return LAM_OK;
    const size_t most_nodes = polygon->ends[polygon->loop_count - 1] + 2 * polygon->loop_count;
    clipper work = {.polygon = polygon,
                    .loops = lam_alloc(polygon->loop_count, sizeof(loop)),
                    .holes = lam_alloc(polygon->loop_count, sizeof(keyed)),
                    .nodes = lam_alloc(most_nodes, sizeof(node)),
                    .dents = lam_alloc(most_nodes, sizeof(keyed)),
                    .out = out};
    lam_status status = LAM_ERROR_MEMORY;
    if (work.loops && work.holes && work.nodes && work.dents &&
        LAMI_RESERVE(work.queue, 3 * most_nodes) == LAM_OK)
        status = fill_loops(&work);
    lam_free(work.loops);
    lam_free(work.holes);
    lam_free(work.nodes);
    lam_free(work.dents);
    LAMI_FREE_VECTOR(work.queue);
    return status;
}
