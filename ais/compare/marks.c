/* Shows a comparison in colours. */
#include "ais/compare/comparison.h"

#include <lamina/attributes.h>
#include <lamina/elements.h>

enum {
    PLAIN = 0xC9CDD2,
    ADDED = 0x3DB45C,
    REMOVED = 0xE0312B,
    MOVED = 0x3F83E0,
    TRIMMED = 0xF3E6A6,
    DIFFERENT = 0xFF7A00,
    FAINT_EDGES = 0x9AA0A8
};

static bool has_moved(const lam_change *change) {
    const lam_transform still = lami_identity();
    for (int i = 0; i < 12; i++)
        if (change->motion.m[i / 4][i % 4] != still.m[i / 4][i % 4])
            return true;
    return false;
}

static lam_status fade(lam_object *part) {
    LAMI_TRY(lam_object_set_color(part, lam_rgb(PLAIN)));
    LAMI_TRY(lam_object_set_transparency(part, 0.8));
    return lam_object_set_edge_style(part, LAM_DESC(lam_edge_style, .color = lam_rgb(FAINT_EDGES)));
}

static lam_status color_part(const lami_revised_part *part) {
    const lam_change *change = &part->change;
    if (!part->has_change)
        return fade(part->object);
    const uint32_t color = change->kind == LAM_CHANGE_ADDED ? ADDED
                           : has_moved(change)              ? MOVED
                                                            : PLAIN;
    LAMI_TRY(lam_object_set_color(part->object, lam_rgb(color)));
    const lam_topology *topology = part->witness->topology;
    for (uint32_t i = 0; change->faces_after && i < topology->face_count; i++)
        if (change->faces_after[i] != LAM_FACE_SAME)
            LAMI_TRY(lam_object_set_element_color(
                part->object, LAM_OWNER_FACE, topology->faces[i].id,
                lam_rgb(change->faces_after[i] == LAM_FACE_TRIMMED ? TRIMMED : DIFFERENT)));
    return LAM_OK;
}

static lam_status keep_lost_edges(lam_object *ghost, const lami_revised_part *old,
                                  const uint8_t *marks) {
    const lam_topology *topology = old->witness->topology;
    for (uint32_t i = 0; i < topology->edge_count; i++)
        if (!marks[topology->face_count + i])
            LAMI_TRY(
                lam_object_set_element_hidden(ghost, LAM_OWNER_EDGE, topology->edges[i].id, true));
    return LAM_OK;
}

static lam_status style_ghost(lam_object *ghost, const lami_revised_part *old,
                              const lam_change *change) {
    LAMI_TRY(lam_object_set_name(ghost, lam_object_name(old->object)));
    LAMI_TRY(lam_object_set_transform(ghost, old->place));
    const lam_color color = lam_rgb(has_moved(change) ? MOVED : REMOVED);
    LAMI_TRY(lam_object_set_color(ghost, color));
    if (change->kind == LAM_CHANGE_REMOVED)
        return lam_object_set_transparency(ghost, 0.4);
    LAMI_TRY(lam_object_set_display_mode(ghost, LAM_DISPLAY_WIREFRAME));
    LAMI_TRY(lam_object_set_line_width(ghost, 2));
    LAMI_TRY(lam_object_set_edge_style(
        ghost, LAM_DESC(lam_edge_style, .color = color, .no_silhouettes = !has_moved(change))));
    const bool stays_whole = has_moved(change) || change->kind == LAM_CHANGE_MOVED;
    return stays_whole ? LAM_OK : keep_lost_edges(ghost, old, change->faces_before);
}

static lam_status add_ghost(lam_object *group, const lami_revised_part *part) {
    const lami_revised_part *old = part->former ? part->former : part;
    lam_object *ghost;
    LAMI_TRY(lam_object_create_shape(old->witness->shape, &ghost));
    lam_status status = style_ghost(ghost, old, &part->change);
    if (status == LAM_OK)
        status = lam_object_add_child(group, ghost);
    lam_object_unref(ghost);
    return status;
}

static lam_status mark(const lam_comparison *c, lam_object *group) {
    for (size_t i = 0; i < c->after.count; i++)
        if (lam_object_shape(c->after.data[i].object) != c->after.data[i].witness->shape)
            return lam_fail(LAM_ERROR_STATE, "a part has another shape than when it was compared");
    for (size_t i = 0; i < c->changed.count; i++)
        if (c->changed.data[i]->change.before)
            LAMI_TRY(add_ghost(group, c->changed.data[i]));
    for (size_t i = 0; i < c->after.count; i++)
        LAMI_TRY(color_part(&c->after.data[i]));
    return LAM_OK;
}

lam_status lam_comparison_mark(const lam_comparison *comparison, lam_object **former) {
    LAMI_CLEAR_RESULT(former);
    LAMI_NOT_NULL(comparison);
    lam_object *group;
    LAMI_TRY(lam_object_create_group(&group));
    const lam_status status = mark(comparison, group);
    if (status == LAM_OK)
        *former = group;
    else
        lam_object_unref(group);
    return status;
}
