#include "selectmgr/frustum.h"

#include "graphic3d/services.h"

/* a * p + b * q */
static lam_plane combine(double a, lam_plane p, double b, lam_plane q) {
    return (lam_plane){a * p.a + b * q.a, a * p.b + b * q.b, a * p.c + b * q.c, a * p.d + b * q.d};
}

bool lami_frustum_init(lami_frustum *frustum, const lam_view *view, lami_point2 min,
                       lami_point2 max, const lami_lasso *lasso) {
    lam_viewpoint viewpoint;
    const lam_rect size = lam_view_viewport(view);
    if (size.width <= 0 || size.height <= 0 || !lami_view_viewpoint(view, NULL, &viewpoint))
        return false;
    const lam_transform *rotation = &viewpoint.rotation;
    const lam_plane right = lami_plane_through(viewpoint.eye, lami_row(rotation, 0));
    const lam_plane up = lami_plane_through(viewpoint.eye, lami_row(rotation, 1));
    frustum->depth = lami_plane_through(viewpoint.eye, lami_scale(lami_row(rotation, 2), -1));
    frustum->w = viewpoint.perspective ? frustum->depth : (lam_plane){.d = 1};
    frustum->x = combine(size.width / 2.0, frustum->w, 1 / viewpoint.pixel_size, right);
    frustum->y = combine(size.height / 2.0, frustum->w, -1 / viewpoint.pixel_size, up);
    frustum->sides[0] = combine(1, frustum->x, -min.x, frustum->w);
    frustum->sides[1] = combine(-1, frustum->x, max.x, frustum->w);
    frustum->sides[2] = combine(1, frustum->y, -min.y, frustum->w);
    frustum->sides[3] = combine(-1, frustum->y, max.y, frustum->w);
    frustum->lasso = lasso;
    frustum->plane_count = 0;
    return true;
}

void lami_frustum_pull(const lami_frustum *world, const lami_pick_piece *piece, lami_frustum *out) {
    const lam_transform *model = &piece->transform;
    out->x = lami_pull_plane(model, world->x);
    out->y = lami_pull_plane(model, world->y);
    out->w = lami_pull_plane(model, world->w);
    out->depth = lami_pull_plane(model, world->depth);
    for (int i = 0; i < 4; i++)
        out->sides[i] = lami_pull_plane(model, world->sides[i]);
    out->lasso = world->lasso;
    out->plane_count = piece->plane_count;
    for (size_t i = 0; i < piece->plane_count; i++)
        out->planes[i] = (lam_clip_plane){lami_pull_plane(model, piece->planes[i].plane),
                                          piece->planes[i].chained};
}

bool lami_frustum_bounds(const lami_frustum *frustum, const lam_box *box, lami_point2 *min,
                         lami_point2 *max) {
    double nearest;
    double farthest;
    lami_plane_range(frustum->w, box, &nearest, &farthest);
    if (!(nearest > 0))
        return false;
    *min = *max = lami_frustum_project(frustum, box->min);
    for (unsigned i = 1; i < 8; i++) {
        const lami_point2 p = lami_frustum_project(frustum, lami_box_corner(box, i));
        *min = (lami_point2){lami_min(min->x, p.x), lami_min(min->y, p.y)};
        *max = (lami_point2){lami_max(max->x, p.x), lami_max(max->y, p.y)};
    }
    return true;
}

unsigned lami_frustum_classify_box(const lami_frustum *frustum, const lam_box *box) {
    unsigned verdict = LAMI_TOUCHES;
    for (int i = 0; i < 4; i++) {
        double low;
        double high;
        lami_plane_range(frustum->sides[i], box, &low, &high);
        if (high < 0)
            return LAMI_ESCAPES;
        if (low < 0)
            verdict = LAMI_STRADDLES;
    }
    if (!frustum->lasso)
        return verdict;
    lami_point2 min;
    lami_point2 max;
    if (!lami_frustum_bounds(frustum, box, &min, &max))
        return LAMI_STRADDLES;
    return lami_lasso_classify(frustum->lasso,
                               (lami_point2[]){min, {max.x, min.y}, max, {min.x, max.y}}, 4);
}

static bool clip_to_sides(const lami_frustum *frustum, lami_convex *convex) {
    bool clips = false;
    for (int i = 0; i < 4; i++)
        clips |= lami_clip_convex(convex, frustum->sides[i]);
    return clips;
}

typedef struct part_search {
    const lami_frustum *frustum;
    unsigned verdict;
    bool (*visit)(void *user, const lami_convex *part);
    void *user;
} part_search;

static void load(const lam_array_data *data, uint32_t primitive, lami_convex *out) {
    out->count = lami_corner_count(data);
    for (size_t i = 0; i < out->count; i++)
        out->corners[i] = lami_mesh_point(data, out->count * primitive + i);
}

static bool classify_part(void *user, lami_convex *part) {
    const lami_frustum *frustum = ((part_search *)user)->frustum;
    unsigned *verdict = &((part_search *)user)->verdict;
    if (clip_to_sides(frustum, part))
        *verdict |= LAMI_ESCAPES;
    if (part->count > 0 && frustum->lasso) {
        lami_point2 points[LAMI_COUNT(part->corners)];
        for (size_t i = 0; i < part->count; i++)
            points[i] = lami_frustum_project(frustum, part->corners[i]);
        *verdict |= lami_lasso_classify(frustum->lasso, points, part->count);
    } else if (part->count > 0) {
        *verdict |= LAMI_TOUCHES;
    }
    return *verdict == LAMI_STRADDLES;
}

/* Bit i is set if the point is outside side i. */
static inline unsigned outside_of(const lami_frustum *frustum, lam_vec3 point) {
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; i++)
        bits |= (unsigned)(lami_plane_value(frustum->sides[i], point) < 0) << i;
    return bits;
}

unsigned lami_frustum_classify_convex(const lami_frustum *frustum, lami_convex *polygon) {
    if (frustum->plane_count == 0) {
        unsigned any = 0;
        unsigned all = ~0U;
        for (size_t i = 0; i < polygon->count; i++) {
            const unsigned bits = outside_of(frustum, polygon->corners[i]);
            any |= bits;
            all &= bits;
        }
        if (all)
            return LAMI_ESCAPES;
        if (!any && !frustum->lasso)
            return LAMI_TOUCHES;
    }
    part_search search = {frustum};
    lami_visit_kept(polygon, frustum->planes, frustum->plane_count, classify_part, &search);
    return search.verdict;
}

unsigned lami_frustum_classify_primitive(const lami_frustum *frustum, const lam_array_data *data,
                                         uint32_t primitive) {
    lami_convex polygon;
    load(data, primitive, &polygon);
    return lami_frustum_classify_convex(frustum, &polygon);
}

static bool offer_part(void *user, lami_convex *part) {
    const part_search *search = user;
    clip_to_sides(search->frustum, part);
    return part->count > 0 && search->visit(search->user, part);
}

bool lami_frustum_find_part(const lami_frustum *frustum, const lam_array_data *data,
                            uint32_t primitive, bool (*visit)(void *user, const lami_convex *part),
                            void *user) {
    lami_convex polygon;
    load(data, primitive, &polygon);
    return lami_visit_kept(&polygon, frustum->planes, frustum->plane_count, offer_part,
                           &(part_search){frustum, 0, visit, user});
}
