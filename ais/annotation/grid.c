/* The grid. A line's strength depends only on how far it is from its like on the screen, so nothing
 * jumps when a zoom changes the spacing, and lines vanish before they crowd into a moiré. */
#include "ais/annotation/sight.h"

#include <lamina/grid.h>

#define GRID_GREY ((lam_color){0.24F, 0.28F, 0.34F, 1})

/* Logical pixels between lines where they appear, are clear enough to snap to, and are strongest.
 */
enum { FAINTEST_GAP = 5, CLEAR_GAP = 12, STRONGEST_GAP = 200 };

enum { DEFAULT_SUBDIVISIONS = 10, MAX_SUBDIVISIONS = 20, FADE_STEPS = 8, MAX_LINES = 500 };
enum { DEFAULT_SPOKES = 24, MAX_SPOKES = 360 };

/* Dots crowd sooner than lines do, and need more strength to be seen. */
enum { FAINTEST_DOT_GAP = 7, STRONGEST_DOT_GAP = 24, MAX_DOT_ROWS = 200 };
#define DOT_SIZE 3

/* Below a half, a line or a dot writes no depth, and so hides nothing. */
#define FULL_OPACITY 0.49

typedef struct grid_state {
    lam_grid_desc desc;
    lam_transform frame;
    int64_t subdivisions, spokes;
    double reach[2]; /* Infinite where it has no end. */
} grid_state;

/* The disc of a grid that one view shows. */
typedef struct grid_patch {
    const grid_state *grid;
    lami_sight sight;
    double center[2], radius; /* In the grid's plane. */
    double pixel;             /* The length of one, at the centre. */
    double step;              /* The finest spacing that is drawn. */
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
    LAMI_REQUIRE(lami_is_size(desc->reach[0]) && lami_is_size(desc->reach[1]) &&
                     lami_is_place(lami_vec3(desc->reach[0], desc->reach[1], 0)),
                 "the grid's reach is negative or not finite");
    LAMI_REQUIRE(desc->spokes <= MAX_SPOKES, "a grid has at most %d spokes", MAX_SPOKES);
    grid->spokes = desc->spokes ? desc->spokes : DEFAULT_SPOKES;
    for (int axis = 0; axis < 2; axis++)
        grid->reach[axis] = lami_or(desc->reach[desc->circular ? 0 : axis], HUGE_VAL);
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

/* The number of the last line, counted from the origin, that a reach takes in. */
static double last_within(double reach, double step) {
    return floor(reach / step * (1 + 1e-12));
}

/* How far the line with this number is from its like. */
static double spacing_of(const grid_patch *patch, int64_t number) {
    const int64_t base = patch->grid->subdivisions;
    double spacing = patch->step;
    for (int64_t n = number; n % base == 0 && spacing < 4 * patch->radius; n /= base)
        spacing *= (double)base;
    return spacing;
}

/* The pixels between a line through a point and its like, which is `across` away. All three are in
 * the grid's plane. */
static double gap_at(const grid_patch *patch, lam_vec3 at, lam_vec3 along, lam_vec3 across) {
    const lam_transform *frame = &patch->grid->frame;
    const lam_vec3 point = lami_map_point(frame, at);
    if (!lami_sight_faces(&patch->sight, point))
        return 0;
    const lami_point2 a = lami_sight_rate(&patch->sight, point, lami_map_vector(frame, along));
    const lami_point2 b = lami_sight_rate(&patch->sight, point, lami_map_vector(frame, across));
    return fabs(a.x * b.y - a.y * b.x) / hypot(a.x, a.y);
}

/* Falls to nothing at the rim of the patch. */
static double opacity(const grid_patch *patch, lam_vec3 at, double gap) {
    const bool dotted = patch->grid->desc.dotted;
    const double faintest = dotted ? FAINTEST_DOT_GAP : FAINTEST_GAP;
    if (!(gap > faintest))
        return 0;
    const double strongest = dotted ? STRONGEST_DOT_GAP : STRONGEST_GAP;
    const double strength = lami_min(log(gap / faintest) / log(strongest / faintest), 1);
    const double rim =
        lami_min(hypot(at.x - patch->center[0], at.y - patch->center[1]) / patch->radius, 1);
    return FULL_OPACITY * strength * (1 - rim * rim) * (dotted ? 1 : 1 - rim * rim);
}

static lam_status add_vertex(grid_patch *patch, lam_vec3 at, double alpha, bool joined) {
    const uint32_t index = (uint32_t)patch->points.count;
    const uint8_t color[] = {255, 255, 255, (uint8_t)lrint(255 * alpha)};
    LAMI_TRY(LAMI_PUSH(patch->points, lami_map_point(&patch->grid->frame, at)));
    for (size_t i = 0; i < sizeof color; i++)
        LAMI_TRY(LAMI_PUSH(patch->colors, color[i]));
    if (!joined || (color[3] == 0 && patch->colors.data[4 * (size_t)index - 1] == 0))
        return LAM_OK;
    LAMI_TRY(LAMI_PUSH(patch->indices, index - 1));
    return LAMI_PUSH(patch->indices, index);
}

/* `sides` lead from a dot to its two nearest likes. */
static lam_status add_dot(grid_patch *patch, lam_vec3 at, const lam_vec3 sides[2]) {
    if (opacity(patch, at, HUGE_VAL) == 0)
        return LAM_OK;
    const double alpha = opacity(
        patch, at,
        lami_min(gap_at(patch, at, sides[0], sides[1]), gap_at(patch, at, sides[1], sides[0])));
    return alpha > 0 ? add_vertex(patch, at, alpha, false) : LAM_OK;
}

/* The numbers of the first and the last multiple of the step that lie within the patch's radius of
 * `middle`, and within the reach. */
static void find_range(const grid_patch *patch, double middle, double reach, int64_t range[2]) {
    const double last = last_within(reach, patch->step);
    range[0] = (int64_t)lami_max(ceil((middle - patch->radius) / patch->step), -last);
    range[1] = (int64_t)lami_min(floor((middle + patch->radius) / patch->step), last);
}

/* Lines are cut into pieces so that they can fade, and at crossings with other lines, where the
 * overlap of their round ends does not show. */
static double piece_length(const grid_patch *patch) {
    return lami_min(patch->step * ceil(patch->radius / FADE_STEPS / patch->step), patch->radius);
}

static lam_vec3 in_plane(int axis, double along, double across) {
    return axis ? lami_vec3(across, along, 0) : lami_vec3(along, across, 0);
}

static lam_status add_line(grid_patch *patch, int axis, double across, double spacing) {
    const double aside = across - patch->center[1 - axis];
    const double half = sqrt(lami_max(patch->radius * patch->radius - aside * aside, 0));
    const double from = lami_max(patch->center[axis] - half, -patch->grid->reach[axis]);
    const double to = lami_min(patch->center[axis] + half, patch->grid->reach[axis]);
    const double piece = piece_length(patch);
    const double first = floor(from / piece);
    const int count = from < to ? (int)(ceil(to / piece) - first) : -1;
    for (int i = 0; i <= count; i++) {
        const lam_vec3 at = in_plane(axis, LAMI_CLAMP((first + i) * piece, from, to), across);
        const double gap = gap_at(patch, at, in_plane(axis, 1, 0), in_plane(axis, 0, spacing));
        LAMI_TRY(add_vertex(patch, at, opacity(patch, at, gap), i > 0));
    }
    return LAM_OK;
}

static lam_status add_lines(grid_patch *patch, int axis) {
    const double reach = patch->grid->reach[1 - axis];
    int64_t range[2];
    find_range(patch, patch->center[1 - axis], reach, range);
    for (int64_t n = range[0]; n <= range[1]; n++)
        LAMI_TRY(add_line(patch, axis, (double)n * patch->step, spacing_of(patch, n)));
    for (int side = -1; side <= 1 && reach < HUGE_VAL; side += 2)
        LAMI_TRY(add_line(patch, axis, side * reach, patch->radius));
    return LAM_OK;
}

static lam_status add_square_dots(grid_patch *patch) {
    int64_t xs[2];
    int64_t ys[2];
    find_range(patch, patch->center[0], patch->grid->reach[0], xs);
    find_range(patch, patch->center[1], patch->grid->reach[1], ys);
    for (int64_t y = ys[0]; y <= ys[1]; y++) {
        for (int64_t x = xs[0]; x <= xs[1]; x++) {
            const double spacing = lami_min(spacing_of(patch, x), spacing_of(patch, y));
            LAMI_TRY(add_dot(patch, lami_scale(lami_vec3((double)x, (double)y, 0), patch->step),
                             (lam_vec3[]){{spacing, 0, 0}, {0, spacing, 0}}));
        }
    }
    return LAM_OK;
}

static lam_vec3 outward(double angle) {
    return lami_vec3(cos(angle), sin(angle), 0);
}

static lam_vec3 sideways(lam_vec3 direction, double length) {
    return lami_vec3(-direction.y * length, direction.x * length, 0);
}

static double spoke_angle(const grid_state *grid) {
    return 2 * LAMI_PI / (double)grid->spokes;
}

/* The part of a ring that is in the patch, in chords that stray by a quarter of a pixel. */
static lam_status add_ring(grid_patch *patch, double radius, double spacing) {
    const double distance = hypot(patch->center[0], patch->center[1]);
    const double half = distance > patch->radius ? asin(patch->radius / distance) : LAMI_PI;
    const double start = atan2(patch->center[1], patch->center[0]) - half;
    const double chord = lami_min(sqrt(2 * radius * patch->pixel), piece_length(patch));
    const int count = (int)LAMI_CLAMP(ceil(2 * half * radius / chord), 4, 4 * MAX_LINES);
    for (int i = 0; i <= count; i++) {
        const lam_vec3 out = outward(start + 2 * half * i / count);
        const lam_vec3 at = lami_scale(out, radius);
        const double gap = gap_at(patch, at, sideways(out, 1), lami_scale(out, spacing));
        LAMI_TRY(add_vertex(patch, at, opacity(patch, at, gap), i > 0));
    }
    return LAM_OK;
}

static lam_status add_ring_of_dots(grid_patch *patch, double radius, double spacing) {
    const double angle = spoke_angle(patch->grid);
    for (int64_t i = 0; i < (radius > 0 ? patch->grid->spokes : 1); i++) {
        const lam_vec3 out = outward(angle * (double)i);
        const lam_vec3 sides[] = {lami_scale(out, spacing),
                                  sideways(out, radius > 0 ? radius * angle : spacing)};
        LAMI_TRY(add_dot(patch, lami_scale(out, radius), sides));
    }
    return LAM_OK;
}

/* Spokes fade where they crowd toward the origin, so there the pieces are shorter. */
static lam_status add_spoke(grid_patch *patch, lam_vec3 out) {
    const double distance = hypot(patch->center[0], patch->center[1]);
    const double from = lami_max(distance - patch->radius, 0);
    const double to = lami_min(distance + patch->radius, patch->grid->reach[0]);
    const int count = 4 * FADE_STEPS;
    for (int i = 0; i <= count && from < to; i++) {
        const double radius = from + (to - from) * i * i / (count * count);
        const lam_vec3 at = lami_scale(out, radius);
        const double gap = gap_at(patch, at, out, sideways(out, radius * spoke_angle(patch->grid)));
        LAMI_TRY(add_vertex(patch, at, opacity(patch, at, gap), i > 0));
    }
    return LAM_OK;
}

static lam_status add_circular(grid_patch *patch) {
    const grid_state *grid = patch->grid;
    const bool dotted = grid->desc.dotted;
    int64_t range[2];
    find_range(patch, hypot(patch->center[0], patch->center[1]), grid->reach[0], range);
    for (int64_t n = LAMI_MAX(range[0], dotted ? 0 : 1); n <= range[1]; n++)
        LAMI_TRY((dotted ? add_ring_of_dots : add_ring)(patch, (double)n * patch->step,
                                                        spacing_of(patch, n)));
    for (int64_t i = 0; i < grid->spokes && !dotted; i++)
        LAMI_TRY(add_spoke(patch, outward(spoke_angle(grid) * (double)i)));
    return dotted || grid->reach[0] == HUGE_VAL ? LAM_OK
                                                : add_ring(patch, grid->reach[0], patch->radius);
}

static lam_status fill_patch(grid_patch *patch) {
    const lam_grid_desc *desc = &patch->grid->desc;
    const double pixels = patch->radius / patch->pixel;
    patch->step =
        spacing_for(patch, desc->dotted ? lami_max(FAINTEST_DOT_GAP, pixels / MAX_DOT_ROWS)
                                        : lami_max(FAINTEST_GAP, pixels / MAX_LINES));
    /* Further out than this, doubles cannot tell one line from the next. */
    if (!(hypot(patch->center[0], patch->center[1]) < 1e14 * lami_min(patch->step, patch->radius)))
        return LAM_OK;
    if (desc->circular)
        return add_circular(patch);
    if (desc->dotted)
        return add_square_dots(patch);
    LAMI_TRY(add_lines(patch, 0));
    return add_lines(patch, 1);
}

static void add_patch(lam_builder *out, const grid_patch *patch) {
    const bool dotted = patch->grid->desc.dotted;
    if ((dotted ? patch->points.count : patch->indices.count) == 0)
        return;
    lam_builder_begin_part(
        out, LAM_DESC(lam_part_desc, .flags = LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_UNCLIPPED));
    /* Dynamic, since it lasts too short a time to repay any preparation. */
    lam_builder_add_primitives(
        out,
        LAM_DESC(lam_array_desc, .primitive = dotted ? LAM_POINTS : LAM_LINES, .dynamic = true,
                 .vertex_count = patch->points.count,
                 .double_positions = (const double *)patch->points.data,
                 .colors = patch->colors.data, .index_count = patch->indices.count,
                 .indices = patch->indices.data),
        LAM_DESC(lam_aspect, .color = lam_builder_color(out, dotted ? LAMI_INK : GRID_GREY),
                 .width = dotted ? DOT_SIZE : 0, .marker = dotted ? LAM_MARKER_DISC : 0));
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    grid_patch patch = {.grid = lami_annotation_of(self)->state};
    if (!locate(&patch, view, lam_builder_world_transform(out)))
        return LAM_OK;
    const lam_status status = fill_patch(&patch);
    if (status == LAM_OK)
        add_patch(out, &patch);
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

static double nearest_multiple(double value, double step, double reach) {
    const double last = last_within(reach, step);
    return step * LAMI_CLAMP(round(value / step), -last, last);
}

/* From the grid object's coordinates to the world's. */
static lam_vec3 nearest_crossing(const grid_patch *patch, lam_vec3 point) {
    const grid_state *grid = patch->grid;
    const double step = spacing_for(patch, CLEAR_GAP);
    const lam_vec3 at = {coordinate(grid, point, 0), coordinate(grid, point, 1), 0};
    lam_vec3 crossing = {nearest_multiple(at.x, step, grid->reach[0]),
                         nearest_multiple(at.y, step, grid->reach[1]), 0};
    if (grid->desc.circular) {
        const lam_vec3 out =
            outward(nearest_multiple(atan2(at.y, at.x), spoke_angle(grid), HUGE_VAL));
        crossing =
            lami_scale(out, nearest_multiple(lami_max(lami_dot(at, out), 0), step, grid->reach[0]));
    }
    return lami_map_point(&patch->sight.to_world, lami_map_point(&grid->frame, crossing));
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
