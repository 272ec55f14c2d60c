/* Culls a large list on the device, with nothing read back. A unit is one cluster of one item.
 *
 *  1. Each unit is tested against the frustum and its cone of normals, and gets a footprint.
 *  2. The footprints, drawn as squares into a small image, give a guess at the frame's depth.
 *  3. The units that are not behind the guess are drawn.
 *  4. The rest are tested against a pyramid of the depth that this gave. Of those that may
 *     show, the ones not far behind the guess are drawn, which fills most of the holes.
 *  5. The same again, for all that are left.
 *
 * A unit that is small on the screen is first sieved: only those of its triangles are drawn that
 * may cover a pixel's centre, and from step 4 on are not behind the pyramid. Lines are sieved too,
 * of hidden ones and those that are no silhouette.
 *
 * A bad guess costs time, never pixels. It needs no earlier frame, so the first frame and the one
 * after a jump are as fast as any. Lines need only steps 1 and 5. */
#pragma once
#include "opengl/frame.h"

/* What culling needs of a list, which lasts until the list is built again. */
struct lami_gl_culler {
    bool is_current;
    lami_gl_range batches;             /* Those of one priority, since the rounds reorder them. */
    uint32_t unit_count;               /* 0 if they are too many for the device. */
    LAMI_VECTOR(lami_gl_range) ranges; /* The commands of each of those batches. */
    size_t command_bytes;
    lami_gl_buffer units, bounds, empty_commands;
    lami_gl_buffer footprints, commands, chosen; /* Written by the device. */

    /* A unit that may be sieved has a command of its own too, which is empty unless it is. */
    uint32_t sieved_count;
    uint64_t sieved_triangles;
    LAMI_VECTOR(lami_gl_range) sieved_ranges;
    lami_gl_buffer queue, sieved_commands, kept_indices;
};

/* units.c */

lam_status lami_gl_culler_prepare(lami_gl_list *list, const lami_gl_frame *frame);
void lami_gl_culler_destroy(const lami_gl_device *device, lami_gl_culler *culler);

/* sieve.c */

/* Readies the culler's buffers for a frame. Gives the most units that may be queued, or 0. */
lam_status lami_gl_sieve_prepare(lami_gl_frame *frame, const lami_gl_list *list, uint32_t *limit);
void lami_gl_sieve_empty_queue(const lami_gl_frame *frame, const lami_gl_culler *culler);

/* Sieves the queued units. The buffers of units.glsl must be bound. */
lam_status lami_gl_sieve(const lami_gl_frame *frame, const lami_gl_list *list, bool has_pyramid);

/* cull.c */

/* Draws what may show of a list's opaque triangles or lines, which are tested against the depth of
 * `attachments`. */
lam_status lami_gl_list_draw_culled(lami_gl_frame *frame, lami_gl_list *list, lami_gl_style style,
                                    lami_gl_attachments attachments);
