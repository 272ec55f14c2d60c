/* What a font caches for each glyph: its advance, its bitmaps and its triangles. */
#include "graphic3d/text/engine.h"

#include <math.h>

/* Past this, a font drops its bitmaps and starts again. */
#define MAX_BITMAP_BYTES ((size_t)4 << 20U)

/* No honest glyph is larger, in ems. */
enum { MAX_GLYPH_EXTENT = 8 };

static void forget_bitmaps(lam_font *font) {
    for (size_t i = 0; i < font->bitmaps.count; i++)
        lam_free(font->bitmaps.data[i].coverage);
    LAMI_FREE_VECTOR(font->bitmaps);
    lami_map_finish(&font->bitmap_of_key);
    font->bitmap_of_key = (lami_map){0};
    font->bitmap_bytes = 0;
}

static void finish_mesh(lami_glyph_mesh *mesh) {
    LAMI_FREE_VECTOR(mesh->points);
    LAMI_FREE_VECTOR(mesh->indices);
}

void lami_font_forget(lam_font *font) {
    forget_bitmaps(font);
    for (size_t i = 0; i < font->meshes.count; i++)
        finish_mesh(&font->meshes.data[i]);
    LAMI_FREE_VECTOR(font->meshes);
    LAMI_FREE_VECTOR(font->glyphs);
    lami_map_finish(&font->mesh_of_glyph);
    lami_map_finish(&font->glyph_of_character);
}

static lam_status load_unscaled(lam_font *font, uint32_t glyph, FT_Face *face) {
    LAMI_TRY(lami_font_face(font, face));
    return lami_font_check(font, FT_Load_Glyph(*face, glyph, FT_LOAD_NO_SCALE));
}

lam_status lami_font_glyph(lam_font *font, uint32_t character, lami_glyph *out) {
    const uint32_t cached = lami_map_find(&font->glyph_of_character, character);
    if (cached != LAM_NONE) {
        *out = font->glyphs.data[cached];
        return LAM_OK;
    }
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    out->index = FT_Get_Char_Index(face, character);
    LAMI_TRY(load_unscaled(font, out->index, &face));
    out->advance = (float)face->glyph->metrics.horiAdvance / (float)face->units_per_EM;
    LAMI_TRY(LAMI_PUSH(font->glyphs, *out));
    return lami_map_insert(&font->glyph_of_character, character, (uint32_t)font->glyphs.count - 1);
}

lam_status lami_font_kerning(lam_font *font, uint32_t left, uint32_t right, double *out) {
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    FT_Vector kerning = {0};
    LAMI_TRY(
        lami_font_check(font, FT_Get_Kerning(face, left, right, FT_KERNING_UNSCALED, &kerning)));
    *out = (double)kerning.x / face->units_per_EM;
    return LAM_OK;
}

/* `size` is in 64ths of a pixel. Light hinting moves points only up and down, which sharpens
 * horizontal strokes and leaves the widths as they were measured. */
static lam_status render(lam_font *font, uint32_t glyph, long size, unsigned phase,
                         lami_glyph_bitmap *out) {
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    LAMI_TRY(lami_font_check(font, FT_Set_Char_Size(face, 0, size, 72, 72)));
    const FT_Int32 flags = FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP;
    LAMI_TRY(lami_font_check(font, FT_Load_Glyph(face, glyph, flags)));

    FT_Outline *outline = &face->glyph->outline;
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

    out->coverage = lam_alloc((size_t)out->width, (size_t)out->height);
    if (!out->coverage)
        return LAM_ERROR_MEMORY;
    const FT_Bitmap bitmap = {.rows = (unsigned)out->height,
                              .width = (unsigned)out->width,
                              .pitch = out->width,
                              .buffer = out->coverage,
                              .num_grays = 256,
                              .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, -64L * out->left, -64L * bottom);
    return lami_font_check(font, FT_Outline_Get_Bitmap(face->glyph->library, outline, &bitmap));
}

static lam_status add_bitmap(lam_font *font, uint32_t glyph, long size, unsigned phase) {
    if (font->bitmap_bytes > MAX_BITMAP_BYTES)
        forget_bitmaps(font);
    LAMI_TRY(LAMI_RESERVE(font->bitmaps, font->bitmaps.count + 1));
    lami_glyph_bitmap bitmap = {0};
    const lam_status status = render(font, glyph, size, phase, &bitmap);
    if (status != LAM_OK) {
        lam_free(bitmap.coverage);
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

static lam_status add_mesh(lam_font *font, uint32_t glyph) {
    LAMI_TRY(LAMI_RESERVE(font->meshes, font->meshes.count + 1));
    FT_Face face = NULL;
    LAMI_TRY(load_unscaled(font, glyph, &face));
    lami_glyph_mesh mesh = {0};
    const lam_status status = lami_outline_mesh(&face->glyph->outline, face->units_per_EM, &mesh);
    if (status == LAM_OK)
        font->meshes.data[font->meshes.count++] = mesh;
    else
        finish_mesh(&mesh);
    return status;
}

lam_status lami_font_mesh(lam_font *font, uint32_t glyph, const lami_glyph_mesh **out) {
    uint32_t slot = lami_map_find(&font->mesh_of_glyph, glyph);
    if (slot == LAM_NONE) {
        LAMI_TRY(add_mesh(font, glyph));
        slot = (uint32_t)font->meshes.count - 1;
        LAMI_TRY(lami_map_insert(&font->mesh_of_glyph, glyph, slot));
    }
    *out = &font->meshes.data[slot];
    return LAM_OK;
}
