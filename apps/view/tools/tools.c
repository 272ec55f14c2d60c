#include "apps/view/journal.h"
#include "apps/view/message.h"

#define FIRST_EXPLOSION 1.0

lam_status explode_set(viewer *v, double factor) {
    TRY(lam_object_set_explosion(v->document->model.root, factor));
    journal_numbers(v, "explode", NULL, &factor, 1);
    return LAM_OK;
}

static lam_status explode_and_fit(viewer *v, double factor) {
    TRY(explode_set(v, factor));
    return document_fit(v->document);
}

static lam_status begin(viewer *v) {
    switch (v->tool) {
    case TOOL_MOVE:
        return move_follow_selection(v);
    case TOOL_SECTION:
        return section_begin(v);
    case TOOL_EXPLODE:
        return lam_object_explosion(v->document->model.root) > 0
                   ? LAM_OK
                   : explode_and_fit(v, FIRST_EXPLOSION);
    case TOOL_MEASURE:
        return measure_begin(v);
    default:
        return LAM_OK;
    }
}

/* Handles are removed rather than erased, or Show all would bring them back. */
static lam_status end(viewer *v) {
    document *d = v->document;
    TRY(assembly_view_remove_helper(&d->shown, &d->move.manipulator));
    TRY(section_end(v));
    return v->tool == TOOL_MEASURE ? measure_end(v) : LAM_OK;
}

void tool_choose(viewer *v, tool_id tool) {
    viewer_check(v, end(v));
    v->tool = tool;
    viewer_check(v, begin(v));
}

lam_status tool_cut_at(viewer *v, lam_owner face) {
    TRY(section_set_at(v, face, true));
    lam_selection_clear(lam_context_selection(v->document->context));
    tool_choose(v, TOOL_SECTION);
    return LAM_OK;
}

lam_status tool_dismiss(viewer *v) {
    const tool_id tool = v->tool;
    tool_choose(v, TOOL_NONE);
    if (tool == TOOL_SECTION)
        return section_remove(v);
    return tool == TOOL_EXPLODE ? explode_and_fit(v, 0) : LAM_OK;
}
