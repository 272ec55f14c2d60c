/* A search first puts in doubt the sections that an edit may have changed. It then works out which
 * sections their objects need now, and each of those either clears its equal or is added. What is
 * still in doubt at the end is dropped. */
#include "ais/sections/search.h"

#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/shape_object.h"

static bool crosses(lam_plane plane, const lam_box *box) {
    double low;
    double high;
    lami_plane_range(plane, box, &low, &high);
    return low <= 1e-6 * (high - low) && high > 0;
}

/* Takes the section over. Each piece of a part brings the same one. */
static lam_status add_section(const lami_cut_search *search, lami_section *wanted) {
    lami_cut_table *table = &search->cuts->table;
    lami_section *section = lami_cut_table_find(table, wanted);
    const bool is_new = !section && lami_clip_box(wanted->source.trim, wanted->source.trim_count,
                                                  &wanted->box) != LAMI_REMOVED;
    const lam_status status = is_new ? lami_cut_table_add(table, wanted, &section) : LAM_OK;
    if (!is_new || status != LAM_OK)
        lami_section_finish(wanted);
    if (!section || !(is_new || section->is_in_doubt))
        return status;
    section->is_in_doubt = false;
    section->plane_number = wanted->plane_number;
    return section->is_presented ? LAM_OK : LAMI_PUSH(*search->waiting, section);
}

static lam_status add_sections(const lami_cut_search *search, lam_object *object) {
    lami_view_cuts *cuts = search->cuts;
    cuts->work++;
    if (lam_shape_triangle_count(lam_object_shape(object)) == 0 ||
        !lami_object_is_shown_in(object, cuts->view))
        return LAM_OK;
    lami_whole whole;
    LAMI_TRY(lami_find_whole(search->joined, cuts->view, object, &cuts->groups_of_pieces, &whole));
    object = whole.object;
    lam_shape *shape = whole.shape;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const int mode = lami_object_mode(object, &attributes, cuts->view);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    const size_t of_view = attributes.unclipped ? 0 : cuts->plane_count;
    lami_append_planes(planes, 0, cuts->planes, of_view);
    const size_t count =
        lami_append_planes(planes, of_view, attributes.planes, attributes.plane_count);
    const lam_box box = lam_transform_box(object->world, lam_shape_box(shape));
    for (size_t i = cuts->capped ? 0 : of_view; i < count && mode != LAM_DISPLAY_BOX; i++) {
        if (!crosses(planes[i].plane, &box))
            continue;
        lami_section section;
        lami_section_init(&section, object, shape, &attributes, mode, planes[i].plane);
        lam_clip_plane trim[LAMI_MAX_PLANES];
        lami_cap_trim(planes, count, i, trim);
        section.source.trim_count =
            (uint32_t)lami_append_planes(section.source.trim, 0, trim, count - 1);
        section.slot = object->slot;
        section.plane_number = (uint32_t)i;
        LAMI_TRY(add_section(search, &section));
    }
    return LAM_OK;
}

static bool is_crossed(void *user, const lam_box *box) {
    const lami_view_cuts *cuts = ((const lami_cut_search *)user)->cuts;
    for (size_t i = 0; i < cuts->plane_count; i++)
        if (crosses(cuts->planes[i].plane, box))
            return true;
    return false;
}

static lam_status visit_crossed(void *user, lam_structure *structure) {
    lam_object *object = lami_structure_owner(structure);
    return object && !(object->flags & LAMI_OBJECT_CLIPPED) ? add_sections(user, object) : LAM_OK;
}

/* Drops from the list what was removed, has lost its planes, or is there twice. */
static void prune_clipped(lami_manager *manager) {
    size_t kept = 0;
    for (size_t i = 0; i < manager->clipped.count; i++) {
        lam_object *object = manager->objects.data[manager->clipped.data[i]];
        if (!object || !(object->flags & LAMI_OBJECT_CLIPPED))
            continue;
        object->flags &= ~(uint32_t)LAMI_OBJECT_CLIPPED;
        if (lam_object_clip_planes(object, NULL) > 0)
            manager->clipped.data[kept++] = object->slot;
    }
    manager->clipped.count = kept;
    for (size_t i = 0; i < kept; i++)
        manager->objects.data[manager->clipped.data[i]]->flags |= LAMI_OBJECT_CLIPPED;
}

static lam_status find_all(lami_cut_search search) {
    lami_manager *manager = search.manager;
    prune_clipped(manager);
    if (search.cuts->capped && search.cuts->plane_count > 0)
        LAMI_TRY(lami_view_query(search.cuts->view, is_crossed, visit_crossed, &search));
    for (size_t i = 0; i < manager->clipped.count; i++)
        LAMI_TRY(add_sections(&search, manager->objects.data[manager->clipped.data[i]]));
    return LAM_OK;
}

static void drop_doubtful(lami_cut_table *table, const lami_section_list *list) {
    for (size_t i = 0; i < list->count; i++)
        if (list->data[i] && list->data[i]->is_in_doubt)
            lami_cut_table_remove(table, list->data[i]);
}

lam_status lami_search_all_cuts(const lami_cut_search *search) {
    lami_cut_table *table = &search->cuts->table;
    for (size_t i = 0; i < table->sections.count; i++)
        if (table->sections.data[i])
            table->sections.data[i]->is_in_doubt = true;
    lami_map_finish(&search->cuts->groups_of_pieces);
    lami_joined_parts_begin_search(search->joined);
    const lam_status status = find_all(*search);
    drop_doubtful(table, &table->sections);
    return status;
}

/* The objects to look at again, and their sections. */
typedef struct suspects {
    LAMI_VECTOR(uint32_t) slots;
    lami_map groups;
    lami_section_list sections;
} suspects;

/* A piece changes the part that it makes up with its siblings. */
static lam_status suspect_group(const lam_object *group, suspects *out) {
    if (!group || lami_map_find(&out->groups, group->slot) != LAM_NONE)
        return LAM_OK;
    for (const lam_object *child = group->first_child; child; child = child->next)
        LAMI_TRY(LAMI_PUSH(out->slots, child->slot));
    return lami_map_insert(&out->groups, group->slot, 0);
}

static lam_status suspect_object(const lami_cut_search *search, uint32_t slot, suspects *out) {
    lam_object *const *objects = search->manager->objects.data;
    const uint32_t old_group = lami_map_find(&search->cuts->groups_of_pieces, slot);
    if (old_group != LAM_NONE)
        LAMI_TRY(suspect_group(objects[old_group], out));
    lami_map_remove(&search->cuts->groups_of_pieces, slot, old_group);
    bool is_piece = false;
    if (objects[slot])
        LAMI_TRY(lami_is_piece(objects[slot], search->cuts->view, &is_piece));
    return is_piece ? suspect_group(objects[slot]->parent, out) : LAMI_PUSH(out->slots, slot);
}

static lam_status doubt_sections(const lami_cut_table *table, uint32_t slot, suspects *out) {
    size_t cursor = 0;
    for (lami_section *section; (section = lami_cut_table_next(table, slot, &cursor));) {
        if (!section->is_in_doubt)
            LAMI_TRY(LAMI_PUSH(out->sections, section));
        section->is_in_doubt = true;
    }
    return LAM_OK;
}

/* Whether find_all() would come to it. */
static bool may_be_cut(lami_cut_search search, lam_object *object) {
    if (!object || !lam_object_shape(object))
        return false;
    const lam_box box =
        lam_transform_box(object->world, lam_shape_box(lami_object_drawn_shape(object)));
    return (object->flags & LAMI_OBJECT_CLIPPED) ||
           (search.cuts->capped && is_crossed(&search, &box));
}

static lam_status find_edited(const lami_cut_search *search, const lami_slot_log *edits,
                              uint64_t place, suspects *found) {
    for (; place < edits->end; place++)
        LAMI_TRY(suspect_object(search, lami_slot_log_at(edits, place), found));
    for (size_t i = 0; i < found->slots.count; i++)
        LAMI_TRY(doubt_sections(&search->cuts->table, found->slots.data[i], found));
    for (size_t i = 0; i < found->slots.count; i++) {
        lam_object *object = search->manager->objects.data[found->slots.data[i]];
        if (may_be_cut(*search, object))
            LAMI_TRY(add_sections(search, object));
    }
    return LAM_OK;
}

lam_status lami_search_edited_cuts(const lami_cut_search *search, const lami_slot_log *edits,
                                   uint64_t place) {
    suspects found = {0};
    lami_joined_parts_begin_search(search->joined);
    const lam_status status = find_edited(search, edits, place, &found);
    drop_doubtful(&search->cuts->table, &found.sections);
    LAMI_FREE_VECTOR(found.slots);
    LAMI_FREE_VECTOR(found.sections);
    lami_map_finish(&found.groups);
    return status;
}
