/** Primitive arrays: the triangles, lines and points that structures show.
 *
 *  An array copies its input. A static one is then immutable: any thread may make it, and any
 *  number of structures and scenes may share it, which is all that instancing takes. A dynamic one
 *  may be changed on the thread that uses the scenes that show it. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

typedef enum lam_primitive {
    LAM_TRIANGLES, /**< Three indices each, counter-clockwise seen from the front. */
    LAM_LINES,     /**< Two indices each. Dashes run on where one starts at the last one's end. */
    LAM_POINTS     /**< One per vertex; no indices. */
} lam_primitive;

/** Says that a run of lines stands for an arc of a circle or an ellipse, which vector drawings then
 *  show in their place: center + u cos t + v sin t, for t from `from` to `to` in radians. */
typedef struct lam_arc {
    uint32_t first, count; /**< The lines. */
    lam_vec3 center, u, v; /**< In the array's coordinates; its origin is not added. */
    double from, to;
} lam_arc;

/** Every attribute is tightly packed, and all but the positions are optional. */
typedef struct lam_array_desc {
    size_t struct_size;
    lam_primitive primitive;
    bool dynamic; /**< Takes updates, and skips the preparation that speeds up static arrays. */
    size_t vertex_count;
    const float *positions;         /**< x, y, z per vertex; or give `double_positions`. */
    const double *double_positions; /**< Keep their precision however far from zero they lie. */
    const float *normals;           /**< x, y, z of any length. Without them, facets are flat. */
    const uint8_t *colors;          /**< sRGB and alpha; they multiply the aspect's colour. */
    const float *uvs;               /**< u, v; (0, 0) is the top left of a texture. */
    size_t index_count;
    const uint32_t *indices; /**< NULL takes the vertices in order. */
    /** One id per primitive, such as its face, for lam_structure_set_element_style(). */
    const uint32_t *elements;
    /** Two normals per line, of the facets that meet at it. Such a line shows only as a silhouette:
     *  where one faces the eye and the other does not. */
    const float *facet_normals;
    lam_vec3 origin;  /**< Added to every position. Nearer to zero than 1e37. */
    size_t arc_count; /**< Only for static lines. They come in order, and do not overlap. */
    const lam_arc *arcs;
} lam_array_desc;

/** Refuses numbers that are not finite and indices out of range. An array may be empty.
 *  Errors: LAM_ERROR_LIMIT past 2^31 - 1 vertices or indices. */
LAM_API LAM_NODISCARD lam_status lam_array_create(const lam_array_desc *desc, lam_array **out);

LAM_API lam_array *lam_array_ref(lam_array *array);
LAM_API void lam_array_unref(lam_array *array);

/** Overwrites `desc->vertex_count` vertices of a dynamic array from `first` on, with those of the
 *  positions, normals, colours and uvs that `desc` gives. Each view that displays the array turns
 *  stale. Errors: LAM_ERROR_STATE if static. */
LAM_API LAM_NODISCARD lam_status lam_array_update(lam_array *array, size_t first,
                                                  const lam_array_desc *desc);

/** Gives a dynamic array new content of any size, and of the same primitive.
 *  Errors: LAM_ERROR_STATE if static. */
LAM_API LAM_NODISCARD lam_status lam_array_replace(lam_array *array, const lam_array_desc *desc);

/** A coarser stand-in for an array, and how far it strays, in the array's units. */
typedef struct lam_level {
    lam_array *array;
    double error;
} lam_level;

/** Gives a static array up to 12 levels of detail, by rising error, for views that ask for them.
 *  Errors: LAM_ERROR_STATE if it has levels already; they are set once, before it is drawn. */
LAM_API LAM_NODISCARD lam_status lam_array_set_levels(lam_array *array, const lam_level *levels,
                                                      size_t count);

/** Returns the number of levels, and points `*levels` at them for as long as the array lives. */
LAM_API size_t lam_array_levels(const lam_array *array, const lam_level **levels);

/** What an array holds, in the compact form that drivers read. Absent attributes are NULL. */
typedef struct lam_array_data {
    size_t struct_size;
    lam_primitive primitive;
    uint32_t vertex_count, primitive_count;
    uint32_t index_size; /**< 2 or 4 bytes; 0 for points. */
    lam_vec3 origin;
    float min[3], max[3];    /**< The positions' bounds. */
    const float *positions;  /**< Relative to `origin`. */
    const uint32_t *normals; /**< See lam_unpack_normal(). */
    const uint8_t *colors;
    const float *uvs;
    const void *indices; /**< Always there for triangles and lines; see lam_array_index(). */
    const uint32_t *elements;
    const uint32_t *facet_normals; /**< Packed as `normals` are. */
    const float *distances;        /**< Per line: the length of its polyline before it. */
    bool dynamic;
    bool translucent; /**< Some vertex has an alpha below 255. */
    /** Rises with each change of a dynamic array. The latest one wrote only this range of vertices,
     *  unless `changed_count` is LAM_NONE. */
    uint32_t revision, changed_first, changed_count;
    const lam_arc *arcs;
    size_t arc_count;
} lam_array_data;

/** Valid while the array lives; its fields, until the array is changed. Each attribute is followed
 *  by at least 32 readable bytes, so that wide loads need no special case for the end. */
LAM_API const lam_array_data *lam_array_get_data(const lam_array *array);

LAM_API lam_box lam_array_box(const lam_array *array);

/** Entry `i` of the indices. */
static inline uint32_t lam_array_index(const lam_array_data *data, size_t i) {
    if (data->index_size == 2)
        return ((const uint16_t *)data->indices)[i];
    return data->index_size == 4 ? ((const uint32_t *)data->indices)[i] : (uint32_t)i;
}

/** Gives the direction, not of unit length, of a packed normal: a point of the unfolded octahedron,
 *  as two signed 16-bit fractions with x in the low half. */
static inline void lam_unpack_normal(uint32_t packed, float normal[3]) {
    const float x = (float)(int16_t)(packed & 0xFFFFU) * (1.0F / 32767);
    const float y = (float)(int16_t)(packed >> 16U) * (1.0F / 32767);
    const float z = 1 - (x < 0 ? -x : x) - (y < 0 ? -y : y);
    const float fold = z < 0 ? -z : 0;
    normal[0] = x < 0 ? x + fold : x - fold;
    normal[1] = y < 0 ? y + fold : y - fold;
    normal[2] = z;
}

LAM_END_DECLS
