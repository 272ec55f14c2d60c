/* Texts as arrays. */
#include "base/linear.h"
#include "graphic3d/text/layout.h"

enum { MAX_LABEL_SIDE = 4096 };

/* What an array keeps of its text. */
typedef struct attached_text {
    lami_attachment attachment;
    lami_layout layout;
    char *string;
} attached_text;

static void release(void *user) {
    attached_text *text = user;
    lami_layout_finish(&text->layout);
    lam_free(text->string);
    lam_free(text);
}

static lam_status rasterize(void *user, double pixel_ratio, lami_sprite *out) {
    const attached_text *text = user;
    return lami_layout_rasterize(&text->layout, pixel_ratio, out);
}

/* Drops carriage returns, since a run has only a line feed between its lines. */
static char *copy_lines(const char *source) {
    char *copy = lam_alloc(strlen(source) + 1, 1);
    for (char *end = copy; copy && *source; source++)
        if (*source != '\r')
            *end++ = *source;
    return copy;
}

static lam_status create_array(attached_text *text, const lam_text_desc *desc, lam_array **out) {
    lami_layout *layout = &text->layout;
    LAMI_TRY(lami_layout_init(layout, desc));
    layout->run.text = text->string = copy_lines(layout->run.text);
    if (!text->string)
        return LAM_ERROR_MEMORY;
    text->attachment = (lami_attachment){.text = &layout->run, .release = release, .user = text};
    if (!lami_is_zero(layout->run.right))
        return lami_layout_triangulate(layout, out);

    if (lami_max(layout->metrics.width, layout->metrics.height) > MAX_LABEL_SIDE)
        return lam_fail(LAM_ERROR_LIMIT, "the label would be larger than %d pixels a side",
                        MAX_LABEL_SIDE);
    LAMI_REQUIRE(fabs(layout->metrics.left) + fabs(layout->metrics.bottom) < 1e6,
                 "the label's offset is too large");
    text->attachment.rasterize = rasterize;
    const float zero[3] = {0};
    return lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 1,
                                     .positions = zero, .origin = layout->run.position),
                            out);
}

lam_status lam_text_create(const lam_text_desc *desc, lam_array **out) {
    LAMI_CLEAR_RESULT(out);
    attached_text *text = lam_alloc(1, sizeof *text);
    if (!text)
        return LAM_ERROR_MEMORY;
    const lam_status status = create_array(text, desc, out);
    if (status == LAM_OK)
        (*out)->attachment = &text->attachment;
    else
        release(text);
    return status;
}

lam_status lam_text_measure(const lam_text_desc *desc, lam_text_metrics *out) {
    LAMI_NOT_NULL(out);
    lami_layout layout;
    lam_status status = lami_layout_init(&layout, desc);
    if (status == LAM_OK)
        status = LAMI_WRITE_DESC(out, layout.metrics);
    lami_layout_finish(&layout);
    return status;
}
