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
    uint32_t number; /* Among the model's parts, or among its assemblies, from 1. */
    bool is_open;
};

typedef struct tree {
    tree_row *rows; /* Parents first. */
    size_t row_count;
    tree_row **lines; /* The rows whose ancestors are all open. */
    size_t line_count;

    /* The panel's state. */
    int scroll;
    tree_row *pointed; /* Under the pointer. */
    tree_row *current; /* Last clicked or selected; a range starts here. */
    bool must_reveal;  /* Scroll to `current`. */
} tree;

/* Call tree_finish() after a failure too. */
lam_status tree_init(tree *t, lam_object *root);
void tree_finish(tree *t);

/* NULL for an object that is not in the tree. */
tree_row *tree_row_of(const lam_object *object);

void tree_set_open(tree *t, tree_row *row, bool is_open);
void tree_open_ancestors(tree *t, const tree_row *row);

/* The line of a row, or of the closed ancestor that hides it. */
size_t tree_line_of(const tree *t, const tree_row *row);
