/* A short ray across a line of the outline finds the face that it was cut from. The run grows both
 * ways while the lines stay on that face's surface. Its ends are then moved to where the exact
 * surfaces meet the plane, and a plane, a cylinder or a surface of revolution gives it a formula.
 */
#include "selectmgr/outline_trace.h"

#include "selectmgr/contact.h"
#include "shape/shape.h"

enum { LONGEST_RUN = 2048 };

/* The share of a shape's size by which floats may misplace its facets. */
#define FACET_SLACK 2e-6

static double slack_of(const lam_shape *shape) {
    const lam_box box = lam_shape_box(shape);
    return FACET_SLACK * lami_length(lami_box_size(&box));
}

typedef struct face_search {
    double nearest;
    uint32_t face;
} face_search;

static lam_status note_face(void *user, const lami_pick_piece *piece, const lami_contact *contact) {
    (void)piece;
    face_search *search = user;
    if (fabs(contact->depth) + contact->distance < search->nearest)
        *search = (face_search){fabs(contact->depth) + contact->distance, contact->element};
    return LAM_OK;
}

lam_status lami_surface_under(lam_shape *shape, lam_vec3 point, lam_vec3 across,
                              const lam_surface **out) {
    *out = NULL;
    const lam_topology *topology = lami_shape_given_topology(shape);
    if (!shape->exact || !topology || !lami_is_direction(across))
        return LAM_OK;
    lami_probe probe;
    lami_probe_from_ray(&probe, (lam_ray){point, across});
    probe.tolerance = slack_of(shape);
    probe.far = 100 * probe.tolerance;
    probe.near = -probe.far;
    const lami_pick_piece piece = {
        .array = topology->triangles,
        .transform = lam_transform_translation(lam_array_get_data(topology->triangles)->origin)};
    face_search search = {HUGE_VAL, LAM_NONE};
    LAMI_TRY(
        lami_probe_piece(&(lami_probing){&probe, .touch = note_face, .user = &search}, &piece));
    *out = search.face == LAM_NONE ? NULL : lam_shape_get_surface(shape, search.face);
    return LAM_OK;
}

/* One loop of a section. Lines are numbered from its start, and wrap around a closed one. */
typedef struct walk {
    lam_shape *shape;
    const lam_vec3 *points;
    int64_t point_count;
    bool is_closed;
    lam_plane plane;
    double slack;
    lam_vec3 from, to;          /* The line that was asked about, */
    const lam_surface *surface; /* and its face's. */
    bool is_straight;
} walk;

static lam_vec3 point_at(const walk *w, int64_t i) {
    return w->points[(i % w->point_count + w->point_count) % w->point_count];
}

static lam_status surface_of_line(const walk *w, int64_t line, const lam_surface **out) {
    const lam_vec3 from = point_at(w, line);
    const lam_vec3 to = point_at(w, line + 1);
    return lami_surface_under(w->shape, lami_lerp(from, to, 0.5),
                              lami_cross(lami_plane_normal(w->plane), lami_sub(to, from)), out);
}

/* Kernels often make a bore of two halves. */
static bool is_same_surface(const walk *w, const lam_surface *other) {
    const lam_surface *own = w->surface;
    if (own == other || !other || other->kind != own->kind || own->kind >= LAM_SURFACE_SPLINE)
        return own == other;
    const lam_vec3 apart = lami_sub(other->origin, own->origin);
    const double offset =
        lami_length(own->kind == LAM_SURFACE_CYLINDER ? lami_cross(apart, own->axis) : apart);
    return offset + fabs(own->radius - other->radius) +
                   fabs(own->minor_radius - other->minor_radius) <
               w->slack &&
           lami_length(lami_cross(own->axis, other->axis)) + fabs(own->slope - other->slope) < 1e-9;
}

/* Whether a point carries on a straight run that so far goes from `anchor` to `end`. */
static bool is_in_line(const walk *w, lam_vec3 anchor, lam_vec3 end, lam_vec3 next) {
    const lam_vec3 whole = lami_sub(next, anchor);
    return lami_length(lami_cross(lami_sub(end, anchor), lami_normalize(whole))) <= w->slack &&
           lami_length(whole) >= lami_distance(anchor, end) - w->slack;
}

/* Moves `*end`, the number of a point, along the run. Gives the surface that lies beyond. */
static lam_status extend(const walk *w, int way, int64_t other_end, int64_t *end,
                         const lam_surface **beyond) {
    for (*beyond = NULL; way * (*end - other_end) < LAMI_MIN(w->point_count, LONGEST_RUN);
         *end += way) {
        const int64_t next = *end + way;
        if (!w->is_closed && (next < 0 || next >= w->point_count))
            break;
        if (w->is_straight
                ? is_in_line(w, point_at(w, other_end), point_at(w, *end), point_at(w, next))
                : lami_distance(point_at(w, *end), point_at(w, next)) <= w->slack)
            continue;
        LAMI_TRY(surface_of_line(w, LAMI_MIN(*end, next), beyond));
        if (w->is_straight || !is_same_surface(w, *beyond))
            break;
        *beyond = NULL;
    }
    return LAM_OK;
}

static bool holds_axis(const walk *w) {
    return fabs(lami_dot(w->surface->axis, lami_plane_normal(w->plane))) < 1e-9 &&
           fabs(lami_plane_value(w->plane, w->surface->origin)) < 1e-3 * w->slack;
}

/* The whole conic in which a curved surface meets the plane, or a curve of no kind. */
static lam_curve find_conic(const walk *w) {
    const lam_surface *s = w->surface;
    const lam_vec3 n = lami_plane_normal(w->plane);
    const double height = lami_plane_value(w->plane, s->origin);
    const lam_vec3 across = lami_cross(s->axis, n);
    lam_curve conic = {.kind = LAM_CURVE_CIRCLE, .last = 2 * LAMI_PI, .axis = n};
    if (s->kind == LAM_SURFACE_SPHERE ||
        (s->kind < LAM_SURFACE_SPLINE && lami_length(across) < 1e-9)) {
        conic.origin = lami_along(s->origin, n, -height);
        conic.radius = lami_distance(lami_settle_point(w->from, w->plane, s, NULL), conic.origin);
    } else if (s->kind == LAM_SURFACE_CYLINDER) {
        conic.kind = LAM_CURVE_ELLIPSE;
        conic.origin = lami_along(s->origin, s->axis, -height / lami_dot(s->axis, n));
        conic.x_axis = lami_cross(n, across);
        conic.radius = s->radius / fabs(lami_dot(s->axis, n));
        conic.minor_radius = s->radius;
    } else if (s->kind == LAM_SURFACE_TORUS && holds_axis(w)) {
        const double side = lami_dot(lami_sub(w->from, s->origin), across) < 0 ? -1 : 1;
        conic.origin = lami_along(s->origin, across, side * s->radius);
        conic.radius = s->minor_radius;
    }
    const lam_vec3 turn = lami_cross(lami_sub(w->from, conic.origin), lami_sub(w->to, w->from));
    conic.axis = lami_scale(n, lami_dot(turn, n) < 0 ? -1 : 1);
    return conic.radius > 0 && lami_curve_prepare(&conic) == LAM_OK ? conic : (lam_curve){0};
}

static void fit_trace(const walk *w, const lam_vec3 ends[2], lami_outline_run *run) {
    lami_trace *trace = &run->trace;
    trace->curve = w->is_straight ? lami_line_between(ends[0], ends[1]) : find_conic(w);
    if (trace->curve.kind == LAM_CURVE_OTHER) {
        trace->curve = lami_line_between(w->from, w->to);
        trace->surface = w->surface;
        trace->plane = w->plane;
    } else if (!w->is_straight && !run->is_closed) {
        const double first = lami_curve_nearest(&trace->curve, ends[0], NULL).t;
        const double last = lami_curve_nearest(&trace->curve, ends[1], NULL).t;
        trace->curve.first = first;
        trace->curve.last = last > first ? last : last + 2 * LAMI_PI;
    }
}

static const lam_section_loop *loop_of(const lam_section *section, uint32_t point) {
    size_t low = 0;
    for (size_t high = section->loop_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(section->loops[middle].first_point <= point ? &low : &high) = middle;
    }
    return &section->loops[low];
}

static bool cuts_straight(const walk *w) {
    const lam_surface *surface = w->surface;
    return !surface || surface->kind == LAM_SURFACE_PLANE ||
           (surface->kind == LAM_SURFACE_CYLINDER &&
            fabs(lami_dot(surface->axis, lami_plane_normal(w->plane))) < 1e-9) ||
           (surface->kind == LAM_SURFACE_CONE && holds_axis(w));
}

lam_status lami_outline_run_in(lam_shape *shape, const lam_section *section, lam_plane plane,
                               uint32_t point, lami_outline_run *out) {
    const lam_section_loop *loop = loop_of(section, point);
    walk w = {
        shape,          &section->points[loop->first_point], loop->point_count, loop->closed, plane,
        slack_of(shape)};
    const int64_t own = point - loop->first_point;
    w.from = point_at(&w, own);
    w.to = point_at(&w, own + 1);
    LAMI_TRY(surface_of_line(&w, own, &w.surface));
    w.is_straight = cuts_straight(&w);
    *out = (lami_outline_run){.trace.to_world = lami_identity(),
                              .surface = w.surface,
                              .range = {own, own + 1},
                              .loop = loop,
                              .points = w.points};
    int64_t *range = out->range;
    for (int side = 0; side < 2; side++) {
        const lam_surface *beyond;
        LAMI_TRY(extend(&w, 2 * side - 1, range[1 - side], &range[side], &beyond));
        out->ends[side] = point_at(&w, range[side]);
        if (w.surface)
            out->ends[side] = lami_settle_point(out->ends[side], w.plane, w.surface, beyond);
    }
    out->is_closed = range[1] - range[0] >= LAMI_MIN(w.point_count, LONGEST_RUN);
    fit_trace(&w, out->ends, out);
    return LAM_OK;
}

lam_status lami_outline_run_at(const lami_cap *cap, uint32_t line, lami_outline_run *out) {
    const uint32_t point = lam_array_index(lam_array_get_data(cap->outline), 2 * (size_t)line);
    const lam_transform *world = &cap->object->world;
    const lam_plane p = lami_pull_plane(world, cap->plane);
    const double scale = 1 / lami_length(lami_plane_normal(p));
    LAMI_TRY(lami_outline_run_in(cap->shape, cap->geometry,
                                 (lam_plane){p.a * scale, p.b * scale, p.c * scale, p.d * scale},
                                 point, out));
    out->trace.to_world = *world;
    for (int side = 0; side < 2; side++)
        out->ends[side] = lami_map_point(world, out->ends[side]);
    const int64_t count = out->loop->point_count;
    const int64_t own = point - out->loop->first_point;
    const int64_t before = out->is_closed ? own : own - LAMI_MAX(out->range[0], 0);
    const int64_t after = (out->is_closed ? count : LAMI_MIN(out->range[1], count)) - own;
    out->first_line = line - (out->trace.surface ? 0 : (uint32_t)before);
    out->end_line = line + (out->trace.surface ? 1 : (uint32_t)after);
    return LAM_OK;
}
