/* Sections. The view's clip planes are the state: the slider, the handles and --section all
 * read and write those. */
#include "apps/view/journal.h"
#include "apps/view/message.h"

#include <math.h>

static const lam_vec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static size_t plane_count(const document *d) {
    return lam_view_clip_planes(d->views[0], NULL);
}

static lam_plane current_plane(const document *d) {
    const lam_clip_plane *planes;
    const size_t count = lam_view_clip_planes(d->views[0], &planes);
    return d->section.current < count ? planes[d->section.current].plane : (lam_plane){0};
}

static lam_vec3 normal_of(lam_plane plane) {
    return (lam_vec3){plane.a, plane.b, plane.c};
}

/* The model's middle along a unit direction, and how far it reaches to each side of that. */
static double span(const document *d, lam_vec3 direction, double *reach) {
    lam_box box;
    if (lam_view_get_box(d->views[0], &box) != LAM_OK || lam_box_is_empty(box))
        box = (lam_box){{-1, -1, -1}, {1, 1, 1}};
    const lam_vec3 half = lam_vec3_scale(lam_vec3_subtract(box.max, box.min), 0.5);
    *reach =
        lam_vec3_dot(half, (lam_vec3){fabs(direction.x), fabs(direction.y), fabs(direction.z)});
    return lam_vec3_dot(lam_box_center(box), direction);
}

static void report(const viewer *v) {
    const lam_plane p = current_plane(v->document);
    journal_numbers(v, "section", NULL, (double[]){p.a, p.b, p.c, p.d}, 4);
}

static void on_drag(const lam_manipulator_event *event, void *user) {
    viewer *v = user;
    v->is_dragging = event->phase < LAM_DRAG_END;
    if (viewer_check(v, event->status))
        viewer_check(v, document_share_section(v->document));
    if (event->phase == LAM_DRAG_END)
        report(v);
}

/* A frame in the plane, which as the manipulator's child follows its drags. */
static lam_status add_frame(document *d) {
    lam_object *manipulator = d->section.manipulator;
    const lam_transform place = lam_object_transform(manipulator);
    double x;
    double y;
    span(d, lam_transform_vector(place, axes[0]), &x);
    span(d, lam_transform_vector(place, axes[1]), &y);
    const double margin = 0.08 * fmax(x, y);
    lam_object *frame = lam_object_first_child(manipulator);
    const lam_plane_desc *desc = LAM_DESC(lam_plane_desc, .normal = axes[2], .right = axes[0],
                                          .width = 2 * (x + margin), .height = 2 * (y + margin));
    if (frame)
        return lam_plane_set(frame, desc);
    TRY(lam_plane_create(desc, &frame));
    const lam_status status = lam_object_add_child(manipulator, frame);
    if (status == LAM_OK)
        return document_add_helper(d, frame);
    lam_object_unref(frame);
    return status;
}

static lam_status show_handles(viewer *v) {
    document *d = v->document;
    if (v->tool != TOOL_SECTION)
        return LAM_OK;
    if (!d->section.manipulator) {
        lam_object *manipulator;
        TRY(lam_manipulator_create(LAM_DESC(lam_manipulator_desc, .callback = on_drag, .user = v),
                                   &manipulator));
        const lam_status status = lam_context_display(d->context, manipulator);
        lam_object_unref(manipulator);
        TRY(status);
        d->section.manipulator = manipulator;
    }
    TRY(lam_manipulator_attach_plane(d->section.manipulator, d->views[0], d->section.current));
    return add_frame(d);
}

static void stop_picking(document *d) {
    if (d->section.is_picking)
        lam_context_set_selection_modes(d->context, d->section.former_modes);
    d->section.is_picking = false;
}

static lam_status set_planes(viewer *v, const lam_clip_plane *planes, size_t count,
                             size_t current) {
    document *d = v->document;
    TRY(lam_context_set_section(d->context, d->views[0], planes, count));
    d->section.current = current;
    stop_picking(d);
    TRY(document_share_section(d));
    report(v);
    return count > 0 ? show_handles(v) : LAM_OK;
}

static size_t copy_planes(const document *d, lam_clip_plane planes[LAM_MAX_CLIP_PLANES]) {
    const lam_clip_plane *present;
    const size_t count = lam_view_clip_planes(d->views[0], &present);
    for (size_t i = 0; i < count; i++)
        planes[i] = present[i];
    return count;
}

/* The index after the last plane adds one. */
static lam_status put_plane(viewer *v, size_t index, lam_plane plane, lam_plane base) {
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES] = {0};
    const size_t count = copy_planes(v->document, planes);
    if (index >= LAM_MAX_CLIP_PLANES)
        return lam_fail(LAM_ERROR_LIMIT, "A section has at most %d planes", LAM_MAX_CLIP_PLANES);
    planes[index].plane = plane;
    v->document->section.bases[index] = base;
    return set_planes(v, planes, SDL_max(count, index + 1), index);
}

static lam_status set_plane(viewer *v, lam_vec3 normal, double offset) {
    const section_tool *s = &v->document->section;
    return put_plane(v, s->current, (lam_plane){normal.x, normal.y, normal.z, offset},
                     s->bases[s->current]);
}

static lam_vec3 sight_of(const document *d) {
    return lam_camera_direction(lam_view_camera(d->views[0]));
}

/* Cuts through the middle, and takes away the half that is nearer to the eye. */
static lam_status cut_across(viewer *v, size_t index, int axis) {
    const lam_vec3 n =
        lam_vec3_scale(axes[axis], lam_vec3_dot(sight_of(v->document), axes[axis]) < 0 ? -1 : 1);
    double reach;
    return put_plane(v, index, (lam_plane){n.x, n.y, n.z, -span(v->document, n, &reach)},
                     (lam_plane){0});
}

lam_status section_set_axis(viewer *v, int axis) {
    return cut_across(v, v->document->section.current, axis);
}

/* Takes the axis that is most nearly faced of those not yet cut, and the front among equals. */
lam_status section_add(viewer *v) {
    const document *d = v->document;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    const size_t count = copy_planes(d, planes);
    double merits[3];
    for (int axis = 0; axis < 3; axis++) {
        merits[axis] = fabs(lam_vec3_dot(sight_of(d), axes[axis]));
        for (size_t i = 0; i < count; i++)
            merits[axis] -= 2 * fabs(lam_vec3_dot(normal_of(planes[i].plane), axes[axis]));
    }
    int best = lam_camera_up_axis(lam_view_camera(d->views[0])) == LAM_UP_Z ? 1 : 2;
    for (int axis = 0; axis < 3; axis++)
        if (merits[axis] > merits[best] + 0.12)
            best = axis;
    return cut_across(v, count, best);
}

lam_status section_choose(viewer *v, size_t index) {
    v->document->section.current = index;
    stop_picking(v->document);
    return show_handles(v);
}

lam_status section_begin(viewer *v) {
    const size_t count = plane_count(v->document);
    return count > 0 ? section_choose(v, SDL_min(v->document->section.current, count - 1))
                     : section_add(v);
}

lam_status section_end(viewer *v) {
    document *d = v->document;
    stop_picking(d);
    return assembly_view_remove_helper(&d->shown, &d->section.manipulator);
}

lam_status section_set_at(viewer *v, lam_owner owner, bool adds) {
    const document *d = v->document;
    lam_plane plane;
    TRY(lam_context_get_section_plane(d->context, owner, sight_of(d), &plane));
    return put_plane(v, adds ? plane_count(d) : d->section.current, plane, plane);
}

/* The handles make way, so that all can be clicked. */
lam_status section_set_picking(viewer *v, bool is_picking) {
    document *d = v->document;
    if (!is_picking)
        return section_begin(v);
    TRY(section_end(v));
    lam_selection_clear(lam_context_selection(d->context));
    d->section.former_modes = lam_context_selection_modes(d->context);
    d->section.is_picking = true;
    lam_context_set_selection_modes(d->context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    return LAM_OK;
}

lam_status section_take_pick(viewer *v, lam_owner owner) {
    lam_selection_clear(lam_context_selection(v->document->context));
    if (section_set_at(v, owner, false) != LAM_OK)
        viewer_say(v, TONE_WARNING, "%s", lam_error_message());
    return LAM_OK;
}

lam_status section_flip(viewer *v) {
    const lam_plane plane = current_plane(v->document);
    return set_plane(v, lam_vec3_scale(normal_of(plane), -1), -plane.d);
}

lam_status section_remove_current(viewer *v) {
    section_tool *s = &v->document->section;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    const size_t count = copy_planes(v->document, planes) - 1;
    if (s->current < count && !planes[s->current].chained)
        planes[s->current + 1].chained = false;
    for (size_t i = s->current; i < count; i++) {
        planes[i] = planes[i + 1];
        s->bases[i] = s->bases[i + 1];
    }
    return set_planes(v, planes, count, s->current > 0 ? s->current - 1 : 0);
}

lam_status section_remove(viewer *v) {
    return set_planes(v, NULL, 0, 0);
}

int section_axis(const document *d) {
    for (int axis = 0; axis < 3; axis++)
        if (fabs(lam_vec3_dot(normal_of(current_plane(d)), axes[axis])) > 1 - 1e-9)
            return axis;
    return -1;
}

double section_position(const document *d) {
    const lam_plane plane = current_plane(d);
    double reach;
    const double middle = span(d, normal_of(plane), &reach);
    return reach > 0 ? 0.5 + (plane.d + middle) / (2 * reach) : 0.5;
}

lam_status section_set_position(viewer *v, double position) {
    const lam_vec3 normal = normal_of(current_plane(v->document));
    double reach;
    const double middle = span(v->document, normal, &reach);
    return set_plane(v, normal, (2 * position - 1) * reach - middle);
}

bool section_is_relative(const document *d) {
    const lam_vec3 picked = normal_of(d->section.bases[d->section.current]);
    return fabs(lam_vec3_dot(picked, normal_of(current_plane(d)))) > 1 - 1e-9;
}

/* The plane whose equation gives the offset. Flipping does not change it. */
static lam_plane offset_base(const document *d) {
    if (section_is_relative(d))
        return d->section.bases[d->section.current];
    lam_vec3 n = normal_of(current_plane(d));
    n = lam_vec3_scale(n, n.x + n.y + n.z < 0 ? -1 : 1);
    return (lam_plane){n.x, n.y, n.z, 0};
}

double section_offset(const document *d) {
    const lam_plane plane = current_plane(d);
    const lam_plane base = offset_base(d);
    return base.d - plane.d * lam_vec3_dot(normal_of(plane), normal_of(base));
}

lam_status section_set_offset(viewer *v, double offset) {
    const lam_vec3 normal = normal_of(current_plane(v->document));
    const lam_plane base = offset_base(v->document);
    return set_plane(v, normal, (base.d - offset) * lam_vec3_dot(normal, normal_of(base)));
}
