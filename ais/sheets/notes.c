#include "ais/sheets/notes.h"

#include "shape/hidden/spans.h"

#include <stdio.h>

/* In millimetres: from the outline to the dimension line, and to the start of an extension line;
 * and how far that runs on. */
#define OFFSET 12.0
#define GAP 1.2
#define OVERRUN 2.0

/* The end of a silhouette counts only if it is this far beyond all edges, as the tip of a cone is.
 */
#define LOOSE_END 0.3

/* A shorter dimension has its arrows outside. */
#define SHORTEST_INSIDE 9.0

/* Where an outline reaches farthest one way. */
typedef struct extreme {
    lam_vec3 point;
    bool is_rough; /* A curve of free form may bulge farther. */
} extreme;

/* Among equals it takes the point that is nearest to the dimension line, which lies `outward`. */
static extreme find_extreme(const lami_marks *outline, lam_vec3 direction, lam_vec3 outward) {
    const lam_vec3 leaning = lami_along(direction, outward, 1e-6);
    double reach[2] = {-HUGE_VAL, -HUGE_VAL}; /* Of exact marks, and of rough ones. */
    double firm = -HUGE_VAL;
    for (const lami_mark *mark = outline->data; mark < outline->data + outline->count; mark++)
        if (!mark->has_loose_ends)
            firm = lami_max(firm, lami_dot(lami_mark_extreme(mark, direction), direction));
    lam_vec3 best = {0};
    for (const lami_mark *mark = outline->data; mark < outline->data + outline->count; mark++) {
        lam_vec3 point = lami_mark_extreme(mark, leaning);
        if (mark->has_loose_ends && lami_dot(point, direction) < firm + LOOSE_END)
            point = lami_along(
                point, direction,
                lami_dot(lami_sub(lami_lerp(mark->ends[0], mark->ends[1], 0.5), point), direction));
        reach[mark->is_rough] = lami_max(reach[mark->is_rough], lami_dot(point, direction));
        if (mark == outline->data || lami_dot(lami_sub(point, best), leaning) > 0)
            best = point;
    }
    const bool is_rough = reach[1] > reach[0] + LAMI_SAME_MARK / 10;
    return (extreme){lami_along(best, direction, reach[is_rough] - lami_dot(best, direction)),
                     is_rough};
}

static void draw_figures(lami_paper *paper, lam_sheet_text text, double value, int decimals,
                         bool is_rough) {
    char digits[32];
    char figures[40];
    /* Facets stray by up to a thousandth of a part's size, and floats hold seven digits. */
    const int true_decimals = (is_rough ? 2 : 5) - (int)floor(log10(value));
    lami_format_length(value, LAMI_CLAMP(true_decimals, 0, LAMI_MAX(decimals, true_decimals - 3)),
                       digits, sizeof(digits));
    snprintf(figures, sizeof(figures), "%s%s", is_rough ? "\xE2\x89\x88" : "", digits);
    text.text = figures;
    lami_paper_text(paper, text, HUGE_VAL);
}

void lami_draw_dimension(lami_paper *paper, const lami_marks *outline, bool is_height,
                         double per_millimetre, int decimals) {
    if (outline->count == 0)
        return;
    const lam_sheet_layer layer = LAM_SHEET_DIMENSIONS;
    const lam_vec3 along = {!is_height, is_height, 0};
    const lam_vec3 outward = {-along.y, -along.x, 0};
    const extreme ends[] = {find_extreme(outline, lami_scale(along, -1), outward),
                            find_extreme(outline, along, outward)};
    const double length = lami_dot(lami_sub(ends[1].point, ends[0].point), along);
    if (length < LAMI_SAME_MARK)
        return;
    const double level = lami_dot(find_extreme(outline, outward, along).point, outward) + OFFSET;
    const double sign = length < SHORTEST_INSIDE ? -1 : 1;
    lam_vec3 feet[2];
    for (int i = 0; i < 2; i++) {
        feet[i] = lami_along(ends[i].point, outward, level - lami_dot(ends[i].point, outward));
        lami_paper_line(paper, layer, lami_along(ends[i].point, outward, GAP),
                        lami_along(feet[i], outward, OVERRUN));
        lami_paper_arrow(paper, layer, feet[i], lami_scale(along, i ? sign : -sign));
    }
    const double tail = sign < 0 ? 5 : 0;
    lami_paper_line(paper, layer, lami_along(feet[0], along, -tail),
                    lami_along(feet[1], along, tail));
    /* Figures that do not fit between the extension lines stand beyond their ends. */
    const double lift =
        length < 22 ? (is_height ? OVERRUN + 0.8 : -OVERRUN - 0.8 - LAMI_NORMAL_TEXT) : 1.1;
    const lam_vec3 at =
        lami_along(lami_lerp(feet[0], feet[1], 0.5), lami_vec3(-along.y, along.x, 0), lift);
    draw_figures(paper,
                 (lam_sheet_text){NULL, at, LAMI_NORMAL_TEXT, is_height ? LAMI_PI / 2 : 0,
                                  LAM_ALIGN_CENTER, layer},
                 length * per_millimetre, decimals, ends[0].is_rough || ends[1].is_rough);
}

static void write_letter(lami_paper *paper, const char *text, lam_vec3 middle) {
    middle.y -= LAMI_NORMAL_TEXT / 2;
    lami_paper_text(paper,
                    (lam_sheet_text){text, middle, LAMI_NORMAL_TEXT, 0, LAM_ALIGN_CENTER,
                                     LAM_SHEET_CUTTING_PLANE},
                    HUGE_VAL);
}

bool lami_draw_cutting_plane(lami_paper *paper, const lami_sheet_view *view, lam_plane plane) {
    const lam_sheet_layer layer = LAM_SHEET_CUTTING_PLANE;
    lam_transform to_world;
    if (!lam_transform_invert(view->to_paper, &to_world))
        return false;
    const lam_plane line = lami_pull_plane(&to_world, plane);
    const lam_vec3 sight = lami_normalize(lami_plane_normal(line));
    const lam_vec3 along = {-sight.y, sight.x, 0};
    const lam_vec3 center = {lami_box_center(&view->box).x, lami_box_center(&view->box).y, 0};
    const lam_vec3 middle = lami_along(
        center, sight, -lami_plane_value(line, center) / lami_length(lami_plane_normal(line)));
    lami_span within = {0, 1};
    const double far = lami_length(lami_box_size(&view->box)) + 4;
    const lam_vec3 a = lami_along(middle, along, -far);
    const lam_vec3 b = lami_along(middle, along, far);
    for (int axis = 0; axis < 2; axis++) {
        const double low = lami_component(view->box.min, axis) - 4;
        const double high = lami_component(view->box.max, axis) + 4;
        lami_span_narrow(&within, lami_component(a, axis) - low, lami_component(b, axis) - low);
        lami_span_narrow(&within, high - lami_component(a, axis), high - lami_component(b, axis));
    }
    if (fabs(sight.z) > 1e-6 || !(within.from < within.to))
        return false;
    const lam_vec3 ends[] = {lami_lerp(a, b, within.from), lami_lerp(a, b, within.to)};
    lami_paper_line(paper, layer, ends[0], ends[1]);
    for (size_t i = 0; i < 2; i++) {
        lami_paper_line(paper, LAM_SHEET_DIMENSIONS, ends[i], lami_along(ends[i], sight, 4));
        lami_paper_arrow(paper, layer, lami_along(ends[i], sight, 7), sight);
        write_letter(paper, "A", lami_along(ends[i], sight, 10));
    }
    return true;
}

void lami_draw_section_name(lami_paper *paper, const lami_sheet_view *view) {
    write_letter(paper, "A-A", lami_vec3(lami_box_center(&view->box).x, view->box.max.y + 7, 0));
}
