/* The one rule of clipping, for drivers, picks, drawings and sections. A plane keeps the side where
 * its equation is not negative. A chain keeps what any of its planes keeps, and a point must be
 * kept by every chain. */
#pragma once
#include "base/base.h"

#include <lamina/geometry.h>

/* A view's planes, an object's, and the near and far ones. */
#define LAMI_MAX_PLANES (2 * LAM_MAX_CLIP_PLANES + 2)

/* One past the last plane of the chain that plane `i` is in. */
static inline size_t lami_chain_end(const lam_clip_plane *planes, size_t count, size_t i) {
    do
        i++;
    while (i < count && planes[i].chained);
    return i;
}

/* A bit for each plane that is the last of its chain, as shaders take them. At most 32 planes. */
static inline uint32_t lami_chain_ends(const lam_clip_plane *planes, size_t count) {
    uint32_t bits = 0;
    for (size_t end = 0; end < count;) {
        end = lami_chain_end(planes, count, end);
        bits |= 1U << (end - 1);
    }
    return bits;
}

typedef enum lami_clip_result { LAMI_KEPT, LAMI_CUT, LAMI_REMOVED } lami_clip_result;

bool lami_clip_keeps(const lam_clip_plane *planes, size_t count, lam_vec3 point);
lami_clip_result lami_clip_box(const lam_clip_plane *planes, size_t count, const lam_box *box);

/* Checks planes and writes normalized copies to `out`, which has room for LAM_MAX_CLIP_PLANES. */
lam_status lami_clip_normalize(const lam_clip_plane *planes, size_t count, lam_clip_plane *out);

/* Puts planes after the first `at` of `out`, as chains of their own. Returns the new count. */
size_t lami_append_planes(lam_clip_plane *out, size_t at, const lam_clip_plane *planes,
                          size_t count);

/* Writes planes as floats with unit normals, in the space that `to_world` maps from once `origin`
 * is added to what it gives. Returns lami_chain_ends(). */
uint32_t lami_pack_planes(const lam_clip_plane *planes, size_t count, const lam_transform *to_world,
                          lam_vec3 origin, float (*out)[4]);

bool lami_same_planes(const lam_clip_plane *a, const lam_clip_plane *b, size_t count);
uint64_t lami_hash_planes(uint64_t seed, const lam_clip_plane *planes, size_t count);

/* Writes the `count - 1` planes that keep what shows of a cap on plane `own`. */
void lami_cap_trim(const lam_clip_plane *planes, size_t count, size_t own, lam_clip_plane *out);

/* A point, a segment or a convex polygon. A triangle gains at most a corner from each clip plane,
 * and from each side of a frustum. */
typedef struct lami_convex {
    size_t count;
    lam_vec3 corners[3 + LAMI_MAX_PLANES + 4];
} lami_convex;

/* Leaves what the plane keeps, and returns true if that was not everything. */
bool lami_clip_convex(lami_convex *convex, lam_plane plane);

/* Calls `visit` with each of the convex parts that the planes keep, until it returns true, and
 * returns whether it did. The parts do not overlap. Both calls may change what they are given. */
bool lami_visit_kept(lami_convex *convex, const lam_clip_plane *planes, size_t count,
                     bool (*visit)(void *user, lami_convex *part), void *user);
