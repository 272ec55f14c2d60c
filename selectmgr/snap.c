/* A snap walks the same trees as a pick, from near to far. What it touches there is made of floats
 * and chords, so a contact only says which exact point or curve to ask. Where chords may stray by
 * more than a pixel, the probe is widened by as much. See offers.c for how the search ends. */
#include "selectmgr/snap.h"

#include "prsmgr/figure.h"
#include "selectmgr/contact.h"
#include "selectmgr/figures.h"
#include "selectmgr/object_pieces.h"
#include "selectmgr/offers.h"
#include "selectmgr/outline_trace.h"
#include "selectmgr/snap_points.h"
#include "shape/shape.h"

#include <limits.h>

enum { RECENT_CURVES = 8 };
enum { OBJECT_EFFORT = 2, RUN_EFFORT = 12 };

typedef struct snapping {
    lami_offers offers;
    lami_visitor visitor;
    double pixel;         /* Its length at the camera's target. */
    unsigned primitives;  /* The bits of the lam_primitive values that are being probed. */
    lami_outline_run run; /* The latest of `cap`. */
    const lami_cap *cap;  /* Whose outline is being probed, or NULL. */
    /* The nearest contact so far with each of the piece's latest curves. */
    lami_contact recent[RECENT_CURVES];
    size_t recent_count;
} snapping;

static bool name_offerer(const lami_pick_piece *piece, uint32_t element, lami_offerer *out) {
    out->source = piece->object;
    out->layer = piece->layer;
    out->depth_offset = piece->depth_offset;
    out->shows_through = piece->ignores_depth;
    out->plane_count = lami_append_planes(out->planes, 0, piece->planes, piece->plane_count);
    return lami_next_name(&(lami_names){piece, element, piece->modes}, &out->name);
}

/* False if the same curve has had a nearer contact. */
static bool is_news(snapping *s, const lami_contact *contact) {
    for (size_t i = 0; i < LAMI_MIN(s->recent_count, RECENT_CURVES); i++) {
        if (s->recent[i].element != contact->element)
            continue;
        const bool is_nearer = contact->distance < s->recent[i].distance;
        s->recent[i].distance = lami_min(contact->distance, s->recent[i].distance);
        return is_nearer;
    }
    s->recent[s->recent_count++ % RECENT_CURVES] = *contact;
    return true;
}

static lam_status offer_curve(snapping *s, lami_near_curve *near, bool has_own_axes) {
    lam_transform from_world;
    if (!lam_transform_invert(near->trace.to_world, &from_world))
        return LAM_OK;
    near->trace.t =
        lami_curve_nearest(&near->trace.curve, lami_map_point(&from_world, near->contact), NULL).t;
    return lami_offer_curve(&s->offers, near, has_own_axes);
}

static lam_status offer_own_point(snapping *s, const lami_near_curve *near, lam_snap_kind kind,
                                  lam_vec3 point) {
    return lami_offer_point(&s->offers, &near->offerer, kind, point,
                            near->lies_on_facets ? near->contact : point);
}

/* One line of an array, which is all that is known of its curve. */
static void take_chord(const lami_pick_piece *piece, uint32_t line, lami_near_curve *near) {
    const lam_array_data *data = lam_array_get_data(piece->array);
    near->trace = (lami_trace){
        lami_line_between(
            lami_map_point(&piece->transform, lami_mesh_point(data, 2 * (size_t)line)),
            lami_map_point(&piece->transform, lami_mesh_point(data, 2 * (size_t)line + 1))),
        lami_identity()};
}

static lam_status offer_ends(snapping *s, const lami_near_curve *near) {
    const lami_trace *trace = &near->trace;
    LAMI_TRY(
        offer_own_point(s, near, LAM_SNAP_END, lami_trace_at(trace, trace->curve.first).point));
    return offer_own_point(s, near, LAM_SNAP_END, lami_trace_at(trace, trace->curve.last).point);
}

static lam_status offer_middle(snapping *s, const lami_near_curve *near, const double *known) {
    if (!(s->offers.query->snaps & LAM_SNAP_MIDDLE))
        return LAM_OK;
    const double t = known ? *known : lami_curve_middle(&near->trace.curve);
    return offer_own_point(s, near, LAM_SNAP_MIDDLE, lami_trace_at(&near->trace, t).point);
}

static bool is_closed(const lam_curve *curve) {
    const lam_curve_point first = lami_curve_at(curve, curve->first);
    return curve->kind != LAM_CURVE_LINE &&
           lami_distance(first.point, lami_curve_at(curve, curve->last).point) <=
               1e-12 * (curve->last - curve->first) * lami_length(first.derivative) +
                   1e-14 * lami_length(first.point);
}

static lam_status touch_figure(snapping *s, const lami_pick_piece *piece,
                               const lami_contact *contact, lami_near_curve *near) {
    const lami_figure figure = lami_figure_of(piece->object);
    lami_contact of_curve = *contact;
    of_curve.element = near->part = figure.count > 1 ? contact->element : 0;
    if (!is_news(s, &of_curve))
        return LAM_OK;
    near->trace = (lami_trace){lami_figure_curve(&figure, near->part), piece->object->world};
    for (size_t i = 0; i < 2 && figure.corners; i++) {
        const lam_vec3 corner = figure.corners[(near->part + i) % figure.corner_count];
        LAMI_TRY(
            offer_own_point(s, near, LAM_SNAP_END, lami_map_point(&piece->object->world, corner)));
    }
    if (!is_closed(&near->trace.curve)) {
        if (!figure.corners)
            LAMI_TRY(offer_ends(s, near));
        LAMI_TRY(offer_middle(s, near, figure.middle));
    }
    return offer_curve(s, near, true);
}

static lam_status touch_edge(snapping *s, const lami_pick_piece *piece, const lami_contact *contact,
                             lami_near_curve *near) {
    const uint32_t index = near->part = contact->element - piece->topology->face_count;
    const lam_edge *edge = &piece->topology->edges[index];
    lam_curve curve;
    near->lies_on_facets = true;
    if (!lami_edge_curve(lam_object_shape(piece->object), piece->topology, index, &curve)) {
        take_chord(piece, contact->primitive, near);
        near->is_chord = edge->point_count > 2;
        return offer_curve(s, near, false);
    }
    near->trace = (lami_trace){curve, piece->object->world};
    return is_news(s, contact) ? offer_curve(s, near, false) : LAM_OK;
}

static lam_status touch_outline(snapping *s, const lami_contact *contact, lami_near_curve *near) {
    if (s->recent_count == 0 || !lami_outline_run_has(&s->run, contact->primitive)) {
        LAMI_TRY(lami_outline_run_at(s->cap, contact->primitive, &s->run));
        LAMI_TRY(lami_offers_count(&s->offers, RUN_EFFORT, contact->point));
    }
    lami_contact of_run = *contact;
    of_run.element = s->run.first_line;
    if (!is_news(s, &of_run))
        return LAM_OK;
    const lami_outline_run run = s->run;
    near->trace = run.trace;
    near->part = LAM_NONE;
    near->lies_on_facets = true;
    near->is_chord = run.trace.surface != NULL;
    for (size_t i = 0; i < 2 && !run.is_closed; i++)
        LAMI_TRY(offer_own_point(s, near, LAM_SNAP_END, run.ends[i]));
    if (!run.is_closed && !near->is_chord)
        LAMI_TRY(offer_middle(s, near, NULL));
    return offer_curve(s, near, false);
}

/* Shapes have their points in doubles, which the arrays have rounded. */
static lam_vec3 exact_point(const lami_pick_piece *piece, const lami_contact *contact) {
    const lam_topology *topology = piece->topology;
    if (!topology)
        return contact->point;
    const uint32_t index = contact->element - topology->face_count;
    const lam_vec3 point =
        piece->snap == LAM_SNAP_END
            ? topology->corners[index - topology->edge_count].point
            : lami_edge_snap_point(lam_object_shape(piece->object), topology, index, piece->snap);
    return lami_map_point(&piece->object->world, point);
}

static lam_status touch(void *user, const lami_pick_piece *piece, const lami_contact *contact) {
    snapping *s = user;
    LAMI_TRY(lami_offers_count(&s->offers, 1, contact->point));
    lami_near_curve near;
    near.contact = contact->point;
    near.part = contact->primitive;
    near.lies_on_facets = near.is_chord = false;
    if (!name_offerer(piece, contact->element, &near.offerer))
        return LAM_OK;
    if (contact->dimension == 0)
        return lami_offer_point(&s->offers, &near.offerer, piece->snap, exact_point(piece, contact),
                                contact->point);
    if (s->cap)
        return touch_outline(s, contact, &near);
    if (piece->topology)
        return touch_edge(s, piece, contact, &near);
    if (lami_is_figure(piece->object))
        return touch_figure(s, piece, contact, &near);
    take_chord(piece, contact->primitive, &near);
    LAMI_TRY(offer_ends(s, &near));
    return offer_curve(s, &near, false);
}

/* How far the exact curves may lie from a piece's lines or points, in the world. */
static lam_status find_straying(const lami_pick_piece *piece, lam_shape *shape, double *out) {
    *out = 0;
    if (shape && shape->exact && piece->snap != LAM_SNAP_END && piece->snap != LAM_SNAP_CENTER)
        LAMI_TRY(lami_shape_edge_straying(shape, out));
    *out *= lami_largest_scale(&piece->transform);
    return LAM_OK;
}

static lam_status probe_piece(void *user, const lami_pick_piece *piece) {
    snapping *s = user;
    if (piece->snap == LAM_SNAP_NONE ||
        !(s->primitives >> lam_array_get_data(piece->array)->primitive & 1U))
        return LAM_OK;
    double straying;
    LAMI_TRY(
        find_straying(piece, s->cap ? s->cap->shape : lam_object_shape(piece->object), &straying));
    lami_probe wide = s->offers.probe;
    wide.tolerance += straying / s->pixel;
    wide.bar = NULL;
    s->recent_count = 0;
    lami_probe *probe = straying > 0.25 * s->pixel ? &wide : &s->offers.probe;
    return lami_probe_piece(&(lami_probing){probe, .touch = touch, .user = s}, piece);
}

/* Its points come first, as they are cheap and may leave its edges nothing to win. */
static lam_status visit_shape(snapping *s, lam_object *object, uint32_t modes) {
    s->primitives = 1U << LAM_POINTS;
    lam_status status = lami_visit_pieces(&s->visitor, object, modes);
    const bool has_point = s->offers.best.hit.object && s->offers.best.dimension == 0;
    const uint32_t on_edges = LAM_SNAP_QUADRANT | LAM_SNAP_INTERSECTION |
                              (has_point ? 0 : LAM_SNAP_EDGE | LAM_SNAP_CENTER);
    s->primitives = 1U << LAM_LINES;
    if (status == LAM_OK && (s->offers.query->snaps & on_edges))
        status = lami_visit_pieces(&s->visitor, object, modes & LAM_SELECT_EDGES);
    s->primitives = UINT_MAX;
    return status;
}

static lam_status visit_object(void *user, uint32_t slot) {
    snapping *s = user;
    lam_object *object = s->offers.query->selector->manager->objects.data[slot];
    if (lami_is_figure(object))
        return LAM_OK;
    const uint32_t modes = lami_query_modes(s->offers.query, object);
    LAMI_TRY(lam_object_shape(object) ? visit_shape(s, object, modes)
                                      : lami_visit_pieces(&s->visitor, object, modes));
    const lam_box box = lam_shape_box(lam_object_shape(object));
    return lami_offers_count(&s->offers, OBJECT_EFFORT,
                             lami_map_point(&object->world, lami_box_center(&box)));
}

static lam_status offer_centers(snapping *s, lam_object *object) {
    const lami_figure figure = lami_figure_of(object);
    if (figure.is_straight || !(s->offers.query->snaps & LAM_SNAP_CENTER))
        return LAM_OK;
    const lam_clip_plane *own;
    const size_t own_count = lam_object_clip_planes(object, &own);
    lami_offerer offerer = {.layer = lam_object_layer(object),
                            .depth_offset = lam_object_depth_offset(object)};
    offerer.plane_count = lami_query_planes(s->offers.query, own, own_count,
                                            lam_object_is_unclipped(object), offerer.planes);
    lam_object *whole = lami_object_whole(object);
    offerer.name = (lami_name){whole, lami_owner(whole, LAM_OWNER_OBJECT, 0), LAM_NONE};
    for (size_t i = 0; i < figure.count; i++) {
        const lam_curve curve = lami_figure_curve(&figure, i);
        const lam_vec3 center = lami_map_point(&object->world, curve.origin);
        if (lami_curve_is_conic(&curve))
            LAMI_TRY(lami_offer_point(&s->offers, &offerer, LAM_SNAP_CENTER, center, center));
    }
    return LAM_OK;
}

static lam_status visit_figure(void *user, uint32_t slot) {
    snapping *s = user;
    lam_object *object = s->offers.query->selector->manager->objects.data[slot];
    const uint32_t modes = lami_query_modes(s->offers.query, object) & LAM_SELECT_OBJECTS;
    if (modes)
        LAMI_TRY(offer_centers(s, object));
    LAMI_TRY(lami_visit_pieces(&s->visitor, object, modes));
    return lami_offers_count(&s->offers, OBJECT_EFFORT, s->offers.probe.ray.origin);
}

/* The centre of a section's circle lies away from the outline, so it is offered only from there. */
static lam_status visit_section(void *user, uint32_t index) {
    snapping *s = user;
    const lami_cap *cap = &s->offers.query->caps->list.data[index];
    if (!cap->outline || !lami_query_modes(s->offers.query, cap->object))
        return LAM_OK;
    s->cap = cap;
    const lam_status status = lami_visit_outline(&s->visitor, cap);
    s->cap = NULL;
    LAMI_TRY(status);
    return lami_offers_count(&s->offers, OBJECT_EFFORT, s->offers.probe.ray.origin);
}

static lam_status walk_trees(snapping *s, lami_snap_walk walk) {
    lami_offers *offers = &s->offers;
    const lami_query *query = offers->query;
    const lami_selector *selector = query->selector;
    const double tolerance = query->options.tolerance;
    offers->walk = walk;
    LAMI_TRY(lami_probe_figures(lami_offers_restart(offers, false), selector->manager, true,
                                visit_figure, s));
    LAMI_TRY(lami_probe_tree(lami_offers_restart(offers, false), &selector->others, tolerance,
                             visit_object, s));
    if (query->caps)
        LAMI_TRY(lami_probe_tree(lami_offers_restart(offers, false), &query->caps->tree, tolerance,
                                 visit_section, s));
    LAMI_TRY(lami_probe_tree(lami_offers_restart(offers, true), &selector->solids, tolerance,
                             visit_object, s));
    return lami_offer_intersections(offers);
}

/* A quick look mostly sees all there is. Where it does not, things are crowded, and a walk outward
 * from the pointer soon finds a point, unless those that it meets are hidden. */
static lam_status search_thin(snapping *s) {
    const lami_snap_walk *done = &s->offers.walk;
    LAMI_TRY(walk_trees(s, (lami_snap_walk){.most_effort = 32, .patience = 32}));
    if (!done->was_cut_short || lami_offers_are_settled(&s->offers))
        return LAM_OK;
    LAMI_TRY(
        walk_trees(s, (lami_snap_walk){.most_effort = 256, .patience = 48, .goes_outward = true}));
    const bool is_in_doubt = done->met_hidden && !done->has_won;
    if (!done->was_cut_short || (lami_offers_have_found(&s->offers) && !is_in_doubt))
        return LAM_OK;
    return walk_trees(s, (lami_snap_walk){.most_effort = 4096, .patience = 4096});
}

/* Moves a hit from a shape's facets to its exact surface. */
static lam_status settle_on_surface(lam_hit *hit) {
    lam_shape *shape = lam_object_shape(hit->object);
    lam_transform from_world;
    if (!shape || hit->on_cap || !lam_transform_invert(hit->object->world, &from_world))
        return LAM_OK;
    const lam_vec3 local = lami_map_point(&from_world, hit->point);
    const lam_surface *surface;
    LAMI_TRY(lami_surface_under(shape, local, lami_map_vector(&from_world, hit->normal), &surface));
    const lam_vec3 exact = surface ? lami_surface_nearest(surface, local, NULL).point : local;
    if (surface && lami_is_finite(exact))
        hit->point = lami_map_point(&hit->object->world, exact);
    return LAM_OK;
}

static lam_status find_surface(const lami_query *query, const lami_aim *aim, lami_ranked_hit *out) {
    lami_query of_surfaces = *query;
    of_surfaces.snaps = LAM_SNAP_SURFACE;
    LAMI_TRY(lami_pick_best(&of_surfaces, aim, out));
    out->snap = LAM_SNAP_SURFACE;
    return settle_on_surface(&out->hit);
}

static lam_status snap_to_grid(const lami_query *query, const lami_aim *aim,
                               const lam_snap_desc *desc, lam_snap *out) {
    const lam_transform frame = desc->grid_frame ? *desc->grid_frame : lami_identity();
    lam_transform inverse;
    LAMI_REQUIRE(lami_transform_is_finite(&frame) && lam_transform_invert(frame, &inverse),
                 "The grid's frame has no inverse");
    const lam_camera *camera = lam_view_camera(query->view);
    const lam_ray ray = lam_camera_ray(camera, aim->x + 0.5, aim->y + 0.5);
    const lam_vec3 origin = lami_map_point(&inverse, ray.origin);
    const lam_vec3 direction = lami_map_vector(&inverse, ray.direction);
    const double distance = -origin.z / direction.z;
    const bool edge_on = fabs(direction.z) < 1e-9 * lami_length(direction);
    if (edge_on || (distance < 0 && lam_camera_projection(camera) == LAM_PERSPECTIVE))
        return LAM_OK;
    lam_vec3 point = lami_along(origin, direction, distance);
    const double step = desc->grid_step;
    if (step > 0)
        point = lami_vec3(step * round(point.x / step), step * round(point.y / step), 0);
    out->kind = LAM_SNAP_GRID;
    out->point = lami_map_point(&frame, lami_vec3(point.x, point.y, 0));
    return LAM_OK;
}

lam_status lami_snap(const lami_query *query, const lami_aim *aim, const lam_snap_desc *desc,
                     lam_snap *out) {
    *out = (lam_snap){.struct_size = sizeof *out, .index = LAM_NONE};
    const lam_camera *camera = lam_view_camera(query->view);
    snapping s;
    s.visitor = (lami_visitor){query, LAMI_WANT_THIN, probe_piece, &s};
    s.pixel = lam_camera_pixel_size(camera, lam_camera_target(camera)) *
              lam_view_pixel_ratio(query->view);
    s.cap = NULL;
    s.primitives = UINT_MAX;
    if (lami_offers_init(&s.offers, query, aim->x, aim->y) &&
        (query->snaps & (LAM_SNAP_POINTS | LAM_SNAP_EDGE)))
        LAMI_TRY(search_thin(&s));
    lami_ranked_hit *best = &s.offers.best;
    if (!best->hit.object && (query->snaps & LAM_SNAP_SURFACE))
        LAMI_TRY(find_surface(query, aim, best));
    const lam_hit *hit = &best->hit;
    if (hit->object)
        *out = (lam_snap){sizeof *out, best->snap, hit->index, hit->point, hit->owner, hit->object};
    const bool wants_plane = !hit->object && (query->snaps & LAM_SNAP_GRID) && !desc->grid;
    return wants_plane ? snap_to_grid(query, aim, desc, out) : LAM_OK;
}
