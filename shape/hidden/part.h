/* One placed shape of a drawing, as the eye sees it. */
#pragma once
#include "shape/hidden/hlr.h"

#include <lamina/section.h>

typedef struct lami_plane_list {
    lam_clip_plane planes[LAMI_MAX_PLANES];
    size_t count;
} lami_plane_list;

typedef struct lami_hlr_part {
    const lami_hlr *hlr;
    const lam_placed_shape *placed;
    uint32_t index;
    lam_transform shape_to_eye;
    lam_box box; /* Holds all that the planes keep. It is empty if that is nothing. */
    lami_plane_list clip;
    size_t section_count; /* How many of the planes cut; the near plane may follow. */
    double precision, largest_sag;
    /* Set by lami_load_part(). */
    const lam_topology *topology;
    const lam_array_data *mesh;
    lam_transform mesh_to_eye;
} lami_hlr_part;

/* The first checks the part's planes, and takes constant time. The second calls it, and may have to
 * find the shape's topology. */
lam_status lami_place_part(const lami_hlr *hlr, uint32_t index, lami_hlr_part *out);
lam_status lami_load_part(const lami_hlr *hlr, uint32_t index, lami_hlr_part *out);

/* Cuts a part by one of its planes. `trim` gets the planes that keep what shows of the cut. */
lam_status lami_cut_part(const lami_hlr_part *part, size_t plane, lam_section **out,
                         lami_plane_list *trim);

static inline lami_slack lami_part_slack(const lami_hlr_part *part, uint32_t solid, double sag) {
    return (lami_slack){(uint64_t)part->index << 32U | solid, (float)part->precision,
                        (float)lami_min(sag, part->largest_sag)};
}
