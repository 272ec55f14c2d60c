/* What a font caches for each glyph: its bitmaps and its outline. */
#include "graphic3d/text/symbols.h"

#include <math.h>

/* Past this, a font drops its bitmaps and starts again. */
#define MAX_BITMAP_BYTES ((size_t)4 << 20U)

/* No honest glyph is larger, in ems. */
enum { MAX_GLYPH_EXTENT = 8 };

enum { SYMBOL_UNITS = 16384 };

typedef struct shared_coverage {
    lami_refcount references;
    uint8_t bytes[];
} shared_coverage;

static shared_coverage *block_of(const uint8_t *coverage) {
    shared_coverage *block; /* Only its count is written to. */
    const uint8_t *start = coverage - offsetof(shared_coverage, bytes);
    memcpy((void *)&block, (const void *)&start, sizeof start);
    return block;
}

const uint8_t *lami_coverage_ref(const uint8_t *coverage) {
    lami_retain(&block_of(coverage)->references);
    return coverage;
}

void lami_coverage_unref(const uint8_t *coverage) {
    if (coverage && lami_release(&block_of(coverage)->references))
        lam_free(block_of(coverage));
}

static void forget_bitmaps(lam_font *font) {
    for (size_t i = 0; i < font->bitmaps.count; i++)
        lami_coverage_unref(font->bitmaps.data[i].coverage);
    LAMI_FREE_VECTOR(font->bitmaps);
    lami_map_finish(&font->bitmap_of_key);
    font->bitmap_of_key = (lami_map){0};
    font->bitmap_bytes = 0;
}

void lami_font_forget(lam_font *font) {
    forget_bitmaps(font);
    for (size_t i = 0; i < font->outlines.count; i++)
        lami_glyph_outline_destroy(font->outlines.data[i]);
    LAMI_FREE_VECTOR(font->outlines);
    lami_map_finish(&font->outline_of_glyph);
}

lam_status lami_font_has(lam_font *font, uint32_t character, bool *out) {
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    *out = FT_Get_Char_Index(face, character) != 0;
    return LAM_OK;
}

typedef struct loaded_glyph {
    FT_Outline *outline;
    double units_per_em;
    lami_symbol_outline symbol;
} loaded_glyph;

/* `size` is in 64ths of a pixel, or 0 for the shape as it was designed. Light hinting moves points
 * only up and down, which sharpens horizontal strokes and leaves the widths as they were measured.
 */
static lam_status load_glyph(lam_font *font, uint32_t glyph, long size, loaded_glyph *out) {
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    if (glyph & LAMI_SYMBOL_GLYPH) {
        out->outline = &out->symbol.outline;
        out->units_per_em = size ? (double)size : SYMBOL_UNITS;
        return lami_draw_symbol(font, glyph & ~LAMI_SYMBOL_GLYPH, out->units_per_em, &out->symbol);
    }
    out->outline = &face->glyph->outline;
    out->units_per_em = size ? (double)size : face->units_per_EM;
    if (size)
        LAMI_TRY(lami_font_check(font, FT_Set_Char_Size(face, 0, size, 72, 72)));
    const FT_Int32 flags = size ? FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP : FT_LOAD_NO_SCALE;
    return lami_font_check(font, FT_Load_Glyph(face, glyph, flags));
}

static lam_status render(lam_font *font, uint32_t glyph, long size, unsigned phase,
                         lami_glyph_bitmap *out) {
    loaded_glyph loaded;
    LAMI_TRY(load_glyph(font, glyph, size, &loaded));
    FT_Outline *outline = loaded.outline;
    FT_Outline_Translate(outline, (FT_Pos)(phase * 64 / LAMI_GLYPH_PHASES), 0);
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    if (LAMI_MAX(box.xMax - box.xMin, box.yMax - box.yMin) > MAX_GLYPH_EXTENT * size)
        return lam_fail(LAM_ERROR_FORMAT, "glyph %u of the font is too large", glyph);
    const int bottom = (int)floor((double)box.yMin / 64);
    out->left = (int)floor((double)box.xMin / 64);
    out->top = (int)ceil((double)box.yMax / 64);
    out->width = (int)ceil((double)box.xMax / 64) - out->left;
    out->height = out->top - bottom;
    if (out->width == 0 || out->height == 0)
        return LAM_OK;

    shared_coverage *block = lam_alloc(1, sizeof *block + (size_t)out->width * (size_t)out->height);
    if (!block)
        return LAM_ERROR_MEMORY;
    out->coverage = lami_coverage_ref(block->bytes);
    const FT_Bitmap bitmap = {.rows = (unsigned)out->height,
                              .width = (unsigned)out->width,
                              .pitch = out->width,
                              .buffer = block->bytes,
                              .num_grays = 256,
                              .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, -64L * out->left, -64L * bottom);
    return lami_font_check(font, FT_Outline_Get_Bitmap(font->engine->library, outline, &bitmap));
}

static lam_status add_bitmap(lam_font *font, uint32_t glyph, long size, unsigned phase) {
    if (font->bitmap_bytes > MAX_BITMAP_BYTES)
        forget_bitmaps(font);
    LAMI_TRY(LAMI_RESERVE(font->bitmaps, font->bitmaps.count + 1));
    lami_glyph_bitmap bitmap = {0};
    const lam_status status = render(font, glyph, size, phase, &bitmap);
    if (status != LAM_OK) {
        lami_coverage_unref(bitmap.coverage);
        return status;
    }
    font->bitmaps.data[font->bitmaps.count++] = bitmap;
    font->bitmap_bytes += sizeof bitmap + (size_t)bitmap.width * (size_t)bitmap.height;
    return LAM_OK;
}

lam_status lami_font_bitmap(lam_font *font, uint32_t glyph, double pixels_per_em, unsigned phase,
                            const lami_glyph_bitmap **out) {
    const long size = LAMI_MAX(lround(pixels_per_em * 64), 64);
    const uint64_t key = (uint64_t)glyph << 32U | ((uint64_t)size * LAMI_GLYPH_PHASES + phase);
    uint32_t slot = lami_map_find(&font->bitmap_of_key, key);
    if (slot == LAM_NONE) {
        LAMI_TRY(add_bitmap(font, glyph, size, phase));
        slot = (uint32_t)font->bitmaps.count - 1;
        LAMI_TRY(lami_map_insert(&font->bitmap_of_key, key, slot));
    }
    *out = &font->bitmaps.data[slot];
    return LAM_OK;
}

lam_status lami_font_outline(lam_font *font, uint32_t glyph, const lam_outline **out) {
    uint32_t slot = lami_map_find(&font->outline_of_glyph, glyph);
    if (slot == LAM_NONE) {
        slot = (uint32_t)font->outlines.count;
        LAMI_TRY(LAMI_RESERVE(font->outlines, font->outlines.count + 1));
        loaded_glyph loaded;
        LAMI_TRY(load_glyph(font, glyph, 0, &loaded));
        LAMI_TRY(lami_glyph_outline_create(loaded.outline, loaded.units_per_em,
                                           &font->outlines.data[slot]));
        font->outlines.count++;
        LAMI_TRY(lami_map_insert(&font->outline_of_glyph, glyph, slot));
    }
    *out = font->outlines.data[slot] ? &font->outlines.data[slot]->shape : NULL;
    return LAM_OK;
}
