// Looking up the environment that environment.c sends. Directions are in eye coordinates.

#if FRAGMENT
layout(std140) uniform Environment {
    mat3 eye_to_environment;
    vec3 harmonics[9];
    float environment_intensity;
    float roughest_level;
};

uniform sampler2D environment_map;

const float PI = 3.14159265;

// The direction may be of any length.
vec3 environment_light(vec3 direction, float roughness) {
    vec3 d = eye_to_environment * direction;
    float radius = length(d.xy);
    vec2 place = vec2(radius > 1e-6 ? 0.5 - atan(d.y, d.x) / (2.0 * PI) : 0.5,
                      0.5 - atan(d.z, radius) / PI);
    return environment_intensity * textureLod(environment_map, place, roughness * roughest_level).rgb;
}

// What a white matt surface with this unit normal sends out.
vec3 irradiance(vec3 normal) {
    vec3 n = eye_to_environment * normal;
    vec3 sum = harmonics[0] + harmonics[1] * n.y + harmonics[2] * n.z + harmonics[3] * n.x +
               harmonics[4] * (n.x * n.y) + harmonics[5] * (n.y * n.z) +
               harmonics[6] * (3.0 * n.z * n.z - 1.0) + harmonics[7] * (n.x * n.z) +
               harmonics[8] * (n.x * n.x - n.y * n.y);
    return environment_intensity * max(sum, 0.0);
}
#endif
