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
    lam_plane behind;
    lam_plane sides[3]; /* Through the eye. */
    lam_box box;        /* Projected. */
    const lami_occluders *part;
    double height; /* The least, as it is seen. One that is too thin hides nothing. */
    uint32_t key;
    bool has_slack; /* Until then it has the most of its part. */
    lami_slack slack;
} lami_shadow;

/* What one thread keeps from one stroke to the next. Zero is empty. */
typedef struct lami_lookout {
    lami_spans visible;
    lami_shadow recent[128]; /* By a hash of their part and key. */
    lami_shadow *last;       /* It hid the end of some stroke, unless it has been replaced. */
    const lami_occluders *last_part; /* That did so. */
    uint64_t work;                   /* A running count of the nodes and triangles tried. */
} lami_lookout;

/* Sets the lookout's `visible`, leaving out spans that are shorter than `shortest`. */
lam_status lami_find_visible(const lami_occlusion *scene, const lami_stroke *stroke,
                             double shortest, lami_lookout *lookout);
