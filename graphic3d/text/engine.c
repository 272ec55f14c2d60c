#include "graphic3d/text/engine.h"

#include <hb-ft.h>

static void *reallocate(FT_Memory memory, long old_size, long size, void *block) {
    (void)old_size;
    lami_font_engine *engine = memory->user;
    void *moved = lam_realloc(block, (size_t)size, 1);
    if (!moved)
        engine->starved = true;
    return moved;
}

static void *allocate(FT_Memory memory, long size) {
    return reallocate(memory, 0, size, NULL);
}

static void release(FT_Memory memory, void *block) {
    (void)memory;
    lam_free(block);
}

void lami_font_close(lam_font *font) {
    if (font->engine)
        hb_font_destroy(font->engine->shaper);
    if (font->engine && font->engine->library)
        FT_Done_Library(font->engine->library);
    lam_free(font->engine);
    font->engine = NULL;
}

lam_status lami_font_check(lam_font *font, FT_Error error) {
    if (font->engine->starved) {
        lami_font_close(font);
        return lam_fail(LAM_ERROR_MEMORY, "out of memory in a font");
    }
    if (error == FT_Err_Unknown_File_Format)
        return lam_fail(LAM_ERROR_FORMAT, "not a font file");
    if (error)
        return lam_fail(LAM_ERROR_FORMAT, "the font is damaged (FreeType error %d)", error);
    return LAM_OK;
}

static lam_status open_engine(lam_font *font) {
    lami_font_engine *engine = lam_alloc(1, sizeof *engine);
    if (!engine)
        return LAM_ERROR_MEMORY;
    font->engine = engine;
    engine->memory = (struct FT_MemoryRec_){engine, allocate, release, reallocate};
    FT_Error error = FT_New_Library(&engine->memory, &engine->library);
    if (!error)
        FT_Add_Default_Modules(engine->library);
    if (!error && !engine->starved)
        error = FT_New_Memory_Face(engine->library, font->bytes, (FT_Long)font->size,
                                   (FT_Long)font->member, &engine->face);
    return lami_font_check(font, error);
}

lam_status lami_font_face(lam_font *font, FT_Face *out) {
    const lam_status status = font->engine ? LAM_OK : open_engine(font);
    if (status != LAM_OK || !font->engine) {
        lami_font_close(font);
        return status != LAM_OK ? status : LAM_ERROR_MEMORY;
    }
    *out = font->engine->face;
    return LAM_OK;
}

lam_status lami_font_shaper(lam_font *font, hb_font_t **out) {
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    if (!font->engine->shaper) {
        hb_face_t *tables = hb_ft_face_create(face, NULL);
        hb_font_t *shaper = hb_font_create(tables);
        hb_face_destroy(tables);
        if (shaper == hb_font_get_empty())
            return lam_fail(LAM_ERROR_MEMORY, "out of memory in a font");
        /* HarfBuzz itself reads only TrueType and OpenType. */
        if (!FT_IS_SFNT(face))
            hb_ft_font_set_funcs(shaper);
        font->engine->shaper = shaper;
    }
    *out = font->engine->shaper;
    return LAM_OK;
}
