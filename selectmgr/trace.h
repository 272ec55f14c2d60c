/* A trace is an exact curve as it lies in the world: a figure's, an edge's or a section's. */
#pragma once
#include "selectmgr/probe.h"
#include "shape/exact/chords.h"

typedef struct lami_trace {
    lam_curve curve;
    lam_transform to_world;
    /* If set, `curve` is only a chord of the line in which this meets `plane`. */
    const lam_surface *surface;
    lam_plane plane;
    double t; /* Where it passes the pointer. */
} lami_trace;

/* In the world. */
lam_curve_point lami_trace_at(const lami_trace *trace, double t);

/* The point near `start` that a plane shares with one surface, or with two if `second` is not NULL
 * and they cross there. The plane's normal is of unit length. */
lam_vec3 lami_settle_point(lam_vec3 start, lam_plane plane, const lam_surface *first,
                           const lam_surface *second);

/* Where a world point shows: units of tolerance right of and above the probe's ray, and its depth.
 */
lam_vec3 lami_probe_locate(const lami_probe *probe, lam_vec3 point);

/* Moves `t` downhill to where the screen shows the trace nearest to the probe's ray. */
void lami_trace_aim(lami_trace *trace, const lami_probe *probe);

/* Looks for a point that two traces share, starting `shift` along the first from its `t`. They may
 * cross or touch there, but not run together. They meet if they come within `gap`. */
bool lami_traces_meet(const lami_trace *a, const lami_trace *b, double shift, double gap,
                      lam_vec3 *out);
