/* Drivers and targets as graphic3d holds them. */
#pragma once
#include "base/base.h"

#include <lamina/driver.h>

#define LAMI_TABLE_COUNT 4

/* Of any image or viewport. Sums of a few such lengths fit an int. */
#define LAMI_MAX_SIDE (1 << 20)

/* What a driver holds for one scene. It outlives the scene until the driver is next entered. */
typedef struct lami_scene_link {
    struct lami_scene_link *next;
    const lam_scene *scene; /* NULL once no view joins the two. */
    size_t view_count;
    void *state;
    uint64_t seen[LAMI_TABLE_COUNT]; /* How far the driver has read each table's log. */
    bool current;                    /* Whether it has read any. */
} lami_scene_link;

/* Likewise for one view. */
typedef struct lami_view_link {
    struct lami_view_link *next;
    void *state;
} lami_view_link;

struct lam_driver {
    lam_driver_class cls; /* A copy, at this release's size. */
    const lam_driver_class *identity;
    void *self;
    uint64_t capabilities;
    int max_size;
    lam_target *targets;
    lami_scene_link *scenes;
    lami_view_link *dead_views;
};

struct lam_target {
    lam_driver *driver; /* NULL once that is destroyed. */
    lam_target *next;
    lam_view *views;
    void *state;
    int width, height;
};

/* Frees what was put off. Called wherever the driver's device may be used. */
void lami_driver_enter(lam_driver *driver);

lam_status lami_driver_link(lam_driver *driver, const lam_scene *scene,
                            lami_scene_link **scene_link, lami_view_link **view_link);

/* Does not enter the driver. Either link may be NULL. */
void lami_driver_unlink(lam_driver *driver, lami_scene_link *scene_link, lami_view_link *view_link);

/* Errors: LAM_ERROR_STATE if its driver is gone. */
lam_status lami_target_check(const lam_target *target);
lam_status lami_target_read(lam_target *target, lam_read_kind kind, lam_rect rect, void *view_state,
                            void *pixels);
