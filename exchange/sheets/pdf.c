/* A sheet as PDF, which cairo writes. */
#include "exchange/sheets/formats.h"
#include "exchange/sheets/pdf_text.h"

#include <cairo-pdf.h>

#define POINTS_PER_MM (72 / 25.4)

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
    lami_pdf_font font = {0};
    const lam_status text_status = lami_pdf_draw_texts(page, sheet, &font);
    cairo_status_t status = cairo_status(page);
    cairo_destroy(page);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    lami_pdf_font_finish(&font);
    if (text_status != LAM_OK || status == CAIRO_STATUS_SUCCESS)
        return text_status;
    return lam_fail(status == CAIRO_STATUS_NO_MEMORY ? LAM_ERROR_MEMORY : LAM_ERROR_IO,
                    "cannot make a PDF: %s", cairo_status_to_string(status));
}
