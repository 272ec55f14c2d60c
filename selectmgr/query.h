/* One pick under way: what it may see, and what it accepts. */
#pragma once
#include "base/clip.h"
#include "prsmgr/caps.h"
#include "selectmgr/selector.h"

typedef struct lami_query {
    /* Set by the caller. */
    lami_selector *selector;
    lam_view *view; /* NULL only along a ray. */
    lam_pick_desc options;
    const lami_caps *caps; /* NULL without any. */
    uint32_t snaps;        /* lam_snap_kind bits. With any, shapes offer what these need. */
    bool along_ray;

    /* Set by lami_query_begin(). */
    uint32_t modes;
    const lam_clip_plane *view_planes;
    size_t view_plane_count;
    lam_clip_plane range_planes[2];
    size_t range_plane_count;
    uint32_t default_rank;
} lami_query;

/* Updates the selector, and shuts out edits until lami_query_end(), which follows only success. */
lam_status lami_query_begin(lami_query *query);
void lami_query_end(lami_query *query);

/* Takes or drops references to the listed objects, as a callback may drop the caller's. They are
 * taken before any callback runs, and lami_query_end() drops them. */
void lami_query_hold_listed(const lami_query *query, bool held);

/* The modes in which the query picks an object: none if it is hidden or left out. */
uint32_t lami_query_modes(const lami_query *query, const lam_object *object);

/* Asks the filters. */
bool lami_query_accepts(const lami_query *query, lam_object *object, lam_owner owner,
                        uint32_t index);

/* Writes all the planes that clip something with planes of its own, and returns their number. */
size_t lami_query_planes(const lami_query *query, const lam_clip_plane *own, size_t own_count,
                         bool unclipped, lam_clip_plane *out);
