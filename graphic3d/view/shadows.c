/* What shadows need above the drivers: a viewpoint for each light, and the ground. */
#include "graphic3d/view/view.h"

/* How far the ground reaches from the model's centre, in diagonals of its box. */
#define GROUND_REACH 3
#define GROUND_SHADOW_ALPHA 0.4F

static lam_status lay_ground(lam_view *view, const lam_box *model) {
    static const float corners[] = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    if (!view->ground)
        LAMI_TRY(lam_structure_create(view->scene, &view->ground));
    lam_structure *ground = view->ground;
    if (ground->group_count == 0) {
        LAMI_TRY(lam_structure_set_view(ground, view));
        lam_structure_set_flag(ground, LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_UNCLIPPED, true);
        lam_array *square;
        LAMI_TRY(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 4, .positions = corners,
                                           .index_count = 6, .indices = indices),
                                  &square));
        const lam_status status = lami_structure_add_shadow_catcher(
            ground, square,
            LAM_DESC(lam_aspect, .color = {0, 0, 0, GROUND_SHADOW_ALPHA},
                     .shading = LAM_SHADING_UNLIT, .cull_back_faces = true, .no_shadow = true));
        lam_array_unref(square);
        LAMI_TRY(status);
    }
    const double diagonal = lami_length(lami_box_size(model));
    const lam_vec3 up = lami_camera_vertical(&view->camera);
    const lam_vec3 x = {GROUND_REACH * diagonal, 0, 0};
    const double drop = lami_dot(lami_box_size(model), up) / 2 + 1e-4 * diagonal;
    const lam_transform place =
        lami_frame(x, lami_cross(up, x), up, lami_along(lami_box_center(model), up, -drop));
    const lam_transform *present = &lami_row_of(ground)->transform;
    for (int column = 0; column < 4; column++)
        if (!lami_is_zero(lami_sub(lami_column(&place, column), lami_column(present, column))))
            LAMI_TRY(lam_structure_set_transform(ground, place));
    lam_structure_display(ground);
    return LAM_OK;
}

lam_status lami_view_update_ground(lam_view *view, const lam_box *model) {
    if (view->effects.shadows && view->effects.ground && !lami_box_is_empty(model))
        return lay_ground(view, model);
    lam_structure_erase(view->ground);
    return LAM_OK;
}

/* The model's box in the coordinates of a viewpoint. */
static lam_box seen_from(const lam_viewpoint *viewpoint, const lam_box *model) {
    const lam_box relative = {lami_sub(model->min, viewpoint->eye),
                              lami_sub(model->max, viewpoint->eye)};
    return lami_map_box(&viewpoint->rotation, &relative);
}

static lam_viewpoint aim(const lam_light *light, const lam_box *model, int size) {
    const double diagonal = lami_length(lami_box_size(model));
    lam_viewpoint viewpoint = {.perspective = light->kind == LAM_LIGHT_SPOT};
    viewpoint.eye = viewpoint.perspective ? light->position : lami_box_center(model);
    lami_viewpoint_aim(&viewpoint, light->direction, lami_perpendicular(light->direction));
    const lam_box seen = seen_from(&viewpoint, model);
    viewpoint.z_near = -seen.max.z - diagonal / 100;
    /* Far enough for the ground. */
    viewpoint.z_far = lami_max(-seen.min.z, 0) + (GROUND_REACH + 2) * diagonal;
    double span = lami_max(lami_box_size(&seen).x, lami_box_size(&seen).y);
    if (viewpoint.perspective) {
        viewpoint.z_near = lami_max(viewpoint.z_near, diagonal / 1000);
        span = lami_fov_span(2 * lami_min(light->cone_angle, 80));
    }
    /* A border of empty texels, for the filter to fade into. */
    viewpoint.pixel_size = lami_max(span, viewpoint.perspective ? 0 : diagonal / 100) / (size - 16);
    lami_viewpoint_set_projection(&viewpoint, size, size);
    return viewpoint;
}

static lam_matrix eye_to_clip(const lam_viewpoint *eye, const lam_viewpoint *light) {
    const lam_transform from_eye =
        lami_frame(lami_row(&eye->rotation, 0), lami_row(&eye->rotation, 1),
                   lami_row(&eye->rotation, 2), lami_sub(eye->eye, light->eye));
    const lam_transform to_light = lam_transform_multiply(light->rotation, from_eye);
    return lami_matrix_times(&light->projection, &to_light);
}

uint32_t lami_view_aim_shadows(const lam_view *view, const lam_viewpoint *eye, const lam_box *model,
                               int size, lam_frame_shadow *shadows, uint32_t *shadow_of_light) {
    const bool wanted =
        view->effects.shadows && !lami_box_is_empty(model) && !lami_is_zero(lami_box_size(model));
    uint32_t count = 0;
    for (size_t i = 0; i <= view->light_count; i++) {
        lam_light light;
        shadow_of_light[i] = LAM_NONE;
        if (!wanted || count == LAM_MAX_SHADOWS || !lami_view_world_light(view, i, &light) ||
            light.no_shadow ||
            (light.kind != LAM_LIGHT_DIRECTIONAL && light.kind != LAM_LIGHT_SPOT))
            continue;
        shadows[count].viewpoint = aim(&light, model, size);
        shadows[count].eye_to_clip = eye_to_clip(eye, &shadows[count].viewpoint);
        shadow_of_light[i] = count++;
    }
    return count;
}
