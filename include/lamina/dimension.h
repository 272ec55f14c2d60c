/** Dimensions, which follow the rules at the top of annotation.h.
 *
 *  Arrows and text keep their size on the screen, and the text can be read from any side. What
 *  lacks room between the ends moves outside them. A dimension shows in LAM_LAYER_ANNOTATION unless
 *  given a layer. In LAM_SELECT_PARTS its text is picked apart from its lines, and
 *  lam_controller_set_text_dragging() lets users place it. */
#pragma once
#include <lamina/annotation.h>
LAM_BEGIN_DECLS

typedef enum lam_dimension_kind {
    LAM_DIMENSION_LENGTH,  /**< Between `from` and `to`. */
    LAM_DIMENSION_ANGLE,   /**< At `center`, between `from` and `to`, in degrees. */
    LAM_DIMENSION_RADIUS,  /**< Of the circle about `center`; the arrow touches it at `to`. */
    LAM_DIMENSION_DIAMETER /**< Likewise. */
} lam_dimension_kind;

/** How `upper` and `lower` are written. The examples are for a value of 25. */
typedef enum lam_tolerance_kind {
    LAM_TOLERANCE_NONE,
    LAM_TOLERANCE_SYMMETRIC,  /**< 25 ±0.1, from `upper` alone. */
    LAM_TOLERANCE_DEVIATIONS, /**< 25, and then +0.2 above −0.1. */
    LAM_TOLERANCE_LIMITS,     /**< 25.2 above 24.9. */
    LAM_TOLERANCE_BASIC       /**< 25 in a box: it is theoretically exact. */
} lam_tolerance_kind;

typedef enum lam_arrow_side {
    LAM_ARROWS_AUTO, /**< Inside, while there is room. */
    LAM_ARROWS_INSIDE,
    LAM_ARROWS_OUTSIDE
} lam_arrow_side;

typedef struct lam_dimension_desc {
    size_t struct_size;
    lam_vec3 from, to, center;
    lam_vec3 offset;    /**< A length's line passes through `from` plus this. */
    lam_vec3 direction; /**< A length is measured along this. Default: from end to end. */
    /** An angle runs counter-clockwise about this, so that it can be 180 degrees or more.
     *  Default: the short way round. For the other kinds it gives the plane that the text lies and
     *  is dragged in. Default: for a length, that of its extension lines. */
    lam_vec3 normal;
    /** The radius of an angle's arc; by default that of its shorter leg. For a radius or diameter,
     *  the length of a leader outside the circle; by default the line is inside. */
    double reach;

    double scale;     /**< Multiplies the number shown, as 1 / 25.4 does for inches. Default: 1. */
    const char *unit; /**< Follows the number. Default: none, or a degree sign. */
    /** Shown instead, with the first "<>" replaced by the usual text, as in "4 × <> H7". */
    const char *text;
    lam_font *font;    /**< Default: the built-in one. */
    double text_size;  /**< In logical pixels. Default: 13. */
    double arrow_size; /**< In logical pixels. Default: 12. */
    lam_color backing; /**< Behind the text. Default: white. */
    lam_dimension_kind kind;
    /** The number of decimals, up to 12, if `has_precision`. Default: up to 2, as needed. */
    uint8_t precision;
    bool has_precision;
    bool decimal_comma; /**< The locale plays no part. */
    bool no_backing;

    /** Moves the text from the middle of the dimension line toward `to`, also past the ends. It is
     *  a length in the model. Default: the text stays in the middle while there is room. */
    double text_shift;
    /** Deviations from the number shown, each with its sign. They are never rounded. */
    double upper, lower;
    lam_tolerance_kind tolerance;
    lam_arrow_side arrows;
    /** The text lies in the dimension's plane, along and above its line. Seen edge on, without a
     *  plane, or by default, it is level and faces the screen. */
    bool text_in_plane;
    uint8_t reserved[7];
} lam_dimension_desc;

/** A length or an angle may be zero. Refuses what cannot be placed: a circle without a radius, an
 *  angle without legs, and ends that coincide with neither a `direction` nor an `offset`. */
LAM_API LAM_NODISCARD lam_status lam_dimension_create(const lam_dimension_desc *desc,
                                                      lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_dimension_set(lam_object *object,
                                                   const lam_dimension_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_dimension_get(const lam_object *object,
                                                   lam_dimension_desc *out);

/** What it measures, in its own coordinates or degrees, before `scale`. 0 for another object. */
LAM_API double lam_dimension_value(const lam_object *object);

/** The text that it shows, such as "Ø12.5 mm" or "25 +0.2/−0.1", until the next `_set`.
 *  NULL for another object. */
LAM_API const char *lam_dimension_text(const lam_object *object);

LAM_END_DECLS
