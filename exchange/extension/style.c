#include "exchange/extension/style.h"

uint32_t lami_own_attributes(const lam_object *object) {
    if (!lam_object_has(object, LAM_ATTRIBUTE_ALL))
        return 0;
    uint32_t bits = 0;
    for (uint32_t bit = 1; bit <= LAMI_SAVED_ATTRIBUTES; bit *= 2)
        bits |= lam_object_has(object, bit) ? bit : 0;
    return bits;
}

static void take_planes(const lam_object *object, lami_saved_style *out) {
    const lam_clip_plane *planes;
    out->plane_count = lam_object_clip_planes(object, &planes);
    for (size_t i = 0; i < out->plane_count; i++) {
        out->planes[i].plane = planes[i].plane;
        out->planes[i].chained = planes[i].chained;
    }
}

lam_status lami_style_take(const lam_object *object, uint32_t attributes, lami_saved_style *out) {
    memset(out, 0, sizeof *out);
    out->set = attributes;
    out->edges.struct_size = sizeof out->edges;
    if (attributes & LAM_ATTRIBUTE_COLOR)
        out->color = lam_object_color(object);
    if (attributes & LAM_ATTRIBUTE_MATERIAL)
        out->material = *lam_object_material(object);
    if (attributes & LAM_ATTRIBUTE_TRANSPARENCY)
        out->transparency = lam_object_transparency(object);
    if (attributes & LAM_ATTRIBUTE_LINE_WIDTH)
        out->line_width = lam_object_line_width(object);
    if (attributes & LAM_ATTRIBUTE_SHADING)
        out->shading = lam_object_shading(object);
    if (attributes & LAM_ATTRIBUTE_BACK_FACE_CULLING)
        out->is_culled = lam_object_back_face_culling(object);
    if (attributes & LAM_ATTRIBUTE_DISPLAY_MODE)
        out->mode = lam_object_display_mode(object);
    if (attributes & LAM_ATTRIBUTE_LAYER)
        out->layer = lam_object_layer(object);
    if (attributes & LAM_ATTRIBUTE_PRIORITY)
        out->priority = lam_object_priority(object);
    if (attributes & LAM_ATTRIBUTE_DEPTH_OFFSET)
        out->depth_offset = lam_object_depth_offset(object);
    if (attributes & LAM_ATTRIBUTE_UNCLIPPED)
        out->is_unclipped = lam_object_is_unclipped(object);
    if (attributes & LAM_ATTRIBUTE_CLIP_PLANES)
        take_planes(object, out);
    return attributes & LAM_ATTRIBUTE_EDGE_STYLE ? lam_object_get_edge_style(object, &out->edges)
                                                 : LAM_OK;
}

static lam_status apply_one(const lami_saved_style *style, lam_object *object, uint32_t attribute) {
    switch (attribute) {
    case LAM_ATTRIBUTE_COLOR:
        return lam_object_set_color(object, style->color);
    case LAM_ATTRIBUTE_MATERIAL:
        return lam_object_set_material(object, &style->material);
    case LAM_ATTRIBUTE_TRANSPARENCY:
        return lam_object_set_transparency(object, style->transparency);
    case LAM_ATTRIBUTE_LINE_WIDTH:
        return lam_object_set_line_width(object, style->line_width);
    case LAM_ATTRIBUTE_SHADING:
        return lam_object_set_shading(object, style->shading);
    case LAM_ATTRIBUTE_BACK_FACE_CULLING:
        return lam_object_set_back_face_culling(object, style->is_culled);
    case LAM_ATTRIBUTE_EDGE_STYLE:
        return lam_object_set_edge_style(object, &style->edges);
    case LAM_ATTRIBUTE_DISPLAY_MODE:
        return lam_object_set_display_mode(object, style->mode);
    case LAM_ATTRIBUTE_LAYER:
        return lam_object_set_layer(object, style->layer);
    case LAM_ATTRIBUTE_PRIORITY:
        return lam_object_set_priority(object, style->priority);
    case LAM_ATTRIBUTE_CLIP_PLANES:
        return lam_object_set_clip_planes(object, style->planes, style->plane_count);
    case LAM_ATTRIBUTE_UNCLIPPED:
        return lam_object_set_unclipped(object, style->is_unclipped);
    case LAM_ATTRIBUTE_DEPTH_OFFSET:
        return lam_object_set_depth_offset(object, style->depth_offset);
    default:
        return LAM_OK;
    }
}

lam_status lami_style_apply(const lami_saved_style *style, lam_object *object) {
    for (uint32_t bit = 1; bit <= style->set; bit *= 2)
        LAMI_TRY(apply_one(style, object, style->set & bit));
    return LAM_OK;
}
