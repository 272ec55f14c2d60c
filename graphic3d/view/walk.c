/* The walk of a layer: culling its trees near to far, and handing over what is left in batches.
 *
 * Each priority has a BVH, which is walked depth first, the nearer child first, so that a driver's
 * occlusion test meets the occluders early. A node carries a mask of the planes that may still cut
 * it. Once a box is wholly inside a plane, nothing below it is tested against that plane again.
 * In a coarsened frame, the walk ends at a small branch that has a stand-in.
 * The marks that the frame has in sight follow, in display order; see sighting.h. Items gather in
 * an array on the stack. */
#include "graphic3d/scene/geometry.h"
#include "graphic3d/view/crowd.h"
#include "graphic3d/view/frame.h"
#include "graphic3d/view/prefetch.h"
#include "graphic3d/view/settings.h"
#include "graphic3d/view/sighting.h"

#define BATCH_LIMIT 256
#define LARGE_MESH 10000 /* Triangles that repay a closer look at the choice of level. */
#define PLANE_COUNT 6
#define ALL_PLANES 0x3FU
#define FAR_PLANE 0x20U

/* A bit of a node's mask besides those of the frustum's planes: a clip plane may still cut it. */
#define MAY_BE_CLIPPED 0x40U
#define PREFETCHED 0x80U /* Another: all that lies below the node has been asked for. */
#define CULLED 0x100U

typedef struct walker {
    lam_walk walk;
    const lam_view *view;
    const lam_scene *scene;
    const lam_viewpoint *viewpoint; /* The one that culls. */
    const lam_viewpoint *camera;    /* The one that sizes and details are judged from. */
    const lam_viewpoint *drawing;   /* The one that batches get. */
    lam_vec3 forward;               /* The camera's. */
    lam_plane planes[PLANE_COUNT];
    lam_rect region;
    const lami_crowd *crowd;
    uint32_t kinds, taken_kinds;
    double cull_size, cull_distance, detail_error; /* Sizes are in physical pixels. */
    bool measures;                                 /* Any of those three is on. */
    double stand_in_size;
    bool drops_edges, thins_clouds;
    bool sees_solids; /* The layer hides back faces behind front ones, */
    bool is_outside;  /* and the camera is within none of its parts. */
    lam_batch batch;
    lam_item items[BATCH_LIMIT];
    uint64_t structures, triangles;
} walker;

static void set_frustum(walker *state, const lam_frame *frame, uint32_t kinds) {
    const lam_rect size = frame->viewport;
    lam_rect region = state->walk.region;
    if (lami_rect_is_empty(region) || state->walk.light)
        region = (lam_rect){0, 0, size.width, size.height};
    state->region = region;
    /* Lines reach past their boxes by half their width. */
    const double half_line = kinds & LAM_ITEM_LINES ? state->scene->widest_line / 2 : 0;
    const double slack = 1 + half_line * frame->pixel_ratio;
    const lam_viewpoint *viewpoint = state->viewpoint;
    const double left = 2 * (region.x - slack) / size.width - 1;
    const double right = 2 * (region.x + region.width + slack) / size.width - 1;
    const double top = 1 - 2 * (region.y - slack) / size.height;
    const double bottom = 1 - 2 * (region.y + region.height + slack) / size.height;
    state->planes[0] = lami_viewpoint_plane(viewpoint, 0, -1, -left);
    state->planes[1] = lami_viewpoint_plane(viewpoint, 0, 1, right);
    state->planes[2] = lami_viewpoint_plane(viewpoint, 1, -1, -bottom);
    state->planes[3] = lami_viewpoint_plane(viewpoint, 1, 1, top);
    state->planes[4] = lami_viewpoint_plane(viewpoint, 2, 1, 1);
    state->planes[5] = lami_viewpoint_plane(viewpoint, 2, -1, 0);
}

/* Drops from `mask` the planes that a box is wholly inside, so that its children skip them. */
static unsigned cull_by_frustum(const walker *state, const lam_box *box, unsigned mask) {
    for (unsigned i = 0; i < PLANE_COUNT; i++) {
        if (!(mask >> i & 1U))
            continue;
        double low;
        double high;
        lami_plane_range(state->planes[i], box, &low, &high);
        if (high < 0)
            return CULLED;
        if (low >= 0)
            mask &= ~(1U << i);
    }
    return mask;
}

/* The length of a physical pixel at the nearest point of a box; 0 if that may be at the eye. */
static double pixel_at(const walker *state, const lam_box *box) {
    if (!state->camera->perspective)
        return state->camera->pixel_size;
    double low;
    double high;
    lami_plane_range(lami_plane_through(state->camera->eye, state->forward), box, &low, &high);
    return state->camera->pixel_size * lami_max(low, 0);
}

static bool is_smaller(const walker *state, const lam_box *box, double pixels) {
    const lam_vec3 size = lami_box_size(box);
    const double limit = pixels * pixel_at(state, box);
    return lami_dot(size, size) < limit * limit;
}

/* Holds for every box inside this one too, so it may cull a whole branch. */
static bool is_negligible(const walker *state, const lam_box *box) {
    if (is_smaller(state, box, state->cull_size))
        return true;
    if (state->cull_distance == 0 || !state->camera->perspective)
        return false;
    return lami_box_distance(box, state->camera->eye) > state->cull_distance;
}

static lam_status flush(walker *state) {
    if (state->batch.count == 0)
        return LAM_OK;
    const lam_status status = state->walk.draw(state->walk.user, &state->batch);
    state->batch.count = 0;
    return status;
}

/* The error that a mesh is allowed by the nearest point of its sphere. For a rounded mesh near the
 * camera, that is much farther away than the nearest corner of its box. */
static double allowed_by_sphere(const walker *state, const lami_levels *levels, uint32_t slot) {
    const lam_transform *transform = &lami_instance_at(state->scene, slot)->row.transform;
    const lam_vec3 center = lami_sub(lami_map_point(transform, levels->center), state->camera->eye);
    const lam_plane across = lami_pull_plane(transform, lami_plane_through(center, state->forward));
    const double reach = levels->radius * lami_length(lami_plane_normal(across));
    return state->detail_error * state->camera->pixel_size *
           (lami_dot(center, state->forward) - reach) / lami_largest_scale(transform);
}

/* The coarsest level that strays by no more than `allowed`, which goes by the instance's box. */
static uint32_t choose_level(const walker *state, const lam_item *item, double allowed) {
    const lami_geometry *geometry = lami_geometry_at(state->scene, item->geometry);
    if (geometry->level_count == 0)
        return item->geometry;
    const lami_levels *levels = atomic_load(&geometry->row.array->levels);
    if (geometry->triangle_count >= LARGE_MESH && state->camera->perspective)
        allowed = lami_max(allowed, allowed_by_sphere(state, levels, item->instance));
    for (size_t i = geometry->level_count; i-- > 0;)
        if (levels->levels[i].error <= allowed)
            return geometry->levels[i];
    return item->geometry;
}

static bool is_wanted(const walker *state, const lam_item *item) {
    if (!(item->flags & state->kinds) || !(item->flags & state->taken_kinds))
        return false;
    if (item->flags & LAM_ITEM_TEXT &&
        lami_crowd_hides(state->crowd, item->instance, item->geometry))
        return false;
    if (!state->walk.light)
        return true;
    const lam_style_row *style = &lami_style_at(state->scene, item->style)->row;
    return !style->no_shadow && style->depth != LAM_DEPTH_ONLY;
}

static bool is_solid(const lam_scene *scene, const lam_item *item) {
    return item->flags & LAM_ITEM_OPAQUE &&
           atomic_load_explicit(&lami_geometry_at(scene, item->geometry)->row.array->bounds_solids,
                                memory_order_relaxed) &&
           lami_style_at(scene, item->style)->row.alpha_mode != LAM_ALPHA_MASK;
}

/* A structure, and the row of the instance table that it is drawn with: its own or a stand-in's. */
typedef lami_stand_in instance;

static instance own_instance(const lam_structure *structure) {
    return (instance){structure, structure->slot};
}

/* A point stands for others only while it is as opaque and as visible as they are. */
static bool is_thinned(const walker *state, const lam_item *item) {
    if (!(item->flags & LAM_ITEM_SPRITES) || !state->thins_clouds)
        return false;
    const lami_geometry *geometry = lami_geometry_at(state->scene, item->geometry);
    const lam_instance_row *row = &lami_instance_at(state->scene, item->instance)->row;
    const bool has_styled_points = row->element_count > 0 && geometry->row.data->elements;
    return geometry->cloud && state->batch.viewpoint == state->viewpoint && !has_styled_points &&
           lami_style_at(state->scene, item->style)->row.color[3] >= 1;
}

typedef struct cloud_item {
    walker *state;
    lam_item item;
    const lami_cloud_rows *rows;
} cloud_item;

static lam_status add_cloud_node(void *user, uint32_t node) {
    cloud_item *cloud = user;
    walker *state = cloud->state;
    if (state->batch.count == BATCH_LIMIT)
        LAMI_TRY(flush(state));
    cloud->item.geometry = cloud->rows->slots[node];
    state->items[state->batch.count++] = cloud->item;
    return LAM_OK;
}

/* Replaces the batch's last item with the nodes of its cloud that the picture needs. */
static lam_status thin_last_item(walker *state) {
    const lam_item item = state->items[--state->batch.count];
    const lam_view *view = state->view;
    cloud_item cloud = {state, item, lami_geometry_at(state->scene, item.geometry)->cloud};
    const lami_cloud_sight sight = {
        .transform = &lami_instance_at(state->scene, item.instance)->row.transform,
        .viewpoint = state->camera,
        .frustum = state->planes,
        .frustum_count = view->options.no_culling ? 0 : PLANE_COUNT,
        .clipping = {{view->clip_planes,
                      item.flags & LAM_ITEM_CLIPPED ? view->clip_plane_count : 0},
                     {state->batch.clip_planes, state->batch.clip_plane_count}},
        .style = &lami_style_at(state->scene, item.style)->row,
        .pixel_ratio = view->pixel_ratio};
    return lami_cloud_choose(cloud.rows->hierarchy, &sight, add_cloud_node, &cloud);
}

/* `flags` has LAM_ITEM_SOLID if those of the structure's items that are solids are whole. */
static lam_status add_items(walker *state, instance what, uint16_t flags, double allowed_error) {
    const lam_structure *structure = what.structure;
    const bool lacks_lines =
        state->drops_edges && !state->view->placements.data[structure->slot].has_wires;
    bool any = false;
    for (uint32_t i = 0; i < structure->item_count; i++) {
        if (!is_wanted(state, &structure->items[i]) ||
            (lacks_lines && structure->items[i].flags & LAM_ITEM_LINES))
            continue;
        if (state->batch.count == BATCH_LIMIT)
            LAMI_TRY(flush(state));
        lam_item *item = &state->items[state->batch.count++];
        *item = structure->items[i];
        item->instance = what.slot;
        item->flags |= flags & LAM_ITEM_SOLID && is_solid(state->scene, item)
                           ? flags
                           : flags & ~LAM_ITEM_SOLID;
        if (allowed_error > 0)
            item->geometry = choose_level(state, item, allowed_error);
        state->triangles += lami_geometry_at(state->scene, item->geometry)->triangle_count;
        if (is_thinned(state, item))
            LAMI_TRY(thin_last_item(state));
        any = true;
    }
    state->structures += any;
    return state->batch.count >= state->walk.batch_size ? flush(state) : LAM_OK;
}

/* A structure with its own planes or viewpoint is a batch by itself. */
static lam_status add_apart(walker *state, const lam_structure *structure, uint16_t flags,
                            double allowed_error, const lam_viewpoint *persistent) {
    LAMI_TRY(flush(state));
    if (persistent)
        state->batch.viewpoint = persistent;
    else
        state->batch.clip_plane_count =
            lam_structure_clip_planes(structure, &state->batch.clip_planes);
    LAMI_TRY(add_items(state, own_instance(structure), flags, allowed_error));
    LAMI_TRY(flush(state));
    state->batch.viewpoint = state->drawing;
    state->batch.clip_planes = NULL;
    state->batch.clip_plane_count = 0;
    return LAM_OK;
}

/* Whether nothing lets the camera see into a structure of a tree: neither the near plane nor a
 * hidden face. What a driver keeps from an unculled walk must not depend on each move of the
 * camera, so there it is all of the layer that must be clear of the near plane. */
static bool is_whole(const walker *state, const lam_instance_row *row, const lam_box *box) {
    const bool is_mark = box == &row->box;
    return state->sees_solids && !is_mark && row->element_count == 0 &&
           (state->is_outside ||
            (!state->walk.unculled && lami_viewpoint_is_outside(state->viewpoint, box)));
}

static lam_status add_instance(walker *state, instance what, const lam_box *box,
                               bool may_be_clipped) {
    const lam_structure *structure = what.structure;
    const lam_instance_row *row = &lami_instance_at(state->scene, what.slot)->row;
    uint16_t flags = 0;
    if (may_be_clipped && !(structure->flags & LAM_STRUCTURE_UNCLIPPED)) {
        const lami_clip_result result =
            lami_clip_box(state->view->clip_planes, state->view->clip_plane_count, box);
        if (result == LAMI_REMOVED)
            return LAM_OK;
        flags = result == LAMI_CUT ? LAM_ITEM_CLIPPED : 0;
    }
    double allowed_error = 0;
    /* Levels need not carry element ids. */
    if (state->detail_error > 0 && row->element_count == 0)
        allowed_error =
            state->detail_error * pixel_at(state, box) / lami_largest_scale(&row->transform);
    if (structure->extras && structure->extras->clip_plane_count > 0)
        return add_apart(state, structure, flags, allowed_error, NULL);
    if (state->batch.count + structure->item_count > BATCH_LIMIT)
        LAMI_TRY(flush(state));
    if (!flags && is_whole(state, row, box))
        flags = LAM_ITEM_SOLID;
    return add_items(state, what, flags, allowed_error);
}

static unsigned cull_node(const walker *state, const lami_bvh_node *node, unsigned mask) {
    if (mask & ALL_PLANES)
        mask = cull_by_frustum(state, &node->box, mask);
    if (mask == CULLED || (state->measures && is_negligible(state, &node->box)))
        return CULLED;
    /* A removed branch may still hold exempt structures, so only a kept one is settled here. */
    const bool leaf = lami_bvh_is_leaf(node);
    if ((mask & MAY_BE_CLIPPED) && !leaf &&
        lami_clip_box(state->view->clip_planes, state->view->clip_plane_count, &node->box) ==
            LAMI_KEPT)
        mask &= ~MAY_BE_CLIPPED;
    if (state->walk.is_visible && !state->walk.is_visible(state->walk.user, &node->box, leaf))
        return CULLED;
    return mask;
}

/* Whether the second of two boxes is the nearer. */
static bool second_is_nearer(const lam_viewpoint *viewpoint, const lam_box *a, const lam_box *b) {
    const lam_vec3 first = lami_box_center(a);
    const lam_vec3 second = lami_box_center(b);
    const lam_vec3 toward_eye = viewpoint->perspective
                                    ? lami_sub(viewpoint->eye, lami_lerp(first, second, 0.5))
                                    : lami_row(&viewpoint->rotation, 2);
    return lami_dot(lami_sub(second, first), toward_eye) > 0;
}

/* The stand-in of a branch that is small enough for it, or NULL. */
static const lami_stand_in *find_stand_in(const walker *state, const lami_bucket *bucket,
                                          uint32_t node) {
    if (state->stand_in_size == 0 || !bucket->stand_ins.are_current)
        return NULL;
    const lam_box *box = &bucket->tree.nodes.data[node].box;
    if (!is_smaller(state, box, state->stand_in_size))
        return NULL;
    const lami_stand_in *found = lami_stand_in_of(&bucket->stand_ins, node);
    return found && is_smaller(state, box, found->size_limit * state->view->pixel_ratio) ? found
                                                                                         : NULL;
}

/* Returns PREFETCHED if the branch is small enough to ask for all that the walk may need of it. */
static unsigned prefetch(const walker *state, const lami_bucket *bucket, uint32_t index) {
    const lami_bvh_node *node = &bucket->tree.nodes.data[index];
    if (node->height <= LAMI_PREFETCH_HEIGHT) {
        lami_prefetch_branch(state->scene, bucket, index);
        return PREFETCHED;
    }
    if (state->stand_in_size > 0 && bucket->stand_ins.are_current)
        lami_prefetch_stand_ins(state->scene, bucket, node);
    return 0;
}

static lam_status walk_tree(walker *state, const lami_bucket *bucket, unsigned root_mask) {
    const lami_bvh_node *nodes = bucket->tree.nodes.data;
    struct {
        uint32_t node, mask;
    } stack[LAMI_BVH_MAX_DEPTH] = {{bucket->tree.root, root_mask}};
    size_t depth = bucket->tree.leaf_count > 0;
    while (depth > 0) {
        depth--;
        const lami_bvh_node *node = &nodes[stack[depth].node];
        unsigned mask = cull_node(state, node, stack[depth].mask);
        if (mask == CULLED)
            continue;
        if (lami_bvh_is_leaf(node)) {
            LAMI_TRY(add_instance(state, own_instance(bucket->members.data[node->child[1]]),
                                  &node->box, mask & MAY_BE_CLIPPED));
            continue;
        }
        const lami_stand_in *stand_in = find_stand_in(state, bucket, stack[depth].node);
        if (stand_in) {
            LAMI_TRY(add_instance(state, *stand_in, &node->box, mask & MAY_BE_CLIPPED));
            continue;
        }
        if (!(mask & PREFETCHED))
            mask |= prefetch(state, bucket, stack[depth].node);
        const bool nearer = second_is_nearer(state->viewpoint, &nodes[node->child[0]].box,
                                             &nodes[node->child[1]].box);
        LAMI_INVARIANT(depth + 2 <= LAMI_BVH_MAX_DEPTH);
        stack[depth].node = node->child[!nearer];
        stack[depth++].mask = mask;
        stack[depth].node = node->child[nearer];
        stack[depth++].mask = mask;
    }
    return LAM_OK;
}

/* For a structure that is no part. A persistent one is drawn only once it has been sighted. */
static lam_status add_mark(walker *state, const lam_structure *structure) {
    if (lami_persistence_of(structure) ||
        (state->walk.light && structure->flags & LAM_STRUCTURE_INFINITE))
        return LAM_OK;
    return add_instance(state, own_instance(structure), &lami_row_of(structure)->box,
                        state->view->clip_plane_count > 0);
}

static bool may_show(const walker *state, const lami_sighting *sighting) {
    const lam_rect *region = &state->region;
    return sighting->kinds & state->kinds && sighting->max[0] >= (float)region->x &&
           sighting->max[1] >= (float)region->y &&
           sighting->min[0] <= (float)(region->x + region->width) &&
           sighting->min[1] <= (float)(region->y + region->height);
}

static lam_status walk_run(walker *state, const lami_view_layer *layer, const lami_bucket *bucket,
                           size_t first) {
    for (size_t i = first; i < LAMI_MIN(first + LAMI_SIGHTING_RUN, bucket->sighted.count); i++) {
        const lami_sighting *sighting = &bucket->sighted.data[i];
        if (!may_show(state, sighting))
            continue;
        if (sighting->viewpoint != LAM_NONE)
            LAMI_TRY(add_apart(state, sighting->structure, 0, 0,
                               &layer->persistent_viewpoints.data[sighting->viewpoint]));
        else if (!state->walk.partial)
            LAMI_TRY(add_mark(state, sighting->structure));
    }
    return LAM_OK;
}

static lam_status walk_sighted(walker *state, const lami_view_layer *layer,
                               const lami_bucket *bucket) {
    for (size_t i = 0; i < bucket->runs.count; i++)
        if (may_show(state, &bucket->runs.data[i]))
            LAMI_TRY(walk_run(state, layer, bucket, i * LAMI_SIGHTING_RUN));
    return LAM_OK;
}

static lam_status walk_listed(walker *state, const lami_bucket *bucket) {
    const lami_sightings *all = lami_list_marks(state->view, bucket);
    for (size_t i = 0; i < all->count; i++)
        if (all->data[i].kinds & state->kinds)
            LAMI_TRY(add_mark(state, all->data[i].structure));
    return LAM_OK;
}

typedef struct caster_walk {
    walker *state;
    const lami_bucket *bucket;
} caster_walk;

static bool may_cast(const void *subject, const lami_bvh_node *node) {
    const walker *state = subject;
    return state->walk.unculled || state->view->options.no_culling ||
           cull_by_frustum(state, &node->box, ALL_PLANES & ~FAR_PLANE) != CULLED;
}

static lam_status add_caster(void *user, uint32_t key) {
    const caster_walk *walk = user;
    return add_mark(walk->state, walk->bucket->members.data[key]);
}

/* A light sees other marks than the camera does, and in any order. */
static lam_status walk_casters(walker *state, const lami_bucket *bucket) {
    LAMI_TRY(lami_bvh_search(&bucket->marks, may_cast, state, add_caster,
                             &(caster_walk){state, bucket}));
    for (size_t i = 0; i < bucket->unindexed.count; i++)
        LAMI_TRY(
            add_mark(state, lami_instance_at(state->scene, bucket->unindexed.data[i])->structure));
    return LAM_OK;
}

static lam_status walk_marks(walker *state, const lami_view_layer *layer,
                             const lami_bucket *bucket) {
    if (state->walk.light)
        return walk_casters(state, bucket);
    return state->walk.unculled ? walk_listed(state, bucket) : walk_sighted(state, layer, bucket);
}

static lam_status walk_whole(walker *state, const lami_view_layer *layer, unsigned mask) {
    for (int priority = 0; priority < LAMI_PRIORITY_COUNT; priority++) {
        const lami_bucket *bucket = &layer->buckets[priority];
        state->batch.priority = priority;
        const bool has_nothing =
            state->drops_edges && state->kinds == LAM_ITEM_LINES && bucket->wire_count == 0;
        if (bucket->tree.leaf_count > 0 && !has_nothing)
            LAMI_TRY(walk_tree(state, bucket, mask));
        if (lami_bucket_mark_count(bucket) > 0)
            LAMI_TRY(walk_marks(state, layer, bucket));
        LAMI_TRY(flush(state));
    }
    return LAM_OK;
}

static lam_status walk_persistent(walker *state, const lami_view_layer *layer) {
    for (int priority = 0; priority < LAMI_PRIORITY_COUNT; priority++) {
        state->batch.priority = priority;
        LAMI_TRY(walk_sighted(state, layer, &layer->buckets[priority]));
    }
    return LAM_OK;
}

static lam_status walk_instance(walker *state, const lami_view_layer *layer, uint32_t slot,
                                unsigned mask) {
    const lam_view *view = state->view;
    LAMI_REQUIRE(slot < view->placements.count, "a walk was given a slot past the instances");
    const lami_placement *placement = &view->placements.data[slot];
    if (placement->set == LAMI_IN_NOTHING || placement->persistence ||
        view->layers.data[placement->layer] != layer)
        return LAM_OK;
    if (placement->priority != state->batch.priority)
        LAMI_TRY(flush(state));
    state->batch.priority = placement->priority;
    const lami_bucket *bucket = &layer->buckets[placement->priority];
    if (placement->set != LAMI_IN_PARTS)
        return add_mark(state, lami_instance_at(view->scene, slot)->structure);
    const lami_bvh_node *leaf = &bucket->tree.nodes.data[bucket->tree.leaf_of_key[placement->key]];
    if (cull_node(state, leaf, mask) == CULLED)
        return LAM_OK;
    return add_instance(state, own_instance(bucket->members.data[placement->key]), &leaf->box,
                        mask & MAY_BE_CLIPPED);
}

static lam_status walk_part(walker *state, const lami_view_layer *layer, unsigned mask) {
    LAMI_REQUIRE(state->walk.instances || state->walk.instance_count == 0,
                 "a walk was given a count of instances, but no slots");
    if (layer->persistent_viewpoints.count > 0 && !state->walk.unculled && !state->walk.light)
        LAMI_TRY(walk_persistent(state, layer));
    for (uint32_t i = 0; i < state->walk.instance_count; i++)
        LAMI_TRY(walk_instance(state, layer, state->walk.instances[i], mask));
    return flush(state);
}

static lam_status start(walker *state, const lami_frame_data *data, const lami_view_layer *layer,
                        const lam_walk *walk) {
    LAMI_TRY(LAMI_READ_DESC(state->walk, walk));
    LAMI_NOT_NULL(state->walk.draw);
    const lam_view *view = data->view;
    const lam_layer_settings *settings = layer->frame.settings;
    if (state->walk.batch_size == 0 || state->walk.batch_size > BATCH_LIMIT)
        state->walk.batch_size = BATCH_LIMIT;
    if (data->frame.no_culling)
        state->walk.is_visible = NULL;
    state->view = view;
    state->scene = view->scene;
    state->camera = &layer->viewpoint;
    state->viewpoint = state->walk.light ? state->walk.light : state->camera;
    state->forward = view->camera.pose.direction;
    state->kinds = state->walk.kinds ? state->walk.kinds : LAM_ITEM_ANY;
    const bool is_model = lami_is_model_layer(&layer->frame);
    const bool is_in_front = !is_model && !settings->immediate;
    state->drawing = is_in_front && state->kinds == LAM_ITEM_SPRITES ? &layer->sprite_viewpoint
                                                                     : state->viewpoint;
    if (view->options.no_lines && is_model)
        state->kinds &= ~(uint32_t)LAM_ITEM_LINES;
    state->taken_kinds = data->kinds;
    state->crowd = state->walk.unculled ? NULL : data->crowd;
    state->cull_size = lami_max(settings->cull_size, view->options.cull_size) * view->pixel_ratio;
    state->cull_distance = settings->cull_distance;
    const lami_coarsening *coarse = is_model ? view->coarsening : lami_coarsening_at(0);
    state->detail_error =
        lami_max(view->options.detail_error, coarse->detail_error) * view->pixel_ratio;
    state->stand_in_size = coarse->stand_in_size * view->pixel_ratio;
    state->drops_edges = coarse->no_edges && state->kinds & LAM_ITEM_LINES;
    state->thins_clouds = view->scene->cloud_count > 0 && !state->walk.unculled &&
                          !state->walk.light && lami_view_thins_clouds(view);
    state->measures = state->cull_size > 0 || state->cull_distance > 0;
    state->sees_solids = state->kinds & LAM_ITEM_OPAQUE && !state->walk.light &&
                         !settings->no_depth_test && !settings->no_depth_write;
    state->is_outside = layer->is_seen_from_outside;
    state->batch = (lam_batch){sizeof(lam_batch), state->items, .viewpoint = state->drawing};
    state->structures = state->triangles = 0;
    set_frustum(state, &data->frame, state->kinds & layer->frame.kinds);
    return LAM_OK;
}

static bool casts_shadows(const lam_layer_settings *settings) {
    return !settings->overlay && !settings->no_depth_test && !settings->no_depth_write;
}

static unsigned culling_planes(const lam_layer_settings *settings) {
    /* An offset toward the eye can bring triangles in from beyond the far plane. */
    const bool is_pulled = settings->offset_factor < 0 || settings->offset_units < 0;
    return is_pulled ? ALL_PLANES & ~FAR_PLANE : ALL_PLANES;
}

lam_status lam_frame_walk(const lam_frame *frame, const lam_frame_layer *layer,
                          const lam_walk *walk, lam_frame_stats *stats) {
    LAMI_REQUIRE(frame && layer, "a walk needs a frame and one of its layers");
    const lami_view_layer *contents = (const lami_view_layer *)layer;
    walker state;
    LAMI_TRY(start(&state, (const lami_frame_data *)frame, contents, walk));
    if (!(state.kinds & layer->kinds) || (state.walk.light && !casts_shadows(layer->settings)))
        return LAM_OK;
    const bool culls = !state.walk.unculled && !frame->no_culling;
    const unsigned mask = (culls ? culling_planes(layer->settings) : 0) |
                          (frame->clip_plane_count > 0 ? MAY_BE_CLIPPED : 0);
    LAMI_TRY(state.walk.partial ? walk_part(&state, contents, mask)
                                : walk_whole(&state, contents, mask));
    if (stats) {
        stats->structures_drawn += state.structures;
        stats->triangles += state.triangles;
    }
    return LAM_OK;
}
