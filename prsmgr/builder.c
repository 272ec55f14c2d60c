#include "prsmgr/builder.h"

#include "base/linear.h"
#include "graphic3d/services.h"

/* The roles of custom objects' groups. */
enum { TAKES_COLOR = 1, TAKES_WIDTH = 2, TAKES_SHADING = 4, TAKES_CULLING = 8, FADES = 16 };

static void style_custom(const lami_attributes *attributes, lami_role role, const lam_array *array,
                         lam_aspect *aspect) {
    const lam_array_data *data = lam_array_get_data(array);
    if (role.kind & TAKES_COLOR) {
        const bool is_set =
            lami_color_is_set(attributes->color) || lami_color_is_set(attributes->material.color);
        const bool has_own_colors = data->colors || aspect->sprite;
        aspect->material = data->primitive == LAM_TRIANGLES ? &attributes->material : NULL;
        aspect->color =
            has_own_colors && !is_set ? lam_rgb(0xFFFFFF) : lami_attributes_color(attributes);
    } else if (role.kind & FADES) {
        aspect->color.a = (float)role.alpha / 255;
    }
    if (role.kind & FADES)
        aspect->color.a = LAMI_MAX(aspect->color.a * (1 - attributes->transparency), 1e-6F);
    if (role.kind & TAKES_WIDTH)
        aspect->width = attributes->line_width;
    if (role.kind & TAKES_SHADING)
        aspect->shading = (lam_shading)attributes->shading;
    if (role.kind & TAKES_CULLING)
        aspect->cull_back_faces = attributes->cull;
}

lam_builder lami_builder_begin(lam_object *object, const lami_attributes *attributes) {
    return (lam_builder){.object = object, .attributes = attributes, .styler = style_custom};
}

static bool is_working(const lam_builder *builder) {
    return builder && builder->status == LAM_OK;
}

bool lam_builder_check(lam_builder *builder, lam_status status) {
    if (is_working(builder))
        builder->status = status;
    return is_working(builder);
}

static lam_status add_part(lam_builder *builder) {
    builder->role_capacity = 1; /* What fills the struct's last word. */
    lami_presentation *part = lam_alloc(1, offsetof(lami_presentation, roles) +
                                               builder->role_capacity * sizeof(lami_role));
    if (!part)
        return LAM_ERROR_MEMORY;
    part->next = builder->parts;
    builder->parts = part;
    return lam_structure_create(builder->object->manager->scene, &part->structure);
}

static lam_status begin_part(lam_builder *builder, const lam_part_desc *given) {
    const uint32_t allowed =
        LAM_STRUCTURE_INFINITE | LAM_STRUCTURE_MUTABLE | LAM_STRUCTURE_UNCLIPPED;
    lam_part_desc desc;
    LAMI_TRY(LAMI_READ_DESC(desc, given));
    LAMI_REQUIRE(!(desc.flags & ~allowed), "A part may only be infinite, mutable or unclipped");
    lami_part part = {.flags = desc.flags,
                      .layer = desc.layer,
                      .priority = desc.has_priority ? desc.priority : LAM_PRIORITY_NORMAL};
    LAMI_TRY(LAMI_READ_DESC(part.persistence, desc.persistence));
    part.persistence.struct_size = sizeof(part.persistence);

    LAMI_TRY(add_part(builder));
    lam_structure *structure = builder->parts->structure;
    if (desc.persistence)
        LAMI_TRY(lam_structure_set_persistence(structure, &part.persistence));
    LAMI_TRY(lam_structure_set_priority(structure, part.priority));
    lam_structure_set_flag(structure, LAM_STRUCTURE_INFINITE, desc.flags & LAM_STRUCTURE_INFINITE);
    lam_structure_set_flag(structure, LAM_STRUCTURE_MUTABLE, desc.flags & LAM_STRUCTURE_MUTABLE);
    builder->parts->part = lami_copy(&part, 1, sizeof(part));
    return builder->parts->part ? LAM_OK : LAM_ERROR_MEMORY;
}

void lam_builder_begin_part(lam_builder *builder, const lam_part_desc *desc) {
    if (is_working(builder))
        builder->status = begin_part(builder, desc);
}

static lam_status add_group(lam_builder *builder, lam_array *array, lami_role role,
                            lam_aspect *aspect) {
    if (!builder->parts)
        LAMI_TRY(builder->needs_parts ? begin_part(builder, NULL) : add_part(builder));
    if (builder->parts->group_count == builder->role_capacity) {
        builder->role_capacity = 2 * builder->role_capacity + 3; /* A shape needs five at most. */
        lami_presentation *larger = lam_realloc(builder->parts, 1,
                                                offsetof(lami_presentation, roles) +
                                                    builder->role_capacity * sizeof(lami_role));
        if (!larger)
            return LAM_ERROR_MEMORY;
        builder->parts = larger;
    }
    builder->styler(builder->attributes, role, array, aspect);
    aspect->depth_offset = builder->attributes->depth_offset;
    LAMI_TRY(lam_structure_add_group(builder->parts->structure, array, aspect));
    builder->parts->roles[builder->parts->group_count++] = role;
    return LAM_OK;
}

void lami_builder_add_role(lam_builder *builder, lam_array *array, lami_role role,
                           const lam_aspect *aspect) {
    lam_aspect styled = aspect ? *aspect : (lam_aspect)LAM_INIT(lam_aspect);
    if (array && builder->status == LAM_OK)
        builder->status = add_group(builder, array, role, &styled);
}

static lam_status add_custom(lam_builder *builder, lam_array *array, const lam_aspect *given) {
    LAMI_NOT_NULL(array);
    lam_aspect aspect;
    lam_material material;
    LAMI_TRY(lami_aspect_read(given, &aspect, &material));
    aspect.struct_size = sizeof(aspect);
    material.struct_size = sizeof(material);
    const lam_primitive primitive = lam_array_get_data(array)->primitive;
    unsigned kind = 0;
    if (!lami_color_is_set(aspect.color) && !(given && given->material))
        kind |= TAKES_COLOR;
    if (primitive == LAM_LINES && aspect.width == 0)
        kind |= TAKES_WIDTH;
    if (primitive == LAM_TRIANGLES) {
        kind |= FADES | (aspect.shading == LAM_SHADING_DEFAULT ? TAKES_SHADING : 0U) |
                (aspect.cull_back_faces ? 0U : TAKES_CULLING);
        aspect.color =
            lami_attributes_color(&(lami_attributes){.color = aspect.color, .material = material});
    }
    const lami_role role = {(uint8_t)kind, (uint8_t)lroundf(aspect.color.a * 255)};
    return add_group(builder, array, role, &aspect);
}

void lam_builder_add(lam_builder *builder, lam_array *array, const lam_aspect *aspect) {
    if (is_working(builder))
        builder->status = add_custom(builder, array, aspect);
}

void lam_builder_add_primitives(lam_builder *builder, const lam_array_desc *desc,
                                const lam_aspect *aspect) {
    lam_array *array = NULL;
    if (is_working(builder) && lam_builder_check(builder, lam_array_create(desc, &array)))
        lam_builder_add(builder, array, aspect);
    lam_array_unref(array);
}

lam_status lami_polyline_array(const lam_vec3 *points, size_t count, bool closed, lam_array **out) {
    LAMI_REQUIRE(points && count >= 2 && count < INT32_MAX / 2,
                 "A polyline needs from 2 to 2^30 points");
    const size_t index_count = 2 * (closed ? count : count - 1);
    uint32_t *indices = lam_alloc(index_count, sizeof(*indices));
    if (!indices)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < index_count; i++)
        indices[i] = (i + 1) / 2 < count ? (uint32_t)(i + 1) / 2 : 0;
    const lam_status status =
        lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = count,
                                  .double_positions = (const double *)points,
                                  .index_count = index_count, .indices = indices),
                         out);
    lam_free(indices);
    return status;
}

void lam_builder_add_polyline(lam_builder *builder, const lam_vec3 *points, size_t count,
                              const lam_aspect *aspect) {
    lam_array *array = NULL;
    if (is_working(builder) &&
        lam_builder_check(builder, lami_polyline_array(points, count, false, &array)))
        lam_builder_add(builder, array, aspect);
    lam_array_unref(array);
}

lam_color lam_builder_color(lam_builder *builder, lam_color fallback) {
    if (!builder)
        return fallback;
    builder->depends |= LAM_ATTRIBUTE_COLOR;
    const lami_attributes *attributes = builder->attributes;
    return lami_color_or(attributes->color, lami_color_or(attributes->material.color, fallback));
}

double lam_builder_line_width(lam_builder *builder, double fallback) {
    if (!builder)
        return fallback;
    builder->depends |= LAM_ATTRIBUTE_LINE_WIDTH;
    return builder->attributes->line_width > 0 ? (double)builder->attributes->line_width : fallback;
}

const lam_material *lam_builder_material(lam_builder *builder) {
    if (!builder)
        return NULL;
    builder->depends |= LAM_ATTRIBUTE_MATERIAL;
    return &builder->attributes->material;
}

lam_transform lam_builder_world_transform(const lam_builder *builder) {
    return lam_object_world_transform(builder ? builder->object : NULL);
}

static lam_status confine(lami_presentation *presentation, lam_view *view) {
    if (!presentation->part)
        presentation->part =
            lami_copy(&(lami_part){.priority = LAM_PRIORITY_NORMAL}, 1, sizeof(lami_part));
    if (!presentation->part)
        return LAM_ERROR_MEMORY;
    presentation->part->view = view;
    return lam_structure_set_view(presentation->structure, view);
}

lam_status lami_builder_end(lam_builder *builder, int mode, lam_view *view, unsigned flags) {
    /* An empty part records that there is nothing to show. */
    if (!builder->parts)
        lam_builder_begin_part(builder, NULL);
    for (lami_presentation *p = builder->parts; p && view && builder->status == LAM_OK; p = p->next)
        builder->status = confine(p, view);
    lam_object *object = builder->object;
    while (builder->parts) {
        lami_presentation *part = builder->parts;
        builder->parts = part->next;
        if (builder->status != LAM_OK) {
            lami_presentation_free(part);
            continue;
        }
        part->styler = builder->styler;
        part->depends = (uint16_t)builder->depends;
        part->mode = (uint8_t)mode;
        part->flags = (uint8_t)(flags | LAMI_PRESENTATION_PENDING |
                                (object->extra ? LAMI_PRESENTATION_OLD_ELEMENTS : 0U));
        lami_structure_set_owner(part->structure, object);
        lam_structure_set_id(part->structure, object->id);
        part->next = object->presentations;
        object->presentations = part;
    }
    return builder->status;
}

lam_status lami_add_primitives(lam_structure *structure, const lam_array_desc *desc,
                               const lam_aspect *aspect) {
    lam_array *array;
    LAMI_TRY(lam_array_create(desc, &array));
    const lam_status status = lam_structure_add_group(structure, array, aspect);
    lam_array_unref(array);
    return status;
}
