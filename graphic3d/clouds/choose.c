/* Chooses the nodes of a cloud to draw. A node is left out, with all below it, if it is out of
 * view, or if its parent's points are so close on the screen that their sprites cover it anyway. */
#include "graphic3d/clouds/cloud.h"

#include "base/clip.h"
#include "base/linear.h"

/* Kept points lie up to two cells apart, and sprites that are twice a cell's side still meet. */
#define CELL_PER_SPRITE 0.5
#define WIDEST_CELL 2.0 /* In logical pixels. */

typedef struct chooser {
    const lami_cloud_sight *sight;
    lam_plane eye_plane;
    double reach;       /* Of a sprite, in pixels. */
    double widest_cell; /* In pixels, over the transform's scale. */
} chooser;

/* The length of a pixel at the nearest and at the farthest of a box. */
static void measure_pixels(const chooser *c, const lam_box *box, double *least, double *most) {
    const lam_viewpoint *viewpoint = c->sight->viewpoint;
    *least = *most = 1;
    if (viewpoint->perspective)
        lami_plane_range(c->eye_plane, box, least, most);
    *least = viewpoint->pixel_size * lami_max(*least, 0);
    *most = viewpoint->pixel_size * lami_max(*most, 0);
}

static bool is_in_view(const lami_cloud_sight *sight, const lam_box *box, double margin) {
    const lam_vec3 growth = lami_vec3(margin, margin, margin);
    const lam_box grown = {lami_sub(box->min, growth), lami_add(box->max, growth)};
    for (size_t i = 0; i < sight->frustum_count; i++) {
        double low;
        double high;
        lami_plane_range(sight->frustum[i], &grown, &low, &high);
        if (high < 0)
            return false;
    }
    return true;
}

static lami_clip_result clip(const lami_cloud_sight *sight, const lam_box *box) {
    lami_clip_result worst = LAMI_KEPT;
    for (size_t i = 0; i < LAMI_COUNT(sight->clipping); i++) {
        const lami_clip_result result =
            lami_clip_box(sight->clipping[i].planes, sight->clipping[i].count, box);
        worst = LAMI_MAX(worst, result);
    }
    return worst;
}

/* Where planes cut, the point that stands for others may itself be cut away. So all are drawn
 * there, and a thin slice through a scan has no gaps. */
static bool is_needed(const chooser *c, const lami_cloud_node *node, double parent_spacing) {
    const lam_box box = lami_map_box(c->sight->transform, &node->box);
    double least;
    double most;
    measure_pixels(c, &box, &least, &most);
    if (!is_in_view(c->sight, &box, c->reach * most))
        return false;
    const lami_clip_result clipped = clip(c->sight, &box);
    return clipped == LAMI_CUT || (clipped == LAMI_KEPT && parent_spacing > c->widest_cell * least);
}

lam_status lami_cloud_choose(const lami_cloud *cloud, const lami_cloud_sight *sight,
                             lam_status (*take)(void *user, uint32_t node), void *user) {
    const lam_viewpoint *viewpoint = sight->viewpoint;
    const float *size = sight->style->sprite_size;
    const double cell = lami_min(CELL_PER_SPRITE * lami_min(size[0], size[1]), WIDEST_CELL);
    const chooser c = {
        .sight = sight,
        .eye_plane =
            lami_plane_through(viewpoint->eye, lami_scale(lami_row(&viewpoint->rotation, 2), -1)),
        /* Twice, since stereo side by side has pixels twice as wide as they are high. */
        .reach = 2 * (lam_sprite_reach(sight->style) * sight->pixel_ratio + 1),
        .widest_cell = cell * sight->pixel_ratio / lami_largest_scale(sight->transform)};
    const lami_cloud_node *nodes = cloud->nodes.data;
    uint32_t stack[8 * LAMI_CLOUD_DEPTH];
    stack[0] = 0;
    for (size_t depth = is_needed(&c, nodes, HUGE_VAL); depth > 0;) {
        const uint32_t index = stack[--depth];
        const lami_cloud_node *node = &nodes[index];
        LAMI_TRY(take(user, index));
        for (uint32_t i = node->first_child; i < node->first_child + node->child_count; i++)
            if (is_needed(&c, &nodes[i], node->spacing))
                stack[depth++] = i;
    }
    return LAM_OK;
}
