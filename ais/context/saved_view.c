/* Saved views: keeping one, taking one from a view, and showing one again. */
#include "base/linear.h"
#include "base/map.h"
#include "prsmgr/tree.h"

#include <lamina/context.h>
#include <lamina/pmi.h>
#include <lamina/saved_view.h>
#include <lamina/section.h>
#include <lamina/selection.h>

#define FIT_MARGIN 0.05

typedef LAMI_VECTOR(lam_object *) object_list;

struct lam_saved_view {
    lami_refcount references;
    lam_saved_view_desc desc;
    char *name;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    object_list objects; /* The annotations, and then the hidden. */
    lami_map listed;     /* The same, by address. */
};

/* Poses a camera, with the root at `place`. */
static lam_status pose(lam_camera *camera, const lam_saved_view_desc *desc,
                       const lam_transform *place) {
    LAMI_TRY(lam_camera_set_projection(camera, desc->fov > 0 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
    if (desc->fov > 0)
        LAMI_TRY(lam_camera_set_fov(camera, desc->fov));
    LAMI_TRY(lam_camera_look_at(camera, lami_map_point(place, desc->eye),
                                lami_map_point(place, desc->target),
                                lami_map_vector(place, desc->up)));
    if (desc->height > 0)
        LAMI_TRY(lam_camera_set_height(camera, desc->height * lami_largest_scale(place)));
    return LAM_OK;
}

static lam_status check(const lam_saved_view_desc *desc) {
    LAMI_REQUIRE(desc->name && desc->root, "a saved view needs a name and a root");
    LAMI_REQUIRE(desc->height >= 0 && desc->fov >= 0, "a view's height or angle is negative");
    LAMI_REQUIRE((desc->planes || !desc->plane_count) && (desc->hidden || !desc->hidden_count) &&
                     (desc->annotations || !desc->annotation_count),
                 "a list of the saved view is NULL");
    if (desc->plane_count > LAM_MAX_CLIP_PLANES)
        return lam_fail(LAM_ERROR_LIMIT, "a view has at most %d planes", LAM_MAX_CLIP_PLANES);
    for (size_t i = 0; i < desc->plane_count; i++)
        LAMI_REQUIRE(lami_is_direction(lami_plane_normal(desc->planes[i].plane)) &&
                         isfinite(desc->planes[i].plane.d),
                     "a plane of the saved view has no normal, or is not finite");
    lam_camera *trial;
    LAMI_TRY(lam_camera_create(&trial));
    const lam_transform in_place = lami_identity();
    const lam_status status = pose(trial, desc, &in_place);
    lam_camera_destroy(trial);
    return status;
}

static lam_status keep_objects(lam_saved_view *saved, lam_object *const *objects, size_t count,
                               bool are_pmi) {
    for (size_t i = 0; i < count; i++) {
        LAMI_REQUIRE(objects[i] && (lam_pmi_get(objects[i]) != NULL) == are_pmi,
                     "a saved view lists PMI under `annotations`, and all else under `hidden`");
        LAMI_TRY(LAMI_PUSH(saved->objects, objects[i]));
        lam_object_ref(objects[i]);
        if (lami_map_find(&saved->listed, (uintptr_t)objects[i]) == LAM_NONE)
            LAMI_TRY(lami_map_insert(&saved->listed, (uintptr_t)objects[i], 0));
    }
    return LAM_OK;
}

static lam_status keep_lists(lam_saved_view *saved) {
    lam_saved_view_desc *desc = &saved->desc;
    LAMI_TRY(keep_objects(saved, desc->annotations, desc->annotation_count, true));
    LAMI_TRY(keep_objects(saved, desc->hidden, desc->hidden_count, false));
    desc->annotations = saved->objects.data;
    desc->hidden = desc->hidden_count ? saved->objects.data + desc->annotation_count : NULL;
    for (size_t i = 0; i < desc->plane_count; i++)
        saved->planes[i] = desc->planes[i];
    desc->planes = saved->planes;
    desc->name = saved->name = lami_copy_string(desc->name);
    return saved->name ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lam_saved_view_create(const lam_saved_view_desc *desc, lam_saved_view **out) {
    LAMI_CLEAR_RESULT(out);
    lam_saved_view_desc own;
    LAMI_TRY(LAMI_READ_DESC(own, desc));
    LAMI_TRY(check(&own));
    lam_saved_view *saved = lam_alloc(1, sizeof *saved);
    if (!saved)
        return LAM_ERROR_MEMORY;
    atomic_init(&saved->references, 1);
    saved->desc = own;
    saved->desc.struct_size = sizeof own;
    lam_object_ref(own.root);
    const lam_status status = keep_lists(saved);
    if (status == LAM_OK)
        *out = saved;
    else
        lam_saved_view_unref(saved);
    return status;
}

const lam_saved_view_desc *lam_saved_view_get(const lam_saved_view *saved) {
    return saved ? &saved->desc : NULL;
}

lam_saved_view *lam_saved_view_ref(lam_saved_view *saved) {
    if (saved)
        lami_retain(&saved->references);
    return saved;
}

void lam_saved_view_unref(lam_saved_view *saved) {
    if (!saved || !lami_release(&saved->references))
        return;
    for (size_t i = 0; i < saved->objects.count; i++)
        lam_object_unref(saved->objects.data[i]);
    lam_object_unref(saved->desc.root);
    LAMI_FREE_VECTOR(saved->objects);
    lami_map_finish(&saved->listed);
    lam_free(saved->name);
    lam_free(saved);
}

/* Gives the root's place in the world, and the inverse of that. */
static lam_status locate(const lam_view *view, const lam_object *root, lam_transform *place,
                         lam_transform *inverse) {
    *place = *inverse = lam_object_world_transform(root);
    if (!lam_view_context(view) || lam_object_context(root) != lam_view_context(view))
        return lam_fail(LAM_ERROR_STATE, "the saved view's tree is not in the view's context");
    LAMI_REQUIRE(lam_transform_invert(*place, inverse), "the saved view's tree is flattened");
    return LAM_OK;
}

static void pull_planes(const lam_transform *transform, const lam_clip_plane *planes, size_t count,
                        lam_clip_plane *out) {
    for (size_t i = 0; i < count; i++)
        out[i] = (lam_clip_plane){lami_pull_plane(transform, planes[i].plane), planes[i].chained};
}

/* Measurements and other annotations of the user's are no business of a saved view. */
static bool is_governed(const lam_object *object) {
    return !lam_object_is_annotation(object) || lam_pmi_get(object) ||
           lam_pmi_get(object->first_child);
}

/* What is below PMI, or is erased with an ancestor, needs no decision. */
static lam_object *next_to_decide(const lam_object *object, const lam_object *root) {
    return lami_object_is_shown(object) && !lam_pmi_get(object) ? lam_object_next(object, root)
                                                                : lami_object_skip(object, root);
}

static lam_status list_objects(lam_object *root, object_list *annotations, object_list *hidden) {
    for (lam_object *o = root; o; o = next_to_decide(o, root)) {
        if (lam_pmi_get(o) && lami_object_is_shown(o))
            LAMI_TRY(LAMI_PUSH(*annotations, o));
        else if (!lam_pmi_get(o) && !lami_object_is_shown(o) && is_governed(o))
            LAMI_TRY(LAMI_PUSH(*hidden, o));
    }
    return LAM_OK;
}

lam_status lam_saved_view_capture(lam_view *view, lam_object *root, const char *name,
                                  lam_saved_view **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(view);
    LAMI_NOT_NULL(root);
    lam_transform place, inverse;
    LAMI_TRY(locate(view, root, &place, &inverse));
    const lam_clip_plane *in_world;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    const size_t plane_count = lam_view_clip_planes(view, &in_world);
    pull_planes(&place, in_world, plane_count, planes);
    const lam_camera *camera = lam_view_camera(view);
    const bool is_perspective = lam_camera_projection(camera) == LAM_PERSPECTIVE;
    object_list annotations = {0}, hidden = {0};
    lam_status status = list_objects(root, &annotations, &hidden);
    if (status == LAM_OK)
        status = lam_saved_view_create(
            LAM_DESC(lam_saved_view_desc, .name = name, .root = root,
                     .eye = lami_map_point(&inverse, lam_camera_eye(camera)),
                     .target = lami_map_point(&inverse, lam_camera_target(camera)),
                     .up = lami_map_vector(&inverse, lam_camera_up(camera)),
                     .height = lam_camera_height(camera) / lami_largest_scale(&place),
                     .fov = is_perspective ? lam_camera_fov(camera) : 0, .planes = planes,
                     .plane_count = plane_count, .annotations = annotations.data,
                     .annotation_count = annotations.count, .hidden = hidden.data,
                     .hidden_count = hidden.count, .sets_parts = true,
                     .uncapped =
                         plane_count && !lam_context_has_section(lam_view_context(view), view)),
            out);
    LAMI_FREE_VECTOR(annotations);
    LAMI_FREE_VECTOR(hidden);
    return status;
}

static bool is_to_show(const lam_saved_view *saved, const lam_object *object) {
    const bool is_listed = lami_map_find(&saved->listed, (uintptr_t)object) != LAM_NONE;
    if (lam_pmi_get(object))
        return is_listed;
    if (is_governed(object) && (saved->desc.sets_parts || lam_object_is_annotation(object)))
        return !is_listed;
    return lami_object_is_shown(object);
}

static lam_status toggle(lam_object *object) {
    lam_context *context = lam_object_context(object);
    return lami_object_is_shown(object) ? lam_context_erase(context, object)
                                        : lam_context_display(context, object);
}

static lam_status show_objects(const lam_saved_view *saved, object_list *toggled) {
    lam_object *root = saved->desc.root;
    for (lam_object *o = root; o; o = next_to_decide(o, root)) {
        /* A view of a part that is erased would show nothing. */
        const bool is_wanted = is_to_show(saved, o) || (o == root && !saved->desc.sets_parts);
        if (is_wanted == lami_object_is_shown(o))
            continue;
        LAMI_TRY(LAMI_RESERVE(*toggled, toggled->count + 1));
        LAMI_TRY(toggle(o));
        toggled->data[toggled->count++] = o;
    }
    return LAM_OK;
}

static lam_status cut(lam_view *view, const lam_clip_plane *planes, size_t count, bool is_capped) {
    LAMI_TRY(lam_context_set_section(lam_view_context(view), view, planes, is_capped ? count : 0));
    return is_capped ? LAM_OK : lam_view_set_clip_planes(view, planes, count);
}

static lam_status apply(const lam_saved_view *saved, lam_view *view, object_list *toggled) {
    const lam_saved_view_desc *desc = &saved->desc;
    lam_transform place, inverse;
    LAMI_TRY(locate(view, desc->root, &place, &inverse));
    LAMI_TRY(show_objects(saved, toggled));
    LAMI_TRY(pose(lam_view_camera(view), desc, &place));
    if (desc->height == 0)
        LAMI_TRY(lam_view_fit(view, FIT_MARGIN));
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    pull_planes(&inverse, desc->planes, desc->plane_count, planes);
    return cut(view, planes, desc->plane_count, !desc->uncapped);
}

lam_status lam_saved_view_apply(const lam_saved_view *saved, lam_view *view) {
    LAMI_NOT_NULL(saved);
    LAMI_NOT_NULL(view);
    lam_camera *before;
    LAMI_TRY(lam_camera_create(&before));
    lam_camera_copy(before, lam_view_camera(view));
    object_list toggled = {0};
    lam_context_begin_selection_batch(lam_view_context(view));
    const lam_status status = apply(saved, view, &toggled);
    if (status != LAM_OK) {
        while (toggled.count > 0)
            (void)toggle(toggled.data[--toggled.count]);
        lam_camera_copy(lam_view_camera(view), before);
    }
    lam_context_end_selection_batch(lam_view_context(view));
    LAMI_FREE_VECTOR(toggled);
    lam_camera_destroy(before);
    return status;
}
