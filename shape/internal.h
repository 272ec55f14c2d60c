/* The inside of a shape, and the mesh algorithms that its parts share. */
#pragma once
#include "base/linear.h"
#include "base/map.h"
#include "base/polygon.h"
#include "shape/shape.h"

#define LAMI_TOPOLOGY_KIND_COUNT 4 /* From LAM_OWNER_SOLID on. */

/* The slots that follow those of other packages. */
enum {
    LAMI_SLOT_BREP = LAMI_SHAPE_CACHE_SLOTS,
    LAMI_SLOT_CLOSURE,
    LAMI_SLOT_SEAL,
    LAMI_SLOT_FOLDS,
    LAMI_SLOT_COUNT
};

struct lam_shape {
    lami_refcount references;
    lam_shape_kind kind;
    double crease_angle;
    lam_array *mesh;
    _Atomic(lami_shape_cache *) slots[LAMI_SLOT_COUNT];
};

/* Releases a cache that is one block. */
void lami_free_cache(lami_shape_cache *cache);

typedef struct lami_brep {
    lami_shape_cache cache;
    lam_topology topology;
    lam_box edge_box;      /* Of the edges and corners. */
    bool is_mended;        /* Some of a bare mesh's triangles were flipped or doubled. */
    bool has_given_solids; /* Otherwise all its faces count as one solid. */
    lam_solid *solids;
    lam_face *faces;
    lam_edge *edges;
    lam_vertex *corners;
    lam_vec3 *edge_points;
    lami_map ids[LAMI_TOPOLOGY_KIND_COUNT]; /* Empty where the ids rise. */
    _Atomic(lam_array *) arrays[LAMI_SHAPE_ARRAY_COUNT];
    atomic_uint arrays_made; /* A bit each, since an empty one stays NULL. */
} lami_brep;

/* Checks the topology that `desc` gives for a mesh of so many triangles. */
lam_status lami_brep_check(const lam_shape_desc *desc, size_t triangle_count);

/* Copies the topology of `desc`, and takes a reference to `triangles`. */
lam_status lami_brep_create(const lam_shape_desc *desc, lam_array *triangles, lami_brep **out);

/* Finds the topology of a bare mesh. */
lam_status lami_brep_from_creases(const lam_shape *shape, lami_brep **out);

lam_status lami_shape_brep(lam_shape *shape, lami_brep **out);

/* The topology that the application gave, or NULL. */
const lam_topology *lami_shape_given_topology(const lam_shape *shape);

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

/* The twin of a side whose triangle has two corners in one place. */
#define LAMI_COLLAPSED (LAM_NONE - 1)

typedef struct lami_adjacency {
    const lam_array_data *mesh;
    double precision;
    uint32_t *welded; /* By vertex. */
    uint32_t *twins;  /* By side: the one that runs the other way, or LAM_NONE on a rim. */
} lami_adjacency;

/* With a topology, whose triangles `mesh` must be, twins are always of one solid. Without one,
 * hairline cracks are sealed. */
lam_status lami_adjacency_init(lami_adjacency *adjacency, const lam_array_data *mesh,
                               const lam_topology *topology);
void lami_adjacency_finish(lami_adjacency *adjacency);

/* The widest crack that is welded, and the widest slit that a cut bridges. */
double lami_crack_width(const lam_array_data *mesh);
double lami_slit_width(const lam_array_data *mesh);

/* Welds the rim vertices that nearly coincide, after which the twins are out of date. */
lam_status lami_weld_rims(const lami_adjacency *adjacency, bool *changed);

/* For a bare mesh that is open only by cracks and slits, gives the welding that mends the cracks,
 * which the shape owns. For any other shape, gives NULL. */
lam_status lami_shape_seal(lam_shape *shape, const uint32_t **welded);

static inline bool lami_has_twin(const lami_adjacency *adjacency, uint32_t side) {
    return adjacency->twins[side] < LAMI_COLLAPSED;
}

/* The welded vertex at which a side starts. */
static inline uint32_t lami_side_start(const lami_adjacency *adjacency, uint32_t side) {
    return adjacency->welded[lam_array_index(adjacency->mesh, side)];
}

/* Unit normals, which the caller frees. A triangle too thin to have one borrows its neighbour's. */
lam_status lami_facet_normals(const lami_adjacency *adjacency, float **out);

static inline lam_vec3 lami_vec3_at(const float *vectors, size_t index) {
    return lami_vec3_from_floats(&vectors[3 * index]);
}

/* Normals within 5 degrees of each other belong to one smooth surface. */
#define LAMI_SMOOTH_COSINE 0.996

/* The cosine of the larger angle between the vertex normals across a side that has a twin. */
double lami_normal_agreement(const lami_adjacency *adjacency, uint32_t side);

/* How to turn a mesh into the triangles of a topology. */
typedef struct lami_regrouping {
    const lam_array_data *mesh;
    const uint32_t *order; /* The mesh's triangles, face by face; NULL if they are so already. */
    const lam_face *faces;
    size_t face_count;
    lam_color color; /* For faces without one. */
    /* Needed when the mesh has no normals: they are smoothed across the sides that are no crease.
     */
    const lami_adjacency *adjacency;
    const bool *is_crease;
} lami_regrouping;

lam_status lami_regroup(const lami_regrouping *how, lam_array **out);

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

/* As lam_shape_get_closure(), but LAM_NONE stands for the faces of no solid. */
lam_status lami_solid_closure(lam_shape *shape, uint32_t solid, lam_closure *out);

/* Where a smooth surface bends between two triangles, and so can be a silhouette. */
typedef struct lami_fold {
    uint32_t side, twin; /* Of the topology's triangles. */
    uint32_t from, to;   /* Welded vertices. */
    float normals[6];    /* Of the two facets. */
    bool inner;          /* Concave, in a closed solid. */
} lami_fold;

typedef LAMI_VECTOR(lami_fold) lami_folds;

lam_status lami_find_folds(lam_shape *shape, lami_folds *out);
