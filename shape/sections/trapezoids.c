/* The fill for loops that cross themselves or each other, which defeats ear clipping. A line sweeps
 * upward and stops at every point and crossing. Between two stops, the sides that it meets are
 * sorted from left to right, and each stretch around which they wind is a trapezoid. */
#include "shape/sections/trapezoids.h"

#include <math.h>
#include <stdlib.h>

typedef struct side {
    lami_point2 low, high;
    double x; /* Halfway between the present stops. */
    int turn; /* How the winding number changes from its left to its right. */
} side;

static int compare_lows(const void *left, const void *right) {
    const double a = ((const side *)left)->low.y;
    const double b = ((const side *)right)->low.y;
    return (a > b) - (a < b);
}

static lami_point2 point_at(const side *s, double y) {
    return (lami_point2){
        s->low.x + (s->high.x - s->low.x) * (y - s->low.y) / (s->high.y - s->low.y), y};
}

/* Returns their number. Level ones are left out. */
static size_t list_sides(const lami_polygon *polygon, side *sides) {
    size_t count = 0;
    for (size_t loop = 0, first = 0; loop < polygon->loop_count; first = polygon->ends[loop++]) {
        for (size_t i = first; i < polygon->ends[loop]; i++) {
            const lami_point2 a = polygon->points[i];
            const lami_point2 b = polygon->points[i + 1 < polygon->ends[loop] ? i + 1 : first];
            if (a.y != b.y)
                sides[count++] = a.y < b.y ? (side){a, b, 0, -1} : (side){b, a, 0, 1};
        }
    }
    qsort(sides, count, sizeof(side), compare_lows);
    return count;
}

static lam_status add_trapezoid(const side *left, const side *right, double bottom, double top,
                                lami_corners *out) {
    const lami_point2 p[] = {point_at(left, bottom), point_at(right, bottom), point_at(right, top),
                             point_at(left, top)};
    for (size_t i = 0; i < 3 && p[1].x > p[0].x; i++)
        LAMI_TRY(LAMI_PUSH(*out, p[i]));
    for (size_t i = 2; i < 5 && p[2].x > p[3].x; i++)
        LAMI_TRY(LAMI_PUSH(*out, p[i % 4]));
    return LAM_OK;
}

/* Sorts by insertion, since the order hardly changes from one band to the next. Returns the height
 * at which two neighbours cross within the band, or else its top. */
static double sort_band(side *sides, size_t count, double bottom, double top) {
    for (size_t i = 0; i < count; i++) {
        side moved = sides[i];
        moved.x = point_at(&moved, (bottom + top) / 2).x;
        size_t place = i;
        for (; place > 0 && sides[place - 1].x > moved.x; place--)
            sides[place] = sides[place - 1];
        sides[place] = moved;
    }
    for (const side *s = sides; s + 1 < sides + count; s++) {
        const double below = point_at(s + 1, bottom).x - point_at(s, bottom).x;
        const double above = point_at(s + 1, top).x - point_at(s, top).x;
        const double noise = 1e-9 * (fabs(s->low.x) + fabs(s->high.x) + s->high.y - s->low.y);
        if ((below < 0) == (above < 0) || fabs(below) <= noise || fabs(above) <= noise)
            continue;
        const double y = bottom + (top - bottom) * below / (below - above);
        if (y > bottom && y < top)
            return y;
    }
    return top;
}

static lam_status fill_band(const side *sides, size_t count, double bottom, double top,
                            lami_corners *out) {
    int winding = 0;
    for (size_t i = 0, left = 0; i < count; winding += sides[i++].turn) {
        if (winding == 0)
            left = i;
        else if (winding + sides[i].turn == 0)
            LAMI_TRY(add_trapezoid(&sides[left], &sides[i], bottom, top, out));
    }
    return LAM_OK;
}

/* The sides that the line meets gather at the start of the list, in the room of those passed. */
static lam_status sweep(side *sides, size_t count, lami_corners *out) {
    size_t met = 0;
    double bottom = sides[0].low.y;
    for (size_t next = 0; next < count || met > 0;) {
        while (next < count && sides[next].low.y <= bottom)
            sides[met++] = sides[next++];
        double top = next < count ? sides[next].low.y : sides[0].high.y;
        for (size_t i = 0; i < met; i++)
            top = LAMI_MIN(top, sides[i].high.y);
        for (double lower; (lower = sort_band(sides, met, bottom, top)) < top;)
            top = lower;
        LAMI_TRY(fill_band(sides, met, bottom, top, out));
        size_t left = 0;
        for (size_t i = 0; i < met; i++)
            if (sides[i].high.y > top)
                sides[left++] = sides[i];
        met = left;
        bottom = top;
    }
    return LAM_OK;
}

lam_status lami_fill_trapezoids(const lami_polygon *polygon, lami_corners *out) {
    side *sides = lam_alloc((size_t)polygon->ends[polygon->loop_count - 1] + 1, sizeof(side));
    const lam_status status =
        sides ? sweep(sides, list_sides(polygon, sides), out) : LAM_ERROR_MEMORY;
    lam_free(sides);
    return status;
}
