#include "ais/annotation/annotation.h"

#include "graphic3d/array.h"
#include "prsmgr/object.h"

#include <lamina/image.h>
#include <lamina/sensitive.h>

#include <stdio.h>

void lami_annotation_finish(lami_annotation *annotation) {
    for (size_t i = 0; i < annotation->blocks.count; i++)
        lam_free(annotation->blocks.data[i]);
    LAMI_FREE_VECTOR(annotation->blocks);
    lam_free(annotation->state);
    lam_array_unref(annotation->array);
    lami_array_unobserve(annotation->source, annotation->observer);
    lam_array_unref(annotation->source);
    lam_object_unref(annotation->subjects[0]);
    lam_object_unref(annotation->subjects[1]);
    lam_font_unref(annotation->font);
    lam_image_unref(annotation->image);
}

void lami_annotation_finalize(lam_object *self) {
    lami_annotation_finish(lam_object_data(self, self->cls));
}

bool lami_annotates(const lam_object *object) {
    return lami_object_source(object)->is_annotation;
}

const lami_annotation *lami_annotation_of(const lam_object *self) {
    return (const void *)self->data;
}

const void *lami_annotation_state(const lami_annotation_kind *kind, const lam_object *object) {
    if (object && object->cls == &kind->cls)
        return lami_annotation_of(object)->state;
    lam_fail(LAM_ERROR_ARGUMENT, "the object is no %s", kind->cls.name);
    return NULL;
}

static lam_status prepare(const lami_annotation_kind *kind, const void *desc,
                          lami_annotation *out) {
    out->state = lam_alloc(1, LAMI_MAX(kind->desc_size, kind->state_size));
    if (!out->state)
        return LAM_ERROR_MEMORY;
    LAMI_TRY(lami_read_desc(out->state, kind->desc_size, desc));
    *(size_t *)out->state = kind->desc_size;
    return kind->prepare(out);
}

lam_status lami_annotation_create(const lami_annotation_kind *kind, const void *desc,
                                  lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    lami_annotation fresh = {0};
    lam_status status = prepare(kind, desc, &fresh);
    if (status == LAM_OK)
        status = lami_object_allocate(&kind->cls, out);
    if (status != LAM_OK) {
        lami_annotation_finish(&fresh);
        return status;
    }
    *(lami_annotation *)lam_object_data(*out, &kind->cls) = fresh;
    (*out)->is_annotation = !kind->is_part;
    return LAM_OK;
}

static void swap(lami_annotation *a, lami_annotation *b) {
    const lami_annotation first = *a;
    *a = *b;
    *b = first;
}

lam_status lami_annotation_set(const lami_annotation_kind *kind, lam_object *object,
                               const void *desc) {
    if (!lami_annotation_state(kind, object))
        return LAM_ERROR_ARGUMENT;
    lami_annotation *current = lam_object_data(object, &kind->cls);
    lami_annotation other = {0};
    lam_status status = prepare(kind, desc, &other);
    if (status == LAM_OK) {
        swap(current, &other);
        status = lam_object_redisplay(object);
        if (status != LAM_OK)
            swap(current, &other);
    }
    lami_annotation_finish(&other);
    return status;
}

lam_status lami_annotation_renew(const lami_annotation_kind *kind, lam_object *object,
                                 const void *desc) {
    lami_annotation other = {0};
    const lam_status status = prepare(kind, desc, &other);
    if (status == LAM_OK)
        swap(lam_object_data(object, &kind->cls), &other);
    lami_annotation_finish(&other);
    return status;
}

lam_status lami_annotation_get(const lami_annotation_kind *kind, const lam_object *object,
                               void *out) {
    const void *state = lami_annotation_state(kind, object);
    return state ? lami_write_desc(out, state, kind->desc_size) : LAM_ERROR_ARGUMENT;
}

void *lami_annotation_own(lami_annotation *annotation, void *block) {
    if (block && LAMI_PUSH(annotation->blocks, block) == LAM_OK)
        return block;
    lam_free(block);
    return NULL;
}

lam_status lami_annotation_keep_text(lami_annotation *annotation, const char **text) {
    if (!*text)
        return LAM_OK;
    if (!annotation->font)
        LAMI_TRY(lam_font_load_default(&annotation->font));
    lam_array *trial = NULL;
    LAMI_TRY(
        lam_text_create(LAM_DESC(lam_text_desc, .text = *text, .font = annotation->font), &trial));
    lam_array_unref(trial);
    *text = lami_annotation_own(annotation, lami_copy_string(*text));
    return *text ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lami_pick_as_drawn(lam_object *self, int mode, lam_selection_builder *out) {
    (void)self;
    if (mode == LAM_OWNER_OBJECT)
        lam_selection_builder_add_presentation(out);
    return LAM_OK;
}

lam_status lami_plane_frame(const char *noun, lam_vec3 origin, lam_vec3 normal, lam_vec3 right,
                            lam_transform *out) {
    LAMI_REQUIRE(lami_is_place(origin), "the %s's position is not finite", noun);
    LAMI_REQUIRE(lami_is_direction(normal), "the %s's normal is zero or not finite", noun);
    const lam_vec3 z = lami_normalize(normal);
    if (lami_is_zero(right))
        right = hypot(z.y, z.z) > 1e-6 ? lami_vec3(1, 0, 0) : lami_vec3(0, 1, 0);
    const lam_vec3 across = lami_cross(z, lami_normalize(right));
    LAMI_REQUIRE(lami_length(across) > 1e-9,
                 "the %s's right lies along its normal or is not finite", noun);
    const lam_vec3 y = lami_normalize(across);
    *out = lami_frame(lami_cross(y, z), y, z, origin);
    return LAM_OK;
}

lam_vec3 lami_circle_point(const lam_transform *frame, double radius, double angle) {
    return lami_map_point(frame, lami_vec3(radius * cos(angle), radius * sin(angle), 0));
}

void lami_add_text_array(lam_builder *out, lam_array *text) {
    lam_builder_add(
        out, text,
        LAM_DESC(lam_aspect, .color = LAMI_WHITE, .shading = LAM_SHADING_UNLIT, .no_shadow = true));
}

void lami_add_text(lam_builder *out, const lam_text_desc *desc) {
    lam_array *text = NULL;
    if (lam_builder_check(out, lam_text_create(desc, &text)))
        lami_add_text_array(out, text);
    lam_array_unref(text);
}

void lami_add_points(lam_builder *out, lam_primitive primitive, const lam_vec3 *points,
                     size_t count, const lam_aspect *aspect) {
    if (count > 0)
        lam_builder_add_primitives(out,
                                   LAM_DESC(lam_array_desc, .primitive = primitive,
                                            .vertex_count = count,
                                            .double_positions = (const double *)points),
                                   aspect);
}

void lami_format_number(char out[LAMI_NUMBER_SIZE], double value, int decimals, bool trim,
                        char separator) {
    char printed[LAMI_NUMBER_SIZE];
    const int length = snprintf(printed, sizeof printed, "%.*f", decimals, fabs(value));
    /* The locale's separator, of any length, lies between these two runs of digits. */
    const int whole = (int)strspn(printed, "0123456789");
    const char *fraction = printed + length - decimals;
    while (trim && decimals > 0 && fraction[decimals - 1] == '0')
        decimals--;
    const bool negative = value < 0 && strpbrk(printed, "123456789");
    snprintf(out, LAMI_NUMBER_SIZE, "%s%.*s%.*s%.*s", negative ? "−" : "", whole, printed,
             decimals > 0, &separator, decimals, fraction);
}
