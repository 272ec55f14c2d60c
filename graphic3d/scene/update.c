/* Catches a scene up with what its edits put off. A dynamic array does not know its structures, so
 * the few that draw one are polled. */
#include "graphic3d/scene/update.h"

#include "graphic3d/scene/changes.h"
#include "graphic3d/scene/graph.h"
#include "graphic3d/scene/groups.h"
#include "graphic3d/scene/items.h"
#include "graphic3d/view/stale.h"
#include "graphic3d/view/view.h"

static void update_geometry(lam_scene *scene, uint32_t slot) {
    lami_geometry *geometry = lami_geometry_at(scene, slot);
    const lam_array_data *data = geometry->row.data;
    if (geometry->revision == data->revision)
        return;
    geometry->revision = data->revision;
    geometry->triangle_count = data->primitive == LAM_TRIANGLES ? data->primitive_count : 0;
    lami_log_note(&scene->geometries.changes, slot);
}

static void catch_up_with_arrays(lam_scene *scene) {
    /* Backward, as a refresh may take a structure off the list. */
    for (size_t i = scene->watched.count; i-- > 0;) {
        lam_structure *structure = scene->watched.data[i];
        const uint32_t sum = lami_sum_revisions(structure);
        for (uint32_t item = 0; item < structure->item_count; item++)
            update_geometry(scene, structure->items[item].geometry);
        if (sum == structure->extras->watched_revisions)
            continue;
        structure->extras->watched_revisions = sum;
        lami_structure_refresh(structure);
        lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
    }
}

lam_status lami_scene_update(lam_scene *scene) {
    LAMI_TRY(lami_scene_update_graph(scene));
    catch_up_with_arrays(scene);

    /* Labels are sharp in the densest view, and scaled down in the others. */
    double ratio = 0;
    for (size_t i = 0; i < scene->views.count; i++)
        ratio = lami_max(ratio, scene->views.data[i]->pixel_ratio);
    if (ratio > 0 && ratio != scene->label_ratio) {
        LAMI_TRY(lami_scene_rasterize_labels(scene, ratio));
        LAMI_TRY(lami_scene_update_graph(scene));
    }
    return LAM_OK;
}
