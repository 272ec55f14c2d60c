/* Sealing hairline cracks. Exporters often mesh each face alone, so that two faces' copies of a
 * point differ in the last digits. Unsealed, such a part would show stray edges and get no caps. */
#include "shape/internal.h"

/* The widest crack, as a share of the mesh's size and of the rim sides that end at it. */
#define SHARE_OF_MESH 1e-4
#define SHARE_OF_SIDE 0.25

/* The widest slit, as a share of the mesh's size. */
#define SLIT_SHARE_OF_MESH 2e-3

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
