/* Holes join the ring from right to left, each by a bridge from its rightmost node. That goes to
 * the nearest node of the ring on its right if nothing is in the way, which keeps bridges short.
 * Otherwise a ray to the right finds a side, and the bridge goes to the end of that side, or to a
 * node that stands before it (Eberly, "Triangulation by Ear Clipping", 2002). */
#include "base/ring.h"

typedef struct joiner {
    lami_ring *ring;
    lami_box_index sides; /* Of all loops and bridges, by the node at which they start. */
} joiner;

/* A search among the sides, for the bridge of one hole. */
typedef struct bridge {
    lami_box_search search;
    const lami_ring *ring;
    const lami_ring_node *hole;
    uint32_t end;           /* The best node so far. */
    lami_point2 corners[3]; /* Where to look, if that is a triangle. */
    double slope;
} bridge;

/* Adds a cycle with the material on its left, which starts at its rightmost node. */
static void add_loop(lami_ring *ring, const lami_polygon *polygon, const lami_loop *source) {
    const uint32_t first = ring->count;
    const uint32_t step = (source->area > 0) != source->is_hole ? 1 : source->count - 1;
    uint32_t offset = source->rightmost - source->first;
    for (uint32_t i = 0; i < source->count; i++, offset = (offset + step) % source->count) {
        const lami_point2 at = polygon->points[source->first + offset];
        if (i == 0 || !lami_coincide(at, ring->nodes[ring->count - 1].at))
            ring->nodes[ring->count++] = (lami_ring_node){at, source->first + offset,
                                                          .turn = source->is_hole ? LAM_NONE : 0};
    }
    if (ring->count - first > 1 &&
        lami_coincide(ring->nodes[first].at, ring->nodes[ring->count - 1].at))
        ring->count--;
    for (uint32_t i = first; i < ring->count; i++)
        lami_link_nodes(ring, i, i + 1 < ring->count ? i + 1 : first);
}

/* Whether the way from a node to `p` starts in the material. */
static bool opens_toward(const lami_ring *ring, const lami_ring_node *n, lami_point2 p) {
    const bool left_of_in = lami_turn(ring->nodes[n->previous].at, n->at, p) >= 0;
    const bool left_of_out = lami_turn(n->at, ring->nodes[n->next].at, p) >= 0;
    return lami_turn_at(ring, n) > 0 ? left_of_in && left_of_out : left_of_in || left_of_out;
}

static bool is_joined(const lami_ring_node *node) {
    return node->turn != LAM_NONE;
}

static bool side_box(void *user, uint32_t index, lam_box *box) {
    const lami_ring_node *nodes = ((const lami_ring *)user)->nodes;
    *box = lami_box_between(nodes[index].at, nodes[nodes[index].next].at);
    return true;
}

static double squared_distance(const lami_box_search *search, const lam_box *box) {
    const lami_point2 p = ((const bridge *)search)->hole->at;
    const double x = lami_max(box->min.x - p.x, 0);
    const double y = lami_max(lami_max(box->min.y - p.y, p.y - box->max.y), 0);
    return box->max.x >= p.x ? x * x + y * y : HUGE_VAL;
}

static void try_as_nearest(lami_box_search *search, uint32_t index) {
    bridge *b = (bridge *)search;
    const lami_ring_node *node = &b->ring->nodes[index];
    const lam_box at = lami_box_between(node->at, node->at);
    const double distance = squared_distance(search, &at);
    if (distance < search->limit && is_joined(node) && opens_toward(b->ring, node, b->hole->at)) {
        search->limit = distance;
        b->end = index;
    }
}

static double triangle_distance(const lami_box_search *search, const lam_box *box) {
    return lami_box_meets_triangle(((const bridge *)search)->corners, box) ? 0 : HUGE_VAL;
}

static bool straddles(double a, double b) {
    return (a <= 0 || b <= 0) && (a >= 0 || b >= 0);
}

/* Whether the way from `from` to `p` sets out along that to `to`. */
static bool runs_along(lami_point2 from, lami_point2 to, lami_point2 p) {
    return lami_turn(from, to, p) == 0 &&
           (to.x - from.x) * (p.x - from.x) + (to.y - from.y) * (p.y - from.y) > 0;
}

/* A side that touches the bridge is in its way too, unless they only share an end. */
static bool is_in_the_way(const lami_point2 *ends, const lami_point2 *side) {
    for (int i = 0; i < 4; i++)
        if (lami_coincide(ends[i / 2], side[i % 2]))
            return runs_along(ends[i / 2], ends[1 - i / 2], side[1 - i % 2]);
    const lam_box boxes[] = {lami_box_between(ends[0], ends[1]),
                             lami_box_between(side[0], side[1])};
    return lami_boxes_overlap(&boxes[0], &boxes[1]) &&
           straddles(lami_turn(ends[0], ends[1], side[0]), lami_turn(ends[0], ends[1], side[1])) &&
           straddles(lami_turn(side[0], side[1], ends[0]), lami_turn(side[0], side[1], ends[1]));
}

static void try_as_obstacle(lami_box_search *search, uint32_t index) {
    bridge *b = (bridge *)search;
    const lami_ring_node *node = &b->ring->nodes[index];
    if (is_in_the_way(b->corners, (lami_point2[]){node->at, b->ring->nodes[node->next].at})) {
        b->end = LAM_NONE;
        search->limit = -HUGE_VAL;
    }
}

static uint32_t find_short_bridge(joiner *work, const lami_ring_node *hole) {
    bridge b = {{squared_distance, try_as_nearest, HUGE_VAL}, work->ring, hole, LAM_NONE};
    lami_box_index_search(&work->sides, &b.search);
    if (b.end == LAM_NONE || b.search.limit == 0)
        return LAM_NONE;
    const lami_point2 to = work->ring->nodes[b.end].at;
    b = (bridge){{triangle_distance, try_as_obstacle, HUGE_VAL},
                 work->ring,
                 hole,
                 b.end,
                 {hole->at, to, to}};
    lami_box_index_search(&work->sides, &b.search);
    return b.end;
}

static double distance_to_right(const lami_box_search *search, const lam_box *box) {
    const lami_point2 p = ((const bridge *)search)->hole->at;
    return box->min.y <= p.y && box->max.y >= p.y && box->max.x >= p.x ? box->min.x : HUGE_VAL;
}

/* Of the first side that lies to the right of the hole, takes the end that is further right. */
static void try_as_hit(lami_box_search *search, uint32_t index) {
    bridge *found = (bridge *)search;
    const lami_ring_node *node = &found->ring->nodes[index];
    const lami_point2 from = found->hole->at;
    const lami_point2 a = node->at;
    const lami_point2 b = found->ring->nodes[node->next].at;
    if (!is_joined(node) || a.y > from.y || b.y < from.y || a.y == b.y || lami_turn(a, b, from) < 0)
        return;
    const double x = a.x + (b.x - a.x) * (from.y - a.y) / (b.y - a.y);
    if (x < search->limit) {
        search->limit = x;
        found->end = a.x > b.x ? index : node->next;
    }
}

/* Of the nodes in the triangle, takes the one that is nearest to the ray by angle. The triangle's
 * last corner is the end of the side that was hit, or else its second. */
static void try_in_triangle(lami_box_search *search, uint32_t index) {
    bridge *b = (bridge *)search;
    const lami_ring_node *n = &b->ring->nodes[index];
    const lami_point2 from = b->hole->at;
    const lami_point2 end = b->corners[b->corners[2].y > from.y ? 2 : 1];
    if (!is_joined(n))
        return;
    if (lami_coincide(n->at, from) && opens_toward(b->ring, n, b->ring->nodes[b->hole->next].at)) {
        b->end = index;
        search->limit = -HUGE_VAL;
    }
    if (n->at.x <= from.x || n->at.x > end.x ||
        !(lami_coincide(n->at, end) || lami_in_triangle(b->corners, n->at)))
        return;
    const double slope = fabs(n->at.y - from.y) / (n->at.x - from.x);
    if ((slope < b->slope || (slope == b->slope && n->at.x < b->ring->nodes[b->end].at.x)) &&
        opens_toward(b->ring, n, from)) {
        b->end = index;
        b->slope = slope;
    }
}

static uint32_t find_bridge_by_ray(joiner *work, const lami_ring_node *hole) {
    bridge b = {{distance_to_right, try_as_hit, HUGE_VAL}, work->ring, hole, LAM_NONE};
    lami_box_index_search(&work->sides, &b.search);
    if (b.end == LAM_NONE)
        return LAM_NONE;
    const lami_point2 hit = {lami_max(b.search.limit, hole->at.x), hole->at.y};
    const lami_point2 end = work->ring->nodes[b.end].at;
    const bool above = end.y > hit.y;
    b = (bridge){{triangle_distance, try_in_triangle, HUGE_VAL},   work->ring, hole, b.end,
                 {hole->at, above ? hit : end, above ? end : hit}, HUGE_VAL};
    lami_box_index_search(&work->sides, &b.search);
    return b.end;
}

static lam_status build_bridge(joiner *work, uint32_t hole, uint32_t outer) {
    lami_ring *ring = work->ring;
    const lami_ring_node outer_node = ring->nodes[outer];
    const lami_ring_node hole_node = ring->nodes[hole];
    if (lami_coincide(outer_node.at, hole_node.at)) {
        lami_link_nodes(ring, outer, hole_node.next);
        lami_link_nodes(ring, hole, outer_node.next);
        return lami_box_index_renew(&work->sides, (uint32_t[]){outer, hole}, 2);
    }
    const uint32_t hole_copy = ring->count++;
    const uint32_t outer_copy = ring->count++;
    ring->nodes[hole_copy] = hole_node;
    ring->nodes[outer_copy] = outer_node;
    lami_link_nodes(ring, outer, hole);
    lami_link_nodes(ring, hole_node.previous, hole_copy);
    lami_link_nodes(ring, hole_copy, outer_copy);
    lami_link_nodes(ring, outer_copy, outer_node.next);
    return lami_box_index_renew(&work->sides, (uint32_t[]){outer, hole_copy, outer_copy}, 3);
}

/* The hole has the nodes from `first` to before `end`. One that finds no bridge is left out. */
static lam_status join_hole(joiner *work, uint32_t first, uint32_t end) {
    lami_ring_node *nodes = work->ring->nodes;
    uint32_t outer = find_short_bridge(work, &nodes[first]);
    if (outer == LAM_NONE)
        outer = find_bridge_by_ray(work, &nodes[first]);
    if (outer == LAM_NONE)
        return LAM_OK;
    for (uint32_t i = first; i < end; i++)
        nodes[i].turn = 0;
    return build_bridge(work, first, outer);
}

lam_status lami_make_ring(lami_ring *ring, const lami_polygon *polygon,
                          const lami_loop *const *loops, size_t count) {
    ring->count = 0;
    add_loop(ring, polygon, loops[0]);
    if (count == 1)
        return LAM_OK;
    uint32_t first = ring->count;
    for (size_t i = 1; i < count; i++)
        add_loop(ring, polygon, loops[i]);
    joiner work = {ring, {side_box, ring}};
    lam_status status =
        lami_box_index_build(&work.sides, ring->count, ring->count + 2 * (uint32_t)count);
    for (size_t i = 1; i < count && status == LAM_OK; i++) {
        const uint32_t end = ring->nodes[first].previous + 1;
        status = join_hole(&work, first, end);
        first = end;
    }
    lami_count_work(polygon, work.sides.work);
    lami_box_index_finish(&work.sides);
    return status;
}
