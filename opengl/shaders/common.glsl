// The blocks that uniforms.c fills, and what every kind of item needs. Sizes are physical pixels.

layout(std140) uniform Frame {
    vec2 viewport_size;
    float pixel_ratio;
    float exposure;
    vec2 picture_corner; // From the top left of the viewport.
    vec2 picture_size;
    vec4 fog_color;
    float fog_start;
    float fog_scale;
    bool is_multisampled;
    int cover_first_row; // The images of the cover may hold only a band of the canvas.
    int cover_rows;
    float model_far;
    float model_scale;
    vec4 sample_xs[2]; // From a pixel's centre. Fewer than eight are repeated.
    vec4 sample_ys[2];
};

layout(std140) uniform Camera {
    mat4 projection;
    mat3 rotation;
    vec3 eye_high;
    float z_near;
    vec3 eye_low;
    float z_far;
    float pixel_size;
    uint no_bits; // 0, which no compiler can know.
};

layout(std140) uniform Style {
    vec3 specular;
    float shininess;
    vec3 emissive;
    float alpha_cutoff;
    vec4 hatch_color;
    vec2 hatch_slopes;
    float hatch_spacing;
    float line_width;
    vec2 sprite_size;
    vec2 sprite_offset;
    float dash_scale;
    uint dashes;
    float metallic;
    float roughness;
    float normal_scale;
    float occlusion_strength;
    float sprite_reach; // From its point, if it is large enough to be tested as a whole; or 0.
    float dash_step;    // In the array's units, or 0.
    // A stroke shows this far behind a surface: in steps, as a share of depth, in times the slope,
    // and in depth itself.
    float step_slack;
    float depth_slack;
    float slope_slack;
    float fixed_slack;
};

#if VERTEX
#define VARYING out
#else
#define VARYING in
#endif

// Where a fragment is, in pixels.
#if SUPERSAMPLED
#define FRAGMENT_POINT (0.5 * gl_FragCoord.xy)
#else
#define FRAGMENT_POINT gl_FragCoord.xy
#endif

// An image of the canvas's shape, and one sample of a pixel in it.
#if MULTISAMPLED && SUPERSAMPLES
#define IMAGE sampler2D
vec4 sample_of(IMAGE image, ivec2 pixel, int number) {
    return texelFetch(image, 2 * pixel + ivec2(number & 1, number >> 1), 0);
}
#elif MULTISAMPLED
#define IMAGE sampler2DMS
#define sample_of texelFetch
#else
#define IMAGE sampler2D
#define sample_of texelFetch
#endif

// The fragment's own sample. Naming gl_SampleID makes the shader run once for each.
#if !MULTISAMPLED || APART
#define SAMPLE 0
#elif SUPERSAMPLES
#define SAMPLE ((int(gl_FragCoord.x) & 1) + 2 * (int(gl_FragCoord.y) & 1))
#else
#define SAMPLE gl_SampleID
#endif

vec3 to_linear(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)),
               greaterThan(color, vec3(0.04045)));
}

// The curve is a polynomial in the fourth root, within 0.02 of a level. A power costs an emulated
// device as much as lighting does.
vec3 to_srgb(vec3 color) {
    vec3 root = sqrt(sqrt(clamp(color, 0.0, 1.0)));
    vec3 curve = (((0.0821028 * root - 0.3360718) * root + 1.1219079) * root + 0.1969109) * root;
    return mix(color * 12.92, curve - 0.0647733, greaterThan(color, vec3(0.0031308)));
}

vec4 premultiply(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

vec4 unpack_color(uint bytes) {
    vec4 color = vec4(uvec4(bytes, bytes >> 8, bytes >> 16, bytes >> 24) & 255u) / 255.0;
    return vec4(to_linear(color.rgb), color.a);
}

// From a point of the unfolded octahedron. It is not of unit length.
vec3 unfold_normal(vec2 point) {
    float z = 1.0 - abs(point.x) - abs(point.y);
    float fold = max(-z, 0.0);
    return vec3(point + mix(vec2(-fold), vec2(fold), lessThan(point, vec2(0.0))), z);
}

vec3 unpack_normal(uint bits) {
    return unfold_normal(vec2(ivec2(int(bits << 16), int(bits)) >> 16) / 32767.0);
}

// Takes eye coordinates, as the next two do. Depth runs from 0 to w.
vec4 project(vec3 position) {
    return vec4(projection[0][0] * position.x + projection[2][0] * position.z + projection[3][0],
                projection[1][1] * position.y + projection[2][1] * position.z + projection[3][1],
                projection[2][2] * position.z + projection[3][2],
                PERSPECTIVE == 1 ? -position.z : 1.0);
}

// The change in depth over one pixel's width along the view direction.
float depth_step(float range) {
    return pixel_size * (PERSPECTIVE == 1 ? projection[3][2] / range : projection[2][2]);
}

vec3 toward_eye(vec3 position) {
    return PERSPECTIVE == 1 ? normalize(-position) : vec3(0.0, 0.0, 1.0);
}

vec3 add_fog(vec3 color, vec3 position) {
#if FOG
    float share = clamp((-position.z - fog_start) * fog_scale, 0.0, 1.0);
    color = mix(color, fog_color.rgb, fog_color.a * share);
#endif
    return color;
}

#if FRAGMENT
// The centre of this pixel, from the top left of the whole picture.
vec2 picture_point() {
    vec2 center = floor(FRAGMENT_POINT) + 0.5;
    return vec2(center.x, viewport_size.y - center.y) - picture_corner;
}
#endif
