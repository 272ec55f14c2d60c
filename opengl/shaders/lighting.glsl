// The light on a surface, in eye coordinates. A program knows how many lights of each kind it has.
#include "shadows.glsl"

struct Light {
    vec3 color;
    float cone_cosine;
    vec3 direction;
    float cone_exponent;
    vec3 position;
    uint shadow;
    vec3 attenuation;
};

layout(std140) uniform Lights {
    vec3 ambient;
    Light lights[16]; // Directional ones, then points, then spots.
};

const int FIRST_SPOT = DIRECTIONAL_LIGHTS + POINT_LIGHTS;
const int LIGHT_COUNT = FIRST_SPOT + SPOT_LIGHTS;

// Runs a statement with `i` for each light. The first few are written out: SwiftShader unrolls no
// loop, and gathers each value for each fragment where an index is not constant.
#define WITH_LIGHT(number, work) if (number < LIGHT_COUNT) { const int i = number; work; }
#define WITH_TWO_LIGHTS(first, work) WITH_LIGHT(first, work) WITH_LIGHT(first + 1, work)
#define WITH_FOUR_LIGHTS(work) WITH_TWO_LIGHTS(0, work) WITH_TWO_LIGHTS(2, work)
#define FOR_EACH_LIGHT(work) WITH_FOUR_LIGHTS(work) for (int i = 4; i < LIGHT_COUNT; i++) work

// What light `i` brings to a point, and the unit vector toward it.
vec3 incoming_light(int i, vec3 position, out vec3 toward_light) {
    toward_light = -lights[i].direction;
    vec3 color = lights[i].color * light_reaching(lights[i].shadow);
    if (i < DIRECTIONAL_LIGHTS)
        return color;
    vec3 offset = lights[i].position - position;
    float range = max(length(offset), 1e-18);
    toward_light = offset / range;
    float strength = 1.0 / dot(lights[i].attenuation, vec3(1.0, range, range * range));
    if (i >= FIRST_SPOT) {
        float cosine = -dot(toward_light, lights[i].direction);
        strength *= cosine < lights[i].cone_cosine ? 0.0 : pow(cosine, lights[i].cone_exponent);
    }
    return color * strength;
}

void add_light(int i, vec3 position, vec3 normal, vec3 view, inout vec3 diffuse,
               inout vec3 highlight) {
    vec3 toward_light;
    vec3 light = incoming_light(i, position, toward_light);
    float facing = dot(normal, toward_light);
    vec3 halfway = toward_light + view;
    float alignment = dot(normal, halfway) * inversesqrt(max(dot(halfway, halfway), 1e-12));
    diffuse += light * max(facing, 0.0);
    highlight += light * (facing > 0.0 ? pow(max(alignment, 1e-6), shininess) : 0.0);
}

// Blinn-Phong: the factors of the base colour and of the specular one.
void sum_lights(vec3 position, vec3 normal, out vec3 diffuse, out vec3 highlight) {
    vec3 view = toward_eye(position);
    diffuse = ambient;
    highlight = vec3(0.0);
    FOR_EACH_LIGHT(add_light(i, position, normal, view, diffuse, highlight));
}
