/* Bodies that have an axis on one line, and touch along it, form a stack: a plate with a bolt, a
 * washer and a nut, say. Its largest body is the host. The others go wherever the host goes, and
 * besides slide along the line, each to the side where its widest part is, until they are clear of
 * the host and of each other. Stacks are laid out from the largest host down, so a host has its
 * place before its guests ask for it. A body that is no guest moves away from the middle. */
#include "ais/context/stacks.h"

#include "base/linear.h"

#include <stdlib.h>

/* The gap before a guest, and the most between bodies that touch, as shares of a body's size. */
#define GAP 0.15
#define PLAY 0.02

/* A rod is longer than this many of its radii. It looks this many seats ahead for its bearings. */
enum { ROD_LENGTH = 8, MOST_BEARINGS = 16 };

typedef struct stack {
    lami_seat *seats;
    size_t count;
    lami_seat host;
    size_t order;
} stack;

typedef LAMI_VECTOR(stack) stack_list;

static double size_of(const lami_body *body) {
    return lami_length(lami_box_size(&body->box));
}

/* By area, so that a plate outweighs a long rod, and a sheet counts. */
static int compare_bulk(const lami_body *a, const lami_body *b) {
    const lam_vec3 p = lami_box_size(&a->box);
    const lam_vec3 q = lami_box_size(&b->box);
    const double excess = p.x * p.y + p.y * p.z + p.z * p.x - (q.x * q.y + q.y * q.z + q.z * q.x);
    return excess != 0 ? (excess > 0) - (excess < 0) : (a < b) - (a > b);
}

/* How far a box reaches in a direction. */
static double reach_of(const lam_box *box, lam_vec3 direction) {
    return lami_dot(lami_box_center(box), direction) +
           lami_dot(lami_box_size(box), lami_abs(direction)) / 2;
}

static int compare_seats(const void *first, const void *second) {
    const lami_seat *a = first;
    const lami_seat *b = second;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->body != b->body)
        return a->body < b->body ? -1 : 1;
    return (a->axis.radius < b->axis.radius) - (a->axis.radius > b->axis.radius);
}

static int compare_stacks(const void *first, const void *second) {
    const stack *a = first;
    const stack *b = second;
    const int bulk = compare_bulk(b->host.body, a->host.body);
    return bulk ? bulk : (a->order > b->order) - (a->order < b->order);
}

/* Takes the stack that starts at `seats`, which are sorted by where their bodies begin. */
static stack take_stack(lami_seat *seats, size_t count) {
    stack s = {seats, 0, seats[0], 0};
    for (double end = INFINITY; s.count < count; s.count++) {
        const lami_seat *seat = &seats[s.count];
        if (seat->line != seats->line || seat->rank > end)
            break;
        const double own_end =
            reach_of(&seat->body->box, seat->axis.direction) + PLAY * size_of(seat->body);
        end = s.count ? lami_max(end, own_end) : own_end;
        if (compare_bulk(seat->body, s.host.body) > 0)
            s.host = *seat;
    }
    return s;
}

static lam_status find_stacks(lami_seat *seats, size_t count, const lam_box *box,
                              stack_list *stacks) {
    for (lami_seat *seat = seats; seat < seats + count; seat++) {
        seat->line = lami_axis_line(&seat->axis, box);
        seat->rank = -reach_of(&seat->body->box, lami_scale(seat->axis.direction, -1));
    }
    qsort(seats, count, sizeof *seats, compare_seats);
    for (size_t i = 0; i < count;) {
        stack s = take_stack(seats + i, count - i);
        s.order = i;
        i += s.count;
        if (s.count > 1)
            LAMI_TRY(LAMI_PUSH(*stacks, s));
        for (const lami_seat *seat = s.seats; seat < s.seats + s.count; seat++)
            seat->body->slides_on_main_axis |= seat->axis.is_main && seat->body != s.host.body;
    }
    if (stacks->count > 1)
        qsort(stacks->data, stacks->count, sizeof *stacks->data, compare_stacks);
    return LAM_OK;
}

/* Puts a guest beyond `*front`, and moves that past it. */
static void slide(const lami_seat *seat, const lami_body *host, lam_vec3 way, double *front) {
    lami_body *body = seat->body;
    if (!body->is_placed) {
        if (body->slides_on_main_axis && !seat->axis.is_main)
            return;
        const double back =
            lami_dot(host->shift, way) - reach_of(&body->spread, lami_scale(way, -1));
        const double gap = GAP * lami_min(size_of(body), size_of(host));
        body->shift = lami_along(host->shift, way, lami_max(*front - back, 0) + gap);
        body->host = host;
        body->way = way;
        body->is_placed = true;
    }
    *front = lami_max(*front, reach_of(&body->spread, way) + lami_dot(body->shift, way));
}

/* A rod must also clear the bodies further along it that have their places already. */
static double front_of_bearings(const stack *s, const lami_seat *rod, lam_vec3 way, double front) {
    const lami_body *body = rod->body;
    if (body->is_placed || !rod->axis.is_main || size_of(body) < ROD_LENGTH * rod->axis.radius)
        return front;
    const size_t next = (size_t)(rod - s->seats) + 1;
    for (size_t i = next; i < s->count && i < next + MOST_BEARINGS; i++) {
        const lami_seat *seat = &s->seats[i];
        if (seat->body->is_placed && lami_box_distance(&body->box, seat->axis.point) == 0)
            front = lami_max(front,
                             reach_of(&seat->body->spread, way) + lami_dot(seat->body->shift, way));
    }
    return front;
}

static void lay_out(const stack *s) {
    lami_body *host = s->host.body;
    const lam_vec3 ways[2] = {s->host.axis.direction, lami_scale(s->host.axis.direction, -1)};
    host->is_placed = true;
    for (lami_seat *seat = s->seats; seat < s->seats + s->count; seat++)
        seat->rank = fabs(lami_dot(lami_sub(seat->axis.point, s->host.axis.point), ways[0]));
    qsort(s->seats, s->count, sizeof *s->seats, compare_seats);
    double fronts[2];
    for (int side = 0; side < 2; side++)
        fronts[side] = reach_of(&host->spread, ways[side]) + lami_dot(host->shift, ways[side]);
    for (const lami_seat *seat = s->seats; seat < s->seats + s->count; seat++) {
        const double place = lami_dot(lami_sub(seat->axis.point, s->host.axis.point), ways[0]);
        const bool side = place < -1e-6 * size_of(host);
        fronts[side] = front_of_bearings(s, seat, ways[side], fronts[side]);
        if (seat->body != host)
            slide(seat, host, ways[side], &fronts[side]);
    }
}

/* A subassembly may have several parts on one line. The widest speaks for it. */
static void drop_repeats(stack *s) {
    size_t kept = 0;
    for (size_t i = 0; i < s->count; i++) {
        if (kept > 0 && s->seats[kept - 1].body == s->seats[i].body)
            s->seats[kept - 1].axis.is_main |= s->seats[i].axis.is_main;
        else
            s->seats[kept++] = s->seats[i];
    }
    s->count = kept;
}

lam_status lami_spread_bodies(lami_body *bodies, size_t count, lami_seat *seats, size_t seat_count,
                              const lam_box *box) {
    for (lami_body *body = bodies; body < bodies + count; body++)
        body->shift = lami_sub(lami_box_center(&body->box), lami_box_center(box));
    stack_list stacks = {0};
    const lam_status status = seat_count ? find_stacks(seats, seat_count, box, &stacks) : LAM_OK;
    for (size_t i = 0; status == LAM_OK && i < stacks.count; i++) {
        drop_repeats(&stacks.data[i]);
        lay_out(&stacks.data[i]);
    }
    LAMI_FREE_VECTOR(stacks);
    return status;
}
