#include "ais/interaction/animation.h"

#include "ais/interaction/settings.h"
#include "prsmgr/hierarchy.h"

/* How long after the wheel's last notch a camera counts as settled, in seconds. */
#define SETTLE_TIME 0.2

/* The rotation that is `t` of the way from one to another, by the shortest turn. */
static lam_transform blend_rotations(const lam_transform *from, const lam_transform *to, double t) {
    /* The turn between them has 4 q q^T as this matrix, for its quaternion q = (w, x, y, z). Its
     * largest row gives q at any angle, a half turn too. */
    double m[3][3];
    for (int i = 0; i < 9; i++)
        m[i / 3][i % 3] = lami_dot(lami_row(to, i / 3), lami_row(from, i % 3));
    const double trace = m[0][0] + m[1][1] + m[2][2];
    double products[4][4] = {{1 + trace}};
    int best = 0;
    for (int i = 0; i < 3; i++) {
        products[0][i + 1] = products[i + 1][0] =
            m[(i + 2) % 3][(i + 1) % 3] - m[(i + 1) % 3][(i + 2) % 3];
        for (int k = 0; k < 3; k++)
            products[i + 1][k + 1] = m[i][k] + m[k][i] + (i == k ? 1 - trace : 0);
        best = products[i + 1][i + 1] > products[best][best] ? i + 1 : best;
    }
    const double *q = products[best];
    const lam_vec3 axis = lami_scale(lami_vec3(q[1], q[2], q[3]), q[0] < 0 ? -1 : 1);
    if (!lami_is_direction(axis))
        return *from;
    return lam_transform_multiply(
        lam_transform_rotation(axis, 2 * t * atan2(lami_length(axis), fabs(q[0]))), *from);
}

static lam_transform rotation_of(lam_vec3 x, lam_vec3 y) {
    x = lami_is_direction(x) ? lami_normalize(x) : lami_vec3(1, 0, 0);
    const lam_vec3 normal = lami_cross(x, y);
    const lam_vec3 z = lami_is_direction(normal) ? lami_normalize(normal) : lami_perpendicular(x);
    return lami_frame(x, lami_cross(z, x), z, (lam_vec3){0});
}

/* Splits each transform into a rotation and the scaling before it, so that a turning part keeps its
 * size. */
static lam_transform blend_transforms(const lam_transform *from, const lam_transform *to,
                                      double t) {
    const lam_transform first = rotation_of(lami_column(from, 0), lami_column(from, 1));
    const lam_transform second = rotation_of(lami_column(to, 0), lami_column(to, 1));
    lam_transform scaling = {0};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            scaling.m[row][column] =
                (1 - t) * lami_dot(lami_column(&first, row), lami_column(from, column)) +
                t * lami_dot(lami_column(&second, row), lami_column(to, column));
    return lam_transform_multiply(
        lam_transform_translation(lami_lerp(lami_column(from, 3), lami_column(to, 3), t)),
        lam_transform_multiply(blend_rotations(&first, &second, t), scaling));
}

/* Lengths change by equal factors, which looks like a steady zoom. */
static double blend_lengths(double from, double to, double t) {
    return from * pow(to / from, t);
}

static lami_pose blend_poses(const lami_pose *from, const lami_pose *to, double t) {
    const lam_transform first = rotation_of(from->direction, from->up);
    const lam_transform second = rotation_of(to->direction, to->up);
    const lam_transform turn = blend_rotations(&first, &second, t);
    lami_pose pose = *from;
    pose.direction = lami_column(&turn, 0);
    pose.up = lami_column(&turn, 1);
    pose.target = lami_lerp(from->target, to->target, t);
    pose.eye = lami_along(pose.target, pose.direction,
                          -blend_lengths(lami_distance(from->eye, from->target),
                                         lami_distance(to->eye, to->target), t));
    pose.ortho_height = blend_lengths(from->ortho_height, to->ortho_height, t);
    pose.fov = blend_lengths(from->fov, to->fov, t);
    return pose;
}

static lam_status apply(const lami_animation *animation, double progress) {
    const double t = progress * progress * (3 - 2 * progress);
    if (animation->object) {
        const lam_transform blend = blend_transforms(&animation->from, &animation->to, t);
        return lam_object_set_transform(
            animation->object,
            progress < 1 && lami_transform_is_finite(&blend) ? blend : animation->to);
    }
    const lam_camera camera = {
        .pose = progress < 1 ? blend_poses(&animation->from_pose, &animation->to_pose, t)
                             : animation->to_pose};
    lam_camera_copy(lam_view_camera(animation->view), &camera);
    return LAM_OK;
}

static uint64_t key_of(const lam_view *view, const lam_object *object) {
    return view ? (uintptr_t)view : (uintptr_t)object;
}

/* The last one takes its place. */
static void drop(lam_controller *controller, uint32_t index) {
    lami_map *map = &controller->animation_of;
    lami_animation *all = controller->animations.data;
    const lami_animation dropped = all[index];
    const uint32_t last = (uint32_t)--controller->animations.count;
    lami_map_remove(map, key_of(dropped.view, dropped.object), index);
    if (index != last) {
        all[index] = all[last];
        lami_map_remove(map, key_of(all[last].view, all[last].object), last);
        (void)lami_map_insert(map, key_of(all[last].view, all[last].object), index);
    }
    lam_object_unref(dropped.object);
}

void lami_controller_update_moving(const lam_controller *controller, lam_view *view) {
    const lami_drag *drag = &controller->drag;
    const bool dragged = drag->view == view && drag->moved && drag->command >= LAM_COMMAND_ORBIT &&
                         drag->command <= LAM_COMMAND_ZOOM;
    const bool animated = lami_map_find(&controller->animation_of, key_of(view, NULL)) != LAM_NONE;
    lam_view_set_moving(view, dragged || animated || controller->wheeled == view);
}

void lami_controller_stop(lam_controller *controller, lam_view *view, const lam_object *object) {
    const uint32_t index = lami_map_find(&controller->animation_of, key_of(view, object));
    if (index != LAM_NONE)
        drop(controller, index);
    lami_controller_update_moving(controller, view);
}

static lam_status start(lam_controller *controller, lami_animation animation) {
    LAMI_REQUIRE(animation.seconds >= 0 && isfinite(animation.seconds),
                 "an animation's time must be finite, and not negative");
    if (animation.seconds == 0) {
        LAMI_TRY(apply(&animation, 1));
        lami_controller_stop(controller, animation.view, animation.object);
        return LAM_OK;
    }
    LAMI_TRY(LAMI_RESERVE(controller->animations, controller->animations.count + 1));
    LAMI_TRY(lami_map_reserve(&controller->animation_of, controller->animations.count + 1));
    lam_object_ref(animation.object);
    lami_controller_stop(controller, animation.view, animation.object);
    animation.start = NAN;
    (void)lami_map_insert(&controller->animation_of, key_of(animation.view, animation.object),
                          (uint32_t)controller->animations.count);
    controller->animations.data[controller->animations.count++] = animation;
    lami_controller_update_moving(controller, animation.view);
    lami_scene_request_update(lam_context_scene(controller->context));
    return LAM_OK;
}

lam_status lam_controller_animate_camera(lam_controller *controller, lam_view *view,
                                         const lam_camera *goal, double seconds) {
    LAMI_REQUIRE(view && goal, "a camera's animation needs a view and a goal");
    LAMI_TRY(lami_controller_check(controller, view));
    return start(controller, (lami_animation){.view = view,
                                              .from_pose = lam_view_camera(view)->pose,
                                              .to_pose = goal->pose,
                                              .seconds = seconds});
}

lam_status lam_controller_animate_object(lam_controller *controller, lam_object *object,
                                         lam_transform goal, double seconds) {
    LAMI_TRY(lami_controller_check(controller, NULL));
    LAMI_REQUIRE(object && lami_transform_is_finite(&goal),
                 "an object's animation needs a finite goal");
    LAMI_REQUIRE(!(object->flags & LAMI_OBJECT_ROOT), "a context's defaults cannot be moved");
    return start(controller, (lami_animation){.object = object,
                                              .from = lam_object_transform(object),
                                              .to = goal,
                                              .seconds = seconds});
}

static lam_status prepare_moves(const lam_controller *controller) {
    for (size_t i = 0; i < controller->animations.count; i++)
        if (controller->animations.data[i].object)
            LAMI_TRY(lami_object_prepare_move(controller->animations.data[i].object));
    return LAM_OK;
}

lam_status lam_controller_tick(lam_controller *controller, double now) {
    LAMI_TRY(lami_controller_check(controller, NULL));
    LAMI_REQUIRE(isfinite(now), "the time is not finite");
    LAMI_TRY(prepare_moves(controller));
    controller->now = now;
    const lam_scene *scene = lam_context_scene(controller->context);
    for (size_t i = 0; i < lam_scene_view_count(scene); i++)
        (void)lam_view_poll(lam_scene_view(scene, i));
    if (isnan(controller->settle_time))
        controller->settle_time = now + SETTLE_TIME;
    if (controller->wheeled && now >= controller->settle_time) {
        lam_view *settled = controller->wheeled;
        controller->wheeled = NULL;
        lami_controller_update_moving(controller, settled);
    }
    for (size_t i = controller->animations.count; i-- > 0;) {
        if (i >= controller->animations.count)
            continue; /* A callback has stopped some. */
        if (isnan(controller->animations.data[i].start))
            controller->animations.data[i].start = now;
        const lami_animation animation = controller->animations.data[i];
        const double progress = LAMI_CLAMP((now - animation.start) / animation.seconds, 0, 1);
        LAMI_TRY(apply(&animation, progress));
        if (progress == 1)
            lami_controller_stop(controller, animation.view, animation.object);
    }
    return LAM_OK;
}

double lam_controller_timeout(const lam_controller *controller) {
    if (!controller)
        return INFINITY;
    if (controller->animations.count > 0 || (controller->wheeled && isnan(controller->settle_time)))
        return 0;
    double least = controller->wheeled ? controller->settle_time - controller->now : HUGE_VAL;
    const lam_scene *scene = lam_context_scene(controller->context);
    for (size_t i = 0; i < lam_scene_view_count(scene); i++)
        least = lami_min(least, lami_view_timeout(lam_scene_view(scene, i)));
    return least;
}
