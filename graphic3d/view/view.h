/* The inside of a view. */
#pragma once
#include "graphic3d/camera.h"
#include "graphic3d/device.h"
#include "graphic3d/view/layers.h"

typedef struct lami_pass {
    uint32_t id;
    lam_pass_desc desc;
} lami_pass;

struct lam_view {
    lam_scene *scene;
    lam_camera camera;

    lam_target *target;
    lami_scene_link *scene_link; /* Both are there while it has a target. */
    lami_view_link *view_link;
    lam_view *next_of_target;
    lam_rect viewport; /* Empty: the whole target. */
    double pixel_ratio;

    lam_view_options options;
    lam_effects effects;
    lam_background background;
    uint32_t background_texture;
    lam_light lights[LAM_MAX_LIGHTS];
    size_t light_count;
    lam_transform light_transform;
    lam_clip_plane clip_planes[LAM_MAX_CLIP_PLANES];
    size_t clip_plane_count;
    LAMI_VECTOR(lami_pass) passes;
    uint32_t last_pass_id;

    /* The scene's structures as this view holds them; see layers.h. */
    LAMI_VECTOR(lami_view_layer *) layers;  /* By lami_layer's index. */
    LAMI_VECTOR(lami_placement) placements; /* By slot. */
    LAMI_VECTOR(uint8_t) hidden;            /* By slot, as far as any was ever hidden. */
    uint64_t moves_seen, layers_seen;
    LAMI_VECTOR(const lam_frame_layer *) frame_layers;

    lam_structure *ground;

    bool inactive, moving;
    bool stale;      /* A redraw is due. */
    bool kept_stale; /* It must be a full one. */
    lam_stale_callback *stale_callback;
    void *stale_user;
    lam_frame_stats stats;
    uint64_t nodes_updated, boxes_recomputed; /* Since the last redraw. */
};

static inline bool lami_rect_is_empty(lam_rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool lami_view_hides(const lam_view *view, uint32_t slot) {
    return slot < view->hidden.count && view->hidden.data[slot];
}

/* view.c */

/* Showing again cannot fail. */
lam_status lami_view_hide(lam_view *view, uint32_t slot, bool hidden);
void lami_view_leave_scene(lam_view *view);
void lami_view_leave_target(lam_view *view);

/* Gives the camera the size of the viewport, and makes the view stale. */
void lami_view_resized(lam_view *view);

/* Errors: LAM_ERROR_STATE if its scene is gone. */
lam_status lami_view_check(const lam_view *view);

/* frame.c */

lam_status lami_view_run_hooks(lam_view *view);

/* settings.c */

/* Refuses the view's settings if they need more than these lam_capability bits. */
lam_status lami_view_check_capabilities(const lam_view *view, uint64_t capabilities);
lam_status lami_view_require(const lam_view *view, lam_capability capability, const char *setting);
void lami_view_init_settings(lam_view *view);

/* The view's effects with the defaults filled in, for a model of this box. */
lam_effects lami_view_resolve_effects(const lam_view *view, const lam_box *model);

/* lights.c */

void lami_view_init_lights(lam_view *view);

/* Fills in a layer's lights, in the eye coordinates of its viewpoint. `shadow_of_light` has an
 * entry for each of the view's lights, and one more for the automatic headlight. */
void lami_view_light_layer(const lam_view *view, const uint32_t *shadow_of_light,
                           lami_view_layer *layer);

/* The view's light of this index, or past the last one the automatic headlight, as it shines in the
 * world. Returns false if it is off. */
bool lami_view_world_light(const lam_view *view, size_t index, lam_light *out);

/* ground.c */

/* Lays or removes the floor that catches shadows. */
lam_status lami_view_update_ground(lam_view *view, const lam_box *model);

/* shadows.c */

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
