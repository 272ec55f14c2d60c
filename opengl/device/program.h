/* Programs: a source and a key, compiled when first asked for. A source holds all its stages, which
 * it tells apart by VERTEX and FRAGMENT, or COMPUTE. */
#pragma once
#include "base/base.h"

#include <glad.h>

typedef struct lami_gl_device lami_gl_device;

/* Each is a bit of a key, LAMI_GL_NAME, and in a shader the macro NAME, which is 0 or 1. */
#define LAMI_GL_FEATURES(X)                                                                        \
    X(PERSPECTIVE)                                                                                 \
    X(SUPERSAMPLED) /* What it draws into is. The device adds this by itself. */                   \
    X(MULTISAMPLED) /* The images that it reads are. */                                            \
    X(LIT)                                                                                         \
    X(FLAT)                                                                                        \
    X(GOURAUD)                                                                                     \
    X(PBR)                                                                                         \
    X(TWO_SIDED)                                                                                   \
    X(VERTEX_COLORS)                                                                               \
    X(COLOR_MAP) /* The maps are in the order of lam_map. */                                       \
    X(EMISSIVE_MAP)                                                                                \
    X(METALLIC_ROUGHNESS_MAP)                                                                      \
    X(NORMAL_MAP)                                                                                  \
    X(OCCLUSION_MAP)                                                                               \
    X(ALPHA_MASK)                                                                                  \
    X(TRANSLUCENT)                                                                                 \
    X(LIFTS_BACK_FACES)                                                                            \
    X(LIFTS_ALL_FACES)                                                                             \
    X(SHADOW_CATCHER)                                                                              \
    X(CLIPPED)                                                                                     \
    X(CLIPS_SAMPLES)                                                                               \
    X(ELEMENTS)                                                                                    \
    X(STYLED_ONLY)                                                                                 \
    X(HATCHED)                                                                                     \
    X(FOG)                                                                                         \
    X(TONE_NEUTRAL)                                                                                \
    X(TONE_FILMIC)                                                                                 \
    X(JAGGED)                                                                                      \
    X(DASHED)                                                                                      \
    X(SILHOUETTE)                                                                                  \
    X(SURFACES) /* Lines and sprites are tested against the depth of opaque triangles. */          \
    X(APART)    /* Lines go into plain images of their own. */                                     \
    X(ENCODES)  /* To sRGB, which an emulated device would do for each sample. */                  \
    X(COVER)    /* Lines and sprites write the cover, and triangles read it. */                    \
    X(IDS)                                                                                         \
    X(NO_COLOR)                                                                                    \
    X(WEIGHTED)                                                                                    \
    X(PEEL)                                                                                        \
    X(DUAL_PEEL)

#define LAMI_GL_FEATURE_BIT(name) LAMI_GL_BIT_##name,
enum { LAMI_GL_FEATURES(LAMI_GL_FEATURE_BIT) LAMI_GL_FEATURE_COUNT };

#define LAMI_GL_FEATURE_MASK(name)                                                                 \
    static const uint64_t LAMI_GL_##name = (uint64_t)1 << LAMI_GL_BIT_##name;
LAMI_GL_FEATURES(LAMI_GL_FEATURE_MASK)

/* The top of a key holds numbers below 32, which are macros too. */
typedef enum lami_gl_number {
    LAMI_GL_VARIANT, /* Its meaning is up to the source. */
    LAMI_GL_DIRECTIONAL_LIGHTS,
    LAMI_GL_POINT_LIGHTS,
    LAMI_GL_SPOT_LIGHTS,
    LAMI_GL_SHADOW_COUNT,
    LAMI_GL_NUMBER_COUNT
} lami_gl_number;

enum { LAMI_GL_NUMBER_BITS = 5 };

static inline uint64_t lami_gl_key_number(lami_gl_number which, uint32_t value) {
    return (uint64_t)value << (64 - LAMI_GL_NUMBER_BITS * (which + 1));
}

/* A sampler is tied to the texture unit of its name: `color_map` to LAMI_GL_UNIT_COLOR_MAP. */
typedef enum lami_gl_unit {
    LAMI_GL_UNIT_COLOR_MAP, /* The maps are in the order of lam_map. */
    LAMI_GL_UNIT_EMISSIVE_MAP,
    LAMI_GL_UNIT_METALLIC_ROUGHNESS_MAP,
    LAMI_GL_UNIT_NORMAL_MAP,
    LAMI_GL_UNIT_OCCLUSION_MAP,
    LAMI_GL_UNIT_PRIMITIVES,
    LAMI_GL_UNIT_ELEMENT_IDS,
    LAMI_GL_UNIT_ELEMENT_STYLES,
    LAMI_GL_UNIT_FIRST_INPUT, /* Images that a pass reads. */
    LAMI_GL_UNIT_SECOND_INPUT,
    LAMI_GL_UNIT_THIRD_INPUT,
    LAMI_GL_UNIT_FOURTH_INPUT,
    LAMI_GL_UNIT_VOXELS,
    LAMI_GL_UNIT_ENVIRONMENT_MAP,
    LAMI_GL_UNIT_BRDF_TABLE,
    LAMI_GL_UNIT_SHADOW_MAPS,
    LAMI_GL_UNIT_RECORDS, /* These two are tables of the direct path. */
    LAMI_GL_UNIT_FIRST_RECORDS,
    LAMI_GL_UNIT_COUNT
} lami_gl_unit;

/* Likewise for uniform blocks. */
typedef enum lami_gl_block {
    LAMI_GL_BLOCK_FRAME,
    LAMI_GL_BLOCK_CAMERA,
    LAMI_GL_BLOCK_LIGHTS,
    LAMI_GL_BLOCK_STYLE,
    LAMI_GL_BLOCK_CLIP,
    LAMI_GL_BLOCK_ENVIRONMENT,
    LAMI_GL_BLOCK_SHADOWS,
    LAMI_GL_BLOCK_PASS, /* Laid out by each pass that has settings of its own. */
    LAMI_GL_BLOCK_COUNT
} lami_gl_block;

typedef struct lami_gl_program {
    const char *source;
    uint64_t key;
    GLuint name;
    GLint draw_start; /* The location of that uniform of record.glsl. */
} lami_gl_program;

/* Make a program current. `source` is one of those in "opengl/glsl.h". */
lam_status lami_gl_use_program(lami_gl_device *device, const char *source, uint64_t key);
lam_status lami_gl_use_compute_program(lami_gl_device *device, const char *source, uint64_t key);

void lami_gl_programs_release(lami_gl_device *device);
