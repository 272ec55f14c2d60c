/* Each triangle of an element's faces makes a tetrahedron with the element's middle, in which the
 * value is linear. A plane cuts that in a triangle or a quadrangle, and the side of this that lies
 * in the face is an edge of the section. As the skin has the same triangles, the two meet exactly.
 *
 * A point on the plane counts as cut away. So where the plane runs between elements, as a plane of
 * symmetry does, the section is made of the faces of those that are kept. */
#include "ais/results/slice.h"

#include "prsmgr/object.h"

#include <lamina/attributes.h>
#include <lamina/view.h>

/* As a share of the mesh's size. An object's own planes also clip its section, which therefore lies
 * a little within them. */
#define INSET 3e-5

#define BLOCKS_PER_RUN 128

typedef struct slicer {
    lami_fe_sheets *sheets;
    const lami_fe_state *state;
    lam_plane plane;
    lam_clip_plane trim[LAMI_MAX_PLANES];
    size_t trim_count;
    bool needs_trim;
    uint32_t element;
    const lami_fe_sample *whole; /* The segment or triangle that is being trimmed. */
    unsigned whole_count;
} slicer;

void lami_fe_knife_init(lami_fe_knife *knife, const lami_fe_state *state, const lam_object *object,
                        const lam_view *view) {
    const lam_clip_plane *of_view;
    const lam_clip_plane *own;
    const size_t view_count = lam_view_clip_planes(view, &of_view);
    const size_t own_count = lam_object_clip_planes(object, &own);
    const size_t first_own = lami_append_planes(knife->planes, 0, of_view,
                                                lam_object_is_unclipped(object) ? 0 : view_count);
    knife->count = lami_append_planes(knife->planes, first_own, own, own_count);
    const lam_transform to_world =
        lam_transform_multiply(object->world, lam_transform_translation(state->mesh->origin));
    for (size_t i = 0; i < knife->count; i++) {
        const lam_plane p = lami_pull_plane(&to_world, knife->planes[i].plane);
        const double length = lami_or(lami_length(lami_plane_normal(p)), 1);
        const double inset = i < first_own ? 0 : INSET * state->mesh->size;
        knife->planes[i].plane =
            (lam_plane){p.a / length, p.b / length, p.c / length, p.d / length - inset};
    }
    if (state->style.hollow)
        knife->count = 0;
}

static double height_of(const slicer *s, const lami_fe_sample *sample) {
    const double height = lami_plane_value(s->plane, lami_fe_place(sample, s->state->deformation));
    return fabs(height) <= LAMI_FE_ON_PLANE * s->state->mesh->size ? 0 : height;
}

static void add_piece(const slicer *s, const lami_fe_sample *corners, unsigned count) {
    if (count == 2) {
        lami_fe_add(s->sheets, LAMI_FE_EDGES, LAM_NONE, corners, 2, (const uint8_t[]){0, 1}, 2);
        return;
    }
    const lami_fe_patch patch = {
        3, 1, {corners[0], corners[1], corners[2]}, .triangles = {{0, 1, 2}}};
    lami_fe_add_patch(s->sheets, s->state, s->element, &patch);
}

static bool add_kept_part(void *user, lami_convex *part) {
    const slicer *s = user;
    lami_fe_sample fan[3];
    for (size_t i = 0; i < part->count; i++) {
        double weights[4];
        if (!lami_fe_locate(s->whole, s->whole_count, s->state->deformation, part->corners[i],
                            weights))
            return false;
        fan[LAMI_MIN(i, 2)] = lami_fe_mix(s->whole, weights, s->whole_count);
        if (i + 1 >= s->whole_count)
            add_piece(s, fan, s->whole_count);
        if (i >= 2)
            fan[1] = fan[2];
    }
    return false;
}

/* Adds what the other planes leave of a segment or a triangle, if it has a length or an area. */
static void add_trimmed(slicer *s, const lami_fe_sample *corners, unsigned count) {
    lami_convex convex;
    convex.count = count;
    for (unsigned i = 0; i < count; i++)
        convex.corners[i] = lami_fe_place(&corners[i], s->state->deformation);
    for (unsigned i = 0; i < count; i++)
        if (lami_is_zero(lami_sub(convex.corners[i], convex.corners[(i + 1) % count])))
            return;
    s->whole = corners;
    s->whole_count = count;
    if (!s->needs_trim)
        add_piece(s, corners, count);
    else
        lami_visit_kept(&convex, s->trim, s->trim_count, add_kept_part, s);
}

/* Turns it toward the side that is cut away. */
static void add_triangle(slicer *s, lami_fe_sample a, lami_fe_sample b, lami_fe_sample c) {
    const float deformation = s->state->deformation;
    const lam_vec3 first = lami_fe_place(&a, deformation);
    const lam_vec3 normal = lami_cross(lami_sub(lami_fe_place(&b, deformation), first),
                                       lami_sub(lami_fe_place(&c, deformation), first));
    const bool is_turned = lami_dot(normal, lami_plane_normal(s->plane)) > 0;
    add_trimmed(s, (const lami_fe_sample[]){a, is_turned ? c : b, is_turned ? b : c}, 3);
}

/* Writes where the plane crosses the edges among three or four corners. Of four crossings, the
 * first and the last are opposite. */
static unsigned find_crossings(const slicer *s, const lami_fe_sample *corners, unsigned count,
                               lami_fe_sample out[4]) {
    double heights[4];
    for (unsigned i = 0; i < count; i++)
        heights[i] = height_of(s, &corners[i]);
    unsigned found = 0;
    for (unsigned kept = 0; kept < count; kept++)
        for (unsigned gone = 0; heights[kept] > 0 && gone < count; gone++)
            if (heights[gone] <= 0)
                out[found++] = lami_fe_between(&corners[kept], &corners[gone],
                                               heights[kept] / (heights[kept] - heights[gone]));
    return found;
}

static void cut_tetrahedron(slicer *s, const lami_fe_sample corners[4]) {
    lami_fe_sample crossings[4];
    const unsigned count = find_crossings(s, corners, 4, crossings);
    for (unsigned i = 0; i + 2 < count; i++)
        add_triangle(s, crossings[i], crossings[i + 1], crossings[i + 2]);
}

/* Of two neighbours, the first draws the edge between them. */
static bool draws_edge(const lami_fe_state *state, uint32_t element, unsigned face) {
    return state->style.shrink > 0 || lami_fe_is_bare(state, element, face) ||
           (!state->style.outline_only && element < state->mesh->neighbors[element][face]);
}

static void cut_cell(slicer *s, const lami_fe_cell *cell, bool is_alone) {
    const bool is_simplex = cell->node_count == 4;
    if (is_simplex)
        cut_tetrahedron(s, cell->samples);
    for (unsigned face = 0; face < cell->shape->face_count; face++) {
        lami_fe_patch patch;
        lami_fe_load_patch(cell, face, &patch);
        const bool has_edge = is_alone || draws_edge(s->state, cell->element, face);
        for (unsigned i = 0; i < patch.triangle_count; i++) {
            const uint8_t *triangle = patch.triangles[i];
            const lami_fe_sample corners[] = {patch.samples[triangle[0]],
                                              patch.samples[triangle[1]],
                                              patch.samples[triangle[2]], cell->middle};
            lami_fe_sample ends[4];
            if (!is_simplex)
                cut_tetrahedron(s, corners);
            if (has_edge && find_crossings(s, corners, 3, ends) == 2)
                add_trimmed(s, ends, 2);
        }
    }
}

static bool is_crossed(const slicer *s, uint32_t element) {
    const lami_fe_mesh *mesh = s->state->mesh;
    unsigned sides = 0;
    for (size_t i = mesh->starts[element]; i < mesh->starts[element + 1]; i++) {
        const lami_fe_sample sample = lami_fe_node_sample(s->state, mesh->connectivity[i]);
        sides |= height_of(s, &sample) > 0 ? 1U : 2U;
    }
    return sides == 3;
}

static void cut_element(slicer *s, uint32_t element, bool is_alone) {
    if (lami_fe_hides_element(s->state, element) ||
        lami_fe_shape_of(s->state->mesh->kinds[element])->dimension < 3 || !is_crossed(s, element))
        return;
    lami_fe_cell cell;
    lami_fe_load_cell(s->state, element, &cell);
    /* One node without a value leaves all of the inside without. */
    for (unsigned i = 0; isnan(cell.middle.value) && i < cell.node_count; i++)
        cell.samples[i].value = NAN;
    s->element = element;
    cut_cell(s, &cell, is_alone);
}

static void cut_block(slicer *s, uint32_t block) {
    const lami_fe_mesh *mesh = s->state->mesh;
    const lam_box box = lami_fe_branch_box(s->state, lami_fe_branch_of(mesh, block));
    double low;
    double high;
    lami_plane_range(s->plane, &box, &low, &high);
    if (low > 0 || high < 0)
        return;
    const lami_clip_result trimming = lami_clip_box(s->trim, s->trim_count, &box);
    s->needs_trim = trimming == LAMI_CUT;
    for (uint32_t at = block * LAMI_FE_BLOCK;
         trimming != LAMI_REMOVED && at < lami_fe_block_end(mesh, block); at++)
        cut_element(s, mesh->order[at], false);
}

/* Runs of blocks are cut on all threads, each into sheets of its own. */
typedef struct sharing {
    const slicer *model;
    lami_fe_sheets *sheets;
} sharing;

static void cut_run(void *user, size_t run, unsigned worker) {
    (void)worker;
    const sharing *job = user;
    slicer s = *job->model;
    s.sheets = &job->sheets[run];
    const size_t end = LAMI_MIN((run + 1) * BLOCKS_PER_RUN, lami_fe_block_count(s.state->mesh));
    for (size_t block = run * BLOCKS_PER_RUN; block < end; block++)
        cut_block(&s, (uint32_t)block);
}

static void cut_all(const slicer *s) {
    const size_t count = (lami_fe_block_count(s->state->mesh) - 1) / BLOCKS_PER_RUN + 1;
    sharing job = {s, lam_alloc(count, sizeof *job.sheets)};
    if (!job.sheets) {
        s->sheets->status = LAM_ERROR_MEMORY;
        return;
    }
    lam_parallel_for(count, 0, cut_run, &job);
    for (size_t i = 0; i < count; i++)
        lami_fe_take_over(s->sheets, &job.sheets[i]);
    lam_free(job.sheets);
}

void lami_fe_add_section(lami_fe_sheets *sheets, const lami_fe_state *state,
                         const lami_fe_knife *knife, const uint32_t *elements, size_t count) {
    for (size_t plane = 0; plane < knife->count; plane++) {
        slicer s = {sheets, state, knife->planes[plane].plane, .trim_count = knife->count - 1,
                    .needs_trim = knife->count > 1};
        lami_cap_trim(knife->planes, knife->count, plane, s.trim);
        if (!elements)
            cut_all(&s);
        for (size_t i = 0; elements && i < count; i++)
            cut_element(&s, elements[i], true);
    }
}
