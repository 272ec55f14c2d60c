/* Clip planes and their chains. A chain keeps what any of its planes keeps, and a point must be
 * kept by every chain. */
#include "base/linear.h"
#include "graphic3d/services.h"

static bool ends_chain(const lam_clip_plane *planes, size_t count, size_t i) {
    return i + 1 == count || !planes[i + 1].chained;
}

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
        if (ends_chain(planes, count, i)) {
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
        const double length = lami_length(lami_plane_normal(plane));
        LAMI_REQUIRE(lami_is_direction(lami_plane_normal(plane)) && isfinite(plane.d / length),
                     "clip plane %zu is not finite, or its normal has no length", i);
        out[i].plane =
            (lam_plane){plane.a / length, plane.b / length, plane.c / length, plane.d / length};
        out[i].chained = i > 0 && planes[i].chained;
    }
    return LAM_OK;
}
