/* In a view along an axis most edges lie on others. Drawn twice, their dashes would fill each
 * other's gaps, and a cutter that follows a DXF would cut twice. So the longest free mark starts a
 * track, which gathers the marks that touch it on the same line or ellipse. Each of them is an
 * interval of the track, and a sweep over the intervals' ends finds the layer that wins each
 * stretch. */
#include "ais/sheets/marks.h"

#include "base/box_index.h"

#include <stdlib.h>

/* A hidden line that is shorter than a visible one is wide would show as a blot. */
#define SHORTEST_DASH 0.4

#define LAYER_COUNT (LAM_SHEET_TITLE_BLOCK + 1)

/* The start or the end of an interval. */
typedef struct event {
    double at;
    lam_sheet_layer layer;
    int change;
} event;

typedef struct stretch {
    lami_mark mark;
    uint32_t earliest; /* Of the marks on its track, which keeps the chords of a curve in order. */
    double from, to;
} stretch;

typedef struct ranked {
    double length;
    uint32_t mark;
} ranked;

typedef struct merger {
    lami_box_search search;
    const lami_marks *marks;
    lami_box_index index;
    bool *is_taken;
    LAMI_VECTOR(stretch) stretches;
    lam_status status;
    /* The track at hand. */
    const lami_mark *leader;
    uint32_t earliest;
    lam_vec3 direction;
    double low, high;
    lam_box area; /* Where to search. */
    LAMI_VECTOR(event) events;
} merger;

lam_status lami_add_arc_mark(lami_marks *marks, lam_sheet_layer layer, lami_ellipse arc) {
    if (arc.minor > LAMI_SAME_MARK / 2)
        return LAMI_PUSH(*marks, (lami_mark){layer, true, .arc = arc});
    const lam_vec3 axis = {cos(arc.rotation), sin(arc.rotation), 0};
    return LAMI_PUSH(*marks,
                     (lami_mark){layer, .ends = {lami_ellipse_extreme(&arc, lami_scale(axis, -1)),
                                                 lami_ellipse_extreme(&arc, axis)}});
}

lam_vec3 lami_mark_extreme(const lami_mark *mark, lam_vec3 direction) {
    if (mark->is_arc)
        return lami_ellipse_extreme(&mark->arc, direction);
    return mark->ends[lami_dot(mark->ends[1], direction) > lami_dot(mark->ends[0], direction)];
}

static lam_box box_around(lam_vec3 a, lam_vec3 b) {
    const lam_vec3 margin = {LAMI_SAME_MARK, LAMI_SAME_MARK, 0};
    const lam_box box = lami_box_between((lami_point2){a.x, a.y}, (lami_point2){b.x, b.y});
    return (lam_box){lami_sub(box.min, margin), lami_add(box.max, margin)};
}

/* An arc is found by its centre, and lies apart from the segments by its radius in z. */
static bool mark_box(void *user, uint32_t key, lam_box *box) {
    const lami_mark *mark = &((const merger *)user)->marks->data[key];
    *box = mark->is_arc ? box_around(mark->arc.center, mark->arc.center)
                        : box_around(mark->ends[0], mark->ends[1]);
    box->min.z = mark->is_arc ? 1 + mark->arc.major : 0;
    box->max.z = box->min.z + LAMI_SAME_MARK;
    return true;
}

static double track_distance(const lami_box_search *search, const lam_box *box) {
    const merger *work = (const merger *)search;
    double low = 0;
    double high = 0;
    if (!work->leader->is_arc)
        lami_plane_range(lami_plane_through(work->leader->ends[0],
                                            lami_vec3(-work->direction.y, work->direction.x, 0)),
                         box, &low, &high);
    return low <= 0 && high >= 0 && lami_boxes_overlap(box, &work->area) ? 0 : HUGE_VAL;
}

static void add_interval(merger *work, lam_sheet_layer layer, double from, double to) {
    if (work->status == LAM_OK)
        work->status = LAMI_RESERVE(work->events, work->events.count + 2);
    if (work->status != LAM_OK)
        return;
    work->events.data[work->events.count++] = (event){from, layer, 1};
    work->events.data[work->events.count++] = (event){to, layer, -1};
    work->low = lami_min(work->low, from);
    work->high = lami_max(work->high, to);
}

static bool take_segment(merger *work, const lami_mark *mark) {
    double at[2];
    for (size_t i = 0; i < 2; i++) {
        const lam_vec3 offset = lami_sub(mark->ends[i], work->leader->ends[0]);
        at[i] = lami_dot(offset, work->direction);
        if (fabs(lami_cross(work->direction, offset).z) > LAMI_SAME_MARK)
            return false;
    }
    const double from = lami_min(at[0], at[1]);
    const double to = lami_max(at[0], at[1]);
    if (from > work->high + LAMI_SAME_MARK || to < work->low - LAMI_SAME_MARK)
        return false;
    add_interval(work, mark->layer, from, to);
    return true;
}

static bool take_arc(merger *work, const lami_mark *mark) {
    const lami_ellipse *own = &work->leader->arc;
    const lami_ellipse *arc = &mark->arc;
    const double turn = arc->rotation - own->rotation;
    if (lami_distance(own->center, arc->center) + fabs(own->major - arc->major) +
            fabs(own->minor - arc->minor) + fabs(sin(turn)) * (own->major - own->minor) >
        LAMI_SAME_MARK)
        return false;
    const double from = lami_wrap_angle(arc->start + turn);
    add_interval(work, mark->layer, from, lami_min(from + arc->sweep, 2 * LAMI_PI));
    if (from + arc->sweep > 2 * LAMI_PI)
        add_interval(work, mark->layer, 0, from + arc->sweep - 2 * LAMI_PI);
    return true;
}

static void try_mark(lami_box_search *search, uint32_t key) {
    merger *work = (merger *)search;
    const lami_mark *mark = &work->marks->data[key];
    if (work->is_taken[key] || mark->is_arc != work->leader->is_arc)
        return;
    work->is_taken[key] = (mark->is_arc ? take_arc : take_segment)(work, mark);
    if (work->is_taken[key])
        work->earliest = LAMI_MIN(work->earliest, key);
}

static lam_vec3 point_on_track(const merger *work, double at) {
    return lami_along(work->leader->ends[0], work->direction, at);
}

static void search_between(merger *work, double from, double to) {
    work->area = box_around(point_on_track(work, from), point_on_track(work, to));
    lami_box_index_search(&work->index, &work->search);
}

static void gather_track(merger *work, uint32_t leader) {
    const lami_mark *mark = work->leader = &work->marks->data[leader];
    work->earliest = leader;
    work->events.count = 0;
    if (mark->is_arc) {
        mark_box(work, leader, &work->area);
        lami_box_index_search(&work->index, &work->search);
        return;
    }
    work->direction = lami_normalize(lami_sub(mark->ends[1], mark->ends[0]));
    work->low = 0;
    work->high = lami_distance(mark->ends[0], mark->ends[1]);
    /* The track may grow at either end with each search. */
    for (double low = 0, high = 0; low > work->low || high < work->high;) {
        const bool goes_up = high < work->high;
        const double from = goes_up ? high : work->low;
        const double to = goes_up ? work->high : low;
        low = lami_min(low, from);
        high = lami_max(high, to);
        search_between(work, from, to);
    }
}

static int compare_events(const void *left, const void *right) {
    const double a = ((const event *)left)->at;
    const double b = ((const event *)right)->at;
    return (a > b) - (a < b);
}

/* Goes on with the track's last stretch if it can. `slack` is LAMI_SAME_MARK in the track's units.
 */
static void add_stretch(merger *work, size_t first, stretch next, double slack) {
    stretch *last =
        work->stretches.count > first ? &work->stretches.data[work->stretches.count - 1] : NULL;
    if (last && next.from - last->to <= slack &&
        (last->mark.layer == next.mark.layer || next.to - next.from <= slack))
        last->to = next.to;
    else if (next.to - next.from > slack / 2 && work->status == LAM_OK)
        work->status = LAMI_PUSH(work->stretches, next);
}

/* The stretches on both sides of where an ellipse's angles start are one. */
static void close_ellipse(merger *work, size_t first, double slack) {
    stretch *head = &work->stretches.data[first];
    const stretch *tail = &work->stretches.data[work->stretches.count - 1];
    if (head->mark.layer != tail->mark.layer || head->from + 2 * LAMI_PI - tail->to > slack)
        return;
    if (head == tail) {
        head->from = 0;
        head->to = 2 * LAMI_PI;
    } else {
        head->from = tail->from - 2 * LAMI_PI;
        work->stretches.count--;
    }
}

/* A segment runs the way that the earliest on its track does. */
static void place_stretch(const merger *work, stretch *s) {
    const lami_mark *earliest = &work->marks->data[work->earliest];
    if (earliest->is_arc) {
        s->mark.arc = work->leader->arc;
        s->mark.arc.start = s->from;
        s->mark.arc.sweep = s->to - s->from;
        return;
    }
    const bool is_reversed =
        lami_dot(lami_sub(earliest->ends[1], earliest->ends[0]), work->direction) < 0;
    s->mark.ends[is_reversed] = point_on_track(work, s->from);
    s->mark.ends[!is_reversed] = point_on_track(work, s->to);
    s->from = is_reversed ? -s->from : s->from;
}

static void sweep_track(merger *work) {
    const lami_mark *leader = work->leader;
    const double slack = LAMI_SAME_MARK / (leader->is_arc ? leader->arc.major : 1);
    const size_t first = work->stretches.count;
    const event *events = work->events.data;
    int depths[LAYER_COUNT] = {0};
    qsort(work->events.data, work->events.count, sizeof(event), compare_events);
    for (size_t i = 0; i + 1 < work->events.count; i++) {
        depths[events[i].layer] += events[i].change;
        lami_mark mark = {0, leader->is_arc, leader->is_chord};
        while (mark.layer < LAYER_COUNT && depths[mark.layer] <= 0)
            mark.layer++;
        if (mark.layer < LAYER_COUNT)
            add_stretch(work, first,
                        (stretch){mark, work->earliest, events[i].at, events[i + 1].at}, slack);
    }
    if (leader->is_arc && work->stretches.count > first)
        close_ellipse(work, first, slack);
    for (size_t i = first; i < work->stretches.count; i++)
        place_stretch(work, &work->stretches.data[i]);
}

static int compare_ranked(const void *left, const void *right) {
    const ranked *a = left;
    const ranked *b = right;
    if (a->length != b->length)
        return a->length > b->length ? -1 : 1;
    return a->mark < b->mark ? -1 : 1;
}

static int compare_stretches(const void *left, const void *right) {
    const stretch *a = left;
    const stretch *b = right;
    if (a->earliest != b->earliest)
        return a->earliest < b->earliest ? -1 : 1;
    return (a->from > b->from) - (a->from < b->from);
}

static double length_of(const lami_mark *mark) {
    return mark->is_arc ? mark->arc.major * mark->arc.sweep
                        : lami_distance(mark->ends[0], mark->ends[1]);
}

static lam_status merge(merger *work, ranked *order) {
    const uint32_t count = (uint32_t)work->marks->count;
    for (uint32_t i = 0; i < count; i++)
        order[i] = (ranked){length_of(&work->marks->data[i]), i};
    qsort(order, count, sizeof(*order), compare_ranked);
    LAMI_TRY(lami_box_index_build(&work->index, count, count));
    for (uint32_t i = 0; i < count && order[i].length > LAMI_SAME_MARK / 2; i++) {
        if (work->is_taken[order[i].mark])
            continue;
        gather_track(work, order[i].mark);
        LAMI_TRY(work->status);
        sweep_track(work);
    }
    if (work->stretches.count > 0)
        qsort(work->stretches.data, work->stretches.count, sizeof(stretch), compare_stretches);
    return work->status;
}

static bool continues(const lami_mark *before, const lami_mark *mark) {
    return before->is_chord && mark->is_chord && before->layer == mark->layer &&
           lami_distance(before->ends[1], mark->ends[0]) <= 2 * LAMI_SAME_MARK;
}

static void ink_stretches(lami_paper *paper, const stretch *all, size_t count) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        const lami_mark *mark = &all[first].mark;
        double length = length_of(mark);
        for (end = first + 1; end < count && continues(&all[end - 1].mark, &all[end].mark); end++)
            length += length_of(&all[end].mark);
        if (mark->layer == LAM_SHEET_HIDDEN && length < SHORTEST_DASH)
            continue;
        if (mark->is_arc)
            lami_paper_arc(paper, mark->layer, &mark->arc);
        else
            lami_paper_line(paper, mark->layer, mark->ends[0], mark->ends[1]);
        for (size_t i = first + 1; i < end; i++)
            lami_paper_extend(paper, all[i].mark.ends[1]);
    }
}

void lami_ink_marks(lami_paper *paper, const lami_marks *marks) {
    if (paper->status != LAM_OK || marks->count == 0)
        return;
    merger work = {{track_distance, try_mark, HUGE_VAL},
                   marks,
                   {mark_box, &work},
                   lam_alloc(marks->count, sizeof(bool))};
    ranked *order = lam_alloc(marks->count, sizeof(*order));
    paper->status = order && work.is_taken ? merge(&work, order) : LAM_ERROR_MEMORY;
    ink_stretches(paper, work.stretches.data, paper->status == LAM_OK ? work.stretches.count : 0);
    lam_free(order);
    lam_free(work.is_taken);
    lami_box_index_finish(&work.index);
    LAMI_FREE_VECTOR(work.events);
    LAMI_FREE_VECTOR(work.stretches);
}
