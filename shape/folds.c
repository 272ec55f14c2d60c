#include "shape/folds.h"

#include "shape/adjacency.h"
#include "shape/closure.h"

/* Facets that differ by less than this sine are in one plane. */
#define FLAT_SINE 1e-3
#define FINE_FLAT_SINE 1e-6 /* In a refined shape. */

typedef struct fold_search {
    lam_shape *shape;
    const lam_topology *topology;
    lami_adjacency adjacency;
    float *normals;
} fold_search;

static bool is_smooth(const fold_search *search, uint32_t side) {
    const uint32_t *faces = search->adjacency.mesh->elements;
    const uint32_t face = faces[side / 3];
    if (face == faces[search->adjacency.twins[side] / 3])
        return search->topology->faces[face].surface != LAM_SURFACE_PLANE;
    return search->shape->kind == LAM_SHAPE_BREP &&
           lami_normal_agreement(&search->adjacency, side) > LAMI_SMOOTH_COSINE;
}

static lam_status consider_side(const fold_search *search, uint32_t side, lami_folds *out) {
    const lam_array_data *mesh = search->adjacency.mesh;
    const uint32_t twin = search->adjacency.twins[side];
    const lam_vec3 a = lami_vec3_at(search->normals, side / 3);
    const lam_vec3 b = lami_vec3_at(search->normals, twin / 3);
    const lam_vec3 turn = lami_cross(a, b);
    const double flat = search->shape->coarse ? FINE_FLAT_SINE : FLAT_SINE;
    if (lami_dot(turn, turn) < flat * flat || !is_smooth(search, side))
        return LAM_OK;
    lam_closure closure = LAM_OPEN;
    LAMI_TRY(lami_solid_closure(
        search->shape, lami_solid_of_face(search->topology, mesh->elements[side / 3]), &closure));
    const bool convex =
        lami_dot(turn, lami_sub(lami_mesh_point(mesh, twin), lami_mesh_point(mesh, side))) > 0;
    lami_fold fold = {.side = side,
                      .twin = twin,
                      .from = lami_side_start(&search->adjacency, side),
                      .to = lami_side_start(&search->adjacency, twin),
                      .inner = closure == (convex ? LAM_INSIDE_OUT : LAM_CLOSED)};
    lami_store_floats(fold.normals, a);
    lami_store_floats(fold.normals + 3, b);
    return LAMI_PUSH(*out, fold);
}

/* Refining leaves a few slivers whose facets stand on end, and each would be drawn around. They
 * take the normal of their surface. */
static void steady_normals(const lam_array_data *mesh, float *normals) {
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const lam_vec3 a = lami_mesh_normal(mesh, 3 * i);
        const lam_vec3 b = lami_mesh_normal(mesh, 3 * i + 1);
        const lam_vec3 c = lami_mesh_normal(mesh, 3 * i + 2);
        const lam_vec3 mean = lami_normalize(lami_add(a, lami_add(b, c)));
        const double spread =
            lami_max(lami_distance(a, b), lami_max(lami_distance(b, c), lami_distance(c, a)));
        if (lami_distance(lami_vec3_at(normals, i), mean) > spread + 2e-4)
            lami_store_floats(&normals[3 * i], mean);
    }
}

lam_status lami_find_folds(lam_shape *shape, lami_folds *out) {
    if (lam_shape_triangle_count(shape) == 0)
        return LAM_OK;
    fold_search search = {.shape = shape};
    LAMI_TRY(lam_shape_get_topology(shape, &search.topology));
    const lam_array_data *mesh = lam_array_get_data(search.topology->triangles);
    LAMI_TRY(lami_adjacency_init(&search.adjacency, mesh, lami_shape_given_topology(shape)));
    lam_status status = lami_facet_normals(&search.adjacency, &search.normals);
    if (status == LAM_OK && shape->coarse)
        steady_normals(mesh, search.normals);
    for (uint32_t side = 0; side < 3 * mesh->primitive_count && status == LAM_OK; side++) {
        if (lami_has_twin(&search.adjacency, side) && side < search.adjacency.twins[side])
            status = consider_side(&search, side, out);
    }
    lam_free(search.normals);
    lami_adjacency_finish(&search.adjacency);
    return status;
}

typedef struct fold_cache {
    lami_shape_cache cache;
    lami_folds folds;
} fold_cache;

static void release_folds(lami_shape_cache *cache) {
    LAMI_FREE_VECTOR(((fold_cache *)cache)->folds);
    lam_free(cache);
}

lam_status lami_shape_folds(lam_shape *shape, const lami_folds **out) {
    fold_cache *known = (fold_cache *)lami_shape_cached(shape, LAMI_SLOT_FOLDS);
    if (!known) {
        known = lam_alloc(1, sizeof(*known));
        if (!known)
            return LAM_ERROR_MEMORY;
        known->cache.release = release_folds;
        if (lami_find_folds(shape, &known->folds) != LAM_OK) {
            release_folds(&known->cache);
            return LAM_ERROR_MEMORY;
        }
        known = (fold_cache *)lami_shape_publish(shape, LAMI_SLOT_FOLDS, &known->cache);
    }
    *out = &known->folds;
    return LAM_OK;
}
