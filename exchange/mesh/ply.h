/* PLY's header, which says how the rest of the file is laid out. */
#pragma once
#include "exchange/core/text.h"

typedef enum ply_type {
    PLY_INT8,
    PLY_UINT8,
    PLY_INT16,
    PLY_UINT16,
    PLY_INT32,
    PLY_UINT32,
    PLY_FLOAT32,
    PLY_FLOAT64
} ply_type;

static inline size_t lami_ply_size(ply_type type) {
    static const uint8_t sizes[] = {1, 1, 2, 2, 4, 4, 4, 8};
    return sizes[type];
}

/* What a property means. Those from PLY_CORNERS on are lists. */
typedef enum ply_role {
    PLY_UNUSED,
    PLY_X,
    PLY_Y,
    PLY_Z,
    PLY_NX,
    PLY_NY,
    PLY_NZ,
    PLY_RED,
    PLY_GREEN,
    PLY_BLUE,
    PLY_ALPHA,
    PLY_SPLAT_RED, /* The constant terms of a Gaussian splat's spherical harmonics. */
    PLY_SPLAT_GREEN,
    PLY_SPLAT_BLUE,
    PLY_TEXTURE,
    PLY_U,
    PLY_V,
    PLY_FROM,
    PLY_TO,
    PLY_CORNERS,
    PLY_CORNER_UVS,
    PLY_ROLE_COUNT
} ply_role;

typedef struct ply_property {
    ply_role role;
    ply_type type, count_type;
    bool is_list;
} ply_property;

typedef struct ply_element {
    lami_word name;
    size_t count;
    lami_range properties;
    bool has[PLY_ROLE_COUNT];
    double color_scale, alpha_scale; /* The values of full brightness and opacity, by type. */
} ply_element;

typedef enum ply_encoding { PLY_TEXT, PLY_LITTLE_ENDIAN, PLY_BIG_ENDIAN } ply_encoding;

typedef struct ply_header {
    ply_encoding encoding;
    LAMI_VECTOR(ply_element) elements;
    LAMI_VECTOR(ply_property) properties;
    LAMI_VECTOR(lami_word) textures;
} ply_header;

/* Leaves `text` at the first byte of the data. The caller frees the vectors, whatever the result.
 */
lam_status lami_read_ply_header(lami_text *text, ply_header *out);
