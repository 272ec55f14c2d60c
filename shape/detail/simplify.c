/* Levels of detail. A CAD mesh has split vertices along every edge, which would pin most of it in
 * place, so the positions alone are simplified. Each new corner then takes the attributes of the
 * vertex there that suits it best. */
#include "shape/detail/simplify.h"

#include "shape/adjacency.h"
#include "shape/detail/detail.h"

#include <lamina/clusters.h>

enum {
    MOST_LEVELS = 12,
    FEWEST_TRIANGLES = 16, /* A mesh with fewer gets no further level. */
    LARGE_MESH =
        65536, /* From so many triangles on, the first level keeps a quarter and not 5/8. */
    HUGE_MESH = 500000, /* Here every level does, and looking for cracks would take seconds. */
};

typedef struct simplifier {
    lam_array *array;
    const lam_array_data *mesh;
    uint32_t *welded;
    uint32_t *next_twin; /* By vertex: the next at its position, or 0. */
    uint32_t *elements;  /* By vertex; LAM_NONE if no triangle uses it. */
    lami_skeleton skeleton;
    lam_level levels[MOST_LEVELS];
    size_t level_count;
} simplifier;

/* Of the vertices at one position, that with the nearest normal, and if possible of `element`. */
static uint32_t best_twin(const simplifier *work, uint32_t first, lam_vec3 facet,
                          uint32_t element) {
    uint32_t best = first;
    double best_score = -HUGE_VAL;
    for (uint32_t v = first; work->next_twin[first]; v = work->next_twin[v]) {
        float normal[3] = {0};
        if (work->mesh->normals)
            lam_unpack_normal(work->mesh->normals[v], normal);
        const double score = lami_dot(facet, lami_normalize(lami_vec3_from_floats(normal))) +
                             (work->elements[v] == element ? 0.25 : 0);
        if (work->elements[v] != LAM_NONE && score > best_score) {
            best = v;
            best_score = score;
        }
        if (!work->next_twin[v])
            break;
    }
    return best;
}

static lam_status choose_vertices(const simplifier *work, lami_indices *indices,
                                  lami_indices *elements) {
    for (size_t i = 0; i < work->skeleton.index_count; i += 3) {
        const uint32_t *corners = &work->skeleton.indices[i];
        const lam_vec3 a = lami_vec3_at(work->mesh->positions, corners[0]);
        const lam_vec3 facet = lami_normalize(
            lami_cross(lami_sub(lami_vec3_at(work->mesh->positions, corners[1]), a),
                       lami_sub(lami_vec3_at(work->mesh->positions, corners[2]), a)));
        const uint32_t element = work->elements[best_twin(work, corners[0], facet, LAM_NONE)];
        for (size_t k = 0; k < 3; k++)
            LAMI_TRY(LAMI_PUSH(*indices, best_twin(work, corners[k], facet, element)));
        if (work->mesh->elements)
            LAMI_TRY(LAMI_PUSH(*elements, element));
    }
    return LAM_OK;
}

static lam_status create_level(const simplifier *work, lam_array **out) {
    lami_indices indices = {0};
    lami_indices elements = {0};
    lami_indices sources = {0};
    lami_vertex_copy vertices = {0};
    lam_status status = choose_vertices(work, &indices, &elements);
    if (status == LAM_OK)
        status = lami_renumber(indices.data, indices.count, &sources);
    if (status == LAM_OK)
        status = lami_vertex_copy_init(&vertices, work->mesh, &sources, false, false);
    vertices.desc.index_count = indices.count;
    vertices.desc.indices = indices.data;
    vertices.desc.elements = elements.data;
    if (status == LAM_OK)
        status = lam_array_create(&vertices.desc, out);
    lami_vertex_copy_finish(&vertices);
    LAMI_FREE_VECTOR(indices);
    LAMI_FREE_VECTOR(elements);
    LAMI_FREE_VECTOR(sources);
    return status;
}

/* Edges collapse freely only where cracks are sealed. */
static lam_status weld(const lam_array_data *mesh, uint32_t **out) {
    if (mesh->primitive_count >= HUGE_MESH)
        return lami_weld(mesh, out);
    lami_adjacency adjacency;
    LAMI_TRY(lami_adjacency_init(&adjacency, mesh, NULL));
    *out = adjacency.welded;
    adjacency.welded = NULL;
    lami_adjacency_finish(&adjacency);
    return LAM_OK;
}

/* A textured mesh is not welded: its seams must stay where they are. */
static lam_status prepare(simplifier *work) {
    const lam_array_data *mesh = work->mesh;
    work->next_twin = lam_alloc(mesh->vertex_count, 2 * sizeof(uint32_t));
    work->skeleton = (lami_skeleton){mesh->positions, mesh->vertex_count,
                                     lam_alloc(mesh->primitive_count, 3 * sizeof(uint32_t))};
    if (!work->next_twin || !work->skeleton.indices)
        return LAM_ERROR_MEMORY;
    work->elements = work->next_twin + mesh->vertex_count;
    memset(work->elements, 0xFF, mesh->vertex_count * sizeof(uint32_t));
    if (!mesh->uvs)
        LAMI_TRY(weld(mesh, &work->welded));
    for (uint32_t v = 0; work->welded && v < mesh->vertex_count; v++) {
        if (work->welded[v] != v) {
            work->next_twin[v] = work->next_twin[work->welded[v]];
            work->next_twin[work->welded[v]] = v;
        }
    }
    const lam_clusters *clusters = NULL;
    LAMI_TRY(lam_array_get_clusters(work->array, &clusters));
    for (uint32_t place = 0; place < mesh->primitive_count; place++) {
        const size_t triangle = lam_clusters_primitive(clusters, place);
        for (size_t i = 3 * triangle; i < 3 * triangle + 3; i++) {
            const uint32_t v = lam_array_index(mesh, i);
            work->elements[v] = mesh->elements ? mesh->elements[triangle] : 0;
            work->skeleton.indices[work->skeleton.index_count++] =
                work->welded ? work->welded[v] : v;
        }
    }
    return LAM_OK;
}

/* Adds no level if the mesh will not get much smaller. */
static lam_status add_level(simplifier *work) {
    lami_skeleton *skeleton = &work->skeleton;
    const size_t before = skeleton->index_count;
    const size_t worthwhile = before / 4 * 3;
    /* Long strides save time and memory, but a view must then draw more than it needs. */
    const bool is_large = before / 3 >= (work->level_count == 0 ? LARGE_MESH : HUGE_MESH);
    const size_t target = before / 24 * (is_large ? 6 : 15);
    LAMI_TRY(lami_reduce_patches(skeleton, target, LAMI_COLLAPSE));
    if (skeleton->index_count > worthwhile && !work->mesh->uvs)
        LAMI_TRY(lami_reduce_patches(skeleton, target, LAMI_MERGE_BY_GRID));
    if (skeleton->index_count == 0 || skeleton->index_count > worthwhile)
        return LAM_OK;
    lam_level *level = &work->levels[work->level_count++];
    /* The estimate stands for the points that a sample misses. */
    level->error = work->mesh->primitive_count > LAMI_MOST_MEASURED ? skeleton->error : 0;
    return create_level(work, &level->array);
}

static lam_status make_levels(simplifier *work) {
    LAMI_TRY(prepare(work));
    for (size_t i = 0; i < MOST_LEVELS && work->level_count == i &&
                       work->skeleton.index_count / 3 >= FEWEST_TRIANGLES;
         i++)
        LAMI_TRY(add_level(work));
    if (work->level_count == 0)
        return LAM_OK;
    LAMI_TRY(lami_measure_deviations(work->array, work->levels, work->level_count));
    /* A level is of no use if a coarser one is as true. */
    lam_level useful[MOST_LEVELS];
    size_t first = MOST_LEVELS;
    for (size_t i = work->level_count; i-- > 0;)
        if (first == MOST_LEVELS || work->levels[i].error < useful[first].error)
            useful[--first] = work->levels[i];
    return lam_array_set_levels(work->array, useful + first, MOST_LEVELS - first);
}

lam_status lami_simplify(lam_array *array) {
    simplifier work = {.array = array, .mesh = lam_array_get_data(array)};
    if (work.mesh->primitive != LAM_TRIANGLES || work.mesh->dynamic ||
        work.mesh->primitive_count < FEWEST_TRIANGLES || lam_array_levels(array, NULL) > 0)
        return LAM_OK;
    const lam_status status = make_levels(&work);
    for (size_t i = 0; i < work.level_count; i++)
        lam_array_unref(work.levels[i].array);
    lam_free(work.skeleton.indices);
    lam_free(work.welded);
    lam_free(work.next_twin);
    /* Another thread gave it levels first. */
    return status == LAM_ERROR_STATE ? LAM_OK : status;
}
