/* Keeps a view's layers in step with its scene. For each slot in the scene's log, it compares where
 * the structure belongs with where the view holds it, and moves it if they differ. The trees only
 * note the keys that were touched, and are refitted or rebuilt once at the end. */
#include "graphic3d/scene/update.h"
#include "graphic3d/view/view.h"

#include <stdlib.h>

lami_view_layer *lami_view_layer_at(const lam_view *view, size_t position) {
    return view->layers.data[view->scene->drawing_order.data[position]->index];
}

void lami_view_revise_layers(lam_view *view) {
    for (size_t i = 0; i < view->layers.count; i++)
        if (view->layers.data[i])
            view->layers.data[i]->frame.revision = ++view->scene->counter;
}

static void free_layer(lam_scene *scene, lami_view_layer *layer) {
    for (size_t priority = 0; layer && priority < LAMI_PRIORITY_COUNT; priority++) {
        lami_bucket *bucket = &layer->buckets[priority];
        lami_bvh_finish(&bucket->tree);
        lami_stand_ins_finish(&bucket->stand_ins, scene);
        LAMI_FREE_VECTOR(bucket->members);
        LAMI_FREE_VECTOR(bucket->free_keys);
        LAMI_FREE_VECTOR(bucket->loose);
    }
    if (layer)
        LAMI_FREE_VECTOR(layer->persistent_viewpoints);
    lam_free(layer);
}

void lami_view_free_layers(lam_view *view) {
    for (size_t i = 0; i < view->layers.count; i++)
        free_layer(view->scene, view->layers.data[i]);
    LAMI_FREE_VECTOR(view->layers);
    LAMI_FREE_VECTOR(view->placements);
    LAMI_FREE_VECTOR(view->frame_layers);
}

static lam_status follow_layer_list(lam_view *view) {
    lam_scene *scene = view->scene;
    LAMI_TRY(LAMI_RESERVE(view->frame_layers, scene->layers.count));
    for (size_t i = 0; i < scene->layers.count; i++) {
        const lami_layer *source = scene->drawing_order.data[i];
        while (view->layers.count <= source->index)
            LAMI_TRY(LAMI_PUSH(view->layers, NULL));
        lami_view_layer **layer = &view->layers.data[source->index];
        if (!*layer)
            *layer = lam_alloc(1, sizeof **layer);
        if (!*layer)
            return LAM_ERROR_MEMORY;
        lam_frame_layer *frame = &(*layer)->frame;
        frame->struct_size = sizeof *frame;
        frame->id = source->id;
        frame->settings = &source->settings;
        frame->viewpoint = &(*layer)->viewpoint;
        frame->lights = (*layer)->lights;
        frame->revision = ++scene->counter;
        view->frame_layers.data[i] = frame;
    }
    view->frame_layers.count = scene->layers.count;
    return LAM_OK;
}

/* Whether its lit surfaces show its shape without its lines. Those of a drawing with hidden lines
 * or of a dimension do not. */
static bool is_shaded(const lam_structure *structure) {
    for (const lam_item *item = structure->items; item < structure->items + structure->item_count;
         item++) {
        const lam_style_row *style = &lami_style_at(structure->scene, item->style)->row;
        if (item->flags & (LAM_ITEM_OPAQUE | LAM_ITEM_TRANSLUCENT) &&
            style->depth != LAM_DEPTH_ONLY && style->shading != LAM_SHADING_UNLIT)
            return true;
    }
    return false;
}

/* Where a structure belongs now, but for its key. */
static lami_placement due_placement(const lam_view *view, const lam_structure *structure) {
    lami_placement due = {0};
    if (!structure || !lami_structure_is_shown_in(structure, view))
        return due;
    for (uint32_t i = 0; i < structure->item_count; i++)
        due.kinds |= (uint8_t)structure->items[i].flags;
    if (!(due.kinds & LAM_ITEM_ANY))
        return (lami_placement){0};
    due.items_revision = structure->items_revision;
    due.layer = structure->layer->index;
    due.priority = structure->priority;
    due.persistent = lami_persistence_of(structure) != NULL;
    /* A sprite reaches past its box by a distance that depends on the zoom. */
    const bool unbounded = due.persistent || (due.kinds & LAM_ITEM_SPRITES) ||
                           (structure->flags & (LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_MUTABLE));
    due.set = unbounded || structure->layer->settings.no_depth_test ? LAMI_IN_LOOSE : LAMI_IN_TREE;
    due.has_wires =
        due.kinds & LAM_ITEM_LINES && (due.set == LAMI_IN_LOOSE || !is_shaded(structure));
    return due;
}

static lami_bucket *bucket_of(const lam_view *view, const lami_placement *placement) {
    return &view->layers.data[placement->layer]->buckets[placement->priority];
}

/* Adds a placement to its layer's counts, or with a step of -1 takes it out. */
static void tally(lam_view *view, const lami_placement *placement, int step) {
    lami_view_layer *layer = view->layers.data[placement->layer];
    layer->frame.structure_count += (uint64_t)step;
    layer->persistent_count += (uint32_t)(placement->persistent * step);
    layer->wire_count += (uint32_t)(placement->has_wires * step);
    if (placement->has_wires && placement->set == LAMI_IN_TREE)
        bucket_of(view, placement)->wire_count += (uint32_t)step;
    if (placement->kinds & LAM_ITEM_OPAQUE)
        bucket_of(view, placement)->opaque_count += (uint32_t)step;
    for (unsigned kind = 0; kind < LAMI_KIND_COUNT; kind++)
        layer->kind_counts[kind] += (placement->kinds >> kind & 1U) * (uint32_t)step;
    layer->box_valid[LAMI_FIT_BOX] = layer->box_valid[LAMI_DEPTH_BOX] = false;
}

static void take_out(lam_view *view, lami_placement *placement) {
    lami_bucket *bucket = bucket_of(view, placement);
    if (placement->set == LAMI_IN_TREE) {
        LAMI_INVARIANT(bucket->free_keys.count < bucket->free_keys.capacity);
        bucket->members.data[placement->key] = NULL;
        bucket->free_keys.data[bucket->free_keys.count++] = placement->key;
        lami_bvh_touch(&bucket->tree, placement->key);
    } else {
        const lami_loose last = bucket->loose.data[--bucket->loose.count];
        bucket->loose.data[placement->key] = last;
        view->placements.data[last.slot].key = placement->key;
        bucket->loose_unsorted = true;
    }
    tally(view, placement, -1);
    *placement = (lami_placement){0};
}

static lam_status take_key(lami_bucket *bucket, uint32_t *key) {
    if (bucket->free_keys.count > 0) {
        *key = bucket->free_keys.data[--bucket->free_keys.count];
        return LAM_OK;
    }
    const size_t total = bucket->members.count + 1;
    LAMI_TRY(LAMI_RESERVE(bucket->members, total));
    LAMI_TRY(LAMI_RESERVE(bucket->free_keys, total));
    LAMI_TRY(lami_bvh_reserve(&bucket->tree, bucket->members.capacity));
    *key = (uint32_t)bucket->members.count++;
    return LAM_OK;
}

static lam_status put_in(lam_view *view, lam_structure *structure, lami_placement due) {
    lami_bucket *bucket = bucket_of(view, &due);
    if (due.set == LAMI_IN_TREE) {
        LAMI_TRY(take_key(bucket, &due.key));
        bucket->members.data[due.key] = structure;
        lami_bvh_touch(&bucket->tree, due.key);
    } else {
        due.key = (uint32_t)bucket->loose.count;
        LAMI_TRY(LAMI_PUSH(bucket->loose, (lami_loose){structure, structure->slot, LAM_NONE}));
        bucket->loose_unsorted = true;
    }
    tally(view, &due, 1);
    view->placements.data[structure->slot] = due;
    return LAM_OK;
}

bool lami_bucket_has_box(const lami_bucket *bucket, uint32_t key, const lam_box *box) {
    const lami_bvh *tree = &bucket->tree;
    const uint32_t leaf = tree->leaf_of_key[key];
    return leaf != LAM_NONE && lami_is_zero(lami_sub(tree->nodes.data[leaf].box.min, box->min)) &&
           lami_is_zero(lami_sub(tree->nodes.data[leaf].box.max, box->max));
}

/* The structure stays in its set. Only a new box costs the tree anything. */
static void update_in_place(lam_view *view, lam_structure *structure, lami_placement due) {
    lami_placement *placement = &view->placements.data[structure->slot];
    lami_view_layer *layer = view->layers.data[due.layer];
    lami_bucket *bucket = bucket_of(view, &due);
    due.key = placement->key;
    if (due.set == LAMI_IN_LOOSE || due.items_revision != placement->items_revision ||
        due.has_wires != placement->has_wires) {
        tally(view, placement, -1);
        tally(view, &due, 1);
    }
    *placement = due;
    if (due.set == LAMI_IN_LOOSE) {
        bucket->loose.data[due.key].structure = structure;
        bucket->loose_unsorted = true;
        return;
    }
    bucket->members.data[due.key] = structure;
    if (!lami_bucket_has_box(bucket, due.key, &lami_row_of(structure)->box)) {
        lami_bvh_touch(&bucket->tree, due.key);
        layer->box_valid[LAMI_FIT_BOX] = layer->box_valid[LAMI_DEPTH_BOX] = false;
    }
}

static lam_status sync_slot(lam_view *view, uint32_t slot) {
    lam_structure *structure = lami_instance_at(view->scene, slot)->structure;
    lami_placement *placement = &view->placements.data[slot];
    const lami_placement due = due_placement(view, structure);
    if (placement->set == LAMI_IN_TREE)
        lami_stand_ins_invalidate(&bucket_of(view, placement)->stand_ins);
    if (due.set == LAMI_IN_TREE)
        lami_stand_ins_invalidate(&bucket_of(view, &due)->stand_ins);
    if (due.set != LAMI_IN_NOTHING && due.set == placement->set && due.layer == placement->layer &&
        due.priority == placement->priority) {
        update_in_place(view, structure, due);
        return LAM_OK;
    }
    if (placement->set != LAMI_IN_NOTHING)
        take_out(view, placement);
    return due.set == LAMI_IN_NOTHING ? LAM_OK : put_in(view, structure, due);
}

static lam_status follow_structures(lam_view *view) {
    const lam_scene *scene = view->scene;
    const uint32_t slot_count = scene->instances.count;
    LAMI_TRY(LAMI_RESERVE(view->placements, slot_count));
    while (view->placements.count < slot_count)
        view->placements.data[view->placements.count++] = (lami_placement){0};
    const uint32_t *slots;
    uint32_t count;
    const bool logged = lami_log_since(&scene->moves, view->moves_seen, &slots, &count) &&
                        view->layers_seen == scene->layers_revision;
    for (uint32_t i = 0; i < (logged ? count : slot_count); i++)
        LAMI_TRY(sync_slot(view, logged ? slots[i] : i));
    view->moves_seen = scene->moves.end;
    view->layers_seen = scene->layers_revision;
    return LAM_OK;
}

static bool member_box(void *user, uint32_t key, lam_box *box) {
    const lam_structure *structure = ((const lami_bucket *)user)->members.data[key];
    if (structure)
        *box = lami_row_of(structure)->box;
    return structure != NULL;
}

static int by_display_order(const void *a, const void *b) {
    const uint64_t first = lami_row_of(((const lami_loose *)a)->structure)->order;
    const uint64_t second = lami_row_of(((const lami_loose *)b)->structure)->order;
    return (first > second) - (first < second);
}

static lam_status settle(lam_view *view, lami_bucket *bucket) {
    if (bucket->loose_unsorted && bucket->loose.count > 1) {
        qsort(bucket->loose.data, bucket->loose.count, sizeof(lami_loose), by_display_order);
        for (uint32_t i = 0; i < bucket->loose.count; i++)
            view->placements.data[bucket->loose.data[i].slot].key = i;
    }
    bucket->loose_unsorted = false;
    if (bucket->tree.pending_count == 0)
        return LAM_OK;
    const uint64_t before = bucket->tree.nodes_updated;
    LAMI_TRY(lami_bvh_update(&bucket->tree, member_box, bucket));
    view->nodes_updated += bucket->tree.nodes_updated - before;
    return LAM_OK;
}

lam_status lami_view_sync(lam_view *view) {
    LAMI_TRY(lami_scene_update(view->scene));
    if (view->layers_seen != view->scene->layers_revision)
        LAMI_TRY(follow_layer_list(view));
    LAMI_TRY(follow_structures(view));
    for (size_t i = 0; i < view->layers.count; i++)
        for (size_t priority = 0; view->layers.data[i] && priority < LAMI_PRIORITY_COUNT;
             priority++)
            LAMI_TRY(settle(view, &view->layers.data[i]->buckets[priority]));
    return LAM_OK;
}
