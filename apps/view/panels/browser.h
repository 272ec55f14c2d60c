/* The pages of the panel at the left: parts, views, layers and changes. */
#pragma once
#include "panels.h"

enum { ROW_HEIGHT = 24, HEAD_HEIGHT = 36, EYE_WIDTH = 28 };

/* Each fills `area`. */
typedef lam_status page_lister(viewer *v, panel *p, lam_rect area);
page_lister list_parts, list_views, list_layers, list_changes;

/* rows.c. The rows of a list that are in sight. They scroll whole, since nothing clips them. */
typedef struct row_walk {
    size_t index, count;
    lam_rect area; /* Of the row with that index. */
    int bottom;
} row_walk;

/* `for (row_walk r = rows_begin(...); rows_go_on(&r); rows_step(&r))` */
row_walk rows_begin(panel *p, lam_rect list, size_t count, int *scroll);
bool rows_go_on(const row_walk *walk);
void rows_step(row_walk *walk);

/* A name that is cut short shows whole as a tip. */
void row_name(panel *p, lam_rect area, const char *name, uint32_t color);

/* The eye at the right of a row. */
bool row_eye(panel *p, lam_rect row, bool is_shown);
