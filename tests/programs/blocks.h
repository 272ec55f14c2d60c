/* Two grey blocks on white in the real viewer, and where on the screen their points are. "cube"
 * spans 0 to 10. "tower" stands 20 further along x, and is 20 high. */
#pragma once
#include "base/linear.h"
#include "desktop.h"

#define LOOK "--margin 0.4 --background #FFFFFF --color #808080 --shading unlit "
#define OPTIONS "blocks.obj " LOOK
#define EVENT(name) "\"event\":\"" name "\""

enum { WHITE = 0xFFFFFF, GREY = 0x808080, RED = 0xD9453D };

/* In logical pixels: the middles of the tool's bar and of the tabs, and the tree's first row. */
enum { BAR_MIDDLE = 72, TABS_MIDDLE = 104, TREE_TOP = 154, TREE_ROW = 24 };

/* The first view's camera, as of the last await_view(). */
extern struct sight {
    double x, y, scale; /* The middle of the viewport, and pixels to a unit. */
    lam_vec3 target, right, up;
} sight;

typedef struct pixel {
    int x, y;
} pixel;

/* These two write in the test's own folder. */
void write_text(const char *name, const char *text);
void write_blocks(const char *name, int tower_height);

/* Writes blocks.obj, starts the viewer, and waits until it shows. Returns as desktop_open() does.
 */
bool open_blocks(int scale, const char *arguments);

/* Waits for the camera of a model to come to rest. */
void await_view_of(const char *name);
void await_view(void);

pixel project(double x, double y, double z);
void click(pixel at);
void await_color(pixel at, uint32_t color);
void await_box(const char *text, lam_vec3 min, lam_vec3 max);

/* Rows of the menu of the right button, from its top. */
enum { MENU_COLORS = 168, MENU_TRANSPARENCY = 216, MENU_RESET = 246, MENU_HEIGHT = 263 };

/* Both click on a part with the right button. The first returns the menu's corner, and the second
 * makes the part RED. */
pixel open_menu(pixel at);
void choose_color(pixel at);

/* From a line of the journal. */
double number(const cJSON *line, const char *list, int index);
lam_vec3 point(const cJSON *line, const char *name);
