// Gives an image of translucent surfaces to be blended: a peel, a weighted sum, or with variant 1
// the three groups of a remainder. Empty samples are discarded, so that a query counts the others.
#include "screen.glsl"

#if FRAGMENT
#include "remainder.glsl"

uniform IMAGE first_input;
uniform IMAGE second_input;
uniform IMAGE third_input;

vec4 read(IMAGE image) {
    return sample_of(image, ivec2(FRAGMENT_POINT), SAMPLE);
}

void main() {
    vec4 color = read(first_input);
#if WEIGHTED
    color = premultiply(vec4(color.rgb / max(read(second_input).x, 1e-6), 1.0 - exp(-color.a)));
#elif VARIANT == 1
    color = over(group_color(color),
                 over(group_color(read(second_input)), group_color(read(third_input))));
#endif
    if (color.a <= 0.0)
        discard;
    first_output = color;
}
#endif
