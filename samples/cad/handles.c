#include "handles.h"

#include <math.h>
#include <stdio.h>

enum { GAP = 12, KNOB_SIZE = 15, INK = 0x24466B, KNOB_COLOR = 0xE0482B };

typedef struct handles {
    bracket shown;
    handles_listener *listener;
    void *user;
    /* While a knob is dragged: how the drag began. */
    bool dragging;
    bracket before;
    double press_x, press_y;
} handles;

static const lam_object_class handles_class;

gauge handles_gauge(const bracket *b, parameter which) {
    const double length = b->size[LENGTH];
    const double half = b->size[WIDTH] / 2;
    const double radius = b->size[BORE] / 2;
    const double top = BRACKET_THICKNESS + GAP;
    const double hole = bracket_hole_x(0);
    const gauge gauges[PARAMETER_COUNT] = {
        [LENGTH] = {{0, -half - GAP, 0}, {length, -half - GAP, 0}, {1, 0, 0}, {0, GAP, 0}},
        [WIDTH] = {{length + GAP, -half, 0}, {length + GAP, half, 0}, {0, 0.5, 0}, {-GAP, 0, 0}},
        [HEIGHT] = {{0, -half - GAP, 0}, {0, -half - GAP, b->size[HEIGHT]}, {0, 0, 1}, {0, GAP, 0}},
        [BORE] = {{hole, -radius, top}, {hole, radius, top}, {0, 0.5, 0}, {0, 0, -GAP}}};
    return gauges[which];
}

static lam_vec3 middle_of(gauge g) {
    return lam_vec3_scale(lam_vec3_add(g.from, g.to), 0.5);
}

static void add_dimension(lam_builder *out, const bracket *b, parameter which) {
    const gauge g = handles_gauge(b, which);
    const lam_vec3 line[] = {lam_vec3_add(g.from, g.leg), g.from, g.to, lam_vec3_add(g.to, g.leg)};
    lam_builder_add_polyline(out, line, 4, LAM_DESC(lam_aspect, .color = lam_rgb(INK)));

    char text[16];
    snprintf(text, sizeof text, "%s%d", which == BORE ? "Ø" : "", (int)b->size[which]);
    const lam_text_desc *desc =
        LAM_DESC(lam_text_desc, .text = text, .position = middle_of(g), .padding = 2,
                 .backing = lam_rgb(INK), .align = LAM_ALIGN_CENTER, .valign = LAM_ALIGN_MIDDLE);
    lam_array *label = NULL;
    if (lam_builder_check(out, lam_text_create(desc, &label)))
        lam_builder_add(out, label, LAM_DESC(lam_aspect, .color = lam_rgb(0xFFFFFF)));
    lam_array_unref(label);
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    const handles *h = lam_object_data(self, &handles_class);
    lam_vec3 knobs[PARAMETER_COUNT];
    uint32_t ids[PARAMETER_COUNT];
    for (parameter which = 0; which < PARAMETER_COUNT; which++) {
        if (mode == HANDLES_DIMENSIONS)
            add_dimension(out, &h->shown, which);
        knobs[which] = handles_gauge(&h->shown, which).to;
        ids[which] = which;
    }
    /* A knob is highlighted because its element id is its owner's id. */
    lam_builder_add_primitives(
        out,
        LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = PARAMETER_COUNT,
                 .double_positions = &knobs[0].x, .elements = ids),
        LAM_DESC(lam_aspect, .color = lam_rgb(KNOB_COLOR), .marker = LAM_MARKER_DISC,
                 .width = KNOB_SIZE, .depth = LAM_DEPTH_IGNORED));
    return LAM_OK;
}

static lam_status compute_selection(lam_object *self, int mode, lam_selection_builder *out) {
    const handles *h = lam_object_data(self, &handles_class);
    const double reach = KNOB_SIZE / 2.0;
    for (parameter which = 0; which < PARAMETER_COUNT; which++) {
        const gauge g = handles_gauge(&h->shown, which);
        lam_selection_builder_set_owner(out, which, mode == HANDLES_PICK_KNOB);
        if (mode == HANDLES_PICK_KNOB)
            lam_selection_builder_add_label(out, g.to, -reach, -reach, reach, reach);
        else if (mode == HANDLES_PICK_LABEL)
            lam_selection_builder_add_label(out, middle_of(g), -14, -9, 14, 9);
    }
    return LAM_OK;
}

/* The bracket whose knob follows the pointer along its line on the screen. */
static bracket dragged(const handles *h, parameter which, const lam_pointer_event *event) {
    const lam_camera *camera = lam_view_camera(event->view);
    const gauge g = handles_gauge(&h->before, which);
    const lam_vec3 start = lam_camera_project(camera, g.to);
    const lam_vec3 next = lam_camera_project(camera, lam_vec3_add(g.to, g.rate));
    const double dx = next.x - start.x;
    const double dy = next.y - start.y;
    const double way = (event->x - h->press_x) * dx + (event->y - h->press_y) * dy;
    bracket wanted = h->before;
    /* A line that points at the eye gives no direction. */
    if (hypot(dx, dy) * lam_camera_pixel_size(camera, g.to) > 0.05)
        bracket_set(&wanted, which, wanted.size[which] + way / (dx * dx + dy * dy));
    return wanted;
}

static bool handle_pointer(lam_object *self, const lam_pointer_event *event) {
    handles *h = lam_object_data(self, &handles_class);
    if (event->action == LAM_POINTER_CANCEL) {
        h->dragging = false;
        h->listener(LAM_DRAG_CANCEL, &h->before, h->user);
        return true;
    }
    const parameter which = (parameter)event->hit->owner.id;
    const bool on_knob = event->hit->owner.kind == HANDLES_PICK_KNOB;
    if (h->dragging) {
        const bracket wanted = dragged(h, which, event);
        h->dragging = event->action != LAM_POINTER_RELEASE;
        h->listener(h->dragging ? LAM_DRAG_MOVE : LAM_DRAG_END, &wanted, h->user);
        return true;
    }
    if (event->action == LAM_POINTER_WHEEL && !on_knob) {
        bracket wanted = h->shown;
        bracket_set(&wanted, which, wanted.size[which] + event->wheel);
        h->listener(LAM_DRAG_END, &wanted, h->user);
        return true;
    }
    /* Whoever takes a press gets the whole drag. All else is left to the controller. */
    if (event->action != LAM_POINTER_PRESS || event->button != LAM_BUTTON_LEFT)
        return false;
    h->dragging = on_knob;
    h->before = h->shown;
    h->press_x = event->x;
    h->press_y = event->y;
    return true;
}

static const lam_object_class handles_class = {.struct_size = sizeof(lam_object_class),
                                               .name = "bracket handles",
                                               .data_size = sizeof(handles),
                                               .compute = compute,
                                               .compute_selection = compute_selection,
                                               .handle_pointer = handle_pointer,
                                               .modes = 1U << HANDLES_DIMENSIONS};

lam_status handles_create(handles_listener *listener, void *user, lam_object **out) {
    const lam_status status = lam_object_create(&handles_class, out);
    handles *h = lam_object_data(*out, &handles_class);
    if (h)
        *h = (handles){.listener = listener, .user = user};
    return status;
}

lam_status handles_show(lam_object *object, const bracket *b) {
    handles *h = lam_object_data(object, &handles_class);
    h->shown = *b;
    return lam_object_redisplay(object);
}

lam_status handles_show_dimensions(lam_object *object, bool shown) {
    lam_object_set_selection_modes(object, 1U << HANDLES_PICK_KNOB |
                                               (shown ? 1U << HANDLES_PICK_LABEL : 0));
    return lam_object_set_display_mode(object, shown ? HANDLES_DIMENSIONS : HANDLES_KNOBS);
}
