/** The lights of a view. A new view has a rig that follows the camera: ambient, key, fill and back.
 *  When no light is on, a headlight stands in. */
#pragma once
#include <lamina/scene.h>
LAM_BEGIN_DECLS

#define LAM_MAX_LIGHTS 16

typedef enum lam_light_kind {
    LAM_LIGHT_DIRECTIONAL,
    LAM_LIGHT_AMBIENT,
    LAM_LIGHT_POINT,
    LAM_LIGHT_SPOT
} lam_light_kind;

/** `LAM_DESC(lam_light, .follows_camera = true)` is a headlight. */
typedef struct lam_light {
    size_t struct_size;
    lam_light_kind kind;
    bool off;
    bool follows_camera; /**< Direction and position are in eye coordinates. */
    bool no_shadow;      /**< Only directional and spot lights cast any. */
    bool has_layer;      /**< It lights `layer` alone, which then has only lights of its own. */
    lam_layer layer;
    float intensity; /**< White facing it is white at 1, the default; under PBR shading, at pi. */
    lam_color color; /**< Default: white. */
    lam_vec3 direction; /**< The way the light travels. Default: -Z. */
    lam_vec3 position;
    /** Point and spot lights are divided by [0] + [1] d + [2] d^2 at distance d.
     *  Default: 1, 0, 0. */
    double attenuation[3];
    float cone_angle;    /**< From a spot's axis to its edge, in degrees, below 90. Default: 30. */
    float cone_exponent; /**< A spot is weighted by this power of the cosine to its axis. */
} lam_light;

/** Lights are numbered from 0, and removing one renumbers those after it.
 *  Errors: LAM_ERROR_LIMIT past LAM_MAX_LIGHTS. */
LAM_API LAM_NODISCARD lam_status lam_view_add_light(lam_view *view, const lam_light *light);
LAM_API LAM_NODISCARD lam_status lam_view_set_light(lam_view *view, size_t index,
                                                    const lam_light *light);
LAM_API LAM_NODISCARD lam_status lam_view_get_light(const lam_view *view, size_t index,
                                                    lam_light *out);
LAM_API LAM_NODISCARD lam_status lam_view_remove_light(lam_view *view, size_t index);
LAM_API void lam_view_clear_lights(lam_view *view);
LAM_API size_t lam_view_light_count(const lam_view *view);

/** Moves all the view's lights together, each in its own coordinates. */
LAM_API LAM_NODISCARD lam_status lam_view_set_light_transform(lam_view *view,
                                                              lam_transform transform);
LAM_API lam_transform lam_view_light_transform(const lam_view *view);

LAM_END_DECLS
