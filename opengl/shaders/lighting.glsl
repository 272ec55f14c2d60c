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

// Blinn-Phong: the factors of the base colour and of the specular one.
void sum_lights(vec3 position, vec3 normal, out vec3 diffuse, out vec3 highlight) {
    vec3 view = toward_eye(position);
    diffuse = ambient;
    highlight = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 toward_light;
        vec3 light = incoming_light(i, position, toward_light);
        float facing = dot(normal, toward_light);
        vec3 halfway = toward_light + view;
        float alignment = dot(normal, halfway) * inversesqrt(max(dot(halfway, halfway), 1e-12));
        diffuse += light * max(facing, 0.0);
        highlight += light * (facing > 0.0 ? pow(max(alignment, 1e-6), shininess) : 0.0);
    }
}
