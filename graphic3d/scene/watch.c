/* Following dynamic arrays. An array does not know its structures, so each scene polls the few
 * that draw one. */
#include "graphic3d/scene/scene.h"

void lami_structure_set_watched(lam_structure *structure, bool watched) {
    lami_structures *list = &structure->scene->watched;
    lami_extras *extras = structure->extras;
    if (!extras || watched == (extras->watched_index != LAM_NONE))
        return;
    if (watched) {
        extras->watched_index = (uint32_t)list->count;
        extras->watched_revisions = 0;
        list->data[list->count++] = structure;
    } else {
        lam_structure *last = list->data[--list->count];
        list->data[extras->watched_index] = last;
        last->extras->watched_index = extras->watched_index;
        extras->watched_index = LAM_NONE;
    }
}

static uint32_t sum_revisions(const lam_structure *structure) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < structure->item_count; i++)
        sum += lami_geometry_at(structure->scene, structure->items[i].geometry)->row.data->revision;
    return sum;
}

bool lami_scene_arrays_changed(const lam_scene *scene) {
    /* Until the graph is updated, borrowed items may name free rows. Views are stale then anyway.
     */
    for (size_t i = 0; scene->edited.count == 0 && i < scene->watched.count; i++) {
        const lam_structure *structure = scene->watched.data[i];
        if (structure->displayed &&
            sum_revisions(structure) != structure->extras->watched_revisions)
            return true;
    }
    return false;
}

static void update_geometry(lam_scene *scene, uint32_t slot) {
    lami_geometry *geometry = lami_geometry_at(scene, slot);
    const lam_array_data *data = geometry->row.data;
    if (geometry->revision == data->revision)
        return;
    geometry->revision = data->revision;
    geometry->triangle_count = data->primitive == LAM_TRIANGLES ? data->primitive_count : 0;
    lami_log_note(&scene->geometries.changes, slot);
}

void lami_scene_catch_up_with_arrays(lam_scene *scene) {
    /* Backward, as a refresh may take a structure off the list. */
    for (size_t i = scene->watched.count; i-- > 0;) {
        lam_structure *structure = scene->watched.data[i];
        const uint32_t sum = sum_revisions(structure);
        for (uint32_t item = 0; item < structure->item_count; item++)
            update_geometry(scene, structure->items[item].geometry);
        if (sum == structure->extras->watched_revisions)
            continue;
        structure->extras->watched_revisions = sum;
        lami_structure_refresh(structure);
        lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
    }
}
