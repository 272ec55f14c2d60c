/* The pages of named views, of layers and of the changes between two revisions. */
#include "apps/view/journal.h"
#include "apps/view/message.h"
#include "browser.h"

static lam_status keep_view(viewer *v, const char *typed) {
    document *d = v->document;
    const name_text free_name = document_new_view_name(d);
    const char *name = typed[strspn(typed, " ")] ? typed : free_name.text;
    if (named_views_have(&d->named, name)) {
        viewer_say(v, TONE_WARNING, "There is a view named \"%s\" already", name);
        return LAM_OK;
    }
    lam_saved_view *saved;
    TRY(lam_saved_view_capture(d->views[0], d->model.root, name, &saved));
    TRY(named_views_add_own(&d->named, saved));
    v->page_scroll = (int)d->named.count * ROW_HEIGHT;
    viewer_say(v, TONE_PLAIN, "Added the view \"%s\"", name);
    ui_blur(&v->ui);
    return LAM_OK;
}

static lam_status go_to_view(viewer *v, lam_saved_view *saved) {
    document *d = v->document;
    if (v->tool == TOOL_SECTION)
        tool_choose(v, TOOL_NONE);
    /* Stops any turn that is under way. */
    TRY(lam_controller_animate_camera(d->controller, d->views[0], lam_view_camera(d->views[0]), 0));
    TRY(lam_saved_view_apply(saved, d->views[0]));
    d->last_view = saved;
    journal_text(v, "recall", lam_saved_view_get(saved)->name);
    return document_share_section(d);
}

static lam_status list_view(viewer *v, panel *p, size_t index, lam_rect row) {
    document *d = v->document;
    const named_view *view = &d->named.items[index];
    const bool is_over = ui_is_over(p, row);
    if (is_over || view->saved == d->last_view)
        panel_fill(p, row, view->saved == d->last_view ? COLOR_HOLDING_ROW : COLOR_CONTROL);
    panel_icon(p, (lam_rect){8, row.y, ICON_SIZE, row.height}, "view",
               view->is_unsaved ? COLOR_WARNING : COLOR_DIM);
    row_name(p, (lam_rect){34, row.y, row.width - 34 - EYE_WIDTH, row.height},
             lam_saved_view_get(view->saved)->name, COLOR_TEXT);
    const lam_rect cross = {row.width - EYE_WIDTH, row.y, ROW_HEIGHT, ROW_HEIGHT};
    if (is_over && ui_icon_button(p, cross, "close", "Delete this view")) {
        d->last_view = NULL;
        named_views_remove(&d->named, index);
        return LAM_OK;
    }
    return ui_clicked(p, row) ? go_to_view(v, view->saved) : LAM_OK;
}

lam_status list_views(viewer *v, panel *p, lam_rect area) {
    enum { BUTTON_WIDTH = 48 };
    const named_views *list = &v->document->named;
    const lam_rect head = {8, area.y + 6, area.width - 16, 24};
    const lam_rect button = {head.x + head.width - BUTTON_WIDTH, head.y, BUTTON_WIDTH, head.height};
    const bool is_typing = v->ui.field.id == FIELD_VIEW_NAME;
    ui_tip(p, button, "Keep the camera, the section and what is hidden  (B)");
    const field_news news =
        ui_field(p, (lam_rect){head.x, head.y, head.width - BUTTON_WIDTH - 4, head.height},
                 FIELD_VIEW_NAME, "", "Name this view");
    ui_button(p, button, "Add", false);
    /* On the press, which is when the field lets go of the name. */
    if (news == FIELD_ENTERED || (v->ui.was_pressed && ui_is_over(p, button)))
        TRY(keep_view(v, is_typing ? v->ui.field.text : ""));
    area.y += HEAD_HEIGHT;
    area.height -= HEAD_HEIGHT;
    for (row_walk r = rows_begin(p, area, list->count, &v->page_scroll);
         rows_go_on(&r) && r.index < list->count; rows_step(&r))
        TRY(list_view(v, p, r.index, r.area));
    return LAM_OK;
}

lam_status list_layers(viewer *v, panel *p, lam_rect area) {
    const document *d = v->document;
    area.y += 4;
    area.height -= 4;
    for (row_walk r = rows_begin(p, area, document_layer_count(d), &v->page_scroll); rows_go_on(&r);
         rows_step(&r)) {
        const lam_model_layer *layer = assembly_layer(&d->model, r.index);
        const bool is_shown = lam_model_layer_is_shown(layer);
        if (ui_is_over(p, r.area))
            panel_fill(p, r.area, COLOR_CONTROL);
        panel_icon(p, (lam_rect){8, r.area.y, ICON_SIZE, ROW_HEIGHT}, "layer", COLOR_DIM);
        row_name(p, (lam_rect){34, r.area.y, r.area.width - 34 - EYE_WIDTH, ROW_HEIGHT},
                 layer->name, is_shown ? COLOR_TEXT : COLOR_DISABLED);
        if (row_eye(p, r.area, is_shown) || ui_clicked(p, r.area))
            TRY(lam_model_layer_set_shown(layer, !is_shown));
    }
    return LAM_OK;
}

/* Returns the height that it takes. */
static int list_legend(panel *p, lam_rect area) {
    static const char legend[] = "Green: added. Red: removed. Blue: moved. Orange: a new face. "
                                 "Yellow: a face with a new outline.";
    return panel_paragraph(p, (lam_rect){GAP, area.y + 6, area.width - 2 * GAP, 90}, legend,
                           COLOR_DIM) +
           GAP;
}

lam_status list_changes(viewer *v, panel *p, lam_rect area) {
    const document *d = v->document;
    const size_t count = lam_comparison_count(d->model.changes);
    const int legend = list_legend(p, area);
    area.y += legend;
    area.height -= legend;
    if (count == 0)
        row_name(p, (lam_rect){GAP, area.y, area.width, ROW_HEIGHT}, "Nothing has changed",
                 COLOR_TEXT);
    for (row_walk r = rows_begin(p, area, count, &v->page_scroll); rows_go_on(&r); rows_step(&r)) {
        const lam_change *change = lam_comparison_change(d->model.changes, r.index);
        const lam_rect inside = {GAP, r.area.y, r.area.width - 2 * GAP, ROW_HEIGHT};
        if (ui_is_over(p, r.area))
            panel_fill(p, r.area, COLOR_CONTROL);
        panel_text(p, inside, lam_change_name(change->kind), TEXT_NORMAL, LAM_ALIGN_RIGHT,
                   COLOR_DIM);
        lam_object *part = change->after ? change->after : change->before;
        row_name(p, (lam_rect){GAP, inside.y, inside.width - 60, ROW_HEIGHT}, lam_object_name(part),
                 COLOR_TEXT);
        if (ui_clicked(p, r.area))
            TRY(lam_camera_fit_box(lam_view_camera(d->views[0]), lam_object_box(part), 0.3));
    }
    return LAM_OK;
}
