/** The symbols of a sketch's constraints, which follow the rules at the top of annotation.h. They
 *  only show a constraint: solving is the application's work.
 *
 *  A symbol is a small square beside its anchor, which faces the screen however the sketch is
 *  tilted. It moves aside where it would cover another, to one of 16 places; if all are taken, it
 *  takes the first. It shows in LAM_LAYER_ANNOTATION unless given a layer. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

typedef enum lam_constraint_kind {
    LAM_CONSTRAINT_PARALLEL,
    LAM_CONSTRAINT_PERPENDICULAR,
    LAM_CONSTRAINT_TANGENT,
    LAM_CONSTRAINT_CONCENTRIC,
    LAM_CONSTRAINT_COINCIDENT,
    LAM_CONSTRAINT_EQUAL,
    LAM_CONSTRAINT_FIXED,
    LAM_CONSTRAINT_SYMMETRIC,
    LAM_CONSTRAINT_HORIZONTAL,
    LAM_CONSTRAINT_VERTICAL
} lam_constraint_kind;

typedef struct lam_constraint_desc {
    size_t struct_size;
    lam_vec3 anchor;   /**< Such as the middle of a line. */
    lam_vec3 partner;  /**< If `has_partner`, a second anchor, which gets the same symbol. */
    double size;       /**< A symbol's side in logical pixels, from 8 to 256. Default: 18. */
    lam_color backing; /**< Default: white. */
    lam_constraint_kind kind;
    bool has_partner;
    uint8_t reserved[3];
} lam_constraint_desc;

LAM_API LAM_NODISCARD lam_status lam_constraint_create(const lam_constraint_desc *desc,
                                                       lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_constraint_set(lam_object *object,
                                                    const lam_constraint_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_constraint_get(const lam_object *object,
                                                    lam_constraint_desc *out);

LAM_END_DECLS
