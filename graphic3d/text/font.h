/* The inside of a font: FreeType, behind a lock and a cache of glyphs. */
#pragma once
#include "base/map.h"
#include "base/platform.h"
#include "base/polygon.h"

#include <lamina/glyphs.h>
#include <lamina/text.h>

/* Coverage, top row first, with its top left corner `left` and `top` pixels from the pen. */
typedef struct lami_glyph_bitmap {
    int left, top, width, height;
    const uint8_t *coverage;
} lami_glyph_bitmap;

/* Let a bitmap's coverage outlast its font's cache. They need no lock, and the second takes NULL.
 */
const uint8_t *lami_coverage_ref(const uint8_t *coverage);
void lami_coverage_unref(const uint8_t *coverage);

/* One block. It never moves, and only `triangles` changes, under the lock. */
typedef struct lami_glyph_outline {
    lam_outline shape;
    lami_indices triangles; /* Counter-clockwise; made when first needed. */
} lami_glyph_outline;

/* Glyphs are drawn at this many positions within a pixel, so that spacing stays even. */
enum { LAMI_GLYPH_PHASES = 4 };

typedef struct lami_font_finder {
    lam_font_finder find;
    void *user;
} lami_font_finder;

struct lam_font {
    lami_refcount references;
    const void *bytes;
    size_t size;
    void *owned_bytes;
    unsigned member; /* Of a collection. */
    char *family;
    double ascent, descent, line_height; /* In ems. */

    /* The rest is guarded by LAMI_LOCK_FONTS. */
    struct lami_font_engine *engine;
    LAMI_VECTOR(lam_font *) fallbacks;
    lami_font_finder finder;
    lami_map bitmap_of_key, outline_of_glyph;
    LAMI_VECTOR(lami_glyph_bitmap) bitmaps;
    LAMI_VECTOR(lami_glyph_outline *) outlines; /* NULL for a blank glyph. */
    size_t bitmap_bytes;
};

/* The calls below need the lock, and what they point to lasts until the next of them. */

lam_status lami_font_has(lam_font *font, uint32_t character, bool *out);

lam_status lami_font_bitmap(lam_font *font, uint32_t glyph, double pixels_per_em, unsigned phase,
                            const lami_glyph_bitmap **out);

/* This one lasts as long as the font. It is NULL for a blank glyph. */
lam_status lami_font_outline(lam_font *font, uint32_t glyph, const lam_outline **out);

lam_status lami_glyph_outline_triangles(const lam_outline *outline, const lami_indices **out);

/* Frees all that is cached. */
void lami_font_forget(lam_font *font);

/* Generated at build time. */
extern const unsigned char lami_default_font[];
extern const size_t lami_default_font_size;
