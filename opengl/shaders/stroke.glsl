// What lines and sprites share: quads made from vertex numbers, and the test of docs/pixels.md.

#define WRITES_DEPTH (VARIANT == 1)

#if VERTEX
uniform usamplerBuffer primitives;

// Outside the view, so that a quad whose corners all get it is dropped.
const vec4 NOWHERE = vec4(2.0, 2.0, 0.5, 1.0);

int quad_number() {
    return gl_VertexID >> 2;
}

// 0 or 1 on each axis.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
}

vec2 clip_to_window(vec4 clip) {
    return (clip.xy / clip.w * 0.5 + 0.5) * viewport_size;
}

// The fragment shader gives the depth.
vec4 window_to_clip(vec2 point) {
    return vec4(point / viewport_size * 2.0 - 1.0, 0.5, 1.0);
}

// Returns false if the quad's element is hidden.
bool stroke_color(uint vertex_color, out vec4 color) {
    color = item_color;
#if VERTEX_COLORS
    color *= unpack_color(vertex_color);
#endif
    bool shows = apply_element_style(item_elements, quad_number(), color.rgb);
    color.rgb = mix(color.rgb, item_tint.rgb, item_tint.a);
    return shows;
}
#endif

#if FRAGMENT
layout(location = 0) out vec4 first_output;

#if SURFACES
uniform IMAGE first_input; // The depth of the opaque triangles.

float surface_at(int right, int up) {
    ivec2 pixel = ivec2(gl_FragCoord.xy) + ivec2(right, up);
    return texelFetch(first_input, clamp(pixel, ivec2(0), ivec2(viewport_size) - 1), SAMPLE).x;
}

bool is_behind_surface(float surface, vec2 point, float depth, float range, float width) {
    vec2 offset = point - gl_FragCoord.xy;
    vec2 after = vec2(surface_at(1, 0), surface_at(0, 1)) - surface;
    vec2 before = surface - vec2(surface_at(-1, 0), surface_at(0, -1));
    vec2 rise = min(offset * after, offset * before);
    float pixel_depth = depth_step(range);
    return depth < surface + max(rise.x + rise.y, -4.0 * (width + 1.0) * pixel_depth) -
                       0.05 * pixel_depth - 1e-6 * surface;
}
#endif

// `point` is the pixel position of `position`, which is in eye coordinates and at `depth`.
void write_stroke(vec4 color, float coverage, vec2 point, vec3 position, float depth, float width) {
    color.a *= coverage;
    if (color.a <= 0.0 || is_clipped(position))
        discard;
    float surface = 0.0;
#if SURFACES
    surface = surface_at(0, 0);
    if (is_behind_surface(surface, point, depth, -position.z, width))
        discard;
#endif
    // The depth test is left to settle strokes among themselves. One that shows is lifted just
    // above its surface, and a faint fragment writes the surface's depth back, to hide nothing.
    // At a join, the segment that covers more of a pixel wins.
    float retreat = (1.0 - coverage) * 4.0 * (width + 1.0) * depth_step(-position.z);
    float ranked = max(depth - retreat, surface * (1.0 + 1e-6 * (1.0 + coverage)));
    gl_FragDepth = WRITES_DEPTH && color.a < 0.5 ? surface : ranked;
    first_output = premultiply(vec4(add_fog(color.rgb, position), color.a));
}
#endif
