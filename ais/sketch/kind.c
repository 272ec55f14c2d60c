#include "ais/sketch/kind.h"

#include <lamina/annotation.h>
#include <lamina/sketch.h>

void lami_figure_finalize(lam_object *self) {
    lami_holdings holdings;
    memcpy(&holdings, self->data + self->cls->data_size - sizeof holdings, sizeof holdings);
    lam_free(holdings.block);
    lam_array_unref(holdings.array);
}

void lami_packed_figure_finalize(lam_object *self) {
    lami_packed_finish(self->data);
}

typedef union any_packed_desc {
    lam_line_desc line;
    lam_circle_desc circle;
} any_packed_desc;

static lami_packing packing_of(const lami_figure_kind *kind) {
    LAMI_INVARIANT(kind->desc_size <= sizeof(any_packed_desc));
    return (lami_packing){kind->head_end, kind->desc_size};
}

static lam_status take_desc(const lami_figure_kind *kind, const void *desc, lam_object *object) {
    any_packed_desc whole;
    void *state = kind->head_end ? (void *)&whole : object->data;
    LAMI_TRY(lami_read_desc(state, kind->desc_size, desc));
    LAMI_TRY(kind->prepare(state));
    return kind->head_end ? lami_pack(packing_of(kind), state, object->data) : LAM_OK;
}

static lam_status check_dashes(const lam_object *object) {
    const double step = lami_figure_of(object).dash_step;
    LAMI_REQUIRE(step == 0 || (step > 1e-30 && step < 1e30),
                 "the %s's dash step must be 0, or from 1e-30 to 1e30", object->cls->name);
    return LAM_OK;
}

lam_status lami_figure_create(const lami_figure_kind *kind, const void *desc, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    lam_object *object;
    LAMI_TRY(lami_object_allocate(&kind->figure.cls, &object));
    object->is_annotation = true;
    lam_status status = take_desc(kind, desc, object);
    if (status == LAM_OK)
        status = check_dashes(object);
    if (status == LAM_OK)
        *out = object;
    else
        lam_object_unref(object);
    return status;
}

static lam_status require_kind(const lami_figure_kind *kind, const lam_object *object) {
    LAMI_REQUIRE(object && object->cls == &kind->figure.cls, "the object is no %s",
                 kind->figure.cls.name);
    return LAM_OK;
}

static void swap_data(lam_object *a, lam_object *b) {
    for (size_t i = 0; i < a->cls->data_size; i++) {
        const unsigned char byte = a->data[i];
        a->data[i] = b->data[i];
        b->data[i] = byte;
    }
}

lam_status lami_figure_set(const lami_figure_kind *kind, lam_object *object, const void *desc) {
    LAMI_TRY(require_kind(kind, object));
    lam_object *other;
    LAMI_TRY(lami_figure_create(kind, desc, &other));
    swap_data(object, other);
    const lam_status status = lam_object_redisplay(object);
    if (status != LAM_OK)
        swap_data(object, other);
    lam_object_unref(other);
    return status;
}

lam_status lami_figure_get(const lami_figure_kind *kind, const lam_object *object, void *out) {
    LAMI_TRY(require_kind(kind, object));
    if (!kind->head_end)
        return lami_write_desc(out, object->data, kind->desc_size);
    any_packed_desc whole;
    lami_unpack(packing_of(kind), object->data, &whole);
    return lami_write_desc(out, &whole, kind->desc_size);
}

void *lami_append_copy(char **end, const void *source, size_t size) {
    if (!source)
        return NULL;
    void *copy = memcpy(*end, source, size);
    *end += size;
    return copy;
}

size_t lam_figure_curve_count(const lam_object *object) {
    return object && lami_is_figure(object) ? lami_figure_of(object).count : 0;
}

lam_status lam_figure_get_curve(const lam_object *object, size_t index, lam_curve *out) {
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(index < lam_figure_curve_count(object), "the object has no curve %zu", index);
    const lami_figure figure = lami_figure_of(object);
    *out = lami_figure_curve(&figure, index);
    return LAM_OK;
}
