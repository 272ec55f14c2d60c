/* The inside of a view. */
#pragma once
#include "graphic3d/camera.h"
#include "graphic3d/device.h"
#include "graphic3d/view/budget.h"
#include "graphic3d/view/layers.h"

typedef struct lami_pass {
    uint32_t id;
    lam_pass_desc desc;
} lami_pass;

typedef struct lami_crowd lami_crowd;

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
    bool is_dark; /* The background is. */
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
    uint64_t kept_moves; /* Rises with each that concerns a layer that is not immediate. */
    LAMI_VECTOR(const lam_frame_layer *) frame_layers;

    lami_crowd *crowds[2]; /* For images, and for its own target; see crowd.h. */
    lam_structure *ground;

    lami_budget budget;
    const lami_coarsening *coarsening; /* Of the frame in the making, or of the latest. */
    int kept_step;                     /* That of the picture in the target. */

    bool inactive, moving;
    /* The layers' viewpoints and sighted marks are those of the picture in the target. */
    bool is_aimed_at_target;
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

void lami_view_leave_scene(lam_view *view);
void lami_view_leave_target(lam_view *view);

/* Gives the camera the size of the viewport, and makes the view stale. */
void lami_view_resized(lam_view *view);
