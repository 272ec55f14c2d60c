/* Aims a shadow map from each light. A map spans only what both casts a shadow and can be seen, so
 * a close-up of a large model gets all its texels. */
#include "graphic3d/view/shadows.h"

#include "graphic3d/view/lights.h"

#define BORDER 8          /* Empty texels on each side, for the filter to fade into. */
#define WIDEST_CONE 80.0  /* Degrees. */
#define CLOSEST_ZOOM 64.0 /* Beyond this, floats could not tell a map's texels apart. */

bool lami_view_shadow_light(const lam_view *view, size_t index, lam_light *out) {
    return lami_view_world_light(view, index, out) && !out->no_shadow &&
           (out->kind == LAM_LIGHT_DIRECTIONAL || out->kind == LAM_LIGHT_SPOT);
}

/* Adds where a world point lies in a map: in its eye coordinates, divided by distance if need be.
 */
static void add_image(lam_box *window, const lam_viewpoint *map, lam_vec3 point) {
    const lam_vec3 p = lami_map_vector(&map->rotation, lami_sub(point, map->eye));
    const double w = map->perspective ? -p.z : 1;
    if (w > 0)
        lami_box_add_point(window, lami_vec3(p.x / w, p.y / w, 0));
    else
        *window = (lam_box){{-1e30, -1e30, 0}, {1e30, 1e30, 0}};
}

/* The window of a map that holds what the eye sees of a box. */
static lam_box window_in_sight(const lam_viewpoint *map, const lam_viewpoint *eye,
                               const lam_box *box) {
    static const uint8_t faces[6][4] = {{0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                        {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}};
    lam_box window = lami_box_empty();
    for (int face = 0; face < 6; face++) {
        lami_convex quad = {.count = 4};
        for (int i = 0; i < 4; i++)
            quad.corners[i] = lami_box_corner(box, faces[face][i]);
        for (int side = 0; side < 4; side++)
            lami_clip_convex(&quad, lami_viewpoint_plane(eye, side / 2, side % 2 ? 1 : -1, 1));
        for (size_t i = 0; i < quad.count; i++)
            add_image(&window, map, quad.corners[i]);
    }
    if (eye->perspective && lami_boxes_overlap(box, &(lam_box){eye->eye, eye->eye}))
        add_image(&window, map, eye->eye);
    return window;
}

/* Leaves a window as it is if they have nothing in common. */
static void narrow(lam_box *window, lam_box other) {
    if (lami_boxes_overlap(window, &other))
        *window = (lam_box){
            {lami_max(window->min.x, other.min.x), lami_max(window->min.y, other.min.y), 0},
            {lami_min(window->max.x, other.max.x), lami_min(window->max.y, other.max.y), 0}};
}

static double span_of(const lam_box *window) {
    return lami_max(lami_box_size(window).x, lami_box_size(window).y);
}

/* Texels come in steps of size and lie on a fixed grid, so that shadows do not crawl as the camera
 * moves. */
static void frame_window(lam_viewpoint *map, lam_vec3 center, double span, int size) {
    const double texel = exp2(ceil(8 * log2(span / (size - 2 * BORDER))) / 8);
    map->pixel_size = texel;
    lami_viewpoint_set_projection(map, size, size);
    for (int axis = 0; axis < 2; axis++) {
        const double shift = 2 * round(lami_component(center, axis) / texel) / size;
        map->projection.m[axis][map->perspective ? 2 : 3] = map->perspective ? shift : -shift;
    }
}

static void set_z_range(lam_viewpoint *map, const lam_box *model, lam_vec3 direction) {
    const double spare = lami_length(lami_box_size(model)) / 100;
    double low;
    double high;
    lami_plane_range(lami_plane_through(map->eye, direction), model, &low, &high);
    map->z_near = map->perspective ? lami_max(low - spare, spare / 10) : low - spare;
    map->z_far = lami_max(high, map->z_near) + spare;
}

static lam_viewpoint aim(const lam_light *light, const lami_shadow_setting *setting) {
    const lam_box *model = &setting->casters;
    lam_viewpoint map = {.perspective = light->kind == LAM_LIGHT_SPOT};
    map.eye = map.perspective ? light->position : lami_box_center(model);
    lami_viewpoint_aim(&map, light->direction, lami_perpendicular(light->direction));
    set_z_range(&map, model, light->direction);
    lam_box window = lami_box_empty();
    for (unsigned corner = 0; corner < 8; corner++)
        add_image(&window, &map, lami_box_corner(model, corner));
    double least_span = lami_length(lami_box_size(model)) / CLOSEST_ZOOM;
    if (map.perspective) {
        const double reach = tan(lami_radians(lami_min(light->cone_angle, WIDEST_CONE)));
        const lam_box casters = window;
        window = (lam_box){{-reach, -reach, 0}, {reach, reach, 0}};
        narrow(&window, casters);
        least_span = lami_max(least_span / map.z_far, 1e-3);
    }
    narrow(&window, window_in_sight(&map, &setting->eye, &setting->receivers));
    frame_window(&map, lami_box_center(&window), lami_max(span_of(&window), least_span),
                 setting->size);
    return map;
}

static lam_shadow_lookup plan_lookup(const lam_viewpoint *map, const lam_light *light,
                                     const lami_shadow_setting *setting) {
    const lam_viewpoint *eye = &setting->eye;
    const lam_transform from_eye =
        lami_frame(lami_row(&eye->rotation, 0), lami_row(&eye->rotation, 1),
                   lami_row(&eye->rotation, 2), lami_sub(eye->eye, map->eye));
    const lam_transform to_map = lam_transform_multiply(map->rotation, from_eye);
    const double(*p)[4] = map->projection.m;
    lam_shadow_lookup lookup = {
        .texel_size = (float)map->pixel_size,
        .cone_cosine = map->perspective ? (float)cos(lami_radians(light->cone_angle)) : 0,
        .depth = {(float)p[2][2], (float)p[2][3]},
        .perspective = map->perspective};
    for (int i = 0; i < 3 * 4; i++)
        lookup.rows[i / 4][i % 4] = (float)to_map.m[i / 4][i % 4];
    for (int axis = 0; axis < 2; axis++)
        lookup.axis[axis] = (float)((1 + p[axis][3] - p[axis][2]) * setting->size / 2 - 0.5);
    return lookup;
}

uint32_t lami_view_aim_shadows(const lam_view *view, const lami_shadow_setting *setting,
                               lam_frame_shadow *shadows, uint32_t *shadow_of_light) {
    const lam_box *model = &setting->casters;
    const bool wanted =
        view->effects.shadows && !lami_box_is_empty(model) && !lami_is_zero(lami_box_size(model));
    uint32_t count = 0;
    for (size_t i = 0; i <= view->light_count; i++) {
        lam_light light;
        shadow_of_light[i] = LAM_NONE;
        if (!wanted || count == LAM_MAX_SHADOWS || !lami_view_shadow_light(view, i, &light))
            continue;
        shadows[count].viewpoint = aim(&light, setting);
        shadows[count].lookup = plan_lookup(&shadows[count].viewpoint, &light, setting);
        shadow_of_light[i] = count++;
    }
    return count;
}
