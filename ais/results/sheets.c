#include "ais/results/sheets.h"

#include "ais/annotation/color_scale.h"

/* A line's colours are mixed in RGB, so a beam is cut into steps that follow a smooth ramp. */
#define RAMP_STEPS 16

static const uint8_t path[] = {0, 1, 1, 2};

static lam_primitive primitive_of(lami_fe_look look) {
    return look < LAMI_FE_EDGES ? LAM_TRIANGLES : look < LAMI_FE_NODES ? LAM_LINES : LAM_POINTS;
}

static lam_status reserve(lami_fe_sheet *sheet, size_t samples, size_t indices) {
    if (LAMI_MAX(sheet->samples.count + samples, sheet->indices.count + indices) > INT32_MAX)
        return lam_fail(LAM_ERROR_LIMIT, "the mesh has too many vertices to be drawn");
    LAMI_TRY(LAMI_RESERVE(sheet->samples, sheet->samples.count + samples));
    return LAMI_RESERVE(sheet->indices, sheet->indices.count + indices);
}

static lam_status append(lami_fe_sheet *sheet, const lami_fe_sample *samples, unsigned sample_count,
                         const uint8_t *indices, unsigned index_count) {
    const size_t first = sheet->samples.count;
    LAMI_TRY(reserve(sheet, sample_count, index_count));
    memcpy(sheet->samples.data + first, samples, sample_count * sizeof *samples);
    sheet->samples.count += sample_count;
    for (unsigned i = 0; i < index_count; i++)
        sheet->indices.data[sheet->indices.count++] = (uint32_t)first + indices[i];
    return LAM_OK;
}

void lami_fe_add(lami_fe_sheets *sheets, lami_fe_look look, uint32_t owner,
                 const lami_fe_sample *samples, unsigned sample_count, const uint8_t *indices,
                 unsigned index_count) {
    lami_fe_sheet *sheet = &sheets->by_look[look];
    if (sheets->status == LAM_OK)
        sheets->status = append(sheet, samples, sample_count, indices, index_count);
    const unsigned count = indices ? index_count / (3U - primitive_of(look)) : sample_count;
    for (unsigned i = 0; owner != LAM_NONE && i < count && sheets->status == LAM_OK; i++)
        sheets->status = LAMI_PUSH(sheet->elements, owner);
}

static lam_status append_sheet(lami_fe_sheet *sheet, const lami_fe_sheet *other) {
    LAMI_TRY(reserve(sheet, other->samples.count, other->indices.count));
    LAMI_TRY(LAMI_RESERVE(sheet->elements, sheet->elements.count + other->elements.count));
    for (size_t i = 0; i < other->indices.count; i++)
        sheet->indices.data[sheet->indices.count++] =
            (uint32_t)sheet->samples.count + other->indices.data[i];
    for (size_t i = 0; i < other->samples.count; i++)
        sheet->samples.data[sheet->samples.count++] = other->samples.data[i];
    for (size_t i = 0; i < other->elements.count; i++)
        sheet->elements.data[sheet->elements.count++] = other->elements.data[i];
    return LAM_OK;
}

void lami_fe_take_over(lami_fe_sheets *sheets, lami_fe_sheets *other) {
    if (sheets->status == LAM_OK && other->status != LAM_OK)
        sheets->status = lam_fail(other->status, "there is no room for the mesh's section");
    for (size_t look = 0; look < LAMI_FE_LOOK_COUNT && sheets->status == LAM_OK; look++)
        sheets->status = append_sheet(&sheets->by_look[look], &other->by_look[look]);
    lami_fe_sheets_finish(other);
}

static size_t first_level_above(const lami_fe_coloring *coloring, double value) {
    size_t low = 0;
    for (size_t high = coloring->level_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (coloring->levels[middle] > value)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static lami_fe_sample crossing(const lami_fe_sample *low, const lami_fe_sample *high,
                               double level) {
    return lami_fe_between(low, high, (level - low->value) / ((double)high->value - low->value));
}

/* A corner that is exactly at a level counts as above it, so a line along a side is drawn once. */
static void add_isolines(lami_fe_sheets *sheets, const lami_fe_coloring *coloring,
                         const lami_fe_sample *samples, const uint8_t triangle[3]) {
    const lami_fe_sample *by_value[3];
    for (unsigned i = 0; i < 3; i++) {
        unsigned k = i;
        for (; k > 0 && by_value[k - 1]->value > samples[triangle[i]].value; k--)
            by_value[k] = by_value[k - 1];
        by_value[k] = &samples[triangle[i]];
    }
    for (size_t i = first_level_above(coloring, by_value[0]->value);
         i < coloring->level_count && coloring->levels[i] <= by_value[2]->value; i++) {
        const double level = coloring->levels[i];
        const unsigned side = by_value[1]->value < level;
        const lami_fe_sample ends[] = {crossing(by_value[0], by_value[2], level),
                                       crossing(by_value[side], by_value[side + 1], level)};
        lami_fe_add(sheets, LAMI_FE_ISOLINES, LAM_NONE, ends, 2, path, 2);
    }
}

static bool have_values(const lami_fe_sample *samples, unsigned count) {
    for (unsigned i = 0; i < count; i++)
        if (!isfinite(samples[i].value))
            return false;
    return true;
}

void lami_fe_add_patch(lami_fe_sheets *sheets, const lami_fe_state *state, uint32_t element,
                       const lami_fe_patch *patch) {
    const bool has_values = state->coloring && have_values(patch->samples, patch->sample_count);
    const lami_fe_coloring *coloring = has_values ? state->coloring : NULL;
    lami_fe_add(sheets,
                coloring && !coloring->desc.only_isolines ? LAMI_FE_COLORED_FACES
                                                          : LAMI_FE_PLAIN_FACES,
                element, patch->samples, patch->sample_count, (const uint8_t *)patch->triangles,
                3 * patch->triangle_count);
    for (unsigned i = 0; coloring && coloring->level_count > 0 && i < patch->triangle_count; i++)
        add_isolines(sheets, coloring, patch->samples, patch->triangles[i]);
}

static void add_beam_step(lami_fe_sheets *sheets, const lam_color_scale_desc *scale,
                          uint32_t element, lami_fe_sample from, lami_fe_sample to) {
    if (scale->bands > 0)
        from.value = to.value = from.value / 2 + to.value / 2;
    lami_fe_add(sheets, LAMI_FE_COLORED_BEAMS, element, (const lami_fe_sample[]){from, to}, 2, path,
                2);
}

static void add_colored_segment(lami_fe_sheets *sheets, const lam_color_scale_desc *scale,
                                uint32_t element, const lami_fe_sample ends[2]) {
    const lami_fe_sample *low = &ends[ends[1].value < ends[0].value];
    const lami_fe_sample *high = &ends[low == ends];
    const uint32_t steps = scale->bands ? scale->bands : RAMP_STEPS;
    lami_fe_sample from = *low;
    for (uint32_t i = 0; i <= steps; i++) {
        const double level = scale->min + (scale->max - scale->min) * i / steps;
        if (level <= low->value || level >= high->value)
            continue;
        const lami_fe_sample to = crossing(low, high, level);
        add_beam_step(sheets, scale, element, from, to);
        from = to;
    }
    add_beam_step(sheets, scale, element, from, *high);
}

void lami_fe_add_beam(lami_fe_sheets *sheets, const lami_fe_state *state,
                      const lami_fe_cell *cell) {
    lami_fe_sample samples[3];
    const unsigned count = lami_fe_load_edge(cell, 0, samples);
    if (!state->coloring || !have_values(samples, count)) {
        lami_fe_add(sheets, LAMI_FE_PLAIN_BEAMS, cell->element, samples, count, path,
                    2 * (count - 1));
        return;
    }
    for (unsigned i = 0; i + 1 < count; i++)
        add_colored_segment(sheets, &state->coloring->scale, cell->element, samples + i);
}

void lami_fe_add_edge(lami_fe_sheets *sheets, const lami_fe_cell *cell, unsigned edge) {
    lami_fe_sample samples[3];
    const unsigned count = lami_fe_load_edge(cell, edge, samples);
    lami_fe_add(sheets, LAMI_FE_EDGES, LAM_NONE, samples, count, path, 2 * (count - 1));
}

static void place_samples(const lami_fe_sheet *sheet, float deformation, float *positions) {
    for (size_t i = 0; i < sheet->samples.count; i++) {
        const lami_fe_sample *sample = &sheet->samples.data[i];
        for (size_t axis = 0; axis < 3; axis++)
            positions[3 * i + axis] =
                sample->position[axis] + deformation * sample->displacement[axis];
    }
}

static bool is_colored(const lami_fe_state *state, lami_fe_look look) {
    return look == LAMI_FE_COLORED_FACES || look == LAMI_FE_COLORED_BEAMS ||
           (look == LAMI_FE_ISOLINES && state->coloring->desc.only_isolines);
}

/* `room` has five floats for each sample. */
static lam_status make_array(lami_fe_sheet *sheet, lami_fe_look look, const lami_fe_state *state,
                             bool dynamic, float *room) {
    const size_t count = sheet->samples.count;
    const lam_primitive primitive = primitive_of(look);
    void *paint = is_colored(state, look) ? room + 3 * count : NULL;
    float *uvs = primitive == LAM_TRIANGLES ? paint : NULL;
    uint8_t *colors = uvs ? NULL : paint;
    place_samples(sheet, state->deformation, room);
    for (size_t i = 0; paint && i < count; i++)
        lami_color_scale_paint(&state->coloring->ramp, &state->coloring->scale,
                               sheet->samples.data[i].value, uvs ? uvs + 2 * i : NULL,
                               colors ? colors + 4 * i : NULL);
    return lam_array_create(
        LAM_DESC(lam_array_desc, .primitive = primitive, .dynamic = dynamic, .vertex_count = count,
                 .positions = room, .uvs = uvs, .colors = colors,
                 .index_count = sheet->indices.count, .indices = sheet->indices.data,
                 .elements = sheet->elements.data, .origin = state->mesh->origin),
        &sheet->array);
}

static float *make_room(const lami_fe_sheets *sheets) {
    size_t most = 1;
    for (size_t look = 0; look < LAMI_FE_LOOK_COUNT; look++)
        most = LAMI_MAX(most, sheets->by_look[look].samples.count);
    return lam_realloc(NULL, most, sizeof(float[5]));
}

lam_status lami_fe_make_arrays(lami_fe_sheets *sheets, const lami_fe_state *state, bool dynamic) {
    LAMI_TRY(sheets->status);
    float *room = sheets->room = make_room(sheets);
    if (!room)
        return LAM_ERROR_MEMORY;
    for (lami_fe_look look = 0; look < LAMI_FE_LOOK_COUNT && sheets->status == LAM_OK; look++) {
        lami_fe_sheet *sheet = &sheets->by_look[look];
        if (sheet->samples.count > 0)
            sheets->status = make_array(sheet, look, state, dynamic, room);
        LAMI_FREE_VECTOR(sheet->indices);
        LAMI_FREE_VECTOR(sheet->elements);
        if (!dynamic)
            LAMI_FREE_VECTOR(sheet->samples);
    }
    if (!dynamic) {
        lam_free(room);
        sheets->room = NULL;
    }
    return sheets->status;
}

lam_status lami_fe_deform_arrays(const lami_fe_sheets *sheets, const lami_fe_state *state) {
    for (size_t look = 0; look < LAMI_FE_LOOK_COUNT && sheets->room; look++) {
        const lami_fe_sheet *sheet = &sheets->by_look[look];
        if (!sheet->array)
            continue;
        place_samples(sheet, state->deformation, sheets->room);
        LAMI_TRY(
            lam_array_update(sheet->array, 0,
                             LAM_DESC(lam_array_desc, .vertex_count = sheet->samples.count,
                                      .positions = sheets->room, .origin = state->mesh->origin)));
    }
    return LAM_OK;
}

void lami_fe_sheets_finish(lami_fe_sheets *sheets) {
    for (lami_fe_sheet *s = sheets->by_look; s < sheets->by_look + LAMI_FE_LOOK_COUNT; s++) {
        LAMI_FREE_VECTOR(s->samples);
        LAMI_FREE_VECTOR(s->indices);
        LAMI_FREE_VECTOR(s->elements);
        lam_array_unref(s->array);
    }
    lam_free(sheets->room);
    *sheets = (lami_fe_sheets){0};
}
