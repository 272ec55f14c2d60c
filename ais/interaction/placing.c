/* The text moves by as much as the pointer has, so it does not jump to the pointer. That way is
 * measured in the annotation's plane, or across the line of sight if the plane is seen edge on. */
#include "ais/interaction/placing.h"

#include "ais/measure/measurements.h"
#include "prsmgr/object.h"

/* A plane that faces the eye less than this cosine is edge on. */
#define EDGE_ON 0.15

static bool meet_plane(const lami_sight *sight, lami_point pixel, lam_vec3 origin, lam_vec3 normal,
                       lam_vec3 *out) {
    const lam_ray ray = lam_camera_ray(sight->camera, pixel.x, pixel.y);
    const lam_vec3 start = lami_map_point(&sight->from_world, ray.origin);
    const lam_vec3 along = lami_map_vector(&sight->from_world, ray.direction);
    const double distance = lami_dot(lami_sub(origin, start), normal) / lami_dot(along, normal);
    *out = lami_along(start, along, distance);
    return lami_is_place(*out) && lami_sight_faces(sight, *out);
}

/* Returns false if the pointer is beyond the plane's horizon. */
static bool find_point(const lami_placing *placing, const lam_object *object,
                       const lam_pointer_event *event, lam_vec3 *out) {
    const lami_grip *grip = &placing->grip;
    lami_sight sight;
    if (!lami_sight_init(&sight, event->view, lam_object_world_transform(object)))
        return false;
    const lam_vec3 normal =
        fabs(lami_dot(grip->normal, sight.direction)) > EDGE_ON ? grip->normal : sight.direction;
    lam_vec3 from;
    lam_vec3 to;
    if (!meet_plane(&sight, placing->press, grip->point, normal, &from) ||
        !meet_plane(&sight, (lami_point){event->x, event->y}, grip->point, normal, &to))
        return false;
    const lam_vec3 way = lami_sub(to, from);
    *out = lami_add(grip->point, lami_along(way, grip->normal, -lami_dot(way, grip->normal)));
    return true;
}

static void report(const lami_placing *placing, lam_object *object, lam_drag_phase phase,
                   lam_status status) {
    const lam_text_drag_event event = {sizeof event, object, phase, status};
    if (placing->callback)
        LAMI_CALL_HOST(placing->callback(&event, placing->user));
}

static lam_status move(const lami_placing *placing, lam_object *object, const lam_vec3 *point) {
    return placing->mover->move(lami_object_source(object), &placing->grip, point);
}

static bool follow(const lam_pointer_event *event, void *user) {
    const lami_placing *placing = user;
    lam_object *object = lam_object_ref(event->hit->object); /* NULL once it has been removed. */
    lam_vec3 point;
    if (object && event->action == LAM_POINTER_CANCEL)
        report(placing, object, LAM_DRAG_CANCEL, move(placing, object, NULL));
    else if (object && event->action == LAM_POINTER_RELEASE)
        report(placing, object, LAM_DRAG_END, LAM_OK);
    else if (object && find_point(placing, object, event, &point))
        report(placing, object, LAM_DRAG_MOVE, move(placing, object, &point));
    lam_object_unref(object);
    return true;
}

bool lami_placing_begin(lam_controller *controller) {
    lami_drag *drag = &controller->drag;
    lami_placing *placing = &controller->placing;
    lam_object *object = lam_context_owner_object(controller->context, drag->hit.owner);
    const lam_object *source = object ? lami_object_source(object) : NULL;
    placing->mover = lami_dimension_mover(source);
    placing->mover = placing->mover ? placing->mover : lami_note_mover(source);
    placing->mover = placing->mover ? placing->mover : lami_measurement_mover(source);
    lami_sight sight;
    if (!placing->is_on || drag->button != LAM_BUTTON_LEFT || drag->modifiers || !placing->mover ||
        !lami_sight_init(&sight, drag->view, lam_object_world_transform(object)))
        return false;
    placing->grip = placing->mover->grip(source, &sight);
    placing->press = drag->start;
    drag->command = LAM_COMMAND_NONE;
    drag->tool = (lam_tool){sizeof(lam_tool), .pointer = follow, .user = placing};
    report(placing, lam_object_ref(object), LAM_DRAG_BEGIN, LAM_OK);
    lam_object_unref(object);
    return true;
}

void lam_controller_set_text_dragging(lam_controller *controller, bool on,
                                      lam_text_drag_callback *callback, void *user) {
    if (!controller)
        return;
    controller->placing.is_on = on;
    controller->placing.callback = callback;
    controller->placing.user = user;
}

bool lam_controller_drags_text(const lam_controller *controller) {
    return controller && controller->placing.is_on;
}
