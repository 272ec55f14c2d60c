/** Fonts and text. A text is an array like any other, so any group can show it.
 *
 *  Any thread may use a font. Strings are UTF-8; a line ends at a line feed, with or without a
 *  carriage return. Letters are shaped as their script asks, and each line runs in the direction of
 *  its first letter. A character comes from the first of these that has it: the text's font, the
 *  symbols of geometric tolerancing, the font's fallbacks, the built-in font and its fallbacks.
 *  Otherwise it shows as the font's box. */
#pragma once
#include <lamina/array.h>
LAM_BEGIN_DECLS

/** Gives the caller a reference to the built-in font, DejaVu Sans. Its glyphs, fallbacks and
 *  finder last while a reference or a text holds it, so keep one. */
LAM_API LAM_NODISCARD lam_status lam_font_load_default(lam_font **out);

/** Read a scalable font, such as TrueType or OpenType; of a collection, the first. The bytes are
 *  copied. Errors: LAM_ERROR_IO, LAM_ERROR_FORMAT, LAM_ERROR_LIMIT past 256 MB. */
LAM_API LAM_NODISCARD lam_status lam_font_load(const char *path, lam_font **out);
LAM_API LAM_NODISCARD lam_status lam_font_decode(const void *bytes, size_t size, lam_font **out);

/** Reads the font at `index`, from 0, of a collection such as a .ttc file. */
LAM_API LAM_NODISCARD lam_status lam_font_load_member(const char *path, unsigned index,
                                                      lam_font **out);

LAM_API lam_font *lam_font_ref(lam_font *font);
LAM_API void lam_font_unref(lam_font *font);

/** Such as "DejaVu Sans". It lasts as long as the font. */
LAM_API const char *lam_font_family(const lam_font *font);

/** Appends to the fonts that supply what `font` lacks, in texts that are made from now on. Those of
 *  the built-in font serve every text. `fallback` is retained, and may have none of its own. */
LAM_API LAM_NODISCARD lam_status lam_font_add_fallback(lam_font *font, lam_font *fallback);

/** One of those, which lasts as long as `font`; NULL past the last. */
LAM_API lam_font *lam_font_fallback(const lam_font *font, size_t index);

typedef struct lam_font_event {
    size_t struct_size;
    lam_font *font;     /**< The one whose finder is called. */
    uint32_t character; /**< A Unicode code point. */
    uint32_t reserved;
} lam_font_event;

typedef void (*lam_font_finder)(const lam_font_event *event, void *user);

/** `find`, unless NULL, is called whenever a text meets a character that no font has, on the thread
 *  that makes the text. It may load a font and add it as a fallback, so that none is read before it
 *  is needed. The built-in font's finder serves the fonts that have none. */
LAM_API void lam_font_set_finder(lam_font *font, lam_font_finder find, void *user);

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
 *  Otherwise it lies in their plane, and its lengths are the model's. */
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
    /** Makes a text in a plane of triangles, which can be lit and cast shadows, and take some 4 KB
     *  a letter. */
    bool as_triangles;
    /** A label that gives way is neither drawn nor picked while it would overlap another that gives
     *  way and has a higher `priority`. Of equals, the one that shows already stays. */
    bool gives_way;
    uint8_t reserved[2];
    int32_t priority;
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

/** Makes a label, which is one point that is drawn sharp at any pixel ratio, or a text in a plane.
 *  The triangles of that are only the rectangle around it: drivers draw its glyphs, unlit and
 *  smooth at any size, and words that are too small to read as bars. The aspect's colour multiplies
 *  the text's, so use a white, unlit aspect to get the very colours given. Errors: those of
 *  lam_text_measure(), and LAM_ERROR_LIMIT for a label of more than 4,096 logical pixels a side. */
LAM_API LAM_NODISCARD lam_status lam_text_create(const lam_text_desc *desc, lam_array **out);

LAM_END_DECLS
