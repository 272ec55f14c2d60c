// Looks into the shadow maps, by the filter of docs/pixels.md.

#if FRAGMENT && SHADOW_COUNT > 0
struct ShadowLookup {
    mat3x4 rows;
    vec2 axis;
    vec2 depth;
    float texel_size;
    float cone_cosine;
    bool perspective;
};

layout(std140) uniform Shadows {
    int shadow_size;
    ShadowLookup shadows[4];
};

uniform sampler2D shadow_maps; // Two to a row.

const float GRAZING = 0.02; // The least cosine between a facet's normal and the light.

vec4 reaches = vec4(1.0); // The share of each map's light that gets to this fragment.

// Of a cubic B-spline, for the four texels around a point that is `t` past the second.
vec4 spline_weights(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s / 6.0, t * t * (0.5 * t - 1.0) + 2.0 / 3.0,
                s * s * (0.5 * s - 1.0) + 2.0 / 3.0, t * t * t / 6.0);
}

float shadow_texel(ivec2 place) {
    return texelFetch(shadow_maps, place, 0).x;
}

// The weighted share of the texels around `place` that are nearer than both `depth` and the facet.
float shade_at(int map, vec2 place, float depth, vec2 slopes) {
    vec2 first = floor(clamp(place, 1.0, float(shadow_size - 3))) - 1.0;
    ivec2 corner = ivec2(first) + ivec2(map % 2, map / 2) * shadow_size;
    vec4 columns = spline_weights(place.x - first.x - 1.0);
    vec4 rows = spline_weights(place.y - first.y - 1.0);
    vec4 on_facet = depth + dot(slopes, first - place) + slopes.x * vec4(0.0, 1.0, 2.0, 3.0);
    float shade = 0.0;
    for (int y = 0; y < 4; y++, on_facet += slopes.y) {
        vec4 texels = vec4(shadow_texel(corner + ivec2(0, y)), shadow_texel(corner + ivec2(1, y)),
                           shadow_texel(corner + ivec2(2, y)), shadow_texel(corner + ivec2(3, y)));
        shade += rows[y] * dot(columns, vec4(lessThan(max(on_facet, max(depth, 0.0)), texels)));
    }
    return shade;
}

float reach_of(int map, vec3 position, vec3 facet) {
    ShadowLookup lookup = shadows[map];
    vec3 p = vec4(position, 1.0) * lookup.rows;
    vec3 n = vec4(facet, 0.0) * lookup.rows;
    float over_w = lookup.perspective ? -1.0 / p.z : 1.0;
    vec2 place = p.xy * over_w / lookup.texel_size + lookup.axis;
    float depth = (p.z * lookup.depth.x + lookup.depth.y) * over_w;
    bool is_inside = min(place.x, place.y) > 1.0 && max(place.x, place.y) < float(shadow_size - 2);
    float facing = n.z;
    float unit = lookup.texel_size * lookup.depth.x; // Of depth, over a texel's width.
    if (lookup.perspective) {
        is_inside = is_inside && length(p) * lookup.cone_cosine < -p.z;
        facing = -dot(n, p) * over_w;
        unit += depth * lookup.texel_size;
    }
    vec2 slopes = -n.xy * unit / max(facing, GRAZING);
    float steps = facing < GRAZING ? 0.04 * float(shadow_size) : 1.5;
    depth += steps * unit + 0.25 * (abs(slopes.x) + abs(slopes.y)) + 5e-7;
    return is_inside ? max(1.0 - shade_at(map, place, depth, slopes), 0.0) : 1.0;
}

void find_shadows(vec3 position) {
    vec3 facet = normalize(cross(normalize(dFdx(position)), normalize(dFdy(position))));
    for (int map = 0; map < SHADOW_COUNT; map++)
        reaches[map] = reach_of(map, position, facet);
}

float light_reaching(uint map) {
    return dot(vec4(equal(uvec4(map), uvec4(0u, 1u, 2u, 3u))), reaches - 1.0) + 1.0;
}

// The mean over all maps.
float shadow_share() {
    return dot(1.0 - reaches, vec4(1.0)) / float(SHADOW_COUNT);
}
#else
void find_shadows(vec3 position) {
}

float light_reaching(uint map) {
    return 1.0;
}

float shadow_share() {
    return 0.0;
}
#endif
