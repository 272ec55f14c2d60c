/* One check's scene. A trial keeps its first failure and ignores what follows, so that a check
 * reads as a list of steps.
 *
 * The view is 64 pixels a side and white. It looks down on the origin with x right, y up and one
 * unit to a pixel. */
#pragma once
#include "base/base.h"
#include "base/linear.h"

#include <lamina/conformance.h>
#include <lamina/lamina.h>

#define SIDE 64

enum { WHITE = 0xFFFFFF, BLACK = 0x000000, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF };

#define UNLIT(rgb, ...)                                                                            \
    LAM_DESC(lam_aspect, .color = lam_rgb(rgb), .shading = LAM_SHADING_UNLIT, __VA_ARGS__)

typedef struct trial {
    const lam_conformance_desc *desc;
    lam_target *target;
    lam_scene *scene;
    lam_view *view;
    lam_image *image;
    char failure[256];
} trial;

typedef struct check {
    const char *name;
    uint64_t needs;
    void (*run)(trial *t);
} check;

/* Each ends with an entry without a name. */
extern const check lami_basic_checks[];
extern const check lami_effect_checks[];

/* Both return true while nothing has failed. */
bool lami_trial_ok(trial *t, lam_status status);
bool lami_trial_expect(trial *t, bool condition, const char *expectation);

/* These display a structure, which the scene holds; NULL after a failure. */
lam_structure *lami_trial_show_array(trial *t, lam_array *array, const lam_aspect *aspect);
lam_structure *lami_trial_show(trial *t, const lam_array_desc *desc, const lam_aspect *aspect);

/* A square about (0, 0, z) that faces the eye, with texture coordinates. Its lower right triangle
 * is element 0, and the other 1. */
lam_structure *lami_trial_square(trial *t, double half, double z, const lam_aspect *aspect);

/* A line along x, from -24 to 24. */
lam_structure *lami_trial_line(trial *t, double y, const lam_aspect *aspect);

void lami_trial_move(trial *t, lam_structure *structure, double x, double y, double z);
void lami_trial_effects(trial *t, const lam_effects *effects);

/* Redraws, and takes the picture. */
void lami_trial_draw(trial *t);

/* The pixel that has (x, y) for its lower left corner, as 0xRRGGBB, and that it is near a colour.
 */
uint32_t lami_trial_pixel(const trial *t, int x, int y);
void lami_trial_shows(trial *t, int x, int y, uint32_t rgb);

/* How many pixels are not near any of two colours. */
int lami_trial_count_others(const trial *t, uint32_t first, uint32_t second);
