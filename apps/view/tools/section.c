/* Sections. The view's clip planes are the only state: the slider, the handles and --section all
 * read and write those. */
#include "apps/view/journal.h"
#include "apps/view/message.h"

#include <math.h>

static const lam_vec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static lam_plane first_plane(const document *d) {
    const lam_clip_plane *planes;
    return lam_view_clip_planes(d->views[0], &planes) > 0 ? planes[0].plane : (lam_plane){0};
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
    const lam_plane p = first_plane(v->document);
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
    if (!d->section.manipulator) {
        lam_object *manipulator;
        TRY(lam_manipulator_create(LAM_DESC(lam_manipulator_desc, .callback = on_drag, .user = v),
                                   &manipulator));
        const lam_status status = lam_context_display(d->context, manipulator);
        lam_object_unref(manipulator);
        TRY(status);
        d->section.manipulator = manipulator;
    }
    TRY(lam_manipulator_attach_plane(d->section.manipulator, d->views[0], 0));
    return add_frame(d);
}

static lam_status set_plane(viewer *v, lam_vec3 normal, double offset) {
    document *d = v->document;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES] = {0};
    const lam_clip_plane *present;
    const size_t count = lam_view_clip_planes(d->views[0], &present);
    for (size_t i = 0; i < count; i++)
        planes[i] = present[i];
    planes[0].plane = (lam_plane){normal.x, normal.y, normal.z, offset};
    TRY(lam_context_set_section(d->context, d->views[0], planes, SDL_max(count, 1)));
    TRY(document_share_section(d));
    TRY(show_handles(v));
    report(v);
    return LAM_OK;
}

/* Cuts through the middle, and takes away the half that is nearer to the eye. */
lam_status section_set_axis(viewer *v, int axis) {
    const lam_vec3 sight = lam_camera_direction(lam_view_camera(v->document->views[0]));
    const lam_vec3 normal =
        lam_vec3_scale(axes[axis], lam_vec3_dot(sight, axes[axis]) < 0 ? -1 : 1);
    double reach;
    return set_plane(v, normal, -span(v->document, normal, &reach));
}

lam_status section_begin(viewer *v) {
    lam_view *view = v->document->views[0];
    if (lam_view_clip_planes(view, NULL) > 0)
        return show_handles(v);
    /* The axis that is most nearly faced, and the front among equals. */
    const lam_camera *camera = lam_view_camera(view);
    const lam_vec3 sight = lam_camera_direction(camera);
    int best = lam_camera_up_axis(camera) == LAM_UP_Z ? 1 : 2;
    for (int axis = 0; axis < 3; axis++)
        if (fabs(lam_vec3_dot(sight, axes[axis])) > 1.2 * fabs(lam_vec3_dot(sight, axes[best])))
            best = axis;
    return section_set_axis(v, best);
}

lam_status section_flip(viewer *v) {
    const lam_plane plane = first_plane(v->document);
    return set_plane(v, lam_vec3_scale(normal_of(plane), -1), -plane.d);
}

lam_status section_remove(viewer *v) {
    document *d = v->document;
    TRY(lam_context_set_section(d->context, d->views[0], NULL, 0));
    report(v);
    return document_share_section(d);
}

int section_axis(const document *d) {
    for (int axis = 0; axis < 3; axis++)
        if (fabs(lam_vec3_dot(normal_of(first_plane(d)), axes[axis])) > 1 - 1e-9)
            return axis;
    return -1;
}

double section_position(const document *d) {
    const lam_plane plane = first_plane(d);
    double reach;
    const double middle = span(d, normal_of(plane), &reach);
    return reach > 0 ? 0.5 + (plane.d + middle) / (2 * reach) : 0.5;
}

lam_status section_set_position(viewer *v, double position) {
    const lam_vec3 normal = normal_of(first_plane(v->document));
    double reach;
    const double middle = span(v->document, normal, &reach);
    return set_plane(v, normal, (2 * position - 1) * reach - middle);
}
