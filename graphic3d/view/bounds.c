/* What a view's structures take up: its layers' boxes, fitting, and queries by box. */
#include "graphic3d/view/bounds.h"

#include "graphic3d/scene/graph.h"
#include "graphic3d/scene/update.h"
#include "graphic3d/view/footprint.h"
#include "graphic3d/view/settings.h"

/* What is within this many times the picture's width and height counts as in sight. */
#define SIGHT 3

/* The most that a z-range has to spare at each end, in times the depth of what is in sight. */
#define MOST_SPARE 16

/* A part is a stray beyond this many times the size of the model, or of the picture. */
#define STRAY 100

/* What a structure adds to a box. */
static lam_box box_of(const lam_structure *structure, lami_box_kind kind) {
    if (kind == LAMI_FIT_BOX && (structure->flags & LAM_STRUCTURE_INFINITE))
        return lami_box_empty();
    const lam_persistence *persistence = lami_persistence_of(structure);
    if (kind == LAMI_FIT_BOX && persistence && persistence->mode == LAM_PERSIST_ROTATE)
        return (lam_box){persistence->anchor, persistence->anchor};
    return lami_footprint_box(structure);
}

static lam_structure *unindexed_at(const lam_view *view, const lami_bucket *bucket, size_t i) {
    return lami_instance_at(view->scene, bucket->unindexed.data[i])->structure;
}

static void add_tree_box(lam_box *box, const lami_bvh *tree) {
    if (tree->leaf_count > 0)
        lami_box_add_box(box, &tree->nodes.data[tree->root].box);
}

typedef struct fit_box {
    const lami_bucket *bucket;
    lam_box *box;
} fit_box;

static bool may_widen_box(void *user, const lam_box *box) {
    const lam_box *so_far = ((const fit_box *)user)->box;
    const lam_box both = lam_box_union(*so_far, *box);
    return !lami_is_zero(lami_sub(both.min, so_far->min)) ||
           !lami_is_zero(lami_sub(both.max, so_far->max));
}

static void widen_box(void *user, uint32_t key) {
    const fit_box *fit = user;
    const lam_box box = box_of(fit->bucket->members.data[key], LAMI_FIT_BOX);
    lami_box_add_box(fit->box, &box);
}

static void add_bucket_box(lam_box *box, const lam_view *view, const lami_bucket *bucket,
                           lami_box_kind kind) {
    add_tree_box(box, &bucket->tree);
    if (kind == LAMI_DEPTH_BOX)
        add_tree_box(box, &bucket->helpers);
    /* What turns to face the screen is fitted by its anchor, which is less than its leaf. */
    if (kind == LAMI_FIT_BOX && bucket->turning_count > 0)
        lami_bvh_query(&bucket->marks, may_widen_box, widen_box, &(fit_box){bucket, box});
    else
        add_tree_box(box, &bucket->marks);
    for (size_t i = 0; i < bucket->unindexed.count; i++) {
        const lam_box part = box_of(unindexed_at(view, bucket, i), kind);
        lami_box_add_box(box, &part);
    }
}

static const lam_box *layer_box(lam_view *view, lami_view_layer *layer, lami_box_kind kind) {
    lam_box *box = &layer->boxes[kind];
    if (layer->box_valid[kind])
        return box;
    *box = lami_box_empty();
    for (size_t priority = 0; priority < LAMI_PRIORITY_COUNT; priority++)
        add_bucket_box(box, view, &layer->buckets[priority], kind);
    layer->box_valid[kind] = true;
    view->boxes_recomputed += layer->frame.structure_count > 0;
    return box;
}

lam_box lami_view_box(lam_view *view, size_t first, size_t end, lami_box_kind kind) {
    lam_box box = lami_box_empty();
    for (size_t i = first; i < end; i++)
        lami_box_add_box(&box, layer_box(view, lami_view_layer_at(view, i), kind));
    return box;
}

/* Counts through the layers in drawing order, and through the priorities of each. */
static const lami_bucket *bucket_at(const lam_view *view, size_t i) {
    return &lami_view_layer_at(view, i / LAMI_PRIORITY_COUNT)->buckets[i % LAMI_PRIORITY_COUNT];
}

typedef struct query {
    bool (*test)(void *user, const lam_box *box);
    lam_status (*visit)(void *user, lam_structure *structure);
    void *user;
    bool takes_all; /* The ground and persistent structures too. */
    const lam_view *view;
    const lami_bucket *bucket;
    lam_status status;
} query;

static bool test_node(void *user, const lam_box *box) {
    const query *state = user;
    return state->status == LAM_OK && state->test(state->user, box);
}

static void visit_structure(query *state, lam_structure *structure) {
    if (state->takes_all || (structure != state->view->ground && !lami_persistence_of(structure)))
        state->status = state->visit(state->user, structure);
}

static void visit_leaf(void *user, uint32_t key) {
    query *state = user;
    visit_structure(state, state->bucket->members.data[key]);
}

static lam_status run_query(const lam_view *view, size_t first, size_t end, query state) {
    state.view = view;
    for (size_t i = first * LAMI_PRIORITY_COUNT; i < end * LAMI_PRIORITY_COUNT; i++) {
        state.bucket = bucket_at(view, i);
        for (lami_set set = LAMI_IN_PARTS; set <= LAMI_IN_HELPERS; set++)
            lami_bvh_query(lami_bucket_tree(state.bucket, set), test_node, visit_leaf, &state);
        for (size_t k = 0; k < state.bucket->unindexed.count; k++) {
            lam_structure *structure = unindexed_at(view, state.bucket, k);
            const lam_box box = box_of(structure, LAMI_DEPTH_BOX);
            if (!lami_box_is_empty(&box) && test_node(&state, &box))
                visit_structure(&state, structure);
        }
    }
    return state.status;
}

/* The sides of a picture that is SIGHT times as wide and high as the view's. */
typedef struct sight {
    lam_plane sides[4];
} sight;

static sight sight_of(const lam_view *view) {
    const lam_viewpoint viewpoint = lami_camera_viewpoint(&view->camera, 1, 2);
    sight result;
    for (int side = 0; side < 4; side++)
        result.sides[side] = lami_viewpoint_plane(&viewpoint, side / 2, side % 2 ? 1 : -1, SIGHT);
    return result;
}

static bool is_in_sight(const sight *from, const lam_box *box) {
    for (size_t i = 0; i < LAMI_COUNT(from->sides); i++) {
        double low;
        double high;
        lami_plane_range(from->sides[i], box, &low, &high);
        if (high < 0)
            return false;
    }
    return true;
}

/* The model starts as the structure in sight that is nearest the camera's target. It then takes in
 * all but the strays, until it grows no more. So it is the same from wherever it is looked at. */
typedef struct model_search {
    sight sight;
    lam_box target, model;
    double nearest; /* From the target to the first structure. */
    double reach;   /* Of the model, to what it takes in. */
    double whole;   /* The diagonal of all structures. Once the reach is that, none is a stray. */
} model_search;

static double gap_between(const lam_box *a, const lam_box *b) {
    const lam_vec3 before = lami_sub(a->min, b->max);
    const lam_vec3 after = lami_sub(b->min, a->max);
    return lami_length(lami_vec3(lami_max(lami_max(before.x, after.x), 0),
                                 lami_max(lami_max(before.y, after.y), 0),
                                 lami_max(lami_max(before.z, after.z), 0)));
}

static lam_status take_in(void *user, lam_structure *structure) {
    model_search *state = user;
    const lam_box box = box_of(structure, LAMI_FIT_BOX);
    lami_box_add_box(&state->model, &box);
    if (!lami_box_is_empty(&box))
        state->reach = lami_max(state->reach, STRAY * lami_length(lami_box_size(&state->model)));
    return LAM_OK;
}

static bool may_be_nearer(void *user, const lam_box *box) {
    const model_search *state = user;
    return gap_between(box, &state->target) < state->nearest && is_in_sight(&state->sight, box);
}

static lam_status start_model(void *user, lam_structure *structure) {
    model_search *state = user;
    const lam_box box = box_of(structure, LAMI_FIT_BOX);
    if (!lami_box_is_empty(&box)) {
        state->model = box;
        state->nearest = gap_between(&box, &state->target);
    }
    return LAM_OK;
}

static bool may_widen_model(void *user, const lam_box *box) {
    const model_search *state = user;
    const lam_box both = lam_box_union(state->model, *box);
    return state->reach < state->whole && gap_between(box, &state->model) <= state->reach &&
           !lami_is_zero(lami_sub(lami_box_size(&both), lami_box_size(&state->model)));
}

lam_box lami_view_model_box(lam_view *view) {
    const size_t end = view->scene->model_end;
    const lam_box all = lami_view_box(view, 0, end, LAMI_FIT_BOX);
    const lam_vec3 target = lam_camera_target(&view->camera);
    model_search state = {.target = {target, target},
                          .model = lami_box_empty(),
                          .nearest = HUGE_VAL,
                          .reach = STRAY * lam_camera_height(&view->camera),
                          .whole = lami_box_is_empty(&all) ? 0 : lami_length(lami_box_size(&all))};
    if (state.reach >= state.whole)
        return all;
    state.sight = sight_of(view);
    (void)run_query(view, 0, end, (query){may_be_nearer, start_model, &state});
    if (lami_box_is_empty(&state.model))
        return all;
    state.reach = lami_max(state.reach, STRAY * lami_length(lami_box_size(&state.model)));
    lam_vec3 size;
    do {
        size = lami_box_size(&state.model);
        (void)run_query(view, 0, end, (query){may_widen_model, take_in, &state});
    } while (lami_length(lami_box_size(&state.model)) > lami_length(size));
    return state.reach < state.whole ? state.model : all;
}

typedef struct floor_search {
    lam_plane level;
    double bottom; /* Of the model, below which is only what strays. */
    double lowest;
} floor_search;

static bool may_be_lower(void *user, const lam_box *box) {
    const floor_search *state = user;
    double low;
    double high;
    lami_plane_range(state->level, box, &low, &high);
    return lami_max(low, state->bottom) < state->lowest && high >= state->bottom;
}

static bool has_shadow(const lam_structure *structure) {
    for (uint32_t i = 0; i < structure->item_count; i++) {
        const lam_item *item = &structure->items[i];
        const lam_geometry_row *geometry = &lami_geometry_at(structure->scene, item->geometry)->row;
        if (geometry->volume || (lam_array_get_data(geometry->array)->primitive == LAM_TRIANGLES &&
                                 !lami_style_at(structure->scene, item->style)->row.no_shadow))
            return true;
    }
    return false;
}

static lam_status lower_floor(void *user, lam_structure *structure) {
    floor_search *state = user;
    const lam_box box = box_of(structure, LAMI_FIT_BOX);
    if (lami_box_is_empty(&box) || !has_shadow(structure))
        return LAM_OK;
    double low;
    double high;
    lami_plane_range(state->level, &box, &low, &high);
    state->lowest = lami_min(state->lowest, lami_max(low, state->bottom));
    return LAM_OK;
}

double lami_view_floor_level(const lam_view *view, const lam_box *model, lam_vec3 up) {
    floor_search state = {lami_plane_through((lam_vec3){0}, up), .lowest = HUGE_VAL};
    double top;
    lami_plane_range(state.level, model, &state.bottom, &top);
    (void)run_query(view, 0, view->scene->model_end, (query){may_be_lower, lower_floor, &state});
    return state.lowest <= top ? state.lowest : state.bottom;
}

/* The depths of the structures in sight of an orthographic view. */
typedef struct depth_span {
    sight sight;
    lam_plane depth;
    double low, high;
} depth_span;

static bool may_widen_span(void *user, const lam_box *box) {
    const depth_span *span = user;
    double low;
    double high;
    lami_plane_range(span->depth, box, &low, &high);
    return (low < span->low || high > span->high) && is_in_sight(&span->sight, box);
}

static lam_status widen_span(void *user, lam_structure *structure) {
    depth_span *span = user;
    const lam_box box = box_of(structure, LAMI_DEPTH_BOX);
    double low;
    double high;
    lami_plane_range(span->depth, &box, &low, &high);
    span->low = lami_min(span->low, low);
    span->high = lami_max(span->high, high);
    return LAM_OK;
}

static depth_span depths_in_sight(const lam_view *view, size_t first, size_t end) {
    const lami_pose *pose = &view->camera.pose;
    depth_span span = {sight_of(view), lami_plane_through(pose->eye, pose->direction), HUGE_VAL,
                       -HUGE_VAL};
    (void)run_query(view, first, end, (query){may_widen_span, widen_span, &span, true});
    return span;
}

/* An orthographic depth is only as fine as a share of the z-range. So what is out of sight may
 * stretch the range only so far, or one distant part would blur all the others together. */
void lami_view_z_range(lam_view *view, size_t first, size_t end, double *z_near, double *z_far) {
    const lami_pose *pose = &view->camera.pose;
    const lam_box box = lami_view_box(view, first, end, LAMI_DEPTH_BOX);
    lami_camera_auto_z_range(&view->camera, &box, z_near, z_far);
    if (pose->projection == LAM_PERSPECTIVE || *z_far - *z_near < MOST_SPARE * pose->ortho_height)
        return;
    const depth_span span = depths_in_sight(view, first, end);
    if (span.low > span.high)
        return;
    double depth = span.high - span.low;
    if (first == 0 && depth > STRAY * pose->ortho_height) {
        /* Floats are finest at the far plane, so a stray before the model must not push it away. */
        const lam_box model = lami_view_model_box(view);
        if (!lami_box_is_empty(&model))
            depth = lami_min(depth, lami_length(lami_box_size(&model)));
    }
    /* The last term keeps the two ends apart in doubles. */
    const double spare = MOST_SPARE * lami_max(depth, pose->ortho_height) + 1e-12 * fabs(span.low);
    *z_near = lami_max(*z_near, span.low - spare);
    *z_far = lami_min(*z_far, span.high + spare);
}

double lami_view_depth_origin(const lam_view *view) {
    const lami_pose *pose = &view->camera.pose;
    const bool is_remote = fabs(pose->z_near) > MOST_SPARE * (pose->z_far - pose->z_near);
    return pose->projection == LAM_ORTHOGRAPHIC && view->effects.stereo == LAM_STEREO_NONE &&
                   is_remote
               ? pose->z_near
               : 0;
}

lam_status lam_view_get_box(lam_view *view, lam_box *out) {
    LAMI_NOT_NULL(out);
    LAMI_TRY(lami_view_check(view));
    LAMI_TRY(lami_view_sync(view));
    *out = lami_view_box(view, 0, view->frame_layers.count, LAMI_FIT_BOX);
    return LAM_OK;
}

/* Fitting asks for the vertex that lies farthest in each of a few directions. That is a branch and
 * bound: a box that reaches no farther than the best vertex so far is skipped, so only the few
 * structures at the rim have their vertices read. Where clip planes cut a primitive, its sides are
 * bisected to find the last point that is kept. */
typedef struct search {
    lam_vec3 direction;
    double best;
    const lam_view *view; /* What its planes remove does not count. May be NULL. */
} search;

static double box_reach(const search *state, const lam_box *box) {
    if (lami_box_is_empty(box))
        return -HUGE_VAL;
    double low;
    double high;
    lami_plane_range(lami_plane_through((lam_vec3){0}, state->direction), box, &low, &high);
    return high;
}

static double array_reach(const lam_array_data *data, lam_plane plane) {
    double best = -HUGE_VAL;
    for (size_t i = 0; data->primitive_count > 0 && i < data->vertex_count; i++)
        best = lami_max(best, lami_dot(lami_plane_normal(plane),
                                       lami_vec3_from_floats(&data->positions[3 * i])));
    return best + lami_plane_value(plane, data->origin);
}

/* The planes that clip one structure: the view's, and its own. */
typedef struct clipping {
    const lam_clip_plane *planes[2];
    size_t counts[2];
} clipping;

static lami_clip_result clip_by_both(const clipping *clip, const lam_box *box) {
    const lami_clip_result first = lami_clip_box(clip->planes[0], clip->counts[0], box);
    const lami_clip_result second = lami_clip_box(clip->planes[1], clip->counts[1], box);
    return first == LAMI_REMOVED || second == LAMI_KEPT ? first : second;
}

static bool keeps(const clipping *clip, lam_vec3 point) {
    return clip_by_both(clip, &(lam_box){point, point}) != LAMI_REMOVED;
}

/* Goes from a kept point toward another, for as long as that gains and is kept. */
static void search_side(search *state, const clipping *clip, lam_vec3 from, lam_vec3 to) {
    state->best = lami_max(state->best, lami_dot(state->direction, from));
    for (int i = 0; i < 20 && lami_dot(state->direction, to) > state->best; i++) {
        const lam_vec3 middle = lami_lerp(from, to, 0.5);
        *(keeps(clip, middle) ? &from : &to) = middle;
        state->best = lami_max(state->best, lami_dot(state->direction, from));
    }
}

static void search_clipped(search *state, const clipping *clip, const lam_array_data *data,
                           const lam_transform *transform) {
    const size_t size = data->primitive == LAM_TRIANGLES ? 3 : data->primitive == LAM_LINES ? 2 : 1;
    for (size_t first = 0; first < size * data->primitive_count; first += size) {
        lam_vec3 corners[3];
        double reach = -HUGE_VAL;
        for (size_t i = 0; i < size; i++) {
            const float *position = &data->positions[3 * (size_t)lam_array_index(data, first + i)];
            corners[i] =
                lami_map_point(transform, lami_add(data->origin, lami_vec3_from_floats(position)));
            reach = lami_max(reach, lami_dot(state->direction, corners[i]));
        }
        for (size_t i = 0; i < size && reach > state->best; i++) {
            const bool is_kept = keeps(clip, corners[i]);
            for (size_t k = 0; k < size && is_kept; k++)
                search_side(state, clip, corners[i], corners[k]);
        }
    }
}

static void search_structure(search *state, const lam_structure *structure) {
    const lam_box box = box_of(structure, LAMI_FIT_BOX);
    const double bound = box_reach(state, &box);
    if (bound <= state->best)
        return;
    clipping clip = {0};
    if (state->view && !lami_persistence_of(structure)) {
        if (!(structure->flags & LAM_STRUCTURE_UNCLIPPED))
            clip.counts[0] = lam_view_clip_planes(state->view, &clip.planes[0]);
        clip.counts[1] = lam_structure_clip_planes(structure, &clip.planes[1]);
    }
    const lami_clip_result clipped = clip_by_both(&clip, &box);
    const lam_transform *transform = &lami_row_of(structure)->transform;
    const lam_plane plane =
        lami_pull_plane(transform, lami_plane_through((lam_vec3){0}, state->direction));
    for (uint32_t i = 0; i < structure->item_count && clipped != LAMI_REMOVED; i++) {
        const lam_geometry_row *geometry =
            &lami_geometry_at(structure->scene, structure->items[i].geometry)->row;
        if (geometry->volume || lami_persistence_of(structure))
            state->best = bound;
        else if (clipped == LAMI_CUT)
            search_clipped(state, &clip, geometry->data, transform);
        else
            state->best = lami_max(state->best, array_reach(geometry->data, plane));
    }
}

/* Takes the more promising child first, which lets it skip nearly all the others. */
static void search_tree(search *state, const lami_bucket *bucket, const lami_bvh *tree) {
    const lami_bvh_node *nodes = tree->nodes.data;
    uint32_t stack[LAMI_BVH_MAX_DEPTH];
    size_t depth = 0;
    if (tree->leaf_count > 0)
        stack[depth++] = tree->root;
    while (depth > 0) {
        const lami_bvh_node *node = &nodes[stack[--depth]];
        if (box_reach(state, &node->box) <= state->best)
            continue;
        if (lami_bvh_is_leaf(node)) {
            search_structure(state, bucket->members.data[node->child[1]]);
            continue;
        }
        const bool first = box_reach(state, &nodes[node->child[1]].box) >
                           box_reach(state, &nodes[node->child[0]].box);
        stack[depth++] = node->child[!first];
        stack[depth++] = node->child[first];
    }
}

static double view_support(void *user, lam_vec3 direction) {
    const lam_view *view = user;
    search state = {direction, -HUGE_VAL, view};
    for (size_t i = 0; i < view->frame_layers.count * LAMI_PRIORITY_COUNT; i++) {
        const lami_bucket *bucket = bucket_at(view, i);
        search_tree(&state, bucket, &bucket->tree);
        search_tree(&state, bucket, &bucket->marks);
        for (size_t k = 0; k < bucket->unindexed.count; k++)
            search_structure(&state, unindexed_at(view, bucket, k));
    }
    return state.best;
}

lam_status lam_view_fit(lam_view *view, double margin) {
    LAMI_TRY(lami_view_check(view));
    LAMI_TRY(lami_scene_run_hooks(view->scene, view));
    LAMI_TRY(lami_view_sync(view));
    return lami_camera_fit(&view->camera, view_support, view, margin);
}

typedef struct structure_list {
    lam_structure *const *structures;
    size_t count;
} structure_list;

static double list_support(void *user, lam_vec3 direction) {
    const structure_list *list = user;
    search state = {direction, -HUGE_VAL};
    for (size_t i = 0; i < list->count; i++)
        search_structure(&state, list->structures[i]);
    return state.best;
}

lam_status lami_view_fit_structures(lam_view *view, lam_structure *const *structures, size_t count,
                                    double margin) {
    LAMI_TRY(lami_view_check(view));
    LAMI_TRY(lami_scene_update(view->scene));
    for (size_t i = 0; i < count; i++)
        if (structures[i]->extras)
            LAMI_TRY(lami_structure_gather(structures[i]));
    return lami_camera_fit(&view->camera, list_support, &(structure_list){structures, count},
                           margin);
}

lam_status lami_view_query(lam_view *view, bool (*test)(void *user, const lam_box *box),
                           lam_status (*visit)(void *user, lam_structure *structure), void *user) {
    LAMI_TRY(lami_view_check(view));
    LAMI_TRY(lami_view_sync(view));
    return run_query(view, 0, view->frame_layers.count, (query){test, visit, user});
}
