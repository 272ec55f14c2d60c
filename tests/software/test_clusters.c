#include "tests/software/rig.h"

#include "base/base.h"
#include "base/linear.h"

#include <stdlib.h>

static lam_vec3 corner_of(const lam_array_data *data, uint32_t primitive, int corner) {
    const int count = data->primitive == LAM_TRIANGLES ? 3 : 3 - (int)data->primitive;
    const size_t index = (size_t)primitive * count + corner % count;
    return lami_vec3_from_floats(data->positions + (size_t)3 * lam_array_index(data, index));
}

static size_t count_corners_outside(const lam_array_data *data, const lam_clusters *clusters,
                                    const lam_cluster_node *node) {
    const lam_box box = {lami_vec3_from_floats(node->min), lami_vec3_from_floats(node->max)};
    size_t outside = 0;
    for (uint32_t i = 0; i < 3 * node->count; i++) {
        const uint32_t primitive = lam_clusters_primitive(clusters, node->first + i / 3);
        const lam_vec3 p = corner_of(data, primitive, (int)i % 3);
        outside += !lami_boxes_overlap(&box, &(lam_box){p, p});
    }
    return outside;
}

/* Checks all that the header promises, and drops the array. */
static void check_clusters(lam_array *array) {
    const lam_array_data *data = lam_array_get_data(array);
    const lam_clusters *clusters;
    cr_ok(lam_array_get_clusters(array, &clusters));
    uint8_t *seen = calloc(data->primitive_count + 1, 1);
    cr_assert(seen);
    size_t faults = 0;
    uint32_t leaves = 0;
    uint32_t place = 0;
    for (uint32_t i = 0; i < clusters->node_count; i++) {
        const lam_cluster_node *node = &clusters->nodes[i];
        faults += count_corners_outside(data, clusters, node) + (node->first != place);
        if (!lam_cluster_is_leaf(node)) {
            const lam_cluster_node *second = &clusters->nodes[node[1].next];
            faults += node->count != node[1].count + second->count || node->next != second->next;
            continue;
        }
        faults += node->next != i + 1 || node->count == 0;
        for (leaves++; place < node->first + node->count; place++)
            faults += seen[lam_clusters_primitive(clusters, place)]++;
    }
    cr_assert_eq(faults, 0);
    cr_assert_eq(place, data->primitive_count);
    cr_assert_eq(leaves, clusters->cluster_count);
    free(seen);
    lam_array_unref(array);
}

Test(clusters, hold_each_primitive_once_within_their_boxes) {
    enum { MOST = 6 * 9000 };
    static float positions[3 * MOST];
    test_random random = {1};
    for (size_t i = 0; i < LAMI_COUNT(positions); i++)
        positions[i] = (float)test_random_between(&random, -5, 50);
    const size_t counts[] = {0, 6, 384, 390, 768, 774, MOST};
    for (size_t i = 0; i < LAMI_COUNT(counts); i++)
        for (lam_primitive kind = LAM_TRIANGLES; kind <= LAM_POINTS; kind++)
            check_clusters(make_primitives(kind, positions, counts[i]));
    check_clusters(make_ball(100, false));
}

Test(clusters, take_primitives_that_coincide_or_span_all_floats) {
    static float positions[3 * 3000];
    check_clusters(make_primitives(LAM_TRIANGLES, positions, 3000));
    positions[0] = 1e30F;
    positions[9] = -1e30F;
    check_clusters(make_primitives(LAM_TRIANGLES, positions, 3000));
}

static size_t count_facing(const lam_array_data *data, const lam_clusters *clusters,
                           const lam_cluster_node *node, const float eye[4]) {
    size_t facing = 0;
    for (uint32_t i = node->first; i < node->first + node->count; i++) {
        const uint32_t primitive = lam_clusters_primitive(clusters, i);
        const lam_vec3 a = corner_of(data, primitive, 0);
        const lam_vec3 normal = lami_cross(lami_sub(corner_of(data, primitive, 1), a),
                                           lami_sub(corner_of(data, primitive, 2), a));
        facing += lami_dot(normal, lami_along(lami_vec3_from_floats(eye), a, -eye[3])) > 1e-12;
    }
    return facing;
}

Test(clusters, face_away_only_if_all_their_triangles_do) {
    lam_array *ball = make_ball(60, false);
    const lam_clusters *clusters;
    cr_ok(lam_array_get_clusters(ball, &clusters));
    test_random random = {2};
    size_t culled = 0;
    size_t wrong = 0;
    for (int trial = 0; trial < 20; trial++) {
        const lam_vec3 p = test_random_point(&random, -4, 4);
        const float eye[] = {(float)p.x, (float)p.y, (float)p.z, (float)(trial % 2)};
        for (uint32_t i = 0; i < clusters->node_count; i++) {
            const lam_cluster_node *node = &clusters->nodes[i];
            if (!lam_cluster_faces_away(node, eye))
                continue;
            culled += lam_cluster_is_leaf(node);
            wrong += count_facing(lam_array_get_data(ball), clusters, node, eye);
        }
    }
    cr_assert_eq(wrong, 0);
    cr_assert_gt(culled, 20 * clusters->cluster_count / 4);
    lam_array_unref(ball);
}

Test(clusters, are_built_once_and_never_for_a_dynamic_array) {
    test_watch_allocations();
    lam_array *ball = make_ball(40, false);
    const lam_clusters *first = NULL;
    const size_t blocks = test_live_blocks();
    for (size_t failing = 1; !first; failing++) {
        test_fail_allocation(failing);
        const lam_status status = lam_array_get_clusters(ball, &first);
        cr_assert_eq(status, test_allocation_failed() ? LAM_ERROR_MEMORY : LAM_OK);
        cr_assert_eq(test_live_blocks(), blocks + (first != NULL));
    }
    test_fail_allocation(0);
    const lam_clusters *second;
    cr_ok(lam_array_get_clusters(ball, &second));
    cr_assert_eq(first, second);
    lam_array_unref(ball);

    ball = make_ball(4, true);
    cr_fails(lam_array_get_clusters(ball, &second), LAM_ERROR_STATE);
    lam_array_unref(ball);
}
