// What lines and sprites share: quads made from vertex numbers, and the test of docs/pixels.md.

#define WRITES_DEPTH (VARIANT == 1)

#if VERTEX
uniform TABLE primitives;

// Outside the view, so that a quad whose corners all get it is dropped.
const vec4 NOWHERE = vec4(2.0, 2.0, 0.5, 1.0);

#if INDIRECT
int quad_number() {
    return gl_VertexID >> 2;
}

int quad_primitive() {
#ifdef IS_ONE_ELEMENT
    return 0;
#else
    return quad_number();
#endif
}

void start_quad() {
}
#else
int quad_number() {
    return (draw_start.y + gl_VertexID) >> 2;
}

int quad_primitive() {
    return int(table_texel(element_ids, quad_number()).y);
}

void start_quad() {
    load_record(table_texel(element_ids, quad_number()).x);
}
#endif

// 0 or 1 on each axis.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
}

vec2 clip_to_window(vec4 clip) {
    return (clip.xy / clip.w * 0.5 + 0.5) * viewport_size;
}

// The fragment shader gives the depth.
vec4 window_to_clip(vec2 point) {
    vec2 size = COVER == 1 ? vec2(viewport_size.x, cover_rows) : viewport_size;
    return vec4((point - vec2(0, COVER * cover_first_row)) / size * 2.0 - 1.0, 0.5, 1.0);
}

// Returns false if the quad's element is hidden.
bool stroke_color(uint vertex_color, out vec4 color) {
    color = item_color;
#if VERTEX_COLORS
    color *= unpack_color(vertex_color);
#endif
    bool shows = apply_element_style(item_elements, quad_primitive(), color.rgb);
    color.rgb = mix(color.rgb, item_tint.rgb, item_tint.a);
    return shows;
}
#endif

#if FRAGMENT
layout(location = 0) out vec4 first_output;

// Where on the canvas this fragment is tested.
vec2 sample_point() {
    vec2 point = FRAGMENT_POINT + vec2(0, COVER * cover_first_row);
    return APART == 1 ? point + vec2(sample_xs[0].x, sample_ys[0].x) : point;
}

float cover_key(float depth, float coverage, float width, float range) {
    return depth * (1.0 + 1e-6) + (1.0 + coverage) * (width + 1.0) * depth_step(range);
}

bool is_of_silhouette = false;

#if SURFACES
uniform IMAGE first_input; // The depth of the opaque triangles.

float surface_at(ivec2 pixel) {
    return sample_of(first_input, clamp(pixel, ivec2(0), ivec2(viewport_size) - 1), SAMPLE).x;
}

// The changes in depth to a pixel from those before it, and from it to those after it.
vec4 slopes_at(ivec2 pixel, float surface) {
    return vec4(surface - vec2(surface_at(pixel - ivec2(1, 0)), surface_at(pixel - ivec2(0, 1))),
                vec2(surface_at(pixel + ivec2(1, 0)), surface_at(pixel + ivec2(0, 1))) - surface);
}

// Whether a point at `offset` is behind the surface, once that is extended to it.
bool is_behind(float surface, vec4 slopes, vec2 offset, float depth, float range, float width) {
    vec2 rise = min(offset * slopes.xy, offset * slopes.zw);
    vec2 steepest = max(abs(slopes.xy), abs(slopes.zw));
    float pixel_depth = depth_step(range);
    return depth < surface - step_slack * pixel_depth - depth_slack * surface - fixed_slack +
                       max(rise.x + rise.y - slope_slack * max(steepest.x, steepest.y),
                           -4.0 * (width + 1.0) * pixel_depth);
}

// A surface rises too steeply from its silhouette for any slope to follow it. So a pixel is also
// tested by its neighbours across the centre line, which is at `offset`.
bool clears_neighbor(float surface, vec4 slopes, vec2 offset, float depth) {
    float square = dot(offset, offset);
    vec4 neighbors = surface + vec4(-slopes.xy, slopes.zw);
    return any(bvec4(uvec4(lessThan(vec4(square), vec4(-offset, offset))) &
                     uvec4(lessThanEqual(neighbors, vec4(depth)))));
}
#endif

// The depth test is left to settle strokes among themselves, by `rank`. A faint fragment writes the
// surface's depth back, to hide nothing. In the cover, `rank` is the key.
void write_ranked(vec4 color, vec3 position, float rank, float surface) {
    if (color.a <= 0.0 || is_clipped(position))
        discard;
#if COVER
    gl_FragDepth = rank;
    first_output = vec4(add_fog(color.rgb, position), color.a);
#else
    gl_FragDepth = WRITES_DEPTH && color.a < 0.5 ? (APART == 1 ? 0.0 : surface) : rank;
    first_output = premultiply(vec4(add_fog(color.rgb, position), color.a));
#endif
}

// `point` is the pixel position of `position`, which is in eye coordinates and at `depth`.
void write_stroke(vec4 color, float coverage, vec2 point, vec3 position, float depth, float width) {
    color.a *= coverage;
    if (color.a <= 0.0)
        discard;
    float surface = 0.0;
#if SURFACES
    surface = surface_at(ivec2(sample_point()));
    vec2 offset = point - sample_point();
    vec4 slopes = slopes_at(ivec2(sample_point()), surface);
    bool is_lifted = is_of_silhouette && clears_neighbor(surface, slopes, offset, depth);
    if (is_behind(surface, slopes, offset, is_lifted ? max(depth, surface) : depth, -position.z,
                  width))
        discard;
#endif
    // One that shows is lifted just above its surface. At a join, the segment that covers more of a
    // pixel wins.
    float retreat = (1.0 - coverage) * 4.0 * (width + 1.0) * depth_step(-position.z);
    float rank = max(depth - retreat, surface * (1.0 + 1e-6 * (1.0 + coverage)));
#if COVER
    rank = cover_key(depth, coverage, IS_SPRITE ? 1.0 : width, -position.z);
#endif
    write_ranked(color, position, rank, surface);
}
#endif
