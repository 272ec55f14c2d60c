#include "base/clip.h"

#include "base/linear.h"
#include "base/map.h"

bool lami_clip_keeps(const lam_clip_plane *planes, size_t count, lam_vec3 point) {
    return lami_clip_box(planes, count, &(lam_box){point, point}) != LAMI_REMOVED;
}

lami_clip_result lami_clip_box(const lam_clip_plane *planes, size_t count, const lam_box *box) {
    lami_clip_result result = LAMI_KEPT;
    lami_clip_result chain = LAMI_REMOVED;
    for (size_t i = 0; i < count; i++) {
        double low;
        double high;
        lami_plane_range(planes[i].plane, box, &low, &high);
        /* What lies on the plane, such as a cap, must not be lost to the rounding of its floats. */
        const double slack =
            1e-6 * lami_length(lami_box_size(box)) + 1e-15 * fabs(planes[i].plane.d);
        const lami_clip_result side = low >= 0         ? LAMI_KEPT
                                      : high >= -slack ? LAMI_CUT
                                                       : LAMI_REMOVED;
        chain = LAMI_MIN(chain, side);
        if (i + 1 == count || !planes[i + 1].chained) {
            result = LAMI_MAX(result, chain);
            chain = LAMI_REMOVED;
        }
    }
    return result;
}

lam_status lami_clip_normalize(const lam_clip_plane *planes, size_t count, lam_clip_plane *out) {
    LAMI_REQUIRE(planes || count == 0, "the clip planes are NULL");
    if (count > LAM_MAX_CLIP_PLANES)
        return lam_fail(LAM_ERROR_LIMIT, "at most %d clip planes can be set together",
                        LAM_MAX_CLIP_PLANES);
    for (size_t i = 0; i < count; i++) {
        const lam_plane plane = planes[i].plane;
        const double found = lami_length(lami_plane_normal(plane));
        /* A plane that was read back, or saved, keeps its last bits. */
        const double length = fabs(found - 1) < 1e-15 ? 1 : found;
        LAMI_REQUIRE(lami_is_direction(lami_plane_normal(plane)) && isfinite(plane.d / length),
                     "clip plane %zu is not finite, or its normal has no length", i);
        out[i].plane =
            (lam_plane){plane.a / length, plane.b / length, plane.c / length, plane.d / length};
        out[i].chained = i > 0 && planes[i].chained;
    }
    return LAM_OK;
}

size_t lami_append_planes(lam_clip_plane *out, size_t at, const lam_clip_plane *planes,
                          size_t count) {
    LAMI_INVARIANT(at + count <= LAMI_MAX_PLANES);
    for (size_t i = 0; i < count; i++)
        out[at + i] = (lam_clip_plane){planes[i].plane, i > 0 && planes[i].chained};
    return at + count;
}

uint32_t lami_pack_planes(const lam_clip_plane *planes, size_t count, const lam_transform *to_world,
                          lam_vec3 origin, float (*out)[4]) {
    for (size_t i = 0; i < count; i++) {
        lam_plane plane = planes[i].plane;
        plane.d = lami_plane_value(plane, origin);
        plane = lami_pull_plane(to_world, plane);
        const double scale = 1 / lami_length(lami_plane_normal(plane));
        const double values[] = {plane.a, plane.b, plane.c, plane.d};
        for (size_t k = 0; k < 4; k++)
            out[i][k] = (float)(values[k] * scale);
    }
    return lami_chain_ends(planes, count);
}

bool lami_same_planes(const lam_clip_plane *a, const lam_clip_plane *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const lam_plane p = a[i].plane;
        const lam_plane q = b[i].plane;
        if (a[i].chained != b[i].chained || p.a != q.a || p.b != q.b || p.c != q.c || p.d != q.d)
            return false;
    }
    return true;
}

uint64_t lami_hash_planes(uint64_t seed, const lam_clip_plane *planes, size_t count) {
    for (size_t i = 0; i < count; i++)
        seed = seed * 31 + lami_hash_bytes(&planes[i].plane, sizeof(lam_plane)) + planes[i].chained;
    return seed;
}

static lam_plane opposite(lam_plane plane) {
    return (lam_plane){-plane.a, -plane.b, -plane.c, -plane.d};
}

/* A cap shows where the other chains keep, and where each other plane of its own chain does not. */
void lami_cap_trim(const lam_clip_plane *planes, size_t count, size_t own, lam_clip_plane *out) {
    const size_t end = lami_chain_end(planes, count, own);
    for (size_t i = 0; i < count; i++) {
        if (lami_chain_end(planes, count, i) != end)
            *out++ = planes[i];
        else if (i != own)
            *out++ = (lam_clip_plane){opposite(planes[i].plane), false};
    }
}

/* One step of Sutherland and Hodgman's algorithm. */
bool lami_clip_convex(lami_convex *convex, lam_plane plane) {
    const size_t count = convex->count;
    double values[LAMI_COUNT(convex->corners)];
    bool clips = false;
    for (size_t i = 0; i < count; i++) {
        values[i] = lami_plane_value(plane, convex->corners[i]);
        clips |= values[i] < 0;
    }
    if (!clips)
        return false;
    lam_vec3 kept[2 * LAMI_COUNT(convex->corners)];
    size_t kept_count = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t next = (i + 1) % count;
        if (values[i] >= 0)
            kept[kept_count++] = convex->corners[i];
        if ((values[i] < 0) != (values[next] < 0) && (count > 2 || i == 0))
            kept[kept_count++] = lami_lerp(convex->corners[i], convex->corners[next],
                                           values[i] / (values[i] - values[next]));
    }
    convex->count = LAMI_MIN(kept_count, LAMI_COUNT(convex->corners));
    memcpy(convex->corners, kept, convex->count * sizeof *kept);
    return true;
}

/* What the first plane keeps goes on to the next chain, and the rest to the chain's next plane. */
// NOLINTNEXTLINE(misc-no-recursion): at most once for each plane
bool lami_visit_kept(lami_convex *convex, const lam_clip_plane *planes, size_t count,
                     bool (*visit)(void *user, lami_convex *part), void *user) {
    if (convex->count == 0 || count == 0)
        return convex->count > 0 && visit(user, convex);
    const size_t end = lami_chain_end(planes, count, 0);
    lami_convex rest;
    rest.count = end > 1 ? convex->count : 0;
    memcpy(rest.corners, convex->corners, rest.count * sizeof(lam_vec3));
    const bool has_rest = lami_clip_convex(convex, planes->plane) && end > 1;
    if (lami_visit_kept(convex, planes + end, count - end, visit, user))
        return true;
    if (!has_rest)
        return false;
    lami_clip_convex(&rest, opposite(planes->plane));
    return lami_visit_kept(&rest, planes + 1, count - 1, visit, user);
}
