#include "ais/selection/targets.h"

#include "prsmgr/immediate.h"

#include <lamina/pmi.h>

lam_status lami_list_targets(const lam_selection *set, lami_owners *out) {
    for (size_t at = 0; at < set->owners.count; at++) {
        const lam_object *object = lami_member_object(set, at);
        const lam_pmi_desc *pmi = lam_pmi_get(object);
        for (size_t i = 0; pmi && i < pmi->target_count; i++) {
            const lam_object *part = lam_pmi_target_object(object, i);
            if (part)
                LAMI_TRY(
                    LAMI_PUSH(*out, lami_owner(part, pmi->targets[i].kind, pmi->targets[i].id)));
        }
    }
    return LAM_OK;
}

lam_status lami_hover_targets(const lam_object *object, lam_color tint) {
    const lam_pmi_desc *pmi = lam_pmi_get(object);
    for (size_t i = 0; pmi && i < pmi->target_count; i++) {
        const lam_pmi_target *target = &pmi->targets[i];
        lam_object *part = lam_pmi_target_object(object, i);
        uint32_t face = LAM_NONE;
        if (part && lami_object_is_shown(part) && target->kind == LAM_OWNER_FACE)
            LAMI_TRY(lami_shape_find(target->shape, LAM_OWNER_FACE, target->id, &face));
        if (face != LAM_NONE)
            LAMI_TRY(lami_add_hover_copy(part, face, 1, tint));
    }
    return LAM_OK;
}
