// Clip planes, in eye coordinates.

#if CLIPPED
layout(std140) uniform Clip {
    uint plane_count;
    uint chain_ends; // A bit for each plane that is the last of its chain.
    vec4 planes[32];
};

bool is_clipped(vec3 position) {
    // A face that lies in a plane stays whole, in spite of rounding.
    float tolerance = 2e-6 * (abs(position.x) + abs(position.y) + abs(position.z));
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
