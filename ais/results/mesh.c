/* Checks a mesh, and finds what all else is drawn from: which elements share a face, and an order
 * that keeps neighbours together. Faces are matched by sorting a hash of their corners. */
#include "ais/results/mesh.h"

#include "base/linear.h"
#include "base/sort.h"

#include <inttypes.h>

#define MOST 100000000U

uint32_t lami_fe_find(const lami_fe_names *names, uint64_t id) {
    if (names->ids)
        return lami_map_find(&names->indices, id);
    return id < names->count ? (uint32_t)id : LAM_NONE;
}

static uint64_t id_of(const lami_fe_names *names, size_t index) {
    return names->ids ? names->ids[index] : index;
}

static lam_status read_names(lami_fe_names *names, const uint64_t *ids, size_t count,
                             const char *noun) {
    if (count > MOST)
        return lam_fail(LAM_ERROR_LIMIT, "a mesh has at most %u %ss", MOST, noun);
    LAMI_REQUIRE(count > 0, "a mesh needs at least one %s", noun);
    names->count = (uint32_t)count;
    if (!ids)
        return LAM_OK;
    names->ids = lami_copy(ids, count, sizeof *ids);
    if (!names->ids)
        return LAM_ERROR_MEMORY;
    LAMI_TRY(lami_map_reserve(&names->indices, count));
    for (uint32_t i = 0; i < count; i++) {
        LAMI_REQUIRE(lami_map_find(&names->indices, ids[i]) == LAM_NONE,
                     "two %ss have the id %" PRIu64, noun, ids[i]);
        LAMI_TRY(lami_map_insert(&names->indices, ids[i], i));
    }
    return LAM_OK;
}

static lam_status read_positions(lami_fe_mesh *mesh, const lam_vec3 *positions) {
    LAMI_REQUIRE(positions, "a mesh needs the positions of its nodes");
    lam_box box = lami_box_empty();
    for (size_t i = 0; i < mesh->nodes.count; i++) {
        LAMI_REQUIRE(lami_length(positions[i]) < 1e30, "node %" PRIu64 " has no finite position",
                     id_of(&mesh->nodes, i));
        lami_box_add_point(&box, positions[i]);
    }
    mesh->origin = lami_box_center(&box);
    mesh->size = lami_length(lami_box_size(&box));
    mesh->positions = lam_alloc(mesh->nodes.count, sizeof *mesh->positions);
    if (!mesh->positions)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < mesh->nodes.count; i++) {
        const lam_vec3 p = lami_sub(positions[i], mesh->origin);
        memcpy(mesh->positions[i], (float[]){(float)p.x, (float)p.y, (float)p.z}, sizeof(float[3]));
    }
    return LAM_OK;
}

static lam_status read_kinds(lami_fe_mesh *mesh, const lam_results_desc *desc) {
    LAMI_REQUIRE(!desc->kinds || !desc->kind, "a mesh takes `kinds` or `kind`, not both");
    const size_t count = mesh->elements.count;
    mesh->kinds = lam_alloc(count, 1);
    mesh->starts = lam_alloc(count + 1, sizeof *mesh->starts);
    if (!mesh->kinds || !mesh->starts)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++) {
        const lam_element_kind kind = desc->kinds ? desc->kinds[i] : desc->kind;
        LAMI_REQUIRE(lami_fe_is_kind(kind), "element %" PRIu64 " is of the unknown kind %d",
                     id_of(&mesh->elements, i), (int)kind);
        mesh->kinds[i] = (uint8_t)kind;
        mesh->starts[i + 1] = mesh->starts[i] + lami_fe_node_count(kind);
    }
    return LAM_OK;
}

static lam_status read_connectivity(lami_fe_mesh *mesh, const lam_results_desc *desc) {
    const size_t needed = mesh->starts[mesh->elements.count];
    LAMI_REQUIRE(desc->connectivity, "a mesh needs the nodes of its elements");
    const size_t given = desc->connectivity_count;
    LAMI_REQUIRE(given == needed,
                 "the elements have %zu nodes in all, but the connectivity has %zu", needed, given);
    mesh->connectivity = lam_alloc(needed, sizeof *mesh->connectivity);
    if (!mesh->connectivity)
        return LAM_ERROR_MEMORY;
    for (size_t element = 0; element < mesh->elements.count; element++)
        for (size_t i = mesh->starts[element]; i < mesh->starts[element + 1]; i++) {
            mesh->connectivity[i] = lami_fe_find(&mesh->nodes, desc->connectivity[i]);
            LAMI_REQUIRE(mesh->connectivity[i] != LAM_NONE,
                         "element %" PRIu64 " has the node %" PRIu64 ", which the mesh lacks",
                         id_of(&mesh->elements, element), desc->connectivity[i]);
        }
    return LAM_OK;
}

/* A face's different corners in rising order, then LAM_NONE. Meshers repeat nodes to collapse a
 * hexahedron into a wedge, and such a face must still match its neighbour's. */
typedef struct face_key {
    uint32_t corners[4];
} face_key;

/* A face is numbered by its place in `neighbors`. */
static face_key key_of(const lami_fe_mesh *mesh, uint32_t number) {
    const uint32_t element = number / LAMI_FE_MOST_FACES;
    const lami_fe_face *face =
        &lami_fe_shape_of(mesh->kinds[element])->faces[number % LAMI_FE_MOST_FACES];
    face_key key = {{LAM_NONE, LAM_NONE, LAM_NONE, LAM_NONE}};
    for (unsigned i = 0; i < face->corner_count; i++) {
        uint32_t node = mesh->connectivity[mesh->starts[element] + face->corners[i]];
        for (unsigned k = 0; k <= i && node != key.corners[k]; k++) {
            const uint32_t greater = LAMI_MAX(node, key.corners[k]);
            key.corners[k] = LAMI_MIN(node, key.corners[k]);
            node = greater;
        }
    }
    return key;
}

/* It starts with the first corner, so that sorted faces lie together in memory as their nodes do.
 */
static uint32_t hash_of(const face_key *key, uint32_t node_count) {
    uint64_t hash = 0;
    for (size_t i = 0; i < LAMI_COUNT(key->corners); i++)
        hash = (hash ^ hash >> 29U ^ key->corners[i]) * 0x9E3779B97F4A7C15U;
    const unsigned spare_bits = (unsigned)__builtin_clz(node_count);
    return key->corners[0] << spare_bits | (uint32_t)(hash >> (64 - spare_bits));
}

static size_t list_faces(lami_fe_mesh *mesh, uint64_t *items) {
    size_t count = 0;
    for (uint32_t element = 0; element < mesh->elements.count; element++) {
        const lami_fe_shape *shape = lami_fe_shape_of(mesh->kinds[element]);
        for (uint32_t face = 0; shape->dimension == 3 && face < shape->face_count; face++) {
            const uint32_t number = element * LAMI_FE_MOST_FACES + face;
            const face_key key = key_of(mesh, number);
            if (key.corners[2] == LAM_NONE)
                mesh->neighbors[element][face] = element;
            else
                items[count++] = lami_sort_item(hash_of(&key, mesh->nodes.count), number);
        }
    }
    return count;
}

static uint32_t *neighbor_at(const lami_fe_mesh *mesh, uint32_t number) {
    return &mesh->neighbors[number / LAMI_FE_MOST_FACES][number % LAMI_FE_MOST_FACES];
}

/* Joins the first of these faces to the next one that is the same and still free. */
static void join_first(lami_fe_mesh *mesh, const uint64_t *items, size_t count) {
    const uint32_t first = lami_sort_value(items[0]);
    for (size_t i = 1; i < count && lami_sort_key(items[i]) == lami_sort_key(items[0]); i++) {
        const uint32_t other = lami_sort_value(items[i]);
        if (*neighbor_at(mesh, first) != LAM_NONE)
            return;
        const face_key keys[] = {key_of(mesh, first), key_of(mesh, other)};
        if (*neighbor_at(mesh, other) == LAM_NONE && memcmp(keys, keys + 1, sizeof *keys) == 0) {
            *neighbor_at(mesh, first) = other / LAMI_FE_MOST_FACES;
            *neighbor_at(mesh, other) = first / LAMI_FE_MOST_FACES;
        }
    }
}

static void find_neighbors(lami_fe_mesh *mesh, uint64_t *items, uint64_t *scratch) {
    memset(mesh->neighbors, 0xFF, mesh->elements.count * sizeof *mesh->neighbors);
    const size_t count = list_faces(mesh, items);
    lami_sort(items, scratch, count);
    for (size_t i = 0; i < count; i++)
        join_first(mesh, items + i, count - i);
}

static void sort_elements(lami_fe_mesh *mesh, uint64_t *items, uint64_t *scratch) {
    const double scale = mesh->size > 0 ? (LAMI_MORTON_CELLS - 2) / mesh->size : 0;
    for (uint32_t i = 0; i < mesh->elements.count; i++) {
        const float *p = mesh->positions[mesh->connectivity[mesh->starts[i]]];
        uint32_t cell[3];
        for (int axis = 0; axis < 3; axis++)
            cell[axis] = (uint32_t)LAMI_CLAMP(p[axis] * scale + LAMI_MORTON_CELLS / 2.0, 0,
                                              LAMI_MORTON_CELLS - 1);
        items[i] = lami_sort_item(lami_morton(cell[0], cell[1], cell[2]), i);
    }
    lami_sort(items, scratch, mesh->elements.count);
    for (uint32_t i = 0; i < mesh->elements.count; i++)
        mesh->order[i] = lami_sort_value(items[i]);
}

static void bound_blocks(lami_fe_mesh *mesh) {
    for (uint32_t block = 0; block < lami_fe_block_count(mesh); block++) {
        lam_box box = lami_box_empty();
        for (uint32_t at = block * LAMI_FE_BLOCK; at < lami_fe_block_end(mesh, block); at++) {
            const uint32_t element = mesh->order[at];
            for (size_t i = mesh->starts[element]; i < mesh->starts[element + 1]; i++)
                lami_box_add_point(&box,
                                   lami_vec3_from_floats(mesh->positions[mesh->connectivity[i]]));
        }
        mesh->branches[lami_fe_branch_of(mesh, block)] = box;
    }
    for (size_t i = lami_fe_block_count(mesh) - 1; i > 0; i--)
        mesh->branches[i] = lam_box_union(mesh->branches[2 * i], mesh->branches[2 * i + 1]);
}

static lam_status analyse(lami_fe_mesh *mesh) {
    const size_t count = mesh->elements.count;
    const size_t most_faces = count * LAMI_FE_MOST_FACES;
    mesh->neighbors = lam_alloc(count, sizeof *mesh->neighbors);
    mesh->order = lam_alloc(count, sizeof *mesh->order);
    mesh->branches = lam_alloc(2 * (size_t)lami_fe_block_count(mesh), sizeof *mesh->branches);
    uint64_t *items = lam_realloc(NULL, 2 * most_faces, sizeof *items);
    const bool has_room = mesh->neighbors && mesh->order && mesh->branches && items;
    if (has_room) {
        find_neighbors(mesh, items, items + most_faces);
        sort_elements(mesh, items, items + count);
        bound_blocks(mesh);
    }
    lam_free(items);
    return has_room ? LAM_OK : LAM_ERROR_MEMORY;
}

static lam_status fill(lami_fe_mesh *mesh, const lam_results_desc *given) {
    lam_results_desc desc;
    LAMI_TRY(LAMI_READ_DESC(desc, given));
    LAMI_TRY(read_names(&mesh->nodes, desc.node_ids, desc.node_count, "node"));
    LAMI_TRY(read_names(&mesh->elements, desc.element_ids, desc.element_count, "element"));
    LAMI_TRY(read_positions(mesh, desc.positions));
    LAMI_TRY(read_kinds(mesh, &desc));
    LAMI_TRY(read_connectivity(mesh, &desc));
    return analyse(mesh);
}

lam_status lami_fe_mesh_create(const lam_results_desc *desc, lami_fe_mesh **out) {
    lami_fe_mesh *mesh = lam_alloc(1, sizeof *mesh);
    const lam_status status = mesh ? fill(mesh, desc) : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        *out = mesh;
    else
        lami_fe_mesh_destroy(mesh);
    return status;
}

void lami_fe_mesh_destroy(lami_fe_mesh *mesh) {
    if (!mesh)
        return;
    lami_map_finish(&mesh->nodes.indices);
    lami_map_finish(&mesh->elements.indices);
    void *blocks[] = {
        mesh->nodes.ids,    mesh->elements.ids, mesh->positions, mesh->kinds,    mesh->starts,
        mesh->connectivity, mesh->neighbors,    mesh->order,     mesh->branches, mesh};
    for (size_t i = 0; i < LAMI_COUNT(blocks); i++)
        lam_free(blocks[i]);
}
