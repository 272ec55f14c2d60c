/* From UTF-8 to placed glyphs. */
#include "graphic3d/text/layout.h"

#include "base/linear.h"

#include <utf8proc.h>

enum { DEFAULT_LABEL_SIZE = 13, SPACES_PER_TAB = 4 };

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

static lam_status move_to_tab_stop(const lami_layout *layout, double *pen) {
    double space = 0;
    lami_placed_glyphs unused = {0};
    const lam_status status = lami_shape_text(layout->fonts, &(uint32_t){' '}, 1, &space, &unused);
    LAMI_FREE_VECTOR(unused);
    const double stop = SPACES_PER_TAB * space;
    *pen = stop > 0 ? (floor(*pen / stop + 1e-6) + 1) * stop : *pen;
    return status;
}

/* Sets the text up to the next tab or line feed. `characters` has room for all of the text twice.
 */
static lam_status place_column(lami_layout *layout, const char **cursor, uint32_t *characters,
                               double *pen) {
    const size_t size = strcspn(*cursor, "\n\t");
    uint32_t *bytes = characters + size; /* Where each character starts. */
    size_t count = 0;
    for (const char *end = *cursor + size; *cursor < end;) {
        bytes[count] = (uint32_t)(*cursor - layout->run.text);
        characters[count] = next_character(cursor);
        count += characters[count] != '\r';
    }
    const size_t first = layout->glyphs.count;
    LAMI_TRY(lami_shape_text(layout->fonts, characters, count, pen, &layout->glyphs));
    for (size_t i = first; i < layout->glyphs.count; i++)
        layout->glyphs.data[i].cluster = bytes[layout->glyphs.data[i].cluster];
    return LAM_OK;
}

/* Sets one line, aligned on x = 0, and leaves the cursor at its end. Its columns go from left to
 * right, and each has a direction of its own. */
static lam_status place_line(lami_layout *layout, const char **cursor, uint32_t *characters,
                             lam_text_metrics *metrics) {
    const size_t first = layout->glyphs.count;
    double pen = 0;
    for (;; ++*cursor) {
        LAMI_TRY(place_column(layout, cursor, characters, &pen));
        if (**cursor != '\t')
            break;
        LAMI_TRY(move_to_tab_stop(layout, &pen));
    }
    const lam_text_run *run = &layout->run;
    const double drop = (double)metrics->line_count * run->line_spacing / run->size;
    for (size_t i = first; i < layout->glyphs.count; i++) {
        layout->glyphs.data[i].x -= (float)(pen * run->alignment);
        layout->glyphs.data[i].y -= (float)drop;
    }
    metrics->width = lami_max(metrics->width, pen * run->size);
    metrics->line_count++;
    return LAM_OK;
}

static lam_status place_lines(lami_layout *layout, lam_text_metrics *metrics) {
    const char *cursor = layout->run.text;
    uint32_t *characters = lam_alloc(strlen(cursor) + 1, 2 * sizeof *characters);
    if (!characters)
        return LAM_ERROR_MEMORY;
    lam_status status;
    do
        status = place_line(layout, &cursor, characters, metrics);
    while (status == LAM_OK && *cursor++);
    lam_free(characters);
    return status;
}

/* Puts the padded box around the lines, and moves both into place about the anchor. */
static void align_box(lami_layout *layout, const lam_text_desc *desc, lam_text_metrics *box) {
    lam_text_run *run = &layout->run;
    box->line_height = run->line_spacing;
    box->ascent = layout->fonts.own->ascent * run->size;
    box->descent = layout->fonts.own->descent * run->size;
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
}

lam_status lami_layout_init(lami_layout *layout, const lam_text_desc *desc,
                            lam_text_metrics *metrics) {
    *layout = (lami_layout){0};
    *metrics = (lam_text_metrics)LAM_INIT(lam_text_metrics);
    lam_text_desc text;
    LAMI_TRY(LAMI_READ_DESC(text, desc));
    LAMI_TRY(check_desc(&text));
    LAMI_TRY(lam_font_load_default(&layout->fonts.built_in));
    layout->fonts.own = lam_font_ref(text.font ? text.font : layout->fonts.built_in);
    layout->run = (lam_text_run){
        .struct_size = sizeof(lam_text_run),
        .text = text.text,
        .family = layout->fonts.own->family,
        .position = text.position,
        .right = text.right,
        .up = text.up,
        .size = text.size,
        .line_spacing = text.size * text.line_spacing * layout->fonts.own->line_height,
        .alignment = 0.5 * text.align,
        .color = text.color,
        .backing = text.backing,
    };
    layout->as_triangles = text.as_triangles;
    layout->gives_way = text.gives_way;
    layout->priority = text.priority;
    LAMI_TRY(place_lines(layout, metrics));
    align_box(layout, &text, metrics);
    LAMI_REQUIRE(isfinite(metrics->left + metrics->bottom), "the text is too large");
    return LAM_OK;
}

lam_status lami_layout_glyph(const lami_layout *layout, size_t index, lam_glyph *out) {
    const lam_text_run *run = &layout->run;
    const lami_placed_glyph *placed = &layout->glyphs.data[index];
    *out = (lam_glyph){.pen = {(float)(run->offset[0] / run->size + placed->x),
                               (float)(run->offset[1] / run->size + placed->y)}};
    return lami_font_outline(placed->font, placed->index, &out->outline);
}

void lami_layout_finish(lami_layout *layout) {
    LAMI_FREE_VECTOR(layout->glyphs);
    lam_font_unref(layout->fonts.own);
    lam_font_unref(layout->fonts.built_in);
}
