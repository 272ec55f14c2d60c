/* A scene and a view on the software driver, and things to put in them. */
#pragma once
#include "tests/support/support.h"

#include <lamina/lamina.h>

#define WHITE 0xFFFFFFFFU
#define RED 0xFF0000FFU
#define GREEN 0x00FF00FFU
#define BLUE 0x0000FFFFU

typedef struct stage {
    lam_driver *driver;
    lam_target *target;
    lam_scene *scene;
    lam_view *view;
    lam_camera *camera;
    int width, height;
    lam_image *image; /* The latest that stage_draw() returned. */
} stage;

/* The view starts flat and white: a unit is a pixel, from the bottom left, and it looks down -Z. */
stage stage_open(int width, int height, bool portable);
void stage_close(stage *s);

/* Redraws. The image lasts until the next call. */
lam_image *stage_draw(stage *s);

/* Whether a full redraw gives the image that the stage showed last. */
bool stage_draws_the_same(stage *s);

/* Displays an array, and takes over the reference to it. The scene owns the structure. */
lam_structure *stage_show(stage *s, lam_array *array, const lam_aspect *aspect);

#define UNLIT(hex) LAM_DESC(lam_aspect, .color = lam_rgb(hex), .shading = LAM_SHADING_UNLIT)

lam_array *make_primitives(lam_primitive primitive, const float *positions, size_t vertex_count);
lam_array *make_rectangle(float left, float bottom, float right, float top, float z);

/* A sphere of radius 1 with normals, of 4 * rings * rings triangles. */
lam_array *make_ball(int rings, bool dynamic);

/* Scatters balls of many sizes, some with wires and points around them, within 10 of the origin. */
void stage_fill(stage *s, uint64_t seed, bool with_marks);

/* Looks in perspective from a random place, within or outside what stage_fill() makes. */
void stage_jump(stage *s, test_random *random);
