#include "shape/arrays.h"

#include "shape/folds.h"
#include "shape/mesh.h"

/* A kernel's edges end only within its tolerance of their corners. This share of the shape's size
 * allows for that. */
#define CORNER_TOLERANCE 1e-4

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

/* The cells of a grid that hold a point. */
typedef struct occupancy {
    lami_map cells;
    lam_box box;
    double step;
} occupancy;

/* The cell of a point in the box, or one of the 26 about it. Number 0 is its own. */
static uint64_t cell_near(const occupancy *grid, lam_vec3 point, unsigned neighbour) {
    uint64_t key = 0;
    for (int axis = 0; axis < 3; axis++, neighbour /= 3) {
        const double place = lami_component(lami_sub(point, grid->box.min), axis) / grid->step;
        key = key << 20U | ((uint64_t)place + (neighbour + 1) % 3);
    }
    return key;
}

static lam_status occupy(occupancy *grid, lam_vec3 point) {
    const uint64_t key = cell_near(grid, point, 0);
    return lami_map_find(&grid->cells, key) == LAM_NONE ? lami_map_insert(&grid->cells, key, 0)
                                                        : LAM_OK;
}

static bool is_near_occupied(const occupancy *grid, lam_vec3 point) {
    for (unsigned neighbour = 0; grid->cells.count > 0 && neighbour < 27; neighbour++)
        if (lami_map_find(&grid->cells, cell_near(grid, point, neighbour)) != LAM_NONE)
            return true;
    return false;
}

/* Finds where edges end. If that leaves a corner over, the mesh's vertices count too, since it may
 * be the apex of a cone, or the shape may have no edges. */
static lam_status find_ends(const lam_shape *shape, const lam_topology *topology, occupancy *grid) {
    grid->box = lam_shape_box(shape);
    grid->step = lami_max(CORNER_TOLERANCE * lami_length(lami_box_size(&grid->box)), 1e-300);
    if (topology->corner_count == 0 || !isfinite(grid->step))
        return LAM_OK;
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_vec3 *points = &topology->edge_points[topology->edges[i].first_point];
        LAMI_TRY(occupy(grid, points[0]));
        LAMI_TRY(occupy(grid, points[topology->edges[i].point_count - 1]));
    }
    bool is_any_left = false;
    for (uint32_t i = 0; i < topology->corner_count && !is_any_left; i++)
        is_any_left = !is_near_occupied(grid, topology->corners[i].point);
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    for (size_t i = 0; is_any_left && i < 3 * (size_t)mesh->primitive_count; i++)
        LAMI_TRY(occupy(grid, lami_add(mesh->origin, lami_mesh_point(mesh, i))));
    return LAM_OK;
}

static lam_status draft_corners(const lam_shape *shape, const lam_topology *topology,
                                bool only_loose, draft *out) {
    occupancy ends = {0};
    lam_status status = only_loose ? find_ends(shape, topology, &ends) : LAM_OK;
    for (uint32_t i = 0; i < topology->corner_count && status == LAM_OK; i++) {
        if (is_near_occupied(&ends, topology->corners[i].point))
            continue;
        status = LAMI_PUSH(out->points, topology->corners[i].point);
        if (status == LAM_OK)
            status = LAMI_PUSH(out->elements, topology->face_count + topology->edge_count + i);
    }
    lami_map_finish(&ends.cells);
    return status;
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

static bool holds_edge(unsigned which, const lam_edge *edge) {
    if (which != LAMI_SHAPE_RIMS && which != LAMI_SHAPE_WIRES)
        return edge->edge_class == (lam_edge_class)which;
    return edge->edge_class == LAM_EDGE_FREE &&
           (edge->face_count == 0) == (which == LAMI_SHAPE_WIRES);
}

static bool holds_points(unsigned which) {
    return which == LAM_SHAPE_CORNERS || which == LAMI_SHAPE_LOOSE_CORNERS;
}

static lam_status fill_draft(lam_shape *shape, const lam_topology *topology, unsigned which,
                             draft *out) {
    if (holds_points(which))
        return draft_corners(shape, topology, which == LAMI_SHAPE_LOOSE_CORNERS, out);
    if (which == LAM_SHAPE_SILHOUETTES || which == LAM_SHAPE_INNER_SILHOUETTES)
        return draft_silhouettes(shape, topology, which == LAM_SHAPE_INNER_SILHOUETTES, out);
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        if (holds_edge(which, &topology->edges[i]))
            LAMI_TRY(draft_edge(topology, i, out));
    }
    return LAM_OK;
}

static void draft_finish(draft *made) {
    LAMI_FREE_VECTOR(made->points);
    LAMI_FREE_VECTOR(made->facet_normals);
    LAMI_FREE_VECTOR(made->indices);
    LAMI_FREE_VECTOR(made->elements);
}

lam_status lami_shape_create_array(const lam_shape *shape, const lam_array_desc *desc,
                                   lam_array **out) {
    if (!shape || shape->finest == 0)
        return lam_array_create(desc, out);
    float *positions = lam_alloc(desc->vertex_count + 1, 3 * sizeof(float));
    if (!positions)
        return LAM_ERROR_MEMORY;
    const lam_vec3 *points = (const lam_vec3 *)desc->double_positions;
    for (size_t i = 0; i < desc->vertex_count; i++)
        lami_store_floats(&positions[3 * i], lami_sub(points[i], shape->focus));
    lam_array_desc focused = *desc;
    focused.double_positions = NULL;
    focused.positions = positions;
    focused.origin = shape->focus;
    const lam_status status = lam_array_create(&focused, out);
    lam_free(positions);
    return status;
}

/* This and the next leave `*out` alone if the array would be empty. */
static lam_status create_thin(lam_shape *shape, const lam_topology *topology, unsigned which,
                              lam_array **out) {
    draft made = {0};
    lam_status status = fill_draft(shape, topology, which, &made);
    if (status == LAM_OK && made.points.count > 0)
        status = lami_shape_create_array(
            shape,
            LAM_DESC(lam_array_desc, .primitive = holds_points(which) ? LAM_POINTS : LAM_LINES,
                     .vertex_count = made.points.count,
                     .double_positions = (const double *)made.points.data,
                     .index_count = made.indices.count, .indices = made.indices.data,
                     .elements = made.elements.data, .facet_normals = made.facet_normals.data),
            out);
    draft_finish(&made);
    return status;
}

static bool is_translucent(const lam_array_data *mesh, size_t triangle) {
    bool translucent = false;
    for (size_t i = 3 * triangle; mesh->colors && i < 3 * triangle + 3; i++)
        translucent |= mesh->colors[4 * (size_t)lam_array_index(mesh, i) + 3] < 255;
    return translucent;
}

/* `copies` holds, by vertex, one more than its place among `sources`. */
static lam_status draft_triangles(const lam_array_data *mesh, bool translucent, uint32_t *copies,
                                  lami_indices *sources, draft *out) {
    for (size_t triangle = 0; triangle < mesh->primitive_count; triangle++) {
        if (is_translucent(mesh, triangle) != translucent)
            continue;
        for (size_t i = 3 * triangle; i < 3 * triangle + 3; i++) {
            const uint32_t vertex = lam_array_index(mesh, i);
            if (copies[vertex] == 0) {
                LAMI_TRY(LAMI_PUSH(*sources, vertex));
                copies[vertex] = (uint32_t)sources->count;
            }
            LAMI_TRY(LAMI_PUSH(out->indices, copies[vertex] - 1));
        }
        LAMI_TRY(LAMI_PUSH(out->elements, mesh->elements[triangle]));
    }
    return LAM_OK;
}

static lam_status create_triangles(lam_array *all, bool translucent, lam_array **out) {
    const lam_array_data *mesh = lam_array_get_data(all);
    draft made = {0};
    lami_indices sources = {0};
    lami_vertex_copy vertices = {0};
    uint32_t *copies = lam_alloc((size_t)mesh->vertex_count + 1, sizeof(*copies));
    lam_status status =
        copies ? draft_triangles(mesh, translucent, copies, &sources, &made) : LAM_ERROR_MEMORY;
    if (status == LAM_OK && made.elements.count == mesh->primitive_count) {
        *out = lam_array_ref(all);
    } else if (status == LAM_OK && sources.count > 0) {
        status = lami_vertex_copy_init(&vertices, mesh, &sources, false, false);
        vertices.desc.index_count = made.indices.count;
        vertices.desc.indices = made.indices.data;
        vertices.desc.elements = made.elements.data;
        if (status == LAM_OK)
            status = lam_array_create(&vertices.desc, out);
    }
    lami_vertex_copy_finish(&vertices);
    LAMI_FREE_VECTOR(sources);
    lam_free(copies);
    draft_finish(&made);
    return status;
}

lam_status lami_shape_array(lam_shape *shape, unsigned which, lam_array **out) {
    *out = NULL;
    if (shape->kind != LAM_SHAPE_BREP &&
        (which == LAMI_SHAPE_WIRES || which == LAMI_SHAPE_LOOSE_CORNERS))
        return LAM_OK;
    lami_brep *brep = NULL;
    LAMI_TRY(lami_shape_brep(shape, &brep));
    const unsigned bit = 1U << which;
    if (!(atomic_load(&brep->arrays_made) & bit)) {
        lam_array *array = NULL;
        lam_array *first = NULL;
        LAMI_TRY(which >= LAMI_SHAPE_OPAQUE_TRIANGLES
                     ? create_triangles(brep->topology.triangles,
                                        which == LAMI_SHAPE_TRANSLUCENT_TRIANGLES, &array)
                     : create_thin(shape, &brep->topology, which, &array));
        if (!atomic_compare_exchange_strong(&brep->arrays[which], &first, array))
            lam_array_unref(array);
        atomic_fetch_or(&brep->arrays_made, bit);
    }
    *out = atomic_load(&brep->arrays[which]);
    return LAM_OK;
}

lam_status lam_shape_get_array(lam_shape *shape, lam_shape_array which, lam_array **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(shape);
    LAMI_REQUIRE((unsigned)which <= LAM_SHAPE_INNER_SILHOUETTES, "a shape has no array %d",
                 (int)which);
    return lami_shape_array(shape, which, out);
}
