/* Each symbol is a few strokes of a round pen, in the manner of ISO 7083. A stroke becomes one
 * contour without a hole, and all run clockwise, so they may overlap. */
#include "graphic3d/text/symbols.h"

#include "base/linear.h"

/* Lengths are in hundredths of an em. Capitals are 73 high. */
enum {
    MIDDLE = 36,
    MAX_STROKES = 7,
    FIRST_SYMBOL = 0x2104,
    CIRCLED_A = 0x24B6,
    CIRCLED_Z = 0x24CF
};

#define HALF_PEN 3.7
#define CIRCLED_LETTER_SCALE 0.74

typedef enum stroke_kind { END, LINE, ARC, ARROW } stroke_kind;

/* A line or an arrow has x and y of both ends. An arc has x and y of its centre, its radius, and
 * the angles in degrees between which it runs. */
typedef struct stroke {
    int16_t kind, numbers[5];
} stroke;

typedef struct symbol {
    uint16_t characters[2];
    int16_t advance;
    stroke strokes[MAX_STROKES];
} symbol;

/* clang-format off */
#define L(...) {LINE, {__VA_ARGS__}}
#define A(...) {ARC, {__VA_ARGS__}}
#define V(...) {ARROW, {__VA_ARGS__}}
#define O(x, radius) A(x, MIDDLE, radius, 0, 180), A(x, MIDDLE, radius, 180, 360)

static const symbol symbols[] = {
    /* Straightness, flatness, circularity and cylindricity. */
    {{0x23E4}, 100, {L(10, 36, 90, 36)}},
    {{0x23E5}, 110, {L(10, 12, 72, 12), L(72, 12, 100, 60), L(100, 60, 38, 60), L(38, 60, 10, 12)}},
    {{0x25CB}, 88, {O(44, 34)}},
    {{0x232D}, 116, {O(58, 24), L(9, 0, 50, 72), L(66, 0, 107, 72)}},
    /* The profiles of a line and of a surface. */
    {{0x2312}, 104, {A(52, 15, 42, 0, 180)}},
    {{0x2313}, 104, {A(52, 15, 42, 0, 180), L(10, 15, 94, 15)}},
    /* Parallelism, perpendicularity and angularity. */
    {{0x2225, 0x2AFD}, 90, {L(10, 2, 48, 70), L(42, 2, 80, 70)}},
    {{0x27C2, 0x22A5}, 92, {L(10, 3, 82, 3), L(46, 3, 46, 70)}},
    {{0x2220}, 96, {L(10, 3, 86, 3), L(10, 3, 80, 62)}},
    /* Position, concentricity and symmetry. */
    {{0x2316}, 104, {O(52, 26), L(10, 36, 94, 36), L(52, -6, 52, 78)}},
    {{0x25CE}, 94, {O(47, 37), O(47, 20)}},
    {{0x232F}, 104, {L(10, 36, 94, 36), L(29, 14, 75, 14), L(29, 58, 75, 58)}},
    /* Circular and total run-out. */
    {{0x2197}, 74, {V(10, 2, 66, 76)}},
    {{0x2330}, 116, {V(10, 2, 62, 76), V(56, 2, 108, 76), L(10, 2, 56, 2)}},
    /* Diameter, counterbore, countersink, depth and square. */
    {{0x2300}, 80, {O(40, 28), L(14, -2, 66, 74)}},
    {{0x2334}, 96, {L(10, 56, 10, 3), L(10, 3, 86, 3), L(86, 3, 86, 56)}},
    {{0x2335}, 104, {L(10, 52, 52, 8), L(52, 8, 94, 52)}},
    {{0x21A7}, 76, {L(10, 70, 66, 70), V(38, 70, 38, -2)}},
    {{0x25A1}, 80, {L(11, 3, 69, 3), L(69, 3, 69, 61), L(69, 61, 11, 61), L(11, 61, 11, 3)}},
    /* Slope, taper and centre line. */
    {{0x2333}, 110, {L(10, 3, 100, 3), L(100, 3, 10, 52), L(10, 52, 10, 3)}},
    {{0x2332}, 124, {L(22, 12, 102, 36), L(102, 36, 22, 60), L(22, 60, 22, 12), L(8, 36, 116, 36)}},
    {{0x2104}, 84, {A(38, 38, 27, 45, 315), L(40, 82, 40, -10), L(40, -10, 76, -10)}},
};

static const symbol circled = {{0}, 112, {O(56, 46)}};
/* clang-format on */

static const symbol *find_symbol(uint32_t character) {
    if (character < FIRST_SYMBOL)
        return NULL;
    if (character >= CIRCLED_A && character <= CIRCLED_Z)
        return &circled;
    for (size_t i = 0; i < LAMI_COUNT(symbols); i++)
        if (symbols[i].characters[0] == character || symbols[i].characters[1] == character)
            return &symbols[i];
    return NULL;
}

double lami_symbol_advance(uint32_t character) {
    const symbol *found = find_symbol(character);
    return found ? found->advance / 100.0 : 0;
}

typedef struct pen {
    FT_Outline *outline;
    double scale;
} pen;

static void add_point(const pen *p, double x, double y, int tag) {
    FT_Outline *outline = p->outline;
    LAMI_INVARIANT(outline->n_points < LAMI_SYMBOL_POINTS);
    outline->points[outline->n_points] = (FT_Vector){lround(x * p->scale), lround(y * p->scale)};
    outline->tags[outline->n_points++] = (__typeof__(*outline->tags))tag;
}

static void end_contour(const pen *p, int last_point) {
    FT_Outline *outline = p->outline;
    LAMI_INVARIANT(outline->n_contours < LAMI_SYMBOL_CONTOURS);
    outline->contours[outline->n_contours++] = (__typeof__(*outline->contours))last_point;
}

/* As parabolas of at most 30 degrees each. */
static void add_arc(const pen *p, double x, double y, double radius, double from, double to) {
    const int halves = 2 * (int)ceil(fabs(to - from) / (LAMI_PI / 6) - 1e-9);
    const double step = (to - from) / halves;
    for (int i = 0; i <= halves; i++) {
        const double reach = i % 2 ? radius / cos(step) : radius;
        add_point(p, x + reach * cos(from + i * step), y + reach * sin(from + i * step),
                  i % 2 ? FT_CURVE_TAG_CONIC : FT_CURVE_TAG_ON);
    }
}

static void draw_line(const pen *p, double x0, double y0, double x1, double y1) {
    const double left = atan2(y1 - y0, x1 - x0) + LAMI_PI / 2;
    add_arc(p, x1, y1, HALF_PEN, left, left - LAMI_PI);
    add_arc(p, x0, y0, HALF_PEN, left + LAMI_PI, left);
    end_contour(p, p->outline->n_points - 1);
}

static void draw_arrow(const pen *p, const int16_t n[5]) {
    const double length = hypot(n[2] - n[0], n[3] - n[1]);
    const double dx = (n[2] - n[0]) / length;
    const double dy = (n[3] - n[1]) / length;
    const double head = 38;
    const double half_width = 14;
    const double x = n[2] - head * dx;
    const double y = n[3] - head * dy;
    draw_line(p, n[0], n[1], x, y);
    add_point(p, x - half_width * dy, y + half_width * dx, FT_CURVE_TAG_ON);
    add_point(p, n[2], n[3], FT_CURVE_TAG_ON);
    add_point(p, x + half_width * dy, y - half_width * dx, FT_CURVE_TAG_ON);
    end_contour(p, p->outline->n_points - 1);
}

static void draw_arc(const pen *p, const int16_t n[5]) {
    const double from = n[3] * LAMI_PI / 180;
    const double to = n[4] * LAMI_PI / 180;
    add_arc(p, n[0], n[1], n[2] + HALF_PEN, to, from);
    add_arc(p, n[0], n[1], n[2] - HALF_PEN, from, to);
    end_contour(p, p->outline->n_points - 1);
}

/* Adds the font's letter, smaller, with the middle of its box at the circle's. */
static lam_status draw_letter(const pen *p, lam_font *font, uint32_t letter) {
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    LAMI_TRY(lami_font_check(font, FT_Load_Char(face, letter, FT_LOAD_NO_SCALE)));
    FT_Outline *from = &face->glyph->outline;
    const int first = p->outline->n_points;
    if (first + from->n_points > LAMI_SYMBOL_POINTS ||
        p->outline->n_contours + from->n_contours > LAMI_SYMBOL_CONTOURS)
        return lam_fail(LAM_ERROR_LIMIT, "a glyph of the font is too intricate");
    if (FT_Outline_Get_Orientation(from) == FT_ORIENTATION_POSTSCRIPT)
        FT_Outline_Reverse(from);
    FT_BBox box;
    FT_Outline_Get_CBox(from, &box);
    const double scale = 100 * CIRCLED_LETTER_SCALE / face->units_per_EM;
    const double x = circled.advance / 2.0 - scale * (double)(box.xMin + box.xMax) / 2;
    const double y = MIDDLE - scale * (double)(box.yMin + box.yMax) / 2;
    for (int i = 0; i < from->n_points; i++)
        add_point(p, x + scale * (double)from->points[i].x, y + scale * (double)from->points[i].y,
                  FT_CURVE_TAG(from->tags[i]));
    for (int i = 0; i < from->n_contours; i++)
        end_contour(p, first + from->contours[i]);
    return LAM_OK;
}

lam_status lami_draw_symbol(lam_font *font, uint32_t character, double units,
                            lami_symbol_outline *out) {
    out->outline =
        (FT_Outline){.points = out->points, .tags = out->tags, .contours = out->contours};
    const pen p = {&out->outline, units / 100};
    const symbol *found = find_symbol(character);
    for (const stroke *s = found ? found->strokes : NULL; s && s->kind != END; s++) {
        if (s->kind == LINE)
            draw_line(&p, s->numbers[0], s->numbers[1], s->numbers[2], s->numbers[3]);
        else if (s->kind == ARC)
            draw_arc(&p, s->numbers);
        else
            draw_arrow(&p, s->numbers);
    }
    return found == &circled ? draw_letter(&p, font, 'A' + (character - CIRCLED_A)) : LAM_OK;
}
