/* The segments and arcs of one view, on paper, before they are inked. */
#pragma once
#include "ais/sheets/paper.h"

/* Marks that are nearer than this, in millimetres, lie on one another. */
#define LAMI_SAME_MARK 2e-3

typedef struct lami_mark {
    lam_sheet_layer layer;
    bool is_arc;
    bool is_chord;       /* Of a polyline: it joins its neighbours. */
    bool is_rough;       /* The true curve may bulge beyond it. */
    bool has_loose_ends; /* It lies right, but may run on by as much as facets stray. */
    union {
        lam_vec3 ends[2];
        lami_ellipse arc;
    };
} lami_mark;

typedef LAMI_VECTOR(lami_mark) lami_marks;

/* Adds an arc, or the segment that it looks like from the side. */
lam_status lami_add_arc_mark(lami_marks *marks, lam_sheet_layer layer, lami_ellipse arc);

/* The point of a mark that lies farthest along a direction. */
lam_vec3 lami_mark_extreme(const lami_mark *mark, lam_vec3 direction);

/* Draws each place once, in the first layer that a mark there has. Marks that continue one another
 * on a line or an ellipse become one curve. */
void lami_ink_marks(lami_paper *paper, const lami_marks *marks);
