/* Seen from afar, thousands of labels pile up under the pointer, and a node's reach cannot tell
 * them apart. So each node also has a prospect for each class of things below it: a box, the
 * rectangle that labels cover about their points, and the most that any hit has in its favour. From
 * those comes an ideal hit, which no real one below the node can beat. The walk takes the child
 * with the better ideal first, and skips a node whose ideal loses to the best hit so far. */
#include "selectmgr/prospects.h"

#include "graphic3d/services.h"
#include "graphic3d/view/crowd.h"
#include "selectmgr/prospect_sums.h"

typedef struct walk {
    const lami_prospecting *search;
    lami_selector *selector;
    uint32_t classes; /* Those that the modes can give. */
    uint64_t crowd;   /* Its stamp, or 0 if no label has given way. */
    uint32_t ranks[LAMI_PROSPECT_LAYERS];
    bool is_flat[LAMI_PROSPECT_LAYERS]; /* It tests no depth. */
} walk;

/* How far the pointer is from a span of the probe's space, widened by pixels on each side. */
static double gap(const lami_probe *probe, const lam_box *box, int axis, double before,
                  double after) {
    const double low = lami_component(box->min, axis);
    const double high = lami_component(box->max, axis);
    if (probe->perspective && box->min.z <= 0)
        return lami_max(lami_max(low, -high) / lami_probe_unit(probe, box->max.z) -
                            lami_max(-before, after),
                        0);
    const double first = low / lami_probe_unit(probe, low > 0 ? box->max.z : box->min.z) + before;
    const double last = high / lami_probe_unit(probe, high < 0 ? box->max.z : box->min.z) + after;
    return lami_max(lami_max(first, -last), 0);
}

/* The least distance of a box in the probe's space, or infinity if that is out of reach. */
static double distance_to(const lami_probe *probe, const lam_box *box, lami_label cover) {
    if (box->max.z < probe->near)
        return HUGE_VAL;
    const double x = gap(probe, box, 0, cover.left, cover.right);
    const double y = gap(probe, box, 1, cover.bottom, cover.top);
    /* Rounding must not put the ideal behind a real hit. */
    const double distance = lami_max(sqrt(x * x + y * y) - 1e-9, 0);
    return distance <= probe->tolerance ? distance : HUGE_VAL;
}

static double least_cosine(const lam_box *normals, lam_vec3 direction) {
    const unsigned against = (unsigned)(direction.x < 0) | (unsigned)(direction.y < 0) << 1U |
                             (unsigned)(direction.z < 0) << 2U;
    const double low = lami_dot(lami_box_corner(normals, against), direction);
    const double high = lami_dot(lami_box_corner(normals, against ^ 7U), direction);
    return lami_max(lami_max(low, -high), 0);
}

/* The least that a hit at this depth can have. */
static double nearness_at(const lami_probe *probe, const lami_prospect *prospect, int dimension,
                          double depth) {
    const double pixel = lami_probe_unit(probe, depth);
    const double from_origin = depth - probe->bar->depth_origin;
    const int levels = (int)(prospect->order >> 32) - LAM_PRIORITY_NORMAL;
    double lift = prospect->depth_offset * pixel;
    if (levels > 0) {
        const double cosine =
            dimension == 2 ? least_cosine(&prospect->vectors, probe->ray.direction) : 1;
        lift +=
            levels * lami_most_lift_per_level(pixel, cosine, fabs(from_origin) + prospect->size);
    }
    return from_origin - lift - 1e-13 * fabs(depth);
}

static int dimension_of(int sort) {
    if (sort == LAMI_SORT_SURFACES || sort == LAMI_SORT_PERSISTENT_SURFACES)
        return 2;
    return sort == LAMI_SORT_LINES || sort == LAMI_SORT_EDGES || sort == LAMI_SORT_PERSISTENT_LINES;
}

/* Moves a box of anchors in the probe's space by offsets in pixels, whose length is that at the
 * anchor. */
static lam_box add_offsets(const lami_probe *probe, lam_box anchors, const lam_box *offsets) {
    lami_probe from_zero = *probe;
    from_zero.ray.origin = (lam_vec3){0};
    const lam_box turned = lami_probe_box(&from_zero, offsets);
    const double depths[] = {lami_max(anchors.min.z, probe->near), anchors.max.z};
    lam_box box = lami_box_empty();
    for (int i = 0; i < 2; i++) {
        const double pixel = lami_probe_unit(probe, depths[i]);
        lami_box_add_box(&box, &(lam_box){lami_along(anchors.min, turned.min, pixel),
                                          lami_along(anchors.max, turned.max, pixel)});
    }
    return box;
}

/* Returns false if the prospect is out of reach. */
static bool find_ideal_of_class(const walk *w, uint32_t index, int cls, lami_ranked_hit *ideal) {
    const lami_probe *probe = w->search->probe;
    const lami_prospect *prospect = &w->selector->prospects->by_class[cls].data[index];
    const int sort = cls % LAMI_SORT_COUNT;
    const int dimension = dimension_of(sort);
    lam_box box = lami_probe_box(probe, &prospect->box);
    if (sort >= LAMI_SORT_PERSISTENT_POINTS && box.max.z >= probe->near)
        box = add_offsets(probe, box, &prospect->vectors);
    const double distance = distance_to(probe, &box, prospect->cover);
    if (distance == HUGE_VAL)
        return false;
    const double nearness =
        lami_min(nearness_at(probe, prospect, dimension, lami_max(box.min.z, probe->near)),
                 nearness_at(probe, prospect, dimension, box.max.z));
    *ideal = (lami_ranked_hit){
        .hit.distance = distance,
        .layer_rank = w->ranks[cls / LAMI_SORT_COUNT],
        .priority = prospect->priority,
        .dimension = dimension,
        .nearness = w->is_flat[cls / LAMI_SORT_COUNT] ? 0 : (float)nearness,
        .order = prospect->order,
    };
    lami_hit_set_rings(ideal, probe->bar->ring_width);
    return true;
}

/* For what may be of any rank. Returns false if the node is out of reach. */
static bool find_unranked_ideal(const lami_probe *probe, const lami_bvh_node *node,
                                lami_ranked_hit *ideal) {
    *ideal = (lami_ranked_hit){.layer_rank = UINT32_MAX};
    if (node->reach == LAMI_ENDLESS_REACH)
        return true;
    const double reach = node->reach * lami_probe_stretch(probe);
    const lam_box box = lami_probe_box(probe, &node->box);
    ideal->nearness = (float)(box.min.z - probe->bar->depth_origin);
    return distance_to(probe, &box, (lami_label){-reach, -reach, reach, reach}) < HUGE_VAL;
}

typedef struct outlook {
    lami_ranked_hit ideal;
    bool is_reached;
} outlook;

static lam_status judge(const walk *w, uint32_t index, outlook *out) {
    const lami_bvh_node *node = &w->selector->others.nodes.data[index];
    const lami_node_sum *sum = &w->selector->prospects->sums.data[index];
    out->is_reached = false;
    if (sum->is_unranked || node->reach == LAMI_ENDLESS_REACH) {
        out->is_reached = find_unranked_ideal(w->search->probe, node, &out->ideal);
        return LAM_OK;
    }
    for (uint32_t classes = sum->classes & w->classes; classes;) {
        const int cls = (int)lami_take_mode(&classes);
        lami_ranked_hit ideal;
        if (!find_ideal_of_class(w, index, cls, &ideal) ||
            (out->is_reached && lami_compare_hits(&ideal, &out->ideal) >= 0))
            continue;
        const bool may_be_spent = w->crowd && cls % LAMI_SORT_COUNT == LAMI_SORT_YIELDING;
        if (may_be_spent)
            LAMI_TRY(lami_judge_spent(w->selector, index, w->search->query->view, w->crowd));
        if (!(may_be_spent && sum->is_spent))
            *out = (outlook){ideal, true};
    }
    return LAM_OK;
}

static lam_status descend(const walk *w, uint32_t index, const outlook *own) {
    const lami_prospecting *search = w->search;
    const lami_bvh_node *node = &w->selector->others.nodes.data[index];
    if (!own->is_reached || (*search->has_best && lami_compare_hits(&own->ideal, search->best) > 0))
        return LAM_OK;
    if (lami_bvh_is_leaf(node)) {
        w->selector->objects_tried++;
        return search->visit(search->user, node->child[1], own->ideal.dimension == 0);
    }
    outlook outlooks[2];
    for (int i = 0; i < 2; i++)
        LAMI_TRY(judge(w, node->child[i], &outlooks[i]));
    const int first = outlooks[0].is_reached && outlooks[1].is_reached &&
                      lami_compare_hits(&outlooks[1].ideal, &outlooks[0].ideal) < 0;
    for (int i = 0; i < 2; i++)
        LAMI_TRY(descend(w, node->child[first ^ i], &outlooks[first ^ i]));
    return LAM_OK;
}

static lam_status begin_walk(walk *w) {
    const lami_query *query = w->search->query;
    const lam_scene *scene = w->selector->manager->scene;
    for (int i = 0; i < LAMI_PROSPECT_LAYERS; i++) {
        lam_layer_settings settings = LAM_INIT(lam_layer_settings);
        LAMI_TRY(lam_scene_get_layer_settings(scene, lami_prospect_layer(i), &settings));
        w->ranks[i] = lami_scene_layer_rank(scene, lami_prospect_layer(i));
        w->is_flat[i] = settings.no_depth_test && lami_prospect_layer(i) != LAM_LAYER_DEFAULT;
    }
    const uint32_t modes = query->modes | w->selector->own_modes;
    w->classes = w->selector->prospects->sums.data[w->selector->others.root].classes;
    if (!(modes & LAM_SELECT_VERTICES))
        w->classes &= ~lami_classes_of_sort(LAMI_SORT_CORNERS);
    if (!(modes & LAMI_EDGE_MODES))
        w->classes &= ~lami_classes_of_sort(LAMI_SORT_EDGES);
    return w->classes & lami_classes_of_sort(LAMI_SORT_YIELDING)
               ? lami_view_crowd_stamp(query->view, &w->crowd)
               : LAM_OK;
}

lam_status lami_prospect_others(const lami_prospecting *search) {
    walk w = {search, search->query->selector};
    if (w.selector->others.leaf_count == 0)
        return LAM_OK;
    LAMI_TRY(lami_sum_prospects(w.selector));
    LAMI_TRY(begin_walk(&w));
    outlook root;
    LAMI_TRY(judge(&w, w.selector->others.root, &root));
    return descend(&w, w.selector->others.root, &root);
}

typedef struct sight_walk {
    const lami_selector *selector;
    const lami_probe *probe;
    uint32_t classes;
} sight_walk;

static bool may_occlude(const void *subject, const lami_bvh_node *node) {
    const sight_walk *w = subject;
    const lami_prospects *prospects = w->selector->prospects;
    const ptrdiff_t index = node - w->selector->others.nodes.data;
    if (node->reach == LAMI_ENDLESS_REACH)
        return true;
    if (prospects->sums.data[index].is_unranked)
        return lami_probe_crosses(w->probe, &node->box);
    for (uint32_t classes = prospects->sums.data[index].classes & w->classes; classes;)
        if (lami_probe_crosses(w->probe,
                               &prospects->by_class[lami_take_mode(&classes)].data[index].box))
            return true;
    return false;
}

lam_status lami_prospect_occluders(lami_selector *selector, const lami_probe *sight,
                                   uint32_t layer_rank,
                                   lam_status (*visit)(void *user, uint32_t slot), void *user) {
    if (selector->others.leaf_count == 0)
        return LAM_OK;
    LAMI_TRY(lami_sum_prospects(selector));
    sight_walk w = {selector, sight};
    for (int i = 0; i < LAMI_PROSPECT_LAYERS; i++)
        if (lami_scene_layer_rank(selector->manager->scene, lami_prospect_layer(i)) == layer_rank)
            w.classes |= 1U << (i * LAMI_SORT_COUNT + LAMI_SORT_SURFACES);
    return lami_bvh_search(&selector->others, may_occlude, &w, visit, user);
}
