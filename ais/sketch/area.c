/* Areas. The boundary's curves are joined into loops once. Whenever they are cut into chords, those
 * loops are triangulated and hatched again, so the filling is as true as the curves are. */
#include "ais/sections/hatch.h"
#include "ais/sketch/kind.h"
#include "ais/sketch/loops.h"

#include <lamina/sketch.h>

enum { MAX_CURVES = 1000000, MAX_HATCH_LINES = 10000, DEFAULT_HATCH_LINES = 40 };

#define AREA_BLUE ((lam_color){0.2F, 0.42F, 0.72F, 1})
#define DEFAULT_OPACITY 0.25
#define SLACK 1e-5

typedef struct area_state {
    lam_area_desc desc;
    const lami_loop_step *steps;
    lam_transform frame;
    double size;
    bool is_straight;
    lami_holdings holdings;
} area_state;

static void describe(const void *state, lami_figure *out) {
    const area_state *self = state;
    *out = (lami_figure){.count = self->desc.curve_count,
                         .curves = self->desc.curves,
                         .color = AREA_BLUE,
                         .is_straight = self->is_straight};
}

/* What is copied of a boundary, or without `curves` only counted. */
typedef struct boundary {
    lam_curve *curves;
    char *numbers;
    size_t count, number_bytes;
} boundary;

static lam_status take_curve(boundary *b, lam_curve curve) {
    LAMI_REQUIRE(curve.kind != LAM_CURVE_KERNEL, "an area takes only lines, conics and splines");
    LAMI_TRY(lami_curve_prepare(&curve));
    LAMI_REQUIRE(!lami_curve_is_conic(&curve) || curve.last - curve.first <= 2 * LAMI_PI + SLACK,
                 "an area's arc spans more than a turn");
    const size_t bytes = lam_spline_size(&curve.spline) * sizeof(double);
    if (b->count == MAX_CURVES)
        return lam_fail(LAM_ERROR_LIMIT, "an area has at most %d curves", MAX_CURVES);
    if (b->curves && bytes > 0) {
        LAMI_TRY(lami_spline_check_numbers(&curve.spline));
        curve.spline.numbers = lami_append_copy(&b->numbers, curve.spline.numbers, bytes);
    }
    if (b->curves)
        b->curves[b->count] = curve;
    b->count++;
    b->number_bytes += bytes;
    return LAM_OK;
}

static lam_status take_boundary(const lam_area_desc *desc, boundary *b) {
    for (size_t i = 0; i < desc->figure_count; i++) {
        LAMI_REQUIRE(desc->figures[i] && lami_is_figure(desc->figures[i]),
                     "the area's object %zu is no figure", i);
        const lami_figure figure = lami_figure_of(desc->figures[i]);
        for (size_t k = 0; k < figure.count; k++) {
            const lam_curve curve = lami_figure_curve(&figure, k);
            if (curve.last > curve.first) /* A polyline may repeat a point. */
                LAMI_TRY(take_curve(b, curve));
        }
    }
    for (size_t i = 0; i < desc->curve_count; i++)
        LAMI_TRY(take_curve(b, desc->curves[i]));
    LAMI_REQUIRE(b->count > 0, "an area needs a boundary");
    return LAM_OK;
}

/* Gives the room for its steps. */
static lam_status copy_boundary(area_state *self, lami_loop_step **steps) {
    lam_area_desc *desc = &self->desc;
    boundary b = {0};
    LAMI_TRY(take_boundary(desc, &b));
    lam_curve *curves = self->holdings.block =
        lam_alloc(1, b.count * (sizeof *curves + sizeof **steps) + b.number_bytes);
    if (!curves)
        return LAM_ERROR_MEMORY;
    b = (boundary){.curves = curves, .numbers = (char *)(curves + b.count)};
    LAMI_TRY(take_boundary(desc, &b));
    *steps = (void *)b.numbers;
    desc->figures = NULL;
    desc->figure_count = 0;
    desc->curves = curves;
    desc->curve_count = b.count;
    return LAM_OK;
}

/* The point that is farthest from a line, or with no direction from a point. */
static lam_vec3 farthest_from(const lami_chords *chords, lam_vec3 start, lam_vec3 direction) {
    lam_vec3 best = {0};
    for (size_t i = 0; i < chords->points.count; i++) {
        lam_vec3 offset = lami_sub(chords->points.data[i], start);
        offset = lami_along(offset, direction, -lami_dot(offset, direction));
        best = lami_dot(offset, offset) > lami_dot(best, best) ? offset : best;
    }
    return best;
}

/* The normal leans toward the positive axes, so that hatching does not depend on the curves' order.
 */
static lam_status find_plane(area_state *self, lami_chords *chords) {
    for (size_t i = 0; i < self->desc.curve_count; i++)
        LAMI_TRY(lami_chords_add(chords, &self->desc.curves[i]));
    const lam_vec3 start = chords->points.data[0];
    const lam_vec3 along = lami_normalize(farthest_from(chords, start, (lam_vec3){0}));
    const lam_vec3 across = farthest_from(chords, start, along);
    LAMI_REQUIRE(lami_length(across) > 1e-12 * self->size, "the area's boundary encloses nothing");
    lam_vec3 normal = lami_cross(along, lami_normalize(across));
    normal = lami_scale(normal, lami_dot(normal, lami_vec3(1e-3, -1e-6, 1)) < 0 ? -1 : 1);
    for (size_t i = 0; i < chords->points.count; i++)
        LAMI_REQUIRE(fabs(lami_dot(lami_sub(chords->points.data[i], start), normal)) <=
                         SLACK * self->size,
                     "the area's boundary is not flat");
    return lami_plane_frame("area", start, normal, self->desc.right, &self->frame);
}

static lam_status prepare(void *state) {
    area_state *self = state;
    const lam_area_desc *desc = &self->desc;
    LAMI_REQUIRE((desc->figures || !desc->figure_count) && (desc->curves || !desc->curve_count),
                 "the area's figures or curves are NULL");
    LAMI_REQUIRE((unsigned)desc->hatch <= LAM_HATCH_CROSSED && lami_is_size(desc->hatch_spacing),
                 "the area's hatch is unknown, or its spacing negative or not finite");
    LAMI_REQUIRE(desc->opacity >= 0 && desc->opacity <= 1,
                 "the area's opacity must be from 0 to 1");
    lami_loop_step *steps;
    LAMI_TRY(copy_boundary(self, &steps));
    self->steps = steps;
    self->is_straight = true;
    for (size_t i = 0; i < desc->curve_count; i++)
        self->is_straight &= desc->curves[i].kind == LAM_CURVE_LINE;
    lami_figure figure;
    describe(self, &figure);
    const lam_transform same = lami_identity();
    const lam_box box = lami_figure_box(&figure, &same);
    self->size = lami_length(lami_box_size(&box));
    LAMI_REQUIRE(lami_is_place(box.min) && lami_is_place(box.max) && self->size > 0,
                 "the area is too large, or has no size");
    if (desc->hatch && desc->hatch_spacing > 0 &&
        self->size > MAX_HATCH_LINES * desc->hatch_spacing)
        return lam_fail(LAM_ERROR_LIMIT, "an area has at most %d hatch lines", MAX_HATCH_LINES);
    LAMI_TRY(lami_join_curves(desc->curves, desc->curve_count, SLACK * self->size, steps));
    lami_chords chords = {.error = self->size / 256};
    const lam_status status = find_plane(self, &chords);
    LAMI_FREE_VECTOR(chords.points);
    return status;
}

/* The loops as polygons, in space and in the area's plane. */
typedef struct outline {
    const area_state *area;
    const lami_figure_strokes *strokes;
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(lami_point2) flat;
    lami_indices ends;
} outline;

static lam_status trace(outline *o) {
    const lami_figure_strokes *strokes = o->strokes;
    const lam_transform *frame = &o->area->frame;
    for (size_t i = 0; i < o->area->desc.curve_count; i++) {
        const lami_loop_step step = o->area->steps[i];
        const uint32_t first = step.curve ? strokes->ends.data[step.curve - 1] : 0;
        const uint32_t last = strokes->ends.data[step.curve] - 1;
        for (uint32_t k = 0; k < last - first; k++) {
            const lam_vec3 p = strokes->chords.points.data[step.is_reversed ? last - k : first + k];
            const lam_vec3 offset = lami_sub(p, lami_column(frame, 3));
            LAMI_TRY(LAMI_PUSH(o->points, p));
            LAMI_TRY(LAMI_PUSH(o->flat, (lami_point2){lami_dot(offset, lami_column(frame, 0)),
                                                      lami_dot(offset, lami_column(frame, 1))}));
        }
        if (step.is_last)
            LAMI_TRY(LAMI_PUSH(o->ends, (uint32_t)o->points.count));
    }
    return LAM_OK;
}

static void add_array(const outline *o, lam_builder *out, const lam_vec3 *points,
                      lam_array_desc desc, const lam_aspect *aspect) {
    lam_array *array = NULL;
    if (lam_builder_check(out, lami_strokes_array(o->strokes, points, desc, &array)))
        lam_builder_add(out, array, aspect);
    lam_array_unref(array);
}

/* A hatched area gets a filling too faint to see, by which it is picked. */
static void add_filling(const outline *o, lam_builder *out, lam_color color) {
    const lam_area_desc *desc = &o->area->desc;
    color.a *= (float)lami_or(desc->opacity, desc->hatch ? 1e-6 : DEFAULT_OPACITY);
    lami_indices indices = {0};
    const lami_polygon polygon = {o->flat.data, o->ends.data, o->ends.count, LAMI_FILL_NESTING};
    if (lam_builder_check(out, lami_triangulate(&polygon, &indices)) && indices.count > 0)
        add_array(
            o, out, o->points.data,
            (lam_array_desc){.vertex_count = o->points.count,
                             .index_count = indices.count,
                             .indices = indices.data},
            LAM_DESC(lam_aspect, .color = color, .shading = LAM_SHADING_UNLIT, .no_shadow = true));
    LAMI_FREE_VECTOR(indices);
}

/* The lines lie at whole spacings from the object's origin, so those of neighbours run on. */
static lam_status find_hatching(const outline *o, lam_section_loop *loops, lami_segments *out) {
    const area_state *area = o->area;
    for (uint32_t i = 0, first = 0; i < o->ends.count; first = o->ends.data[i++])
        loops[i] = (lam_section_loop){first, o->ends.data[i] - first, .area = 1};
    const lam_section section = {.points = o->points.data, .normal = lami_column(&area->frame, 2)};
    const double spacing = lami_or(area->desc.hatch_spacing, area->size / DEFAULT_HATCH_LINES);
    for (int falls = 0; falls < 2; falls++) {
        const lam_vec3 n = lami_scale(
            lami_map_vector(&area->frame, lami_vec3(falls ? 1 : -1, 1, 0)), sqrt(0.5) / spacing);
        if (area->desc.hatch != (falls ? LAM_HATCH_RISING : LAM_HATCH_FALLING))
            LAMI_TRY(lami_hatch(
                &(lami_hatching){
                    &section, loops, o->ends.count, {n.x, n.y, n.z, 0}, .alternates = true},
                out));
    }
    return LAM_OK;
}

static void add_hatching(const outline *o, lam_builder *out, lam_color color) {
    lami_segments lines = {0};
    lam_section_loop *loops = lam_alloc(o->ends.count, sizeof *loops);
    if (lam_builder_check(out, loops ? find_hatching(o, loops, &lines) : LAM_ERROR_MEMORY) &&
        lines.count > 0)
        add_array(o, out, lines.data,
                  (lam_array_desc){.primitive = LAM_LINES, .vertex_count = lines.count},
                  LAM_DESC(lam_aspect, .color = color, .width = 1));
    lam_free(loops);
    LAMI_FREE_VECTOR(lines);
}

static bool fill(const void *state, const lami_figure_strokes *strokes, lam_builder *out) {
    outline o = {.area = state, .strokes = strokes};
    const lam_color color = lam_builder_color(out, AREA_BLUE);
    lam_builder_begin_part(
        out, LAM_DESC(lam_part_desc, .priority = LAM_PRIORITY_NORMAL + 1, .has_priority = true));
    if (lam_builder_check(out, trace(&o))) {
        add_filling(&o, out, color);
        if (o.area->desc.hatch)
            add_hatching(&o, out, color);
    }
    LAMI_FREE_VECTOR(o.points);
    LAMI_FREE_VECTOR(o.flat);
    LAMI_FREE_VECTOR(o.ends);
    return o.area->desc.outlined;
}

static const lami_figure_kind area_kind = {
    {LAMI_FIGURE_CLASS(area_state, .name = "area", .finalize = lami_figure_finalize), describe,
     fill},
    sizeof(lam_area_desc),
    prepare,
};
LAMI_FIGURE_CALLS(area)
