/* The properties of a tree of objects. */
#include "shape/properties.h"

#include "base/linear.h"
#include "prsmgr/tree.h"

#include <lamina/context.h>

static lam_vec3 centroid_of(const lami_moments *sum, const lam_box *box) {
    if (sum->volume > 0)
        return lami_scale(sum->volume_moment, 1 / sum->volume);
    if (sum->area > 0)
        return lami_scale(sum->area_moment, 1 / sum->area);
    return lami_box_is_empty(box) ? lami_vec3(0, 0, 0) : lami_box_center(box);
}

static lam_status add_part(const lam_object *part, lami_moments *sum, lam_properties *all) {
    const lam_transform place = lam_object_assembled_transform(part);
    lami_moments own;
    LAMI_TRY(lami_shape_moments(lam_object_shape(part), &place, &own, &all->exact));
    lami_moments_add(sum, &own);
    const lam_box box = lami_shape_tight_box(lam_object_shape(part), &place, &all->exact);
    lami_box_add_box(&all->box, &box);
    return LAM_OK;
}

lam_status lam_object_get_properties(const lam_object *object, lam_properties *out) {
    LAMI_NOT_NULL(object);
    lam_properties all = {.struct_size = sizeof all, .box = lami_box_empty(), .exact = true};
    lami_moments sum = {0};
    for (const lam_object *o = object; o;) {
        const bool counts = o == object || !lam_object_starts_erased(o) || lami_object_is_shown(o);
        if (counts && lam_object_shape(o))
            LAMI_TRY(add_part(o, &sum, &all));
        o = counts ? lam_object_next(o, object) : lami_object_skip(o, object);
    }
    all.volume = sum.volume;
    all.area = sum.area;
    all.centroid = centroid_of(&sum, &all.box);
    return LAMI_WRITE_DESC(out, all);
}
