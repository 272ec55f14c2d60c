/* From a glyph's curves to polygons, their edges by band, and their triangles. */
#include "graphic3d/text/engine.h"

#include <math.h>

/* How far a chord may stray from its curve, in ems: under half a pixel when a letter fills a
 * window. */
#define DEFLECTION 0.0004

enum { MAX_STEPS = 64, MAX_POINTS = 20000 };

typedef struct edge {
    float x0, y0, x1, y1;
} edge;

typedef struct outline_tracer {
    LAMI_VECTOR(lami_point2) points;
    lami_indices ends;
    LAMI_VECTOR(edge) edges;
    double units_per_em;
    lami_point2 pen;
    lam_status status;
} outline_tracer;

static lami_point2 in_ems(const outline_tracer *tracer, const FT_Vector *point) {
    return (lami_point2){(double)point->x / tracer->units_per_em,
                         (double)point->y / tracer->units_per_em};
}

/* A contour's start is left out, since FreeType ends each contour by returning to it. */
static int draw_to(outline_tracer *tracer, lami_point2 point) {
    if (tracer->status != LAM_OK || (point.x == tracer->pen.x && point.y == tracer->pen.y))
        return (int)tracer->status;
    tracer->pen = point;
    tracer->status = tracer->points.count < MAX_POINTS
                         ? LAMI_PUSH(tracer->points, point)
                         : lam_fail(LAM_ERROR_LIMIT, "a glyph of the font is too intricate");
    return (int)tracer->status;
}

/* Drops a contour that encloses nothing, such as the lone points that place accents. */
static lam_status end_contour(outline_tracer *tracer) {
    const size_t start = tracer->ends.count ? tracer->ends.data[tracer->ends.count - 1] : 0;
    if (tracer->points.count >= start + 3)
        return LAMI_PUSH(tracer->ends, (uint32_t)tracer->points.count);
    tracer->points.count = start;
    return LAM_OK;
}

static int move_to(const FT_Vector *to, void *user) {
    outline_tracer *tracer = user;
    tracer->pen = in_ems(tracer, to);
    tracer->status = end_contour(tracer);
    return (int)tracer->status;
}

static int line_to(const FT_Vector *to, void *user) {
    return draw_to(user, in_ems(user, to));
}

static lami_point2 between(lami_point2 a, lami_point2 b, double t) {
    return (lami_point2){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

static double bend(lami_point2 a, lami_point2 b, lami_point2 c) {
    return hypot(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y);
}

/* Equal steps, as many as Wang's bound on the second differences asks for. */
static int draw_cubic(outline_tracer *tracer, lami_point2 b, lami_point2 c, lami_point2 d) {
    const lami_point2 a = tracer->pen;
    const double most = fmax(bend(a, b, c), bend(b, c, d));
    const int steps = (int)fmin(ceil(sqrt(0.75 * most / DEFLECTION)), MAX_STEPS);
    for (int i = 1; i < steps; i++) {
        const double t = (double)i / steps;
        const lami_point2 middle = between(b, c, t);
        draw_to(tracer, between(between(between(a, b, t), middle, t),
                                between(middle, between(c, d, t), t), t));
    }
    return draw_to(tracer, d);
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *user) {
    outline_tracer *tracer = user;
    const lami_point2 apex = in_ems(tracer, control);
    const lami_point2 end = in_ems(tracer, to);
    return draw_cubic(tracer, between(tracer->pen, apex, 2.0 / 3), between(end, apex, 2.0 / 3),
                      end);
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *user) {
    return draw_cubic(user, in_ems(user, first), in_ems(user, second), in_ems(user, to));
}

static lam_status trace(outline_tracer *tracer, FT_Outline *curves) {
    const FT_Outline_Funcs steps = {move_to, line_to, conic_to, cubic_to, 0, 0};
    const FT_Error error = FT_Outline_Decompose(curves, &steps, tracer);
    LAMI_TRY(tracer->status);
    if (error)
        return lam_fail(LAM_ERROR_FORMAT, "a glyph of the font is damaged");
    return end_contour(tracer);
}

static void find_bounds(const outline_tracer *tracer, float bounds[4]) {
    memcpy(bounds, (float[]){INFINITY, INFINITY, -INFINITY, -INFINITY}, 4 * sizeof *bounds);
    for (size_t i = 0; i < tracer->points.count; i++) {
        const float point[] = {(float)tracer->points.data[i].x, (float)tracer->points.data[i].y};
        for (int axis = 0; axis < 2; axis++) {
            bounds[axis] = fminf(bounds[axis], point[axis]);
            bounds[axis + 2] = fmaxf(bounds[axis + 2], point[axis]);
        }
    }
}

/* Adds the part of a side that lies between two heights. */
static lam_status add_edge(outline_tracer *tracer, lami_point2 a, lami_point2 b, float bottom,
                           float top) {
    const float y0 = LAMI_CLAMP((float)a.y, bottom, top);
    const float y1 = LAMI_CLAMP((float)b.y, bottom, top);
    if (y0 == y1)
        return LAM_OK;
    const double slope = (b.x - a.x) / ((float)b.y - (float)a.y);
    return LAMI_PUSH(tracer->edges, (edge){(float)(a.x + (y0 - (float)a.y) * slope), y0,
                                           (float)(a.x + (y1 - (float)a.y) * slope), y1});
}

static float band_bottom(const lam_outline *shape, int band) {
    const double share = (double)band / LAM_OUTLINE_BANDS;
    return (float)(shape->bounds[1] * (1 - share) + shape->bounds[3] * share);
}

static lam_status add_band(outline_tracer *tracer, lam_outline *shape, int band) {
    const lami_point2 *points = tracer->points.data;
    for (uint32_t contour = 0, i = 0; contour < tracer->ends.count; contour++)
        for (uint32_t before = tracer->ends.data[contour] - 1; i < tracer->ends.data[contour];
             before = i++)
            LAMI_TRY(add_edge(tracer, points[before], points[i], band_bottom(shape, band),
                              band_bottom(shape, band + 1)));
    shape->bands[band + 1] = (uint32_t)tracer->edges.count;
    return LAM_OK;
}

static lam_status pack(outline_tracer *tracer, lami_glyph_outline **out) {
    lam_outline shape = {.contour_count = (uint32_t)tracer->ends.count};
    find_bounds(tracer, shape.bounds);
    for (int band = 0; band < LAM_OUTLINE_BANDS; band++)
        LAMI_TRY(add_band(tracer, &shape, band));
    if (tracer->edges.count == 0)
        return LAM_OK;
    const size_t edge_bytes = tracer->edges.count * sizeof(edge);
    const size_t end_bytes = tracer->ends.count * sizeof(uint32_t);
    *out = lam_alloc(1, sizeof **out + edge_bytes + end_bytes +
                            tracer->points.count * sizeof *shape.points);
    if (!*out)
        return LAM_ERROR_MEMORY;
    char *rest = (char *)(*out + 1);
    shape.id = lami_hash_bytes(tracer->edges.data, edge_bytes);
    shape.edges = (const float(*)[4])memcpy(rest, tracer->edges.data, edge_bytes);
    shape.ends = memcpy(rest + edge_bytes, tracer->ends.data, end_bytes);
    float *numbers = (void *)(rest + edge_bytes + end_bytes);
    shape.points = (const float(*)[2])numbers;
    for (size_t i = 0; i < tracer->points.count; i++) {
        *numbers++ = (float)tracer->points.data[i].x;
        *numbers++ = (float)tracer->points.data[i].y;
    }
    (*out)->shape = shape;
    return LAM_OK;
}

lam_status lami_glyph_outline_create(FT_Outline *curves, double units_per_em,
                                     lami_glyph_outline **out) {
    outline_tracer tracer = {.units_per_em = units_per_em};
    *out = NULL;
    lam_status status = trace(&tracer, curves);
    if (status == LAM_OK)
        status = pack(&tracer, out);
    LAMI_FREE_VECTOR(tracer.points);
    LAMI_FREE_VECTOR(tracer.ends);
    LAMI_FREE_VECTOR(tracer.edges);
    return status;
}

void lami_glyph_outline_destroy(lami_glyph_outline *outline) {
    if (outline)
        LAMI_FREE_VECTOR(outline->triangles);
    lam_free(outline);
}

lam_status lami_glyph_outline_triangles(const lam_outline *outline, const lami_indices **out) {
    lami_glyph_outline *owner =
        (lami_glyph_outline *)(uintptr_t)outline; /* NOLINT(performance-no-int-to-ptr) */
    *out = &owner->triangles;
    if (owner->triangles.count > 0)
        return LAM_OK;
    const size_t count = outline->ends[outline->contour_count - 1];
    lami_point2 *points = lam_alloc(count, sizeof *points);
    if (!points)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        points[i] = (lami_point2){outline->points[i][0], outline->points[i][1]};
    const lami_polygon polygon = {points, outline->ends, outline->contour_count,
                                  LAMI_FILL_DIRECTION};
    const lam_status status = lami_triangulate(&polygon, &owner->triangles);
    if (status != LAM_OK)
        LAMI_FREE_VECTOR(owner->triangles);
    lam_free(points);
    return status;
}
