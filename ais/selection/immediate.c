/* The application's immediate list. */
#include "prsmgr/immediate.h"
#include "ais/selection/state.h"
#include "graphic3d/scene/scene.h"

void lam_context_begin_immediate(lam_context *context) {
    if (context)
        lami_immediate_begin(&context->manager.immediate);
}

void lam_context_end_immediate(lam_context *context) {
    if (context)
        lami_immediate_end(&context->manager.immediate);
}

lam_status lam_context_add_immediate(lam_context *context, lam_structure *structure) {
    LAMI_NOT_NULL(context);
    LAMI_NOT_NULL(structure);
    const lam_scene *scene = context->manager.scene;
    LAMI_REQUIRE(structure->scene == scene, "The structure is not of the context's scene");
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    LAMI_TRY(lam_scene_get_layer_settings(scene, lam_structure_layer(structure), &settings));
    lami_immediate_list *list = &context->manager.immediate;
    LAMI_TRY(lami_immediate_add(list, structure));
    const lam_status status =
        settings.immediate ? LAM_OK : lam_structure_set_layer(structure, LAM_LAYER_TOP);
    if (status != LAM_OK)
        lam_structure_unref(list->structures.data[--list->structures.count]);
    return status;
}
