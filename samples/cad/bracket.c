#include "bracket.h"

#include <math.h>

enum { LEAST_WALL = 3 };

void bracket_set(bracket *b, parameter which, double value) {
    const double limits[PARAMETER_COUNT][2] = {
        [LENGTH] = {1.5 * HOLE_PITCH, (MOST_HOLES + 1) * HOLE_PITCH},
        [WIDTH] = {b->size[BORE] + 2 * LEAST_WALL, 120},
        [HEIGHT] = {20, 120},
        [BORE] = {2, fmin(b->size[WIDTH], HOLE_PITCH) - 2 * LEAST_WALL}};
    b->size[which] = fmin(fmax(round(value), limits[which][0]), limits[which][1]);
}

int bracket_hole_count(const bracket *b) {
    return (int)(b->size[LENGTH] / HOLE_PITCH - 0.5);
}
