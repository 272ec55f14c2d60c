/* What a dimension measures and reads. */
#include "ais/annotation/dimension.h"

#include <stdio.h>

enum { DEFAULT_DECIMALS = 2, MAX_DECIMALS = 12, TEXT_PADDING = 2 };

static lami_track straight_track(lam_vec3 start, lam_vec3 along, double length) {
    return (lami_track){lami_frame(along, (lam_vec3){0}, (lam_vec3){0}, start), 0, length};
}

static lam_status measure_length(lami_dimension *dimension) {
    const lam_dimension_desc *desc = &dimension->desc;
    const lam_vec3 span = lami_sub(desc->to, desc->from);
    const lam_vec3 along = lami_normalize(lami_is_zero(desc->direction) ? span : desc->direction);
    const double length = lami_dot(span, along);
    LAMI_REQUIRE(fabs(length) > 1e-12 * lami_length(span), "the dimension has no length");
    const lam_vec3 across = lami_along(desc->offset, along, -lami_dot(desc->offset, along));
    dimension->value = fabs(length);
    dimension->track = straight_track(lami_add(desc->from, across),
                                      lami_scale(along, copysign(1, length)), fabs(length));
    return LAM_OK;
}

static lam_status measure_angle(lami_dimension *dimension) {
    const lam_dimension_desc *desc = &dimension->desc;
    const lam_vec3 first = lami_sub(desc->from, desc->center);
    const lam_vec3 second = lami_sub(desc->to, desc->center);
    LAMI_REQUIRE(lami_is_direction(first) && lami_is_direction(second),
                 "a leg of the angle has no length");
    lam_vec3 normal = lami_cross(lami_normalize(first), lami_normalize(second));
    if (lami_length(normal) < 1e-12) {
        LAMI_REQUIRE(lami_dot(first, second) < 0, "the angle's legs coincide");
        LAMI_REQUIRE(lami_is_direction(desc->normal), "a straight angle needs a normal");
        normal = lami_cross(first, lami_cross(desc->normal, first));
    } else if (lami_dot(normal, desc->normal) < 0) {
        normal = lami_scale(normal, -1);
    }
    lami_track *track = &dimension->track;
    LAMI_TRY(lami_plane_frame("angle", desc->center, normal, first, &track->frame));
    const double angle = LAMI_PI + atan2(-lami_dot(second, lami_column(&track->frame, 1)),
                                         -lami_dot(second, lami_column(&track->frame, 0)));
    track->radius = lami_or(desc->reach, lami_min(lami_length(first), lami_length(second)));
    track->length = track->radius * angle;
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
    return LAM_OK;
}

static lam_status check(const lam_dimension_desc *desc) {
    LAMI_REQUIRE((unsigned)desc->kind <= LAM_DIMENSION_DIAMETER, "the dimension's kind is unknown");
    const lam_vec3 vectors[] = {desc->from,      desc->to,     desc->center,       desc->offset,
                                desc->direction, desc->normal, {desc->reach, 0, 0}};
    for (size_t i = 0; i < LAMI_COUNT(vectors); i++)
        LAMI_REQUIRE(lami_is_place(vectors[i]), "the dimension's geometry is not finite");
    LAMI_REQUIRE(desc->reach >= 0 && lami_is_size(desc->scale),
                 "the dimension's reach and scale must be finite and not negative");
    LAMI_REQUIRE(lami_is_pixel_size(desc->text_size) && lami_is_pixel_size(desc->arrow_size),
                 "the dimension's text and arrow sizes must be from 0 to 4096");
    LAMI_REQUIRE(desc->precision <= MAX_DECIMALS, "a dimension has at most %d decimals",
                 MAX_DECIMALS);
    return LAM_OK;
}

/* Gives NULL when memory runs out. */
static char *compose_text(const lam_dimension_desc *desc, double shown) {
    static const char *const prefixes[] = {"", "", "R", "Ø"};
    char number[LAMI_NUMBER_SIZE];
    lami_format_number(number, shown, desc->has_precision ? desc->precision : DEFAULT_DECIMALS,
                       !desc->has_precision, desc->decimal_comma ? ',' : '.');
    const char *usual_unit = desc->kind == LAM_DIMENSION_ANGLE ? "°" : "";
    const char *unit = desc->unit ? desc->unit : usual_unit;
    const bool hugs_number = !*unit || *unit == '"' || *unit == '\'' || strcmp(unit, "°") == 0;
    const char *pattern = desc->text ? desc->text : "<>";
    const char *slot = strstr(pattern, "<>");
    if (!slot)
        return lami_copy_string(pattern);
    const size_t size = strlen(pattern) + strlen(number) + strlen(unit) + sizeof "Ø ";
    char *text = lam_alloc(size, 1);
    if (text)
        snprintf(text, size, "%.*s%s%s%s%s%s", (int)(slot - pattern), pattern, prefixes[desc->kind],
                 number, hugs_number ? "" : " ", unit, slot + 2);
    return text;
}

static lam_status prepare_label(lami_annotation *annotation) {
    lami_dimension *dimension = annotation->state;
    lam_dimension_desc *desc = &dimension->desc;
    annotation->font = lam_font_ref(desc->font);
    LAMI_TRY(lami_annotation_keep_text(annotation, &desc->unit));
    LAMI_TRY(lami_annotation_keep_text(annotation, &desc->text));
    const double shown = dimension->value * lami_or(desc->scale, 1);
    LAMI_REQUIRE(isfinite(shown), "the dimension's scale is too large");
    dimension->label = *LAM_DESC(
        lam_text_desc, .text = lami_annotation_own(annotation, compose_text(desc, shown)),
        .font = desc->font, .size = desc->text_size, .padding = TEXT_PADDING,
        .backing = desc->no_backing ? (lam_color){0} : lami_color_or(desc->backing, LAMI_WHITE),
        .align = LAM_ALIGN_CENTER, .valign = LAM_ALIGN_MIDDLE);
    if (!dimension->label.text)
        return LAM_ERROR_MEMORY;
    /* This finds now what would fail a redraw, and keeps the font's glyphs cached. */
    LAMI_TRY(lam_text_create(&dimension->label, &annotation->array));
    dimension->metrics.struct_size = sizeof dimension->metrics;
    return lam_text_measure(&dimension->label, &dimension->metrics);
}

static lam_status prepare(lami_annotation *annotation) {
    static lam_status (*const measure[])(lami_dimension *) = {measure_length, measure_angle,
                                                              measure_circle, measure_circle};
    lami_dimension *dimension = annotation->state;
    LAMI_TRY(check(&dimension->desc));
    LAMI_TRY(measure[dimension->desc.kind](dimension));
    return prepare_label(annotation);
}

static const lami_annotation_kind dimension_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "dimension", .compute = lami_dimension_compute,
                                 .compute_view = lami_dimension_compute_view,
                                 .bound_view = lami_dimension_bound_view,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(lam_dimension_desc),
    .state_size = sizeof(lami_dimension),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(dimension)

double lam_dimension_value(const lam_object *object) {
    const lami_dimension *dimension = lami_annotation_state(&dimension_kind, object);
    return dimension ? dimension->value : 0;
}

const char *lam_dimension_text(const lam_object *object) {
    const lami_dimension *dimension = lami_annotation_state(&dimension_kind, object);
    return dimension ? dimension->label.text : NULL;
}
