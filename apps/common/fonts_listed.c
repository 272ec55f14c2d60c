/* fonts.h without fontconfig, from the files that macOS and Debian are known to have. */
#include "fonts.h"

#include "terminal.h"

#include <pthread.h>

static lam_font *built_in;

/* Any thread may make a text, so the lock guards the flag. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool has_added;

static void add_fonts(const lam_font_event *event, void *user) {
    (void)user;
    static const char *const paths[] = {"/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
                                        "/System/Library/Fonts/Apple Symbols.ttf",
                                        "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"};
    pthread_mutex_lock(&lock);
    for (size_t i = 0; !has_added && i < sizeof paths / sizeof *paths; i++) {
        lam_font *fallback = NULL;
        if (lam_font_load(paths[i], &fallback) == LAM_OK)
            (void)lam_font_add_fallback(event->font, fallback);
        lam_font_unref(fallback);
    }
    has_added = true;
    pthread_mutex_unlock(&lock);
}

lam_status fonts_open(void) {
    TRY(lam_font_load_default(&built_in));
    has_added = false;
    lam_font_set_finder(built_in, add_fonts, NULL);
    return LAM_OK;
}

void fonts_close(void) {
    lam_font_set_finder(built_in, NULL, NULL);
    lam_font_unref(built_in);
    built_in = NULL;
}
