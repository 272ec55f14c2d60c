/* Reading the triangles of an array, welding its vertices, and copying them. */
#pragma once
#include "base/linear.h"
#include "base/polygon.h"

#include <lamina/array.h>

static inline lam_vec3 lami_vec3_at(const float *vectors, size_t index) {
    return lami_vec3_from_floats(&vectors[3 * index]);
}

/* Side `s` belongs to triangle s / 3, and runs from index `s` to this one. */
static inline uint32_t lami_next_side(uint32_t side) {
    return side % 3 == 2 ? side - 2 : side + 1;
}

/* Relative to the array's origin. */
static inline lam_vec3 lami_mesh_point(const lam_array_data *mesh, size_t index) {
    return lami_vec3_from_floats(&mesh->positions[3 * (size_t)lam_array_index(mesh, index)]);
}

static inline lam_vec3 lami_mesh_normal(const lam_array_data *mesh, size_t index) {
    float normal[3];
    lam_unpack_normal(mesh->normals[lam_array_index(mesh, index)], normal);
    return lami_normalize(lami_vec3_from_floats(normal));
}

/* Its length is twice the triangle's area. */
static inline lam_vec3 lami_facet_vector(const lam_array_data *mesh, size_t triangle) {
    const lam_vec3 a = lami_mesh_point(mesh, 3 * triangle);
    return lami_cross(lami_sub(lami_mesh_point(mesh, 3 * triangle + 1), a),
                      lami_sub(lami_mesh_point(mesh, 3 * triangle + 2), a));
}

static inline void lami_store_floats(float *out, lam_vec3 v) {
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
}

/* Disjoint sets, each named by its lowest member. */
static inline uint32_t lami_find_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

static inline void lami_join_sets(uint32_t *parents, uint32_t a, uint32_t b) {
    a = lami_find_root(parents, a);
    b = lami_find_root(parents, b);
    parents[LAMI_MAX(a, b)] = LAMI_MIN(a, b);
}

/* A few times the rounding error of the mesh's positions. */
double lami_mesh_precision(const lam_array_data *mesh);

/* Equal for equal positions. */
uint64_t lami_hash_position(const float *position);

/* Names the side that runs between two hashed positions. */
static inline uint64_t lami_hash_side(uint64_t from, uint64_t to) {
    uint64_t hash = from * 0xBF58476D1CE4E5B9U + to;
    hash = (hash ^ (hash >> 29U)) * 0x94D049BB133111EBU;
    return hash ^ (hash >> 32U);
}

/* For each vertex, the first at the same position. The caller frees it. */
lam_status lami_weld(const lam_array_data *mesh, uint32_t **out);

/* Some of a mesh's vertices, in a new order. */
typedef struct lami_vertex_copy {
    float *positions, *normals, *uvs;
    uint8_t *colors;
    lam_array_desc desc; /* Describes the vertices. */
} lami_vertex_copy;

/* Attributes that are asked for though the mesh lacks them are zero and white. Finish the copy even
 * after a failure. */
lam_status lami_vertex_copy_init(lami_vertex_copy *copy, const lam_array_data *mesh,
                                 const lami_indices *sources, bool with_normals, bool with_colors);
void lami_vertex_copy_finish(lami_vertex_copy *copy);
