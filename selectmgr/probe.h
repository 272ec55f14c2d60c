/* A probe is a ray with a tolerance around it. Geometry is tested in the probe's own space, where
 * the ray is the z axis: that needs no inverse of a model's transform, and leaves no gap between
 * neighbouring triangles (Woop, Benthin and Wald, "Watertight ray/triangle intersection", 2013). */
#pragma once
#include "selectmgr/piece.h"

#include <lamina/frame.h>

typedef struct lami_probe {
    lam_ray ray; /* Its parameter is the depth. */
    lam_vec3
        axes[3]; /* A vector's dot products with these: right of the ray, above it, along it. */
    double unit; /* The length of one unit of tolerance; in perspective, at a depth of 1. */
    double tolerance;
    double near, far; /* The depths that count. A search lowers `far` as it finds things. */
    bool perspective;
} lami_probe;

/* Through a pixel position of the view, with a unit of one logical pixel. Returns false if the view
 * does not show what has this persistence, which may be NULL. */
bool lami_probe_from_view(lami_probe *probe, const lam_view *view,
                          const lam_persistence *persistence, double x, double y);
void lami_probe_from_ray(lami_probe *probe, lam_ray ray);

/* The line of sight that ends at a point, seen as `probe` sees. */
lami_probe lami_probe_to(const lami_probe *probe, lam_vec3 point);

static inline double lami_probe_unit(const lami_probe *probe, double depth) {
    return probe->perspective ? probe->unit * depth : probe->unit;
}

/* Visits the leaves whose boxes are within `tolerance`, roughly near to far. */
lam_status lami_probe_tree(const lami_probe *probe, const lami_bvh *tree, double tolerance,
                           lam_status (*visit)(void *user, uint32_t slot), void *user);

bool lami_probe_meets_box(const lami_probe *probe, const lam_box *box);
