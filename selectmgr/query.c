#include "selectmgr/query.h"

#include "base/float_mode.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/batches.h"

static void mark_listed(const lami_query *query, bool listed) {
    const lami_selector *selector = query->selector;
    for (size_t i = 0; query->options.objects && i < query->options.object_count; i++) {
        const lam_object *object = query->options.objects[i];
        if (object && object->manager == selector->manager && object->slot != LAM_NONE)
            selector->entries.data[object->slot].listed = listed;
    }
}

void lami_query_hold_listed(const lami_query *query, bool held) {
    for (size_t i = 0; i < query->options.object_count; i++) {
        if (held)
            lam_object_ref(query->options.objects[i]);
        else
            lam_object_unref(query->options.objects[i]);
    }
}

static void read_planes(lami_query *query) {
    if (!query->view)
        return;
    query->view_plane_count = lam_view_clip_planes(query->view, &query->view_planes);
    const lam_camera *camera = lam_view_camera(query->view);
    double z_near;
    double z_far;
    if (query->along_ray || lam_camera_get_z_range(camera, &z_near, &z_far))
        return;
    const lam_vec3 eye = lam_camera_eye(camera);
    const lam_vec3 ahead = lam_camera_direction(camera);
    query->range_planes[0].plane = lami_plane_through(lami_along(eye, ahead, z_near), ahead);
    query->range_planes[1].plane =
        lami_plane_through(lami_along(eye, ahead, z_far), lami_scale(ahead, -1));
    query->range_plane_count = 2;
}

lam_status lami_query_begin(lami_query *query) {
    lami_manager *manager = query->selector->manager;
    query->modes = query->options.modes ? query->options.modes : lami_manager_modes(manager);
    if (query->snaps)
        query->modes = LAM_SELECT_OBJECTS;
    LAMI_TRY(lami_batches_update(manager->batches));
    if (manager->batches)
        LAMI_TRY(lami_update_windows(manager));
    manager->busy = true;
    const lam_status status = lami_selector_update(query->selector, query->modes);
    if (status != LAM_OK) {
        manager->busy = false;
        return status;
    }
    query->default_rank = lami_scene_layer_rank(manager->scene, LAM_LAYER_DEFAULT);
    read_planes(query);
    mark_listed(query, true);
    return LAM_OK;
}

void lami_query_end(lami_query *query) {
    mark_listed(query, false);
    lami_query_hold_listed(query, false);
    query->selector->manager->busy = false;
}

static bool is_listed(const lami_selector *selector, const lam_object *object) {
    for (; !(object->flags & LAMI_OBJECT_ROOT); object = object->parent)
        if (selector->entries.data[object->slot].listed)
            return true;
    return false;
}

static uint32_t modes_for_snaps(uint32_t snaps) {
    const uint32_t on_edges = (LAM_SNAP_POINTS & ~LAM_SNAP_END) | LAM_SNAP_EDGE;
    return (snaps & LAM_SNAP_END ? LAM_SELECT_VERTICES : 0) |
           (snaps & on_edges ? LAM_SELECT_EDGES : 0) |
           (snaps & LAM_SNAP_SURFACE ? LAM_SELECT_OBJECTS : 0);
}

uint32_t lami_query_modes(const lami_query *query, const lam_object *object) {
    if (query->view && !lami_object_is_shown_in(object, query->view))
        return LAM_SELECT_NOTHING;
    if (query->options.objects && !is_listed(query->selector, object))
        return LAM_SELECT_NOTHING;
    const uint32_t modes = lami_object_modes(object, query->modes);
    if (modes && query->snaps && lam_object_shape(object))
        return modes_for_snaps(query->snaps);
    return modes;
}

bool lami_query_accepts(const lami_query *query, lam_object *object, lam_owner owner,
                        uint32_t index) {
    const lam_filter_event event = {
        .struct_size = sizeof event, .owner = owner, .object = object, .index = index};
    if (query->options.filter &&
        !LAMI_CALL_HOST(query->options.filter(&event, query->options.filter_user)))
        return false;
    const lami_selector *selector = query->selector;
    for (size_t i = 0; !query->options.ignore_filters && i < selector->filters.count; i++)
        if (!LAMI_CALL_HOST(
                selector->filters.data[i].accepts(&event, selector->filters.data[i].user)))
            return false;
    return true;
}

size_t lami_query_planes(const lami_query *query, const lam_clip_plane *own, size_t own_count,
                         bool unclipped, lam_clip_plane *out) {
    size_t count = lami_append_planes(out, 0, own, own_count);
    if (!unclipped)
        count = lami_append_planes(out, count, query->view_planes, query->view_plane_count);
    return lami_append_planes(out, count, query->range_planes, query->range_plane_count);
}
