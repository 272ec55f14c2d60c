/* A label at one pixel ratio: as a picture of its own, or as stamps of its font's bitmaps. */
#include "graphic3d/text/sprite.h"

#include "base/image.h"
#include "base/linear.h"

/* A label that would be larger is drawn smaller, and stretched. */
enum { MAX_SPRITE_SIDE = 4096 };

/* Whole pixels from the anchor, with y up. */
typedef struct pixel_box {
    int left, bottom, right, top;
} pixel_box;

typedef struct label_canvas {
    const lami_layout *layout;
    double scale;
    pixel_box backing, box;
    uint8_t *pixels; /* RGBA. Until it is coloured, the alpha holds the glyphs' coverage. */
    lami_stamped_label *stamped;
} label_canvas;

typedef void glyph_action(label_canvas *canvas, const lami_glyph_bitmap *bitmap, pixel_box place);

static int round_to_pixel(double value) {
    return (int)floor(value + 0.5);
}

static lam_status each_glyph(label_canvas *canvas, glyph_action *action) {
    const lami_layout *layout = canvas->layout;
    const lam_text_run *run = &layout->run;
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        const lami_placed_glyph *glyph = &layout->glyphs.data[i];
        const double pen =
            (run->offset[0] + glyph->x * run->size) * canvas->scale + 0.5 / LAMI_GLYPH_PHASES;
        const unsigned phase = (unsigned)((pen - floor(pen)) * LAMI_GLYPH_PHASES);
        const lami_glyph_bitmap *bitmap = NULL;
        LAMI_TRY(lami_font_bitmap(glyph->font, glyph->index, run->size * canvas->scale,
                                  LAMI_MIN(phase, LAMI_GLYPH_PHASES - 1U), &bitmap));
        const int left = (int)floor(pen) + bitmap->left;
        const int top =
            round_to_pixel((run->offset[1] + glyph->y * run->size) * canvas->scale) + bitmap->top;
        if (bitmap->coverage)
            action(canvas, bitmap,
                   (pixel_box){left, top - bitmap->height, left + bitmap->width, top});
    }
    return LAM_OK;
}

/* Accents and italics reach outside the measured box. */
static void make_room(label_canvas *canvas, const lami_glyph_bitmap *bitmap, pixel_box place) {
    (void)bitmap;
    const pixel_box box = canvas->box;
    canvas->box = (pixel_box){LAMI_MIN(box.left, place.left), LAMI_MIN(box.bottom, place.bottom),
                              LAMI_MAX(box.right, place.right), LAMI_MAX(box.top, place.top)};
}

static uint8_t *pixel_at(const label_canvas *canvas, int x, int y) {
    const pixel_box *box = &canvas->box;
    const size_t row = (size_t)(box->top - 1 - y);
    return canvas->pixels + 4 * (row * (size_t)(box->right - box->left) + (size_t)(x - box->left));
}

static void add_coverage(label_canvas *canvas, const lami_glyph_bitmap *bitmap, pixel_box place) {
    const uint8_t *coverage = bitmap->coverage;
    for (int y = place.top - 1; y >= place.bottom; y--) {
        uint8_t *alpha = pixel_at(canvas, place.left, y) + 3;
        for (int x = place.left; x < place.right; x++, alpha += 4, coverage++)
            *alpha = (uint8_t)LAMI_MIN(*alpha + *coverage, 255);
    }
}

static uint8_t to_byte(float value) {
    return (uint8_t)lrintf(value * 255);
}

/* The pixel for each coverage of `ink` over `paper`. Fonts are drawn for blending in sRGB, and
 * dark ones look starved when blended in linear light, so their coverage is raised to match. */
static void make_palette(lam_color ink, lam_color paper, uint8_t palette[256][4]) {
    const float darkness = 1 - (0.3F * ink.r + 0.6F * ink.g + 0.1F * ink.b);
    for (int i = 0; i < 256; i++) {
        const float coverage = (float)i / 255;
        const float boost = darkness * (1 - paper.a) * coverage * (1 - coverage);
        const float over = (coverage + boost) * ink.a;
        const float alpha = over + paper.a * (1 - over);
        const float share = alpha > 0 ? over / alpha : 1;
        palette[i][0] = to_byte(paper.r + (ink.r - paper.r) * share);
        palette[i][1] = to_byte(paper.g + (ink.g - paper.g) * share);
        palette[i][2] = to_byte(paper.b + (ink.b - paper.b) * share);
        palette[i][3] = to_byte(alpha);
    }
}

static void add_color(const label_canvas *canvas) {
    const lam_text_run *run = &canvas->layout->run;
    uint8_t palettes[2][256][4];
    make_palette(run->color, (lam_color){0}, palettes[0]);
    make_palette(run->color, run->backing, palettes[1]);
    const pixel_box *back = &canvas->backing;
    for (int y = canvas->box.bottom; y < canvas->box.top; y++) {
        uint8_t *pixel = pixel_at(canvas, canvas->box.left, y);
        for (int x = canvas->box.left; x < canvas->box.right; x++, pixel += 4) {
            const bool backed =
                x >= back->left && x < back->right && y >= back->bottom && y < back->top;
            memcpy(pixel, palettes[backed][pixel[3]], 4);
        }
    }
}

static label_canvas canvas_for(const lami_layout *layout, double pixel_ratio) {
    const double scale = lami_min(pixel_ratio, MAX_SPRITE_SIDE / lami_longer_side(&layout->run));
    const double *bounds = layout->run.bounds;
    return (label_canvas){
        .layout = layout,
        .scale = scale,
        .backing = {round_to_pixel(bounds[0] * scale), round_to_pixel(bounds[1] * scale),
                    round_to_pixel(bounds[2] * scale), round_to_pixel(bounds[3] * scale)},
    };
}

static lam_status measure(label_canvas *canvas) {
    pixel_box *box = &canvas->box;
    *box = canvas->backing;
    LAMI_TRY(each_glyph(canvas, make_room));
    box->right = LAMI_MAX(box->right, box->left + 1);
    box->top = LAMI_MAX(box->top, box->bottom + 1);
    return LAM_OK;
}

static size_t pixel_count(pixel_box box) {
    return (size_t)(box.right - box.left) * (size_t)(box.top - box.bottom);
}

/* It has no image yet. */
static lami_sprite sprite_of(const label_canvas *canvas) {
    const pixel_box box = canvas->box;
    const double scale = canvas->scale;
    return (lami_sprite){
        .size = {(float)((box.right - box.left) / scale), (float)((box.top - box.bottom) / scale)},
        .offset = {(float)((box.left + box.right) / (2 * scale)),
                   (float)((box.bottom + box.top) / (2 * scale))},
    };
}

static lam_status draw_glyphs(label_canvas *canvas) {
    LAMI_TRY(measure(canvas));
    canvas->pixels = lam_alloc(pixel_count(canvas->box), 4);
    return canvas->pixels ? each_glyph(canvas, add_coverage) : LAM_ERROR_MEMORY;
}

lam_status lami_layout_rasterize(const lami_layout *layout, double pixel_ratio, lami_sprite *out) {
    label_canvas canvas = canvas_for(layout, pixel_ratio);
    lami_lock(LAMI_LOCK_FONTS);
    const lam_status status = draw_glyphs(&canvas);
    lami_unlock(LAMI_LOCK_FONTS);
    if (status != LAM_OK) {
        lam_free(canvas.pixels);
        return status;
    }
    add_color(&canvas);
    const pixel_box box = canvas.box;
    *out = sprite_of(&canvas);
    return lami_image_adopt(box.right - box.left, box.top - box.bottom, LAM_PIXEL_RGBA8,
                            canvas.pixels, &out->image);
}

static void add_stamp(label_canvas *canvas, const lami_glyph_bitmap *bitmap, pixel_box place) {
    lami_stamped_label *label = canvas->stamped;
    label->stamps[label->data.count++] = (lam_stamp){
        lami_coverage_ref(bitmap->coverage), (uint16_t)(place.left - canvas->box.left),
        (uint16_t)(canvas->box.top - place.top), (uint16_t)bitmap->width, (uint16_t)bitmap->height};
}

static lam_status stamp_glyphs(label_canvas *canvas) {
    LAMI_TRY(measure(canvas));
    const pixel_box box = canvas->box;
    const pixel_box back = canvas->backing;
    const size_t count = canvas->layout->glyphs.count;
    if (pixel_count(box) > LAM_MAX_STAMPED_PIXELS || count > UINT16_MAX)
        return LAM_OK;
    lami_stamped_label *label = lam_alloc(1, sizeof *label + count * sizeof(lam_stamp));
    if (!label)
        return LAM_ERROR_MEMORY;
    label->data = (lam_stamp_data){
        .struct_size = sizeof label->data,
        .stamps = label->stamps,
        .width = (uint16_t)(box.right - box.left),
        .height = (uint16_t)(box.top - box.bottom),
        .backing = {(uint16_t)(back.left - box.left), (uint16_t)(box.top - back.top),
                    (uint16_t)(back.right - box.left), (uint16_t)(box.top - back.bottom)},
    };
    const lami_sprite sprite = sprite_of(canvas);
    memcpy(label->size, sprite.size, sizeof label->size);
    memcpy(label->offset, sprite.offset, sizeof label->offset);
    canvas->stamped = label;
    return each_glyph(canvas, add_stamp);
}

lam_status lami_layout_stamp(const lami_layout *layout, double pixel_ratio,
                             lami_stamped_label **out) {
    label_canvas canvas = canvas_for(layout, pixel_ratio);
    lami_lock(LAMI_LOCK_FONTS);
    const lam_status status = stamp_glyphs(&canvas);
    lami_unlock(LAMI_LOCK_FONTS);
    *out = status == LAM_OK ? canvas.stamped : NULL;
    if (*out)
        (*out)->pixel_ratio = pixel_ratio;
    else
        lami_stamped_label_destroy(canvas.stamped);
    return status;
}

void lami_stamped_label_destroy(lami_stamped_label *label) {
    while (label) {
        lami_stamped_label *next = label->next;
        for (uint32_t i = 0; i < label->data.count; i++)
            lami_coverage_unref(label->stamps[i].coverage);
        lam_free(label);
        label = next;
    }
}
