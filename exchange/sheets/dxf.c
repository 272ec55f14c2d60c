/* A sheet as DXF of release 2007, the first whose text is UTF-8. A file is a list of numbered
 * groups, each of two lines. It is drawn at the size of the parts, in millimetres, so that they
 * measure true: the frame and the lettering are enlarged instead.
 *
 * Every record has a handle and names its owner, and AutoCAD expects all nine tables, the two
 * blocks and a dictionary of plot styles, however empty. */
#include "exchange/sheets/formats.h"

#include <stdio.h>

/* The height of text in DXF is that of its capitals. */
#define CAPITAL_HEIGHT 0.73

/* Handles that others refer to. */
enum {
    NOBODY,
    MODEL_SPACE,
    PAPER_SPACE,
    ROOT,
    GROUPS,
    PLOT_STYLES,
    NORMAL_STYLE,
    FIRST_FREE_HANDLE
};

typedef struct writer {
    const lam_sheet *sheet;
    lami_markup *out;
    size_t next_handle;
    size_t table; /* The handle of the open one. */
} writer;

static void put_word(const writer *w, int code, const char *word) {
    char line[16];
    lami_markup_append(w->out, line, (size_t)snprintf(line, sizeof(line), "%d\n", code));
    lami_markup_append(w->out, word, strlen(word));
    lami_markup_put(w->out, "\n");
}

static void put_handle(const writer *w, int code, size_t handle) {
    char digits[24];
    snprintf(digits, sizeof(digits), "%zX", handle);
    put_word(w, code, digits);
}

static void put_length(const writer *w, int code, double on_paper) {
    lami_markup_put(w->out, "#\n$\n", (double)code, on_paper / w->sheet->scale);
}

static void put_point(const writer *w, int code, lam_vec3 point) {
    put_length(w, code, point.x);
    put_length(w, code + 10, point.y);
}

static void put_record(const writer *w, const char *type, size_t handle, size_t owner,
                       const char *subclass) {
    put_word(w, 0, type);
    put_handle(w, 5, handle);
    put_handle(w, 330, owner);
    put_word(w, 100, subclass);
}

static void begin_table(writer *w, const char *name, size_t count) {
    w->table = w->next_handle++;
    put_word(w, 0, "TABLE");
    put_word(w, 2, name);
    put_handle(w, 5, w->table);
    lami_markup_put(w->out, "330\n0\n100\nAcDbSymbolTable\n70\n#\n", (double)count);
}

static void end_table(const writer *w) {
    put_word(w, 0, "ENDTAB");
}

static void put_entry(writer *w, const char *type, const char *subclass, const char *name) {
    put_record(w, type, w->next_handle++, w->table, "AcDbSymbolTableRecord");
    put_word(w, 100, subclass);
    put_word(w, 2, name);
    put_word(w, 70, "0");
}

static void put_line_type(writer *w, const lam_sheet_pen *pen) {
    put_entry(w, "LTYPE", "AcDbLinetypeTableRecord", pen->name);
    lami_markup_put(w->out, "3\n\n72\n65\n73\n#\n40\n#\n", (double)pen->dash_count,
                    pen->dashes[0] + pen->dashes[1] + pen->dashes[2] + pen->dashes[3]);
    for (size_t i = 0; i < pen->dash_count; i++)
        lami_markup_put(w->out, "49\n#\n74\n0\n", i % 2 ? -pen->dashes[i] : pen->dashes[i]);
}

static void put_layer(writer *w, const lam_sheet_pen *pen) {
    put_entry(w, "LAYER", "AcDbLayerTableRecord", pen->name);
    put_word(w, 62, "7"); /* Black on white, and white on black. */
    put_word(w, 6, pen->dash_count ? pen->name : "Continuous");
    lami_markup_put(w->out, "370\n#\n", round(100 * pen->width));
    put_handle(w, 390, NORMAL_STYLE);
}

static void put_pens(writer *w) {
    static const lam_sheet_pen solid[] = {{"ByBlock"}, {"ByLayer"}, {"Continuous"}};
    const lam_sheet *sheet = w->sheet;
    begin_table(w, "LTYPE", LAMI_COUNT(solid) + sheet->pen_count);
    for (size_t i = 0; i < LAMI_COUNT(solid); i++)
        put_line_type(w, &solid[i]);
    for (size_t i = 0; i < sheet->pen_count; i++)
        if (sheet->pens[i].dash_count > 0)
            put_line_type(w, &sheet->pens[i]);
    end_table(w);
    begin_table(w, "LAYER", 1 + sheet->pen_count);
    put_layer(w, &(lam_sheet_pen){"0", 0.25});
    for (size_t i = 0; i < sheet->pen_count; i++)
        put_layer(w, &sheet->pens[i]);
    end_table(w);
}

static const char *space_name(size_t space) {
    return space == MODEL_SPACE ? "*Model_Space" : "*Paper_Space";
}

static void put_tables(writer *w) {
    const lam_sheet *sheet = w->sheet;
    begin_table(w, "VPORT", 1);
    put_entry(w, "VPORT", "AcDbViewportTableRecord", "*Active");
    put_point(w, 12, lami_vec3(sheet->width / 2, sheet->height / 2, 0));
    put_length(w, 40, sheet->height);
    lami_markup_put(w->out, "41\n#\n0\nENDTAB\n", sheet->width / sheet->height);
    put_pens(w);
    begin_table(w, "STYLE", 1);
    put_entry(w, "STYLE", "AcDbTextStyleTableRecord", "Standard");
    lami_markup_put(w->out,
                    "40\n0\n41\n1\n50\n0\n71\n0\n42\n3.5\n3\nDejaVuSans.ttf\n4\n\n0\nENDTAB\n");
    begin_table(w, "VIEW", 0);
    end_table(w);
    begin_table(w, "UCS", 0);
    end_table(w);
    begin_table(w, "APPID", 1);
    put_entry(w, "APPID", "AcDbRegAppTableRecord", "ACAD");
    end_table(w);
    begin_table(w, "DIMSTYLE", 0);
    lami_markup_put(w->out, "100\nAcDbDimStyleTable\n0\nENDTAB\n");
    begin_table(w, "BLOCK_RECORD", 2);
    for (size_t space = MODEL_SPACE; space <= PAPER_SPACE; space++) {
        put_record(w, "BLOCK_RECORD", space, w->table, "AcDbSymbolTableRecord");
        put_word(w, 100, "AcDbBlockTableRecord");
        put_word(w, 2, space_name(space));
    }
    end_table(w);
}

static void put_blocks(writer *w) {
    for (size_t space = MODEL_SPACE; space <= PAPER_SPACE; space++) {
        put_record(w, "BLOCK", w->next_handle++, space, "AcDbEntity");
        lami_markup_put(w->out, "8\n0\n100\nAcDbBlockBegin\n");
        put_word(w, 2, space_name(space));
        lami_markup_put(w->out, "70\n0\n10\n0\n20\n0\n30\n0\n");
        put_word(w, 3, space_name(space));
        put_word(w, 1, "");
        put_record(w, "ENDBLK", w->next_handle++, space, "AcDbEntity");
        lami_markup_put(w->out, "8\n0\n100\nAcDbBlockEnd\n");
    }
}

static void begin_entity(writer *w, const char *type, const char *subclass, lam_sheet_layer layer,
                         double dash_scale) {
    put_record(w, type, w->next_handle++, MODEL_SPACE, "AcDbEntity");
    put_word(w, 8, w->sheet->pens[layer].name);
    if (dash_scale > 0)
        lami_markup_put(w->out, "48\n$\n", dash_scale);
    else if (w->sheet->pens[layer].dash_count > 0)
        put_word(w, 6, "Continuous");
    put_word(w, 100, subclass);
}

static void put_arc(writer *w, const lam_sheet_curve *arc, lam_vec3 center) {
    const double end = arc->start + arc->sweep;
    if (arc->radii[0] != arc->radii[1]) {
        begin_entity(w, "ELLIPSE", "AcDbEllipse", arc->layer, arc->dash_scale);
        put_point(w, 10, center);
        put_point(w, 11,
                  lami_scale(lami_vec3(cos(arc->rotation), sin(arc->rotation), 0), arc->radii[0]));
        lami_markup_put(w->out, "40\n$\n41\n$\n42\n$\n", arc->radii[1] / arc->radii[0], arc->start,
                        lami_is_whole_arc(arc) ? end : lami_wrap_angle(end));
        return;
    }
    begin_entity(w, lami_is_whole_arc(arc) ? "CIRCLE" : "ARC", "AcDbCircle", arc->layer,
                 arc->dash_scale);
    put_point(w, 10, center);
    put_length(w, 40, arc->radii[0]);
    if (!lami_is_whole_arc(arc))
        lami_markup_put(w->out, "100\nAcDbArc\n50\n$\n51\n$\n",
                        lami_wrap_angle(arc->rotation + arc->start) / lami_radians(1),
                        lami_wrap_angle(arc->rotation + end) / lami_radians(1));
}

static void put_curve(writer *w, const lam_sheet_curve *curve) {
    const lam_vec3 *points = &w->sheet->points[curve->first_point];
    if (curve->kind == LAM_SHEET_ARC) {
        put_arc(w, curve, *points);
    } else if (curve->kind == LAM_SHEET_TRIANGLE) {
        begin_entity(w, "SOLID", "AcDbTrace", curve->layer, 0);
        for (int i = 0; i < 4; i++)
            put_point(w, 10 + i, points[LAMI_MIN(i, 2)]);
    } else if (curve->point_count == 2) {
        begin_entity(w, "LINE", "AcDbLine", curve->layer, curve->dash_scale);
        put_point(w, 10, points[0]);
        put_point(w, 11, points[1]);
    } else {
        begin_entity(w, "LWPOLYLINE", "AcDbPolyline", curve->layer, curve->dash_scale);
        lami_markup_put(w->out, "90\n#\n70\n128\n",
                        (double)curve->point_count); /* Dashes run on. */
        for (uint32_t i = 0; i < curve->point_count; i++)
            put_point(w, 10, points[i]);
    }
}

/* Readers act on a caret, on two percent signs, and on a backslash with a letter and a plus. */
static void put_escaped(const writer *w, const char *text) {
    for (const char *c = text; *c; c++) {
        if (*c == '^')
            lami_markup_put(w->out, "^ ");
        else if (*c == '%' && (c[1] == '%' || (c > text && c[-1] == '%')))
            lami_markup_put(w->out, "%%%");
        else if (*c == '\\' && c[1] && c[2] == '+')
            lami_markup_put(w->out, "\\U+005C");
        else
            lami_markup_append(w->out, (unsigned char)*c < ' ' ? " " : c, 1);
    }
}

static void put_text(writer *w, const lam_sheet_text *text) {
    begin_entity(w, "TEXT", "AcDbText", text->layer, 0);
    put_point(w, 10, text->position);
    put_length(w, 40, CAPITAL_HEIGHT * text->size);
    lami_markup_put(w->out, "1\n");
    put_escaped(w, text->text);
    lami_markup_put(w->out, "\n50\n$\n72\n#\n", text->rotation / lami_radians(1),
                    (double)text->align);
    put_point(w, 11, text->position);
    put_word(w, 100, "AcDbText");
}

static void put_objects(const writer *w) {
    put_record(w, "DICTIONARY", ROOT, NOBODY, "AcDbDictionary");
    put_word(w, 3, "ACAD_GROUP");
    put_handle(w, 350, GROUPS);
    put_word(w, 3, "ACAD_PLOTSTYLENAME");
    put_handle(w, 350, PLOT_STYLES);
    put_record(w, "DICTIONARY", GROUPS, ROOT, "AcDbDictionary");
    put_record(w, "ACDBDICTIONARYWDFLT", PLOT_STYLES, ROOT, "AcDbDictionary");
    put_word(w, 3, "Normal");
    put_handle(w, 350, NORMAL_STYLE);
    put_word(w, 100, "AcDbDictionaryWithDefault");
    put_handle(w, 340, NORMAL_STYLE);
    put_word(w, 0, "ACDBPLACEHOLDER");
    put_handle(w, 5, NORMAL_STYLE);
    put_handle(w, 330, PLOT_STYLES);
}

static void put_variable(const writer *w, const char *name) {
    lami_markup_append(w->out, "9\n$", 3);
    lami_markup_put(w->out, name);
}

static void put_header(const writer *w) {
    enum { MOST_OTHER_HANDLES = 64 };
    const lam_sheet *sheet = w->sheet;
    put_variable(w, "ACADVER\n1\nAC1021\n");
    put_variable(w, "DWGCODEPAGE\n3\nANSI_1252\n");
    put_variable(w, "INSUNITS\n70\n4\n"); /* Millimetres. */
    put_variable(w, "MEASUREMENT\n70\n1\n");
    put_variable(w, "LWDISPLAY\n290\n1\n");
    put_variable(w, "LTSCALE\n");
    put_length(w, 40, 1);
    put_variable(w, "LIMMAX\n");
    put_point(w, 10, lami_vec3(sheet->width, sheet->height, 0));
    put_variable(w, "HANDSEED\n");
    put_handle(w, 5,
               MOST_OTHER_HANDLES + 2 * sheet->pen_count + sheet->curve_count + sheet->text_count);
}

static void next_section(const writer *w, const char *name) {
    lami_markup_put(w->out, "0\nENDSEC\n0\nSECTION\n");
    put_word(w, 2, name);
}

lam_status lami_put_sheet_dxf(const lam_sheet *sheet, lami_markup *out) {
    writer w = {sheet, out, FIRST_FREE_HANDLE};
    lami_markup_put(out, "0\nSECTION\n2\nHEADER\n");
    put_header(&w);
    next_section(&w, "CLASSES");
    next_section(&w, "TABLES");
    put_tables(&w);
    next_section(&w, "BLOCKS");
    put_blocks(&w);
    next_section(&w, "ENTITIES");
    for (size_t i = 0; i < sheet->curve_count; i++)
        put_curve(&w, &sheet->curves[i]);
    for (size_t i = 0; i < sheet->text_count; i++)
        put_text(&w, &sheet->texts[i]);
    next_section(&w, "OBJECTS");
    put_objects(&w);
    lami_markup_put(out, "0\nENDSEC\n0\nEOF\n");
    return LAM_OK;
}
