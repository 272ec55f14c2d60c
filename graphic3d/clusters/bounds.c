/* The boxes and normal cones of cluster nodes. */
#include "graphic3d/clusters/build.h"

#include <cglm/struct/vec3.h>
#include <math.h>

/* Cones are widened by this sine, against rounding here and in lam_cluster_faces_away(). */
#define CONE_MARGIN 0.01F

/* A cone with a smaller cosine than this is seldom seen wholly from behind. */
#define WIDEST_CONE_COSINE 0.2F

static vec3s load(const float *xyz) {
    return (vec3s){{xyz[0], xyz[1], xyz[2]}};
}

/* Not finite if `v` is too long or too short for floats, which then rules out a cone. */
static vec3s normalize(vec3s v) {
    const float square = glms_vec3_norm2(v);
    return glms_vec3_scale(v, square > 1e-36F && square < 1e36F ? 1 / sqrtf(square) : NAN);
}

static void set_cone(lam_cluster_node *node, vec3s axis, float cosine) {
    const bool is_useful = cosine > WIDEST_CONE_COSINE && isfinite(axis.raw[0]);
    for (int i = 0; i < 3; i++)
        node->cone_axis[i] = is_useful ? axis.raw[i] : 0;
    node->cone_sine = is_useful ? sqrtf(LAMI_MAX(1 - cosine * cosine, 0)) + CONE_MARGIN : 1;
}

static void fit_cone(lam_cluster_node *leaf, vec3s *normals, uint32_t count) {
    vec3s sum = glms_vec3_zero();
    for (uint32_t i = 0; i < count; i++) {
        normals[i] = normalize(normals[i]);
        sum = glms_vec3_add(sum, normals[i]);
    }
    const vec3s axis = normalize(sum);
    float cosine = 1;
    for (uint32_t i = 0; i < count; i++)
        cosine = glm_min(glms_vec3_dot(axis, normals[i]), cosine);
    set_cone(leaf, axis, cosine);
}

void lami_bound_cluster(const lam_array_data *data, const lam_clusters *clusters,
                        lam_cluster_node *leaf) {
    vec3s low = glms_vec3_broadcast(INFINITY);
    vec3s high = glms_vec3_broadcast(-INFINITY);
    vec3s normals[LAM_CLUSTER_SIZE];
    uint32_t normal_count = 0;
    for (uint32_t i = 0; i < leaf->count; i++) {
        const float *corners[3];
        lami_primitive_corners(data, lam_clusters_primitive(clusters, leaf->first + i), corners);
        const vec3s a = load(corners[0]);
        const vec3s b = load(corners[1]);
        const vec3s c = load(corners[2]);
        low = glms_vec3_minv(low, glms_vec3_minv(a, glms_vec3_minv(b, c)));
        high = glms_vec3_maxv(high, glms_vec3_maxv(a, glms_vec3_maxv(b, c)));
        normals[normal_count] = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        normal_count += !glms_vec3_eq(normals[normal_count], 0);
    }
    memcpy(leaf->min, low.raw, sizeof leaf->min);
    memcpy(leaf->max, high.raw, sizeof leaf->max);
    fit_cone(leaf, normals, data->primitive == LAM_TRIANGLES ? normal_count : 0);
}

/* The cosine of the angle from `axis` to the far side of a node's cone. */
static float cosine_to_hold(vec3s axis, const lam_cluster_node *node) {
    const float cosine = glms_vec3_dot(axis, load(node->cone_axis));
    const float sine = sqrtf(LAMI_MAX(1 - cosine * cosine, 0));
    return cosine * sqrtf(1 - node->cone_sine * node->cone_sine) - sine * node->cone_sine;
}

void lami_bound_branch(lam_cluster_node *branch, const lam_cluster_node *a,
                       const lam_cluster_node *b) {
    memcpy(branch->min, glms_vec3_minv(load(a->min), load(b->min)).raw, sizeof branch->min);
    memcpy(branch->max, glms_vec3_maxv(load(a->max), load(b->max)).raw, sizeof branch->max);
    const vec3s axis = normalize(glms_vec3_add(load(a->cone_axis), load(b->cone_axis)));
    const float cosine_a = cosine_to_hold(axis, a);
    const float cosine_b = cosine_to_hold(axis, b);
    set_cone(branch, axis, LAMI_MIN(cosine_a, cosine_b));
}
