#include "ais/sections/cut_table.h"

#include "base/linear.h"

void lami_cut_table_finish(lami_cut_table *table) {
    for (size_t i = 0; i < table->sections.count; i++) {
        if (table->sections.data[i])
            lami_section_finish(table->sections.data[i]);
        lam_free(table->sections.data[i]);
    }
    lam_free(table->sections.data);
    lam_free(table->free_indices.data);
    lam_free(table->caps.list.data);
    lami_bvh_finish(&table->caps.tree);
    lami_bvh_finish(&table->drawn);
    lami_map_finish(&table->caps.by_slot);
    *table = (lami_cut_table){0};
}

lami_section *lami_cut_table_next(const lami_cut_table *table, uint32_t slot, size_t *cursor) {
    const uint32_t index = lami_map_next(&table->caps.by_slot, slot, cursor);
    return index == LAM_NONE ? NULL : table->sections.data[index];
}

lami_section *lami_cut_table_find(const lami_cut_table *table, const lami_section *wanted) {
    size_t cursor = 0;
    lami_section *section;
    do
        section = lami_cut_table_next(table, wanted->slot, &cursor);
    while (section && !lami_sections_match(section, wanted));
    return section;
}

static lam_status reserve(lami_cut_table *table, size_t total) {
    LAMI_TRY(LAMI_RESERVE(table->sections, total));
    LAMI_TRY(LAMI_RESERVE(table->free_indices, total));
    LAMI_TRY(LAMI_RESERVE(table->caps.list, total));
    LAMI_TRY(lami_bvh_reserve(&table->caps.tree, total));
    LAMI_TRY(lami_bvh_reserve(&table->drawn, total));
    return lami_map_reserve(&table->caps.by_slot, total);
}

lam_status lami_cut_table_add(lami_cut_table *table, const lami_section *section,
                              lami_section **out) {
    LAMI_TRY(reserve(table, table->count + 1));
    lami_section *copy = lami_copy(section, 1, sizeof(*section));
    if (!copy)
        return LAM_ERROR_MEMORY;
    copy->index = table->free_indices.count ? table->free_indices.data[--table->free_indices.count]
                                            : (uint32_t)table->sections.count++;
    table->caps.list.count = table->sections.count;
    table->sections.data[copy->index] = copy;
    table->caps.list.data[copy->index] = (lami_cap){0};
    table->count++;
    *out = copy;
    return lami_map_insert(&table->caps.by_slot, copy->slot, copy->index);
}

void lami_cut_table_remove(lami_cut_table *table, lami_section *section) {
    const uint32_t index = section->index;
    LAMI_INVARIANT(table->sections.data[index] == section);
    lami_map_remove(&table->caps.by_slot, section->slot, index);
    lami_bvh_touch(&table->caps.tree, index);
    lami_bvh_touch(&table->drawn, index);
    table->sections.data[index] = NULL;
    table->caps.list.data[index] = (lami_cap){0};
    table->free_indices.data[table->free_indices.count++] = index;
    table->count--;
    lami_section_finish(section);
    lam_free(section);
}

void lami_cut_table_publish(lami_cut_table *table, const lami_section *section) {
    const lami_section_source *source = &section->source;
    table->caps.list.data[section->index] =
        (lami_cap){source->key.object,
                   source->key.shape,
                   section->structure,
                   section->cap,
                   lami_scale(lami_plane_normal(source->key.plane), -1),
                   source->trim,
                   source->trim_count,
                   section->geometry,
                   section->outline,
                   source->key.plane};
    lami_bvh_touch(&table->caps.tree, section->index);
    lami_bvh_touch(&table->drawn, section->index);
}

/* It holds the section as that is drawn, lifted off its plane by less than a pixel. */
static bool drawn_box(void *user, uint32_t index, lam_box *box) {
    const lami_section *section = ((const lami_cut_table *)user)->sections.data[index];
    if (!section || !section->structure)
        return false;
    const double lift = isfinite(section->pixel) ? section->pixel / 8 : 0;
    const lam_vec3 margin =
        lami_scale(lami_abs(lami_plane_normal(section->source.key.plane)), lift);
    *box = (lam_box){lami_sub(section->box.min, margin), lami_add(section->box.max, margin)};
    return true;
}

/* Picks take a section where it truly lies. From afar, its lift would be deeper than the model. */
static bool true_box(void *user, uint32_t index, lam_box *box) {
    const lami_section *section = ((const lami_cut_table *)user)->sections.data[index];
    if (!section || !section->structure)
        return false;
    const lam_box local =
        lam_box_union(section->cap ? lam_array_box(section->cap) : lami_box_empty(),
                      section->outline ? lam_array_box(section->outline) : lami_box_empty());
    *box = lam_transform_box(section->source.key.world, local);
    return !lami_box_is_empty(&local);
}

lam_status lami_cut_table_index(lami_cut_table *table) {
    LAMI_TRY(lami_bvh_update(&table->drawn, drawn_box, table));
    return lami_bvh_update(&table->caps.tree, true_box, table);
}
