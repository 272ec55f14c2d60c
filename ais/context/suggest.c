/* The effects that a model needs, whoever shows it. */
#include "base/base.h"

#include <lamina/context.h>
#include <lamina/shape.h>

/* Phong shading is quicker, but shows neither metal nor these maps. */
static bool needs_pbr(const lam_object *part) {
    const lam_material *m = lam_object_material(part);
    return m && (m->metallic > 0 || m->metallic_roughness_map || m->normal_map || m->occlusion_map);
}

/* Unshaded, such a cloud is a blot. */
static bool is_uncolored_cloud(const lam_object *part) {
    lam_shape *shape = lam_object_shape(part);
    return shape && lam_shape_get_kind(shape) == LAM_SHAPE_POINT_CLOUD &&
           !lam_array_get_data(lam_shape_mesh(shape))->colors;
}

lam_status lam_object_suggest_effects(const lam_object *root, lam_effects *out) {
    LAMI_NOT_NULL(root);
    lam_effects effects = LAM_INIT(lam_effects);
    for (const lam_object *part = root; part; part = lam_object_next(part, root)) {
        if (needs_pbr(part))
            effects.shading = LAM_SHADING_PBR;
        if (is_uncolored_cloud(part))
            effects.eye_dome = 1;
    }
    return LAMI_WRITE_DESC(out, effects);
}
