#include "tree.h"

#include <SDL.h>

/* A new tree opens level by level, for as long as it stays this short. */
enum { OPENING_LINES = 40 };

tree_row *tree_row_of(const lam_object *object) {
    return lam_object_user(object);
}

bool tree_shows_children(const tree *t, const tree_row *row) {
    return row->is_open || (*t->query && row->holds_found);
}

static void list_lines(tree *t) {
    size_t end_of_found = *t->query ? 0 : t->row_count; /* Of the open row that was last found. */
    t->line_count = 0;
    for (size_t i = 0; i < t->row_count;) {
        tree_row *row = &t->rows[i];
        const bool is_listed = i < end_of_found || row->is_found || row->holds_found;
        if (is_listed)
            t->lines[t->line_count++] = row;
        if (row->is_found && row->is_open)
            end_of_found = SDL_max(end_of_found, i + row->size);
        i += is_listed && tree_shows_children(t, row) ? 1 : row->size;
    }
}

/* Annotations start closed, and do not count. */
static uint32_t opening_depth(const tree *t) {
    size_t rows_at_depth[OPENING_LINES + 1] = {0};
    for (const tree_row *row = t->rows; row < t->rows + t->row_count;
         row += lam_object_is_annotation(row->object) ? row->size : 1)
        if (row->depth <= OPENING_LINES)
            rows_at_depth[row->depth]++;
    uint32_t depth = 0;
    for (size_t lines = 1; depth < OPENING_LINES; depth++) {
        const bool is_only_row = rows_at_depth[depth] == 1 && lines == depth + 1;
        lines += rows_at_depth[depth + 1];
        if (lines > OPENING_LINES && !is_only_row)
            break;
    }
    return depth;
}

/* What lies below an annotation only draws it. */
static lam_object *next_listed(lam_object *object, const lam_object *root) {
    if (!lam_pmi_get(object))
        return lam_object_next(object, root);
    while (object != root && !lam_object_next_sibling(object))
        object = lam_object_parent(object);
    return object == root ? NULL : lam_object_next_sibling(object);
}

static void add_rows(tree *t, lam_object *root) {
    uint32_t counts[3] = {0};
    for (lam_object *o = root; o; o = next_listed(o, root)) {
        tree_row *row = &t->rows[t->row_count++];
        tree_row *parent = o == root ? NULL : tree_row_of(lam_object_parent(o));
        *row = tree_row_of(o) ? *tree_row_of(o) : (tree_row){o, .is_open = true};
        row->parent = parent;
        row->size = 1;
        row->depth = parent ? parent->depth + 1 : 0;
        row->number = ++counts[lam_pmi_get(o) ? 2 : lam_object_shape(o) != NULL];
        lam_object_set_user(o, row);
    }
    for (size_t i = t->row_count; i-- > 0;)
        if (t->rows[i].parent)
            t->rows[i].parent->size += t->rows[i].size;
}

lam_status tree_renew(tree *t, lam_object *root) {
    size_t count = 0;
    for (lam_object *o = root; o; o = next_listed(o, root))
        count++;
    tree grown = {.rows = lam_alloc(count, sizeof *t->rows),
                  .lines = lam_alloc(count, sizeof *t->lines)};
    if (!grown.rows || !grown.lines) {
        tree_finish(&grown);
        return LAM_ERROR_MEMORY;
    }
    add_rows(&grown, root);
    tree_finish(t);
    *t = grown;
    const uint32_t depth = opening_depth(t);
    for (tree_row *row = t->rows; row < t->rows + count; row++) {
        row->is_open &= row->depth < depth && !lam_object_is_annotation(row->object);
        row->is_found = row->holds_found = false;
    }
    list_lines(t);
    return LAM_OK;
}

void tree_finish(tree *t) {
    lam_free(t->rows);
    lam_free(t->lines);
}

lam_status tree_search(tree *t, const char *query) {
    lam_object **found = lam_alloc(t->row_count, sizeof *found);
    if (!found)
        return LAM_ERROR_MEMORY;
    size_t count;
    query += strspn(query, " ");
    const lam_status status =
        lam_object_search(t->rows->object, query, found, t->row_count, &count);
    t->found_count = 0;
    SDL_utf8strlcpy(t->query, query, sizeof t->query);
    for (size_t i = 0; i < t->row_count; i++)
        t->rows[i].is_found = t->rows[i].holds_found = false;
    for (size_t i = 0; i < count && i < t->row_count; i++) {
        tree_row *row = tree_row_of(found[i]);
        if (!row)
            continue;
        t->found_count++;
        row->is_found = true;
        for (row = row->parent; row && !row->holds_found; row = row->parent)
            row->holds_found = true;
    }
    lam_free(found);
    list_lines(t);
    return status;
}

tree_row *tree_next_found(const tree *t, const tree_row *after) {
    const size_t start = after ? (size_t)(after - t->rows) + 1 : 0;
    for (size_t i = 0; i < t->row_count; i++)
        if (t->rows[(start + i) % t->row_count].is_found)
            return &t->rows[(start + i) % t->row_count];
    return NULL;
}

void tree_set_open(tree *t, tree_row *row, bool is_open) {
    row->is_open = is_open;
    list_lines(t);
}

void tree_open_ancestors(tree *t, const tree_row *row) {
    bool has_changed = false;
    for (tree_row *above = row->parent; above; above = above->parent) {
        has_changed |= !above->is_open;
        above->is_open = true;
    }
    if (has_changed)
        list_lines(t);
}

size_t tree_line_of(const tree *t, const tree_row *row) {
    size_t low = 0;
    for (size_t high = t->line_count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (t->lines[middle] <= row)
            low = middle;
        else
            high = middle;
    }
    return low;
}
