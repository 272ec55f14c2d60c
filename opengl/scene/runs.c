#include "opengl/scene/runs.h"

#include "base/linear.h"

enum { RUN = 64, RUNS_IN_BLOCK = 64 };
enum { FEWEST_PRIMITIVES = 2048, MOST_INSTANCES = 8 };

/* To draw a gap of this many primitives costs less than another command. */
enum { WIDEST_GAP = 2 * RUN };

struct lami_gl_run_box {
    float min[3], max[3];
};

static const lam_array_data *data_of(const lami_gl_frame *frame, uint32_t geometry) {
    return lami_gl_geometry_row(frame->source, geometry)->data;
}

static uint32_t run_count(const lam_array_data *data) {
    return (data->primitive_count + RUN - 1) / RUN;
}

static void add_point(lami_gl_run_box *box, const float *point) {
    for (int i = 0; i < 3; i++) {
        box->min[i] = LAMI_MIN(box->min[i], point[i]);
        box->max[i] = LAMI_MAX(box->max[i], point[i]);
    }
}

/* Those of the runs, and then those of the blocks. */
static lam_status make_boxes(lami_gl_geometry *geometry, const lam_array_data *data) {
    const size_t runs = run_count(data);
    const size_t total = runs + (runs + RUNS_IN_BLOCK - 1) / RUNS_IN_BLOCK;
    lami_gl_run_box *boxes = geometry->run_boxes = lam_realloc(NULL, total, sizeof *boxes);
    if (!boxes)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < total; i++)
        boxes[i] =
            (lami_gl_run_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    const size_t corners = 3 - (size_t)data->primitive;
    for (uint32_t place = 0; place < data->primitive_count; place++) {
        const size_t primitive =
            geometry->clusters ? lam_clusters_primitive(geometry->clusters, place) : place;
        for (size_t i = corners * primitive; i < corners * (primitive + 1); i++)
            add_point(&boxes[place / RUN], &data->positions[3 * (size_t)lam_array_index(data, i)]);
    }
    for (size_t i = 0; i < runs; i++) {
        add_point(&boxes[runs + i / RUNS_IN_BLOCK], boxes[i].min);
        add_point(&boxes[runs + i / RUNS_IN_BLOCK], boxes[i].max);
    }
    return LAM_OK;
}

/* The four sides of the view in the coordinates of an array's positions. */
typedef struct sides {
    lam_plane planes[4];
} sides;

static sides sides_for(const lami_gl_list *list, const lami_gl_frame *frame,
                       const lami_gl_entry *entry) {
    const lam_viewpoint *viewpoint = list->viewpoint;
    lam_transform model = lami_gl_instance_row(frame->source, entry->instance)->transform;
    const lam_vec3 origin =
        lami_sub(lami_map_point(&model, data_of(frame, entry->geometry)->origin), viewpoint->eye);
    for (int row = 0; row < 3; row++)
        model.m[row][3] = lami_component(origin, row);
    const lam_transform to_eye = lam_transform_multiply(viewpoint->rotation, model);
    const lami_gl_batch *batch = &list->batches.data[list->groups.data[entry->group].batch];
    const double reach =
        2 +
        (batch->flags & LAM_ITEM_LINES ? batch->style.line_width * frame->source->pixel_ratio : 0);
    const double *w = viewpoint->projection.m[3];
    sides result;
    for (int i = 0; i < 4; i++) {
        const double *m = viewpoint->projection.m[i / 2];
        const double limit = 1 + 2 * reach / (i < 2 ? frame->width : frame->height);
        const double sign = i % 2 ? 1 : -1;
        const lam_plane in_eye = {limit * w[0] + sign * m[0], limit * w[1] + sign * m[1],
                                  limit * w[2] + sign * m[2], limit * w[3] + sign * m[3]};
        result.planes[i] = lami_pull_plane(&to_eye, in_eye);
    }
    return result;
}

typedef enum sight { OUTSIDE, PARTLY_INSIDE, INSIDE } sight;

static sight sight_of(const sides *view, const float *min, const float *max) {
    const lam_box box = {lami_vec3_from_floats(min), lami_vec3_from_floats(max)};
    sight result = INSIDE;
    for (int i = 0; i < 4; i++) {
        double low;
        double high;
        lami_plane_range(view->planes[i], &box, &low, &high);
        if (high < 0)
            return OUTSIDE;
        result = low < 0 ? PARTLY_INSIDE : result;
    }
    return result;
}

/* The first run from `run` on that may be in view, or their count. */
static uint32_t next_in_view(const sides *view, const lami_gl_run_box *boxes, uint32_t count,
                             uint32_t run) {
    while (run < count) {
        const lami_gl_run_box *block = &boxes[count + run / RUNS_IN_BLOCK];
        if (run % RUNS_IN_BLOCK == 0 && sight_of(view, block->min, block->max) == OUTSIDE)
            run += RUNS_IN_BLOCK;
        else if (sight_of(view, boxes[run].min, boxes[run].max) == OUTSIDE)
            run++;
        else
            return run;
    }
    return count;
}

lam_status lami_gl_visit_runs(const lami_gl_list *list, const lami_gl_frame *frame, uint32_t entry,
                              lam_status (*visit)(void *user, lami_gl_range primitives),
                              void *user) {
    const uint32_t slot = list->entries.data[entry].geometry;
    lami_gl_geometry *geometry = &frame->scene->geometries.data[slot];
    const lam_array_data *data = data_of(frame, slot);
    const sides view = sides_for(list, frame, &list->entries.data[entry]);
    if (sight_of(&view, data->min, data->max) == INSIDE)
        return visit(user, (lami_gl_range){0, data->primitive_count});
    if (!geometry->run_boxes)
        LAMI_TRY(make_boxes(geometry, data));
    const uint32_t count = run_count(data);
    for (uint32_t run = next_in_view(&view, geometry->run_boxes, count, 0); run < count;) {
        const uint32_t first = run * RUN;
        uint32_t end;
        do {
            end = LAMI_MIN((run + 1) * RUN, data->primitive_count);
            run = next_in_view(&view, geometry->run_boxes, count, run + 1);
        } while (run < count && run * RUN - end <= WIDEST_GAP);
        LAMI_TRY(visit(user, (lami_gl_range){first, end - first}));
    }
    return LAM_OK;
}

/* Boxes for triangles that move with every frame cost the processor more than a GPU saves. Lines
 * are all packed anew with each change anyway. */
static bool is_in_motion(const lami_gl_frame *frame, uint32_t slot) {
    const lam_array_data *data = data_of(frame, slot);
    return data->dynamic && data->primitive == LAM_TRIANGLES && frame->device->accelerated &&
           frame->scene->geometries.data[slot].written_in == frame->scene->update_count;
}

bool lami_gl_group_has_runs(const lami_gl_list *list, const lami_gl_frame *frame,
                            const lami_gl_group *group) {
    const lam_array_data *data = data_of(frame, group->geometry);
    const lami_gl_pool_kind pool = frame->scene->geometries.data[group->geometry].pool;
    return data->primitive_count >= FEWEST_PRIMITIVES && group->records.count <= MOST_INSTANCES &&
           !is_in_motion(frame, group->geometry) && pool != LAMI_GL_POINTS &&
           pool != LAMI_GL_PATCHES && !list->batches.data[group->batch].viewpoint &&
           !frame->source->no_culling;
}
