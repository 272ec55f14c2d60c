/* Texts as arrays. */
#include "graphic3d/text/text.h"

#include "base/linear.h"
#include "graphic3d/text/sprite.h"
#include "graphic3d/text/symbols.h"
#include "graphic3d/text/words.h"

enum { MAX_LABEL_SIDE = 4096 };

/* Stamps last as long as their label, so at any further pixel ratio it is a picture. */
enum { MOST_STAMPED_RATIOS = 4 };

/* What an array keeps of its text. Only a label keeps the layout's glyphs. */
typedef struct attached_text {
    lami_attachment attachment;
    lami_layout layout;
    lam_glyph_data *words;
    union {
        _Atomic(lam_array *) triangles; /* Published once, for drivers that cannot draw glyphs. */
        _Atomic(lami_stamped_label *) stamped; /* Of a label. The list only grows, at its head. */
    };
    char string[];
} attached_text;

static void release(void *user) {
    attached_text *text = user;
    if (text->attachment.rasterize)
        lami_stamped_label_destroy(atomic_load(&text->stamped));
    else
        lam_array_unref(atomic_load(&text->triangles));
    lam_free(text->words);
    lami_layout_finish(&text->layout);
    lam_free(text);
}

/* Takes the layout, on failure too. Carriage returns are dropped, since a run has only a line feed
 * between its lines. */
static attached_text *keep(lami_layout *layout) {
    attached_text *text = lam_alloc(1, sizeof *text + strlen(layout->run.text) + 1);
    if (!text) {
        lami_layout_finish(layout);
        return NULL;
    }
    char *end = text->string;
    for (const char *source = layout->run.text; *source; source++)
        if (*source != '\r')
            *end++ = *source;
    text->layout = *layout;
    text->layout.run.text = text->string;
    text->attachment =
        (lami_attachment){.text = &text->layout.run, .release = release, .user = text};
    return text;
}

/* Gives a new array its text, or frees the text if making the array failed. */
static lam_status attach(lam_status status, attached_text *text, lam_array **array) {
    if (status == LAM_OK)
        (*array)->attachment = &text->attachment;
    else
        release(text);
    return status;
}

static lam_status rasterize(void *user, double pixel_ratio, lami_sprite *out) {
    const attached_text *text = user;
    return lami_layout_rasterize(&text->layout, pixel_ratio, out);
}

static lam_status find_stamps(attached_text *text, double pixel_ratio, lami_stamped_label **out) {
    lami_stamped_label *head = atomic_load(&text->stamped);
    int count = 0;
    for (*out = head; *out; *out = (*out)->next, count++)
        if ((*out)->pixel_ratio == pixel_ratio)
            return LAM_OK;
    if (count < MOST_STAMPED_RATIOS)
        LAMI_TRY(lami_layout_stamp(&text->layout, pixel_ratio, out));
    if (*out)
        do
            (*out)->next = head;
        while (!atomic_compare_exchange_weak(&text->stamped, &head, *out));
    return LAM_OK;
}

lam_status lami_label_stamp(const lam_array *array, double pixel_ratio, lami_sprite *out) {
    lami_stamped_label *label = NULL;
    LAMI_TRY(find_stamps(array->attachment->user, pixel_ratio, &label));
    if (!label)
        return rasterize(array->attachment->user, pixel_ratio, out);
    *out =
        (lami_sprite){NULL, {label->size[0], label->size[1]}, {label->offset[0], label->offset[1]}};
    return LAM_OK;
}

static bool fills_sprite(const lami_stamped_label *label, const lam_style_row *style) {
    return label->size[0] == style->sprite_size[0] && label->size[1] == style->sprite_size[1] &&
           label->offset[0] == style->sprite_offset[0] &&
           label->offset[1] == style->sprite_offset[1];
}

const lam_stamp_data *lam_label_stamps(const lam_geometry_row *geometry, const lam_style_row *style,
                                       double pixel_ratio) {
    if (!geometry || !style || !geometry->text || !geometry->array->attachment->rasterize ||
        style->maps[LAM_MAP_COLOR] != LAM_NONE)
        return NULL;
    attached_text *text = geometry->array->attachment->user;
    const lami_stamped_label *best = NULL;
    for (const lami_stamped_label *label = atomic_load(&text->stamped); label; label = label->next)
        if (fills_sprite(label, style) && (!best || fabs(label->pixel_ratio - pixel_ratio) <
                                                        fabs(best->pixel_ratio - pixel_ratio)))
            best = label;
    return best ? &best->data : NULL;
}

static lam_status make_triangles(const attached_text *text, lam_array **out) {
    lami_layout layout = text->layout;
    layout.run.glyphs = NULL;
    lam_font_ref(layout.fonts.own);
    lam_font_ref(layout.fonts.built_in);
    attached_text *twin = keep(&layout);
    if (!twin)
        return LAM_ERROR_MEMORY;
    return attach(lami_words_triangulate(text->words, &layout.run, out), twin, out);
}

const lam_glyph_data *lami_text_glyphs(const lam_array *array) {
    if (!array->attachment || !array->attachment->text || array->attachment->rasterize)
        return NULL;
    const attached_text *text = array->attachment->user;
    return text->layout.as_triangles ? NULL : text->words;
}

lam_status lami_text_triangles(const lam_array *array, lam_array **out) {
    attached_text *text = array->attachment->user;
    if (!atomic_load(&text->triangles)) {
        lam_array *made = NULL;
        lam_array *none = NULL;
        LAMI_TRY(make_triangles(text, &made));
        if (!atomic_compare_exchange_strong(&text->triangles, &none, made))
            lam_array_unref(made);
    }
    *out = atomic_load(&text->triangles);
    return LAM_OK;
}

bool lami_label_gives_way(const lam_array *array, int *priority) {
    if (!array->attachment || array->attachment->rasterize != rasterize)
        return false;
    const attached_text *text = array->attachment->user;
    *priority = text->layout.priority;
    return text->layout.gives_way;
}

static lam_status create_label(attached_text *text, lam_array **out) {
    const lami_layout *layout = &text->layout;
    if (lami_longer_side(&layout->run) > MAX_LABEL_SIDE)
        return lam_fail(LAM_ERROR_LIMIT, "the label would be larger than %d pixels a side",
                        MAX_LABEL_SIDE);
    LAMI_REQUIRE(fabs(layout->run.bounds[0]) + fabs(layout->run.bounds[1]) < 1e6,
                 "the label's offset is too large");
    text->attachment.rasterize = rasterize;
    const float zero[3] = {0};
    return lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 1,
                                     .positions = zero, .origin = layout->run.position),
                            out);
}

static lam_status create_in_plane(attached_text *text, lam_array **out) {
    LAMI_FREE_VECTOR(text->layout.glyphs);
    if (text->layout.as_triangles)
        return lami_words_triangulate(text->words, &text->layout.run, out);
    return lami_words_rectangle(text->words, text->layout.run.position, out);
}

static bool has_symbols(const lami_layout *layout) {
    for (size_t i = 0; i < layout->glyphs.count; i++)
        if (layout->glyphs.data[i].index & LAMI_SYMBOL_GLYPH)
            return true;
    return false;
}

static lam_status create_array(attached_text *text, lam_array **out) {
    const bool is_label = lami_is_zero(text->layout.run.right);
    const bool needs_outlines = has_symbols(&text->layout);
    if (!is_label || needs_outlines)
        LAMI_TRY(lami_layout_words(&text->layout, &text->words));
    text->layout.run.glyphs = needs_outlines ? text->words : NULL;
    return is_label ? create_label(text, out) : create_in_plane(text, out);
}

lam_status lam_text_create(const lam_text_desc *desc, lam_array **out) {
    LAMI_CLEAR_RESULT(out);
    lami_layout layout;
    const lam_status status = lami_layout_init(&layout, desc, &(lam_text_metrics){0});
    if (status != LAM_OK) {
        lami_layout_finish(&layout);
        return status;
    }
    attached_text *text = keep(&layout);
    return text ? attach(create_array(text, out), text, out) : LAM_ERROR_MEMORY;
}

lam_status lam_text_measure(const lam_text_desc *desc, lam_text_metrics *out) {
    LAMI_NOT_NULL(out);
    lami_layout layout;
    lam_text_metrics metrics;
    lam_status status = lami_layout_init(&layout, desc, &metrics);
    if (status == LAM_OK)
        status = LAMI_WRITE_DESC(out, metrics);
    lami_layout_finish(&layout);
    return status;
}
