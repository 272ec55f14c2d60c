/* A flipped or doubled triangle leaves sides without a twin, so only the rims need a look. First
 * the triangles that repeat another's corners are taken out. Then the rim sides that join the same
 * two points are paired, whichever way they run. Last, a flood across twins sorts each connected
 * surface into two windings, of which the one with less area counts as flipped. */
#include "shape/orient.h"

#include "base/map.h"

static uint64_t hash_vertex(const lami_adjacency *adjacency, uint32_t corner) {
    return lami_hash_side(lami_side_start(adjacency, corner), 1);
}

static void take_out(const lami_adjacency *adjacency, uint32_t triangle) {
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; side++) {
        if (lami_has_twin(adjacency, side))
            adjacency->twins[adjacency->twins[side]] = LAM_NONE;
        adjacency->twins[side] = LAMI_COLLAPSED;
    }
}

static lam_status take_out_doubles(const lami_adjacency *adjacency, const bool *is_on_rim,
                                   uint8_t *faults) {
    lami_map seen = {0};
    lam_status status = LAM_OK;
    for (uint32_t t = 0; t < adjacency->mesh->primitive_count && status == LAM_OK; t++) {
        uint64_t key = 0;
        uint32_t corner = 3 * t;
        for (; corner < 3 * t + 3 && is_on_rim[lami_side_start(adjacency, corner)]; corner++)
            key += hash_vertex(adjacency, corner);
        if (corner < 3 * t + 3 || adjacency->twins[corner - 1] == LAMI_COLLAPSED)
            continue;
        if (lami_map_find(&seen, key) == LAM_NONE) {
            status = lami_map_insert(&seen, key, t);
        } else {
            faults[t] = LAMI_DOUBLED;
            take_out(adjacency, t);
        }
    }
    lami_map_finish(&seen);
    return status;
}

static lam_status pair_rims(const lami_adjacency *adjacency, bool *has_paired) {
    lami_map waiting = {0};
    lam_status status = LAM_OK;
    for (uint32_t s = 0; s < 3 * adjacency->mesh->primitive_count && status == LAM_OK; s++) {
        if (adjacency->twins[s] != LAM_NONE)
            continue;
        const uint64_t key = hash_vertex(adjacency, s) + hash_vertex(adjacency, lami_next_side(s));
        adjacency->twins[s] = lami_map_find(&waiting, key);
        if (adjacency->twins[s] == LAM_NONE) {
            status = lami_map_insert(&waiting, key, s);
        } else {
            lami_map_remove(&waiting, key, adjacency->twins[s]);
            adjacency->twins[adjacency->twins[s]] = s;
            *has_paired = true;
        }
    }
    lami_map_finish(&waiting);
    return status;
}

/* `queue` has room for every triangle. */
static void orient_surface(const lami_adjacency *adjacency, uint32_t seed, uint32_t *queue,
                           bool *is_reached, uint8_t *faults) {
    uint32_t count = 0;
    double balance = 0; /* The area that is wound as the seed is, less the rest. */
    queue[count++] = seed;
    is_reached[seed] = true;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t t = queue[i];
        const bool is_flipped = faults[t] & LAMI_FLIPPED;
        balance += (is_flipped ? -1 : 1) * lami_length(lami_facet_vector(adjacency->mesh, t));
        for (uint32_t side = 3 * t; side < 3 * t + 3; side++) {
            const uint32_t twin = adjacency->twins[side];
            if (!lami_has_twin(adjacency, side) || is_reached[twin / 3])
                continue;
            is_reached[twin / 3] = true;
            queue[count++] = twin / 3;
            if (is_flipped !=
                (lami_side_start(adjacency, side) == lami_side_start(adjacency, twin)))
                faults[twin / 3] |= LAMI_FLIPPED;
        }
    }
    for (uint32_t i = 0; balance < 0 && i < count; i++)
        faults[queue[i]] ^= LAMI_FLIPPED;
}

static lam_status find_flipped(const lami_adjacency *adjacency, uint8_t *faults) {
    bool has_paired = false;
    LAMI_TRY(pair_rims(adjacency, &has_paired));
    if (!has_paired)
        return LAM_OK;
    const uint32_t count = adjacency->mesh->primitive_count;
    uint32_t *queue = lam_alloc(count, sizeof(*queue) + sizeof(bool));
    if (!queue)
        return LAM_ERROR_MEMORY;
    bool *is_reached = (bool *)(queue + count);
    for (uint32_t t = 0; t < count; t++)
        if (!is_reached[t])
            orient_surface(adjacency, t, queue, is_reached, faults);
    lam_free(queue);
    return LAM_OK;
}

lam_status lami_find_faults(lami_adjacency *adjacency, uint8_t **out) {
    const uint32_t sides = 3 * adjacency->mesh->primitive_count;
    uint32_t side = 0;
    while (side < sides && adjacency->twins[side] != LAM_NONE)
        side++;
    *out = NULL;
    if (side == sides)
        return LAM_OK;
    *out = lam_alloc(sides / 3, 1);
    bool *is_on_rim = *out ? lam_alloc(adjacency->mesh->vertex_count, sizeof(bool)) : NULL;
    if (!is_on_rim)
        return LAM_ERROR_MEMORY;
    for (; side < sides; side++)
        if (adjacency->twins[side] == LAM_NONE)
            is_on_rim[lami_side_start(adjacency, side)] =
                is_on_rim[lami_side_start(adjacency, lami_next_side(side))] = true;
    const lam_status status = take_out_doubles(adjacency, is_on_rim, *out);
    lam_free(is_on_rim);
    return status == LAM_OK ? find_flipped(adjacency, *out) : status;
}

/* A normal that followed the wrong winding turns over too, on a copy of its vertex. */
static lam_status mend_corner(const lam_array_data *mesh, uint32_t corner, uint8_t fault,
                              lami_indices *sources, uint32_t *out) {
    const uint32_t first = corner - corner % 3;
    if (fault)
        corner = fault == LAMI_DOUBLED ? first : first + (3 - corner % 3) % 3;
    *out = lam_array_index(mesh, corner);
    if (fault != LAMI_FLIPPED || !mesh->normals ||
        lami_dot(lami_mesh_normal(mesh, corner), lami_facet_vector(mesh, corner / 3)) <= 0)
        return LAM_OK;
    LAMI_TRY(LAMI_PUSH(*sources, *out));
    *out = (uint32_t)sources->count - 1;
    return LAM_OK;
}

static lam_status copy_mended(const lam_array_data *mesh, const uint8_t *faults, lam_array **out) {
    const uint32_t count = 3 * mesh->primitive_count;
    uint32_t *indices = lam_alloc(count, sizeof(*indices));
    lami_indices sources = {0};
    lami_vertex_copy copy = {0};
    lam_status status = indices ? LAM_OK : LAM_ERROR_MEMORY;
    for (uint32_t v = 0; v < mesh->vertex_count && status == LAM_OK; v++)
        status = LAMI_PUSH(sources, v);
    for (uint32_t i = 0; i < count && status == LAM_OK; i++)
        status = mend_corner(mesh, i, faults[i / 3], &sources, &indices[i]);
    if (status == LAM_OK)
        status = lami_vertex_copy_init(&copy, mesh, &sources, false, false);
    for (size_t i = 3 * (size_t)mesh->vertex_count; status == LAM_OK && i < 3 * sources.count; i++)
        copy.normals[i] = -copy.normals[i];
    copy.desc.index_count = count;
    copy.desc.indices = indices;
    if (status == LAM_OK)
        status = lam_array_create(&copy.desc, out);
    lami_vertex_copy_finish(&copy);
    LAMI_FREE_VECTOR(sources);
    lam_free(indices);
    return status;
}

lam_status lami_mend_mesh(lami_adjacency *adjacency, lam_array **out) {
    uint8_t *faults = NULL;
    *out = NULL;
    lam_status status = lami_find_faults(adjacency, &faults);
    for (uint32_t t = 0; faults && t < adjacency->mesh->primitive_count; t++)
        if (faults[t] && !*out && status == LAM_OK)
            status = copy_mended(adjacency->mesh, faults, out);
    lam_free(faults);
    return status;
}

/* A sliver's facet is only rounding, and says nothing. */
static bool opposes_its_normals(const lam_array_data *mesh, size_t triangle, double precision) {
    const lam_vec3 facet = lami_facet_vector(mesh, triangle);
    float first[3];
    lam_unpack_normal(mesh->normals[lam_array_index(mesh, 3 * triangle)], first);
    if (lami_dot(lami_vec3_from_floats(first), facet) >= 0)
        return false;
    double agreement = 0;
    double perimeter = 0;
    for (size_t k = 0; k < 3; k++) {
        agreement += lami_dot(lami_mesh_normal(mesh, 3 * triangle + k), facet) / 3;
        perimeter += lami_distance(lami_mesh_point(mesh, 3 * triangle + k),
                                   lami_mesh_point(mesh, 3 * triangle + (k + 1) % 3));
    }
    return agreement < -0.5 * lami_length(facet) && lami_length(facet) > precision * perimeter;
}

typedef struct alignment {
    lami_indices sources; /* By new vertex. */
    LAMI_VECTOR(bool) is_turned;
    uint32_t *indices;
    uint32_t (*versions)[2]; /* By old vertex: one more than its new one, as it is and turned. */
} alignment;

/* A vertex keeps its number for the first triangle that uses it, and is copied if another needs its
 * normal the other way. */
static lam_status align_corner(alignment *work, uint32_t vertex, bool turns, uint32_t *out) {
    uint32_t *versions = work->versions[vertex];
    if (!versions[turns] && versions[!turns]) {
        LAMI_TRY(LAMI_PUSH(work->sources, vertex));
        LAMI_TRY(LAMI_PUSH(work->is_turned, turns));
        versions[turns] = (uint32_t)work->sources.count;
    } else if (!versions[turns]) {
        work->is_turned.data[vertex] = turns;
        versions[turns] = vertex + 1;
    }
    *out = versions[turns] - 1;
    return LAM_OK;
}

static lam_status align_corners(const lam_array_data *mesh, double precision, alignment *work) {
    work->indices = lam_alloc(mesh->primitive_count, 3 * sizeof(uint32_t));
    work->versions = lam_alloc(mesh->vertex_count, sizeof(*work->versions));
    if (!work->indices || !work->versions)
        return LAM_ERROR_MEMORY;
    for (uint32_t v = 0; v < mesh->vertex_count; v++) {
        LAMI_TRY(LAMI_PUSH(work->sources, v));
        LAMI_TRY(LAMI_PUSH(work->is_turned, false));
    }
    for (size_t t = 0; t < mesh->primitive_count; t++) {
        const bool turns = opposes_its_normals(mesh, t, precision);
        for (size_t i = 3 * t; i < 3 * t + 3; i++)
            LAMI_TRY(align_corner(work, lam_array_index(mesh, i), turns, &work->indices[i]));
    }
    return LAM_OK;
}

lam_status lami_align_normals(const lam_array_data *mesh, lam_array **out) {
    *out = NULL;
    const size_t count = mesh->normals ? mesh->primitive_count : 0;
    const double precision = lami_mesh_precision(mesh);
    size_t first = 0;
    while (first < count && !opposes_its_normals(mesh, first, precision))
        first++;
    if (first == count)
        return LAM_OK;
    alignment work = {0};
    lami_vertex_copy copy = {0};
    lam_status status = align_corners(mesh, precision, &work);
    if (status == LAM_OK)
        status = lami_vertex_copy_init(&copy, mesh, &work.sources, false, false);
    for (size_t i = 0; status == LAM_OK && i < 3 * work.sources.count; i++)
        copy.normals[i] *= work.is_turned.data[i / 3] ? -1.0F : 1.0F;
    copy.desc.index_count = 3 * count;
    copy.desc.indices = work.indices;
    if (status == LAM_OK)
        status = lam_array_create(&copy.desc, out);
    lami_vertex_copy_finish(&copy);
    LAMI_FREE_VECTOR(work.sources);
    LAMI_FREE_VECTOR(work.is_turned);
    lam_free(work.indices);
    lam_free(work.versions);
    return status;
}
