#include "prsmgr/compute.h"

#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/shape_object.h"

static bool can_lend(const lami_presentation *presentation, int mode) {
    return presentation->mode == mode && !lami_presentation_view(presentation) &&
           !presentation->depends && !(presentation->flags & LAMI_PRESENTATION_STALE);
}

static void copy_part(lam_builder *builder, const lami_presentation *from) {
    const lami_part *part = from->part;
    if (part)
        lam_builder_begin_part(builder, LAM_DESC(lam_part_desc, .persistence = &part->persistence,
                                                 .flags = part->flags, .layer = part->layer,
                                                 .priority = part->priority, .has_priority = true));
    for (size_t group = 0; group < from->group_count; group++) {
        lam_aspect aspect = LAM_INIT(lam_aspect);
        if (lam_builder_check(builder, lam_structure_get_aspect(from->structure, group, &aspect)))
            lami_builder_add_role(builder, lam_structure_group_array(from->structure, group),
                                  from->roles[group], &aspect);
    }
}

static bool copy_from(lam_builder *builder, const lam_object *donor, int mode) {
    bool copied = false;
    for (const lami_presentation *p = donor ? donor->presentations : NULL; p; p = p->next) {
        if (can_lend(p, mode)) {
            copy_part(builder, p);
            copied = true;
        }
    }
    return copied;
}

/* Fills the builder with the arrays of another occurrence of the same thing, if one will do. */
static bool borrow(lam_builder *builder, int mode) {
    lam_object *original = lam_object_original(builder->object);
    if (!original || original->cls == &lami_shape_class) /* A shape's arrays are shared anyway. */
        return false;
    const bool copied =
        copy_from(builder, original, mode) || copy_from(builder, original->extra->donor, mode);
    original->extra->donor = builder->object;
    return copied;
}

static lam_status compute(lam_object *object, const lami_attributes *attributes, int mode,
                          lam_view *view) {
    if (lami_presentations_have_fresh(object, mode, view))
        return LAM_OK;
    lam_object *source = lami_object_source(object);
    lam_builder builder = lami_builder_begin(object, attributes);
    if (!borrow(&builder, mode))
        lam_builder_check(&builder,
                          LAMI_CALL_CLASS(source, source->cls->compute(source, mode, &builder)));
    return lami_builder_end(&builder, mode, view, 0);
}

lam_status lami_presentations_prepare(lam_object *object) {
    if (!lami_object_source(object)->cls->compute)
        return LAM_OK;
    const lami_manager *manager = object->manager;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const int common_mode = lami_object_mode(object, &attributes, NULL);
    LAMI_TRY(compute(object, &attributes, common_mode, NULL));
    for (size_t i = 0; i < manager->view_modes.count; i++) {
        lam_view *view = manager->view_modes.data[i].view;
        const int mode = lami_object_mode(object, &attributes, view);
        if (mode != common_mode)
            LAMI_TRY(compute(object, &attributes, mode, view));
    }
    return LAM_OK;
}

static bool is_computed_for(const lami_presentation *presentation, const lam_view *view) {
    return (presentation->flags & LAMI_PRESENTATION_COMPUTED) &&
           lami_presentation_view(presentation) == view;
}

static bool follows_planes(const lam_object *object) {
    return lami_object_source(object)->cls->view_update >= LAM_UPDATE_WITH_PLANES;
}

bool lami_page_is_reversed(const lam_object *object, lam_view *view) {
    const lam_object *source = lami_object_source(object);
    if (source->cls->view_update != LAMI_UPDATE_WITH_SIDE)
        return false;
    const lami_page *page = (const lami_page *)source->data;
    const lam_transform place = lam_object_world_transform(object);
    const lam_camera *camera = lam_view_camera(view);
    const lam_vec3 seen = lam_camera_projection(camera) == LAM_PERSPECTIVE
                              ? lami_map_point(&place, page->origin)
                              : lam_camera_target(camera);
    const lam_vec3 front =
        lami_cross(lami_map_vector(&place, page->right), lami_map_vector(&place, page->up));
    return lami_dot(front, lami_sub(lam_camera_eye(camera), seen)) < 0;
}

/* A number that changes with what the object follows of a view. What follows the planes, and not
 * the camera, also follows whether the background is dark, and the side of its page. */
static uint64_t followed_revision(const lam_object *object, lam_view *view) {
    const lam_clip_plane *planes;
    const size_t count = lam_view_clip_planes(view, &planes);
    if (!follows_planes(object))
        return lam_camera_revision(lam_view_camera(view));
    return lami_hash_planes(lami_view_is_dark(view) + 2U * lami_page_is_reversed(object, view),
                            planes, count);
}

lam_status lami_show_computed(lam_builder *builder, int mode, lam_view *view, unsigned flags) {
    lam_object *object = builder->object;
    for (lami_presentation *p = object->presentations; p; p = p->next)
        if (is_computed_for(p, view))
            p->flags |= LAMI_PRESENTATION_STALE;
    builder->depends = LAMI_EVERY_ATTRIBUTE;
    LAMI_TRY(lami_builder_end(builder, mode, view, flags | LAMI_PRESENTATION_COMPUTED));
    lami_presentations_drop(object, view, LAMI_PRESENTATION_COMPUTED | LAMI_PRESENTATION_STALE);
    for (lami_presentation *p = object->presentations; p; p = p->next) {
        if (is_computed_for(p, view) && p->part) {
            p->part->view_revision = followed_revision(object, view);
            p->part->pixel_ratio = lam_view_pixel_ratio(view);
        }
    }
    return lami_presentations_commit(object);
}

static bool is_current(const lam_object *object, lam_view *view) {
    const bool may_lag = lam_view_is_moving(view) &&
                         lami_object_source(object)->cls->view_update == LAM_UPDATE_WHEN_SETTLED;
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        if (is_computed_for(p, view))
            return !(p->flags & LAMI_PRESENTATION_STALE) &&
                   p->part->pixel_ratio == lam_view_pixel_ratio(view) &&
                   (may_lag || p->part->view_revision == followed_revision(object, view));
    return false;
}

lam_status lami_catch_up_with_view(lam_object *object, lam_view *view) {
    if (!lami_object_is_shown_in(object, view) || is_current(object, view))
        return LAM_OK;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const int mode = lami_object_mode(object, &attributes, view);
    lam_object *source = lami_object_source(object);
    lam_builder builder = lami_builder_begin(object, &attributes);
    builder.needs_parts = true;
    lam_builder_check(
        &builder, LAMI_CALL_CLASS(source, source->cls->compute_view(source, mode, view, &builder)));
    LAMI_TRY(lami_show_computed(&builder, mode, view, 0));
    lami_notify(object, LAMI_EVENT_CHANGED);
    return LAM_OK;
}

static lam_status update_listed(lami_manager *manager, lam_view *view, bool only_for_planes) {
    lam_status status = LAM_OK;
    manager->busy = true;
    for (size_t i = 0; i < manager->view_dependent.count && status == LAM_OK; i++) {
        lam_object *object = manager->objects.data[manager->view_dependent.data[i]];
        if (!only_for_planes || follows_planes(object))
            status = lami_catch_up_with_view(object, view);
    }
    manager->busy = false;
    return status;
}

lam_status lami_update_view_dependent(lami_manager *manager, lam_view *view) {
    return update_listed(manager, view, false);
}

lam_status lami_update_plane_dependent(lami_manager *manager, lam_view *view) {
    return manager->busy ? LAM_OK : update_listed(manager, view, true);
}
