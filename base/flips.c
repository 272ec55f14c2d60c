/* Lawson's flips toward a constrained Delaunay triangulation. Two triangles that share a side swap
 * it for their other diagonal if the angles opposite it add up to more than a half turn. The four
 * sides around them are then looked at again. Long thin triangles have large boxes, which would
 * slow down every tree that they are put in. */
#include "base/flips.h"

#include "base/map.h"

/* Some polygons take a quadratic number of flips, and stopping early only leaves some thin. */
#define MOST_TRIES_PER_SIDE 24

/* A side is named by the corner at which it starts. */
typedef struct flipper {
    const lami_point2 *points;
    uint32_t *corners, *twins;
    lami_indices queue;
} flipper;

static uint32_t next_of(uint32_t side) {
    return side % 3 == 2 ? side - 2 : side + 1;
}

static void pair(const flipper *work, uint32_t side, uint32_t twin) {
    work->twins[side] = twin;
    if (twin != LAM_NONE)
        work->twins[twin] = side;
}

static lam_status find_twins(flipper *work, size_t count) {
    lami_map open = {0};
    lam_status status = LAM_OK;
    for (uint32_t side = 0; side < count && status == LAM_OK; side++) {
        const uint64_t from = work->corners[side];
        const uint64_t to = work->corners[next_of(side)];
        const uint32_t twin = lami_map_find(&open, to << 32U | from);
        pair(work, side, twin);
        lami_map_remove(&open, to << 32U | from, twin);
        status = twin == LAM_NONE ? lami_map_insert(&open, from << 32U | to, side)
                                  : LAMI_PUSH(work->queue, side);
    }
    lami_map_finish(&open);
    return status;
}

static double dot_at(lami_point2 corner, lami_point2 a, lami_point2 b) {
    return (a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y);
}

/* The side runs from a to b, with c on its left and d on its right. The test is of cotangents, and
 * its margin leaves points on one circle alone. */
static bool is_better_flipped(lami_point2 a, lami_point2 b, lami_point2 c, lami_point2 d) {
    const double left = lami_turn(a, b, c);
    const double right = lami_turn(b, a, d);
    return dot_at(c, a, b) * right + dot_at(d, a, b) * left < -1e-3 * left * right &&
           lami_turn(c, a, d) > 0 && lami_turn(d, b, c) > 0;
}

static lam_status try_side(flipper *work, uint32_t side) {
    const uint32_t twin = work->twins[side];
    if (twin == LAM_NONE)
        return LAM_OK;
    const uint32_t onward[] = {next_of(side), next_of(twin)};
    const uint32_t back[] = {next_of(onward[0]), next_of(onward[1])};
    uint32_t *corners = work->corners;
    if (!is_better_flipped(work->points[corners[side]], work->points[corners[twin]],
                           work->points[corners[back[0]]], work->points[corners[back[1]]]))
        return LAM_OK;
    const uint32_t beyond[] = {work->twins[back[0]], work->twins[back[1]]};
    corners[side] = corners[back[1]];
    corners[twin] = corners[back[0]];
    pair(work, side, beyond[1]);
    pair(work, twin, beyond[0]);
    pair(work, back[0], back[1]);
    const uint32_t around[] = {side, twin, onward[0], onward[1]};
    for (size_t i = 0; i < LAMI_COUNT(around); i++)
        LAMI_TRY(LAMI_PUSH(work->queue, around[i]));
    return LAM_OK;
}

lam_status lami_flip_thin_triangles(const lami_polygon *polygon, uint32_t *indices, size_t count) {
    flipper work = {.points = polygon->points, .twins = lam_alloc(count + 1, sizeof(uint32_t))};
    work.corners = indices;
    lam_status status = work.twins ? find_twins(&work, count) : LAM_ERROR_MEMORY;
    size_t tries = 0;
    for (; status == LAM_OK && work.queue.count > 0 && tries < MOST_TRIES_PER_SIDE * count; tries++)
        status = try_side(&work, work.queue.data[--work.queue.count]);
    lami_count_work(polygon, tries);
    lam_free(work.twins);
    LAMI_FREE_VECTOR(work.queue);
    return status;
}
