/* A sheet as PDF. cairo writes the file, and Pango sets the text, in whatever fonts it takes. */
#include "exchange/sheets/formats.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#define POINTS_PER_MM (72 / 25.4)

/* Text is laid out at this size and then scaled, so that Pango's rounding does not show. */
#define LAYOUT_SIZE 100.0

static cairo_status_t take_bytes(void *user, const unsigned char *bytes, unsigned size) {
    lami_markup *out = user;
    lami_markup_append(out, bytes, size);
    return out->failed ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static void trace_arc(cairo_t *page, const lam_sheet_curve *arc, lam_vec3 center) {
    cairo_save(page);
    cairo_translate(page, center.x, center.y);
    cairo_rotate(page, arc->rotation);
    cairo_scale(page, arc->radii[0], arc->radii[1]);
    cairo_arc(page, 0, 0, 1, arc->start, arc->start + arc->sweep);
    cairo_restore(page);
}

static void draw_curve(cairo_t *page, const lam_sheet *sheet, const lam_sheet_curve *curve) {
    const lam_vec3 *points = &sheet->points[curve->first_point];
    const lam_sheet_pen *pen = &sheet->pens[curve->layer];
    if (curve->kind == LAM_SHEET_ARC)
        trace_arc(page, curve, *points);
    for (uint32_t i = 0; curve->kind != LAM_SHEET_ARC && i < curve->point_count; i++)
        cairo_line_to(page, points[i].x, points[i].y);
    double dashes[LAMI_COUNT(pen->dashes)];
    for (size_t i = 0; i < LAMI_COUNT(dashes); i++)
        dashes[i] = pen->dashes[i] * curve->dash_scale;
    cairo_set_dash(page, dashes, curve->dash_scale > 0 ? (int)pen->dash_count : 0, 0);
    cairo_set_line_width(page, pen->width);
    cairo_set_line_cap(page, pen->dash_count ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    (curve->kind == LAM_SHEET_TRIANGLE ? cairo_fill : cairo_stroke)(page);
}

static void draw_text(cairo_t *page, PangoLayout *layout, const lam_sheet_text *text) {
    int width = 0;
    pango_layout_set_text(layout, text->text, -1);
    pango_layout_get_size(layout, &width, NULL);
    cairo_save(page);
    cairo_translate(page, text->position.x, text->position.y);
    cairo_rotate(page, text->rotation);
    cairo_scale(page, text->size / LAYOUT_SIZE, -text->size / LAYOUT_SIZE);
    cairo_move_to(page, -0.5 * text->align * width / PANGO_SCALE, 0);
    pango_cairo_show_layout_line(page, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(page);
}

/* The fonts are the call's own, since Pango's shared ones belong to a thread and never go. */
static void draw_texts(cairo_t *page, const lam_sheet *sheet) {
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    PangoFontDescription *font = pango_font_description_from_string(LAMI_SHEET_FONT ", sans-serif");
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    for (size_t i = 0; i < sheet->text_count; i++)
        draw_text(page, layout, &sheet->texts[i]);
    g_object_unref(layout);
    pango_font_description_free(font);
    cairo_font_options_destroy(options);
    g_object_unref(context);
    g_object_unref(fonts);
}

lam_status lami_put_sheet_pdf(const lam_sheet *sheet, lami_markup *out) {
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        take_bytes, out, sheet->width * POINTS_PER_MM, sheet->height * POINTS_PER_MM);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, sheet->title);
    cairo_t *page = cairo_create(surface);
    cairo_set_tolerance(page, 0.004);
    cairo_scale(page, POINTS_PER_MM, -POINTS_PER_MM);
    cairo_translate(page, 0, -sheet->height);
    cairo_set_line_join(page, CAIRO_LINE_JOIN_ROUND);
    for (size_t i = 0; i < sheet->curve_count; i++)
        draw_curve(page, sheet, &sheet->curves[i]);
    draw_texts(page, sheet);
    cairo_status_t status = cairo_status(page);
    cairo_destroy(page);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        return LAM_OK;
    return lam_fail(status == CAIRO_STATUS_NO_MEMORY ? LAM_ERROR_MEMORY : LAM_ERROR_IO,
                    "cannot make a PDF: %s", cairo_status_to_string(status));
}
