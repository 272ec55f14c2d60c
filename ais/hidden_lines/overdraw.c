/* All bold segments are projected, and put in a tree of their boxes. Each hidden one then loses the
 * spans that run close beside a visible segment, or beside a hidden one that was kept before it. */
#include "ais/hidden_lines/overdraw.h"

#include "base/bvh.h"
#include "shape/hidden/spans.h"

#include <lamina/camera.h>

/* The sine of the angle above which two segments cross. Facets of one curve differ by less. */
#define CROSSING 0.3

typedef struct segment {
    lam_vec3 from, to; /* In pixels, with z = 0. */
    double depths[2];  /* Both 1 in a parallel view. */
    bool covers;       /* Of a hidden one, only once it is drawn. */
} segment;

typedef struct sheet {
    segment *segments; /* By their first points. */
    lami_bvh tree;
    double reach;
    /* The segment at hand, and what is left of it. */
    const segment *probe;
    lami_spans left;
    lam_status status;
} sheet;

static segment project(const lam_camera *camera, const lam_vec3 *ends) {
    const lam_vec3 a = lam_camera_project(camera, ends[0]);
    const lam_vec3 b = lam_camera_project(camera, ends[1]);
    const bool is_parallel = lam_camera_projection(camera) != LAM_PERSPECTIVE;
    return (segment){{a.x, a.y, 0}, {b.x, b.y, 0}, {is_parallel ? 1 : a.z, is_parallel ? 1 : b.z}};
}

static bool segment_box(void *user, uint32_t key, lam_box *box) {
    const sheet *paper = user;
    const segment *s = &paper->segments[key];
    const lam_vec3 margin = {paper->reach, paper->reach, 0};
    *box = (lam_box){s->from, s->from};
    lami_box_add_point(box, s->to);
    *box = (lam_box){lami_sub(box->min, margin), lami_add(box->max, margin)};
    return isnormal(lami_distance(s->from, s->to));
}

static lam_status lay_out(sheet *paper, const lam_drawing *drawing, const lami_line_rank *ranks,
                          const lam_camera *camera) {
    LAMI_TRY(lami_bvh_reserve(&paper->tree, drawing->point_count));
    for (size_t i = 0; i < drawing->line_count; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        for (uint32_t k = 0; ranks[i] != LAMI_LINE_FAINT && k + 1 < line->point_count; k++) {
            const uint32_t key = line->first_point + k;
            paper->segments[key] = project(camera, &drawing->points[key]);
            paper->segments[key].covers = ranks[i] == LAMI_LINE_STAYS;
            lami_bvh_touch(&paper->tree, key);
        }
    }
    return lami_bvh_update(&paper->tree, segment_box, paper);
}

static bool may_cover(void *user, const lam_box *box) {
    const sheet *paper = user;
    const lam_vec3 a = paper->probe->from;
    const lam_vec3 b = paper->probe->to;
    lami_span within = {0, 1};
    return paper->left.count > 0 && paper->status == LAM_OK &&
           lami_span_narrow(&within, a.x - box->min.x, b.x - box->min.x) &&
           lami_span_narrow(&within, box->max.x - a.x, box->max.x - b.x) &&
           lami_span_narrow(&within, a.y - box->min.y, b.y - box->min.y) &&
           lami_span_narrow(&within, box->max.y - a.y, box->max.y - b.y);
}

/* Narrows a span to where a value that runs from `start` to `end` is from `low` to `high`. */
static bool narrow_between(lami_span *span, double start, double end, double low, double high) {
    return lami_span_narrow(span, start - low, end - low) &&
           lami_span_narrow(span, high - start, high - end);
}

static void cover(void *user, uint32_t key) {
    sheet *paper = user;
    const segment *other = &paper->segments[key];
    if (!other->covers)
        return;
    const double length = lami_distance(other->from, other->to);
    const lam_vec3 along = lami_scale(lami_sub(other->to, other->from), 1 / length);
    const lam_vec3 a = lami_sub(paper->probe->from, other->from);
    const lam_vec3 b = lami_sub(paper->probe->to, other->from);
    const double aside[] = {lami_cross(along, a).z, lami_cross(along, b).z};
    lami_span gap = {0, 1};
    if (fabs(aside[1] - aside[0]) <= CROSSING * lami_distance(a, b) &&
        narrow_between(&gap, aside[0], aside[1], -paper->reach, paper->reach) &&
        narrow_between(&gap, lami_dot(along, a), lami_dot(along, b), 0, length))
        paper->status = lami_spans_remove(&paper->left, gap, 0);
}

/* The point that is seen at the share `t` of a segment's length. */
static lam_vec3 point_at(const segment *s, const lam_vec3 *ends, double t) {
    const double share = t * s->depths[0] / (t * s->depths[0] + (1 - t) * s->depths[1]);
    return t == 1 ? ends[1] : lami_lerp(ends[0], ends[1], share);
}

/* Goes on with the last polyline if `may_join`, and that ends at `from`. */
static lam_status add_segment(lami_polylines *out, lam_drawing_line line, bool may_join,
                              lam_vec3 from, lam_vec3 to) {
    if (!may_join || !lami_is_zero(lami_sub(out->points.data[out->points.count - 1], from))) {
        line.first_point = (uint32_t)out->points.count;
        line.point_count = 1;
        LAMI_TRY(LAMI_PUSH(out->lines, line));
        LAMI_TRY(LAMI_PUSH(out->points, from));
    }
    out->lines.data[out->lines.count - 1].point_count++;
    return LAMI_PUSH(out->points, to);
}

static lam_status add_line(sheet *paper, const lam_drawing_line *line, const lam_vec3 *points,
                           bool may_be_covered, lami_polylines *out) {
    const size_t lines_before = out->lines.count;
    for (uint32_t key = line->first_point; key + 1 < line->first_point + line->point_count; key++) {
        if (!may_be_covered) {
            LAMI_TRY(
                add_segment(out, *line, key > line->first_point, points[key], points[key + 1]));
            continue;
        }
        segment *s = &paper->segments[key];
        paper->probe = s;
        paper->left.count = 0;
        LAMI_TRY(LAMI_PUSH(paper->left, (lami_span){0, 1}));
        lami_bvh_query(&paper->tree, may_cover, cover, paper);
        LAMI_TRY(paper->status);
        for (size_t i = 0; i < paper->left.count; i++) {
            const lami_span span = paper->left.data[i];
            const double share = span.to - span.from;
            /* Crumbs are left between the facets of a curve that covers. */
            if (share < 0.5 && share * lami_distance(s->from, s->to) < paper->reach)
                continue;
            s->covers = true;
            LAMI_TRY(add_segment(out, *line, out->lines.count > lines_before,
                                 point_at(s, &points[key], span.from),
                                 point_at(s, &points[key], span.to)));
        }
    }
    return LAM_OK;
}

lam_status lami_drop_overdraw(const lam_drawing *drawing, const lami_line_rank *ranks,
                              const lam_camera *camera, double reach, lami_polylines *out) {
    sheet paper = {.segments = lam_alloc(drawing->point_count + 1, sizeof(segment)),
                   .reach = reach};
    if (!paper.segments)
        return LAM_ERROR_MEMORY;
    lam_status status = lay_out(&paper, drawing, ranks, camera);
    for (size_t i = 0; i < drawing->line_count && status == LAM_OK; i++)
        status = add_line(&paper, &drawing->lines[i], drawing->points,
                          ranks[i] == LAMI_LINE_GIVES_WAY, out);
    LAMI_FREE_VECTOR(paper.left);
    lami_bvh_finish(&paper.tree);
    lam_free(paper.segments);
    return status;
}
