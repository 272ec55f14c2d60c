/* Branch and bound over two BVHs. The distance of two simplices, less their errors, bounds that of
 * their true geometry from below, so only pairs that might beat the best so far are refined. A
 * refined pair counts if both feet lie within their faces' edges. Where they do not, the least
 * distance is at an edge, and the edges are pieces too. So a result is always a distance between
 * two true points. */
#include "shape/measure/distance.h"

#include "shape/measure/descent.h"

#define PRECISION 1e-11 /* As a share of the reach of the coordinates. */
#define TOUCH 100       /* Times the precision; a distance below that is 0. */

static double reach_of(const lami_body_pose *side) {
    const lam_box own = lami_body_box(side->body);
    const lam_box box = lami_map_box(&side->to, &own);
    return lami_box_is_empty(&box) ? 0 : lami_box_diagonal(&box) + 1e-4 * lami_length(box.min);
}

lami_couple lami_couple_of(lami_measured_body *a, const lam_transform *a_place,
                           lami_measured_body *b, const lam_transform *b_place) {
    /* The translations are subtracted first, so that nothing is lost far from the origin. */
    lam_transform turn = *a_place;
    lam_transform other = *b_place;
    for (int row = 0; row < 3; row++) {
        other.m[row][3] -= turn.m[row][3];
        turn.m[row][3] = 0;
    }
    const lami_body_pose first = lami_place_body(a, turn);
    lami_couple couple = {{lami_place_body(a, lami_identity()),
                           lami_place_body(b, lam_transform_multiply(first.from, other))},
                          *a_place,
                          first.scale};
    couple.precision = PRECISION * lami_max(reach_of(&couple.sides[0]), reach_of(&couple.sides[1]));
    return couple;
}

typedef struct node_pair {
    uint32_t nodes[2];
    double gap;
} node_pair;

static const lami_bvh_node *node_of(const lami_couple *couple, const node_pair *pair, int side) {
    return &couple->sides[side].body->tree.nodes.data[pair->nodes[side]];
}

/* The square of the gap between a box and the bounds of another, in the frame of the first. */
static inline double square_gap(const lam_box *box, const lam_box *other, const lam_transform *to) {
    const lam_vec3 middle = lami_map_point(to, lami_box_center(other));
    const lam_vec3 size = lami_box_size(other);
    const lam_vec3 reach =
        lami_add(lami_box_size(box), lami_vec3(lami_dot(lami_abs(lami_row(to, 0)), size),
                                               lami_dot(lami_abs(lami_row(to, 1)), size),
                                               lami_dot(lami_abs(lami_row(to, 2)), size)));
    const lam_vec3 gap = lami_along(lami_abs(lami_sub(middle, lami_box_center(box))), reach, -0.5);
    const lam_vec3 outside = {lami_max(gap.x, 0), lami_max(gap.y, 0), lami_max(gap.z, 0)};
    return lami_dot(outside, outside);
}

/* The bounds of a turned box are loose, so each box gets its turn to be the tight one. */
static double gap_of(const lami_couple *couple, const node_pair *pair, double limit) {
    const lam_box *a = &node_of(couple, pair, 0)->box;
    const lam_box *b = &node_of(couple, pair, 1)->box;
    const lami_body_pose *second = &couple->sides[1];
    const double gap = sqrt(square_gap(a, b, &second->to));
    return gap < limit ? lami_max(gap, second->scale * sqrt(square_gap(b, a, &second->from))) : gap;
}

/* The larger node, unless that is a leaf. */
static int side_to_open(const lami_couple *couple, const node_pair *pair) {
    const lami_bvh_node *a = node_of(couple, pair, 0);
    const lami_bvh_node *b = node_of(couple, pair, 1);
    if (lami_bvh_is_leaf(a) || lami_bvh_is_leaf(b))
        return lami_bvh_is_leaf(a);
    const lam_vec3 first = lami_box_size(&a->box);
    const lam_vec3 second = lami_scale(lami_box_size(&b->box), couple->sides[1].scale);
    return lami_dot(second, second) > lami_dot(first, first);
}

static lam_status visit_leaves(const lami_couple *couple, const node_pair *pair,
                               lami_pair_walk *walk) {
    const lami_site sites[] = {lami_site_of(&couple->sides[0], node_of(couple, pair, 0)->child[1]),
                               lami_site_of(&couple->sides[1], node_of(couple, pair, 1)->child[1])};
    const double reach = walk->limit + sites[0].error + sites[1].error + couple->precision;
    if (lami_simplices_are_apart(&sites[0].simplex, &sites[1].simplex, reach))
        return LAM_OK;
    lam_vec3 near[2];
    const double gap = lami_simplex_gap(&sites[0].simplex, &sites[1].simplex, near);
    return gap - sites[0].error - sites[1].error < walk->limit ? walk->visit(walk, sites, near)
                                                               : LAM_OK;
}

lam_status lami_walk_pairs(lami_couple *couple, lami_pair_walk *walk) {
    const lami_bvh *trees[] = {&couple->sides[0].body->tree, &couple->sides[1].body->tree};
    if (trees[0]->leaf_count == 0 || trees[1]->leaf_count == 0)
        return LAM_OK;
    node_pair stack[2 * LAMI_BVH_MAX_DEPTH + 1];
    stack[0] = (node_pair){{trees[0]->root, trees[1]->root}};
    stack[0].gap = gap_of(couple, &stack[0], walk->limit);
    for (size_t top = 1; top > 0;) {
        const node_pair pair = stack[--top];
        if (!(pair.gap < walk->limit))
            continue;
        couple->work++;
        const int side = side_to_open(couple, &pair);
        const lami_bvh_node *node = node_of(couple, &pair, side);
        if (lami_bvh_is_leaf(node)) {
            LAMI_TRY(visit_leaves(couple, &pair, walk));
            continue;
        }
        node_pair children[] = {pair, pair};
        for (int i = 0; i < 2; i++) {
            children[i].nodes[side] = node->child[i];
            children[i].gap = gap_of(couple, &children[i], walk->limit);
        }
        const int nearer = children[1].gap < children[0].gap;
        stack[top++] = children[1 - nearer];
        stack[top++] = children[nearer];
    }
    return LAM_OK;
}

typedef struct search {
    lami_pair_walk walk;
    double precision;
    lami_gap best;
    double least; /* What the distance may be at the least, where facets are all there is. */
} search;

static lam_status refine(lami_pair_walk *walk, const lami_site sites[2], const lam_vec3 near[2]) {
    search *s = (search *)walk;
    lami_gap found = {.error = lami_site_doubt(&sites[0]) + lami_site_doubt(&sites[1]),
                      .piece = sites[0].piece};
    lami_descend_to_nearest(sites, near, s->precision / 10, found.feet);
    found.distance = lami_distance(found.feet[0].point, found.feet[1].point);
    bool counts = found.distance - found.error < walk->limit;
    for (int i = 0; i < 2 && counts; i++)
        LAMI_TRY(lami_site_holds(&sites[i], &found.feet[i], &counts));
    if (!counts)
        return LAM_OK;
    found.distance = found.distance < TOUCH * s->precision ? 0 : found.distance;
    s->least = lami_min(s->least, lami_max(found.distance - found.error, 0));
    if (found.distance < walk->limit) {
        s->best = found;
        walk->limit = lami_max(found.distance - s->precision, 0);
    }
    return LAM_OK;
}

lam_status lami_least_distance(lami_couple *couple, double limit, lami_gap *out) {
    search s = {{refine, limit}, couple->precision, {.distance = HUGE_VAL}, HUGE_VAL};
    LAMI_TRY(lami_walk_pairs(couple, &s.walk));
    *out = s.best;
    if (out->distance < HUGE_VAL)
        out->error = lami_max(out->error, out->distance - s.least);
    return LAM_OK;
}

lam_status lami_nearest_to_point(lami_measured_body *body, lam_vec3 point, lami_gap *out) {
    lami_measured_body dot = {
        .pieces = {&(lami_body_piece){.corner_count = 1, .is_exact = true}, 1},
        .knots = {&(lami_knot){point}, 1},
        .tree = {.nodes = {&(lami_bvh_node){{point, point}, {LAM_NONE, 0}}, 1}, .leaf_count = 1}};
    const lam_transform identity = lami_identity();
    lami_couple couple = lami_couple_of(body, &identity, &dot, &identity);
    return lami_least_distance(&couple, HUGE_VAL, out);
}
