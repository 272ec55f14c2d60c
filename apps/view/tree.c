#include "tree.h"

/* A new tree opens level by level, for as long as it stays this short. */
enum { OPENING_LINES = 40 };

tree_row *tree_row_of(const lam_object *object) {
    return lam_object_user(object);
}

static void list_lines(tree *t) {
    t->line_count = 0;
    for (size_t i = 0; i < t->row_count; i += t->rows[i].is_open ? 1 : t->rows[i].size)
        t->lines[t->line_count++] = &t->rows[i];
}

static void open_first_levels(tree *t) {
    size_t rows_at_depth[OPENING_LINES + 1] = {0};
    for (size_t i = 0; i < t->row_count; i++)
        if (t->rows[i].depth <= OPENING_LINES)
            rows_at_depth[t->rows[i].depth]++;
    uint32_t depth = 0;
    for (size_t lines = 1; depth < OPENING_LINES; depth++) {
        const bool is_only_row = rows_at_depth[depth] == 1 && lines == depth + 1;
        lines += rows_at_depth[depth + 1];
        if (lines > OPENING_LINES && !is_only_row)
            break;
    }
    for (size_t i = 0; i < t->row_count; i++)
        t->rows[i].is_open = t->rows[i].depth < depth;
}

lam_status tree_init(tree *t, lam_object *root) {
    size_t count = 0;
    for (const lam_object *o = root; o; o = lam_object_next(o, root))
        count++;
    *t = (tree){.rows = lam_alloc(count, sizeof *t->rows),
                .lines = lam_alloc(count, sizeof *t->lines)};
    if (!t->rows || !t->lines)
        return LAM_ERROR_MEMORY;
    uint32_t counts[2] = {0};
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        tree_row *row = &t->rows[t->row_count++];
        tree_row *parent = o == root ? NULL : tree_row_of(lam_object_parent(o));
        *row = (tree_row){
            .object = o, .parent = parent, .size = 1, .depth = parent ? parent->depth + 1 : 0};
        row->number = ++counts[lam_object_shape(o) != NULL];
        lam_object_set_user(o, row);
    }
    for (size_t i = count; i-- > 0;)
        if (t->rows[i].parent)
            t->rows[i].parent->size += t->rows[i].size;
    open_first_levels(t);
    list_lines(t);
    return LAM_OK;
}

void tree_finish(tree *t) {
    lam_free(t->rows);
    lam_free(t->lines);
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
