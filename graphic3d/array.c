/* Arrays: checking the input, and packing it into one block. */
#include "graphic3d/array.h"

#include "base/linear.h"
#include "base/platform.h"

#define MAX_COUNT 0x7FFFFFFFU
#define SLACK 32 /* Readable bytes after each attribute. */

/* Large arrays are filled by all threads, this many vertices or indices at a time. */
#define CHUNK ((size_t)1 << 16U)

/* Floats keep enough precision within this many of an array's own sizes from its origin. */
#define NEAR_ORIGIN 16

/* Fits a float, and keeps a box finite under any transform that a structure accepts. */
#define FARTHEST 1e37

/* The writable twins of the pointers in lam_array_data. */
typedef struct attributes {
    float *positions, *uvs, *distances;
    uint32_t *normals, *elements, *facet_normals;
    uint8_t *colors;
    void *indices;
    lam_arc *arcs;
} attributes;

static uint32_t pack_fraction(float value) {
    return (uint16_t)(int16_t)(value * 32767 + (value < 0 ? -0.5F : 0.5F));
}

uint32_t lami_pack_normal(const float normal[3]) {
    const float sum = fabsf(normal[0]) + fabsf(normal[1]) + fabsf(normal[2]);
    if (!(sum > 0))
        return 0;
    const float x = normal[0] / sum;
    const float y = normal[1] / sum;
    const bool below = normal[2] < 0;
    const float u = below ? copysignf(1 - fabsf(y), x) : x;
    const float v = below ? copysignf(1 - fabsf(x), y) : y;
    /* Each side of the square is folded in the middle, so both its halves stand for the same
     * normals. Only one is used, or a normal would change each time it was saved and read. */
    const uint32_t side = pack_fraction(1);
    return pack_fraction(pack_fraction(fabsf(v)) == side ? fabsf(u) : u) |
           pack_fraction(pack_fraction(fabsf(u)) == side ? fabsf(v) : v) << 16U;
}

static size_t indices_per_primitive(lam_primitive primitive) {
    return primitive == LAM_TRIANGLES ? 3 : primitive == LAM_LINES ? 2 : 1;
}

static size_t index_count(const lam_array_desc *desc) {
    return desc->indices ? desc->index_count : desc->vertex_count;
}

/* Tests the exponent's bits, which vectorizes where isfinite() does not. */
static bool all_finite(const float *values, size_t count) {
    uint32_t bad = 0;
    for (size_t i = 0; values && i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        bad |= (bits & 0x7F800000U) == 0x7F800000U;
    }
    return !bad;
}

static lam_status check_vertices(const lam_array_desc *desc) {
    const size_t count = desc->vertex_count;
    LAMI_REQUIRE(!(desc->positions && desc->double_positions),
                 "an array takes float or double positions, not both");
    bool finite = lami_length(desc->origin) < FARTHEST && all_finite(desc->positions, 3 * count);
    for (size_t i = 0; desc->double_positions && i < 3 * count; i++)
        finite &= fabs(desc->double_positions[i]) < FARTHEST;
    LAMI_REQUIRE(finite, "a position is not finite, or lies beyond 1e37");
    LAMI_REQUIRE(all_finite(desc->normals, 3 * count), "a normal is not finite");
    LAMI_REQUIRE(all_finite(desc->uvs, 2 * count), "a texture coordinate is not finite");
    return LAM_OK;
}

static lam_status check_primitives(const lam_array_desc *desc) {
    const size_t count = index_count(desc);
    const size_t per_primitive = indices_per_primitive(desc->primitive);
    LAMI_REQUIRE(desc->indices || desc->index_count == 0, "index_count is set without indices");
    LAMI_REQUIRE(!desc->indices || desc->primitive != LAM_POINTS, "points take no indices");
    LAMI_REQUIRE(count % per_primitive == 0, "%zu %s do not make whole primitives of %zu", count,
                 desc->indices ? "indices" : "vertices", per_primitive);
    uint32_t highest = 0;
    for (size_t i = 0; i < desc->index_count; i++)
        highest = LAMI_MAX(highest, desc->indices[i]);
    LAMI_REQUIRE(desc->index_count == 0 || highest < desc->vertex_count,
                 "index %u is out of range for %zu vertices", highest, desc->vertex_count);
    LAMI_REQUIRE(!desc->facet_normals || desc->primitive == LAM_LINES,
                 "only lines take facet normals");
    LAMI_REQUIRE(all_finite(desc->facet_normals, 3 * count), "a facet normal is not finite");
    return LAM_OK;
}

static lam_status check_arcs(const lam_array_desc *desc) {
    LAMI_REQUIRE(desc->arc_count == 0 ||
                     (desc->arcs && desc->primitive == LAM_LINES && !desc->dynamic),
                 "arcs must be given, and only with static lines");
    for (size_t i = 0, end = 0; i < desc->arc_count; i++) {
        const lam_arc *arc = &desc->arcs[i];
        LAMI_REQUIRE(arc->first >= end && arc->count > 0 &&
                         (size_t)arc->first + arc->count <= index_count(desc) / 2,
                     "the lines of arc %zu are out of order or out of range", i);
        LAMI_REQUIRE(lami_length(arc->center) + lami_length(arc->u) + lami_length(arc->v) +
                             fabs(arc->from) + fabs(arc->to) <
                         FARTHEST,
                     "arc %zu is not finite", i);
        end = (size_t)arc->first + arc->count;
    }
    return LAM_OK;
}

static lam_status check_desc(const lam_array_desc *desc) {
    LAMI_REQUIRE((unsigned)desc->primitive <= LAM_POINTS, "unknown primitive %d", desc->primitive);
    if (desc->vertex_count > MAX_COUNT || desc->index_count > MAX_COUNT)
        return lam_fail(LAM_ERROR_LIMIT, "an array holds at most %u vertices or indices",
                        MAX_COUNT);
    LAMI_REQUIRE(desc->vertex_count == 0 || desc->positions || desc->double_positions,
                 "an array needs positions");
    LAMI_TRY(check_vertices(desc));
    LAMI_TRY(check_primitives(desc));
    return check_arcs(desc);
}

static void *carve(char *block, size_t *used, bool wanted, size_t size) {
    if (!wanted)
        return NULL;
    const size_t start = *used;
    *used += (size + 15) / 16 * 16;
    return block ? block + start : NULL;
}

/* Points `out` into `block`, or with no block only measures. Returns the size. */
static size_t lay_out(const lam_array_desc *desc, size_t index_size, char *block, attributes *out) {
    const size_t vertices = desc->vertex_count;
    const size_t primitives = index_count(desc) / indices_per_primitive(desc->primitive);
    size_t used = 0;
    out->positions = carve(block, &used, true, 12 * vertices);
    out->indices = carve(block, &used, index_size > 0, index_size * index_count(desc));
    out->normals = carve(block, &used, desc->normals, 4 * vertices);
    out->colors = carve(block, &used, desc->colors, 4 * vertices);
    out->uvs = carve(block, &used, desc->uvs, 8 * vertices);
    out->elements = carve(block, &used, desc->elements, 4 * primitives);
    out->facet_normals = carve(block, &used, desc->facet_normals, 8 * primitives);
    out->distances = carve(block, &used, desc->primitive == LAM_LINES, 4 * primitives);
    out->arcs = carve(block, &used, desc->arc_count > 0, desc->arc_count * sizeof(lam_arc));
    return used + SLACK;
}

/* An attribute's address without its const, which the array's own storage may shed. */
static void *writable(const lam_array *array, const void *attribute) {
    char *block = array->storage;
    return block + ((const char *)attribute - block);
}

static lam_vec3 given_position(const lam_array_desc *desc, size_t i) {
    if (desc->positions)
        return lami_vec3_from_floats(&desc->positions[3 * i]);
    const double *p = &desc->double_positions[3 * i];
    return lami_vec3(p[0], p[1], p[2]);
}

/* How far to shift the given positions so that floats can hold them. */
static lam_vec3 choose_shift(const lam_array_desc *desc) {
    /* A sample is enough: the whole box is only larger, and needs a shift less. */
    lam_box box = lami_box_empty();
    const size_t step = desc->vertex_count / 1024 + 1;
    for (size_t i = 0; i < desc->vertex_count; i += step)
        lami_box_add_point(&box, given_position(desc, i));
    if (lami_box_is_empty(&box) ||
        lami_length(lami_box_center(&box)) <= NEAR_ORIGIN * lami_length(lami_box_size(&box)))
        return lami_vec3(0, 0, 0);
    /* One of the positions themselves, so that given floats lose nothing by the subtraction. */
    return given_position(desc, 0);
}

typedef struct filling {
    const lam_array_desc *desc;
    attributes out;
    lam_vec3 shift;
    size_t index_size;
} filling;

static void copy_vertices(const filling *job, size_t begin, size_t end) {
    const lam_array_desc *desc = job->desc;
    const size_t count = end - begin;
    if (desc->positions && lami_is_zero(job->shift)) {
        memcpy(&job->out.positions[3 * begin], &desc->positions[3 * begin], 12 * count);
    } else if (desc->positions || desc->double_positions) {
        for (size_t i = begin; i < end; i++) {
            const lam_vec3 p = lami_sub(given_position(desc, i), job->shift);
            memcpy(&job->out.positions[3 * i], (float[]){(float)p.x, (float)p.y, (float)p.z}, 12);
        }
    }
    for (size_t i = begin; desc->normals && i < end; i++)
        job->out.normals[i] = lami_pack_normal(&desc->normals[3 * i]);
    if (desc->colors)
        memcpy(&job->out.colors[4 * begin], &desc->colors[4 * begin], 4 * count);
    if (desc->uvs)
        memcpy(&job->out.uvs[2 * begin], &desc->uvs[2 * begin], 8 * count);
}

static void copy_indices(const filling *job, size_t begin, size_t end) {
    const uint32_t *given = job->desc->indices;
    uint16_t *narrow = job->out.indices;
    uint32_t *wide = job->out.indices;
    for (size_t i = begin; job->index_size == 2 && i < end; i++)
        narrow[i] = (uint16_t)(given ? given[i] : i);
    for (size_t i = begin; job->index_size == 4 && i < end; i++)
        wide[i] = given ? given[i] : (uint32_t)i;
}

static void fill_chunk(void *user, size_t chunk, unsigned worker) {
    (void)worker;
    const filling *job = user;
    const size_t begin = chunk * CHUNK;
    if (begin < job->desc->vertex_count)
        copy_vertices(job, begin, LAMI_MIN(begin + CHUNK, job->desc->vertex_count));
    if (begin < index_count(job->desc))
        copy_indices(job, begin, LAMI_MIN(begin + CHUNK, index_count(job->desc)));
}

static void fill(filling *job) {
    const lam_array_desc *desc = job->desc;
    const size_t count = index_count(desc);
    if (LAMI_MAX(count, desc->vertex_count) <= CHUNK)
        fill_chunk(job, 0, 0);
    else
        lam_parallel_for(LAMI_MAX(count, desc->vertex_count) / CHUNK + 1, 0, fill_chunk, job);
    if (desc->arc_count > 0)
        memcpy(job->out.arcs, desc->arcs, desc->arc_count * sizeof(lam_arc));
    if (desc->elements)
        memcpy(job->out.elements, desc->elements,
               4 * (count / indices_per_primitive(desc->primitive)));
    for (size_t i = 0; desc->facet_normals && i < count; i++)
        job->out.facet_normals[i] = lami_pack_normal(&desc->facet_normals[3 * i]);
}

static void measure_polylines(const lam_array_data *data, float *distances) {
    double length = 0;
    lam_vec3 last = {HUGE_VAL, 0, 0};
    for (size_t i = 0; i < data->primitive_count; i++) {
        const size_t first = lam_array_index(data, 2 * i);
        const size_t second = lam_array_index(data, 2 * i + 1);
        const lam_vec3 from = lami_vec3_from_floats(&data->positions[3 * first]);
        if (!lami_is_zero(lami_sub(from, last)))
            length = 0;
        distances[i] = (float)length;
        last = lami_vec3_from_floats(&data->positions[3 * second]);
        length += lami_distance(from, last);
    }
}

/* Brings what follows from the vertices up to date. */
static void derive(lam_array *array) {
    lam_array_data *data = &array->data;
    /* Four lanes vectorize. The fourth reads the next vertex, or what follows, and is dropped. */
    float low[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    float high[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < data->vertex_count; i++) {
        for (size_t k = 0; k < 4; k++) {
            low[k] = LAMI_MIN(low[k], data->positions[3 * i + k]);
            high[k] = LAMI_MAX(high[k], data->positions[3 * i + k]);
        }
    }
    memcpy(data->min, low, sizeof data->min);
    memcpy(data->max, high, sizeof data->max);
    data->translucent = false;
    for (size_t i = 0; data->colors && i < data->vertex_count; i++)
        data->translucent |= data->colors[4 * i + 3] < 255;
    if (data->distances)
        measure_polylines(data, writable(array, data->distances));
}

/* Gives `array` the content of a checked desc. */
static lam_status assign(lam_array *array, const lam_array_desc *desc) {
    filling job = {.desc = desc, .shift = choose_shift(desc)};
    job.index_size = desc->primitive == LAM_POINTS ? 0 : desc->vertex_count <= 0x10000 ? 2 : 4;
    char *block = lam_alloc(lay_out(desc, job.index_size, NULL, &job.out), 1);
    if (!block)
        return LAM_ERROR_MEMORY;
    lay_out(desc, job.index_size, block, &job.out);
    fill(&job);
    lam_free(atomic_exchange(&array->clusters, NULL));
    lam_free(array->storage);
    array->storage = block;
    array->data = (lam_array_data){
        .struct_size = sizeof(lam_array_data),
        .primitive = desc->primitive,
        .vertex_count = (uint32_t)desc->vertex_count,
        .primitive_count = (uint32_t)(index_count(desc) / indices_per_primitive(desc->primitive)),
        .index_size = (uint32_t)job.index_size,
        .origin = lami_add(desc->origin, job.shift),
        .positions = job.out.positions,
        .normals = job.out.normals,
        .colors = job.out.colors,
        .uvs = job.out.uvs,
        .indices = job.out.indices,
        .elements = job.out.elements,
        .facet_normals = job.out.facet_normals,
        .distances = job.out.distances,
        .arcs = job.out.arcs,
        .arc_count = desc->arc_count,
        .dynamic = desc->dynamic,
        .revision = array->data.revision + 1,
        .changed_count = LAM_NONE,
    };
    derive(array);
    return LAM_OK;
}

lam_status lam_array_create(const lam_array_desc *desc, lam_array **out) {
    LAMI_CLEAR_RESULT(out);
    lam_array_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    LAMI_TRY(check_desc(&local));
    lam_array *array = lam_alloc(1, sizeof *array);
    if (!array || assign(array, &local) != LAM_OK) {
        lam_free(array);
        return LAM_ERROR_MEMORY;
    }
    atomic_init(&array->references, 1);
    *out = array;
    return LAM_OK;
}

lam_status lami_array_observe(lam_array *array, void (*changed)(void *user), void *user) {
    if (!array->data.dynamic)
        return LAM_OK;
    lami_lock(LAMI_LOCK_ARRAYS);
    const lam_status status =
        LAMI_PUSH(array->observers, (lami_array_observer){changed, user, array->data.revision});
    lami_unlock(LAMI_LOCK_ARRAYS);
    return status;
}

void lami_array_unobserve(lam_array *array, const void *user) {
    if (!array || !array->data.dynamic)
        return;
    lami_lock(LAMI_LOCK_ARRAYS);
    for (size_t i = array->observers.count; i-- > 0;) {
        if (array->observers.data[i].user == user) {
            array->observers.data[i] = array->observers.data[--array->observers.count];
            break;
        }
    }
    lami_unlock(LAMI_LOCK_ARRAYS);
}

/* Finds an observer before `*end` that has yet to hear of the latest change. The search runs
 * backward, because one that leaves is replaced by the last. */
static bool next_to_tell(lam_array *array, size_t *end, lami_array_observer *out) {
    lami_lock(LAMI_LOCK_ARRAYS);
    *end = LAMI_MIN(*end, array->observers.count);
    while (*end > 0 && array->observers.data[*end - 1].revision == array->data.revision)
        --*end;
    if (*end > 0) {
        array->observers.data[*end - 1].revision = array->data.revision;
        *out = array->observers.data[*end - 1];
    }
    lami_unlock(LAMI_LOCK_ARRAYS);
    return *end > 0;
}

/* Outside the lock, since this reaches the host's stale callbacks. */
static void tell_observers(lam_array *array) {
    lami_array_observer observer;
    for (size_t end = SIZE_MAX; next_to_tell(array, &end, &observer);)
        observer.changed(observer.user);
}

static lam_status read_change(const lam_array *array, const lam_array_desc *desc,
                              lam_array_desc *local) {
    LAMI_REQUIRE(array && desc, "changing an array needs the array and its new content");
    LAMI_TRY(LAMI_READ_DESC(*local, desc));
    return array->data.dynamic ? LAM_OK
                               : lam_fail(LAM_ERROR_STATE, "only a dynamic array can be changed");
}

lam_status lam_array_replace(lam_array *array, const lam_array_desc *desc) {
    lam_array_desc local;
    LAMI_TRY(read_change(array, desc, &local));
    LAMI_REQUIRE(local.primitive == array->data.primitive, "an array keeps its kind of primitive");
    LAMI_TRY(check_desc(&local));
    local.dynamic = true;
    LAMI_TRY(assign(array, &local));
    tell_observers(array);
    return LAM_OK;
}

lam_status lam_array_update(lam_array *array, size_t first, const lam_array_desc *desc) {
    lam_array_desc local;
    LAMI_TRY(read_change(array, desc, &local));
    lam_array_data *data = &array->data;
    LAMI_REQUIRE(first <= data->vertex_count && local.vertex_count <= data->vertex_count - first,
                 "%zu vertices from %zu on do not fit in an array of %u", local.vertex_count, first,
                 data->vertex_count);
    LAMI_REQUIRE((!local.normals || data->normals) && (!local.colors || data->colors) &&
                     (!local.uvs || data->uvs) && !local.indices && !local.elements &&
                     !local.facet_normals,
                 "an update writes only vertex attributes that the array has");
    LAMI_TRY(check_vertices(&local));
    const filling job = {
        .desc = &local,
        .shift = lami_sub(data->origin, local.origin),
        .out.positions = writable(array, &data->positions[3 * first]),
        .out.normals = local.normals ? writable(array, &data->normals[first]) : NULL,
        .out.colors = local.colors ? writable(array, &data->colors[4 * first]) : NULL,
        .out.uvs = local.uvs ? writable(array, &data->uvs[2 * first]) : NULL,
    };
    copy_vertices(&job, 0, local.vertex_count);
    derive(array);
    data->revision++;
    data->changed_first = (uint32_t)first;
    data->changed_count = (uint32_t)local.vertex_count;
    tell_observers(array);
    return LAM_OK;
}

lam_array *lam_array_ref(lam_array *array) {
    if (array)
        lami_retain(&array->references);
    return array;
}

static void free_array(lam_array *array) {
    if (array->attachment && array->attachment->release)
        array->attachment->release(array->attachment->user);
    lami_derived *cloud = atomic_load(&array->cloud);
    if (cloud)
        cloud->destroy(cloud);
    lam_free(atomic_load(&array->levels));
    lam_free(atomic_load(&array->clusters));
    lam_free(atomic_load(&array->by_element));
    LAMI_FREE_VECTOR(array->observers);
    lam_free(array->storage);
    lam_free(array);
}

void lam_array_unref(lam_array *array) {
    if (!array || !lami_release(&array->references))
        return;
    const lami_levels *levels = atomic_load(&array->levels);
    for (size_t i = 0; levels && i < levels->count; i++)
        if (lami_release(&levels->levels[i].array->references))
            free_array(levels->levels[i].array);
    free_array(array);
}

const lam_array_data *lam_array_get_data(const lam_array *array) {
    return array ? &array->data : NULL;
}

lam_box lam_array_box(const lam_array *array) {
    if (!array || array->data.primitive_count == 0)
        return lami_box_empty();
    const lam_array_data *data = &array->data;
    return (lam_box){lami_add(data->origin, lami_vec3_from_floats(data->min)),
                     lami_add(data->origin, lami_vec3_from_floats(data->max))};
}
