/* The manipulator as an object: what is attached to it, and applying a drag to that. */
#include "ais/interaction/manipulator.h"

#include "ais/context/context.h"
#include "base/float_mode.h"
#include "base/map.h"
#include "graphic3d/services.h"
#include "prsmgr/compute.h"
#include "prsmgr/hierarchy.h"
#include "prsmgr/references.h"
#include "selectmgr/drawn.h"

#include <lamina/sensitive.h>

#define ALL_HANDLES 15U

/* A plane moves along its normal, which is z, and tilts about x and y. */
#define PLANE_HANDLES (1U << 3U | 1U << 7U | 1U << 8U)

static const lam_object_class manipulator_class;

static lami_manipulator *state_of(lam_object *object) {
    return lam_object_data(object, &manipulator_class);
}

/* In a drag, the handles stay as they were when it began. */
static lam_vec3 way_to_eye(lam_object *self, lam_view *view) {
    const lami_manipulator *manipulator = state_of(self);
    const lam_transform frame =
        manipulator->handle ? manipulator->frame : lam_object_world_transform(self);
    const lam_vec3 sight = lami_line_of_sight(lam_view_camera(view), lami_column(&frame, 3));
    double along[3];
    for (int axis = 0; axis < 3; axis++)
        along[axis] = -lami_dot(sight, lami_normalize(lami_column(&frame, axis)));
    return lami_vec3(along[0], along[1], along[2]);
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    lami_manipulator *manipulator = state_of(self);
    uint32_t handles = 0;
    for (uint32_t id = 1; id <= LAMI_HANDLE_COUNT; id++)
        handles |= (manipulator->desc.handles >> (id - 1) / 3 & 1U) << id;
    lam_builder_begin_part(
        out,
        LAM_DESC(lam_part_desc, .persistence = LAM_DESC(lam_persistence, .mode = LAM_PERSIST_ZOOM),
                 .flags = LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_UNCLIPPED,
                 .layer = LAM_LAYER_TOPMOST));
    lami_draw_handles(manipulator, manipulator->plane_view ? handles & PLANE_HANDLES : handles,
                      way_to_eye(self, view), out);
    return LAM_OK;
}

static lam_status compute_selection(lam_object *self, int mode, lam_selection_builder *out) {
    (void)self;
    if (mode == LAM_OWNER_PART)
        lam_selection_builder_add_presentation(out);
    return LAM_OK;
}

/* The view of the attached plane, if both are still there. */
static lam_view *plane_view(lam_object *self) {
    const lami_manipulator *manipulator = state_of(self);
    const lam_scene *scene = lam_context_scene(lam_object_context(self));
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        lam_view *view = lam_scene_view(scene, i);
        if (view == manipulator->plane_view &&
            manipulator->plane_index < lam_view_clip_planes(view, NULL))
            return view;
    }
    return NULL;
}

static lam_status move_plane(lam_view *view, const lami_manipulator *manipulator,
                             lam_transform motion) {
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    const lam_clip_plane *present;
    const size_t count = lam_view_clip_planes(view, &present);
    memcpy(planes, present, count * sizeof *planes);
    lam_transform back = lami_identity();
    lam_transform_invert(motion, &back);
    planes[manipulator->plane_index].plane = lami_pull_plane(&back, manipulator->start_plane);
    return lam_view_set_clip_planes(view, planes, count);
}

/* What takes an object to the world after its local transform: an explosion, then its parent. */
static lam_transform outer_transform(const lam_object *object) {
    const lam_object *parent = lam_object_parent(object);
    const lam_transform shift =
        object->extra ? lam_transform_translation(object->extra->shift) : lami_identity();
    return parent ? lam_transform_multiply(lam_object_world_transform(parent), shift) : shift;
}

/* Gives an object the local transform that makes `motion` in the world, from `start`. */
static lam_status move_object(lam_object *object, lam_transform start,
                              const lam_transform *motion) {
    const lam_transform outer = outer_transform(object);
    lam_transform inverse;
    if (motion && lam_transform_invert(outer, &inverse))
        start = lam_transform_multiply(
            inverse, lam_transform_multiply(*motion, lam_transform_multiply(outer, start)));
    return lam_object_set_transform(object, start);
}

/* With no motion, all goes back exactly to where it was. */
static lam_status apply(lam_object *self, const lam_transform *motion) {
    lami_manipulator *manipulator = state_of(self);
    for (size_t i = 0; i < manipulator->attached.count; i++)
        LAMI_TRY(lami_object_prepare_move(manipulator->attached.data[i].object));
    LAMI_TRY(lami_object_prepare_move(self));
    manipulator->motion = motion ? *motion : lami_identity();
    for (size_t i = 0; i < manipulator->attached.count; i++)
        LAMI_TRY(move_object(manipulator->attached.data[i].object,
                             manipulator->attached.data[i].start, motion));
    if (plane_view(self))
        LAMI_TRY(move_plane(plane_view(self), manipulator, manipulator->motion));
    const bool scales = (manipulator->handle - 1) / 3 == LAMI_KNOB;
    return move_object(self, manipulator->start, scales ? NULL : motion);
}

static void report(lam_object *self, lam_drag_phase phase, lam_status status) {
    lami_manipulator *manipulator = state_of(self);
    const lam_manipulator_event event = {sizeof event, self, phase, status, manipulator->motion};
    if (phase >= LAM_DRAG_END) {
        manipulator->handle = 0;
        lam_object_invalidate(self);
    }
    if (manipulator->desc.callback)
        LAMI_CALL_HOST(manipulator->desc.callback(&event, manipulator->desc.user));
}

static bool begin(lam_object *self, const lam_pointer_event *event) {
    lami_manipulator *manipulator = state_of(self);
    const uint64_t handle = event->hit->owner.id;
    if (event->button != LAM_BUTTON_LEFT || handle < 1 || handle > LAMI_HANDLE_COUNT)
        return false;
    manipulator->handle = (uint32_t)handle;
    manipulator->start = lam_object_transform(self);
    manipulator->frame = lam_object_world_transform(self);
    manipulator->motion = lami_identity();
    manipulator->press[0] = event->x;
    manipulator->press[1] = event->y;
    manipulator->angle = manipulator->last_angle = 0;
    for (size_t i = 0; i < manipulator->attached.count; i++)
        manipulator->attached.data[i].start =
            lam_object_transform(manipulator->attached.data[i].object);
    const lam_clip_plane *planes;
    if (lam_view_clip_planes(plane_view(self), &planes) > 0)
        manipulator->start_plane = planes[manipulator->plane_index].plane;
    report(self, LAM_DRAG_BEGIN, LAM_OK);
    return true;
}

static bool handle_pointer(lam_object *self, const lam_pointer_event *event) {
    lami_manipulator *manipulator = state_of(self);
    lam_transform motion;
    if (!manipulator->handle)
        return event->action == LAM_POINTER_PRESS && begin(self, event);
    if (event->action == LAM_POINTER_CANCEL)
        report(self, LAM_DRAG_CANCEL, apply(self, NULL));
    else if (event->action == LAM_POINTER_RELEASE)
        report(self, LAM_DRAG_END, LAM_OK);
    else if (lami_drag_motion(manipulator, event, &motion))
        report(self, LAM_DRAG_MOVE, apply(self, &motion));
    return true;
}

static void release_attached(lam_object *self) {
    lami_manipulator *manipulator = state_of(self);
    for (size_t i = 0; i < manipulator->attached.count; i++)
        lami_object_let_go(manipulator->attached.data[i].object, self);
    LAMI_FREE_VECTOR(manipulator->attached);
    manipulator->awaits_display = false;
}

static void finalize(lam_object *self) {
    release_attached(self);
    lami_forget_handles(state_of(self));
}

static const lam_object_class manipulator_class = {
    .struct_size = sizeof(lam_object_class),
    .name = "manipulator",
    .data_size = sizeof(lami_manipulator),
    .compute_view = compute_view,
    .compute_selection = compute_selection,
    .finalize = finalize,
    .handle_pointer = handle_pointer,
};

static lam_status read_desc(const lam_manipulator_desc *given, lam_manipulator_desc *desc) {
    LAMI_TRY(LAMI_READ_DESC(*desc, given));
    desc->size = desc->size != 0 ? desc->size : 110;
    desc->handles = desc->handles != 0 ? desc->handles : ALL_HANDLES;
    LAMI_REQUIRE(desc->size >= 1 && desc->size <= 2000 && desc->handles <= ALL_HANDLES,
                 "a manipulator's size is from 1 to 2,000 pixels, with known handles");
    LAMI_REQUIRE(desc->move_step >= 0 && desc->turn_step >= 0 && desc->scale_step >= 0 &&
                     isfinite(desc->move_step + desc->turn_step + desc->scale_step),
                 "a manipulator's steps must be finite, and not negative");
    return LAM_OK;
}

lam_status lam_manipulator_create(const lam_manipulator_desc *desc, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    lam_manipulator_desc local;
    LAMI_TRY(read_desc(desc, &local));
    lam_object *object;
    LAMI_TRY(lami_object_allocate(&manipulator_class, &object));
    state_of(object)->desc = local;
    lam_object_set_selection_modes(object, LAM_SELECT_PARTS);
    /* Or it would take the context's, along with the model. */
    const lam_status status = lam_object_set_transparency(object, 0);
    if (status == LAM_OK)
        *out = object;
    else
        lam_object_unref(object);
    return status;
}

lam_status lam_manipulator_set(lam_object *manipulator, const lam_manipulator_desc *desc) {
    LAMI_REQUIRE(state_of(manipulator), "the object is not a manipulator");
    lam_manipulator_desc local;
    LAMI_TRY(read_desc(desc, &local));
    lami_manipulator *state = state_of(manipulator);
    if (local.size != state->desc.size || local.handles != state->desc.handles)
        lam_object_invalidate(manipulator);
    if (local.size != state->desc.size)
        lami_forget_handles(state);
    state->desc = local;
    return LAM_OK;
}

lam_status lam_manipulator_get(const lam_object *manipulator, lam_manipulator_desc *out) {
    const lami_manipulator *state = lami_object_data(manipulator, &manipulator_class);
    LAMI_REQUIRE(state, "the object is not a manipulator");
    return LAMI_WRITE_DESC(out, state->desc);
}

static lam_status check_idle(lam_object *manipulator) {
    LAMI_REQUIRE(state_of(manipulator), "the object is not a manipulator");
    return state_of(manipulator)->handle
               ? lam_fail(LAM_ERROR_STATE, "the manipulator is being dragged")
               : LAM_OK;
}

static lam_status set_world_transform(lam_object *self, lam_transform world) {
    lam_transform inverse = lami_identity();
    lam_transform_invert(outer_transform(self), &inverse);
    return lam_object_set_transform(self, lam_transform_multiply(inverse, world));
}

static lam_status place(lam_object *self, lam_transform world, const lam_view *view) {
    LAMI_TRY(set_world_transform(self, world));
    release_attached(self);
    if (!view != !state_of(self)->plane_view)
        lam_object_invalidate(self);
    state_of(self)->plane_view = view;
    return LAM_OK;
}

/* An object that is given twice, or along with an ancestor, must move only once. */
static bool moves_anyway(const lami_map *given, const lam_object *object, size_t index) {
    if (lami_map_find(given, (uintptr_t)object) != index)
        return true;
    while ((object = lam_object_parent(object)))
        if (lami_map_find(given, (uintptr_t)object) != LAM_NONE)
            return true;
    return false;
}

/* A datum plane or an axis has no box of its own, since fitting ignores it, but is somewhere. */
static lam_box extent_of(const lam_object *object) {
    const lam_box box = lam_object_box(object);
    const bool is_datum = lami_box_is_empty(&box) && !lami_object_is_persistent(object) &&
                          lami_object_source(object)->cls->compute_selection;
    return is_datum ? lami_drawn_box(object) : box;
}

static bool are_all_shown(const lami_manipulator *manipulator) {
    for (size_t i = 0; i < manipulator->attached.count; i++)
        if (!lami_object_is_shown(manipulator->attached.data[i].object))
            return false;
    return true;
}

/* Leaves it where it is if a drag or the application has moved it since it was attached. */
static lam_status center_again(lam_object *self) {
    lami_manipulator *manipulator = state_of(self);
    const lam_transform present = lam_object_transform(self);
    manipulator->awaits_display = false;
    for (int i = 0; i < 4; i++)
        if (!lami_is_zero(lami_sub(lami_column(&present, i), lami_column(&manipulator->placed, i))))
            return LAM_OK;
    lam_box box = lami_box_empty();
    for (size_t i = 0; i < manipulator->attached.count; i++)
        box = lam_box_union(box, extent_of(manipulator->attached.data[i].object));
    return lami_box_is_empty(&box)
               ? LAM_OK
               : set_world_transform(self, lam_transform_translation(lami_box_center(&box)));
}

static lam_status center_waiting(void *user, lam_view *view) {
    lami_manager *manager = user;
    for (size_t i = 0; i < manager->view_dependent.count; i++) {
        lam_object *object = manager->objects.data[manager->view_dependent.data[i]];
        const lami_manipulator *manipulator = lami_object_data(object, &manipulator_class);
        if (manipulator && manipulator->awaits_display && are_all_shown(manipulator)) {
            LAMI_TRY(center_again(object));
            LAMI_TRY(lami_update_view_dependent(manager, view));
        }
    }
    return LAM_OK;
}

lam_status lami_manipulators_install(lam_context *context) {
    return lami_scene_add_hook(
        context->manager.scene,
        &(lami_view_hook){.update = center_waiting, .user = &context->manager});
}

static lam_status attach(lam_object *self, lam_object *const *objects, size_t count,
                         lami_map *given, lami_attached **list) {
    lam_box box = lami_box_empty();
    for (size_t i = 0; i < count; i++) {
        LAMI_REQUIRE(objects[i] && !state_of(objects[i]), "object %zu is NULL, or a manipulator",
                     i);
        if (lami_map_find(given, (uintptr_t)objects[i]) == LAM_NONE)
            LAMI_TRY(lami_map_insert(given, (uintptr_t)objects[i], (uint32_t)i));
        box = lam_box_union(box, extent_of(objects[i]));
    }
    *list = lam_alloc(count + 1, sizeof **list);
    if (!*list)
        return LAM_ERROR_MEMORY;
    lam_transform frame = lam_object_world_transform(count > 0 ? objects[0] : self);
    frame = lam_transform_translation(lami_box_is_empty(&box) ? lami_column(&frame, 3)
                                                              : lami_box_center(&box));
    size_t kept = 0;
    lam_status status = LAM_OK;
    for (size_t i = 0; i < count && status == LAM_OK; i++)
        if (!moves_anyway(given, objects[i], i) &&
            (status = lami_object_hold(objects[i], self)) == LAM_OK)
            (*list)[kept++].object = objects[i];
    if (status == LAM_OK)
        status = place(self, frame, NULL);
    while (status != LAM_OK && kept > 0)
        lami_object_let_go((*list)[--kept].object, self);
    LAMI_TRY(status);
    state_of(self)->attached.data = *list;
    state_of(self)->attached.count = state_of(self)->attached.capacity = kept;
    state_of(self)->awaits_display = lami_box_is_empty(&box) || !are_all_shown(state_of(self));
    state_of(self)->placed = lam_object_transform(self);
    *list = NULL;
    return LAM_OK;
}

lam_status lam_manipulator_attach(lam_object *manipulator, lam_object *const *objects,
                                  size_t count) {
    LAMI_TRY(check_idle(manipulator));
    LAMI_REQUIRE(objects || count == 0, "the objects to attach are NULL");
    lami_map given = {0};
    lami_attached *list = NULL;
    const lam_status status = attach(manipulator, objects, count, &given, &list);
    lami_map_finish(&given);
    lam_free(list);
    return status;
}

lam_status lam_manipulator_attach_plane(lam_object *manipulator, lam_view *view, size_t index) {
    LAMI_TRY(check_idle(manipulator));
    const lam_clip_plane *planes;
    LAMI_REQUIRE(index < lam_view_clip_planes(view, &planes), "the view has no clip plane %zu",
                 index);
    lam_box box;
    LAMI_TRY(lam_view_get_box(view, &box));
    const lam_vec3 center = lami_box_is_empty(&box) ? (lam_vec3){0} : lami_box_center(&box);
    /* The arrow points out of the cut, where nothing is in its way. */
    const lam_plane plane = planes[index].plane;
    const lam_vec3 z = lami_scale(lami_plane_normal(plane), -1);
    const lam_vec3 x = lami_perpendicular(z);
    LAMI_TRY(place(
        manipulator,
        lami_frame(x, lami_cross(z, x), z, lami_along(center, z, lami_plane_value(plane, center))),
        view));
    state_of(manipulator)->plane_index = index;
    return LAM_OK;
}
