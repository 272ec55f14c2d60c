/* Hands a context's objects to hidden-line removal. */
#pragma once
#include "prsmgr/manager.h"

#include <lamina/drawing.h>

typedef struct lami_part_list {
    LAMI_VECTOR(lam_placed_shape) parts;
    LAMI_VECTOR(lam_object *) objects; /* One for each part. */
    bool has_dashes;
} lami_part_list;

void lami_part_list_finish(lami_part_list *list);

/* The list does not hold the shape. */
lam_status lami_add_part(lami_part_list *list, lam_object *object, lam_shape *shape,
                         const lami_attributes *attributes, bool occluder_only);

/* The planes around what a camera sees, with a margin for wide lines and for stereo. */
void lami_find_sides(const lam_camera *camera, lam_clip_plane sides[4]);

typedef enum lami_drawing_role {
    LAMI_TAKES_NO_PART,
    LAMI_ONLY_HIDES,
    LAMI_GIVES_LINES
} lami_drawing_role;

/* With a view, only objects within its `sides` count: those in hidden-line mode give lines, and
 * shaded ones hide them. Resolves the attributes of an object that takes part. */
lami_drawing_role lami_find_drawing_role(lam_object *object, const lam_view *view,
                                         const lam_clip_plane *sides, lami_attributes *attributes);

/* Lists the objects that take part. `view` may be NULL. */
lam_status lami_list_parts(const lami_manager *manager, lam_view *view, lami_part_list *list);

/* Open pieces hide nothing with a cap, so `whole`, the part that they make up, does. */
lam_status lami_add_joined_part(lami_part_list *list, lam_object *object, lam_shape *whole);

/* Asks for what the view's camera sees of the list. Its planes cap the parts or not. */
lam_drawing_desc lami_view_drawing_desc(const lami_part_list *list, lam_view *view, bool is_capped);
