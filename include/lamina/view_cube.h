/** The view cube shows which way a view looks, and turns it when a controller's pointer clicks it.
 *  Display it as any other object. It stays in a corner, in the topmost layer. */
#pragma once
#include <lamina/structure.h>
LAM_BEGIN_DECLS

typedef struct lam_view_cube_desc {
    size_t struct_size;
    double size;           /**< Of a side, in logical pixels. Default: 64. */
    double margin[2];      /**< From the corner to the room that it turns in. */
    const char *labels[6]; /**< Front, back, left, right, top and bottom. Default: in English. */
    lam_corner corner;
    uint32_t reserved;
} lam_view_cube_desc;

/** A click on a face, an edge or a corner of the cube turns the view to look from there, and a
 *  drag navigates as anywhere else. */
LAM_API LAM_NODISCARD lam_status lam_view_cube_create(const lam_view_cube_desc *desc,
                                                      lam_object **out);

LAM_END_DECLS
