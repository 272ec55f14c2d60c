/* Leaders, balloons, datum flags and feature control frames. The leader is the same in every view,
 * and counts in fitting. What it leads to is drawn on a card at its end, on the side that is away
 * from the anchor. */
#include "ais/annotation/grip.h"
#include "ais/annotation/pen.h"
#include "prsmgr/object.h"

#include <lamina/note.h>

enum { DEFAULT_TEXT_SIZE = 13, MAX_CELLS = 64 };

/* Logical pixels. */
enum { ARROW_SIZE = 12, SHOULDER = 8, TRIANGLE_SIZE = 9, PADDING = 2, CELL_MARGIN = 4 };
#define DOT_RADIUS 2.0

/* A text, and its rectangle: right from the note's left side, and down from its top. */
typedef struct cell {
    const char *text;
    double left, top, width;
} cell;

typedef struct note {
    lam_note_desc desc;
    lam_transform plane; /* Zero if it faces the screen. */
    lam_text_desc label; /* Of any cell, but for the text. */
    cell *cells;
    size_t cell_count;
    double width, height, row_height; /* In logical pixels. */
} note;

static const note *note_of(const lam_object *self) {
    return lami_annotation_of(self)->state;
}

static double round_up_to_even(double length) {
    return 2 * ceil(length / 2);
}

static lam_status measure(lami_annotation *annotation, const char *text, lam_text_metrics *out) {
    lam_text_desc label = ((const note *)annotation->state)->label;
    label.text = text;
    return lami_measure_label(annotation, &label, out);
}

static lam_status lay_out_single(lami_annotation *annotation) {
    note *n = annotation->state;
    lam_text_metrics box;
    LAMI_TRY(measure(annotation, n->desc.text, &box));
    n->width = box.width;
    n->height = box.height;
    if (n->desc.kind == LAM_NOTE_BALLOON) {
        /* Numbers of one and two digits get the same circle. */
        n->width = n->height =
            lami_max(hypot(box.width, box.height - 2 * PADDING), 2 * n->label.size);
    } else if (n->desc.kind == LAM_NOTE_DATUM) {
        n->height = round_up_to_even(box.height + PADDING);
        n->width = lami_max(round_up_to_even(box.width + CELL_MARGIN), n->height);
    }
    n->row_height = n->height;
    n->cells[n->cell_count++] = (cell){n->desc.text, 0, 0, n->width};
    return LAM_OK;
}

/* Cuts a copy of the text into cells, each at least square. */
static lam_status lay_out_frame(lami_annotation *annotation) {
    note *n = annotation->state;
    char *text = lami_annotation_own(annotation, lami_copy_string(n->desc.text));
    if (!text)
        return LAM_ERROR_MEMORY;
    lam_text_metrics box;
    LAMI_TRY(measure(annotation, "A", &box));
    n->row_height = round_up_to_even(box.height + PADDING);
    double left = 0;
    for (char end = '|'; end && (end != '\n' || *text); text++) {
        const char *start = text;
        text += strcspn(text, "|\n");
        end = *text;
        *text = '\0';
        LAMI_TRY(measure(annotation, start, &box));
        const double width = lami_max(round_up_to_even(box.width + CELL_MARGIN), n->row_height);
        n->cells[n->cell_count++] = (cell){start, left, n->height, width};
        n->width = lami_max(n->width, left + width);
        left = end == '|' ? left + width : 0;
        n->height += end == '|' ? 0 : n->row_height;
    }
    return LAM_OK;
}

static lam_status check(const lam_note_desc *desc) {
    LAMI_REQUIRE((unsigned)desc->kind <= LAM_NOTE_FRAME && (unsigned)desc->tip <= LAM_TIP_NONE,
                 "the note's kind or tip is unknown");
    LAMI_REQUIRE(desc->text && *desc->text, "the note has no text");
    LAMI_REQUIRE(lami_is_place(desc->anchor) && lami_is_place(desc->offset),
                 "the note's anchor or offset is not finite");
    LAMI_REQUIRE(lami_is_pixel_size(desc->text_size) && lami_is_color(desc->backing),
                 "the note's text size must be from 0 to 4096, and its backing from 0 to 1");
    return LAM_OK;
}

static lam_status prepare(lami_annotation *annotation) {
    note *n = annotation->state;
    lam_note_desc *desc = &n->desc;
    LAMI_TRY(check(desc));
    if (!lami_is_zero(desc->normal))
        LAMI_TRY(lami_plane_frame("note", desc->anchor, desc->normal, desc->right, &n->plane));
    annotation->font = lam_font_ref(desc->font);
    LAMI_TRY(lami_annotation_keep_text(annotation, &desc->text));
    size_t count = 1;
    for (const char *c = desc->text; *c && desc->kind == LAM_NOTE_FRAME; c++)
        count += *c == '|' || *c == '\n';
    if (count > MAX_CELLS)
        return lam_fail(LAM_ERROR_LIMIT, "a frame has at most %d cells", MAX_CELLS);
    n->cells = lami_annotation_own(annotation, lam_alloc(count, sizeof *n->cells));
    if (!n->cells)
        return LAM_ERROR_MEMORY;
    n->label = *LAM_DESC(lam_text_desc, .font = desc->font, .padding = PADDING,
                         .size = lami_or(desc->text_size, DEFAULT_TEXT_SIZE),
                         .align = desc->kind == LAM_NOTE_LEADER ? LAM_ALIGN_LEFT : LAM_ALIGN_CENTER,
                         .valign = LAM_ALIGN_MIDDLE);
    return desc->kind == LAM_NOTE_FRAME ? lay_out_frame(annotation) : lay_out_single(annotation);
}

static lam_vec3 elbow_of(const note *n) {
    return lami_add(n->desc.anchor, n->desc.offset);
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const note *n = note_of(self);
    lami_drafting_pen pen;
    lami_pen_begin(&pen, out, NULL, LAMI_INK);
    if (!lami_is_zero(n->desc.offset))
        lami_pen_draw(&pen, LAMI_LINE, (lam_vec3[]){n->desc.anchor, elbow_of(n)}, 2);
    lami_pen_end(&pen);
    return LAM_OK;
}

/* The leader's unit direction on a card; to the right if it is seen end on. */
static lami_point2 heading_on(const lami_sight *sight, const lami_card *card, lam_vec3 offset) {
    const lami_point2 way = card->faces_screen
                                ? lami_sight_rate(sight, card->origin, offset)
                                : (lami_point2){lami_dot(offset, lami_normalize(card->right)),
                                                lami_dot(offset, lami_normalize(card->up))};
    const double length = hypot(way.x, way.y);
    return length > 1e-6 * lami_length(offset) ? (lami_point2){way.x / length, way.y / length}
                                               : (lami_point2){1, 0};
}

static lami_card card_at(const note *n, const lami_sight *sight, lam_vec3 point) {
    lami_card card = lami_card_facing(sight, point);
    lami_card_in_plane(sight, point, lami_column(&n->plane, 0), lami_column(&n->plane, 2), &card);
    return card;
}

/* The datum's triangle stands on the feature, and points along the leader. */
static void draw_triangle(lami_drafting_pen *pen, const note *n) {
    const lami_card card = card_at(n, &pen->sight, n->desc.anchor);
    const lami_point2 h = heading_on(&pen->sight, &card, n->desc.offset);
    const double half = TRIANGLE_SIZE / sqrt(3);
    const lam_vec3 corners[] = {lami_card_point(&card, h.x * TRIANGLE_SIZE, h.y * TRIANGLE_SIZE),
                                lami_card_point(&card, -h.y * half, h.x * half),
                                lami_card_point(&card, h.y * half, -h.x * half)};
    lami_pen_solid(pen, corners, LAMI_COUNT(corners));
}

static void draw_tip(lami_drafting_pen *pen, const note *n) {
    const lam_vec3 anchor = n->desc.anchor;
    if (n->desc.tip == LAM_TIP_NONE || !lami_sight_faces(&pen->sight, anchor))
        return;
    if (n->desc.tip == LAM_TIP_DOT) {
        const lami_card card = lami_card_facing(&pen->sight, anchor);
        lam_vec3 rim[LAMI_ARC_POINTS];
        lami_card_arc(&card, (lami_point2){0, 0}, DOT_RADIUS, 0, 360, rim);
        lami_pen_solid(pen, rim, LAMI_ARC_POINTS - 1);
    } else if (n->desc.kind == LAM_NOTE_DATUM) {
        draw_triangle(pen, n);
    } else {
        const lam_vec3 along = lami_normalize(n->desc.offset);
        const double length = lami_sight_span(&pen->sight, anchor, along, ARROW_SIZE);
        lami_pen_arrow(pen, lami_along(anchor, along, length), anchor, ARROW_SIZE);
    }
}

/* Draws what joins the leader's end to the note, and gives the note's middle on the card. */
static lami_point2 attach(lami_drafting_pen *pen, const note *n, const lami_card *card) {
    const lami_point2 h = heading_on(&pen->sight, card, n->desc.offset);
    if (n->desc.kind == LAM_NOTE_BALLOON)
        return (lami_point2){h.x * n->width / 2, h.y * n->width / 2};
    if (n->desc.kind == LAM_NOTE_DATUM)
        return fabs(h.x) > fabs(h.y) ? (lami_point2){copysign(n->width / 2, h.x), 0}
                                     : (lami_point2){0, copysign(n->height / 2, h.y)};
    const double side = h.x < -1e-6 ? -1 : 1;
    /* A shoulder on the right meets the first row, which may be the shortest. */
    const cell *last = n->cells;
    while (last + 1 < n->cells + n->cell_count && last[1].top == 0)
        last++;
    const double x = side < 0 ? -SHOULDER - last->left - last->width : SHOULDER;
    lami_pen_draw(pen, LAMI_LINE,
                  (lam_vec3[]){card->origin, lami_card_point(card, side * SHOULDER, 0)}, 2);
    return (lami_point2){x + n->width / 2, (n->row_height - n->height) / 2};
}

static void draw_cells(lami_drafting_pen *pen, const note *n, const lami_card *card) {
    lam_text_desc label = n->label;
    if (n->desc.kind == LAM_NOTE_BALLOON) {
        lam_vec3 rim[LAMI_ARC_POINTS];
        lami_card_arc(card, (lami_point2){0, 0}, n->width / 2, 0, 360, rim);
        lami_pen_draw(pen, LAMI_BACKING, rim, LAMI_ARC_POINTS - 1);
        lami_pen_draw(pen, LAMI_HAIRLINE, rim, LAMI_ARC_POINTS);
    } else if (n->desc.kind == LAM_NOTE_LEADER) {
        label.backing = pen->backing;
    }
    for (const cell *c = n->cells; c < n->cells + n->cell_count; c++) {
        const lami_point2 min = {c->left - n->width / 2, n->height / 2 - c->top - n->row_height};
        if (n->desc.kind >= LAM_NOTE_DATUM)
            lami_pen_box(pen, card, min, (lami_point2){min.x + c->width, min.y + n->row_height},
                         true);
        label.text = c->text;
        lami_pen_write(pen, card, label, min.x + (label.align == LAM_ALIGN_CENTER) * c->width / 2,
                       min.y + n->row_height / 2);
    }
}

static void draw(lami_drafting_pen *pen, const note *n) {
    const bool has_leader = !lami_is_zero(n->desc.offset);
    if (has_leader)
        draw_tip(pen, n);
    if (!lami_sight_faces(&pen->sight, elbow_of(n)))
        return;
    lami_card card = card_at(n, &pen->sight, elbow_of(n));
    if (card.faces_screen)
        card = lami_card_raised(&pen->sight, card.origin);
    const lami_point2 middle = has_leader ? attach(pen, n, &card) : (lami_point2){0, 0};
    card.origin = lami_card_point(&card, middle.x, middle.y);
    pen->part = LAM_ANNOTATION_TEXT;
    pen->backing = lami_color_or(n->desc.backing, LAMI_WHITE);
    draw_cells(pen, n, &card);
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    lami_drafting_pen pen;
    if (lami_pen_begin(&pen, out, view, LAMI_INK)) {
        draw(&pen, note_of(self));
        lami_pen_end(&pen);
    }
    return LAM_OK;
}

static double bound_view(lam_object *self, lam_box *box) {
    const note *n = note_of(self);
    lami_box_add_point(box, n->desc.anchor);
    lami_box_add_point(box, elbow_of(n));
    return (ARROW_SIZE + hypot(n->width, n->height)) *
           (lami_is_zero(n->desc.normal) ? 1 : LAMI_CARD_GROWTH);
}

static lami_grip grip(const lam_object *self, const lami_sight *sight) {
    (void)sight;
    const note *n = note_of(self);
    return (lami_grip){
        .point = elbow_of(n), .normal = lami_column(&n->plane, 2), .offset = n->desc.offset};
}

static lam_status move_text(lam_object *self, const lami_grip *start, const lam_vec3 *point) {
    lam_note_desc desc = note_of(self)->desc;
    desc.offset = point ? lami_sub(*point, desc.anchor) : start->offset;
    return lam_note_set(self, &desc);
}

static const lami_annotation_kind note_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "note", .compute = compute, .compute_view = compute_view,
                                 .bound_view = bound_view,
                                 .compute_selection = lami_pick_lines_and_text),
    .desc_size = sizeof(lam_note_desc),
    .state_size = sizeof(note),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(note)

const lami_text_mover *lami_note_mover(const lam_object *object) {
    static const lami_text_mover mover = {grip, move_text};
    return lami_object_data(object, &note_kind.cls) ? &mover : NULL;
}
