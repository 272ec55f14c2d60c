/* Where the panels are. */
#include "panels.h"

/* The tree gives way to the display panel, rather than leave the views less than this. */
enum { NARROWEST_SCENE = 260 };
enum { PROPERTIES_HEIGHT = 296 };

void panels_lay_out(viewer *v) {
    const int width = (int)SDL_ceil(v->window.width / v->window.ratio);
    const int height = (int)SDL_ceil(v->window.height / v->window.ratio);
    const int bars = SDL_min(TOOLBAR_HEIGHT, height / 4);
    const int top = bars + SDL_min(BAR_HEIGHT, height / 4);
    const int bottom = height - SDL_min(STATUS_HEIGHT, height / 4);
    const int right = width - (v->shows_display ? SDL_min(DISPLAY_WIDTH, width * 4 / 9) : 0);
    const int tree_width = SDL_min(v->tree_width, width * 2 / 5);
    const bool is_cramped = v->shows_display && right - tree_width < NARROWEST_SCENE;
    const int left = (v->shows_tree || v->shows_properties) && !is_cramped ? tree_width : 0;
    const lam_rect scene = {left, top, right - left, bottom - top};
    const bool is_split = v->document->view_count > 1;
    panel *panels = v->panels;
    v->scene_area = scene;
    panels[PANEL_TOOLBAR].area = (lam_rect){0, 0, width, bars};
    panels[PANEL_TOOL].area = (lam_rect){0, bars, width, top - bars};
    panels[PANEL_STATUS].area = (lam_rect){0, bottom, width, height - bottom};
    const int lower = !v->shows_tree        ? scene.height
                      : v->shows_properties ? SDL_min(scene.height * 9 / 20, PROPERTIES_HEIGHT)
                                            : 0;
    panels[PANEL_TREE].area = (lam_rect){0, top, v->shows_tree * left, scene.height - lower};
    panels[PANEL_PROPERTIES].area =
        (lam_rect){0, bottom - lower, v->shows_properties * left, lower};
    panels[PANEL_DISPLAY].area = (lam_rect){right, top, width - right, scene.height};
    panels[PANEL_ROW_DIVIDER].area =
        (lam_rect){left, top + scene.height / 2, is_split * scene.width, 1};
    panels[PANEL_COLUMN_DIVIDER].area =
        (lam_rect){left + scene.width / 2, top, is_split, scene.height};
}

panel *panels_at(viewer *v, int x, int y) {
    if (v->panels[PANEL_QUESTION].area.width > 0)
        return &v->panels[PANEL_QUESTION];
    for (size_t i = PANEL_TIP; i-- > PANEL_TOOLBAR;)
        if (rect_contains(v->panels[i].area, x, y))
            return &v->panels[i];
    return NULL;
}

void panel_place(const viewer *v, panel *p, lam_rect area) {
    const lam_rect last = v->panels[PANEL_STATUS].area;
    panel_frame(p, area.width, area.height);
    area.x = SDL_max(SDL_min(area.x, last.width - area.width), 0);
    area.y = SDL_max(SDL_min(area.y, last.y + last.height - area.height), 0);
    p->area = area;
}

void panel_float(const viewer *v, panel *p, int width, int height, double x_share, double y_share) {
    const lam_rect room = v->scene_area;
    const int x = room.x + GAP + (int)(x_share * (room.width - 2 * GAP - width));
    const int y = room.y + GAP + (int)(y_share * (room.height - 2 * GAP - height));
    panel_place(v, p, (lam_rect){x, y, width, height});
}
