/* Where a structure lies: its transform, box, persistence and clip planes. */
#include "graphic3d/scene/changes.h"
#include "graphic3d/scene/graph.h"
#include "graphic3d/scene/items.h"

/* Keeps every box, and sums of its corners, finite. */
static bool is_moderate(const lam_transform *transform) {
    bool moderate = true;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            moderate &= fabs(transform->m[row][column]) < 1e100;
    return moderate;
}

lam_status lam_structure_set_transform(lam_structure *structure, lam_transform transform) {
    LAMI_NOT_NULL(structure);
    LAMI_REQUIRE(is_moderate(&transform), "the transform is not finite");
    if (structure->item_count > structure->group_count)
        LAMI_TRY(lami_scene_update_graph(structure->scene));
    lam_instance_row *row = lami_row_of(structure);
    const bool mirrored = lami_determinant(&transform) < 0;
    const lami_change change = mirrored == row->mirrored ? LAMI_CHANGE_PLACE : LAMI_CHANGE_ITEMS;
    row->transform = transform;
    row->mirrored = mirrored;
    lami_structure_update_box(structure);
    lami_structure_changed(structure, change);
    return LAM_OK;
}

lam_transform lam_structure_transform(const lam_structure *structure) {
    return structure ? lami_row_of(structure)->transform : lami_identity();
}

lam_box lam_structure_box(const lam_structure *structure) {
    if (!structure)
        return lami_box_empty();
    /* Connections and dynamic arrays are caught up with lazily. Without memory for that, the
     * last box stands. */
    lam_structure *self = lami_instance_at(structure->scene, structure->slot)->structure;
    if (self->extras && lami_scene_update_graph(self->scene) == LAM_OK &&
        lami_structure_gather(self) == LAM_OK)
        lami_structure_update_box(self);
    return lami_row_of(self)->box;
}

lam_status lam_structure_set_persistence(lam_structure *structure,
                                         const lam_persistence *persistence) {
    LAMI_NOT_NULL(structure);
    lam_persistence local;
    LAMI_TRY(LAMI_READ_DESC(local, persistence));
    LAMI_REQUIRE((unsigned)local.mode <= LAM_PERSIST_2D &&
                     (unsigned)local.corner <= LAM_CORNER_CENTER,
                 "unknown persistence mode or corner");
    LAMI_REQUIRE(lami_is_finite(local.anchor) && isfinite(local.offset[0] + local.offset[1]),
                 "the anchor or offset of a persistence is not finite");
    if (local.mode == LAM_PERSIST_NONE && !lami_persistence_of(structure))
        return LAM_OK;
    LAMI_TRY(lami_structure_need_extras(structure));
    structure->extras->persistence = local;
    lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
    return LAM_OK;
}

lam_status lam_structure_get_persistence(const lam_structure *structure, lam_persistence *out) {
    LAMI_NOT_NULL(structure);
    const lam_persistence local =
        structure->extras ? structure->extras->persistence : (lam_persistence){0};
    return LAMI_WRITE_DESC(out, local);
}

lam_status lam_structure_set_clip_planes(lam_structure *structure, const lam_clip_plane *planes,
                                         size_t count) {
    LAMI_NOT_NULL(structure);
    lam_clip_plane normalized[LAM_MAX_CLIP_PLANES];
    LAMI_TRY(lami_clip_normalize(planes, count, normalized));
    if (count == 0 && lam_structure_clip_planes(structure, NULL) == 0)
        return LAM_OK;
    LAMI_TRY(lami_structure_need_extras(structure));
    lam_clip_plane *copy = count ? lami_copy(normalized, count, sizeof *copy) : NULL;
    if (count && !copy)
        return LAM_ERROR_MEMORY;
    lam_free(structure->extras->clip_planes);
    structure->extras->clip_planes = copy;
    structure->extras->clip_plane_count = count;
    lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
    return LAM_OK;
}

size_t lam_structure_clip_planes(const lam_structure *structure, const lam_clip_plane **planes) {
    const lami_extras *extras = structure ? structure->extras : NULL;
    if (planes)
        *planes = extras ? extras->clip_planes : NULL;
    return extras ? extras->clip_plane_count : 0;
}
