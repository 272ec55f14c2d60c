/** For driver authors: a text as instances of outlines, which all the texts of a font share.
 *  docs/pixels.md says how to draw them. Lengths are in ems, and all of it lasts as long as the
 *  text's array. */
#pragma once
#include <lamina/text.h>
LAM_BEGIN_DECLS

#define LAM_OUTLINE_BANDS 16

/** The shape of a glyph, from its pen. It is filled where its contours wind around a point. */
typedef struct lam_outline {
    uint64_t id;     /**< The same for equal shapes, and for no others. */
    float bounds[4]; /**< Left, bottom, right and top. */
    /** Closed polygons. Each ends before the point that `ends` gives, where the next begins. */
    const float (*points)[2];
    const uint32_t *ends;
    uint32_t contour_count;
    /** Their sides that are not level, as x and y of the start and of the end, cut into bands of
     *  equal height. Band i, from the bottom, has those from `bands[i]` to before `bands[i + 1]`.
     */
    uint32_t bands[LAM_OUTLINE_BANDS + 1];
    const float (*edges)[4];
} lam_outline;

typedef struct lam_glyph {
    const lam_outline *outline;
    float pen[2];
} lam_glyph;

/** Neighbouring glyphs of one line. */
typedef struct lam_word {
    uint32_t first, count;
    float bounds[4]; /**< Of their outlines. */
    float bar[4];    /**< What stands for them while they are too small to read. */
} lam_word;

/** A word is greeked, which is to say drawn as its bar, while its em spans fewer physical pixels
 *  than this. The bar then has this coverage. */
#define LAM_GREEK_SIZE 4.0F
#define LAM_GREEK_COVERAGE 0.4F

typedef struct lam_glyph_data {
    size_t struct_size;
    /** One em along and up a text in a plane, among its array's positions. The anchor is their
     *  zero. */
    float right[3], up[3];
    const lam_glyph *glyphs;
    const lam_word *words;
    uint32_t glyph_count, word_count;
    float backing_bounds[4];
    uint8_t color[4];   /**< It acts as a vertex colour does. */
    uint8_t backing[4]; /**< Likewise. Its alpha is 0 if there is none. */
} lam_glyph_data;

/** A glyph with the characters that it stands for, as a file needs it to keep a text searchable. */
typedef struct lam_shaped_glyph {
    lam_glyph glyph; /**< Its pen counts from the anchor, and its outline is NULL if it is blank. */
    float advance;   /**< As the font has it, without kerning. */
    /** In the text. Neighbours that have the same bytes stand for them together. */
    uint32_t first_byte, byte_count;
} lam_shaped_glyph;

/** Sets a text, and gives the glyphs of each line from left to right. Free them with lam_free().
 *  Their outlines last while you hold the text's font and the built-in one.
 *  Errors: those of lam_text_measure(). */
LAM_API LAM_NODISCARD lam_status lam_text_shape(const lam_text_desc *desc,
                                                lam_shaped_glyph **glyphs, size_t *count);

LAM_END_DECLS
