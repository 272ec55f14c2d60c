/* The model: an angle bracket with a row of holes, in millimetres. It stands on z = 0, with its
 * back at x = 0, and is symmetric about y = 0. */
#pragma once
#include <lamina/shape.h>

enum { BRACKET_THICKNESS = 6, BRACKET_FILLET = 6, HOLE_PITCH = 30, MOST_HOLES = 6 };

typedef enum parameter { LENGTH, WIDTH, HEIGHT, BORE, PARAMETER_COUNT } parameter;

typedef struct bracket {
    double size[PARAMETER_COUNT];
} bracket;

/* A face has the same id in every rebuild, wherever it comes in the shape. The first seven go round
 * the profile. An edge is named after its two faces. */
enum {
    FACE_BOTTOM = 1,
    FACE_END,
    FACE_TOP,
    FACE_FILLET,
    FACE_FRONT,
    FACE_CROWN,
    FACE_BACK,
    FACE_NEAR,
    FACE_FAR,
    FACE_HOLE /* Plus the hole's number. */
};

static inline uint64_t edge_between(uint64_t a, uint64_t b) {
    return a < b ? 100 * a + b : 100 * b + a;
}

/* Rounds to whole millimetres, and keeps within what can be made. */
void bracket_set(bracket *b, parameter which, double value);

/* There are as many holes as fit the length. */
int bracket_hole_count(const bracket *b);

static inline double bracket_hole_x(int hole) {
    return HOLE_PITCH * (hole + 1);
}

/* The caller owns the shape's one reference. */
lam_status bracket_tessellate(const bracket *b, lam_shape **out);
