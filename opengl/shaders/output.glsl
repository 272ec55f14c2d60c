// Where a triangle's fragment goes, for each method of transparency.

#if FRAGMENT
layout(location = 0) out vec4 first_output;
#if IDS || WEIGHTED || DUAL_PEEL
layout(location = 1) out vec4 second_output;
#endif
#if DUAL_PEEL
layout(location = 2) out vec4 third_output;
#endif
#if PEEL || DUAL_PEEL
uniform IMAGE first_input; // The depths that the pass before found.

vec2 peeled_depths() {
    return texelFetch(first_input, ivec2(gl_FragCoord.xy), SAMPLE).xy;
}

// Surfaces at one depth would be peeled as one. Where two parts touch, the back of one lies on the
// front of the other, so backs count as a little nearer.
float peeling_depth() {
    return gl_FragCoord.z * (gl_FrontFacing ? 1.0 : 1.00002);
}
#endif

bool is_peeled_off() {
#if PEEL
    return peeling_depth() >= peeled_depths().x;
#elif DUAL_PEEL && !NO_COLOR
    vec2 range = peeled_depths();
    return peeling_depth() > range.x || peeling_depth() < -range.y;
#else
    return false;
#endif
}

// `color` has straight alpha, and `range` is the distance along the view direction.
void write_fragment(vec4 color, float range) {
#if WEIGHTED
    float nearness = clamp((model_far - range) * model_scale, 0.0, 1.0);
    // The factor keeps faint fragments within the precision of half floats.
    float weight = 16.0 * color.a * (0.01 + nearness * nearness * nearness);
    first_output = vec4(color.rgb * weight, color.a);
    second_output = vec4(weight, 0.0, 0.0, 0.0);
#elif DUAL_PEEL
    float depth = peeling_depth();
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
    gl_FragDepth = peeling_depth(); // The very value that the next pass compares with.
#else
    first_output = premultiply(color);
#endif
}
#endif
