/* fonts.h through fontconfig. A port replaces this file alone. */
#include "fonts.h"

#include "terminal.h"

#include <fontconfig/fontconfig.h>
#include <pthread.h>

static lam_font *built_in;

/* Any thread may make a text, so the lock guards the rest. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool has_listed;
static FcConfig *config;
static FcFontSet *candidates; /* The best for the user's language first. */

static void list_candidates(void) {
    has_listed = true;
    config = FcInitLoadConfigAndFonts();
    FcPattern *wish = FcNameParse((const FcChar8 *)"sans-serif:outline=true:color=false");
    if (config && wish && FcConfigSubstitute(config, wish, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(wish);
        candidates = FcFontSort(config, wish, FcFalse, NULL, &result);
    }
    if (wish)
        FcPatternDestroy(wish);
}

static bool has_character(const FcPattern *candidate, uint32_t character) {
    FcCharSet *characters = NULL;
    FcBool is_colored = FcFalse; /* Such glyphs are pictures, not outlines. */
    (void)FcPatternGetBool(candidate, FC_COLOR, 0, &is_colored);
    return !is_colored &&
           FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

static bool add_fallback(lam_font *font, const FcPattern *candidate) {
    FcChar8 *path = NULL;
    int index = 0;
    lam_font *fallback = NULL;
    (void)FcPatternGetInteger(candidate, FC_INDEX, 0, &index);
    /* The upper half of an index names a weight of a variable font. */
    const bool is_added =
        FcPatternGetString(candidate, FC_FILE, 0, &path) == FcResultMatch &&
        lam_font_load_member((const char *)path, (unsigned)index & 0xFFFFU, &fallback) == LAM_OK &&
        lam_font_add_fallback(font, fallback) == LAM_OK;
    lam_font_unref(fallback);
    return is_added;
}

/* A candidate that has been tried is marked with the outcome, so that no file is read twice. */
static bool try_candidate(lam_font *font, FcPattern **candidate) {
    static const char mark[] = "lamina-added";
    FcBool is_added = FcFalse;
    if (FcPatternGetBool(*candidate, mark, 0, &is_added) == FcResultMatch)
        return is_added;
    FcPattern *marked = FcPatternDuplicate(*candidate); /* The cache's own is read-only. */
    if (!marked)
        return false;
    is_added = add_fallback(font, marked);
    (void)FcPatternAddBool(marked, mark, is_added);
    FcPatternDestroy(*candidate);
    *candidate = marked;
    return is_added;
}

static void find_font(const lam_font_event *event, void *user) {
    (void)user;
    pthread_mutex_lock(&lock);
    if (!has_listed)
        list_candidates();
    for (int i = 0; candidates && i < candidates->nfont; i++)
        if (has_character(candidates->fonts[i], event->character) &&
            try_candidate(event->font, &candidates->fonts[i]))
            break;
    pthread_mutex_unlock(&lock);
}

lam_status fonts_open(void) {
    TRY(lam_font_load_default(&built_in));
    lam_font_set_finder(built_in, find_font, NULL);
    return LAM_OK;
}

void fonts_close(void) {
    lam_font_set_finder(built_in, NULL, NULL);
    lam_font_unref(built_in);
    built_in = NULL;
    pthread_mutex_lock(&lock);
    if (candidates)
        FcFontSetDestroy(candidates);
    if (config)
        FcConfigDestroy(config);
    candidates = NULL;
    config = NULL;
    pthread_mutex_unlock(&lock);
}
