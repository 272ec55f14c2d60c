/* A driver that draws nothing and records what it is handed, with a scene and a view on it. */
#pragma once
#include "base/base.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "tests/support/support.h"

#include <lamina/driver.h>

typedef struct recorded_item {
    lam_item item;
    lam_layer layer;
    int priority;
    lam_viewpoint viewpoint;
    size_t clip_plane_count;
    uint32_t primitive_count;
} recorded_item;

typedef struct recorder {
    uint64_t capabilities;
    lam_status result;
    double (*device_ms)(int coarseness); /* The time that it reports for a frame. May be NULL. */
    int frames, views_released, scenes_released, destroyed;

    /* Of the latest frame. */
    LAMI_VECTOR(recorded_item) items;
    bool immediate_only;
    lam_table instances, geometries;
    uint32_t styles_in_use;
    uint64_t default_revision;
    uint32_t light_count;
    lam_frame_light lights[LAM_MAX_LIGHTS];

    lam_driver *driver;
    lam_target *target;
    lam_scene *scene;
    lam_view *view;
    lam_array *cube; /* From 0 to 1. */
} recorder;

/* The one of the running test. Its target is 400 by 300. */
extern recorder rig;

void rig_open(void);
void rig_open_with(uint64_t capabilities);
void rig_close(void);

/* Displays a cube at `place`. The scene holds the only reference. */
lam_structure *rig_add_cube(lam_vec3 place);

/* Redraws in full, and checks the scene's invariants. */
lam_frame_stats rig_draw(lam_view *view);

/* Where the latest frame has the structure's first item, or -1. */
int rig_position(const lam_structure *structure);
uint32_t rig_slot(const lam_structure *structure);
