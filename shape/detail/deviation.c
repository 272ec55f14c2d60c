/* Measuring how far one mesh strays from another. The simplifier's own figure is an average, which
 * misses a small feature that has vanished. */
#include "base/background.h"
#include "shape/detail/detail.h"

#include <lamina/clusters.h>

#define SAMPLE_SIZE 30000

/* Distances here are squared. */
typedef struct gauge {
    const lam_array_data *mesh;
    const lam_clusters *clusters;
    double farthest;
    uint32_t last_triangle; /* The next point is likely to be near it too. */
} gauge;

static double distance_to_side(lam_vec3 a, lam_vec3 b) {
    const lam_vec3 side = lami_sub(b, a);
    const double square = lami_dot(side, side);
    const double t = square > 0 ? -lami_dot(a, side) / square : 0;
    const lam_vec3 nearest = lami_along(a, side, LAMI_CLAMP(t, 0, 1));
    return lami_dot(nearest, nearest);
}

static double gap_to_span(double a, double b, double c) {
    return lami_max(0, lami_max(lami_min(a, lami_min(b, c)), -lami_max(a, lami_max(b, c))));
}

/* May give any value from `limit` up if the triangle is no nearer than that. */
static double distance_to_triangle(const lam_array_data *mesh, size_t triangle, lam_vec3 point,
                                   double limit) {
    const lam_vec3 a = lami_sub(lami_mesh_point(mesh, 3 * triangle), point);
    const lam_vec3 b = lami_sub(lami_mesh_point(mesh, 3 * triangle + 1), point);
    const lam_vec3 c = lami_sub(lami_mesh_point(mesh, 3 * triangle + 2), point);
    const lam_vec3 gap = {gap_to_span(a.x, b.x, c.x), gap_to_span(a.y, b.y, c.y),
                          gap_to_span(a.z, b.z, c.z)};
    if (lami_dot(gap, gap) >= limit)
        return limit;
    const lam_vec3 normal = lami_cross(lami_sub(b, a), lami_sub(c, a));
    const double height = lami_dot(normal, a);
    const double square = lami_dot(normal, normal);
    if (height * height > limit * square)
        return limit;
    if (square > 0 && lami_dot(lami_cross(a, b), normal) >= 0 &&
        lami_dot(lami_cross(b, c), normal) >= 0 && lami_dot(lami_cross(c, a), normal) >= 0)
        return height * height / square;
    return lami_min(distance_to_side(a, b),
                    lami_min(distance_to_side(b, c), distance_to_side(c, a)));
}

static double distance_to_node(const lam_cluster_node *node, lam_vec3 point) {
    const lam_vec3 below = lami_sub(lami_vec3_from_floats(node->min), point);
    const lam_vec3 above = lami_sub(point, lami_vec3_from_floats(node->max));
    const lam_vec3 gap = {lami_max(0, lami_max(below.x, above.x)),
                          lami_max(0, lami_max(below.y, above.y)),
                          lami_max(0, lami_max(below.z, above.z))};
    return lami_dot(gap, gap);
}

static double search_cluster(gauge *g, const lam_cluster_node *node, lam_vec3 point,
                             double nearest) {
    for (uint32_t i = 0; i < node->count && nearest > g->farthest; i++) {
        const uint32_t triangle = lam_clusters_primitive(g->clusters, node->first + i);
        const double distance = distance_to_triangle(g->mesh, triangle, point, nearest);
        if (distance < nearest) {
            nearest = distance;
            g->last_triangle = triangle;
        }
    }
    return nearest;
}

/* The search ends as soon as the point cannot be the farthest. */
static void measure_point(gauge *g, lam_vec3 point) {
    const lam_cluster_node *nodes = g->clusters->nodes;
    double nearest = distance_to_triangle(g->mesh, g->last_triangle, point, HUGE_VAL);
    uint32_t stack[LAM_CLUSTER_MAX_DEPTH + 1];
    stack[0] = 0;
    for (size_t depth = 1; depth > 0 && nearest > g->farthest;) {
        const uint32_t index = stack[--depth];
        if (distance_to_node(&nodes[index], point) >= nearest)
            continue;
        if (lam_cluster_is_leaf(&nodes[index])) {
            nearest = search_cluster(g, &nodes[index], point, nearest);
            continue;
        }
        const uint32_t children[] = {index + 1, nodes[index + 1].next};
        const bool nearer = distance_to_node(&nodes[children[1]], point) <
                            distance_to_node(&nodes[children[0]], point);
        stack[depth++] = children[!nearer];
        stack[depth++] = children[nearer];
    }
    g->farthest = lami_max(g->farthest, nearest);
}

/* A triangle whose corners lie on a curved surface is farthest from it at its centre or, if it is
 * blunt, in the middle of its longest side. */
static void measure_inside(gauge *g, const lam_vec3 corners[3]) {
    lam_vec3 center = {0};
    lam_vec3 middle = {0};
    double longest = -1;
    for (size_t i = 0; i < 3; i++) {
        const lam_vec3 side = lami_sub(corners[(i + 1) % 3], corners[i]);
        center = lami_along(center, corners[i], 1.0 / 3);
        if (lami_dot(side, side) > longest) {
            longest = lami_dot(side, side);
            middle = lami_along(corners[i], side, 0.5);
        }
    }
    measure_point(g, center);
    measure_point(g, middle);
}

/* Measures the vertices that `from` uses, or without `seen` the insides of its triangles. */
static lam_status measure_mesh(lam_array *from, lam_array *to, bool *seen, double *distance) {
    LAMI_TRY(lami_background_check());
    gauge g = {.mesh = lam_array_get_data(to), .farthest = *distance * *distance};
    LAMI_TRY(lam_array_get_clusters(to, &g.clusters));
    const lam_array_data *source = lam_array_get_data(from);
    const lam_vec3 shift = lami_sub(source->origin, g.mesh->origin);
    const size_t step =
        source->primitive_count <= LAMI_MOST_MEASURED ? 1 : source->primitive_count / SAMPLE_SIZE;
    for (size_t triangle = 0; triangle < source->primitive_count; triangle += step) {
        lam_vec3 corners[3];
        for (size_t i = 3 * triangle; i < 3 * triangle + 3; i++) {
            corners[i % 3] = lami_add(lami_mesh_point(source, i), shift);
            if (seen && !seen[lam_array_index(source, i)]) {
                seen[lam_array_index(source, i)] = true;
                measure_point(&g, corners[i % 3]);
            }
        }
        if (!seen)
            measure_inside(&g, corners);
    }
    *distance = sqrt(g.farthest);
    return LAM_OK;
}

static lam_status measure_level(lam_array *full, lam_level *level) {
    bool *seen = lam_alloc(lam_array_get_data(full)->vertex_count, sizeof(*seen));
    const lam_status status =
        seen ? measure_mesh(full, level->array, seen, &level->error) : LAM_ERROR_MEMORY;
    lam_free(seen);
    LAMI_TRY(status);
    return measure_mesh(level->array, full, NULL, &level->error);
}

typedef struct measuring {
    lam_array *full;
    lam_level *levels;
    atomic_bool has_failed;
} measuring;

static void measure_one(void *user, size_t index, unsigned worker) {
    (void)worker;
    measuring *job = user;
    if (measure_level(job->full, &job->levels[index]) != LAM_OK)
        atomic_store(&job->has_failed, true);
}

lam_status lami_measure_deviations(lam_array *full, lam_level *levels, size_t count) {
    measuring job = {full, levels};
    lam_parallel_for(count, 0, measure_one, &job);
    LAMI_TRY(lami_background_check());
    return atomic_load(&job.has_failed)
               ? lam_fail(LAM_ERROR_MEMORY, "out of memory while measuring levels of detail")
               : LAM_OK;
}
