/* A probe is a ray with a tolerance around it. Geometry is tested in the probe's own space, where
 * the ray is the z axis: that needs no inverse of a model's transform, and leaves no gap between
 * neighbouring triangles (Woop, Benthin and Wald, "Watertight ray/triangle intersection", 2013). */
#pragma once
#include "selectmgr/piece.h"

#include <lamina/frame.h>

/* How near a box comes: to the ray, in units of tolerance, and to the eye. Out of a probe's reach,
 * its depth is infinite. */
typedef struct lami_approach {
    double distance, depth;
} lami_approach;

/* What the best hit so far rules out. That hit lies in the ring of distances from `inner` to
 * `outer`, nearer than `fine`, at a depth from `level` to `behind`. See ranking.h. */
typedef struct lami_bar {
    double inner, fine, outer;
    double level, behind;
    double ring_width, depth_origin;
} lami_bar;

typedef struct lami_probe {
    lam_ray ray; /* Its parameter is the depth. */
    lam_vec3
        axes[3]; /* A vector's dot products with these: right of the ray, above it, along it. */
    double unit; /* The length of one unit of tolerance; in perspective, at a depth of 1. */
    double tolerance;
    double near, far;    /* The depths that count. A search lowers `far` as it finds things. */
    const lami_bar *bar; /* Or NULL. A search raises it as it finds things. */
    /* Optional: whether a walk may skip a node's box, for a reason that a bar cannot give. */
    bool (*skips)(const void *user, const lam_box *box);
    const void *user;
    bool perspective;
    bool meets_marks; /* It looks for what keeps its size on the screen too, by a node's reach. */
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

/* What a reach is multiplied by: away from the view's axis, a ball shows as an ellipse. */
static inline double lami_probe_stretch(const lami_probe *probe) {
    return lami_max(lami_length(probe->axes[0]), lami_length(probe->axes[1]));
}

/* A box in the probe's space around one in the world. */
static inline lam_box lami_probe_box(const lami_probe *probe, const lam_box *box) {
    const lam_vec3 center = lami_sub(lami_box_center(box), probe->ray.origin);
    const lam_vec3 half = lami_scale(lami_box_size(box), 0.5);
    const lam_vec3 *axes = probe->axes;
    const lam_vec3 middle = {lami_dot(axes[0], center), lami_dot(axes[1], center),
                             lami_dot(axes[2], center)};
    const lam_vec3 reach = {lami_dot(lami_abs(axes[0]), half), lami_dot(lami_abs(axes[1]), half),
                            lami_dot(lami_abs(axes[2]), half)};
    return (lam_box){lami_sub(middle, reach), lami_add(middle, reach)};
}

/* Of a box in the probe's space, whose contents reach `margin` units of tolerance past it. */
static inline lami_approach lami_probe_approach(const lami_probe *probe, const lam_box *box,
                                                double margin) {
    const double unit = lami_probe_unit(probe, box->max.z);
    const double x = lami_max(lami_max(box->min.x, -box->max.x) - margin * unit, 0);
    const double y = lami_max(lami_max(box->min.y, -box->max.y) - margin * unit, 0);
    if (!(lami_max(x, y) <= probe->tolerance * unit && box->max.z >= probe->near))
        return (lami_approach){.depth = HUGE_VAL};
    /* Rounding must not put a box in a farther ring than its contents. */
    const double distance = x + y > 0 ? sqrt(x * x + y * y) / unit - 1e-9 : 0;
    return (lami_approach){lami_max(distance, 0), box->min.z};
}

/* Whether a box can hold something that the search still wants. */
static inline bool lami_probe_wants(const lami_probe *probe, lami_approach box) {
    const lami_bar *bar = probe->bar;
    if (!(box.depth < probe->far))
        return false;
    if (!bar)
        return true;
    const bool is_behind =
        box.depth > bar->behind || (box.depth >= bar->level && box.distance >= bar->fine);
    return box.distance < bar->outer && !(box.distance >= bar->inner && is_behind);
}

/* Whether `a` is less likely than `b` to hold the best hit, and so is visited later. */
static inline bool lami_probe_defers(const lami_probe *probe, lami_approach a, lami_approach b) {
    const lami_bar *bar = probe->bar;
    if (!bar || a.distance == b.distance)
        return a.depth > b.depth;
    const bool share_ring =
        (int)(a.distance / bar->ring_width) == (int)(b.distance / bar->ring_width);
    const float depths[] = {(float)(a.depth - bar->depth_origin),
                            (float)(b.depth - bar->depth_origin)};
    return share_ring && depths[0] != depths[1] ? depths[0] > depths[1] : a.distance > b.distance;
}

/* Visits the leaves whose boxes are within `tolerance` and pass the bar, roughly the best first. */
lam_status lami_probe_tree(const lami_probe *probe, const lami_bvh *tree, double tolerance,
                           lam_status (*visit)(void *user, uint32_t slot), void *user);

/* As lami_probe_approach(), for a box in the world. */
lami_approach lami_probe_enter(const lami_probe *probe, const lam_box *box);

/* Whether the ray itself passes through a box in the world, at a depth that counts. */
bool lami_probe_crosses(const lami_probe *probe, const lam_box *box);
