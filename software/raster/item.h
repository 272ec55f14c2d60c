/* The items that a tile draws, and the ids that name their triangles.
 *
 * Screen coordinates are in 256ths of a sample, from the centre of the canvas's first. */
#pragma once
#include "software/pipeline/tile.h"

#include <lamina/clusters.h>

#define SUBSAMPLE_BITS 8
#define SUBSAMPLES 256

/* Which shader an item takes. It is decided when the first of its pixels is shaded. */
typedef enum lami_shader_kind {
    LAMI_SHADER_UNKNOWN,
    LAMI_SHADER_PLAIN,   /* One colour under distant lights: shading/plain.c. */
    LAMI_SHADER_GENERAL, /* Anything else: shading/surface.c. */
    LAMI_SHADER_NONE
} lami_shader_kind;

typedef struct lami_item {
    float to_screen[4][4]; /* Rows that give x, y, z and w from the array's positions. */
    const lam_array_data *data;
    const uint32_t *order; /* Of its clusters' primitives, or NULL. */
    const lam_instance_row *instance;
    const lam_style_row *style;
    const lam_viewpoint *viewpoint;
    const lam_frame_layer *layer;
    lam_item slots;
    lami_shader_kind shader_kind;
    bool has_element_styles, culls_back_faces;
    float least_alpha; /* Of a translucent one: what each of its fragments is sure to hide. */
    float nearness;    /* What those are sorted by, or NaN for their depths. */
    /* These are set with the shader's kind, in groups of four that the plain shader loads together.
     */
    float normal_to_eye[3][3]; /* At any scale. */
    float sides[2];    /* The sign of the normal where it shows counter-clockwise and clockwise. */
    float smoothness;  /* Negative if facets are flat. */
    float color[4];    /* The style's, tinted, with opacity. */
    float specular[4]; /* With shininess. For PBR shading, metallic and roughness. */
    float
        tint[4]; /* Added once vertex colours have multiplied `color`. [3] is negative if any do. */
    float to_eye[3][4];
} lami_item;

/* A cluster of which some sample passed the depth test. */
typedef struct lami_cluster {
    uint32_t item, first;
} lami_cluster;

/* From its lowest bit, an id has a triangle's place in its cluster, two bits that say how often it
 * is shaded, and the cluster's number from 1. 0 is nothing. */
#define ID_BY_PIXEL (1U << 7U) /* With MSAA: once for each pixel, and not for each sample. */
#define ID_SPARSE (1U << 8U)   /* At every eighth pixel of a row, and mixed between those. */
#define ID_CLUSTER_SHIFT 9U
#define SPARSE_STEP 8
_Static_assert(LAM_CLUSTER_SIZE == ID_BY_PIXEL, "an id holds any place in a cluster");

LAMI_INLINE lami_item *items_of(const lami_tile *tile) {
    return tile->worker->lists[LAMI_LIST_ITEMS].data;
}

LAMI_INLINE const lami_cluster *cluster_of_id(const lami_tile *tile, uint32_t id) {
    const lami_cluster *clusters = tile->worker->lists[LAMI_LIST_CLUSTERS].data;
    return &clusters[(id >> ID_CLUSTER_SHIFT) - 1];
}

LAMI_INLINE lami_item *item_of_id(const lami_tile *tile, uint32_t id) {
    return &items_of(tile)[cluster_of_id(tile, id)->item];
}

LAMI_INLINE uint32_t primitive_at(const lami_item *item, uint32_t place) {
    return item->order ? item->order[place] : place;
}

LAMI_INLINE uint32_t primitive_of_id(const lami_tile *tile, uint32_t id) {
    const uint32_t place = cluster_of_id(tile, id)->first + id % LAM_CLUSTER_SIZE;
    return primitive_at(item_of_id(tile, id), place);
}

/* Whether triangle `a` shows in front of `b` at equal depth. */
bool lami_wins_tie(const lami_tile *tile, uint32_t a, uint32_t b);

/* Entry `i` of indices of a size that is known where this is inlined. */
LAMI_INLINE size_t index_at(const void *indices, size_t size, size_t i) {
    return size == 2 ? ((const uint16_t *)indices)[i] : ((const uint32_t *)indices)[i];
}

LAMI_INLINE void load_sized_indices(const void *indices, size_t size,
                                    const uint32_t primitives[LANES], int corner_count,
                                    uint32_t vertices[][LANES]) {
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
        const size_t first = (size_t)primitives[lane] * corner_count;
        LAMI_UNROLLED
        for (int corner = 0; corner < corner_count; corner++)
            vertices[corner][lane] = (uint32_t)index_at(indices, size, first + corner);
    }
}

/* The vertex numbers of `corner_count` corners of a vector of lines or triangles. */
LAMI_INLINE void load_indices(const lam_array_data *data, const uint32_t primitives[LANES],
                              int corner_count, uint32_t vertices[][LANES]) {
    if (data->index_size == 2)
        load_sized_indices(data->indices, 2, primitives, corner_count, vertices);
    else
        load_sized_indices(data->indices, 4, primitives, corner_count, vertices);
}

/* Four floats from each lane's vertex of an attribute, which has `width` to a vertex. */
LAMI_INLINE vfloat4 load_attribute(const float *attribute, size_t width,
                                   const uint32_t vertices[LANES]) {
    const float *from[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        from[lane] = attribute + width * vertices[lane];
    return load_quads(from);
}

LAMI_INLINE vint load_words(const void *words, const uint32_t indices[LANES]) {
    uint32_t w[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        memcpy(&w[lane], (const char *)words + (size_t)4 * indices[lane], 4);
    return join_words(w);
}

/* As lam_unpack_normal(), but 32767 times as long. */
LAMI_INLINE vfloat3 unpack_normals(vint packed) {
    const vfloat x = to_floats(shift_up(packed, 16) >> 16);
    const vfloat y = to_floats(packed >> 16);
    const vfloat z = 32767 - absolute(x) - absolute(y);
    const vfloat fold = lesser(z, splat(0));
    return (vfloat3){x + negate_where(is_negative(x), fold), y + negate_where(is_negative(y), fold),
                     z};
}

LAMI_INLINE vfloat4 to_screen(const float rows[4][4], vfloat3 position) {
    return (vfloat4){apply_row(rows[0], position), apply_row(rows[1], position),
                     apply_row(rows[2], position), apply_row(rows[3], position)};
}

/* Divides by w, and leaves 1/w in its place. */
LAMI_INLINE vfloat4 project(vfloat4 point) {
    const vfloat inverse = 1 / point.w;
    return (vfloat4){point.x * inverse, point.y * inverse, point.z * inverse, inverse};
}
