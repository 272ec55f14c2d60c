#include "ais/interaction/band.h"

#include "prsmgr/builder.h"

#define MAX_CORNERS 8192
#define LEAST_STEP 3 /* Pixels between the corners of a lasso. */

static bool is_lasso(const lami_drag *drag) {
    return drag->command == LAM_COMMAND_LASSO || drag->command == LAM_COMMAND_LASSO_TOGGLE;
}

static bool takes_overlap(const lami_drag *drag) {
    return drag->command != LAM_COMMAND_ZOOM_WINDOW && !is_lasso(drag) &&
           drag->last.x < drag->start.x;
}

/* `ends` holds both ends of each of the outline's `count` sides. */
static lam_status draw(lam_controller *controller, const double *ends, size_t count) {
    const bool overlap = takes_overlap(&controller->drag);
    const lam_color color = lam_rgb(overlap ? 0x1E9E5A : 0x1F6FE0);
    lam_structure_clear(controller->band);
    if (!is_lasso(&controller->drag))
        LAMI_TRY(lami_add_primitives(
            controller->band,
            LAM_DESC(lam_array_desc, .vertex_count = 8, .double_positions = ends, .index_count = 6,
                     .indices = (uint32_t[]){0, 2, 4, 0, 4, 6}),
            LAM_DESC(lam_aspect, .color = {color.r, color.g, color.b, 0.1F},
                     .shading = LAM_SHADING_UNLIT)));
    return lami_add_primitives(
        controller->band,
        LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 2 * count,
                 .double_positions = ends),
        LAM_DESC(lam_aspect, .color = color, .dashes = overlap ? LAM_LINE_DASHED : 0));
}

static lam_status show(lam_controller *controller) {
    lam_view *view = controller->drag.view;
    if (!controller->band)
        LAMI_TRY(lam_structure_create(lam_view_scene(view), &controller->band));
    LAMI_TRY(lam_structure_set_view(controller->band, view));
    LAMI_TRY(lam_structure_set_layer(controller->band, LAM_LAYER_OVERLAY));
    LAMI_TRY(lam_structure_set_persistence(
        controller->band,
        LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D, .corner = LAM_CORNER_TOP_LEFT)));
    lam_structure_display(controller->band);

    const size_t count = controller->outline.count;
    double *ends = lam_alloc(2 * count, 3 * sizeof *ends);
    if (!ends)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < 2 * count; i++) {
        const lami_point corner = controller->outline.data[(i + 1) / 2 % count];
        ends[3 * i] = (floor(corner.x) + 0.5) / lam_view_pixel_ratio(view);
        ends[3 * i + 1] = -(floor(corner.y) + 0.5) / lam_view_pixel_ratio(view);
    }
    const lam_status status = draw(controller, ends, count);
    lam_free(ends);
    return status;
}

lam_status lami_band_extend(lam_controller *controller, lami_point pixel) {
    const lami_point start = controller->drag.start;
    if (!is_lasso(&controller->drag)) {
        const lami_point corners[] = {start, {pixel.x, start.y}, pixel, {start.x, pixel.y}};
        LAMI_TRY(LAMI_RESERVE(controller->outline, 4));
        memcpy(controller->outline.data, corners, sizeof corners);
        controller->outline.count = 4;
        return show(controller);
    }
    if (controller->outline.count == 0)
        LAMI_TRY(LAMI_PUSH(controller->outline, start));
    const lami_point last = controller->outline.data[controller->outline.count - 1];
    if (hypot(pixel.x - last.x, pixel.y - last.y) < LEAST_STEP)
        return LAM_OK;
    if (controller->outline.count == MAX_CORNERS) { /* It gets coarser, and still follows. */
        controller->outline.count /= 2;
        for (size_t i = 1; i < controller->outline.count; i++)
            controller->outline.data[i] = controller->outline.data[2 * i];
    }
    LAMI_TRY(LAMI_PUSH(controller->outline, pixel));
    return show(controller);
}

void lami_band_hide(lam_controller *controller) {
    lam_structure_erase(controller->band);
    lam_structure_unref(controller->band);
    controller->band = NULL;
}

lam_status lami_band_select(lam_controller *controller, const lami_drag *drag) {
    lam_region region = {.struct_size = sizeof region,
                         .overlap = takes_overlap(drag),
                         .visible_only = controller->settings.visible_only};
    if (is_lasso(drag)) {
        if (controller->outline.count < 3)
            return LAM_OK;
        region.lasso = (const double *)controller->outline.data;
        region.lasso_count = controller->outline.count;
    } else {
        region.rect.x = (int)floor(lami_min(drag->start.x, drag->last.x));
        region.rect.y = (int)floor(lami_min(drag->start.y, drag->last.y));
        region.rect.width = (int)floor(lami_max(drag->start.x, drag->last.x)) - region.rect.x + 1;
        region.rect.height = (int)floor(lami_max(drag->start.y, drag->last.y)) - region.rect.y + 1;
    }
    const bool toggles =
        drag->command == LAM_COMMAND_BAND_TOGGLE || drag->command == LAM_COMMAND_LASSO_TOGGLE;
    return lam_context_select_region(controller->context, drag->view, &region, NULL,
                                     toggles ? LAM_SCHEME_TOGGLE : LAM_SCHEME_REPLACE);
}
