/* Sealing hairline cracks. Exporters often mesh each face alone, so that two faces' copies of a
 * point differ in the last digits. Unsealed, such a part would show stray edges and get no caps. */
#include "shape/internal.h"

/* The widest crack, as a share of the mesh's size and of the rim sides that end at it. */
#define SHARE_OF_MESH 1e-4
#define SHARE_OF_SIDE 0.25

/* The widest slit that a cut bridges, as a share of the mesh's size and of the slit's own rim. */
#define SLIT_SHARE_OF_MESH 2e-3
#define SLIT_SHARE_OF_RIM 0.025

/* Keeps the time linear however the points crowd. */
#define MOST_IN_CELL 16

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

lam_status lami_weld_rims(const lami_adjacency *adjacency, bool *changed) {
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

typedef struct seal {
    lami_shape_cache cache;
    uint32_t *welded; /* NULL if the mesh stays open. */
} seal;

static void release_seal(lami_shape_cache *cache) {
    lam_free(((seal *)cache)->welded);
    lam_free(cache);
}

/* The rim sides that are connected to a vertex. */
typedef struct rim {
    lam_vec3 twice_area;
    double length;
} rim;

static lam_status measure_slits(const lami_adjacency *adjacency, uint32_t *parents,
                                lami_map *rim_of_root, bool *all_slits) {
    const lam_array_data *mesh = adjacency->mesh;
    LAMI_VECTOR(rim) rims = {0};
    lam_status status = LAM_OK;
    for (uint32_t side = 0; side < 3 * mesh->primitive_count && status == LAM_OK; side++) {
        if (adjacency->twins[side] != LAM_NONE)
            continue;
        const uint32_t start = lami_side_start(adjacency, side);
        const uint32_t root = lami_find_root(parents, start);
        uint32_t index = lami_map_find(rim_of_root, root);
        if (index >= rims.count) {
            index = (uint32_t)rims.count;
            if (lami_map_insert(rim_of_root, root, index) != LAM_OK ||
                LAMI_PUSH(rims, (rim){0}) != LAM_OK) {
                status = LAM_ERROR_MEMORY;
                break;
            }
        }
        const lam_vec3 a = lami_vec3_at(mesh->positions, start);
        const lam_vec3 b =
            lami_vec3_at(mesh->positions, lami_side_start(adjacency, lami_next_side(side)));
        rims.data[index].twice_area = lami_add(rims.data[index].twice_area, lami_cross(a, b));
        rims.data[index].length += lami_distance(a, b);
    }
    const double widest = lami_slit_width(mesh);
    *all_slits = true;
    for (size_t i = 0; i < rims.count; i++) {
        const double width = lami_length(rims.data[i].twice_area) / rims.data[i].length;
        *all_slits =
            *all_slits && width < lami_min(widest, SLIT_SHARE_OF_RIM * rims.data[i].length);
    }
    LAMI_FREE_VECTOR(rims);
    return status;
}

/* Whether the only holes that welding has left are slits, where two faces cut an edge differently.
 */
static lam_status has_only_slits(const lami_adjacency *adjacency, bool *out) {
    const lam_array_data *mesh = adjacency->mesh;
    uint32_t *parents = lami_copy(adjacency->welded, mesh->vertex_count, sizeof(*parents));
    if (!parents)
        return LAM_ERROR_MEMORY;
    for (uint32_t side = 0; side < 3 * mesh->primitive_count; side++) {
        if (adjacency->twins[side] == LAM_NONE)
            lami_join_sets(parents, lami_side_start(adjacency, side),
                           lami_side_start(adjacency, lami_next_side(side)));
    }
    lami_map rim_of_root = {0};
    const lam_status status = measure_slits(adjacency, parents, &rim_of_root, out);
    lami_map_finish(&rim_of_root);
    lam_free(parents);
    return status;
}

static lam_status find_seal(const lam_array_data *mesh, seal **out) {
    lami_adjacency adjacency;
    LAMI_TRY(lami_adjacency_init(&adjacency, mesh, NULL));
    bool closed = false;
    *out = has_only_slits(&adjacency, &closed) == LAM_OK ? lam_alloc(1, sizeof(**out)) : NULL;
    if (*out) {
        **out = (seal){{release_seal}, closed ? adjacency.welded : NULL};
        if (closed)
            adjacency.welded = NULL;
    }
    lami_adjacency_finish(&adjacency);
    return *out ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lami_shape_seal(lam_shape *shape, const uint32_t **welded) {
    *welded = NULL;
    if (shape->kind != LAM_SHAPE_MESH)
        return LAM_OK;
    lam_closure closure = LAM_OPEN;
    LAMI_TRY(lami_solid_closure(shape, 0, &closure));
    if (closure != LAM_OPEN)
        return LAM_OK;
    seal *known = (seal *)lami_shape_cached(shape, LAMI_SLOT_SEAL);
    if (!known) {
        LAMI_TRY(find_seal(lam_array_get_data(shape->mesh), &known));
        known = (seal *)lami_shape_publish(shape, LAMI_SLOT_SEAL, &known->cache);
    }
    *welded = known->welded;
    return LAM_OK;
}
