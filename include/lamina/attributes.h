/** How objects look.
 *
 *  An object that does not set an attribute inherits it: from its nearest ancestor that sets it,
 *  failing that from its original if it is an instance, and last from lam_context_defaults().
 *  Getters give the value in force, whether set or inherited. Inheriting takes no memory.
 *
 *  A setter also restyles the object's descendants and instances. That may run their compute
 *  functions, and so it may return any error of theirs. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

typedef enum lam_attribute {
    LAM_ATTRIBUTE_COLOR = 1,
    LAM_ATTRIBUTE_MATERIAL = 2,
    LAM_ATTRIBUTE_TRANSPARENCY = 4,
    LAM_ATTRIBUTE_LINE_WIDTH = 8,
    LAM_ATTRIBUTE_SHADING = 16,
    LAM_ATTRIBUTE_BACK_FACE_CULLING = 32,
    LAM_ATTRIBUTE_EDGE_STYLE = 64,
    LAM_ATTRIBUTE_DISPLAY_MODE = 128,
    LAM_ATTRIBUTE_LAYER = 256,
    LAM_ATTRIBUTE_PRIORITY = 512,
    LAM_ATTRIBUTE_CLIP_PLANES = 1024,
    LAM_ATTRIBUTE_UNCLIPPED = 2048,
    LAM_ATTRIBUTE_ALL = 4095, /**< By itself it stands for those that follow too. */
    LAM_ATTRIBUTE_DEPTH_OFFSET = 4096,
    LAM_ATTRIBUTE_HOVER_STYLE = 8192 /**< See selection.h. */
} lam_attribute;

/** True if the object itself sets any of these lam_attribute bits. */
LAM_API bool lam_object_has(const lam_object *object, uint32_t attributes);

/** True if it takes any of these bits from an ancestor or from its original: not from itself, and
 *  not from lam_context_defaults(). */
LAM_API bool lam_object_inherits(const lam_object *object, uint32_t attributes);

/** Makes it inherit these lam_attribute bits again. */
LAM_API LAM_NODISCARD lam_status lam_object_unset(lam_object *object, uint32_t attributes);

/** Gives the object one colour, and with its alpha an opacity.
 *
 *  It is used instead of the material's colour. The exception is a coloured material that is set
 *  lower in the tree, such as on a part whose assembly has this colour.
 *
 *  It also replaces the colours that the shape's faces and vertices came with. A colour that is set
 *  on lam_context_defaults() does not: it is for the shapes that have none. */
LAM_API LAM_NODISCARD lam_status lam_object_set_color(lam_object *object, lam_color color);
LAM_API lam_color lam_object_color(const lam_object *object);

/** The material is copied. What is read back lasts until the attribute changes. */
LAM_API LAM_NODISCARD lam_status lam_object_set_material(lam_object *object,
                                                         const lam_material *material);
LAM_API const lam_material *lam_object_material(const lam_object *object);

/** Fades its surfaces, from 0 (as they are) to 1 (invisible). */
LAM_API LAM_NODISCARD lam_status lam_object_set_transparency(lam_object *object,
                                                             double transparency);
LAM_API double lam_object_transparency(const lam_object *object);

/** The width of its edges and lines, in logical pixels, up to 4096. Default: 1, and 1.4 in
 *  hidden-line mode. */
LAM_API LAM_NODISCARD lam_status lam_object_set_line_width(lam_object *object, double width);
LAM_API double lam_object_line_width(const lam_object *object);

LAM_API LAM_NODISCARD lam_status lam_object_set_shading(lam_object *object, lam_shading shading);
LAM_API lam_shading lam_object_shading(const lam_object *object);

/** Skips triangles seen from behind, which is faster for closed shapes. Default: off. */
LAM_API LAM_NODISCARD lam_status lam_object_set_back_face_culling(lam_object *object, bool cull);
LAM_API bool lam_object_back_face_culling(const lam_object *object);

typedef enum lam_edge_weight {
    LAM_EDGES_DEFAULT,
    LAM_EDGES_FULL,
    LAM_EDGES_THIN,
    LAM_EDGES_HIDDEN
} lam_edge_weight;

/** How the edges of shapes are drawn. */
typedef struct lam_edge_style {
    size_t struct_size;
    lam_color color;         /**< Default: nearly black; in wireframe, from the object's colour. */
    lam_edge_weight tangent; /**< Where faces meet smoothly. Default: thin. */
    lam_edge_weight seam;    /**< Where a face meets itself. Default: hidden. */
    bool no_silhouettes;     /**< Leaves out the outlines of curved faces. */
    bool dash_hidden;        /**< In hidden-line mode, dashes hidden lines rather than omit them. */
    uint8_t reserved[6];
} lam_edge_style;

LAM_API LAM_NODISCARD lam_status lam_object_set_edge_style(lam_object *object,
                                                           const lam_edge_style *style);
LAM_API LAM_NODISCARD lam_status lam_object_get_edge_style(const lam_object *object,
                                                           lam_edge_style *out);

/** The display modes of shapes. Custom objects may have any of these, and their own. */
typedef enum lam_display_mode {
    LAM_DISPLAY_SHADED_EDGES,
    LAM_DISPLAY_SHADED,
    LAM_DISPLAY_WIREFRAME,
    LAM_DISPLAY_BOX,
    LAM_DISPLAY_GHOST, /**< Faint and see-through. */
    LAM_DISPLAY_HIDDEN_LINE,
    LAM_DISPLAY_CUSTOM = 16, /**< The first that is left to applications. */
    LAM_DISPLAY_LAST = 31
} lam_display_mode;

/** An object whose class lacks the mode shows in mode 0. */
LAM_API LAM_NODISCARD lam_status lam_object_set_display_mode(lam_object *object, int mode);
LAM_API int lam_object_display_mode(const lam_object *object);

/** If its scene has no such layer, or removes it later, the object shows in LAM_LAYER_DEFAULT. */
LAM_API LAM_NODISCARD lam_status lam_object_set_layer(lam_object *object, lam_layer layer);
LAM_API lam_layer lam_object_layer(const lam_object *object);

LAM_API LAM_NODISCARD lam_status lam_object_set_priority(lam_object *object, int priority);
LAM_API int lam_object_priority(const lam_object *object);

/** Lets it show, and be picked, as if it were this many logical pixels nearer the eye, up to 256;
 *  below 0, farther. So a curve can lie on a curved face without sinking into its facets. On flat
 *  faces a priority is enough. */
LAM_API LAM_NODISCARD lam_status lam_object_set_depth_offset(lam_object *object, double pixels);
LAM_API double lam_object_depth_offset(const lam_object *object);

/** Sets clip planes, in world coordinates, for this object alone. They apply in every view, along
 *  with the view's own. Its shapes are capped where they are clipped, in the context's section
 *  style. The planes are copied and normalized. */
LAM_API LAM_NODISCARD lam_status lam_object_set_clip_planes(lam_object *object,
                                                            const lam_clip_plane *planes,
                                                            size_t count);
LAM_API size_t lam_object_clip_planes(const lam_object *object, const lam_clip_plane **planes);

/** Exempts it from the views' planes, as drawings do with shafts and bolts. */
LAM_API LAM_NODISCARD lam_status lam_object_set_unclipped(lam_object *object, bool unclipped);
LAM_API bool lam_object_is_unclipped(const lam_object *object);

LAM_END_DECLS
