/* The unseen floor that catches shadows. It is translucent, and so costly, and therefore covers
 * only where they can fall. */
#include "graphic3d/view/ground.h"

#include "graphic3d/scene/groups.h"
#include "graphic3d/view/bounds.h"
#include "graphic3d/view/shadows.h"

/* In diagonals of the model's box: how far it may reach from the centre, and past the shadows. */
#define REACH 3
#define MARGIN 0.06
#define SHADOW_ALPHA 0.4F

static lam_status create_ground(lam_view *view) {
    static const float corners[] = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    if (!view->ground)
        LAMI_TRY(lam_structure_create(view->scene, &view->ground));
    lam_structure *ground = view->ground;
    if (ground->group_count > 0)
        return LAM_OK;
    LAMI_TRY(lam_structure_set_view(ground, view));
    lam_structure_set_flag(ground, LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_UNCLIPPED, true);
    lam_array *square;
    LAMI_TRY(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 4, .positions = corners,
                                       .index_count = 6, .indices = indices),
                              &square));
    const lam_status status = lami_structure_add_shadow_catcher(
        ground, square,
        LAM_DESC(lam_aspect, .color = {0, 0, 0, SHADOW_ALPHA}, .shading = LAM_SHADING_UNLIT,
                 .cull_back_faces = true, .no_shadow = true));
    lam_array_unref(square);
    return status;
}

/* Extends `area` by the model's shadow on the floor, whose axes are of unit length. */
static void add_shadow(lam_box *area, const lam_transform *floor, const lam_light *light,
                       const lam_box *model) {
    const lam_vec3 up = lami_column(floor, 2);
    const double reach = REACH * lami_length(lami_box_size(model));
    for (unsigned i = 0; i < 8; i++) {
        const lam_vec3 corner = lami_box_corner(model, i);
        const lam_vec3 ray =
            light->kind == LAM_LIGHT_SPOT ? lami_sub(corner, light->position) : light->direction;
        const lam_vec3 offset = lami_sub(corner, lami_column(floor, 3));
        if (lami_dot(ray, up) >= 0 && light->kind == LAM_LIGHT_SPOT)
            *area = (lam_box){{-reach, -reach, 0}, {reach, reach, 0}};
        if (lami_dot(ray, up) >= 0)
            continue;
        const lam_vec3 hit = lami_along(offset, ray, -lami_dot(offset, up) / lami_dot(ray, up));
        const double x = lami_dot(hit, lami_column(floor, 0));
        const double y = lami_dot(hit, lami_column(floor, 1));
        lami_box_add_point(
            area, lami_vec3(LAMI_CLAMP(x, -reach, reach), LAMI_CLAMP(y, -reach, reach), 0));
    }
}

/* Returns false if no shadow falls on it. */
static bool place_ground(const lam_view *view, const lam_box *model, lam_transform *place) {
    const double diagonal = lami_length(lami_box_size(model));
    const lam_vec3 up = lami_camera_vertical(&view->camera);
    const lam_vec3 x = {1, 0, 0};
    const lam_vec3 y = lami_cross(up, x);
    const double drop = lami_dot(lami_box_center(model), up) -
                        lami_view_floor_level(view, model, up) + 1e-4 * diagonal;
    const lam_transform floor = lami_frame(x, y, up, lami_along(lami_box_center(model), up, -drop));
    lam_box area = lami_box_empty();
    for (size_t i = 0; i <= view->light_count; i++) {
        lam_light light;
        if (lami_view_shadow_light(view, i, &light))
            add_shadow(&area, &floor, &light, model);
    }
    if (lami_box_is_empty(&area) || diagonal == 0)
        return false;
    const lam_vec3 size = lami_box_size(&area);
    *place = lami_frame(lami_scale(x, size.x / 2 + MARGIN * diagonal),
                        lami_scale(y, size.y / 2 + MARGIN * diagonal), up,
                        lami_map_point(&floor, lami_box_center(&area)));
    return true;
}

lam_status lami_view_update_ground(lam_view *view, const lam_box *model) {
    lam_transform place;
    if (!view->effects.shadows || !view->effects.ground || view->coarsening->no_edges ||
        lami_box_is_empty(model) || !place_ground(view, model, &place)) {
        lam_structure_erase(view->ground);
        return LAM_OK;
    }
    LAMI_TRY(create_ground(view));
    const lam_transform *present = &lami_row_of(view->ground)->transform;
    for (int column = 0; column < 4; column++)
        if (!lami_is_zero(lami_sub(lami_column(&place, column), lami_column(present, column))))
            LAMI_TRY(lam_structure_set_transform(view->ground, place));
    lam_structure_display(view->ground);
    return LAM_OK;
}
