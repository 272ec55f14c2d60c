/* The object that shows results. Its skin is drawn when first needed, and then serves all its modes
 * and instances. Each view adds a section, which follows the view's planes and not its camera. */
#include "ais/results/object.h"

#include "ais/annotation/color_scale.h"
#include "ais/results/pieces.h"
#include "ais/results/skin.h"
#include "ais/results/slice.h"
#include "prsmgr/builder.h"

#include <lamina/attributes.h>
#include <lamina/sensitive.h>

enum { DEFAULT_NODE_SIZE = 5, DEFAULT_BEAM_WIDTH = 3 };

#define EDGE_COLOR ((lam_color){0.1F, 0.11F, 0.14F, 1})
#define ARROW_COLOR ((lam_color){0.3F, 0.32F, 0.36F, 1})

typedef struct results {
    lami_fe_state state;
    lami_fe_sheets skin;
    bool has_skin;
} results;

/* Of any occurrence. */
static results *results_of(const lam_object *object) {
    return (void *)lami_object_source(object)->data;
}

static lam_status need_skin(results *r) {
    const lam_status status = r->has_skin ? LAM_OK : lami_fe_draw_skin(&r->state, &r->skin);
    r->has_skin = status == LAM_OK;
    if (!r->has_skin)
        lami_fe_sheets_finish(&r->skin);
    return status;
}

static bool shows(const lami_fe_state *state, lami_fe_look look, int mode) {
    if (look == LAMI_FE_COLORED_FACES || look == LAMI_FE_PLAIN_FACES)
        return mode != LAM_DISPLAY_WIREFRAME;
    if (look == LAMI_FE_EDGES)
        return mode != LAM_DISPLAY_SHADED;
    return look != LAMI_FE_NODES || state->style.nodes;
}

static void add_sheet(lam_builder *out, const lami_fe_state *state, lami_fe_look look,
                      lam_array *array) {
    const lam_results_style *style = &state->style;
    lam_aspect aspect = LAM_INIT(lam_aspect);
    lam_material material;
    if (look == LAMI_FE_COLORED_FACES) {
        material = lami_color_scale_material(&state->coloring->ramp);
        aspect.material = &material;
    } else if (look == LAMI_FE_ARROWS) {
        aspect.color = lami_color_or(state->arrows->desc.color, ARROW_COLOR);
    } else if (look == LAMI_FE_EDGES || look == LAMI_FE_ISOLINES) {
        aspect.color = lami_color_or(style->edge_color, EDGE_COLOR);
        aspect.untinted = true;
    } else if (look == LAMI_FE_NODES) {
        aspect.color = lami_color_or(style->node_color, EDGE_COLOR);
        aspect.width = (float)lami_or(style->node_size, DEFAULT_NODE_SIZE);
        aspect.marker = LAM_MARKER_DISC;
    } else if (look != LAMI_FE_PLAIN_FACES) {
        aspect.width = (float)lami_or(style->beam_width, DEFAULT_BEAM_WIDTH);
        aspect.color = lam_builder_color(out, ARROW_COLOR);
    }
    if (lam_array_get_data(array)->colors)
        aspect.color = LAMI_WHITE;
    if (look == LAMI_FE_ISOLINES && lam_array_get_data(array)->colors)
        aspect.width = 2 * (float)lam_builder_line_width(out, 1);
    lam_builder_add(out, array, &aspect);
}

static void add_sheets(lam_builder *out, const lami_fe_state *state, const lami_fe_sheets *sheets,
                       int mode) {
    for (lami_fe_look look = 0; look < LAMI_FE_LOOK_COUNT; look++)
        if (sheets->by_look[look].array && shows(state, look, mode))
            add_sheet(out, state, look, sheets->by_look[look].array);
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    results *r = results_of(self);
    LAMI_TRY(need_skin(r));
    add_sheets(out, &r->state, &r->skin, mode);
    return LAM_OK;
}

static lam_status compute_section(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    const lami_fe_state *state = &results_of(self)->state;
    lami_fe_knife knife;
    lami_fe_knife_init(&knife, state, out->object, view);
    if (knife.count == 0)
        return LAM_OK;
    lami_fe_sheets sheets = {0};
    lami_fe_add_section(&sheets, state, &knife, NULL, 0);
    if (lam_builder_check(out, lami_fe_make_arrays(&sheets, state, false))) {
        lam_builder_begin_part(out, LAM_DESC(lam_part_desc, .flags = LAM_STRUCTURE_UNCLIPPED));
        add_sheets(out, state, &sheets, mode);
    }
    lami_fe_sheets_finish(&sheets);
    return LAM_OK;
}

static void offer(lam_selection_builder *out, const results *r, lami_fe_look look) {
    if (r->skin.by_look[look].array)
        lam_selection_builder_add_elements(out, r->skin.by_look[look].array);
}

/* The presentation has the sections and the beams. A wireframe lacks the faces. */
static lam_status compute_selection(lam_object *self, int mode, lam_selection_builder *out) {
    results *r = results_of(self);
    LAMI_TRY(need_skin(r));
    /* No part has this number. The first may be a section, which is not clipped as the skin is. */
    lam_selection_builder_follow_part(out, LAM_NONE);
    if (mode == LAM_OWNER_NODE)
        offer(out, r, LAMI_FE_NODES);
    if (mode != LAM_OWNER_OBJECT && mode != LAM_OWNER_ELEMENT)
        return LAM_OK;
    lam_selection_builder_add_presentation(out);
    offer(out, r, LAMI_FE_COLORED_FACES);
    offer(out, r, LAMI_FE_PLAIN_FACES);
    return LAM_OK;
}

/* Frees the members of `state` that `kept` does not share. */
static void release(const lami_fe_state *state, const lami_fe_state *kept) {
    if (state->mesh != kept->mesh)
        lami_fe_mesh_destroy(state->mesh);
    if (state->coloring && state->coloring != kept->coloring)
        lami_annotation_finish(&state->coloring->ramp);
    void *pairs[][2] = {{state->coloring, kept->coloring},
                        {state->arrows, kept->arrows},
                        {state->motion, kept->motion},
                        {state->hidden_elements, kept->hidden_elements},
                        {state->hidden_nodes, kept->hidden_nodes}};
    for (size_t i = 0; i < LAMI_COUNT(pairs); i++)
        if (pairs[i][0] != pairs[i][1])
            lam_free(pairs[i][0]);
}

static void finalize(lam_object *self) {
    results *r = results_of(self);
    release(&r->state, &(lami_fe_state){0});
    lami_fe_sheets_finish(&r->skin);
}

static uint64_t id_of(const lam_object *object, uint32_t kind, uint32_t index) {
    const lami_fe_names *names = lami_fe_names_of(&results_of(object)->state, kind);
    return names->ids ? names->ids[index] : index;
}

static uint32_t index_of(const lam_object *object, uint32_t kind, uint64_t id) {
    const lami_fe_names *names = lami_fe_names_of(&results_of(object)->state, kind);
    return names ? lami_fe_find(names, id) : LAM_NONE;
}

static lam_box box_of(const lam_object *object, uint32_t kind, uint32_t index) {
    return lami_fe_piece_box(&results_of(object)->state, kind, index);
}

static size_t neighbors_of(const lam_object *object, uint32_t kind, uint32_t index,
                           uint32_t out[LAMI_MOST_NEIGHBORS]) {
    _Static_assert(LAMI_FE_MOST_FACES <= LAMI_MOST_NEIGHBORS, "each face may have a neighbour");
    const lami_fe_mesh *mesh = results_of(object)->state.mesh;
    size_t count = 0;
    for (unsigned face = 0; kind == LAM_OWNER_ELEMENT && face < LAMI_FE_MOST_FACES; face++)
        if (mesh->neighbors[index][face] != LAM_NONE)
            out[count++] = mesh->neighbors[index][face];
    return count;
}

static lam_status highlight(const lam_object *object, const lami_piece_highlight *pieces,
                            lam_structure *out) {
    return lami_fe_highlight(&results_of(object)->state, object, pieces, out);
}

static double tolerance_of(const lam_object *object) {
    return LAMI_FE_ON_PLANE * results_of(object)->state.mesh->size;
}

static lam_status walk(const lam_object *object, const lami_piece_walk *how) {
    return lami_fe_walk(&results_of(object)->state, how);
}

static void trace(const lam_object *object, uint32_t kind, uint32_t index, lami_piece_tracer *add,
                  void *user) {
    lami_fe_trace(&results_of(object)->state, kind, index, add, user);
}

static const lami_piecewise_class results_class = {
    .cls = {.struct_size = sizeof(lami_piecewise_class),
            .name = "results",
            .data_size = sizeof(results),
            .compute = compute,
            .compute_selection = compute_selection,
            .finalize = finalize,
            .compute_view = compute_section,
            .modes = 1U << LAM_DISPLAY_SHADED | 1U << LAM_DISPLAY_WIREFRAME,
            .view_update = LAM_UPDATE_WITH_PLANES},
    .id_of = id_of,
    .index_of = index_of,
    .box_of = box_of,
    .neighbors_of = neighbors_of,
    .highlight = highlight,
    .tolerance_of = tolerance_of,
    .walk = walk,
    .trace = trace,
};

lam_status lam_results_create(const lam_results_desc *desc, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    lami_fe_state state = {.style = LAM_INIT(lam_results_style), .deformation = 1};
    LAMI_TRY(lami_fe_mesh_create(desc, &state.mesh));
    const lam_status status = lami_object_allocate(&results_class.cls, out);
    if (status == LAM_OK)
        results_of(*out)->state = state;
    else
        lami_fe_mesh_destroy(state.mesh);
    return status;
}

const lami_fe_state *lami_fe_state_of(const lam_object *object) {
    if (lami_object_data(object, &results_class.cls))
        return &results_of(object)->state;
    lam_fail(LAM_ERROR_ARGUMENT, "the object shows no results");
    return NULL;
}

lam_status lami_fe_change(lam_object *object, lami_fe_state next, lam_status prepared) {
    results *r = results_of(object);
    if (prepared != LAM_OK) {
        release(&next, &r->state);
        return prepared;
    }
    results unused = *r;
    *r = (results){next};
    const lam_status status = lam_object_redisplay(object);
    if (status != LAM_OK) {
        const results before = unused;
        unused = *r;
        *r = before;
        lam_object_invalidate(object); /* Some occurrences may have got so far. */
        release(&unused.state, &r->state);
    } else {
        /* Not by `r`, which a callback may have changed again. */
        release(&unused.state, &next);
    }
    lami_fe_sheets_finish(&unused.skin);
    return status;
}

static lam_status deform(results *r, float deformation) {
    r->state.deformation = deformation;
    return lami_fe_deform_arrays(&r->skin, &r->state);
}

/* The presentations that are computed again take the same arrays, so that costs next to nothing. */
lam_status lam_results_set_deformation(lam_object *object, double factor) {
    const lami_fe_state *state = lami_fe_state_of(object);
    if (!state)
        return LAM_ERROR_ARGUMENT;
    LAMI_REQUIRE(fabs(factor) <= LAMI_FE_LARGEST, "the factor of deformation is at most 1e15");
    const float before = state->deformation;
    lam_status status = deform(results_of(object), (float)factor);
    if (status == LAM_OK)
        status = lam_object_redisplay(object);
    if (status != LAM_OK)
        (void)deform(results_of(object), before);
    return status;
}

static const lami_fe_state *state_of_occurrence(const lam_object *object) {
    return object ? lami_fe_state_of(lami_object_source(object)) : NULL;
}

uint32_t lam_results_index(const lam_object *object, uint32_t kind, uint64_t id) {
    return state_of_occurrence(object) ? index_of(object, kind, id) : LAM_NONE;
}

bool lam_results_is_hidden(const lam_object *object, uint32_t kind, uint64_t id) {
    const uint32_t index = lam_results_index(object, kind, id);
    if (index == LAM_NONE)
        return false;
    const lami_fe_state *state = &results_of(object)->state;
    return kind == LAM_OWNER_NODE ? lami_fe_hides_node(state, index)
                                  : lami_fe_hides_element(state, index);
}

double lam_results_probe(const lam_object *object, uint64_t element, lam_vec3 point) {
    const uint32_t index = lam_results_index(object, LAM_OWNER_ELEMENT, element);
    lam_transform to_object;
    if (index == LAM_NONE || !lam_transform_invert(lam_object_world_transform(object), &to_object))
        return NAN;
    return lami_fe_probe(&results_of(object)->state, index, lami_map_point(&to_object, point));
}
