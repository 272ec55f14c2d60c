/* Standard glTF materials, which come as near as they can to how Lamina shows an object. */
#pragma once
#include "exchange/save/glb_file.h"

/* It has no padding, so it is compared as bytes. */
typedef struct lami_glb_look {
    lam_material material; /* Its colour and its alpha mode are those that show. */
    uint32_t shows_vertex_colors, is_culled, is_unlit, reserved;
} lami_glb_look;

void lami_glb_look_of(const lam_object *object, lami_glb_look *out);

/* Takes a material's maps away, for a primitive without texture coordinates. */
void lami_glb_drop_maps(lam_material *material);

/* Each gives an index, and writes what was not written yet. A material is blended if its alpha
 * mode is automatic and its colour, or as `is_translucent` says a vertex, is not opaque. */
lam_status lami_glb_material(lami_glb *glb, const lami_glb_look *look, bool is_translucent,
                             uint32_t *index);
lam_status lami_glb_image(lami_glb *glb, const lam_image *image, uint32_t *index);
