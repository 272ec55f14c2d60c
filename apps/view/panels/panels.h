/* The viewer's panels. Each lists its draw commands and answers the pointer in one function. */
#pragma once
#include "apps/view/viewer.h"

enum { TOOLBAR_HEIGHT = 54, BAR_HEIGHT = 36, STATUS_HEIGHT = 26, DISPLAY_WIDTH = 276, GAP = 12 };

/* panels.c */
lam_status panels_init(viewer *v);
void panels_finish(viewer *v);

/* Runs one pass of the interface. */
void panels_list(viewer *v);

/* Docked panels find their area set. Floating ones set their own, or leave it empty. */
typedef void panel_lister(viewer *v, panel *p);
panel_lister list_toolbar, list_status, list_browser, list_properties, list_display, list_tool,
    list_statistics, list_notices, list_loading, list_help, list_menu, list_question, list_tip;

/* layout.c. Places the docked panels, and the views between them. */
void panels_lay_out(viewer *v);

/* The front panel at a position, or NULL. A question takes the whole window. */
panel *panels_at(viewer *v, int x, int y);

/* Frames a floating panel, and puts it as near to `area` as the window allows. */
void panel_place(const viewer *v, panel *p, lam_rect area);

/* The same over the views: at 0 against the left or top, at 1 against
 * the right or bottom, and at 0.5 in the middle. */
void panel_float(const viewer *v, panel *p, int width, int height, double x_share, double y_share);

/* status.c. Such as "1,250,000". */
typedef struct count_text {
    char text[32];
} count_text;
count_text grouped(uint64_t count);
