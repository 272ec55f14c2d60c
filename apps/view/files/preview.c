#include "preview.h"

#include "apps/common/terminal.h"

lam_status preview_create(const options *o, document **out) {
    /* These are in the model's coordinates, which say nothing while most of it is missing. */
    options plain = *o;
    plain.eye.is_set = plain.target.is_set = plain.grid = false;
    plain.ortho_height = plain.explode = 0;
    plain.section_count = 0;
    assembly nothing = {.info = {.box = lam_box_empty(), .up = LAM_UP_Z}};
    TRY(lam_object_create_group(&nothing.root));
    return document_create(&plain, &nothing, "", out);
}

lam_status preview_add(document *preview, lam_object *parts) {
    bool is_fitted;
    TRY(document_is_fitted(preview, &is_fitted));
    TRY(lam_context_display(preview->context, parts));
    return is_fitted ? lam_view_fit(preview->views[0], preview->margin) : LAM_OK;
}

lam_status preview_hand_over(const document *preview, const options *o, document *model) {
    if (o->file_count > 1 || o->eye.is_set || o->target.is_set || o->ortho_height > 0 ||
        assembly_find_view(&model->model, o->view_name))
        return LAM_OK;
    bool is_fitted;
    TRY(document_is_fitted(preview, &is_fitted));
    lam_camera_copy(lam_view_camera(model->views[0]), lam_view_camera(preview->views[0]));
    return is_fitted ? lam_view_fit(model->views[0], model->margin) : LAM_OK;
}
