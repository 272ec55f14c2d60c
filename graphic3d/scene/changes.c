/* Passes a structure's changes on to the drivers and views that follow it. */
#include "graphic3d/scene/changes.h"

#include "graphic3d/view/view.h"

static void mark_views(const lam_structure *structure) {
    const lam_scene *scene = structure->scene;
    const lami_extras *extras = structure->extras;
    for (size_t i = 0; i < scene->views.count; i++) {
        lam_view *view = scene->views.data[i];
        if (extras && extras->confined && extras->view != view)
            continue;
        if (structure->layer->settings.immediate)
            lami_view_request_update(view);
        else
            lam_view_invalidate(view);
    }
}

void lami_structure_changed(lam_structure *structure, lami_change change) {
    lam_scene *scene = structure->scene;
    lami_log_note(&scene->instances.changes, structure->slot);
    structure->items_revision += change == LAMI_CHANGE_STYLE || change == LAMI_CHANGE_ITEMS;
    if (!structure->displayed)
        return;
    if (change != LAMI_CHANGE_LOOK)
        lami_log_note(&scene->moves, structure->slot);
    else if (!structure->layer->settings.immediate)
        scene->look_revision++;
    mark_views(structure);
}

lam_status lami_structure_need_extras(lam_structure *structure) {
    if (structure->extras)
        return LAM_OK;
    lam_scene *scene = structure->scene;
    LAMI_TRY(LAMI_RESERVE(scene->edited, scene->extras_count + 1));
    LAMI_TRY(LAMI_RESERVE(scene->watched, scene->extras_count + 1));
    structure->extras = lam_alloc(1, sizeof *structure->extras);
    if (!structure->extras)
        return LAM_ERROR_MEMORY;
    structure->extras->edited_index = structure->extras->watched_index = LAM_NONE;
    scene->extras_count++;
    return LAM_OK;
}
