/* Short ways to put figures on a test_viewer, and to aim at them. */
#pragma once
#include "tests/context/viewer.h"

#define UP .normal = {0, 0, 1}

/* Displays a new object of any ready-made kind, and gives it. */
#define SHOW(viewer, kind, ...)                                                                    \
    board_show(viewer, lam_##kind##_create(LAM_DESC(lam_##kind##_desc, __VA_ARGS__), &board_made))
extern lam_object *board_made;
lam_object *board_show(test_viewer *viewer, lam_status made);

/* Fills the context with enough objects that batches draw the figures displayed afterwards. */
void board_crowd(test_viewer *viewer);

/* Centres the view on a point, with pixels of this size there. */
void board_zoom(test_viewer *viewer, lam_vec3 center, double pixel);

/* Snaps with the pointer this many pixels right of and below a point. */
lam_snap board_snap(test_viewer *viewer, lam_vec3 point, int right, int down, uint32_t kinds);
lam_object *board_pick(test_viewer *viewer, lam_vec3 point);
