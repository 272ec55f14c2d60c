/* The shader for what most of a CAD model is: untextured, under distant lights.
 *
 * Along a run, the normal before it is normalized is a linear function, with no division for
 * perspective. So triangles are fetched once for each run, a vector of runs at a time. Then all the
 * runs' samples are laid end to end and lit a vector at a time, in several short loops: one long
 * one would wait on each result in turn, as a processor cannot look far enough ahead to overlap its
 * rounds.
 */
#include "software/shading/plain.h"

#include "software/shading/lighting.h"
#include "software/shading/paint.h"
#include "software/shading/pbr.h"
#include "software/shading/runs.h"
#include "software/shading/shadows.h"
#include "software/shading/tone.h"

#define RUN_ROOM (QUEUE_RUNS + LANES)
#define SAMPLE_ROOM (QUEUE_SAMPLES + 2 * LANES)

/* A queue's runs, attribute by attribute. */
typedef struct run_table {
    _Alignas(vfloat) float normal[3][RUN_ROOM]; /* In eye coordinates, at the first sample. */
    float normal_step[3][RUN_ROOM];
    float color[4][RUN_ROOM], specular[4][RUN_ROOM]; /* As an item has them. */
    float x[RUN_ROOM], y[RUN_ROOM];
    float first_sample[RUN_ROOM];
    const lami_item *items[RUN_ROOM];
    const float *positions[3][RUN_ROOM];
    const char *corner_normals[3][RUN_ROOM];
    uint32_t vertices[3][RUN_ROOM];
    /* What is linear in space changes by its step times n / (1 + n * foreshortening) over n
     * samples. That is so for vertex colours, and for the eye coordinates that shadows need. */
    float foreshortening[RUN_ROOM], color_step[3][RUN_ROOM];
    float place[3][RUN_ROOM], place_step[3][RUN_ROOM], facet[3][RUN_ROOM];
    float step; /* From one point of a run to the next, in samples. */
    bool is_sparse;
    bool has_colors; /* Some run has vertex colours, */
    bool is_graded;  /* and they vary along it. */
} run_table;

typedef struct sample_table {
    _Alignas(vfloat) uint32_t run[SAMPLE_ROOM];
    float normal[3][SAMPLE_ROOM], to_eye[3][SAMPLE_ROOM];
    float base[3][SAMPLE_ROOM], shininess[SAMPLE_ROOM];
    float cosine[SAMPLE_ROOM]; /* To the halfway vector, or negative if there is no highlight. */
    float color[3][SAMPLE_ROOM];
    vfloat reaches[SAMPLE_ROOM / LANES][LAM_MAX_SHADOWS];
} sample_table;

#define LOAD3(planes, i)                                                                           \
    ((vfloat3){load((planes)[0] + (i)), load((planes)[1] + (i)), load((planes)[2] + (i))})

LAMI_INLINE void store3(float *x, float *y, float *z, vfloat3 v) {
    store(x, v.x);
    store(y, v.y);
    store(z, v.z);
}

#define STORE3(planes, i, v) store3((planes)[0] + (i), (planes)[1] + (i), (planes)[2] + (i), v)

LAMI_INLINE void find_corners(const lam_array_data *data, size_t index_size, uint32_t primitive,
                              run_table *runs, int i) {
    const float *positions = data->positions;
    const char *normals = data->normals ? (const void *)data->normals : positions; /* Not used. */
    size_t vertices[3];
    LAMI_UNROLLED
    for (int corner = 0; corner < 3; corner++)
        vertices[corner] = index_at(data->indices, index_size, (size_t)3 * primitive + corner);
    LAMI_UNROLLED
    for (int corner = 0; corner < 3; corner++) {
        runs->vertices[corner][i] = (uint32_t)vertices[corner];
        runs->positions[corner][i] = positions + 3 * vertices[corner];
        runs->corner_normals[corner][i] = normals + 4 * vertices[corner];
        __builtin_prefetch(runs->positions[corner][i]);
        __builtin_prefetch(runs->corner_normals[corner][i]);
    }
}

/* Lanes past the last run repeat it. */
static void list_runs(const lami_tile *tile, const lami_queue *queue, run_table *restrict runs,
                      uint32_t *restrict run_of_sample) {
    const lami_item *items = items_of(tile);
    const int count = queue->run_count;
    int first = 0;
    runs->step = (float)(queue->step * (queue->is_sparse ? SPARSE_STEP : 1));
    runs->is_sparse = queue->is_sparse;
    runs->has_colors = runs->is_graded = false;
    for (int i = 0; i < ((count + LANES - 1) & -LANES); i++) {
        const lami_run *run = &queue->runs[LAMI_MIN(i, count - 1)];
        const lami_item *item = runs->items[i] = &items[run->item];
        if (item->data->index_size == 2)
            find_corners(item->data, 2, run->primitive, runs, i);
        else
            find_corners(item->data, 4, run->primitive, runs, i);
        runs->has_colors |= item->tint[3] < 0;
        runs->x[i] = (float)run->x + shading_offset(queue);
        runs->y[i] = (float)run->y + shading_offset(queue);
        runs->first_sample[i] = (float)first;
        if (i >= count)
            continue;
        const int end = first + run->length;
        do /* The next run overwrites what is too much. */
            store_ints(run_of_sample + first, splat_int(i));
        while ((first += LANES) < end);
        first = end;
    }
    store_ints(run_of_sample + first, splat_int(count - 1));
}

/* The four floats at an offset in each lane's item. */
LAMI_INLINE vfloat4 load_from_items(const lami_item *const items[LANES], bool are_same,
                                    size_t offset) {
    const float *quads[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        quads[lane] = (const void *)((const char *)items[lane] + offset);
    if (are_same)
        return (vfloat4){splat(quads[0][0]), splat(quads[0][1]), splat(quads[0][2]),
                         splat(quads[0][3])};
    return load_quads(quads);
}

LAMI_INLINE vint load_each(const char *const from[LANES]) {
    uint32_t w[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        memcpy(&w[lane], from[lane], 4);
    return join_words(w);
}

LAMI_INLINE vfloat apply_rows(vfloat4 row, vfloat3 p) {
    return mul_add(row.x, p.x, mul_add(row.y, p.y, mul_add(row.z, p.z, row.w)));
}

static void place_runs(run_table *runs, int i, const vfloat3 positions[3],
                       const lami_weights *weights) {
    vfloat4 rows[3];
    vfloat3 corners[3];
    for (size_t k = 0; k < 3; k++)
        rows[k] = load_from_items(runs->items + i, false,
                                  offsetof(lami_item, to_eye) + k * sizeof(float[4]));
    for (int k = 0; k < 3; k++)
        corners[k] = (vfloat3){apply_rows(rows[0], positions[k]), apply_rows(rows[1], positions[k]),
                               apply_rows(rows[2], positions[k])};
    const vfloat3 place = blend3(corners, weights->at);
    const vfloat3 to_eye = runs->items[i]->viewpoint->perspective ? scale3(place, splat(-1))
                                                                  : (vfloat3){.z = splat(1)};
    STORE3(runs->facet, i, seen_facet(corners, to_eye));
    STORE3(runs->place, i, place);
    for (int k = 0; k < 3; k++)
        corners[k] = subtract3(corners[k], place);
    STORE3(runs->place_step, i, blend3(corners, weights->across));
}

static vfloat3 corner_colors(const run_table *runs, int i, int corner) {
    uint32_t words[LANES] = {0};
    for (int lane = 0; lane < LANES; lane++) {
        const lami_item *item = runs->items[i + lane];
        if (item->tint[3] < 0)
            memcpy(&words[lane], item->data->colors + (size_t)4 * runs->vertices[corner][i + lane],
                   4);
    }
    return decode(load_ints(words)).rgb;
}

/* Goes by differences from the first corner, which are exactly 0 on a face of one colour. */
static void apply_vertex_colors(run_table *runs, int i, const lami_weights *weights) {
    const vfloat3 first = corner_colors(runs, i, 0);
    const vfloat3 changes[] = {subtract3(first, first), subtract3(corner_colors(runs, i, 1), first),
                               subtract3(corner_colors(runs, i, 2), first)};
    const vfloat3 change = blend3(changes, weights->at);
    const vfloat3 step =
        add_scaled3(blend3(changes, weights->across), change, -load(runs->foreshortening + i));
    const vfloat4 tint = load_from_items(runs->items + i, false, offsetof(lami_item, tint));
    const vfloat3 own = LOAD3(runs->color, i);
    STORE3(runs->color, i,
           pick3(is_negative(tint.w), add3(multiply3(own, add3(first, change)), xyz(tint)), own));
    STORE3(runs->color_step, i, multiply3(own, step));
    runs->is_graded |= any_lane(is_less(splat(0), dot3(step, step)));
}

/* Fills in the normals and colours of the vector of runs from `i` on. */
LAMI_INLINE void set_up_runs(const lami_tile *tile, run_table *runs, int i, bool one_item) {
    const lami_item *const *items = runs->items + i;
    const vfloat4 x_row = load_from_items(items, one_item, offsetof(lami_item, to_screen[0]));
    const vfloat4 y_row = load_from_items(items, one_item, offsetof(lami_item, to_screen[1]));
    const vfloat4 w_row = load_from_items(items, one_item, offsetof(lami_item, to_screen[3]));
    vfloat3 positions[3];
    vfloat3 normals[3];
    vfloat4 corners[3];
    LAMI_UNROLLED
    for (int k = 0; k < 3; k++) {
        positions[k] = xyz(load_quads(runs->positions[k] + i));
        normals[k] = vertex_normal(load_each(runs->corner_normals[k] + i));
        corners[k] = (vfloat4){.x = apply_rows(x_row, positions[k]),
                               .y = apply_rows(y_row, positions[k]),
                               .w = apply_rows(w_row, positions[k])};
    }
    lami_weights weights = weigh_corners(tile, corners, load(runs->x + i), load(runs->y + i));
    weights.across = scale3(weights.across, splat(runs->is_sparse ? 0 : runs->step));
    store(runs->foreshortening + i, weights.across.x + weights.across.y + weights.across.z);
    if (frame_of(tile)->shadow_count > 0)
        place_runs(runs, i, positions, &weights);
    vfloat3 start = blend3(normals, weights.at);
    vfloat3 step = blend3(normals, weights.across);

    const size_t matrix = offsetof(lami_item, normal_to_eye);
    const vfloat4 a = load_from_items(items, one_item, matrix);
    const vfloat4 b = load_from_items(items, one_item, matrix + sizeof(float[4]));
    const vfloat4 c = load_from_items(items, one_item, matrix + sizeof(float[8]));
    const vfloat3 rows[] = {{a.x, a.y, a.z}, {a.w, b.x, b.y}, {b.z, b.w, c.x}};
    const vfloat side = pick(weights.is_clockwise, c.z, c.y);
    const vmask is_flat = is_negative(c.w);
    if (any_lane(is_flat)) {
        start = pick3(is_flat, normalize3(facet_normal(positions)), start);
        step = pick3(is_flat, (vfloat3){0}, step);
    }
    LAMI_UNROLLED
    for (int k = 0; k < 3; k++) {
        store(runs->normal[k] + i, dot3(rows[k], start) * side);
        store(runs->normal_step[k] + i, dot3(rows[k], step) * side);
    }
    const vfloat4 color = load_from_items(items, one_item, offsetof(lami_item, color));
    const vfloat4 specular = load_from_items(items, one_item, offsetof(lami_item, specular));
    STORE3(runs->color, i, xyz(color));
    STORE3(runs->specular, i, xyz(specular));
    store(runs->color[3] + i, (vfloat)shift_up(to_byte(color.w), 24));
    store(runs->specular[3] + i, specular.w);
    if (runs->has_colors)
        apply_vertex_colors(runs, i, &weights);
}

LAMI_INLINE bool have_one_item(const lami_queue *queue, int first) {
    bool are_same = true;
    LAMI_UNROLLED
    for (int lane = 1; lane < LANES; lane++)
        are_same &= queue->runs[LAMI_MIN(first + lane, queue->run_count - 1)].item ==
                    queue->runs[first].item;
    return are_same;
}

static void set_up_all_runs(const lami_tile *tile, const lami_queue *queue, run_table *runs) {
    for (int i = 0; i < queue->run_count; i += LANES) {
        if (have_one_item(queue, i))
            set_up_runs(tile, runs, i, true);
        else
            set_up_runs(tile, runs, i, false);
    }
    for (int i = 0; i < queue->run_count; i++) {
        runs->x[i] -= (float)(queue->runs[i].lead * queue->step);
        if (!runs->items[i]->has_element_styles)
            continue;
        float color[3];
        lami_paint_color(tile, runs->items[i], queue->runs[i].primitive, color);
        for (int k = 0; k < 3; k++)
            runs->color[k][i] = color[k];
    }
}

/* The runs of a vector of samples, which are consecutive. */
typedef struct run_choice {
    uint32_t first;
    vint offsets;
    bool is_single;
} run_choice;

LAMI_INLINE run_choice runs_of(const sample_table *s, int i, bool is_single) {
    return (run_choice){s->run[i], load_ints(s->run + i) - (int32_t)s->run[i], is_single};
}

LAMI_INLINE vfloat choose(run_choice choice, const float attribute[RUN_ROOM]) {
    return choice.is_single ? splat(attribute[choice.first])
                            : look_up(attribute + choice.first, choice.offsets);
}

LAMI_INLINE vfloat3 choose3(run_choice choice, const float planes[][RUN_ROOM]) {
    return (vfloat3){choose(choice, planes[0]), choose(choice, planes[1]),
                     choose(choice, planes[2])};
}

LAMI_INLINE vfloat foreshorten(const run_table *runs, run_choice choice, vfloat along) {
    return along / (1 + along * choose(choice, runs->foreshortening));
}

LAMI_INLINE void spread(const run_table *runs, run_choice choice, const float ray[4],
                        vfloat3 ambient, sample_table *s, int i, uint32_t *pixels) {
    const vfloat along = count_from((float)i) - choose(choice, runs->first_sample);
    STORE3(s->normal, i,
           normalize3(add_scaled3(choose3(choice, runs->normal), choose3(choice, runs->normal_step),
                                  along)));
    const vfloat x = mul_add(mul_add(along, splat(runs->step), choose(choice, runs->x)),
                             splat(ray[0]), splat(ray[1]));
    const vfloat y = mul_add(choose(choice, runs->y), splat(ray[2]), splat(ray[3]));
    const vfloat inverse = rough_inverse_root(mul_add(x, x, mul_add(y, y, splat(1))));
    STORE3(s->to_eye, i, ((vfloat3){x * inverse, y * inverse, inverse}));
    vfloat3 base = choose3(choice, runs->color);
    if (runs->is_graded)
        base =
            add_scaled3(base, choose3(choice, runs->color_step), foreshorten(runs, choice, along));
    STORE3(s->base, i, base);
    STORE3(s->color, i, multiply3(base, ambient));
    store(s->shininess + i, choose(choice, runs->specular[3]));
    store_ints(pixels + i, (vint)choose(choice, runs->color[3]));
}

static void find_shadows(const lami_tile *tile, const run_table *runs, sample_table *s, int count) {
    for (int i = 0; i < count; i += LANES) {
        const run_choice choice = runs_of(s, i, false);
        const vfloat along = count_from((float)i) - choose(choice, runs->first_sample);
        const vfloat3 position =
            add_scaled3(choose3(choice, runs->place), choose3(choice, runs->place_step),
                        foreshorten(runs, choice, along));
        for (uint32_t k = 0; k < frame_of(tile)->shadow_count; k++)
            s->reaches[i / LANES][k] =
                lami_light_reaching(tile, k, position, choose3(choice, runs->facet));
    }
}

/* `v` times the share of a light that gets to a vector of samples. */
LAMI_INLINE vfloat shadowed(const sample_table *s, int i, uint32_t shadow, vfloat v) {
    return shadow == LAM_NONE ? v : v * s->reaches[i / LANES][shadow];
}

static void add_distant_light(const run_table *runs, sample_table *s, int count,
                              const lam_frame_light *light, vfloat exposure) {
    const vfloat3 to_light = scale3(splat3(light->direction), splat(-1));
    const vfloat3 radiance = scale3(splat3(light->color), exposure);
    const uint32_t shadow = light->shadow;
    int glinting[SAMPLE_ROOM / LANES];
    int glint_count = 0;
    for (int i = 0; i < count; i += LANES) {
        const vfloat3 normal = LOAD3(s->normal, i);
        const vfloat facing = shadowed(s, i, shadow, greater(dot3(normal, to_light), splat(0)));
        const vfloat3 lit = multiply3(LOAD3(s->base, i), radiance);
        STORE3(s->color, i, add_scaled3(LOAD3(s->color, i), lit, facing));
        const vfloat cosine = halfway_cosine(normal, to_light, LOAD3(s->to_eye, i));
        const vmask glints = may_glint(facing, cosine, load(s->shininess + i));
        store(s->cosine + i, pick(glints, cosine, splat(-1)));
        glinting[glint_count] = i;
        glint_count += any_lane(glints);
    }
    for (int k = 0; k < glint_count; k++) {
        const int i = glinting[k];
        const vfloat cosine = load(s->cosine + i);
        const vfloat strength =
            pick(is_negative(cosine), splat(0), power(cosine, load(s->shininess + i)));
        const vfloat3 glint = multiply3(choose3(runs_of(s, i, false), runs->specular), radiance);
        STORE3(s->color, i,
               add_scaled3(LOAD3(s->color, i), glint, shadowed(s, i, shadow, strength)));
    }
}

static void light_as_pbr(const lami_shader *shader, const run_table *runs, sample_table *s,
                         int count) {
    const lam_frame *frame = frame_of(shader->tile);
    const lam_frame_layer *layer = shader->layer;
    for (int i = 0; i < count; i += LANES) {
        const run_choice choice = runs_of(s, i, false);
        const lami_pbr_point point = {LOAD3(s->normal, i), LOAD3(s->to_eye, i), LOAD3(s->base, i),
                                      choose(choice, runs->specular[0]),
                                      choose(choice, runs->specular[1])};
        vfloat3 color = lami_reflect_surroundings(frame, layer, &point);
        if (frame->shadow_count > 0)
            color = scale3(color, lami_surroundings_reaching(shader->tile, layer,
                                                             s->reaches[i / LANES], point.normal));
        for (uint32_t k = 0; k < layer->light_count; k++) {
            const vfloat3 to_light = scale3(splat3(layer->lights[k].direction), splat(-1));
            const vfloat3 lit =
                multiply3(splat3(layer->lights[k].color), lami_reflect_light(&point, to_light));
            color = add_scaled3(color, lit, shadowed(s, i, layer->lights[k].shadow, splat(1)));
        }
        STORE3(s->color, i, color);
    }
    for (int i = 0; i < count; i += LANES)
        STORE3(s->color, i, lami_map_tones(frame->effects, LAM_SHADING_PBR, LOAD3(s->color, i)));
}

void lami_shade_plain(const lami_shader *shader, const lami_queue *queue, uint32_t *pixels) {
    run_table runs;
    sample_table s;
    list_runs(shader->tile, queue, &runs, s.run);
    set_up_all_runs(shader->tile, queue, &runs);

    const lam_frame_layer *layer = shader->layer;
    const vfloat exposure = splat(frame_of(shader->tile)->effects->exposure);
    const vfloat3 ambient = scale3(splat3(layer->ambient), exposure);
    const int count = queue->sample_count;
    for (int i = 0; i < count; i += LANES) {
        if (s.run[i] == s.run[i + LANES - 1])
            spread(&runs, runs_of(&s, i, true), shader->to_eye, ambient, &s, i, pixels);
        else
            spread(&runs, runs_of(&s, i, false), shader->to_eye, ambient, &s, i, pixels);
    }
    if (has_shadows(shader->tile, layer))
        find_shadows(shader->tile, &runs, &s, count);
    const bool is_pbr = frame_of(shader->tile)->effects->shading == LAM_SHADING_PBR;
    if (is_pbr)
        light_as_pbr(shader, &runs, &s, count);
    for (uint32_t i = 0; i < layer->light_count && !is_pbr; i++)
        add_distant_light(&runs, &s, count, &layer->lights[i], exposure);
    for (int i = 0; i < count; i += LANES)
        store_ints(pixels + i, load_ints(pixels + i) | encode_rgb(LOAD3(s.color, i)));
}
