/* Builds a cloud's hierarchy: an octree in which every node holds points of its own, so that a
 * child adds detail to its ancestors (Wimmer and Scheiblauer, 2006).
 *
 * A node lays a grid over its points, and keeps the one nearest to the middle of each cell. The
 * others go to its children, by the octant that they lie in. Each grid fits the node's own points,
 * so a stray point far from the rest costs one level, and no more. The nodes of a level are made on
 * all threads, and each sorts its own run of one working copy in place. */
#include "graphic3d/clouds/cloud.h"

#include "base/linear.h"
#include "graphic3d/array.h"

/* With this many cells a side, a node that is drawn spans about one tile of the screen. */
#define GRID 64
#define LEAF_SIZE 6144

/* A point's class is its octant, or this. */
#define KEPT 8U
#define CLASS_COUNT 9

typedef struct point {
    float position[3];
    uint8_t color[4];
} point;

/* A node's run of the working copy. Once it is sorted, class `c` is from starts[c] on. */
typedef struct run {
    uint32_t first, count;
    uint32_t starts[CLASS_COUNT + 1];
} run;

typedef struct building {
    const lam_array_data *source;
    lami_cloud *cloud;
    point *points;
    uint8_t *classes;
    LAMI_VECTOR(run) runs; /* By node. */
    size_t first_of_level;
    bool is_last_level;
    atomic_bool has_failed;
} building;

/* The best point of a cell so far. */
typedef struct cell {
    float closeness; /* 0 while there is none. */
    uint32_t point;
} cell;

typedef struct bounds {
    float low[3], high[3];
    double side; /* The longest. */
} bounds;

static bounds bound(const point *points, uint32_t count) {
    bounds b = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (uint32_t i = 0; i < count; i++) {
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            b.low[axis] = LAMI_MIN(b.low[axis], points[i].position[axis]);
            b.high[axis] = LAMI_MAX(b.high[axis], points[i].position[axis]);
        }
    }
    for (int axis = 0; axis < 3; axis++)
        b.side = lami_max(b.side, (double)b.high[axis] - b.low[axis]);
    return b;
}

/* The octants of a flat or a long node are split only along its longer sides. */
static void classify(const point *points, uint32_t count, const bounds *b, cell *grid,
                     uint8_t *classes) {
    const double scale = b->side > 0 ? GRID * (1 - 1e-6) / b->side : 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = 0;
        unsigned octant = 0;
        float closeness = 1;
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            const float place = (float)(((double)points[i].position[axis] - b->low[axis]) * scale);
            const int32_t whole = (int32_t)place;
            const float off = place - (float)whole - 0.5F;
            index = index * GRID + (uint32_t)whole;
            octant = 2 * octant + (whole >= GRID / 2);
            closeness -= off * off;
        }
        cell *best = &grid[index];
        if (closeness >= best->closeness) {
            if (best->closeness > 0)
                classes[best->point] &= (uint8_t)~KEPT;
            *best = (cell){closeness, i};
            octant |= KEPT;
        }
        classes[i] = (uint8_t)octant;
    }
}

/* Carries each point straight to the next free place of its class. */
static void sort_by_class(point *points, const uint8_t *classes, run *r) {
    for (uint32_t i = 0; i < r->count; i++)
        r->starts[LAMI_MIN(classes[i], KEPT) + 1]++;
    uint32_t next[CLASS_COUNT];
    for (unsigned c = 0; c < CLASS_COUNT; c++) {
        next[c] = r->starts[c];
        r->starts[c + 1] += r->starts[c];
    }
    for (unsigned c = 0; c < CLASS_COUNT; c++)
        for (; next[c] < r->starts[c + 1]; next[c]++) {
            point carried = points[next[c]];
            for (unsigned to = LAMI_MIN(classes[next[c]], KEPT); to != c;) {
                const uint32_t place = next[to]++;
                const point displaced = points[place];
                points[place] = carried;
                carried = displaced;
                to = LAMI_MIN(classes[place], KEPT);
            }
            points[next[c]] = carried;
        }
}

static lam_status make_array(const lam_array_data *source, const point *points, size_t count,
                             lam_array **out) {
    float *positions = lam_realloc(NULL, count, sizeof(point));
    if (!positions)
        return LAM_ERROR_MEMORY;
    uint8_t *colors = (uint8_t *)(positions + 3 * count);
    for (size_t i = 0; i < count; i++) {
        memcpy(positions + 3 * i, points[i].position, sizeof points[i].position);
        memcpy(colors + 4 * i, points[i].color, sizeof points[i].color);
    }
    const lam_status status =
        lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = count,
                                  .positions = positions, .colors = source->colors ? colors : NULL,
                                  .origin = source->origin),
                         out);
    lam_free(positions);
    if (status == LAM_OK)
        (*out)->is_cloud_node = true;
    return status;
}

static lam_status fill_node(const building *job, run *r, lami_cloud_node *node) {
    point *points = job->points + r->first;
    const bounds b = bound(points, r->count);
    node->box = (lam_box){lami_add(job->source->origin, lami_vec3_from_floats(b.low)),
                          lami_add(job->source->origin, lami_vec3_from_floats(b.high))};
    node->spacing = b.side / GRID;
    if (r->count > LEAF_SIZE && !job->is_last_level) {
        cell *grid = lam_alloc((size_t)GRID * GRID * GRID, sizeof *grid);
        if (!grid)
            return LAM_ERROR_MEMORY;
        classify(points, r->count, &b, grid, job->classes + r->first);
        lam_free(grid);
        sort_by_class(points, job->classes + r->first, r);
    }
    const uint32_t first_kept = r->starts[KEPT];
    return make_array(job->source, points + first_kept, r->count - first_kept, &node->points);
}

static void fill_node_of_level(void *user, size_t task, unsigned worker) {
    (void)worker;
    building *job = user;
    const size_t index = job->first_of_level + task;
    if (fill_node(job, &job->runs.data[index], &job->cloud->nodes.data[index]) != LAM_OK)
        atomic_store(&job->has_failed, true);
}

static lam_status add_node(building *job, uint32_t first, uint32_t count) {
    LAMI_TRY(LAMI_PUSH(job->runs, (run){first, count}));
    return LAMI_PUSH(job->cloud->nodes, (lami_cloud_node){0});
}

/* Points that all coincide get no children: the one that is kept covers the others at any zoom. */
static lam_status add_children(building *job, size_t parent) {
    const run r = job->runs.data[parent];
    const size_t first_child = job->runs.count;
    for (unsigned c = 0; c < KEPT && job->cloud->nodes.data[parent].spacing > 0; c++)
        if (r.starts[c + 1] > r.starts[c])
            LAMI_TRY(add_node(job, r.first + r.starts[c], r.starts[c + 1] - r.starts[c]));
    job->cloud->nodes.data[parent].first_child = (uint32_t)first_child;
    job->cloud->nodes.data[parent].child_count = (uint32_t)(job->runs.count - first_child);
    return LAM_OK;
}

static lam_status build_levels(building *job) {
    const lam_array_data *source = job->source;
    for (size_t i = 0; i < source->vertex_count; i++) {
        memcpy(job->points[i].position, source->positions + 3 * i, sizeof(float[3]));
        if (source->colors)
            memcpy(job->points[i].color, source->colors + 4 * i, 4);
    }
    LAMI_TRY(add_node(job, 0, source->vertex_count));
    for (int depth = 1; job->first_of_level < job->runs.count; depth++) {
        const size_t end = job->runs.count;
        job->is_last_level = depth == LAMI_CLOUD_DEPTH;
        lam_parallel_for(end - job->first_of_level, 0, fill_node_of_level, job);
        if (atomic_load(&job->has_failed))
            return lam_fail(LAM_ERROR_MEMORY, "out of memory for a point cloud's hierarchy");
        for (; job->first_of_level < end; job->first_of_level++)
            LAMI_TRY(add_children(job, job->first_of_level));
    }
    return LAM_OK;
}

static void destroy(void *user) {
    lami_cloud *cloud = user;
    for (size_t i = 0; i < cloud->nodes.count; i++)
        lam_array_unref(cloud->nodes.data[i].points);
    LAMI_FREE_VECTOR(cloud->nodes);
    lam_free(cloud);
}

static lami_cloud *build(const lam_array_data *source) {
    building job = {.source = source, .cloud = lam_alloc(1, sizeof *job.cloud)};
    if (!job.cloud)
        return NULL;
    job.cloud->derived.destroy = destroy;
    job.points = lam_alloc(source->vertex_count, sizeof *job.points);
    job.classes = lam_alloc(source->vertex_count, 1);
    if (!job.points || !job.classes || build_levels(&job) != LAM_OK) {
        destroy(job.cloud);
        job.cloud = NULL;
    }
    lam_free(job.points);
    lam_free(job.classes);
    LAMI_FREE_VECTOR(job.runs);
    return job.cloud;
}

/* Translucent points add up, so leaving some out would show. */
bool lami_array_is_cloud(const lam_array *array) {
    const lam_array_data *data = &array->data;
    return data->primitive == LAM_POINTS && data->vertex_count >= LAMI_LARGE_CLOUD &&
           !data->dynamic && !data->translucent && !array->attachment && !array->is_cloud_node;
}

lam_status lami_array_get_cloud(lam_array *array, const lami_cloud **out) {
    lami_derived *published = atomic_load_explicit(&array->cloud, memory_order_acquire);
    if (!published) {
        lami_cloud *built = build(&array->data);
        if (!built)
            return LAM_ERROR_MEMORY;
        if (atomic_compare_exchange_strong(&array->cloud, &published, &built->derived))
            published = &built->derived;
        else
            destroy(built); /* Another thread was first. */
    }
    *out = (const lami_cloud *)published;
    return LAM_OK;
}
