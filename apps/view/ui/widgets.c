/* Widgets keep no state: where the press began says which one a drag belongs to. */
#include "panel.h"

#include <math.h>

enum { CORNER = 4, KNOB = 14, BAR_WIDTH = 12, LEAST_THUMB = 28, PIXELS_PER_NOTCH = 72 };

bool rect_contains(lam_rect area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static bool began_in(const panel *p, lam_rect area) {
    return p->ui->owner == p &&
           rect_contains(area, p->ui->press_x - p->area.x, p->ui->press_y - p->area.y);
}

bool ui_is_over(const panel *p, lam_rect area) {
    const ui_state *ui = p->ui;
    return ui->owner == p && rect_contains(area, ui->x - p->area.x, ui->y - p->area.y) &&
           (!ui->is_down || began_in(p, area));
}

bool ui_is_dragged(const panel *p, lam_rect area) {
    return (p->ui->is_down || p->ui->was_released) && began_in(p, area);
}

bool ui_clicked(const panel *p, lam_rect area) {
    return p->ui->was_released && began_in(p, area) && ui_is_over(p, area);
}

void ui_tip(panel *p, lam_rect area, const char *text) {
    if (!ui_is_over(p, area) || p->ui->is_down)
        return;
    SDL_utf8strlcpy(p->ui->tip, text, sizeof p->ui->tip);
    p->ui->tip_area = (lam_rect){p->area.x + area.x, p->area.y + area.y, area.width, area.height};
}

bool ui_button(panel *p, lam_rect area, const char *label, bool is_on) {
    const uint32_t idle = ui_is_over(p, area) ? COLOR_HOVER : COLOR_CONTROL;
    panel_round(p, area, CORNER, is_on ? COLOR_ACCENT : idle);
    panel_text(p, area, label, TEXT_NORMAL, LAM_ALIGN_CENTER, COLOR_TEXT);
    return ui_clicked(p, area);
}

bool ui_icon_button(panel *p, lam_rect area, const char *icon, const char *tip) {
    const bool is_over = ui_is_over(p, area);
    if (is_over)
        panel_round(p, area, CORNER, COLOR_HOVER);
    panel_icon(p, area, icon, is_over ? COLOR_TEXT : COLOR_DIM);
    ui_tip(p, area, tip);
    return ui_clicked(p, area);
}

bool ui_switch(panel *p, lam_rect area, const char *label, bool is_on) {
    const lam_rect track = {area.x + area.width - 30, area.y + (area.height - 16) / 2, 30, 16};
    const uint32_t idle = ui_is_over(p, area) ? COLOR_DISABLED : COLOR_HOVER;
    panel_text(p, (lam_rect){area.x, area.y, area.width - 34, area.height}, label, TEXT_NORMAL,
               LAM_ALIGN_LEFT, COLOR_TEXT);
    panel_round(p, track, 8, is_on ? COLOR_ACCENT : idle);
    panel_round(p, (lam_rect){track.x + (is_on ? 16 : 2), track.y + 2, 12, 12}, 6, COLOR_TEXT);
    return ui_clicked(p, area);
}

bool ui_slider(panel *p, lam_rect area, double *share) {
    const int length = area.width - KNOB;
    const int left = area.x + KNOB / 2;
    const int middle = area.y + area.height / 2;
    const double before = *share;
    if (ui_is_dragged(p, area))
        *share = SDL_clamp((double)(p->ui->x - p->area.x - left) / length, 0, 1);
    const int done = (int)lround(SDL_clamp(*share, 0, 1) * length);
    panel_fill(p, (lam_rect){left, middle - 2, length, 4}, COLOR_HOVER);
    panel_fill(p, (lam_rect){left, middle - 2, done, 4}, COLOR_ACCENT);
    panel_round(p, (lam_rect){area.x + done, middle - KNOB / 2, KNOB, KNOB}, KNOB / 2, COLOR_TEXT);
    return *share != before;
}

void ui_scroll(panel *p, lam_rect area, int content, int *offset) {
    const int range = content - area.height;
    if (range <= 0 || area.height <= LEAST_THUMB) {
        *offset = 0;
        return;
    }
    const lam_rect bar = {area.x + area.width - BAR_WIDTH, area.y, BAR_WIDTH, area.height};
    const int thumb = SDL_max((int)((double)area.height * area.height / content), LEAST_THUMB);
    const double travel = SDL_max(area.height - thumb, 1);
    double wanted = *offset;
    if (ui_is_dragged(p, bar))
        wanted = (p->ui->y - p->area.y - area.y - thumb / 2.0) / travel * range;
    else if (p->ui->owner == p)
        wanted -= p->ui->wheel * PIXELS_PER_NOTCH;
    *offset = (int)SDL_clamp(wanted, 0, range);
    const bool is_hot = ui_is_over(p, bar) || ui_is_dragged(p, bar);
    panel_round(p, (lam_rect){bar.x + 3, bar.y + (int)(*offset * travel / range), 6, thumb}, 3,
                is_hot ? COLOR_DIM : COLOR_DISABLED);
}
