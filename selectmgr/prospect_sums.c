/* Prospects are summed lazily: an edit only marks the nodes above its leaf. The functions that
 * recurse go no deeper than the tree is high. */
#include "selectmgr/prospect_sums.h"

#include "graphic3d/text/text.h"
#include "graphic3d/view/crowd.h"
#include "prsmgr/shape_object.h"
#include "selectmgr/drawn.h"
#include "selectmgr/ranking.h"
#include "shape/arrays.h"

/* A larger array is taken to face every way. */
enum { MOST_NORMALS = 1024 };

static const lam_box any_normal = {{-1, -1, -1}, {1, 1, 1}};

typedef struct leaf_sum {
    lami_node_sum sum;
    lami_prospect by_class[LAMI_PROSPECT_CLASSES];
    /* Of what is being added. */
    lami_prospect standing;
    int first_class;
    bool is_lifted;
    lam_transform transform;
    bool is_persistent;
    lam_vec3 anchor;
    int persistent_points; /* The arrays so far. */
} leaf_sum;

static void merge(lami_prospect *own, const lami_prospect *more) {
    lami_box_add_box(&own->box, &more->box);
    lami_box_add_box(&own->vectors, &more->vectors);
    const lami_label a = own->cover;
    const lami_label b = more->cover;
    own->cover = (lami_label){lami_min(a.left, b.left), lami_min(a.bottom, b.bottom),
                              lami_max(a.right, b.right), lami_max(a.top, b.top)};
    own->size = lami_max(own->size, more->size);
    own->depth_offset = lami_max(own->depth_offset, more->depth_offset);
    own->order = LAMI_MAX(own->order, more->order);
    own->priority = LAMI_MAX(own->priority, more->priority);
}

static void place(leaf_sum *leaf, lam_layer layer, int display_priority, lam_transform transform) {
    leaf->sum.is_unranked |= layer != lami_prospect_layer(0) && layer != lami_prospect_layer(1);
    leaf->first_class = layer == lami_prospect_layer(0) ? 0 : LAMI_SORT_COUNT;
    leaf->standing.order = (uint64_t)display_priority << 32 | (uint32_t)leaf->standing.order;
    leaf->is_lifted = display_priority > LAM_PRIORITY_NORMAL;
    leaf->transform = transform;
}

static void place_as_structure(leaf_sum *leaf, const lam_structure *structure, bool has_arrays) {
    place(leaf, lam_structure_layer(structure), lam_structure_priority(structure),
          lam_structure_transform(structure));
    lam_persistence persistence;
    leaf->is_persistent = lami_read_persistence(structure, &persistence);
    leaf->anchor = persistence.anchor;
    leaf->sum.is_unranked |= leaf->is_persistent && (persistence.mode != LAM_PERSIST_ZOOM ||
                                                     leaf->is_lifted || has_arrays);
}

static void add(leaf_sum *leaf, lami_sort_of_hit sort, const lami_prospect *prospect) {
    const int cls = leaf->first_class + (int)sort;
    if (lami_box_is_empty(&prospect->box))
        return;
    if (leaf->sum.classes >> cls & 1U)
        merge(&leaf->by_class[cls], prospect);
    else
        leaf->by_class[cls] = *prospect;
    leaf->sum.classes |= 1U << cls;
}

static lami_label with_point(lami_label cover) {
    return (lami_label){lami_min(cover.left, 0), lami_min(cover.bottom, 0),
                        lami_max(cover.right, 0), lami_max(cover.top, 0)};
}

/* For things of which only a box in the world is known. */
static void add_box(leaf_sum *leaf, lami_sort_of_hit sort, const lam_box *box, double size,
                    lami_label cover) {
    lami_prospect prospect = leaf->standing;
    prospect.box = *box;
    prospect.size = leaf->is_lifted ? size : 0;
    prospect.vectors = leaf->is_lifted ? any_normal : lami_box_empty();
    prospect.cover = with_point(cover);
    add(leaf, sort, &prospect);
}

static lam_box normals_of(const lam_array_data *data, const lam_transform *transform) {
    if (data->primitive_count > MOST_NORMALS)
        return any_normal;
    lam_box normals = lami_box_empty();
    for (size_t i = 0; i < 3 * (size_t)data->primitive_count; i += 3) {
        const lam_vec3 first = lami_mesh_point(data, i);
        const lam_vec3 u =
            lami_map_vector(transform, lami_sub(lami_mesh_point(data, i + 1), first));
        const lam_vec3 v =
            lami_map_vector(transform, lami_sub(lami_mesh_point(data, i + 2), first));
        const lam_vec3 normal = lami_normalize(lami_cross(u, v));
        /* Which side is the front makes no difference to a lift. */
        lami_box_add_point(&normals,
                           lami_scale(normal, normal.x + normal.y + normal.z < 0 ? -1 : 1));
    }
    return normals;
}

static lami_sort_of_hit sort_of(const lam_array *array) {
    static const lami_sort_of_hit sorts[] = {[LAM_TRIANGLES] = LAMI_SORT_SURFACES,
                                             [LAM_LINES] = LAMI_SORT_LINES,
                                             [LAM_POINTS] = LAMI_SORT_POINTS};
    return sorts[lam_array_get_data(array)->primitive];
}

static void add_array(leaf_sum *leaf, const lam_array *array, lami_sort_of_hit sort,
                      lami_label cover) {
    const lam_box box = lam_transform_box(leaf->transform, lam_array_box(array));
    const double size = lami_array_extent(array, &leaf->transform);
    if (sort != LAMI_SORT_SURFACES || !leaf->is_lifted) {
        add_box(leaf, sort, &box, size, cover);
        return;
    }
    lami_prospect prospect = leaf->standing;
    prospect.box = box;
    prospect.size = size;
    prospect.vectors = normals_of(lam_array_get_data(array), &leaf->transform);
    add(leaf, sort, &prospect);
}

static void add_persistent(leaf_sum *leaf, const lam_array *array, lami_label cover) {
    lami_prospect prospect = leaf->standing;
    prospect.box = (lam_box){leaf->anchor, leaf->anchor};
    prospect.vectors = lam_transform_box(leaf->transform, lam_array_box(array));
    prospect.cover = with_point(cover);
    int sort = sort_of(array) == LAMI_SORT_LINES ? LAMI_SORT_PERSISTENT_LINES
                                                 : LAMI_SORT_PERSISTENT_SURFACES;
    if (sort_of(array) == LAMI_SORT_POINTS) {
        sort = LAMI_SORT_PERSISTENT_POINTS + leaf->persistent_points;
        leaf->persistent_points += sort + 1 < LAMI_SORT_PERSISTENT_LINES;
    }
    if (!lami_box_is_empty(&prospect.vectors))
        add(leaf, (lami_sort_of_hit)sort, &prospect);
}

static lam_status add_group(void *user, lam_array *array, const lam_aspect *aspect) {
    leaf_sum *leaf = user;
    lami_label label;
    int priority;
    const bool is_label = lami_read_label(array, aspect, &label);
    const bool yields = is_label && lami_label_gives_way(array, &priority);
    const lami_label cover = is_label ? label : (lami_label){0};
    if (leaf->is_persistent)
        add_persistent(leaf, array, cover);
    else
        add_array(leaf, array, yields ? LAMI_SORT_YIELDING : sort_of(array), cover);
    return LAM_OK;
}

static void add_entities(leaf_sum *leaf, const lami_sensitives *sensitives, const lam_box *box) {
    for (size_t i = 0; i < sensitives->entities.count; i++) {
        const lami_entity *entity = &sensitives->entities.data[i];
        if (!entity->array)
            continue;
        const lam_transform transform =
            entity->kind == LAMI_ENTITY_SPHERE
                ? lam_transform_multiply(leaf->transform, lami_entity_transform(entity))
                : leaf->transform;
        add_box(leaf, sort_of(entity->array), box, lami_array_extent(entity->array, &transform),
                entity->label);
    }
}

/* An entity may follow the object, or any of its structures. */
static void add_custom(leaf_sum *leaf, const lam_object *object, const lami_sensitives *sensitives,
                       const lam_box *box) {
    int *priority = &leaf->standing.priority;
    for (size_t i = 0; i < sensitives->parts.count; i++)
        *priority = LAMI_MAX(*priority, sensitives->parts.data[i].priority);
    bool has_arrays = false;
    for (size_t i = 0; i < sensitives->entities.count; i++) {
        *priority = LAMI_MAX(*priority, sensitives->entities.data[i].part.priority);
        has_arrays |= sensitives->entities.data[i].array != NULL;
    }
    if (has_arrays) {
        place(leaf, lam_object_layer(object), lam_object_priority(object), object->world);
        add_entities(leaf, sensitives, box);
    }
    const lami_presentation *cursor = NULL;
    for (lam_structure *s; (s = lami_object_next_structure(object, NULL, &cursor));) {
        place_as_structure(leaf, s, has_arrays);
        add_entities(leaf, sensitives, box);
        (void)lami_visit_groups(s, add_group, leaf);
    }
}

static lam_status add_loose(leaf_sum *leaf, lam_shape *shape, unsigned which) {
    lam_array *array;
    LAMI_TRY(lami_shape_array(shape, which, &array));
    if (array)
        add_array(leaf, array, sort_of(array), (lami_label){0});
    return LAM_OK;
}

/* Its caps lie within its box, and count among its surfaces. */
static lam_status add_shape(leaf_sum *leaf, const lam_object *object, const lam_box *box) {
    lam_shape *shape = lami_object_drawn_shape(object);
    place(leaf, lam_object_layer(object), lam_object_priority(object), object->world);
    const lam_box local = lam_shape_box(shape);
    /* Doubled, as the floats of its arrays may round outward. */
    const double size = 2 * lami_length(lami_box_size(&local)) * lami_largest_scale(&object->world);
    const lami_label none = {0};
    if (lam_shape_get_kind(shape) == LAM_SHAPE_POINT_CLOUD) {
        add_box(leaf, LAMI_SORT_POINTS, box, size, none);
        return LAM_OK;
    }
    add_box(leaf, LAMI_SORT_CORNERS, box, size, none);
    add_box(leaf, LAMI_SORT_EDGES, box, size, none);
    if (lam_shape_triangle_count(shape) > 0)
        add_box(leaf, LAMI_SORT_SURFACES, box, size, none);
    if (lam_shape_get_kind(shape) == LAM_SHAPE_MESH)
        return LAM_OK;
    LAMI_TRY(add_loose(leaf, shape, LAM_SHAPE_FREE_EDGES));
    return add_loose(leaf, shape, LAMI_SHAPE_LOOSE_CORNERS);
}

static lam_status reserve_classes(lami_selector *selector, uint32_t classes) {
    for (int cls = 0; cls < LAMI_PROSPECT_CLASSES; cls++)
        if (classes >> cls & 1U)
            LAMI_TRY(
                LAMI_RESERVE(selector->prospects->by_class[cls], selector->others.nodes.count));
    return LAM_OK;
}

static lam_status sum_leaf(lami_selector *selector, uint32_t index) {
    const lami_bvh_node *node = &selector->others.nodes.data[index];
    const lami_entry *entry = &selector->entries.data[node->child[1]];
    const lam_object *object = selector->manager->objects.data[node->child[1]];
    leaf_sum leaf = {.standing = {.order = entry->order,
                                  .depth_offset = lami_max(lam_object_depth_offset(object), 0)}};
    if (entry->sensitives)
        add_custom(&leaf, object, entry->sensitives, &node->box);
    else
        LAMI_TRY(add_shape(&leaf, object, &node->box));
    LAMI_TRY(reserve_classes(selector, leaf.sum.classes));
    selector->prospects->sums.data[index] = leaf.sum;
    for (int cls = 0; cls < LAMI_PROSPECT_CLASSES; cls++)
        if (leaf.sum.classes >> cls & 1U)
            selector->prospects->by_class[cls].data[index] = leaf.by_class[cls];
    return LAM_OK;
}

static lam_status sum_children(lami_selector *selector, uint32_t index) {
    const uint32_t *children = selector->others.nodes.data[index].child;
    lami_node_sum *sums = selector->prospects->sums.data;
    const lami_node_sum first = sums[children[0]];
    const lami_node_sum second = sums[children[1]];
    sums[index] = (lami_node_sum){.classes = first.classes | second.classes,
                                  .is_unranked = first.is_unranked || second.is_unranked};
    LAMI_TRY(reserve_classes(selector, sums[index].classes));
    for (int cls = 0; cls < LAMI_PROSPECT_CLASSES; cls++) {
        lami_prospect *prospects = selector->prospects->by_class[cls].data;
        if (sums[index].classes >> cls & 1U)
            prospects[index] = prospects[children[!(first.classes >> cls & 1U)]];
        if ((first.classes & second.classes) >> cls & 1U)
            merge(&prospects[index], &prospects[children[1]]);
    }
    return LAM_OK;
}

static lam_status sum(lami_selector *selector, uint32_t index) {
    lami_bvh_node *node = &selector->others.nodes.data[index];
    if (node->is_summed)
        return LAM_OK;
    const bool is_leaf = lami_bvh_is_leaf(node);
    for (int i = 0; i < 2 && !is_leaf; i++)
        LAMI_TRY(sum(selector, node->child[i]));
    LAMI_TRY(is_leaf ? sum_leaf(selector, index) : sum_children(selector, index));
    node->is_summed = true;
    return LAM_OK;
}

lam_status lami_sum_prospects(lami_selector *selector) {
    if (!selector->prospects)
        selector->prospects = lam_alloc(1, sizeof *selector->prospects);
    if (!selector->prospects)
        return LAM_ERROR_MEMORY;
    LAMI_TRY(LAMI_RESERVE(selector->prospects->sums, selector->others.nodes.count));
    return sum(selector, selector->others.root);
}

typedef struct label_check {
    lam_view *view;
    const lam_structure *structure;
    bool any_shows;
} label_check;

static lam_status check_label(void *user, lam_array *array, const lam_aspect *aspect) {
    (void)aspect;
    label_check *check = user;
    int priority;
    return check->any_shows || !lami_label_gives_way(array, &priority)
               ? LAM_OK
               : lami_view_shows_label(check->view, check->structure, array, &check->any_shows);
}

/* It stops at the first label that shows, and so costs little where few have given way. */
lam_status lami_judge_spent(lami_selector *selector, uint32_t node, lam_view *view,
                            uint64_t crowd) {
    lami_node_sum *sums = selector->prospects->sums.data;
    if (sums[node].crowd == crowd)
        return LAM_OK;
    const lami_bvh_node *own = &selector->others.nodes.data[node];
    const bool has_labels = sums[node].classes & lami_classes_of_sort(LAMI_SORT_YIELDING);
    label_check check = {view};
    if (has_labels && lami_bvh_is_leaf(own)) {
        const lam_object *object = selector->manager->objects.data[own->child[1]];
        const lami_presentation *cursor = NULL;
        while ((check.structure = lami_object_next_structure(object, NULL, &cursor)))
            LAMI_TRY(lami_visit_groups(check.structure, check_label, &check));
    }
    for (int i = 0; i < 2 && has_labels && !lami_bvh_is_leaf(own) && !check.any_shows; i++) {
        LAMI_TRY(lami_judge_spent(selector, own->child[i], view, crowd));
        check.any_shows = !sums[own->child[i]].is_spent;
    }
    sums[node].is_spent = !check.any_shows;
    sums[node].crowd = crowd;
    return LAM_OK;
}

void lami_prospects_destroy(lami_prospects *prospects) {
    if (!prospects)
        return;
    LAMI_FREE_VECTOR(prospects->sums);
    for (int cls = 0; cls < LAMI_PROSPECT_CLASSES; cls++)
        LAMI_FREE_VECTOR(prospects->by_class[cls]);
    lam_free(prospects);
}
