/* The shader for what most of a CAD model is: one colour, under distant lights.
 *
 * Along a run, the normal before it is normalized is a linear function, with no division for
 * perspective. So triangles are fetched once for each run, eight runs at a time, and then all the
 * runs' samples are laid end to end and lit eight at a time. */
#include "software/shading/lighting.h"
#include "software/shading/paint.h"
#include "software/shading/runs.h"

#define ROOM (QUEUE_SAMPLES + 2 * LANES)

/* The normals of eight runs, in eye coordinates. */
typedef struct normal_ramps {
    vfloat3 start, step;
} normal_ramps;

typedef struct samples {
    _Alignas(vfloat) float normal[3][ROOM];
    float to_eye[3][ROOM]; /* At first, the samples' x and y. */
    float base[3][ROOM], specular[3][ROOM], shininess[ROOM];
    uint32_t alpha[ROOM];
    float cosine[ROOM], color[3][ROOM];
} samples;

/* Where eight runs' triangles are. */
typedef struct sources {
    const lami_item *items[LANES];
    const float *positions[3][LANES];
    uint32_t normals[3][LANES];
    float x[LANES], y[LANES];
} sources;

static void find_sources(const lami_tile *tile, const lami_queue *queue, int first, sources *out) {
    for (int lane = 0; lane < LANES; lane++) {
        const lami_run *run = &queue->runs[LAMI_MIN(first + lane, queue->run_count - 1)];
        const lami_item *item = &items_of(tile)[run->item];
        const lam_array_data *data = item->data;
        out->items[lane] = item;
        out->x[lane] = run->x;
        out->y[lane] = run->y;
        LAMI_UNROLLED
        for (int corner = 0; corner < 3; corner++) {
            const size_t vertex = lam_array_index(data, (size_t)3 * run->primitive + corner);
            out->positions[corner][lane] = data->positions + 3 * vertex;
            out->normals[corner][lane] = data->normals ? data->normals[vertex] : 0;
        }
    }
}

/* The four floats at an offset in each of eight items. */
LAMI_INLINE vfloat4 load_from_items(const sources *from, size_t offset) {
    const float *quads[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        quads[lane] = (const void *)((const char *)from->items[lane] + offset);
    return load_quads(quads);
}

LAMI_INLINE vfloat apply_rows(vfloat4 row, vfloat3 p) {
    return mul_add(row.x, p.x, mul_add(row.y, p.y, mul_add(row.z, p.z, row.w)));
}

static normal_ramps find_normals(const lami_tile *tile, const sources *from) {
    const vfloat4 x_row = load_from_items(from, offsetof(lami_item, to_screen[0]));
    const vfloat4 y_row = load_from_items(from, offsetof(lami_item, to_screen[1]));
    const vfloat4 w_row = load_from_items(from, offsetof(lami_item, to_screen[3]));
    vfloat3 positions[3];
    vfloat3 normals[3];
    vfloat4 corners[3];
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++) {
        positions[i] = xyz(load_quads(from->positions[i]));
        normals[i] = vertex_normal(load_ints(from->normals[i]));
        corners[i] = (vfloat4){.x = apply_rows(x_row, positions[i]),
                               .y = apply_rows(y_row, positions[i]),
                               .w = apply_rows(w_row, positions[i])};
    }
    const lami_weights weights = weigh_corners(tile, corners, load(from->x), load(from->y));
    vfloat3 start = blend3(normals, weights.at);
    vfloat3 step = blend3(normals, weights.across);

    const vfloat4 sides = load_from_items(from, offsetof(lami_item, sides));
    if (any_lane(is_negative(sides.z))) {
        start = pick3(is_negative(sides.z), normalize3(facet_normal(positions)), start);
        step = pick3(is_negative(sides.z), (vfloat3){0}, step);
    }
    const vfloat side = pick(weights.is_clockwise, sides.y, sides.x);
    vfloat3 rows[3];
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++)
        rows[i] =
            xyz(load_from_items(from, offsetof(lami_item, normal_to_eye) + i * sizeof(float[3])));
    return (normal_ramps){
        scale3((vfloat3){dot3(rows[0], start), dot3(rows[1], start), dot3(rows[2], start)}, side),
        scale3((vfloat3){dot3(rows[0], step), dot3(rows[1], step), dot3(rows[2], step)}, side)};
}

/* Writes whole vectors from `first` on. The next run overwrites what is too much. */
LAMI_INLINE void spread_run(const lami_shader *shader, const lami_run *run, const lami_item *item,
                            const normal_ramps *normals, int lane, samples *out, int first) {
    const float *color = item->color;
    float element_color[3];
    if (has_element_styles(item)) {
        lami_paint_color(shader->tile, item, run->primitive, element_color);
        color = element_color;
    }
    const vfloat3 base = splat3(color);
    const vfloat3 specular = splat3(item->style->specular);
    const vfloat shininess = splat(item->style->shininess);
    const vint alpha = splat_int((int32_t)item->alpha_bits);
    const vfloat3 start = {splat(normals->start.x[lane]), splat(normals->start.y[lane]),
                           splat(normals->start.z[lane])};
    const vfloat3 step = {splat(normals->step.x[lane]), splat(normals->step.y[lane]),
                          splat(normals->step.z[lane])};
    const vfloat x = splat(run->x);
    const vfloat y = splat(run->y);
    const int end = first + run->length;
    vfloat along = count_from(0);
    do {
        const vfloat3 normal = add_scaled3(start, step, along);
        store(out->normal[0] + first, normal.x);
        store(out->normal[1] + first, normal.y);
        store(out->normal[2] + first, normal.z);
        store(out->to_eye[0] + first, x + along);
        store(out->to_eye[1] + first, y);
        store(out->base[0] + first, base.x);
        store(out->base[1] + first, base.y);
        store(out->base[2] + first, base.z);
        store(out->specular[0] + first, specular.x);
        store(out->specular[1] + first, specular.y);
        store(out->specular[2] + first, specular.z);
        store(out->shininess + first, shininess);
        store_ints(out->alpha + first, alpha);
        along += LANES;
    } while ((first += LANES) < end);
}

LAMI_INLINE vfloat3 load3(float planes[3][ROOM], int i) {
    return (vfloat3){load(planes[0] + i), load(planes[1] + i), load(planes[2] + i)};
}

LAMI_INLINE void store3(float planes[3][ROOM], int i, vfloat3 v) {
    store(planes[0] + i, v.x);
    store(planes[1] + i, v.y);
    store(planes[2] + i, v.z);
}

/* The light is worked out in several short loops. One long one would wait on each result in turn,
 * as a processor cannot look far enough ahead to overlap its rounds. */

static void start_lighting(const lami_shader *shader, samples *s, int count, vfloat3 ambient) {
    const float ray[] = {shader->to_eye[0], shader->to_eye[1], shader->to_eye[2], shader->to_eye[3]};
    for (int i = 0; i < count; i += LANES) {
        store3(s->normal, i, normalize3(load3(s->normal, i)));
        const vfloat x = mul_add(load(s->to_eye[0] + i), splat(ray[0]), splat(ray[1]));
        const vfloat y = mul_add(load(s->to_eye[1] + i), splat(ray[2]), splat(ray[3]));
        const vfloat inverse = rough_inverse_root(mul_add(x, x, mul_add(y, y, splat(1))));
        store3(s->to_eye, i, (vfloat3){x * inverse, y * inverse, inverse});
        store3(s->color, i, multiply3(load3(s->base, i), ambient));
    }
}

static void add_distant_light(samples *s, int count, vfloat3 to_light, vfloat3 radiance) {
    int glinting[ROOM / LANES];
    int glint_count = 0;
    for (int i = 0; i < count; i += LANES) {
        const vfloat3 normal = load3(s->normal, i);
        const vfloat facing = greater(dot3(normal, to_light), splat(0));
        const vfloat3 lit = multiply3(load3(s->base, i), radiance);
        store3(s->color, i, add_scaled3(load3(s->color, i), lit, facing));
        const vfloat cosine = halfway_cosine(normal, to_light, load3(s->to_eye, i));
        const vmask glints = may_glint(facing, cosine, load(s->shininess + i));
        store(s->cosine + i, pick(glints, cosine, splat(-1)));
        glinting[glint_count] = i;
        glint_count += any_lane(glints);
    }
    for (int k = 0; k < glint_count; k++) {
        const int i = glinting[k];
        const vfloat cosine = load(s->cosine + i);
        const vfloat strength = pick(is_negative(cosine), splat(0), power(cosine, load(s->shininess + i)));
        const vfloat3 glint = multiply3(load3(s->specular, i), radiance);
        store3(s->color, i, add_scaled3(load3(s->color, i), glint, strength));
    }
}

static void light_samples(const lami_shader *shader, samples *s, int count, uint32_t *pixels) {
    const lam_frame_layer *layer = shader->layer;
    const vfloat exposure = splat(frame_of(shader->tile)->effects->exposure);
    start_lighting(shader, s, count, scale3(splat3(layer->ambient), exposure));
    for (uint32_t i = 0; i < layer->light_count; i++)
        add_distant_light(s, count, scale3(splat3(layer->lights[i].direction), splat(-1)),
                          scale3(splat3(layer->lights[i].color), exposure));
    for (int i = 0; i < count; i += LANES)
        store_ints(pixels + i, encode_rgb(load3(s->color, i)) | load_ints(s->alpha + i));
}

void lami_shade_plain(const lami_shader *shader, const lami_queue *queue, uint32_t *pixels) {
    samples spread;
    int count = 0;
    for (int first = 0; first < queue->run_count; first += LANES) {
        sources from;
        find_sources(shader->tile, queue, first, &from);
        const normal_ramps normals = find_normals(shader->tile, &from);
        for (int lane = 0; lane < LAMI_MIN(LANES, queue->run_count - first); lane++) {
            const lami_run *run = &queue->runs[first + lane];
            spread_run(shader, run, from.items[lane], &normals, lane, &spread, count);
            count += run->length;
        }
    }
    /* Idle lanes are cleared, as stray numbers can be slow to compute with. */
    float(*planes)[ROOM] = (void *)&spread;
    for (size_t i = 0; i < offsetof(samples, cosine) / sizeof *planes; i++)
        memset(planes[i] + count, 0, sizeof(vfloat));
    light_samples(shader, &spread, count, pixels);
}
