#include "shape/refine/mesh.h"

#include "shape/adjacency.h"

/* A chord is found by the floats that its ends have in the shape's mesh. */
static uint64_t hash_point(const lam_array_data *source, lam_vec3 point) {
    float position[3];
    lami_store_floats(position, lami_sub(point, source->origin));
    return lami_hash_position(position);
}

static uint64_t hash_start(const lam_array_data *source, uint32_t side) {
    return lami_hash_position(&source->positions[3 * (size_t)lam_array_index(source, side)]);
}

static uint64_t hash_ends(uint64_t a, uint64_t b) {
    return lami_hash_side(LAMI_MIN(a, b), LAMI_MAX(a, b));
}

static lam_status add_chords(lami_fine_mesh *mesh, lami_map *by_ends) {
    const lam_array_data *source = lam_array_get_data(mesh->topology->triangles);
    for (uint32_t e = 0; e < mesh->topology->edge_count; e++) {
        const lam_edge *edge = &mesh->topology->edges[e];
        const lam_vec3 *p = mesh->topology->edge_points + edge->first_point;
        mesh->first_chords[e] = (uint32_t)mesh->chords.count;
        for (uint32_t i = 0; i + 1 < edge->point_count; i++) {
            const uint64_t key = hash_ends(hash_point(source, p[i]), hash_point(source, p[i + 1]));
            if (edge->face_count > 0)
                LAMI_TRY(lami_map_insert(by_ends, key, (uint32_t)mesh->chords.count));
            LAMI_TRY(LAMI_PUSH(mesh->chords, (lami_chord){{p[i], p[i + 1]}, {0}, e, LAM_NONE}));
        }
    }
    return LAM_OK;
}

/* `copies` holds, by vertex of the shape, one more than the number of its latest copy. */
static lam_status add_sides(lami_fine_mesh *mesh, const lami_adjacency *adjacency,
                            uint32_t *copies) {
    const lam_array_data *source = adjacency->mesh;
    LAMI_TRY(LAMI_RESERVE(mesh->nodes, source->vertex_count));
    LAMI_TRY(LAMI_RESERVE(mesh->sides, 3 * (size_t)source->primitive_count));
    for (uint32_t i = 0; i < source->vertex_count; i++)
        mesh->nodes.data[mesh->nodes.count++] =
            (lami_node_point){lami_add(source->origin, lami_vec3_at(source->positions, i))};
    for (uint32_t side = 0; side < 3 * source->primitive_count; side++) {
        const uint32_t vertex = lam_array_index(source, side);
        const uint32_t face = source->elements[side / 3];
        if (copies[vertex] == 0 || mesh->vertices.data[copies[vertex] - 1].face != face) {
            LAMI_TRY(LAMI_PUSH(mesh->vertices,
                               (lami_fine_vertex){.node = adjacency->welded[vertex],
                                                  .face = face,
                                                  .parents = {vertex, LAM_NONE},
                                                  .normal = lami_mesh_normal(source, side)}));
            copies[vertex] = (uint32_t)mesh->vertices.count;
        }
        mesh->sides.data[mesh->sides.count++] =
            (lami_fine_side){copies[vertex] - 1, adjacency->twins[side], LAM_NONE, LAMI_UNMEASURED};
        if (side % 3 == 0)
            LAMI_TRY(LAMI_PUSH(mesh->sources, side / 3));
    }
    return LAM_OK;
}

/* Solids that touch may have edges in one place, so only an edge of the side's face counts. */
static uint32_t find_chord(const lami_fine_mesh *mesh, const lami_map *by_ends, uint32_t side) {
    const lam_array_data *source = lam_array_get_data(mesh->topology->triangles);
    const uint64_t start = hash_start(source, side);
    const uint64_t key = hash_ends(start, hash_start(source, lami_next_side(side)));
    const uint32_t face = source->elements[side / 3];
    size_t cursor = 0;
    for (uint32_t found; (found = lami_map_next(by_ends, key, &cursor)) != LAM_NONE;) {
        const lami_chord *chord = &mesh->chords.data[found];
        const lam_edge *edge = &mesh->topology->edges[chord->edge];
        if (edge->faces[0] == face || edge->faces[edge->face_count - 1] == face)
            return 2 * found + (hash_point(source, chord->ends[0]) != start);
    }
    return LAM_NONE;
}

/* Edges have their points in doubles, which the nodes on them take over. */
static void tie_to_chords(lami_fine_mesh *mesh, const lami_map *by_ends) {
    for (uint32_t i = 0; i < mesh->sides.count; i++) {
        lami_fine_side *side = &mesh->sides.data[i];
        if (side->twin == LAMI_COLLAPSED)
            continue;
        if (side->chord == LAM_NONE)
            side->chord = find_chord(mesh, by_ends, i);
        if (side->chord != LAM_NONE && side->twin != LAM_NONE)
            mesh->sides.data[side->twin].chord = side->chord ^ 1U;
        for (uint32_t end = 0; end < 2 && !lami_fine_is_inner(mesh, i); end++) {
            lami_node_point *node =
                &mesh->nodes.data[lami_fine_start(mesh, end ? lami_next_side(i) : i)->node];
            node->is_fixed = true;
            if (side->chord != LAM_NONE)
                node->point = mesh->chords.data[side->chord / 2].ends[(side->chord % 2) ^ end];
        }
    }
}

static lam_status add_triangles(lami_fine_mesh *mesh, const lami_map *by_ends) {
    const lam_array_data *source = lam_array_get_data(mesh->topology->triangles);
    lami_adjacency adjacency;
    LAMI_TRY(lami_adjacency_init(&adjacency, source, mesh->topology));
    uint32_t *copies = lam_alloc(source->vertex_count, sizeof(*copies));
    const lam_status status = copies ? add_sides(mesh, &adjacency, copies) : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        tie_to_chords(mesh, by_ends);
    lam_free(copies);
    lami_adjacency_finish(&adjacency);
    return status;
}

lam_status lami_fine_mesh_init(lami_fine_mesh *mesh, lam_shape *shape) {
    const lam_box box = lam_shape_box(shape);
    const lam_topology *topology = lami_shape_given_topology(shape);
    *mesh = (lami_fine_mesh){.shape = shape,
                             .topology = topology,
                             .first_chords = lam_alloc(topology->edge_count + 1, sizeof(uint32_t)),
                             .edge_footings = lam_alloc(topology->edge_count + 1, 1),
                             .latest_placed = LAM_NONE,
                             .size = lami_length(lami_box_size(&box))};
    if (!mesh->first_chords || !mesh->edge_footings)
        return LAM_ERROR_MEMORY;
    lami_map by_ends = {0};
    lam_status status = add_chords(mesh, &by_ends);
    if (status == LAM_OK && lam_shape_triangle_count(shape) > 0)
        status = add_triangles(mesh, &by_ends);
    lami_map_finish(&by_ends);
    return status;
}

void lami_fine_mesh_finish(lami_fine_mesh *mesh) {
    LAMI_FREE_VECTOR(mesh->nodes);
    LAMI_FREE_VECTOR(mesh->vertices);
    LAMI_FREE_VECTOR(mesh->sides);
    LAMI_FREE_VECTOR(mesh->sources);
    LAMI_FREE_VECTOR(mesh->chords);
    lam_free(mesh->first_chords);
    lam_free(mesh->edge_footings);
}

uint32_t lami_fine_twin(const lami_fine_mesh *mesh, uint32_t side) {
    const uint32_t twin = mesh->sides.data[side].twin;
    return twin < LAMI_COLLAPSED ? twin : LAM_NONE;
}

static bool shares_vertices(const lami_fine_mesh *mesh, uint32_t side) {
    const lami_fine_side *sides = mesh->sides.data;
    const uint32_t twin = lami_fine_twin(mesh, side);
    return twin != LAM_NONE && sides[side].vertex == sides[lami_next_side(twin)].vertex &&
           sides[twin].vertex == sides[lami_next_side(side)].vertex;
}

bool lami_fine_is_inner(const lami_fine_mesh *mesh, uint32_t side) {
    return mesh->sides.data[side].chord == LAM_NONE && shares_vertices(mesh, side);
}

lam_status lami_split_chord(lami_fine_mesh *mesh, uint32_t chord, lam_vec3 middle) {
    if (mesh->chords.data[chord].halves != LAM_NONE)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(mesh->chords, mesh->chords.count + 2));
    lami_chord *whole = &mesh->chords.data[chord];
    lami_chord *halves = &mesh->chords.data[mesh->chords.count];
    halves[0] = halves[1] = *whole;
    halves[0].ends[1] = halves[1].ends[0] = middle;
    halves[0].t[1] = halves[1].t[0] = (whole->t[0] + whole->t[1]) / 2;
    whole->halves = (uint32_t)mesh->chords.count;
    mesh->chords.count += 2;
    return LAM_OK;
}

static void join(lami_fine_mesh *mesh, uint32_t side, uint32_t twin) {
    mesh->sides.data[side].twin = twin;
    if (twin != LAM_NONE)
        mesh->sides.data[twin].twin = side;
}

static void move_side(lami_fine_mesh *mesh, uint32_t from, uint32_t to) {
    mesh->sides.data[to] = mesh->sides.data[from];
    join(mesh, to, mesh->sides.data[to].twin);
}

static lami_fine_side new_side(uint32_t vertex, uint32_t chord) {
    return (lami_fine_side){vertex, LAM_NONE, chord, LAMI_UNMEASURED};
}

static uint32_t add_vertex(lami_fine_mesh *mesh, uint32_t side) {
    const uint32_t next = lami_next_side(side);
    const lami_fine_vertex *from = lami_fine_start(mesh, side);
    mesh->vertices.data[mesh->vertices.count] = (lami_fine_vertex){
        .node = (uint32_t)mesh->nodes.count - 1,
        .face = from->face,
        .parents = {mesh->sides.data[side].vertex, mesh->sides.data[next].vertex},
        .normal = lami_normalize(lami_add(from->normal, lami_fine_start(mesh, next)->normal))};
    return (uint32_t)mesh->vertices.count++;
}

/* The first or second half of a side's chord. */
static uint32_t half_of(const lami_fine_mesh *mesh, uint32_t chord, uint32_t half) {
    if (chord == LAM_NONE)
        return LAM_NONE;
    return 2 * (mesh->chords.data[chord / 2].halves + ((chord % 2) ^ half)) + chord % 2;
}

/* The side's triangle keeps its first half. Returns the second, which starts a new triangle. */
static uint32_t split_triangle(lami_fine_mesh *mesh, uint32_t side, uint32_t vertex) {
    lami_fine_side *sides = mesh->sides.data;
    const uint32_t next = lami_next_side(side);
    const uint32_t added = (uint32_t)mesh->sides.count;
    mesh->sides.count += 3;
    mesh->sources.data[mesh->sources.count++] = mesh->sources.data[side / 3];
    sides[added] = new_side(vertex, half_of(mesh, sides[side].chord, 1));
    move_side(mesh, next, added + 1);
    sides[added + 2] = new_side(sides[lami_previous_side(side)].vertex, LAM_NONE);
    sides[side] = new_side(sides[side].vertex, half_of(mesh, sides[side].chord, 0));
    sides[next] = new_side(vertex, LAM_NONE);
    join(mesh, next, added + 2);
    return added;
}

lam_status lami_split_side(lami_fine_mesh *mesh, uint32_t side, lam_vec3 middle,
                           uint32_t opposite[4]) {
    const uint32_t chord = mesh->sides.data[side].chord;
    if (chord != LAM_NONE) {
        LAMI_TRY(lami_split_chord(mesh, chord / 2, middle));
        middle = mesh->chords.data[mesh->chords.data[chord / 2].halves].ends[1];
    }
    LAMI_TRY(LAMI_RESERVE(mesh->vertices, mesh->vertices.count + 2));
    LAMI_TRY(LAMI_RESERVE(mesh->sides, mesh->sides.count + 6));
    LAMI_TRY(LAMI_RESERVE(mesh->sources, mesh->sources.count + 2));
    LAMI_TRY(LAMI_PUSH(mesh->nodes, (lami_node_point){middle, true}));
    const uint32_t twin = lami_fine_twin(mesh, side);
    const uint32_t vertex = add_vertex(mesh, side);
    const uint32_t other =
        twin == LAM_NONE || shares_vertices(mesh, side) ? vertex : add_vertex(mesh, twin);
    const uint32_t second = split_triangle(mesh, side, vertex);
    opposite[0] = lami_previous_side(side);
    opposite[1] = second + 1;
    opposite[2] = opposite[3] = LAM_NONE;
    if (twin == LAM_NONE)
        return LAM_OK;
    const uint32_t twins_second = split_triangle(mesh, twin, other);
    join(mesh, side, twins_second);
    join(mesh, twin, second);
    opposite[2] = lami_previous_side(twin);
    opposite[3] = twins_second + 1;
    return LAM_OK;
}

void lami_flip_side(lami_fine_mesh *mesh, uint32_t side, uint32_t opposite[2]) {
    lami_fine_side *sides = mesh->sides.data;
    const uint32_t twin = sides[side].twin;
    move_side(mesh, lami_next_side(twin), side);
    move_side(mesh, lami_next_side(side), twin);
    sides[lami_next_side(side)] = new_side(sides[lami_previous_side(twin)].vertex, LAM_NONE);
    sides[lami_next_side(twin)] = new_side(sides[lami_previous_side(side)].vertex, LAM_NONE);
    join(mesh, lami_next_side(side), lami_next_side(twin));
    opposite[0] = side;
    opposite[1] = lami_previous_side(twin);
}
