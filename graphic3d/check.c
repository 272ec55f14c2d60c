/* The invariants of a scene and its views, for tests. */
#include "graphic3d/scene/geometry.h"
#include "graphic3d/view/footprint.h"
#include "graphic3d/view/view.h"

#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return lam_fail(LAM_ERROR_STATE, "%s: broken invariant: %s", __func__, #condition);    \
    } while (0)

static lam_status check_links(const lam_structure *structure) {
    const lami_extras *extras = structure->extras;
    const lam_scene *scene = structure->scene;
    uint32_t holders = structure->displayed;
    for (const lami_link *link = extras ? extras->parents : NULL; link; link = link->next) {
        EXPECT(link->child == structure && (!link->next || link->next->previous == link));
        holders++;
    }
    EXPECT(structure->references >= LAMI_MAX(holders, 1U));
    if (!extras)
        return LAM_OK;
    for (size_t i = 0; i < extras->children.count; i++)
        EXPECT(extras->children.data[i]->parent == structure);
    EXPECT(extras->edited_index == LAM_NONE ||
           scene->edited.data[extras->edited_index] == structure);
    EXPECT(extras->watched_index == LAM_NONE ||
           scene->watched.data[extras->watched_index] == structure);
    const lami_element_rows *rows = &extras->elements;
    EXPECT(lami_element_rows_are_settled(rows) || extras->edited_index != LAM_NONE);
    for (size_t i = 1; i < rows->sorted.count; i++)
        EXPECT(rows->sorted.data[i - 1].element < rows->sorted.data[i].element);
    return LAM_OK;
}

/* `users` has a count for each geometry, and then one for each style. */
static lam_status count_users(const lam_scene *scene, uint32_t *users) {
    size_t structures = 0;
    size_t stand_ins = 0;
    for (uint32_t slot = 0; slot < scene->instances.count; slot++) {
        const lami_scene_instance *instance = lami_instance_at(scene, slot);
        const lam_structure *structure = instance->structure;
        EXPECT(instance->row.generation != 0 || !structure);
        stand_ins += instance->row.generation != 0 && !structure;
        if (!structure)
            continue;
        structures++;
        EXPECT(structure->slot == slot && structure->group_count <= structure->item_count);
        LAMI_TRY(check_links(structure));
        for (uint32_t i = 0; i < structure->group_count; i++) {
            const lam_item *item = &structure->items[i];
            EXPECT(item->instance == slot && item->group == i);
            EXPECT(item->geometry < scene->geometries.count && item->style < scene->styles.count);
            users[item->geometry]++;
            users[scene->geometries.count + item->style]++;
        }
    }
    EXPECT(structures == scene->structure_count && stand_ins == scene->stand_in_count);
    for (uint32_t slot = 0; slot < scene->geometries.count; slot++) {
        const lami_geometry *geometry = lami_geometry_at(scene, slot);
        for (size_t i = 0; i < geometry->level_count; i++)
            users[geometry->levels[i]]++;
        for (size_t i = 0; geometry->cloud && i < geometry->cloud->count; i++)
            users[geometry->cloud->slots[i]]++;
    }
    return LAM_OK;
}

static lam_status check_tables(const lam_scene *scene, uint32_t *users) {
    LAMI_TRY(count_users(scene, users));
    for (uint32_t slot = 0; slot < scene->geometries.count; slot++) {
        const lami_geometry *geometry = lami_geometry_at(scene, slot);
        EXPECT(geometry->users == users[slot] && !geometry->row.generation == !users[slot]);
    }
    users += scene->geometries.count;
    for (uint32_t slot = 0; slot < scene->styles.count; slot++) {
        const lami_style *style = lami_style_at(scene, slot);
        EXPECT(style->users == users[slot] && !style->row.generation == !users[slot]);
    }
    return LAM_OK;
}

static lam_status check_placement(const lam_view *view, const lam_structure *structure,
                                  const lami_placement *placement) {
    EXPECT(structure && lami_structure_is_shown_in(structure, view));
    EXPECT(placement->layer == structure->layer->index &&
           placement->priority == structure->priority);
    const lami_bucket *bucket = &view->layers.data[placement->layer]->buckets[placement->priority];
    if (placement->set == LAMI_UNINDEXED) {
        EXPECT(bucket->unindexed.data[placement->key] == structure->slot);
        return LAM_OK;
    }
    EXPECT(bucket->members.data[placement->key] == structure);
    const lami_bvh *tree = lami_bucket_tree(bucket, placement->set);
    const lam_box box = lami_footprint_box(structure);
    EXPECT(tree->pending_count > 0 || lami_bvh_has_box(tree, placement->key, &box));
    return LAM_OK;
}

static lam_status check_view(const lam_view *view) {
    const lam_scene *scene = view->scene;
    size_t held = 0;
    for (size_t i = 0; i < view->layers.count * LAMI_PRIORITY_COUNT; i++) {
        const lami_view_layer *layer = view->layers.data[i / LAMI_PRIORITY_COUNT];
        const lami_bucket *bucket = layer ? &layer->buckets[i % LAMI_PRIORITY_COUNT] : NULL;
        if (!bucket)
            continue;
        for (lami_set set = LAMI_IN_PARTS; set <= LAMI_IN_HELPERS; set++)
            LAMI_TRY(lami_bvh_check(lami_bucket_tree(bucket, set)));
        held += bucket->members.count - bucket->free_keys.count + bucket->unindexed.count;
    }
    const bool in_sync =
        view->moves_seen == scene->moves.end && view->layers_seen == scene->layers_revision;
    for (uint32_t slot = 0; slot < view->placements.count; slot++) {
        const lami_placement *placement = &view->placements.data[slot];
        const lam_structure *structure = lami_instance_at(scene, slot)->structure;
        held -= placement->set != LAMI_IN_NOTHING;
        if (in_sync && placement->set != LAMI_IN_NOTHING)
            LAMI_TRY(check_placement(view, structure, placement));
        else if (in_sync && structure && lami_structure_is_shown_in(structure, view))
            EXPECT(lami_box_is_empty(&lami_row_of(structure)->box) || scene->edited.count > 0);
    }
    EXPECT(held == 0);
    return LAM_OK;
}

lam_status lami_scene_check(const lam_scene *scene) {
    uint32_t *users =
        lam_alloc((size_t)scene->geometries.count + scene->styles.count + 1, sizeof *users);
    const lam_status status = users ? check_tables(scene, users) : LAM_ERROR_MEMORY;
    lam_free(users);
    LAMI_TRY(status);
    for (size_t i = 0; i < scene->views.count; i++) {
        EXPECT(scene->views.data[i]->scene == scene);
        LAMI_TRY(check_view(scene->views.data[i]));
    }
    return LAM_OK;
}
