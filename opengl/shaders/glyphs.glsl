// A patch of a text in a plane: its backing, the bar of a word, or a glyph. The quad is the patch's
// box on the screen, and each pixel is mapped back into the plane. docs/pixels.md has the rules.
#include "common.glsl"
#include "clip.glsl"
#include "elements.glsl"
#include "record.glsl"
#define IS_SPRITE true
#define IS_ONE_ELEMENT // That of the first triangle of its rectangle.
#include "stroke.glsl"

// As in <lamina/glyphs.h>.
const float GREEK_SIZE = 4.0;
const float GREEK_COVERAGE = 0.4;
const float BANDS = 16.0;

// In place of an outline.
const uint BAR = 0xFFFFFFFFu;
const uint BACKING = 0xFFFFFFFEu;

flat VARYING mat3 to_eye;      // From (u, v, 1), in ems from the patch's origin.
flat VARYING mat3 from_window; // Gives (u, v, 1) / w from (x, y, 1).
flat VARYING vec4 bounds;
flat VARYING uint outline;
flat VARYING vec4 base_color;
#if COVER
flat VARYING vec4 backing_color;
#endif

// The pixel position times w, and w. `is_point` is 0 for a direction.
vec3 eye_to_window(vec3 eye, float is_point) {
    vec4 clip = projection * vec4(eye, is_point);
    return vec3((clip.xy + clip.w) * 0.5 * viewport_size, clip.w);
}

#if VERTEX
// Whether the narrower way across an em, at a point, is too few pixels.
bool is_greeked(mat3 to_window, vec2 point) {
    vec3 at = to_window * vec3(point, 1.0);
    vec2 right = to_window[0].xy - at.xy / at.z * to_window[0].z;
    vec2 up = to_window[1].xy - at.xy / at.z * to_window[1].z;
    return at.z > 0.0 && abs(right.x * up.y - right.y * up.x) <
                             GREEK_SIZE * max(length(right), length(up)) * at.z;
}

// The pixels that the patch may touch. The box is inside out if there are none.
vec4 window_box(mat3 to_window) {
    vec4 box = vec4(1e30, 1e30, -1e30, -1e30);
    vec4 outside = vec4(1.0);
    int behind = 0;
    for (int i = 0; i < 4; i++) {
        vec3 at = to_window * vec3(bounds[i & 2], bounds[1 + (i & 1) * 2], 1.0);
        outside *= vec4(lessThanEqual(at.xy, -at.zz), greaterThanEqual(at.xy, (viewport_size + 1.0) * at.z));
        behind += int(at.z <= 0.0);
        box = vec4(min(box.xy, at.xy / at.z - 1.0), max(box.zw, at.xy / at.z + 1.0));
    }
    if (behind == 4 || outside != vec4(0.0))
        return vec4(1.0, 1.0, 0.0, 0.0);
    if (behind > 0)
        return vec4(0.0, 0.0, viewport_size);
    return vec4(floor(max(box.xy + 0.5, 0.0)), floor(min(box.zw + 0.5, viewport_size)));
}

void main() {
    start_quad();
    int first = 5 * quad_number();
    uvec4 right = table_texel(primitives, first + 1);
    uvec4 up = table_texel(primitives, first + 2);
    vec4 places = uintBitsToFloat(table_texel(primitives, first + 3));
    mat2x3 axes = mat2x3(uintBitsToFloat(right.xyz), uintBitsToFloat(up.xyz));
    bounds = uintBitsToFloat(table_texel(primitives, first));
    outline = up.w;
    to_eye = mat3(rotation * vector_to_world(axes[0]), rotation * vector_to_world(axes[1]),
                  point_to_eye(axes * places.xy));
    mat3 to_window = mat3(eye_to_window(to_eye[0], 0.0), eye_to_window(to_eye[1], 0.0),
                          eye_to_window(to_eye[2], 1.0));
    // Whatever the model's unit, the determinant then stays within the range of floats.
    to_window /= max(abs(to_window[2].z), max(abs(to_window[0].z), abs(to_window[1].z)));
    from_window = inverse(to_window);

    float side = determinant(to_window) * sign(normal_factor);
    bool shows = stroke_color(right.w, base_color) && (TWO_SIDED == 1 ? side != 0.0 : side > 0.0);
    if (outline != BACKING)
        shows = shows && is_greeked(to_window, places.zw - places.xy) == (outline == BAR);
#if COVER
    uint backing = table_texel(primitives, first + 4).x;
    stroke_color(backing, backing_color);
    backing_color.a *= float(backing >> 24 != 0u);
#endif
    vec4 box = window_box(to_window);
    shows = shows && box.x < box.z && box.y < box.w;
    gl_Position = shows ? window_to_clip(mix(box.xy, box.zw, quad_corner())) : NOWHERE;
}
#endif

#if FRAGMENT
uniform TABLE voxels; // The outlines, in a unit that only whole passes use.

// `per_em` is 1 over the size of the pixel's footprint. The rectangle is at least `thinnest` pixels.
float cover_rectangle(vec2 center, vec2 per_em, float thinnest) {
    vec2 size = max((bounds.zw - bounds.xy) * per_em, thinnest);
    vec2 away = abs(center - 0.5 * (bounds.xy + bounds.zw)) * per_em;
    vec2 coverage = clamp(min(0.5 * (size + 1.0) - away, size), 0.0, 1.0);
    return coverage.x * coverage.y;
}

// The mean share of a footprint's width that lies left of an edge. The edge's `middle` and `spread`
// across are in that width, from the footprint's centre.
float share_on_left(float middle, float spread) {
    float wide = max(spread, 1.0);
    float narrow = clamp(spread, 1e-6, 1.0);
    float away = min(abs(middle), 0.5 * (wide + narrow));
    float corner = max(away - 0.5 * (wide - narrow), 0.0);
    return 0.5 + sign(middle) * (away * narrow - 0.5 * corner * corner) / (wide * narrow);
}

// The first edge of the band at a height, or of one `later`.
int band_start(float v, int later) {
    int band = int(clamp((v - bounds.y) / (bounds.w - bounds.y) * BANDS, 0.0, BANDS - 1.0)) + later;
    return int(table_texel(voxels, int(outline) + (band >> 2))[band & 3]);
}

float cover_outline(vec2 center, vec2 per_em) {
    vec2 span = center.y + vec2(-0.5, 0.5) / per_em.y;
    float sum = 0.0;
    for (int i = band_start(span.x, 0), end = band_start(span.y, 1); i < end; i++) {
        vec4 edge = uintBitsToFloat(table_texel(voxels, i));
        vec2 heights = clamp(edge.yw, span.x, span.y);
        float rise = heights.y - heights.x;
        float slope = (edge.z - edge.x) / (edge.w - edge.y);
        float middle = (0.5 * (heights.x + heights.y) - edge.y) * slope + (edge.x - center.x);
        sum += rise * share_on_left(middle * per_em.x, abs(rise * slope) * per_em.x);
    }
    float coverage = min(abs(sum) / (span.y - span.x), 1.0);
    return coverage < 1.0 / 1024.0 ? 0.0 : coverage; // Less is only rounding.
}

void main() {
    vec3 mapped = from_window * vec3(floor(sample_point()) + 0.5, 1.0);
    vec2 center = mapped.xy / mapped.z;
    vec2 across = (from_window[0].xy - center * from_window[0].z) / mapped.z;
    vec2 upward = (from_window[1].xy - center * from_window[1].z) / mapped.z;
    vec2 per_em = inversesqrt(across * across + upward * upward + 1e-30);
    float coverage = cover_rectangle(center, per_em, float(outline == BAR));
    if (!(mapped.z > 0.0 && coverage > 0.0))
        discard;
    if (outline == BAR)
        coverage *= GREEK_COVERAGE;
    else if (outline != BACKING)
        coverage = cover_outline(center, per_em);

    vec3 position = to_eye * vec3(clamp(center, bounds.xy, bounds.zw), 1.0);
    vec4 clip = project(position);
    if (coverage <= 0.0 || clip.z < 0.0 || clip.z > clip.w)
        discard;
    // Letters rank just above their backing.
    float rank = outline == BACKING ? 0.875 : mix(0.95, 1.0, coverage);
    float darkness = outline == BACKING ? 0.0 : 1.0 - sqrt(dot(base_color.rgb, vec3(0.3, 0.6, 0.1)));
    vec4 color = vec4(base_color.rgb, base_color.a * coverage * (1.0 + darkness * (1.0 - coverage)));
#if COVER
    // A sample has one cover, so there a letter stands for its backing too.
    float alpha = mix(backing_color.a, 1.0, color.a);
    color = vec4(mix(backing_color.rgb, color.rgb, color.a / max(alpha, 1e-6)), alpha);
#endif
    vec3 window = eye_to_window(position, 1.0);
    write_stroke(vec4(color.rgb, color.a / rank), rank, window.xy / window.z, position,
                 clip.z / clip.w, 1.0);
}
#endif
