/* The panel at the left, with its tabs. */
#include "browser.h"

#include "apps/view/message.h"

#include <stdio.h>

enum { TABS_HEIGHT = 28, GRIP_WIDTH = 3 };

static void list_tabs(viewer *v, panel *p) {
    static const char *const names[] = {"Parts", "Views", "Layers", "Changes"};
    const document *d = v->document;
    const size_t counts[] = {0, d->named.count, document_layer_count(d),
                             lam_comparison_count(d->model.changes)};
    const bool has_page[] = {true, true, counts[PAGE_LAYERS] > 0, d->model.changes != NULL};
    const bool is_crowded = has_page[PAGE_LAYERS] && has_page[PAGE_CHANGES];
    v->page = has_page[v->page] ? v->page : PAGE_PARTS;
    panel_fill(p, (lam_rect){0, TABS_HEIGHT - 1, p->area.width, 1}, COLOR_BORDER);
    lam_rect tab = {4, 0, 0, TABS_HEIGHT};
    for (page_id page = 0; page < PAGE_COUNT; page++) {
        if (!has_page[page])
            continue;
        tab.x += tab.width;
        char text[48];
        snprintf(text, sizeof text, counts[page] && !is_crowded ? "%s %zu" : "%s", names[page],
                 counts[page]);
        tab.width = text_width(text, TEXT_NORMAL) + (is_crowded ? 16 : 20);
        panel_text(p, tab, text, TEXT_NORMAL, LAM_ALIGN_CENTER,
                   page == v->page || ui_is_over(p, tab) ? COLOR_TEXT : COLOR_DIM);
        if (page == v->page)
            panel_fill(p, (lam_rect){tab.x, TABS_HEIGHT - 2, tab.width, 2}, COLOR_ACCENT);
        if (ui_clicked(p, tab)) {
            v->page = page;
            v->page_scroll = 0;
        }
    }
}

static void list_grip(viewer *v, panel *p) {
    const lam_rect grip = {p->area.width - GRIP_WIDTH, 0, GRIP_WIDTH, p->area.height};
    if (ui_is_over(p, grip) || ui_is_dragged(p, grip))
        panel_fill(p, grip, COLOR_ACCENT);
    if (ui_is_dragged(p, grip)) {
        v->tree_width = SDL_clamp(v->ui.x + 1, 200, v->panels[PANEL_TOOLBAR].area.width * 2 / 5);
        v->ui.press_x = v->tree_width - 1; /* The grip moves, and takes the drag with it. */
        p->area.width = v->tree_width;
        v->is_dragging = true;
    }
}

void list_browser(viewer *v, panel *p) {
    static page_lister *const pages[] = {list_parts, list_views, list_layers, list_changes};
    list_tabs(v, p);
    const lam_rect area = {0, TABS_HEIGHT, p->area.width - GRIP_WIDTH,
                           p->area.height - TABS_HEIGHT};
    viewer_check(v, pages[v->page](v, p, area));
    list_grip(v, p);
}
