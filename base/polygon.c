/* Ear clipping. Each filled loop and its holes become one ring. A convex corner of it whose
 * triangle holds no other node is an ear, and is cut off, until no area is left. The shortest cut
 * goes first, which keeps triangles from fanning out. */
#include "base/polygon.h"

#include "base/flips.h"
#include "base/ring.h"

#include <stdlib.h>

/* So few triangles do no harm however thin they are. */
#define FEW_TRIANGLES 256

/* A corner that may be an ear. */
typedef struct candidate {
    double length; /* Of the cut, squared. */
    uint32_t node, turn;
} candidate;

typedef struct clipper {
    const lami_polygon *polygon;
    lami_loop *loops;
    const lami_loop **order; /* Each filled loop, followed by its holes from right to left. */
    lami_ring ring;          /* A node's turn counts its entries in the queue. */
    uint32_t *dents;         /* The nodes that are not convex: only they can spoil an ear. */
    lami_box_index dent_index;
    candidate *queue; /* A heap, with the shortest first. */
    size_t queued;
    lami_indices *out;
} clipper;

typedef struct ear {
    lami_box_search search;
    const clipper *work;
    lami_point2 corners[3];
} ear;

static bool dent_box(void *user, uint32_t key, lam_box *box) {
    const clipper *work = user;
    const lami_point2 at = work->ring.nodes[work->dents[key]].at;
    *box = lami_box_between(at, at);
    return true;
}

static double ear_distance(const lami_box_search *search, const lam_box *box) {
    return lami_box_meets_triangle(((const ear *)search)->corners, box) ? 0 : HUGE_VAL;
}

static void try_dent(lami_box_search *search, uint32_t key) {
    const ear *e = (ear *)search;
    const lami_ring_node *dent = &e->work->ring.nodes[e->work->dents[key]];
    if (dent->turn != LAM_NONE && lami_in_triangle(e->corners, dent->at) &&
        !lami_coincide(dent->at, e->corners[0]) && !lami_coincide(dent->at, e->corners[1]) &&
        !lami_coincide(dent->at, e->corners[2]))
        search->limit = -HUGE_VAL;
}

static bool is_ear(clipper *work, const lami_ring_node *tip) {
    const lami_ring_node *nodes = work->ring.nodes;
    if (lami_turn_at(&work->ring, tip) <= 0)
        return false;
    ear e = {{ear_distance, try_dent, HUGE_VAL},
             work,
             {nodes[tip->previous].at, tip->at, nodes[tip->next].at}};
    lami_box_index_search(&work->dent_index, &e.search);
    return e.search.limit > 0;
}

/* A spike or a repeated point, which bounds nothing. */
static bool is_void(const clipper *work, const lami_ring_node *n) {
    const lami_point2 a = work->ring.nodes[n->previous].at;
    const lami_point2 c = work->ring.nodes[n->next].at;
    return lami_turn_at(&work->ring, n) == 0 &&
           (a.x - n->at.x) * (c.x - n->at.x) + (a.y - n->at.y) * (c.y - n->at.y) >= 0;
}

/* Any earlier entry of the node no longer counts. */
static void enqueue(clipper *work, uint32_t index) {
    lami_ring_node *node = &work->ring.nodes[index];
    const lami_point2 a = work->ring.nodes[node->previous].at;
    const lami_point2 c = work->ring.nodes[node->next].at;
    const candidate entry = {(a.x - c.x) * (a.x - c.x) + (a.y - c.y) * (a.y - c.y), index,
                             ++node->turn};
    if (!(lami_turn_at(&work->ring, node) >= 0))
        return;
    size_t at = work->queued++;
    for (; at > 0 && work->queue[(at - 1) / 2].length > entry.length; at = (at - 1) / 2)
        work->queue[at] = work->queue[(at - 1) / 2];
    work->queue[at] = entry;
}

static candidate dequeue(clipper *work) {
    candidate *queue = work->queue;
    const candidate first = queue[0];
    const candidate last = queue[--work->queued];
    size_t at = 0;
    for (size_t child = 1; child < work->queued; at = child, child = 2 * at + 1) {
        child += child + 1 < work->queued && queue[child + 1].length < queue[child].length;
        if (!(queue[child].length < last.length))
            break;
        queue[at] = queue[child];
    }
    queue[at] = last;
    return first;
}

static lam_status clip_node(clipper *work, lami_ring_node *tip) {
    if (lami_turn_at(&work->ring, tip) > 0) {
        LAMI_TRY(LAMI_PUSH(*work->out, work->ring.nodes[tip->previous].point));
        LAMI_TRY(LAMI_PUSH(*work->out, tip->point));
        LAMI_TRY(LAMI_PUSH(*work->out, work->ring.nodes[tip->next].point));
    }
    lami_link_nodes(&work->ring, tip->previous, tip->next);
    tip->turn = LAM_NONE;
    enqueue(work, tip->previous);
    enqueue(work, tip->next);
    return LAM_OK;
}

/* With no ear left, the ring is degenerate or crosses itself: the flattest corner does least harm.
 */
static lami_ring_node *flattest_node(const clipper *work, uint32_t start) {
    lami_ring_node *best = &work->ring.nodes[start];
    for (uint32_t i = best->next; i != start; i = work->ring.nodes[i].next) {
        if (fabs(lami_turn_at(&work->ring, &work->ring.nodes[i])) <
            fabs(lami_turn_at(&work->ring, best)))
            best = &work->ring.nodes[i];
    }
    return best;
}

static lami_ring_node *find_ear(clipper *work) {
    while (work->queued > 0) {
        const candidate next = dequeue(work);
        lami_ring_node *node = &work->ring.nodes[next.node];
        if (node->turn == next.turn && (is_ear(work, node) || is_void(work, node)))
            return node;
    }
    return NULL;
}

static lam_status clip_ring(clipper *work) {
    uint32_t dent_count = 0;
    uint32_t left = 0;
    work->queued = 0;
    for (uint32_t i = 0; i < work->ring.count; i++) {
        if (work->ring.nodes[i].turn == LAM_NONE)
            continue;
        if (lami_turn_at(&work->ring, &work->ring.nodes[i]) <= 0)
            work->dents[dent_count++] = i;
        enqueue(work, i);
        left++;
    }
    LAMI_TRY(lami_box_index_build(&work->dent_index, dent_count, dent_count));
    for (uint32_t alive = 0; left > 2; left--) {
        lami_ring_node *tip = find_ear(work);
        tip = tip ? tip : flattest_node(work, alive);
        alive = tip->next;
        LAMI_TRY(clip_node(work, tip));
    }
    return LAM_OK;
}

static int compare_loops(const void *left, const void *right) {
    const lami_loop *a = *(const lami_loop *const *)left;
    const lami_loop *b = *(const lami_loop *const *)right;
    if (a->outer != b->outer)
        return a->outer < b->outer ? -1 : 1;
    if (a->is_hole != b->is_hole)
        return a->is_hole ? 1 : -1;
    if (a->box.max.x != b->box.max.x)
        return a->box.max.x > b->box.max.x ? -1 : 1;
    return a < b ? -1 : 1;
}

/* Returns how many loops count. A filled one becomes its own outer loop. */
static size_t order_loops(const clipper *work) {
    size_t count = 0;
    for (uint32_t i = 0; i < work->polygon->loop_count; i++) {
        lami_loop *loop = &work->loops[i];
        if (!loop->is_hole && loop->area != 0)
            loop->outer = i;
        if (loop->outer != LAM_NONE)
            work->order[count++] = loop;
    }
    qsort((void *)work->order, count, sizeof(const lami_loop *), compare_loops);
    return count;
}

static lam_status fill_loops(clipper *work) {
    LAMI_TRY(lami_classify_loops(work->polygon, work->loops));
    const size_t count = order_loops(work);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && work->order[end]->outer == work->order[first]->outer)
            end++;
        const size_t before = work->out->count;
        LAMI_TRY(lami_make_ring(&work->ring, work->polygon, work->order + first, end - first));
        LAMI_TRY(clip_ring(work));
        if ((work->out->count - before) / 3 > FEW_TRIANGLES)
            LAMI_TRY(lami_flip_thin_triangles(work->polygon, work->out->data + before,
                                              work->out->count - before));
    }
    return LAM_OK;
}

lam_status lami_triangulate(const lami_polygon *polygon, lami_indices *out) {
    if (polygon->loop_count == 0)
        return LAM_OK;
    const size_t most_nodes = polygon->ends[polygon->loop_count - 1] + 2 * polygon->loop_count;
    clipper work = {.polygon = polygon,
                    .loops = lam_alloc(polygon->loop_count, sizeof(lami_loop)),
                    .order = (const lami_loop **)lam_alloc(polygon->loop_count, sizeof(void *)),
                    .ring.nodes = lam_alloc(most_nodes, sizeof(lami_ring_node)),
                    .dents = lam_alloc(most_nodes, sizeof(uint32_t)),
                    .dent_index = {dent_box, &work},
                    .queue = lam_alloc(2 * most_nodes, sizeof(candidate)),
                    .out = out};
    lam_status status = LAM_ERROR_MEMORY;
    if (work.loops && work.order && work.ring.nodes && work.dents && work.queue)
        status = fill_loops(&work);
    lami_count_work(polygon, work.dent_index.work);
    lami_box_index_finish(&work.dent_index);
    lam_free(work.loops);
    lam_free((void *)work.order);
    lam_free(work.ring.nodes);
    lam_free(work.dents);
    lam_free(work.queue);
    return status;
}
