/* The grid. A line's strength depends only on how far it is from its like on the screen, so nothing
 * jumps when a zoom changes the spacing, and lines vanish before they crowd into a moiré. */
#include "ais/annotation/sight.h"

#include <lamina/grid.h>

#define GRID_GREY ((lam_color){0.24F, 0.28F, 0.34F, 1})

/* Logical pixels between lines where they appear, are clear enough to snap to, and are strongest.
 */
enum { FAINTEST_GAP = 5, CLEAR_GAP = 12, STRONGEST_GAP = 200 };

enum { DEFAULT_SUBDIVISIONS = 10, MAX_SUBDIVISIONS = 20, FADE_STEPS = 8, MAX_LINES = 500 };

typedef struct grid_state {
    lam_grid_desc desc;
    lam_transform frame;
    int64_t subdivisions;
} grid_state;

/* The disc of a grid that one view shows. */
typedef struct grid_patch {
    const grid_state *grid;
    lami_sight sight;
    double center[2], radius; /* In the grid's plane. */
    double pixel;             /* The length of one, at the centre. */
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(uint8_t) colors;
    lami_indices indices;
} grid_patch;

static lam_status prepare(lami_annotation *annotation) {
    grid_state *grid = annotation->state;
    const lam_grid_desc *desc = &grid->desc;
    LAMI_REQUIRE(lami_is_size(desc->spacing), "the grid's spacing is negative or not finite");
    LAMI_REQUIRE(desc->subdivisions != 1 && desc->subdivisions <= MAX_SUBDIVISIONS,
                 "a grid has from 2 to %d subdivisions", MAX_SUBDIVISIONS);
    grid->subdivisions = desc->subdivisions ? desc->subdivisions : DEFAULT_SUBDIVISIONS;
    const lam_vec3 normal = lami_is_zero(desc->normal) ? lami_vec3(0, 0, 1) : desc->normal;
    return lami_plane_frame("grid", desc->origin, normal, desc->right, &grid->frame);
}

static double coordinate(const grid_state *grid, lam_vec3 point, int axis) {
    return lami_dot(lami_sub(point, grid->desc.origin), lami_column(&grid->frame, axis));
}

/* Centres the patch where the middle of the view meets the plane. The flatter the view, the less
 * that point says, and the nearer the patch stays to the target. */
static bool locate(grid_patch *patch, lam_view *view, lam_transform to_world) {
    lami_sight *sight = &patch->sight;
    if (!lami_sight_init(sight, view, to_world))
        return false;
    const double facing = lami_dot(sight->direction, lami_column(&patch->grid->frame, 2));
    const double height = coordinate(patch->grid, sight->target, 2);
    const lam_vec3 center = lami_along(sight->target, sight->direction,
                                       -height * facing / lami_max(facing * facing, 0.04));
    patch->pixel =
        lami_sight_pixel(sight, lami_sight_faces(sight, center) ? center : sight->target);
    patch->center[0] = coordinate(patch->grid, center, 0);
    patch->center[1] = coordinate(patch->grid, center, 1);
    patch->radius = 0.75 * sight->diagonal * patch->pixel / sqrt(lami_max(fabs(facing), 0.2));
    return patch->pixel > 0;
}

/* The finest spacing of at least `gap` pixels. */
static double spacing_for(const grid_patch *patch, double gap) {
    const double given = patch->grid->desc.spacing;
    const double base = (double)patch->grid->subdivisions;
    const double power = ceil(log(gap * patch->pixel / lami_or(given, 1)) / log(base));
    return given > 0 ? given * pow(base, lami_max(power, 0)) : pow(base, power);
}

/* The opacity at a point of a line that runs along `axis`, and is `spacing` from its like. */
static double opacity(const grid_patch *patch, lam_vec3 point, int axis, double spacing) {
    if (!lami_sight_faces(&patch->sight, point))
        return 0;
    const lam_transform *frame = &patch->grid->frame;
    const lami_point2 along = lami_sight_rate(&patch->sight, point, lami_column(frame, axis));
    const lami_point2 across = lami_sight_rate(&patch->sight, point, lami_column(frame, 1 - axis));
    const double gap =
        spacing * fabs(along.x * across.y - along.y * across.x) / hypot(along.x, along.y);
    if (!(gap > FAINTEST_GAP))
        return 0;
    const double strength = log(gap / FAINTEST_GAP) / log((double)STRONGEST_GAP / FAINTEST_GAP);
    /* Below a half, a line writes no depth, and so hides nothing. */
    return 0.49 * lami_min(strength, 1);
}

static lam_status add_vertex(grid_patch *patch, lam_vec3 point, double alpha, bool joined) {
    const uint32_t index = (uint32_t)patch->points.count;
    const uint8_t color[] = {255, 255, 255, (uint8_t)lrint(255 * alpha)};
    LAMI_TRY(LAMI_PUSH(patch->points, point));
    for (size_t i = 0; i < sizeof color; i++)
        LAMI_TRY(LAMI_PUSH(patch->colors, color[i]));
    if (!joined || (color[3] == 0 && patch->colors.data[4 * (size_t)index - 1] == 0))
        return LAM_OK;
    LAMI_TRY(LAMI_PUSH(patch->indices, index - 1));
    return LAMI_PUSH(patch->indices, index);
}

/* Adds the line with this number. It is cut into pieces so that it can fade, and at crossings with
 * other lines, where the overlap of their round ends does not show. */
static lam_status add_line(grid_patch *patch, int axis, int64_t number, double step) {
    const int64_t base = patch->grid->subdivisions;
    double spacing = step;
    for (int64_t n = number; n % base == 0 && spacing < 4 * patch->radius; n /= base)
        spacing *= (double)base;
    const double across = (double)number * step;
    const double aside = across - patch->center[1 - axis];
    const double reach = sqrt(lami_max(patch->radius * patch->radius - aside * aside, 0));
    const double piece = lami_min(step * ceil(patch->radius / FADE_STEPS / step), patch->radius);
    const double first = floor((patch->center[axis] - reach) / piece);
    const int count = (int)(ceil((patch->center[axis] + reach) / piece) - first);
    for (int i = 0; i <= count; i++) {
        const double along = (first + i) * piece;
        const lam_vec3 point = lami_map_point(
            &patch->grid->frame, axis ? lami_vec3(across, along, 0) : lami_vec3(along, across, 0));
        const double rim = lami_min(hypot(along - patch->center[axis], aside) / patch->radius, 1);
        const double fade = (1 - rim * rim) * (1 - rim * rim);
        LAMI_TRY(add_vertex(patch, point, fade * opacity(patch, point, axis, spacing), i > 0));
    }
    return LAM_OK;
}

static lam_status add_lines(grid_patch *patch) {
    const double step =
        spacing_for(patch, lami_max(FAINTEST_GAP, patch->radius / patch->pixel / MAX_LINES));
    /* Further out than this, doubles cannot tell one line from the next. */
    if (!(hypot(patch->center[0], patch->center[1]) < 1e14 * lami_min(step, patch->radius)))
        return LAM_OK;
    for (int axis = 0; axis < 2; axis++) {
        const double middle = patch->center[1 - axis];
        const int64_t last = (int64_t)floor((middle + patch->radius) / step);
        for (int64_t n = (int64_t)ceil((middle - patch->radius) / step); n <= last; n++)
            LAMI_TRY(add_line(patch, axis, n, step));
    }
    return LAM_OK;
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    grid_patch patch = {.grid = lami_annotation_of(self)->state};
    if (!locate(&patch, view, lam_builder_world_transform(out)))
        return LAM_OK;
    const lam_status status = add_lines(&patch);
    if (status == LAM_OK && patch.indices.count > 0) {
        lam_builder_begin_part(out, LAM_DESC(lam_part_desc, .flags = LAM_STRUCTURE_INFINITE |
                                                                     LAM_STRUCTURE_UNCLIPPED));
        /* Dynamic, since it lasts too short a time to repay any preparation. */
        lam_builder_add_primitives(
            out,
            LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .dynamic = true,
                     .vertex_count = patch.points.count,
                     .double_positions = (const double *)patch.points.data,
                     .colors = patch.colors.data, .index_count = patch.indices.count,
                     .indices = patch.indices.data),
            LAM_DESC(lam_aspect, .color = lam_builder_color(out, GRID_GREY)));
    }
    LAMI_FREE_VECTOR(patch.points);
    LAMI_FREE_VECTOR(patch.colors);
    LAMI_FREE_VECTOR(patch.indices);
    return status;
}

static const lami_annotation_kind grid_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "grid", .compute_view = compute_view),
    .desc_size = sizeof(lam_grid_desc),
    .state_size = sizeof(grid_state),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(grid)

static lam_status find_patch(const lam_object *object, lam_view *view, grid_patch *out) {
    LAMI_REQUIRE(view, "the view is NULL");
    *out = (grid_patch){.grid = lami_annotation_state(&grid_kind, object)};
    if (!out->grid)
        return LAM_ERROR_ARGUMENT;
    if (!locate(out, view, lam_object_world_transform(object)))
        return lam_fail(LAM_ERROR_STATE,
                        "the view is empty, or the grid's transform has no inverse");
    return LAM_OK;
}

double lam_grid_spacing(const lam_object *object, lam_view *view) {
    grid_patch patch;
    return find_patch(object, view, &patch) == LAM_OK ? spacing_for(&patch, CLEAR_GAP) : 0;
}

/* From the grid object's coordinates to the world's. */
static lam_vec3 nearest_crossing(const grid_patch *patch, lam_vec3 point) {
    const double step = spacing_for(patch, CLEAR_GAP);
    const lam_vec3 crossing = {step * round(coordinate(patch->grid, point, 0) / step),
                               step * round(coordinate(patch->grid, point, 1) / step), 0};
    return lami_map_point(&patch->sight.to_world, lami_map_point(&patch->grid->frame, crossing));
}

lam_status lam_grid_snap(const lam_object *object, lam_view *view, lam_vec3 point, lam_vec3 *out) {
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(lami_is_finite(point), "the point to snap is not finite");
    grid_patch patch;
    LAMI_TRY(find_patch(object, view, &patch));
    *out = nearest_crossing(&patch, lami_map_point(&patch.sight.from_world, point));
    return LAM_OK;
}

lam_status lam_grid_snap_at(const lam_object *object, lam_view *view, double x, double y,
                            lam_vec3 *out) {
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(isfinite(x) && isfinite(y), "the pixel position is not finite");
    grid_patch patch;
    LAMI_TRY(find_patch(object, view, &patch));
    const lam_ray ray = lam_camera_ray(patch.sight.camera, x, y);
    const lam_vec3 start = lami_map_point(&patch.sight.from_world, ray.origin);
    const lam_vec3 along = lami_normalize(lami_map_vector(&patch.sight.from_world, ray.direction));
    const double facing = lami_dot(along, lami_column(&patch.grid->frame, 2));
    const lam_vec3 hit = lami_along(start, along, -coordinate(patch.grid, start, 2) / facing);
    if (fabs(facing) < 1e-9 || !lami_sight_faces(&patch.sight, hit))
        return lam_fail(LAM_ERROR_STATE, "the grid's plane is not under that pixel");
    *out = nearest_crossing(&patch, hit);
    return LAM_OK;
}
