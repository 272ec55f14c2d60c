/* From UTF-8 to placed glyphs. */
#include "graphic3d/text/layout.h"

#include "base/linear.h"

#include <utf8proc.h>

enum { DEFAULT_LABEL_SIZE = 13, SPACES_PER_TAB = 4, BYTE_ORDER_MARK = 0xFEFF };

/* Reads one character and steps over it. Gives LAM_NONE for a sequence that RFC 3629 forbids. */
static uint32_t next_character(const char **cursor) {
    utf8proc_int32_t character;
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*cursor, -1, &character);
    *cursor += LAMI_MAX(length, 1);
    return length > 0 ? (uint32_t)character : LAM_NONE;
}

static lam_status check_string(const char *text) {
    LAMI_REQUIRE(text, "the text is NULL");
    for (const char *cursor = text; *cursor;) {
        const size_t offset = (size_t)(cursor - text);
        LAMI_REQUIRE(next_character(&cursor) != LAM_NONE, "the text is not UTF-8 at byte %zu",
                     offset);
        if (cursor - text > LAM_MAX_TEXT_SIZE)
            return lam_fail(LAM_ERROR_LIMIT, "the text is longer than %d bytes", LAM_MAX_TEXT_SIZE);
    }
    return LAM_OK;
}

static bool is_length(double value) {
    return isfinite(value) && value >= 0;
}

/* Also fills in the defaults, and squares up the axes. */
static lam_status check_desc(lam_text_desc *desc) {
    LAMI_TRY(check_string(desc->text));
    LAMI_REQUIRE(lami_is_finite(desc->position) && isfinite(desc->offset[0] + desc->offset[1]),
                 "the text's position is not finite");
    LAMI_REQUIRE(is_length(desc->size) && is_length(desc->line_spacing) && is_length(desc->padding),
                 "the text's size, line spacing and padding must be finite and not negative");
    LAMI_REQUIRE(lami_is_color(desc->color) && lami_is_color(desc->backing),
                 "the text's colours must be from 0 to 1");
    LAMI_REQUIRE((unsigned)desc->align <= LAM_ALIGN_RIGHT &&
                     (unsigned)desc->valign <= LAM_ALIGN_BOTTOM,
                 "the text's alignment is unknown");
    const bool label = lami_is_zero(desc->right) && lami_is_zero(desc->up);
    if (!label) {
        desc->right = lami_normalize(desc->right);
        const lam_vec3 normal = lami_cross(desc->right, lami_normalize(desc->up));
        LAMI_REQUIRE(lami_length(normal) > 1e-9, "the text's right and up do not span a plane");
        desc->up = lami_normalize(lami_cross(normal, desc->right));
    }
    if (desc->size == 0)
        desc->size = label ? DEFAULT_LABEL_SIZE : 1;
    if (desc->line_spacing == 0)
        desc->line_spacing = 1;
    desc->color = lami_color_or(desc->color, (lam_color){1, 1, 1, 1});
    return LAM_OK;
}

/* Moves `*pen` past a character. `*previous` is the glyph to kern against, or LAM_NONE. */
static lam_status place_character(lami_layout *layout, uint32_t character, double *pen,
                                  uint32_t *previous) {
    const double size = layout->run.size;
    lami_glyph glyph;
    LAMI_TRY(lami_font_glyph(layout->font, character == '\t' ? ' ' : character, &glyph));
    if (character == '\t') {
        const double stop = SPACES_PER_TAB * (double)glyph.advance * size;
        *pen = stop > 0 ? (floor(*pen / stop + 1e-6) + 1) * stop : *pen;
        *previous = LAM_NONE;
        return LAM_OK;
    }
    double kerning = 0;
    if (*previous != LAM_NONE)
        LAMI_TRY(lami_font_kerning(layout->font, *previous, glyph.index, &kerning));
    *pen += kerning * size;
    const double baseline = -(double)layout->metrics.line_count * layout->run.line_spacing;
    LAMI_TRY(LAMI_PUSH(layout->glyphs, (lami_placed_glyph){glyph.index, *pen, baseline}));
    *pen += (double)glyph.advance * size;
    *previous = glyph.index;
    return LAM_OK;
}

/* Sets one line, aligned on x = 0, and leaves the cursor at its end. */
static lam_status place_line(lami_layout *layout, const char **cursor) {
    const size_t first = layout->glyphs.count;
    double pen = 0;
    uint32_t previous = LAM_NONE;
    while (**cursor && **cursor != '\n') {
        const uint32_t character = next_character(cursor);
        if (character != '\r' && character != BYTE_ORDER_MARK)
            LAMI_TRY(place_character(layout, character, &pen, &previous));
    }
    for (size_t i = first; i < layout->glyphs.count; i++)
        layout->glyphs.data[i].x -= pen * layout->run.alignment;
    layout->metrics.width = lami_max(layout->metrics.width, pen);
    layout->metrics.line_count++;
    return LAM_OK;
}

static lam_status place_lines(lami_layout *layout) {
    const char *cursor = layout->run.text;
    do
        LAMI_TRY(place_line(layout, &cursor));
    while (*cursor++);
    return LAM_OK;
}

/* Puts the padded box around the lines, and moves both into place about the anchor. */
static void align_box(lami_layout *layout, const lam_text_desc *desc) {
    lam_text_metrics *box = &layout->metrics;
    lam_text_run *run = &layout->run;
    box->line_height = run->line_spacing;
    box->ascent = layout->font->ascent * run->size;
    box->descent = layout->font->descent * run->size;
    box->width += 2 * desc->padding;
    box->height = box->ascent + box->descent + (double)(box->line_count - 1) * box->line_height +
                  2 * desc->padding;
    const double tops[] = {box->ascent + desc->padding, 0, box->height / 2, box->height};
    const double top = desc->offset[1] + tops[desc->valign];
    box->left = desc->offset[0] - box->width * run->alignment;
    box->bottom = top - box->height;

    run->offset[0] = desc->offset[0] + desc->padding * (1 - 2 * run->alignment);
    run->offset[1] = top - tops[LAM_ALIGN_BASELINE];
    memcpy(run->bounds, (double[]){box->left, box->bottom, box->left + box->width, top},
           sizeof run->bounds);
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        layout->glyphs.data[i].x += run->offset[0];
        layout->glyphs.data[i].y += run->offset[1];
    }
}

lam_status lami_layout_init(lami_layout *layout, const lam_text_desc *desc) {
    *layout = (lami_layout){.metrics = LAM_INIT(lam_text_metrics)};
    lam_text_desc text;
    LAMI_TRY(LAMI_READ_DESC(text, desc));
    LAMI_TRY(check_desc(&text));
    layout->font = lam_font_ref(text.font);
    if (!layout->font)
        LAMI_TRY(lam_font_load_default(&layout->font));
    layout->run = (lam_text_run){
        .struct_size = sizeof(lam_text_run),
        .text = text.text,
        .family = layout->font->family,
        .position = text.position,
        .right = text.right,
        .up = text.up,
        .size = text.size,
        .line_spacing = text.size * text.line_spacing * layout->font->line_height,
        .alignment = 0.5 * text.align,
        .color = text.color,
        .backing = text.backing,
    };
    LAMI_TRY(LAMI_RESERVE(layout->glyphs, strlen(text.text)));
    lami_lock(LAMI_LOCK_FONTS);
    const lam_status status = place_lines(layout);
    lami_unlock(LAMI_LOCK_FONTS);
    LAMI_TRY(status);
    align_box(layout, &text);
    LAMI_REQUIRE(isfinite(layout->metrics.left + layout->metrics.bottom), "the text is too large");
    return LAM_OK;
}

void lami_layout_finish(lami_layout *layout) {
    LAMI_FREE_VECTOR(layout->glyphs);
    lam_font_unref(layout->font);
}
