/** Measures of one feature of a model, or between two: distances, angles and sizes.
 *
 *  A measure is of the assembled model, even while that is exploded, and its points are in the
 *  assembled world. The objects need no context, and the thread rule is theirs. measurement.h picks
 *  features and keeps measures on the screen. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

/** These numbers never change, so they may be stored. */
typedef enum lam_feature_kind {
    LAM_FEATURE_NONE,
    LAM_FEATURE_POINT,  /**< `point` itself. It needs no object. */
    LAM_FEATURE_VERTEX, /**< The topology's corner `index`. */
    LAM_FEATURE_EDGE,   /**< The edge `index`. */
    LAM_FEATURE_AXIS,   /**< The endless line through `point` along `direction`. Needs no object. */
    LAM_FEATURE_FACE,   /**< The face `index`. */
    LAM_FEATURE_SOLID,  /**< The solid `index`. */
    LAM_FEATURE_PART,   /**< The object's shape, and those of its descendants. */
    /** Where the plane through `point` with the normal `direction` cuts the shape: the stretch of
     *  that outline which is nearest to `point` and lies on one surface. */
    LAM_FEATURE_OUTLINE
} lam_feature_kind;

/** Something to measure. It is a plain value, which holds no reference to its object. */
typedef struct lam_feature {
    lam_object *object;
    lam_feature_kind kind;
    uint32_t index; /**< In the topology of the object's shape. */
    /** In the object's coordinates. For any kind, `point` is where a label points to. */
    lam_vec3 point, direction;
} lam_feature;

/** These numbers never change, so they may be stored. */
typedef enum lam_quantity {
    LAM_QUANTITY_DEFAULT,  /**< Stands for the `main` one of the measures. */
    LAM_QUANTITY_DISTANCE, /**< The least distance between two features. */
    /** From the centre or axis of a round feature to the other's centre, axis, line or plane. */
    LAM_QUANTITY_CENTER_DISTANCE,
    /** Between points, straight edges and flat faces, with the last two taken as endless. For both
     *  kinds, a line or a plane must be parallel to a plane that it is measured to. */
    LAM_QUANTITY_NORMAL_DISTANCE,
    /** The parts along the world's axes of the main distance, or of the least if an angle is the
     *  main quantity. They lead from the first feature to the second. */
    LAM_QUANTITY_DELTA_X,
    LAM_QUANTITY_DELTA_Y,
    LAM_QUANTITY_DELTA_Z,
    LAM_QUANTITY_ANGLE, /**< In degrees, between two axes or planes, or at a cone's tip. */
    /** Of a cone, at its wide end; of a torus, through the middle of its tube; of an ellipse, the
     *  long one. */
    LAM_QUANTITY_DIAMETER,
    LAM_QUANTITY_MINOR_DIAMETER, /**< A cone's narrow end, a torus's tube, an ellipse's short one.
                                  */
    LAM_QUANTITY_RADIUS,         /**< Of a circle, a cylinder, a sphere, or a torus's tube. */
    LAM_QUANTITY_LENGTH,
    LAM_QUANTITY_AREA,
    LAM_QUANTITY_VOLUME, /**< Of the closed solids. */
    /** A point's place, a circle's or an ellipse's centre, or else the centre of gravity. */
    LAM_QUANTITY_X,
    LAM_QUANTITY_Y,
    LAM_QUANTITY_Z
} lam_quantity;

#define LAM_QUANTITY_SLOTS 24

typedef struct lam_value {
    double value; /**< In the world's units, or degrees. */
    double error; /**< How far off it may be. It is 0 if it is exact. */
    /** The ends of a distance, a diameter or a straight length; a radius's centre and end; a point
     *  on each leg of an angle. */
    lam_vec3 from, to;
    bool is_known; /**< False, with all else zero, if the features have no such quantity. */
    /** It comes from the exact curves and surfaces, and is right to a millionth. Otherwise it comes
     *  from facets, and `error` is estimated from how those bend. */
    bool is_exact;
    uint8_t reserved[6];
} lam_value;

typedef struct lam_measures {
    size_t struct_size;
    lam_value values[LAM_QUANTITY_SLOTS]; /**< By lam_quantity. The first repeats the main one. */
    lam_vec3 apex;                        /**< Where the legs of the angle meet. */
    /** What a user who picked these features most likely wants; docs/measuring.md has the rule. */
    lam_quantity main;
    bool overlap; /**< Two parts or solids share some volume. Touching is no overlap. */
    uint8_t reserved[3];
} lam_measures;

/** Measures between two features, or one alone if `second` is NULL or of no kind.
 *  Errors: LAM_ERROR_ARGUMENT for a feature that its object lacks. */
LAM_API LAM_NODISCARD lam_status lam_measure(const lam_feature *first, const lam_feature *second,
                                             lam_measures *out);

/** These numbers never change, so they may be stored. */
typedef enum lam_length_unit {
    LAM_UNIT_MODEL, /**< The model's own if that is one of these, or else millimetres. */
    LAM_UNIT_MICROMETER,
    LAM_UNIT_MILLIMETER,
    LAM_UNIT_CENTIMETER,
    LAM_UNIT_METER,
    LAM_UNIT_INCH,
    LAM_UNIT_FOOT
} lam_length_unit;

/** How values are written. All zero is the default. */
typedef struct lam_value_format {
    /** Metres per unit of the world, as in lam_model_info. With 0, numbers are written bare. */
    double model_unit;
    lam_length_unit unit;
    /** Up to 12, if `has_decimals`. Default: down to a micrometre, with at least four digits and no
     *  zeros at the end. An approximate value never gets more than its error allows. */
    uint8_t decimals;
    bool has_decimals;
    bool decimal_comma; /**< The locale plays no part. */
    uint8_t reserved;
} lam_value_format;

#define LAM_VALUE_TEXT_SIZE 64

/** Writes one of the measures in UTF-8, such as "Ø40.025 mm", or "≈22.9 mm" if it is approximate.
 *  One that is not known is "". `format` may be NULL. */
LAM_API LAM_NODISCARD lam_status lam_measures_write(const lam_measures *measures,
                                                    lam_quantity quantity,
                                                    const lam_value_format *format,
                                                    char out[LAM_VALUE_TEXT_SIZE]);

/** A few English words for a list of measures, such as "Least distance". NULL past the last. */
LAM_API const char *lam_quantity_name(lam_quantity quantity);

LAM_END_DECLS
