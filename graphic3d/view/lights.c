/* A view's lights, and the form in which a frame has them. */
#include "graphic3d/view/lights.h"

#include <cglm/vec3.h>

static const lam_light headlight = {.follows_camera = true};

/* The key comes over the viewer's left shoulder, the fill from the right and below, and the back
 * light grazes the upper right outlines. Together they leave no face black and none burnt out, and
 * tell the three faces of a box apart in the isometric view. */
static const lam_light rig[] = {
    {.kind = LAM_LIGHT_AMBIENT, .intensity = 0.17F},
    {.follows_camera = true, .intensity = 0.72F, .direction = {0.38, -0.58, -0.72}},
    {.follows_camera = true,
     .no_shadow = true,
     .intensity = 0.24F,
     .direction = {-0.55, 0.25, -0.8}},
    {.follows_camera = true, .no_shadow = true, .intensity = 0.2F, .direction = {-0.6, -0.6, 0.53}},
};

void lami_view_init_lights(lam_view *view) {
    memcpy(view->lights, rig, sizeof rig);
    view->light_count = LAMI_COUNT(rig);
    view->light_transform = lami_identity();
}

static lam_status read_light(const lam_light *given, lam_light *light) {
    LAMI_TRY(LAMI_READ_DESC(*light, given));
    LAMI_REQUIRE((unsigned)light->kind <= LAM_LIGHT_SPOT, "unknown kind of light");
    LAMI_REQUIRE(lami_is_color(light->color), "a light's colour has components from 0 to 1");
    LAMI_REQUIRE(light->intensity >= 0 && isfinite(light->intensity),
                 "a light's intensity must be finite, and not negative");
    LAMI_REQUIRE((lami_is_zero(light->direction) || lami_is_direction(light->direction)) &&
                     lami_is_finite(light->position),
                 "a light's direction or position is not finite");
    for (size_t i = 0; i < 3; i++)
        LAMI_REQUIRE(light->attenuation[i] >= 0 && light->attenuation[i] < 1e30,
                     "a light's attenuation must be finite, and not negative");
    LAMI_REQUIRE(light->cone_angle >= 0 && light->cone_angle < 90 && light->cone_exponent >= 0 &&
                     light->cone_exponent <= 1024,
                 "a spot's angle is below 90 degrees, and its exponent from 0 to 1024");
    return LAM_OK;
}

static lam_status check_index(const lam_view *view, size_t index) {
    LAMI_REQUIRE(view && index < view->light_count, "the view has no light %zu", index);
    return LAM_OK;
}

lam_status lam_view_add_light(lam_view *view, const lam_light *light) {
    LAMI_NOT_NULL(view);
    if (view->light_count == LAM_MAX_LIGHTS)
        return lam_fail(LAM_ERROR_LIMIT, "a view has at most %d lights", LAM_MAX_LIGHTS);
    LAMI_TRY(read_light(light, &view->lights[view->light_count]));
    view->light_count++;
    lam_view_invalidate(view);
    return LAM_OK;
}

lam_status lam_view_set_light(lam_view *view, size_t index, const lam_light *light) {
    lam_light local;
    LAMI_TRY(check_index(view, index));
    LAMI_TRY(read_light(light, &local));
    view->lights[index] = local;
    lam_view_invalidate(view);
    return LAM_OK;
}

lam_status lam_view_get_light(const lam_view *view, size_t index, lam_light *out) {
    LAMI_TRY(check_index(view, index));
    return LAMI_WRITE_DESC(out, view->lights[index]);
}

lam_status lam_view_remove_light(lam_view *view, size_t index) {
    LAMI_TRY(check_index(view, index));
    for (view->light_count--; index < view->light_count; index++)
        view->lights[index] = view->lights[index + 1];
    lam_view_invalidate(view);
    return LAM_OK;
}

void lam_view_clear_lights(lam_view *view) {
    if (view)
        view->light_count = 0;
    lam_view_invalidate(view);
}

size_t lam_view_light_count(const lam_view *view) {
    return view ? view->light_count : 0;
}

lam_status lam_view_set_light_transform(lam_view *view, lam_transform transform) {
    LAMI_NOT_NULL(view);
    lam_transform inverse;
    LAMI_REQUIRE(lami_transform_is_finite(&transform) && lam_transform_invert(transform, &inverse),
                 "the lights' transform must be finite, and have an inverse");
    view->light_transform = transform;
    lam_view_invalidate(view);
    return LAM_OK;
}

lam_transform lam_view_light_transform(const lam_view *view) {
    return view ? view->light_transform : lami_identity();
}

static bool any_light_is_on(const lam_view *view) {
    for (size_t i = 0; i < view->light_count; i++)
        if (!view->lights[i].off && !view->lights[i].has_layer)
            return true;
    return false;
}

static void fill_in(lam_light *light) {
    light->color = lami_color_or(light->color, lam_rgb(0xFFFFFF));
    if (light->intensity == 0)
        light->intensity = 1;
    if (lami_is_zero(light->direction))
        light->direction.z = -1;
    if (light->attenuation[0] + light->attenuation[1] + light->attenuation[2] == 0)
        light->attenuation[0] = 1;
    if (light->cone_angle == 0)
        light->cone_angle = 30;
}

bool lami_view_world_light(const lam_view *view, size_t index, lam_light *out) {
    const bool automatic = index == view->light_count;
    *out = automatic ? headlight : view->lights[index];
    if (out->off || (automatic && any_light_is_on(view)))
        return false;
    fill_in(out);
    lam_transform to_world = automatic ? lami_identity() : view->light_transform;
    if (out->follows_camera) {
        const lami_pose *pose = &view->camera.pose;
        to_world = lam_transform_multiply(lami_frame(lam_camera_right(&view->camera), pose->up,
                                                     lami_scale(pose->direction, -1), pose->eye),
                                          to_world);
    }
    out->direction = lami_normalize(lami_map_vector(&to_world, out->direction));
    out->position = lami_map_point(&to_world, out->position);
    return true;
}

/* Rounding must not make a light that follows the camera differ from frame to frame, for drivers
 * send lights only when they change. */
static void store_direction(lam_vec3 v, float out[3]) {
    const double grid = 1 << 24;
    for (int k = 0; k < 3; k++)
        out[k] = (float)(rint(lami_component(v, k) * grid) / grid) + 0.0F;
}

static lam_frame_light to_eye(const lam_light *light, const lam_viewpoint *eye) {
    lam_frame_light out = {.kind = light->kind, .cone_exponent = light->cone_exponent};
    const lam_vec3 position = lami_map_vector(&eye->rotation, lami_sub(light->position, eye->eye));
    store_direction(lami_map_vector(&eye->rotation, light->direction), out.direction);
    lami_linear_rgb(light->color, out.color);
    glm_vec3_scale(out.color, light->intensity, out.color);
    for (int k = 0; k < 3; k++) {
        out.attenuation[k] = (float)light->attenuation[k];
        if (light->kind != LAM_LIGHT_DIRECTIONAL)
            out.position[k] = (float)lami_component(position, k);
    }
    out.cone_cosine = (float)cos(lami_radians(light->cone_angle));
    return out;
}

static bool is_own_light(const lam_light *light, lam_layer layer) {
    return !light->off && light->has_layer && light->layer == layer;
}

void lami_view_light_layer(const lam_view *view, const uint32_t *shadow_of_light,
                           lami_view_layer *layer) {
    lam_frame_layer *frame = &layer->frame;
    bool has_own = false;
    for (size_t i = 0; i < view->light_count; i++)
        has_own |= is_own_light(&view->lights[i], frame->id);
    frame->light_count = 0;
    memset(frame->ambient, 0, sizeof frame->ambient);
    for (size_t i = 0; i <= view->light_count; i++) {
        lam_light light;
        if (!lami_view_world_light(view, i, &light) ||
            (has_own ? !is_own_light(&light, frame->id) : light.has_layer))
            continue;
        lam_frame_light resolved = to_eye(&light, &layer->viewpoint);
        resolved.shadow = frame->settings->overlay ? LAM_NONE : shadow_of_light[i];
        if (light.kind == LAM_LIGHT_AMBIENT)
            glm_vec3_add(frame->ambient, resolved.color, frame->ambient);
        else
            layer->lights[frame->light_count++] = resolved;
    }
}
