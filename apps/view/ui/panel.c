/* A panel is a scene of its own, with one structure in the overlay layer, and one view. */
#include "panel.h"

#include "apps/common/terminal.h"

enum { LINE_HEIGHT = 18 };

lam_status panel_init(panel *p, ui_state *ui, uint32_t background) {
    *p = (panel){.ui = ui};
    TRY(lam_scene_create(&p->scene));
    TRY(lam_view_create(p->scene, NULL, &p->view));
    TRY(lam_view_set_background(p->view, LAM_DESC(lam_background, .color = lam_rgb(background))));
    TRY(lam_structure_create(p->scene, &p->structure));
    TRY(lam_structure_set_layer(p->structure, LAM_LAYER_OVERLAY));
    lam_structure_display(p->structure);
    return lam_structure_set_persistence(
        p->structure,
        LAM_DESC(lam_persistence, .mode = LAM_PERSIST_2D, .corner = LAM_CORNER_TOP_LEFT));
}

static void release_labels(draw_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        lam_array_unref(list->commands[i].label);
        list->commands[i].label = NULL;
    }
}

void panel_finish(panel *p) {
    release_labels(&p->drawn);
    lam_free(p->drawn.commands);
    lam_free(p->listed.commands);
    lam_structure_unref(p->structure);
    lam_view_destroy(p->view);
    lam_scene_destroy(p->scene);
    lam_target_destroy(p->target);
}

static bool is_as_drawn(const panel *p) {
    if (p->listed.count != p->drawn.count)
        return false;
    for (size_t i = 0; i < p->listed.count; i++)
        if (memcmp(&p->listed.commands[i], &p->drawn.commands[i], offsetof(draw_command, label)) !=
            0)
            return false;
    return true;
}

static lam_status repaint(panel *p) {
    const lam_status status = paint_commands(p->structure, &p->listed, &p->drawn);
    release_labels(&p->drawn);
    const draw_list spare = p->drawn;
    p->drawn = p->listed;
    p->listed = spare;
    return status;
}

lam_status panel_redraw(panel *p, bool *changed) {
    const window *w = p->ui->window;
    const lam_rect place = p->area.width > 0 ? window_pixels(w, p->area) : (lam_rect){0};
    *changed |= memcmp(&place, &p->pasted, sizeof place) != 0;
    p->pasted = place;
    if (place.width == 0)
        return LAM_OK;
    TRY(window_fit_target(w, &p->target, place));
    if (!lam_view_target(p->view))
        TRY(lam_view_set_target(p->view, p->target));
    if (lam_view_pixel_ratio(p->view) != w->ratio)
        TRY(lam_view_set_pixel_ratio(p->view, w->ratio));
    if (!is_as_drawn(p))
        TRY(repaint(p));
    if (!lam_view_is_stale(p->view))
        return LAM_OK;
    *changed = true;
    return lam_view_redraw(p->view);
}

/* Without memory for it, a command is left out until a later pass. */
static void add(panel *p, draw_command added, const char *text) {
    draw_list *list = &p->listed;
    if (list->count == list->capacity) {
        draw_command *grown = lam_realloc(list->commands, 2 * list->capacity + 32, sizeof *grown);
        if (!grown)
            return;
        list->commands = grown;
        list->capacity = 2 * list->capacity + 32;
    }
    SDL_utf8strlcpy(added.text, text, sizeof added.text);
    make_printable(added.text, false);
    if (added.area.width > 0 && added.area.height > 0)
        list->commands[list->count++] = added;
}

void panel_fill(panel *p, lam_rect area, uint32_t color) {
    add(p, (draw_command){.kind = DRAW_FILL, .area = area, .color = color}, "");
}

void panel_round(panel *p, lam_rect area, int radius, uint32_t color) {
    add(p, (draw_command){.kind = DRAW_ROUNDED, .area = area, .color = color, .size = radius}, "");
}

void panel_frame(panel *p, int width, int height) {
    panel_fill(p, (lam_rect){0, 0, width, 1}, COLOR_BORDER);
    panel_fill(p, (lam_rect){0, height - 1, width, 1}, COLOR_BORDER);
    panel_fill(p, (lam_rect){0, 0, 1, height}, COLOR_BORDER);
    panel_fill(p, (lam_rect){width - 1, 0, 1, height}, COLOR_BORDER);
}

void panel_icon(panel *p, lam_rect area, const char *name, uint32_t color) {
    add(p, (draw_command){.kind = DRAW_ICON, .area = area, .color = color}, name);
}

void panel_text(panel *p, lam_rect area, const char *text, int size, lam_text_align align,
                uint32_t color) {
    if (*text)
        add(p,
            (draw_command){
                .kind = DRAW_TEXT, .area = area, .color = color, .size = size, .align = align},
            text);
}

/* Copies as many whole words as fit, or one that does not, and returns their length in bytes. */
static size_t take_line(const char *text, int width, char *line, size_t size) {
    size_t length = 0;
    for (size_t end = 0; text[end] && end + 1 < size;) {
        end += 1 + strcspn(text + end + 1, " /");
        const size_t copied = SDL_utf8strlcpy(line, text, SDL_min(end + 1, size));
        make_printable(line, false);
        if (length > 0 && text_width(line, TEXT_NORMAL) > width)
            break;
        length = SDL_max(copied, 1);
    }
    line[length] = '\0';
    return length;
}

int panel_paragraph(panel *p, lam_rect area, const char *text, uint32_t color) {
    int height = 0;
    for (; *text && height + LINE_HEIGHT <= area.height; height += LINE_HEIGHT) {
        char line[sizeof((draw_command *)NULL)->text];
        text += take_line(text, area.width, line, sizeof line);
        text += strspn(text, " ");
        panel_text(p, (lam_rect){area.x, area.y + height, area.width, LINE_HEIGHT}, line,
                   TEXT_NORMAL, LAM_ALIGN_LEFT, color);
    }
    return height;
}
