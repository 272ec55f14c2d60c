#include "ais/context/context.h"

#include "graphic3d/services.h"
#include "prsmgr/display.h"
#include "prsmgr/hierarchy.h"
#include "prsmgr/refresh.h"
#include "prsmgr/views.h"

lam_scene *lam_context_scene(const lam_context *context) {
    return context ? context->manager.scene : NULL;
}

lam_context *lam_view_context(const lam_view *view) {
    return lami_scene_owner(lam_view_scene(view));
}

lam_context *lam_object_context(const lam_object *object) {
    return object && object->manager ? lami_scene_owner(object->manager->scene) : NULL;
}

lam_object *lam_context_defaults(const lam_context *context) {
    return context ? context->manager.root : NULL;
}

static lam_status display(lam_context *context, lam_object *object, lami_showing showing) {
    LAMI_NOT_NULL(context);
    LAMI_NOT_NULL(object);
    return lami_manager_display(&context->manager, object, showing);
}

lam_status lam_context_display(lam_context *context, lam_object *object) {
    return display(context, object, LAMI_SHOW);
}

lam_status lam_context_load(lam_context *context, lam_object *object) {
    return display(context, object, LAMI_KEEP_STATUS);
}

lam_status lam_context_display_all(lam_context *context) {
    return display(context, lam_context_defaults(context), LAMI_SHOW_ALL);
}

lam_status lam_context_display_shape(lam_context *context, lam_shape *shape, lam_object **out) {
    lam_object *object = NULL;
    lam_status status = lam_object_create_shape(shape, &object);
    if (status == LAM_OK)
        status = lam_context_display(context, object);
    if (out)
        *out = status == LAM_OK ? object : NULL;
    lam_object_unref(object);
    return status;
}

static lam_status require_within(const lam_context *context, const lam_object *object) {
    LAMI_NOT_NULL(context);
    LAMI_NOT_NULL(object);
    if (object->manager != &context->manager)
        return lam_fail(LAM_ERROR_STATE, "The object is not in this context");
    return LAM_OK;
}

static lam_status begin_edit_of(lam_context *context, const lam_object *object) {
    LAMI_TRY(require_within(context, object));
    return lami_begin_edit(&context->manager);
}

lam_status lam_context_erase(lam_context *context, lam_object *object) {
    LAMI_TRY(begin_edit_of(context, object));
    if (!(object->flags & LAMI_OBJECT_ROOT))
        object->flags |= LAMI_OBJECT_KEPT_OFF;
    lami_erase(object);
    return lami_end_edit(&context->manager, LAM_OK);
}

lam_status lam_context_erase_all(lam_context *context) {
    return lam_context_erase(context, lam_context_defaults(context));
}

lam_status lam_context_remove(lam_context *context, lam_object *object) {
    LAMI_NOT_NULL(object);
    LAMI_REQUIRE(!(object->flags & LAMI_OBJECT_ROOT), "A context's defaults cannot be removed");
    LAMI_TRY(require_within(context, object));
    return lami_object_remove(object);
}

lam_status lam_context_remove_all(lam_context *context) {
    LAMI_TRY(begin_edit_of(context, lam_context_defaults(context)));
    while (context->manager.root->first_child)
        lami_manager_remove(context->manager.root->first_child, true);
    return lami_end_edit(&context->manager, LAM_OK);
}

lam_status lam_context_update(lam_context *context) {
    LAMI_NOT_NULL(context);
    return lami_manager_update(&context->manager);
}

lam_display_status lam_context_status(const lam_context *context, const lam_object *object) {
    if (!context || lam_object_context(object) != context)
        return LAM_OBJECT_ABSENT;
    return lami_object_is_shown(object) ? LAM_OBJECT_DISPLAYED : LAM_OBJECT_ERASED;
}

size_t lam_context_object_count(const lam_context *context) {
    return context ? context->manager.object_count : 0;
}

lam_object *lam_context_next(const lam_context *context, const lam_object *object) {
    if (!context || (object && lam_object_context(object) != context))
        return NULL;
    return lam_object_next(object ? object : context->manager.root, context->manager.root);
}

lam_object *lam_context_find(const lam_context *context, uint64_t id) {
    const uint32_t slot = context ? lami_ids_find(&context->manager.ids, id) : LAM_NONE;
    return slot == LAM_NONE ? NULL : context->manager.objects.data[slot];
}

lam_status lam_context_set_display_mode(lam_context *context, lam_view *view, int mode) {
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(mode >= LAM_DISPLAY_INHERIT && mode <= LAM_DISPLAY_LAST,
                 "A display mode must be from 0 to 31");
    if (!view)
        return lam_object_set_display_mode(context->manager.root, LAMI_MAX(mode, 0));
    LAMI_REQUIRE(lam_view_context(view) == context, "The view shows another context");
    return lami_manager_set_view_mode(&context->manager, view, mode);
}

int lam_context_display_mode(const lam_context *context, const lam_view *view) {
    for (size_t i = 0; context && i < context->manager.view_modes.count; i++)
        if (context->manager.view_modes.data[i].view == view)
            return context->manager.view_modes.data[i].mode;
    return lam_object_display_mode(lam_context_defaults(context));
}
