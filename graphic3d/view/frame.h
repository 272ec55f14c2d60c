/* One frame: what a view hands its driver. */
#pragma once
#include "graphic3d/view/view.h"

/* Which part of the view's picture is drawn, and where. */
typedef struct lami_shot {
    lam_target *target;
    void **view_state;
    lam_rect viewport, scissor, picture; /* As in lam_frame. */
    int eye;                             /* -1 for the left, 1 for the right, or 0. */
    uint8_t color_mask;
    bool immediate_only, wants_ids, keep_color, keep_depth;
    bool is_own; /* Into the view's target, rather than into an image. */
    /* Its depths or ids are read back, so annotation is drawn with the immediate layers. */
    bool keeps_model_only;
} lami_shot;

typedef struct lami_frame_data {
    lam_frame frame; /* First, so that a walk finds the rest. */
    lam_view *view;
    uint32_t kinds;          /* The LAM_ITEM_ bits that the driver takes. */
    const lami_crowd *crowd; /* NULL if no label gives way. */
    lam_table tables[LAMI_TABLE_COUNT];
    lam_viewpoint viewpoint;
    lam_effects effects;
    lam_frame_shadow shadows[LAM_MAX_SHADOWS];
} lami_frame_data;

/* The update phase: runs the hooks, and computes all that is stale. */
lam_status lami_view_update(lam_view *view);

/* The draw phase, for a view that is up to date. Adds to the view's statistics. */
lam_status lami_view_draw(lam_view *view, const lami_shot *shot);
