/* Points. */
#include "ais/annotation/annotation.h"

#include <lamina/annotation.h>

enum { DEFAULT_POINT_SIZE = 9 };

static lam_status prepare_point(lami_annotation *annotation) {
    const lam_point_desc *point = annotation->state;
    LAMI_REQUIRE(lami_is_place(point->position), "the point's position is not finite");
    LAMI_REQUIRE((unsigned)point->marker <= LAM_MARKER_CROSS, "the point's marker is unknown");
    LAMI_REQUIRE(lami_is_pixel_size(point->size), "the point's size must be from 0 to 4096");
    return LAM_OK;
}

static lam_status compute_point(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lam_point_desc *point = lami_annotation_of(self)->state;
    lami_add_points(out, LAM_POINTS, &point->position, 1,
                    LAM_DESC(lam_aspect, .color = lam_builder_color(out, LAMI_INK),
                             .marker = point->marker,
                             .width = (float)lami_or(point->size, DEFAULT_POINT_SIZE)));
    return LAM_OK;
}

static const lami_annotation_kind point_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "point", .compute = compute_point,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_point_desc),
    .prepare = prepare_point,
};
LAMI_ANNOTATION_CALLS(point)
