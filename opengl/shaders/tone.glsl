// From light to what a display can show.

// Khronos PBR Neutral.
vec3 neutral_curve(vec3 color) {
    const float knee = 0.76;
    const float desaturation = 0.15;
    float darkest = min(color.r, min(color.g, color.b));
    color -= darkest < 0.08 ? darkest - 6.25 * darkest * darkest : 0.04;
    float peak = max(color.r, max(color.g, color.b));
    if (peak < knee)
        return color;
    float rolled = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(rolled), color * (rolled / peak), 1.0 / (desaturation * (peak - rolled) + 1.0));
}

vec3 expose(vec3 color) {
    color *= exposure;
#if TONE_NEUTRAL
    color = neutral_curve(color);
#elif TONE_FILMIC
    color = color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14);
#endif
    return min(color, 1.0);
}
