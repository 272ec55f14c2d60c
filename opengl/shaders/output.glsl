// Where a triangle's fragment goes, for each method of transparency. PEEL and DUAL_PEEL leave out
// what was peeled before, and the variant is a lami_gl_output.

#define FINDS_PIVOT (VARIANT == 1)
#define SUMS_REMAINDER (VARIANT == 2)
#define ADDS_TO_LIST (VARIANT == 3)
#define NOTES_DEPTH (VARIANT == 4)
#define ADDS_TO_RECORD (VARIANT == 5)

#if FRAGMENT
#include "remainder.glsl"
#if COVER
#include "cover.glsl"
#endif
#if VARIANT >= 3
#include "fragments.glsl"
layout(early_fragment_tests) in;
#if MULTISAMPLED
layout(post_depth_coverage) in;
#endif
#endif

layout(location = 0) out vec4 first_output;
#if IDS || WEIGHTED || DUAL_PEEL || SUMS_REMAINDER
layout(location = 1) out vec4 second_output;
#endif
#if DUAL_PEEL || SUMS_REMAINDER
layout(location = 2) out vec4 third_output;
#endif

// Where two parts touch, the back of one lies on the front of the other, and must come first.
float sorting_depth() {
    float depth = gl_FragCoord.z;
    float pixel_depth = pixel_size * (projection[2][2] + (PERSPECTIVE == 1 ? depth : 0.0));
    return gl_FrontFacing ? depth : depth + pixel_depth / 16.0 + 2e-6 * depth;
}

#if PEEL || DUAL_PEEL
uniform IMAGE first_input;  // The depths that the pass before found.
uniform IMAGE second_input; // The pivot's key; or while that is sought, the depth of what hides.

vec2 peeled_depths() {
    return sample_of(first_input, ivec2(FRAGMENT_POINT), SAMPLE).xy;
}
#endif

bool is_peeled_off() {
#if PEEL
    return sorting_depth() >= peeled_depths().x;
#elif DUAL_PEEL && !NO_COLOR
    vec2 range = peeled_depths();
    return sorting_depth() > range.x || sorting_depth() < -range.y;
#else
    return false;
#endif
}

// `color` has straight alpha, and `range` is the distance along the view direction.
void write_fragment(vec4 color, float range) {
#if COVER
    color.rgb = add_cover(color.rgb, gl_FragCoord.z);
#endif
#if VARIANT >= 3
    uint samples = MULTISAMPLED == 1 ? uint(gl_SampleMaskIn[0]) & kept_samples : 1u;
#endif
#if ADDS_TO_LIST
    add_to_list(color, sorting_depth(), samples);
#elif NOTES_DEPTH
    note_depth(color.a, sorting_depth(), samples);
#elif ADDS_TO_RECORD
    add_to_record(color, sorting_depth(), samples);
#elif FINDS_PIVOT
    // Without its last bit, a key is a float below 1.
    bool is_hidden = SURFACES == 1 && gl_FragCoord.z < sample_of(second_input, ivec2(FRAGMENT_POINT), SAMPLE).x;
    gl_FragDepth = is_hidden ? 0.0 : uintBitsToFloat(pivot_key(color.a, sorting_depth()) >> 1);
#elif SUMS_REMAINDER
    uint pivot = floatBitsToUint(sample_of(second_input, ivec2(FRAGMENT_POINT), SAMPLE).x);
    int group = group_of(pivot_key(color.a, sorting_depth()) & ~1u, pivot << 1);
    first_output = optical_terms(color) * float(group == 0);
    second_output = optical_terms(color) * float(group == 1);
    third_output = optical_terms(color) * float(group == 2);
#elif WEIGHTED
    float nearness = clamp((model_far - range) * model_scale, 0.0, 1.0);
    // The factor keeps faint fragments within the precision of half floats.
    float weight = 16.0 * color.a * (0.01 + nearness * nearness * nearness);
    first_output = vec4(color.rgb * weight, optical_terms(color).a);
    second_output = vec4(weight, 0.0, 0.0, 0.0);
#elif DUAL_PEEL
    float depth = sorting_depth();
    vec2 found = peeled_depths();
    bool is_front = NO_COLOR == 0 && depth == found.x;
    bool is_back = NO_COLOR == 0 && depth == -found.y && !is_front;
    // The third channel is not stored. It keeps the first pass running once for each sample.
    first_output = is_front || is_back ? vec4(-2.0) : vec4(depth, -depth, SAMPLE, 0.0);
    // An alpha of 0 would pass for the end of the surfaces.
    color = premultiply(vec4(color.rgb, max(color.a, 1e-4)));
    second_output = is_front ? color : vec4(0.0);
    third_output = is_back ? color : vec4(0.0);
#elif PEEL
    first_output = premultiply(vec4(color.rgb, max(color.a, 1e-4)));
    gl_FragDepth = sorting_depth(); // The very value that the next pass compares with.
#elif ENCODES
    first_output = vec4(to_srgb(color.rgb), 1.0);
#else
    first_output = premultiply(color);
#endif
}
#endif
