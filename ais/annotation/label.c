/* Texts as objects. A drawing has many, so unlike other annotation they pack their descriptions. */
#include "ais/annotation/annotation.h"
#include "ais/annotation/packed.h"
#include "graphic3d/array.h"
#include "prsmgr/object.h"

#include <lamina/annotation.h>

/* The text and its persistence are set apart, but replaced together. */
typedef struct label_desc {
    lam_text_desc text;
    lam_persistence persistence; /* All zeros, its size too, until it is set. */
    char *string;                /* Its own copy, if the array's will not do. */
} label_desc;

#define LABEL_HEAD offsetof(label_desc, text.line_spacing)

typedef struct label_data {
    lam_array *array;
    unsigned char packed[LABEL_HEAD]; /* The array holds the font. */
} label_data;

static label_desc unpack(const label_data *data) {
    label_desc label;
    lami_unpack((lami_packing){LABEL_HEAD, sizeof label}, data->packed, &label);
    label.text.struct_size = sizeof label.text;
    return label;
}

static void finish(label_data *data) {
    lam_free(unpack(data).string);
    lami_packed_finish(data->packed);
    lam_array_unref(data->array);
}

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

/* The array has a copy of the string, but for any carriage returns. */
static lam_status keep_string(const lam_array *array, const char **text, char **copy) {
    const bool differs = strchr(*text, '\r') != NULL;
    *copy = differs ? lami_copy_string(*text) : NULL;
    *text = differs ? *copy : array->attachment->text->text;
    return *text ? LAM_OK : LAM_ERROR_MEMORY;
}

static lam_status prepare(label_desc label, label_data *out) {
    LAMI_TRY(check_persistence(&label.persistence));
    lam_text_desc inked = label.text;
    inked.color = lami_color_or(inked.color, takes_aspect_color(&inked) ? LAMI_WHITE : LAMI_INK);
    *out = (label_data){0};
    LAMI_TRY(lam_text_create(&inked, &out->array));
    lam_status status = keep_string(out->array, &label.text.text, &label.string);
    if (status == LAM_OK)
        status = lami_pack((lami_packing){LABEL_HEAD, sizeof label}, &label, out->packed);
    if (status != LAM_OK) {
        lam_free(label.string);
        lam_array_unref(out->array);
    }
    return status;
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const label_data *data = (const label_data *)self->data;
    const label_desc label = unpack(data);
    const lam_persistence_mode persists = label.persistence.mode;
    if (persists != LAM_PERSIST_NONE)
        lam_builder_begin_part(
            out,
            LAM_DESC(lam_part_desc, .persistence = &label.persistence,
                     .layer = persists == LAM_PERSIST_2D ? LAM_LAYER_OVERLAY : LAM_LAYER_DEFAULT));
    lam_text_desc recolored = label.text;
    recolored.color = lam_builder_color(out, (lam_color){0});
    if (takes_aspect_color(&label.text))
        lam_builder_add(out, data->array,
                        LAM_DESC(lam_aspect, .color = lami_color_or(recolored.color, LAMI_INK),
                                 .shading = LAM_SHADING_UNLIT, .no_shadow = true));
    else if (lami_color_is_set(recolored.color) && !lami_color_is_set(label.text.color))
        lami_add_text(out, &recolored);
    else
        lami_add_text_array(out, data->array);
    return LAM_OK;
}

static void finalize(lam_object *self) {
    finish((label_data *)self->data);
}

static const lam_object_class label_class = {
    .struct_size = sizeof label_class,
    .name = "label",
    .data_size = sizeof(label_data),
    .compute = compute,
    .compute_selection = lami_pick_as_drawn,
    .finalize = finalize,
};

static lam_status read_label(const lam_object *object, label_desc *out) {
    const label_data *data = lami_object_data(object, &label_class);
    LAMI_REQUIRE(data, "the object is no label");
    *out = unpack(data);
    return LAM_OK;
}

static lam_status replace(lam_object *object, label_desc label) {
    label_data *current = (label_data *)object->data;
    label_data unwanted = *current;
    label_data fresh;
    LAMI_TRY(prepare(label, &fresh));
    *current = fresh;
    const lam_status status = lam_object_redisplay(object);
    if (status != LAM_OK) {
        *current = unwanted;
        unwanted = fresh;
    }
    finish(&unwanted);
    return status;
}

lam_status lam_label_create(const lam_text_desc *desc, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    label_desc label = {0};
    LAMI_TRY(LAMI_READ_DESC(label.text, desc));
    label_data data;
    LAMI_TRY(prepare(label, &data));
    const lam_status status = lami_object_allocate(&label_class, out);
    if (status != LAM_OK) {
        finish(&data);
        return status;
    }
    *(label_data *)(*out)->data = data;
    (*out)->is_annotation = true;
    return LAM_OK;
}

lam_status lam_label_set(lam_object *object, const lam_text_desc *desc) {
    label_desc label = {0};
    LAMI_TRY(read_label(object, &label));
    LAMI_TRY(LAMI_READ_DESC(label.text, desc));
    return replace(object, label);
}

lam_status lam_label_get(const lam_object *object, lam_text_desc *out) {
    label_desc label = {0};
    LAMI_TRY(read_label(object, &label));
    return LAMI_WRITE_DESC(out, label.text);
}

lam_status lam_label_set_persistence(lam_object *object, const lam_persistence *persistence) {
    label_desc label = {0};
    LAMI_TRY(read_label(object, &label));
    LAMI_TRY(LAMI_READ_DESC(label.persistence, persistence));
    return replace(object, label);
}

lam_status lam_label_get_persistence(const lam_object *object, lam_persistence *out) {
    label_desc label = {0};
    LAMI_TRY(read_label(object, &label));
    return LAMI_WRITE_DESC(out, label.persistence);
}
