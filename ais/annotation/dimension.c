/* What a dimension measures, and how a drag of its text changes its description. */
#include "ais/annotation/dimension.h"

#include "prsmgr/object.h"

/* A text that is dragged to within this many logical pixels of the middle snaps to it. */
enum { MIDDLE_SNAP = 5 };

static lami_track straight_track(lam_vec3 start, lam_vec3 along, double length) {
    return (lami_track){lami_frame(along, (lam_vec3){0}, (lam_vec3){0}, start), 0, length};
}

/* The part of a vector that is at right angles to a unit direction. */
static lam_vec3 across(lam_vec3 vector, lam_vec3 along) {
    return lami_along(vector, along, -lami_dot(vector, along));
}

/* Ends that coincide are measured across their offset. */
static lam_vec3 length_direction(const lam_dimension_desc *desc) {
    const lam_vec3 choices[] = {
        desc->direction, lami_sub(desc->to, desc->from), lami_cross(desc->offset, desc->normal),
        lami_cross(desc->offset, lami_vec3(0, 0, 1)), lami_cross(desc->offset, lami_vec3(0, 1, 0))};
    for (size_t i = 0; i < LAMI_COUNT(choices); i++)
        if (lami_is_direction(choices[i]))
            return lami_normalize(choices[i]);
    return (lam_vec3){0};
}

/* The plane through a line that is nearest to the given normal, else the one that holds `side`. */
static lam_vec3 plane_normal(const lam_dimension_desc *desc, lam_vec3 along, lam_vec3 side) {
    const lam_vec3 given = across(desc->normal, along);
    const lam_vec3 found = lami_cross(along, side);
    if (lami_length(given) > 1e-9 * lami_length(desc->normal))
        return lami_normalize(given);
    return lami_length(found) > 1e-9 * lami_length(side) ? lami_normalize(found) : (lam_vec3){0};
}

static lam_status measure_length(lami_dimension *dimension) {
    const lam_dimension_desc *desc = &dimension->desc;
    const lam_vec3 span = lami_sub(desc->to, desc->from);
    const lam_vec3 along = length_direction(desc);
    LAMI_REQUIRE(!lami_is_zero(along),
                 "the dimension's ends coincide, so it needs a direction or an offset");
    const double length = lami_dot(span, along);
    dimension->value = fabs(length) > 1e-12 * lami_length(span) ? fabs(length) : 0;
    dimension->track = straight_track(
        lami_add(desc->from, across(desc->offset, along)),
        lami_scale(along, length < 0 && dimension->value > 0 ? -1 : 1), dimension->value);
    dimension->normal = plane_normal(desc, along, desc->offset);
    if (lami_is_zero(dimension->normal))
        dimension->normal = plane_normal(desc, along, span);
    return LAM_OK;
}

static lam_status measure_angle(lami_dimension *dimension) {
    const lam_dimension_desc *desc = &dimension->desc;
    const lam_vec3 first = lami_sub(desc->from, desc->center);
    const lam_vec3 second = lami_sub(desc->to, desc->center);
    LAMI_REQUIRE(lami_is_direction(first) && lami_is_direction(second),
                 "a leg of the angle has no length");
    lam_vec3 normal = lami_cross(lami_normalize(first), lami_normalize(second));
    const bool is_flat = lami_length(normal) < 1e-12;
    const bool is_zero = is_flat && lami_dot(first, second) > 0;
    if (is_flat) {
        LAMI_REQUIRE(is_zero || lami_is_direction(desc->normal), "a straight angle needs a normal");
        const lam_vec3 along = lami_normalize(first);
        normal = across(lami_is_zero(desc->normal) ? lami_vec3(0, 0, 1) : desc->normal, along);
        normal = is_zero && !lami_is_direction(normal) ? lami_perpendicular(along) : normal;
    } else if (lami_dot(normal, desc->normal) < 0) {
        normal = lami_scale(normal, -1);
    }
    lami_track *track = &dimension->track;
    LAMI_TRY(lami_plane_frame("angle", desc->center, normal, first, &track->frame));
    const double angle = is_zero
                             ? 0
                             : LAMI_PI + atan2(-lami_dot(second, lami_column(&track->frame, 1)),
                                               -lami_dot(second, lami_column(&track->frame, 0)));
    track->radius = lami_or(desc->reach, lami_min(lami_length(first), lami_length(second)));
    track->length = track->radius * angle;
    dimension->normal = lami_column(&track->frame, 2);
    dimension->value = angle * 180 / LAMI_PI;
    return LAM_OK;
}

static lam_status measure_circle(lami_dimension *dimension) {
    const lam_dimension_desc *desc = &dimension->desc;
    const lam_vec3 radius = lami_sub(desc->to, desc->center);
    LAMI_REQUIRE(lami_is_direction(radius), "the dimension's circle has no radius");
    const double radii = desc->kind == LAM_DIMENSION_DIAMETER ? 2 : 1;
    dimension->value = radii * lami_length(radius);
    dimension->track = straight_track(lami_along(desc->to, radius, -radii), lami_normalize(radius),
                                      dimension->value);
    dimension->normal = plane_normal(desc, lami_normalize(radius), (lam_vec3){0});
    return LAM_OK;
}

static lam_status check(const lam_dimension_desc *desc) {
    LAMI_REQUIRE((unsigned)desc->kind <= LAM_DIMENSION_DIAMETER, "the dimension's kind is unknown");
    const lam_vec3 vectors[] = {desc->from,
                                desc->to,
                                desc->center,
                                desc->offset,
                                desc->direction,
                                desc->normal,
                                {desc->reach, desc->text_shift, 0}};
    for (size_t i = 0; i < LAMI_COUNT(vectors); i++)
        LAMI_REQUIRE(lami_is_place(vectors[i]), "the dimension's geometry is not finite");
    LAMI_REQUIRE(desc->reach >= 0 && lami_is_size(desc->scale),
                 "the dimension's reach and scale must be finite and not negative");
    LAMI_REQUIRE(lami_is_pixel_size(desc->text_size) && lami_is_pixel_size(desc->arrow_size),
                 "the dimension's text and arrow sizes must be from 0 to 4096");
    LAMI_REQUIRE((unsigned)desc->arrows <= LAM_ARROWS_OUTSIDE,
                 "the side of the dimension's arrows is unknown");
    LAMI_REQUIRE(lami_is_color(desc->backing), "the dimension's backing must be from 0 to 1");
    return LAM_OK;
}

lam_status lami_dimension_measure(lami_dimension *dimension) {
    static lam_status (*const measure[])(lami_dimension *) = {measure_length, measure_angle,
                                                              measure_circle, measure_circle};
    LAMI_TRY(check(&dimension->desc));
    return measure[dimension->desc.kind](dimension);
}

static lam_status prepare(lami_annotation *annotation) {
    lami_dimension *dimension = annotation->state;
    LAMI_TRY(lami_dimension_measure(dimension));
    return lami_reading_prepare(annotation, &dimension->desc, dimension->value,
                                &dimension->reading);
}

/* Each of these puts the dimension line through a point, and gives the shift of a text there. */

static double place_length(const lami_dimension *dimension, lam_vec3 point,
                           lam_dimension_desc *desc) {
    const lam_vec3 along = lami_column(&dimension->track.frame, 0);
    const lam_vec3 way = lami_sub(point, desc->from);
    desc->offset = across(way, along);
    /* Ends that coincide take their direction from the offset, so it may just have turned round. */
    return lami_dot(way, dimension->value > 0 ? along : length_direction(desc)) -
           dimension->value / 2;
}

static double place_angle(const lami_dimension *dimension, lam_vec3 point,
                          lam_dimension_desc *desc) {
    const lami_track *track = &dimension->track;
    const lam_vec3 way = lami_sub(point, desc->center);
    const double x = lami_dot(way, lami_column(&track->frame, 0));
    const double y = lami_dot(way, lami_column(&track->frame, 1));
    desc->reach = hypot(x, y);
    return desc->reach * remainder(atan2(y, x) - track->length / track->radius / 2, 2 * LAMI_PI);
}

/* Only in a known plane can the arrow go round its circle. */
static double place_circle(const lami_dimension *dimension, lam_vec3 point,
                           lam_dimension_desc *desc) {
    const double radius = lami_distance(desc->to, desc->center);
    const lam_vec3 way = across(lami_sub(point, desc->center), dimension->normal);
    lam_vec3 along = lami_column(&dimension->track.frame, 0);
    if (!lami_is_zero(dimension->normal) && lami_is_direction(way)) {
        along = lami_normalize(way);
        desc->to = lami_along(desc->center, along, radius);
    }
    const double distance = lami_dot(way, along);
    desc->reach = lami_max(distance - radius, 0);
    return desc->reach > 0 ? 0 : distance - radius + dimension->value / 2;
}

void lami_dimension_put_text(const lami_dimension *dimension, lam_vec3 point, double pixel,
                             lam_dimension_desc *desc) {
    static double (*const place[])(const lami_dimension *, lam_vec3, lam_dimension_desc *) = {
        place_length, place_angle, place_circle, place_circle};
    const double shift = place[desc->kind](dimension, point, desc);
    desc->text_shift = fabs(shift) < MIDDLE_SNAP * pixel ? 0 : shift;
}

static lam_status move_text(lam_object *self, const lami_grip *start, const lam_vec3 *point) {
    const lami_dimension *dimension = lami_annotation_of(self)->state;
    lam_dimension_desc desc = dimension->desc;
    if (point) {
        lami_dimension_put_text(dimension, *point, start->pixel, &desc);
    } else {
        desc.offset = start->offset;
        desc.to = desc.kind >= LAM_DIMENSION_RADIUS ? start->to : desc.to;
        desc.reach = start->reach;
        desc.text_shift = start->text_shift;
    }
    return lam_dimension_set(self, &desc);
}

static const lami_annotation_kind dimension_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "dimension", .compute = lami_dimension_compute,
                                 .compute_view = lami_dimension_compute_view,
                                 .bound_view = lami_dimension_bound_view,
                                 .compute_selection = lami_pick_lines_and_text),
    .desc_size = sizeof(lam_dimension_desc),
    .state_size = sizeof(lami_dimension),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(dimension)

const lami_text_mover *lami_dimension_mover(const lam_object *object) {
    static const lami_text_mover mover = {lami_dimension_grip, move_text};
    return lami_object_data(object, &dimension_kind.cls) ? &mover : NULL;
}

double lam_dimension_value(const lam_object *object) {
    const lami_dimension *dimension = lami_annotation_state(&dimension_kind, object);
    return dimension ? dimension->value : 0;
}

const char *lam_dimension_text(const lam_object *object) {
    const lami_dimension *dimension = lami_annotation_state(&dimension_kind, object);
    return dimension ? dimension->reading.text : NULL;
}
