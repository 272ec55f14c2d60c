/* Picks at a pixel or along a ray.
 *
 * A probe walks the selector's trees from near to far. Each primitive within its tolerance gives a
 * hit for each of its owners. The hits are ranked by layer; then lines and points that are in sight
 * come first, then surfaces under the pointer, then those beside it. Whether a line is in sight
 * costs a second ray, so that is asked only of the hits that could win.
 *
 * The search for the best hit is a branch and bound: the best so far sets a bar, and the walks skip
 * each box that cannot pass it. So a pick stays quick when the whole model is within tolerance. */
#pragma once
#include "selectmgr/query.h"

/* Where a point pick aims: a pixel, or for a query along a ray, that. */
typedef struct lami_aim {
    int x, y;
    lam_ray ray;
} lami_aim;

/* `out->hit.object` is NULL for a miss. */
lam_status lami_pick_best(const lami_query *query, const lami_aim *aim, lami_ranked_hit *out);

/* One hit for each owner, in order. */
lam_status lami_pick_all(const lami_query *query, const lami_aim *aim, lami_hits *out);

/* Whether a surface that shares a layer's depths hides a point from the query's view. */
lam_status lami_point_is_hidden(const lami_query *query, lam_layer layer, lam_vec3 point,
                                bool *hidden);
