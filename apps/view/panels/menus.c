/* The menus: that of the File button, and that of the right button. */
#include "apps/view/commands.h"
#include "apps/view/files/files.h"
#include "apps/view/files/recent.h"
#include "apps/view/looks.h"
#include "apps/view/message.h"
#include "panels.h"

#include <math.h>
#include <stdio.h>

enum { ITEM_HEIGHT = 24, EDGE = 5, FILE_WIDTH = 290, PART_WIDTH = 232 };

/* Items, one below the other. A click on any of them closes the menu. */
typedef struct menu {
    viewer *viewer;
    panel *panel;
    int y, width;
} menu;

static lam_rect take_row(menu *m) {
    m->y += ITEM_HEIGHT;
    return (lam_rect){GAP, m->y - ITEM_HEIGHT, m->width - 2 * GAP, ITEM_HEIGHT};
}

static bool closes(const menu *m, bool was_clicked) {
    if (was_clicked)
        m->viewer->menu.kind = MENU_NONE;
    return was_clicked;
}

static bool item(menu *m, const char *text, const char *key, bool is_enabled) {
    lam_rect row = take_row(m);
    const lam_rect whole = {1, row.y, m->width - 2, row.height};
    if (is_enabled && ui_is_over(m->panel, whole))
        panel_fill(m->panel, whole, COLOR_HOVER);
    panel_text(m->panel, row, key, TEXT_NORMAL, LAM_ALIGN_RIGHT, COLOR_DIM);
    row.width -= text_width(key, TEXT_NORMAL);
    panel_text(m->panel, row, text, TEXT_NORMAL, LAM_ALIGN_LEFT,
               is_enabled ? COLOR_TEXT : COLOR_DISABLED);
    return closes(m, is_enabled && ui_clicked(m->panel, whole));
}

static void command_item(menu *m, const char *text, SDL_Keycode key, uint32_t modifiers) {
    const command *c = command_for_key(key, modifiers);
    char key_name[24];
    command_key_name(c, key_name, sizeof key_name);
    if (item(m, text, key_name, command_is_enabled(m->viewer, c)))
        command_run(m->viewer, c);
}

static void rule(menu *m) {
    panel_fill(m->panel, (lam_rect){1, m->y + 4, m->width - 2, 1}, COLOR_BORDER);
    m->y += 9;
}

static void heading(menu *m, const char *text) {
    panel_text(m->panel, take_row(m), text, TEXT_SMALL, LAM_ALIGN_LEFT, COLOR_DIM);
}

static void list_file_menu(menu *m) {
    viewer *v = m->viewer;
    command_item(m, "Open…", 'o', LAM_MODIFIER_CONTROL);
    command_item(m, "Add a file…", 'o', LAM_MODIFIER_CONTROL | LAM_MODIFIER_SHIFT);
    command_item(m, "Reload", SDLK_F5, 0);
    command_item(m, "Save", 's', LAM_MODIFIER_CONTROL);
    command_item(m, "Save as…", 's', LAM_MODIFIER_CONTROL | LAM_MODIFIER_SHIFT);
    const path_list *recent = &v->menu.recent;
    if (recent->count > 0)
        rule(m);
    for (size_t i = 0; i < recent->count && i < MOST_RECENT; i++) {
        ui_tip(m->panel, (lam_rect){0, m->y, m->width, ITEM_HEIGHT}, recent->paths[i]);
        if (item(m, file_name(recent->paths[i]), "", true))
            viewer_check(v, files_open(v, &recent->paths[i], 1));
    }
    rule(m);
    command_item(m, "Quit", 'q', LAM_MODIFIER_CONTROL);
}

static lam_status list_colors(menu *m) {
    static const uint32_t colors[] = {0xD9453D, 0xEE8A2F, 0xF2CC3D, 0x4CAF62, 0x35B5C4,
                                      0x3F7BE0, 0x9A62D1, 0xF2F2F2, 0x4A4F57};
    heading(m, "COLOUR");
    const lam_rect row = take_row(m);
    const int step = (row.width + 4) / (int)SDL_arraysize(colors);
    for (int i = 0; i < (int)SDL_arraysize(colors); i++) {
        const lam_rect area = {row.x + i * step, row.y, step - 4, step - 4};
        if (ui_is_over(m->panel, area))
            panel_fill(m->panel, (lam_rect){area.x - 2, area.y - 2, step, step}, COLOR_TEXT);
        panel_fill(m->panel, area, colors[i]);
        if (closes(m, ui_clicked(m->panel, area)))
            TRY(looks_color_selection(m->viewer->document, lam_rgb(colors[i])));
    }
    return LAM_OK;
}

static lam_status list_transparency(menu *m, const lam_object *part) {
    static const char *const names[] = {"None", "25%", "50%", "75%"};
    heading(m, "TRANSPARENCY");
    const lam_rect row = take_row(m);
    const int step = (row.width + 4) / 4;
    for (int i = 0; i < 4; i++) {
        const bool is_on = fabs(lam_object_transparency(part) - i / 4.0) < 1e-3;
        if (closes(m, ui_button(m->panel, (lam_rect){row.x + i * step, row.y, step - 4, 22},
                                names[i], is_on)))
            TRY(looks_fade_selection(m->viewer->document, i / 4.0));
    }
    m->y += 4;
    return item(m, "As in the file", "", true) ? looks_reset_selection(m->viewer->document)
                                               : LAM_OK;
}

static lam_status list_part_menu(menu *m) {
    viewer *v = m->viewer;
    const document *d = v->document;
    lam_object *selected = lam_context_owner_object(d->context, document_selected_owner(d));
    const lam_object *part = document_selected_part(d);
    if (is_measurement(d, selected))
        return item(m, "Delete this measurement", "", true)
                   ? lam_context_remove(d->context, selected)
                   : LAM_OK;
    if (part) {
        command_item(m, "Hide", 'h', 0);
        command_item(m, "Isolate", 'i', 0);
    }
    command_item(m, "Show all", 'a', 0);
    command_item(m, part ? "Fit it" : "Fit the model", 'f', part ? LAM_MODIFIER_SHIFT : 0);
    if (!part)
        command_item(m, "Name and keep this view", 'b', 0);
    const lam_owner face = v->menu.face;
    if (face.kind == LAM_OWNER_FACE && item(m, "Section on this face or its axis", "", true))
        TRY(tool_cut_at(v, face));
    if (!part || lam_object_is_annotation(part))
        return LAM_OK;
    rule(m);
    TRY(list_colors(m));
    return list_transparency(m, part);
}

void list_menu(viewer *v, panel *p) {
    if (v->menu.kind == MENU_NONE)
        return;
    menu m = {v, p, EDGE, v->menu.kind == MENU_FILE ? FILE_WIDTH : PART_WIDTH};
    if (v->menu.kind == MENU_FILE)
        list_file_menu(&m);
    else
        viewer_check(v, list_part_menu(&m));
    panel_place(v, p, (lam_rect){v->menu.x, v->menu.y, m.width, m.y + EDGE});
}
