/** Fonts and text. A text is an array like any other, so any group can show it.
 *
 *  Any thread may use a font. Strings are UTF-8; a line ends at a line feed, with or without a
 *  carriage return. Letters are kerned and set from left to right, without shaping, and one that
 *  the font lacks shows as the font's box. */
#pragma once
#include <lamina/array.h>
LAM_BEGIN_DECLS

/** Gives the caller a reference to the built-in font, DejaVu Sans. Its glyphs stay cached while a
 *  reference or a text holds it, so keep one if you measure often. */
LAM_API LAM_NODISCARD lam_status lam_font_load_default(lam_font **out);

/** Read a scalable font, such as TrueType or OpenType; of a collection, the first. The bytes are
 *  copied. Errors: LAM_ERROR_IO, LAM_ERROR_FORMAT, LAM_ERROR_LIMIT past 256 MB. */
LAM_API LAM_NODISCARD lam_status lam_font_load(const char *path, lam_font **out);
LAM_API LAM_NODISCARD lam_status lam_font_decode(const void *bytes, size_t size, lam_font **out);

LAM_API lam_font *lam_font_ref(lam_font *font);
LAM_API void lam_font_unref(lam_font *font);

/** Such as "DejaVu Sans". It lasts as long as the font. */
LAM_API const char *lam_font_family(const lam_font *font);

/** Which side of a text is at its anchor. Its lines are flush with the same side. */
typedef enum lam_text_align { LAM_ALIGN_LEFT, LAM_ALIGN_CENTER, LAM_ALIGN_RIGHT } lam_text_align;

typedef enum lam_text_valign {
    LAM_ALIGN_BASELINE, /**< Of the first line. */
    LAM_ALIGN_TOP,
    LAM_ALIGN_MIDDLE,
    LAM_ALIGN_BOTTOM
} lam_text_valign;

/** The longest text, in bytes. */
#define LAM_MAX_TEXT_SIZE 16384

/** With `right` and `up` zero, a label: it faces the screen, and its lengths are logical pixels.
 *  Otherwise it lies in their plane, as outlines, and its lengths are the model's. */
typedef struct lam_text_desc {
    size_t struct_size;
    const char *text;
    lam_font *font;      /**< Default: the built-in one. */
    lam_vec3 position;   /**< The anchor. */
    lam_vec3 right, up;  /**< Of any length. `up` may lean toward `right`. */
    double size;         /**< The height of the em square. Default: 13 for a label, else 1. */
    double line_spacing; /**< A multiple of the font's. Default: 1. */
    double padding;      /**< Around the lines. It counts in alignment, and the backing fills it. */
    double offset[2];    /**< Moves the text right and up from its anchor. */
    lam_color color;     /**< Default: white, which leaves the colour to the aspect. */
    lam_color backing;   /**< Default: none. */
    lam_text_align align;
    lam_text_valign valign;
} lam_text_desc;

/** Lengths in the text's units. They do not depend on the pixel ratio. */
typedef struct lam_text_metrics {
    size_t struct_size;
    double width, height;   /**< With the padding. */
    double left, bottom;    /**< Of that box, from the anchor. */
    double ascent, descent; /**< The font's reach above and below a baseline; both positive. */
    double line_height;     /**< From one baseline to the next. */
    size_t line_count;
} lam_text_metrics;

/** Refuses broken UTF-8. Errors: LAM_ERROR_LIMIT past LAM_MAX_TEXT_SIZE, LAM_ERROR_FORMAT for a
 *  damaged glyph. */
LAM_API LAM_NODISCARD lam_status lam_text_measure(const lam_text_desc *desc, lam_text_metrics *out);

/** Makes a label, which is one point that is drawn sharp at any pixel ratio, or the triangles of a
 *  text in a plane. The aspect's colour multiplies the text's, so show those triangles with a
 *  white, unlit aspect to get the very colours given. Errors: those of lam_text_measure(), and
 *  LAM_ERROR_LIMIT for a label of more than 4,096 logical pixels a side. */
LAM_API LAM_NODISCARD lam_status lam_text_create(const lam_text_desc *desc, lam_array **out);

LAM_END_DECLS
