/* Hands a context's objects to hidden-line removal. */
#pragma once
#include "prsmgr/manager.h"

#include <lamina/drawing.h>

typedef struct lami_part_list {
    LAMI_VECTOR(lam_placed_shape) parts;
    LAMI_VECTOR(lam_object *) objects; /* One for each part. */
    size_t triangles;
    bool has_lines, has_dashes;
} lami_part_list;

void lami_part_list_finish(lami_part_list *list);

/* The list does not hold the shape. */
lam_status lami_add_part(lami_part_list *list, lam_object *object, lam_shape *shape,
                         const lami_attributes *attributes, bool occluder_only);

/* The planes around what a camera sees, with a margin for wide lines and for stereo. */
void lami_find_sides(const lam_camera *camera, lam_clip_plane sides[4]);

/* With a view, only objects in its sight count: those in hidden-line mode give lines, and shaded
 * ones hide them. */
lam_status lami_list_parts(const lami_manager *manager, lam_view *view, lami_part_list *list);

/* Open pieces hide nothing with a cap, so `whole`, the part that they make up, does. */
lam_status lami_add_joined_part(lami_part_list *list, lam_object *object, lam_shape *whole);

/* Draws the list with the view's camera and planes, at which parts are capped or not. */
lam_status lami_draw_parts(const lami_part_list *list, lam_view *view, bool is_capped,
                           bool skip_hidden, lam_drawing **out);
