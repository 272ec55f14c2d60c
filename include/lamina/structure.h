/** Graphic structures: groups of primitives with a transform, a priority and a Z-layer.
 *
 *  Most applications leave structures to their context's objects. No call here draws, and none
 *  takes longer in a larger scene. Use a structure, and drop references to it, on its scene's
 *  thread. */
#pragma once
#include <lamina/array.h>
#include <lamina/aspect.h>
#include <lamina/scene.h>
LAM_BEGIN_DECLS

/** Makes an empty structure that is not displayed. */
LAM_API LAM_NODISCARD lam_status lam_structure_create(lam_scene *scene, lam_structure **out);
LAM_API lam_structure *lam_structure_ref(lam_structure *structure);
LAM_API void lam_structure_unref(lam_structure *structure);

/** Appends a group, which holds a reference to `array`. Groups are numbered from 0.
 *  Errors: LAM_ERROR_LIMIT past 65,535 groups. */
LAM_API LAM_NODISCARD lam_status lam_structure_add_group(lam_structure *structure, lam_array *array,
                                                         const lam_aspect *aspect);

/** Removes all groups. */
LAM_API void lam_structure_clear(lam_structure *structure);

LAM_API size_t lam_structure_group_count(const lam_structure *structure);
LAM_API lam_array *lam_structure_group_array(const lam_structure *structure, size_t group);

/** Restyles a group without touching its geometry. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_aspect(lam_structure *structure, size_t group,
                                                          const lam_aspect *aspect);

/** The material that `out` points to lasts until the group is changed. */
LAM_API LAM_NODISCARD lam_status lam_structure_get_aspect(const lam_structure *structure,
                                                          size_t group, lam_aspect *out);

/** Shows it in all views of the scene, present and future. The scene holds a reference until it is
 *  erased. Among equals, the structure displayed later is drawn later. */
LAM_API void lam_structure_display(lam_structure *structure);
LAM_API void lam_structure_erase(lam_structure *structure);
LAM_API bool lam_structure_is_displayed(const lam_structure *structure);

typedef enum lam_structure_flag {
    /** Stays displayed, in its place in the order, but is not drawn. */
    LAM_STRUCTURE_HIDDEN = 1,
    /** A helper such as a grid or an axis: left out of fitting and shadows, and culled only when
     *  none of it is in view. */
    LAM_STRUCTURE_INFINITE = 2,
    /** Changes every frame: kept out of the BVH, and never culled. */
    LAM_STRUCTURE_MUTABLE = 4,
    /** Exempt from the views' clip planes. */
    LAM_STRUCTURE_UNCLIPPED = 8,
    /** Draws only the elements that have a style, as the highlight of one face does. */
    LAM_STRUCTURE_STYLED_ONLY = 16
} lam_structure_flag;

LAM_API void lam_structure_set_flag(lam_structure *structure, lam_structure_flag flag, bool on);
LAM_API bool lam_structure_has_flag(const lam_structure *structure, lam_structure_flag flag);

/** Hides it in one view of its scene, or shows it there again. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_hidden_in(lam_structure *structure,
                                                             lam_view *view, bool hidden);
LAM_API bool lam_structure_is_hidden_in(const lam_structure *structure, const lam_view *view);

/** Confines it to one view, as a view-dependent presentation needs; NULL frees it for all. When
 *  that view is destroyed it shows nowhere. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_view(lam_structure *structure, lam_view *view);
LAM_API lam_view *lam_structure_view(const lam_structure *structure);

/** Any finite transform will do, mirrored and unevenly scaled ones too. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_transform(lam_structure *structure,
                                                             lam_transform transform);
LAM_API lam_transform lam_structure_transform(const lam_structure *structure);

/** Holds all that it draws, after its transform and before any persistence. */
LAM_API lam_box lam_structure_box(const lam_structure *structure);

enum { LAM_PRIORITY_LOWEST = 0, LAM_PRIORITY_NORMAL = 5, LAM_PRIORITY_HIGHEST = 10 };

/** Within a layer, higher priorities are drawn later. They win where faces or lines lie on each
 *  other, in the picture and in picks, but do not show through a wall. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_priority(lam_structure *structure, int priority);
LAM_API int lam_structure_priority(const lam_structure *structure);

LAM_API LAM_NODISCARD lam_status lam_structure_set_layer(lam_structure *structure, lam_layer layer);
LAM_API lam_layer lam_structure_layer(const lam_structure *structure);

/** Mixes `tint` into every colour of the structure, by its alpha; an alpha of 0 ends the
 *  highlight. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_highlight(lam_structure *structure,
                                                             lam_color tint);
LAM_API lam_color lam_structure_highlight(const lam_structure *structure);

/** What lam_view_read_ids() gives for its pixels. */
LAM_API void lam_structure_set_id(lam_structure *structure, uint64_t id);
LAM_API uint64_t lam_structure_id(const lam_structure *structure);

/** The look of the primitives that carry one element id, in whichever of a structure's arrays. */
typedef struct lam_element_style {
    size_t struct_size;
    lam_color color; /**< Replaces the base colour, but not the opacity. */
    lam_color tint;  /**< Mixed in by its alpha. */
    bool hidden;
    uint32_t reserved;
} lam_element_style;

/** Styles an element in this structure alone; NULL takes the style away. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_element_style(lam_structure *structure,
                                                                 uint32_t element,
                                                                 const lam_element_style *style);

/** Returns false if the element has no style. Colours are kept to 8 bits. */
LAM_API bool lam_structure_get_element_style(const lam_structure *structure, uint32_t element,
                                             lam_element_style *out);
LAM_API void lam_structure_clear_element_styles(lam_structure *structure);

/** Makes `parent` draw the groups of `child` and its descendants too, now and as they change, under
 *  the parent's own transform, highlight and element styles. The parent holds a reference.
 *  Errors: LAM_ERROR_STATE if the link would close a cycle. */
LAM_API LAM_NODISCARD lam_status lam_structure_connect(lam_structure *parent, lam_structure *child);
LAM_API void lam_structure_disconnect(lam_structure *parent, lam_structure *child);
LAM_API size_t lam_structure_child_count(const lam_structure *structure);
LAM_API lam_structure *lam_structure_child(const lam_structure *structure, size_t index);

/** Sets planes that cut this structure, besides the view's. They are copied and normalized. */
LAM_API LAM_NODISCARD lam_status lam_structure_set_clip_planes(lam_structure *structure,
                                                               const lam_clip_plane *planes,
                                                               size_t count);
LAM_API size_t lam_structure_clip_planes(const lam_structure *structure,
                                         const lam_clip_plane **planes);

typedef enum lam_persistence_mode {
    LAM_PERSIST_NONE,
    LAM_PERSIST_ZOOM,        /**< Placed at the anchor, in units of logical pixels. */
    LAM_PERSIST_ROTATE,      /**< Placed at the anchor, with x right and y up on the screen. */
    LAM_PERSIST_ZOOM_ROTATE, /**< Both. */
    LAM_PERSIST_TRIHEDRON,   /**< At a corner, in logical pixels, turning with the camera. */
    LAM_PERSIST_2D           /**< At a corner, in logical pixels, with x right and y up. */
} lam_persistence_mode;

typedef enum lam_corner {
    LAM_CORNER_BOTTOM_LEFT,
    LAM_CORNER_BOTTOM_RIGHT,
    LAM_CORNER_TOP_LEFT,
    LAM_CORNER_TOP_RIGHT,
    LAM_CORNER_CENTER
} lam_corner;

/** Transform persistence, applied after the structure's transform. Persistent structures are not
 *  clipped, but vanish when their anchor is. */
typedef struct lam_persistence {
    size_t struct_size;
    lam_persistence_mode mode;
    lam_corner corner;
    lam_vec3 anchor;  /**< In world coordinates. */
    double offset[2]; /**< Logical pixels inward from the corner; right and up from the centre. */
} lam_persistence;

LAM_API LAM_NODISCARD lam_status lam_structure_set_persistence(lam_structure *structure,
                                                               const lam_persistence *persistence);
LAM_API LAM_NODISCARD lam_status lam_structure_get_persistence(const lam_structure *structure,
                                                               lam_persistence *out);

LAM_END_DECLS
