/* Single edits of a BVH. A leaf goes where it adds least surface, and rotations on the way back up
 * repair the tree: Kopta et al., "Fast, Effective BVH Updates for Animated Scenes", 2012. */
#include "base/bvh_edit.h"

/* Half the surface, plus a trace of the squared length so that boxes on one line still differ. */
static inline double cost_of(const lam_box *box) {
    const lam_vec3 size = lami_box_size(box);
    return size.x * size.y + size.y * size.z + size.z * size.x + 1e-6 * lami_dot(size, size);
}

static inline double joint_cost(const lam_box *a, const lam_box *b) {
    lam_box both = *a;
    lami_box_add_box(&both, b);
    return cost_of(&both);
}

static uint32_t take_node(lami_bvh *bvh) {
    LAMI_INVARIANT(bvh->free_node > 0 || bvh->nodes.count < bvh->nodes.capacity);
    if (bvh->free_node == 0)
        return (uint32_t)bvh->nodes.count++;
    const uint32_t index = bvh->free_node - 1;
    bvh->free_node = bvh->nodes.data[index].parent;
    return index;
}

static void release_node(lami_bvh *bvh, uint32_t index) {
    bvh->nodes.data[index].height = LAMI_BVH_UNUSED;
    bvh->nodes.data[index].parent = bvh->free_node;
    bvh->free_node = index + 1;
}

/* Hangs `newcomer` where `old` hangs. */
static void take_place(lami_bvh *bvh, uint32_t newcomer, uint32_t old) {
    lami_bvh_node *nodes = bvh->nodes.data;
    const uint32_t parent = nodes[old].parent;
    nodes[newcomer].parent = parent;
    if (parent == LAM_NONE)
        bvh->root = newcomer;
    else
        nodes[parent].child[nodes[parent].child[1] == old] = newcomer;
}

/* Swaps a node's child on `side` with the child on `inner_side` of its other child. */
typedef struct rotation {
    int side, inner_side;
} rotation;

static void rotate(lami_bvh *bvh, uint32_t index, rotation turn) {
    lami_bvh_node *nodes = bvh->nodes.data;
    const uint32_t sinking = nodes[index].child[turn.side];
    const uint32_t middle = nodes[index].child[!turn.side];
    const uint32_t rising = nodes[middle].child[turn.inner_side];
    nodes[index].child[turn.side] = rising;
    nodes[rising].parent = index;
    nodes[middle].child[turn.inner_side] = sinking;
    nodes[sinking].parent = middle;
    lami_bvh_fit(nodes, middle);
    lami_bvh_fit(nodes, index);
    bvh->nodes_updated++;
}

/* Lifts the highest grandchild, if the children's heights differ by more than one. */
static bool find_balancing_rotation(const lami_bvh_node *nodes, uint32_t index, rotation *turn) {
    const uint32_t *child = nodes[index].child;
    turn->side = nodes[child[1]].height < nodes[child[0]].height;
    const lami_bvh_node *high = &nodes[child[!turn->side]];
    if (high->height <= nodes[child[turn->side]].height + 1)
        return false;
    turn->inner_side = nodes[high->child[1]].height > nodes[high->child[0]].height;
    return true;
}

/* Finds the rotation that saves most surface without lifting the node above `height_limit`. */
static bool find_shrinking_rotation(const lami_bvh_node *nodes, uint32_t index,
                                    uint32_t height_limit, rotation *turn) {
    double best_saving = 0;
    for (int side = 0; side < 2; side++) {
        const lami_bvh_node *sinking = &nodes[nodes[index].child[side]];
        const lami_bvh_node *middle = &nodes[nodes[index].child[!side]];
        if (lami_bvh_is_leaf(middle) || sinking->height + 2U > height_limit)
            continue;
        for (int inner_side = 0; inner_side < 2; inner_side++) {
            const lami_bvh_node *staying = &nodes[middle->child[!inner_side]];
            const double saving = cost_of(&middle->box) - joint_cost(&sinking->box, &staying->box);
            if (saving > best_saving) {
                best_saving = saving;
                *turn = (rotation){side, inner_side};
            }
        }
    }
    return best_saving > 0;
}

static void repair_upwards(lami_bvh *bvh, uint32_t index) {
    lami_bvh_node *nodes = bvh->nodes.data;
    const uint32_t free_height = lami_bvh_free_height(bvh->leaf_count);
    for (; index != LAM_NONE; index = nodes[index].parent) {
        lami_bvh_fit(nodes, index);
        bvh->nodes_updated++;
        const uint32_t height = nodes[index].height;
        rotation turn = {0};
        if ((height > free_height && find_balancing_rotation(nodes, index, &turn)) ||
            find_shrinking_rotation(nodes, index, LAMI_MAX(height, free_height), &turn))
            rotate(bvh, index, turn);
    }
}

/* Which of two children that promise the same is the better home: the smaller, else the lower. */
static int break_tie(const lami_bvh_node *left, const lami_bvh_node *right) {
    const double difference = cost_of(&right->box) - cost_of(&left->box);
    return difference != 0 ? difference < 0 : right->height < left->height;
}

/* A sibling that is too high is never chosen, since one rotation could not restore the balance. */
static double cost_as_sibling(const lami_bvh *bvh, const lami_bvh_node *node, double cost) {
    return node->height < lami_bvh_free_height(bvh->leaf_count) ? cost : HUGE_VAL;
}

/* Follows one path down, always to the child with the lower bound on what the box can add, and
 * keeps the cheapest sibling that it passes. Of equals the deepest wins, which spreads them. */
static uint32_t find_sibling(const lami_bvh *bvh, const lam_box *box) {
    const lami_bvh_node *nodes = bvh->nodes.data;
    const double own_cost = cost_of(box);
    uint32_t best = bvh->root;
    const double root_cost = joint_cost(&nodes[best].box, box);
    double best_cost = cost_as_sibling(bvh, &nodes[best], root_cost);
    double growth = root_cost - cost_of(&nodes[best].box); /* Of the path so far. */
    for (const lami_bvh_node *node = &nodes[best]; !lami_bvh_is_leaf(node);) {
        double bound[2];
        double joint[2];
        for (int side = 0; side < 2; side++) {
            const lami_bvh_node *child = &nodes[node->child[side]];
            joint[side] = growth + joint_cost(&child->box, box);
            bound[side] = lami_bvh_is_leaf(child)
                              ? joint[side]
                              : joint[side] - lami_max(cost_of(&child->box) - own_cost, 0);
        }
        const int side = bound[0] == bound[1]
                             ? break_tie(&nodes[node->child[0]], &nodes[node->child[1]])
                             : bound[1] < bound[0];
        for (int i = 0; i < 2; i++) {
            const int candidate = i ? side : !side;
            const double cost =
                cost_as_sibling(bvh, &nodes[node->child[candidate]], joint[candidate]);
            if (!(cost > best_cost)) {
                best_cost = cost;
                best = node->child[candidate];
            }
        }
        if (bound[side] > best_cost)
            break;
        node = &nodes[node->child[side]];
        growth = joint[side] - cost_of(&node->box);
    }
    return best;
}

static void insert_leaf(lami_bvh *bvh, uint32_t key, const lam_box *box) {
    lami_bvh_node *nodes = bvh->nodes.data;
    const uint32_t leaf = take_node(bvh);
    nodes[leaf] = (lami_bvh_node){
        .box = *box, .child = {LAM_NONE, key}, .parent = LAM_NONE, .reach = bvh->reach_of_key[key]};
    bvh->leaf_of_key[key] = leaf;
    bvh->nodes_updated++;
    if (bvh->leaf_count++ == 0) {
        bvh->root = leaf;
        return;
    }
    const uint32_t sibling = find_sibling(bvh, box);
    const uint32_t joint = take_node(bvh);
    take_place(bvh, joint, sibling);
    nodes[joint].child[0] = sibling;
    nodes[joint].child[1] = leaf;
    nodes[sibling].parent = nodes[leaf].parent = joint;
    repair_upwards(bvh, joint);
}

static void remove_leaf(lami_bvh *bvh, uint32_t key) {
    const lami_bvh_node *nodes = bvh->nodes.data;
    const uint32_t leaf = bvh->leaf_of_key[key];
    const uint32_t parent = nodes[leaf].parent;
    bvh->leaf_of_key[key] = LAM_NONE;
    bvh->leaf_count--;
    bvh->nodes_updated++;
    release_node(bvh, leaf);
    if (parent == LAM_NONE)
        return;
    const uint32_t sibling = nodes[parent].child[nodes[parent].child[0] == leaf];
    take_place(bvh, sibling, parent);
    release_node(bvh, parent);
    repair_upwards(bvh, nodes[sibling].parent);
}

void lami_bvh_edit(lami_bvh *bvh, uint32_t key, const lam_box *box) {
    const uint32_t leaf = bvh->leaf_of_key[key];
    if (leaf != LAM_NONE) {
        const lami_bvh_node *node = &bvh->nodes.data[leaf];
        if (box && lami_bvh_same_box(box, &node->box) && node->reach == bvh->reach_of_key[key])
            return;
        remove_leaf(bvh, key);
    }
    if (box)
        insert_leaf(bvh, key, box);
}
