// Reads the cover that passes/cover.c has drawn.

uniform sampler2D third_input;  // Its keys, which are 0 where there is none.
uniform sampler2D fourth_input; // Its colours, with straight alpha.

ivec2 cover_pixel() {
    return ivec2(FRAGMENT_POINT) - ivec2(0, cover_first_row);
}

bool is_under_cover(float depth) {
    return depth < texelFetch(third_input, cover_pixel(), 0).x;
}

vec3 add_cover(vec3 color, float depth) {
    vec4 cover = texelFetch(fourth_input, cover_pixel(), 0);
    return is_under_cover(depth) ? mix(color, cover.rgb, cover.a) : color;
}
