/** Construction geometry, axes and labels: ready-made objects.
 *
 *  Each kind of annotation, here and in dimension.h, note.h, constraint.h, field.h and grid.h,
 *  has three calls. `_create`
 *  makes an object, and the caller owns its one reference. `_set` replaces its whole description.
 *  `_get` reads that back; what it points to lasts until the next `_set`. Both refuse an object of
 *  another kind. Descriptions are copied, and are in the object's own coordinates.
 *
 *  Colour, line width, layer and transform are set as for any object, and so is the thread rule.
 *  The default colours suit a light background. Below a part, an annotation follows that part's
 *  place and visibility, but inherits no attribute from it or from anything above it. */
#pragma once
#include <lamina/object.h>
#include <lamina/text.h>
LAM_BEGIN_DECLS

/** The ids of the owners that dimensions and notes offer in LAM_SELECT_PARTS. */
enum { LAM_ANNOTATION_LINES = 1, LAM_ANNOTATION_TEXT = 2 };

typedef struct lam_point_desc {
    size_t struct_size;
    lam_vec3 position;
    lam_marker marker;
    float size; /**< In logical pixels. Default: 9. */
} lam_point_desc;

LAM_API LAM_NODISCARD lam_status lam_point_create(const lam_point_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_point_set(lam_object *object, const lam_point_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_point_get(const lam_object *object, lam_point_desc *out);

typedef struct lam_line_desc {
    size_t struct_size;
    lam_vec3 from, to; /**< Must differ. */
    uint16_t dashes;   /**< A LAM_LINE_ pattern, or your own. */
    uint8_t reserved[6];
    double dash_step; /**< The length of a step of `dashes` in the model. Default: one pixel. */
} lam_line_desc;

LAM_API LAM_NODISCARD lam_status lam_line_create(const lam_line_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_line_set(lam_object *object, const lam_line_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_line_get(const lam_object *object, lam_line_desc *out);

typedef struct lam_polyline_desc {
    size_t struct_size;
    const lam_vec3 *points;
    size_t count; /**< At least 2. */
    uint16_t dashes;
    bool closed;
    uint8_t reserved[5];
    double dash_step;
} lam_polyline_desc;

LAM_API LAM_NODISCARD lam_status lam_polyline_create(const lam_polyline_desc *desc,
                                                     lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_polyline_set(lam_object *object,
                                                  const lam_polyline_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_polyline_get(const lam_object *object, lam_polyline_desc *out);

/** A circle, or an arc of it. Angles are degrees, counter-clockwise about the normal. */
typedef struct lam_circle_desc {
    size_t struct_size;
    lam_vec3 center, normal;
    lam_vec3 right; /**< Toward angle 0. Default: X, or Y if the normal lies along X. */
    double radius;
    double start;
    double sweep; /**< Up to a turn either way. Default: the whole circle. */
    /** How far a chord may stray from the curve, even from afar. Default: what the views need.
     *  Errors: LAM_ERROR_LIMIT if that takes more than a million chords. */
    double deflection;
    uint16_t dashes;
    uint8_t reserved[6];
    double dash_step;
} lam_circle_desc;

LAM_API LAM_NODISCARD lam_status lam_circle_create(const lam_circle_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_circle_set(lam_object *object, const lam_circle_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_circle_get(const lam_object *object, lam_circle_desc *out);

/** A datum plane, shown as a see-through rectangle. It is a helper, which fitting ignores. */
typedef struct lam_plane_desc {
    size_t struct_size;
    lam_vec3 center, normal;
    lam_vec3 right; /**< Along its width. Default: as for a circle. */
    double width;
    double height;     /**< Default: the width. */
    const char *label; /**< Written in a corner. Default: none. */
} lam_plane_desc;

LAM_API LAM_NODISCARD lam_status lam_plane_create(const lam_plane_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_plane_set(lam_object *object, const lam_plane_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_plane_get(const lam_object *object, lam_plane_desc *out);

/** A helper, which fitting ignores. */
typedef struct lam_axis_desc {
    size_t struct_size;
    lam_vec3 origin, direction;
    double length; /**< Of an arrow from the origin. Default: a centre line without ends. */
} lam_axis_desc;

LAM_API LAM_NODISCARD lam_status lam_axis_create(const lam_axis_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_axis_set(lam_object *object, const lam_axis_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_axis_get(const lam_object *object, lam_axis_desc *out);

/** Red, green and blue arrows along the object's X, Y and Z, which keep their size on the screen.
 *  It is a helper, which fitting ignores, and shows in LAM_LAYER_ANNOTATION unless given a layer;
 * in a corner, in LAM_LAYER_TOPMOST. */
typedef struct lam_trihedron_desc {
    size_t struct_size;
    lam_vec3 origin;
    double size; /**< An arrow's length in logical pixels. Default: 56. */
    lam_corner corner;
    bool in_corner; /**< Stays in `corner` of the view, and not at `origin`. */
    bool no_letters;
    uint8_t reserved[2];
} lam_trihedron_desc;

LAM_API LAM_NODISCARD lam_status lam_trihedron_create(const lam_trihedron_desc *desc,
                                                      lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_trihedron_set(lam_object *object,
                                                   const lam_trihedron_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_trihedron_get(const lam_object *object,
                                                   lam_trihedron_desc *out);

/** A text, facing the screen or in a plane. Without a colour of its own it takes the object's.
 *  Errors: those of lam_text_create(). */
LAM_API LAM_NODISCARD lam_status lam_label_create(const lam_text_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_label_set(lam_object *object, const lam_text_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_label_get(const lam_object *object, lam_text_desc *out);

/** Ties a label to the screen, or with NULL returns it to the model. With LAM_PERSIST_2D it is a
 *  caption, and shows in LAM_LAYER_OVERLAY unless given a layer. */
LAM_API LAM_NODISCARD lam_status lam_label_set_persistence(lam_object *object,
                                                           const lam_persistence *persistence);
LAM_API LAM_NODISCARD lam_status lam_label_get_persistence(const lam_object *object,
                                                           lam_persistence *out);

LAM_END_DECLS
