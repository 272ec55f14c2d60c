/* Checks and copies what an application says of a mesh: its style, values, vectors and so on. */
#include "ais/annotation/color_scale.h"
#include "ais/results/object.h"
#include "ais/results/pieces.h"

#include <inttypes.h>

enum { DEFAULT_STEPS = 10 };

#define LONGEST_ARROW (1.0 / 12) /* Of the mesh's diagonal. */

/* Copies the object's state into a new local variable, or returns. */
#define TAKE_STATE(state, object)                                                                  \
    const lami_fe_state *state##_now = lami_fe_state_of(object);                                   \
    if (!state##_now)                                                                              \
        return LAM_ERROR_ARGUMENT;                                                                 \
    lami_fe_state state = *state##_now

static lam_status read_style(lam_results_style *style, const lam_results_style *given) {
    LAMI_TRY(LAMI_READ_DESC(*style, given));
    style->struct_size = sizeof *style;
    LAMI_REQUIRE(style->shrink >= 0 && style->shrink < 1, "elements shrink by 0 to less than 1");
    LAMI_REQUIRE(lami_is_color(style->edge_color) && lami_is_color(style->node_color),
                 "a colour's components must be from 0 to 1");
    LAMI_REQUIRE(lami_is_pixel_size(style->node_size) && lami_is_pixel_size(style->beam_width),
                 "the sizes of nodes and beams must be from 0 to 4096");
    return LAM_OK;
}

lam_status lam_results_set_style(lam_object *object, const lam_results_style *style) {
    TAKE_STATE(next, object);
    LAMI_TRY(read_style(&next.style, style));
    return lami_fe_change(object, next, LAM_OK);
}

lam_status lam_results_get_style(const lam_object *object, lam_results_style *out) {
    TAKE_STATE(state, object);
    return LAMI_WRITE_DESC(out, state.style);
}

static lam_status check_count(const lami_fe_mesh *mesh, const void *data, size_t count,
                              bool per_element, const char *noun) {
    const size_t needed = per_element ? mesh->elements.count : mesh->nodes.count;
    LAMI_REQUIRE(data && count == needed, "there are %zu %s for %zu %s", data ? count : 0, noun,
                 needed, per_element ? "elements" : "nodes");
    return LAM_OK;
}

static lam_status choose_levels(lami_fe_coloring *coloring) {
    const lam_results_values *desc = &coloring->desc;
    const lam_color_scale_desc *scale = &coloring->scale;
    LAMI_REQUIRE(desc->level_count <= LAMI_FE_MOST_LEVELS &&
                     (desc->levels || desc->level_count == 0),
                 "isolines take up to %d levels", LAMI_FE_MOST_LEVELS);
    for (size_t i = 0; i < desc->level_count; i++) {
        LAMI_REQUIRE(isfinite(desc->levels[i]) && (i == 0 || desc->levels[i] > desc->levels[i - 1]),
                     "the levels of isolines must be finite, and rise");
        coloring->levels[coloring->level_count++] = desc->levels[i];
    }
    const bool are_even = desc->level_count == 0 && (desc->isolines || desc->only_isolines);
    const uint32_t steps = scale->bands ? scale->bands : DEFAULT_STEPS;
    for (uint32_t i = 1; are_even && i < steps; i++)
        coloring->levels[coloring->level_count++] =
            scale->min + (scale->max - scale->min) * i / steps;
    coloring->desc.levels = desc->level_count ? coloring->levels : NULL;
    return LAM_OK;
}

static lam_status read_values(lami_fe_state *state, const lam_results_values *given) {
    lami_fe_coloring *coloring = state->coloring = lam_alloc(1, sizeof *coloring);
    if (!coloring)
        return LAM_ERROR_MEMORY;
    lam_results_values *desc = &coloring->desc;
    LAMI_TRY(LAMI_READ_DESC(*desc, given));
    LAMI_TRY(check_count(state->mesh, desc->values, desc->count, desc->per_element, "values"));
    LAMI_REQUIRE(!desc->per_element || !desc->only_isolines, "values per element have no isolines");
    LAMI_TRY(lami_color_scale_fit(&coloring->ramp, desc->scale, desc->values, desc->count,
                                  &coloring->scale));
    LAMI_TRY(choose_levels(coloring));
    desc->struct_size = sizeof *desc;
    desc->scale = &coloring->scale;
    desc->values =
        lami_annotation_own(&coloring->ramp, lami_copy(desc->values, desc->count, sizeof(float)));
    return desc->values ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lam_results_set_values(lam_object *object, const lam_results_values *values) {
    TAKE_STATE(next, object);
    next.coloring = NULL;
    const lam_status status = values ? read_values(&next, values) : LAM_OK;
    return lami_fe_change(object, next, status);
}

lam_status lam_results_get_values(const lam_object *object, lam_results_values *out) {
    TAKE_STATE(state, object);
    const lam_results_values none = LAM_INIT(lam_results_values);
    return lami_write_desc(out, state.coloring ? &state.coloring->desc : &none, sizeof none);
}

/* The length of one of some vectors, which is 0 if it has a NaN. */
static double length_at(const float *vectors, size_t i) {
    const double length = lami_length(lami_vec3_from_floats(vectors + 3 * i));
    return isnan(length) ? 0 : length;
}

static lam_status find_longest(const float *vectors, size_t count, double *out) {
    *out = 0;
    for (size_t i = 0; i < count; i++) {
        *out = lami_max(*out, length_at(vectors, i));
        LAMI_REQUIRE(*out <= LAMI_FE_LARGEST, "vector %zu is longer than 1e15", i);
    }
    return LAM_OK;
}

static lam_status read_arrows(lami_fe_state *state, const lam_results_arrows *given) {
    lam_results_arrows desc;
    double longest;
    LAMI_TRY(LAMI_READ_DESC(desc, given));
    LAMI_TRY(check_count(state->mesh, desc.vectors, desc.count, desc.per_element, "vectors"));
    LAMI_TRY(find_longest(desc.vectors, desc.count, &longest));
    LAMI_REQUIRE(desc.scale >= 0 && desc.scale <= LAMI_FE_LARGEST,
                 "the scale of arrows is from 0 to 1e15");
    LAMI_REQUIRE(lami_is_color(desc.color), "a colour's components must be from 0 to 1");
    const size_t size = desc.count * sizeof(float[3]);
    lami_fe_arrows *arrows = state->arrows = lam_alloc(1, sizeof *arrows + size);
    if (!arrows)
        return LAM_ERROR_MEMORY;
    desc.struct_size = sizeof desc;
    desc.vectors = memcpy(arrows->vectors, desc.vectors, size);
    arrows->desc = desc;
    arrows->scale = lami_or(desc.scale, LONGEST_ARROW * state->mesh->size / lami_or(longest, 1));
    return LAM_OK;
}

lam_status lam_results_set_arrows(lam_object *object, const lam_results_arrows *arrows) {
    TAKE_STATE(next, object);
    next.arrows = NULL;
    const lam_status status = arrows ? read_arrows(&next, arrows) : LAM_OK;
    return lami_fe_change(object, next, status);
}

lam_status lam_results_get_arrows(const lam_object *object, lam_results_arrows *out) {
    TAKE_STATE(state, object);
    const lam_results_arrows none = LAM_INIT(lam_results_arrows);
    return lami_write_desc(out, state.arrows ? &state.arrows->desc : &none, sizeof none);
}

static float reach_of_block(const lami_fe_mesh *mesh, const float *displacements, uint32_t block) {
    double square = 0;
    for (uint32_t at = block * LAMI_FE_BLOCK; at < lami_fe_block_end(mesh, block); at++)
        for (size_t i = mesh->starts[mesh->order[at]]; i < mesh->starts[mesh->order[at] + 1]; i++) {
            const lam_vec3 d =
                lami_vec3_from_floats(displacements + 3 * (size_t)mesh->connectivity[i]);
            square = lami_dot(d, d) > square ? lami_dot(d, d) : square;
        }
    return (float)(1.0001 * sqrt(square));
}

static lam_status read_motion(lami_fe_state *state, const float *displacements, size_t count) {
    const lami_fe_mesh *mesh = state->mesh;
    double longest;
    LAMI_TRY(check_count(mesh, displacements, count, false, "displacements"));
    LAMI_TRY(find_longest(displacements, count, &longest));
    const size_t floats = 3 * count + 2 * (size_t)lami_fe_block_count(mesh);
    lami_fe_motion *motion = state->motion = lam_alloc(1, sizeof *motion + floats * sizeof(float));
    if (!motion)
        return LAM_ERROR_MEMORY;
    memcpy(motion->displacements, displacements, count * sizeof(float[3]));
    motion->reaches = motion->displacements + 3 * count;
    for (uint32_t block = 0; block < lami_fe_block_count(mesh); block++)
        motion->reaches[lami_fe_branch_of(mesh, block)] =
            reach_of_block(mesh, displacements, block);
    for (size_t i = lami_fe_block_count(mesh) - 1; i > 0; i--)
        motion->reaches[i] = LAMI_MAX(motion->reaches[2 * i], motion->reaches[2 * i + 1]);
    return LAM_OK;
}

lam_status lam_results_set_displacements(lam_object *object, const float *displacements,
                                         size_t count) {
    TAKE_STATE(next, object);
    next.motion = NULL;
    const lam_status status = displacements ? read_motion(&next, displacements, count) : LAM_OK;
    return lami_fe_change(object, next, status);
}

const float *lam_results_displacements(const lam_object *object) {
    const lami_fe_state *state = lami_fe_state_of(object);
    return state && state->motion ? state->motion->displacements : NULL;
}

double lam_results_deformation(const lam_object *object) {
    const lami_fe_state *state = lami_fe_state_of(object);
    return state ? state->deformation : 0;
}

static lam_status mark(const lami_fe_names *names, const uint64_t *ids, size_t count, bool hidden,
                       bool *flags) {
    if (!flags)
        return LAM_ERROR_MEMORY;
    if (count == LAM_RESULTS_ALL)
        memset(flags, hidden, names->count);
    for (size_t i = 0; ids && i < count; i++) {
        const uint32_t index = lami_fe_find(names, ids[i]);
        LAMI_REQUIRE(index != LAM_NONE, "the mesh has nothing of that kind with the id %" PRIu64,
                     ids[i]);
        flags[index] = hidden;
    }
    return LAM_OK;
}

lam_status lam_results_set_hidden(lam_object *object, uint32_t kind, const uint64_t *ids,
                                  size_t count, bool hidden) {
    TAKE_STATE(next, object);
    const lami_fe_names *names = lami_fe_names_of(&next, kind);
    LAMI_REQUIRE(names, "only elements and nodes can be hidden");
    LAMI_REQUIRE(ids || count == 0 || count == LAM_RESULTS_ALL, "the list of ids is NULL");
    LAMI_REQUIRE(!ids || count != LAM_RESULTS_ALL, "LAM_RESULTS_ALL takes no list of ids");
    bool **flags = kind == LAM_OWNER_NODE ? &next.hidden_nodes : &next.hidden_elements;
    *flags = *flags ? lami_copy(*flags, names->count, sizeof(bool))
                    : lam_alloc(names->count, sizeof(bool));
    const lam_status status = mark(names, ids, count, hidden, *flags);
    return lami_fe_change(object, next, status);
}
