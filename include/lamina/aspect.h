/** Materials and aspects: how primitives look. Calls copy them, and a scene shares equal ones. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

typedef enum lam_alpha_mode {
    LAM_ALPHA_AUTO,   /**< Blended if the colour or a vertex colour has an alpha below 1. */
    LAM_ALPHA_OPAQUE, /**< Alpha is ignored. */
    LAM_ALPHA_MASK,   /**< Opaque where alpha reaches the cutoff, and absent elsewhere. */
    LAM_ALPHA_BLEND
} lam_alpha_mode;

typedef enum lam_wrap { LAM_WRAP_REPEAT, LAM_WRAP_CLAMP, LAM_WRAP_MIRROR } lam_wrap;

/** A surface. Phong shading uses `specular` and `shininess`; PBR shading uses `metallic`,
 *  `roughness` and the last three maps, as glTF defines them. Maps are RGBA8 or ALPHA8 images. */
typedef struct lam_material {
    size_t struct_size;
    lam_color color;    /**< Diffuse colour and opacity. Default: light grey. */
    lam_color specular; /**< Default: a soft white highlight. */
    /** The light that it gives off. Red, green and blue may run past 1, up to 100, for a glow
     *  that is brighter than white; lam_linear_to_srgb() gives such values. */
    lam_color emissive;
    float shininess; /**< The Blinn-Phong exponent, up to 1024. Default: 48. */
    float metallic;
    float roughness; /**< Default: 0.45. Use 0.03 for a mirror. */
    lam_alpha_mode alpha_mode;
    float alpha_cutoff;       /**< Default: 0.5. */
    float normal_scale;       /**< Default: 1. */
    float occlusion_strength; /**< Default: 1. */
    lam_wrap wrap_u, wrap_v;
    bool nearest; /**< Magnify without smoothing. */
    uint8_t reserved[3];
    lam_image *color_map, *emissive_map;
    lam_image *metallic_roughness_map, *normal_map, *occlusion_map;
} lam_material;

/** Returns one of "plastic", "rubber", "paint", "glass", "steel", "aluminium", "chrome", "brass",
 *  "copper" and "gold", or NULL for another name. */
LAM_API const lam_material *lam_material_named(const char *name);

typedef enum lam_shading {
    LAM_SHADING_DEFAULT, /**< In an aspect, the view's; in a view, Phong. */
    LAM_SHADING_UNLIT,   /**< Exactly the base colour. Lines and points are always unlit. */
    LAM_SHADING_FLAT,
    LAM_SHADING_GOURAUD,
    LAM_SHADING_PHONG,
    LAM_SHADING_PBR
} lam_shading;

typedef enum lam_depth_mode {
    LAM_DEPTH_NORMAL, /**< As the layer says. */
    LAM_DEPTH_ONLY,   /**< Triangles that hide what is behind them, but show nothing. */
    LAM_DEPTH_IGNORED /**< Lines and points that are neither tested nor written. */
} lam_depth_mode;

/** Dash patterns: 16 steps, lowest bit first, drawn where the bit is set. */
enum {
    LAM_LINE_SOLID = 0,
    LAM_LINE_DASHED = 0x3F3F,
    LAM_LINE_DOTTED = 0x1111,
    LAM_LINE_DASH_DOT = 0x18FF
};

typedef enum lam_marker {
    LAM_MARKER_SQUARE,
    LAM_MARKER_DISC,
    LAM_MARKER_RING,
    LAM_MARKER_DIAMOND,
    LAM_MARKER_PLUS,
    LAM_MARKER_CROSS
} lam_marker;

/** Parallel lines over a surface, fixed to the screen. */
typedef enum lam_hatch {
    LAM_HATCH_NONE,
    LAM_HATCH_RISING, /**< At 45 degrees, rising to the right. */
    LAM_HATCH_FALLING,
    LAM_HATCH_CROSSED
} lam_hatch;

/** The look of one group. Sizes are in logical pixels. */
typedef struct lam_aspect {
    size_t struct_size;
    const lam_material *material;
    lam_color color; /**< Replaces the material's. A lower alpha blends, in any alpha mode. */
    lam_shading shading;
    lam_depth_mode depth;
    float width;          /**< Of lines (default 1) and points (default 5), up to 4096. */
    float dash_scale;     /**< The length of a step of `dashes`. Default: 1. */
    uint16_t dashes;      /**< A LAM_LINE_ pattern, or your own. */
    bool jagged;          /**< Lines are not smoothed. */
    bool cull_back_faces; /**< Otherwise both sides are drawn and lit. */
    bool ignore_vertex_colors;
    bool no_shadow; /**< Casts none. */
    bool untinted;  /**< Lines that keep their colour when their structure is highlighted. */
    uint8_t reserved[1];
    lam_marker marker;
    lam_hatch hatch;
    float hatch_spacing;    /**< Default: 8. */
    float sprite_height;    /**< Of points. Default: `width`. */
    float sprite_offset[2]; /**< From a point to the centre of its sprite; x right, y up. */
    lam_color hatch_color;  /**< Blended over the surface. Default: black at half strength. */
    /** Drawn at each point in place of the marker. It multiplies the colour, whose default is then
     *  white. */
    lam_image *sprite;
    /** Depths are those of a point this far toward the eye, up to 256 either way. In a
     * presentation, the object's depth offset takes its place. */
    double depth_offset;
    /** Gives dashes a length in the model, so that they zoom with it: that of a step, in the
     * array's units, in place of `dash_scale`. While a step is under half a pixel, the line is
     * solid. */
    double dash_step;
} lam_aspect;

LAM_END_DECLS
