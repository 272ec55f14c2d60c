#include "graphic3d/view/footprint.h"

#include "graphic3d/camera.h"
#include "graphic3d/scene/scene.h"

/* Logical pixels for rounding and smoothing, and for letters that overhang their text's box. */
#define FRINGE 2
#define OVERHANG 0.5 /* Of the em. */

/* The greatest distance from the origin. */
static double radius_of(const lam_box *box) {
    const lam_vec3 low = lami_abs(box->min);
    const lam_vec3 high = lami_abs(box->max);
    return lami_length(
        lami_vec3(lami_max(low.x, high.x), lami_max(low.y, high.y), lami_max(low.z, high.z)));
}

void lami_persistent_footprint(const lam_persistence *persistence, lam_box *box, double *reach) {
    const double radius = lami_box_is_empty(box) ? 0 : radius_of(box);
    const double side = persistence->mode == LAM_PERSIST_ROTATE ? radius : 0;
    const lam_vec3 corner = {side, side, side};
    *box = (lam_box){lami_sub(persistence->anchor, corner), lami_add(persistence->anchor, corner)};
    *reach = radius - side;
    if (persistence->mode >= LAM_PERSIST_TRIHEDRON) {
        *box = lami_box_empty();
        *reach = HUGE_VAL;
    }
}

lam_box lami_footprint_box(const lam_structure *structure) {
    lam_box box = lami_row_of(structure)->box;
    double reach;
    if (lami_persistence_of(structure))
        lami_persistent_footprint(lami_persistence_of(structure), &box, &reach);
    return box;
}

double lami_footprint_reach(const lam_structure *structure) {
    lam_box box = lami_row_of(structure)->box;
    double reach = 0;
    if (lami_persistence_of(structure))
        lami_persistent_footprint(lami_persistence_of(structure), &box, &reach);
    return reach + lami_ink_reach(structure);
}

static double label_reach(const lam_text_run *text) {
    const double *sides = text->bounds;
    return lami_max(lami_max(-sides[0], -sides[1]), lami_max(sides[2], sides[3])) +
           OVERHANG * text->size;
}

double lami_ink_reach(const lam_structure *structure) {
    double reach = 0;
    for (const lam_item *item = structure->items; item < structure->items + structure->item_count;
         item++) {
        const lam_style_row *style = &lami_style_at(structure->scene, item->style)->row;
        const lam_geometry_row *geometry = &lami_geometry_at(structure->scene, item->geometry)->row;
        const lam_text_run *text = geometry->text;
        if (item->flags & LAM_ITEM_LINES)
            reach = lami_max(reach, style->line_width / 2);
        if (item->flags & LAM_ITEM_SPRITES && !geometry->glyphs)
            reach =
                lami_max(reach, lami_max(lam_sprite_reach(style), text ? label_reach(text) : 0));
    }
    return reach + FRINGE;
}

lami_mark_outlook lami_outlook_from(const lam_viewpoint *viewpoint, double pixel_ratio,
                                    double spread, bool has_depth_planes) {
    const lam_vec3 ahead = lami_scale(lami_row(&viewpoint->rotation, 2), -1);
    const double pixel = viewpoint->pixel_size * pixel_ratio;
    lami_mark_outlook outlook = {.plane_count = has_depth_planes ? 6 : 4,
                                 .pixel = {0, 0, 0, pixel}};
    if (viewpoint->perspective)
        outlook.pixel = lami_plane_through(viewpoint->eye, lami_scale(ahead, pixel));
    for (int side = 0; side < 4; side++)
        outlook.planes[side] = lami_viewpoint_plane(viewpoint, side / 2, side % 2 ? 1 : -1, spread);
    outlook.planes[4] = lami_viewpoint_plane(viewpoint, 2, 1, 1);
    outlook.planes[5] = lami_viewpoint_plane(viewpoint, 2, -1, 0);
    for (size_t i = 0; i < outlook.plane_count; i++)
        outlook.scales[i] = lami_length(lami_plane_normal(outlook.planes[i]));
    return outlook;
}

bool lami_outlook_meets(const void *subject, const lami_bvh_node *node) {
    const lami_mark_outlook *outlook = subject;
    if (node->reach == LAMI_ENDLESS_REACH)
        return true;
    double low;
    double high;
    lami_plane_range(outlook->pixel, &node->box, &low, &high);
    const double margin = node->reach * lami_max(high, 0);
    for (size_t i = 0; i < outlook->plane_count; i++) {
        lami_plane_range(outlook->planes[i], &node->box, &low, &high);
        if (high + margin * outlook->scales[i] < 0)
            return false;
    }
    return true;
}
