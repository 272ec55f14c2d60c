/* A segment from the point toward the eye goes down the layer's trees, and then down the clusters
 * of each array that it reaches, until it meets any triangle. */
#include "graphic3d/view/sight_line.h"

#include "base/clip.h"

/* The segment starts this many pixels before the point. */
enum { CLEARANCE = 3 };

typedef struct segment {
    lam_vec3 start, way; /* It runs from 0 to `end` times `way`. */
    double end;
} segment;

typedef struct sight_line {
    const lam_view *view;
    const lami_bucket *bucket;
    segment path;
    bool is_blocked;
} sight_line;

bool lami_view_clips(const lam_view *view, const lam_structure *structure, lam_vec3 point) {
    const lam_clip_plane *own = NULL;
    const size_t own_count = lam_structure_clip_planes(structure, &own);
    return !lami_persistence_of(structure) &&
           (!lami_clip_keeps(own, own_count, point) ||
            (!(structure->flags & LAM_STRUCTURE_UNCLIPPED) &&
             !lami_clip_keeps(view->clip_planes, view->clip_plane_count, point)));
}

static bool meets_box(const segment *path, lam_vec3 min, lam_vec3 max) {
    double enter = 0;
    double leave = path->end;
    for (int axis = 0; axis < 3; axis++) {
        const double low = lami_component(min, axis) - lami_component(path->start, axis);
        const double high = lami_component(max, axis) - lami_component(path->start, axis);
        const double way = lami_component(path->way, axis);
        if (way == 0 && (low > 0 || high < 0))
            return false;
        if (way == 0)
            continue;
        enter = lami_max(enter, (way > 0 ? low : high) / way);
        leave = lami_min(leave, (way > 0 ? high : low) / way);
    }
    return enter <= leave;
}

/* Where along a segment it crosses a triangle, or below 0. */
static double crossing(const segment *path, const lam_array_data *data, size_t triangle) {
    lam_vec3 p[3];
    for (size_t i = 0; i < 3; i++)
        p[i] = lami_sub(lami_vec3_from_floats(data->positions +
                                              (size_t)3 * lam_array_index(data, 3 * triangle + i)),
                        path->start);
    const double a = lami_dot(path->way, lami_cross(p[1], p[2]));
    const double b = lami_dot(path->way, lami_cross(p[2], p[0]));
    const double c = lami_dot(path->way, lami_cross(p[0], p[1]));
    if (((a < 0 || b < 0 || c < 0) && (a > 0 || b > 0 || c > 0)) || a + b + c == 0)
        return -1;
    return lami_dot(p[0], lami_cross(p[1], p[2])) / (a + b + c);
}

static bool blocks(const sight_line *line, const lam_structure *structure,
                   const lam_array_data *data, const segment *local, uint32_t triangle) {
    const double at = crossing(local, data, triangle);
    if (!(at >= 0 && at <= local->end))
        return false;
    const lam_instance_row *row = lami_row_of(structure);
    const lam_element_row *element = lam_instance_element(row, data, triangle);
    return (element ? !element->hidden : !row->styled_only) &&
           !lami_view_clips(line->view, structure,
                            lami_along(line->path.start, line->path.way, at));
}

static lam_status try_array(sight_line *line, const lam_structure *structure, lam_array *array,
                            segment local) {
    const lam_clusters *clusters = NULL;
    LAMI_TRY(lami_array_fit_clusters(array, &clusters));
    local.start = lami_sub(local.start, array->data.origin);
    for (uint32_t i = 0; i < clusters->node_count && !line->is_blocked;) {
        const lam_cluster_node *node = &clusters->nodes[i];
        const bool meets =
            meets_box(&local, lami_vec3_from_floats(node->min), lami_vec3_from_floats(node->max));
        i = meets ? i + 1 : node->next;
        const uint32_t count = meets && lam_cluster_is_leaf(node) ? node->count : 0;
        for (uint32_t k = 0; k < count && !line->is_blocked; k++)
            line->is_blocked = blocks(line, structure, &array->data, &local,
                                      lam_clusters_primitive(clusters, node->first + k));
    }
    return LAM_OK;
}

static lam_status try_member(void *user, uint32_t key) {
    sight_line *line = user;
    const lam_structure *structure = line->bucket->members.data[key];
    const lam_scene *scene = structure->scene;
    lam_transform to_local;
    if (!lam_transform_invert(lami_row_of(structure)->transform, &to_local))
        return LAM_OK;
    const segment local = {lami_map_point(&to_local, line->path.start),
                           lami_map_vector(&to_local, line->path.way), line->path.end};
    for (uint32_t i = 0; i < structure->item_count && !line->is_blocked; i++) {
        const lam_item *item = &structure->items[i];
        if (item->flags & LAM_ITEM_OPAQUE &&
            lami_style_at(scene, item->style)->row.alpha_mode != LAM_ALPHA_MASK)
            LAMI_TRY(try_array(line, structure, lami_geometry_at(scene, item->geometry)->row.array,
                               local));
    }
    return LAM_OK;
}

static bool meets_node(const void *subject, const lami_bvh_node *node) {
    const sight_line *line = subject;
    return !line->is_blocked && meets_box(&line->path, node->box.min, node->box.max);
}

lam_status lami_layer_hides_point(const lam_view *view, const lami_view_layer *layer,
                                  const lam_viewpoint *viewpoint, lam_vec3 point, bool *out) {
    const lam_vec3 to_eye = lami_sub(viewpoint->eye, point);
    segment path = {.way = lami_row(&viewpoint->rotation, 2), .end = HUGE_VAL};
    if (viewpoint->perspective)
        path = (segment){.way = to_eye, .end = 1};
    const double clearance = CLEARANCE * view->pixel_ratio * viewpoint->pixel_size;
    path.start = lami_along(point, path.way, clearance);
    path.end -= clearance;
    sight_line line = {.view = view, .path = path};
    for (int priority = 0; priority < LAMI_PRIORITY_COUNT; priority++) {
        line.bucket = &layer->buckets[priority];
        if (line.bucket->opaque_count > 0)
            LAMI_TRY(lami_bvh_search(&line.bucket->tree, meets_node, &line, try_member, &line));
    }
    *out = line.is_blocked;
    return LAM_OK;
}
