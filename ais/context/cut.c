#include "ais/context/cut.h"

#include "base/linear.h"
#include "prsmgr/shape_object.h"

#include <lamina/section.h>

static lam_status make_cap(const lam_section *section, lam_array **out) {
    uint32_t *solid_of_point = lam_alloc(section->point_count + section->triangle_count, 4);
    if (!solid_of_point)
        return LAM_ERROR_MEMORY;
    uint32_t *solids = solid_of_point + section->point_count;
    for (const lam_section_loop *l = section->loops; l < section->loops + section->loop_count; l++)
        for (uint32_t i = 0; i < l->point_count; i++)
            solid_of_point[l->first_point + i] = l->solid == LAM_NONE ? 0 : l->solid;
    for (size_t i = 0; i < section->triangle_count; i++)
        solids[i] = solid_of_point[section->indices[3 * i]];
    const lam_status status =
        lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = section->point_count,
                                  .double_positions = (const double *)section->points,
                                  .index_count = 3 * section->triangle_count,
                                  .indices = section->indices, .elements = solids),
                         out);
    lam_free(solid_of_point);
    return status;
}

static lam_status make_lines(const lam_vec3 *points, size_t point_count, const uint32_t *indices,
                             size_t index_count, lam_array **out) {
    return lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                     .vertex_count = point_count,
                                     .double_positions = (const double *)points,
                                     .index_count = index_count, .indices = indices),
                            out);
}

static lam_status make_outline(const lam_section *section, lam_array **out) {
    uint32_t *indices = lam_alloc(section->point_count, 2 * sizeof(*indices));
    if (!indices)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    for (const lam_section_loop *l = section->loops; l < section->loops + section->loop_count;
         l++) {
        for (uint32_t i = 0; i + (l->closed ? 0 : 1) < l->point_count; i++) {
            indices[count++] = l->first_point + i;
            indices[count++] = l->first_point + (i + 1) % l->point_count;
        }
    }
    const lam_status status =
        make_lines(section->points, section->point_count, indices, count, out);
    lam_free(indices);
    return status;
}

typedef LAMI_VECTOR(lam_vec3) point_list;

/* Adds the segments along which `across` has whole values within one triangle. */
static lam_status hatch_triangle(const lam_vec3 corners[3], lam_plane across, point_list *ends) {
    double values[3];
    for (int i = 0; i < 3; i++)
        values[i] = lami_plane_value(across, corners[i]);
    const double first = ceil(lami_min(values[0], lami_min(values[1], values[2])));
    const double high = lami_max(values[0], lami_max(values[1], values[2]));
    for (int line = 0; line < 2000 && first + line < high; line++) {
        const double level = first + line;
        for (int i = 0; i < 3; i++) {
            const int j = (i + 1) % 3;
            if ((values[i] <= level) != (values[j] <= level))
                LAMI_TRY(
                    LAMI_PUSH(*ends, lami_lerp(corners[i], corners[j],
                                               (level - values[i]) / (values[j] - values[i]))));
        }
    }
    return LAM_OK;
}

/* Neighbours tend to have neighbouring slots, and so get different directions and spacings. */
static bool rises(const lam_object *object) {
    return object->slot % 2 == 0;
}

static float spacing_factor(const lam_object *object) {
    static const float factors[] = {1, 0.7F, 1.35F};
    return factors[object->slot / 2 % 3];
}

static lam_status make_hatching(lami_cut *cut, const lam_section *section) {
    const lam_vec3 normal = lami_plane_normal(cut->plane);
    const lam_vec3 u = lami_perpendicular(normal);
    const lam_vec3 diagonal = lami_along(u, lami_cross(normal, u), rises(cut->object) ? 1 : -1);
    const double step = cut->hatch_step * (double)spacing_factor(cut->object);
    const lam_vec3 n = lami_scale(lami_normalize(diagonal), 1 / step);
    const lam_plane across = lami_pull_plane(&cut->object->world, (lam_plane){n.x, n.y, n.z, 0});
    point_list ends = {0};
    lam_status status = LAM_OK;
    for (size_t i = 0; i < section->triangle_count && status == LAM_OK; i++) {
        const uint32_t *at = section->indices + 3 * i;
        const lam_vec3 *p = section->points;
        status = hatch_triangle((lam_vec3[]){p[at[0]], p[at[1]], p[at[2]]}, across, &ends);
    }
    if (status == LAM_OK && ends.count > 0)
        status = make_lines(ends.data, ends.count, NULL, 0, &cut->hatching);
    LAMI_FREE_VECTOR(ends);
    return status;
}

static bool hides_what_is_behind(int mode) {
    return mode != LAM_DISPLAY_WIREFRAME && mode != LAM_DISPLAY_GHOST;
}

lam_status lami_cut_compute(lami_cut *cut) {
    const lam_plane local = lami_pull_plane(&cut->object->world, cut->plane);
    if (!lami_is_direction(lami_plane_normal(local)))
        return LAM_OK;
    lam_section *section = NULL;
    LAMI_TRY(lam_section_create(lam_object_shape(cut->object), NULL, local, &section));
    lam_status status = section->point_count > 0 ? make_outline(section, &cut->outline) : LAM_OK;
    if (status == LAM_OK && section->triangle_count > 0 && hides_what_is_behind(cut->mode))
        status = make_cap(section, &cut->cap);
    if (status == LAM_OK && cut->cap && cut->hatch_step > 0)
        status = make_hatching(cut, section);
    lam_section_destroy(section);
    return status;
}

/* A shape whose faces have colours is capped in that of its first. */
static lam_color part_color(const lam_object *object, const lami_attributes *attributes) {
    const lam_array *mesh = lam_shape_mesh(lam_object_shape(object));
    lam_aspect surface = LAM_INIT(lam_aspect);
    lami_style_shape(attributes, (lami_role){.kind = LAMI_ROLE_SURFACE}, mesh, &surface);
    const uint8_t *own = surface.ignore_vertex_colors ? NULL : lam_array_get_data(mesh)->colors;
    const lam_color c = surface.color;
    return own ? (lam_color){c.r * (float)own[0] / 255, c.g * (float)own[1] / 255,
                             c.b * (float)own[2] / 255, c.a}
               : c;
}

static lam_status add_cap(const lami_cut *cut, const lami_attributes *attributes,
                          const lam_section_style *style) {
    const bool is_drawing = cut->mode == LAM_DISPLAY_HIDDEN_LINE;
    const lam_color color = lami_color_or(
        style->cap_color, is_drawing ? lam_rgb(0xFFFFFF) : part_color(cut->object, attributes));
    const bool is_dark = 0.3F * color.r + 0.6F * color.g + 0.1F * color.b < 0.22F;
    const lam_color hatch_color = lami_color_or(
        style->hatch_color, is_dark ? (lam_color){1, 1, 1, 0.25F} : (lam_color){0, 0, 0, 0.7F});
    const lam_hatch hatch = rises(cut->object) ? LAM_HATCH_RISING : LAM_HATCH_FALLING;
    const float spacing = style->hatch_spacing > 0 ? style->hatch_spacing : 8;
    const lam_material matte = {
        .struct_size = sizeof(matte), .specular = {0, 0, 0, 1}, .roughness = 1};
    LAMI_TRY(lam_structure_add_group(
        cut->structure, cut->cap,
        LAM_DESC(lam_aspect, .material = &matte, .color = color,
                 .shading = is_drawing ? LAM_SHADING_UNLIT : (lam_shading)attributes->shading,
                 .hatch = style->no_hatching || cut->hatch_step > 0 ? LAM_HATCH_NONE : hatch,
                 .hatch_spacing = spacing * spacing_factor(cut->object),
                 .hatch_color = hatch_color)));
    if (!cut->hatching)
        return LAM_OK;
    return lam_structure_add_group(cut->structure, cut->hatching,
                                   LAM_DESC(lam_aspect, .color = hatch_color, .width = 0.6F));
}

lam_status lami_cut_present(lami_cut *cut, lam_view *view, const lam_section_style *style) {
    if (!cut->outline)
        return LAM_OK;
    const lam_object *object = cut->object;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    LAMI_TRY(lam_structure_create(object->manager->scene, &cut->structure));
    lam_structure *structure = cut->structure;
    if (cut->cap && !style->no_caps)
        LAMI_TRY(add_cap(cut, &attributes, style));
    const lam_color ink = lami_color_or(attributes.edges.color, lam_rgb(0x1A1C20));
    if (!style->no_outline)
        LAMI_TRY(lam_structure_add_group(
            structure, cut->outline,
            LAM_DESC(lam_aspect, .color = lami_color_or(style->outline_color, ink),
                     .width = style->outline_width > 0 ? style->outline_width : 1.5F)));
    const lami_presentation *cursor = NULL;
    const lam_structure *part = lami_object_next_structure(object, NULL, &cursor);
    lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, true);
    lam_structure_set_id(structure, object->id);
    LAMI_TRY(lam_structure_set_layer(structure, lam_structure_layer(part)));
    LAMI_TRY(lam_structure_set_priority(structure, lam_structure_priority(part)));
    LAMI_TRY(lam_structure_set_view(structure, view));
    LAMI_TRY(lam_structure_set_clip_planes(structure, cut->trim, cut->trim_count));
    return lam_structure_set_transform(structure, object->world);
}

void lami_cut_finish(lami_cut *cut) {
    if (cut->structure)
        lam_structure_erase(cut->structure);
    lam_structure_unref(cut->structure);
    lam_array_unref(cut->cap);
    lam_array_unref(cut->outline);
    lam_array_unref(cut->hatching);
}
