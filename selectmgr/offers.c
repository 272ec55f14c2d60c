/* Offers are ranked as the hits of a pick are, and the best sets the bar for the rest of the
 * search. Only an offer that would be the best costs a ray, to see whether it is in sight.
 *
 * In a deep assembly nearly all offers are hidden. So each time that the work has doubled, a fan of
 * rays asks whether everything within tolerance is hidden at the depth reached. If so, the search
 * goes no deeper. */
#include "selectmgr/offers.h"

#include "graphic3d/services.h"
#include "selectmgr/point_pick.h"

enum { RAY_EFFORT = 4, FIRST_LOOK = 64, LAST_EFFORT = 16, FAN_RAYS = 16 };

/* Traces meet if they come within this share of their sizes, and of a pixel. */
#define MEETING_SHARE 1e-7
#define MEETING_PIXELS 0.05

/* Walks go ring by ring, so a ring wider than any tolerance makes them go from front to back. */
static void set_bar(lami_offers *offers) {
    const lami_promise promise = {.dimension = !(offers->query->snaps & LAM_SNAP_POINTS),
                                  .display_priority = LAM_PRIORITY_NORMAL};
    offers->bar.ring_width = 1;
    lami_bar_set(&offers->bar, &promise, offers->best.hit.object ? &offers->best : NULL);
    offers->bar.ring_width = offers->walk.goes_outward ? 1 : 1e9;
}

bool lami_offers_init(lami_offers *offers, const lami_query *query, int x, int y) {
    const lam_rect size = lam_view_viewport(query->view);
    offers->query = query;
    offers->best = (lami_ranked_hit){0};
    offers->curve_count = 0;
    if (x < 0 || x >= size.width || y < 0 || y >= size.height ||
        !lami_probe_from_view(&offers->probe, query->view, NULL, x + 0.5, y + 0.5))
        return false;
    offers->probe.bar = &offers->bar;
    offers->bar.depth_origin = lami_view_depth_origin(query->view);
    offers->probe.tolerance = query->options.tolerance;
    return true;
}

bool lami_offers_have_found(const lami_offers *offers) {
    return offers->best.hit.object &&
           (offers->best.dimension == 0 || !(offers->query->snaps & LAM_SNAP_POINTS));
}

bool lami_offers_are_settled(const lami_offers *offers) {
    return lami_offers_have_found(offers) && offers->best.hit.distance < 1;
}

static void limit_effort(lami_offers *offers) {
    const size_t more = lami_offers_are_settled(offers) ? LAST_EFFORT : offers->walk.patience;
    offers->most_effort = offers->walk.most_effort;
    if (lami_offers_have_found(offers))
        offers->most_effort = LAMI_MIN(offers->most_effort, offers->effort + more);
}

const lami_probe *lami_offers_restart(lami_offers *offers, bool is_default_layer) {
    const bool has_walls =
        is_default_layer && !offers->query->options.through && !offers->walk.goes_outward;
    offers->effort = 0;
    offers->next_look = has_walls ? FIRST_LOOK : SIZE_MAX;
    offers->probe.far = HUGE_VAL;
    limit_effort(offers);
    set_bar(offers);
    return &offers->probe;
}

/* The rays lie on a spiral, which spreads them evenly over the disc that is still of interest. */
static lam_status is_walled_off(const lami_offers *offers, double depth, bool *hidden) {
    const lami_probe *probe = &offers->probe;
    const lam_camera *camera = lam_view_camera(offers->query->view);
    const double radius =
        lami_min(probe->tolerance, offers->bar.outer) * lami_probe_unit(probe, depth);
    const lam_vec3 center = lami_along(probe->ray.origin, probe->ray.direction, depth);
    *hidden = depth > probe->near;
    for (int i = FAN_RAYS; i >= 0 && *hidden; i--) {
        const double out = radius * lami_min(sqrt(1.5 * i / FAN_RAYS), 1);
        const lam_vec3 point =
            lami_along(lami_along(center, lam_camera_right(camera), out * cos(2.4 * i)),
                       lam_camera_up(camera), out * sin(2.4 * i));
        LAMI_TRY(lami_point_is_hidden(offers->query, LAM_LAYER_DEFAULT, point, hidden));
    }
    return LAM_OK;
}

lam_status lami_offers_count(lami_offers *offers, size_t effort, lam_vec3 point) {
    offers->effort += effort;
    if (offers->effort >= offers->most_effort) {
        offers->probe.far = -HUGE_VAL;
        offers->walk.was_cut_short = true;
    }
    if (offers->effort < offers->next_look)
        return LAM_OK;
    const double depth = lami_probe_locate(&offers->probe, point).z;
    if (!(depth < offers->probe.far))
        return LAM_OK;
    offers->next_look *= 2;
    bool hidden;
    LAMI_TRY(is_walled_off(offers, depth, &hidden));
    if (hidden)
        offers->probe.far = depth;
    return LAM_OK;
}

static lam_status is_in_sight(lami_offers *offers, const lami_offerer *offerer, lam_vec3 point,
                              bool *shows) {
    const lami_probe *probe = &offers->probe;
    const double pixel = lami_probe_unit(probe, lami_probe_locate(probe, point).z);
    point = lami_along(point, probe->ray.direction, -offerer->depth_offset * pixel);
    bool hidden = false;
    if (!offerer->shows_through && !offers->query->options.through)
        LAMI_TRY(lami_point_is_hidden(offers->query, offerer->layer, point, &hidden));
    *shows = !hidden;
    offers->walk.met_hidden |= hidden;
    return hidden ? lami_offers_count(offers, RAY_EFFORT, point) : LAM_OK;
}

static bool is_kept(const lami_offerer *offerer, lam_vec3 point) {
    return lami_clip_keeps(offerer->planes, offerer->plane_count, point);
}

/* What is offered, where it counts as being for the pointer, and where its sight is judged. */
typedef struct offer {
    lam_snap_kind kind;
    int dimension;
    lam_vec3 point, shown_at, facet_point;
} offer;

/* An end beats what else lies at the same point. */
static bool is_better(const lami_offers *offers, const lami_ranked_hit *ranked) {
    const lami_ranked_hit *best = &offers->best;
    if (!best->hit.object)
        return true;
    const double near = 1e-3 * lami_probe_unit(&offers->probe, best->hit.depth);
    if (ranked->dimension == best->dimension && ranked->snap != best->snap &&
        lami_distance(ranked->hit.point, best->hit.point) < near)
        return ranked->snap < best->snap;
    return lami_compare_hits(ranked, best) < 0;
}

static lam_status consider(lami_offers *offers, const lami_offerer *offerer, offer o) {
    const lam_vec3 seen = lami_probe_locate(&offers->probe, o.shown_at);
    const double distance = hypot(seen.x, seen.y);
    if (!(o.kind & offers->query->snaps) || !(distance <= offers->probe.tolerance) ||
        !(seen.z > offers->probe.near) || !is_kept(offerer, o.shown_at))
        return LAM_OK;
    const lami_name *name = &offerer->name;
    lami_ranked_hit ranked = {.hit = {.object = name->object,
                                      .owner = name->owner,
                                      .index = name->index,
                                      .point = o.point,
                                      .depth = seen.z,
                                      .distance = distance},
                              .dimension = o.dimension,
                              .nearness = (float)(seen.z - offers->bar.depth_origin),
                              .order =
                                  (uint64_t)LAM_PRIORITY_NORMAL << 32 |
                                  offers->query->selector->entries.data[name->object->slot].order,
                              .snap = o.kind};
    lami_hit_set_rings(&ranked, 1);
    bool wins = is_better(offers, &ranked) &&
                lami_query_accepts(offers->query, name->object, name->owner, name->index);
    if (wins)
        LAMI_TRY(is_in_sight(offers, offerer, o.facet_point, &wins));
    if (wins) {
        offers->best = ranked;
        offers->walk.has_won = true;
        set_bar(offers);
        limit_effort(offers);
    }
    return LAM_OK;
}

lam_status lami_offer_point(lami_offers *offers, const lami_offerer *offerer, lam_snap_kind kind,
                            lam_vec3 point, lam_vec3 facet_point) {
    return consider(offers, offerer, (offer){kind, 0, point, point, facet_point});
}

static lam_status offer_on_curve(lami_offers *offers, const lami_near_curve *curve,
                                 lam_snap_kind kind, lam_vec3 point) {
    return lami_offer_point(offers, &curve->offerer, kind, point,
                            curve->lies_on_facets ? curve->contact : point);
}

static lam_status offer_quadrants(lami_offers *offers, const lami_near_curve *curve,
                                  bool has_own_axes) {
    const lam_curve *conic = &curve->trace.curve;
    double first = 0;
    if (!has_own_axes && conic->kind == LAM_CURVE_CIRCLE) {
        const int axis = hypot(conic->axis.y, conic->axis.z) > 1e-6 ? 0 : 1;
        first = atan2(lami_component(lami_cross(conic->axis, conic->x_axis), axis),
                      lami_component(conic->x_axis, axis));
    }
    for (int i = 0; i < 4; i++)
        if (lami_conic_has_angle(conic, first + i * LAMI_PI / 2))
            LAMI_TRY(offer_on_curve(offers, curve, LAM_SNAP_QUADRANT,
                                    lami_trace_at(&curve->trace, first + i * LAMI_PI / 2).point));
    return LAM_OK;
}

static bool is_same_curve(const lami_near_curve *a, const lami_near_curve *b) {
    return a->offerer.source == b->offerer.source && a->part == b->part && !a->is_chord &&
           lami_distance(a->trace.curve.origin, b->trace.curve.origin) == 0;
}

/* That of the same curve, or a free one, or that of the farthest. */
static size_t place_for(const lami_offers *offers, const lami_near_curve *curve) {
    size_t farthest = 0;
    for (size_t i = 0; i < offers->curve_count; i++) {
        if (is_same_curve(&offers->curves[i], curve))
            return i;
        farthest = offers->curves[i].distance > offers->curves[farthest].distance ? i : farthest;
    }
    return offers->curve_count < LAMI_CROSSED_CURVES ? offers->curve_count : farthest;
}

static lam_status keep_curve(lami_offers *offers, const lami_near_curve *curve) {
    const size_t place = place_for(offers, curve);
    if (place < offers->curve_count && offers->curves[place].distance <= curve->distance)
        return LAM_OK;
    const lami_name *name = &curve->offerer.name;
    bool keeps = lami_query_accepts(offers->query, name->object, name->owner, name->index);
    if (keeps && curve->lies_on_facets)
        LAMI_TRY(is_in_sight(offers, &curve->offerer, curve->contact, &keeps));
    if (keeps) {
        offers->curves[place] = *curve;
        offers->curve_count = LAMI_MAX(offers->curve_count, place + 1);
    }
    return LAM_OK;
}

lam_status lami_offer_curve(lami_offers *offers, lami_near_curve *curve, bool has_own_axes) {
    const uint32_t kinds = offers->query->snaps;
    const lami_trace *trace = &curve->trace;
    lami_trace_aim(&curve->trace, &offers->probe);
    const lam_vec3 nearest = lami_trace_at(trace, trace->t).point;
    const lam_vec3 seen = lami_probe_locate(&offers->probe, nearest);
    curve->distance = hypot(seen.x, seen.y);
    if (!(curve->distance <= offers->probe.tolerance))
        return LAM_OK;
    const bool is_conic = lami_curve_is_conic(&trace->curve);
    offer o = {LAM_SNAP_EDGE, 1, nearest, nearest,
               curve->lies_on_facets ? curve->contact : nearest};
    if (is_conic && !(kinds & LAM_SNAP_EDGE)) {
        o.kind = LAM_SNAP_CENTER;
        o.point = lami_map_point(&trace->to_world, trace->curve.origin);
    }
    LAMI_TRY(consider(offers, &curve->offerer, o));
    if (is_conic && (kinds & LAM_SNAP_QUADRANT))
        LAMI_TRY(offer_quadrants(offers, curve, has_own_axes));
    return kinds & LAM_SNAP_INTERSECTION ? keep_curve(offers, curve) : LAM_OK;
}

static double extent_of(const lami_trace *trace) {
    return (trace->curve.last - trace->curve.first) *
           lami_length(lami_trace_at(trace, trace->t).derivative);
}

/* A line may cross a circle twice within tolerance, so the search starts from both sides too. */
static lam_status offer_meetings(lami_offers *offers, const lami_near_curve *a,
                                 const lami_near_curve *b) {
    if (a->is_chord && b->is_chord && a->offerer.source == b->offerer.source && a->part == b->part)
        return LAM_OK;
    const double pixel =
        lami_probe_unit(&offers->probe, lami_probe_locate(&offers->probe, a->contact).z);
    const double gap = lami_min(MEETING_SHARE * (extent_of(&a->trace) + extent_of(&b->trace)),
                                MEETING_PIXELS * pixel) +
                       1e-14 * lami_length(a->contact);
    const int sides =
        a->trace.curve.kind != LAM_CURVE_LINE || b->trace.curve.kind != LAM_CURVE_LINE;
    for (int side = -sides; side <= sides; side++) {
        lam_vec3 point;
        if (lami_traces_meet(&a->trace, &b->trace, side * offers->probe.tolerance * pixel, gap,
                             &point) &&
            is_kept(&b->offerer, point))
            LAMI_TRY(offer_on_curve(offers, a->distance <= b->distance ? a : b,
                                    LAM_SNAP_INTERSECTION, point));
    }
    return LAM_OK;
}

lam_status lami_offer_intersections(lami_offers *offers) {
    for (size_t i = 0; i < offers->curve_count; i++)
        for (size_t k = 0; k < i; k++)
            LAMI_TRY(offer_meetings(offers, &offers->curves[i], &offers->curves[k]));
    return LAM_OK;
}
