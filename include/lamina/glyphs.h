/** For driver authors: a text as instances of outlines, which all the texts of a font share.
 *  docs/pixels.md says how to draw them. Lengths are in ems, and all of it lasts as long as the
 *  text's array. */
#pragma once
#include <lamina/geometry.h>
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

LAM_END_DECLS
