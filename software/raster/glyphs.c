/* Texts in a plane, as ink. Each sample is mapped back into the text's plane, where it becomes a
 * small rectangle. The edges of a glyph then add up the share of that rectangle that lies to their
 * left, rising ones against falling ones, which leaves the share inside the glyph. That is exact at
 * any size, and needs no picture of the glyph. */
#include "software/raster/glyphs.h"

#include "software/raster/ink.h"

#include <math.h>

/* What test_ink() is told of coverage, so that letters rank just above their backing. */
#define BACKING_RANK 0.875F
#define LETTER_RANK 0.95F

/* Paint for a part of the text. */
typedef struct text_ink {
    vcolor color;
    float darkness; /* Raises partial coverage, since dark letters look starved in linear light. */
} text_ink;

/* The text's plane. (u, v) are in ems, and x and y are the tile's samples. */
typedef struct text_plane {
    lami_draw *draw;
    float to_tile[4][3];    /* Rows that give x, y, z and w from (u, v, 1). */
    double from_tile[3][3]; /* Rows that give (u, v, 1) / w from (x, y, 1). */
    float pixel;            /* In samples. */
    uint32_t crossed;       /* The clip planes that may cut it. */
    bool is_fogged, is_backed;
    lami_pen pen;
    text_ink letters, backing;
} text_plane;

typedef enum patch_kind { PATCH_BACKING, PATCH_BAR, PATCH_GLYPH } patch_kind;

/* A rectangle of the plane, from `origin`. */
typedef struct text_patch {
    const float *bounds;
    float origin[2];
    const lam_outline *outline;
} text_patch;

/* A vector of samples as rectangles of the plane, from a patch's origin. */
typedef struct footprints {
    vfloat center[2];
    vfloat per_em[2]; /* 1 over their width and height. */
    vmask exist;      /* The plane is in front of the eye there. */
} footprints;

LAMI_INLINE float at_point(const float row[3], float u, float v) {
    return row[0] * u + row[1] * v + row[2];
}

LAMI_INLINE vfloat at_points(const float row[3], vfloat u, vfloat v) {
    return mul_add(u, splat(row[0]), mul_add(v, splat(row[1]), splat(row[2])));
}

/* False if the plane is seen from its edge, or from a back that is not drawn. */
static bool place_plane(text_plane *plane, const lam_glyph_data *text) {
    const lami_item *item = plane->draw->item;
    const lam_rect rect = plane->draw->tile->rect;
    double m[4][3];
    for (int row = 0; row < 4; row++) {
        const float *r = item->to_screen[row];
        m[row][0] = r[0] * text->right[0] + r[1] * text->right[1] + r[2] * text->right[2];
        m[row][1] = r[0] * text->up[0] + r[1] * text->up[1] + r[2] * text->up[2];
        m[row][2] = r[3];
    }
    for (int i = 0; i < 3; i++) {
        m[0][i] = m[0][i] / SUBSAMPLES - rect.x * m[3][i];
        m[1][i] = m[1][i] / SUBSAMPLES - rect.y * m[3][i];
        for (int row = 0; row < 4; row++)
            plane->to_tile[row][i] = (float)m[row][i];
    }
    const double *rows[] = {m[0], m[1], m[3], m[0], m[1]};
    double(*inverse)[3] = plane->from_tile;
    LAMI_UNROLLED
    for (int k = 0; k < 3; k++) {
        const double *a = rows[k + 1];
        const double *b = rows[k + 2];
        inverse[0][k] = a[1] * b[2] - a[2] * b[1];
        inverse[1][k] = a[2] * b[0] - a[0] * b[2];
        inverse[2][k] = a[0] * b[1] - a[1] * b[0];
    }
    const double determinant =
        m[0][0] * inverse[0][0] + m[0][1] * inverse[1][0] + m[0][2] * inverse[2][0];
    /* y runs down, so the front has a negative determinant. */
    if (!(fabs(determinant) > 1e-200) ||
        (item->style->cull_back_faces && (determinant > 0) != item->instance->mirrored))
        return false;
    const double scale = 1 / determinant;
    for (int i = 0; i < 3; i++)
        for (int k = 0; k < 3; k++)
            inverse[i][k] *= scale;
    return true;
}

/* Whether the narrower way across an em, at the middle of a word's bar, is too few pixels. */
static bool is_greeked(const text_plane *plane, const lam_word *word) {
    const float(*m)[3] = plane->to_tile;
    const float u = (word->bar[0] + word->bar[2]) / 2;
    const float v = (word->bar[1] + word->bar[3]) / 2;
    const float w = at_point(m[3], u, v);
    if (w <= 0)
        return false;
    const float x = at_point(m[0], u, v) / w;
    const float y = at_point(m[1], u, v) / w;
    const float right[] = {m[0][0] - x * m[3][0], m[1][0] - y * m[3][0]};
    const float up[] = {m[0][1] - x * m[3][1], m[1][1] - y * m[3][1]};
    const float longer =
        sqrtf(LAMI_MAX(right[0] * right[0] + right[1] * right[1], up[0] * up[0] + up[1] * up[1]));
    return fabsf(right[0] * up[1] - right[1] * up[0]) < LAM_GREEK_SIZE * plane->pixel * longer * w;
}

/* The samples that a patch may touch. False if there are none. */
LAMI_INLINE bool find_area(const text_plane *plane, const text_patch *patch, lami_area *out) {
    const float *b = patch->bounds;
    const vfloat u = pick(is_high_corner(0, 0), splat(b[2]), splat(b[0])) + patch->origin[0];
    const vfloat v = pick(is_high_corner(0, 1), splat(b[3]), splat(b[1])) + patch->origin[1];
    const vfloat w = at_points(plane->to_tile[3], u, v);
    const lam_rect rect = plane->draw->tile->rect;
    const float last[] = {(float)rect.width - 1, (float)rect.height - 1};
    const bool is_in_front = !any_lane(is_at_most(w, splat(0)));
    int low[2];
    int high[2];
    for (int axis = 0; axis < 2; axis++) {
        const vfloat place = at_points(plane->to_tile[axis], u, v);
        const float margin = plane->pixel;
        if (!any_lane(is_less(w * -margin, place)) ||
            !any_lane(is_less(place, w * (last[axis] + margin))))
            return false;
        const vfloat on_tile = place / w;
        const float least = is_in_front ? least_lane(on_tile) - margin + 1 : 0;
        const float most = is_in_front ? greatest_lane(on_tile) + margin : last[axis];
        low[axis] = (int)LAMI_CLAMP(least, 0, last[axis]);
        high[axis] = (int)LAMI_CLAMP(most, 0, last[axis]);
    }
    *out = (lami_area){low[0], low[1], high[0], high[1]};
    return any_lane(is_less(splat(0), w));
}

LAMI_INLINE footprints find_footprints(const float from_tile[3][3], vfloat x, vfloat y) {
    const float *last = from_tile[2];
    const vfloat inverse_w = at_points(last, x, y);
    const vfloat w = 1 / inverse_w;
    footprints f = {.exist = is_less(splat(0), inverse_w)};
    LAMI_UNROLLED
    for (int axis = 0; axis < 2; axis++) {
        f.center[axis] = at_points(from_tile[axis], x, y) * w;
        const vfloat across = (from_tile[axis][0] - f.center[axis] * last[0]) * w;
        const vfloat down = (from_tile[axis][1] - f.center[axis] * last[1]) * w;
        f.per_em[axis] = inverse_root(mul_add(across, across, mul_add(down, down, splat(1e-30F))));
    }
    return f;
}

/* Of a rectangle that is at least `thinnest` samples wide and high. */
LAMI_INLINE vfloat cover_rectangle(const footprints *f, const float bounds[4], float thinnest) {
    vfloat coverage = splat(1);
    LAMI_UNROLLED
    for (int axis = 0; axis < 2; axis++) {
        const vfloat size =
            greater(f->per_em[axis] * (bounds[axis + 2] - bounds[axis]), splat(thinnest));
        const vfloat away =
            absolute(f->center[axis] - (bounds[axis] + bounds[axis + 2]) / 2) * f->per_em[axis];
        coverage *= clamp(lesser((size + 1) * 0.5F - away, size), 0, 1);
    }
    return coverage;
}

/* The mean share of a footprint's width that lies left of an edge. The edge's `middle` and `spread`
 * across are in that width, from the footprint's centre. */
LAMI_INLINE vfloat share_on_left(vfloat middle, vfloat spread) {
    const vfloat wide = greater(spread, splat(1));
    const vfloat narrow = clamp(spread, 1e-6F, 1);
    const vfloat away = lesser(absolute(middle), (wide + narrow) * 0.5F);
    const vfloat corner = greater(away - (wide - narrow) * 0.5F, splat(0));
    const vfloat share = (away * narrow - corner * corner * 0.5F) / (wide * narrow);
    return 0.5F + negate_where(is_negative(middle), share);
}

LAMI_INLINE uint32_t band_at(const lam_outline *outline, float v) {
    const float share = (v - outline->bounds[1]) / (outline->bounds[3] - outline->bounds[1]);
    return (uint32_t)LAMI_CLAMP(share * LAM_OUTLINE_BANDS, 0, LAM_OUTLINE_BANDS - 1);
}

/* Only the lanes that are `wanted` are right. */
static vfloat cover_outline(const footprints *f, const lam_outline *outline, vmask wanted) {
    const vfloat half = 0.5F / f->per_em[1];
    const vfloat bottom = f->center[1] - half;
    const vfloat top = f->center[1] + half;
    const uint32_t first = band_at(outline, least_lane(pick(wanted, bottom, splat(1e30F))));
    const uint32_t last = band_at(outline, greatest_lane(pick(wanted, top, splat(-1e30F))));
    vfloat sum = splat(0);
    for (uint32_t i = outline->bands[first]; i < outline->bands[last + 1]; i++) {
        const float *edge = outline->edges[i];
        const vfloat start = lesser(greater(splat(edge[1]), bottom), top);
        const vfloat end = lesser(greater(splat(edge[3]), bottom), top);
        const float slope = (edge[2] - edge[0]) / (edge[3] - edge[1]);
        const vfloat middle = ((start + end) * 0.5F - edge[1]) * slope + (edge[0] - f->center[0]);
        const vfloat spread = absolute((end - start) * slope);
        sum += (end - start) * share_on_left(middle * f->per_em[0], spread * f->per_em[0]);
    }
    const vfloat coverage = lesser(absolute(sum) / (top - bottom), splat(1));
    return pick(is_less(coverage, splat(1.0F / 1024)), splat(0), coverage); /* Only rounding. */
}

/* The point of the patch that is nearest to each footprint: its x, y and depth. */
LAMI_INLINE vfloat3 nearest_points(const text_plane *plane, const text_patch *patch,
                                   const footprints *f) {
    const vfloat u = clamp(f->center[0], patch->bounds[0], patch->bounds[2]) + patch->origin[0];
    const vfloat v = clamp(f->center[1], patch->bounds[1], patch->bounds[3]) + patch->origin[1];
    const float(*m)[3] = plane->to_tile;
    return xyz(project((vfloat4){at_points(m[0], u, v), at_points(m[1], u, v),
                                 at_points(m[2], u, v), at_points(m[3], u, v)}));
}

static vfloat3 fogged(const text_plane *plane, vfloat3 color, vfloat depth) {
    const lami_draw *draw = plane->draw;
    return lami_apply_fog(draw->tile, color, distance_at(&draw->projection, depth));
}

/* A sample has one cover, so there a letter stands for its backing too. */
static void cover_with(const text_plane *plane, lami_spot at, vcolor color, vmask shows,
                       bool is_letter, vfloat rank, vfloat depth) {
    if (is_letter && plane->is_backed) {
        const vfloat alpha = mix(plane->backing.color.alpha, splat(1), color.alpha);
        color = (vcolor){mix3(plane->backing.color.rgb, color.rgb, color.alpha / alpha),
                         pick(shows, alpha, splat(0))};
    }
    if (plane->is_fogged)
        color.rgb = fogged(plane, color.rgb, depth);
    put_cover(plane->draw->tile, &plane->pen, at, encode_rgb(color.rgb), color.alpha, rank, depth);
}

LAMI_INLINE void ink_samples(const text_plane *plane, patch_kind kind, lami_spot at, vfloat x,
                             vfloat y, vfloat3 point, vfloat coverage, vmask shows) {
    lami_draw *draw = plane->draw;
    const text_ink *ink = kind == PATCH_BACKING ? &plane->backing : &plane->letters;
    const vfloat rank =
        kind == PATCH_BACKING ? splat(BACKING_RANK) : mix(splat(LETTER_RANK), splat(1), coverage);
    vfloat depth = point.z;
    shows &=
        is_less(splat(0), coverage) & is_at_most(splat(0), depth) & is_at_most(depth, splat(1));
    if (plane->crossed)
        shows &= ~lami_clip_samples(&draw->clipping, plane->crossed, point);
    shows &= test_ink(draw->tile, &plane->pen, at, point.x - x, point.y - y, rank, &depth);
    if (!any_lane(shows))
        return;
    coverage = mul_add(coverage * ink->darkness, 1 - coverage, coverage);
    vcolor color = {ink->color.rgb, pick(shows, ink->color.alpha * coverage, splat(0))};
    const vfloat own_depth = pick(shows, point.z, splat(0.5F)); /* Others may be no number. */
    if (plane->pen.keeps_cover)
        cover_with(plane, at, color, shows, kind != PATCH_BACKING, rank, own_depth);
    if (plane->is_fogged)
        color.rgb = fogged(plane, color.rgb, own_depth);
    put_ink(draw->tile, &plane->pen, at, color, depth);
}

LAMI_INLINE void draw_patch(const text_plane *plane, patch_kind kind, const text_patch *patch) {
    lami_area area;
    if (!find_area(plane, patch, &area))
        return;
    ready_for_pen(plane->draw, &plane->pen);
    float from_tile[3][3];
    for (int i = 0; i < 3; i++) {
        const double last = plane->from_tile[2][i];
        from_tile[0][i] = (float)(plane->from_tile[0][i] - patch->origin[0] * last);
        from_tile[1][i] = (float)(plane->from_tile[1][i] - patch->origin[1] * last);
        from_tile[2][i] = (float)last;
    }
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x += LANES) {
            const vfloat xs = count_from((float)x);
            const vfloat ys = splat((float)y);
            const footprints f = find_footprints((const float(*)[3])from_tile, xs, ys);
            vfloat coverage =
                cover_rectangle(&f, patch->bounds, kind == PATCH_BAR ? plane->pixel : 0);
            const vmask wanted =
                first_lanes(area.right + 1 - x) & f.exist & is_less(splat(0), coverage);
            if (!any_lane(wanted))
                continue;
            if (kind == PATCH_GLYPH)
                coverage = cover_outline(&f, patch->outline, wanted);
            else if (kind == PATCH_BAR)
                coverage *= LAM_GREEK_COVERAGE;
            ink_samples(plane, kind, row_at(x, y), xs, ys, nearest_points(plane, patch, &f),
                        coverage, wanted);
        }
    extend_area(&plane->draw->inked, area);
}

static void draw_word(const text_plane *plane, const lam_glyph_data *text, const lam_word *word) {
    lami_area area;
    if (is_greeked(plane, word)) {
        draw_patch(plane, PATCH_BAR, &(text_patch){word->bar});
    } else if (find_area(plane, &(text_patch){word->bounds}, &area)) {
        for (uint32_t i = word->first; i < word->first + word->count; i++) {
            const lam_glyph *glyph = &text->glyphs[i];
            const text_patch patch = {
                glyph->outline->bounds, {glyph->pen[0], glyph->pen[1]}, glyph->outline};
            draw_patch(plane, PATCH_GLYPH, &patch);
        }
    }
}

static text_ink mix_ink(const lami_draw *draw, const uint8_t bytes[4]) {
    const lami_item *item = draw->item;
    const float *linear = draw->tile->render->job.driver->linear_of_byte;
    const bool heeds = has_vertex_colors(item);
    float color[4];
    for (int i = 0; i < 3; i++)
        color[i] = item->style->color[i] * (heeds ? linear[bytes[i]] : 1);
    const vfloat3 painted =
        lami_paint_lanes(draw->tile, item, (const uint32_t[LANES]){0}, splat3(color));
    color[0] = painted.x[0];
    color[1] = painted.y[0];
    color[2] = painted.z[0];
    color[3] = item->style->color[3] * (heeds ? (float)bytes[3] / 255 : 1);
    return (text_ink){splat_color(color),
                      1 - sqrtf(0.3F * color[0] + 0.6F * color[1] + 0.1F * color[2])};
}

/* False if the clip planes leave nothing of the text's rectangle. */
static bool clip_plane(text_plane *plane) {
    const lami_draw *draw = plane->draw;
    vfloat3 corners[4];
    uint32_t crossed[LANES];
    for (size_t i = 0; i < LAMI_COUNT(corners); i++)
        corners[i] = splat3(&draw->item->data->positions[3 * i]);
    const vmask gone = lami_clip_primitives(&draw->clipping, corners, 4, crossed);
    plane->crossed = crossed[0];
    return !any_lane(gone);
}

void lami_draw_glyphs(lami_draw *draw, const lam_glyph_data *text) {
    text_plane plane;
    plane.draw = draw;
    plane.crossed = 0;
    if ((draw->item->has_element_styles &&
         lami_hidden_lanes(draw->item, (const uint32_t[LANES]){0})) ||
        !place_plane(&plane, text) || (draw->clipping.count && !clip_plane(&plane)))
        return;
    plane.pixel = (float)canvas_of(draw->tile)->shape.scale;
    plane.pen = lami_take_pen(draw, plane.pixel);
    plane.is_fogged = has_fog(draw->tile, draw->layer);
    plane.is_backed = text->backing[3] > 0;
    plane.letters = mix_ink(draw, text->color);
    if (plane.is_backed) {
        plane.backing = (text_ink){mix_ink(draw, text->backing).color, 0};
        draw_patch(&plane, PATCH_BACKING, &(text_patch){text->backing_bounds});
    }
    for (uint32_t i = 0; i < text->word_count; i++)
        draw_word(&plane, text, &text->words[i]);
}
