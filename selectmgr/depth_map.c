/* A small rasterizer with one depth per pixel. First the surfaces in the region are drawn into the
 * map, skipping the clusters that it already hides. Then each primitive is asked whether it shows.
 * A triangle is rasterized again, and shows if it is the nearest at some pixel. A line or a point
 * has no pixels of its own, so it is sampled, and a ray decides each sample that the map cannot
 * rule out. */
#include "selectmgr/depth_map.h"

#include "graphic3d/services.h"
#include "selectmgr/point_pick.h"

#include <float.h>

/* A line is looked for once in this many pixels of its length. */
#define LINE_SAMPLE_SPACING 4

/* A line may lie this many pixels deeper than the depths around it, as in an inside corner, and
 * still be worth a ray. */
#define LINE_DEPTH_SLACK 8

/* The pixels of the map whose centres lie between two positions. */
static lam_rect centers_between(lam_rect within, lami_point2 min, lami_point2 max) {
    const double right = within.x + within.width;
    const double bottom = within.y + within.height;
    const int x = (int)ceil(LAMI_CLAMP(min.x - 0.5, within.x, right));
    const int y = (int)ceil(LAMI_CLAMP(min.y - 0.5, within.y, bottom));
    return (lam_rect){x, y, (int)LAMI_CLAMP(max.x + 0.5, x, right) - x,
                      (int)LAMI_CLAMP(max.y + 0.5, y, bottom) - y};
}

static float *depth_at(const lami_depth_map *map, int x, int y) {
    return &map->depths[(size_t)(y - map->pixels.y) * map->pixels.width + (x - map->pixels.x)];
}

lam_status lami_depth_map_init(lami_depth_map *map, const lami_query *query,
                               const lami_frustum *world, lami_point2 min, lami_point2 max) {
    const lam_rect size = lam_view_viewport(query->view);
    const lam_rect pixels = centers_between((lam_rect){0, 0, size.width, size.height}, min, max);
    *map = (lami_depth_map){query, world, pixels,
                            lam_alloc((size_t)pixels.width * pixels.height + 1, sizeof(float))};
    if (!map->depths)
        return LAM_ERROR_MEMORY;
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            const lami_point2 center = {x + 0.5, y + 0.5};
            const bool inside = !world->lasso || lami_lasso_contains(world->lasso, center);
            *depth_at(map, x, y) = inside ? INFINITY : -INFINITY;
        }
    }
    return LAM_OK;
}

void lami_depth_map_finish(lami_depth_map *map) {
    lam_free(map->depths);
}

static bool is_any_beyond(const lami_depth_map *map, lam_rect pixels, double depth) {
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            if (*depth_at(map, x, y) >= depth)
                return true;
    return false;
}

/* Whether something at this depth between two positions may show, be it a line between pixels. */
static bool may_show(const lami_depth_map *map, lami_point2 min, lami_point2 max, double depth,
                     double w) {
    const lami_frustum *world = map->world;
    const double pixel = w / lami_length(lami_plane_normal(world->x));
    const lam_rect pixels = centers_between(map->pixels, (lami_point2){min.x - 1, min.y - 1},
                                            (lami_point2){max.x + 1, max.y + 1});
    return is_any_beyond(map, pixels, depth - LINE_DEPTH_SLACK * pixel - fabs(depth) * FLT_EPSILON);
}

bool lami_depth_map_may_show(const lami_depth_map *map, const lami_frustum *frustum,
                             const lam_box *box) {
    lami_point2 min;
    lami_point2 max;
    if (!lami_frustum_bounds(frustum, box, &min, &max))
        return true;
    double nearest;
    double farthest;
    lami_plane_range(frustum->depth, box, &nearest, &farthest);
    return may_show(map, min, max, nearest, lami_plane_value(frustum->w, lami_box_center(box)));
}

int lami_depth_map_compare_layer(const lami_depth_map *map, const lami_pick_piece *piece) {
    if (piece->layer == LAM_LAYER_DEFAULT)
        return 0;
    const uint32_t rank = lami_scene_layer_rank(map->query->selector->manager->scene, piece->layer);
    return (rank > map->query->default_rank) - (rank < map->query->default_rank);
}

typedef struct raster {
    const lami_depth_map *map;
    const lami_frustum *frustum;
    const lami_pick_piece *piece;
    bool writes; /* Otherwise it stops at the first pixel that shows. */
    bool mirrored;
    int layer;
    lam_status status;
} raster;

/* A corner on the screen, with the two quantities that vary evenly across it. */
typedef struct vertex {
    lami_point2 at;
    double depth_over_w, one_over_w;
} vertex;

static vertex to_vertex(const lami_frustum *frustum, lam_vec3 point) {
    const double one_over_w = 1 / lami_plane_value(frustum->w, point);
    return (vertex){lami_frustum_project(frustum, point),
                    lami_plane_value(frustum->depth, point) * one_over_w, one_over_w};
}

static double twice_area(lami_point2 a, lami_point2 b, lami_point2 c) {
    return (a.x - c.x) * (b.y - c.y) - (a.y - c.y) * (b.x - c.x);
}

static bool fill_triangle(const raster *r, const vertex *a, const vertex *b, const vertex *c) {
    /* With y down, a front face has a negative area. */
    const double area = twice_area(a->at, b->at, c->at);
    if (!isnormal(area) || (r->piece->culls_back_faces && (area > 0) != r->mirrored))
        return false;
    const lam_rect pixels =
        centers_between(r->map->pixels,
                        (lami_point2){lami_min(a->at.x, lami_min(b->at.x, c->at.x)),
                                      lami_min(a->at.y, lami_min(b->at.y, c->at.y))},
                        (lami_point2){lami_max(a->at.x, lami_max(b->at.x, c->at.x)),
                                      lami_max(a->at.y, lami_max(b->at.y, c->at.y))});
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            const lami_point2 center = {x + 0.5, y + 0.5};
            const double u = twice_area(b->at, c->at, center) * area;
            const double v = twice_area(c->at, a->at, center) * area;
            const double w = twice_area(a->at, b->at, center) * area;
            if (u < 0 || v < 0 || w < 0)
                continue;
            const float depth =
                (float)((u * a->depth_over_w + v * b->depth_over_w + w * c->depth_over_w) /
                        (u * a->one_over_w + v * b->one_over_w + w * c->one_over_w));
            float *stored = depth_at(r->map, x, y);
            if (r->writes)
                *stored = LAMI_MIN(depth, *stored);
            else if (*stored >= (r->layer == 0 ? depth : -FLT_MAX * (float)r->layer))
                return true;
        }
    }
    return false;
}

static bool fill_part(void *user, const lami_convex *part) {
    const raster *r = user;
    if (part->count < 3)
        return false;
    const vertex first = to_vertex(r->frustum, part->corners[0]);
    vertex previous = to_vertex(r->frustum, part->corners[1]);
    for (size_t i = 2; i < part->count; i++) {
        const vertex next = to_vertex(r->frustum, part->corners[i]);
        if (fill_triangle(r, &first, &previous, &next))
            return true;
        previous = next;
    }
    return false;
}

static raster begin_raster(const lami_depth_map *map, const lami_frustum *frustum,
                           const lami_pick_piece *piece) {
    return (raster){.map = map,
                    .frustum = frustum,
                    .piece = piece,
                    .mirrored = lami_determinant(&piece->transform) < 0,
                    .layer = lami_depth_map_compare_layer(map, piece)};
}

lam_status lami_depth_map_draw(void *map, const lami_pick_piece *piece) {
    lami_frustum frustum;
    lami_frustum_pull(((const lami_depth_map *)map)->world, piece, &frustum);
    raster r = begin_raster(map, &frustum, piece);
    r.writes = true;
    if (piece->persistence || r.layer != 0)
        return LAM_OK;
    const lam_array_data *data = lam_array_get_data(piece->array);
    lami_tree tree;
    LAMI_TRY(lami_tree_init(&tree, piece->array));
    for (uint32_t i = 0; i < tree.clusters.node_count;) {
        const lam_cluster_node *node = &tree.clusters.nodes[i];
        const lam_box box = lami_float_box(node->min, node->max);
        if (!lami_depth_map_may_show(map, &frustum, &box)) {
            i = node->next;
            continue;
        }
        if (!lami_tree_is_leaf(&tree, i++))
            continue;
        for (uint32_t place = node->first; place < node->first + node->count; place++) {
            const uint32_t primitive = lam_clusters_primitive(&tree.clusters, place);
            if (!lami_piece_hides(piece, lami_element_of(data, primitive)))
                lami_frustum_find_part(&frustum, data, primitive, fill_part, &r);
        }
    }
    return LAM_OK;
}

/* The map is too coarse to tell a hidden line from one on a silhouette, so a ray decides. */
static bool point_shows(raster *r, lam_vec3 point) {
    const lami_frustum *frustum = r->frustum;
    const lami_point2 at = lami_frustum_project(frustum, point);
    if (frustum->lasso && !lami_lasso_contains(frustum->lasso, at))
        return false;
    if (r->layer > 0 || r->piece->ignores_depth)
        return true;
    if (!may_show(r->map, at, at, lami_plane_value(frustum->depth, point),
                  lami_plane_value(frustum->w, point)))
        return false;
    bool hidden;
    r->status = lami_point_is_hidden(r->map->query, LAM_LAYER_DEFAULT,
                                     lami_map_point(&r->piece->transform, point), &hidden);
    return r->status != LAM_OK || !hidden;
}

/* The ends are passed over, since a hidden edge may end at a corner that is in sight. */
static bool sample_part(void *user, const lami_convex *part) {
    raster *r = user;
    const lam_vec3 from = part->corners[0];
    const lam_vec3 to = part->corners[part->count - 1];
    const lami_point2 a = lami_frustum_project(r->frustum, from);
    const lami_point2 b = lami_frustum_project(r->frustum, to);
    const double longest = r->map->pixels.width + r->map->pixels.height;
    const int count =
        1 + (int)(lami_min(hypot(b.x - a.x, b.y - a.y), longest) / LINE_SAMPLE_SPACING);
    for (int i = 0; i < count; i++)
        if (point_shows(r, lami_lerp(from, to, (i + 0.5) / count)))
            return true;
    return false;
}

lam_status lami_depth_map_shows(const lami_depth_map *map, const lami_frustum *frustum,
                                const lami_pick_piece *piece, uint32_t primitive, bool *shows) {
    const lam_array_data *data = lam_array_get_data(piece->array);
    raster r = begin_raster(map, frustum, piece);
    *shows = lami_frustum_find_part(frustum, data, primitive,
                                    data->primitive == LAM_TRIANGLES ? fill_part : sample_part, &r);
    return r.status;
}
