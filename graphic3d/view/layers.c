/* Keeps a view's layers in step with its scene. For each slot in the scene's log, it compares where
 * the structure belongs with where the view holds it, and moves it if they differ. The trees only
 * note the keys that were touched, and are refitted or rebuilt once at the end. */
#include "graphic3d/scene/update.h"
#include "graphic3d/text/text.h"
#include "graphic3d/view/footprint.h"
#include "graphic3d/view/view.h"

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
        lami_bvh_finish(&bucket->marks);
        lami_bvh_finish(&bucket->helpers);
        lami_stand_ins_finish(&bucket->stand_ins, scene);
        LAMI_FREE_VECTOR(bucket->members);
        LAMI_FREE_VECTOR(bucket->free_keys);
        LAMI_FREE_VECTOR(bucket->unindexed);
        LAMI_FREE_VECTOR(bucket->sighted);
        LAMI_FREE_VECTOR(bucket->runs);
        LAMI_FREE_VECTOR(bucket->listed);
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

static bool has_yielding_label(const lam_structure *structure) {
    int priority;
    for (uint32_t i = 0; i < structure->item_count; i++)
        if (lami_label_gives_way(
                lami_geometry_at(structure->scene, structure->items[i].geometry)->row.array,
                &priority))
            return true;
    return false;
}

static lami_set due_set(const lam_structure *structure, const lami_placement *due) {
    if (structure->flags & LAM_STRUCTURE_MUTABLE || due->persistence >= LAM_PERSIST_TRIHEDRON)
        return LAMI_UNINDEXED;
    if (structure->flags & LAM_STRUCTURE_INFINITE)
        return LAMI_IN_HELPERS;
    return due->persistence || due->kinds & LAM_ITEM_SPRITES ||
                   structure->layer->settings.no_depth_test || lami_is_in_front(structure->layer)
               ? LAMI_IN_MARKS
               : LAMI_IN_PARTS;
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
    due.persistence = lami_persistence_of(structure) ? structure->extras->persistence.mode : 0;
    due.set = (uint8_t)due_set(structure, &due);
    due.gives_way = due.kinds & LAM_ITEM_TEXT && has_yielding_label(structure);
    due.has_wires =
        due.kinds & LAM_ITEM_LINES && (due.set != LAMI_IN_PARTS || !is_shaded(structure));
    return due;
}

static lami_bucket *bucket_of(const lam_view *view, const lami_placement *placement) {
    return &view->layers.data[placement->layer]->buckets[placement->priority];
}

static lami_bvh *tree_of(lami_bucket *bucket, lami_set set) {
    lami_bvh *trees[] = {NULL, &bucket->tree, &bucket->marks, &bucket->helpers, NULL};
    return trees[set];
}

/* Adds a placement to its layer's counts, or with a step of -1 takes it out. */
static void tally(lam_view *view, const lami_placement *placement, int step) {
    lami_view_layer *layer = view->layers.data[placement->layer];
    layer->frame.structure_count += (uint64_t)step;
    layer->persistent_count += (uint32_t)((placement->persistence != 0) * step);
    if (placement->persistence == LAM_PERSIST_ROTATE)
        bucket_of(view, placement)->turning_count += (uint32_t)step;
    if (placement->set != LAMI_IN_PARTS)
        bucket_of(view, placement)->listed.count = 0;
    layer->yielding_count += (uint32_t)(placement->gives_way * step);
    layer->wire_count += (uint32_t)(placement->has_wires * step);
    if (placement->has_wires && placement->set == LAMI_IN_PARTS)
        bucket_of(view, placement)->wire_count += (uint32_t)step;
    if (placement->kinds & LAM_ITEM_OPAQUE)
        bucket_of(view, placement)->opaque_count += (uint32_t)step;
    for (unsigned kind = 0; kind < LAMI_KIND_COUNT; kind++)
        layer->kind_counts[kind] += (placement->kinds >> kind & 1U) * (uint32_t)step;
    layer->box_valid[LAMI_FIT_BOX] = layer->box_valid[LAMI_DEPTH_BOX] = false;
}

static void take_out(lam_view *view, lami_placement *placement) {
    lami_bucket *bucket = bucket_of(view, placement);
    if (placement->set != LAMI_UNINDEXED) {
        LAMI_INVARIANT(bucket->free_keys.count < bucket->free_keys.capacity);
        bucket->members.data[placement->key] = NULL;
        bucket->free_keys.data[bucket->free_keys.count++] = placement->key;
        lami_bvh_touch(tree_of(bucket, placement->set), placement->key);
    } else {
        const uint32_t last = bucket->unindexed.data[--bucket->unindexed.count];
        bucket->unindexed.data[placement->key] = last;
        view->placements.data[last].key = placement->key;
    }
    tally(view, placement, -1);
    *placement = (lami_placement){0};
}

static lam_status take_key(lami_bucket *bucket, lami_bvh *tree, uint32_t *key) {
    const size_t total = bucket->members.count + (bucket->free_keys.count == 0);
    LAMI_TRY(LAMI_RESERVE(bucket->members, total));
    LAMI_TRY(LAMI_RESERVE(bucket->free_keys, total));
    LAMI_TRY(lami_bvh_reserve(tree, bucket->members.capacity));
    *key = bucket->free_keys.count > 0 ? bucket->free_keys.data[--bucket->free_keys.count]
                                       : (uint32_t)bucket->members.count++;
    return LAM_OK;
}

static void set_member(lami_bucket *bucket, lam_structure *structure, const lami_placement *due) {
    bucket->members.data[due->key] = structure;
    if (due->set != LAMI_IN_PARTS)
        lami_bvh_set_reach(tree_of(bucket, due->set), due->key,
                           lami_bvh_reach(lami_footprint_reach(structure)));
}

static lam_status put_in(lam_view *view, lam_structure *structure, lami_placement due) {
    lami_bucket *bucket = bucket_of(view, &due);
    lami_bvh *tree = tree_of(bucket, due.set);
    if (tree) {
        LAMI_TRY(take_key(bucket, tree, &due.key));
        set_member(bucket, structure, &due);
        lami_bvh_touch(tree, due.key);
    } else {
        due.key = (uint32_t)bucket->unindexed.count;
        LAMI_TRY(LAMI_PUSH(bucket->unindexed, structure->slot));
    }
    tally(view, &due, 1);
    view->placements.data[structure->slot] = due;
    return LAM_OK;
}

/* The structure stays in its set. Only a new box or reach costs the tree anything. */
static void update_in_place(lam_view *view, lam_structure *structure, lami_placement due) {
    lami_placement *placement = &view->placements.data[structure->slot];
    lami_view_layer *layer = view->layers.data[due.layer];
    lami_bucket *bucket = bucket_of(view, &due);
    due.key = placement->key;
    if (due.set != LAMI_IN_PARTS || due.items_revision != placement->items_revision ||
        due.has_wires != placement->has_wires) {
        tally(view, placement, -1);
        tally(view, &due, 1);
    }
    *placement = due;
    lami_bvh *tree = tree_of(bucket, due.set);
    if (!tree)
        return;
    set_member(bucket, structure, &due);
    const lam_box box = lami_footprint_box(structure);
    if (!lami_bvh_has_box(tree, due.key, &box)) {
        lami_bvh_touch(tree, due.key);
        layer->box_valid[LAMI_FIT_BOX] = layer->box_valid[LAMI_DEPTH_BOX] = false;
    }
}

static bool is_kept(const lam_view *view, const lami_placement *placement) {
    return placement->set != LAMI_IN_NOTHING &&
           (view->layers_seen != view->scene->layers_revision ||
            !view->layers.data[placement->layer]->frame.settings->immediate);
}

static lam_status sync_slot(lam_view *view, uint32_t slot) {
    lam_structure *structure = lami_instance_at(view->scene, slot)->structure;
    lami_placement *placement = &view->placements.data[slot];
    const lami_placement due = due_placement(view, structure);
    view->kept_moves += is_kept(view, placement) || is_kept(view, &due);
    if (placement->set == LAMI_IN_PARTS)
        lami_stand_ins_invalidate(&bucket_of(view, placement)->stand_ins);
    if (due.set == LAMI_IN_PARTS)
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

typedef struct tree_source {
    const lam_view *view;
    const lami_bucket *bucket;
    lami_set set;
} tree_source;

/* A key that one tree has just lost may already be another's. */
static bool member_box(void *user, uint32_t key, lam_box *box) {
    const tree_source *source = user;
    const lam_structure *structure = source->bucket->members.data[key];
    if (!structure || source->view->placements.data[structure->slot].set != source->set)
        return false;
    *box = lami_footprint_box(structure);
    return true;
}

static lam_status settle(lam_view *view, lami_bucket *bucket) {
    for (lami_set set = LAMI_IN_PARTS; set <= LAMI_IN_HELPERS; set++) {
        lami_bvh *tree = tree_of(bucket, set);
        if (tree->pending_count == 0)
            continue;
        const uint64_t before = tree->nodes_updated;
        LAMI_TRY(lami_bvh_update(tree, member_box, &(tree_source){view, bucket, set}));
        view->nodes_updated += tree->nodes_updated - before;
    }
    LAMI_TRY(LAMI_RESERVE(bucket->sighted, lami_bucket_mark_count(bucket)));
    LAMI_TRY(LAMI_RESERVE(bucket->runs, (lami_bucket_mark_count(bucket) + LAMI_SIGHTING_RUN - 1) /
                                            LAMI_SIGHTING_RUN));
    return LAMI_RESERVE(bucket->listed, lami_bucket_mark_count(bucket));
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
