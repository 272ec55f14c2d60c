/* Each node bounds four children by slabs: an interval along each of three directions on the
 * screen, and a least depth. A segment is linear in all four, so it is tested as a ray is against a
 * box, for the four children at once. The tree is not sorted anew for each view: a given grouping
 * is fitted with bounds from the bottom up, and what a view leaves out simply drops out of it. */
#include "shape/hidden/screen_tree.h"

#define WIDTH 4
#define DEPTH_SLAB 3
#define IS_KEY 0x80000000U

/* Several times the rounding of a float. A probe is widened by this share of its coordinates, which
 * also covers the rounding of all the bounds that it can meet. */
#define ROUNDING 1e-6F

/* A value for each child. */
typedef lami_slabs lanes;
typedef int32_t lane_mask __attribute__((vector_size(16)));

typedef struct lami_screen_node {
    lanes bounds[2 * DEPTH_SLAB + 1]; /* Low and high for each slab, and the least depth. */
    uint32_t children[WIDTH];         /* The nearest first. */
} node;

typedef struct child {
    lami_slabs low, high;
    uint32_t name; /* Of a node, or a key with IS_KEY. */
} child;

/* Children that wait for their parent. */
typedef struct brood {
    child children[WIDTH];
    size_t count;
} brood;

static inline lanes choose(lane_mask first, lanes a, lanes b) {
    return (lanes)((first & (lane_mask)a) | (~first & (lane_mask)b));
}

static inline lanes least(lanes a, lanes b) {
#ifdef __SSE__
    return __builtin_ia32_minps(a, b);
#else
    return choose(a < b, a, b);
#endif
}

static inline lanes greatest(lanes a, lanes b) {
#ifdef __SSE__
    return __builtin_ia32_maxps(a, b);
#else
    return choose(a > b, a, b);
#endif
}

static inline lanes all(float value) {
    return (lanes){value, value, value, value};
}

static lam_status list_in_postfix(const lami_bvh *tree, lami_grouping *out) {
    const size_t length = tree->leaf_count ? 2 * (size_t)tree->leaf_count - 1 : 0;
    LAMI_TRY(LAMI_RESERVE(*out, length));
    out->count = length;
    uint32_t stack[LAMI_BVH_MAX_DEPTH + 1] = {tree->root};
    for (size_t top = 1, at = length; at-- > 0;) {
        const lami_bvh_node *from = &tree->nodes.data[stack[--top]];
        out->data[at] = lami_bvh_is_leaf(from) ? from->child[1] : LAM_NONE;
        for (size_t i = 0; i < 2 && !lami_bvh_is_leaf(from); i++)
            stack[top++] = from->child[i];
    }
    return LAM_OK;
}

lam_status lami_group_boxes(size_t count, lami_bvh_source *source, void *user, lami_grouping *out) {
    lami_bvh tree = {0};
    lam_status status = lami_bvh_reserve(&tree, count);
    for (uint32_t key = 0; key < count && status == LAM_OK; key++)
        lami_bvh_touch(&tree, key);
    if (status == LAM_OK)
        status = lami_bvh_update(&tree, source, user);
    if (status == LAM_OK)
        status = list_in_postfix(&tree, out);
    lami_bvh_finish(&tree);
    return status;
}

lami_screen_frame lami_screen_frame_of(const lam_transform *to_eye, lam_vec3 center, double size) {
    lami_screen_frame frame = {center, size > 0 ? 1 / size : 1};
    for (int i = 0; i < 3; i++) {
        const lam_vec3 axis = lami_normalize(lami_column(to_eye, i));
        const double length = sqrt(axis.x * axis.x + axis.y * axis.y);
        frame.directions[i][0] = length > 1e-3 ? -axis.y / length : 0.8;
        frame.directions[i][1] = length > 1e-3 ? axis.x / length : 0.6;
    }
    return frame;
}

/* Gives the children a parent, which then is the only one of the brood. */
static lam_status adopt(lami_screen_tree *tree, brood *group) {
    LAMI_TRY(LAMI_RESERVE(tree->nodes, tree->nodes.count + 1));
    node *made = &tree->nodes.data[tree->nodes.count];
    child parent = {all(HUGE_VALF), all(-HUGE_VALF), (uint32_t)tree->nodes.count++};
    for (size_t i = group->count; i < WIDTH; i++)
        group->children[i] = parent;
    for (size_t i = 0; i < WIDTH; i++) {
        const child *c = &group->children[i];
        size_t lane = 0;
        for (size_t k = 0; k < WIDTH; k++) {
            const float other = group->children[k].low[DEPTH_SLAB];
            lane += k < i ? other <= c->low[DEPTH_SLAB] : other < c->low[DEPTH_SLAB];
        }
        for (size_t slab = 0; slab < DEPTH_SLAB; slab++) {
            made->bounds[2 * slab][lane] = c->low[slab];
            made->bounds[2 * slab + 1][lane] = c->high[slab];
        }
        made->bounds[2 * DEPTH_SLAB][lane] = c->low[DEPTH_SLAB];
        made->children[lane] = c->name;
        parent.low = least(parent.low, c->low);
        parent.high = greatest(parent.high, c->high);
    }
    group->children[0] = parent;
    group->count = 1;
    return LAM_OK;
}

static lam_status merge(lami_screen_tree *tree, brood *into, brood *from) {
    while (into->count + from->count > WIDTH)
        LAMI_TRY(adopt(tree, into->count >= from->count ? into : from));
    for (size_t i = 0; i < from->count; i++)
        into->children[into->count++] = from->children[i];
    return LAM_OK;
}

/* A point that is not a number widens nothing, so no bound is ever one. */
static void start_brood(brood *group, uint32_t key, const lami_slabs *points, size_t count) {
    child *only = &group->children[0];
    *only = (child){all(HUGE_VALF), all(-HUGE_VALF), key | IS_KEY};
    for (size_t i = 0; i < count; i++) {
        only->low = least(points[i], only->low);
        only->high = greatest(points[i], only->high);
    }
    group->count = count > 0;
}

lam_status lami_screen_tree_build(lami_screen_tree *tree, const uint32_t *grouping, size_t length,
                                  lami_screen_source *source, void *user) {
    brood stack[LAMI_BVH_MAX_DEPTH + 1];
    size_t top = 0;
    stack[0].count = 0;
    LAMI_TRY(LAMI_RESERVE(tree->nodes, length / 9 + 1));
    for (size_t i = 0; i < length; i++) {
        lami_slabs points[4];
        if (grouping[i] != LAM_NONE) {
            start_brood(&stack[top++], grouping[i], points, source(user, grouping[i], points));
        } else if (top >= 2) {
            top--;
            LAMI_TRY(merge(tree, &stack[top - 1], &stack[top]));
        }
    }
    LAMI_INVARIANT(top <= 1);
    return stack[0].count > 0 ? adopt(tree, &stack[0]) : LAM_OK;
}

void lami_screen_tree_finish(lami_screen_tree *tree) {
    LAMI_FREE_VECTOR(tree->nodes);
}

/* A probe in a tree's frame. For each slab it enters by one bound, and leaves by the other. */
typedef struct ray {
    lami_slabs entering, leaving; /* Its start, widened toward each of the two. */
    lami_slabs pace;              /* How much of it goes by for a unit of each slab. */
    lane_mask falls;
} ray;

static ray make_ray(const lami_screen_frame *frame, const lami_screen_probe *probe, double margin) {
    const lami_slabs from = lami_to_slabs(frame, probe->from);
    const lami_slabs to = lami_to_slabs(frame, probe->to);
    const lami_slabs size = greatest(greatest(from, to), -least(from, to));
    const lami_slabs width = size * ROUNDING + (float)(margin * frame->scale);
    const lane_mask falls = to < from;
    const lami_slabs lead = choose(falls, -width, width);
    const lami_slabs pace = 1 / greatest(choose(falls, from - to, to - from), all(1e-30F));
    return (ray){from + lead, from - lead, choose(falls, -pace, pace), falls};
}

static inline lane_mask find_hits(const node *n, const ray *r, const lami_screen_probe *probe) {
    lanes first = all(probe->first);
    lanes last = all(probe->last);
#pragma GCC unroll 3
    for (int slab = 0; slab < DEPTH_SLAB; slab++) {
        const int falls = -r->falls[slab];
        first = greatest((n->bounds[2 * slab + falls] - r->entering[slab]) * r->pace[slab], first);
        last = least((n->bounds[2 * slab + 1 - falls] - r->leaving[slab]) * r->pace[slab], last);
    }
    const lanes depth = n->bounds[2 * DEPTH_SLAB];
    if (r->falls[DEPTH_SLAB])
        last = least((depth - r->leaving[DEPTH_SLAB]) * r->pace[DEPTH_SLAB], last);
    else
        first = greatest((depth - r->entering[DEPTH_SLAB]) * r->pace[DEPTH_SLAB], first);
    return (first <= last) & (depth < HUGE_VALF);
}

void lami_screen_tree_search(const lami_screen_tree *tree, lami_screen_probe *probe, double margin,
                             void (*visit)(void *user, uint32_t key), void *user) {
    const ray r = make_ray(&tree->frame, probe, margin);
    uint32_t stack[(WIDTH - 1) * (LAMI_BVH_MAX_DEPTH + 2)];
    stack[0] = (uint32_t)tree->nodes.count - 1;
    for (size_t top = tree->nodes.count > 0; top > 0 && probe->first <= probe->last;) {
        const uint32_t name = stack[--top];
        if (name & IS_KEY) {
            visit(user, name & ~IS_KEY);
            continue;
        }
        const node *n = &tree->nodes.data[name];
        const lane_mask hits = find_hits(n, &r, probe);
#pragma GCC unroll 4
        for (int lane = WIDTH - 1; lane >= 0; lane--) {
            stack[top] = n->children[lane];
            top += (size_t)-hits[lane];
        }
        probe->work++;
    }
}
