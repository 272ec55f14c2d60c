/* Cracks are sealed and faults mended first. A rim side that is then left either runs along
 * another, as where two faces cut their common edge differently, or borders an opening. The area of
 * an opening is that which its rim spans, and a shell whose openings are a large share of it is a
 * sheet, such as a bowl. So is a tube of any length. */
#include "shape/sections/shells.h"

#include "base/bvh.h"
#include "shape/sections/tubes.h"

/* The share of its area that a shell's openings may have. A box may lack one face. A kernel that
 * reports free edges is believed sooner, since it does not lose faces by accident. */
#define MOST_OPEN_MESH 0.21
#define MOST_OPEN_BREP 0.02

/* How far a chord may stray from the curve that it follows: a share of its length, and at most so
 * many slits' widths. */
#define SAG_SHARE 0.1
#define MOST_SAG 10

/* Where thousands of rim sides overlap, as the pages of a book do, the spare tries run out. A side
 * whose slit is not among its next few tries then counts as an opening. */
#define SPARE_TRIES (1U << 22)
#define TRIES_PER_SIDE 32

typedef struct rim_side {
    lam_vec3 from, to; /* As it runs once its triangle is the right way round. */
    uint32_t side;
    bool is_slit;
    bool is_matched; /* A side across the slit runs the other way, as it should. */
} rim_side;

/* The sum of some connected rim sides. */
typedef struct rim {
    lam_vec3 twice_area;
    const lam_vec3 *center;
    uint32_t side_count;
    uint32_t number;            /* Among the openings, from 1; or 0. */
    bool has_several_triangles; /* Or else it goes around one that is alone. */
} rim;

typedef struct survey {
    lami_adjacency adjacency;
    lami_shells *out;
    double slit_width;
    LAMI_VECTOR(rim_side) sides;
    uint32_t probe; /* The side whose neighbour across a slit is sought. */
    lam_box around_probe;
    size_t tries_left;
} survey;

static double reach_of(const survey *work, const rim_side *s) {
    return work->slit_width +
           lami_min(SAG_SHARE * lami_distance(s->from, s->to), MOST_SAG * work->slit_width);
}

static lam_box grown(lam_box box, double margin) {
    const lam_vec3 reach = {margin, margin, margin};
    return (lam_box){lami_sub(box.min, reach), lami_add(box.max, reach)};
}

static bool side_box(void *user, uint32_t key, lam_box *box) {
    const survey *work = user;
    const rim_side *s = &work->sides.data[key];
    *box = (lam_box){s->from, s->from};
    lami_box_add_point(box, s->to);
    *box = grown(*box, reach_of(work, s) - work->slit_width);
    return true;
}

static bool is_near_probe(void *user, const lam_box *box) {
    const survey *work = user;
    return !work->sides.data[work->probe].is_matched && work->tries_left > 0 &&
           lami_boxes_overlap(box, &work->around_probe);
}

static void try_neighbour(void *user, uint32_t key) {
    survey *work = user;
    work->tries_left--;
    rim_side *probe = &work->sides.data[work->probe];
    const rim_side *other = &work->sides.data[key];
    const lam_vec3 middle = lami_lerp(probe->from, probe->to, 0.5);
    const lam_vec3 along = lami_sub(other->to, other->from);
    const double t = lami_dot(lami_sub(middle, other->from), along) / lami_dot(along, along);
    const double cosine =
        lami_dot(lami_normalize(along), lami_normalize(lami_sub(probe->to, probe->from)));
    /* The margin lets a middle lie opposite the point where two sides meet. It is too small to let
     * the next side along the same rim pass for the one across. */
    const double margin = 0.2 * lami_distance(probe->from, probe->to) / lami_length(along);
    if (other->side / 3 == probe->side / 3 || fabs(cosine) < 0.8 || fabs(t - 0.5) > 0.5 + margin ||
        lami_distance(middle, lami_along(other->from, along, t)) >
            lami_max(reach_of(work, probe), reach_of(work, other)))
        return;
    probe->is_slit = true;
    probe->is_matched |= cosine < 0;
    lami_join_sets(work->out->shell_of, probe->side / 3, other->side / 3);
}

static lam_status find_slits(survey *work) {
    lami_bvh tree = {0};
    lam_status status = lami_bvh_reserve(&tree, work->sides.count);
    for (uint32_t i = 0; i < work->sides.count && status == LAM_OK; i++)
        lami_bvh_touch(&tree, i);
    if (status == LAM_OK)
        status = lami_bvh_update(&tree, side_box, work);
    for (work->probe = 0; work->probe < work->sides.count && status == LAM_OK; work->probe++) {
        const rim_side *s = &work->sides.data[work->probe];
        const lam_vec3 middle = lami_lerp(s->from, s->to, 0.5);
        work->around_probe = grown((lam_box){middle, middle}, reach_of(work, s));
        work->tries_left += TRIES_PER_SIDE;
        lami_bvh_query(&tree, is_near_probe, try_neighbour, work);
        work->out->has_openings |= !s->is_slit;
        work->out->is_wound_both_ways |= s->is_slit && !s->is_matched;
    }
    lami_bvh_finish(&tree);
    return status;
}

/* Also joins the triangles that are neighbours. */
static lam_status list_rim_sides(survey *work) {
    const lami_adjacency *adjacency = &work->adjacency;
    const float *positions = adjacency->mesh->positions;
    for (uint32_t side = 0; side < 3 * adjacency->mesh->primitive_count; side++) {
        if (lami_has_twin(adjacency, side))
            lami_join_sets(work->out->shell_of, side / 3, adjacency->twins[side] / 3);
        if (adjacency->twins[side] != LAM_NONE)
            continue;
        const lam_vec3 ends[] = {
            lami_vec3_at(positions, lami_side_start(adjacency, side)),
            lami_vec3_at(positions, lami_side_start(adjacency, lami_next_side(side)))};
        const bool is_flipped = work->out->faults[side / 3] & LAMI_FLIPPED;
        LAMI_TRY(LAMI_PUSH(work->sides, (rim_side){ends[is_flipped], ends[!is_flipped], side}));
    }
    return LAM_OK;
}

/* Sums each rim at the place of its first side, which `first_of` gives for every side. A side along
 * a slit counts, but spans nothing. */
static lam_status sum_rims(const survey *work, uint32_t *first_of, rim *rims) {
    lami_map at_vertex = {0};
    LAMI_TRY(lami_map_reserve(&at_vertex, 2 * work->sides.count));
    for (uint32_t i = 0; i < 2 * work->sides.count; i++) {
        const uint32_t side = work->sides.data[i / 2].side;
        const uint32_t vertex =
            lami_side_start(&work->adjacency, i % 2 ? lami_next_side(side) : side);
        const uint32_t other = lami_map_find(&at_vertex, vertex);
        if (i % 2 == 0)
            first_of[i / 2] = i / 2;
        if (other == LAM_NONE)
            (void)lami_map_insert(&at_vertex, vertex, i / 2);
        else
            lami_join_sets(first_of, i / 2, other);
    }
    lami_map_finish(&at_vertex);
    for (uint32_t i = 0; i < work->sides.count; i++) {
        const rim_side *s = &work->sides.data[i];
        first_of[i] = lami_find_root(first_of, i);
        rim *sum = &rims[first_of[i]];
        sum->side_count++;
        sum->has_several_triangles |= s->side / 3 != work->sides.data[first_of[i]].side / 3;
        if (s->is_slit)
            continue;
        /* Any point of the opening will do as the centre; slits may leave it short of a ring. */
        if (!sum->center)
            sum->center = &s->from;
        sum->twice_area = lami_add(sum->twice_area, lami_cross(lami_sub(s->from, *sum->center),
                                                               lami_sub(s->to, *sum->center)));
    }
    return LAM_OK;
}

static bool is_missing_triangle(const rim *around) {
    return around->side_count == 3 && around->has_several_triangles;
}

/* `excess` is by shell: twice the area of its openings, less what it may have. */
static void mark_faults(const survey *work, const uint32_t *first_of, const rim *rims,
                        double most_open, double *excess) {
    const lam_array_data *mesh = work->adjacency.mesh;
    const lami_shells *out = work->out;
    for (uint32_t i = 0; i < work->sides.count; i++) {
        const uint32_t triangle = work->sides.data[i].side / 3;
        if (is_missing_triangle(&rims[first_of[i]]))
            out->faults[triangle] |= LAMI_BESIDE_HOLE;
        else
            excess[out->shell_of[triangle]] += lami_length(rims[i].twice_area);
    }
    LAMI_INVARIANT(out->faults != NULL); /* There is a rim. */
    for (uint32_t t = 0; t < mesh->primitive_count; t++)
        excess[out->shell_of[t]] -= most_open * lami_length(lami_facet_vector(mesh, t));
    for (uint32_t t = 0; t < mesh->primitive_count; t++)
        if (excess[out->shell_of[t]] > 0)
            out->faults[t] |= LAMI_IN_SHEET;
}

static lam_status find_tubes(const survey *work, const uint32_t *first_of, rim *rims) {
    lami_opening_side *sides = lam_alloc(work->sides.count, sizeof(*sides));
    if (!sides)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    uint32_t opening_count = 0;
    for (uint32_t i = 0; i < work->sides.count; i++) {
        const rim_side *s = &work->sides.data[i];
        rim *around = &rims[first_of[i]];
        if (s->is_slit || is_missing_triangle(around))
            continue;
        if (around->number == 0)
            around->number = ++opening_count;
        sides[count++] = (lami_opening_side){s->side, around->number - 1};
    }
    const lam_status status =
        lami_mark_tubes(&work->adjacency, sides, opening_count > 1 ? count : 0, work->out->shell_of,
                        work->out->faults);
    lam_free(sides);
    return status;
}

static lam_status find_sheets(const survey *work, double most_open) {
    uint32_t *first_of = lam_alloc(work->sides.count + 1, sizeof(*first_of));
    rim *rims = lam_alloc(work->sides.count + 1, sizeof(*rims));
    double *excess = lam_alloc(work->adjacency.mesh->primitive_count, sizeof(*excess));
    lam_status status =
        first_of && rims && excess ? sum_rims(work, first_of, rims) : LAM_ERROR_MEMORY;
    if (status == LAM_OK) {
        mark_faults(work, first_of, rims, most_open, excess);
        status = find_tubes(work, first_of, rims);
    }
    lam_free(first_of);
    lam_free(rims);
    lam_free(excess);
    return status;
}

static double most_open_share(const lam_topology *topology) {
    for (uint32_t i = 0; topology && i < topology->face_count; i++)
        if (topology->faces[i].triangle_count == 0)
            return MOST_OPEN_MESH;
    return topology && topology->edge_count > 0 ? MOST_OPEN_BREP : MOST_OPEN_MESH;
}

static lam_status find_shells(survey *work, const lam_shape *shape) {
    const lam_array_data *mesh = lam_array_get_data(shape->mesh);
    lami_shells *out = work->out;
    work->slit_width = lami_slit_width(mesh);
    LAMI_TRY(lami_adjacency_init(&work->adjacency, mesh, NULL));
    LAMI_TRY(lami_find_faults(&work->adjacency, &out->faults));
    out->shell_of = lam_alloc(mesh->primitive_count, sizeof(uint32_t));
    if (!out->shell_of)
        return LAM_ERROR_MEMORY;
    for (uint32_t t = 0; t < mesh->primitive_count; t++)
        out->shell_of[t] = t;
    LAMI_TRY(list_rim_sides(work));
    LAMI_TRY(find_slits(work));
    for (uint32_t t = 0; t < mesh->primitive_count; t++)
        out->shell_of[t] = lami_find_root(out->shell_of, t);
    if (work->sides.count > 0)
        LAMI_TRY(find_sheets(work, most_open_share(lami_shape_given_topology(shape))));
    out->welded = work->adjacency.welded;
    work->adjacency.welded = NULL;
    return LAM_OK;
}

static void release_shells(lami_shape_cache *cache) {
    lami_shells *shells = (lami_shells *)cache;
    lam_free(shells->welded);
    lam_free(shells->shell_of);
    lam_free(shells->faults);
    lam_free(shells);
}

lam_status lami_shape_shells(lam_shape *shape, const lami_shells **out) {
    *out = (const lami_shells *)lami_shape_cached(shape, LAMI_SLOT_SHELLS);
    if (*out)
        return LAM_OK;
    survey work = {.out = lam_alloc(1, sizeof(lami_shells)), .tries_left = SPARE_TRIES};
    if (!work.out)
        return LAM_ERROR_MEMORY;
    work.out->cache.release = release_shells;
    const lam_status status = find_shells(&work, shape);
    lami_adjacency_finish(&work.adjacency);
    LAMI_FREE_VECTOR(work.sides);
    if (status == LAM_OK)
        *out = (const lami_shells *)lami_shape_publish(shape, LAMI_SLOT_SHELLS, &work.out->cache);
    else
        release_shells(&work.out->cache);
    return status;
}
