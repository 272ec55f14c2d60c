/** Measuring on the screen: picking features, the measurements that stay there, and the tool that
 *  makes those from clicks. Call these on the context's thread. Pixel positions are physical, from
 *  the view's top left. */
#pragma once
#include <lamina/measure.h>
LAM_BEGIN_DECLS

/** What a click takes. */
typedef enum lam_feature_choice {
    /** A vertex or a circle's centre near the pointer; else an edge or the outline of a cut; else
     *  the face under it. On the cap of a section, the part. */
    LAM_CHOOSE_FEATURES,
    LAM_CHOOSE_POINTS, /**< An end, a middle or a centre; else any point of an edge or a face. */
    LAM_CHOOSE_PARTS
} lam_feature_choice;

/** Finds the feature at a pixel. A miss is no error, and gives LAM_FEATURE_NONE. */
LAM_API LAM_NODISCARD lam_status lam_context_pick_feature(lam_context *context, lam_view *view,
                                                          int x, int y, lam_feature_choice choice,
                                                          lam_feature *out);

/** All that makes a measurement. To store one, store this, with your own names for the objects. */
typedef struct lam_measurement_desc {
    size_t struct_size;
    lam_feature first, second; /**< The second may be of no kind. */
    lam_value_format format;
    /** Where its text is, if `has_label`, in the coordinates of the first feature's object.
     *  Default: beside what it measures, as each view sees that. */
    lam_vec3 label;
    lam_quantity quantity; /**< The one that it shows. If the features lack it, their main one. */
    bool has_label;
    uint8_t reserved[3];
} lam_measurement_desc;

/** A measurement is a dimension that belongs to its features. It follows the rules at the top of
 *  annotation.h, but its own transform plays no part. It holds references to the features' objects,
 *  so it must not be placed below one of them.
 *
 *  It is measured again when one of them is moved or reshaped. While they are exploded it points to
 *  where they are, and keeps its value. It shows only in views that show both. Its text steps aside
 *  from those of other measurements, and lam_controller_set_text_dragging() lets users place it.
 *  lam_context_remove() deletes it. Errors: those of lam_measure(). */
LAM_API LAM_NODISCARD lam_status lam_measurement_create(const lam_measurement_desc *desc,
                                                        lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_measurement_set(lam_object *object,
                                                     const lam_measurement_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_measurement_get(const lam_object *object,
                                                     lam_measurement_desc *out);

/** All the measures of its features, as they are now. Errors: LAM_ERROR_STATE if a new shape lacks
 *  the id of one of them; the measurement then shows nothing. */
LAM_API LAM_NODISCARD lam_status lam_measurement_get_measures(lam_object *object,
                                                              lam_measures *out);

/** The measurements that a context has displayed and not removed, oldest first. They are borrowed,
 *  and an index out of range gives NULL. */
LAM_API size_t lam_context_measurement_count(const lam_context *context);
LAM_API lam_object *lam_context_measurement(const lam_context *context, size_t index);

/** A caliper turns clicks into measurements. The first click takes a feature and shows its own
 *  size. A second, on another feature, measures between the two. A second on the same feature, or
 *  on nothing, keeps that size instead. Destroy it before its context. */
typedef struct lam_caliper lam_caliper;

typedef struct lam_caliper_desc {
    size_t struct_size;
    lam_value_format format;
    lam_feature_choice choice;
    uint32_t reserved;
} lam_caliper_desc;

LAM_API LAM_NODISCARD lam_status lam_caliper_create(lam_context *context,
                                                    const lam_caliper_desc *desc,
                                                    lam_caliper **out);

/** The measurements that it has finished stay in the context. */
LAM_API void lam_caliper_destroy(lam_caliper *caliper);

LAM_API LAM_NODISCARD lam_status lam_caliper_set(lam_caliper *caliper,
                                                 const lam_caliper_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_caliper_get(const lam_caliper *caliper, lam_caliper_desc *out);

/** Marks the point that a click at this pixel would take, if it would take a point. With NULL for
 *  the view, takes the mark away. */
LAM_API LAM_NODISCARD lam_status lam_caliper_hover(lam_caliper *caliper, lam_view *view, int x,
                                                   int y);

/** `*finished`, if asked for, is the measurement that this click finished, or NULL. It is
 *  displayed, and borrowed from the context. */
LAM_API LAM_NODISCARD lam_status lam_caliper_click(lam_caliper *caliper, lam_view *view, int x,
                                                   int y, lam_object **finished);

/** The measurement of the first click while the second is awaited, or NULL. It is borrowed, and
 *  not among the context's measurements. */
LAM_API lam_object *lam_caliper_pending(const lam_caliper *caliper);

/** Forgets the first click. */
LAM_API LAM_NODISCARD lam_status lam_caliper_cancel(lam_caliper *caliper);

LAM_END_DECLS
