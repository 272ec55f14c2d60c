/** For driver authors: a label as instances of glyph bitmaps, which all the labels of a font share.
 *  docs/pixels.md says how to draw them. */
#pragma once
#include <lamina/tables.h>
LAM_BEGIN_DECLS

/** A label with more pixels than this is always a picture. */
#define LAM_MAX_STAMPED_PIXELS 16384

/** One glyph, within its label. Pixels count from the label's top left corner. */
typedef struct lam_stamp {
    const uint8_t *coverage; /**< Top row first, with no gap between rows. */
    uint16_t left, top, width, height;
} lam_stamp;

typedef struct lam_stamp_data {
    size_t struct_size;
    const lam_stamp *stamps;
    uint16_t count;
    uint16_t width, height; /**< These pixels fill the style's sprite. */
    uint16_t backing[4];    /**< Left, top, right and bottom. The colours are the text run's. */
    uint16_t reserved;
} lam_stamp_data;

/** What an item with this geometry and style shows in place of a colour map, or NULL if it is an
 *  ordinary sprite. `pixel_ratio` is the frame's. The result lasts as long as the geometry's array.
 *  Any thread may call this during a redraw. */
LAM_API const lam_stamp_data *lam_label_stamps(const lam_geometry_row *geometry,
                                               const lam_style_row *style, double pixel_ratio);

LAM_END_DECLS
