/* The skin of a mesh is its surface elements, and those faces of its volume elements that have no
 * element across them. Each edge is drawn once, however many faces of the skin meet at it. */
#include "ais/results/skin.h"

#include "ais/results/arrows.h"

#define MOST_SHRUNK 100000U /* Of more that show, the inner ones are not drawn. */
#define CREASE_COSINE 0.82  /* Faces that meet at over 35 degrees have a crease between them. */

/* An edge of the skin, as the first face that has it met it. */
typedef struct skin_edge {
    float normal[3];
    uint32_t element;
    uint8_t edge;
    bool is_shared, is_crease;
} skin_edge;

typedef struct skinner {
    const lami_fe_state *state;
    lami_fe_sheets *sheets;
    bool *is_drawn; /* By node. */
    LAMI_VECTOR(skin_edge) edges;
    lami_map edges_by_ends;
} skinner;

static unsigned bare_faces(const lami_fe_state *state, uint32_t element) {
    const unsigned count = lami_fe_shape_of(state->mesh->kinds[element])->face_count;
    unsigned faces = 0;
    for (unsigned face = 0; face < count; face++)
        faces |= (unsigned)lami_fe_is_bare(state, element, face) << face;
    return faces;
}

static void mark_face(const lami_fe_state *state, uint32_t element, unsigned face, bool *marks) {
    const lami_fe_mesh *mesh = state->mesh;
    const lami_fe_shape *shape = lami_fe_shape_of(mesh->kinds[element]);
    const uint32_t *nodes = mesh->connectivity + mesh->starts[element];
    for (unsigned i = 0; i < shape->faces[face].corner_count; i++) {
        marks[nodes[shape->faces[face].corners[i]]] = true;
        if (lami_fe_is_quadratic(mesh->kinds[element]))
            marks[nodes[shape->corner_count + lami_fe_edge_of_side(shape, face, i)]] = true;
    }
}

void lami_fe_mark_nodes(const lami_fe_state *state, bool also_within, bool *marks) {
    const lami_fe_mesh *mesh = state->mesh;
    memset(marks, true, mesh->nodes.count);
    for (size_t i = 0; i < mesh->starts[mesh->elements.count]; i++)
        marks[mesh->connectivity[i]] = false;
    for (uint32_t element = 0; element < mesh->elements.count; element++) {
        if (lami_fe_hides_element(state, element))
            continue;
        const bool is_whole = also_within || lami_fe_shape_of(mesh->kinds[element])->dimension < 3;
        for (size_t i = mesh->starts[element]; is_whole && i < mesh->starts[element + 1]; i++)
            marks[mesh->connectivity[i]] = true;
        for (unsigned face = 0, faces = bare_faces(state, element); faces >> face; face++)
            if (faces >> face & 1U)
                mark_face(state, element, face, marks);
    }
}

static bool touches_skin(const skinner *s, uint32_t element) {
    const lami_fe_mesh *mesh = s->state->mesh;
    for (size_t i = mesh->starts[element]; i < mesh->starts[element + 1]; i++)
        if (s->is_drawn[mesh->connectivity[i]])
            return true;
    return false;
}

/* Surface elements need not agree on which side is their front. */
static void meet_again(skin_edge *edge, lam_vec3 normal, bool is_oriented) {
    const double cosine = lami_dot(lami_vec3_from_floats(edge->normal), normal);
    edge->is_crease |= edge->is_shared || (is_oriented ? cosine : fabs(cosine)) < CREASE_COSINE;
    edge->is_shared = true;
}

static lam_status note_edge(skinner *s, const lami_fe_cell *cell, unsigned edge, lam_vec3 normal) {
    const uint32_t a = cell->nodes[cell->shape->edges[edge][0]];
    const uint32_t b = cell->nodes[cell->shape->edges[edge][1]];
    const uint64_t ends = (uint64_t)LAMI_MIN(a, b) << 32U | LAMI_MAX(a, b);
    const uint32_t known = a == b ? LAM_NONE : lami_map_find(&s->edges_by_ends, ends);
    if (known < s->edges.count)
        meet_again(&s->edges.data[known], normal, cell->shape->dimension == 3);
    if (a == b || known != LAM_NONE)
        return LAM_OK;
    if (!s->state->style.outline_only)
        lami_fe_add_edge(s->sheets, cell, edge);
    LAMI_TRY(lami_map_insert(&s->edges_by_ends, ends, (uint32_t)s->edges.count));
    return LAMI_PUSH(s->edges, (skin_edge){{(float)normal.x, (float)normal.y, (float)normal.z},
                                           cell->element,
                                           (uint8_t)edge});
}

static lam_status add_face(skinner *s, const lami_fe_cell *cell, unsigned face) {
    lami_fe_patch patch;
    lami_fe_load_patch(cell, face, &patch);
    lami_fe_add_patch(s->sheets, s->state, cell->element, &patch);
    const unsigned sides = s->state->style.shrink > 0 ? 0 : cell->shape->faces[face].corner_count;
    const lam_vec3 normal = lami_normalize(patch.normal);
    for (unsigned side = 0; side < sides; side++)
        LAMI_TRY(note_edge(s, cell, lami_fe_edge_of_side(cell->shape, face, side), normal));
    return LAM_OK;
}

static lam_status add_element(skinner *s, uint32_t element) {
    const lami_fe_state *state = s->state;
    const lami_fe_shape *shape = lami_fe_shape_of(state->mesh->kinds[element]);
    const bool is_shrunk = state->style.shrink > 0;
    const unsigned faces = !is_shrunk                 ? bare_faces(state, element)
                           : touches_skin(s, element) ? ~0U
                                                      : 0;
    if (!faces && shape->dimension > 1)
        return LAM_OK;
    lami_fe_cell cell;
    lami_fe_load_cell(state, element, &cell);
    if (shape->dimension == 1) {
        lami_fe_add_beam(s->sheets, state, &cell);
        return LAM_OK;
    }
    for (unsigned face = 0; face < shape->face_count; face++)
        if (faces >> face & 1U)
            LAMI_TRY(add_face(s, &cell, face));
    for (unsigned edge = 0; is_shrunk && edge < shape->edge_count; edge++)
        lami_fe_add_edge(s->sheets, &cell, edge);
    return LAM_OK;
}

static void add_outline(const skinner *s) {
    for (size_t i = 0; i < s->edges.count; i++) {
        const skin_edge *edge = &s->edges.data[i];
        if (edge->is_shared && !edge->is_crease)
            continue;
        lami_fe_cell cell;
        lami_fe_load_cell(s->state, edge->element, &cell);
        lami_fe_add_edge(s->sheets, &cell, edge->edge);
    }
}

static void add_nodes(const skinner *s) {
    for (uint32_t node = 0; node < s->state->mesh->nodes.count; node++) {
        if (!s->is_drawn[node] || lami_fe_hides_node(s->state, node))
            continue;
        const lami_fe_sample sample = lami_fe_node_sample(s->state, node);
        lami_fe_add(s->sheets, LAMI_FE_NODES, node, &sample, 1, NULL, 0);
    }
}

static uint32_t count_shown(const lami_fe_state *state) {
    uint32_t shown = 0;
    for (uint32_t element = 0; element < state->mesh->elements.count; element++)
        shown += !lami_fe_hides_element(state, element);
    return shown;
}

static lam_status add_all(skinner *s) {
    const lami_fe_state *state = s->state;
    const lami_fe_mesh *mesh = state->mesh;
    lami_fe_mark_nodes(state, state->style.shrink > 0 && count_shown(state) <= MOST_SHRUNK,
                       s->is_drawn);
    for (uint32_t at = 0; at < mesh->elements.count; at++)
        if (!lami_fe_hides_element(state, mesh->order[at]))
            LAMI_TRY(add_element(s, mesh->order[at]));
    if (state->style.outline_only)
        add_outline(s);
    add_nodes(s);
    return state->arrows ? lami_fe_add_arrows(s->sheets, state, s->is_drawn) : LAM_OK;
}

lam_status lami_fe_draw_skin(const lami_fe_state *state, lami_fe_sheets *sheets) {
    skinner s = {state, sheets, lam_alloc(state->mesh->nodes.count, sizeof(bool))};
    const lam_status status = s.is_drawn ? add_all(&s) : LAM_ERROR_MEMORY;
    lam_free(s.is_drawn);
    LAMI_FREE_VECTOR(s.edges);
    lami_map_finish(&s.edges_by_ends);
    LAMI_TRY(status);
    return lami_fe_make_arrays(sheets, state, state->motion != NULL);
}
