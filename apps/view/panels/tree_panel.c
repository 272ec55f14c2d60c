/* The model tree. Only the rows in sight are listed, so its cost does not depend on the model. */
#include "apps/view/message.h"
#include "panels.h"

enum { ROW_HEIGHT = 24, INDENT = 14, EYE_WIDTH = 28, SCROLL_WIDTH = 12, GRIP_WIDTH = 3 };

/* Sweeping the pointer over larger assemblies than this would not be quick. */
enum { MOST_HOVERED = 2000 };

enum { COLOR_SELECTED_ROW = 0x27497F, COLOR_HOLDING_ROW = 0x28344A };

static lam_status select_range(const document *d, const tree_row *from, const tree_row *to) {
    const tree *t = &d->tree;
    const size_t first = tree_line_of(t, SDL_min(from, to));
    const size_t count = tree_line_of(t, SDL_max(from, to)) - first + 1;
    lam_owner *owners = lam_alloc(count, sizeof *owners);
    if (!owners)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        owners[i] = lam_object_owner(t->lines[first + i]->object);
    const lam_status status =
        lam_selection_apply(lam_context_selection(d->context), LAM_SCHEME_REPLACE, owners, count);
    lam_free(owners);
    return status;
}

static lam_status click_row(viewer *v, tree_row *row) {
    document *d = v->document;
    if (v->ui.modifiers & LAM_MODIFIER_SHIFT && d->tree.current)
        return select_range(d, d->tree.current, row);
    d->tree.current = row;
    const bool toggles = v->ui.modifiers & LAM_MODIFIER_CONTROL;
    TRY(lam_selection_apply_object(lam_context_selection(d->context),
                                   toggles ? LAM_SCHEME_TOGGLE : LAM_SCHEME_REPLACE, row->object));
    return v->ui.clicks == 2 && !toggles ? document_fit_selection(d) : LAM_OK;
}

static lam_status point_at(document *d, tree_row *row) {
    lam_selection *hover = lam_context_hover(d->context);
    const tree_row *before = d->tree.pointed;
    if (row == before)
        return LAM_OK;
    d->tree.pointed = row;
    if (row && row->size <= MOST_HOVERED)
        return lam_selection_apply_object(hover, LAM_SCHEME_REPLACE, row->object);
    /* The pointer may have gone straight on to the same part in a view. */
    lam_hit hit = LAM_INIT(lam_hit);
    TRY(lam_context_get_hovered(d->context, &hit));
    if (!hit.object)
        lam_selection_clear(hover);
    return LAM_OK;
}

/* The line that stands for the latest of a set, or NULL. */
static const tree_row *line_for(const document *d, lam_selection *set) {
    const lam_owner *owners;
    const size_t count = lam_selection_owners(set, &owners);
    const tree_row *row =
        count > 0 ? tree_row_of(lam_context_owner_object(d->context, owners[count - 1])) : NULL;
    return row ? d->tree.lines[tree_line_of(&d->tree, row)] : NULL;
}

static void list_row_background(const document *d, panel *p, const tree_row *row, lam_rect area) {
    lam_selection *selection = lam_context_selection(d->context);
    if (lam_selection_contains(selection, lam_object_owner(row->object)))
        panel_fill(p, area, COLOR_SELECTED_ROW);
    else if (ui_is_over(p, area) || row == line_for(d, lam_context_hover(d->context)))
        panel_fill(p, area, COLOR_CONTROL);
    else if (row == line_for(d, selection))
        panel_fill(p, area, COLOR_HOLDING_ROW);
}

static void list_row(viewer *v, panel *p, tree_row *row, lam_rect area) {
    document *d = v->document;
    const bool is_shown = lam_context_status(d->context, row->object) == LAM_OBJECT_DISPLAYED;
    const int indent = SDL_min((int)row->depth * INDENT, area.width / 2);
    const lam_rect arrow = {2 + indent, area.y, 18, area.height};
    const lam_rect eye = {area.width - EYE_WIDTH, area.y, EYE_WIDTH, area.height};
    const lam_rect name = {arrow.x + 40, area.y, eye.x - arrow.x - 40, area.height};
    const name_text label = part_name(row->object);
    const uint32_t quiet = is_shown ? COLOR_DIM : COLOR_DISABLED;

    list_row_background(d, p, row, area);
    if (row->size > 1)
        panel_icon(p, arrow, row->is_open ? "open" : "closed", COLOR_DIM);
    panel_icon(p, (lam_rect){arrow.x + 17, area.y, ICON_SIZE, area.height},
               lam_object_shape(row->object) ? "leaf" : "group", quiet);
    panel_text(p, name, label.text, TEXT_NORMAL, LAM_ALIGN_LEFT,
               is_shown ? COLOR_TEXT : COLOR_DISABLED);
    if (ui_is_over(p, name) && text_width(label.text, TEXT_NORMAL) > name.width)
        ui_tip(p, name, label.text);
    const uint32_t eye_color = is_shown && !ui_is_over(p, area) ? COLOR_DISABLED : COLOR_DIM;
    panel_icon(p, eye, is_shown ? "eye" : "hide", ui_is_over(p, eye) ? COLOR_TEXT : eye_color);

    if (ui_clicked(p, eye))
        viewer_check(v, is_shown ? lam_context_erase(d->context, row->object)
                                 : document_show(d, row->object));
    else if (row->size > 1 && ui_clicked(p, arrow))
        tree_set_open(&d->tree, row, !row->is_open);
    else if (ui_clicked(p, area))
        viewer_check(v, click_row(v, row));
}

static void reveal_current(tree *t, int height) {
    tree_open_ancestors(t, t->current);
    const int top = (int)tree_line_of(t, t->current) * ROW_HEIGHT;
    if (top < t->scroll || top + ROW_HEIGHT > t->scroll + height)
        t->scroll = top - height / 2;
    t->must_reveal = false;
}

void list_tree(viewer *v, panel *p) {
    tree *t = &v->document->tree;
    const lam_rect list = {0, 0, p->area.width - GRIP_WIDTH, p->area.height};
    if (t->must_reveal)
        reveal_current(t, list.height);
    const int content = *v->document->name ? (int)t->line_count * ROW_HEIGHT : 0;
    const int row_width = content > list.height ? list.width - SCROLL_WIDTH : p->area.width;
    ui_scroll(p, list, content, &t->scroll);

    tree_row *pointed = NULL;
    for (size_t line = (size_t)(t->scroll / ROW_HEIGHT); content > 0 && line < t->line_count;
         line++) {
        const lam_rect area = {0, (int)line * ROW_HEIGHT - t->scroll, row_width, ROW_HEIGHT};
        if (area.y >= list.height)
            break;
        pointed = ui_is_over(p, area) ? t->lines[line] : pointed;
        list_row(v, p, t->lines[line], area);
    }
    viewer_check(v, point_at(v->document, pointed));

    const lam_rect grip = {list.width, 0, GRIP_WIDTH, list.height};
    if (ui_is_over(p, grip) || ui_is_dragged(p, grip))
        panel_fill(p, grip, COLOR_ACCENT);
    if (ui_is_dragged(p, grip)) {
        v->tree_width = SDL_clamp(v->ui.x + 1, 140, v->panels[PANEL_TOOLBAR].area.width * 2 / 5);
        v->ui.press_x = v->tree_width - 1; /* The grip moves, and takes the drag with it. */
        p->area.width = v->tree_width;
        v->is_dragging = true;
    }
}
