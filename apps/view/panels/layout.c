/* Where the panels are. */
#include "panels.h"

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
