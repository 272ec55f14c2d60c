/* Finding what the parts of a drawing leave in sight of a stroke. */
#pragma once
#include "shape/hidden/occluders.h"
#include "shape/hidden/spans.h"

typedef struct lami_occluder_slot {
    _Atomic(lami_occluders *) occluders; /* Made when a stroke first passes behind the part. */
} lami_occluder_slot;

/* Threads may share it once it is made. */
typedef struct lami_occlusion {
    const lami_hlr *hlr;
    lami_screen_tree parts;
    lami_occluder_slot *slots; /* By part. */
} lami_occlusion;

/* Finish it after a failure too. */
lam_status lami_occlusion_init(lami_occlusion *scene, const lami_hlr *hlr);
void lami_occlusion_finish(lami_occlusion *scene);

/* A triangle, as the half-spaces whose common part it hides. */
typedef struct lami_shadow {
    lam_plane sides[3]; /* Through the eye. */
    lam_plane behind;
    lam_box box; /* Projected. */
    lami_slack slack;
} lami_shadow;

/* What one thread keeps from one stroke to the next. Zero is empty. */
typedef struct lami_lookout {
    lami_spans visible;
    const lami_occluders *last_part; /* It hid the rest of some stroke, with `last_shadow`. */
    lami_shadow last_shadow;
    uint64_t work; /* A running count of the nodes and triangles tried. */
} lami_lookout;

/* Sets the lookout's `visible`, leaving out spans that are shorter than `shortest`. */
lam_status lami_find_visible(const lami_occlusion *scene, const lami_stroke *stroke,
                             double shortest, lami_lookout *lookout);
