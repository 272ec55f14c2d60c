#include "ais/sheets/title_block.h"

#include <stdio.h>

#define PADDING 1.5
#define ROW 10.0
#define SYMBOL_WIDTH 40.0

/* About so long, as ISO 5457 has them, and so deep into the border. */
#define ZONE 50.0
#define ZONE_DEPTH 5.0

typedef struct field {
    const char *caption, *text;
    double left, bottom, width, height;
} field;

static void draw_field(lami_paper *paper, lam_vec3 corner, const field *f) {
    const lam_vec3 low = lami_add(corner, lami_vec3(f->left, f->bottom, 0));
    const lam_vec3 top_left = {low.x, low.y + f->height, 0};
    if (f->left > 0)
        lami_paper_line(paper, LAM_SHEET_TITLE_BLOCK, low, top_left);
    if (f->bottom + f->height < LAMI_TITLE_HEIGHT)
        lami_paper_line(paper, LAM_SHEET_TITLE_BLOCK, top_left,
                        lami_vec3(low.x + f->width, top_left.y, 0));
    const double room = f->width - 2 * PADDING;
    const bool is_large = f->height > ROW;
    lami_paper_text(paper,
                    (lam_sheet_text){f->caption,
                                     {low.x + PADDING, top_left.y - 1.2 - LAMI_SMALL_TEXT, 0},
                                     LAMI_SMALL_TEXT,
                                     .layer = LAM_SHEET_TITLE_BLOCK},
                    room);
    lami_paper_text(paper,
                    (lam_sheet_text){f->text,
                                     {low.x + PADDING, low.y + (is_large ? 3 : 1.9), 0},
                                     is_large ? LAMI_LARGE_TEXT : LAMI_NORMAL_TEXT,
                                     .layer = LAM_SHEET_TITLE_BLOCK},
                    room);
}

/* A frustum with its small end to the left, and the view of that end where the sheet's rule puts
 * it. */
static void draw_symbol(lami_paper *paper, lam_vec3 middle, bool is_third_angle) {
    const double r = 4.5;
    const lam_sheet_layer layer = LAM_SHEET_TITLE_BLOCK;
    const double apart = is_third_angle ? 1.5 * r : -1.5 * r;
    const lam_vec3 side = {middle.x + apart, middle.y, 0};
    const lam_vec3 end = {middle.x - apart, middle.y, 0};
    lami_paper_line(paper, layer, lami_add(side, lami_vec3(-r, -r / 2, 0)),
                    lami_add(side, lami_vec3(r, -r, 0)));
    lami_paper_extend(paper, lami_add(side, lami_vec3(r, r, 0)));
    lami_paper_extend(paper, lami_add(side, lami_vec3(-r, r / 2, 0)));
    lami_paper_extend(paper, lami_add(side, lami_vec3(-r, -r / 2, 0)));
    lami_paper_arc(paper, layer, &(lami_ellipse){end, r, r, .sweep = 2 * LAMI_PI});
    lami_paper_arc(paper, layer, &(lami_ellipse){end, r / 2, r / 2, .sweep = 2 * LAMI_PI});
    const lam_vec3 reaches[] = {{r + 1.5, 0, 0}, {r + 1.5, 0, 0}, {0, r + 1.5, 0}};
    for (size_t i = 0; i < LAMI_COUNT(reaches); i++)
        lami_paper_line(paper, LAM_SHEET_CENTER, lami_sub(i ? end : side, reaches[i]),
                        lami_add(i ? end : side, reaches[i]));
}

static void draw_title_block(lami_paper *paper, const lami_sheet_layout *layout,
                             const lam_sheet_desc *desc) {
    const lam_vec3 corner = {layout->frame.max.x - LAMI_TITLE_WIDTH, layout->frame.min.y, 0};
    char scale[40];
    lami_format_scale(layout->scale, scale, sizeof(scale));
    const field fields[] = {
        {"TITLE", desc->title, 0, 2 * ROW, LAMI_TITLE_WIDTH, LAMI_TITLE_HEIGHT - 2 * ROW},
        {"DRAWING NO.", desc->number, 0, ROW, 72, ROW},
        {"MATERIAL", desc->material, 72, ROW, 54, ROW},
        {"REV.", desc->revision, 126, ROW, 14, ROW},
        {"DRAWN BY", desc->author, 0, 0, 40, ROW},
        {"DATE", desc->date, 40, 0, 32, ROW},
        {"SCALE", scale, 72, 0, 26, ROW},
        {desc->unit_mm > 0 ? "UNITS" : "UNITS, ASSUMED", desc->inches ? "in" : "mm", 98, 0, 28,
         ROW},
        {"SIZE", layout->paper_name, 126, 0, 14, ROW},
        {layout->is_third_angle ? "THIRD ANGLE" : "FIRST ANGLE", NULL, 140, 0, SYMBOL_WIDTH,
         2 * ROW},
    };
    for (size_t i = 0; i < LAMI_COUNT(fields); i++)
        draw_field(paper, corner, &fields[i]);
    draw_symbol(paper, lami_vec3(layout->frame.max.x - SYMBOL_WIDTH / 2, corner.y + 8.5, 0),
                layout->is_third_angle);
    lami_paper_line(paper, LAM_SHEET_FRAME, corner,
                    lami_vec3(corner.x, corner.y + LAMI_TITLE_HEIGHT, 0));
    lami_paper_extend(paper, lami_vec3(layout->frame.max.x, corner.y + LAMI_TITLE_HEIGHT, 0));
}

/* Zones are numbered along the sheet and lettered down it, without I and O. */
static void draw_zones(lami_paper *paper, lam_vec3 from, lam_vec3 to, lam_vec3 outward) {
    const int count = 2 * (int)round(lami_distance(from, to) / (2 * ZONE));
    for (int i = 0; i < count; i++) {
        const lam_vec3 start = lami_lerp(from, to, (double)i / count);
        if (i > 0)
            lami_paper_line(paper, LAM_SHEET_TITLE_BLOCK, start,
                            lami_along(start, outward, ZONE_DEPTH));
        char name[12] = {"ABCDEFGHJKLMNPQRSTUVWXYZ"[i]};
        if (outward.x == 0)
            snprintf(name, sizeof(name), "%d", i + 1);
        lam_vec3 at =
            lami_along(lami_lerp(from, to, (i + 0.5) / count), outward, 0.55 * ZONE_DEPTH);
        at.y -= 1.25;
        lami_paper_text(
            paper, (lam_sheet_text){name, at, 2.5, 0, LAM_ALIGN_CENTER, LAM_SHEET_FRAME}, HUGE_VAL);
    }
}

void lami_draw_frame(lami_paper *paper, const lami_sheet_layout *layout,
                     const lam_sheet_desc *desc) {
    const lam_vec3 low = layout->frame.min;
    const lam_vec3 high = layout->frame.max;
    const lam_vec3 top_left = {low.x, high.y, 0};
    const lam_vec3 bottom_right = {high.x, low.y, 0};
    lami_paper_rectangle(paper, LAM_SHEET_FRAME, low, high);
    draw_zones(paper, top_left, high, lami_vec3(0, 1, 0));
    draw_zones(paper, low, bottom_right, lami_vec3(0, -1, 0));
    draw_zones(paper, top_left, low, lami_vec3(-1, 0, 0));
    draw_zones(paper, high, bottom_right, lami_vec3(1, 0, 0));
    draw_title_block(paper, layout, desc);
}
