/* Hidden-line removal from start to end. All parts give their strokes and occluders; all threads
 * then split the strokes into visible and hidden pieces, a block at a time; and pieces that follow
 * one another are joined into polylines, in an order that does not depend on the threads. */
#include "shape/hidden/occlusion.h"
#include "shape/hidden/part.h"

#include <lamina/camera.h>

/* Strokes that one thread takes at a time. */
#define BLOCK_SIZE 256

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
    LAMI_VECTOR(piece) pieces;
    lam_status status;
} block;

typedef struct splitter {
    const lami_hlr *hlr;
    block *blocks;
} splitter;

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

static lam_status split_stroke(const lami_hlr *hlr, uint32_t index, lami_spans *visible,
                               block *out) {
    const lami_stroke *stroke = &hlr->strokes.data[index];
    const double apparent_length = lami_length(lami_cross(
        lami_sub(stroke->to, stroke->from), lami_normalize(lami_hlr_sight(hlr, stroke->from))));
    const double shortest = SHORTEST_PIECE * (double)stroke->slack.precision / apparent_length;
    if (!(shortest < 1))
        return LAM_OK;
    LAMI_TRY(lami_hlr_find_visible(hlr, stroke, visible));
    double reached = 0;
    for (size_t i = 0; i < visible->count; i++) {
        lami_span span = visible->data[i];
        if (span.to - span.from < shortest)
            continue;
        if (span.from - reached >= shortest)
            LAMI_TRY(extend(out, index, span.from, false));
        reached = 1 - span.to < shortest ? 1 : span.to;
        LAMI_TRY(extend(out, index, reached, true));
    }
    return reached < 1 ? extend(out, index, 1, false) : LAM_OK;
}

static void split_block(void *user, size_t index, unsigned worker) {
    (void)worker;
    const splitter *work = user;
    block *out = &work->blocks[index];
    const size_t end = LAMI_MIN((index + 1) * BLOCK_SIZE, work->hlr->strokes.count);
    lami_spans visible = {0};
    for (size_t i = index * BLOCK_SIZE; i < end && out->status == LAM_OK; i++)
        out->status = split_stroke(work->hlr, (uint32_t)i, &visible, out);
    LAMI_FREE_VECTOR(visible);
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

static lam_status join_piece(const lami_hlr *hlr, const piece *next, drawing_store *out) {
    const lami_stroke *stroke = &hlr->strokes.data[next->stroke];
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

static lam_status join_block(const lami_hlr *hlr, const block *split, bool skip_hidden,
                             drawing_store *out) {
    if (split->status != LAM_OK)
        return lam_fail(split->status, "out of memory while removing hidden lines");
    for (size_t i = 0; i < split->pieces.count; i++) {
        if (split->pieces.data[i].visible || !skip_hidden)
            LAMI_TRY(join_piece(hlr, &split->pieces.data[i], out));
    }
    return LAM_OK;
}

static lam_status draw_strokes(const lami_hlr *hlr, bool skip_hidden, drawing_store *out) {
    const size_t count = hlr->strokes.count / BLOCK_SIZE + 1;
    splitter work = {hlr, lam_alloc(count, sizeof(block))};
    if (!work.blocks)
        return LAM_ERROR_MEMORY;
    lam_parallel_for(count, 0, split_block, &work);
    lam_status status = LAM_OK;
    for (size_t i = 0; i < count; i++) {
        if (status == LAM_OK)
            status = join_block(hlr, &work.blocks[i], skip_hidden, out);
        LAMI_FREE_VECTOR(work.blocks[i].pieces);
    }
    lam_free(work.blocks);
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

static lam_status gather_parts(lami_hlr *hlr, const lam_drawing_desc *desc) {
    lam_box box;
    LAMI_TRY(measure_parts(desc, &box));
    if (lami_box_is_empty(&box))
        return LAM_OK;
    const lam_camera *camera = desc->camera;
    hlr->perspective = lam_camera_projection(camera) == LAM_PERSPECTIVE;
    hlr->size = lami_distance(box.min, box.max);
    LAMI_REQUIRE(isfinite(hlr->size), "the parts are too far apart");
    /* Numbers are finest near the origin, which the middle of the box may be far from. */
    const lam_vec3 origin = (hlr->perspective ? lam_camera_eye : lam_camera_target)(camera);
    hlr->focus = lami_max(lami_distance(origin, lami_box_center(&box)), hlr->size / 2);
    hlr->to_world = lami_frame(lam_camera_right(camera), lam_camera_up(camera),
                               lam_camera_direction(camera), origin);
    LAMI_REQUIRE(lam_transform_invert(hlr->to_world, &hlr->to_eye), "the camera has no pose");
    for (uint32_t i = 0; i < desc->part_count; i++)
        LAMI_TRY(lami_hlr_add_part(hlr, desc, i));
    return lami_hlr_index(hlr);
}

lam_status lam_drawing_create(const lam_drawing_desc *desc, lam_drawing **out) {
    LAMI_CLEAR_RESULT(out);
    lam_drawing_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    LAMI_REQUIRE(local.camera, "a drawing needs a camera");
    LAMI_REQUIRE((local.parts || local.part_count == 0) && local.part_count <= INT32_MAX,
                 "the drawing's parts are NULL, or too many");
    drawing_store *made = lam_alloc(1, sizeof(*made));
    if (!made)
        return LAM_ERROR_MEMORY;
    lami_hlr hlr = {0};
    lam_status status = gather_parts(&hlr, &local);
    if (status == LAM_OK)
        status = draw_strokes(&hlr, local.skip_hidden, made);
    LAMI_FREE_VECTOR(hlr.strokes);
    LAMI_FREE_VECTOR(hlr.occluders);
    lami_bvh_finish(&hlr.tree);
    made->result = (lam_drawing){sizeof(lam_drawing), made->lines.count, made->points.count,
                                 made->lines.data, made->points.data};
    if (status == LAM_OK)
        *out = &made->result;
    else
        lam_drawing_destroy(&made->result);
    return status;
}

void lam_drawing_destroy(lam_drawing *drawing) {
    drawing_store *made = (drawing_store *)drawing;
    if (!made)
        return;
    LAMI_FREE_VECTOR(made->lines);
    LAMI_FREE_VECTOR(made->points);
    lam_free(made);
}
