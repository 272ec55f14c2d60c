#include "browser.h"

enum { SCROLL_WIDTH = 12 };

row_walk rows_begin(panel *p, lam_rect list, size_t count, int *scroll) {
    const int content = (int)count * ROW_HEIGHT + list.height % ROW_HEIGHT;
    const int width = content > list.height ? list.width - SCROLL_WIDTH : list.width;
    ui_scroll(p, list, content, scroll);
    return (row_walk){(size_t)(*scroll / ROW_HEIGHT),
                      count,
                      {0, list.y, width, ROW_HEIGHT},
                      list.y + list.height};
}

bool rows_go_on(const row_walk *walk) {
    return walk->index < walk->count && walk->area.y < walk->bottom;
}

void rows_step(row_walk *walk) {
    walk->index++;
    walk->area.y += ROW_HEIGHT;
}

void row_name(panel *p, lam_rect area, const char *name, uint32_t color) {
    panel_text(p, area, name, TEXT_NORMAL, LAM_ALIGN_LEFT, color);
    if (ui_is_over(p, area) && text_width(name, TEXT_NORMAL) > area.width)
        ui_tip(p, area, name);
}

bool row_eye(panel *p, lam_rect row, bool is_shown) {
    const lam_rect eye = {row.width - EYE_WIDTH, row.y, EYE_WIDTH, row.height};
    const uint32_t idle = is_shown && !ui_is_over(p, row) ? COLOR_DISABLED : COLOR_DIM;
    panel_icon(p, eye, is_shown ? "eye" : "hide", ui_is_over(p, eye) ? COLOR_TEXT : idle);
    return ui_clicked(p, eye);
}
