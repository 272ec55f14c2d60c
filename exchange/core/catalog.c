#include "exchange/core/catalog.h"

#include <lamina/context.h>

typedef LAMI_VECTOR(lam_object *) object_list;

typedef struct filling {
    lami_reader *reader;
    const lami_placed_list *placed;
    /* Chains of indices into `placed`, one for each node. */
    uint32_t *first_by_node, *next;
    uint64_t visits;
    object_list annotations, hidden;
    LAMI_VECTOR(lam_layer_member) members;
} filling;

static uint32_t first_of(const filling *work, uint32_t node) {
    return node < work->reader->document.nodes.count ? work->first_by_node[node] : LAM_NONE;
}

/* Short lists of nodes that have many instances could otherwise take any time. */
static lam_status count_visit(filling *work) {
    const uint32_t most = work->reader->options.max_objects;
    if (++work->visits > 4 * (uint64_t)most)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the views and layers are past the limit of %u objects",
                         most);
    return LAM_OK;
}

static bool is_within(const lam_object *object, const lam_object *root) {
    while (object && object != root)
        object = lam_object_parent(object);
    return object != NULL;
}

static lam_status sort_members(filling *work, const lami_view *view, const lam_object *root) {
    work->annotations.count = work->hidden.count = 0;
    for (uint32_t i = 0; i < view->members.count; i++) {
        const uint32_t node = work->reader->document.members.data[view->members.first + i].node;
        for (uint32_t at = first_of(work, node); at != LAM_NONE; at = work->next[at]) {
            lam_object *object = work->placed->data[at].object;
            object_list *list = lam_pmi_get(object) ? &work->annotations : &work->hidden;
            LAMI_TRY(count_visit(work));
            if (is_within(object, root))
                LAMI_TRY(LAMI_PUSH(*list, object));
        }
    }
    return LAM_OK;
}

static lam_status add_view(filling *work, const lami_view *view, lam_object *root,
                           lami_catalog *out) {
    const uint32_t first = first_of(work, view->node);
    lam_saved_view_desc desc = view->desc;
    desc.struct_size = sizeof desc;
    desc.name = view->name;
    desc.root = first == LAM_NONE ? root : work->placed->data[first].object;
    desc.planes = view->planes;
    LAMI_TRY(sort_members(work, view, desc.root));
    desc.annotations = work->annotations.data;
    desc.annotation_count = work->annotations.count;
    desc.hidden = work->hidden.data;
    desc.hidden_count = work->hidden.count;
    LAMI_TRY(LAMI_RESERVE(out->views, out->views.count + 1));
    const lam_status status = lam_saved_view_create(&desc, &out->views.data[out->views.count]);
    out->views.count += status == LAM_OK;
    return lami_excuse(work->reader, status == LAM_ERROR_ARGUMENT ? LAM_ERROR_FORMAT : status,
                       "the saved view", view->name);
}

static lam_status list_members(filling *work, const lami_file_layer *layer) {
    work->members.count = 0;
    for (uint32_t i = 0; i < layer->members.count; i++) {
        const lami_member_node *member =
            &work->reader->document.members.data[layer->members.first + i];
        for (uint32_t at = first_of(work, member->node); at != LAM_NONE; at = work->next[at]) {
            LAMI_TRY(count_visit(work));
            LAMI_TRY(LAMI_PUSH(work->members, (lam_layer_member){work->placed->data[at].object,
                                                                 member->id, member->kind}));
        }
    }
    return LAM_OK;
}

lam_status lami_catalog_add_layer(lami_catalog *out, const char *name,
                                  const lam_layer_member *members, size_t count) {
    const size_t list_size = count * sizeof(lam_layer_member);
    if (count == 0)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(out->layers, out->layers.count + 1));
    LAMI_TRY(LAMI_RESERVE(out->blocks, out->blocks.count + 1));
    const size_t name_size = strlen(name) + 1;
    char *block = lam_alloc(1, list_size + name_size);
    if (!block)
        return LAM_ERROR_MEMORY;
    out->blocks.data[out->blocks.count++] = block;
    out->layers.data[out->layers.count++] =
        (lam_model_layer){sizeof(lam_model_layer), memcpy(block + list_size, name, name_size),
                          memcpy(block, members, list_size), count};
    for (size_t i = 0; i < count; i++)
        lam_object_ref(members[i].object);
    return LAM_OK;
}

static lam_status add_layer(filling *work, const lami_file_layer *layer, lami_catalog *out) {
    LAMI_TRY(list_members(work, layer));
    return lami_catalog_add_layer(out, layer->name, work->members.data, work->members.count);
}

static lam_status fill(filling *work, lam_object *root, lami_catalog *out) {
    const lami_document *document = &work->reader->document;
    for (size_t i = 0; i < document->nodes.count; i++)
        work->first_by_node[i] = LAM_NONE;
    for (uint32_t at = (uint32_t)work->placed->count; at-- > 0;) {
        uint32_t *first = &work->first_by_node[work->placed->data[at].node];
        work->next[at] = *first;
        *first = at;
    }
    for (size_t i = 0; i < document->views.count; i++)
        LAMI_TRY(add_view(work, &document->views.data[i], root, out));
    for (size_t i = 0; i < document->layers.count; i++)
        LAMI_TRY(add_layer(work, &document->layers.data[i], out));
    return LAM_OK;
}

lam_status lami_catalog_fill(lami_reader *reader, lam_object *root, const lami_placed_list *placed,
                             lami_catalog *out) {
    const size_t node_count = reader->document.nodes.count;
    uint32_t *chains = lam_alloc(node_count + placed->count + 1, sizeof *chains);
    if (!chains)
        return LAM_ERROR_MEMORY;
    filling work = {reader, placed, chains, chains + node_count};
    const lam_status status = fill(&work, root, out);
    lam_free(chains);
    LAMI_FREE_VECTOR(work.annotations);
    LAMI_FREE_VECTOR(work.hidden);
    LAMI_FREE_VECTOR(work.members);
    return status;
}

void lami_catalog_finish(lami_catalog *catalog) {
    for (size_t i = 0; i < catalog->views.count; i++)
        lam_saved_view_unref(catalog->views.data[i]);
    for (size_t i = 0; i < catalog->layers.count; i++) {
        for (size_t k = 0; k < catalog->layers.data[i].member_count; k++)
            lam_object_unref(catalog->layers.data[i].members[k].object);
        lam_free(catalog->blocks.data[i]);
    }
    LAMI_FREE_VECTOR(catalog->views);
    LAMI_FREE_VECTOR(catalog->layers);
    LAMI_FREE_VECTOR(catalog->blocks);
}
