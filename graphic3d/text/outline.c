/* From a glyph's curves to triangles. */
#include "graphic3d/text/engine.h"

#include <math.h>

/* How far a chord may stray from its curve, in ems: under half a pixel when a letter fills a
 * window. */
#define DEFLECTION 0.0004

enum { MAX_STEPS = 64, MAX_POINTS = 20000 };

typedef struct outline_tracer {
    lami_glyph_mesh *mesh;
    lami_indices ends;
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
    tracer->status = tracer->mesh->points.count < MAX_POINTS
                         ? LAMI_PUSH(tracer->mesh->points, point)
                         : lam_fail(LAM_ERROR_LIMIT, "a glyph of the font is too intricate");
    return (int)tracer->status;
}

/* Drops a contour that encloses nothing, such as the lone points that place accents. */
static lam_status end_contour(outline_tracer *tracer) {
    const size_t start = tracer->ends.count ? tracer->ends.data[tracer->ends.count - 1] : 0;
    if (tracer->mesh->points.count >= start + 3)
        return LAMI_PUSH(tracer->ends, (uint32_t)tracer->mesh->points.count);
    tracer->mesh->points.count = start;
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

static lam_status trace_and_fill(outline_tracer *tracer, FT_Outline *outline) {
    const FT_Outline_Funcs steps = {move_to, line_to, conic_to, cubic_to, 0, 0};
    const FT_Error error = FT_Outline_Decompose(outline, &steps, tracer);
    LAMI_TRY(tracer->status);
    if (error)
        return lam_fail(LAM_ERROR_FORMAT, "a glyph of the font is damaged");
    LAMI_TRY(end_contour(tracer));
    const lami_polygon polygon = {tracer->mesh->points.data, tracer->ends.data, tracer->ends.count,
                                  LAMI_FILL_DIRECTION};
    return polygon.loop_count ? lami_triangulate(&polygon, &tracer->mesh->indices) : LAM_OK;
}

lam_status lami_outline_mesh(FT_Outline *outline, double units_per_em, lami_glyph_mesh *out) {
    outline_tracer tracer = {.mesh = out, .units_per_em = units_per_em};
    const lam_status status = trace_and_fill(&tracer, outline);
    LAMI_FREE_VECTOR(tracer.ends);
    return status;
}
