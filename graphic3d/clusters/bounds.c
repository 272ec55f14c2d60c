/* The boxes and normal cones of cluster nodes. */
#include "graphic3d/clusters/build.h"

#include <math.h>

/* Cones are widened by this sine, against rounding here and in lam_cluster_faces_away(). */
#define CONE_MARGIN 0.01F

/* A cone with a smaller cosine than this is seldom seen wholly from behind. */
#define WIDEST_CONE_COSINE 0.2F

/* x, y, z and an unused lane. An array's positions may be read past their end. */
typedef float vector __attribute__((vector_size(16)));
typedef int32_t vector_mask __attribute__((vector_size(16)));

static vector load_position(const float *position) {
    vector v;
    memcpy(&v, position, sizeof v);
    return (vector)((vector_mask)v & (vector_mask){-1, -1, -1, 0});
}

static vector lesser(vector a, vector b) {
    const vector_mask takes_a = a < b;
    return (vector)(((vector_mask)a & takes_a) | ((vector_mask)b & ~takes_a));
}

static vector greater(vector a, vector b) {
    const vector_mask takes_a = a > b;
    return (vector)(((vector_mask)a & takes_a) | ((vector_mask)b & ~takes_a));
}

static float dot(vector a, vector b) {
    const vector product = a * b;
    return product[0] + product[1] + product[2];
}

static vector turn(vector v) {
    return (vector){v[1], v[2], v[0], v[3]};
}

static vector cross(vector a, vector b) {
    return turn(a * turn(b) - turn(a) * b);
}

/* Not finite if `v` is too long or too short for floats, which then rules out a cone. */
static vector normalize(vector v) {
    const float square = dot(v, v);
    return square > 1e-36F && square < 1e36F ? v * (1 / sqrtf(square)) : v * NAN;
}

static void set_cone(lam_cluster_node *node, vector axis, float cosine) {
    const bool is_useful = cosine > WIDEST_CONE_COSINE && isfinite(axis[0]);
    for (int i = 0; i < 3; i++)
        node->cone_axis[i] = is_useful ? axis[i] : 0;
    node->cone_sine = is_useful ? sqrtf(LAMI_MAX(1 - cosine * cosine, 0)) + CONE_MARGIN : 1;
}

static void fit_cone(lam_cluster_node *leaf, vector *normals, uint32_t count) {
    vector sum = {0};
    for (uint32_t i = 0; i < count; i++) {
        normals[i] = normalize(normals[i]);
        sum += normals[i];
    }
    const vector axis = normalize(sum);
    float cosine = 1;
    for (uint32_t i = 0; i < count; i++)
        cosine = LAMI_MIN(dot(axis, normals[i]), cosine);
    set_cone(leaf, axis, cosine);
}

void lami_bound_cluster(const lam_array_data *data, const lam_clusters *clusters,
                        lam_cluster_node *leaf) {
    vector low = {INFINITY, INFINITY, INFINITY, 0};
    vector high = -low;
    vector normals[LAM_CLUSTER_SIZE];
    uint32_t normal_count = 0;
    for (uint32_t i = 0; i < leaf->count; i++) {
        const float *corners[3];
        lami_primitive_corners(data, lam_clusters_primitive(clusters, leaf->first + i), corners);
        const vector a = load_position(corners[0]);
        const vector b = load_position(corners[1]);
        const vector c = load_position(corners[2]);
        low = lesser(low, lesser(a, lesser(b, c)));
        high = greater(high, greater(a, greater(b, c)));
        const vector normal = cross(b - a, c - a);
        normals[normal_count] = normal;
        normal_count += normal[0] != 0 || normal[1] != 0 || normal[2] != 0;
    }
    memcpy(leaf->min, &low, sizeof leaf->min);
    memcpy(leaf->max, &high, sizeof leaf->max);
    fit_cone(leaf, normals, data->primitive == LAM_TRIANGLES ? normal_count : 0);
}

static vector cone_axis(const lam_cluster_node *node) {
    return (vector){node->cone_axis[0], node->cone_axis[1], node->cone_axis[2], 0};
}

/* The cosine of the angle from `axis` to the far side of a node's cone. */
static float cosine_to_hold(vector axis, const lam_cluster_node *node) {
    const float cosine = dot(axis, cone_axis(node));
    const float sine = sqrtf(LAMI_MAX(1 - cosine * cosine, 0));
    return cosine * sqrtf(1 - node->cone_sine * node->cone_sine) - sine * node->cone_sine;
}

void lami_bound_branch(lam_cluster_node *branch, const lam_cluster_node *a,
                       const lam_cluster_node *b) {
    for (int i = 0; i < 3; i++) {
        branch->min[i] = LAMI_MIN(a->min[i], b->min[i]);
        branch->max[i] = LAMI_MAX(a->max[i], b->max[i]);
    }
    const vector axis = normalize(cone_axis(a) + cone_axis(b));
    const float cosine_a = cosine_to_hold(axis, a);
    const float cosine_b = cosine_to_hold(axis, b);
    set_cone(branch, axis, LAMI_MIN(cosine_a, cosine_b));
}
