/* The piece is mapped into the probe's space, where the ray is the z axis and z is the depth. Its
 * tree of clusters is then walked better child first, skipping the boxes that lie further from the
 * axis than the tolerance, or that the probe's bar or far end rules out. A point or a line touches
 * if the screen shows it within the tolerance of the axis. A triangle touches if the axis passes
 * through it, or if one of its sides touches. */
#include "selectmgr/contact.h"

#include "selectmgr/drawn.h"

typedef struct scan {
    const lami_probing *probing;
    const lami_probe *probe;
    const lami_pick_piece *piece;
    const lam_array_data *data;
    lam_transform to_probe; /* From the array's positions. */
    double reach;           /* The tolerance, and the size of a label. */
    bool mirrored;
} scan;

static lam_transform to_probe(const lami_probe *probe, const lam_transform *model) {
    const lam_vec3 columns[] = {lami_column(model, 0), lami_column(model, 1), lami_column(model, 2),
                                lami_sub(lami_column(model, 3), probe->ray.origin)};
    lam_transform result;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            result.m[row][column] = lami_dot(probe->axes[row], columns[column]);
    return result;
}

static lam_box box_of(const scan *s, const lam_cluster_node *node) {
    const lam_box local = lami_float_box(node->min, node->max);
    return lami_map_box(&s->to_probe, &local);
}

static lami_approach enter(const scan *s, const lam_cluster_node *node) {
    const lam_box box = box_of(s, node);
    return lami_probe_approach(s->probe, &box, s->reach - s->probe->tolerance);
}

/* `local` is the point of contact among the array's positions. */
static lam_status report(const scan *s, uint32_t primitive, lam_vec3 local, lami_contact contact) {
    const lami_pick_piece *piece = s->piece;
    contact.primitive = primitive;
    contact.element = lami_element_of(s->data, primitive);
    contact.point = lami_map_point(&piece->transform, local);
    if (contact.depth < s->probe->near || contact.depth > s->probe->far ||
        !lami_clip_keeps(piece->planes, piece->plane_count, contact.point) ||
        lami_piece_hides(piece, contact.element))
        return LAM_OK;
    return s->probing->touch(s->probing->user, piece, &contact);
}

static lam_status touch_point(const scan *s, uint32_t primitive, lam_vec3 local) {
    const lam_vec3 p = lami_map_point(&s->to_probe, local);
    const double unit = lami_probe_unit(s->probe, p.z);
    /* The pointer, from the point. */
    double x = -p.x / unit;
    double y = -p.y / unit;
    const lami_label *label = s->piece->label;
    if (label) {
        x -= LAMI_CLAMP(x, label->left, label->right);
        y -= LAMI_CLAMP(y, label->bottom, label->top);
    }
    const double distance = sqrt(x * x + y * y);
    if (!(distance <= s->probe->tolerance))
        return LAM_OK;
    return report(s, primitive, local, (lami_contact){.depth = p.z, .distance = distance});
}

/* The distance of a segment of the probe's space from its axis as the screen shows it, and the
 * share of the way from `a` to `b` at which it is nearest. */
static double segment_distance(const lami_probe *probe, lam_vec3 a, lam_vec3 b, double *share) {
    const double near = probe->perspective ? 1e-9 * lami_max(a.z, b.z) : probe->near;
    *share = 0;
    if (a.z <= near && b.z <= near)
        return HUGE_VAL;
    const double first = a.z < near ? (near - a.z) / (b.z - a.z) : 0;
    const double last = b.z < near ? (near - a.z) / (b.z - a.z) : 1;
    const lam_vec3 from = lami_lerp(a, b, first);
    const lam_vec3 to = lami_lerp(a, b, last);
    const double from_unit = lami_probe_unit(probe, from.z);
    const double to_unit = lami_probe_unit(probe, to.z);
    const lam_vec3 start = lami_vec3(from.x / from_unit, from.y / from_unit, 0);
    const lam_vec3 step = lami_sub(lami_vec3(to.x / to_unit, to.y / to_unit, 0), start);
    const double length_squared = lami_dot(step, step);
    const double k = length_squared > 0 ? LAMI_CLAMP(-lami_dot(start, step) / length_squared, 0, 1)
                                        : (double)(to.z < from.z);
    *share = first + (last - first) * k * from_unit / (k * from_unit + (1 - k) * to_unit);
    return lami_length(lami_along(start, step, k));
}

static lam_status touch_line(const scan *s, uint32_t primitive) {
    const lam_vec3 from = lami_mesh_point(s->data, 2 * (size_t)primitive);
    const lam_vec3 to = lami_mesh_point(s->data, 2 * (size_t)primitive + 1);
    const lam_vec3 a = lami_map_point(&s->to_probe, from);
    const lam_vec3 b = lami_map_point(&s->to_probe, to);
    const double radius = s->reach * lami_probe_unit(s->probe, lami_max(a.z, b.z));
    if (lami_min(a.x, b.x) > radius || lami_max(a.x, b.x) < -radius ||
        lami_min(a.y, b.y) > radius || lami_max(a.y, b.y) < -radius)
        return LAM_OK;
    double share;
    const double distance = segment_distance(s->probe, a, b, &share);
    if (!(distance <= s->probe->tolerance))
        return LAM_OK;
    return report(
        s, primitive, lami_lerp(from, to, share),
        (lami_contact){.dimension = 1, .depth = a.z + (b.z - a.z) * share, .distance = distance});
}

/* The weights of the corners at the point of a triangle that is nearest the axis, which is returned
 * as a distance. `sides` are twice the areas that the axis makes with each side. */
static double triangle_weights(const lami_probe *probe, const lam_vec3 *p, const double *sides,
                               double *weights) {
    const double area = sides[0] + sides[1] + sides[2];
    const bool inside = (sides[0] >= 0 && sides[1] >= 0 && sides[2] >= 0) ||
                        (sides[0] <= 0 && sides[1] <= 0 && sides[2] <= 0);
    if (inside && area != 0) {
        for (int i = 0; i < 3; i++)
            weights[i] = sides[i] / area;
        return 0;
    }
    double nearest = HUGE_VAL;
    for (int i = 0; i < 3 && probe->tolerance > 0; i++) {
        double share;
        const double distance = segment_distance(probe, p[i], p[(i + 1) % 3], &share);
        if (distance < nearest) {
            nearest = distance;
            weights[i] = 1 - share;
            weights[(i + 1) % 3] = share;
            weights[(i + 2) % 3] = 0;
        }
    }
    return nearest;
}

static lam_status touch_triangle(const scan *s, uint32_t primitive, const lam_vec3 *corners) {
    lam_vec3 p[3];
    for (int i = 0; i < 3; i++)
        p[i] = lami_map_point(&s->to_probe, corners[i]);
    const double sides[] = {p[1].x * p[2].y - p[1].y * p[2].x, p[2].x * p[0].y - p[2].y * p[0].x,
                            p[0].x * p[1].y - p[0].y * p[1].x};
    const bool faces_away = (sides[0] + sides[1] + sides[2] < 0) != s->mirrored;
    if (faces_away && s->piece->culls_back_faces)
        return LAM_OK;
    lami_contact contact = {.dimension = 2};
    const double *weights = contact.weights;
    contact.distance = triangle_weights(s->probe, p, sides, contact.weights);
    contact.depth = weights[0] * p[0].z + weights[1] * p[1].z + weights[2] * p[2].z;
    if (!(contact.distance <= s->probe->tolerance) ||
        (s->probe->bar &&
         !lami_probe_wants(s->probe, (lami_approach){contact.distance, contact.depth})))
        return LAM_OK;
    const lam_vec3 u = lami_sub(corners[1], corners[0]);
    const lam_vec3 v = lami_sub(corners[2], corners[0]);
    const lam_transform *model = &s->piece->transform;
    contact.normal =
        lami_normalize(lami_cross(lami_map_vector(model, u), lami_map_vector(model, v)));
    if (lami_dot(contact.normal, s->probe->ray.direction) > 0)
        contact.normal = lami_scale(contact.normal, -1);
    return report(s, primitive, lami_along(lami_along(corners[0], u, weights[1]), v, weights[2]),
                  contact);
}

/* True if all three corners lie beyond `radius` on one side of the axis. */
static inline bool is_aside(const double *row, const lam_vec3 *corners, double radius) {
    const lam_vec3 axis = lami_vec3(row[0], row[1], row[2]);
    const double a = lami_dot(axis, corners[0]);
    const double b = lami_dot(axis, corners[1]);
    const double c = lami_dot(axis, corners[2]);
    const double low = lami_min(a, lami_min(b, c)) + row[3];
    const double high = lami_max(a, lami_max(b, c)) + row[3];
    return lami_max(low, -high) > radius;
}

static lam_status scan_triangles(const scan *s, const lami_tree *tree,
                                 const lam_cluster_node *leaf) {
    const double reach = s->probe->bar ? lami_min(s->reach, s->probe->bar->outer) : s->reach;
    const double radius = reach * lami_probe_unit(s->probe, box_of(s, leaf).max.z);
    for (uint32_t place = leaf->first; place < leaf->first + leaf->count; place++) {
        const uint32_t primitive = lam_clusters_primitive(&tree->clusters, place);
        const size_t first = 3 * (size_t)primitive;
        const lam_vec3 corners[] = {lami_mesh_point(s->data, first),
                                    lami_mesh_point(s->data, first + 1),
                                    lami_mesh_point(s->data, first + 2)};
        if (!is_aside(s->to_probe.m[0], corners, radius) &&
            !is_aside(s->to_probe.m[1], corners, radius))
            LAMI_TRY(touch_triangle(s, primitive, corners));
    }
    return LAM_OK;
}

static lam_status scan_leaf(const scan *s, const lami_tree *tree, const lam_cluster_node *leaf) {
    if (s->data->primitive == LAM_TRIANGLES)
        return scan_triangles(s, tree, leaf);
    for (uint32_t place = leaf->first; place < leaf->first + leaf->count; place++) {
        const uint32_t primitive = lam_clusters_primitive(&tree->clusters, place);
        LAMI_TRY(s->data->primitive == LAM_LINES
                     ? touch_line(s, primitive)
                     : touch_point(s, primitive, lami_mesh_point(s->data, primitive)));
    }
    return LAM_OK;
}

static lam_status end_leaf(const scan *s, const lam_cluster_node *leaf) {
    if (!s->probing->end_cluster)
        return LAM_OK;
    const lam_box box = box_of(s, leaf);
    const double width = lami_max(box.max.x - box.min.x, box.max.y - box.min.y);
    const double unit = lami_probe_unit(s->probe, box.min.z);
    return s->probing->end_cluster(s->probing->user, unit > 0 ? width / unit : HUGE_VAL);
}

static lam_status scan_tree(const scan *s, const lami_tree *tree, lami_approach root) {
    const lam_cluster_node *nodes = tree->clusters.nodes;
    struct {
        uint32_t node;
        lami_approach approach;
    } stack[LAM_CLUSTER_MAX_DEPTH + 1];
    stack[0].node = 0;
    stack[0].approach = root;
    for (size_t top = 1; top > 0;) {
        if (!lami_probe_wants(s->probe, stack[--top].approach))
            continue;
        const uint32_t node = stack[top].node;
        if (lami_tree_is_leaf(tree, node)) {
            LAMI_TRY(scan_leaf(s, tree, &nodes[node]));
            LAMI_TRY(end_leaf(s, &nodes[node]));
            continue;
        }
        const uint32_t children[] = {node + 1, nodes[node + 1].next};
        const lami_approach approaches[] = {enter(s, &nodes[children[0]]),
                                            enter(s, &nodes[children[1]])};
        const int later = lami_probe_defers(s->probe, approaches[1], approaches[0]);
        for (int i = 0; i < 2; i++, top++) {
            stack[top].node = children[later ^ i];
            stack[top].approach = approaches[later ^ i];
        }
    }
    return LAM_OK;
}

lam_status lami_probe_piece(const lami_probing *probing, const lami_pick_piece *piece) {
    const scan s = {
        .probing = probing,
        .probe = probing->probe,
        .piece = piece,
        .data = lam_array_get_data(piece->array),
        .to_probe = to_probe(probing->probe, &piece->transform),
        .reach = probing->probe->tolerance + (piece->label ? lami_label_size(piece->label) : 0),
        .mirrored = lami_determinant(&piece->transform) < 0,
    };
    /* The bounds come first, so that a miss builds no tree. */
    lam_cluster_node bounds;
    memcpy(bounds.min, s.data->min, sizeof bounds.min);
    memcpy(bounds.max, s.data->max, sizeof bounds.max);
    const lami_approach root = enter(&s, &bounds);
    if (!lami_probe_wants(s.probe, root))
        return LAM_OK;
    lami_tree tree;
    LAMI_TRY(lami_tree_init(&tree, piece->array));
    return scan_tree(&s, &tree, root);
}
