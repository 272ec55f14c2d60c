#include "panels.h"

/* A window of this height starts with the properties below the tree. */
enum { ROOMY_HEIGHT = 700 };

static const struct {
    panel_lister *list;
    uint32_t background;
} kinds[PANEL_COUNT] = {
    [PANEL_ROW_DIVIDER] = {NULL, COLOR_DISABLED},
    [PANEL_COLUMN_DIVIDER] = {NULL, COLOR_DISABLED},
    [PANEL_TOOLBAR] = {list_toolbar, COLOR_BAR},
    [PANEL_STATUS] = {list_status, COLOR_BAR},
    [PANEL_TREE] = {list_browser, COLOR_PANEL},
    [PANEL_PROPERTIES] = {list_properties, COLOR_PANEL},
    [PANEL_DISPLAY] = {list_display, COLOR_PANEL},
    [PANEL_TOOL] = {list_tool, COLOR_PANEL},
    [PANEL_STATISTICS] = {list_statistics, COLOR_PANEL},
    [PANEL_NOTICES] = {list_notices, COLOR_PANEL},
    [PANEL_LOADING] = {list_loading, COLOR_PANEL},
    [PANEL_HELP] = {list_help, COLOR_PANEL},
    [PANEL_MENU] = {list_menu, COLOR_PANEL},
    [PANEL_QUESTION] = {list_question, COLOR_PANEL},
    [PANEL_TIP] = {list_tip, COLOR_CONTROL},
};

lam_status panels_init(viewer *v) {
    v->ui.window = &v->window;
    v->tree_width = 248;
    v->shows_tree = true;
    v->shows_properties = v->window.height / v->window.ratio >= ROOMY_HEIGHT;
    for (size_t i = 0; i < PANEL_COUNT; i++)
        TRY(panel_init(&v->panels[i], &v->ui, kinds[i].background));
    panels_lay_out(v);
    return LAM_OK;
}

void panels_finish(viewer *v) {
    for (size_t i = 0; i < PANEL_COUNT; i++)
        panel_finish(&v->panels[i]);
}

void panels_list(viewer *v) {
    const int focused = v->ui.field.id;
    v->ui.tip[0] = '\0';
    v->ui.field.is_listed = false;
    for (size_t i = 0; i < PANEL_COUNT; i++) {
        panel *p = &v->panels[i];
        const bool is_floating = i >= PANEL_STATISTICS;
        p->listed.count = 0;
        if (kinds[i].list && (is_floating || p->area.width > 0))
            kinds[i].list(v, p);
        if (is_floating && p->listed.count == 0)
            p->area = (lam_rect){0};
    }
    if (v->ui.field.id == focused && !v->ui.field.is_listed)
        ui_blur(&v->ui);
}
