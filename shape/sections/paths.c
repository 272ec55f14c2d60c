/* Segments join where they cross the same side of a triangle, so in a watertight solid they close
 * without any tolerance. A depth-first walk takes out every such cycle, and backs out of dead ends,
 * so that a fin does not spoil the loop that it stands on. What is left over forms open paths.
 * Their ends are paired, the nearest first, in rounds of growing reach. */
#include "shape/sections/paths.h"

#include "base/linear.h"

#include <stdlib.h>

enum { UNSEEN, ON_STACK, LEFT_OVER, LINKED };

/* Each round reaches this many times as far as the last. */
#define GROWTH 1.5

/* Two starts, or two ends, are mates only if a face is the wrong way round. So they count as this
 * many times as far apart. */
#define AGAINST 4

/* Where thousands of ends crowd together, the spare tries run out, and an end then takes the
 * nearest of the next few. */
#define SPARE_TRIES (1U << 22)
#define TRIES_PER_END 16

typedef struct loose_end {
    lam_vec3 point;
    double key; /* Its place along a slanted line, by which ends are sorted. */
    uint32_t end;
} loose_end;

/* The segments that have one of their ends on the same side, in lists. A list is named by the
 * segment that was last in it, and sheds from its front those that have gone further. */
typedef struct side_lists {
    lami_map names; /* By side. */
    uint32_t *first, *next;
    uint8_t progress; /* Of the segments that count. */
} side_lists;

typedef struct linker {
    lami_paths *all;
    size_t count;
    side_lists by_end[2];
    uint32_t *latest_pushed; /* By the name of a list of starts. */
    lami_indices stack;
    LAMI_VECTOR(loose_end) loose;
    size_t tries_left;
} linker;

/* A listed segment whose end `end` lies on `side`, or LAM_NONE. */
static uint32_t find_segment(const linker *work, int end, uint64_t side) {
    const side_lists *lists = &work->by_end[end];
    const uint32_t name = lami_map_find(&lists->names, side);
    if (name == LAM_NONE)
        return LAM_NONE;
    uint32_t *first = &lists->first[name];
    while (*first != LAM_NONE && work->all->segments[*first].progress != lists->progress)
        *first = lists->next[*first];
    return *first;
}

/* No two segments on the stack start on the same side, since they would enclose a cycle. */
static uint32_t find_on_stack(const linker *work, uint64_t side) {
    const uint32_t name = lami_map_find(&work->by_end[0].names, side);
    const uint32_t latest = name == LAM_NONE ? LAM_NONE : work->latest_pushed[name];
    return latest != LAM_NONE && work->all->segments[latest].progress == ON_STACK ? latest
                                                                                  : LAM_NONE;
}

static lam_status list_segments(linker *work, int end, uint8_t progress) {
    const lami_segment *segments = work->all->segments;
    side_lists *lists = &work->by_end[end];
    lami_map_finish(&lists->names);
    LAMI_TRY(lami_map_reserve(&lists->names, work->count - work->all->order.count));
    lists->progress = progress;
    for (uint32_t i = (uint32_t)work->count; i-- > 0;) {
        if (segments[i].progress != progress)
            continue;
        const uint32_t name = lami_map_find(&lists->names, segments[i].sides[end]);
        if (name == LAM_NONE)
            LAMI_TRY(lami_map_insert(&lists->names, segments[i].sides[end], i));
        lists->next[i] = name == LAM_NONE ? LAM_NONE : lists->first[name];
        lists->first[name == LAM_NONE ? i : name] = i;
        work->latest_pushed[i] = LAM_NONE;
    }
    return LAM_OK;
}

/* Takes the stack from `start` on as a path that is its own mate. */
static lam_status take_path(linker *work, uint32_t start) {
    lami_paths *all = work->all;
    size_t first = work->stack.count - 1;
    while (work->stack.data[first] != start)
        first--;
    const uint32_t end = 2 * (uint32_t)all->paths.count;
    LAMI_TRY(LAMI_PUSH(all->paths, (lami_path){(uint32_t)all->order.count,
                                               (uint32_t)(work->stack.count - first),
                                               {end + 1, end}}));
    for (size_t i = first; i < work->stack.count; i++) {
        all->segments[work->stack.data[i]].progress = LINKED;
        LAMI_TRY(LAMI_PUSH(all->order, work->stack.data[i]));
    }
    work->stack.count = first;
    return LAM_OK;
}

static lam_status push(linker *work, uint32_t segment) {
    lami_segment *pushed = &work->all->segments[segment];
    pushed->progress = ON_STACK;
    work->latest_pushed[lami_map_find(&work->by_end[0].names, pushed->sides[0])] = segment;
    return LAMI_PUSH(work->stack, segment);
}

static lam_status take_cycles(linker *work, uint32_t start) {
    LAMI_TRY(push(work, start));
    while (work->stack.count > 0) {
        lami_segment *last = &work->all->segments[work->stack.data[work->stack.count - 1]];
        const uint32_t again = find_on_stack(work, last->sides[1]);
        const uint32_t next = find_segment(work, 0, last->sides[1]);
        if (again != LAM_NONE) {
            LAMI_TRY(take_path(work, again));
        } else if (next != LAM_NONE) {
            LAMI_TRY(push(work, next));
        } else {
            last->progress = LEFT_OVER;
            work->stack.count--;
        }
    }
    return LAM_OK;
}

/* Takes the open path that leads to `segment`, or one that branches off it. */
static lam_status take_open_path(linker *work, uint32_t segment) {
    const lami_segment *segments = work->all->segments;
    uint32_t start = segment;
    while ((segment = find_segment(work, 1, segments[start].sides[0])) != LAM_NONE)
        start = segment; /* This ends, since no cycle is left. */
    for (segment = start; segment != LAM_NONE;
         segment = find_segment(work, 0, segments[segment].sides[1]))
        LAMI_TRY(push(work, segment));
    LAMI_TRY(take_path(work, start));
    const uint32_t path = (uint32_t)work->all->paths.count - 1;
    for (uint32_t end = 2 * path; end < 2 * path + 2; end++) {
        const lam_vec3 point = lami_path_point(work->all, end);
        const double key = lami_dot(point, lami_vec3(0.48, 0.6, 0.64));
        LAMI_TRY(LAMI_PUSH(work->loose, (loose_end){point, key, end}));
    }
    return LAM_OK;
}

static int compare_ends(const void *left, const void *right) {
    const loose_end *a = left;
    const loose_end *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->end < b->end ? -1 : 1;
}

/* The nearest of the ends after `own` that is within reach, or NULL. */
static loose_end *find_mate(linker *work, loose_end *own, double reach, double precision) {
    loose_end *best = NULL;
    work->tries_left += TRIES_PER_END;
    for (loose_end *other = own + 1; other < work->loose.data + work->loose.count &&
                                     other->key - own->key < reach && work->tries_left > 0;
         other++, work->tries_left--) {
        const double distance = lami_max(lami_distance(own->point, other->point), precision) *
                                (other->end % 2 == own->end % 2 ? AGAINST : 1);
        if (other->end != LAM_NONE && distance < reach) {
            best = other;
            reach = distance;
        }
    }
    return best;
}

static void pair_ends(linker *work, double precision) {
    lami_path *paths = work->all->paths.data;
    qsort(work->loose.data, work->loose.count, sizeof(loose_end), compare_ends);
    double reach = precision;
    while (work->loose.count > 0) {
        size_t left = 0;
        reach *= GROWTH;
        for (loose_end *a = work->loose.data; a < work->loose.data + work->loose.count; a++) {
            loose_end *b = a->end == LAM_NONE ? NULL : find_mate(work, a, reach, precision);
            if (b) {
                paths[a->end / 2].mates[a->end % 2] = b->end;
                paths[b->end / 2].mates[b->end % 2] = a->end;
                b->end = LAM_NONE;
            } else if (a->end != LAM_NONE) {
                work->loose.data[left++] = *a;
            }
        }
        work->loose.count = left;
    }
}

static lam_status link_segments(linker *work, double precision) {
    const lami_segment *segments = work->all->segments;
    LAMI_TRY(list_segments(work, 0, UNSEEN));
    for (uint32_t i = 0; i < work->count; i++)
        if (segments[i].progress == UNSEEN)
            LAMI_TRY(take_cycles(work, i));
    for (int end = 0; end < 2; end++)
        LAMI_TRY(list_segments(work, end, LEFT_OVER));
    for (uint32_t i = 0; i < work->count; i++)
        while (segments[i].progress == LEFT_OVER)
            LAMI_TRY(take_open_path(work, i));
    LAMI_INVARIANT(work->all->order.count == work->count);
    if (work->loose.count > 0)
        pair_ends(work, precision);
    return LAM_OK;
}

lam_status lami_link_segments(lami_paths *all, lami_segment *segments, size_t count,
                              double precision) {
    LAMI_INVARIANT(precision > 0);
    all->segments = segments;
    all->order.count = all->paths.count = 0;
    uint32_t *room = lam_alloc(count + 1, 5 * sizeof(*room));
    if (!room)
        return LAM_ERROR_MEMORY;
    linker work = {all,
                   count,
                   {{.first = room, .next = room + count},
                    {.first = room + 2 * count, .next = room + 3 * count}},
                   room + 4 * count,
                   .tries_left = SPARE_TRIES};
    const lam_status status = link_segments(&work, precision);
    lami_map_finish(&work.by_end[0].names);
    lami_map_finish(&work.by_end[1].names);
    lam_free(room);
    LAMI_FREE_VECTOR(work.stack);
    LAMI_FREE_VECTOR(work.loose);
    return status;
}

void lami_paths_finish(lami_paths *all) {
    LAMI_FREE_VECTOR(all->order);
    LAMI_FREE_VECTOR(all->paths);
}
