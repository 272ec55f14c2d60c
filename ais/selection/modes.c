/* The calls on owners and modes that need the context. */
#include "ais/selection/state.h"

lam_object *lam_context_owner_object(const lam_context *context, lam_owner owner) {
    return context ? lami_owner_object(&context->manager, owner) : NULL;
}

uint32_t lam_context_owner_index(lam_context *context, lam_owner owner) {
    lam_shape *shape = lam_object_shape(lam_context_owner_object(context, owner));
    uint32_t index;
    return lami_shape_find(shape, owner.kind, owner.id, &index) == LAM_OK ? index : LAM_NONE;
}

/* The context's modes are those of the object above its trees. */
void lam_context_set_selection_modes(lam_context *context, uint32_t modes) {
    lam_object_set_selection_modes(lam_context_defaults(context), modes);
}

uint32_t lam_context_selection_modes(const lam_context *context) {
    return context ? lami_manager_modes(&context->manager) : LAM_SELECT_NOTHING;
}

static void set_modes(lam_object *root, const uint32_t *modes) {
    if (!root)
        return;
    lami_object_set_modes(root, modes);
    const lam_context *context = lam_object_context(root);
    if (!context || !context->selection || root->slot == LAM_NONE)
        return;
    for (const lam_object *object = root; object; object = lam_object_next(object, root))
        lami_selector_touch(&context->selection->selector, object->slot);
}

void lam_object_set_selection_modes(lam_object *object, uint32_t modes) {
    set_modes(object, &modes);
}

void lam_object_unset_selection_modes(lam_object *object) {
    set_modes(object, NULL);
}
