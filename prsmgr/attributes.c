/* The public calls that set attributes and read them back. */
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/refresh.h"
#include "prsmgr/stale.h"

static lami_attributes resolved(const lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    return attributes;
}

static lam_status swap_drawer(lam_object *object, lami_drawer **drawer, uint32_t changes) {
    lami_drawer *old = object->drawer;
    object->drawer = *drawer;
    lami_object_unsettle(object);
    const lam_status status =
        object->manager ? lami_refresh(object, LAMI_KEEP_STATUS, changes) : LAM_OK;
    if (status == LAM_OK) {
        *drawer = old;
        lami_instances_restyle(object, changes);
        return LAM_OK;
    }
    object->drawer = old;
    lami_object_unsettle(object);
    for (const lam_object *o = object; o; o = lam_object_next(o, object))
        lami_object_settle(o);
    return status;
}

/* Gives the object those of `values` that `which` names, set or not. */
static lam_status change(lam_object *object, uint32_t which, const lami_attributes *values) {
    LAMI_NOT_NULL(object);
    lami_attributes own;
    memset(&own, 0, sizeof(own));
    if (object->drawer)
        memcpy(&own, &object->drawer->values, sizeof(own));
    lami_attributes_copy(&own, values, which);
    /* A material's colour hides a colour set farther away. */
    if (which & LAM_ATTRIBUTE_MATERIAL)
        which |= LAM_ATTRIBUTE_COLOR;

    lami_manager *manager = object->manager;
    LAMI_TRY(lami_begin_edit(manager));
    lami_drawer *drawer = NULL;
    lam_status status = lami_drawer_get(&own, &drawer);
    if (status == LAM_OK && drawer != object->drawer)
        status = swap_drawer(object, &drawer, which);
    lami_drawer_unref(drawer);
    return lami_end_edit(manager, status);
}

#define SET(object, attribute, ...)                                                                \
    change(object, attribute, &(lami_attributes){.set = (attribute), __VA_ARGS__})

static uint32_t widen(uint32_t attributes) {
    return attributes == LAM_ATTRIBUTE_ALL ? LAMI_EVERY_ATTRIBUTE : attributes;
}

bool lam_object_has(const lam_object *object, uint32_t attributes) {
    return object && object->drawer && (object->drawer->values.set & widen(attributes));
}

bool lam_object_inherits(const lam_object *object, uint32_t attributes) {
    const lami_attributes all = resolved(object);
    const uint32_t own = object && object->drawer ? object->drawer->values.set : 0;
    return all.set & ~(uint32_t)all.defaulted & ~own & widen(attributes);
}

lam_status lam_object_unset(lam_object *object, uint32_t attributes) {
    LAMI_REQUIRE(attributes <= LAMI_EVERY_ATTRIBUTE, "Unknown attributes %#x", attributes);
    return change(object, widen(attributes), &(lami_attributes){0});
}

lam_status lam_object_set_color(lam_object *object, lam_color color) {
    LAMI_REQUIRE(lami_is_color(color), "A colour's components must be from 0 to 1");
    return SET(object, LAM_ATTRIBUTE_COLOR, .color = color);
}

lam_color lam_object_color(const lam_object *object) {
    const lami_attributes attributes = resolved(object);
    return object ? lami_attributes_color(&attributes) : (lam_color){0};
}

lam_status lam_object_set_material(lam_object *object, const lam_material *material) {
    LAMI_NOT_NULL(material);
    lami_attributes values = {.set = LAM_ATTRIBUTE_MATERIAL};
    LAMI_TRY(lami_material_read(material, &values.material));
    values.material.struct_size = sizeof(lam_material);
    return change(object, LAM_ATTRIBUTE_MATERIAL, &values);
}

static const lam_material *material_in_tree(const lam_object *object) {
    if (object)
        lami_object_settle(object);
    for (const lam_object *o = object; o; o = lami_next_supplier(object, o))
        if (lam_object_has(o, LAM_ATTRIBUTE_MATERIAL))
            return &o->drawer->values.material;
    return NULL;
}

const lam_material *lam_object_material(const lam_object *object) {
    static const lam_material plain = LAM_INIT(lam_material);
    if (!object)
        return NULL;
    const lam_material *material = NULL;
    for (const lam_object *o = object; o && !material; o = lami_object_model(o))
        material = material_in_tree(o);
    if (!material && object->manager)
        material = material_in_tree(object->manager->root);
    return material ? material : &plain;
}

lam_status lam_object_set_transparency(lam_object *object, double transparency) {
    LAMI_REQUIRE(transparency >= 0 && transparency <= 1, "Transparency must be from 0 to 1");
    return SET(object, LAM_ATTRIBUTE_TRANSPARENCY, .transparency = (float)transparency);
}

double lam_object_transparency(const lam_object *object) {
    return (double)resolved(object).transparency;
}

lam_status lam_object_set_line_width(lam_object *object, double width) {
    LAMI_REQUIRE(width > 0 && width <= 4096, "A line width must be above 0 and at most 4096");
    return SET(object, LAM_ATTRIBUTE_LINE_WIDTH, .line_width = (float)width);
}

double lam_object_line_width(const lam_object *object) {
    const float width = resolved(object).line_width;
    return width > 0 || !object ? (double)width : 1;
}

lam_status lam_object_set_shading(lam_object *object, lam_shading shading) {
    LAMI_REQUIRE((unsigned)shading <= LAM_SHADING_PBR, "Unknown shading %d", (int)shading);
    return SET(object, LAM_ATTRIBUTE_SHADING, .shading = (uint8_t)shading);
}

lam_shading lam_object_shading(const lam_object *object) {
    return (lam_shading)resolved(object).shading;
}

lam_status lam_object_set_back_face_culling(lam_object *object, bool cull) {
    return SET(object, LAM_ATTRIBUTE_BACK_FACE_CULLING, .cull = cull);
}

bool lam_object_back_face_culling(const lam_object *object) {
    return resolved(object).cull;
}

lam_status lam_object_set_edge_style(lam_object *object, const lam_edge_style *style) {
    lam_edge_style edges;
    LAMI_TRY(LAMI_READ_DESC(edges, style));
    LAMI_REQUIRE(lami_is_color(edges.color), "A colour's components must be from 0 to 1");
    LAMI_REQUIRE((unsigned)edges.tangent <= LAM_EDGES_HIDDEN &&
                     (unsigned)edges.seam <= LAM_EDGES_HIDDEN,
                 "Unknown edge weight");
    edges.struct_size = sizeof(edges);
    return SET(object, LAM_ATTRIBUTE_EDGE_STYLE, .edges = edges);
}

lam_status lam_object_get_edge_style(const lam_object *object, lam_edge_style *out) {
    LAMI_NOT_NULL(object);
    const lami_attributes attributes = resolved(object);
    return LAMI_WRITE_DESC(out, attributes.edges);
}

lam_status lam_object_set_display_mode(lam_object *object, int mode) {
    LAMI_REQUIRE(mode >= 0 && mode <= LAM_DISPLAY_LAST, "A display mode must be from 0 to 31");
    return SET(object, LAM_ATTRIBUTE_DISPLAY_MODE, .mode = (uint8_t)mode);
}

int lam_object_display_mode(const lam_object *object) {
    return resolved(object).mode;
}

lam_status lam_object_set_layer(lam_object *object, lam_layer layer) {
    LAMI_REQUIRE(layer >= LAM_LAYER_ANNOTATION && layer != -1, "There is no layer %d", layer);
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    if (object && object->manager)
        LAMI_TRY(lam_scene_get_layer_settings(object->manager->scene, layer, &settings));
    return SET(object, LAM_ATTRIBUTE_LAYER, .layer = layer);
}

lam_layer lam_object_layer(const lam_object *object) {
    return resolved(object).layer;
}

lam_status lam_object_set_priority(lam_object *object, int priority) {
    LAMI_REQUIRE(priority >= LAM_PRIORITY_LOWEST && priority <= LAM_PRIORITY_HIGHEST,
                 "A priority must be from 0 to 10");
    return SET(object, LAM_ATTRIBUTE_PRIORITY, .priority = (uint8_t)priority);
}

int lam_object_priority(const lam_object *object) {
    const lami_attributes attributes = resolved(object);
    const bool is_set = attributes.set & LAM_ATTRIBUTE_PRIORITY;
    return is_set || !object ? attributes.priority : LAM_PRIORITY_NORMAL;
}

lam_status lam_object_set_depth_offset(lam_object *object, double pixels) {
    LAMI_REQUIRE(fabs(pixels) <= 256, "A depth offset must be from -256 to 256");
    return SET(object, LAM_ATTRIBUTE_DEPTH_OFFSET, .depth_offset = pixels);
}

double lam_object_depth_offset(const lam_object *object) {
    return resolved(object).depth_offset;
}

lam_status lam_object_set_hover_style(lam_object *object, const lam_highlight_style *style) {
    lam_highlight_style checked;
    LAMI_TRY(lami_read_highlight_style(style, &checked));
    return SET(object, LAM_ATTRIBUTE_HOVER_STYLE, .hover = checked);
}

lam_status lam_object_get_hover_style(const lam_object *object, lam_highlight_style *out) {
    LAMI_NOT_NULL(object);
    const lami_attributes attributes = resolved(object);
    return LAMI_WRITE_DESC(out, attributes.hover);
}

lam_status lam_object_set_clip_planes(lam_object *object, const lam_clip_plane *planes,
                                      size_t count) {
    lam_clip_plane normalized[LAM_MAX_CLIP_PLANES];
    LAMI_TRY(lami_clip_normalize(planes, count, normalized));
    return SET(object, LAM_ATTRIBUTE_CLIP_PLANES, .planes = normalized,
               .plane_count = (uint8_t)count);
}

size_t lam_object_clip_planes(const lam_object *object, const lam_clip_plane **planes) {
    const lami_attributes attributes = resolved(object);
    if (planes)
        *planes = attributes.planes;
    return attributes.plane_count;
}

lam_status lam_object_set_unclipped(lam_object *object, bool unclipped) {
    return SET(object, LAM_ATTRIBUTE_UNCLIPPED, .unclipped = unclipped);
}

bool lam_object_is_unclipped(const lam_object *object) {
    return resolved(object).unclipped;
}
