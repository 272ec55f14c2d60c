#include "prsmgr/shape_object.h"

#include "base/linear.h"
#include "shape/arrays.h"
#include "shape/closure.h"

enum { CORNER_SIZE = 7 }; /* In logical pixels. */

static lam_color darkened(lam_color color, float factor) {
    return (lam_color){color.r * factor, color.g * factor, color.b * factor, 1};
}

static float brightness_of(lam_color color) {
    return 0.3F * color.r + 0.6F * color.g + 0.1F * color.b;
}

static lam_color multiplied(lam_color color, const uint8_t *factor) {
    return factor ? (lam_color){color.r * (float)factor[0] / 255, color.g * (float)factor[1] / 255,
                                color.b * (float)factor[2] / 255, 1}
                  : color;
}

bool lami_is_dark(lam_color color, const uint8_t *factor) {
    return brightness_of(multiplied(color, factor)) < 0.22F;
}

lam_color lami_ink_on(lam_color color, const uint8_t *factor) {
    const lam_color c = multiplied(color, factor);
    return lam_rgb(LAMI_MAX(c.r, LAMI_MAX(c.g, c.b)) < 0.22F ? 0x5C6068 : LAMI_INK);
}

static void style_surface(const lami_attributes *attributes, const lam_array *array,
                          lam_aspect *aspect) {
    const bool has_colors = lam_array_get_data(array)->colors != NULL;
    const uint32_t chosen = attributes->set & ~(uint32_t)attributes->defaulted;
    aspect->material = &attributes->material;
    aspect->color = lami_attributes_color(attributes);
    if (has_colors && (chosen & LAM_ATTRIBUTE_COLOR))
        aspect->ignore_vertex_colors = true;
    else if (has_colors && !(chosen & LAM_ATTRIBUTE_MATERIAL))
        aspect->color = lam_rgb(0xFFFFFF);
    else if ((has_colors || attributes->material.color_map) && !(chosen & LAM_ATTRIBUTE_COLOR))
        aspect->color = lami_color_or(attributes->material.color, lam_rgb(0xFFFFFF));
    aspect->color.a = LAMI_MAX(aspect->color.a * (1 - attributes->transparency), 1e-6F);
    aspect->shading = (lam_shading)attributes->shading;
    aspect->cull_back_faces = attributes->cull;
}

static lam_color ink_on_surface(const lami_attributes *attributes, uint8_t faces) {
    const uint32_t chosen = attributes->set & ~(uint32_t)attributes->defaulted;
    const bool shows_faces = faces < 255 && !(chosen & LAM_ATTRIBUTE_COLOR);
    return shows_faces ? lami_ink_on(lam_rgb(0xFFFFFF), (const uint8_t[]){faces, faces, faces})
                       : lami_ink_on(lami_attributes_color(attributes), NULL);
}

static void style_lines(const lami_attributes *attributes, lami_role full_role,
                        lam_aspect *aspect) {
    const unsigned kind = full_role.kind;
    const unsigned role = kind & ~(unsigned)LAMI_ROLE_THIN;
    const lam_color own = lami_attributes_color(attributes);
    lam_color color = lam_rgb(LAMI_INK);
    if (role == LAMI_ROLE_SHADED_EDGE)
        color = ink_on_surface(attributes, full_role.alpha);
    if (role == LAMI_ROLE_WIRE || role == LAMI_ROLE_GHOST_EDGE) {
        /* Light colours are meant for lit surfaces, and would be lost as thin lines. */
        color = darkened(own, LAMI_MIN(1.0F, 0.36F / LAMI_MAX(brightness_of(own), 0.01F)));
    }
    aspect->color = lami_color_or(attributes->edges.color, color);
    /* In a drawing, lines have no shading to help them. */
    const float usual_width = role == LAMI_ROLE_EDGE || role == LAMI_ROLE_HIDDEN_EDGE ? 1.4F : 1;
    aspect->width = attributes->line_width > 0 ? attributes->line_width : usual_width;
    aspect->untinted = role == LAMI_ROLE_SHADED_EDGE; /* Or it would melt into its tinted faces. */
    if (kind & LAMI_ROLE_THIN)
        aspect->width *= 0.5F;
    if (role == LAMI_ROLE_GHOST_EDGE)
        aspect->width *= 0.6F;
    if (role == LAMI_ROLE_HIDDEN_EDGE) {
        aspect->width *= 0.6F;
        aspect->dashes = LAM_LINE_DASHED;
        aspect->depth = LAM_DEPTH_IGNORED;
    }
}

void lami_style_shape(const lami_attributes *attributes, lami_role role, const lam_array *array,
                      lam_aspect *aspect) {
    *aspect = (lam_aspect){.struct_size = sizeof(*aspect), .depth = aspect->depth};
    switch (role.kind) {
    case LAMI_ROLE_SURFACE:
        style_surface(attributes, array, aspect);
        break;
    case LAMI_ROLE_GHOST:
        style_surface(attributes, array, aspect);
        aspect->color.a *= 0.14F;
        aspect->no_shadow = true;
        break;
    case LAMI_ROLE_DEPTH:
        aspect->depth = LAM_DEPTH_ONLY;
        aspect->no_shadow = true;
        break;
    case LAMI_ROLE_POINTS:
        style_surface(attributes, array, aspect);
        /* The default grey is meant for lit surfaces, and unlit it is lost on a light background.
         */
        if (!lam_array_get_data(array)->colors &&
            !(attributes->set & (LAM_ATTRIBUTE_COLOR | LAM_ATTRIBUTE_MATERIAL)))
            aspect->color = (lam_color){0.33F, 0.36F, 0.42F, aspect->color.a};
        aspect->width = 3 * (attributes->line_width > 0 ? attributes->line_width : 1);
        aspect->width = LAMI_MIN(aspect->width, 4096.0F);
        break;
    case LAMI_ROLE_CORNERS:
        style_lines(attributes, (lami_role){.kind = LAMI_ROLE_WIRE}, aspect);
        aspect->width = LAMI_MIN(aspect->width + CORNER_SIZE - 1, 4096.0F);
        aspect->marker = LAM_MARKER_DISC;
        break;
    default:
        style_lines(attributes, role, aspect);
    }
}

lam_edge_weight lami_edge_weight(const lam_edge_style *style, lam_edge_class edge_class) {
    if (edge_class == LAM_EDGE_TANGENT)
        return style->tangent ? style->tangent : LAM_EDGES_THIN;
    if (edge_class == LAM_EDGE_SEAM)
        return style->seam ? style->seam : LAM_EDGES_HIDDEN;
    return LAM_EDGES_FULL;
}

static void add(lam_builder *builder, lam_array *array, unsigned role) {
    lami_builder_add_role(builder, array, (lami_role){.kind = (uint8_t)role}, NULL);
}

/* The greatest component of the colour that most of it has, or 255 if it has none. */
static uint8_t value_of_faces(lam_builder *builder, lam_shape *shape) {
    lam_closure closure = LAM_OPEN;
    if (!lam_array_get_data(lam_shape_mesh(shape))->colors ||
        !lam_builder_check(builder, lam_shape_get_closure(shape, LAM_NONE, &closure)))
        return 255;
    const uint8_t *color = lami_solid_color(shape, LAM_NONE);
    const int value = LAMI_MAX(color[0], LAMI_MAX(color[1], color[2]));
    return (uint8_t)LAMI_MIN(value, 254);
}

static void add_shape_array(lam_builder *builder, unsigned which, unsigned role) {
    lam_shape *shape = lami_object_drawn_shape(builder->object);
    lam_array *array = NULL;
    if (lam_builder_check(builder, lami_shape_array(shape, which, &array)) && array) {
        const uint8_t faces = (role & ~(unsigned)LAMI_ROLE_THIN) == LAMI_ROLE_SHADED_EDGE
                                  ? value_of_faces(builder, shape)
                                  : 255;
        lami_builder_add_role(builder, array, (lami_role){(uint8_t)role, faces}, NULL);
    }
}

void lami_add_loose_corners(lam_builder *builder) {
    add_shape_array(builder, LAMI_SHAPE_LOOSE_CORNERS, LAMI_ROLE_CORNERS);
}

static void add_edges(lam_builder *builder, unsigned role) {
    const lam_edge_style *style = &builder->attributes->edges;
    builder->depends |= LAM_ATTRIBUTE_EDGE_STYLE;
    for (lam_edge_class edges = LAM_EDGE_SHARP; edges <= LAM_EDGE_FREE; edges++) {
        const lam_edge_weight weight = lami_edge_weight(style, edges);
        const bool only_rims = edges == LAM_EDGE_FREE && role == LAMI_ROLE_SHADED_EDGE;
        if (weight == LAM_EDGES_FULL || (weight == LAM_EDGES_THIN && role != LAMI_ROLE_HIDDEN_EDGE))
            add_shape_array(builder, only_rims ? (unsigned)LAMI_SHAPE_RIMS : edges,
                            weight == LAM_EDGES_THIN ? role | LAMI_ROLE_THIN : role);
    }
    if (style->no_silhouettes)
        return;
    add_shape_array(builder, LAM_SHAPE_SILHOUETTES, role);
    if (role != LAMI_ROLE_EDGE && role != LAMI_ROLE_SHADED_EDGE)
        add_shape_array(builder, LAM_SHAPE_INNER_SILHOUETTES, role);
}

static bool can_show_as_given(const lam_shape *shape) {
    return lam_array_get_data(lam_shape_mesh(shape))->normals != NULL;
}

static bool is_mended(lam_builder *builder, lam_shape *shape) {
    const lam_topology *topology = NULL;
    return lam_builder_check(builder, lam_shape_get_topology(shape, &topology)) &&
           lami_shape_is_mended(shape);
}

/* Edges need the topology, so with them it costs nothing to show the mesh mended. */
static void add_surface(lam_builder *builder, unsigned role, bool has_edges) {
    const lam_object *object = builder->object;
    lam_shape *shape = lami_object_drawn_shape(object);
    const bool has_styles = object->extra && object->extra->elements.styles.count > 0;
    const lam_topology *topology = NULL;
    if (role == LAMI_ROLE_SURFACE && lam_array_get_data(lam_shape_mesh(shape))->translucent) {
        /* A group is blended as a whole, after the lines, and would paint over its own edges. */
        add_shape_array(builder, LAMI_SHAPE_OPAQUE_TRIANGLES, role);
        add_shape_array(builder, LAMI_SHAPE_TRANSLUCENT_TRIANGLES, role);
    } else if (lam_shape_get_kind(shape) == LAM_SHAPE_MESH && can_show_as_given(shape) &&
               !has_styles && !(has_edges && is_mended(builder, shape))) {
        builder->depends |= LAMI_CHANGE_ELEMENTS;
        add(builder, lam_shape_mesh(shape), role);
    } else if (lam_builder_check(builder, lam_shape_get_topology(shape, &topology)) &&
               lam_builder_check(builder, lami_shape_mark_solids(shape))) {
        add(builder, topology->triangles, role);
    }
}

void lami_add_depth(lam_builder *builder) {
    add_surface(builder, LAMI_ROLE_DEPTH, true);
}

static void add_box(lam_builder *builder, lam_box box) {
    static const uint32_t indices[] = {0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3,
                                       4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7};
    if (lami_box_is_empty(&box))
        return;
    lam_vec3 corners[8];
    for (unsigned i = 0; i < 8; i++)
        corners[i] = lami_box_corner(&box, i);
    lam_array *lines = NULL;
    const lam_array_desc *desc = LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 8,
                                          .double_positions = (const double *)corners,
                                          .index_count = LAMI_COUNT(indices), .indices = indices);
    if (lam_builder_check(builder, lam_array_create(desc, &lines)))
        add(builder, lines, LAMI_ROLE_WIRE);
    lam_array_unref(lines);
}

static lam_status compute_shape(lam_object *self, int mode, lam_builder *out) {
    const lam_shape *shape = lam_object_shape(self);
    out->styler = lami_style_shape;
    if (mode == LAM_DISPLAY_BOX) {
        add_box(out, lam_shape_box(shape));
    } else if (lam_shape_get_kind(shape) == LAM_SHAPE_POINT_CLOUD) {
        add(out, lam_shape_mesh(shape), LAMI_ROLE_POINTS);
    } else if (mode == LAM_DISPLAY_WIREFRAME || lam_shape_triangle_count(shape) == 0) {
        add_edges(out, LAMI_ROLE_WIRE);
    } else if (mode == LAM_DISPLAY_GHOST) {
        add_surface(out, LAMI_ROLE_GHOST, true);
        add_edges(out, LAMI_ROLE_GHOST_EDGE);
    } else if (mode == LAM_DISPLAY_HIDDEN_LINE) {
        lami_add_depth(out);
        if (out->attributes->edges.dash_hidden) /* Where a line is visible, it covers its dashes. */
            add_edges(out, LAMI_ROLE_HIDDEN_EDGE);
        add_edges(out, LAMI_ROLE_EDGE);
    } else {
        add_surface(out, LAMI_ROLE_SURFACE, mode != LAM_DISPLAY_SHADED);
        if (mode != LAM_DISPLAY_SHADED)
            add_edges(out, LAMI_ROLE_SHADED_EDGE);
        add_shape_array(out, LAMI_SHAPE_WIRES, LAMI_ROLE_WIRE);
    }
    const lam_box box = lam_shape_box(shape);
    if (mode != LAM_DISPLAY_BOX || lami_is_zero(lami_box_size(&box)))
        lami_add_loose_corners(out);
    return LAM_OK;
}

static void finalize_shape(lam_object *self) {
    lam_shape_unref(lam_object_shape(self));
}

const lam_object_class lami_shape_class = {
    .struct_size = sizeof(lam_object_class),
    .name = "shape",
    .data_size = sizeof(lam_shape *),
    .compute = compute_shape,
    .finalize = finalize_shape,
    .modes = (2U << LAM_DISPLAY_HIDDEN_LINE) - 1,
};

lam_status lam_object_create_shape(lam_shape *shape, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(shape);
    LAMI_TRY(lami_object_allocate(&lami_shape_class, out));
    *(lam_shape **)(*out)->data = lam_shape_ref(shape);
    return LAM_OK;
}

lam_shape *lam_object_shape(const lam_object *object) {
    const lam_object *source = lami_object_source(object);
    return source && source->cls == &lami_shape_class ? *(lam_shape *const *)source->data : NULL;
}

lam_shape *lami_object_drawn_shape(const lam_object *object) {
    lam_shape *shape = lam_object_shape(object);
    if (!shape || !object->manager || object->slot >= object->manager->fine_shapes.count)
        return shape;
    lam_shape *fine = object->manager->fine_shapes.data[object->slot];
    return fine && fine->coarse == shape ? fine : shape;
}

typedef struct analysis {
    lam_shape *shape;
    bool needs_edges;
} analysis;

static void analyse(void *user, size_t index, unsigned worker) {
    (void)worker;
    const analysis *job = (const analysis *)user + index;
    const lam_topology *topology = NULL;
    lam_array *lines = NULL;
    lam_status status = lam_shape_get_topology(job->shape, &topology);
    if (status == LAM_OK && job->needs_edges)
        status = lam_shape_get_array(job->shape, LAM_SHAPE_SHARP_EDGES, &lines);
    if (status == LAM_OK && job->needs_edges)
        status = lam_shape_get_array(job->shape, LAM_SHAPE_SILHOUETTES, &lines);
    (void)status;
}

static bool needs_edges(const lam_object *object) {
    const lami_manager *manager = object->manager;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    for (size_t i = 0; i <= manager->view_modes.count; i++) {
        const lam_view *view = i > 0 ? manager->view_modes.data[i - 1].view : NULL;
        const int mode = lami_object_mode(object, &attributes, view);
        if (mode != LAM_DISPLAY_SHADED && mode != LAM_DISPLAY_BOX)
            return true;
    }
    return false;
}

void lami_analyse_shapes(lam_object *root, lami_showing showing) {
    LAMI_VECTOR(analysis) jobs = {0};
    lami_map seen = {0};
    for (const lam_object *o = root; o; o = lami_next_reached(o, root, showing)) {
        lam_shape *shape = lam_object_shape(o);
        if (!shape || (showing == LAMI_KEEP_STATUS && !lami_object_is_shown(o)) ||
            lami_map_find(&seen, (uintptr_t)shape) != LAM_NONE)
            continue;
        const analysis job = {shape, needs_edges(o)};
        if (!job.needs_edges && can_show_as_given(shape))
            continue;
        if (lami_map_insert(&seen, (uintptr_t)shape, 0) != LAM_OK || LAMI_PUSH(jobs, job) != LAM_OK)
            break;
    }
    if (jobs.count > 1)
        lam_parallel_for(jobs.count, 0, analyse, jobs.data);
    LAMI_FREE_VECTOR(jobs);
    lami_map_finish(&seen);
}
