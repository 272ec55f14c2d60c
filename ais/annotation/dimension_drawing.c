/* How a dimension is drawn. Extension lines and leaders are the same in every view, and count in
 * fitting. The rest is laid out on the screen, with level text in a break of the dimension line. */
#include "ais/annotation/dimension.h"

#include "prsmgr/builder.h"

/* Logical pixels. */
enum { DEFAULT_ARROW_SIZE = 12, CLEARANCE = 4, OVERSHOOT = 6, TAIL = 8 };

enum { ARC_STEPS = 128, LENGTH_SAMPLES = 16 };

typedef struct drawing {
    lam_builder *out;
    const lami_dimension *dimension;
    const lami_track *track;
    lami_sight sight;
    lam_color color;
    double arrow_size;
} drawing;

static lam_vec3 track_point(const lami_track *track, double place) {
    return track->radius > 0
               ? lami_circle_point(&track->frame, track->radius, place / track->radius)
               : lami_map_point(&track->frame, lami_vec3(place, 0, 0));
}

static lam_vec3 tangent_at(const lami_track *track, double place) {
    const double angle = track->radius > 0 ? place / track->radius : 0;
    const lam_vec3 local =
        track->radius > 0 ? lami_vec3(-sin(angle), cos(angle), 0) : lami_vec3(1, 0, 0);
    return lami_map_vector(&track->frame, local);
}

static bool is_circular(const lami_dimension *dimension) {
    return dimension->desc.kind >= LAM_DIMENSION_RADIUS;
}

static lam_vec3 leader_end(const lami_dimension *dimension) {
    return track_point(&dimension->track, dimension->track.length + dimension->desc.reach);
}

/* The extension line at one end, from just off the model to the dimension line. Returns false if
 * none is needed: the line touches the model there, or an arc ends on its leg. */
static bool extension_line(const lami_dimension *dimension, int end, lam_vec3 out[2]) {
    const lami_track *track = &dimension->track;
    const lam_vec3 foot = end ? dimension->desc.to : dimension->desc.from;
    out[1] = track_point(track, end * track->length);
    const double length = lami_distance(foot, out[1]);
    if (length <= 1e-6 * track->length ||
        (track->radius > 0 && track->radius < lami_distance(foot, dimension->desc.center)))
        return false;
    out[0] = lami_lerp(foot, out[1], lami_min(0.1, 0.05 * track->length / length));
    return true;
}

lam_status lami_dimension_compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lami_dimension *dimension = lami_annotation_of(self)->state;
    lam_vec3 points[4] = {dimension->desc.to, leader_end(dimension)};
    size_t count = is_circular(dimension) && dimension->desc.reach > 0 ? 2 : 0;
    for (int end = 0; end < 2 && !is_circular(dimension); end++)
        count += extension_line(dimension, end, points + count) ? 2 : 0;
    lam_builder_begin_part(out, LAM_DESC(lam_part_desc, .flags = LAM_STRUCTURE_UNCLIPPED,
                                         .layer = LAM_LAYER_ANNOTATION));
    lami_add_points(out, LAM_LINES, points, count,
                    LAM_DESC(lam_aspect, .color = lam_builder_color(out, LAMI_INK)));
    return LAM_OK;
}

static void add_lines(const drawing *d, const lam_vec3 *points, size_t count) {
    lam_builder_add_polyline(d->out, points, count, LAM_DESC(lam_aspect, .color = d->color));
}

/* The length of track that spans `pixels` at a place. An arc is not followed far round. */
static double span_at(const drawing *d, double place, double pixels) {
    const lam_vec3 point = track_point(d->track, place);
    if (!lami_sight_faces(&d->sight, point))
        return 0;
    const double span = lami_sight_span(&d->sight, point, tangent_at(d->track, place), pixels);
    return d->track->radius > 0 ? lami_min(span, d->track->radius) : span;
}

static void add_stretch(const drawing *d, double from, double to) {
    if (!(from < to))
        return;
    const double turns = d->track->radius > 0 ? (to - from) / (2 * LAMI_PI * d->track->radius) : 0;
    const size_t steps = (size_t)LAMI_CLAMP(ceil(turns * ARC_STEPS), 1, ARC_STEPS);
    lam_vec3 points[ARC_STEPS + 1];
    for (size_t i = 0; i <= steps; i++)
        points[i] = track_point(d->track, from + (to - from) * (double)i / (double)steps);
    add_lines(d, points, steps + 1);
}

/* An arrowhead with its tip at `place`, and its base further along if `side` is 1, or back if -1.
 */
static void add_arrow(const drawing *d, double place, double side) {
    const double base = place + side * span_at(d, place, d->arrow_size);
    lami_add_arrowhead(d->out, &d->sight, track_point(d->track, base), track_point(d->track, place),
                       d->arrow_size, d->color);
}

static void add_overshoots(const drawing *d) {
    for (int end = 0; end < 2; end++) {
        lam_vec3 line[2];
        if (!extension_line(d->dimension, end, line) || !lami_sight_faces(&d->sight, line[1]))
            continue;
        const lam_vec3 along = lami_normalize(lami_sub(line[1], line[0]));
        line[0] = lami_along(line[1], along, lami_sight_span(&d->sight, line[1], along, OVERSHOOT));
        add_lines(d, line, 2);
    }
}

/* The track's unit direction on the screen; to the right when it is seen end on. */
static lami_point2 heading_at(const drawing *d, double place) {
    const lam_vec3 point = track_point(d->track, place);
    const lami_point2 rate = lami_sight_rate(&d->sight, point, tangent_at(d->track, place));
    const double length = hypot(rate.x, rate.y);
    if (!(length * lami_sight_pixel(&d->sight, point) > 1e-6))
        return (lami_point2){1, 0};
    return (lami_point2){rate.x / length, rate.y / length};
}

/* From the middle of the text to its side, in pixels along a heading. */
static double text_reach(const drawing *d, lami_point2 heading) {
    const lam_text_metrics *box = &d->dimension->metrics;
    return 1 + 0.5 / lami_max(fabs(heading.x) / box->width, fabs(heading.y) / box->height);
}

static void add_label(const drawing *d, lam_vec3 anchor, double right, double up) {
    lam_text_desc label = d->dimension->label;
    label.position = anchor;
    label.offset[0] = right;
    label.offset[1] = up;
    label.color = d->color;
    /* No line may strike through the text. The annotation layer sees to that by itself. */
    const lami_attributes *attributes = d->out->attributes;
    const bool is_in_front =
        !(attributes->set & LAM_ATTRIBUTE_LAYER) || attributes->layer == LAM_LAYER_ANNOTATION;
    lam_array *text = NULL;
    if (lam_builder_check(d->out, lam_text_create(&label, &text)))
        lam_builder_add(d->out, text,
                        LAM_DESC(lam_aspect, .color = LAMI_WHITE,
                                 .depth = is_in_front ? LAM_DEPTH_NORMAL : LAM_DEPTH_IGNORED));
    lam_array_unref(text);
}

static double pixels_long(const drawing *d) {
    const double step = d->track->length / LENGTH_SAMPLES;
    double sum = 0;
    for (int i = 0; i < LENGTH_SAMPLES; i++) {
        const double place = (i + 0.5) * step;
        const lam_vec3 point = track_point(d->track, place);
        const lami_point2 rate = lami_sight_rate(&d->sight, point, tangent_at(d->track, place));
        sum += lami_sight_faces(&d->sight, point) ? step * hypot(rate.x, rate.y) : 0;
    }
    return sum;
}

/* If arrows and text do not both fit between the ends, the text leaves first. It stays only where
 * the arrows have to go anyway. */
static void draw_between_ends(const drawing *d) {
    const double end = d->track->length;
    const bool two_arrows = d->dimension->desc.kind != LAM_DIMENSION_RADIUS;
    const double room = pixels_long(d);
    const double half_text = text_reach(d, heading_at(d, end / 2));
    const bool arrows_inside = room >= (1 + two_arrows) * (d->arrow_size + CLEARANCE);
    const bool text_inside =
        room >= 2 * (half_text + CLEARANCE + (arrows_inside ? d->arrow_size : 0));

    const double tail = arrows_inside ? 0 : d->arrow_size + TAIL;
    const double first = two_arrows ? -span_at(d, 0, tail) : 0;
    const double last = end + span_at(d, end, text_inside ? tail : lami_max(tail, TAIL));
    if (two_arrows)
        add_arrow(d, 0, arrows_inside ? 1 : -1);
    add_arrow(d, end, arrows_inside ? -1 : 1);
    if (text_inside) {
        const double gap = span_at(d, end / 2, half_text);
        add_stretch(d, first, end / 2 - gap);
        add_stretch(d, end / 2 + gap, last);
        add_label(d, track_point(d->track, end / 2), 0, 0);
    } else {
        const lami_point2 heading = heading_at(d, last);
        const double distance = text_reach(d, heading);
        add_stretch(d, first, last);
        add_label(d, track_point(d->track, last), heading.x * distance, heading.y * distance);
    }
}

/* The leader ends in a level shoulder, with the text beside it. */
static void draw_leader(const drawing *d) {
    const lam_vec3 elbow = leader_end(d->dimension);
    if (!lami_sight_faces(&d->sight, elbow))
        return;
    const double side = heading_at(d, d->track->length).x < 0 ? -1 : 1;
    const lam_vec3 shoulder[] = {elbow, lami_sight_shift(&d->sight, elbow, side * TAIL, 0)};
    add_arrow(d, d->track->length, 1);
    add_lines(d, shoulder, 2);
    add_label(d, shoulder[1], side * text_reach(d, (lami_point2){1, 0}), 0);
}

double lami_dimension_bound_view(lam_object *self, lam_box *box) {
    const lami_dimension *dimension = lami_annotation_of(self)->state;
    const lami_track *track = &dimension->track;
    for (int i = 0; i <= LENGTH_SAMPLES; i++)
        lami_box_add_point(box, track_point(track, track->length * i / LENGTH_SAMPLES));
    if (is_circular(dimension))
        lami_box_add_point(box, leader_end(dimension));
    const double bulge = track->radius * (1 - cos(LAMI_PI / LENGTH_SAMPLES));
    const lam_vec3 corner = {bulge, bulge, bulge};
    *box = (lam_box){lami_sub(box->min, corner), lami_add(box->max, corner)};
    return lami_or(dimension->desc.arrow_size, DEFAULT_ARROW_SIZE) + 2 * TAIL +
           hypot(dimension->metrics.width, dimension->metrics.height);
}

lam_status lami_dimension_compute_view(lam_object *self, int mode, lam_view *view,
                                       lam_builder *out) {
    (void)mode;
    const lami_dimension *dimension = lami_annotation_of(self)->state;
    drawing d = {.out = out,
                 .dimension = dimension,
                 .track = &dimension->track,
                 .color = lam_builder_color(out, LAMI_INK),
                 .arrow_size = lami_or(dimension->desc.arrow_size, DEFAULT_ARROW_SIZE)};
    if (!lami_sight_init(&d.sight, view, lam_builder_world_transform(out)))
        return LAM_OK;
    lam_builder_begin_part(out,
                           LAM_DESC(lam_part_desc, .layer = LAM_LAYER_ANNOTATION,
                                    .flags = LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_UNCLIPPED));
    if (!is_circular(dimension))
        add_overshoots(&d);
    if (is_circular(dimension) && dimension->desc.reach > 0)
        draw_leader(&d);
    else
        draw_between_ends(&d);
    return LAM_OK;
}
