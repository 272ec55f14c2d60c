/* Measures what a document's nodes expand to, by a depth-first walk that visits each node once
 * however often it is used. A finished node's count and height are added to each of its parents. A
 * child that was entered but is not finished lies on the path, and so closes a cycle. */
#include "exchange/core/assemble.h"

typedef struct extent {
    uint64_t objects; /* 0 until the node is entered. */
    uint32_t height;
    uint32_t next_child;
    bool finished;
} extent;

typedef struct graph_walk {
    const lami_reader *reader;
    extent *extents; /* By node. */
    lami_index_list path;
} graph_walk;

static lam_status check_extent(const lami_reader *reader, uint64_t objects, size_t height) {
    if (objects > reader->options.max_objects)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the instances expand past the limit of %u objects",
                         reader->options.max_objects);
    if (height > reader->options.max_depth)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the nesting is past the limit of %u levels",
                         reader->options.max_depth);
    return LAM_OK;
}

static lam_status enter(graph_walk *walk, uint32_t index) {
    const lami_node *node = &walk->reader->document.nodes.data[index];
    const uint32_t own = lami_is_lone_part(node) ? 1 : 1 + node->pieces.count;
    /* The group, and each annotation with what may stand in for its drawing. */
    const uint64_t annotations = node->annotations.count ? 1 + 2ULL * node->annotations.count : 0;
    walk->extents[index] = (extent){.objects = own + annotations, .height = 1};
    LAMI_TRY(check_extent(walk->reader, annotations, walk->path.count + 1));
    return LAMI_PUSH(walk->path, index);
}

static lam_status measure(graph_walk *walk, uint32_t root) {
    const lami_document *document = &walk->reader->document;
    if (!walk->extents[root].finished)
        LAMI_TRY(enter(walk, root));
    while (walk->path.count > 0) {
        const uint32_t index = walk->path.data[walk->path.count - 1];
        const lami_range children = document->nodes.data[index].children;
        extent *own = &walk->extents[index];
        if (own->next_child == children.count) {
            own->finished = true;
            walk->path.count--;
            continue;
        }
        const uint32_t child = document->links.data[children.first + own->next_child];
        const extent *below = &walk->extents[child];
        if (below->objects == 0) {
            LAMI_TRY(enter(walk, child));
            continue;
        }
        const char *name = document->nodes.data[child].name;
        if (!below->finished)
            return LAMI_DAMAGED("node %u (\"%.40s\") contains itself", child, name ? name : "");
        own->objects += below->objects;
        own->height = LAMI_MAX(own->height, below->height + 1);
        own->next_child++;
        LAMI_TRY(check_extent(walk->reader, own->objects, own->height));
    }
    return LAM_OK;
}

lam_status lami_check_graph(lami_reader *reader, size_t *object_count) {
    const lami_document *document = &reader->document;
    graph_walk walk = {reader, lam_alloc(document->nodes.count + 1, sizeof(extent)), {0}};
    if (!walk.extents)
        return LAM_ERROR_MEMORY;
    lam_status status = LAM_OK;
    uint64_t total = 0;
    for (size_t i = 0; i < document->roots.count && status == LAM_OK; i++) {
        status = measure(&walk, document->roots.data[i]);
        total += walk.extents[document->roots.data[i]].objects;
        if (status == LAM_OK)
            status = check_extent(reader, total, 0);
    }
    lam_free(walk.extents);
    lam_free(walk.path.data);
    *object_count = (size_t)total;
    return status;
}
