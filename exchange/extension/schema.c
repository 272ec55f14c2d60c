#include "exchange/extension/schema.h"

#include <lamina/capping.h>
#include <lamina/properties.h>
#include <lamina/saved_view.h>

size_t lami_size_in_memory(lami_field_type type) {
    if (type == LAMI_CHOICE)
        return sizeof(int);
    return type == LAMI_TEXT ? sizeof(char *) : lami_size_in_table(type);
}

size_t lami_size_in_table(lami_field_type type) {
    if (type == LAMI_ID || type == LAMI_DOUBLE)
        return 8;
    return type == LAMI_FLAG || type == LAMI_BYTE || type == LAMI_CHOICE ? 1 : 4;
}

/* Each names a member of the struct that ROW stands for. */
#define FIELD(key, member, type, count)                                                            \
    { key, offsetof(ROW, member), type, count }
#define CHOICE(key, member, choices)                                                               \
    { key, offsetof(ROW, member), LAMI_CHOICE, 1, choices }
#define FLAG(key, member) FIELD(key, member, LAMI_FLAG, 1)
#define UINT(key, member) FIELD(key, member, LAMI_UINT, 1)
#define ID(key, member) FIELD(key, member, LAMI_ID, 1)
#define FLOAT(key, member) FIELD(key, member, LAMI_FLOAT, 1)
#define DOUBLE(key, member) FIELD(key, member, LAMI_DOUBLE, 1)
#define POINT(key, member) FIELD(key, member, LAMI_DOUBLE, 3)
#define COLOR(key, member) FIELD(key, member, LAMI_FLOAT, 4)
#define TEXT(key, member) FIELD(key, member, LAMI_TEXT, 1)
#define TABLE(key, ...)                                                                            \
    {                                                                                              \
        key, sizeof(ROW), (const lami_field[]) {                                                   \
            __VA_ARGS__, {                                                                         \
                0                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }

/* A table of one column, of plain numbers. */
#define LIST(key, type, c_type, count)                                                             \
    {                                                                                              \
        key, (count) * sizeof(c_type), (const lami_field[]) {                                      \
            {"value", 0, type, count}, {                                                           \
                0                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }

/* clang-format off */
static const lami_choice up_axes[] = {
    {"z", LAM_UP_Z}, {"y", LAM_UP_Y}, {0}};
static const lami_choice object_kinds[] = {
    {"group", LAMI_GROUP}, {"part", LAMI_PART}, {"annotation", LAMI_ANNOTATION},
    {"annotationGroup", LAMI_ANNOTATION_GROUP}, {0}};
static const lami_choice owner_kinds[] = {
    {"object", LAM_OWNER_OBJECT}, {"solid", LAM_OWNER_SOLID}, {"face", LAM_OWNER_FACE},
    {"edge", LAM_OWNER_EDGE}, {"vertex", LAM_OWNER_VERTEX}, {"wire", LAM_OWNER_WIRE},
    {"shell", LAM_OWNER_SHELL}, {"compound", LAM_OWNER_COMPOUND}, {0}};
static const lami_choice shape_kinds[] = {
    {"mesh", LAM_SHAPE_MESH}, {"brep", LAM_SHAPE_BREP}, {"pointCloud", LAM_SHAPE_POINT_CLOUD}, {0}};
static const lami_choice surface_kinds[] = {
    {"other", LAM_SURFACE_OTHER}, {"plane", LAM_SURFACE_PLANE}, {"cylinder", LAM_SURFACE_CYLINDER},
    {"cone", LAM_SURFACE_CONE}, {"sphere", LAM_SURFACE_SPHERE}, {"torus", LAM_SURFACE_TORUS},
    {"spline", LAM_SURFACE_SPLINE}, {0}};
static const lami_choice senses[] = {
    {"same", 0}, {"opposite", 1}, {0}};
static const lami_choice curve_kinds[] = {
    {"other", LAM_CURVE_OTHER}, {"line", LAM_CURVE_LINE}, {"circle", LAM_CURVE_CIRCLE},
    {"ellipse", LAM_CURVE_ELLIPSE}, {"spline", LAM_CURVE_SPLINE}, {0}};
static const lami_choice edge_classes[] = {
    {"sharp", LAM_EDGE_SHARP}, {"tangent", LAM_EDGE_TANGENT}, {"seam", LAM_EDGE_SEAM},
    {"free", LAM_EDGE_FREE}, {0}};
static const lami_choice alpha_modes[] = {
    {"auto", LAM_ALPHA_AUTO}, {"opaque", LAM_ALPHA_OPAQUE}, {"mask", LAM_ALPHA_MASK},
    {"blend", LAM_ALPHA_BLEND}, {0}};
static const lami_choice wraps[] = {
    {"repeat", LAM_WRAP_REPEAT}, {"clamp", LAM_WRAP_CLAMP}, {"mirror", LAM_WRAP_MIRROR}, {0}};
static const lami_choice shadings[] = {
    {"default", LAM_SHADING_DEFAULT}, {"unlit", LAM_SHADING_UNLIT}, {"flat", LAM_SHADING_FLAT},
    {"gouraud", LAM_SHADING_GOURAUD}, {"phong", LAM_SHADING_PHONG}, {"pbr", LAM_SHADING_PBR}, {0}};
static const lami_choice edge_weights[] = {
    {"default", LAM_EDGES_DEFAULT}, {"full", LAM_EDGES_FULL}, {"thin", LAM_EDGES_THIN},
    {"hidden", LAM_EDGES_HIDDEN}, {0}};
static const lami_choice display_modes[] = {
    {"shadedEdges", LAM_DISPLAY_SHADED_EDGES}, {"shaded", LAM_DISPLAY_SHADED},
    {"wireframe", LAM_DISPLAY_WIREFRAME}, {"box", LAM_DISPLAY_BOX}, {"ghost", LAM_DISPLAY_GHOST},
    {"hiddenLine", LAM_DISPLAY_HIDDEN_LINE}, {0}};
static const lami_choice drawing_layers[] = {
    {"default", LAM_LAYER_DEFAULT}, {"underlay", LAM_LAYER_UNDERLAY},
    {"annotation", LAM_LAYER_ANNOTATION}, {"top", LAM_LAYER_TOP}, {"topmost", LAM_LAYER_TOPMOST},
    {"overlay", LAM_LAYER_OVERLAY}, {0}};
static const lami_choice pmi_kinds[] = {
    {"note", LAM_PMI_NOTE}, {"dimension", LAM_PMI_DIMENSION}, {"tolerance", LAM_PMI_TOLERANCE},
    {"datum", LAM_PMI_DATUM}, {"datumTarget", LAM_PMI_DATUM_TARGET}, {0}};
static const lami_choice dimension_kinds[] = {
    {"length", LAM_DIMENSION_LENGTH}, {"angle", LAM_DIMENSION_ANGLE},
    {"radius", LAM_DIMENSION_RADIUS}, {"diameter", LAM_DIMENSION_DIAMETER}, {0}};
static const lami_choice tolerance_kinds[] = {
    {"none", LAM_TOLERANCE_NONE}, {"symmetric", LAM_TOLERANCE_SYMMETRIC},
    {"deviations", LAM_TOLERANCE_DEVIATIONS}, {"limits", LAM_TOLERANCE_LIMITS},
    {"basic", LAM_TOLERANCE_BASIC}, {0}};
static const lami_choice arrow_sides[] = {
    {"auto", LAM_ARROWS_AUTO}, {"inside", LAM_ARROWS_INSIDE}, {"outside", LAM_ARROWS_OUTSIDE}, {0}};
static const lami_choice note_kinds[] = {
    {"leader", LAM_NOTE_LEADER}, {"balloon", LAM_NOTE_BALLOON}, {"datum", LAM_NOTE_DATUM},
    {"frame", LAM_NOTE_FRAME}, {0}};
static const lami_choice leader_tips[] = {
    {"default", LAM_TIP_DEFAULT}, {"dot", LAM_TIP_DOT}, {"none", LAM_TIP_NONE}, {0}};
static const lami_choice alignments[] = {
    {"left", LAM_ALIGN_LEFT}, {"center", LAM_ALIGN_CENTER}, {"right", LAM_ALIGN_RIGHT}, {0}};
static const lami_choice vertical_alignments[] = {
    {"baseline", LAM_ALIGN_BASELINE}, {"top", LAM_ALIGN_TOP}, {"middle", LAM_ALIGN_MIDDLE},
    {"bottom", LAM_ALIGN_BOTTOM}, {0}};
static const lami_choice feature_kinds[] = {
    {"none", LAM_FEATURE_NONE}, {"point", LAM_FEATURE_POINT}, {"vertex", LAM_FEATURE_VERTEX},
    {"edge", LAM_FEATURE_EDGE}, {"axis", LAM_FEATURE_AXIS}, {"face", LAM_FEATURE_FACE},
    {"solid", LAM_FEATURE_SOLID}, {"part", LAM_FEATURE_PART}, {"outline", LAM_FEATURE_OUTLINE},
    {0}};
static const lami_choice quantities[] = {
    {"default", LAM_QUANTITY_DEFAULT}, {"distance", LAM_QUANTITY_DISTANCE},
    {"centerDistance", LAM_QUANTITY_CENTER_DISTANCE},
    {"normalDistance", LAM_QUANTITY_NORMAL_DISTANCE}, {"deltaX", LAM_QUANTITY_DELTA_X},
    {"deltaY", LAM_QUANTITY_DELTA_Y}, {"deltaZ", LAM_QUANTITY_DELTA_Z},
    {"angle", LAM_QUANTITY_ANGLE}, {"diameter", LAM_QUANTITY_DIAMETER},
    {"minorDiameter", LAM_QUANTITY_MINOR_DIAMETER}, {"radius", LAM_QUANTITY_RADIUS},
    {"length", LAM_QUANTITY_LENGTH}, {"area", LAM_QUANTITY_AREA}, {"volume", LAM_QUANTITY_VOLUME},
    {"x", LAM_QUANTITY_X}, {"y", LAM_QUANTITY_Y}, {"z", LAM_QUANTITY_Z}, {0}};
static const lami_choice length_units[] = {
    {"model", LAM_UNIT_MODEL}, {"um", LAM_UNIT_MICROMETER}, {"mm", LAM_UNIT_MILLIMETER},
    {"cm", LAM_UNIT_CENTIMETER}, {"m", LAM_UNIT_METER}, {"in", LAM_UNIT_INCH},
    {"ft", LAM_UNIT_FOOT}, {0}};

#define ROW lami_model_record
const lami_field lami_model_fields[] = {
    TEXT("source", source), DOUBLE("unit", unit), CHOICE("upAxis", up, up_axes),
    UINT("partCount", part_count), UINT("shapeCount", shape_count), {0}};

#undef ROW
#define ROW lami_object_row
const lami_table_layout lami_object_table = TABLE("objects",
    UINT("parent", parent), UINT("node", node), CHOICE("kind", kind, object_kinds),
    UINT("content", content), UINT("style", style), FLAG("hidden", hidden), ID("id", id),
    FIELD("transform", transform, LAMI_DOUBLE, 12), DOUBLE("explosion", explosion));

#undef ROW
#define ROW lami_owner_row
const lami_table_layout lami_element_style_table = TABLE("elementStyles",
    UINT("object", object), CHOICE("kind", kind, owner_kinds), ID("id", id), COLOR("color", color),
    FLAG("hidden", hidden));
const lami_table_layout lami_member_table = TABLE("members",
    UINT("object", object), CHOICE("kind", kind, owner_kinds), ID("id", id));
const lami_table_layout lami_target_table = TABLE("targets",
    UINT("shape", object), CHOICE("kind", kind, owner_kinds), ID("id", id),
    UINT("occurrence", occurrence));

#undef ROW
#define ROW lami_shape_record
const lami_field lami_shape_fields[] = {
    CHOICE("kind", kind, shape_kinds), POINT("origin", origin), DOUBLE("creaseAngle", crease_angle),
    {0}};

#undef ROW
#define ROW lam_solid
const lami_table_layout lami_solid_table = TABLE("solids",
    ID("id", id), UINT("firstFace", first_face), UINT("faceCount", face_count));

#undef ROW
#define ROW lam_face
const lami_table_layout lami_face_table = TABLE("faces",
    ID("id", id), UINT("firstTriangle", first_triangle), UINT("triangleCount", triangle_count),
    CHOICE("kind", surface, surface_kinds), POINT("origin", origin), POINT("direction", direction),
    DOUBLE("radius", radius), COLOR("color", color));

#undef ROW
#define ROW lam_edge
const lami_table_layout lami_edge_table = TABLE("edges",
    ID("id", id), UINT("firstPoint", first_point), UINT("pointCount", point_count),
    CHOICE("kind", edge_class, edge_classes), UINT("faceCount", face_count),
    FIELD("faces", faces, LAMI_UINT, 2), POINT("center", center), POINT("axis", axis),
    DOUBLE("radius", radius));

#undef ROW
#define ROW lam_vertex
const lami_table_layout lami_corner_table = TABLE("vertices",
    ID("id", id), POINT("point", point));

#undef ROW
#define ROW lam_aggregate
const lami_table_layout lami_aggregate_table = TABLE("aggregates",
    ID("id", id), CHOICE("kind", kind, owner_kinds), UINT("firstFace", first_face),
    UINT("faceCount", face_count), UINT("firstMember", first_member),
    UINT("memberCount", member_count));

#undef ROW
#define ROW lam_surface
const lami_table_layout lami_surface_table = TABLE("surfaces",
    CHOICE("kind", kind, surface_kinds), CHOICE("sense", reversed, senses), POINT("origin", origin),
    POINT("axis", axis), POINT("xAxis", x_axis), DOUBLE("radius", radius),
    DOUBLE("minorRadius", minor_radius), DOUBLE("slope", slope), DOUBLE("uFirst", u_first),
    DOUBLE("uLast", u_last), DOUBLE("vFirst", v_first), DOUBLE("vLast", v_last),
    UINT("uDegree", spline.u_degree), UINT("uPoles", spline.u_count),
    UINT("vDegree", spline.v_degree), UINT("vPoles", spline.v_count));

#undef ROW
#define ROW lam_curve
const lami_table_layout lami_curve_table = TABLE("curves",
    CHOICE("kind", kind, curve_kinds), DOUBLE("first", first), DOUBLE("last", last),
    POINT("origin", origin), POINT("axis", axis), POINT("xAxis", x_axis), DOUBLE("radius", radius),
    DOUBLE("minorRadius", minor_radius), UINT("degree", spline.u_degree),
    UINT("poles", spline.u_count));

#undef ROW
#define ROW lam_shape_properties
const lami_field lami_property_fields[] = {
    DOUBLE("volume", volume), DOUBLE("area", area), POINT("centroid", centroid), {0}};

#undef ROW
#define ROW lam_extent
const lami_table_layout lami_extent_table = TABLE("extents",
    POINT("direction", direction), DOUBLE("low", low), DOUBLE("high", high));

#undef ROW
#define ROW lam_material
const lami_field lami_material_fields[] = {
    COLOR("color", color), COLOR("specular", specular), COLOR("emissive", emissive),
    FLOAT("shininess", shininess), FLOAT("metallic", metallic), FLOAT("roughness", roughness),
    CHOICE("alphaMode", alpha_mode, alpha_modes), FLOAT("alphaCutoff", alpha_cutoff),
    FLOAT("normalScale", normal_scale), FLOAT("occlusionStrength", occlusion_strength),
    CHOICE("wrapU", wrap_u, wraps), CHOICE("wrapV", wrap_v, wraps), FLAG("nearest", nearest), {0}};
const lami_field lami_map_fields[] = {
    UINT("colorMap", color_map), UINT("emissiveMap", emissive_map),
    UINT("metallicRoughnessMap", metallic_roughness_map), UINT("normalMap", normal_map),
    UINT("occlusionMap", occlusion_map), {0}};

#undef ROW
#define ROW lam_edge_style
const lami_field lami_edge_style_fields[] = {
    COLOR("color", color), CHOICE("tangent", tangent, edge_weights),
    CHOICE("seam", seam, edge_weights), FLAG("noSilhouettes", no_silhouettes),
    FLAG("dashHidden", dash_hidden), {0}};

#undef ROW
#define ROW lam_clip_plane
const lami_field lami_plane_fields[] = {
    FIELD("equation", plane, LAMI_DOUBLE, 4), FLAG("chained", chained), {0}};

#undef ROW
#define ROW lami_saved_style
const lami_style_field lami_style_fields[] = {
    {LAM_ATTRIBUTE_COLOR, COLOR("color", color)},
    {LAM_ATTRIBUTE_TRANSPARENCY, DOUBLE("transparency", transparency)},
    {LAM_ATTRIBUTE_LINE_WIDTH, DOUBLE("lineWidth", line_width)},
    {LAM_ATTRIBUTE_SHADING, CHOICE("shading", shading, shadings)},
    {LAM_ATTRIBUTE_BACK_FACE_CULLING, FLAG("cullBackFaces", is_culled)},
    {LAM_ATTRIBUTE_DISPLAY_MODE, CHOICE("displayMode", mode, display_modes)},
    {LAM_ATTRIBUTE_LAYER, CHOICE("drawingLayer", layer, drawing_layers)},
    {LAM_ATTRIBUTE_PRIORITY, FIELD("priority", priority, LAMI_INT, 1)},
    {LAM_ATTRIBUTE_DEPTH_OFFSET, DOUBLE("depthOffset", depth_offset)},
    {LAM_ATTRIBUTE_UNCLIPPED, FLAG("unclipped", is_unclipped)},
    {0}};

#undef ROW
#define ROW lam_saved_view_desc
const lami_field lami_camera_fields[] = {
    POINT("eye", eye), POINT("target", target), POINT("up", up), DOUBLE("height", height),
    DOUBLE("fov", fov), {0}};
const lami_field lami_view_fields[] = {
    TEXT("name", name), FLAG("setsParts", sets_parts), FLAG("uncapped", uncapped), {0}};

#undef ROW
#define ROW lam_section_style
const lami_field lami_section_style_fields[] = {
    COLOR("capColor", cap_color), COLOR("hatchColor", hatch_color),
    COLOR("outlineColor", outline_color), FLOAT("hatchSpacing", hatch_spacing),
    FLOAT("outlineWidth", outline_width), FLAG("noCaps", no_caps), FLAG("noHatching", no_hatching),
    FLAG("noOutline", no_outline), {0}};

#undef ROW
#define ROW lam_pmi_desc
static const lami_field pmi_fields[] = {
    CHOICE("kind", kind, pmi_kinds), TEXT("type", type), TEXT("text", text),
    FLAG("hasValue", has_value), DOUBLE("value", value), DOUBLE("upper", upper),
    DOUBLE("lower", lower), POINT("right", right), POINT("up", up), {0}};

#undef ROW
#define ROW lam_dimension_desc
static const lami_field dimension_fields[] = {
    CHOICE("kind", kind, dimension_kinds), POINT("from", from), POINT("to", to),
    POINT("center", center), POINT("offset", offset), POINT("direction", direction),
    POINT("normal", normal), DOUBLE("reach", reach), DOUBLE("scale", scale), TEXT("unit", unit),
    TEXT("text", text), DOUBLE("textSize", text_size), DOUBLE("arrowSize", arrow_size),
    COLOR("backing", backing), FIELD("precision", precision, LAMI_BYTE, 1),
    FLAG("hasPrecision", has_precision), FLAG("decimalComma", decimal_comma),
    FLAG("noBacking", no_backing), DOUBLE("textShift", text_shift), DOUBLE("upper", upper),
    DOUBLE("lower", lower), CHOICE("tolerance", tolerance, tolerance_kinds),
    CHOICE("arrows", arrows, arrow_sides), FLAG("textInPlane", text_in_plane), {0}};

#undef ROW
#define ROW lam_note_desc
static const lami_field note_fields[] = {
    CHOICE("kind", kind, note_kinds), TEXT("text", text), POINT("anchor", anchor),
    POINT("offset", offset), POINT("normal", normal), POINT("right", right),
    DOUBLE("textSize", text_size), COLOR("backing", backing), CHOICE("tip", tip, leader_tips), {0}};

#undef ROW
#define ROW lam_text_desc
static const lami_field label_fields[] = {
    TEXT("text", text), POINT("position", position), POINT("right", right), POINT("up", up),
    DOUBLE("size", size), DOUBLE("lineSpacing", line_spacing), DOUBLE("padding", padding),
    FIELD("offset", offset, LAMI_DOUBLE, 2), COLOR("color", color), COLOR("backing", backing),
    CHOICE("align", align, alignments), CHOICE("verticalAlign", valign, vertical_alignments),
    FLAG("asTriangles", as_triangles), FLAG("givesWay", gives_way),
    FIELD("priority", priority, LAMI_INT, 1), {0}};

#undef ROW
#define ROW lam_feature
const lami_field lami_feature_fields[] = {
    CHOICE("kind", kind, feature_kinds), UINT("index", index), POINT("point", point),
    POINT("direction", direction), {0}};

#undef ROW
#define ROW lam_measurement_desc
const lami_field lami_measurement_fields[] = {
    CHOICE("quantity", quantity, quantities), FLAG("hasLabel", has_label), POINT("label", label),
    DOUBLE("modelUnit", format.model_unit), CHOICE("unit", format.unit, length_units),
    FLAG("hasDecimals", format.has_decimals), FIELD("decimals", format.decimals, LAMI_BYTE, 1),
    FLAG("decimalComma", format.decimal_comma), {0}};
/* clang-format on */

const lami_table_layout lami_annotation_kinds[] = {
    [LAMI_PMI] = {"pmi", sizeof(lam_pmi_desc), pmi_fields},
    [LAMI_DIMENSION] = {"dimension", sizeof(lam_dimension_desc), dimension_fields},
    [LAMI_NOTE] = {"note", sizeof(lam_note_desc), note_fields},
    [LAMI_LABEL] = {"label", sizeof(lam_text_desc), label_fields}};

const lami_field lami_up_axis_field = {"upAxis", 0, LAMI_CHOICE, 1, up_axes};

const lami_table_layout lami_edge_point_table = LIST("edgePoints", LAMI_DOUBLE, double, 3);
const lami_table_layout lami_spline_number_table = LIST("splineNumbers", LAMI_DOUBLE, double, 1);
const lami_table_layout lami_aggregate_member_table =
    LIST("aggregateMembers", LAMI_UINT, uint32_t, 1);
const lami_table_layout lami_color_table = LIST("colors", LAMI_BYTE, uint8_t, 4);
const lami_table_layout lami_position_table = LIST("positions", LAMI_FLOAT, float, 3);
const lami_table_layout lami_index_table = LIST("indices", LAMI_UINT, uint32_t, 1);
const lami_table_layout lami_shown_table = LIST("shown", LAMI_UINT, uint32_t, 1);
const lami_table_layout lami_hidden_table = LIST("hidden", LAMI_UINT, uint32_t, 1);
