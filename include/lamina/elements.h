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

/** True if it colours or hides any of its elements. */
LAM_API bool lam_object_has_element_styles(const lam_object *object);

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

/** Says that something of the old shape lives on in the new one under the id `to`. A face that was
 *  split has several successors, and faces that were merged share one. */
typedef struct lam_successor {
    uint64_t from, to;
    uint32_t kind; /**< A lam_owner_kind, from LAM_OWNER_SOLID to LAM_OWNER_COMPOUND. */
    bool removed;  /**< It has no successor, even if the new shape uses its id for something. */
    uint8_t reserved[3];
} lam_successor;

typedef struct lam_rebuild_desc {
    size_t struct_size;
    /** An id that no successor comes from is its own, if the new shape has it. */
    const lam_successor *successors;
    size_t successor_count;
    lam_vanished_callback *vanished; /**< Called for what has no successor. */
    void *user;
} lam_rebuild_desc;

/** As lam_object_set_shape(), but styles and selection pass to the successors. A merged face takes
 *  the style of the one whose id it keeps, if that had a style, and otherwise that of any other.
 *  Errors: LAM_ERROR_ARGUMENT if a successor names an id that its shape lacks. */
LAM_API LAM_NODISCARD lam_status lam_object_rebuild(lam_object *object, lam_shape *shape,
                                                    const lam_rebuild_desc *desc);

LAM_END_DECLS
