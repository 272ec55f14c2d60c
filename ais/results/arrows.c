/* Vectors as solid arrows. Too many are thinned along the order of the elements, which spreads
 * those that stay over the whole mesh. */
#include "ais/results/arrows.h"

enum { DEFAULT_LIMIT = 2000, SIDES = 8 };

/* As shares of an arrow's length. */
#define SHAFT_RADIUS 0.03
#define HEAD_RADIUS 0.1
#define HEAD_LENGTH 0.32

typedef struct anchor {
    uint32_t index; /* Of its node or element. */
    uint32_t face;  /* In whose middle it stands, or LAM_NONE. */
} anchor;

typedef LAMI_VECTOR(anchor) anchors;

static lam_vec3 vector_at(const lami_fe_state *state, uint32_t index) {
    return lami_vec3_from_floats(&state->arrows->vectors[3 * (size_t)index]);
}

static lam_status offer(anchors *list, const lami_fe_state *state, anchor a) {
    return lami_is_direction(vector_at(state, a.index)) ? LAMI_PUSH(*list, a) : LAM_OK;
}

/* The middle of a volume element is out of sight, so its arrow stands on a bare face. */
static lam_status offer_element(anchors *list, const lami_fe_state *state, uint32_t element) {
    const lami_fe_shape *shape = lami_fe_shape_of(state->mesh->kinds[element]);
    if (shape->dimension < 3 || state->arrows->desc.everywhere)
        return offer(list, state, (anchor){element, LAM_NONE});
    for (uint32_t face = 0; face < shape->face_count; face++)
        if (lami_fe_is_bare(state, element, face))
            return offer(list, state, (anchor){element, face});
    return LAM_OK;
}

static lam_status offer_nodes(anchors *list, const lami_fe_state *state, uint32_t element,
                              const bool *is_drawn, bool *is_met) {
    const lami_fe_mesh *mesh = state->mesh;
    for (size_t i = mesh->starts[element]; i < mesh->starts[element + 1]; i++) {
        const uint32_t node = mesh->connectivity[i];
        if (!is_met[node] && !lami_fe_hides_node(state, node) &&
            (is_drawn[node] || state->arrows->desc.everywhere))
            LAMI_TRY(offer(list, state, (anchor){node, LAM_NONE}));
        is_met[node] = true;
    }
    return LAM_OK;
}

static lam_status list_anchors(anchors *list, const lami_fe_state *state, const bool *is_drawn,
                               bool *is_met) {
    const lami_fe_mesh *mesh = state->mesh;
    const bool per_element = state->arrows->desc.per_element;
    for (uint32_t at = 0; at < mesh->elements.count; at++) {
        const uint32_t element = mesh->order[at];
        if (!lami_fe_hides_element(state, element))
            LAMI_TRY(per_element ? offer_element(list, state, element)
                                 : offer_nodes(list, state, element, is_drawn, is_met));
    }
    for (uint32_t node = 0; !per_element && node < mesh->nodes.count; node++)
        if (!is_met[node] && is_drawn[node] && !lami_fe_hides_node(state, node))
            LAMI_TRY(offer(list, state, (anchor){node, LAM_NONE}));
    return LAM_OK;
}

static lami_fe_sample sample_at(const lami_fe_state *state, anchor a) {
    if (!state->arrows->desc.per_element)
        return lami_fe_node_sample(state, a.index);
    lami_fe_cell cell;
    lami_fe_load_cell(state, a.index, &cell);
    if (a.face == LAM_NONE)
        return cell.middle;
    lami_fe_patch patch;
    lami_fe_load_patch(&cell, a.face, &patch);
    return patch.middle;
}

static lami_fe_sample moved_by(lami_fe_sample sample, lam_vec3 offset) {
    for (int axis = 0; axis < 3; axis++)
        sample.position[axis] += (float)lami_component(offset, axis);
    return sample;
}

/* A profile from the tail's middle to the tip, turned about the vector. */
static void add_arrow(lami_fe_sheets *sheets, lami_fe_sample tail, lam_vec3 vector) {
    static const double rings[3][2] = {
        {0, SHAFT_RADIUS}, {1 - HEAD_LENGTH, SHAFT_RADIUS}, {1 - HEAD_LENGTH, HEAD_RADIUS}};
    enum { TAIL = 3 * SIDES, TIP };
    const lam_vec3 x = lami_scale(lami_perpendicular(vector), lami_length(vector));
    const lam_vec3 y = lami_cross(lami_normalize(vector), x);
    lami_fe_sample samples[TIP + 1] = {[TAIL] = tail, [TIP] = moved_by(tail, vector)};
    uint8_t indices[SIDES][18];
    for (unsigned side = 0; side < SIDES; side++) {
        const double angle = lami_radians(side * 360.0 / SIDES);
        const lam_vec3 out = lami_along(lami_scale(x, cos(angle)), y, sin(angle));
        const uint8_t a = (uint8_t)(3 * side);
        const uint8_t b = (uint8_t)(3 * ((side + 1) % SIDES));
        for (unsigned ring = 0; ring < 3; ring++)
            samples[a + ring] =
                moved_by(tail, lami_along(lami_scale(vector, rings[ring][0]), out, rings[ring][1]));
        const int triangles[] = {TAIL,  b,     a,     a,     b,     b + 1, a,     b + 1, a + 1,
                                 a + 1, b + 1, b + 2, a + 1, b + 2, a + 2, a + 2, b + 2, TIP};
        for (size_t i = 0; i < LAMI_COUNT(triangles); i++)
            indices[side][i] = (uint8_t)triangles[i];
    }
    lami_fe_add(sheets, LAMI_FE_ARROWS, LAM_NONE, samples, LAMI_COUNT(samples),
                (const uint8_t *)indices, sizeof indices);
}

lam_status lami_fe_add_arrows(lami_fe_sheets *sheets, const lami_fe_state *state,
                              const bool *is_drawn) {
    const lami_fe_arrows *arrows = state->arrows;
    anchors list = {0};
    bool *is_met = lam_alloc(state->mesh->nodes.count, sizeof *is_met);
    const lam_status status =
        is_met ? list_anchors(&list, state, is_drawn, is_met) : LAM_ERROR_MEMORY;
    const size_t limit = arrows->desc.limit ? arrows->desc.limit : DEFAULT_LIMIT;
    const size_t count = status == LAM_OK ? LAMI_MIN(list.count, limit) : 0;
    for (size_t i = 0; i < count; i++) {
        const anchor a = list.data[(uint64_t)i * list.count / count];
        const lam_vec3 vector = lami_scale(vector_at(state, a.index), arrows->scale);
        add_arrow(sheets,
                  moved_by(sample_at(state, a), lami_scale(vector, arrows->desc.inward ? -1 : 0)),
                  vector);
    }
    lam_free(is_met);
    LAMI_FREE_VECTOR(list);
    return status;
}
