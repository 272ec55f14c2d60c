// Casts a ray through a volume, between two depths. A vec2 named for a span is its start and end.
#include "screen.glsl"

#define MAXIMUM_INTENSITY ((VARIANT & 1) != 0)
#define HAS_FRONT ((VARIANT & 2) != 0)
#define HAS_BACK ((VARIANT & 4) != 0)

#if FRAGMENT
layout(std140) uniform Pass { // A lam_volume_plan.
    mat3 origin_rows;
    mat3 direction_rows;
    vec4 distance_terms;
    vec2 center;
    float center_distance;
    float step_length;
    ivec4 bounds;
    vec3 last_voxel;
    uint plane_count;
    vec3 spacing;
    uint chain_ends;
    vec4 tint;
    vec4 mist_color;
    vec4 fog_terms;
    vec4 planes[32];
};

uniform IMAGE first_input;      // The depths in front,
uniform IMAGE second_input;     // behind,
uniform IMAGE third_input;      // and of all that is opaque.
uniform sampler2D fourth_input; // The transfer table.

// value_at() takes a point in voxels.
#ifdef GL_ES
uniform usampler3D voxels;

// Across the square of four voxels from `first` on, at one height.
float layer_value(ivec3 first, ivec2 last, vec2 share) {
    vec4 corners = vec4(texelFetch(voxels, first, 0).x, texelFetch(voxels, ivec3(last.x, first.yz), 0).x,
                        texelFetch(voxels, ivec3(first.x, last.y, first.z), 0).x,
                        texelFetch(voxels, ivec3(last, first.z), 0).x);
    vec2 rows = mix(corners.xz, corners.yw, share.x);
    return mix(rows.x, rows.y, share.y);
}

float value_at(vec3 point) {
    point = clamp(point, vec3(0.0), last_voxel);
    ivec3 first = ivec3(point);
    ivec3 last = ivec3(ceil(point));
    return mix(layer_value(first, last.xy, fract(point.xy)),
               layer_value(ivec3(first.xy, last.z), last.xy, fract(point.xy)), fract(point.z));
}
#else
uniform sampler3D voxels;

float value_at(vec3 point) {
    return 65535.0 * textureLod(voxels, (point + 0.5) / (last_voxel + 1.0), 0.0).x;
}
#endif

const vec2 WHOLE = vec2(-1e30, 1e30);
const float SATURATED = 0.998; // A ray ends once it is this opaque.

vec3 origin, direction;
vec4 sum = vec4(0.0);
float greatest = -2.0, greatest_at = 0.0;

// Narrows a span to where `value + rate * t` is negative.
vec2 narrow(vec2 span, float value, float rate) {
    float crossing = value / max(abs(rate), 1e-20);
    return rate < 0.0 ? vec2(max(span.x, crossing), span.y) : vec2(span.x, min(span.y, -crossing));
}

vec4 look_of(float value) {
    return texelFetch(fourth_input, ivec2(clamp(value / 65535.0, 0.0, 1.0) * 1023.0 + 0.5, 0), 0);
}

void add_behind(vec3 color, float alpha, float t) {
    color = mix(mix(color, tint.rgb, tint.a), mist_color.rgb, planned_fog(fog_terms.xyz, t));
    sum += vec4(color, 1.0) * alpha * (1.0 - sum.a);
}

// Steps end at the multiples of their length, and the first and last are cut short. So a volume
// looks the same however surfaces divide its rays.
void march(vec2 span) {
    float speed = length(direction * spacing);
    float stride = step_length / speed;
    float first = floor(span.x / stride);
    float start = span.x;
    for (int i = 1; i < 65536 && start < span.y && sum.a < SATURATED; i++) {
        float end = max(min((first + float(i)) * stride, span.y), start);
        float middle = (start + end) * 0.5;
        float value = value_at(origin + direction * middle);
#if MAXIMUM_INTENSITY
        if (value > greatest + 1.0) {
            greatest = value;
            greatest_at = middle;
        }
#else
        vec4 look = look_of(value);
        add_behind(look.rgb, 1.0 - pow(max(1.0 - look.a, 1e-30), (end - start) * speed), middle);
#endif
        start = end;
    }
}

// A chain of planes cuts one gap out of a ray. Each round skips the gaps that hold its start, or
// marches up to the next one.
void march_between_gaps(vec2 rest) {
#if CLIPPED
    for (uint turn = 0u; turn <= 2u * plane_count && rest.x < rest.y; turn++) {
        vec2 kept = rest;
        vec2 gap = WHOLE;
        for (uint i = 0u; i < plane_count; i++) {
            gap = narrow(gap, dot(planes[i], vec4(origin, 1.0)), dot(planes[i].xyz, direction));
            if ((chain_ends >> i & 1u) == 0u)
                continue;
            if (gap.x < gap.y)
                kept = rest.x < gap.x ? vec2(kept.x, min(kept.y, gap.x))
                                      : vec2(max(kept.x, gap.y), kept.y);
            gap = WHOLE;
        }
        bool skips = rest.x < kept.x;
        march(vec2(rest.x, skips ? rest.x : kept.y));
        rest.x = skips ? kept.x : kept.y;
    }
#else
    march(rest);
#endif
}

float t_in(IMAGE depths) {
    return planned_distance(distance_terms, sample_of(depths, ivec2(FRAGMENT_POINT), SAMPLE).x);
}

void main() {
    vec2 point = floor(FRAGMENT_POINT) + 0.5;
#if SUPERSAMPLED
    point = FRAGMENT_POINT;
#elif MULTISAMPLED
    point += gl_SamplePosition - 0.5;
#endif
    vec3 pixel = vec3(vec2(point.x, viewport_size.y - point.y) - 0.5 - center, 1.0);
    origin = pixel * origin_rows;
    direction = pixel * direction_rows;
    vec2 inside = vec2(planned_distance(distance_terms, 1.0),
                       HAS_BACK ? t_in(third_input) : planned_distance(distance_terms, 0.0));
    for (int i = 0; i < 3; i++) {
        inside = narrow(inside, -origin[i], -direction[i]);
        inside = narrow(inside, origin[i] - last_voxel[i], direction[i]);
    }
    vec2 part = vec2(HAS_FRONT ? max(inside.x, t_in(first_input)) : inside.x,
                     HAS_BACK ? min(inside.y, t_in(second_input)) : inside.y);
    if (part.x < part.y)
        march_between_gaps(MAXIMUM_INTENSITY ? inside : part);
    if (MAXIMUM_INTENSITY && greatest >= 0.0 && greatest_at >= part.x && greatest_at < part.y) {
        vec4 look = look_of(greatest);
        add_behind(look.rgb, look.a, greatest_at);
    }
    if (sum.a <= 0.0)
        discard;
    first_output = sum;
}
#endif
