/* A label's picture at one pixel ratio. */
#include "base/image.h"
#include "base/linear.h"
#include "graphic3d/text/layout.h"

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

static lam_status draw_glyphs(label_canvas *canvas) {
    pixel_box *box = &canvas->box;
    *box = canvas->backing;
    LAMI_TRY(each_glyph(canvas, make_room));
    box->right = LAMI_MAX(box->right, box->left + 1);
    box->top = LAMI_MAX(box->top, box->bottom + 1);
    canvas->pixels =
        lam_alloc((size_t)(box->right - box->left) * (size_t)(box->top - box->bottom), 4);
    return canvas->pixels ? each_glyph(canvas, add_coverage) : LAM_ERROR_MEMORY;
}

lam_status lami_layout_rasterize(const lami_layout *layout, double pixel_ratio, lami_sprite *out) {
    const double side = lami_longer_side(&layout->run);
    const double scale = lami_min(pixel_ratio, MAX_SPRITE_SIDE / side);
    const double *bounds = layout->run.bounds;
    label_canvas canvas = {
        .layout = layout,
        .scale = scale,
        .backing = {round_to_pixel(bounds[0] * scale), round_to_pixel(bounds[1] * scale),
                    round_to_pixel(bounds[2] * scale), round_to_pixel(bounds[3] * scale)},
    };
    lami_lock(LAMI_LOCK_FONTS);
    const lam_status status = draw_glyphs(&canvas);
    lami_unlock(LAMI_LOCK_FONTS);
    if (status != LAM_OK) {
        lam_free(canvas.pixels);
        return status;
    }
    add_color(&canvas);

    const pixel_box box = canvas.box;
    const int width = box.right - box.left;
    const int height = box.top - box.bottom;
    *out = (lami_sprite){
        .size = {(float)(width / scale), (float)(height / scale)},
        .offset = {(float)((box.left + box.right) / (2 * scale)),
                   (float)((box.bottom + box.top) / (2 * scale))},
    };
    return lami_image_adopt(width, height, LAM_PIXEL_RGBA8, canvas.pixels, &out->image);
}
