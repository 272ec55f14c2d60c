#include "selectmgr/walls.h"

#include "selectmgr/ranking.h"
#include "selectmgr/trace.h"

/* A point is hidden once it lies behind a facet by this share of a pixel, and of the facet's array.
 */
#define SIGHT_PIXEL_SLACK 0.02
#define SIGHT_SIZE_SLACK 1e-6

/* These keep clear of rounding at a wall's sides, and of walls that are seen edge on. */
#define LEAST_WEIGHT 1e-6
#define LEAST_COSINE 0.05

static double slack_of(double pixel, double extent) {
    return SIGHT_PIXEL_SLACK * pixel + SIGHT_SIZE_SLACK * extent;
}

double lami_sight_slack(const lami_pick_piece *piece, double pixel) {
    return slack_of(pixel, lami_array_extent(piece->array, &piece->transform));
}

/* Of a located triangle at a place on the screen, or infinity beside it. */
static double depth_at(const lami_probe *probe, const lam_vec3 *seen, double x, double y) {
    double areas[3];
    for (int i = 0; i < 3; i++) {
        const lam_vec3 a = seen[(i + 1) % 3];
        const lam_vec3 b = seen[(i + 2) % 3];
        areas[i] = (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
    }
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double weight = areas[i] / (areas[0] + areas[1] + areas[2]);
        if (!(weight > LEAST_WEIGHT))
            return HUGE_VAL;
        sum += probe->perspective ? weight / seen[i].z : weight * seen[i].z;
    }
    return probe->perspective ? 1 / sum : sum;
}

/* The depth beyond which a wall hides a rectangle of the screen, or infinity. */
static double hiding_depth(const lami_wall *wall, const lami_probe *probe, lami_label sides) {
    double depth = -HUGE_VAL;
    for (int i = 0; i < 4 && depth < HUGE_VAL; i++)
        depth = lami_max(depth, depth_at(probe, wall->corners, i % 2 ? sides.right : sides.left,
                                         i / 2 ? sides.top : sides.bottom));
    return depth + 2 * slack_of(lami_probe_unit(probe, depth), wall->extent) / wall->cosine;
}

static size_t kept_count(const lami_walls *walls) {
    return LAMI_MIN(walls->count, LAMI_COUNT(walls->list));
}

static bool is_known(const lami_walls *walls, const lami_wall *wall) {
    for (size_t i = 0; i < kept_count(walls); i++)
        if (memcmp((const void *)&walls->list[i], (const void *)wall, sizeof *wall) == 0)
            return true;
    return false;
}

void lami_walls_add(lami_walls *walls, lami_probe *probe, const lami_pick_piece *piece,
                    const lami_contact *contact) {
    const double reach = probe->tolerance;
    /* In perspective, lines of sight fan out over the tolerance. */
    lami_wall wall = {.cosine = fabs(lami_dot(contact->normal, probe->ray.direction)) -
                                (probe->perspective ? (2 * reach + 1) * probe->unit : 0),
                      .extent = lami_array_extent(piece->array, &piece->transform)};
    if (piece->plane_count > 0 || piece->depth_offset < 0 || wall.cosine < LEAST_COSINE)
        return;
    for (size_t i = 0; i < 3; i++) {
        const lam_vec3 corner =
            lami_mesh_point(lam_array_get_data(piece->array), 3 * (size_t)contact->primitive + i);
        wall.corners[i] = lami_probe_locate(probe, lami_map_point(&piece->transform, corner));
        if (!(wall.corners[i].z > probe->near))
            return;
    }
    if (!is_known(walls, &wall))
        walls->list[walls->count++ % LAMI_COUNT(walls->list)] = wall;
    probe->far = lami_min(probe->far,
                          hiding_depth(&wall, probe, (lami_label){-reach, -reach, reach, reach}));
}

bool lami_walls_hide(const lami_walls *walls, const lami_probe *probe, const lam_box *box) {
    if (walls->count == 0)
        return false;
    const lam_box seen = lami_probe_box(probe, box);
    if (!(seen.min.z > probe->near))
        return false;
    const double near = lami_probe_unit(probe, seen.min.z);
    const double far = lami_probe_unit(probe, seen.max.z);
    const double reach = probe->tolerance;
    const lami_label sides = {lami_max(lami_min(seen.min.x / near, seen.min.x / far), -reach),
                              lami_max(lami_min(seen.min.y / near, seen.min.y / far), -reach),
                              lami_min(lami_max(seen.max.x / near, seen.max.x / far), reach),
                              lami_min(lami_max(seen.max.y / near, seen.max.y / far), reach)};
    for (size_t i = 0; i < kept_count(walls); i++)
        if (seen.min.z > hiding_depth(&walls->list[i], probe, sides))
            return true;
    return false;
}
