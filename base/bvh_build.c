/* Rebuilding a BVH: sort the leaves along a Morton curve, and split where their codes first differ.
 * Lauterbach et al., "Fast BVH Construction on GPUs", 2009. Recursion is as deep as the tree, which
 * lami_bvh_free_height() bounds. */
#include "base/bvh_build.h"

#include "base/sort.h"

enum {
    BLOCK = 2048, /* Leaves that are worth a thread's while. */
    MOST_SUBTREES = 256,
    SMALLEST_RESORT = 5,
    LOOKAHEAD = 8,
};

/* Sets apart the boxes that span most of their group, which would swell small nodes. */
#define LARGE_BOX_BIT (1U << 30)

/* The height of a node whose children are left to the workers. */
#define NOT_FITTED (LAMI_BVH_UNUSED - 1)

typedef struct subtree {
    uint32_t node, parent;
    uint32_t first, count; /* In `items`. */
    uint32_t height_limit;
    uint32_t task_end; /* Items from here on may be another thread's. */
    bool is_one_point; /* All the centres are the same. */
} subtree;

typedef struct builder {
    lami_bvh *bvh;
    lami_bvh_source *source;
    void *user;

    /* The candidates are the present leaves, then the pending keys. */
    uint32_t candidate_count;
    uint32_t *keys;
    lam_box *boxes;
    uint64_t *items, *scratch; /* Morton code and candidate. */

    uint32_t grain; /* Subtrees up to this size are put off for the workers; 0 once those run. */
    uint32_t subtree_count;
    subtree subtrees[MOST_SUBTREES];
} builder;

static size_t block_count(size_t count) {
    return (count + BLOCK - 1) / BLOCK;
}

static void list_candidates(builder *b) {
    const lami_bvh *bvh = b->bvh;
    for (size_t i = 0; i < bvh->nodes.count; i++) {
        const lami_bvh_node *node = &bvh->nodes.data[i];
        if (node->height == 0 && !bvh->is_pending[node->child[1]])
            b->keys[b->candidate_count++] = node->child[1];
    }
    memcpy(b->keys + b->candidate_count, bvh->pending, bvh->pending_count * sizeof *b->keys);
    b->candidate_count += bvh->pending_count;
}

/* Gives a key of 1 to the items whose candidates do not belong in the tree. */
static void fetch_boxes(void *user, size_t block, unsigned worker) {
    (void)worker;
    builder *b = user;
    const lami_bvh *bvh = b->bvh;
    for (size_t i = block * BLOCK; i < LAMI_MIN((block + 1) * BLOCK, b->candidate_count); i++) {
        const uint32_t key = b->keys[i];
        bool belongs = true;
        if (bvh->is_pending[key])
            belongs = b->source(b->user, key, &b->boxes[i]);
        else
            b->boxes[i] = bvh->nodes.data[bvh->leaf_of_key[key]].box;
        b->items[i] = lami_sort_item(!belongs, (uint32_t)i);
    }
}

static uint32_t keep_members(builder *b) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < b->candidate_count; i++)
        if (lami_sort_key(b->items[i]) == 0)
            b->items[count++] = b->items[i];
    return count;
}

/* A cubic grid over the centres of some items' boxes. */
typedef struct grid {
    const lam_box *boxes;
    uint64_t *items;
    size_t count;
    lam_vec3 origin;
    double side;
} grid;

static double longest_side(const lam_box *box) {
    const lam_vec3 size = lami_box_size(box);
    return lami_max(size.x, lami_max(size.y, size.z));
}

/* NaN gives 0. */
static uint32_t cell_of(double position) {
    return (uint32_t)lami_min(lami_max(position, 0), LAMI_MORTON_CELLS - 1);
}

static void assign_codes(void *user, size_t block, unsigned worker) {
    (void)worker;
    const grid g = *(const grid *)user;
    const double scale = LAMI_MORTON_CELLS / g.side;
    for (size_t i = block * BLOCK; i < LAMI_MIN((block + 1) * BLOCK, g.count); i++) {
        const uint32_t candidate = lami_sort_value(g.items[i]);
        const lam_box *box = &g.boxes[candidate];
        const lam_vec3 p = lami_scale(lami_sub(lami_box_center(box), g.origin), scale);
        const uint32_t size_bit = longest_side(box) > g.side / 2 ? LARGE_BOX_BIT : 0;
        const uint32_t code = size_bit | lami_morton(cell_of(p.x), cell_of(p.y), cell_of(p.z));
        g.items[i] = lami_sort_item(code, candidate);
    }
}

/* Sorts a subtree's items on a grid of their own. Returns false if their centres are all one. */
static bool sort_spatially(const builder *b, const subtree *tree) {
    grid g = {.boxes = b->boxes, .items = b->items + tree->first, .count = tree->count};
    lam_box centers = lami_box_empty();
    for (size_t i = 0; i < g.count; i++) {
        const lam_vec3 center = lami_box_center(&g.boxes[lami_sort_value(g.items[i])]);
        if (isfinite(center.x + center.y + center.z))
            lami_box_add_point(&centers, center);
    }
    g.origin = centers.min;
    g.side = longest_side(&centers);
    if (!(g.side > 0))
        return false;
    lam_parallel_for(block_count(g.count), 0, assign_codes, &g);
    lami_sort(g.items, b->scratch + tree->first, g.count);
    return true;
}

/* The number of items that go left. */
static uint32_t find_split(const builder *b, subtree *tree) {
    const uint64_t *items = b->items + tree->first;
    const uint32_t last = tree->count - 1;
    /* One far-off part puts all the others in one cell, so a full cell gets a grid of its own. */
    if (lami_sort_key(items[0] ^ items[last]) == 0 && tree->count >= SMALLEST_RESORT &&
        !tree->is_one_point)
        tree->is_one_point = !sort_spatially(b, tree);

    const uint32_t differing = lami_sort_key(items[0] ^ items[last]);
    if (differing == 0 || lami_bvh_least_height(tree->count) >= tree->height_limit)
        return tree->count / 2;
    const uint32_t bit = 0x80000000U >> __builtin_clz(differing);
    uint32_t left = 0; /* The last item known to lack the bit. */
    for (uint32_t span = tree->count; span > 1; span -= span / 2)
        left += lami_sort_key(items[left + span / 2]) & bit ? 0 : span / 2;
    return left + 1;
}

static void write_leaf(const builder *b, const subtree *tree) {
    /* Sorted items point all over memory, so each leaf asks early for what later ones need. */
    if (tree->first + 2 * LOOKAHEAD < tree->task_end) {
        const uint32_t far = lami_sort_value(b->items[tree->first + 2 * LOOKAHEAD]);
        const uint32_t near = lami_sort_value(b->items[tree->first + LOOKAHEAD]);
        __builtin_prefetch(&b->boxes[far].min.x);
        __builtin_prefetch(&b->boxes[far].max.z);
        __builtin_prefetch(&b->keys[far]);
        __builtin_prefetch(&b->bvh->leaf_of_key[b->keys[near]]);
    }
    const uint32_t candidate = lami_sort_value(b->items[tree->first]);
    const uint32_t key = b->keys[candidate];
    b->bvh->nodes.data[tree->node] = (lami_bvh_node){.box = b->boxes[candidate],
                                                     .child = {LAM_NONE, key},
                                                     .parent = tree->parent,
                                                     .reach = b->bvh->reach_of_key[key]};
    b->bvh->leaf_of_key[key] = tree->node;
}

static void build_subtree(builder *b, subtree *tree) {
    if (tree->count == 1) {
        write_leaf(b, tree);
        return;
    }
    if (tree->count <= b->grain && b->subtree_count < MOST_SUBTREES) {
        tree->task_end = tree->first + tree->count;
        b->subtrees[b->subtree_count++] = *tree;
        return;
    }
    const uint32_t split = find_split(b, tree);
    const uint32_t left = tree->node + 1;
    const uint32_t right = tree->node + 2 * split;
    lami_bvh_node *nodes = b->bvh->nodes.data;
    nodes[tree->node] =
        (lami_bvh_node){.child = {left, right}, .parent = tree->parent, .height = NOT_FITTED};
    build_subtree(b, &(subtree){left, tree->node, tree->first, split, tree->height_limit - 1,
                                tree->task_end, tree->is_one_point});
    build_subtree(b, &(subtree){right, tree->node, tree->first + split, tree->count - split,
                                tree->height_limit - 1, tree->task_end, tree->is_one_point});
    if (b->grain == 0)
        lami_bvh_fit(nodes, tree->node);
}

static void build_put_off_subtree(void *user, size_t index, unsigned worker) {
    (void)worker;
    builder *b = user;
    build_subtree(b, &b->subtrees[index]);
}

static void fit_top(lami_bvh_node *nodes, uint32_t index) {
    if (nodes[index].height != NOT_FITTED)
        return;
    fit_top(nodes, nodes[index].child[0]);
    fit_top(nodes, nodes[index].child[1]);
    lami_bvh_fit(nodes, index);
}

static void build_tree(builder *b, uint32_t leaf_count) {
    b->grain = LAMI_MAX(leaf_count / (MOST_SUBTREES / 4), BLOCK);
    build_subtree(b, &(subtree){.parent = LAM_NONE,
                                .count = leaf_count,
                                .height_limit = lami_bvh_free_height(leaf_count)});
    b->grain = 0;
    lam_parallel_for(b->subtree_count, 0, build_put_off_subtree, b);
    fit_top(b->bvh->nodes.data, 0);
}

lam_status lami_bvh_reserve_nodes(lami_bvh *bvh, size_t leaf_count) {
    if (2 * leaf_count <= bvh->nodes.capacity)
        return LAM_OK;
    /* Most trees are built once and gain few leaves, so only one that has grown gets much room. */
    const size_t capacity = 2 * leaf_count + leaf_count / (bvh->nodes.capacity > 0 ? 4 : 32);
    lami_bvh_node *nodes = lami_alloc_aligned(capacity, sizeof *nodes);
    if (!nodes)
        return LAM_ERROR_MEMORY;
    if (bvh->nodes.count > 0)
        memcpy(nodes, bvh->nodes.data, bvh->nodes.count * sizeof *nodes);
    lami_free_aligned(bvh->nodes.data);
    bvh->nodes.data = nodes;
    bvh->nodes.capacity = capacity;
    return LAM_OK;
}

static lam_status rebuild(builder *b) {
    lami_bvh *bvh = b->bvh;
    list_candidates(b);
    lam_parallel_for(block_count(b->candidate_count), 0, fetch_boxes, b);
    const uint32_t leaf_count = keep_members(b);
    LAMI_TRY(lami_bvh_reserve_nodes(bvh, leaf_count));

    for (uint32_t i = 0; i < bvh->pending_count; i++) {
        bvh->is_pending[bvh->pending[i]] = 0;
        bvh->leaf_of_key[bvh->pending[i]] = LAM_NONE;
    }
    bvh->pending_count = bvh->edits_since_build = bvh->free_node = bvh->root = 0;
    bvh->leaf_count = leaf_count;
    bvh->nodes.count = leaf_count ? 2 * (size_t)leaf_count - 1 : 0;
    bvh->nodes_updated += bvh->nodes.count;
    if (leaf_count > 0)
        build_tree(b, leaf_count);
    return LAM_OK;
}

lam_status lami_bvh_rebuild(lami_bvh *bvh, lami_bvh_source *source, void *user) {
    const size_t most = LAMI_MIN((size_t)bvh->leaf_count + bvh->pending_count, bvh->key_capacity);
    builder b = {.bvh = bvh, .source = source, .user = user};
    b.boxes = lam_realloc(NULL, most, sizeof *b.boxes + 2 * sizeof *b.items + sizeof *b.keys);
    if (!b.boxes)
        return LAM_ERROR_MEMORY;
    b.items = (uint64_t *)(b.boxes + most);
    b.scratch = b.items + most;
    b.keys = (uint32_t *)(b.scratch + most);
    const lam_status status = rebuild(&b);
    lam_free(b.boxes);
    return status;
}
