#include "ais/sheets/paper.h"

#include <stdio.h>

#define CAPITAL_HEIGHT 0.73
#define ARROW_LENGTH 3.2
#define ARROW_WIDTH 1.1

/* Thick lines are twice as wide as thin ones, as ISO 128 and ASME Y14.2 both have it. */
static const lam_sheet_pen pens[] = {
    [LAM_SHEET_VISIBLE] = {"VISIBLE", 0.5},
    [LAM_SHEET_TANGENT] = {"TANGENT", 0.18},
    [LAM_SHEET_HIDDEN] = {"HIDDEN", 0.25, 2, {2.6, 1}},
    [LAM_SHEET_CENTER] = {"CENTER", 0.18, 4, {6, 0.9, 0.7, 0.9}},
    [LAM_SHEET_HATCH] = {"HATCH", 0.18},
    [LAM_SHEET_CUTTING_PLANE] = {"CUTTING_PLANE", 0.35, 4, {10, 1.4, 1, 1.4}},
    [LAM_SHEET_DIMENSIONS] = {"DIMENSIONS", 0.25},
    [LAM_SHEET_FRAME] = {"FRAME", 0.7},
    [LAM_SHEET_TITLE_BLOCK] = {"TITLE_BLOCK", 0.25},
};

void lami_paper_extend(lami_paper *paper, lam_vec3 to) {
    if (paper->status == LAM_OK)
        paper->status = LAMI_PUSH(paper->points, lami_vec3(to.x, to.y, 0));
    if (paper->status == LAM_OK)
        paper->curves.data[paper->curves.count - 1].point_count++;
}

static void begin_curve(lami_paper *paper, lam_sheet_curve curve, lam_vec3 first) {
    curve.first_point = (uint32_t)paper->points.count;
    if (paper->status == LAM_OK)
        paper->status = LAMI_PUSH(paper->curves, curve);
    lami_paper_extend(paper, first);
}

void lami_paper_line(lami_paper *paper, lam_sheet_layer layer, lam_vec3 from, lam_vec3 to) {
    begin_curve(paper, (lam_sheet_curve){LAM_SHEET_POLYLINE, layer}, from);
    lami_paper_extend(paper, to);
}

void lami_paper_rectangle(lami_paper *paper, lam_sheet_layer layer, lam_vec3 low, lam_vec3 high) {
    lami_paper_line(paper, layer, low, lami_vec3(high.x, low.y, 0));
    lami_paper_extend(paper, high);
    lami_paper_extend(paper, lami_vec3(low.x, high.y, 0));
    lami_paper_extend(paper, low);
}

void lami_paper_arc(lami_paper *paper, lam_sheet_layer layer, const lami_ellipse *arc) {
    begin_curve(paper,
                (lam_sheet_curve){LAM_SHEET_ARC, layer, .radii = {arc->major, arc->minor},
                                  .rotation = arc->rotation, .start = lami_wrap_angle(arc->start),
                                  .sweep = arc->sweep},
                arc->center);
}

void lami_paper_arrow(lami_paper *paper, lam_sheet_layer layer, lam_vec3 tip, lam_vec3 pointing) {
    const lam_vec3 base = lami_along(tip, pointing, -ARROW_LENGTH);
    const lam_vec3 across = {-pointing.y, pointing.x, 0};
    begin_curve(paper, (lam_sheet_curve){LAM_SHEET_TRIANGLE, layer}, tip);
    lami_paper_extend(paper, lami_along(base, across, ARROW_WIDTH / 2));
    lami_paper_extend(paper, lami_along(base, across, -ARROW_WIDTH / 2));
}

const char *lami_paper_keep(lami_paper *paper, const char *text) {
    if (paper->status == LAM_OK)
        paper->status = LAMI_RESERVE(paper->strings, paper->strings.count + 1);
    char *copy = paper->status == LAM_OK ? lami_copy_string(text ? text : "") : NULL;
    if (!copy) {
        paper->status = paper->status == LAM_OK ? LAM_ERROR_MEMORY : paper->status;
        return "";
    }
    for (char *c = copy; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7F)
            *c = ' ';
    return paper->strings.data[paper->strings.count++] = copy;
}

void lami_paper_text(lami_paper *paper, lam_sheet_text text, double room) {
    if (!text.text || !*text.text)
        return;
    text.text = lami_paper_keep(paper, text.text);
    text.size /= CAPITAL_HEIGHT;
    lam_text_metrics metrics = LAM_INIT(lam_text_metrics);
    if (paper->status == LAM_OK && room < HUGE_VAL)
        paper->status =
            lam_text_measure(LAM_DESC(lam_text_desc, .text = text.text, .size = text.size,
                                      .right = {1, 0, 0}, .up = {0, 1, 0}),
                             &metrics);
    if (metrics.width > room)
        text.size *= room / metrics.width;
    if (paper->status == LAM_OK)
        paper->status = LAMI_PUSH(paper->texts, text);
}

static double length_of(const lam_sheet_curve *curve, const lam_vec3 *points) {
    enum { STEPS = 32 };
    double length = 0;
    for (uint32_t i = 1; i < curve->point_count; i++)
        length += lami_distance(points[i - 1], points[i]);
    for (int i = 0; curve->kind == LAM_SHEET_ARC && i < STEPS; i++) {
        const double t = curve->start + curve->sweep * (i + 0.5) / STEPS;
        length += hypot(curve->radii[0] * sin(t), curve->radii[1] * cos(t)) * curve->sweep / STEPS;
    }
    return length;
}

/* A centre line gets a long dash in its middle too, so that two of them cross in one. A line too
 * short for any gap is solid. */
static double fit_dashes(const lam_sheet_curve *curve, const lam_vec3 *points) {
    const lam_sheet_pen *pen = &pens[curve->layer];
    if (pen->dash_count == 0 || curve->kind == LAM_SHEET_TRIANGLE)
        return 0;
    const double length = length_of(curve, points);
    const double period = (pen->dashes[0] + pen->dashes[1] + pen->dashes[2] + pen->dashes[3]) *
                          (curve->layer == LAM_SHEET_CENTER ? 2 : 1);
    const double last = curve->sweep == 2 * LAMI_PI ? 0 : pen->dashes[0];
    const double fitted =
        lami_max(round((length - last) / period), last > 0 ? 1 : 3) * period + last;
    return length > 0.25 * fitted ? length / fitted : 0;
}

lam_status lami_paper_publish(lami_paper *paper) {
    LAMI_TRY(paper->status);
    for (size_t i = 0; i < paper->curves.count; i++) {
        lam_sheet_curve *curve = &paper->curves.data[i];
        curve->dash_scale = fit_dashes(curve, &paper->points.data[curve->first_point]);
    }
    lam_sheet *sheet = &paper->result;
    sheet->struct_size = sizeof(*sheet);
    sheet->pen_count = LAMI_COUNT(pens);
    sheet->curve_count = paper->curves.count;
    sheet->point_count = paper->points.count;
    sheet->text_count = paper->texts.count;
    sheet->pens = pens;
    sheet->curves = paper->curves.data;
    sheet->points = paper->points.data;
    sheet->texts = paper->texts.data;
    return LAM_OK;
}

void lam_sheet_destroy(lam_sheet *sheet) {
    lami_paper *paper = (lami_paper *)sheet;
    if (!paper)
        return;
    for (size_t i = 0; i < paper->strings.count; i++)
        lam_free(paper->strings.data[i]);
    LAMI_FREE_VECTOR(paper->strings);
    LAMI_FREE_VECTOR(paper->curves);
    LAMI_FREE_VECTOR(paper->points);
    LAMI_FREE_VECTOR(paper->texts);
    lam_free(paper);
}

void lami_format_length(double value, int decimals, char *out, size_t size) {
    const double unit = pow(10, decimals);
    const double steps = round(value * unit);
    int end = snprintf(out, size, "%.0f.%0*.0f", floor(steps / unit), decimals, fmod(steps, unit));
    end = LAMI_MIN(end, (int)size - 1);
    while (strchr(out, '.') && (out[end - 1] == '0' || out[end - 1] == '.'))
        out[--end] = '\0';
}
