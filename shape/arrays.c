/* The lines and points that show a shape's edges, silhouettes and corners. */
#include "shape/internal.h"

/* Facets that differ by less than this sine are in one plane. */
#define FLAT_SINE 1e-3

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
    if (lami_dot(turn, turn) < FLAT_SINE * FLAT_SINE || !is_smooth(search, side))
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

lam_status lami_find_folds(lam_shape *shape, lami_folds *out) {
    if (lam_shape_triangle_count(shape) == 0)
        return LAM_OK;
    fold_search search = {.shape = shape};
    LAMI_TRY(lam_shape_get_topology(shape, &search.topology));
    const lam_array_data *mesh = lam_array_get_data(search.topology->triangles);
    LAMI_TRY(lami_adjacency_init(&search.adjacency, mesh, lami_shape_given_topology(shape)));
    lam_status status = lami_facet_normals(&search.adjacency, &search.normals);
    for (uint32_t side = 0; side < 3 * mesh->primitive_count && status == LAM_OK; side++) {
        if (lami_has_twin(&search.adjacency, side) && side < search.adjacency.twins[side])
            status = consider_side(&search, side, out);
    }
    lam_free(search.normals);
    lami_adjacency_finish(&search.adjacency);
    return status;
}

/* An array in the making. */
typedef struct draft {
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(float) facet_normals;
    lami_indices indices, elements;
} draft;

static lam_status draft_edge(const lam_topology *topology, uint32_t index, draft *out) {
    const lam_edge *edge = &topology->edges[index];
    for (uint32_t i = 0; i < edge->point_count; i++) {
        const uint32_t point = (uint32_t)out->points.count;
        LAMI_TRY(LAMI_PUSH(out->points, topology->edge_points[edge->first_point + i]));
        if (i == 0)
            continue;
        LAMI_TRY(LAMI_PUSH(out->indices, point - 1));
        LAMI_TRY(LAMI_PUSH(out->indices, point));
        LAMI_TRY(LAMI_PUSH(out->elements, topology->face_count + index));
    }
    return LAM_OK;
}

static lam_status draft_corners(const lam_topology *topology, draft *out) {
    for (uint32_t i = 0; i < topology->corner_count; i++) {
        LAMI_TRY(LAMI_PUSH(out->points, topology->corners[i].point));
        LAMI_TRY(LAMI_PUSH(out->elements, topology->face_count + topology->edge_count + i));
    }
    return LAM_OK;
}

/* `copies` holds, by welded vertex, one more than its place among the draft's points. */
static lam_status draft_fold(const lam_array_data *mesh, const lami_fold *fold, uint32_t *copies,
                             draft *out) {
    const uint32_t ends[] = {fold->from, fold->to};
    for (size_t i = 0; i < 2; i++) {
        if (copies[ends[i]] == 0) {
            LAMI_TRY(LAMI_PUSH(out->points,
                               lami_add(mesh->origin, lami_vec3_at(mesh->positions, ends[i]))));
            copies[ends[i]] = (uint32_t)out->points.count;
        }
        LAMI_TRY(LAMI_PUSH(out->indices, copies[ends[i]] - 1));
    }
    for (size_t i = 0; i < LAMI_COUNT(fold->normals); i++)
        LAMI_TRY(LAMI_PUSH(out->facet_normals, fold->normals[i]));
    return LAMI_PUSH(out->elements, mesh->elements[fold->side / 3]);
}

static lam_status draft_silhouettes(lam_shape *shape, const lam_topology *topology, bool inner,
                                    draft *out) {
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    uint32_t *copies = lam_alloc((size_t)mesh->vertex_count + 1, sizeof(*copies));
    if (!copies)
        return LAM_ERROR_MEMORY;
    lami_folds folds = {0};
    lam_status status = lami_find_folds(shape, &folds);
    for (size_t i = 0; i < folds.count && status == LAM_OK; i++) {
        if (folds.data[i].inner == inner)
            status = draft_fold(mesh, &folds.data[i], copies, out);
    }
    LAMI_FREE_VECTOR(folds);
    lam_free(copies);
    return status;
}

static lam_status fill_draft(lam_shape *shape, const lam_topology *topology, lam_shape_array which,
                             draft *out) {
    if (which == LAM_SHAPE_CORNERS)
        return draft_corners(topology, out);
    if (which == LAM_SHAPE_SILHOUETTES || which == LAM_SHAPE_INNER_SILHOUETTES)
        return draft_silhouettes(shape, topology, which == LAM_SHAPE_INNER_SILHOUETTES, out);
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        if (topology->edges[i].edge_class == (lam_edge_class)which)
            LAMI_TRY(draft_edge(topology, i, out));
    }
    return LAM_OK;
}

/* Leaves `*out` alone if the array would be empty. */
static lam_status create_array(lam_shape *shape, const lam_topology *topology,
                               lam_shape_array which, lam_array **out) {
    draft made = {0};
    lam_status status = fill_draft(shape, topology, which, &made);
    if (status == LAM_OK && made.points.count > 0)
        status = lam_array_create(
            LAM_DESC(lam_array_desc,
                     .primitive = which == LAM_SHAPE_CORNERS ? LAM_POINTS : LAM_LINES,
                     .vertex_count = made.points.count,
                     .double_positions = (const double *)made.points.data,
                     .index_count = made.indices.count, .indices = made.indices.data,
                     .elements = made.elements.data, .facet_normals = made.facet_normals.data),
            out);
    LAMI_FREE_VECTOR(made.points);
    LAMI_FREE_VECTOR(made.facet_normals);
    LAMI_FREE_VECTOR(made.indices);
    LAMI_FREE_VECTOR(made.elements);
    return status;
}

lam_status lam_shape_get_array(lam_shape *shape, lam_shape_array which, lam_array **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(shape);
    LAMI_REQUIRE((unsigned)which < LAMI_SHAPE_ARRAY_COUNT, "a shape has no array %d", (int)which);
    lami_brep *brep = NULL;
    LAMI_TRY(lami_shape_brep(shape, &brep));
    const unsigned bit = 1U << (unsigned)which;
    if (!(atomic_load(&brep->arrays_made) & bit)) {
        lam_array *array = NULL;
        lam_array *first = NULL;
        LAMI_TRY(create_array(shape, &brep->topology, which, &array));
        if (!atomic_compare_exchange_strong(&brep->arrays[which], &first, array))
            lam_array_unref(array);
        atomic_fetch_or(&brep->arrays_made, bit);
    }
    *out = atomic_load(&brep->arrays[which]);
    return LAM_OK;
}
