#include "apps/view/commands.h"
#include "panels.h"

enum { WIDEST_BUTTON = 58, LEAST_LABELLED = 48, GROUP_GAP = 13, MARGIN = 6 };

static void list_button(viewer *v, panel *p, const command *c, lam_rect area) {
    const bool is_enabled = command_is_enabled(v, c);
    const bool is_on = c->is_on && c->is_on(v, c->argument);
    if (is_on || (is_enabled && ui_is_over(p, area)))
        panel_round(p, area, 5, is_on ? COLOR_ACCENT : COLOR_CONTROL);

    const bool has_label = area.width + 2 >= LEAST_LABELLED;
    panel_icon(p, (lam_rect){area.x, area.y + 1, area.width, has_label ? 28 : area.height - 2},
               c->icon, is_enabled ? COLOR_TEXT : COLOR_DISABLED);
    const uint32_t label_color = is_on ? COLOR_TEXT : COLOR_DIM;
    if (has_label)
        panel_text(p, (lam_rect){area.x, area.y + 27, area.width, 16}, c->label, TEXT_SMALL,
                   LAM_ALIGN_CENTER, is_enabled ? label_color : COLOR_DISABLED);

    ui_tip(p, area, command_tip(c).text);
    if (ui_clicked(p, area))
        command_run(v, c);
}

void list_toolbar(viewer *v, panel *p) {
    int buttons = 0;
    int room = p->area.width - 2 * MARGIN + GROUP_GAP;
    for (const command *c = commands; c < commands + command_count; c++) {
        buttons += c->icon != NULL;
        room -= c->starts_group ? GROUP_GAP : 0;
    }
    const int width = SDL_min(room / SDL_max(buttons, 1), WIDEST_BUTTON);
    int x = MARGIN;
    for (const command *c = commands; c < commands + command_count; c++) {
        if (c->starts_group && c > commands) {
            panel_fill(p, (lam_rect){x + GROUP_GAP / 2, 12, 1, TOOLBAR_HEIGHT - 24}, COLOR_BORDER);
            x += GROUP_GAP;
        }
        if (!c->icon)
            continue;
        list_button(v, p, c, (lam_rect){x + 1, 4, width - 2, TOOLBAR_HEIGHT - 8});
        x += width;
    }
}

void list_tip(viewer *v, panel *p) {
    const ui_state *ui = &v->ui;
    if (!*ui->tip || v->hides_tip || (v->menu.kind && ui->owner != &v->panels[PANEL_MENU]))
        return;
    const lam_rect status = v->panels[PANEL_STATUS].area;
    const int width = SDL_min(text_width(ui->tip, TEXT_NORMAL) + 20, status.width);
    const int height = 26;
    const int x = ui->tip_area.x + (ui->tip_area.width - width) / 2;
    const int below = ui->tip_area.y + ui->tip_area.height + 8;
    panel_frame(p, width, height);
    panel_text(p, (lam_rect){10, 0, width - 18, height}, ui->tip, TEXT_NORMAL, LAM_ALIGN_LEFT,
               COLOR_TEXT);
    p->area =
        (lam_rect){SDL_clamp(x, 0, status.width - width),
                   below + height < status.y ? below : ui->tip_area.y - height - 6, width, height};
}
