/** For driver authors: the tables in which a scene keeps what there is to draw.
 *
 *  Colours here are linear, and defaults are filled in. Rows may grow in later releases, so step
 *  through a table by its stride. Everything is read-only, and valid for one redraw. */
#pragma once
#include <lamina/glyphs.h>
#include <lamina/structure.h>
LAM_BEGIN_DECLS

/** A table's rows are named by slot. Each starts with a generation: 0 while the slot is free, and a
 *  new number each time that it is taken. */
typedef struct lam_table {
    const void *rows;
    size_t stride;
    uint32_t count;
    /** The slots written, taken or freed since this driver last drew the scene, perhaps with
     *  repeats. When `all_changed`, as for a new driver, any slot may have been. */
    uint32_t changed_count;
    const uint32_t *changed;
    bool all_changed;
} lam_table;

static inline const void *lam_table_row(const lam_table *table, uint32_t slot) {
    return (const char *)table->rows + slot * table->stride;
}

/** The style of one element. Colours are sRGB bytes. */
typedef struct lam_element_row {
    uint32_t element;
    uint8_t color[4]; /**< Replaces the base colour if its alpha is not 0. */
    uint8_t tint[4];
    uint32_t hidden;
} lam_element_row;

/** Where a structure is, and how it is highlighted. */
typedef struct lam_instance_row {
    uint32_t generation;
    bool mirrored;    /**< The transform reverses winding, so the front faces are clockwise. */
    bool styled_only; /**< Primitives without an entry in `elements` are not drawn. */
    lam_transform transform;
    lam_box box;    /**< After the transform. */
    uint64_t order; /**< At equal depth the greater wins: by priority, then by time of display. */
    float tint[4];
    const lam_element_row *elements; /**< Sorted by element. */
    uint32_t element_count;
    uint32_t reserved;
} lam_instance_row;

/** A piece of text, for a driver that declares LAM_CAN_TEXT_RUNS. Its colour is the item's
 *  style's. */
typedef struct lam_text_run {
    size_t struct_size;
    const char *text;   /**< UTF-8, with a line feed between lines. */
    const char *family; /**< The font's. */
    lam_vec3 position;  /**< The anchor, in the structure's coordinates. */
    /** Unit vectors along and up the text, if it lies in a plane. Zero for a label, which faces the
     *  screen and has its lengths in logical pixels. */
    lam_vec3 right, up;
    double size;              /**< The height of the em square. */
    double line_spacing;      /**< From one baseline to the next. */
    double offset[2];         /**< From the anchor to the first baseline, along and up. */
    double alignment;         /**< The share of each line's width that lies before that point. */
    double bounds[4];         /**< Left, bottom, right and top of its backing, from the anchor. */
    lam_color color, backing; /**< sRGB. The backing's alpha is 0 if there is none. */
    /** Set if it has symbols that few fonts have. Draw these outlines then, if you can. */
    const lam_glyph_data *glyphs;
} lam_text_run;

#define LAM_TRANSFER_SIZE 1024

/** A grid of voxels, x fastest, whose first and last centres are the corners of its array's box. */
typedef struct lam_volume_data {
    size_t struct_size;
    uint32_t size[3];
    uint32_t maximum_intensity; /**< Otherwise samples are composited. */
    const uint16_t *voxels;     /**< Fractions of the range of the transfer table. */
    uint64_t voxels_id;         /**< The same for volumes that share their voxels. */
    /** LAM_TRANSFER_SIZE entries: linear r, g, b, and opacity over one `unit_length`. */
    const float (*transfer)[4];
    double unit_length, step; /**< In the array's units. */
} lam_volume_data;

/** An array that some structure uses. A dynamic one's row changes with it. */
typedef struct lam_geometry_row {
    uint32_t generation;
    uint32_t reserved;
    lam_array *array;
    const lam_array_data *data;
    const lam_text_run *text;      /**< If the array spells a text. */
    const lam_volume_data *volume; /**< If the array is the two corner points of a volume. */
    /** If the array is the rectangle around a text in a plane, draw these in its place. Its items
     *  count as sprites, and go only to a driver with LAM_CAN_GLYPHS or LAM_CAN_TEXT_RUNS. */
    const lam_glyph_data *glyphs;
} lam_geometry_row;

#define LAM_MAX_MIPMAPS 16

/** RGBA8 with straight alpha, top row first. Each level is half the one before, rounded down. */
typedef struct lam_texture_row {
    uint32_t generation;
    int width, height, level_count;
    bool srgb; /**< Otherwise it holds data, such as normals. */
    const uint8_t *levels[LAM_MAX_MIPMAPS];
} lam_texture_row;

typedef enum lam_map {
    LAM_MAP_COLOR, /**< For points, the marker or sprite; without one, they are plain rectangles. */
    LAM_MAP_EMISSIVE,
    LAM_MAP_METALLIC_ROUGHNESS,
    LAM_MAP_NORMAL,
    LAM_MAP_OCCLUSION
} lam_map;

/** An aspect with its material. It never changes while its slot is taken. Sizes are in logical
 *  pixels. */
typedef struct lam_style_row {
    uint32_t generation;
    lam_shading shading; /**< LAM_SHADING_DEFAULT takes the frame's. */
    float color[4], specular[3], emissive[3];
    float shininess, metallic, roughness, normal_scale, occlusion_strength;
    lam_alpha_mode alpha_mode;
    float alpha_cutoff;
    uint32_t maps[5]; /**< Texture slots by lam_map, or LAM_NONE. */
    lam_wrap wrap_u, wrap_v;
    lam_depth_mode depth;
    lam_hatch hatch;
    float hatch_spacing, hatch_color[4];
    float line_width, dash_scale;
    float sprite_size[2], sprite_offset[2];
    uint16_t dashes; /**< 0xFFFF for a solid line. */
    bool nearest, jagged, cull_back_faces, ignore_vertex_colors, no_shadow;
    bool shadow_catcher; /**< Translucent: its alpha is scaled by the shadow that falls on it. */
    bool untinted;       /**< The instance's tint is not mixed in. Only for lines. */
    uint8_t reserved[3];
    float depth_offset; /**< See lam_viewpoint_offset(). Shadow maps take none. */
    float dash_step;    /**< If not 0, it replaces `dash_scale`, and is in the array's units. */
} lam_style_row;

/** A line whose `dash_step` spans fewer logical pixels than this is drawn solid. */
#define LAM_SHORTEST_DASH_STEP 0.5

/** The style that an instance gives one primitive of an array, or NULL. */
LAM_API const lam_element_row *lam_instance_element(const lam_instance_row *instance,
                                                    const lam_array_data *data, uint32_t primitive);

/** The style's colour under an element's style, which may be NULL, and the instance's tint. */
LAM_API void lam_base_color(const lam_instance_row *instance, const lam_style_row *style,
                            const lam_element_row *element, float out[4]);

/** The kind of an item, of which it has one, and what else is true of it. */
enum {
    LAM_ITEM_OPAQUE = 1,      /**< Triangles, masked and depth-only ones too. */
    LAM_ITEM_TRANSLUCENT = 2, /**< Triangles. */
    LAM_ITEM_LINES = 4,
    LAM_ITEM_SPRITES = 8,
    LAM_ITEM_VOLUME = 16,
    LAM_ITEM_ANY = 31,
    LAM_ITEM_TEXT = 32,    /**< Its geometry has a text run. */
    LAM_ITEM_CLIPPED = 64, /**< The frame's clip planes may cut it. Others need no test. */
    /** It is a whole, opaque solid seen from outside, so a driver may skip its back faces. */
    LAM_ITEM_SOLID = 128
};

/** One group of one structure: three slots. */
typedef struct lam_item {
    uint32_t instance, geometry, style;
    uint16_t group; /**< Breaks ties in depth within an instance: the greater wins. */
    uint16_t flags;
} lam_item;

LAM_END_DECLS
