/** The faces and edges of one object's shape: their colours and visibility, and what becomes of
 *  them when the shape is replaced. No geometry is rebuilt, and other objects of the shape are
 *  untouched.
 *
 *  `kind` is LAM_OWNER_FACE or LAM_OWNER_EDGE, and `id` is the application's id in the shape. */
#pragma once
#include <lamina/object.h>
#include <lamina/shape.h>
LAM_BEGIN_DECLS

/** A colour that is all zero takes the colour away. Colours are kept to 8 bits, without opacity. */
LAM_API LAM_NODISCARD lam_status lam_object_set_element_color(lam_object *object, uint32_t kind,
                                                              uint64_t id, lam_color color);
LAM_API lam_color lam_object_element_color(const lam_object *object, uint32_t kind, uint64_t id);

/** What is hidden cannot be picked either. */
LAM_API LAM_NODISCARD lam_status lam_object_set_element_hidden(lam_object *object, uint32_t kind,
                                                               uint64_t id, bool hidden);
LAM_API bool lam_object_is_element_hidden(const lam_object *object, uint32_t kind, uint64_t id);

/** Takes away all its elements' colours, and shows them all. */
LAM_API LAM_NODISCARD lam_status lam_object_reset_elements(lam_object *object);

typedef struct lam_vanished_event {
    size_t struct_size;
    lam_object *object;
    uint64_t id;
    uint32_t kind;   /**< A lam_owner_kind. */
    bool was_styled; /**< This object had coloured or hidden it. */
    uint8_t reserved[3];
} lam_vanished_event;

typedef void lam_vanished_callback(const lam_vanished_event *event, void *user);

/** Gives a shape object and its instances another shape, as a parametric rebuild does. Styles and
 *  selection stay with the ids that both shapes have. Then `vanished`, if given, is called for each
 *  solid, face, edge and corner whose id only the old shape has. */
LAM_API LAM_NODISCARD lam_status lam_object_set_shape(lam_object *object, lam_shape *shape,
                                                      lam_vanished_callback *vanished, void *user);

LAM_END_DECLS
