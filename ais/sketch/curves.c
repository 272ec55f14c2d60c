/* Lines, polylines, circles and ellipses. */
#include "ais/sketch/kind.h"

#include <lamina/annotation.h>
#include <lamina/sketch.h>

enum { MAX_CHORDS = 1000000, LONG_POLYLINE = 1024 };

static lam_status prepare_line(void *state) {
    const lam_line_desc *line = state;
    LAMI_REQUIRE(lami_is_place(line->from) && lami_is_place(line->to) &&
                     lami_is_direction(lami_sub(line->to, line->from)),
                 "the line's ends coincide or are not finite");
    return LAM_OK;
}

#define LINE_HEAD offsetof(lam_line_desc, dashes)

static void describe_line(const void *state, lami_figure *out) {
    lam_line_desc line;
    lami_unpack((lami_packing){LINE_HEAD, sizeof line}, state, &line);
    _Static_assert(offsetof(lam_line_desc, to) == offsetof(lam_line_desc, from) + sizeof(lam_vec3),
                   "a line's ends serve as a list of corners");
    out->corners = (const lam_vec3 *)((const char *)state + offsetof(lam_line_desc, from));
    out->corner_count = 2;
    out->color = LAMI_INK;
    out->dashes = line.dashes;
    out->dash_step = line.dash_step;
    out->is_straight = true;
}

static const lami_figure_kind line_kind = {
    {LAMI_SIZED_FIGURE_CLASS(LINE_HEAD, .name = "line", .finalize = lami_packed_figure_finalize),
     describe_line},
    sizeof(lam_line_desc),
    prepare_line,
    LINE_HEAD,
};
LAMI_FIGURE_CALLS(line)

typedef struct polyline_state {
    lam_polyline_desc desc;
    lami_holdings holdings;
} polyline_state;

static lam_status prepare_polyline(void *state) {
    polyline_state *self = state;
    lam_polyline_desc *line = &self->desc;
    LAMI_REQUIRE(line->points && line->count >= 2, "a polyline needs at least two points");
    if (line->count > INT32_MAX / 2)
        return lam_fail(LAM_ERROR_LIMIT, "the polyline has too many points");
    for (size_t i = 0; i < line->count; i++)
        LAMI_REQUIRE(lami_is_place(line->points[i]), "the polyline's point %zu is not finite", i);
    if (line->count > LONG_POLYLINE)
        LAMI_TRY(
            lami_polyline_array(line->points, line->count, line->closed, &self->holdings.array));
    line->points = self->holdings.block = lami_copy(line->points, line->count, sizeof(lam_vec3));
    return line->points ? LAM_OK : LAM_ERROR_MEMORY;
}

static void describe_polyline(const void *state, lami_figure *out) {
    const polyline_state *self = state;
    *out = (lami_figure){.count = self->desc.count - !self->desc.closed,
                         .corners = self->desc.points,
                         .corner_count = self->desc.count,
                         .array = self->holdings.array,
                         .color = LAMI_INK,
                         .dashes = self->desc.dashes,
                         .dash_step = self->desc.dash_step,
                         .is_straight = true};
}

static const lami_figure_kind polyline_kind = {
    {LAMI_FIGURE_CLASS(polyline_state, .name = "polyline", .finalize = lami_figure_finalize),
     describe_polyline},
    sizeof(lam_polyline_desc),
    prepare_polyline,
};
LAMI_FIGURE_CALLS(polyline)

/* An arc that runs clockwise is one that runs the usual way about the opposite normal. */
static lam_status make_conic(const char *noun, const lam_ellipse_desc *desc, lam_curve *out) {
    lam_transform frame;
    LAMI_TRY(lami_plane_frame(noun, desc->center, desc->normal, desc->right, &frame));
    LAMI_REQUIRE(desc->radius > 0 && desc->minor_radius > 0 &&
                     lami_is_place(lami_vec3(desc->radius, desc->minor_radius, 0)),
                 "the %s's radius must be finite and above 0", noun);
    LAMI_REQUIRE(isfinite(desc->start) && fabs(desc->sweep) <= 360,
                 "the arc's start must be finite, and its sweep at most 360 degrees");
    const double sense = desc->sweep < 0 ? -1 : 1;
    const double first = lami_radians(sense * fmod(desc->start, 360));
    const bool is_round = desc->radius == desc->minor_radius;
    *out = (lam_curve){.kind = is_round ? LAM_CURVE_CIRCLE : LAM_CURVE_ELLIPSE,
                       .first = first,
                       .last = lami_max(first + lami_radians(lami_or(fabs(desc->sweep), 360)),
                                        nextafter(first, 7)),
                       .origin = desc->center,
                       .axis = lami_scale(lami_column(&frame, 2), sense),
                       .x_axis = lami_column(&frame, 0),
                       .radius = desc->radius,
                       .minor_radius = is_round ? 0 : desc->minor_radius};
    return LAM_OK;
}

static lam_status make_circle(const lam_circle_desc *c, lam_curve *out) {
    return make_conic("circle",
                      LAM_DESC(lam_ellipse_desc, .center = c->center, .normal = c->normal,
                               .right = c->right, .radius = c->radius, .minor_radius = c->radius,
                               .start = c->start, .sweep = c->sweep),
                      out);
}

static lam_status prepare_circle(void *state) {
    const lam_circle_desc *circle = state;
    lam_curve curve;
    LAMI_TRY(make_circle(circle, &curve));
    LAMI_REQUIRE(lami_is_size(circle->deflection), "the deflection is negative or not finite");
    if (circle->deflection > 0 && lami_conic_chord_count(&curve, circle->deflection) > MAX_CHORDS)
        return lam_fail(LAM_ERROR_LIMIT, "the deflection takes more than %d chords", MAX_CHORDS);
    return LAM_OK;
}

#define CIRCLE_HEAD offsetof(lam_circle_desc, deflection)

static void describe_circle(const void *state, lami_figure *out) {
    lam_circle_desc circle;
    lami_unpack((lami_packing){CIRCLE_HEAD, sizeof circle}, state, &circle);
    (void)make_circle(&circle, &out->only);
    out->deflection = circle.deflection;
    out->color = LAMI_INK;
    out->dashes = circle.dashes;
    out->dash_step = circle.dash_step;
}

static const lami_figure_kind circle_kind = {
    {LAMI_SIZED_FIGURE_CLASS(CIRCLE_HEAD, .name = "circle",
                             .finalize = lami_packed_figure_finalize),
     describe_circle},
    sizeof(lam_circle_desc),
    prepare_circle,
    CIRCLE_HEAD,
};
LAMI_FIGURE_CALLS(circle)

static lam_status prepare_ellipse(void *state) {
    lam_curve curve;
    return make_conic("ellipse", state, &curve);
}

static void describe_ellipse(const void *state, lami_figure *out) {
    const lam_ellipse_desc *ellipse = state;
    (void)make_conic("ellipse", ellipse, &out->only);
    out->color = LAMI_INK;
    out->dashes = ellipse->dashes;
    out->dash_step = ellipse->dash_step;
}

static const lami_figure_kind ellipse_kind = {
    {LAMI_FIGURE_CLASS(lam_ellipse_desc, .name = "ellipse"), describe_ellipse},
    sizeof(lam_ellipse_desc),
    prepare_ellipse,
};
LAMI_FIGURE_CALLS(ellipse)
