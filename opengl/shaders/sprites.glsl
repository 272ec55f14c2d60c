// A point is a rectangle of whole pixels, plain or with an image.
#include "common.glsl"
#include "clip.glsl"
#include "elements.glsl"
#include "record.glsl"
#define IS_SPRITE true
#include "stroke.glsl"

flat VARYING vec3 window_point; // With its depth.
flat VARYING vec3 eye_position;
flat VARYING vec2 top_left;
flat VARYING vec4 base_color;

vec2 whole_size() {
    return max(ceil(sprite_size - 0.5), 1.0);
}

#if VERTEX
void main() {
    start_quad();
    uvec4 point = table_texel(primitives, quad_number());
    eye_position = point_to_eye(uintBitsToFloat(point.xyz));
    vec4 clip = project(eye_position);
    window_point = vec3(clip_to_window(clip), clip.z / clip.w);
    vec2 corner = window_point.xy + sprite_offset + vec2(-0.5, 0.5) * sprite_size;
    top_left = vec2(floor(corner.x + 0.5), ceil(corner.y - 0.5));
    bool shows = stroke_color(point.w, base_color) && clip.z >= 0.0 && clip.z <= clip.w;
    vec2 vertex = top_left + vec2(1.0, -1.0) * quad_corner() * whole_size();
    gl_Position = shows ? window_to_clip(vertex) : NOWHERE;
}
#endif

#if FRAGMENT
uniform sampler2D color_map;

#if SURFACES
// The depth at which a large sprite meets surfaces. If its point is in sight, that is near enough
// to clear the face that the point lies on.
float raised_depth() {
    vec2 pixel = clamp(floor(window_point.xy), vec2(1.0), viewport_size - 2.0);
    vec2 offset = window_point.xy - pixel - fract(sample_point());
    float gap = abs(offset.x) + abs(offset.y);
    float surface = surface_at(ivec2(pixel));
    vec4 slopes = slopes_at(ivec2(pixel), surface);
    if (is_behind(surface * (1.0 - 1e-6 * gap), slopes, offset, window_point.z, -eye_position.z,
                  1.0 + gap))
        return window_point.z;
    vec2 rise = min(abs(slopes.xy), abs(slopes.zw));
    return window_point.z + sprite_reach * (rise.x + rise.y + 2.0 * depth_step(-eye_position.z));
}

// Where it is raised over a surface, it ranks above the edges that lie on that.
void write_whole(vec4 color) {
    float surface = surface_at(ivec2(sample_point()));
    float raised = raised_depth();
    // Half of an outline lies beside its surface.
    vec4 rises = slopes_at(ivec2(sample_point()), surface) * vec4(-1.0, -1.0, 1.0, 1.0);
    float nearby = surface + max(max(max(rises.x, rises.y), max(rises.z, rises.w)), 0.0);
    float above_edges = nearby + 8.0 * depth_step(-eye_position.z);
    if (raised < surface)
        discard;
    float rank = max(window_point.z, min(raised, above_edges));
    write_ranked(color, eye_position, COVER == 1 ? cover_key(rank, 1.0, 1.0, -eye_position.z) : rank,
                 surface);
}
#endif

void main() {
    vec4 color = base_color;
#if COLOR_MAP
    vec2 uv = vec2(1.0, -1.0) * (floor(sample_point()) + 0.5 - top_left) / sprite_size;
    vec2 pixel = 1.0 / sprite_size;
    color *= textureGrad(color_map, uv, vec2(pixel.x, 0.0), vec2(0.0, pixel.y));
#endif
#if SURFACES
    if (sprite_reach > 0.0) {
        write_whole(color);
        return;
    }
#endif
    write_stroke(color, 1.0, window_point.xy, eye_position, window_point.z,
                 max(sprite_size.x, sprite_size.y));
}
#endif
