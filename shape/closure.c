/* One pass over the triangles tallies, for each solid, a hash of its sides that cancels out if it
 * is watertight, its signed volume, which tells which way it faces, and a vote on its colour. */
#include "shape/closure.h"

#include "graphic3d/array.h"
#include "shape/mesh.h"

typedef struct solid_facts {
    lam_closure closure;
    uint8_t color[4];
    bool has_rim, has_join; /* What its edges say: some have one face, or two. */
} solid_facts;

typedef struct closures {
    lami_shape_cache cache;
    solid_facts whole;
    bool leaks;
    uint32_t solid_count;
    solid_facts solids[]; /* The last is for the faces of no solid. */
} closures;

/* Boyer and Moore's majority vote, by area. */
typedef struct poll {
    uint8_t leader[4];
    double lead;
} poll;

static void vote(poll *colors, const uint8_t *color, double area) {
    colors->lead += memcmp(color, colors->leader, 4) == 0 ? area : -area;
    if (colors->lead < 0)
        memcpy(colors->leader, color, 4);
    colors->lead = fabs(colors->lead);
}

typedef struct tally {
    poll colors;
    double volume, area;
    /* Each side adds a hash of itself and takes away one of its reverse, so this ends at 0 when
     * every side has a twin. That needs no welding and no memory. */
    uint64_t balance;
    bool used;
} tally;

static void add_triangle(const lam_array_data *mesh, size_t triangle, tally *sum) {
    uint64_t hashes[3];
    for (size_t k = 0; k < 3; k++)
        hashes[k] = lami_hash_position(
            &mesh->positions[3 * (size_t)lam_array_index(mesh, 3 * triangle + k)]);
    for (uint32_t k = 0; k < 3; k++)
        sum->balance += lami_hash_side(hashes[k], hashes[lami_next_side(k)]) -
                        lami_hash_side(hashes[lami_next_side(k)], hashes[k]);
    const lam_vec3 facet = lami_facet_vector(mesh, triangle);
    sum->volume += lami_dot(facet, lami_mesh_point(mesh, 3 * triangle)) / 6;
    const double area = lami_length(facet) / 2;
    sum->area += area;
    if (mesh->colors)
        vote(&sum->colors, &mesh->colors[4 * (size_t)lam_array_index(mesh, 3 * triangle)], area);
    sum->used = true;
}

static lam_closure judge(const tally *sum, double precision) {
    /* A sheet that is drawn from both sides has no rim, but no inside either. */
    if (sum->balance != 0 || fabs(sum->volume) <= 0.5 * precision * sum->area)
        return LAM_OPEN;
    return sum->volume > 0 ? LAM_CLOSED : LAM_INSIDE_OUT;
}

static bool is_sewn(const solid_facts *facts) {
    return facts->has_join && !facts->has_rim;
}

static void judge_solids(const lam_shape *shape, tally *sums, closures *result) {
    const lam_array_data *mesh = lam_array_get_data(shape->mesh);
    const lam_topology *topology = lami_shape_given_topology(shape);
    const size_t count = lam_shape_triangle_count(shape);
    for (size_t triangle = 0; triangle < count; triangle++) {
        const uint32_t solid =
            topology ? lami_solid_of_face(topology, mesh->elements[triangle]) : 0;
        add_triangle(mesh, triangle, &sums[LAMI_MIN(solid, result->solid_count)]);
    }
    bool first = true;
    poll colors = {0};
    for (uint32_t solid = 0; solid <= result->solid_count; solid++) {
        if (!sums[solid].used)
            continue;
        const lam_closure closure = judge(&sums[solid], lami_mesh_precision(mesh));
        result->solids[solid].closure = closure;
        result->leaks |= closure == LAM_OPEN && !is_sewn(&result->solids[solid]);
        result->whole.closure = first || result->whole.closure == closure ? closure : LAM_OPEN;
        memcpy(result->solids[solid].color, sums[solid].colors.leader, 4);
        vote(&colors, sums[solid].colors.leader, sums[solid].area);
        first = false;
    }
    memcpy(result->whole.color, colors.leader, 4);
}

static void read_edges(const lam_topology *topology, closures *result) {
    for (uint32_t i = 0; topology && i < topology->edge_count; i++) {
        const lam_edge *edge = &topology->edges[i];
        if (edge->face_count == 0 || edge->edge_class == LAM_EDGE_SEAM)
            continue;
        const uint32_t solid = lami_solid_of_face(topology, edge->faces[0]);
        solid_facts *facts = &result->solids[LAMI_MIN(solid, result->solid_count)];
        facts->has_rim |= edge->face_count == 1;
        facts->has_join |= edge->face_count == 2;
    }
    /* Without edges, a face that has no triangles still shows that a gap was not meant. */
    for (uint32_t i = 0; topology && i < topology->face_count; i++)
        if (topology->faces[i].triangle_count == 0)
            result->solids[LAMI_MIN(lami_solid_of_face(topology, i), result->solid_count)]
                .has_join = true;
}

static lam_status get_closures(lam_shape *shape, const closures **out) {
    closures *result = (closures *)lami_shape_cached(shape, LAMI_SLOT_CLOSURE);
    if (!result) {
        const lam_topology *topology = lami_shape_given_topology(shape);
        const size_t count = topology ? topology->solid_count : lam_shape_triangle_count(shape) > 0;
        tally *sums = lam_alloc(count + 1, sizeof(*sums));
        result = sums ? lam_alloc(1, sizeof(*result) + (count + 1) * sizeof(solid_facts)) : NULL;
        if (result) {
            result->cache.release = lami_free_cache;
            result->solid_count = (uint32_t)count;
            read_edges(topology, result);
            judge_solids(shape, sums, result);
            result = (closures *)lami_shape_publish(shape, LAMI_SLOT_CLOSURE, &result->cache);
        }
        lam_free(sums);
    }
    *out = result;
    return result ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lami_solid_closure(lam_shape *shape, uint32_t solid, lam_closure *out) {
    const closures *known = NULL;
    LAMI_TRY(get_closures(shape, &known));
    *out = known->solids[LAMI_MIN(solid, known->solid_count)].closure;
    return LAM_OK;
}

bool lami_solid_is_sewn(const lam_shape *shape, uint32_t solid) {
    const closures *known = (const closures *)lami_shape_cached(shape, LAMI_SLOT_CLOSURE);
    return is_sewn(&known->solids[LAMI_MIN(solid, known->solid_count)]);
}

lam_status lami_shape_mark_solids(lam_shape *shape) {
    lami_brep *brep = NULL;
    if (shape->kind == LAM_SHAPE_BREP)
        LAMI_TRY(lami_shape_brep(shape, &brep));
    if (!brep || !brep->topology.has_given_solids)
        return LAM_OK;
    const closures *known = NULL;
    LAMI_TRY(get_closures(shape, &known));
    if (known->whole.closure == LAM_CLOSED)
        atomic_store_explicit(&shape->mesh->bounds_solids, true, memory_order_relaxed);
    return LAM_OK;
}

lam_status lami_shape_leaks(lam_shape *shape, bool *out) {
    const closures *known = NULL;
    LAMI_TRY(get_closures(shape, &known));
    *out = known->leaks;
    return LAM_OK;
}

lam_status lam_shape_get_closure(lam_shape *shape, uint32_t solid, lam_closure *out) {
    LAMI_NOT_NULL(out);
    *out = LAM_OPEN;
    LAMI_NOT_NULL(shape);
    const closures *known = NULL;
    LAMI_TRY(get_closures(shape, &known));
    LAMI_REQUIRE(solid == LAM_NONE || solid < known->solid_count, "the shape has no solid %u",
                 solid);
    *out = solid == LAM_NONE ? known->whole.closure : known->solids[solid].closure;
    return LAM_OK;
}

const uint8_t *lami_solid_color(const lam_shape *shape, uint32_t solid) {
    const closures *known = (const closures *)lami_shape_cached(shape, LAMI_SLOT_CLOSURE);
    if (!known || !lam_array_get_data(shape->mesh)->colors)
        return NULL;
    return solid < known->solid_count ? known->solids[solid].color : known->whole.color;
}
