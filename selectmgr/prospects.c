/* Seen from afar, thousands of labels pile up under the pointer, and a node's reach cannot tell
 * them apart. So each node also gets a prospect: a box around its points, the rectangle that labels
 * cover about those, and the most that any of its hits has in its favour. From that and the node's
 * box comes an ideal hit, which no real one below it can beat. The walk takes the child with the
 * better ideal first, and skips a node whose ideal loses to the best hit so far. Prospects are
 * summed lazily: an edit only marks the nodes above its leaf. */
#include "selectmgr/prospects.h"

#include "graphic3d/services.h"
#include "selectmgr/drawn.h"

#include <float.h>

/* The layers that prospects know. With any other, or a persistence, a hit may be of any rank. */
static const lam_layer known_layers[] = {LAM_LAYER_DEFAULT, LAM_LAYER_ANNOTATION};
enum { KNOWN_COUNT = LAMI_COUNT(known_layers), ANY_RANK = 1 << KNOWN_COUNT };

struct lami_prospect {
    lam_box points;
    lami_label cover; /* It includes the point. */
    uint32_t order;
    int priority;
    uint8_t dimension; /* The least, of what is no point. */
    uint8_t layers;    /* Bits by `known_layers`, and ANY_RANK. */
};

static void add_cover(lami_label *cover, const lami_label *more) {
    *cover = (lami_label){lami_min(cover->left, more->left), lami_min(cover->bottom, more->bottom),
                          lami_max(cover->right, more->right), lami_max(cover->top, more->top)};
}

/* `box` holds the array, in the world. */
static void add_array(lami_prospect *prospect, const lam_array *array, lam_box box) {
    const uint8_t dimension = (uint8_t)(lami_corner_count(lam_array_get_data(array)) - 1);
    if (dimension == 0)
        lami_box_add_box(&prospect->points, &box);
    else
        prospect->dimension = LAMI_MIN(prospect->dimension, dimension);
}

typedef struct group_sum {
    lami_prospect *prospect;
    lam_transform transform;
} group_sum;

static lam_status add_group(void *user, lam_array *array, const lam_aspect *aspect) {
    const group_sum *sum = user;
    lami_label label;
    if (lami_read_label(array, aspect, &label))
        add_cover(&sum->prospect->cover, &label);
    add_array(sum->prospect, array, lam_transform_box(sum->transform, lam_array_box(array)));
    return LAM_OK;
}

static uint8_t layer_bit(lam_layer layer, int display_priority) {
    for (size_t i = 0; i < KNOWN_COUNT && display_priority <= LAM_PRIORITY_NORMAL; i++)
        if (layer == known_layers[i])
            return (uint8_t)(1U << i);
    return ANY_RANK;
}

static void add_entities(lami_prospect *prospect, const lam_object *object,
                         const lami_sensitives *sensitives, const lam_box *box) {
    for (size_t i = 0; i < sensitives->parts.count; i++)
        prospect->priority = LAMI_MAX(prospect->priority, sensitives->parts.data[i].priority);
    for (size_t i = 0; i < sensitives->entities.count; i++) {
        const lami_entity *entity = &sensitives->entities.data[i];
        prospect->priority = LAMI_MAX(prospect->priority, entity->part.priority);
        add_cover(&prospect->cover, &entity->label);
        if (!entity->array)
            continue;
        add_array(prospect, entity->array, *box);
        prospect->layers |= layer_bit(lam_object_layer(object), lam_object_priority(object));
    }
}

static lami_prospect prospect_of(const lami_selector *selector, const lami_bvh_node *leaf) {
    const uint32_t slot = leaf->child[1];
    const lami_entry *entry = &selector->entries.data[slot];
    const lam_object *object = selector->manager->objects.data[slot];
    if (!entry->sensitives)
        return (lami_prospect){.points = lami_box_empty(), .layers = ANY_RANK};
    lami_prospect prospect = {.points = lami_box_empty(), .order = entry->order, .dimension = 2};
    add_entities(&prospect, object, entry->sensitives, &leaf->box);
    const lami_presentation *cursor = NULL;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));) {
        lam_persistence persistence;
        prospect.layers |= lami_read_persistence(s, &persistence)
                               ? ANY_RANK
                               : layer_bit(lam_structure_layer(s), lam_structure_priority(s));
        (void)lami_visit_groups(s, add_group, &(group_sum){&prospect, lam_structure_transform(s)});
    }
    return prospect;
}

/* It recurses no deeper than the tree is high. */
static const lami_prospect *sum(lami_selector *selector, uint32_t index) {
    lami_bvh_node *node = &selector->others.nodes.data[index];
    lami_prospect *own = &selector->prospects.data[index];
    if (node->is_summed)
        return own;
    node->is_summed = true;
    if (lami_bvh_is_leaf(node)) {
        *own = prospect_of(selector, node);
        return own;
    }
    *own = *sum(selector, node->child[0]);
    const lami_prospect *other = sum(selector, node->child[1]);
    lami_box_add_box(&own->points, &other->points);
    add_cover(&own->cover, &other->cover);
    own->order = LAMI_MAX(own->order, other->order);
    own->priority = LAMI_MAX(own->priority, other->priority);
    own->dimension = LAMI_MIN(own->dimension, other->dimension);
    own->layers |= other->layers;
    return own;
}

typedef struct walk {
    const lami_prospecting *search;
    uint32_t ranks[KNOWN_COUNT];
    uint8_t flat_layers; /* Those that test no depth. */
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

/* Gives an ideal the least distance and depth of a box. Returns false if that is out of reach. */
static bool approach(const lami_probe *probe, const lam_box *world, lami_label cover,
                     lami_ranked_hit *ideal) {
    if (lami_box_is_empty(world))
        return false;
    const lam_box box = lami_probe_box(probe, world);
    if (box.max.z < probe->near)
        return false;
    const double x = gap(probe, &box, 0, cover.left, cover.right);
    const double y = gap(probe, &box, 1, cover.bottom, cover.top);
    /* Rounding must not put the ideal behind a real hit. */
    ideal->hit.distance = lami_max(sqrt(x * x + y * y) - 1e-9, 0);
    if (!(ideal->hit.distance <= probe->tolerance))
        return false;
    lami_hit_set_rings(ideal, probe->bar->ring_width);
    ideal->nearness = (float)(box.min.z - 1e-13 * fabs(box.min.z) - probe->bar->depth_origin);
    return true;
}

/* Returns false if the node is out of reach. */
static bool find_ideal(const walk *w, uint32_t index, lami_ranked_hit *ideal) {
    const lami_probe *probe = w->search->probe;
    const lami_bvh_node *node = &w->search->selector->others.nodes.data[index];
    const lami_prospect *prospect = &w->search->selector->prospects.data[index];
    *ideal = (lami_ranked_hit){.layer_rank = UINT32_MAX};
    if (node->reach == LAMI_ENDLESS_REACH)
        return true;
    if (prospect->layers & ANY_RANK) {
        const double reach = node->reach * lami_probe_stretch(probe);
        return approach(probe, &node->box, (lami_label){-reach, -reach, reach, reach}, ideal);
    }
    /* A point within reach beats any line or surface of the same rank and priority. */
    if (!approach(probe, &prospect->points, prospect->cover, ideal)) {
        ideal->dimension = prospect->dimension;
        if (!approach(probe, &node->box, (lami_label){0}, ideal))
            return false;
    }
    if (prospect->layers & w->flat_layers)
        ideal->nearness = -FLT_MAX;
    ideal->layer_rank = 0;
    for (size_t i = 0; i < KNOWN_COUNT; i++)
        if (prospect->layers >> i & 1U)
            ideal->layer_rank = LAMI_MAX(ideal->layer_rank, w->ranks[i]);
    ideal->priority = prospect->priority;
    ideal->order = (uint64_t)LAM_PRIORITY_NORMAL << 32 | prospect->order;
    return true;
}

static lam_status descend(const walk *w, uint32_t index, const lami_ranked_hit *ideal) {
    const lami_prospecting *search = w->search;
    const lami_bvh_node *node = &search->selector->others.nodes.data[index];
    if (*search->has_best && lami_compare_hits(ideal, search->best) > 0)
        return LAM_OK;
    if (lami_bvh_is_leaf(node)) {
        search->selector->objects_tried++;
        return search->visit(search->user, node->child[1]);
    }
    lami_ranked_hit ideals[2];
    const bool reached[] = {find_ideal(w, node->child[0], &ideals[0]),
                            find_ideal(w, node->child[1], &ideals[1])};
    const int first = lami_compare_hits(&ideals[1], &ideals[0]) < 0;
    for (int i = 0; i < 2; i++)
        if (reached[first ^ i])
            LAMI_TRY(descend(w, node->child[first ^ i], &ideals[first ^ i]));
    return LAM_OK;
}

lam_status lami_prospect_others(const lami_prospecting *search) {
    lami_selector *selector = search->selector;
    if (selector->others.leaf_count == 0)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(selector->prospects, selector->others.nodes.count));
    sum(selector, selector->others.root);
    walk w = {search};
    for (size_t i = 0; i < KNOWN_COUNT; i++) {
        lam_layer_settings settings = LAM_INIT(lam_layer_settings);
        LAMI_TRY(
            lam_scene_get_layer_settings(selector->manager->scene, known_layers[i], &settings));
        w.ranks[i] = lami_scene_layer_rank(selector->manager->scene, known_layers[i]);
        w.flat_layers |= (uint8_t)(settings.no_depth_test << i);
    }
    lami_ranked_hit ideal;
    return find_ideal(&w, selector->others.root, &ideal)
               ? descend(&w, selector->others.root, &ideal)
               : LAM_OK;
}
