/* The ends of a long tube are as small a share of its area as the holes of a scan are. But a tube
 * is nowhere much wider than its ends, so its area is about their perimeter times its length,
 * however it bends or branches. A flood from the openings finds how far each one reaches over the
 * surface before another is nearer. If bands of that length and of each opening's perimeter would
 * cover most of a shell, it is a tube. A shell with one opening is a solid that lacks a face. */
#include "shape/sections/tubes.h"

#include "shape/orient.h"

/* The share of a tube's area that the bands cover at least. */
#define LEAST_COVERED 0.7

/* An opening with less than this share of the largest one's perimeter is a hole, and no end. */
#define LEAST_END 0.5

typedef struct opening {
    double perimeter, reach;
    uint32_t triangle; /* One beside it. */
} opening;

typedef struct shell_tally {
    float widest; /* The greatest perimeter. */
    uint32_t end_count;
    double uncovered;
} shell_tally;

/* The nearest end to a vertex, and how far that is. */
typedef struct way_out {
    uint32_t end; /* One more than its number, so that 0 is none. */
    float distance;
} way_out;

typedef struct tube_search {
    const lami_adjacency *adjacency;
    const lami_opening_side *sides;
    size_t side_count;
    const uint32_t *shell_of;
    opening *openings;   /* By side. */
    shell_tally *shells; /* By triangle. */
    way_out *ways;       /* By vertex. */
    uint32_t *queue, queued;
    bool *is_queued;
} tube_search;

static double side_length(const tube_search *work, uint32_t side) {
    return lami_distance(lami_mesh_point(work->adjacency->mesh, side),
                         lami_mesh_point(work->adjacency->mesh, lami_next_side(side)));
}

static way_out *way_at(const tube_search *work, uint32_t corner) {
    return &work->ways[lami_side_start(work->adjacency, corner)];
}

static shell_tally *shell_at(const tube_search *work, uint32_t triangle) {
    return &work->shells[work->shell_of[triangle]];
}

static bool is_end(const tube_search *work, const opening *o) {
    return o->perimeter > LEAST_END * (double)shell_at(work, o->triangle)->widest;
}

static void find_ends(const tube_search *work) {
    for (size_t i = 0; i < work->side_count; i++) {
        opening *o = &work->openings[work->sides[i].opening];
        o->perimeter += side_length(work, work->sides[i].side);
        o->triangle = work->sides[i].side / 3;
    }
    for (const opening *o = work->openings; o < work->openings + work->side_count; o++) {
        shell_tally *shell = shell_at(work, o->triangle);
        shell->widest = LAMI_MAX(shell->widest, (float)o->perimeter);
    }
    for (const opening *o = work->openings; o < work->openings + work->side_count; o++)
        shell_at(work, o->triangle)->end_count += is_end(work, o);
}

static void enqueue(tube_search *work, uint32_t triangle) {
    if (!work->is_queued[triangle])
        work->queue[work->queued++] = triangle;
    work->is_queued[triangle] = true;
}

static void relax(const way_out *from, way_out *to, double length) {
    const float distance = from->distance + (float)length;
    if (from->end && (!to->end || distance < to->distance))
        *to = (way_out){from->end, distance};
}

static void flood(tube_search *work) {
    for (const lami_opening_side *s = work->sides; s < work->sides + work->side_count; s++) {
        if (shell_at(work, s->side / 3)->end_count < 2 ||
            !is_end(work, &work->openings[s->opening]))
            continue;
        *way_at(work, s->side) = *way_at(work, lami_next_side(s->side)) = (way_out){s->opening + 1};
        enqueue(work, s->side / 3);
    }
    for (uint32_t i = 0; i < work->queued; i++) {
        for (uint32_t side = 3 * work->queue[i]; side < 3 * work->queue[i] + 3; side++) {
            const double length = side_length(work, side);
            relax(way_at(work, side), way_at(work, lami_next_side(side)), length);
            relax(way_at(work, lami_next_side(side)), way_at(work, side), length);
            if (lami_has_twin(work->adjacency, side))
                enqueue(work, work->adjacency->twins[side] / 3);
        }
    }
}

/* The farthest point of a side is where the ways over its two ends are equally long. */
static void measure_reaches(const tube_search *work) {
    for (uint32_t i = 0; i < 3 * work->queued; i++) {
        const uint32_t side = 3 * work->queue[i / 3] + i % 3;
        const way_out *from = way_at(work, side);
        const way_out *to = way_at(work, lami_next_side(side));
        if (!from->end)
            continue;
        opening *end = &work->openings[from->end - 1];
        end->reach = lami_max(
            end->reach, ((double)(from->distance + to->distance) + side_length(work, side)) / 2);
    }
}

static void judge_shells(const tube_search *work, uint8_t *faults) {
    const lam_array_data *mesh = work->adjacency->mesh;
    for (uint32_t t = 0; t < mesh->primitive_count; t++)
        shell_at(work, t)->uncovered += LEAST_COVERED * lami_length(lami_facet_vector(mesh, t)) / 2;
    for (const opening *o = work->openings; o < work->openings + work->side_count; o++)
        shell_at(work, o->triangle)->uncovered -= o->perimeter * o->reach;
    for (uint32_t t = 0; t < mesh->primitive_count; t++)
        if (shell_at(work, t)->uncovered < 0)
            faults[t] |= LAMI_IN_SHEET;
}

lam_status lami_mark_tubes(const lami_adjacency *adjacency, const lami_opening_side *sides,
                           size_t side_count, const uint32_t *shell_of, uint8_t *faults) {
    if (side_count == 0)
        return LAM_OK;
    const lam_array_data *mesh = adjacency->mesh;
    tube_search work = {adjacency,
                        sides,
                        side_count,
                        shell_of,
                        lam_alloc(side_count, sizeof(opening)),
                        lam_alloc(mesh->primitive_count, sizeof(shell_tally)),
                        lam_alloc(mesh->vertex_count, sizeof(way_out)),
                        lam_alloc(mesh->primitive_count, sizeof(uint32_t) + sizeof(bool))};
    const bool has_room = work.openings && work.shells && work.ways && work.queue;
    if (has_room) {
        work.is_queued = (bool *)(work.queue + mesh->primitive_count);
        find_ends(&work);
        flood(&work);
        measure_reaches(&work);
        judge_shells(&work, faults);
    }
    lam_free(work.openings);
    lam_free(work.shells);
    lam_free(work.ways);
    lam_free(work.queue);
    return has_room ? LAM_OK : LAM_ERROR_MEMORY;
}
