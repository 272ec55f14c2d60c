/* Points, lines, polylines and circles. */
#include "ais/annotation/annotation.h"

#include "prsmgr/builder.h"

#include <lamina/annotation.h>

enum { MAX_CHORDS = 1000000, DEFAULT_POINT_SIZE = 9 };

#define DEFAULT_DEFLECTION (1.0 / 4000)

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

static lam_status prepare_curve(lami_annotation *annotation, const lam_vec3 *points, size_t count,
                                bool closed, uint16_t dashes) {
    annotation->dashes = dashes;
    return lami_polyline_array(points, count, closed, &annotation->array);
}

static lam_status compute_curve(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lami_annotation *curve = lami_annotation_of(self);
    lam_builder_add(
        out, curve->array,
        LAM_DESC(lam_aspect, .color = lam_builder_color(out, LAMI_INK), .dashes = curve->dashes));
    return LAM_OK;
}

static lam_status prepare_line(lami_annotation *annotation) {
    const lam_line_desc *line = annotation->state;
    LAMI_REQUIRE(lami_is_direction(lami_sub(line->to, line->from)),
                 "the line's ends coincide or are not finite");
    return prepare_curve(annotation, (lam_vec3[]){line->from, line->to}, 2, false, line->dashes);
}

static const lami_annotation_kind line_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "line", .compute = compute_curve,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_line_desc),
    .prepare = prepare_line,
};
LAMI_ANNOTATION_CALLS(line)

static lam_status prepare_polyline(lami_annotation *annotation) {
    lam_polyline_desc *line = annotation->state;
    LAMI_REQUIRE(line->points && line->count >= 2, "a polyline needs at least two points");
    if (line->count > INT32_MAX / 2)
        return lam_fail(LAM_ERROR_LIMIT, "the polyline has too many points");
    LAMI_TRY(prepare_curve(annotation, line->points, line->count, line->closed, line->dashes));
    line->points =
        lami_annotation_own(annotation, lami_copy(line->points, line->count, sizeof *line->points));
    return line->points ? LAM_OK : LAM_ERROR_MEMORY;
}

static const lami_annotation_kind polyline_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "polyline", .compute = compute_curve,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_polyline_desc),
    .prepare = prepare_polyline,
};
LAMI_ANNOTATION_CALLS(polyline)

/* A chord over an angle a strays by 2 r sin²(a / 4). None spans more than a quarter turn. */
static double chord_count(const lam_circle_desc *circle, double sweep) {
    const double share = lami_or(circle->deflection / circle->radius, DEFAULT_DEFLECTION);
    const double widest = lami_min(4 * asin(sqrt(lami_min(share, 1) / 2)), LAMI_PI / 2);
    return ceil(fabs(sweep) / widest);
}

static lam_status prepare_circle(lami_annotation *annotation) {
    const lam_circle_desc *circle = annotation->state;
    lam_transform frame;
    LAMI_TRY(lami_plane_frame("circle", circle->center, circle->normal, circle->right, &frame));
    LAMI_REQUIRE(isfinite(circle->radius) && circle->radius > 0,
                 "the circle's radius must be finite and above 0");
    LAMI_REQUIRE(isfinite(circle->start) && fabs(circle->sweep) <= 360,
                 "the arc's start must be finite, and its sweep at most 360 degrees");
    LAMI_REQUIRE(lami_is_size(circle->deflection), "the deflection is negative or not finite");
    const double start = circle->start * LAMI_PI / 180;
    const double sweep = lami_or(circle->sweep, 360) / 180 * LAMI_PI;
    const double chords = chord_count(circle, sweep);
    if (chords > MAX_CHORDS)
        return lam_fail(LAM_ERROR_LIMIT, "the deflection takes more than %d chords", MAX_CHORDS);

    const bool closed = fabs(sweep) >= 2 * LAMI_PI;
    const size_t count = (size_t)chords + !closed;
    lam_vec3 *points = lam_alloc(count, sizeof *points);
    if (!points)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        points[i] = lami_circle_point(&frame, circle->radius, start + sweep * (double)i / chords);
    const lam_status status = prepare_curve(annotation, points, count, closed, circle->dashes);
    lam_free(points);
    return status;
}

static const lami_annotation_kind circle_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "circle", .compute = compute_curve,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_circle_desc),
    .prepare = prepare_circle,
};
LAMI_ANNOTATION_CALLS(circle)
