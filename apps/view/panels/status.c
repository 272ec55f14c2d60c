/* The status line, and the statistics. */
#include "panels.h"

#include <inttypes.h>
#include <stdio.h>

count_text grouped(uint64_t count) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    count_text result = {0};
    for (int i = 0, end = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            result.text[end++] = ',';
        result.text[end++] = digits[i];
    }
    return result;
}

/* Such as "Bolt  ·  face 3  ·  in Bracket". False if no part is hovered. */
static bool describe_hover(const document *d, char *text, size_t size) {
    const lam_owner *owners;
    if (lam_selection_owners(lam_context_hover(d->context), &owners) == 0)
        return false;
    const lam_object *object = lam_context_owner_object(d->context, owners[0]);
    if (!is_part(object))
        return false;
    char piece[48] = "";
    if (owners[0].kind != LAM_OWNER_OBJECT)
        snprintf(piece, sizeof piece, "  ·  %s %" PRIu32, owner_kind_name(owners[0].kind),
                 lam_context_owner_index(d->context, owners[0]));
    const tree_row *above = tree_row_of(object)->parent;
    const lam_object *parent = above ? above->object : NULL;
    snprintf(text, size, "%.100s%s%s%.100s", part_name(object).text, piece,
             parent ? "  ·  in " : "", parent ? part_name(parent).text : "");
    return true;
}

void list_status(viewer *v, panel *p) {
    const document *d = v->document;
    const uint64_t parts = d->model.info.objects;
    const size_t selected = lam_selection_count(lam_context_selection(d->context));
    char text[320];
    snprintf(text, sizeof text, "%s%s%s %s  ·  %s", selected ? grouped(selected).text : "",
             selected ? " selected  ·  " : "", grouped(parts).text, parts == 1 ? "part" : "parts",
             v->window.gl ? "OpenGL" : "Software");
    const int width = text_width(text, TEXT_NORMAL);
    const lam_rect right = {p->area.width - width - GAP, 0, width, p->area.height};
    panel_text(p, right, text, TEXT_NORMAL, LAM_ALIGN_RIGHT, COLOR_DIM);
    snprintf(text, sizeof text, "Driver: %.200s", v->window.driver_reason);
    ui_tip(p, right, text);

    static const uint32_t tones[] = {COLOR_TEXT, COLOR_WARNING, COLOR_ERROR};
    const lam_rect left = {GAP, 0, right.x - 3 * GAP, p->area.height};
    if (*v->message)
        panel_text(p, left, v->message, TEXT_NORMAL, LAM_ALIGN_LEFT, tones[v->message_tone]);
    else if (d->section.is_picking)
        panel_text(p, left, "Click a flat face, a round face or an edge", TEXT_NORMAL,
                   LAM_ALIGN_LEFT, COLOR_TEXT);
    else if (describe_hover(d, text, sizeof text))
        panel_text(p, left, text, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_TEXT);
    else if (!v->is_dragging && describe_uncapped(d->views[0], text, sizeof text) == LAM_OK &&
             *text)
        panel_text(p, left, text, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_WARNING);
    else
        panel_text(p, left,
                   "F1 for help  ·  Drag to orbit  ·  Shift+drag to pan  ·  Scroll to zoom  ·  "
                   "Drop a file to open it",
                   TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DIM);
}

enum { STATISTICS_WIDTH = 250, STATISTICS_ROW = 18 };

static void list_figure(panel *p, int *y, const char *name, const char *value) {
    const int name_width = text_width(name, TEXT_NORMAL) + GAP;
    const lam_rect row = {GAP, *y, STATISTICS_WIDTH - 2 * GAP, STATISTICS_ROW};
    panel_text(p, row, name, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DIM);
    panel_text(p, (lam_rect){row.x + name_width, row.y, row.width - name_width, row.height}, value,
               TEXT_NORMAL, LAM_ALIGN_RIGHT, COLOR_TEXT);
    *y += STATISTICS_ROW;
}

void list_statistics(viewer *v, panel *p) {
    static const char *const methods[] = {"none",    "blended",      "weighted",
                                          "peeling", "dual peeling", "sorted"};
    lam_driver_info driver = LAM_INIT(lam_driver_info);
    if (!v->shows_statistics || lam_driver_get_info(v->window.driver, &driver) != LAM_OK)
        return;
    const lam_frame_stats *frame = &v->last_frame;
    const lam_model_info *model = &v->document->model.info;
    char text[128];
    int y = 8;
    snprintf(text, sizeof text, "%s, %s", driver.name, driver.device);
    list_figure(p, &y, "Driver", text);
    list_figure(p, &y, "Parts", grouped(model->objects).text);
    list_figure(p, &y, "Distinct shapes", grouped(model->shapes).text);
    list_figure(p, &y, "Triangles", grouped(model->triangles).text);
    y += 8;
    snprintf(text, sizeof text, "%.1f ms", v->last_frame_ms);
    list_figure(p, &y, "Last frame", text);
    snprintf(text, sizeof text, "step %d", frame->coarseness);
    list_figure(p, &y, "Coarsening", frame->coarseness ? text : "none");
    list_figure(p, &y, "Structures drawn", grouped(frame->structures_drawn).text);
    list_figure(p, &y, "Structures culled", grouped(frame->structures_culled).text);
    list_figure(p, &y, "Triangles drawn", grouped(frame->triangles).text);
    list_figure(p, &y, "Draw calls", grouped(frame->draw_calls).text);
    list_figure(p, &y, "Transparency", methods[frame->transparency]);
    panel_float(v, p, STATISTICS_WIDTH, y + 8, 0, 1);
}
