/* The chords that stand for an exact curve, as fine as some views need, and its box and middle. */
#pragma once
#include "shape/exact/geometry.h"

/* What one view sees, and how finely. It has no padding, so it can be hashed. */
typedef struct lami_window {
    lam_vec3 eye, forward;
    lam_plane sides[4]; /* From the eye, with unit normals. */
    double error;       /* How far a chord may stray: everywhere, */
    double error_slope; /* and for each unit of depth. */
} lami_window;

/* The least error that the windows allow within a sphere; infinite if none sees it. */
double lami_windows_allow(const lami_window *windows, size_t count, lam_vec3 center, double radius);

/* The share of a chord's length by which floats may misplace it. */
#define LAMI_FLOAT_ERROR 0x1p-20

typedef struct lami_chords {
    /* Set by the caller. */
    double error; /* Allowed everywhere, in the curve's units. Above 0. */
    const lami_window *windows;
    size_t window_count;
    lam_transform to_world;

    LAMI_VECTOR(lam_vec3) points;
    /* The point that a window sees most finely, which suits as an array's origin. Until one is
     * seen, `focus_error` is 0. */
    lam_vec3 focus;
    double focus_error;
} lami_chords;

/* Appends the points of a line, a conic or a spline, both ends included. Chords are short enough
 * for floats wherever a window sees them. */
lam_status lami_chords_add(lami_chords *chords, const lam_curve *curve);

static inline bool lami_curve_is_conic(const lam_curve *curve) {
    return curve->kind == LAM_CURVE_CIRCLE || curve->kind == LAM_CURVE_ELLIPSE;
}

/* How many equal chords keep a conic within `error`. None spans more than a quarter turn,
 * and whole quarters get equally many. */
double lami_conic_chord_count(const lam_curve *conic, double error);

/* Whether an angle, give or take whole turns, is within a conic's range. */
bool lami_conic_has_angle(const lam_curve *conic, double angle);

/* Tight for a line or a conic, and around the poles of a spline. */
lam_box lami_curve_box(const lam_curve *curve, const lam_transform *transform);

double lami_curve_length(const lam_curve *curve);

/* The parameter that halves its length. */
double lami_curve_middle(const lam_curve *curve);
