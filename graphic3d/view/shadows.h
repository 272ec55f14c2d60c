/* Where shadow maps look. */
#pragma once
#include "graphic3d/view/view.h"

/* As lami_view_world_light(), but false too for a light that casts no shadow. */
bool lami_view_shadow_light(const lam_view *view, size_t index, lam_light *out);

typedef struct lami_shadow_setting {
    lam_viewpoint eye; /* Of the whole picture, so that its tiles get the same maps. */
    lam_box casters, receivers;
    int size; /* Of a map, in texels. */
} lami_shadow_setting;

/* Aims a map from each light that casts a shadow, and returns their number. */
uint32_t lami_view_aim_shadows(const lam_view *view, const lami_shadow_setting *setting,
                               lam_frame_shadow *shadows, uint32_t *shadow_of_light);
