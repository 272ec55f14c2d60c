/* How a dimension is drawn. Extension lines and leaders are the same in every view, and count in
 * fitting. The rest is laid out on the screen: with level text in a break of the dimension line, or
 * with text in the dimension's plane above that line. */
#include "ais/annotation/dimension.h"

/* Logical pixels. */
enum { DEFAULT_ARROW_SIZE = 12, CLEARANCE = 4, OVERSHOOT = 6, TAIL = 8, TEXT_LIFT = 2 };

enum { ARC_STEPS = 128, LENGTH_SAMPLES = 16 };

/* A dimension as one view sees it. */
typedef struct drawing {
    const lami_dimension *dimension;
    const lami_track *track;
    const lami_sight *sight;
    double arrow_size;
} drawing;

static drawing drawing_of(const lami_dimension *dimension, const lami_sight *sight) {
    return (drawing){dimension, &dimension->track, sight,
                     lami_or(dimension->desc.arrow_size, DEFAULT_ARROW_SIZE)};
}

static bool is_circular(const lami_dimension *dimension) {
    return dimension->desc.kind >= LAM_DIMENSION_RADIUS;
}

static bool has_leader(const lami_dimension *dimension) {
    return is_circular(dimension) && dimension->desc.reach > 0;
}

/* Where the description puts the text. On an arc, that is at most half a turn from the middle. */
static double given_place(const lami_dimension *dimension) {
    const lami_track *track = &dimension->track;
    const double shift = dimension->desc.text_shift;
    if (has_leader(dimension))
        return track->length + dimension->desc.reach;
    return track->length / 2 +
           (track->radius > 0 ? remainder(shift, 2 * LAMI_PI * track->radius) : shift);
}

/* The extension line at one end, from just off the model to the dimension line. Returns false if
 * none is needed: the line touches the model there, or an arc ends on its leg. */
static bool extension_line(const lami_dimension *dimension, int end, lam_vec3 out[2]) {
    const lami_track *track = &dimension->track;
    const lam_vec3 foot = end ? dimension->desc.to : dimension->desc.from;
    out[1] = lami_track_point(track, end * track->length);
    const double length = lami_distance(foot, out[1]);
    if (is_circular(dimension) || length <= 1e-6 * track->length ||
        (track->radius > 0 && track->radius < lami_distance(foot, dimension->desc.center)))
        return false;
    out[0] = lami_lerp(foot, out[1], lami_min(0.1, 0.05 * track->length / length));
    return true;
}

static void draw_fixed_lines(const lami_dimension *dimension, lami_drafting_pen *pen) {
    lam_vec3 line[] = {dimension->desc.to,
                       lami_track_point(&dimension->track, given_place(dimension))};
    if (has_leader(dimension))
        lami_pen_draw(pen, LAMI_LINE, line, 2);
    for (int end = 0; end < 2; end++)
        if (extension_line(dimension, end, line))
            lami_pen_draw(pen, LAMI_LINE, line, 2);
}

lam_status lami_dimension_compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    lami_drafting_pen pen;
    lami_pen_begin(&pen, out, NULL, LAMI_INK);
    draw_fixed_lines(lami_annotation_of(self)->state, &pen);
    lami_pen_end(&pen);
    return LAM_OK;
}

/* The length of track that spans `pixels` at a place. An arc is not followed far round. */
static double span_at(const drawing *d, double place, double pixels) {
    const lam_vec3 point = lami_track_point(d->track, place);
    if (!lami_sight_faces(d->sight, point))
        return 0;
    const double span =
        lami_sight_span(d->sight, point, lami_track_tangent(d->track, place), pixels);
    return d->track->radius > 0 ? lami_min(span, d->track->radius) : span;
}

/* The track's unit direction on the screen; to the right when it is seen end on. */
static lami_point2 heading_at(const drawing *d, double place) {
    const lam_vec3 point = lami_track_point(d->track, place);
    const lami_point2 rate = lami_sight_rate(d->sight, point, lami_track_tangent(d->track, place));
    const double length = hypot(rate.x, rate.y);
    if (!(length * lami_sight_pixel(d->sight, point) > 1e-6))
        return (lami_point2){1, 0};
    return (lami_point2){rate.x / length, rate.y / length};
}

/* Returns false if the text at a place would face the screen. */
static bool find_card(const drawing *d, double place, lami_card *out) {
    const lam_vec3 point = lami_track_point(d->track, place);
    return d->dimension->desc.text_in_plane && lami_sight_faces(d->sight, point) &&
           lami_card_in_plane(d->sight, point, lami_track_tangent(d->track, place),
                              d->dimension->normal, out);
}

/* From the middle of a text at a place to its side, in pixels along the track. */
static double text_reach(const drawing *d, double place) {
    const lami_reading *box = &d->dimension->reading;
    lami_card card;
    if (find_card(d, place, &card)) {
        const lami_point2 rate = lami_sight_rate(d->sight, card.origin, card.right);
        return box->width / 2 * hypot(rate.x, rate.y);
    }
    const lami_point2 heading = heading_at(d, place);
    return 1 + 0.5 / lami_max(fabs(heading.x) / (box->width + 1e-9),
                              fabs(heading.y) / (box->height + 1e-9));
}

static double pixels_long(const drawing *d) {
    const double step = d->track->length / LENGTH_SAMPLES;
    double sum = 0;
    for (int i = 0; i < LENGTH_SAMPLES; i++) {
        const double place = (i + 0.5) * step;
        const lam_vec3 point = lami_track_point(d->track, place);
        const lami_point2 rate =
            lami_sight_rate(d->sight, point, lami_track_tangent(d->track, place));
        sum += lami_sight_faces(d->sight, point) ? step * hypot(rate.x, rate.y) : 0;
    }
    return sum;
}

/* Places along the track. */
typedef struct layout {
    double first, last; /* The ends of the line, but for what the text needs. */
    double text;        /* The middle of the text. */
    bool arrows_inside;
    bool text_is_beside; /* It had no room, and stands past `last`. */
} layout;

/* If arrows and text do not both fit between the ends, the text leaves first. It stays only where
 * the arrows have to go anyway. */
static layout lay_out(const drawing *d) {
    const lam_dimension_desc *desc = &d->dimension->desc;
    const double end = d->track->length;
    const bool two_arrows = desc->kind != LAM_DIMENSION_RADIUS;
    const double room = pixels_long(d);
    layout l = {.text = given_place(d->dimension)};
    l.arrows_inside = desc->arrows == LAM_ARROWS_AUTO
                          ? room >= (1 + two_arrows) * (d->arrow_size + CLEARANCE)
                          : desc->arrows == LAM_ARROWS_INSIDE;
    l.text_is_beside = desc->text_shift == 0 && room < 2 * (text_reach(d, end / 2) + CLEARANCE +
                                                            (l.arrows_inside ? d->arrow_size : 0));
    const double tail = l.arrows_inside ? 0 : d->arrow_size + TAIL;
    l.first = two_arrows ? -span_at(d, 0, tail) : 0;
    l.last = end + span_at(d, end, l.text_is_beside ? lami_max(tail, TAIL) : tail);
    if (l.text_is_beside)
        l.text = l.last + span_at(d, l.last, text_reach(d, l.last));
    return l;
}

static void add_stretch(const drawing *d, lami_drafting_pen *pen, double from, double to) {
    if (!(from < to))
        return;
    const double turns = d->track->radius > 0 ? (to - from) / (2 * LAMI_PI * d->track->radius) : 0;
    const size_t steps = (size_t)LAMI_CLAMP(ceil(turns * ARC_STEPS), 1, ARC_STEPS);
    lam_vec3 points[ARC_STEPS + 1];
    for (size_t i = 0; i <= steps; i++)
        points[i] = lami_track_point(d->track, from + (to - from) * (double)i / (double)steps);
    lami_pen_draw(pen, LAMI_LINE, points, steps + 1);
}

/* An arrowhead with its tip at `place`, and its base further along if `side` is 1, or back if -1.
 */
static void add_arrow(const drawing *d, lami_drafting_pen *pen, double place, double side) {
    const double base = place + side * span_at(d, place, d->arrow_size);
    lami_pen_arrow(pen, lami_track_point(d->track, base), lami_track_point(d->track, place),
                   d->arrow_size);
}

static void add_overshoots(const drawing *d, lami_drafting_pen *pen) {
    for (int end = 0; end < 2; end++) {
        lam_vec3 line[2];
        if (!extension_line(d->dimension, end, line) || !lami_sight_faces(d->sight, line[1]))
            continue;
        const lam_vec3 along = lami_normalize(lami_sub(line[1], line[0]));
        line[0] = lami_along(line[1], along, lami_sight_span(d->sight, line[1], along, OVERSHOOT));
        lami_pen_draw(pen, LAMI_LINE, line, 2);
    }
}

static void add_level_text(const drawing *d, lami_drafting_pen *pen, lam_vec3 anchor, double right,
                           double up) {
    const lami_card card = lami_card_facing(d->sight, anchor);
    if (lami_sight_faces(d->sight, anchor))
        lami_reading_write(&d->dimension->reading, pen, &card, right, up);
}

/* Draws a text in the plane and the line from `first` to `last`, which goes on under that text.
 * Returns false, and draws nothing, if the text faces the screen. */
static bool draw_in_plane(const drawing *d, lami_drafting_pen *pen, double place, double first,
                          double last) {
    lami_card card;
    if (!find_card(d, place, &card))
        return false;
    const lami_reading *reading = &d->dimension->reading;
    const double half = span_at(d, place, text_reach(d, place));
    /* Inside an arc, the text's lower corners would cross it. */
    const double radius = d->track->radius / lami_length(card.right);
    const bool is_inside =
        radius > 0 && lami_dot(card.up, lami_sub(card.origin, d->dimension->desc.center)) < 0;
    const double sag =
        is_inside
            ? radius - sqrt(lami_max(radius * radius - reading->width * reading->width / 4, 0))
            : 0;
    add_stretch(d, pen, lami_min(first, place - half), lami_max(last, place + half));
    lami_reading_write(reading, pen, &card, 0,
                       reading->height / 2 + TEXT_LIFT * (1 + reading->is_boxed) + sag);
    return true;
}

static void draw_between_ends(const drawing *d, lami_drafting_pen *pen) {
    const layout l = lay_out(d);
    if (d->dimension->desc.kind != LAM_DIMENSION_RADIUS)
        add_arrow(d, pen, 0, l.arrows_inside ? 1 : -1);
    add_arrow(d, pen, d->track->length, l.arrows_inside ? -1 : 1);
    if (draw_in_plane(d, pen, l.text, l.first, l.last))
        return;
    if (l.text_is_beside) {
        const lami_point2 heading = heading_at(d, l.last);
        const double distance = text_reach(d, l.last);
        add_stretch(d, pen, l.first, l.last);
        add_level_text(d, pen, lami_track_point(d->track, l.last), heading.x * distance,
                       heading.y * distance);
        return;
    }
    const double gap = span_at(d, l.text, text_reach(d, l.text));
    add_stretch(d, pen, l.first, l.text - gap);
    add_stretch(d, pen, l.text + gap, l.last);
    add_level_text(d, pen, lami_track_point(d->track, l.text), 0, 0);
}

/* The leader ends in a level shoulder with the text beside it, or goes on under a text in the
 * plane. An arrow inside the circle is on a line from the middle, or from the far side. */
static void draw_leader(const drawing *d, lami_drafting_pen *pen) {
    const double end = d->track->length;
    const double elbow = given_place(d->dimension);
    const bool is_inside = d->dimension->desc.arrows == LAM_ARROWS_INSIDE;
    add_arrow(d, pen, end, is_inside ? -1 : 1);
    if (is_inside)
        add_stretch(d, pen, 0, end);
    if (is_inside && d->dimension->desc.kind == LAM_DIMENSION_DIAMETER)
        add_arrow(d, pen, 0, 1);
    const lam_vec3 corner = lami_track_point(d->track, elbow);
    if (!lami_sight_faces(d->sight, corner) ||
        draw_in_plane(d, pen, elbow + span_at(d, elbow, text_reach(d, elbow)), elbow, elbow))
        return;
    const double side = heading_at(d, end).x < 0 ? -1 : 1;
    const lam_vec3 shoulder[] = {corner, lami_sight_shift(d->sight, corner, side * TAIL, 0)};
    lami_pen_draw(pen, LAMI_LINE, shoulder, 2);
    add_level_text(d, pen, shoulder[1], side * (1 + d->dimension->reading.width / 2), 0);
}

static void draw_for_sight(const lami_dimension *dimension, lami_drafting_pen *pen) {
    const drawing d = drawing_of(dimension, &pen->sight);
    add_overshoots(&d, pen);
    if (has_leader(dimension))
        draw_leader(&d, pen);
    else
        draw_between_ends(&d, pen);
}

void lami_dimension_draw(const lami_dimension *dimension, lami_drafting_pen *pen) {
    draw_fixed_lines(dimension, pen);
    draw_for_sight(dimension, pen);
}

lam_vec3 lami_dimension_text_middle(const lami_dimension *dimension, const lami_sight *sight) {
    const drawing d = drawing_of(dimension, sight);
    if (!has_leader(dimension))
        return lami_track_point(d.track, lay_out(&d).text);
    const double side = heading_at(&d, d.track->length).x < 0 ? -1 : 1;
    return lami_sight_shift(sight, lami_track_point(d.track, given_place(dimension)),
                            side * (TAIL + 1 + dimension->reading.width / 2), 0);
}

lam_status lami_dimension_compute_view(lam_object *self, int mode, lam_view *view,
                                       lam_builder *out) {
    (void)mode;
    lami_drafting_pen pen;
    if (!lami_pen_begin(&pen, out, view, LAMI_INK))
        return LAM_OK;
    draw_for_sight(lami_annotation_of(self)->state, &pen);
    lami_pen_end(&pen);
    return LAM_OK;
}

double lami_dimension_bound_view(lam_object *self, lam_box *box) {
    const drawing d = drawing_of(lami_annotation_of(self)->state, NULL);
    const double first = lami_min(0, given_place(d.dimension));
    const double last = lami_max(d.track->length, given_place(d.dimension));
    for (int i = 0; i <= LENGTH_SAMPLES; i++)
        lami_box_add_point(box,
                           lami_track_point(d.track, first + (last - first) * i / LENGTH_SAMPLES));
    const double bulge = d.track->radius * (1 - cos(LAMI_PI / LENGTH_SAMPLES));
    const lam_vec3 corner = {bulge, bulge, bulge};
    *box = (lam_box){lami_sub(box->min, corner), lami_add(box->max, corner)};
    const double text = d.dimension->reading.width + d.dimension->reading.height;
    return d.arrow_size + 2 * TAIL +
           text * (d.dimension->desc.text_in_plane ? LAMI_CARD_GROWTH : 1);
}

lami_grip lami_dimension_grip(const lam_object *self, const lami_sight *sight) {
    const drawing d = drawing_of(lami_annotation_of(self)->state, sight);
    const lam_dimension_desc *desc = &d.dimension->desc;
    const lam_vec3 point = lami_track_point(
        d.track, has_leader(d.dimension) ? given_place(d.dimension) : lay_out(&d).text);
    return (lami_grip){
        point,       d.dimension->normal, lami_sight_pixel(sight, point), desc->offset, desc->to,
        desc->reach, desc->text_shift};
}
