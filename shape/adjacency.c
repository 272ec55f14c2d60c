/* Welding equal positions, and pairing the sides of triangles, both in linear time. */
#include "shape/internal.h"

#include <float.h>

double lami_mesh_precision(const lam_array_data *mesh) {
    const lam_vec3 low = lami_abs(lami_vec3_from_floats(mesh->min));
    const lam_vec3 high = lami_abs(lami_vec3_from_floats(mesh->max));
    const lam_vec3 reach =
        lami_vec3(lami_max(low.x, high.x), lami_max(low.y, high.y), lami_max(low.z, high.z));
    return 2 * (double)FLT_EPSILON * lami_length(reach);
}

uint64_t lami_hash_position(const float *position) {
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float value = position[axis] + 0.0F; /* Turns -0 into 0. */
        uint32_t bits = 0;
        memcpy(&bits, &value, sizeof(bits));
        hash = (hash ^ bits) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
    return hash;
}

static bool same_position(const float *a, const float *b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

lam_status lami_weld(const lam_array_data *mesh, uint32_t **out) {
    size_t capacity = 16;
    while (capacity < (size_t)mesh->vertex_count * 3 / 2)
        capacity *= 2;
    /* A quarter of the size of a lami_map, which matters at millions of vertices. */
    uint32_t *table = lam_alloc(capacity, sizeof(*table));
    uint32_t *welded = table ? lam_alloc((size_t)mesh->vertex_count + 1, sizeof(*welded)) : NULL;
    for (uint32_t v = 0; welded && v < mesh->vertex_count; v++) {
        const float *position = &mesh->positions[3 * (size_t)v];
        size_t slot = lami_hash_position(position) & (capacity - 1);
        while (table[slot] &&
               !same_position(position, &mesh->positions[3 * (size_t)(table[slot] - 1)]))
            slot = (slot + 1) & (capacity - 1);
        if (!table[slot])
            table[slot] = v + 1;
        welded[v] = table[slot] - 1;
    }
    lam_free(table);
    *out = welded;
    return welded ? LAM_OK : LAM_ERROR_MEMORY;
}

typedef struct pairing {
    lami_adjacency *adjacency;
    const lam_topology *topology; /* NULL unless solids must be kept apart. */
    uint32_t *first_side;         /* By lower vertex: a list of sides, linked through `twins`. */
    uint32_t *waiting;            /* By higher vertex: a list of unpaired sides, likewise. */
} pairing;

static void list_sides(const pairing *work) {
    uint32_t *links = work->adjacency->twins;
    for (uint32_t triangle = work->adjacency->mesh->primitive_count; triangle-- > 0;) {
        uint32_t v[3];
        for (uint32_t k = 0; k < 3; k++)
            v[k] = lami_side_start(work->adjacency, 3 * triangle + k);
        const bool collapsed = v[0] == v[1] || v[1] == v[2] || v[2] == v[0];
        for (uint32_t k = 0; k < 3; k++) {
            uint32_t *first = &work->first_side[LAMI_MIN(v[k], v[lami_next_side(k)])];
            links[3 * triangle + k] = collapsed ? LAMI_COLLAPSED : *first;
            if (!collapsed)
                *first = 3 * triangle + k;
        }
    }
}

static bool can_pair(const pairing *work, uint32_t side, uint32_t other) {
    if (lami_side_start(work->adjacency, side) == lami_side_start(work->adjacency, other))
        return false;
    const uint32_t *faces = work->adjacency->mesh->elements;
    return !work->topology || lami_solid_of_face(work->topology, faces[side / 3]) ==
                                  lami_solid_of_face(work->topology, faces[other / 3]);
}

/* Pairs the sides whose lower vertex is `low`. `touched` is scratch space. */
static lam_status pair_around(const pairing *work, uint32_t low, lami_indices *touched) {
    uint32_t *twins = work->adjacency->twins;
    touched->count = 0;
    for (uint32_t side = work->first_side[low], next; side != LAM_NONE; side = next) {
        next = twins[side];
        const uint32_t high = LAMI_MAX(lami_side_start(work->adjacency, side),
                                       lami_side_start(work->adjacency, lami_next_side(side)));
        const uint32_t other = work->waiting[high];
        if (other != LAM_NONE && can_pair(work, side, other)) {
            work->waiting[high] = twins[other];
            twins[other] = side;
            twins[side] = other;
        } else {
            twins[side] = other;
            work->waiting[high] = side;
            LAMI_TRY(LAMI_PUSH(*touched, high));
        }
    }
    for (size_t i = 0; i < touched->count; i++) {
        uint32_t *waiting = &work->waiting[touched->data[i]];
        while (*waiting != LAM_NONE) {
            const uint32_t side = *waiting;
            *waiting = twins[side];
            twins[side] = LAM_NONE;
        }
    }
    return LAM_OK;
}

static lam_status pair_sides(lami_adjacency *adjacency, const lam_topology *topology) {
    const size_t count = adjacency->mesh->vertex_count;
    lam_free(adjacency->twins);
    adjacency->twins =
        lam_alloc((size_t)adjacency->mesh->primitive_count + 1, 3 * sizeof(uint32_t));
    uint32_t *lists = adjacency->twins ? lam_alloc(count + 1, 2 * sizeof(*lists)) : NULL;
    if (!lists)
        return LAM_ERROR_MEMORY;
    memset(lists, 0xFF, 2 * count * sizeof(*lists));
    const pairing work = {adjacency, topology, lists, lists + count};
    list_sides(&work);
    lami_indices touched = {0};
    lam_status status = LAM_OK;
    for (uint32_t v = 0; v < count && status == LAM_OK; v++)
        status = pair_around(&work, v, &touched);
    LAMI_FREE_VECTOR(touched);
    lam_free(lists);
    return status;
}

lam_status lami_adjacency_init(lami_adjacency *adjacency, const lam_array_data *mesh,
                               const lam_topology *topology) {
    *adjacency = (lami_adjacency){.mesh = mesh, .precision = lami_mesh_precision(mesh)};
    LAMI_TRY(lami_weld(mesh, &adjacency->welded));
    lam_status status = pair_sides(adjacency, topology);
    bool sealed = false;
    if (status == LAM_OK && !topology)
        status = lami_weld_rims(adjacency, &sealed);
    if (status == LAM_OK && sealed)
        status = pair_sides(adjacency, topology);
    if (status != LAM_OK)
        lami_adjacency_finish(adjacency);
    return status;
}

void lami_adjacency_finish(lami_adjacency *adjacency) {
    lam_free(adjacency->welded);
    lam_free(adjacency->twins);
    *adjacency = (lami_adjacency){0};
}

static lam_vec3 facet_normal(const lami_adjacency *adjacency, uint32_t triangle) {
    enum { MOST_STEPS = 4 };
    lam_vec3 normal = {0};
    for (int step = 0; step < MOST_STEPS; step++) {
        lam_vec3 p[3];
        for (uint32_t k = 0; k < 3; k++)
            p[k] = lami_mesh_point(adjacency->mesh, 3 * triangle + k);
        normal = lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0]));
        uint32_t longest = 0;
        double square = 0;
        for (uint32_t k = 0; k < 3; k++) {
            const lam_vec3 side = lami_sub(p[lami_next_side(k)], p[k]);
            if (lami_dot(side, side) > square) {
                square = lami_dot(side, side);
                longest = 3 * triangle + k;
            }
        }
        if (lami_dot(normal, normal) >= 16 * square * adjacency->precision * adjacency->precision ||
            !lami_has_twin(adjacency, longest))
            break;
        triangle = adjacency->twins[longest] / 3;
    }
    return lami_normalize(normal);
}

double lami_normal_agreement(const lami_adjacency *adjacency, uint32_t side) {
    const lam_array_data *mesh = adjacency->mesh;
    const uint32_t twin = adjacency->twins[side];
    return lami_min(
        lami_dot(lami_mesh_normal(mesh, side), lami_mesh_normal(mesh, lami_next_side(twin))),
        lami_dot(lami_mesh_normal(mesh, twin), lami_mesh_normal(mesh, lami_next_side(side))));
}

lam_status lami_facet_normals(const lami_adjacency *adjacency, float **out) {
    const uint32_t count = adjacency->mesh->primitive_count;
    *out = lam_alloc((size_t)count + 1, 3 * sizeof(float));
    if (!*out)
        return LAM_ERROR_MEMORY;
    for (uint32_t triangle = 0; triangle < count; triangle++)
        lami_store_floats(*out + 3 * (size_t)triangle, facet_normal(adjacency, triangle));
    return LAM_OK;
}
