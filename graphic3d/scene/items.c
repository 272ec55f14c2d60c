/* A structure's items, and what follows from them: their kinds and its box. */
#include "graphic3d/scene/items.h"

#include "graphic3d/scene/geometry.h"
#include "graphic3d/scene/style.h"

#define MAX_GROUPS UINT16_MAX

static bool is_blended(const lam_style_row *style, const lam_array_data *data) {
    if (style->depth == LAM_DEPTH_ONLY)
        return false;
    if (style->alpha_mode != LAM_ALPHA_AUTO)
        return style->alpha_mode == LAM_ALPHA_BLEND;
    return style->color[3] < 1 || (data->translucent && !style->ignore_vertex_colors);
}

void lami_classify_item(const lam_scene *scene, lam_item *item) {
    const lam_geometry_row *geometry = &lami_geometry_at(scene, item->geometry)->row;
    const lam_array_data *data = geometry->data;
    if (data->primitive_count == 0)
        item->flags = 0;
    else if (geometry->volume)
        item->flags = LAM_ITEM_VOLUME;
    else if (geometry->glyphs)
        item->flags = LAM_ITEM_SPRITES;
    else if (data->primitive != LAM_TRIANGLES)
        item->flags = data->primitive == LAM_LINES ? LAM_ITEM_LINES : LAM_ITEM_SPRITES;
    else if (is_blended(&lami_style_at(scene, item->style)->row, data))
        item->flags = LAM_ITEM_TRANSLUCENT;
    else
        item->flags = LAM_ITEM_OPAQUE;
    if (geometry->text)
        item->flags |= LAM_ITEM_TEXT;
}

void lami_structure_set_watched(lam_structure *structure, bool watched) {
    lami_structures *list = &structure->scene->watched;
    lami_extras *extras = structure->extras;
    if (!extras || watched == (extras->watched_index != LAM_NONE))
        return;
    if (watched) {
        LAMI_INVARIANT(list->count < list->capacity);
        extras->watched_index = (uint32_t)list->count;
        extras->watched_revisions = 0;
        list->data[list->count++] = structure;
    } else {
        lam_structure *last = list->data[--list->count];
        list->data[extras->watched_index] = last;
        last->extras->watched_index = extras->watched_index;
        extras->watched_index = LAM_NONE;
    }
}

void lami_structure_update_box(lam_structure *structure) {
    lam_instance_row *row = lami_row_of(structure);
    lam_box local = lami_box_empty();
    for (uint32_t i = 0; i < structure->item_count; i++) {
        const lami_geometry *geometry =
            lami_geometry_at(structure->scene, structure->items[i].geometry);
        const lam_box box = lam_array_box(geometry->row.array);
        lami_box_add_box(&local, &box);
    }
    row->box = lami_map_box(&row->transform, &local);
}

void lami_structure_refresh(lam_structure *structure) {
    bool dynamic = false;
    for (uint32_t i = 0; i < structure->item_count; i++) {
        lami_classify_item(structure->scene, &structure->items[i]);
        dynamic |=
            lami_geometry_at(structure->scene, structure->items[i].geometry)->row.data->dynamic;
    }
    lami_structure_set_watched(structure, dynamic);
    lami_structure_update_box(structure);
}

lam_status lami_structure_reserve_items(lam_structure *structure, size_t count) {
    if (count <= structure->item_capacity)
        return LAM_OK;
    if (count > MAX_GROUPS)
        return lam_fail(LAM_ERROR_LIMIT, "a structure draws at most %d groups", MAX_GROUPS);
    const size_t capacity =
        LAMI_MIN(LAMI_MAX(count, 2 * (size_t)structure->item_capacity), MAX_GROUPS);
    lam_item *items = lam_alloc(capacity, sizeof *items);
    if (!items)
        return LAM_ERROR_MEMORY;
    memcpy(items, structure->items, structure->item_count * sizeof *items);
    if (structure->items != structure->first_items)
        lam_free(structure->items);
    structure->items = items;
    structure->item_capacity = (uint16_t)capacity;
    return LAM_OK;
}

void lami_structure_release_groups(lam_structure *structure) {
    for (uint32_t i = 0; i < structure->group_count; i++) {
        lami_geometry_release(structure->scene, structure->items[i].geometry);
        lami_style_release(structure->scene, structure->items[i].style);
    }
    structure->item_count = structure->group_count = 0;
}
