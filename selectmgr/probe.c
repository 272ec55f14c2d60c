/* Making probes, and walking trees of objects with them. */
#include "selectmgr/probe.h"

#include "graphic3d/services.h"

#include <float.h>

/* Shears the first two axes so that they measure from the ray rather than from the view's axis. */
static void aim(lami_probe *probe) {
    for (int i = 0; i < 2; i++)
        probe->axes[i] = lami_along(probe->axes[i], probe->axes[2],
                                    -lami_dot(probe->axes[i], probe->ray.direction));
}

bool lami_probe_from_view(lami_probe *probe, const lam_view *view,
                          const lam_persistence *persistence, double x, double y) {
    lam_viewpoint viewpoint;
    const lam_rect size = lam_view_viewport(view);
    if (size.width <= 0 || size.height <= 0 || !lami_view_viewpoint(view, persistence, &viewpoint))
        return false;
    *probe = (lami_probe){
        .ray = lami_viewpoint_ray(&viewpoint, size, x, y),
        .axes = {lami_row(&viewpoint.rotation, 0), lami_row(&viewpoint.rotation, 1),
                 lami_scale(lami_row(&viewpoint.rotation, 2), -1)},
        .unit = viewpoint.pixel_size * lam_view_pixel_ratio(view),
        .near = viewpoint.perspective ? FLT_MIN : -HUGE_VAL,
        .far = HUGE_VAL,
        .perspective = viewpoint.perspective,
    };
    aim(probe);
    return true;
}

void lami_probe_from_ray(lami_probe *probe, lam_ray ray) {
    const lam_vec3 ahead = lami_normalize(ray.direction);
    const lam_vec3 right = lami_perpendicular(ahead);
    *probe = (lami_probe){.ray = {ray.origin, ahead},
                          .axes = {right, lami_cross(right, ahead), ahead},
                          .unit = 1,
                          .far = HUGE_VAL};
}

lami_probe lami_probe_to(const lami_probe *probe, lam_vec3 point) {
    lami_probe sight = *probe;
    const lam_vec3 offset = lami_sub(point, probe->ray.origin);
    sight.far = lami_dot(probe->axes[2], offset);
    sight.tolerance = 0;
    sight.bar = NULL;
    sight.skips = NULL;
    if (!probe->perspective)
        sight.ray.origin = lami_along(point, probe->ray.direction, -sight.far);
    else if (sight.far > 0)
        sight.ray.direction = lami_scale(offset, 1 / sight.far);
    aim(&sight);
    return sight;
}

static lami_approach enter_widely(const lami_probe *probe, double tolerance, const lam_box *box) {
    const lam_box seen = lami_probe_box(probe, box);
    return lami_probe_approach(probe, &seen, tolerance - probe->tolerance);
}

lami_approach lami_probe_enter(const lami_probe *probe, const lam_box *box) {
    return enter_widely(probe, probe->tolerance, box);
}

typedef struct walk {
    const lami_probe *probe;
    double tolerance;
    lam_vec3 inverse; /* Of the ray's direction. */
    double stretch;   /* Of a reach. */
} walk;

static double invert(double x) {
    return 1 / (fabs(x) < 1e-200 ? 1e-200 : x);
}

static inline void clip_slab(double low, double high, double inverse, double *enter,
                             double *leave) {
    const double a = low * inverse;
    const double b = high * inverse;
    *enter = lami_max(*enter, lami_min(a, b));
    *leave = lami_min(*leave, lami_max(a, b));
}

static lam_vec3 invert_each(lam_vec3 v) {
    return lami_vec3(invert(v.x), invert(v.y), invert(v.z));
}

static inline lami_approach cross(const lami_probe *probe, lam_vec3 inverse, const lam_box *box) {
    const lam_vec3 low = lami_sub(box->min, probe->ray.origin);
    const lam_vec3 high = lami_sub(box->max, probe->ray.origin);
    double first = probe->near;
    double last = HUGE_VAL;
    clip_slab(low.x, high.x, inverse.x, &first, &last);
    clip_slab(low.y, high.y, inverse.y, &first, &last);
    clip_slab(low.z, high.z, inverse.z, &first, &last);
    return (lami_approach){.depth = first <= last ? first : HUGE_VAL};
}

bool lami_probe_crosses(const lami_probe *probe, const lam_box *box) {
    return lami_probe_wants(probe, cross(probe, invert_each(probe->ray.direction), box));
}

static inline lami_approach enter(const walk *w, const lami_bvh_node *node) {
    if (node->reach == LAMI_ENDLESS_REACH)
        return (lami_approach){.depth = -DBL_MAX};
    const double tolerance = w->tolerance + w->stretch * node->reach;
    return tolerance > 0 ? enter_widely(w->probe, tolerance, &node->box)
                         : cross(w->probe, w->inverse, &node->box);
}

lam_status lami_probe_tree(const lami_probe *probe, const lami_bvh *tree, double tolerance,
                           lam_status (*visit)(void *user, uint32_t slot), void *user) {
    if (tree->leaf_count == 0)
        return LAM_OK;
    const double stretch = probe->meets_marks ? lami_probe_stretch(probe) : 0;
    const walk w = {probe, tolerance, invert_each(probe->ray.direction), stretch};
    const lami_bvh_node *nodes = tree->nodes.data;
    struct {
        uint32_t node;
        lami_approach approach;
    } stack[LAMI_BVH_MAX_DEPTH + 1];
    stack[0].node = tree->root;
    stack[0].approach = enter(&w, &nodes[tree->root]);
    for (size_t top = 1; top > 0;) {
        if (!lami_probe_wants(probe, stack[--top].approach))
            continue;
        const lami_bvh_node *node = &nodes[stack[top].node];
        if (probe->skips && probe->skips(probe->user, &node->box))
            continue;
        if (lami_bvh_is_leaf(node)) {
            LAMI_TRY(visit(user, node->child[1]));
            continue;
        }
        const lami_approach approaches[] = {enter(&w, &nodes[node->child[0]]),
                                            enter(&w, &nodes[node->child[1]])};
        const int later = lami_probe_defers(probe, approaches[1], approaches[0]);
        for (int i = 0; i < 2; i++, top++) {
            stack[top].node = node->child[later ^ i];
            stack[top].approach = approaches[later ^ i];
        }
    }
    return LAM_OK;
}
