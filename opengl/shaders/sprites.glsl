// A point is a rectangle of whole pixels, plain or with an image.
#include "common.glsl"
#include "clip.glsl"
#include "elements.glsl"
#include "record.glsl"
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
    uvec4 point = texelFetch(primitives, quad_number());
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

void main() {
    vec4 color = base_color;
#if COLOR_MAP
    vec2 uv = vec2(1.0, -1.0) * (floor(gl_FragCoord.xy) + 0.5 - top_left) / sprite_size;
    vec2 pixel = 1.0 / sprite_size;
    color *= textureGrad(color_map, uv, vec2(pixel.x, 0.0), vec2(0.0, pixel.y));
#endif
    write_stroke(color, 1.0, window_point.xy, eye_position, window_point.z,
                 max(sprite_size.x, sprite_size.y));
}
#endif
