/* Levels of detail. A CAD mesh has split vertices along every edge, which would pin most of it in
 * place, so the positions alone are simplified. Each new corner then takes the attributes of the
 * vertex there that suits it best. */
#include "prsmgr/shape/detail/detail.h"

enum {
    MOST_LEVELS = 8,
    FEWEST_TRIANGLES = 48, /* A mesh with fewer gets no further level. */
    LARGE_MESH = 65536,    /* From so many triangles on, a level keeps a quarter and not half. */
    HUGE_MESH = 500000,    /* Collapsing edges would take seconds. */
};

typedef struct simplifier {
    lam_array *array;
    const lam_array_data *mesh;
    uint32_t *welded;
    uint32_t *next_twin; /* By vertex: the next at its position, or 0. */
    uint32_t *elements;  /* By vertex; LAM_NONE if no triangle uses it. */
    uint32_t *copies;    /* By vertex; scratch space. */
    lami_skeleton skeleton;
    lam_level levels[MOST_LEVELS];
    size_t level_count;
} simplifier;

/* Turns indices of the full array into those of `sources`, which gets each vertex once. */
static lam_status renumber(const simplifier *work, const lami_indices *indices,
                           lami_indices *sources) {
    sources->count = 0;
    for (size_t i = 0; i < indices->count; i++) {
        uint32_t *copy = &work->copies[indices->data[i]];
        if (*copy >= sources->count || sources->data[*copy] != indices->data[i]) {
            *copy = (uint32_t)sources->count;
            LAMI_TRY(LAMI_PUSH(*sources, indices->data[i]));
        }
        indices->data[i] = *copy;
    }
    return LAM_OK;
}

/* Simplifies indices of the full array in place. */
static lam_status reduce(simplifier *work, size_t target, bool by_grid, double *error) {
    lami_skeleton *skeleton = &work->skeleton;
    LAMI_TRY(renumber(work, &skeleton->indices, &skeleton->sources));
    LAMI_TRY(LAMI_RESERVE(skeleton->positions, 3 * skeleton->sources.count));
    for (size_t i = 0; i < skeleton->sources.count; i++)
        memcpy(&skeleton->positions.data[3 * i],
               &work->mesh->positions[3 * (size_t)skeleton->sources.data[i]], 3 * sizeof(float));
    LAMI_TRY(lami_reduce(skeleton, target, by_grid, error));
    for (size_t i = 0; i < skeleton->indices.count; i++)
        skeleton->indices.data[i] = skeleton->sources.data[skeleton->indices.data[i]];
    return LAM_OK;
}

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

static lam_status dress_triangles(const simplifier *work, lami_indices *indices,
                                  lami_indices *elements) {
    for (size_t i = 0; i < work->skeleton.indices.count; i += 3) {
        const uint32_t *corners = &work->skeleton.indices.data[i];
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
    lam_status status = dress_triangles(work, &indices, &elements);
    if (status == LAM_OK)
        status = renumber(work, &indices, &sources);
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

/* Edges collapse freely only where cracks are sealed; a grid takes no notice of them. */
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
    work->next_twin = lam_alloc(mesh->vertex_count, 3 * sizeof(uint32_t));
    if (!work->next_twin)
        return LAM_ERROR_MEMORY;
    work->elements = work->next_twin + mesh->vertex_count;
    work->copies = work->elements + mesh->vertex_count;
    memset(work->elements, 0xFF, mesh->vertex_count * sizeof(uint32_t));
    if (!mesh->uvs)
        LAMI_TRY(weld(mesh, &work->welded));
    for (uint32_t v = 0; work->welded && v < mesh->vertex_count; v++) {
        if (work->welded[v] != v) {
            work->next_twin[v] = work->next_twin[work->welded[v]];
            work->next_twin[work->welded[v]] = v;
        }
    }
    for (size_t i = 0; i < 3 * (size_t)mesh->primitive_count; i++) {
        const uint32_t v = lam_array_index(mesh, i);
        work->elements[v] = mesh->elements ? mesh->elements[i / 3] : 0;
        LAMI_TRY(LAMI_PUSH(work->skeleton.indices, work->welded ? work->welded[v] : v));
    }
    return LAM_OK;
}

static lam_status add_level(simplifier *work, double estimate) {
    lam_level *level = &work->levels[work->level_count];
    LAMI_TRY(create_level(work, &level->array));
    level->error = lami_max(estimate, work->level_count ? level[-1].error : 0);
    work->level_count++;
    return lami_measure_deviation(work->array, level->array, &level->error);
}

static lam_status make_levels(simplifier *work) {
    LAMI_TRY(prepare(work));
    const lami_indices *indices = &work->skeleton.indices;
    const bool huge = work->mesh->primitive_count >= HUGE_MESH && !work->mesh->uvs;
    while (work->level_count < MOST_LEVELS && indices->count / 3 >= FEWEST_TRIANGLES) {
        const size_t before = indices->count;
        const size_t worthwhile = before / 4 * 3;
        const size_t target = before / (work->mesh->primitive_count >= LARGE_MESH ? 12 : 6) * 3;
        double estimate = 0;
        if (!huge)
            LAMI_TRY(reduce(work, target, false, &estimate));
        if (indices->count > worthwhile && !work->mesh->uvs)
            LAMI_TRY(reduce(work, target, true, &estimate));
        if (indices->count == 0 || indices->count > worthwhile)
            break;
        LAMI_TRY(add_level(work, estimate));
    }
    return work->level_count ? lam_array_set_levels(work->array, work->levels, work->level_count)
                             : LAM_OK;
}

lam_status lami_simplify(lam_array *array) {
    simplifier work = {.array = array, .mesh = lam_array_get_data(array)};
    if (work.mesh->primitive != LAM_TRIANGLES || work.mesh->dynamic ||
        work.mesh->primitive_count < FEWEST_TRIANGLES || lam_array_levels(array, NULL) > 0)
        return LAM_OK;
    const lam_status status = make_levels(&work);
    for (size_t i = 0; i < work.level_count; i++)
        lam_array_unref(work.levels[i].array);
    LAMI_FREE_VECTOR(work.skeleton.positions);
    LAMI_FREE_VECTOR(work.skeleton.sources);
    LAMI_FREE_VECTOR(work.skeleton.indices);
    lam_free(work.welded);
    lam_free(work.next_twin);
    /* Another thread gave it levels first. */
    return status == LAM_ERROR_STATE ? LAM_OK : status;
}
