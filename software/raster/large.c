/* Large triangles, row by row between their edges, so that a long thin one costs its length and not
 * its bounds. Those that reach past the near plane or the guard band are clipped first.
 *
 * All products of snapped coordinates are exact in doubles, so the samples covered are the very
 * ones that edge functions give. */
#include "software/raster/large.h"

#include "software/raster/occlusion.h"

#include <math.h>

/* A triangle that five planes have cut has at most this many corners. */
#define MAX_CORNERS 8

/* In 256ths of a pixel. The runs of a narrower triangle are too short to gain from ID_SPARSE. */
#define SPARSE_BREADTH (16.0F * SUBSAMPLES)

typedef struct outline {
    lami_area area;
    /* The first sample of each row and the one after its last, from the area's top. */
    uint32_t first[TILE_HEIGHT + LANES], end[TILE_HEIGHT + LANES];
    double depth, across, down; /* From the tile's first sample. */
    float nearest;
} outline;

/* Where an edge crosses each row. The first sample after it is the whole part of x + slope * row.
 */
typedef struct crossing {
    double x, slope;
    vmask is_left;
} crossing;

/* The edge from `a` to `b`, which are relative to the tile. */
LAMI_INLINE crossing cross_rows(lami_area *area, const double a[2], const double b[2]) {
    const double across = a[1] - b[1];
    const double down = b[0] - a[0];
    if (across == 0) {
        /* The bounds see to a level edge, but for samples that lie on the lower one. */
        area->bottom -= down < 0 && a[1] == area->bottom * SUBSAMPLES;
        return (crossing){0, 0, splat_int(-1)};
    }
    /* Inside is where across * x + down * y + start >= 0, a whole number. The half keeps the
     * crossing away from whole samples, by more than doubles can be off. */
    const double start = floor((a[0] * b[1] - b[0] * a[1] - (across < 0)) / SUBSAMPLES);
    const double inverse = -1 / across;
    return (crossing){(start + down * area->top + 0.5) * inverse + 1, down * inverse,
                      splat_int(-(across > 0))};
}

/* The corners must have a positive area. */
LAMI_INLINE void trace_outline(outline *shape, const double *a, const double *b, const double *c) {
    const crossing edges[] = {cross_rows(&shape->area, a, b), cross_rows(&shape->area, b, c),
                              cross_rows(&shape->area, c, a)};
    const lami_area area = shape->area;
    for (int row = 0; row <= area.bottom - area.top; row += LANES) {
        vint first = splat_int(area.left);
        vint end = splat_int(area.right + 1);
        LAMI_UNROLLED
        for (int i = 0; i < 3; i++) {
            const vint after =
                whole_ramp(edges[i].x + edges[i].slope * row, edges[i].slope, TILE_WIDTH);
            first = greater_ints(first, after & edges[i].is_left);
            end = lesser_ints(end, after | (edges[i].is_left & TILE_WIDTH));
        }
        store_ints(shape->first + row, first);
        store_ints(shape->end + row, end);
    }
}

LAMI_INLINE void fill(lami_draw *draw, const outline *shape, const lami_triangle *triangle,
                      bool is_careful, lami_outcome *outcome) {
    lami_tile *tile = draw->tile;
    const vint id = splat_int((int32_t)triangle->id);
    const vfloat nearest = splat(shape->nearest);
    const vfloat step = splat((float)shape->across);
    const lami_area area = shape->area;
    for (int y = area.top; y <= area.bottom; y++) {
        const int first = (int)shape->first[y - area.top];
        const int end = (int)shape->end[y - area.top];
        const vfloat start = splat((float)(shape->depth + shape->across * first + shape->down * y));
        /* Aligned spans straddle no cache line, and no two stacks of fragments. */
        const int lead = is_careful || end - first > 2 * LANES ? first % LANES : 0;
        vfloat columns = count_from(0) - (float)lead;
        vmask before_end = first_lanes(end - first + lead);
        for (int x = first - lead; x < end; x += LANES) {
            const vfloat depth = lesser(mul_add(step, columns, start), nearest);
            const vmask inside = before_end & ~is_negative(columns);
            if (is_careful)
                outcome->written |= -(int32_t)draw_span(draw, triangle, x, y, inside, depth);
            else
                write_span(tile, sample_index(x, y), inside, depth, id, outcome);
            columns += LANES;
            before_end += LANES;
        }
    }
}

static void set_depth_plane(const lami_draw *draw, outline *shape, double p[3][3], double area) {
    const double u[] = {p[1][0] - p[0][0], p[1][1] - p[0][1], p[1][2] - p[0][2]};
    const double v[] = {p[2][0] - p[0][0], p[2][1] - p[0][1], p[2][2] - p[0][2]};
    const double across = (u[2] * v[1] - v[2] * u[1]) / area;
    const double down = (v[2] * u[0] - u[2] * v[0]) / area;
    shape->depth = p[0][2] - across * p[0][0] - down * p[0][1];
    shape->across = across * SUBSAMPLES;
    shape->down = down * SUBSAMPLES;
    shape->nearest = (float)LAMI_MAX(LAMI_MAX(p[0][2], p[1][2]), p[2][2]);
    if (draw->priority_levels)
        shape->depth += slope_lift(draw, splat((float)shape->across), splat((float)shape->down))[0];
    if (has_polygon_offset(draw)) {
        const float offset = polygon_offset(draw, splat((float)shape->across),
                                            splat((float)shape->down), splat(shape->nearest))[0];
        shape->depth -= offset;
        shape->nearest -= offset;
    }
}

static lami_area bounds_in_tile(const lami_tile *tile, double p[3][3]) {
    int low[2];
    int high[2];
    for (int axis = 0; axis < 2; axis++) {
        const double a = p[0][axis];
        const double b = p[1][axis];
        const double c = p[2][axis];
        low[axis] = ((int)LAMI_MIN(LAMI_MIN(a, b), c) + SUBSAMPLES - 1) >> SUBSAMPLE_BITS;
        high[axis] = (int)LAMI_MAX(LAMI_MAX(a, b), c) >> SUBSAMPLE_BITS;
    }
    return (lami_area){LAMI_MAX(low[0], 0), LAMI_MAX(low[1], 0),
                       LAMI_MIN(high[0], tile->rect.width - 1),
                       LAMI_MIN(high[1], tile->rect.height - 1)};
}

/* The longer side of a triangle's bounds. */
static double extent_of(double p[3][3]) {
    double extent = 0;
    for (int i = 0; i < 3; i++)
        for (int axis = 0; axis < 2; axis++)
            extent = LAMI_MAX(extent, fabs(p[i][axis] - p[(i + 1) % 3][axis]));
    return extent;
}

/* The bits of an id that say how often a triangle of this breadth is shaded. */
static uint32_t shading_rate(const lami_draw *draw, const lami_triangle *triangle, double breadth) {
    const bool is_sparse = breadth >= SPARSE_BREADTH * (float)canvas_of(draw->tile)->shape.scale &&
                           !draw->tile->render->light &&
                           lami_is_evenly_lit(draw->tile, draw->item, triangle->primitive);
    return (breadth >= PIXEL_BREADTH ? by_pixel_bit(draw) : 0) | (is_sparse ? ID_SPARSE : 0);
}

/* Whether one edge has all of the area outside. */
static bool misses_area(double p[3][3], lami_area area, double facing) {
    for (int i = 0; i < 3; i++) {
        const double *a = p[i];
        const double *b = p[(i + 1) % 3];
        const double across = (a[1] - b[1]) * facing;
        const double down = (b[0] - a[0]) * facing;
        const int x = (across > 0 ? area.right : area.left) * SUBSAMPLES;
        const int y = (down > 0 ? area.bottom : area.top) * SUBSAMPLES;
        if (across * (x - a[0]) + down * (y - a[1]) < 0)
            return true;
    }
    return false;
}

static bool is_hidden(const lami_draw *draw, const outline *shape, bool faces_away) {
    const lami_area area = shape->area;
    const double across = shape->across * (shape->across > 0 ? area.right : area.left);
    const double down = shape->down * (shape->down > 0 ? area.bottom : area.top);
    const double corner = shape->depth + across + down;
    const float nearest =
        (float)(corner + 1e-6 * (fabs(corner) + fabs(shape->across) * TILE_WIDTH));
    const vfloat depth = splat(LAMI_MIN(nearest, shape->nearest));
    return lami_is_occluded(draw, area, lift_back_face(draw, faces_away, depth)[0]);
}

bool lami_draw_large(lami_draw *draw, lami_triangle triangle, const float corners[3][3]) {
    const lam_rect rect = draw->tile->rect;
    double p[3][3];
    for (int i = 0; i < 3; i++) {
        p[i][0] = (double)corners[i][0] - rect.x * SUBSAMPLES;
        p[i][1] = (double)corners[i][1] - rect.y * SUBSAMPLES;
        p[i][2] = corners[i][2];
    }
    const double area =
        (p[1][0] - p[0][0]) * (p[2][1] - p[0][1]) - (p[2][0] - p[0][0]) * (p[1][1] - p[0][1]);
    outline shape;
    shape.area = bounds_in_tile(draw->tile, p);
    if (area == 0 || (area < 0 && draw->item->culls_back_faces) ||
        shape.area.left > shape.area.right || shape.area.top > shape.area.bottom ||
        misses_area(p, shape.area, area < 0 ? -1 : 1))
        return false;
    set_depth_plane(draw, &shape, p, area);
    triangle.faces_away = area < 0;
    if (draw->culls && draw->tests_depth && is_hidden(draw, &shape, triangle.faces_away))
        return false;

    trace_outline(&shape, p[0], p[area > 0 ? 1 : 2], p[area > 0 ? 2 : 1]);
    triangle.id |= shading_rate(draw, &triangle, fabs(area) / extent_of(p));
    lami_outcome outcome = {0};
    const bool is_careful = triangle.crossed || needs_care(draw);
    if (!is_careful)
        fill(draw, &shape, &triangle, false, &outcome);
    if (is_careful || any_lane(outcome.tied))
        fill(draw, &shape, &triangle, true, &outcome);
    return any_lane(outcome.written);
}

typedef struct polygon {
    double corners[MAX_CORNERS + 1][4];
    int count;
} polygon;

static double plane_value(const double plane[4], const double point[4]) {
    return plane[0] * point[0] + plane[1] * point[1] + plane[2] * point[2] + plane[3] * point[3];
}

/* Whether a triangle is well clear of the tile, or shows its back, judged before it is clipped. */
static bool is_surely_unseen(const lami_draw *draw, const float corners[3][4]) {
    const lam_rect rect = draw->tile->rect;
    double x[3];
    double y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = corners[i][0] - (rect.x + rect.width / 2.0) * SUBSAMPLES * corners[i][3];
        y[i] = corners[i][1] - (rect.y + rect.height / 2.0) * SUBSAMPLES * corners[i][3];
    }
    double at_center[3];
    double reach[3];
    double volume = 0;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        at_center[i] = x[j] * y[k] - x[k] * y[j];
        reach[i] = fabs(y[j] * corners[k][3] - y[k] * corners[j][3]) * (rect.width / 2.0 + 2) +
                   fabs(x[j] * corners[k][3] - x[k] * corners[j][3]) * (rect.height / 2.0 + 2);
        volume += at_center[i] * corners[i][3];
    }
    bool is_unseen = volume < 0 && draw->item->culls_back_faces;
    for (int i = 0; i < 3; i++)
        is_unseen |= (volume < 0 ? -at_center[i] : at_center[i]) < -reach[i] * SUBSAMPLES;
    return is_unseen;
}

static bool is_within(const polygon *shape, const double plane[4]) {
    bool within = true;
    for (int i = 0; i < shape->count; i++)
        within &= plane_value(plane, shape->corners[i]) >= 0;
    return within;
}

/* Sutherland and Hodgman's. Edges are cut from their inner end, so that both of their triangles
 * get the same point. */
static polygon clip_polygon(const polygon *from, const double plane[4]) {
    polygon to = {.count = 0};
    for (int i = 0; i < from->count && to.count < MAX_CORNERS; i++) {
        const double *ends[] = {from->corners[i], from->corners[(i + 1) % from->count]};
        const double values[] = {plane_value(plane, ends[0]), plane_value(plane, ends[1])};
        if (values[0] >= 0)
            memcpy(to.corners[to.count++], ends[0], sizeof to.corners[0]);
        if ((values[0] >= 0) != (values[1] >= 0)) {
            const int inner = values[1] >= 0;
            const double share = values[inner] / (values[inner] - values[!inner]);
            for (int k = 0; k < 4; k++)
                to.corners[to.count][k] =
                    ends[inner][k] + (ends[!inner][k] - ends[inner][k]) * share;
            to.count++;
        }
    }
    to.count = LAMI_MIN(to.count, MAX_CORNERS);
    return to;
}

bool lami_draw_clipped(lami_draw *draw, lami_triangle triangle, const float corners[3][4]) {
    if (is_surely_unseen(draw, corners))
        return false;
    const double low = GUARD_CENTER - GUARD_REACH - 16;
    const double high = GUARD_CENTER + GUARD_REACH + 16;
    const double planes[][4] = {
        {0, 0, -1, 1}, {1, 0, 0, -low}, {-1, 0, 0, high}, {0, 1, 0, -low}, {0, -1, 0, high}};
    polygon shape = {.count = 3};
    for (int i = 0; i < 3 * 4; i++)
        shape.corners[i / 4][i % 4] = corners[i / 4][i % 4];
    for (size_t i = 0; i < LAMI_COUNT(planes); i++)
        if (!is_within(&shape, planes[i]))
            shape = clip_polygon(&shape, planes[i]);

    float snapped[MAX_CORNERS][3];
    for (int i = 0; i < shape.count; i++) {
        const double *c = shape.corners[i];
        const vfloat3 p = snap((vfloat4){splat((float)c[0]), splat((float)c[1]), splat((float)c[2]),
                                         splat((float)c[3])});
        const vfloat reach = greater(absolute(p.x - GUARD_CENTER), absolute(p.y - GUARD_CENTER));
        if (!(reach[0] < 2 * GUARD_REACH))
            return false; /* Its coordinates have overflowed. */
        memcpy(snapped[i], (const float[]){p.x[0], p.y[0], p.z[0]}, sizeof snapped[i]);
    }
    bool has_drawn = false;
    for (int i = 2; i < shape.count; i++) {
        const float *a = snapped[0];
        const float *b = snapped[i - 1];
        const float *c = snapped[i];
        const float fan[3][3] = {{a[0], a[1], a[2]}, {b[0], b[1], b[2]}, {c[0], c[1], c[2]}};
        has_drawn |= lami_draw_large(draw, triangle, fan);
    }
    return has_drawn;
}
