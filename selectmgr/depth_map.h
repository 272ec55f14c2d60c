/* The depths that a region of a view shows, drawn here so that a pick needs no driver. */
#pragma once
#include "selectmgr/frustum.h"

typedef struct lami_depth_map {
    const lami_query *query;
    const lami_frustum *world;
    lam_rect pixels;
    float *depths; /* At pixel centres. Minus infinity outside a lasso, so that nothing shows. */
} lami_depth_map;

/* Starts empty, over the pixels of the view that lie between `min` and `max`. */
lam_status lami_depth_map_init(lami_depth_map *map, const lami_query *query,
                               const lami_frustum *world, lami_point2 min, lami_point2 max);
void lami_depth_map_finish(lami_depth_map *map);

/* Draws an occluder; a lami_visitor's `visit`, for a map. Near to far is fastest. */
lam_status lami_depth_map_draw(void *map, const lami_pick_piece *piece);

/* False if all of a box in the frustum's space is hidden. */
bool lami_depth_map_may_show(const lami_depth_map *map, const lami_frustum *frustum,
                             const lam_box *box);

/* Whether some of a primitive is in sight. `frustum` is in the piece's space. */
lam_status lami_depth_map_shows(const lami_depth_map *map, const lami_frustum *frustum,
                                const lami_pick_piece *piece, uint32_t primitive, bool *shows);

/* Whether the piece's layer is in front of, or behind, those whose depths the map holds. */
int lami_depth_map_compare_layer(const lami_depth_map *map, const lami_pick_piece *piece);
