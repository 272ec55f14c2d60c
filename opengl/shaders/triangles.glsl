#if FRAGMENT && MULTISAMPLED && VARIANT >= 3
#extension GL_ARB_post_depth_coverage : require
#endif
#include "common.glsl"
#include "clip.glsl"
#include "elements.glsl"
#include "lighting.glsl"
#include "output.glsl"
#include "pbr.glsl"
#include "record.glsl"
#include "tone.glsl"

// The tint is mixed in at the vertices, unless something changes the colour after them.
#define TINTS_FRAGMENTS (COLOR_MAP || ELEMENTS)
#define HAS_UV (COLOR_MAP || EMISSIVE_MAP || METALLIC_ROUGHNESS_MAP || NORMAL_MAP || OCCLUSION_MAP)

#if CLIPPED
VARYING vec3 clip_position;
flat VARYING int limits_clip;
vec3 eye_position;
#else
VARYING vec3 eye_position;
#define clip_position eye_position
#endif
#if VERTEX_COLORS
VARYING vec4 base_color;
#else
flat VARYING vec4 base_color;
#endif
#if TINTS_FRAGMENTS
flat VARYING vec4 tint;
#endif
#if HAS_UV
VARYING vec2 uv;
#endif
#if ELEMENTS
flat VARYING uvec3 element_table;
#endif
#if ELEMENTS && !INDIRECT
flat VARYING int own_element; // See scene/provoking.h.
#endif
#if IDS
flat VARYING float id;
#endif
#if FLAT || NORMAL_MAP
VARYING vec3 local_position; // Smaller than the eye position, so its derivatives are more exact.
#endif
#if GOURAUD
VARYING vec3 front_diffuse;
VARYING vec3 front_highlight;
VARYING vec3 back_diffuse;
VARYING vec3 back_highlight;
#elif LIT && !FLAT
VARYING vec3 eye_normal;
#endif

#if VERTEX
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec2 vertex_normal;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec2 vertex_uv;
#if !INDIRECT
layout(location = 4) in uvec2 vertex_tag;
#endif

void pass_on_color() {
    base_color = item_color;
#if VERTEX_COLORS
    base_color *= vec4(to_linear(vertex_color.rgb), vertex_color.a);
#endif
#if TINTS_FRAGMENTS
    tint = item_tint;
#else
    base_color.rgb = mix(base_color.rgb, item_tint.rgb, item_tint.a);
#endif
#if HAS_UV
    uv = vertex_uv;
#endif
#if ELEMENTS
    element_table = item_elements;
#endif
#if ELEMENTS && !INDIRECT
    own_element = int(vertex_tag.y);
#endif
#if IDS
    id = item_id;
#endif
}

// Where two parts touch, a ray leaves one before it enters the other. So a translucent back face
// counts as a little nearer, lest rounding decide. Doing it here keeps the early depth test.
// Without normals all faces are lifted, and sorting_depth() still puts the back first.
float lift_back_face(float clip_z) {
    vec3 normal = normal_to_eye(unfold_normal(vertex_normal));
    bool is_back = LIFTS_ALL_FACES == 1 || dot(normal, toward_eye(eye_position)) < 0.0;
    // Times w, a step of depth is the same at any range.
    float lift = depth_step(1.0) / 16.0 + 1e-6 * clip_z;
    return is_back ? clip_z + lift : clip_z;
}

void main() {
#if !INDIRECT
    load_record(vertex_tag.x);
#endif
    eye_position = point_to_eye(vertex_position);
    vec4 clip = project(eye_position);
#if LIFTS_BACK_FACES || LIFTS_ALL_FACES
    clip.z = lift_back_face(clip.z);
#endif
#if !ZERO_TO_ONE_DEPTH
    clip.z = 2.0 * clip.z - clip.w;
#endif
    gl_Position = clip;
#if CLIPPED
    clip_position = rotation * (vector_to_world(vertex_position) + origin_from(clip_high, clip_low));
    limits_clip = int(needs_clip_limit(clip_position, normal_to_eye(unfold_normal(vertex_normal))));
#endif
    pass_on_color();
#if FLAT || NORMAL_MAP
    local_position = rotation * vector_to_world(vertex_position);
#endif
#if LIT && !FLAT
    vec3 normal = normalize(normal_to_eye(unfold_normal(vertex_normal)));
#if GOURAUD
    sum_lights(eye_position, normal, front_diffuse, front_highlight);
    sum_lights(eye_position, -normal, back_diffuse, back_highlight);
#else
    eye_normal = normal;
#endif
#endif
}
#endif

#if FRAGMENT
uniform sampler2D color_map;
uniform sampler2D emissive_map;
uniform sampler2D metallic_roughness_map;
uniform sampler2D normal_map;
uniform sampler2D occlusion_map;

#if LIT
bool is_back_face() {
    return TWO_SIDED == 1 && !gl_FrontFacing;
}

#if !GOURAUD
// The unit normal of the side that is seen.
vec3 surface_normal() {
#if FLAT
    return normalize(cross(normalize(dFdx(local_position)), normalize(dFdy(local_position))));
#else
    return normalize(is_back_face() ? -eye_normal : eye_normal);
#endif
}
#endif

#if PBR
vec3 reflected_light(vec3 base) {
    Point point = Point(surface_normal(), toward_eye(eye_position), base, metallic, roughness);
    float openness = 1.0;
#if METALLIC_ROUGHNESS_MAP
    vec3 factors = texture(metallic_roughness_map, uv).rgb;
    point.roughness *= factors.g;
    point.metallic *= factors.b;
#endif
#if NORMAL_MAP
    point.normal = mapped_normal(texture(normal_map, uv).rgb, point.normal,
                                 is_back_face() ? -1.0 : 1.0, local_position, uv);
#endif
#if OCCLUSION_MAP
    openness = mix(1.0, texture(occlusion_map, uv).r, occlusion_strength);
#endif
    return reflect_all(point, eye_position, openness);
}
#else
vec3 reflected_light(vec3 base) {
#if GOURAUD
    vec3 diffuse = is_back_face() ? back_diffuse : front_diffuse;
    vec3 highlight = is_back_face() ? back_highlight : front_highlight;
#else
    vec3 diffuse;
    vec3 highlight;
    sum_lights(eye_position, surface_normal(), diffuse, highlight);
#endif
    return base * diffuse + specular * highlight;
}
#endif

vec3 light_surface(vec3 base) {
    vec3 glow = emissive;
#if EMISSIVE_MAP
    glow *= texture(emissive_map, uv).rgb;
#endif
    return expose(glow + reflected_light(base));
}
#endif

vec3 add_hatching(vec3 color) {
    vec2 point = picture_point();
    vec2 across = (point.x + hatch_slopes * point.y) * sqrt(0.5);
    vec2 gaps = abs(across - hatch_spacing * round(across / hatch_spacing));
    float coverage = clamp(0.5 * pixel_ratio + 0.5 - min(gaps.x, gaps.y), 0.0, 1.0);
    return mix(color, hatch_color.rgb, hatch_color.a * coverage);
}

// Nothing is discarded until the end, since lighting and textures need derivatives.
void main() {
    vec4 color = base_color;
#if CLIPPED
    eye_position = clip_position - vec3(0.0, 0.0, clip_depth);
    if (limits_clip != 0)
        clip_limit = crossing_clip_limit(clip_position);
#endif
    bool shows = !clip_samples(clip_position) && !is_peeled_off();
    find_shadows(eye_position);
#if SHADOW_CATCHER
    color.a *= shadow_share();
    shows = shows && color.a > 1e-3;
#endif
#if COLOR_MAP
    color *= texture(color_map, uv);
#endif
#if ALPHA_MASK
    shows = shows && color.a >= alpha_cutoff;
#endif
#if ELEMENTS && INDIRECT
    shows = apply_element_style(element_table, gl_PrimitiveID, color.rgb) && shows;
#elif ELEMENTS
    shows = apply_element_style(element_table, own_element, color.rgb) && shows;
#endif
#if TINTS_FRAGMENTS
    color.rgb = mix(color.rgb, tint.rgb, tint.a);
#endif
#if LIT
    color.rgb = light_surface(color.rgb);
#endif
#if HATCHED
    color.rgb = add_hatching(color.rgb);
#endif
#if CLIPPED || ALPHA_MASK || ELEMENTS || PEEL || DUAL_PEEL || SHADOW_CATCHER
    if (!shows)
        discard;
#endif
    write_fragment(vec4(add_fog(color.rgb, eye_position), TRANSLUCENT == 1 ? color.a : 1.0),
                   -eye_position.z);
#if IDS
    second_output = vec4(id);
#endif
}
#endif
