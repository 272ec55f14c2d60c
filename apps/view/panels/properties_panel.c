/* The properties panel. Its rows are kept until what they describe has changed. */
#include "apps/view/journal.h"
#include "apps/view/message.h"
#include "browser.h"

#include <stdio.h>

enum { TITLE_HEIGHT = 30 };

static void report(const viewer *v) {
    const properties *all = &v->properties;
    char text[2048];
    SDL_strlcpy(text, all->title.text, sizeof text);
    for (size_t i = 0; i < all->count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "\n%s: %s", all->rows[i].name,
                 all->rows[i].value);
    journal_text(v, "properties", text);
}

static void describe(viewer *v, bool insists) {
    v->has_properties = true;
    v->properties_scroll = 0;
    viewer_check(v, properties_of(v->document, insists, &v->properties));
    report(v);
    /* With nothing selected, the panel shows the whole model unasked. */
    if (v->properties.lacks_kernel && (insists || document_selected_part(v->document)))
        viewer_check(v, kernel_start(&v->document->kernel, &v->options));
}

/* Returns the height that it takes. */
static int list_kernel(viewer *v, panel *p) {
    const lam_rect area = {GAP, TITLE_HEIGHT + 4, p->area.width - 2 * GAP, 24};
    if (!v->properties.lacks_kernel)
        return 0;
    if (!v->document->kernel.thread && ui_button(p, area, "Work out exact sizes", false))
        viewer_check(v, kernel_start(&v->document->kernel, &v->options));
    else if (v->document->kernel.thread)
        panel_text(p, area, "Working out exact sizes…", TEXT_NORMAL, LAM_ALIGN_CENTER, COLOR_DIM);
    return area.height + 8;
}

static void list_property(viewer *v, panel *p, const property *row, lam_rect area) {
    const int name_width = text_width(row->name, TEXT_NORMAL) + GAP;
    const lam_rect inside = {GAP, area.y, area.width - GAP - 6, area.height};
    const lam_rect value = {GAP + name_width, area.y, inside.width - name_width, area.height};
    if (ui_is_over(p, area))
        panel_fill(p, area, COLOR_CONTROL);
    panel_text(p, inside, row->name, TEXT_NORMAL, LAM_ALIGN_LEFT, COLOR_DIM);
    panel_text(p, value, row->value, TEXT_NORMAL, LAM_ALIGN_RIGHT, COLOR_TEXT);
    if (text_width(row->value, TEXT_NORMAL) > value.width)
        ui_tip(p, area, row->value);
    if (ui_clicked(p, area) && SDL_SetClipboardText(row->value) == 0)
        viewer_say(v, TONE_PLAIN, "Copied %s", row->value);
}

void list_properties(viewer *v, panel *p) {
    const properties *all = &v->properties;
    const int width = p->area.width;
    panel_fill(p, (lam_rect){0, 0, width, TITLE_HEIGHT}, COLOR_BAR);
    panel_fill(p, (lam_rect){0, 0, width, 1}, COLOR_BORDER);
    if (ui_icon_button(p, (lam_rect){width - 31, 3, 24, 24}, "close", "Close  (F4)"))
        v->shows_properties = false;
    if (!*v->document->name)
        return;
    v->has_properties &= !(v->tool == TOOL_MOVE && (v->is_dragging || v->ui.was_released));
    if (!v->has_properties && !v->is_dragging)
        describe(v, false);
    else if (all->lacks_kernel && !kernel_has_more(&v->document->kernel) && !v->is_dragging)
        describe(v, true);
    row_name(p, (lam_rect){GAP, 0, width - GAP - 34, TITLE_HEIGHT}, all->title.text, COLOR_TEXT);
    const int top = TITLE_HEIGHT + list_kernel(v, p);
    const lam_rect list = {0, top, width, p->area.height - top};
    row_walk r = rows_begin(p, list, all->count, &v->properties_scroll);
    for (; rows_go_on(&r); rows_step(&r))
        list_property(v, p, &all->rows[r.index], r.area);
    if (all->lacks_sizes && ui_button(p, (lam_rect){GAP, r.area.y + 4, width - 2 * GAP, 24},
                                      "Work out its sizes", false))
        describe(v, true);
}
