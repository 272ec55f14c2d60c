/* lamina-view on an X server of the test's own, worked through xdotool. Nothing here waits for a
 * time: each call waits for its condition, and fails only long after it should have come. */
#pragma once
#include "tests/support/support.h"

#include <cJSON.h>

/* The viewer fills the screen, and runs in the test's own folder. `arguments` has spaces between
 * its words. Returns false if the viewer ends before it has a window. */
bool desktop_open(int scale, const char *arguments);

/* Asks the viewer to quit, and asserts that it does so cleanly. */
void desktop_quit(void);
void desktop_await_end(void);

/* The same where it must first ask about unsaved work, which is then dropped. */
void desktop_quit_unsaved(void);

void desktop_close(void);

LAM_PRINTF(1, 2) void xdotool(const char *format, ...);

/* While it is held, the viewer does not run, as in a slow frame. Events then reach it together. */
void desktop_hold(bool is_held);

/* The journal's next line that holds `text`, parsed. It lasts until the next call. */
const cJSON *await_line(const char *text);

/* Other calls fail on any error in the journal. This one waits for an error that holds `text`. */
void await_error(const char *text);

/* Waits until a model is open. Returns false at an error that holds `text`. */
bool await_open_unless(const char *text);

/* Such as "ru". */
void desktop_set_layout(const char *layout);

/* Waits until a pixel of the screen is within a few levels of 0xRRGGBB, or until it is far from it.
 * Returns what it then is. */
uint32_t await_pixel(int x, int y, uint32_t color, bool is_like);
