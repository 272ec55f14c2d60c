/* Pairing the sides of triangles, in linear time. Equal positions are welded, and each side is
 * listed under the lower of its two vertices; within one list, sides with the same higher vertex
 * pair up.
 *
 * Exporters often mesh each face alone, so that two faces' copies of a point differ in the last
 * digits. Such cracks are sealed: rim vertices go into a grid, each joins an earlier one that is
 * near enough, and the sides are paired again. */
#include "shape/adjacency.h"

#include "shape/brep.h"

/* The widest crack, as a share of the mesh's size and of the rim sides that end at it. */
#define SHARE_OF_MESH 1e-4
#define SHARE_OF_SIDE 0.25

/* The widest slit, as a share of the mesh's size. */
#define SLIT_SHARE_OF_MESH 2e-3

/* Keeps the time linear however the points crowd. */
#define MOST_IN_CELL 16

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

typedef struct sealer {
    const lam_array_data *mesh;
    double width;
    float *reach;   /* By welded vertex: how far it may move. 0 unless it is on a rim. */
    lami_map cells; /* The rim vertices that stay, in a grid of twice the width. */
} sealer;

double lami_crack_width(const lam_array_data *mesh) {
    return SHARE_OF_MESH * lami_distance(lami_vec3_at(mesh->min, 0), lami_vec3_at(mesh->max, 0));
}

double lami_slit_width(const lam_array_data *mesh) {
    return lami_crack_width(mesh) * (SLIT_SHARE_OF_MESH / SHARE_OF_MESH);
}

static uint64_t cell_of(const sealer *work, lam_vec3 point) {
    const lam_vec3 at =
        lami_scale(lami_sub(point, lami_vec3_at(work->mesh->min, 0)), 0.5 / work->width);
    return (uint64_t)(at.x + 1) << 40U | (uint64_t)(at.y + 1) << 20U | (uint64_t)(at.z + 1);
}

static void measure_rims(const sealer *work, const lami_adjacency *adjacency) {
    for (uint32_t side = 0; side < 3 * work->mesh->primitive_count; side++) {
        if (adjacency->twins[side] != LAM_NONE)
            continue;
        const uint32_t ends[] = {side, lami_next_side(side)};
        const double length = lami_distance(lami_mesh_point(work->mesh, ends[0]),
                                            lami_mesh_point(work->mesh, ends[1]));
        const float limit = (float)lami_min(work->width, SHARE_OF_SIDE * length);
        for (size_t i = 0; i < 2; i++) {
            float *reach = &work->reach[lami_side_start(adjacency, ends[i])];
            *reach = *reach > 0 ? LAMI_MIN(*reach, limit) : limit;
        }
    }
}

/* Gives the vertex that `vertex` should join, which may be itself. */
static lam_status place_vertex(sealer *work, uint32_t vertex, uint32_t *out) {
    const lam_vec3 point = lami_vec3_at(work->mesh->positions, vertex);
    const lam_vec3 margin = {work->width, work->width, work->width};
    const lam_box around = {lami_sub(point, margin), lami_add(point, margin)};
    size_t crowd = 0;
    for (unsigned corner = 0; corner < 8; corner++) {
        const uint64_t cell = cell_of(work, lami_box_corner(&around, corner));
        size_t cursor = 0;
        for (; (*out = lami_map_next(&work->cells, cell, &cursor)) != LAM_NONE; crowd++) {
            if (lami_distance(point, lami_vec3_at(work->mesh->positions, *out)) <
                (double)LAMI_MIN(work->reach[vertex], work->reach[*out]))
                return LAM_OK;
        }
    }
    *out = vertex;
    return crowd < MOST_IN_CELL ? lami_map_insert(&work->cells, cell_of(work, point), vertex)
                                : LAM_OK;
}

/* Welds the rim vertices that nearly coincide, after which the twins are out of date. */
static lam_status weld_rims(const lami_adjacency *adjacency, bool *changed) {
    const lam_array_data *mesh = adjacency->mesh;
    sealer work = {.mesh = mesh,
                   .width = lami_crack_width(mesh),
                   .reach = lam_alloc((size_t)mesh->vertex_count + 1, sizeof(float))};
    if (!work.reach)
        return LAM_ERROR_MEMORY;
    measure_rims(&work, adjacency);
    lam_status status = LAM_OK;
    uint32_t *welded = adjacency->welded;
    for (uint32_t v = 0; v < mesh->vertex_count && status == LAM_OK; v++) {
        welded[v] = welded[welded[v]];
        if (work.reach[v] > 0) {
            status = place_vertex(&work, v, &welded[v]);
            *changed = *changed || welded[v] != v;
        }
    }
    lami_map_finish(&work.cells);
    lam_free(work.reach);
    return status;
}

lam_status lami_adjacency_init(lami_adjacency *adjacency, const lam_array_data *mesh,
                               const lam_topology *topology) {
    *adjacency = (lami_adjacency){.mesh = mesh, .precision = lami_mesh_precision(mesh)};
    LAMI_TRY(lami_weld(mesh, &adjacency->welded));
    lam_status status = pair_sides(adjacency, topology);
    bool sealed = false;
    if (status == LAM_OK && !topology)
        status = weld_rims(adjacency, &sealed);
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
