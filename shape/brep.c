#include "shape/brep.h"

#include "base/linear.h"

static lam_status check_list(const void *items, size_t count, const char *name) {
    if (count > INT32_MAX)
        return lam_fail(LAM_ERROR_LIMIT, "a shape has at most 2^31 - 1 %s", name);
    LAMI_REQUIRE(items || count == 0, "the shape's %s are NULL", name);
    return LAM_OK;
}

static lam_status check_face(const lam_face *face, size_t index) {
    LAMI_REQUIRE((unsigned)face->surface <= LAM_SURFACE_TORUS, "face %zu has an unknown surface",
                 index);
    LAMI_REQUIRE(lami_is_finite(face->origin) && lami_is_finite(face->direction) &&
                     isfinite(face->radius) && face->radius >= 0,
                 "the surface of face %zu is not finite, or has a negative radius", index);
    LAMI_REQUIRE(face->surface == LAM_SURFACE_OTHER || face->surface == LAM_SURFACE_SPHERE ||
                     lami_is_direction(face->direction),
                 "the direction of face %zu has no length", index);
    LAMI_REQUIRE(lami_is_color(face->color), "the colour of face %zu is not within 0 to 1", index);
    return LAM_OK;
}

static lam_status check_faces(const lam_shape_desc *desc, size_t triangle_count) {
    uint64_t next = 0;
    for (size_t i = 0; i < desc->face_count; i++) {
        LAMI_REQUIRE(desc->faces[i].first_triangle == next,
                     "face %zu does not start where the one before it ends", i);
        LAMI_TRY(check_face(&desc->faces[i], i));
        next += desc->faces[i].triangle_count;
    }
    LAMI_REQUIRE(next == triangle_count, "the faces take up %llu triangles, but there are %zu",
                 (unsigned long long)next, triangle_count);
    return LAM_OK;
}

static lam_status check_edge(const lam_shape_desc *desc, size_t index) {
    const lam_edge *edge = &desc->edges[index];
    LAMI_REQUIRE(edge->point_count >= 2, "edge %zu has fewer than two points", index);
    LAMI_REQUIRE((uint64_t)edge->first_point + edge->point_count <= desc->edge_point_count,
                 "the points of edge %zu are out of range", index);
    LAMI_REQUIRE((unsigned)edge->edge_class <= LAM_EDGE_FREE, "edge %zu has an unknown class",
                 index);
    LAMI_REQUIRE(edge->face_count <= 2, "edge %zu has more than two faces", index);
    for (uint32_t i = 0; i < edge->face_count; i++)
        LAMI_REQUIRE(edge->faces[i] < desc->face_count, "a face of edge %zu is out of range",
                     index);
    LAMI_REQUIRE(lami_is_finite(edge->center) && lami_is_finite(edge->axis) &&
                     isfinite(edge->radius) && edge->radius >= 0,
                 "the circle of edge %zu is not finite, or has a negative radius", index);
    LAMI_REQUIRE(edge->radius == 0 || lami_is_direction(edge->axis),
                 "the axis of edge %zu has no length", index);
    return LAM_OK;
}

static lam_status check_solids(const lam_shape_desc *desc) {
    uint64_t end = 0;
    for (size_t i = 0; i < desc->solid_count; i++) {
        LAMI_REQUIRE(desc->solids[i].first_face >= end,
                     "solid %zu starts before the one before it ends", i);
        end = (uint64_t)desc->solids[i].first_face + desc->solids[i].face_count;
        LAMI_REQUIRE(end <= desc->face_count, "the faces of solid %zu are out of range", i);
    }
    return LAM_OK;
}

static lam_status check_points(const lam_shape_desc *desc) {
    for (size_t i = 0; i < desc->edge_point_count; i++)
        LAMI_REQUIRE(lami_is_finite(desc->edge_points[i]), "edge point %zu is not finite", i);
    for (size_t i = 0; i < desc->corner_count; i++)
        LAMI_REQUIRE(lami_is_finite(desc->corners[i].point), "corner %zu is not finite", i);
    return LAM_OK;
}

lam_status lami_brep_check(const lam_shape_desc *desc, size_t triangle_count) {
    LAMI_TRY(check_list(desc->solids, desc->solid_count, "solids"));
    LAMI_TRY(check_list(desc->faces, desc->face_count, "faces"));
    LAMI_TRY(check_list(desc->edges, desc->edge_count, "edges"));
    LAMI_TRY(check_list(desc->edge_points, desc->edge_point_count, "edge points"));
    LAMI_TRY(check_list(desc->corners, desc->corner_count, "corners"));
    LAMI_TRY(check_list(desc->aggregates, desc->aggregate_count, "aggregates"));
    LAMI_TRY(
        check_list(desc->aggregate_members, desc->aggregate_member_count, "aggregate members"));
    LAMI_TRY(lami_aggregates_check(desc));
    LAMI_TRY(check_faces(desc, triangle_count));
    LAMI_TRY(check_solids(desc));
    for (size_t i = 0; i < desc->edge_count; i++)
        LAMI_TRY(check_edge(desc, i));
    return check_points(desc);
}

/* Solids, faces, edges and corners all begin with their id. */
typedef struct id_list {
    char *items;
    size_t stride;
    uint32_t count;
} id_list;

static id_list list_ids(const lami_brep *brep, unsigned place) {
    const id_list lists[] = {
        {(char *)brep->solids, sizeof(lam_solid), brep->topology.solid_count},
        {(char *)brep->faces, sizeof(lam_face), brep->topology.face_count},
        {(char *)brep->edges, sizeof(lam_edge), brep->topology.edge_count},
        {(char *)brep->corners, sizeof(lam_vertex), brep->topology.corner_count}};
    return lists[place];
}

static uint64_t *id_at(id_list list, uint32_t index) {
    return (uint64_t *)(list.items + index * list.stride);
}

static lam_status index_ids(id_list list, lami_map *map) {
    bool all_zero = true;
    bool rising = true;
    for (uint32_t i = 0; i < list.count; i++) {
        all_zero = all_zero && *id_at(list, i) == 0;
        rising = rising && (i == 0 || *id_at(list, i - 1) <= *id_at(list, i));
    }
    for (uint32_t i = 0; i < list.count; i++) {
        if (all_zero)
            *id_at(list, i) = i;
        else if (!rising && lami_map_find(map, *id_at(list, i)) == LAM_NONE)
            LAMI_TRY(lami_map_insert(map, *id_at(list, i), i));
    }
    return LAM_OK;
}

uint32_t lam_topology_find(const lam_topology *topology, uint32_t kind, uint64_t id) {
    const unsigned place = kind - LAM_OWNER_SOLID;
    if (topology && lami_is_aggregate_kind(kind))
        return lami_aggregates_find(&lami_brep_of(topology)->aggregates, kind, id);
    if (!topology || place >= LAMI_TOPOLOGY_KIND_COUNT)
        return LAM_NONE;
    const lami_brep *brep = lami_brep_of(topology);
    if (brep->ids[place].count > 0)
        return lami_map_find(&brep->ids[place], id);
    const id_list list = list_ids(brep, place);
    uint32_t low = 0;
    for (uint32_t high = list.count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (*id_at(list, middle) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < list.count && *id_at(list, low) == id ? low : LAM_NONE;
}

uint32_t lami_solid_of_face(const lam_topology *topology, uint32_t face) {
    uint32_t low = 0;
    for (uint32_t high = topology->solid_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (topology->solids[middle].first_face + topology->solids[middle].face_count <= face)
            low = middle + 1;
        else
            high = middle;
    }
    return low < topology->solid_count && topology->solids[low].first_face <= face ? low : LAM_NONE;
}

static void release_brep(lami_shape_cache *cache) {
    lami_brep *brep = (lami_brep *)cache;
    for (size_t i = 0; i < LAMI_SHAPE_ARRAY_COUNT; i++)
        lam_array_unref(atomic_load(&brep->arrays[i]));
    for (size_t i = 0; i < LAMI_TOPOLOGY_KIND_COUNT; i++)
        lami_map_finish(&brep->ids[i]);
    lami_aggregates_finish(&brep->aggregates);
    lam_free(brep->sources);
    lam_array_unref(brep->topology.triangles);
    lam_free(brep);
}

/* Copies a list to `*cursor`, and moves that on. */
static void *append_list(char **cursor, const void *items, size_t size) {
    if (size == 0)
        return NULL;
    void *copy = memcpy(*cursor, items, size);
    *cursor += size;
    return copy;
}

/* The lists follow the struct in its block. */
static lami_brep *copy_lists(const lam_shape_desc *desc) {
    const size_t solids = desc->solid_count * sizeof(lam_solid);
    const size_t faces = desc->face_count * sizeof(lam_face);
    const size_t edges = desc->edge_count * sizeof(lam_edge);
    const size_t corners = desc->corner_count * sizeof(lam_vertex);
    const size_t points = desc->edge_point_count * sizeof(lam_vec3);
    lami_brep *brep = lam_alloc(1, sizeof(*brep) + solids + faces + edges + corners + points);
    if (!brep)
        return NULL;
    char *cursor = (char *)(brep + 1);
    brep->solids = append_list(&cursor, desc->solids, solids);
    brep->faces = append_list(&cursor, desc->faces, faces);
    brep->edges = append_list(&cursor, desc->edges, edges);
    brep->corners = append_list(&cursor, desc->corners, corners);
    brep->edge_points = append_list(&cursor, desc->edge_points, points);
    brep->topology = (lam_topology){.struct_size = sizeof(lam_topology),
                                    .solid_count = (uint32_t)desc->solid_count,
                                    .face_count = (uint32_t)desc->face_count,
                                    .edge_count = (uint32_t)desc->edge_count,
                                    .corner_count = (uint32_t)desc->corner_count,
                                    .solids = brep->solids,
                                    .faces = brep->faces,
                                    .edges = brep->edges,
                                    .corners = brep->corners,
                                    .edge_points = brep->edge_points,
                                    .edge_point_count = desc->edge_point_count};
    return brep;
}

lam_status lami_brep_create(const lam_shape_desc *desc, lam_array *triangles, lami_brep **out) {
    const lam_solid whole = {.face_count = (uint32_t)desc->face_count};
    lam_shape_desc lists = *desc;
    if (lists.solid_count == 0 && lists.face_count > 0) {
        lists.solids = &whole;
        lists.solid_count = 1;
    }
    lami_brep *brep = copy_lists(&lists);
    if (!brep)
        return LAM_ERROR_MEMORY;
    brep->cache.release = release_brep;
    brep->topology.has_given_solids = desc->solid_count > 0;
    brep->topology.has_given_normals = desc->normals != NULL;
    brep->topology.triangles = lam_array_ref(triangles);
    brep->edge_box = lami_box_empty();
    for (size_t i = 0; i < desc->edge_point_count; i++)
        lami_box_add_point(&brep->edge_box, desc->edge_points[i]);
    for (size_t i = 0; i < desc->corner_count; i++)
        lami_box_add_point(&brep->edge_box, desc->corners[i].point);
    lam_status status = lami_aggregates_init(&brep->aggregates, desc);
    for (unsigned place = 0; place < LAMI_TOPOLOGY_KIND_COUNT && status == LAM_OK; place++)
        status = index_ids(list_ids(brep, place), &brep->ids[place]);
    if (status != LAM_OK) {
        release_brep(&brep->cache);
        return status;
    }
    brep->topology.aggregates = brep->aggregates.list;
    brep->topology.aggregate_members = brep->aggregates.members;
    brep->topology.aggregate_count = desc->aggregate_count;
    *out = brep;
    return LAM_OK;
}
