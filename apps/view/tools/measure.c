/* Measuring: clicks find features in the shapes' topology, and the results become dimensions. */
#include "apps/view/journal.h"
#include "apps/view/message.h"

#include <math.h>
#include <stdio.h>

#define PARALLEL 1e-4 /* The sine below which two directions count as one. */
#define MARKER_COLOR 0xE8590C
#define DIMENSION_COLOR 0xC2186B
#define STAND_OFF 36 /* From an edge to its dimension, in logical pixels. */

static const struct {
    uint32_t modes;
    const char *first, *second;
} kinds[MEASURE_KIND_COUNT] = {
    {LAM_SELECT_FACES | LAM_SELECT_EDGES, "Click a point or a face", "Click a second one"},
    {LAM_SELECT_EDGES, "Click an edge", NULL},
    {LAM_SELECT_FACES | LAM_SELECT_EDGES, "Click a round edge or face", NULL},
    {LAM_SELECT_FACES | LAM_SELECT_EDGES, "Click a flat face or an edge", "Click a second one"},
};

const char *measure_prompt(const measure_tool *m) {
    return m->has_first ? kinds[m->kind].second : kinds[m->kind].first;
}

static lam_status place_marker(document *d, lam_object **spot, lam_vec3 point, lam_marker marker) {
    const lam_point_desc *desc =
        LAM_DESC(lam_point_desc, .position = point, .marker = marker, .size = 11);
    if (*spot)
        return lam_point_set(*spot, desc);
    lam_object *object;
    TRY(lam_point_create(desc, &object));
    TRY(document_add_helper(d, object));
    *spot = object;
    TRY(lam_object_set_color(object, lam_rgb(MARKER_COLOR)));
    return lam_object_set_layer(object, LAM_LAYER_TOPMOST);
}

static lam_status snap_at(const document *d, const lam_pointer_event *event, lam_snap *out) {
    *out = (lam_snap)LAM_INIT(lam_snap);
    return lam_context_snap(
        d->context, event->view, (int)floor(event->x), (int)floor(event->y),
        LAM_DESC(lam_snap_desc, .pick = LAM_DESC(lam_pick_desc, .tolerance = 8, .model_only = true),
                 .kinds = LAM_SNAP_END | LAM_SNAP_MIDDLE | LAM_SNAP_CENTER | LAM_SNAP_EDGE |
                          LAM_SNAP_SURFACE),
        out);
}

/* Shows the point that a click would take. */
static lam_status preview(document *d, const lam_pointer_event *event) {
    lam_snap snap = {0};
    if (d->measure.kind == MEASURE_DISTANCE && event->action == LAM_POINTER_MOVE)
        TRY(snap_at(d, event, &snap));
    if (snap.kind == LAM_SNAP_NONE)
        return assembly_view_remove_helper(&d->shown, &d->measure.pointer_marker);
    return place_marker(d, &d->measure.pointer_marker, snap.point,
                        snap.kind < LAM_SNAP_EDGE ? LAM_MARKER_DISC : LAM_MARKER_PLUS);
}

lam_status measure_restart(document *d) {
    d->measure.has_first = false;
    return assembly_view_remove_helper(&d->shown, &d->measure.first_marker);
}

lam_status measure_clear(document *d) {
    TRY(assembly_view_remove_helper(&d->shown, &d->measure.dimensions));
    return measure_restart(d);
}

lam_status measure_set_kind(document *d, measure_kind kind) {
    d->measure.kind = kind;
    lam_context_set_selection_modes(d->context, kinds[kind].modes);
    TRY(assembly_view_remove_helper(&d->shown, &d->measure.pointer_marker));
    return measure_restart(d);
}

/* Adds a dimension to the document, which takes over the reference. */
static lam_status keep(viewer *v, lam_object *result, double value, const char *text) {
    document *d = v->document;
    lam_object *group = d->measure.dimensions;
    TRY(document_add_helper(d, result));
    if (!group) {
        TRY(lam_object_create_group(&group));
        TRY(document_add_helper(d, group));
        d->measure.dimensions = group;
        TRY(lam_object_set_color(group, lam_rgb(DIMENSION_COLOR)));
        TRY(lam_object_set_layer(group, LAM_LAYER_ANNOTATION));
    }
    TRY(lam_object_add_child(group, result));
    viewer_say(v, TONE_PLAIN, "Measured %s", text);
    journal_numbers(v, "measure", text, &value, 1);
    return measure_restart(d);
}

/* Enough for four digits, and never fewer than two. */
static uint8_t decimals_for(double value) {
    return (uint8_t)SDL_clamp(3 - floor(log10(value)), 2, 9);
}

static lam_status add_dimension(viewer *v, lam_dimension_desc desc) {
    desc.struct_size = sizeof desc;
    if (desc.kind != LAM_DIMENSION_ANGLE) {
        const lam_vec3 start = desc.kind == LAM_DIMENSION_LENGTH ? desc.from : desc.center;
        desc.unit = document_unit(v->document);
        desc.precision = decimals_for(lam_vec3_length(lam_vec3_subtract(desc.to, start)));
        desc.has_precision = true;
    }
    lam_object *dimension;
    TRY(lam_dimension_create(&desc, &dimension));
    return keep(v, dimension, lam_dimension_value(dimension), lam_dimension_text(dimension));
}

static double stand_off(lam_view *view, lam_vec3 point) {
    return STAND_OFF * lam_view_pixel_ratio(view) *
           lam_camera_pixel_size(lam_view_camera(view), point);
}

static lam_status add_length(viewer *v, lam_view *view, lam_vec3 from, lam_vec3 to) {
    const lam_camera *camera = lam_view_camera(view);
    lam_vec3 aside = lam_vec3_normalize(
        lam_vec3_cross(lam_vec3_subtract(to, from), lam_camera_direction(camera)));
    if (lam_vec3_dot(aside, lam_camera_up(camera)) < 0)
        aside = lam_vec3_scale(aside, -1);
    const double gap = stand_off(view, from);
    return add_dimension(
        v, (lam_dimension_desc){.from = from, .to = to, .offset = lam_vec3_scale(aside, gap)});
}

static lam_status take_first(document *d, feature found) {
    d->measure.first = found;
    d->measure.has_first = true;
    return place_marker(d, &d->measure.first_marker, found.point, LAM_MARKER_DISC);
}

/* Between parallel faces, the distance is taken square to them. */
static lam_status measure_distance(viewer *v, lam_view *view, feature second) {
    if (!v->document->measure.has_first)
        return take_first(v->document, second);
    const feature first = v->document->measure.first;
    const lam_vec3 between = lam_vec3_subtract(second.point, first.point);
    const double gap = lam_vec3_dot(between, first.normal);
    const bool are_parallel =
        lam_vec3_length(second.normal) > 0 &&
        lam_vec3_length(lam_vec3_cross(first.normal, second.normal)) < PARALLEL &&
        fabs(gap) > PARALLEL * lam_vec3_length(between);
    if (lam_vec3_length(between) == 0)
        return lam_fail(LAM_ERROR_ARGUMENT, "That is the same point. Click another.");
    return add_length(v, view, first.point,
                      are_parallel ? lam_vec3_along(first.point, first.normal, gap) : second.point);
}

/* Two edges make an angle where they come nearest. */
static lam_dimension_desc angle_of_edges(feature a, feature b) {
    const lam_vec3 across = lam_vec3_cross(lam_vec3_cross(a.direction, b.direction), b.direction);
    const lam_vec3 center =
        lam_vec3_along(a.point, a.direction,
                       lam_vec3_dot(lam_vec3_subtract(b.point, a.point), across) /
                           lam_vec3_dot(a.direction, across));
    const double reach = lam_vec3_dot(lam_vec3_subtract(b.point, center), b.direction);
    return (lam_dimension_desc){
        .from = a.point, .center = center, .to = lam_vec3_along(center, b.direction, reach)};
}

/* Each face counts as the line in it that is square to where the two would meet. */
static void turn_into_edges(feature *a, feature *b) {
    const lam_vec3 hinge = lam_vec3_cross(a->normal, b->normal);
    a->direction = lam_vec3_normalize(lam_vec3_cross(hinge, a->normal));
    b->direction = lam_vec3_normalize(lam_vec3_cross(hinge, b->normal));
}

static lam_status measure_angle(viewer *v, feature second) {
    const bool is_face = lam_vec3_length(second.normal) > 0;
    if (!is_face && lam_vec3_length(second.direction) == 0)
        return lam_fail(LAM_ERROR_ARGUMENT, "An angle needs flat faces or straight edges.");
    if (!v->document->measure.has_first)
        return take_first(v->document, second);
    feature first = v->document->measure.first;
    if (is_face != (lam_vec3_length(first.normal) > 0))
        return lam_fail(LAM_ERROR_ARGUMENT, "Click two faces, or two edges.");
    if (lam_vec3_length(is_face ? lam_vec3_cross(first.normal, second.normal)
                                : lam_vec3_cross(first.direction, second.direction)) < PARALLEL)
        return lam_fail(LAM_ERROR_ARGUMENT, "Those two are parallel.");
    if (is_face)
        turn_into_edges(&first, &second);
    lam_dimension_desc desc = angle_of_edges(first, second);
    desc.kind = LAM_DIMENSION_ANGLE;
    return add_dimension(v, desc);
}

static lam_status measure_length(viewer *v, lam_view *view, const feature *edge) {
    if (lam_vec3_length(edge->direction) > 0)
        return add_length(v, view, edge->ends[0], edge->ends[1]);
    char text[64];
    snprintf(text, sizeof text, "%.*f %s", decimals_for(edge->length), edge->length,
             document_unit(v->document));
    /* A radius with a text of its own is an arrow that points at the curve. */
    const double gap = stand_off(view, edge->point);
    const lam_vec3 below = lam_vec3_along(edge->point, lam_camera_up(lam_view_camera(view)), -gap);
    lam_object *note;
    TRY(lam_dimension_create(LAM_DESC(lam_dimension_desc, .kind = LAM_DIMENSION_RADIUS,
                                      .center = below, .to = edge->point, .reach = gap,
                                      .text = text),
                             &note));
    return keep(v, note, edge->length, text);
}

static lam_status measure_radius(viewer *v, const feature *round) {
    if (round->radius == 0)
        return lam_fail(LAM_ERROR_ARGUMENT, "That is not a circle, a cylinder or a sphere.");
    const lam_vec3 outward = lam_vec3_normalize(lam_vec3_subtract(round->point, round->center));
    return add_dimension(
        v, (lam_dimension_desc){.kind = LAM_DIMENSION_RADIUS,
                                .center = round->center,
                                .to = lam_vec3_along(round->center, outward, round->radius)});
}

static lam_status click(viewer *v, const lam_pointer_event *event) {
    document *d = v->document;
    const bool has_hit = event->hit->object != NULL;
    feature found;
    TRY(feature_of(event->hit, &found));
    if (d->measure.kind == MEASURE_DISTANCE) {
        lam_snap snap;
        TRY(snap_at(d, event, &snap));
        if (snap.kind != LAM_SNAP_SURFACE || !has_hit)
            found = (feature){.point = snap.point};
        return snap.kind == LAM_SNAP_NONE ? LAM_OK : measure_distance(v, event->view, found);
    }
    if (!has_hit)
        return LAM_OK;
    if (d->measure.kind == MEASURE_LENGTH)
        return found.length > 0 ? measure_length(v, event->view, &found) : LAM_OK;
    return d->measure.kind == MEASURE_RADIUS ? measure_radius(v, &found) : measure_angle(v, found);
}

/* It takes only clicks, so navigation goes on as ever, and leaves those on the view cube. */
static bool handle_pointer(const lam_pointer_event *event, void *user) {
    viewer *v = user;
    const lam_object *object = event->hit->object;
    const bool takes = event->action == LAM_POINTER_CLICK && event->button == LAM_BUTTON_LEFT &&
                       (!object || is_part(object));
    viewer_check(v, takes ? click(v, event) : preview(v->document, event));
    return takes;
}

lam_status measure_begin(viewer *v) {
    document *d = v->document;
    d->measure.former_modes = lam_context_selection_modes(d->context);
    lam_selection_clear(lam_context_selection(d->context));
    TRY(lam_controller_add_tool(d->controller,
                                LAM_DESC(lam_tool, .pointer = handle_pointer, .user = v)));
    return measure_set_kind(d, d->measure.kind);
}

lam_status measure_end(viewer *v) {
    document *d = v->document;
    lam_controller_remove_tool(d->controller, v);
    const lam_status status = measure_set_kind(d, d->measure.kind);
    lam_context_set_selection_modes(d->context, d->measure.former_modes);
    return status;
}
