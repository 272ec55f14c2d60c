/* The sections of one view, found by their object or by where they are. */
#pragma once
#include "ais/sections/part_section.h"
#include "prsmgr/caps.h"

/* Zero is empty. A section and its cap have the same index. */
typedef struct lami_cut_table {
    lami_section_list sections; /* NULL where free. */
    lami_bvh drawn; /* As the tree of `caps`, but around the sections as they are drawn. */
    lami_caps caps;
    LAMI_VECTOR(uint32_t) free_indices;
    size_t count;
} lami_cut_table;

void lami_cut_table_finish(lami_cut_table *table);

/* The section that equals `wanted`, or NULL. */
lami_section *lami_cut_table_find(const lami_cut_table *table, const lami_section *wanted);

/* Each section of the object in a slot, then NULL. Start with *cursor = 0. */
lami_section *lami_cut_table_next(const lami_cut_table *table, uint32_t slot, size_t *cursor);

/* Takes a section over, unless it fails, and gives its new address. */
lam_status lami_cut_table_add(lami_cut_table *table, const lami_section *section,
                              lami_section **out);
void lami_cut_table_remove(lami_cut_table *table, lami_section *section);

/* Enters the cap and the zoom of a section that has been presented. */
void lami_cut_table_publish(lami_cut_table *table, const lami_section *section);

/* Brings the tree up to date. */
lam_status lami_cut_table_index(lami_cut_table *table);
