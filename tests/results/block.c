#include "tests/results/block.h"

#include <stdlib.h>

/* Corners of a cell by their bits in x, y and z; 8 is its middle. */
typedef struct recipe {
    int count, corner_count, edge_count;
    int corners[6][8];
    const char *edges;
} recipe;

static const recipe recipes[] = {
    {1, 2, 1, {{0, 1}}, "01"},
    {2, 3, 3, {{0, 1, 3}, {0, 3, 2}}, "011220"},
    {1, 4, 4, {{0, 1, 3, 2}}, "01122330"},
    {6,
     4,
     6,
     {{0, 1, 3, 7}, {0, 1, 5, 7}, {0, 2, 3, 7}, {0, 2, 6, 7}, {0, 4, 5, 7}, {0, 4, 6, 7}},
     "011220031323"},
    {6,
     5,
     8,
     {{0, 1, 3, 2, 8},
      {4, 5, 7, 6, 8},
      {0, 1, 5, 4, 8},
      {2, 3, 7, 6, 8},
      {0, 2, 6, 4, 8},
      {1, 3, 7, 5, 8}},
     "0112233004142434"},
    {2, 6, 9, {{0, 1, 3, 4, 5, 7}, {0, 2, 3, 4, 6, 7}}, "011220344553031425"},
    {1, 8, 12, {{0, 1, 3, 2, 4, 5, 7, 6}}, "011223304556677404152637"},
};

/* Nodes are named by their place in a lattice of four steps to a cell. */
static uint64_t lattice_place(int cells, int cell, int corner) {
    const int at[] = {cell % cells, cell / cells % cells, cell / cells / cells};
    uint64_t place = 0;
    for (int axis = 2; axis >= 0; axis--)
        place =
            place * (4 * cells + 1) + 4 * at[axis] + (corner == 8 ? 2 : 4 * (corner >> axis & 1));
    return place;
}

static size_t connect(const recipe *r, bool is_quadratic, int cells, size_t count, uint64_t *out) {
    size_t used = 0;
    for (size_t e = 0; e < count; e++) {
        const uint64_t *corners = out + used;
        for (int i = 0; i < r->corner_count; i++)
            out[used++] =
                FIRST_ID + lattice_place(cells, (int)e / r->count, r->corners[e % r->count][i]);
        for (const char *edge = r->edges; is_quadratic && *edge; edge += 2)
            out[used++] = (corners[edge[0] - '0'] + corners[edge[1] - '0']) / 2;
    }
    return used;
}

static void list_nodes(block *b, int cells, bool is_flat, const uint64_t *connectivity,
                       size_t count) {
    const size_t side = 4 * (size_t)cells + 1;
    cr_assert(count > 0);
    bool *is_listed = calloc(side * side * side, 1);
    b->positions = calloc(count, sizeof *b->positions);
    b->node_ids = calloc(count, sizeof *b->node_ids);
    cr_assert(is_listed && b->positions && b->node_ids);
    for (size_t i = 0; i < count; i++) {
        const size_t place = connectivity[i] - FIRST_ID;
        if (is_listed[place])
            continue;
        is_listed[place] = true;
        const size_t at[] = {place % side, place / side % side, place / side / side};
        b->node_ids[b->node_count] = connectivity[i];
        b->positions[b->node_count++] =
            lami_vec3((double)at[0] * 10 / cells - 20, (double)at[1] * 10 / cells - 20,
                      is_flat ? 0 : (double)at[2] * 10 / cells - 20);
    }
    free(is_listed);
}

block block_open(fixture_driver driver, lam_element_kind kind, int cells) {
    const recipe *r = &recipes[(kind - LAM_BEAM_2) / 2];
    const bool is_flat = kind < LAM_TETRAHEDRON_4;
    block b = {.element_count = (size_t)r->count * cells * cells * (is_flat ? 1 : cells)};
    uint64_t *connectivity = calloc(20 * b.element_count, sizeof *connectivity);
    uint64_t *ids = calloc(b.element_count, sizeof *ids);
    cr_assert(connectivity && ids);
    for (size_t i = 0; i < b.element_count; i++)
        ids[i] = FIRST_ID + i;
    const size_t count = connect(r, (kind - LAM_BEAM_2) % 2, cells, b.element_count, connectivity);
    list_nodes(&b, cells, is_flat, connectivity, count);
    cr_ok(lam_results_create(
        LAM_DESC(lam_results_desc, .node_count = b.node_count, .positions = b.positions,
                 .node_ids = b.node_ids, .element_count = b.element_count, .element_ids = ids,
                 .kind = kind, .connectivity = connectivity, .connectivity_count = count),
        &b.object));
    free(connectivity);
    free(ids);
    cr_ok(lam_context_create(NULL, &b.context));
    b.f = fixture_open_on(lam_context_scene(b.context), driver, BLOCK_VIEW, BLOCK_VIEW);
    fixture_set_effects(&b.f, LAM_DESC(lam_effects, .shading = LAM_SHADING_UNLIT));
    cr_ok(lam_object_set_color(b.object, lam_rgb(0x808080)));
    cr_ok(lam_object_set_display_mode(b.object, LAM_DISPLAY_SHADED));
    cr_ok(lam_context_display(b.context, b.object));
    return b;
}

void block_close(block *b) {
    fixture_close(&b->f);
    lam_object_unref(b->object);
    lam_context_destroy(b->context);
    free(b->positions);
    free(b->node_ids);
}

static const uint32_t bands[] = {RED, GREEN, BLUE, BLACK};

uint32_t band_color(double value) {
    return bands[(int)lami_min(lami_max(value / 10 + 2, 0), 3)];
}

void block_set_field(const block *b, field *value, bool isolines) {
    float *values = calloc(b->node_count, sizeof *values);
    cr_assert(values);
    for (size_t i = 0; i < b->node_count; i++)
        values[i] = (float)value(b->positions[i]);
    lam_color colors[4];
    for (int i = 0; i < 4; i++)
        colors[i] = fixture_color(bands[i]);
    cr_ok(lam_results_set_values(
        b->object,
        LAM_DESC(lam_results_values, .values = values, .count = b->node_count, .isolines = isolines,
                 .scale = LAM_DESC(lam_color_scale_desc, .min = -20, .max = 20, .bands = 4,
                                   .colors = colors, .color_count = 4))));
    free(values);
}

void block_displace(const block *b, lam_transform gradient) {
    float(*moves)[3] = calloc(b->node_count, sizeof *moves);
    cr_assert(moves);
    for (size_t i = 0; i < b->node_count; i++)
        for (int axis = 0; axis < 3; axis++)
            moves[i][axis] =
                (float)lami_component(lami_map_point(&gradient, b->positions[i]), axis);
    cr_ok(lam_results_set_displacements(b->object, *moves, b->node_count));
    free(moves);
}

void block_cut(const block *b, lam_plane plane) {
    cr_ok(lam_view_set_clip_planes(b->f.view, &(lam_clip_plane){plane}, 1));
}

lam_hit block_pick(const block *b, double x, double y, uint32_t modes) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(b->context, b->f.view, (int)floor(BLOCK_VIEW / 2.0 + x),
                           (int)floor(BLOCK_VIEW / 2.0 - y),
                           LAM_DESC(lam_pick_desc, .modes = modes), &hit));
    return hit;
}

uint64_t block_triangles(block *b) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    fixture_draw(&b->f);
    cr_ok(lam_view_get_stats(b->f.view, &stats));
    return stats.triangles;
}
