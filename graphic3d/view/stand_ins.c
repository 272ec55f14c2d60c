/* Where a model is made of small parts, leaving those out leaves nothing. So a branch is drawn as
 * one of its parts, enlarged to cover as much as all of them did: the idea of "Stochastic
 * simplification of aggregate detail" (Cook, Halstead, Planck and Ryu, 2007).
 *
 * One pass up the tree sums the areas of the parts' boxes. Of its children's two parts a node takes
 * one that is far larger, or else the one that stands for the greater sum. That part is scaled up,
 * evenly where there is room, until its own box has the summed area. It never leaves the node's
 * box, so culling by that box stays right. Drivers see an ordinary instance. */
#include "graphic3d/view/stand_ins.h"

/* A branch with fewer parts gets none, as the saving would not repay a row. */
#define FEWEST_PARTS 4

/* A stand-in passes for a crowd, but not for a few parts that the eye can tell apart. So its branch
 * may span no more than a square of its parts would, with diagonals of so many logical pixels. */
#define WIDEST_SPACING 14

typedef struct summary {
    const lam_structure *chosen;
    const lam_box *box; /* Of the chosen one. */
    double area;
    lam_vec3 center; /* Of the parts, weighted by their areas. */
    uint32_t part_count;
} summary;

typedef struct builder {
    lami_stand_ins *stand_ins;
    lam_scene *scene;
    const lami_bvh_node *nodes;
    lam_structure *const *members;
} builder;

static double area_of(lam_vec3 size) {
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

/* A size scaled by `scale`, but to no more than `room` along any axis. */
static lam_vec3 scale_within(lam_vec3 size, double scale, lam_vec3 room) {
    return lami_vec3(lami_min(scale * size.x, room.x), lami_min(scale * size.y, room.y),
                     lami_min(scale * size.z, room.z));
}

/* The map in world coordinates that takes the chosen part to its place in a node's box. */
static lam_transform enlargement(const summary *branch, const lam_box *room) {
    const lam_vec3 size = lami_box_size(branch->box);
    lam_vec3 enlarged = size;
    /* Exact after one round, unless the room stops an axis and the others must make up for it. */
    double scale = 1;
    for (int round = 0; round < 6; round++) {
        scale *= sqrt(branch->area / area_of(enlarged));
        enlarged = scale_within(size, scale, lami_box_size(room));
    }
    lam_transform map = {0};
    for (int axis = 0; axis < 3; axis++) {
        const double side = lami_component(size, axis);
        const double stretch = side > 0 ? lami_component(enlarged, axis) / side : 1;
        const double half = stretch * side / 2;
        const double center =
            LAMI_CLAMP(lami_component(branch->center, axis), lami_component(room->min, axis) + half,
                       lami_component(room->max, axis) - half);
        map.m[axis][axis] = stretch;
        map.m[axis][3] = center - stretch * lami_component(lami_box_center(branch->box), axis);
    }
    return map;
}

static bool are_same_place(const lam_transform *a, const lam_transform *b) {
    for (int column = 0; column < 4; column++)
        if (!lami_is_zero(lami_sub(lami_column(a, column), lami_column(b, column))))
            return false;
    return true;
}

/* Most rows come out as they were, and a driver need not hear of those. */
static void place(lam_scene *scene, const lami_stand_in *stand_in, const lam_transform *map,
                  const lam_box *box) {
    const lam_instance_row *source = lami_row_of(stand_in->structure);
    lam_instance_row *row = &lami_instance_at(scene, stand_in->slot)->row;
    const lam_transform transform = lam_transform_multiply(*map, source->transform);
    if (row->order != source->order || !are_same_place(&row->transform, &transform))
        lami_log_note(&scene->instances.changes, stand_in->slot);
    row->transform = transform;
    row->box = lami_map_box(map, box);
    row->mirrored = source->mirrored;
    row->order = source->order;
}

/* Styled elements and clip planes belong to the part in its own place. Lines have no area. */
static bool can_stand_in(const summary *branch) {
    const lami_extras *extras = branch->chosen->extras;
    const lam_instance_row *row = lami_row_of(branch->chosen);
    return area_of(lami_box_size(branch->box)) > 0 && row->element_count == 0 &&
           !row->styled_only && !(extras && extras->clip_plane_count > 0);
}

static lam_status add_stand_in(const builder *build, uint32_t node, const summary *branch) {
    lami_stand_ins *all = build->stand_ins;
    if (all->used == all->list.count) {
        LAMI_TRY(LAMI_RESERVE(all->list, all->used + 1));
        LAMI_TRY(lami_table_take(&build->scene->instances, &all->list.data[all->used].slot));
        all->list.count++;
        build->scene->stand_in_count++;
    }
    lami_stand_in *stand_in = &all->list.data[all->used];
    stand_in->structure = branch->chosen;
    stand_in->size_limit = WIDEST_SPACING * sqrtf((float)branch->part_count);
    const lam_transform map = enlargement(branch, &build->nodes[node].box);
    place(build->scene, stand_in, &map, branch->box);
    all->of_node.data[node] = (uint32_t)all->used++;
    return LAM_OK;
}

/* Always taking the larger part would make every branch look like the one largest kind. */
static bool is_more_typical(const summary *a, const summary *b) {
    const double first = area_of(lami_box_size(a->box));
    const double second = area_of(lami_box_size(b->box));
    return first > 3 * second || (second <= 3 * first && a->area >= b->area);
}

/* NOLINTNEXTLINE(misc-no-recursion): the tree is at most LAMI_BVH_MAX_DEPTH deep. */
static lam_status summarize(const builder *build, uint32_t index, summary *out) {
    const lami_bvh_node *node = &build->nodes[index];
    if (lami_bvh_is_leaf(node)) {
        *out = (summary){build->members[node->child[1]], &node->box,
                         area_of(lami_box_size(&node->box)), lami_box_center(&node->box), 1};
        return LAM_OK;
    }
    summary a;
    summary b;
    LAMI_TRY(summarize(build, node->child[0], &a));
    LAMI_TRY(summarize(build, node->child[1], &b));
    *out = is_more_typical(&a, &b) ? a : b;
    out->area = a.area + b.area;
    out->center = lami_lerp(a.center, b.center, out->area > 0 ? b.area / out->area : 0);
    out->part_count = a.part_count + b.part_count;
    return out->part_count >= FEWEST_PARTS && can_stand_in(out) ? add_stand_in(build, index, out)
                                                                : LAM_OK;
}

static void copy_tints(lami_stand_ins *stand_ins, lam_scene *scene) {
    for (size_t i = 0; i < stand_ins->used; i++) {
        const lami_stand_in *stand_in = &stand_ins->list.data[i];
        const float *tint = lami_row_of(stand_in->structure)->tint;
        float *copy = lami_instance_at(scene, stand_in->slot)->row.tint;
        if (copy[0] != tint[0] || copy[1] != tint[1] || copy[2] != tint[2] || copy[3] != tint[3])
            lami_log_note(&scene->instances.changes, stand_in->slot);
        memcpy(copy, tint, 4 * sizeof *tint);
    }
    stand_ins->tints_seen = scene->look_revision;
}

static lam_status make(lami_stand_ins *stand_ins, lam_scene *scene, const lami_bvh *tree,
                       lam_structure *const *members) {
    LAMI_TRY(LAMI_RESERVE(stand_ins->of_node, tree->nodes.count));
    stand_ins->of_node.count = tree->nodes.count;
    memset(stand_ins->of_node.data, 0xFF, tree->nodes.count * sizeof(uint32_t));
    stand_ins->used = 0;
    summary whole;
    LAMI_TRY(
        summarize(&(builder){stand_ins, scene, tree->nodes.data, members}, tree->root, &whole));
    copy_tints(stand_ins, scene);
    stand_ins->are_current = true;
    return LAM_OK;
}

lam_status lami_stand_ins_update(lami_stand_ins *stand_ins, lam_scene *scene, const lami_bvh *tree,
                                 lam_structure *const *members, bool are_wanted) {
    const bool is_still = !stand_ins->is_tree_changing;
    stand_ins->is_tree_changing = false;
    if (!are_wanted || !is_still || tree->leaf_count < FEWEST_PARTS)
        return LAM_OK;
    if (!stand_ins->are_current)
        return make(stand_ins, scene, tree, members);
    if (stand_ins->tints_seen != scene->look_revision)
        copy_tints(stand_ins, scene);
    return LAM_OK;
}

void lami_stand_ins_finish(lami_stand_ins *stand_ins, lam_scene *scene) {
    for (size_t i = 0; i < stand_ins->list.count; i++)
        lami_table_give_back(&scene->instances, stand_ins->list.data[i].slot);
    scene->stand_in_count -= stand_ins->list.count;
    LAMI_FREE_VECTOR(stand_ins->of_node);
    LAMI_FREE_VECTOR(stand_ins->list);
}
