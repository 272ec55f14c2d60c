/* Turning a fine mesh into a shape. */
#include "shape/refine/output.h"

#include "graphic3d/array.h"
#include "shape/arrays.h"
#include "shape/closure.h"

#include <lamina/clusters.h>

typedef struct lists {
    lam_vec3 *positions;
    float *normals, *uvs;
    uint8_t *colors;
    uint32_t *indices, *elements;
    uint32_t *places; /* By triangle of the coarse shape: where the next of its pieces goes. */
    lam_face *faces;
    lam_edge *edges;
    LAMI_VECTOR(lam_vec3) edge_points;
} lists;

static lam_status allocate_lists(lists *out, const lami_fine_mesh *mesh) {
    const lam_array_data *source = lam_array_get_data(mesh->topology->triangles);
    const size_t vertices = mesh->vertices.count + 1;
    const size_t triangles = mesh->sources.count + 1;
    out->positions = lam_alloc(vertices, sizeof(lam_vec3));
    out->normals = lam_alloc(vertices, 3 * sizeof(float));
    out->uvs = source->uvs ? lam_alloc(vertices, 2 * sizeof(float)) : NULL;
    out->colors = source->colors ? lam_alloc(vertices, 4) : NULL;
    out->indices = lam_alloc(triangles, 3 * sizeof(uint32_t));
    out->elements = lam_alloc(triangles, sizeof(uint32_t));
    out->places = lam_alloc((size_t)source->primitive_count + 1, sizeof(uint32_t));
    out->faces = lam_alloc((size_t)mesh->topology->face_count + 1, sizeof(lam_face));
    out->edges = lam_alloc((size_t)mesh->topology->edge_count + 1, sizeof(lam_edge));
    const bool has_all = out->positions && out->normals && (out->uvs || !source->uvs) &&
                         (out->colors || !source->colors) && out->indices && out->elements &&
                         out->places && out->faces && out->edges;
    return has_all ? LAM_OK : LAM_ERROR_MEMORY;
}

static void free_lists(lists *all) {
    void *const blocks[] = {all->positions, all->normals, all->uvs,   all->colors, all->indices,
                            all->elements,  all->places,  all->faces, all->edges};
    for (size_t i = 0; i < LAMI_COUNT(blocks); i++)
        lam_free(blocks[i]);
    LAMI_FREE_VECTOR(all->edge_points);
}

/* A vertex comes after its parents, and takes the mean of their colours and texture coordinates. */
static void list_vertices(lists *out, const lami_fine_mesh *mesh) {
    const lam_array_data *source = lam_array_get_data(mesh->topology->triangles);
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const lami_fine_vertex *vertex = &mesh->vertices.data[i];
        const bool is_given = vertex->parents[1] == LAM_NONE;
        const size_t a = vertex->parents[0];
        const size_t b = vertex->parents[!is_given];
        const float *uvs = is_given ? source->uvs : out->uvs;
        const uint8_t *colors = is_given ? source->colors : out->colors;
        out->positions[i] = mesh->nodes.data[vertex->node].point;
        lami_store_floats(&out->normals[3 * i], vertex->normal);
        for (size_t k = 0; out->uvs && k < 2; k++)
            out->uvs[2 * i + k] = uvs[2 * a + k] / 2 + uvs[2 * b + k] / 2;
        for (size_t k = 0; out->colors && k < 4; k++)
            out->colors[4 * i + k] = (uint8_t)((colors[4 * a + k] + colors[4 * b + k] + 1) / 2);
    }
}

/* In the order of the triangles that they came from, and so face by face. */
static void list_triangles(lists *out, const lami_fine_mesh *mesh, uint32_t *sources) {
    const lam_topology *topology = mesh->topology;
    const lam_array_data *source = lam_array_get_data(topology->triangles);
    for (size_t i = 0; i < mesh->sources.count; i++)
        out->places[mesh->sources.data[i] + 1]++;
    for (size_t i = 0; i < source->primitive_count; i++)
        out->places[i + 1] += out->places[i];
    for (uint32_t i = 0; i < topology->face_count; i++) {
        const uint32_t *places = &out->places[topology->faces[i].first_triangle];
        out->faces[i] = topology->faces[i];
        out->faces[i].first_triangle = places[0];
        out->faces[i].triangle_count = places[topology->faces[i].triangle_count] - places[0];
    }
    for (size_t i = 0; i < mesh->sources.count; i++) {
        const size_t place = out->places[mesh->sources.data[i]]++;
        sources[place] = mesh->sources.data[i];
        out->elements[place] = source->elements[sources[place]];
        for (size_t k = 0; k < 3; k++)
            out->indices[3 * place + k] = mesh->sides.data[3 * i + k].vertex;
    }
}

/* Adds the far end of each piece of the chords on a stack, from the top down. */
static lam_status list_chords(lists *out, const lami_fine_mesh *mesh, lami_indices *stack) {
    while (stack->count > 0) {
        const lami_chord *chord = &mesh->chords.data[stack->data[--stack->count]];
        if (chord->halves == LAM_NONE) {
            LAMI_TRY(LAMI_PUSH(out->edge_points, chord->ends[1]));
        } else {
            LAMI_TRY(LAMI_PUSH(*stack, chord->halves + 1));
            LAMI_TRY(LAMI_PUSH(*stack, chord->halves));
        }
    }
    return LAM_OK;
}

static lam_status list_edges(lists *out, const lami_fine_mesh *mesh, lami_indices *stack) {
    for (uint32_t i = 0; i < mesh->topology->edge_count; i++) {
        lam_edge *edge = &out->edges[i];
        *edge = mesh->topology->edges[i];
        edge->first_point = (uint32_t)out->edge_points.count;
        LAMI_TRY(LAMI_PUSH(out->edge_points, mesh->chords.data[mesh->first_chords[i]].ends[0]));
        for (uint32_t k = edge->point_count - 1; k-- > 0;)
            LAMI_TRY(LAMI_PUSH(*stack, mesh->first_chords[i] + k));
        LAMI_TRY(list_chords(out, mesh, stack));
        edge->point_count = (uint32_t)out->edge_points.count - edge->first_point;
    }
    return LAM_OK;
}

static lam_status fill_mesh(lam_shape *shape, const lami_fine_mesh *mesh, lists *all) {
    LAMI_TRY(allocate_lists(all, mesh));
    shape->sources = lam_alloc(mesh->sources.count + 1, sizeof(uint32_t));
    if (!shape->sources)
        return LAM_ERROR_MEMORY;
    list_vertices(all, mesh);
    list_triangles(all, mesh, shape->sources);
    lami_indices stack = {0};
    const lam_status status = list_edges(all, mesh, &stack);
    LAMI_FREE_VECTOR(stack);
    LAMI_TRY(status);
    return lami_shape_create_array(shape,
                                   LAM_DESC(lam_array_desc, .vertex_count = mesh->vertices.count,
                                            .double_positions = &all->positions->x,
                                            .normals = all->normals, .colors = all->colors,
                                            .uvs = all->uvs, .index_count = mesh->sides.count,
                                            .indices = all->indices, .elements = all->elements),
                                   &shape->mesh);
}

static size_t count_members(const lam_topology *topology) {
    size_t count = 0;
    for (size_t i = 0; i < topology->aggregate_count; i++) {
        const lam_aggregate *aggregate = &topology->aggregates[i];
        if (aggregate->member_count > 0)
            count = LAMI_MAX(count, (size_t)aggregate->first_member + aggregate->member_count);
    }
    return count;
}

static lam_status fill_shape(lam_shape *shape, const lami_fine_mesh *mesh, lists *all) {
    LAMI_TRY(fill_mesh(shape, mesh, all));
    const lam_topology *topology = mesh->topology;
    const lam_shape_desc desc = {.solid_count =
                                     topology->has_given_solids ? topology->solid_count : 0,
                                 .solids = topology->solids,
                                 .face_count = topology->face_count,
                                 .faces = all->faces,
                                 .edge_count = topology->edge_count,
                                 .edges = all->edges,
                                 .edge_point_count = all->edge_points.count,
                                 .edge_points = all->edge_points.data,
                                 .corner_count = topology->corner_count,
                                 .corners = topology->corners,
                                 .aggregate_count = topology->aggregate_count,
                                 .aggregates = topology->aggregates,
                                 .aggregate_member_count = count_members(topology),
                                 .aggregate_members = topology->aggregate_members};
    lami_brep *brep = NULL;
    LAMI_TRY(lami_brep_create(&desc, shape->mesh, &brep));
    lami_shape_publish(shape, LAMI_SLOT_BREP, &brep->cache);
    return LAM_OK;
}

static lam_status match_clusters(lam_array *fine, lam_array *coarse) {
    const lam_clusters *clusters = NULL;
    return fine && coarse && atomic_load(&coarse->clusters)
               ? lam_array_get_clusters(fine, &clusters)
               : LAM_OK;
}

/* Builds here what showing and picking the shape would otherwise build on the host's thread. */
static lam_status match_caches(lam_shape *shape) {
    lami_brep *coarse = NULL;
    LAMI_TRY(lami_shape_brep(shape->coarse, &coarse));
    LAMI_TRY(lami_shape_mark_solids(shape));
    LAMI_TRY(match_clusters(shape->mesh, shape->coarse->mesh));
    for (unsigned which = 0; which < LAMI_SHAPE_ARRAY_COUNT; which++) {
        lam_array *array = NULL;
        if (atomic_load(&coarse->arrays_made) & (1U << which))
            LAMI_TRY(lami_shape_array(shape, which, &array));
        LAMI_TRY(match_clusters(array, atomic_load(&coarse->arrays[which])));
    }
    return LAM_OK;
}

lam_status lami_fine_mesh_shape(const lami_fine_mesh *mesh, lam_vec3 focus, double finest,
                                lam_shape **out) {
    lam_shape *shape = lam_alloc(1, sizeof(*shape));
    if (!shape)
        return LAM_ERROR_MEMORY;
    atomic_init(&shape->references, 1);
    shape->kind = LAM_SHAPE_BREP;
    shape->crease_angle = mesh->shape->crease_angle;
    shape->coarse = lam_shape_ref(mesh->shape);
    shape->exact = mesh->shape->exact;
    shape->focus = focus;
    shape->finest = finest;
    lists all = {0};
    lam_status status = fill_shape(shape, mesh, &all);
    free_lists(&all);
    if (status == LAM_OK)
        status = match_caches(shape);
    if (status == LAM_OK)
        *out = shape;
    else
        lam_shape_unref(shape);
    return status;
}
