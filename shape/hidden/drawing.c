/* Hidden-line removal from start to end. Parts are taken a batch at a time, so that few strokes
 * exist at once. All threads find the batch's strokes, and then split them into visible and hidden
 * pieces, a block at a time. Pieces that follow one another are joined into polylines, in an order
 * that does not depend on the threads. */
#include "shape/hidden/drawing.h"

#include "shape/hidden/occlusion.h"
#include "shape/hidden/strokes.h"

#include <lamina/camera.h>

/* Strokes that one thread takes at a time. */
#define BLOCK_SIZE 512

/* A batch ends with the part that brings it to one of these. */
#define BATCH_PARTS 1024
#define BATCH_TRIANGLES 400000

/* In units of a stroke's precision: a piece that looks shorter is noise. */
#define SHORTEST_PIECE 8

typedef struct drawing_store {
    lam_drawing result;
    LAMI_VECTOR(lam_drawing_line) lines;
    LAMI_VECTOR(lam_vec3) points;
} drawing_store;

typedef struct piece {
    lami_span span;
    uint32_t stroke;
    bool visible;
} piece;

typedef struct block {
    const lami_stroke *strokes;
    uint32_t count;
    LAMI_VECTOR(piece) pieces;
    uint64_t work;
    lam_status status;
} block;

typedef struct batch_part {
    lami_strokes strokes;
    lam_status status;
} batch_part;

typedef struct batch {
    const lami_occlusion *scene;
    uint32_t first_part;
    batch_part *parts;
    LAMI_VECTOR(block) blocks;
    uint64_t work;
} batch;

/* Adds the piece that runs on from the stroke's last, to `to`. */
static lam_status extend(block *out, uint32_t stroke, double to, bool visible) {
    piece next = {{0, to}, stroke, visible};
    if (out->pieces.count > 0 && out->pieces.data[out->pieces.count - 1].stroke == stroke) {
        const piece last = out->pieces.data[out->pieces.count - 1];
        next.span.from = last.visible == visible ? last.span.from : last.span.to;
        out->pieces.count -= last.visible == visible;
    }
    return LAMI_PUSH(out->pieces, next);
}

static lam_status split_stroke(const lami_occlusion *scene, uint32_t index, lami_lookout *lookout,
                               block *out) {
    const lami_hlr *hlr = scene->hlr;
    const lami_stroke *stroke = &out->strokes[index];
    const double apparent_length = lami_length(lami_cross(
        lami_sub(stroke->to, stroke->from), lami_normalize(lami_hlr_sight(hlr, stroke->from))));
    const double shortest = SHORTEST_PIECE * (double)stroke->slack.precision / apparent_length;
    if (!(shortest < 1))
        return LAM_OK;
    LAMI_TRY(lami_find_visible(scene, stroke, shortest, lookout));
    const lami_spans *visible = &lookout->visible;
    if (visible->count == 0 && hlr->desc->skip_hidden)
        return LAM_OK;
    double reached = 0;
    for (size_t i = 0; i < visible->count; i++) {
        const lami_span span = visible->data[i];
        if (span.from - reached >= shortest)
            LAMI_TRY(extend(out, index, span.from, false));
        reached = 1 - span.to < shortest ? 1 : span.to;
        LAMI_TRY(extend(out, index, reached, true));
    }
    return reached < 1 ? extend(out, index, 1, false) : LAM_OK;
}

static void split_block(void *user, size_t index, unsigned worker) {
    (void)worker;
    const batch *work = user;
    block *out = &work->blocks.data[index];
    lami_lookout lookout = {0};
    for (uint32_t i = 0; i < out->count && out->status == LAM_OK; i++)
        out->status = split_stroke(work->scene, i, &lookout, out);
    out->work = lookout.work;
    LAMI_FREE_VECTOR(lookout.visible);
}

static bool continues_line(const drawing_store *out, const lam_drawing_line *line, lam_vec3 start,
                           double gap) {
    if (out->lines.count == 0)
        return false;
    const lam_drawing_line *last = &out->lines.data[out->lines.count - 1];
    return last->part == line->part && last->source == line->source && last->index == line->index &&
           last->visible == line->visible &&
           lami_distance(out->points.data[out->points.count - 1], start) <= gap;
}

static lam_status join_piece(const lami_hlr *hlr, const lami_stroke *stroke, const piece *next,
                             drawing_store *out) {
    const lam_vec3 from =
        lami_map_point(&hlr->to_world, lami_lerp(stroke->from, stroke->to, next->span.from));
    const lam_vec3 to =
        lami_map_point(&hlr->to_world, lami_lerp(stroke->from, stroke->to, next->span.to));
    const lam_drawing_line line = {
        (uint32_t)out->points.count, 1, stroke->part, stroke->source, stroke->index, next->visible};
    if (!continues_line(out, &line, from, SHORTEST_PIECE * (double)stroke->slack.precision)) {
        LAMI_TRY(LAMI_PUSH(out->lines, line));
        LAMI_TRY(LAMI_PUSH(out->points, from));
    }
    out->lines.data[out->lines.count - 1].point_count++;
    return LAMI_PUSH(out->points, to);
}

/* The message of a failure is on the thread that met it. */
static lam_status report(lam_status status) {
    if (status == LAM_OK)
        return status;
    return lam_fail(status, "%s while removing hidden lines",
                    status == LAM_ERROR_MEMORY ? "out of memory" : "a part could not be cut");
}

static lam_status join_block(const lami_hlr *hlr, const block *split, drawing_store *out) {
    LAMI_TRY(report(split->status));
    for (size_t i = 0; i < split->pieces.count; i++) {
        const piece *next = &split->pieces.data[i];
        if (next->visible || !hlr->desc->skip_hidden)
            LAMI_TRY(join_piece(hlr, &split->strokes[next->stroke], next, out));
    }
    return LAM_OK;
}

static void stroke_part(void *user, size_t index, unsigned worker) {
    (void)worker;
    const batch *work = user;
    batch_part *part = &work->parts[index];
    part->status =
        lami_add_strokes(work->scene->hlr, work->first_part + (uint32_t)index, &part->strokes);
}

static lam_status add_blocks(batch *work, const batch_part *part) {
    LAMI_TRY(report(part->status));
    for (size_t first = 0; first < part->strokes.count; first += BLOCK_SIZE) {
        const uint32_t count = (uint32_t)LAMI_MIN(BLOCK_SIZE, part->strokes.count - first);
        LAMI_TRY(LAMI_PUSH(work->blocks, (block){part->strokes.data + first, count}));
    }
    return LAM_OK;
}

static lam_status draw_batch(batch *work, size_t part_count, drawing_store *out) {
    lam_parallel_for(part_count, 0, stroke_part, work);
    lam_status status = LAM_OK;
    work->blocks.count = 0;
    for (size_t i = 0; i < part_count && status == LAM_OK; i++)
        status = add_blocks(work, &work->parts[i]);
    if (status == LAM_OK)
        lam_parallel_for(work->blocks.count, 0, split_block, work);
    for (size_t i = 0; i < work->blocks.count; i++) {
        if (status == LAM_OK)
            status = join_block(work->scene->hlr, &work->blocks.data[i], out);
        work->work += work->blocks.data[i].work;
        LAMI_FREE_VECTOR(work->blocks.data[i].pieces);
    }
    for (size_t i = 0; i < part_count; i++)
        LAMI_FREE_VECTOR(work->parts[i].strokes);
    return status;
}

static uint32_t count_batch(const lam_drawing_desc *desc, uint32_t first) {
    uint32_t count = 0;
    for (size_t triangles = 0;
         first + count < desc->part_count && count < BATCH_PARTS && triangles < BATCH_TRIANGLES;
         count++)
        triangles += lam_shape_triangle_count(desc->parts[first + count].shape);
    return count;
}

static lam_status draw_parts(const lami_hlr *hlr, uint64_t *steps, drawing_store *out) {
    const lam_drawing_desc *desc = hlr->desc;
    lami_occlusion scene;
    lam_status status = lami_occlusion_init(&scene, hlr);
    batch work = {&scene, 0,
                  lam_alloc(LAMI_MIN(desc->part_count, BATCH_PARTS), sizeof(batch_part))};
    status = work.parts ? status : LAM_ERROR_MEMORY;
    while (work.first_part < desc->part_count && status == LAM_OK) {
        const uint32_t count = count_batch(desc, work.first_part);
        status = draw_batch(&work, count, out);
        work.first_part += count;
    }
    if (steps)
        *steps += work.work;
    lam_free(work.parts);
    LAMI_FREE_VECTOR(work.blocks);
    lami_occlusion_finish(&scene);
    return status;
}

static lam_status measure_parts(const lam_drawing_desc *desc, lam_box *box) {
    *box = lami_box_empty();
    for (size_t i = 0; i < desc->part_count; i++) {
        const lam_placed_shape *part = &desc->parts[i];
        LAMI_REQUIRE(part->shape, "part %zu has no shape", i);
        lam_transform inverse;
        LAMI_REQUIRE(lami_transform_is_finite(&part->transform) &&
                         lam_transform_invert(part->transform, &inverse),
                     "the transform of part %zu is not finite, or has no inverse", i);
        *box = lam_box_union(*box, lam_transform_box(part->transform, lam_shape_box(part->shape)));
    }
    return LAM_OK;
}

static lam_status draw(const lam_drawing_desc *desc, const lam_box *scene, uint64_t *work,
                       drawing_store *out) {
    lam_box box;
    LAMI_TRY(measure_parts(desc, &box));
    if (lami_box_is_empty(&box))
        return LAM_OK;
    box = scene ? lam_box_union(box, *scene) : box;
    const lam_camera *camera = desc->camera;
    lami_hlr hlr = {desc, .perspective = lam_camera_projection(camera) == LAM_PERSPECTIVE,
                    .size = lami_distance(box.min, box.max)};
    LAMI_REQUIRE(isfinite(hlr.size), "the parts are too far apart");
    /* Numbers are finest near the origin, which the middle of the box may be far from. */
    const lam_vec3 origin = (hlr.perspective ? lam_camera_eye : lam_camera_target)(camera);
    hlr.focus = lami_max(lami_distance(origin, lami_box_center(&box)), hlr.size / 2);
    hlr.to_world = lami_frame(lam_camera_right(camera), lam_camera_up(camera),
                              lam_camera_direction(camera), origin);
    LAMI_REQUIRE(lam_transform_invert(hlr.to_world, &hlr.to_eye), "the camera has no pose");
    return draw_parts(&hlr, work, out);
}

lam_status lami_drawing_create(const lam_drawing_desc *desc, const lam_box *scene, uint64_t *work,
                               lam_drawing **out) {
    lam_drawing_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    LAMI_REQUIRE(local.camera, "a drawing needs a camera");
    LAMI_REQUIRE((local.parts || local.part_count == 0) && local.part_count <= INT32_MAX,
                 "the drawing's parts are NULL, or too many");
    drawing_store *made = lam_alloc(1, sizeof(*made));
    if (!made)
        return LAM_ERROR_MEMORY;
    const lam_status status = draw(&local, scene, work, made);
    made->result = (lam_drawing){sizeof(lam_drawing), made->lines.count, made->points.count,
                                 made->lines.data, made->points.data};
    if (status == LAM_OK)
        *out = &made->result;
    else
        lam_drawing_destroy(&made->result);
    return status;
}

lam_status lam_drawing_create(const lam_drawing_desc *desc, lam_drawing **out) {
    LAMI_CLEAR_RESULT(out);
    return lami_drawing_create(desc, NULL, NULL, out);
}

void lam_drawing_destroy(lam_drawing *drawing) {
    drawing_store *made = (drawing_store *)drawing;
    if (!made)
        return;
    LAMI_FREE_VECTOR(made->lines);
    LAMI_FREE_VECTOR(made->points);
    lam_free(made);
}
