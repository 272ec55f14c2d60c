/* A scene and a view on the software driver, and things to put in them. */
#pragma once
#include "tests/support/support.h"

#include <lamina/lamina.h>

#define WHITE 0xFFFFFFFFU
#define RED 0xFF0000FFU
#define GREEN 0x00FF00FFU
#define BLUE 0x0000FFFFU

typedef struct rig {
    lam_driver *driver;
    lam_target *target;
    lam_scene *scene;
    lam_view *view;
    lam_camera *camera;
    int width, height;
    lam_image *image; /* The latest that rig_draw() returned. */
} rig;

/* The view starts flat and white: a unit is a pixel, from the bottom left, and it looks down -Z. */
/* `most_lanes` is 0 for the fastest kernels, and 4 for the portable ones. */
rig rig_open(int width, int height, int most_lanes);
void rig_close(rig *s);

/* Redraws. The image lasts until the next call. */
lam_image *rig_draw(rig *s);

/* Whether a full redraw gives the image that the rig showed last. */
bool rig_draws_the_same(rig *s);

/* Displays an array, and takes over the reference to it. The scene owns the structure. */
lam_structure *rig_show(rig *s, lam_array *array, const lam_aspect *aspect);

#define UNLIT(hex) LAM_DESC(lam_aspect, .color = lam_rgb(hex), .shading = LAM_SHADING_UNLIT)

lam_array *make_primitives(lam_primitive primitive, const float *positions, size_t vertex_count);
lam_array *make_rectangle(float left, float bottom, float right, float top, float z);

/* A sphere of radius 1 with normals, of 4 * rings * rings triangles. */
lam_array *make_ball(int rings, bool dynamic);

/* Scatters balls of many sizes, some with wires and points around them, within 10 of the origin. */
void rig_fill(rig *s, uint64_t seed, bool with_lines_and_points);

/* Looks in perspective from a random place, within or outside what rig_fill() makes. */
void rig_jump(rig *s, test_random *random);
