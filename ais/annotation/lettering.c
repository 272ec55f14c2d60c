/* A file does not say which strokes are text, so that is read from their layout. Pieces, which are
 * segments and triangles, join at their corners into marks. A mark that is shaped like a letter
 * starts a block, and so does each rectangle that has a mark in it, which is a cell of a frame.
 * Blocks that are side by side or form a paragraph merge, and take in the small marks beside them,
 * such as signs and points, unless those are tied to something long. What lies within a block is
 * then mirrored about the block's middle. No size is assumed: all go by the height of the letters.
 */
#include "ais/annotation/lettering.h"

#include "base/base.h"
#include "base/linear.h"

#include <stdlib.h>

/* In heights of a letter. */
#define WORD_GAP 2.0
#define LINE_GAP 2.8
#define TALLEST_LETTER 1.8
#define LARGEST_SIGN 3.0
#define TALLEST_CELL 8.0
#define SLACK 0.02

/* Each mark is held against each piece. Only a page of text has so many, and it turns as one. */
#define MOST_PAIRS 1e8
enum { MOST_MARKS = 4000, FEWEST_IN_LETTER = 4 };

/* Boxes and points are in the drawing's plane, with x along the text and z zero. */
typedef struct piece {
    lam_vec3 corners[3];
    uint32_t count;
    uint32_t mark; /* While marks are being found, another piece of the same one. */
    lam_box box;
} piece;

typedef struct mark {
    lam_box box;
    uint32_t piece_count;
    double reach; /* The size of the largest mark that it is tied to, itself included. */
    bool is_crossed, is_frame;
} mark;

typedef struct block {
    lam_box box;
    double letter; /* The height of its letters. */
    bool is_framed;
} block;

typedef struct layout {
    const lam_pmi_desc *drawing;
    lam_box box;
    LAMI_VECTOR(piece) pieces;
    LAMI_VECTOR(mark) marks;
    LAMI_VECTOR(block) blocks;
} layout;

static double height_of(const lam_box *box) {
    return box->max.y - box->min.y;
}

static double size_of(const lam_box *box) {
    return lami_max(box->max.x - box->min.x, height_of(box));
}

/* Negative where they overlap. */
static lam_vec3 gaps_between(const lam_box *a, const lam_box *b) {
    return lami_vec3(lami_max(a->min.x - b->max.x, b->min.x - a->max.x),
                     lami_max(a->min.y - b->max.y, b->min.y - a->max.y), 0);
}

static bool holds(const lam_box *outer, const lam_box *inner, double slack) {
    return inner->min.x >= outer->min.x - slack && inner->max.x <= outer->max.x + slack &&
           inner->min.y >= outer->min.y - slack && inner->max.y <= outer->max.y + slack;
}

static bool are_level(const lam_box *a, const lam_box *b) {
    return fabs(a->min.y - b->min.y) + fabs(a->max.y - b->max.y) < 0.2 * height_of(a);
}

static lam_vec3 corner_of(const lam_array_data *data, size_t index) {
    const float *position = &data->positions[3 * (size_t)lam_array_index(data, index)];
    return lami_add(data->origin, lami_vec3_from_floats(position));
}

static lam_status add_pieces(layout *l, const lam_array *array, uint32_t count) {
    const lam_array_data *data = array ? lam_array_get_data(array) : NULL;
    for (size_t i = 0; data && i < data->primitive_count; i++) {
        piece p = {.count = count, .mark = (uint32_t)l->pieces.count, .box = lami_box_empty()};
        for (uint32_t k = 0; k < count; k++) {
            const lam_vec3 point = corner_of(data, count * i + k);
            p.corners[k] =
                lami_vec3(lami_dot(point, l->drawing->right), lami_dot(point, l->drawing->up), 0);
            lami_box_add_point(&p.box, p.corners[k]);
        }
        lami_box_add_box(&l->box, &p.box);
        LAMI_TRY(LAMI_PUSH(l->pieces, p));
    }
    return LAM_OK;
}

typedef struct joint {
    double x, y;
    uint32_t piece;
} joint;

static int by_place(const void *first, const void *second) {
    const joint *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static uint32_t first_of_mark(piece *pieces, uint32_t i) {
    while (pieces[i].mark != i)
        i = pieces[i].mark = pieces[pieces[i].mark].mark;
    return i;
}

/* Leaves each piece pointing to an earlier one of its mark, or to itself. */
static lam_status join_pieces(layout *l) {
    piece *pieces = l->pieces.data;
    joint *joints = lam_alloc(3 * l->pieces.count + 1, sizeof *joints);
    if (!joints)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    for (uint32_t i = 0; i < l->pieces.count; i++)
        for (uint32_t k = 0; k < pieces[i].count; k++)
            joints[count++] = (joint){pieces[i].corners[k].x, pieces[i].corners[k].y, i};
    qsort(joints, count, sizeof *joints, by_place);
    for (size_t i = 1; i < count; i++) {
        const uint32_t a = first_of_mark(pieces, joints[i - 1].piece);
        const uint32_t b = first_of_mark(pieces, joints[i].piece);
        if (by_place(&joints[i - 1], &joints[i]) == 0)
            pieces[LAMI_MAX(a, b)].mark = LAMI_MIN(a, b);
    }
    lam_free(joints);
    return LAM_OK;
}

static lam_status find_marks(layout *l) {
    LAMI_TRY(join_pieces(l));
    for (uint32_t i = 0; i < l->pieces.count; i++) {
        piece *p = &l->pieces.data[i];
        const bool is_first = p->mark == i;
        p->mark = is_first ? (uint32_t)l->marks.count : l->pieces.data[p->mark].mark;
        if (is_first)
            LAMI_TRY(LAMI_PUSH(l->marks, (mark){lami_box_empty()}));
        mark *m = &l->marks.data[p->mark];
        lami_box_add_box(&m->box, &p->box);
        m->piece_count++;
        m->reach = size_of(&m->box);
    }
    return LAM_OK;
}

/* The nearest segment that lies before or past `span` along an axis, and is at least as long across
 * it. NULL if there is none. */
static const piece *find_wall(const layout *l, const lam_box *span, int axis, bool is_past,
                              double slack) {
    const double edge = lami_component(is_past ? span->max : span->min, axis);
    const double low = lami_component(span->min, 1 - axis) + slack;
    const double high = lami_component(span->max, 1 - axis) - slack;
    const piece *wall = NULL;
    double least = HUGE_VAL;
    for (const piece *p = l->pieces.data; p < l->pieces.data + l->pieces.count; p++) {
        if (p->count != 2 || lami_component(p->box.min, 1 - axis) > low ||
            lami_component(p->box.max, 1 - axis) < high)
            continue;
        const double place = lami_component(p->box.min, axis);
        const double gap = is_past ? place - edge : edge - place;
        if (lami_component(p->box.max, axis) - place < slack && gap > slack && gap < least) {
            least = gap;
            wall = p;
        }
    }
    return wall;
}

static lam_status find_cell(layout *l, const mark *inside) {
    const double letter = size_of(&inside->box);
    const piece *walls[4] = {find_wall(l, &inside->box, 1, false, SLACK * letter)};
    walls[1] = walls[0] ? find_wall(l, &inside->box, 1, true, SLACK * letter) : NULL;
    if (!walls[1] || walls[1]->box.min.y - walls[0]->box.min.y > TALLEST_CELL * letter)
        return LAM_OK;
    lam_box cell = inside->box;
    cell.min.y = walls[0]->box.min.y;
    cell.max.y = walls[1]->box.max.y;
    for (int i = 2; i < 4; i++)
        if (!(walls[i] = find_wall(l, &cell, 0, i == 3, SLACK * letter)))
            return LAM_OK;
    cell.min.x = walls[2]->box.min.x;
    cell.max.x = walls[3]->box.max.x;
    for (int i = 0; i < 4; i++) {
        l->marks.data[walls[i]->mark].is_frame = true;
        l->marks.data[walls[i]->mark].reach = HUGE_VAL;
    }
    return LAMI_PUSH(l->blocks, (block){cell, height_of(&inside->box), true});
}

/* A triangle goes by its box. */
static bool meets(const piece *p, const lam_box *box) {
    const double slack = SLACK * size_of(box);
    const lam_vec3 gaps = gaps_between(&p->box, box);
    if (gaps.x > slack || gaps.y > slack)
        return false;
    const lam_vec3 along = lami_sub(p->corners[1], p->corners[0]);
    const lam_vec3 across = {-along.y, along.x, 0};
    const lam_vec3 half = lami_along(lami_vec3(slack, slack, 0), lami_box_size(box), 0.5);
    return p->count == 3 || fabs(lami_dot(across, lami_sub(lami_box_center(box), p->corners[0]))) <=
                                lami_dot(lami_abs(across), half);
}

/* Each round passes a reach on by one mark, as from a line to its arrowhead and to a stub. */
static void find_ties(layout *l) {
    for (mark *m = l->marks.data; m < l->marks.data + l->marks.count; m++) {
        for (const piece *p = l->pieces.data; p < l->pieces.data + l->pieces.count; p++) {
            const mark *other = &l->marks.data[p->mark];
            if (other == m || !meets(p, &m->box))
                continue;
            m->reach = lami_max(m->reach, other->reach);
            m->is_crossed |= other->piece_count <= 2 || size_of(&other->box) > size_of(&m->box);
        }
    }
}

static bool may_be_letter(const mark *m) {
    return m->piece_count >= FEWEST_IN_LETTER && !m->is_frame &&
           size_of(&m->box) < 1.5 * height_of(&m->box);
}

/* Two arrowheads would be alike. */
static bool is_in_word(const layout *l, const mark *m) {
    for (const mark *n = l->marks.data; n < l->marks.data + l->marks.count; n++) {
        const double gap = gaps_between(&m->box, &n->box).x;
        if (gap > 0 && gap < 0.6 * height_of(&m->box) && may_be_letter(n) &&
            are_level(&m->box, &n->box) && n->piece_count != m->piece_count)
            return true;
    }
    return false;
}

/* One that is in no word must stand free. So may a leader, which is far taller than the words. */
static lam_status find_letters(layout *l) {
    const mark *end = l->marks.data + l->marks.count;
    for (const mark *m = l->marks.data; m < end; m++)
        if (may_be_letter(m) && is_in_word(l, m))
            LAMI_TRY(LAMI_PUSH(l->blocks, (block){m->box, height_of(&m->box)}));
    double tallest = l->blocks.count > 0 ? 0 : 0.7 * size_of(&l->box);
    for (size_t i = 0; i < l->blocks.count; i++)
        tallest = lami_max(tallest, TALLEST_LETTER * l->blocks.data[i].letter);
    for (const mark *m = l->marks.data; m < end; m++)
        if (may_be_letter(m) && !m->is_crossed && height_of(&m->box) < tallest)
            LAMI_TRY(LAMI_PUSH(l->blocks, (block){m->box, height_of(&m->box)}));
    return LAM_OK;
}

static bool belong_together(const block *a, const block *b) {
    const lam_vec3 gaps = gaps_between(&a->box, &b->box);
    const double letter = lami_max(a->letter, b->letter);
    if (gaps.y < -SLACK * letter && gaps.x < WORD_GAP * letter)
        return true;
    if (a->is_framed || b->is_framed)
        return a->is_framed && b->is_framed && lami_max(gaps.x, gaps.y) < SLACK * letter;
    return are_level(&a->box, &b->box) || (gaps.x < 0 && gaps.y < LINE_GAP * letter);
}

static bool merge_blocks(layout *l) {
    const size_t before = l->blocks.count;
    for (size_t i = 0; i < l->blocks.count; i++) {
        block *a = &l->blocks.data[i];
        for (size_t k = i + 1; k < l->blocks.count;) {
            block *b = &l->blocks.data[k];
            if (!belong_together(a, b)) {
                k++;
                continue;
            }
            lami_box_add_box(&a->box, &b->box);
            a->letter = lami_max(a->letter, b->letter);
            a->is_framed |= b->is_framed;
            *b = l->blocks.data[--l->blocks.count];
        }
    }
    return l->blocks.count < before;
}

static bool take_in_signs(const layout *l, block *b) {
    bool has_grown = false;
    for (const mark *m = l->marks.data; m < l->marks.data + l->marks.count; m++) {
        const double beyond = lami_max(m->box.max.y - b->box.max.y, b->box.min.y - m->box.min.y);
        const lam_vec3 gaps = gaps_between(&b->box, &m->box);
        if (m->reach < LARGEST_SIGN * b->letter && beyond < 0.7 * b->letter && gaps.y <= 0 &&
            gaps.x < WORD_GAP * b->letter && !holds(&b->box, &m->box, 0)) {
            lami_box_add_box(&b->box, &m->box);
            has_grown = true;
        }
    }
    return has_grown;
}

static lam_status find_blocks(layout *l) {
    const size_t count = l->marks.count;
    if (count > MOST_MARKS || (double)count * (double)l->pieces.count > MOST_PAIRS)
        return LAMI_PUSH(l->blocks, (block){l->box});
    for (size_t i = 0; i < count; i++)
        LAMI_TRY(find_cell(l, &l->marks.data[i]));
    for (int round = 0; round < 2; round++)
        find_ties(l);
    LAMI_TRY(find_letters(l));
    for (bool goes_on = true; goes_on;) {
        while (merge_blocks(l)) {
        }
        goes_on = false;
        for (size_t i = 0; i < l->blocks.count; i++)
            goes_on |= take_in_signs(l, &l->blocks.data[i]);
    }
    return LAM_OK;
}

/* A frame may be drawn in one stroke with its leader, so its pieces go one by one. */
static const block *block_of(const layout *l, const piece *p) {
    for (const block *b = l->blocks.data; b < l->blocks.data + l->blocks.count; b++)
        if (holds(&b->box, b->is_framed ? &p->box : &l->marks.data[p->mark].box, SLACK * b->letter))
            return b;
    return NULL;
}

static lam_status turn_array(const layout *l, const lam_array *array, size_t first_piece,
                             lam_array **out) {
    const lam_array_data *data = array ? lam_array_get_data(array) : NULL;
    if (!data || data->primitive_count == 0)
        return LAM_OK;
    const size_t corners = l->pieces.data[first_piece].count;
    lam_vec3 *points = lam_alloc(corners * data->primitive_count, sizeof *points);
    if (!points)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < data->primitive_count; i++) {
        const piece *p = &l->pieces.data[first_piece + i];
        const block *b = block_of(l, p);
        for (size_t k = 0; k < corners; k++)
            points[corners * i + k] =
                lami_along(corner_of(data, corners * i + k), l->drawing->right,
                           b ? b->box.min.x + b->box.max.x - 2 * p->corners[k].x : 0);
    }
    const lam_status status =
        lam_array_create(LAM_DESC(lam_array_desc, .primitive = data->primitive,
                                  .vertex_count = corners * data->primitive_count,
                                  .double_positions = (const double *)points),
                         out);
    lam_free(points);
    return status;
}

static lam_status turn(layout *l, lam_array **lines, lam_array **triangles) {
    LAMI_TRY(add_pieces(l, l->drawing->lines, 2));
    const size_t line_count = l->pieces.count;
    LAMI_TRY(add_pieces(l, l->drawing->triangles, 3));
    if (l->pieces.count == 0)
        return LAM_OK;
    LAMI_TRY(find_marks(l));
    LAMI_TRY(find_blocks(l));
    LAMI_TRY(turn_array(l, l->drawing->lines, 0, lines));
    return turn_array(l, l->drawing->triangles, line_count, triangles);
}

lam_status lami_turn_lettering(const lam_pmi_desc *drawing, lam_array **lines,
                               lam_array **triangles) {
    layout l = {drawing, lami_box_empty()};
    *lines = *triangles = NULL;
    const lam_status status = turn(&l, lines, triangles);
    if (status != LAM_OK) {
        lam_array_unref(*lines);
        *lines = NULL;
    }
    LAMI_FREE_VECTOR(l.pieces);
    LAMI_FREE_VECTOR(l.marks);
    LAMI_FREE_VECTOR(l.blocks);
    return status;
}
