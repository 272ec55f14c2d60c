/* A triangle hides the points that lie within four half-spaces: three through its sides and the
 * eye, and one behind its plane. Each is linear along a stroke, so the hidden span is exact. A tree
 * over the triangles' projected boxes finds those that a stroke may pass behind, the nearest first,
 * and the search ends once nothing of the stroke is left. */
#include "shape/hidden/occlusion.h"

static bool occluder_box(void *user, uint32_t key, lam_box *box) {
    const lami_hlr *hlr = user;
    *box = hlr->occluders.data[key].box;
    return true;
}

lam_status lami_hlr_index(lami_hlr *hlr) {
    LAMI_TRY(lami_bvh_reserve(&hlr->tree, hlr->occluders.count));
    for (uint32_t key = 0; key < hlr->occluders.count; key++)
        lami_bvh_touch(&hlr->tree, key);
    return lami_bvh_update(&hlr->tree, occluder_box, hlr);
}

/* How far behind an occluder a stroke may be, and still lie on it. The facets of two bodies that
 * share a curved surface, such as a shaft and its bore, cut through each other by their sag. */
static double contact_depth(const lami_slack *stroke, const lami_slack *occluder) {
    const float rounding = 3 * (stroke->precision + occluder->precision);
    if (stroke->body == occluder->body || occluder->sag <= rounding)
        return (double)rounding;
    return (double)(rounding + stroke->sag + occluder->sag);
}

static bool find_hidden(const lami_occluder *occluder, const lami_stroke *stroke, lami_span *out) {
    const double start = lami_plane_value(occluder->behind, stroke->from);
    const double end = lami_plane_value(occluder->behind, stroke->to);
    const double contact = contact_depth(&stroke->slack, &occluder->slack);
    if (lami_max(start, end) <= contact)
        return false;
    *out = (lami_span){0, 1};
    for (size_t k = 0; k < 3; k++) {
        const double a = lami_plane_value(occluder->sides[k], stroke->from);
        const double b = lami_plane_value(occluder->sides[k], stroke->to);
        if (lami_min(a, b) < -lami_overlap(&occluder->slack) && !lami_span_narrow(out, a, b))
            return false;
    }
    /* The tolerance decides whether it is hidden at all, but does not move the split. */
    const double deepest = start + (end - start) * (end > start ? out->to : out->from);
    return deepest > contact && lami_span_narrow(out, start, end);
}

/* A projected stroke. */
typedef struct probe {
    lam_box box;
    lam_plane line; /* Stands on the stroke, along z. */
} probe;

static bool may_hide(const lam_box *box, const probe *stroke) {
    if (!lami_boxes_overlap(box, &stroke->box))
        return false;
    double low = 0;
    double high = 0;
    lami_plane_range(stroke->line, box, &low, &high);
    return low <= 0 && high >= 0;
}

static probe make_probe(const lami_hlr *hlr, const lami_stroke *stroke) {
    const lam_vec3 a = lami_hlr_project(hlr, stroke->from);
    const lam_vec3 b = lami_hlr_project(hlr, stroke->to);
    probe result = {{a, a}, lami_plane_through(a, lami_vec3(b.y - a.y, a.x - b.x, 0))};
    lami_box_add_point(&result.box, b);
    result.box.min.z = -HUGE_VAL;
    return result;
}

lam_status lami_hlr_find_visible(const lami_hlr *hlr, const lami_stroke *stroke, lami_spans *out) {
    out->count = 0;
    LAMI_TRY(LAMI_PUSH(*out, (lami_span){0, 1}));
    const probe projected = make_probe(hlr, stroke);
    const lami_bvh_node *nodes = hlr->tree.nodes.data;
    uint32_t stack[LAMI_BVH_MAX_DEPTH + 1];
    stack[0] = hlr->tree.root;
    for (size_t depth = hlr->tree.leaf_count > 0; depth > 0 && out->count > 0;) {
        const lami_bvh_node *node = &nodes[stack[--depth]];
        lami_span hidden;
        if (!may_hide(&node->box, &projected))
            continue;
        if (!lami_bvh_is_leaf(node)) {
            /* The nearer child comes first, since most strokes are wholly hidden. */
            const bool nearer = nodes[node->child[1]].box.min.z < nodes[node->child[0]].box.min.z;
            stack[depth++] = node->child[!nearer];
            stack[depth++] = node->child[nearer];
        } else if (find_hidden(&hlr->occluders.data[node->child[1]], stroke, &hidden)) {
            LAMI_TRY(lami_spans_remove(out, hidden));
        }
    }
    return LAM_OK;
}
