/* The model's hierarchy as a flat list of rows, so that a panel can go straight to the few that are
 * in sight, however many there are. Each object's user pointer leads back to its row. */
#pragma once
#include <lamina/lamina.h>

typedef struct tree_row tree_row;
struct tree_row {
    lam_object *object;
    tree_row *parent;
    uint32_t size; /* Of the run of rows that it and its descendants take. */
    uint32_t depth;
    uint32_t number; /* Among the model's parts, its assemblies or its annotations, from 1. */
    bool is_open;
    bool is_found, holds_found; /* By the search. */

    /* The user has changed its look, and this is what it had. A transparency below 0 is none. */
    bool is_colored, is_faded, had_color;
    float former_transparency;
    lam_color former_color;
};

typedef struct tree {
    tree_row *rows; /* Parents first. */
    size_t row_count;
    tree_row **lines; /* The rows whose ancestors are all open, or that a search leaves. */
    size_t line_count;
    char query[128]; /* What is searched for, or "". */
    size_t found_count;

    /* The panel's state. */
    int scroll;
    tree_row *pointed; /* Under the pointer. */
    tree_row *current; /* Last clicked or selected; a range starts here. */
    bool must_reveal;  /* Scroll to `current`. */
} tree;

/* Makes the rows, from all zero or for a tree that has grown. Objects keep what their rows held. */
lam_status tree_renew(tree *t, lam_object *root);
void tree_finish(tree *t);

/* NULL for an object that is not in the tree. */
tree_row *tree_row_of(const lam_object *object);

/* Leaves only the rows that match, what leads to them, and what is in those that are open. */
lam_status tree_search(tree *t, const char *query);

/* The next row that was found, going round; or NULL. `after` may be NULL. */
tree_row *tree_next_found(const tree *t, const tree_row *after);

/* Whether its children are among the lines. */
bool tree_shows_children(const tree *t, const tree_row *row);

void tree_set_open(tree *t, tree_row *row, bool is_open);
void tree_open_ancestors(tree *t, const tree_row *row);

/* The line of a row, or else the last line before it, such as a closed ancestor's. */
size_t tree_line_of(const tree *t, const tree_row *row);
