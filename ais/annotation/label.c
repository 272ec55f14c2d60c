/* Texts as objects. */
#include "ais/annotation/annotation.h"
#include "graphic3d/array.h"

#include <lamina/annotation.h>

/* The text and its persistence are set apart, but replaced together. */
typedef struct label_desc {
    size_t struct_size;
    lam_text_desc text;
    lam_persistence persistence;
} label_desc;

static lam_status check_persistence(const lam_persistence *persistence) {
    LAMI_REQUIRE((unsigned)persistence->mode <= LAM_PERSIST_2D &&
                     (unsigned)persistence->corner <= LAM_CORNER_CENTER,
                 "the label's persistence mode or corner is unknown");
    LAMI_REQUIRE(lami_is_finite(persistence->anchor) &&
                     isfinite(persistence->offset[0] + persistence->offset[1]),
                 "the label's anchor or offset is not finite");
    return LAM_OK;
}

/* Such a text is white, and its aspect colours it, so recolouring needs no second array. */
static bool takes_aspect_color(const lam_text_desc *text) {
    return !lami_is_zero(text->right) && !lami_color_is_set(text->color) && !(text->backing.a > 0);
}

static lam_status prepare(lami_annotation *annotation) {
    label_desc *label = annotation->state;
    label->text.struct_size = sizeof label->text;
    label->persistence.struct_size = sizeof label->persistence;
    LAMI_TRY(check_persistence(&label->persistence));
    lam_text_desc inked = label->text;
    inked.color = lami_color_or(inked.color, takes_aspect_color(&inked) ? LAMI_WHITE : LAMI_INK);
    LAMI_TRY(lam_text_create(&inked, &annotation->array));
    annotation->font = lam_font_ref(label->text.font);
    /* The array has a copy of the string, but for any carriage returns. */
    label->text.text = strchr(inked.text, '\r')
                           ? lami_annotation_own(annotation, lami_copy_string(inked.text))
                           : annotation->array->attachment->text->text;
    return label->text.text ? LAM_OK : LAM_ERROR_MEMORY;
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lami_annotation *annotation = lami_annotation_of(self);
    const label_desc *label = annotation->state;
    const lam_persistence_mode persists = label->persistence.mode;
    if (persists != LAM_PERSIST_NONE)
        lam_builder_begin_part(
            out,
            LAM_DESC(lam_part_desc, .persistence = &label->persistence,
                     .layer = persists == LAM_PERSIST_2D ? LAM_LAYER_OVERLAY : LAM_LAYER_DEFAULT));
    lam_text_desc recolored = label->text;
    recolored.color = lam_builder_color(out, (lam_color){0});
    if (takes_aspect_color(&label->text))
        lam_builder_add(out, annotation->array,
                        LAM_DESC(lam_aspect, .color = lami_color_or(recolored.color, LAMI_INK),
                                 .shading = LAM_SHADING_UNLIT, .no_shadow = true));
    else if (lami_color_is_set(recolored.color) && !lami_color_is_set(label->text.color))
        lami_add_text(out, &recolored);
    else
        lami_add_text_array(out, annotation->array);
    return LAM_OK;
}

static const lami_annotation_kind label_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "label", .compute = compute,
                                 .compute_selection = lami_pick_as_drawn),
    .desc_size = sizeof(label_desc),
    .prepare = prepare,
};

lam_status lam_label_create(const lam_text_desc *desc, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    label_desc label = LAM_INIT(label_desc);
    LAMI_TRY(LAMI_READ_DESC(label.text, desc));
    return lami_annotation_create(&label_kind, &label, out);
}

lam_status lam_label_set(lam_object *object, const lam_text_desc *desc) {
    label_desc label = LAM_INIT(label_desc);
    LAMI_TRY(lami_annotation_get(&label_kind, object, &label));
    LAMI_TRY(LAMI_READ_DESC(label.text, desc));
    return lami_annotation_set(&label_kind, object, &label);
}

lam_status lam_label_get(const lam_object *object, lam_text_desc *out) {
    const label_desc *label = lami_annotation_state(&label_kind, object);
    return label ? LAMI_WRITE_DESC(out, label->text) : LAM_ERROR_ARGUMENT;
}

lam_status lam_label_set_persistence(lam_object *object, const lam_persistence *persistence) {
    label_desc label = LAM_INIT(label_desc);
    LAMI_TRY(lami_annotation_get(&label_kind, object, &label));
    LAMI_TRY(LAMI_READ_DESC(label.persistence, persistence));
    return lami_annotation_set(&label_kind, object, &label);
}

lam_status lam_label_get_persistence(const lam_object *object, lam_persistence *out) {
    const label_desc *label = lami_annotation_state(&label_kind, object);
    return label ? LAMI_WRITE_DESC(out, label->persistence) : LAM_ERROR_ARGUMENT;
}
