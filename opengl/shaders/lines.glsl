// A segment is a capsule, drawn within one quad.
#include "common.glsl"
#include "clip.glsl"
#include "elements.glsl"
#include "record.glsl"
#define IS_SPRITE false
#include "stroke.glsl"

const float SOLID = -16.0; // In place of the steps of a dash pattern.

// Of the part in view: pixel position and depth; eye position and steps of the dash pattern.
flat VARYING vec3 window_start;
flat VARYING vec3 window_end;
flat VARYING vec4 eye_start;
flat VARYING vec4 eye_end;
flat VARYING vec4 color_start;
#if VERTEX_COLORS
flat VARYING vec4 color_end;
#endif
#if SILHOUETTE
flat VARYING int has_facets;
#endif
#if CLIPPED
flat VARYING int is_in_plane;
#endif

#if VERTEX
bool is_silhouette(uvec2 normals, vec3 position) {
    vec3 view = PERSPECTIVE == 1 ? -position : vec3(0.0, 0.0, 1.0);
    return (dot(normal_to_eye(unpack_normal(normals.x)), view) > 0.0) !=
           (dot(normal_to_eye(unpack_normal(normals.y)), view) > 0.0);
}

// Narrows a range of the segment to where a value that is linear along it is not negative.
void keep_positive(float start, float end, inout vec2 range) {
    float crossing = start / (start - end);
    if (start < 0.0)
        range.x = end < 0.0 ? 2.0 : max(range.x, crossing);
    else if (end < 0.0)
        range.y = min(range.y, crossing);
}

// Ends far outside the view would cost the precision of what is within it.
vec2 range_in_view(vec4 start, vec4 end) {
    vec2 limit = 1.0 + (line_width + 4.0) / viewport_size;
    vec2 range = vec2(0.0, 1.0);
    keep_positive(start.z, end.z, range);
    keep_positive(start.w - start.z, end.w - end.z, range);
    keep_positive(limit.x * start.w - start.x, limit.x * end.w - end.x, range);
    keep_positive(limit.x * start.w + start.x, limit.x * end.w + end.x, range);
    keep_positive(limit.y * start.w - start.y, limit.y * end.w - end.y, range);
    keep_positive(limit.y * start.w + start.y, limit.y * end.w + end.y, range);
    return range;
}

// Negative if the steps are too short to draw.
float dash_steps_per_unit() {
    float range = -(rotation * (center_and_scale.xyz + origin_from_eye())).z;
    float pixel = PERSPECTIVE == 1 ? pixel_size * max(range, z_near) : pixel_size;
    float pixels_per_unit = center_and_scale.w * length(rotation[0]) / pixel;
    if (dash_step > 0.0)
        return dash_step * pixels_per_unit < 0.5 * pixel_ratio ? -1.0 : 1.0 / dash_step;
    return pixels_per_unit / dash_scale;
}

vec2 corner_of_capsule(vec2 start, vec2 end) {
    vec2 corner = quad_corner();
    float span = distance(start, end);
    vec2 along = span > 1e-6 ? (end - start) / span : vec2(1.0, 0.0);
    vec2 outward = mat2(along, -along.y, along.x) * (2.0 * corner - 1.0);
    // Samples lie up to 0.7 pixels from the centre, where coverage is measured.
    float margin = is_multisampled && APART == 0 ? 1.2 : 0.5;
    return mix(start, end, corner.x) + outward * (0.5 * line_width + margin);
}

void main() {
    start_quad();
    vec4 first = uintBitsToFloat(table_texel(primitives, 3 * quad_number()));
    vec3 second = uintBitsToFloat(table_texel(primitives, 3 * quad_number() + 1).xyz);
    uvec4 extras = table_texel(primitives, 3 * quad_number() + 2);
    vec2 steps = vec2(0.0);
#if DASHED
    float per_unit = dash_steps_per_unit();
    steps = per_unit < 0.0 ? vec2(SOLID) : (first.w + vec2(0.0, distance(first.xyz, second))) * per_unit;
#endif
    vec4 start = vec4(point_to_eye(first.xyz), steps.x);
    vec4 end = vec4(point_to_eye(second), steps.y);
    vec2 range = range_in_view(project(start.xyz), project(end.xyz));
    eye_start = mix(start, end, range.x);
    eye_end = mix(start, end, range.y);
    vec4 clip_start = project(eye_start.xyz);
    vec4 clip_end = project(eye_end.xyz);
    window_start = vec3(clip_to_window(clip_start), clip_start.z / clip_start.w);
    window_end = vec3(clip_to_window(clip_end), clip_end.z / clip_end.w);

    bool shows = stroke_color(extras.z, color_start) && range.x <= range.y;
#if VERTEX_COLORS
    vec4 colors[2] = vec4[2](color_start, color_start);
    stroke_color(extras.w, colors[1]);
    color_start = mix(colors[0], colors[1], range.x);
    color_end = mix(colors[0], colors[1], range.y);
#endif
#if SILHOUETTE
    shows = shows && (extras.xy == uvec2(0u) || is_silhouette(extras.xy, start.xyz));
    has_facets = int(extras.xy != uvec2(0u));
#endif
#if CLIPPED
    is_in_plane = int(lies_in_a_plane(start.xyz, end.xyz));
#endif
    vec2 corner = corner_of_capsule(window_start.xy, window_end.xy);
    gl_Position = shows ? window_to_clip(corner) : NOWHERE;
}
#endif

#if FRAGMENT
void main() {
    vec2 center = floor(sample_point()) + 0.5;
    vec3 span = window_end - window_start;
    float share = dot(center - window_start.xy, span.xy) / max(dot(span.xy, span.xy), 1e-12);
    share = clamp(share, 0.0, 1.0);
    vec3 nearest = window_start + share * span;
    float gap = distance(center, nearest.xy);
#if JAGGED
    float coverage = gap < 0.5 * line_width ? 1.0 : 0.0;
#else
    float coverage = clamp(0.5 * line_width + 0.5 - gap, 0.0, 1.0);
#endif
#if PERSPECTIVE
    share = share * eye_start.z / mix(eye_end.z, eye_start.z, share);
#endif
    vec4 position = mix(eye_start, eye_end, share);
#if DASHED
    if (position.w > 0.5 * SOLID)
        coverage *= float(dashes >> (uint(mod(position.w, 16.0)) & 15u) & 1u);
#endif
#if VERTEX_COLORS
    vec4 color = mix(color_start, color_end, share);
#else
    vec4 color = color_start;
#endif
#if SILHOUETTE
    is_of_silhouette = has_facets != 0;
#endif
#if CLIPPED
    if (is_in_plane == 0)
        clip_limit = crossing_clip_limit(position.xyz);
#endif
    write_stroke(color, coverage, nearest.xy, position.xyz, nearest.z, line_width);
}
#endif
