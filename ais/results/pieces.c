#include "ais/results/pieces.h"

#include "ais/results/skin.h"
#include "ais/results/slice.h"

const lami_fe_names *lami_fe_names_of(const lami_fe_state *state, uint32_t kind) {
    if (kind == LAM_OWNER_ELEMENT)
        return &state->mesh->elements;
    return kind == LAM_OWNER_NODE ? &state->mesh->nodes : NULL;
}

lam_box lami_fe_piece_box(const lami_fe_state *state, uint32_t kind, uint32_t index) {
    lami_fe_cell cell = {.node_count = 1};
    if (kind == LAM_OWNER_ELEMENT)
        lami_fe_load_cell(state, index, &cell);
    else
        cell.samples[0] = lami_fe_node_sample(state, index);
    lam_box box = lami_box_empty();
    for (unsigned i = 0; i < cell.node_count; i++)
        lami_box_add_point(&box, lami_add(state->mesh->origin,
                                          lami_fe_place(&cell.samples[i], state->deformation)));
    return box;
}

static lam_status walk_block(const lami_fe_state *state, uint32_t block,
                             const lami_piece_walk *walk) {
    const lami_fe_mesh *mesh = state->mesh;
    for (uint32_t at = block * LAMI_FE_BLOCK; at < lami_fe_block_end(mesh, block); at++) {
        const uint32_t element = mesh->order[at];
        if (!lami_fe_hides_element(state, element))
            LAMI_TRY(walk->visit(walk->user, element,
                                 lami_fe_shape_of(mesh->kinds[element])->dimension == 3));
    }
    return LAM_OK;
}

static lam_status walk_elements(const lami_fe_state *state, const lami_piece_walk *walk) {
    const lami_fe_mesh *mesh = state->mesh;
    const uint32_t first_leaf = lami_fe_branch_of(mesh, 0);
    uint32_t stack[32] = {1};
    for (size_t top = 1; top > 0;) {
        const uint32_t branch = stack[--top];
        const lam_box box = lami_fe_branch_box(state, branch);
        const lam_box placed = {lami_add(mesh->origin, box.min), lami_add(mesh->origin, box.max)};
        if (!walk->may_hold(walk->user, &placed))
            continue;
        if (branch >= first_leaf) {
            LAMI_TRY(walk_block(state, branch - first_leaf, walk));
        } else {
            stack[top++] = 2 * branch + 1;
            stack[top++] = 2 * branch;
        }
    }
    return LAM_OK;
}

static lam_status walk_nodes(const lami_fe_state *state, const lami_piece_walk *walk) {
    bool *is_shown = lam_alloc(state->mesh->nodes.count, sizeof *is_shown);
    if (!is_shown)
        return LAM_ERROR_MEMORY;
    lami_fe_mark_nodes(state, true, is_shown);
    lam_status status = LAM_OK;
    for (uint32_t node = 0; node < state->mesh->nodes.count && status == LAM_OK; node++)
        if (is_shown[node] && !lami_fe_hides_node(state, node))
            status = walk->visit(walk->user, node, false);
    lam_free(is_shown);
    return status;
}

lam_status lami_fe_walk(const lami_fe_state *state, const lami_piece_walk *walk) {
    return (walk->kind == LAM_OWNER_NODE ? walk_nodes : walk_elements)(state, walk);
}

static void trace_part(const lami_fe_state *state, const lami_fe_sample *samples,
                       const uint8_t *corners, unsigned count, lami_piece_tracer *add, void *user) {
    lami_convex part;
    part.count = count;
    for (unsigned i = 0; i < count; i++)
        part.corners[i] =
            lami_add(state->mesh->origin, lami_fe_place(&samples[corners[i]], state->deformation));
    add(user, &part);
}

void lami_fe_trace(const lami_fe_state *state, uint32_t kind, uint32_t index,
                   lami_piece_tracer *add, void *user) {
    static const uint8_t in_order[] = {0, 1, 2};
    if (kind == LAM_OWNER_NODE) {
        const lami_fe_sample sample = lami_fe_node_sample(state, index);
        trace_part(state, &sample, in_order, 1, add, user);
        return;
    }
    lami_fe_cell cell;
    lami_fe_load_cell(state, index, &cell);
    if (cell.shape->dimension == 1) {
        lami_fe_sample samples[3];
        for (unsigned i = lami_fe_load_edge(&cell, 0, samples) - 1; i-- > 0;)
            trace_part(state, samples, in_order + i, 2, add, user);
    }
    for (unsigned face = 0; face < cell.shape->face_count; face++) {
        lami_fe_patch patch;
        lami_fe_load_patch(&cell, face, &patch);
        for (unsigned i = 0; i < patch.triangle_count; i++)
            trace_part(state, patch.samples, patch.triangles[i], 3, add, user);
    }
}

/* Faces within the mesh are drawn too, for a selection that shows through, unless the elements are
 * very many. */
static void add_element(lami_fe_sheets *sheets, const lami_fe_state *state, uint32_t element,
                        const lami_piece_highlight *pieces) {
    const lami_fe_shape *shape = lami_fe_shape_of(state->mesh->kinds[element]);
    unsigned faces = 0;
    unsigned edges = shape->dimension == 1;
    for (unsigned face = 0; face < shape->face_count; face++) {
        if (pieces->is_chosen && !lami_fe_is_bare(state, element, face) &&
            pieces->is_chosen(pieces->user, state->mesh->neighbors[element][face]))
            continue;
        faces |= 1U << face;
        for (unsigned side = 0; side < shape->faces[face].corner_count; side++)
            edges |= 1U << lami_fe_edge_of_side(shape, face, side);
    }
    if (!edges)
        return;
    lami_fe_cell cell;
    lami_fe_load_cell(state, element, &cell);
    for (unsigned face = 0; face < shape->face_count; face++) {
        if (!(faces >> face & 1U))
            continue;
        lami_fe_patch patch;
        lami_fe_load_patch(&cell, face, &patch);
        lami_fe_add_patch(sheets, state, LAM_NONE, &patch);
    }
    for (unsigned edge = 0; edge < shape->edge_count; edge++)
        if (edges >> edge & 1U)
            lami_fe_add_edge(sheets, &cell, edge);
}

static void add_elements(lami_fe_sheets *sheets, const lami_fe_state *state,
                         const lami_piece_highlight *pieces) {
    for (size_t i = 0; i < pieces->count; i++)
        if (!lami_fe_hides_element(state, pieces->indices[i]))
            add_element(sheets, state, pieces->indices[i], pieces);
}

static void add_nodes(lami_fe_sheets *sheets, const lami_fe_state *state,
                      const lami_piece_highlight *pieces) {
    const uint32_t *nodes = pieces->indices;
    for (size_t i = 0; i < pieces->count; i++) {
        const lami_fe_sample sample = lami_fe_node_sample(state, nodes[i]);
        if (!lami_fe_hides_node(state, nodes[i]))
            lami_fe_add(sheets, LAMI_FE_NODES, LAM_NONE, &sample, 1, NULL, 0);
    }
}

lam_status lami_fe_highlight(const lami_fe_state *state, const lam_object *object,
                             const lami_piece_highlight *pieces, lam_structure *out) {
    lami_fe_state plain = *state;
    plain.coloring = NULL;
    lami_fe_sheets sheets = {0};
    if (!pieces->view) {
        (pieces->kind == LAM_OWNER_NODE ? add_nodes : add_elements)(&sheets, &plain, pieces);
    } else if (pieces->kind == LAM_OWNER_ELEMENT) {
        lami_fe_knife knife;
        lami_fe_knife_init(&knife, state, object, pieces->view);
        lami_fe_add_section(&sheets, &plain, &knife, pieces->indices, pieces->count);
    }
    lam_status status = lami_fe_make_arrays(&sheets, &plain, false);
    for (size_t look = 0; look < LAMI_FE_LOOK_COUNT && status == LAM_OK; look++) {
        lam_array *array = sheets.by_look[look].array;
        if (array)
            status = lam_structure_add_group(
                out, array, &pieces->by_primitive[lam_array_get_data(array)->primitive]);
    }
    lami_fe_sheets_finish(&sheets);
    return status;
}

/* Looks among an element's segments, triangles or tetrahedra for the one that holds a point. */
typedef struct probe {
    float deformation;
    lam_vec3 point;
    double depth; /* The least barycentric coordinate in the best so far. */
    double value;
} probe;

static void try_simplex(probe *p, const lami_fe_sample *corners, unsigned count) {
    double weights[4];
    if (!lami_fe_locate(corners, count, p->deformation, p->point, weights))
        return;
    double depth = HUGE_VAL;
    double value = 0;
    for (unsigned i = 0; i < count; i++) {
        depth = lami_min(depth, weights[i]);
        /* A point on a face has that face's value, even if the middle has none. */
        if (i < 3 || !isnan(corners[i].value) || fabs(weights[i]) > 1e-3)
            value += weights[i] * corners[i].value;
    }
    if (depth > p->depth) {
        p->depth = depth;
        p->value = value;
    }
}

double lami_fe_probe(const lami_fe_state *state, uint32_t element, lam_vec3 point) {
    if (!state->coloring || state->coloring->desc.per_element)
        return state->coloring ? state->coloring->desc.values[element] : NAN;
    probe p = {state->deformation, lami_sub(point, state->mesh->origin), -HUGE_VAL, NAN};
    lami_fe_cell cell;
    lami_fe_load_cell(state, element, &cell);
    if (cell.shape->dimension == 1) {
        lami_fe_sample samples[3];
        for (unsigned i = lami_fe_load_edge(&cell, 0, samples) - 1; i-- > 0;)
            try_simplex(&p, samples + i, 2);
    }
    for (unsigned face = 0; face < cell.shape->face_count; face++) {
        lami_fe_patch patch;
        lami_fe_load_patch(&cell, face, &patch);
        for (unsigned i = 0; i < patch.triangle_count; i++) {
            const uint8_t *t = patch.triangles[i];
            const lami_fe_sample corners[] = {patch.samples[t[0]], patch.samples[t[1]],
                                              patch.samples[t[2]], cell.middle};
            try_simplex(&p, corners, cell.shape->dimension + 1U);
        }
    }
    return p.value;
}
