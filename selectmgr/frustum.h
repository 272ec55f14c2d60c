/* The part of space that a region of the screen shows, and what lies in it. */
#pragma once
#include "selectmgr/lasso.h"
#include "selectmgr/piece.h"

/* In the world, or in the space of one piece's positions. */
typedef struct lami_frustum {
    lam_plane x, y, w; /* A point shows at the pixel position (x / w, y / w). */
    lam_plane depth;
    lam_plane sides[4];      /* They keep the region's bounding rectangle. */
    const lami_lasso *lasso; /* NULL for a rectangle. */
    size_t plane_count;
    lam_clip_plane planes[LAMI_MAX_PLANES];
} lami_frustum;

/* Returns false if the view shows nothing. */
bool lami_frustum_init(lami_frustum *frustum, const lam_view *view, lami_point2 min,
                       lami_point2 max, const lami_lasso *lasso);

/* The world's frustum in the space of a piece, with its clip planes. */
void lami_frustum_pull(const lami_frustum *world, const lami_pick_piece *piece, lami_frustum *out);

static inline lami_point2 lami_frustum_project(const lami_frustum *frustum, lam_vec3 point) {
    const double scale = 1 / lami_plane_value(frustum->w, point);
    return (lami_point2){lami_plane_value(frustum->x, point) * scale,
                         lami_plane_value(frustum->y, point) * scale};
}

/* The rectangle on the screen around a box. False if the box reaches behind the eye. */
bool lami_frustum_bounds(const lami_frustum *frustum, const lam_box *box, lami_point2 *min,
                         lami_point2 *max);

/* May say LAMI_STRADDLES of a box that does not, and ignores the clip planes. */
unsigned lami_frustum_classify_box(const lami_frustum *frustum, const lam_box *box);

/* Exact, for what the clip planes keep of a primitive: 0 if that is nothing. */
unsigned lami_frustum_classify_primitive(const lami_frustum *frustum, const lam_array_data *data,
                                         uint32_t primitive);
unsigned lami_frustum_classify_convex(const lami_frustum *frustum, lami_convex *polygon);

/* Calls `visit` with each convex part of a primitive that is kept and within the four sides, until
 * it returns true. */
bool lami_frustum_find_part(const lami_frustum *frustum, const lam_array_data *data,
                            uint32_t primitive, bool (*visit)(void *user, const lami_convex *part),
                            void *user);
