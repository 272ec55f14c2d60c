/* A sheet as SVG, with a group for each layer. Its y runs down. */
#include "exchange/sheets/formats.h"

static void put_word(lami_markup *out, const char *text) {
    lami_markup_put_text(out, text, strlen(text));
}

static void put_path(const lam_sheet *sheet, const lam_sheet_curve *curve, lami_markup *out) {
    const lam_vec3 *points = &sheet->points[curve->first_point];
    lami_markup_put(out, "<path d=\"");
    if (curve->kind == LAM_SHEET_ARC)
        lami_markup_put_arc(out,
                            &(lami_ellipse){{points->x, sheet->height - points->y, 0},
                                            curve->radii[0],
                                            curve->radii[1],
                                            -curve->rotation,
                                            -curve->start - curve->sweep,
                                            curve->sweep,
                                            true},
                            false);
    for (uint32_t i = 0; curve->kind != LAM_SHEET_ARC && i < curve->point_count; i++)
        lami_markup_put(out, i ? "L# #" : "M# #", points[i].x, sheet->height - points[i].y);
    lami_markup_put(out, curve->kind == LAM_SHEET_TRIANGLE ? "z\" fill=\"black\" stroke=\"none\""
                                                           : "\"");
}

static void put_curve(const lam_sheet *sheet, const lam_sheet_curve *curve, lami_markup *out) {
    const lam_vec3 *center = &sheet->points[curve->first_point];
    const lam_sheet_pen *pen = &sheet->pens[curve->layer];
    if (curve->kind == LAM_SHEET_ARC && lami_is_whole_arc(curve) &&
        curve->radii[0] == curve->radii[1])
        lami_markup_put(out, "<circle cx=\"#\" cy=\"#\" r=\"#\"", center->x,
                        sheet->height - center->y, curve->radii[0]);
    else
        put_path(sheet, curve, out);
    for (size_t i = 0; curve->dash_scale > 0 && i < pen->dash_count; i++)
        lami_markup_put(out, i ? " #" : " stroke-dasharray=\"#",
                        pen->dashes[i] * curve->dash_scale);
    lami_markup_put(out, curve->dash_scale > 0 ? "\"/>\n" : "/>\n");
}

static void put_text(const lam_sheet *sheet, const lam_sheet_text *text, lami_markup *out) {
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    const double y = sheet->height - text->position.y;
    lami_markup_put(out, "<text x=\"#\" y=\"#\" font-size=\"#\" fill=\"black\" stroke=\"none\"",
                    text->position.x, y, text->size);
    if (text->rotation != 0)
        lami_markup_put(out, " transform=\"rotate(# # #)\"", -text->rotation / lami_radians(1),
                        text->position.x, y);
    lami_markup_put(out, anchors[text->align]);
    lami_markup_put(out, ">");
    put_word(out, text->text);
    lami_markup_put(out, "</text>\n");
}

static void put_layer(const lam_sheet *sheet, size_t layer, lami_markup *out) {
    const lam_sheet_pen *pen = &sheet->pens[layer];
    lami_markup_put(out, "<g id=\"");
    put_word(out, pen->name);
    lami_markup_put(out,
                    pen->dash_count ? "\" stroke-width=\"#\">\n"
                                    : "\" stroke-width=\"#\" stroke-linecap=\"round\">\n",
                    pen->width);
    for (size_t i = 0; i < sheet->curve_count; i++)
        if ((size_t)sheet->curves[i].layer == layer)
            put_curve(sheet, &sheet->curves[i], out);
    for (size_t i = 0; i < sheet->text_count; i++)
        if ((size_t)sheet->texts[i].layer == layer)
            put_text(sheet, &sheet->texts[i], out);
    lami_markup_put(out, "</g>\n");
}

lam_status lami_put_sheet_svg(const lam_sheet *sheet, lami_markup *out) {
    lami_markup_put(out,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"#mm\" height=\"#mm\" "
                    "viewBox=\"0 0 # #\" fill=\"none\" stroke=\"black\" stroke-linejoin=\"round\" "
                    "font-family=\"" LAMI_SHEET_FONT
                    ", sans-serif\" xml:space=\"preserve\">\n<title>",
                    sheet->width, sheet->height, sheet->width, sheet->height);
    put_word(out, sheet->title);
    lami_markup_put(out,
                    "</title>\n<rect width=\"#\" height=\"#\" fill=\"white\" stroke=\"none\"/>\n",
                    sheet->width, sheet->height);
    for (size_t layer = 0; layer < sheet->pen_count; layer++)
        put_layer(sheet, layer, out);
    lami_markup_put(out, "</svg>\n");
    return LAM_OK;
}
