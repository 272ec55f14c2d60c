/* A triangle hides the points that lie within four half-spaces: three through its sides and the
 * eye, and one behind its plane. Each is linear along a stroke, so the hidden span is exact. A tree
 * of the parts, and one of each part's triangles, find those that a stroke may pass behind, the
 * nearest first. The search ends once nothing of the stroke is left.
 *
 * Most strokes are wholly hidden, and by what hid the stroke before. So that triangle is tried
 * first and its part next, and the parts that lie deep within an assembly never get a tree. */
#include "shape/hidden/occlusion.h"

#include "shape/hidden/part.h"

/* Parts with more triangles get their trees at the start, lest several threads make the same. */
#define LARGE_PART 20000

typedef struct search {
    const lami_occlusion *scene;
    const lami_stroke *stroke;
    lami_lookout *lookout;
    double shortest, zoom;
    lami_screen_probe probe;
    const lami_occluders *part, *first_part;
    lam_status status;
} search;

static lam_status need_occluders(const lami_occlusion *scene, uint32_t part,
                                 const lami_occluders **out) {
    lami_occluders *known =
        atomic_load_explicit(&scene->slots[part].occluders, memory_order_acquire);
    lami_occluders *made = NULL;
    if (!known)
        LAMI_TRY(lami_occluders_create(scene->hlr, part, &made));
    if (made && atomic_compare_exchange_strong(&scene->slots[part].occluders, &known, made))
        known = made;
    else
        lami_occluders_destroy(made);
    *out = known;
    return LAM_OK;
}

typedef struct survey {
    lami_occlusion *scene;
    lam_box *boxes; /* Projected. Empty for a part that hides nothing. */
    LAMI_VECTOR(uint32_t) large;
    lami_grouping grouping;
    atomic_bool has_failed;
} survey;

static lam_status survey_part(survey *work, uint32_t index) {
    const lami_hlr *hlr = work->scene->hlr;
    lami_hlr_part part;
    LAMI_TRY(lami_place_part(hlr, index, &part));
    const size_t triangles = lam_shape_triangle_count(part.placed->shape);
    work->boxes[index] = lami_box_empty();
    if (triangles == 0 || lami_box_is_empty(&part.box))
        return LAM_OK;
    for (unsigned corner = 0; corner < 8; corner++)
        lami_box_add_point(&work->boxes[index],
                           lami_hlr_project(hlr, lami_box_corner(&part.box, corner)));
    return triangles > LARGE_PART ? LAMI_PUSH(work->large, index) : LAM_OK;
}

static bool part_box(void *user, uint32_t part, lam_box *box) {
    *box = ((const survey *)user)->boxes[part];
    return !lami_box_is_empty(box);
}

static size_t part_corners(void *user, uint32_t part, lami_slabs *points) {
    const survey *work = user;
    for (unsigned i = 0; i < 4; i++)
        points[i] =
            lami_to_slabs(&work->scene->parts.frame, lami_box_corner(&work->boxes[part], i));
    return 4;
}

static void prepare_large(void *user, size_t index, unsigned worker) {
    (void)worker;
    survey *work = user;
    const lami_occluders *made = NULL;
    if (need_occluders(work->scene, work->large.data[index], &made) != LAM_OK)
        work->has_failed = true;
}

static lam_status index_parts(survey *work) {
    lami_occlusion *scene = work->scene;
    const size_t count = scene->hlr->desc->part_count;
    for (uint32_t i = 0; i < count; i++)
        LAMI_TRY(survey_part(work, i));
    LAMI_TRY(lami_group_boxes(count, part_box, work, &work->grouping));
    if (work->grouping.count == 0)
        return LAM_OK;
    /* Floats are finest around a part from the midst of the others. */
    size_t middle = work->grouping.count / 2;
    while (work->grouping.data[middle] == LAM_NONE)
        middle--;
    const lam_box *box = &work->boxes[work->grouping.data[middle]];
    const lam_transform axes = lami_identity();
    const bool is_huge = scene->hlr->perspective && box->min.z < -1e3 * scene->hlr->focus;
    scene->parts.frame =
        lami_screen_frame_of(&axes, is_huge ? lami_vec3(0, 0, 0) : box->min, scene->hlr->size);
    LAMI_TRY(lami_screen_tree_build(&scene->parts, work->grouping.data, work->grouping.count,
                                    part_corners, work));
    lam_parallel_for(work->large.count, 0, prepare_large, work);
    return work->has_failed
               ? lam_fail(LAM_ERROR_MEMORY, "out of memory while removing hidden lines")
               : LAM_OK;
}

lam_status lami_occlusion_init(lami_occlusion *scene, const lami_hlr *hlr) {
    const size_t count = hlr->desc->part_count;
    *scene = (lami_occlusion){hlr, .slots = lam_alloc(count, sizeof(*scene->slots))};
    survey work = {scene, lam_alloc(count, sizeof(lam_box))};
    const lam_status status = scene->slots && work.boxes ? index_parts(&work) : LAM_ERROR_MEMORY;
    lam_free(work.boxes);
    LAMI_FREE_VECTOR(work.large);
    LAMI_FREE_VECTOR(work.grouping);
    return status;
}

void lami_occlusion_finish(lami_occlusion *scene) {
    for (size_t i = 0; scene->slots && i < scene->hlr->desc->part_count; i++)
        lami_occluders_destroy(scene->slots[i].occluders);
    lam_free(scene->slots);
    lami_screen_tree_finish(&scene->parts);
}

/* How far behind an occluder a stroke may be, and still lie on it. The facets of two bodies that
 * share a curved surface, such as a shaft and its bore, cut through each other by their sag. */
static double contact_depth(const lami_slack *stroke, const lami_slack *occluder) {
    const float rounding = 3 * (stroke->precision + occluder->precision);
    if (stroke->body == occluder->body || occluder->sag <= rounding)
        return (double)rounding;
    return (double)(rounding + stroke->sag + occluder->sag);
}

static inline double value_at(const lam_plane *plane, const lam_vec3 *p) {
    return plane->a * p->x + plane->b * p->y + plane->c * p->z + plane->d;
}

/* Along the silhouette of a refined shape, many of its triangles are seen nearly edge-on, and their
 * overlap would cover it. They have no cracks, and it runs through their very corners. */
static double overlap_for(const lami_shadow *shadow, const lami_stroke *stroke) {
    const bool is_own = stroke->source == LAM_FROM_SILHOUETTE && shadow->part->is_refined &&
                        stroke->slack.body >> 32U == shadow->slack.body >> 32U;
    return lami_overlap(&shadow->slack) * (is_own ? 1e-4 : 1);
}

static bool find_hidden(lami_shadow *shadow, const lami_stroke *stroke, lami_span *out) {
    const double start = value_at(&shadow->behind, &stroke->from);
    const double end = value_at(&shadow->behind, &stroke->to);
    const double overlap = overlap_for(shadow, stroke);
    if (!(shadow->height >= overlap) || lami_max(start, end) <= overlap)
        return false;
    *out = (lami_span){0, 1};
    for (size_t k = 0; k < 3; k++) {
        const double a = value_at(&shadow->sides[k], &stroke->from);
        const double b = value_at(&shadow->sides[k], &stroke->to);
        if (lami_min(a, b) < -overlap && !lami_span_narrow(out, a, b))
            return false;
    }
    /* The tolerance decides whether it is hidden at all, but does not move the split. */
    const double deepest = start + (end - start) * (end > start ? out->to : out->from);
    if (!shadow->has_slack && deepest <= contact_depth(&stroke->slack, &shadow->slack)) {
        shadow->slack = lami_occluder_slack(shadow->part, shadow->key);
        shadow->has_slack = true;
    }
    return deepest > contact_depth(&stroke->slack, &shadow->slack) &&
           lami_span_narrow(out, start, end);
}

static void cast_shadow(const lami_hlr *hlr, const lami_occluders *part, uint32_t key,
                        lami_shadow *out) {
    lam_vec3 corners[3];
    lami_occluder_corners(part, key, corners);
    out->part = part;
    out->key = key;
    out->slack = part->slack;
    out->has_slack = false;
    out->height = HUGE_VAL;
    const lam_vec3 normal =
        lami_cross(lami_sub(corners[1], corners[0]), lami_sub(corners[2], corners[0]));
    const double turn = lami_dot(normal, lami_hlr_sight(hlr, corners[0]));
    out->behind =
        lami_plane_through(corners[0], lami_scale(normal, copysign(1, turn) / lami_length(normal)));
    for (size_t from = 2, to = 0; to < 3; from = to++) {
        const lam_vec3 a = corners[from];
        const lam_vec3 across = lami_cross(lami_hlr_sight(hlr, a), lami_sub(corners[to], a));
        const double scale = copysign(1, turn) / lami_length(across);
        out->sides[from] = lami_plane_through(a, lami_scale(across, scale));
        out->height = lami_min(out->height, isnan(turn * scale) ? 0 : turn * scale);
    }
    out->box.min = out->box.max = lami_hlr_project(hlr, corners[0]);
    for (size_t k = 1; k < 3; k++)
        lami_box_add_point(&out->box, lami_hlr_project(hlr, corners[k]));
}

/* Where the point at the share `t` of the stroke lies on its projection. */
static float share_on_screen(const search *s, double t) {
    const double far = t * s->stroke->to.z;
    return (float)(s->scene->hlr->perspective ? far / (far + (1 - t) * s->stroke->from.z) : t);
}

static void hide(search *s, lami_span hidden) {
    lami_spans *visible = &s->lookout->visible;
    s->status = lami_spans_remove(visible, hidden, s->shortest);
    const bool is_over = s->status != LAM_OK || visible->count == 0;
    s->probe.first = is_over ? 1 : share_on_screen(s, visible->data[0].from);
    s->probe.last = is_over ? 0 : share_on_screen(s, visible->data[visible->count - 1].to);
}

static void try_triangle(void *user, uint32_t key) {
    search *s = user;
    lami_lookout *lookout = s->lookout;
    const uint32_t hash = key + 37 * (uint32_t)(s->part->slack.body >> 32U);
    lami_shadow *shadow = &lookout->recent[hash % LAMI_COUNT(lookout->recent)];
    if (shadow->part != s->part || shadow->key != key)
        cast_shadow(s->scene->hlr, s->part, key, shadow);
    s->probe.work++;
    lami_span hidden;
    if (!find_hidden(shadow, s->stroke, &hidden))
        return;
    hide(s, hidden);
    if (hidden.to == 1) {
        lookout->last = shadow;
        lookout->last_part = s->part;
    }
}

static void search_part(search *s, const lami_occluders *part) {
    s->part = part;
    lami_screen_tree_search(&part->tree, &s->probe, s->zoom * lami_overlap(&part->slack),
                            try_triangle, s);
}

static void try_part(void *user, uint32_t index) {
    search *s = user;
    const lami_occluders *part = NULL;
    s->status = need_occluders(s->scene, index, &part);
    if (s->status != LAM_OK)
        s->probe.last = -1;
    else if (part != s->first_part)
        search_part(s, part);
}

static void try_last_shadow(search *s) {
    lami_shadow *shadow = s->lookout->last;
    lam_box box = {s->probe.from, s->probe.from};
    lami_box_add_point(&box, s->probe.to);
    box.min.z = -HUGE_VAL;
    lami_span hidden;
    if (lami_boxes_overlap(&box, &shadow->box) && find_hidden(shadow, s->stroke, &hidden))
        hide(s, hidden);
}

lam_status lami_find_visible(const lami_occlusion *scene, const lami_stroke *stroke,
                             double shortest, lami_lookout *lookout) {
    const lami_hlr *hlr = scene->hlr;
    lookout->visible.count = 0;
    LAMI_TRY(LAMI_PUSH(lookout->visible, (lami_span){0, 1}));
    search s = {scene,
                stroke,
                lookout,
                shortest,
                lami_hlr_zoom(hlr, lami_min(stroke->from.z, stroke->to.z)),
                {lami_hlr_project(hlr, stroke->from), lami_hlr_project(hlr, stroke->to), 0, 1},
                .first_part = lookout->last_part};
    if (s.first_part)
        try_last_shadow(&s);
    if (s.first_part && s.probe.first <= s.probe.last)
        search_part(&s, s.first_part);
    if (s.probe.first <= s.probe.last)
        lami_screen_tree_search(&scene->parts, &s.probe, 0, try_part, &s);
    lookout->work += 1 + s.probe.work;
    return s.status;
}
