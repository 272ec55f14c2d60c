/* FriBidi gives each character a direction and a place from the left, by Unicode's bidirectional
 * algorithm. In that order the text falls into runs of one direction, script and font. HarfBuzz
 * shapes each run, and sees the characters around it, so that letters join across runs. */
#include "graphic3d/text/shaping.h"

#include "graphic3d/text/symbols.h"

#include <fribidi.h>

/* The arrays go by character, in one block. */
typedef struct paragraph {
    const uint32_t *characters;
    int count;
    lam_font **fonts;
    hb_script_t *scripts;
    FriBidiCharType *types;
    FriBidiBracketType *brackets;
    FriBidiStrIndex *from_left; /* The character at each place. */
    FriBidiLevel *levels;       /* Odd ones run from right to left. */

    lam_font *built_in;
    hb_buffer_t *buffer;
    double pen;
    lami_placed_glyphs *glyphs;
} paragraph;

static lam_status allocate(paragraph *p) {
    p->fonts = lam_alloc((size_t)p->count, sizeof(lam_font *) + sizeof *p->scripts +
                                               sizeof *p->types + sizeof *p->brackets +
                                               sizeof *p->from_left + sizeof *p->levels);
    if (!p->fonts)
        return LAM_ERROR_MEMORY;
    p->scripts = (void *)(p->fonts + p->count);
    p->types = (void *)(p->scripts + p->count);
    p->brackets = (void *)(p->types + p->count);
    p->from_left = (void *)(p->brackets + p->count);
    p->levels = (void *)(p->from_left + p->count);
    return LAM_OK;
}

static lam_status out_of_memory(void) {
    return lam_fail(LAM_ERROR_MEMORY, "out of memory for shaping a text");
}

static lam_status order_characters(const paragraph *p) {
    FriBidiParType direction = FRIBIDI_PAR_ON; /* That of the first letter. */
    for (int i = 0; i < p->count; i++)
        p->from_left[i] = i;
    fribidi_get_bidi_types(p->characters, p->count, p->types);
    fribidi_get_bracket_types(p->characters, p->count, p->types, p->brackets);
    if (!fribidi_get_par_embedding_levels_ex(p->types, p->brackets, p->count, &direction,
                                             p->levels) ||
        !fribidi_reorder_line(0, p->types, p->count, 0, direction, p->levels, NULL, p->from_left))
        return out_of_memory();
    return LAM_OK;
}

/* Digits, spaces and marks take the script of the letter before them, or else of the first. */
static void find_scripts(const paragraph *p) {
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    hb_script_t latest = HB_SCRIPT_COMMON;
    for (int i = 0; i < p->count; i++) {
        const hb_script_t own = hb_unicode_script(unicode, p->characters[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED) {
            for (int k = 0; latest == HB_SCRIPT_COMMON && k < i; k++)
                p->scripts[k] = own;
            latest = own;
        }
        p->scripts[i] = latest;
    }
}

static lam_status add_symbol(paragraph *p, int place) {
    const uint32_t character = p->characters[place];
    LAMI_TRY(LAMI_PUSH(*p->glyphs, (lami_placed_glyph){p->built_in, LAMI_SYMBOL_GLYPH | character,
                                                       (float)p->pen, 0, (uint32_t)place}));
    p->pen += lami_symbol_advance(character);
    return LAM_OK;
}

static lam_status add_shaped(paragraph *p, lam_font *font, double units_per_em) {
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(p->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(p->buffer, NULL);
    LAMI_TRY(LAMI_RESERVE(*p->glyphs, p->glyphs->count + count));
    for (unsigned i = 0; i < count; i++) {
        p->glyphs->data[p->glyphs->count++] =
            (lami_placed_glyph){font, glyphs[i].codepoint & ~LAMI_SYMBOL_GLYPH,
                                (float)(p->pen + places[i].x_offset / units_per_em),
                                (float)(places[i].y_offset / units_per_em), glyphs[i].cluster};
        p->pen += places[i].x_advance / units_per_em;
    }
    return LAM_OK;
}

static lam_status shape_run(paragraph *p, int first, int count) {
    lam_font *font = p->fonts[first];
    if (!font)
        return add_symbol(p, first);
    hb_font_t *shaper = NULL;
    LAMI_TRY(lami_font_shaper(font, &shaper));
    hb_buffer_t *buffer = p->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, p->characters, p->count, (unsigned)first, count);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_set_direction(buffer, p->levels[first] % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, p->scripts[first]);
    hb_shape(shaper, buffer, NULL, 0);
    if (!hb_buffer_allocation_successful(buffer))
        return out_of_memory();
    return add_shaped(p, font, hb_face_get_upem(hb_font_get_face(shaper)));
}

/* Whether the character at a place goes on with the run to its left. A symbol is a run alone. */
static bool continues_run(const paragraph *p, int place) {
    const int a = p->from_left[place - 1];
    const int b = p->from_left[place];
    return p->levels[a] == p->levels[b] && b - a == (p->levels[a] % 2 ? -1 : 1) &&
           p->scripts[a] == p->scripts[b] && p->fonts[a] == p->fonts[b] && p->fonts[a];
}

static lam_status shape_runs(paragraph *p) {
    for (int start = 0, end = 1; start < p->count; start = end++) {
        while (end < p->count && continues_run(p, end))
            end++;
        LAMI_TRY(shape_run(p, LAMI_MIN(p->from_left[start], p->from_left[end - 1]), end - start));
    }
    return LAM_OK;
}

static lam_status shape(paragraph *p, lami_font_pair fonts) {
    LAMI_TRY(allocate(p));
    LAMI_TRY(lami_choose_fonts(fonts, p->characters, (size_t)p->count, p->fonts));
    lami_lock(LAMI_LOCK_FONTS);
    find_scripts(p);
    lam_status status = order_characters(p);
    if (status == LAM_OK)
        status = shape_runs(p);
    lami_unlock(LAMI_LOCK_FONTS);
    return status;
}

lam_status lami_shape_text(lami_font_pair fonts, const uint32_t *characters, size_t count,
                           double *pen, lami_placed_glyphs *out) {
    if (count == 0)
        return LAM_OK;
    paragraph p = {.characters = characters,
                   .count = (int)count,
                   .built_in = fonts.built_in,
                   .buffer = hb_buffer_create(),
                   .pen = *pen,
                   .glyphs = out};
    const lam_status status = shape(&p, fonts);
    *pen = p.pen;
    hb_buffer_destroy(p.buffer);
    lam_free((void *)p.fonts);
    return status;
}
