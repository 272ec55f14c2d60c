/* The system's fonts, for the characters that the built-in one lacks. */
#pragma once
#include <lamina/text.h>

/* From now on every text falls back on them. Nothing is opened until a character is missing. */
lam_status fonts_open(void);
void fonts_close(void);
