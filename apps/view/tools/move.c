/* Moving parts. The manipulator does the dragging; this keeps it on the selection, and remembers
 * where the parts were. */
#include "apps/view/journal.h"
#include "apps/view/message.h"

#include <math.h>

#define SCALE_STEP 0.1

static lam_status remember_origins(document *d) {
    move_tool *m = &d->move;
    const lam_owner *owners;
    const size_t count = lam_selection_owners(lam_context_selection(d->context), &owners);
    origin *grown = lam_realloc(m->origins, m->origin_count + count + 1, sizeof *grown);
    if (!grown)
        return LAM_ERROR_MEMORY;
    m->origins = grown;
    const size_t start = m->origin_count;
    for (size_t i = 0; i < count; i++) {
        lam_object *object = lam_context_owner_object(d->context, owners[i]);
        if (is_part(object))
            m->origins[m->origin_count++] = (origin){object, lam_object_transform(object), start};
    }
    return LAM_OK;
}

static size_t latest_drag_start(const move_tool *m) {
    return m->origin_count > 0 ? m->origins[m->origin_count - 1].drag_start : 0;
}

double move_step(const document *d) {
    const lam_box box = d->model.info.box;
    const double size =
        lam_box_is_empty(box) ? 0 : lam_vec3_length(lam_vec3_subtract(box.max, box.min));
    return size > 0 ? pow(10, round(log10(size / 50))) : 1;
}

/* A drag does only one of the three. */
static void describe_motion(viewer *v, const double (*m)[4]) {
    double factor = 1;
    for (int i = 0; i < 3; i++) {
        const double length = lam_vec3_length((lam_vec3){m[0][i], m[1][i], m[2][i]});
        factor = fabs(length - 1) > fabs(factor - 1) ? length : factor;
    }
    const lam_vec3 axis = {m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1]};
    const double angle = atan2(lam_vec3_length(axis), m[0][0] + m[1][1] + m[2][2] - 1);
    if (fabs(factor - 1) > 1e-9)
        viewer_say(v, TONE_PLAIN, "Scaled by %.3g", factor);
    else if (angle > 1e-9)
        viewer_say(v, TONE_PLAIN, "Turned by %.1f°", angle * 45 / atan(1));
    else
        viewer_say(v, TONE_PLAIN, "Moved by %.4g %s",
                   lam_vec3_length((lam_vec3){m[0][3], m[1][3], m[2][3]}),
                   document_unit(v->document));
}

static void end_drag(viewer *v, const lam_manipulator_event *event) {
    move_tool *m = &v->document->move;
    if (event->phase == LAM_DRAG_CANCEL)
        viewer_say(v, TONE_PLAIN, "The move was cancelled");
    if (event->phase == LAM_DRAG_CANCEL || !m->has_moved) {
        m->origin_count = latest_drag_start(m); /* There is nothing to undo. */
        return;
    }
    double values[12];
    memcpy(values, event->motion.m, sizeof values);
    journal_numbers(v, "move", NULL, values, 12);
}

static void on_drag(const lam_manipulator_event *event, void *user) {
    viewer *v = user;
    v->is_dragging = event->phase < LAM_DRAG_END;
    if (event->phase == LAM_DRAG_BEGIN)
        viewer_check(v, remember_origins(v->document));
    else if (event->phase == LAM_DRAG_MOVE)
        describe_motion(v, event->motion.m);
    else
        end_drag(v, event);
    v->document->move.has_moved = event->phase == LAM_DRAG_MOVE;
    viewer_check(v, event->status);
}

static lam_status show_manipulator(viewer *v) {
    move_tool *m = &v->document->move;
    const uint32_t rigid = LAM_HANDLE_AXES | LAM_HANDLE_PLANES | LAM_HANDLE_RINGS;
    const lam_manipulator_desc *desc =
        LAM_DESC(lam_manipulator_desc, .callback = on_drag, .user = v,
                 .handles = m->scales ? rigid | LAM_HANDLE_SCALES : rigid,
                 .move_step = m->snaps * move_step(v->document), .turn_step = m->snaps * TURN_STEP,
                 .scale_step = m->snaps * SCALE_STEP);
    if (m->manipulator)
        return lam_manipulator_set(m->manipulator, desc);
    lam_object *manipulator;
    TRY(lam_manipulator_create(desc, &manipulator));
    const lam_status status = lam_context_display(v->document->context, manipulator);
    if (status == LAM_OK)
        m->manipulator = manipulator;
    lam_object_unref(manipulator);
    return status;
}

static lam_status attach(viewer *v, lam_object *const *parts, size_t count) {
    move_tool *m = &v->document->move;
    if (count == 0)
        return assembly_view_remove_helper(&v->document->shown, &m->manipulator);
    TRY(show_manipulator(v));
    return lam_manipulator_attach(m->manipulator, parts, count);
}

lam_status move_follow_selection(viewer *v) {
    lam_context *context = v->document->context;
    const lam_owner *owners;
    const size_t count = lam_selection_owners(lam_context_selection(context), &owners);
    lam_object **parts = lam_alloc(count + 1, sizeof *parts);
    if (!parts)
        return LAM_ERROR_MEMORY;
    size_t part_count = 0;
    for (size_t i = 0; i < count; i++) {
        parts[part_count] = lam_context_owner_object(context, owners[i]);
        part_count += is_part(parts[part_count]);
    }
    const lam_status status = attach(v, parts, part_count);
    lam_free(parts);
    return status;
}

/* Puts back the parts of all but the first `kept` origins. */
static lam_status restore(viewer *v, size_t kept) {
    move_tool *m = &v->document->move;
    if (m->origin_count == 0) {
        viewer_say(v, TONE_WARNING, "Nothing has been moved");
        return LAM_OK;
    }
    for (; m->origin_count > kept; m->origin_count--) {
        const origin *last = &m->origins[m->origin_count - 1];
        TRY(lam_object_set_transform(last->object, last->transform));
    }
    return v->tool == TOOL_MOVE ? move_follow_selection(v) : LAM_OK;
}

lam_status move_undo(viewer *v) {
    return restore(v, latest_drag_start(&v->document->move));
}

lam_status move_put_back(viewer *v) {
    return restore(v, 0);
}
