#include "graphic3d/text/words.h"

#include "base/linear.h"

/* In ems: between the heights of small letters and of capitals. */
#define BAR_HEIGHT 0.62F

/* Scripts without spaces are cut into words of this length, which are culled and greeked apart. */
enum { LONGEST_WORD = 16 };

typedef struct typesetter {
    LAMI_VECTOR(lam_glyph) glyphs;
    LAMI_VECTOR(lam_word) words;
    bool is_in_word;
} typesetter;

static void extend(float bounds[4], const float by[4]) {
    for (int i = 0; i < 2; i++) {
        bounds[i] = fminf(bounds[i], by[i]);
        bounds[i + 2] = fmaxf(bounds[i + 2], by[i + 2]);
    }
}

/* A new line, a tab and a space all leave a gap. An accent leaves none. */
static bool joins_word(const typesetter *setter, const lam_glyph *glyph, const float bounds[4]) {
    if (!setter->is_in_word)
        return false;
    const lam_word *word = &setter->words.data[setter->words.count - 1];
    return word->count < LONGEST_WORD && fabsf(glyph->pen[1] - word->bar[1]) < 0.5F &&
           bounds[0] < word->bounds[2] + 0.5F;
}

static lam_status add_glyph(typesetter *setter, lam_glyph glyph) {
    float bounds[4];
    for (int i = 0; i < 4; i++)
        bounds[i] = glyph.outline->bounds[i] + glyph.pen[i % 2];
    if (!joins_word(setter, &glyph, bounds))
        LAMI_TRY(
            LAMI_PUSH(setter->words, (lam_word){(uint32_t)setter->glyphs.count,
                                                0,
                                                {bounds[0], bounds[1], bounds[2], bounds[3]},
                                                {0, glyph.pen[1], 0, glyph.pen[1] + BAR_HEIGHT}}));
    lam_word *word = &setter->words.data[setter->words.count - 1];
    word->count++;
    extend(word->bounds, bounds);
    word->bar[0] = word->bounds[0];
    word->bar[2] = word->bounds[2];
    return LAMI_PUSH(setter->glyphs, glyph);
}

static lam_status add_glyphs(typesetter *setter, const lami_layout *layout) {
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        lam_glyph glyph;
        LAMI_TRY(lami_layout_glyph(layout, i, &glyph));
        if (glyph.outline)
            LAMI_TRY(add_glyph(setter, glyph));
        setter->is_in_word = glyph.outline != NULL;
    }
    return LAM_OK;
}

static void to_bytes(lam_color color, uint8_t out[4]) {
    const float channels[] = {color.r, color.g, color.b, color.a};
    for (int i = 0; i < 4; i++)
        out[i] = (uint8_t)lrintf(channels[i] * 255);
}

static lam_glyph_data *pack(const typesetter *setter, const lam_text_run *run) {
    const size_t word_bytes = setter->words.count * sizeof(lam_word);
    const size_t glyph_bytes = setter->glyphs.count * sizeof(lam_glyph);
    lam_glyph_data *data = lam_alloc(1, sizeof *data + word_bytes + glyph_bytes);
    if (!data)
        return NULL;
    data->struct_size = sizeof *data;
    data->word_count = (uint32_t)setter->words.count;
    data->glyph_count = (uint32_t)setter->glyphs.count;
    if (data->word_count > 0) {
        data->words = memcpy(data + 1, setter->words.data, word_bytes);
        data->glyphs = memcpy((char *)(data + 1) + word_bytes, setter->glyphs.data, glyph_bytes);
    }
    for (int axis = 0; axis < 3; axis++) {
        data->right[axis] = (float)(lami_component(run->right, axis) * run->size);
        data->up[axis] = (float)(lami_component(run->up, axis) * run->size);
    }
    for (int i = 0; i < 4; i++)
        data->backing_bounds[i] = (float)(run->bounds[i] / run->size);
    to_bytes(run->color, data->color);
    to_bytes(run->backing, data->backing);
    return data;
}

lam_status lami_layout_words(const lami_layout *layout, lam_glyph_data **out) {
    typesetter setter = {0};
    lami_lock(LAMI_LOCK_FONTS);
    const lam_status status = add_glyphs(&setter, layout);
    lami_unlock(LAMI_LOCK_FONTS);
    *out = status == LAM_OK ? pack(&setter, &layout->run) : NULL;
    LAMI_FREE_VECTOR(setter.glyphs);
    LAMI_FREE_VECTOR(setter.words);
    return status != LAM_OK || *out ? status : LAM_ERROR_MEMORY;
}

lam_status lami_words_rectangle(const lam_glyph_data *data, lam_vec3 anchor, lam_array **out) {
    float bounds[4] = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    if (data->backing[3] > 0)
        extend(bounds, data->backing_bounds);
    for (uint32_t i = 0; i < data->word_count; i++) {
        extend(bounds, data->words[i].bounds);
        extend(bounds, data->words[i].bar);
    }
    if (bounds[0] > bounds[2])
        return lam_array_create(LAM_DESC(lam_array_desc, .origin = anchor), out);
    float positions[4][3];
    uint8_t colors[4][4];
    for (int corner = 0; corner < 4; corner++) {
        for (int axis = 0; axis < 3; axis++)
            positions[corner][axis] = data->right[axis] * bounds[corner % 2 ? 2 : 0] +
                                      data->up[axis] * bounds[corner / 2 ? 3 : 1];
        memcpy(colors[corner], data->color, 4);
    }
    static const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    return lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 4, .positions = positions[0],
                                     .colors = colors[0], .index_count = LAMI_COUNT(indices),
                                     .indices = indices, .origin = anchor),
                            out);
}
