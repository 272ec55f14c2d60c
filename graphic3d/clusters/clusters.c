/* Builds an array's clusters and their tree into one block, and publishes it once. */
#include "graphic3d/array.h"
#include "graphic3d/clusters/build.h"

#define NODES_PER_TASK 256U
#define ORDER_PADDING 64U /* The readable bytes that clusters.h promises after an order. */

/* The block holds the header, the order if there is one, and the nodes. */
static size_t nodes_offset(uint32_t order_count) {
    return sizeof(lam_clusters) + (size_t)order_count * sizeof(uint32_t);
}

/* The first of the clusters in [first, end) that lies on the high side of their widest cut. */
static uint32_t find_cut(const lami_cluster_start *starts, uint32_t first, uint32_t end) {
    const uint32_t differing = starts[first].code ^ starts[end - 1].code;
    if (!differing)
        return first + (end - first) / 2;
    const uint32_t bit = lami_highest_bit(differing);
    uint32_t high = end - 1;
    for (uint32_t low = first; high - low > 1;) {
        const uint32_t middle = low + (high - low) / 2;
        *(starts[middle].code & bit ? &high : &low) = middle;
    }
    return high;
}

/* Writes the nodes' ranges and links, and returns their number. Neighbours that fit one cluster
 * together become one. */
static uint32_t link_nodes(const lami_cluster_start *starts, uint32_t cluster_count,
                           lam_cluster_node *nodes) {
    struct {
        uint32_t node, end;
    } branches[LAM_CLUSTER_MAX_DEPTH];
    size_t depth = 0;
    uint32_t count = 0;
    for (uint32_t first = 0, end = cluster_count; first < end;) {
        lam_cluster_node *node = &nodes[count++];
        *node = (lam_cluster_node){.first = starts[first].first,
                                   .count = starts[end].first - starts[first].first,
                                   .next = count};
        if (!lam_cluster_is_leaf(node)) {
            branches[depth].node = count - 1;
            branches[depth++].end = end;
            end = find_cut(starts, first, end);
            continue;
        }
        first = end;
        while (depth > 0 && branches[depth - 1].end == first)
            nodes[branches[--depth].node].next = count;
        if (depth > 0)
            end = branches[depth - 1].end;
    }
    return count;
}

typedef struct bounding {
    const lam_array_data *data;
    const lam_clusters *clusters;
    lam_cluster_node *nodes;
} bounding;

static void bound_leaves(void *user, size_t task, unsigned worker) {
    (void)worker;
    const bounding *job = user;
    const size_t end = LAMI_MIN((task + 1) * NODES_PER_TASK, job->clusters->node_count);
    for (size_t i = task * NODES_PER_TASK; i < end; i++)
        if (lam_cluster_is_leaf(&job->nodes[i]))
            lami_bound_cluster(job->data, job->clusters, &job->nodes[i]);
}

static lam_cluster_node *nodes_of(lam_clusters *clusters) {
    return (void *)((char *)clusters + ((const char *)clusters->nodes - (const char *)clusters));
}

static void bound_nodes(const lam_array_data *data, lam_clusters *clusters) {
    lam_cluster_node *nodes = nodes_of(clusters);
    const uint32_t node_count = clusters->node_count;
    lam_parallel_for((node_count + NODES_PER_TASK - 1) / NODES_PER_TASK, 0, bound_leaves,
                     &(bounding){data, clusters, nodes});
    for (uint32_t i = node_count; i-- > 0;)
        if (!lam_cluster_is_leaf(&nodes[i]))
            lami_bound_branch(&nodes[i], &nodes[i + 1], &nodes[nodes[i + 1].next]);
}

/* Grows a block that holds the order to hold the tree too, and frees it on failure. */
static lam_clusters *add_tree(const lam_array_data *data, void *block, uint32_t order_count,
                              const lami_cluster_start *starts, uint32_t cluster_count) {
    const size_t most_nodes = cluster_count ? (size_t)2 * cluster_count - 1 : 0;
    const size_t size = nodes_offset(order_count) + most_nodes * sizeof(lam_cluster_node);
    lam_clusters *clusters = lam_realloc(block, 1, size);
    if (!clusters) {
        lam_free(block);
        return NULL;
    }
    _Static_assert(LAM_CLUSTER_UNSORTED >= LAM_CLUSTER_SIZE, "an order has two clusters or more");
    _Static_assert(3 * sizeof(lam_cluster_node) >= ORDER_PADDING, "their nodes pad the order");
    lam_cluster_node *nodes = (void *)((char *)clusters + nodes_offset(order_count));
    const uint32_t node_count = link_nodes(starts, cluster_count, nodes);
    *clusters = (lam_clusters){
        .struct_size = sizeof(lam_clusters),
        .nodes = nodes,
        .order = order_count ? (const void *)(clusters + 1) : NULL,
        .node_count = node_count,
        .cluster_count = (node_count + 1) / 2,
    };
    bound_nodes(data, clusters);
    return clusters;
}

static lam_clusters *build_unsorted(const lam_array_data *data) {
    const uint32_t count = data->primitive_count;
    const uint32_t cluster_count = (count + LAM_CLUSTER_SIZE - 1) / LAM_CLUSTER_SIZE;
    const uint32_t middle = cluster_count > 1 ? (count / 2 + 7) & ~7U : count;
    const lami_cluster_start starts[] = {{0, 0}, {middle, 0}, {count, 0}};
    return add_tree(data, NULL, 0, starts, cluster_count);
}

static lam_clusters *build_sorted(const lam_array_data *data) {
    lam_clusters *block = lam_realloc(NULL, 1, nodes_offset(data->primitive_count));
    lami_cluster_starts starts = {0};
    lam_clusters *clusters = NULL;
    if (block && lami_partition_primitives(data, (void *)(block + 1), &starts) == LAM_OK)
        clusters =
            add_tree(data, block, data->primitive_count, starts.data, (uint32_t)starts.count - 1);
    else
        lam_free(block);
    LAMI_FREE_VECTOR(starts);
    return clusters;
}

static lam_status need_clusters(lam_array *array, const lam_clusters **out) {
    *out = atomic_load_explicit(&array->clusters, memory_order_acquire);
    if (*out)
        return LAM_OK;
    const lam_array_data *data = &array->data;
    lam_clusters *built =
        data->primitive_count > LAM_CLUSTER_UNSORTED ? build_sorted(data) : build_unsorted(data);
    if (!built)
        return LAM_ERROR_MEMORY;
    void *published = NULL;
    if (atomic_compare_exchange_strong(&array->clusters, &published, built))
        published = built;
    else
        lam_free(built); /* Another thread was first. */
    *out = published;
    return LAM_OK;
}

lam_status lam_array_get_clusters(lam_array *array, const lam_clusters **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(array);
    if (array->data.dynamic)
        return lam_fail(LAM_ERROR_STATE, "a dynamic array has no clusters");
    return need_clusters(array, out);
}

lam_status lami_array_fit_clusters(lam_array *array, const lam_clusters **out) {
    if (array->data.dynamic && array->clusters_revision != array->data.revision) {
        lam_clusters *stale = atomic_load(&array->clusters);
        if (stale)
            bound_nodes(&array->data, stale);
        array->clusters_revision = array->data.revision;
    }
    return need_clusters(array, out);
}
