/* The model tree. Only the rows in sight are listed, so its cost does not depend on the model. */
#include "apps/view/commands.h"
#include "apps/view/journal.h"
#include "apps/view/message.h"
#include "browser.h"

enum { INDENT = 14 };

/* Sweeping the pointer over larger assemblies than this would not be quick. */
enum { MOST_HOVERED = 2000 };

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

static const char *icon_of(const lam_object *object) {
    return lam_object_shape(object) ? "leaf" : lam_pmi_get(object) ? "note" : "group";
}

static lam_status list_row(viewer *v, panel *p, tree_row *row, lam_rect area) {
    document *d = v->document;
    const bool is_shown = lam_context_status(d->context, row->object) == LAM_OBJECT_DISPLAYED;
    const int indent = SDL_min((int)row->depth * INDENT, area.width / 2);
    const lam_rect arrow = {2 + indent, area.y, 18, area.height};
    const uint32_t quiet = is_shown ? COLOR_DIM : COLOR_DISABLED;

    list_row_background(d, p, row, area);
    if (row->size > 1)
        panel_icon(p, arrow, tree_shows_children(&d->tree, row) ? "open" : "closed", COLOR_DIM);
    panel_icon(p, (lam_rect){arrow.x + 17, area.y, ICON_SIZE, area.height}, icon_of(row->object),
               quiet);
    row_name(p,
             (lam_rect){arrow.x + 40, area.y, area.width - EYE_WIDTH - arrow.x - 40, area.height},
             part_name(row->object).text,
             is_shown && (row->is_found || !*d->tree.query) ? COLOR_TEXT : quiet);

    if (row_eye(p, area, is_shown))
        return is_shown ? lam_context_erase(d->context, row->object)
                        : document_show(d, row->object);
    if (row->size > 1 && ui_clicked(p, arrow))
        tree_set_open(&d->tree, row, !row->is_open);
    else if (ui_clicked(p, area))
        return click_row(v, row);
    else if (v->ui.was_right_clicked && ui_is_over(p, area))
        return open_part_menu(v, row->object, (lam_owner){0});
    return LAM_OK;
}

static void reveal_current(tree *t, int height) {
    tree_open_ancestors(t, t->current);
    const int top = (int)tree_line_of(t, t->current) * ROW_HEIGHT;
    if (top < t->scroll || top + 2 * ROW_HEIGHT > t->scroll + height)
        t->scroll = top - height / 2;
    t->must_reveal = false;
}

static lam_status select_next_found(document *d) {
    tree *t = &d->tree;
    tree_row *row = tree_next_found(t, t->current);
    if (!row)
        return LAM_OK;
    t->current = row;
    t->must_reveal = true;
    TRY(lam_selection_apply_object(lam_context_selection(d->context), LAM_SCHEME_REPLACE,
                                   row->object));
    return document_show_through(d, true);
}

static lam_status search(viewer *v, const char *query) {
    tree *t = &v->document->tree;
    TRY(tree_search(t, query));
    t->scroll = 0;
    t->must_reveal = !*t->query && t->current;
    t->current = *t->query ? NULL : t->current;
    journal_numbers(v, "search", t->query, &(double){(double)t->found_count}, 1);
    return LAM_OK;
}

static lam_status list_search(viewer *v, panel *p, lam_rect area) {
    const tree *t = &v->document->tree;
    lam_rect field = {8, area.y + 6, area.width - 16, 24};
    if (*t->query) {
        const count_text count = grouped(t->found_count);
        const int width = text_width(count.text, TEXT_NORMAL) + 8;
        field.width -= width + 24;
        panel_text(p, (lam_rect){field.x + field.width, field.y, width, 24}, count.text,
                   TEXT_NORMAL, LAM_ALIGN_RIGHT, t->found_count ? COLOR_DIM : COLOR_WARNING);
        if (ui_icon_button(p, (lam_rect){area.width - 30, field.y, 24, 24}, "close",
                           "End the search"))
            TRY(search(v, ""));
    }
    switch (ui_field(p, field, FIELD_SEARCH, t->query, "Search  (Ctrl+F)")) {
    case FIELD_CHANGED:
        return search(v, v->ui.field.text);
    case FIELD_CANCELLED:
        return search(v, "");
    case FIELD_ENTERED:
        return select_next_found(v->document);
    default:
        return LAM_OK;
    }
}

lam_status list_parts(viewer *v, panel *p, lam_rect area) {
    tree *t = &v->document->tree;
    TRY(list_search(v, p, area));
    area.y += HEAD_HEIGHT;
    area.height -= HEAD_HEIGHT;
    if (t->must_reveal)
        reveal_current(t, area.height);
    tree_row *pointed = NULL;
    for (row_walk r = rows_begin(p, area, *v->document->name ? t->line_count : 0, &t->scroll);
         rows_go_on(&r) && r.index < t->line_count; rows_step(&r)) {
        pointed = ui_is_over(p, r.area) ? t->lines[r.index] : pointed;
        TRY(list_row(v, p, t->lines[r.index], r.area));
    }
    return point_at(v->document, pointed);
}
