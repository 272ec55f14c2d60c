// Clip planes. Positions here are eye coordinates, but count from the clip origin. That is the eye,
// or for the triangles of an orthographic close-up the cut before it, where floats are finer.

// The most that anything is kept beyond a plane, in eye coordinates.
float clip_limit = 1e30;

#if CLIPPED
layout(std140) uniform Clip {
    uint plane_count;
    uint chain_ends; // A bit for each plane that is the last of its chain.
    bool has_normals;
    float clip_depth; // Of the clip origin.
    vec3 clip_high;   // The clip origin, as the camera gives the eye.
    vec3 clip_low;
    vec4 planes[32];
};

// A face that lies in a plane stays whole, in spite of rounding.
float clip_tolerance(vec3 position) {
    return min(2e-6 * (abs(position.x) + abs(position.y) + abs(position.z - clip_depth)),
               clip_limit);
}

// What crosses the planes needs no tolerance, and in a close-up would stand above its cap.
float crossing_clip_limit(vec3 position) {
    return 0.1 * pixel_size * (PERSPECTIVE == 1 ? -position.z : 1.0);
}

bool lies_in_a_plane(vec3 start, vec3 end) {
    for (uint i = 0u; i < plane_count; i++)
        if (abs(dot(planes[i], vec4(start, 1.0))) <= 2.0 * clip_tolerance(start) &&
            abs(dot(planes[i], vec4(end, 1.0))) <= 2.0 * clip_tolerance(end))
            return true;
    return false;
}

// Whether a face is known to cross the planes, where that matters.
bool needs_clip_limit(vec3 position, vec3 normal) {
    if (!has_normals || clip_tolerance(position) <= crossing_clip_limit(position))
        return false;
    for (uint i = 0u; i < plane_count; i++)
        if (abs(dot(normalize(planes[i].xyz), normalize(normal))) > 0.97)
            return false;
    return true;
}

bool is_clipped(vec3 position) {
    float tolerance = clip_tolerance(position);
    bool clipped = false;
    bool chain_clips = true;
    for (uint i = 0u; i < plane_count; i++) {
        chain_clips = chain_clips && dot(planes[i].xyz, position) + planes[i].w < -tolerance;
        if ((chain_ends >> i & 1u) != 0u) {
            clipped = clipped || chain_clips;
            chain_clips = true;
        }
    }
    return clipped;
}
#else
bool is_clipped(vec3 position) {
    return false;
}
#endif

#if FRAGMENT
uint kept_samples = 0xFFu;

#if CLIPS_SAMPLES
// The same rule at each sample, to which the distance from a plane is extended along its slope.
bool clip_samples(vec3 position) {
    float tolerance = clip_tolerance(position);
    vec3 across = dFdx(position);
    vec3 up = dFdy(position);
    uint chain_clips = 0xFFu;
    for (uint i = 0u; i < plane_count; i++) {
        float center = dot(planes[i].xyz, position) + planes[i].w + tolerance;
        vec2 slope = vec2(dot(planes[i].xyz, across), dot(planes[i].xyz, up));
        vec4 first = vec4(lessThan(slope.x * sample_xs[0] + slope.y * sample_ys[0], vec4(-center)));
        vec4 second = vec4(lessThan(slope.x * sample_xs[1] + slope.y * sample_ys[1], vec4(-center)));
        chain_clips &= uint(dot(first + 16.0 * second, vec4(1.0, 2.0, 4.0, 8.0)));
        if ((chain_ends >> i & 1u) != 0u) {
            kept_samples &= ~chain_clips;
            chain_clips = 0xFFu;
        }
    }
    gl_SampleMask[0] = int(kept_samples);
    return kept_samples == 0u;
}
#else
#define clip_samples is_clipped
#endif
#endif
