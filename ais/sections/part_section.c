/* The shape is cut into loops, which give an outline and, where they close, a cap. The cap is
 * hatched with lines. All of it becomes one structure, which the view's planes do not clip: it is
 * trimmed by the other planes alone, and lifted a little off its own so that it covers the faces
 * that lie there. */
#include "ais/sections/part_section.h"

#include "ais/sections/hatch.h"
#include "ais/sections/trim.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/shape_object.h"
#include "shape/arrays.h"
#include "shape/closure.h"

#include <lamina/target.h>

void lami_section_init(lami_section *section, lam_object *object, lam_shape *shape,
                       const lami_attributes *attributes, int mode, lam_plane plane) {
    const lam_array *mesh = lam_shape_mesh(shape);
    lam_aspect surface = LAM_INIT(lam_aspect);
    lami_style_shape(attributes, (lami_role){.kind = LAMI_ROLE_SURFACE}, mesh, &surface);
    const lami_presentation *cursor = NULL;
    const lam_structure *part = lami_object_next_structure(object, NULL, &cursor);
    const bool is_drawing = mode == LAM_DISPLAY_HIDDEN_LINE;
    *section = (lami_section){
        .source.key = {.object = object,
                       .shape = lam_shape_ref(shape),
                       .world = object->world,
                       .plane = plane,
                       .color = is_drawing ? lam_rgb(0xFFFFFF) : surface.color,
                       .ink = attributes->edges.color,
                       .serial = object->serial,
                       .layer = lam_structure_layer(part),
                       .priority = lam_structure_priority(part),
                       .mode = mode,
                       .shading = is_drawing ? LAM_SHADING_UNLIT : surface.shading,
                       .has_face_colors = !is_drawing && !surface.ignore_vertex_colors &&
                                          lam_array_get_data(mesh)->colors},
        .box = lam_transform_box(object->world, lam_shape_box(shape))};
}

static void drop_structure(lami_section *section) {
    if (section->structure)
        lam_structure_erase(section->structure);
    lam_structure_unref(section->structure);
    section->structure = NULL;
}

static void drop_hatching(lami_section *section) {
    for (size_t i = 0; i < LAMI_COUNT(section->hatching); i++) {
        lam_array_unref(section->hatching[i]);
        section->hatching[i] = NULL;
    }
}

void lami_section_drop_lines(lami_section *section) {
    drop_hatching(section);
    lam_array_unref(section->outline);
    section->outline = NULL;
    section->is_presented = false;
}

void lami_section_finish(lami_section *section) {
    drop_structure(section);
    lami_section_drop_lines(section);
    lam_array_unref(section->cap);
    lam_section_destroy(section->geometry);
    lam_section_destroy(section->in_world);
    lam_shape_unref(section->source.key.shape);
}

bool lami_sections_match(const lami_section *a, const lami_section *b) {
    const lami_section_source *s = &a->source;
    const lami_section_source *t = &b->source;
    return memcmp((const void *)&s->key, (const void *)&t->key, sizeof(s->key)) == 0 &&
           s->trim_count == t->trim_count && lami_same_planes(s->trim, t->trim, s->trim_count);
}

static bool has_solid_colors(const lami_section *section, const lam_section_style *style) {
    return section->source.key.has_face_colors && !lami_color_is_set(style->cap_color);
}

/* The end of the run of loops that belong to one solid. */
static size_t end_of_solid(const lam_section *geometry, size_t first) {
    size_t end = first;
    while (end < geometry->loop_count && geometry->loops[end].solid == geometry->loops[first].solid)
        end++;
    return end;
}

/* The cap's own points, if it has any, follow those of the last loop of their solid. */
static size_t first_point_of(const lam_section *geometry, size_t loop) {
    return loop < geometry->loop_count ? geometry->loops[loop].first_point : geometry->point_count;
}

static double size_of(const lami_section *section) {
    return lami_length(lami_box_size(&section->box));
}

static lam_vec3 outward(const lami_section *section) {
    return lami_scale(lami_normalize(lami_plane_normal(section->source.key.plane)), -1);
}

/* A cap stands a few hundredths of a pixel proud of its plane, so that it covers a face that lies
 * there. A smaller one stands prouder, so that a screw shows whole where it overlaps its hole. */
static double lift_of_loops(const lami_section *section, size_t first, size_t end) {
    double area = 0;
    for (size_t i = first; i < end; i++)
        area = lami_max(area, section->geometry->loops[i].area);
    const double pixels =
        sqrt(area) * lami_largest_scale(&section->source.key.world) / section->pixel;
    const double rank = lami_max(0, 8 - log2(lami_max(1, pixels / 4)));
    const bool is_close_up = section->source.key.shape->finest > 0; /* Then floats are finer. */
    const double least =
        lami_min(1e-6 * size_of(section), is_close_up ? 0.1 * section->pixel : HUGE_VAL);
    return lami_max(0.012 * (1 + rank) * section->pixel, least);
}

/* Solids of one part may overlap too, which shows if their colours differ. */
static bool lifts_each_solid(const lami_section *section, const lam_section_style *style) {
    return has_solid_colors(section, style) &&
           end_of_solid(section->geometry, 0) < section->geometry->loop_count;
}

static double greatest_lift(const lami_section *section, const lam_section_style *style) {
    const size_t count = section->geometry->loop_count;
    const bool is_by_solid = lifts_each_solid(section, style);
    double lift = 0;
    for (size_t first = 0, end; first < count; first = end) {
        end = is_by_solid ? end_of_solid(section->geometry, first) : count;
        lift = lami_max(lift, lift_of_loops(section, first, end));
    }
    return lift;
}

/* The structure takes the greatest lift, so each solid sinks back to its own. */
static void place_points(const lami_section *section, const lam_section_style *style,
                         lam_vec3 *points) {
    const lam_section *geometry = section->geometry;
    memcpy(points, geometry->points, geometry->point_count * sizeof(*points));
    lam_transform to_object;
    if (!lifts_each_solid(section, style) ||
        !lam_transform_invert(section->source.key.world, &to_object))
        return;
    const lam_vec3 up = lami_map_vector(&to_object, outward(section));
    const double top = greatest_lift(section, style);
    for (size_t first = 0, end; first < geometry->loop_count; first = end) {
        end = end_of_solid(geometry, first);
        const double lift = lift_of_loops(section, first, end) - top;
        for (size_t i = first_point_of(geometry, first); i < first_point_of(geometry, end); i++)
            points[i] = lami_along(points[i], up, lift);
    }
}

static void label_points(const lami_section *section, uint32_t *solids, uint8_t *colors) {
    const lam_section *geometry = section->geometry;
    for (size_t first = 0, end; first < geometry->loop_count; first = end) {
        end = end_of_solid(geometry, first);
        const uint32_t solid = geometry->loops[first].solid;
        const uint8_t *color = colors ? lami_solid_color(section->source.key.shape, solid) : NULL;
        for (size_t i = first_point_of(geometry, first); i < first_point_of(geometry, end); i++) {
            solids[i] = solid == LAM_NONE ? 0 : solid;
            if (color)
                memcpy(&colors[4 * i], color, 4);
        }
    }
}

/* Its elements are the solids. */
static lam_status make_cap(lami_section *section, const lam_section_style *style) {
    const lam_section *geometry = section->geometry;
    lam_vec3 *points =
        lam_alloc(1, geometry->point_count * (sizeof(*points) + 8) + geometry->triangle_count * 4);
    if (!points)
        return LAM_ERROR_MEMORY;
    place_points(section, style, points);
    uint32_t *solid_of_point = (uint32_t *)(points + geometry->point_count);
    uint32_t *solids = solid_of_point + geometry->point_count;
    uint8_t *colors =
        has_solid_colors(section, style) ? (uint8_t *)(solids + geometry->triangle_count) : NULL;
    label_points(section, solid_of_point, colors);
    for (size_t i = 0; i < geometry->triangle_count; i++)
        solids[i] = solid_of_point[geometry->indices[3 * i]];
    const lam_status status = lami_shape_create_array(
        section->source.key.shape,
        LAM_DESC(lam_array_desc, .vertex_count = geometry->point_count,
                 .double_positions = (const double *)points, .colors = colors,
                 .index_count = 3 * geometry->triangle_count, .indices = geometry->indices,
                 .elements = solids),
        &section->cap);
    lam_free(points);
    return status;
}

static lam_status make_lines(const lami_section *section, const lam_vec3 *points,
                             size_t point_count, const uint32_t *indices, size_t index_count,
                             lam_array **out) {
    if (point_count == 0)
        return LAM_OK;
    return lami_shape_create_array(section->source.key.shape,
                                   LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                            .vertex_count = point_count,
                                            .double_positions = (const double *)points,
                                            .index_count = index_count, .indices = indices),
                                   out);
}

static lam_status make_outline(const lami_section *section, lam_array **out) {
    const lam_section *geometry = section->geometry;
    uint32_t *indices = lam_alloc(geometry->point_count, 2 * sizeof(*indices));
    if (!indices)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    for (const lam_section_loop *l = geometry->loops; l < geometry->loops + geometry->loop_count;
         l++) {
        for (uint32_t i = 0; i + (l->closed ? 0 : 1) < l->point_count; i++) {
            indices[count++] = l->first_point + i;
            indices[count++] = l->first_point + (i + 1) % l->point_count;
        }
    }
    const lam_status status =
        make_lines(section, geometry->points, geometry->point_count, indices, count, out);
    lam_free(indices);
    return status;
}

/* Neighbours tend to have neighbouring numbers, and so get different directions and spacings. */
static uint32_t pattern_of(const lami_section *section, uint32_t solid) {
    return section->source.key.object->slot + (solid == LAM_NONE ? 0 : solid);
}

static double spacing_of(const lam_section_style *style, uint32_t pattern) {
    static const double factors[] = {1, 1.25, 1.55};
    return lami_hatch_spacing(style) * factors[pattern / 2 % 3];
}

static bool is_dark(const lami_section *section, const lam_section_style *style, uint32_t solid) {
    return lami_is_dark(lami_color_or(style->cap_color, section->source.key.color),
                        has_solid_colors(section, style)
                            ? lami_solid_color(section->source.key.shape, solid)
                            : NULL);
}

/* The lines lie in the plane, at 45 degrees to its axes, and so stay on the part as it turns. */
static lami_hatching plan_hatching(const lami_section *section, const lam_section_style *style,
                                   size_t first, size_t end) {
    const lam_section *geometry = section->geometry;
    const lam_transform *world = &section->source.key.world;
    const lami_hatch_window *window = &section->window;
    const uint32_t pattern = pattern_of(section, geometry->loops[first].solid);
    const lam_vec3 normal = lami_normalize(lami_plane_normal(section->source.key.plane));
    const lam_vec3 u = lami_perpendicular(normal);
    const lam_vec3 diagonal = lami_along(u, lami_cross(normal, u), pattern % 2 ? -1 : 1);
    const double step = section->pixel * spacing_of(style, pattern) * window->thinning;
    const lam_vec3 n = lami_scale(lami_normalize(diagonal), 1 / step);
    const lam_vec3 along = lami_cross(normal, n);
    lami_hatching hatching = {
        geometry,
        &geometry->loops[first],
        end - first,
        lami_pull_plane(world, (lam_plane){n.x, n.y, n.z, 0}),
        .reach = window->reach / step,
        .along = lami_pull_plane(
            world, (lam_plane){along.x, along.y, along.z, -lami_dot(along, window->center)})};
    /* The lines count from the object's origin, wherever the window is. */
    const double middle = lami_dot(n, lami_sub(window->center, lami_column(world, 3)));
    hatching.across.d = 0.5 - (window->reach > 0 ? round(middle) : 0);
    return hatching;
}

static lam_status make_hatching(lami_section *section, const lam_section_style *style) {
    const lam_section *geometry = section->geometry;
    lami_segments segments[LAMI_COUNT(section->hatching)] = {0};
    lam_status status = LAM_OK;
    for (size_t first = 0, end; first < geometry->loop_count && status == LAM_OK; first = end) {
        end = end_of_solid(geometry, first);
        const lami_hatching hatching = plan_hatching(section, style, first, end);
        status = lami_hatch(&hatching, &segments[is_dark(section, style, hatching.loops->solid)]);
    }
    for (size_t i = 0; i < LAMI_COUNT(segments); i++) {
        if (status == LAM_OK)
            status = make_lines(section, segments[i].data, segments[i].count, NULL, 0,
                                &section->hatching[i]);
        LAMI_FREE_VECTOR(segments[i]);
    }
    return status;
}

static bool hides_what_is_behind(int mode) {
    return mode != LAM_DISPLAY_WIREFRAME && mode != LAM_DISPLAY_GHOST;
}

lam_status lami_section_compute(lami_section *section, const lam_section_style *style) {
    const lam_plane local = lami_pull_plane(&section->source.key.world, section->source.key.plane);
    if (!lami_is_direction(lami_plane_normal(local)))
        return LAM_OK;
    if (!section->geometry)
        LAMI_TRY(lam_section_create(section->source.key.shape, NULL, local, &section->geometry));
    if (!section->outline && section->geometry->point_count > 0)
        LAMI_TRY(make_outline(section, &section->outline));
    if (section->cap && lifts_each_solid(section, style)) { /* Its lifts go with the zoom. */
        lam_array_unref(section->cap);
        section->cap = NULL;
    }
    if (!section->cap && section->geometry->triangle_count > 0 && !style->no_caps &&
        hides_what_is_behind(section->source.key.mode))
        LAMI_TRY(make_cap(section, style));
    drop_hatching(section);
    return section->cap && !style->no_hatching ? make_hatching(section, style) : LAM_OK;
}

static lam_color hatch_color(const lam_section_style *style, bool on_dark) {
    return lami_color_or(style->hatch_color,
                         on_dark ? (lam_color){1, 1, 1, 0.12F} : (lam_color){0, 0, 0, 0.65F});
}

static lam_color outline_color(const lami_section *section, const lam_section_style *style) {
    const uint8_t *faces = has_solid_colors(section, style)
                               ? lami_solid_color(section->source.key.shape, LAM_NONE)
                               : NULL;
    const lam_color ink =
        section->cap
            ? lami_ink_on(lami_color_or(style->cap_color, section->source.key.color), faces)
            : lam_rgb(LAMI_INK);
    return lami_color_or(style->outline_color, lami_color_or(section->source.key.ink, ink));
}

static lami_trim trim_of(const lami_section *section) {
    const lami_section_source *source = &section->source;
    return (lami_trim){source->trim, source->trim_count, &source->key.world};
}

static lam_status add_group(const lami_section *section, lam_array *array,
                            const lam_aspect *aspect) {
    return lami_add_trimmed_group(section->structure, trim_of(section), array, aspect);
}

static lam_status add_cap(const lami_section *section, const lam_section_style *style) {
    const lam_material matte = {
        .struct_size = sizeof(matte), .specular = {0, 0, 0, 1}, .roughness = 1};
    return add_group(section, section->cap,
                     LAM_DESC(lam_aspect, .material = &matte,
                              .color = lami_color_or(style->cap_color, section->source.key.color),
                              .shading = section->source.key.shading));
}

/* Without a depth buffer, a blank cap would only wipe out lines that lie before it. */
static bool is_filled(const lami_section *section, const lam_view *view,
                      const lam_section_style *style) {
    return section->cap &&
           (section->source.key.mode != LAM_DISPLAY_HIDDEN_LINE ||
            lami_color_is_set(style->cap_color) || lami_view_capabilities(view) & LAM_CAN_DEPTH);
}

/* In a close-up, the depths of a cap's large triangles are off by a share of its size. */
static double offset_of_lines(const lami_section *section) {
    return section->window.reach > 0 ? lami_min(2e-7 * size_of(section) / section->pixel, 256) : 0;
}

static lam_status add_hatching(const lami_section *section, const lam_section_style *style) {
    for (size_t i = 0; i < LAMI_COUNT(section->hatching); i++)
        if (section->hatching[i])
            LAMI_TRY(
                add_group(section, section->hatching[i],
                          LAM_DESC(lam_aspect, .color = hatch_color(style, i == 1), .width = 0.9F,
                                   .untinted = true, .depth_offset = offset_of_lines(section))));
    return LAM_OK;
}

/* Where the cap ends at another plane, a little to the kept side so that it is not trimmed off. */
static lam_status find_crease(const lami_section *section, lam_plane other, lami_segments *out) {
    if (lami_clip_box(&(lam_clip_plane){other}, 1, &section->box) != LAMI_CUT)
        return LAM_OK;
    const double length = lami_length(lami_plane_normal(other));
    const double scale =
        0.5 / (length * (size_of(section) + section->pixel)); /* For one level only. */
    const lam_plane across = {other.a * scale, other.b * scale, other.c * scale,
                              (other.d - 0.2 * section->pixel * length) * scale};
    return lami_hatch(&(lami_hatching){section->geometry, section->geometry->loops,
                                       section->geometry->loop_count,
                                       lami_pull_plane(&section->source.key.world, across)},
                      out);
}

/* A cap goes on past a plane of another chain, but then that plane's own cap has the crease. */
static lam_status add_creases(const lami_section *section, const lam_aspect *aspect) {
    const lam_clip_plane *trim = section->source.trim;
    const size_t count = section->source.trim_count;
    lami_segments segments = {0};
    lam_array *creases = NULL;
    lam_status status = LAM_OK;
    for (size_t i = 0; i < count && status == LAM_OK; i++)
        if (!trim[i].chained && lami_chain_end(trim, count, i) == i + 1)
            status = find_crease(section, trim[i].plane, &segments);
    if (status == LAM_OK)
        status = make_lines(section, segments.data, segments.count, NULL, 0, &creases);
    if (creases)
        status = add_group(section, creases, aspect);
    lam_array_unref(creases);
    LAMI_FREE_VECTOR(segments);
    return status;
}

static lam_status add_outline(const lami_section *section, const lam_section_style *style) {
    const lam_aspect *aspect =
        LAM_DESC(lam_aspect, .color = outline_color(section, style),
                 .width = style->outline_width > 0 ? style->outline_width : 1.5F,
                 .untinted = section->cap != NULL, .depth_offset = offset_of_lines(section));
    LAMI_TRY(add_group(section, section->outline, aspect));
    return section->cap ? add_creases(section, aspect) : LAM_OK;
}

lam_status lami_section_present(lami_section *section, lam_view *view,
                                const lam_section_style *style) {
    const lami_section_source *source = &section->source;
    drop_structure(section);
    if (!section->outline)
        return LAM_OK;
    LAMI_TRY(lam_structure_create(lam_view_scene(view), &section->structure));
    lam_structure *structure = section->structure;
    if (is_filled(section, view, style))
        LAMI_TRY(add_cap(section, style));
    LAMI_TRY(add_hatching(section, style));
    if (!style->no_outline)
        LAMI_TRY(add_outline(section, style));
    lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, true);
    lam_structure_set_id(structure, source->key.object->id);
    LAMI_TRY(lam_structure_set_layer(structure, source->key.layer));
    LAMI_TRY(lam_structure_set_priority(structure, source->key.priority));
    LAMI_TRY(lam_structure_set_view(structure, view));
    LAMI_TRY(lami_set_trim(structure, trim_of(section)));
    const lam_transform lift =
        lam_transform_translation(lami_scale(outward(section), greatest_lift(section, style)));
    return lam_structure_set_transform(structure, lam_transform_multiply(lift, source->key.world));
}
