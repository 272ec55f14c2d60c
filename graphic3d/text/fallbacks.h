/* Which font shows each character of a text. */
#pragma once
#include "graphic3d/text/font.h"

/* A text's own font and the built-in one, which may be the same. */
typedef struct lami_font_pair {
    lam_font *own, *built_in;
} lami_font_pair;

/* Gives each character a font, or NULL if it is a symbol that Lamina draws. One that no font has
 * gets the text's own. It may call the application's finder, so the lock must not be held. */
lam_status lami_choose_fonts(lami_font_pair fonts, const uint32_t *characters, size_t count,
                             lam_font **out);
