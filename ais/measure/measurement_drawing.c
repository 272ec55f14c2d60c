/* Each view draws a measurement as a dimension of its own: a length, an angle, or else a leader.
 * The text takes the first place that is free on the view's board of badges, stepping away from
 * what it measures. */
#include "ais/annotation/badges.h"
#include "ais/measure/measurement.h"
#include "prsmgr/object.h"

#include <lamina/context.h>

/* Logical pixels. */
enum { STAND_OFF = 36, STEP = 12, MOST_STEPS = 40, MARGIN = 4, SHOULDER = 40 };

#define COLOR ((lam_color){0.76F, 0.094F, 0.42F, 1})

/* What it points to as the parts are shown, in the measurement's own coordinates. */
typedef struct figure {
    lam_dimension_kind kind; /* A radius stands for any leader, which points to `to`. */
    lam_vec3 from, to, apex;
    lam_vec3 direction; /* Of a length, or of a leader that leaves a circle. */
    lam_vec3 label;
} figure;

/* How far an explosion has moved a feature. */
static lam_vec3 shift_of(const lam_feature *feature) {
    if (!feature->object)
        return (lam_vec3){0};
    const lam_transform shown = lam_object_world_transform(feature->object);
    const lam_transform assembled = lam_object_assembled_transform(feature->object);
    return lami_sub(lami_column(&shown, 3), lami_column(&assembled, 3));
}

/* An end of a length on an endless plane or line may be off the feature. Its extension line then
 * starts at the point that was picked. */
static lam_vec3 foot_of(const lam_feature *feature, lam_vec3 end, lam_vec3 span) {
    if (!feature->object ||
        (feature->kind != LAM_FEATURE_FACE && feature->kind != LAM_FEATURE_EDGE))
        return end;
    const lam_vec3 picked =
        lam_transform_point(lam_object_assembled_transform(feature->object), feature->point);
    const bool is_level =
        fabs(lami_dot(lami_sub(picked, end), span)) <= 1e-5 * lami_dot(span, span);
    return is_level && !lami_is_zero(feature->point) ? picked : end;
}

static figure figure_of_length(const lami_measurement *m, const lam_value *value) {
    const lam_value *normal = &m->measures.values[LAM_QUANTITY_NORMAL_DISTANCE];
    if (m->quantity == LAM_QUANTITY_DISTANCE && normal->is_known &&
        fabs(normal->value - value->value) <= 1e-6 * value->value)
        value = normal; /* Of all the equal ones, it is where the user clicked. */
    figure f = {LAM_DIMENSION_LENGTH, value->from, value->to,
                .direction = lami_sub(value->to, value->from)};
    if (m->quantity >= LAM_QUANTITY_DELTA_X && m->quantity <= LAM_QUANTITY_DELTA_Z)
        f.direction =
            lami_vec3(m->quantity == LAM_QUANTITY_DELTA_X, m->quantity == LAM_QUANTITY_DELTA_Y,
                      m->quantity == LAM_QUANTITY_DELTA_Z);
    else if (value == normal)
        f.to = foot_of(&m->desc.second, f.to, f.direction);
    return f;
}

static figure figure_as_assembled(const lami_measurement *m) {
    const lam_quantity quantity = m->quantity;
    const lam_value *value = &m->measures.values[quantity];
    const bool has_span = value->value != 0 && lami_distance(value->from, value->to) > 0;
    if (has_span && quantity == LAM_QUANTITY_ANGLE)
        return (figure){LAM_DIMENSION_ANGLE, value->from, value->to, m->measures.apex};
    if (has_span && (quantity < LAM_QUANTITY_ANGLE || quantity == LAM_QUANTITY_LENGTH))
        return figure_of_length(m, value);
    return (figure){LAM_DIMENSION_RADIUS, value->to, value->to,
                    .direction = lami_sub(value->to, value->from)};
}

/* An angle stays whole with its first feature. */
static figure figure_of(const lami_measurement *m, const lam_transform *from_world) {
    const lam_measurement_desc *desc = &m->desc;
    figure f = figure_as_assembled(m);
    const lam_vec3 shift = shift_of(&desc->first);
    const bool reaches_second = desc->second.kind && f.kind == LAM_DIMENSION_LENGTH;
    f.from = lami_map_point(from_world, lami_add(f.from, shift));
    f.to = lami_map_point(from_world,
                          lami_add(f.to, reaches_second ? shift_of(&desc->second) : shift));
    f.apex = lami_map_point(from_world, lami_add(f.apex, shift));
    f.direction = lami_normalize(lami_map_vector(from_world, f.direction));
    f.label = lami_map_point(
        from_world,
        desc->first.object
            ? lam_transform_point(lam_object_world_transform(desc->first.object), desc->label)
            : desc->label);
    return f;
}

/* The way on the screen in which the text stands off, and steps aside. It leads up if it can. */
static lami_point2 way_out(const figure *f, const lami_sight *sight) {
    const lam_vec3 bisector = lami_add(lami_normalize(lami_sub(f->from, f->apex)),
                                       lami_normalize(lami_sub(f->to, f->apex)));
    lami_point2 way =
        lami_sight_rate(sight, f->to, f->kind == LAM_DIMENSION_ANGLE ? bisector : f->direction);
    const double length = hypot(way.x, way.y);
    if (!(length * lami_sight_pixel(sight, f->to) > 0.05))
        return (lami_point2){0.6, 0.8};
    if (f->kind == LAM_DIMENSION_LENGTH)
        way = way.x < 0 ? (lami_point2){way.y, -way.x} : (lami_point2){-way.y, way.x};
    return (lami_point2){way.x / length, way.y / length};
}

static lam_vec3 label_after(const lami_measurement *m, const figure *f, const lami_sight *sight,
                            int steps) {
    const lami_point2 way = way_out(f, sight);
    lam_vec3 start = f->kind == LAM_DIMENSION_LENGTH ? f->from : f->to;
    if (f->kind == LAM_DIMENSION_LENGTH)
        start = lami_along(start, f->direction, lami_dot(lami_sub(f->to, start), f->direction) / 2);
    if (!m->desc.has_label)
        start = lami_sight_shift(sight, start, STAND_OFF * way.x, STAND_OFF * way.y);
    const lami_point2 aside =
        f->kind == LAM_DIMENSION_RADIUS ? (lami_point2){0, way.y < -0.1 ? -1 : 1} : way;
    return lami_sight_shift(sight, m->desc.has_label ? f->label : start, steps * STEP * aside.x,
                            steps * STEP * aside.y);
}

/* False if that is no place for a text, as an angle's apex is none. */
static bool make_dimension(const lami_measurement *m, const figure *f, const lami_sight *sight,
                           int steps, lami_dimension *out) {
    const lam_vec3 label = label_after(m, f, sight, steps);
    *out = (lami_dimension){{.kind = f->kind, .from = f->from, .to = f->to, .center = f->apex},
                            .reading = m->reading};
    lam_dimension_desc *desc = &out->desc;
    if (f->kind == LAM_DIMENSION_RADIUS) {
        desc->center = lami_sub(f->to, lami_sub(label, f->to));
        desc->reach = lami_distance(label, f->to);
    } else if (f->kind == LAM_DIMENSION_ANGLE && !m->desc.has_label) {
        const double pixel = lami_sight_pixel(sight, f->apex);
        desc->reach = steps * STEP * pixel +
                      lami_max(STAND_OFF * pixel, lami_min(lami_distance(f->from, f->apex),
                                                           lami_distance(f->to, f->apex)));
    } else {
        desc->direction = f->direction;
        if (lami_dimension_measure(out) != LAM_OK)
            return false;
        lami_dimension_put_text(out, label, lami_sight_pixel(sight, label), desc);
    }
    return lami_sight_faces(sight, label) && lami_dimension_measure(out) == LAM_OK;
}

static bool shows_in(const lami_measurement *m, const lam_view *view) {
    const lam_object *first = m->desc.first.object;
    const lam_object *second = m->desc.second.object;
    return !m->is_lost && (!first || lami_object_is_shown_in(first, view)) &&
           (!second || lami_object_is_shown_in(second, view));
}

/* Where all places are taken, it stays at the first. */
static lam_status find_room(lam_object *self, lam_view *view, const figure *f,
                            const lami_sight *sight) {
    lami_measurement *m = lami_measurement_of(self);
    const lami_point2 size = {m->reading.width + MARGIN, m->reading.height + MARGIN};
    for (m->steps_aside = 0; m->steps_aside < MOST_STEPS; m->steps_aside++) {
        lami_dimension dimension;
        bool is_taken = false;
        if (!make_dimension(m, f, sight, m->steps_aside, &dimension))
            continue;
        const lam_vec3 middle = lami_dimension_text_middle(&dimension, sight);
        LAMI_TRY(
            lami_take_room(self, view, lami_map_point(&sight->to_world, middle), size, &is_taken));
        if (is_taken)
            return LAM_OK;
    }
    m->steps_aside = 0;
    return LAM_OK;
}

lam_status lami_measurement_compute_view(lam_object *self, int mode, lam_view *view,
                                         lam_builder *out) {
    (void)mode;
    const lami_measurement *m = lami_measurement_of(self);
    const bool has_board = lam_object_context(self) != NULL;
    if (has_board)
        lami_remove_badge(self, 0, view);
    lami_drafting_pen pen;
    if (!shows_in(m, view) || !lami_pen_begin(&pen, out, view, COLOR))
        return LAM_OK;
    const figure f = figure_of(m, &pen.sight.from_world);
    lami_dimension dimension;
    if (lam_builder_check(out, has_board ? find_room(self, view, &f, &pen.sight) : LAM_OK) &&
        make_dimension(m, &f, &pen.sight, m->steps_aside, &dimension))
        lami_dimension_draw(&dimension, &pen);
    lami_pen_end(&pen);
    return LAM_OK;
}

double lami_measurement_bound_view(lam_object *self, lam_box *box) {
    const lami_measurement *m = lami_measurement_of(self);
    lam_transform from_world = lami_identity();
    (void)lam_transform_invert(self->world, &from_world);
    const figure f = figure_of(m, &from_world);
    lami_box_add_point(box, f.from);
    lami_box_add_point(box, f.to);
    lami_box_add_point(box, f.kind == LAM_DIMENSION_ANGLE ? f.apex : f.to);
    lami_box_add_point(box, m->desc.has_label ? f.label : f.to);
    /* The dimension line runs beside these points, and an arc bulges past them. */
    const double margin = lami_length(lami_box_size(box));
    box->min = lami_sub(box->min, lami_vec3(margin, margin, margin));
    box->max = lami_add(box->max, lami_vec3(margin, margin, margin));
    return STAND_OFF + MOST_STEPS * STEP + SHOULDER + m->reading.width + m->reading.height;
}

/* The grip's `offset` and `reach` hold the label and whether there is one. */
lami_grip lami_measurement_grip(const lam_object *self, const lami_sight *sight) {
    const lami_measurement *m = lami_measurement_of(self);
    const figure f = figure_of(m, &sight->from_world);
    lami_dimension dimension;
    lami_grip grip = {f.to, .offset = m->desc.label, .reach = m->desc.has_label};
    if (make_dimension(m, &f, sight, m->steps_aside, &dimension))
        grip.point = f.kind == LAM_DIMENSION_RADIUS ? label_after(m, &f, sight, m->steps_aside)
                                                    : lami_dimension_text_middle(&dimension, sight);
    if (f.kind == LAM_DIMENSION_ANGLE)
        grip.normal = dimension.normal;
    return grip;
}
