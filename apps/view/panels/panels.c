#include "panels.h"

static const struct {
    panel_lister *list;
    uint32_t background;
} kinds[PANEL_COUNT] = {
    [PANEL_ROW_DIVIDER] = {NULL, COLOR_DISABLED},
    [PANEL_COLUMN_DIVIDER] = {NULL, COLOR_DISABLED},
    [PANEL_TOOLBAR] = {list_toolbar, COLOR_BAR},
    [PANEL_STATUS] = {list_status, COLOR_BAR},
    [PANEL_TREE] = {list_tree, COLOR_PANEL},
    [PANEL_DISPLAY] = {list_display, COLOR_PANEL},
    [PANEL_TOOL] = {list_tool, COLOR_PANEL},
    [PANEL_STATISTICS] = {list_statistics, COLOR_PANEL},
    [PANEL_NOTICES] = {list_notices, COLOR_PANEL},
    [PANEL_LOADING] = {list_loading, COLOR_PANEL},
    [PANEL_HELP] = {list_help, COLOR_PANEL},
    [PANEL_TIP] = {list_tip, COLOR_CONTROL},
};

lam_status panels_init(viewer *v) {
    v->ui.window = &v->window;
    v->tree_width = 248;
    v->shows_tree = true;
    for (size_t i = 0; i < PANEL_COUNT; i++)
        TRY(panel_init(&v->panels[i], &v->ui, kinds[i].background));
    panels_lay_out(v);
    return LAM_OK;
}

void panels_finish(viewer *v) {
    for (size_t i = 0; i < PANEL_COUNT; i++)
        panel_finish(&v->panels[i]);
}

void panels_lay_out(viewer *v) {
    const int width = (int)SDL_ceil(v->window.width / v->window.ratio);
    const int height = (int)SDL_ceil(v->window.height / v->window.ratio);
    const int top = SDL_min(TOOLBAR_HEIGHT, height / 3);
    const int bottom = height - SDL_min(STATUS_HEIGHT, height / 3);
    const int left = v->shows_tree ? SDL_min(v->tree_width, width * 2 / 5) : 0;
    const int right = width - (v->shows_display ? SDL_min(DISPLAY_WIDTH, width * 4 / 9) : 0);
    const lam_rect scene = {left, top, right - left, bottom - top};
    const bool is_split = v->document->view_count > 1;
    panel *panels = v->panels;
    v->scene_area = scene;
    panels[PANEL_TOOLBAR].area = (lam_rect){0, 0, width, top};
    panels[PANEL_STATUS].area = (lam_rect){0, bottom, width, height - bottom};
    panels[PANEL_TREE].area = (lam_rect){0, top, left, scene.height};
    panels[PANEL_DISPLAY].area = (lam_rect){right, top, width - right, scene.height};
    panels[PANEL_ROW_DIVIDER].area =
        (lam_rect){left, top + scene.height / 2, is_split * scene.width, 1};
    panels[PANEL_COLUMN_DIVIDER].area =
        (lam_rect){left + scene.width / 2, top, is_split, scene.height};
}

void panels_list(viewer *v) {
    v->ui.tip[0] = '\0';
    for (size_t i = 0; i < PANEL_COUNT; i++) {
        panel *p = &v->panels[i];
        const bool is_floating = i >= PANEL_TOOL;
        p->listed.count = 0;
        if (kinds[i].list && (is_floating || p->area.width > 0))
            kinds[i].list(v, p);
        if (is_floating && p->listed.count == 0)
            p->area = (lam_rect){0};
    }
}

panel *panels_at(viewer *v, int x, int y) {
    for (size_t i = PANEL_TIP; i-- > PANEL_TOOLBAR;)
        if (rect_contains(v->panels[i].area, x, y))
            return &v->panels[i];
    return NULL;
}

void panel_float(const viewer *v, panel *p, int width, int height, double x_share, double y_share) {
    const lam_rect room = v->scene_area;
    const int x = room.x + GAP + (int)(x_share * (room.width - 2 * GAP - width));
    const int y = room.y + GAP + (int)(y_share * (room.height - 2 * GAP - height));
    const lam_rect last = v->panels[PANEL_STATUS].area;
    panel_frame(p, width, height);
    p->area = (lam_rect){SDL_max(SDL_min(x, last.width - width), 0),
                         SDL_max(SDL_min(y, last.y + last.height - height), 0), width, height};
}
