/* The object that shows a volume. */
#include "prsmgr/object.h"
#include "graphic3d/array.h"

#include <lamina/builder.h>
#include <lamina/sensitive.h>
#include <lamina/volume.h>

static const lam_object_class volume_class;

static lam_array **volume_of(lam_object *object) {
    return lam_object_data(object, &volume_class);
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    lam_builder_add(out, *volume_of(self), LAM_DESC(lam_aspect, .color = {1, 1, 1, 1}));
    return LAM_OK;
}

static lam_status compute_selection(lam_object *self, int mode, lam_selection_builder *out) {
    if (mode == LAM_OWNER_OBJECT)
        lam_selection_builder_add_box(out, lam_array_box(*volume_of(self)));
    return LAM_OK;
}

static void finalize(lam_object *self) {
    lam_array_unref(*volume_of(self));
}

static const lam_object_class volume_class = {
    .struct_size = sizeof(lam_object_class),
    .name = "volume",
    .data_size = sizeof(lam_array *),
    .compute = compute,
    .compute_selection = compute_selection,
    .finalize = finalize,
};

lam_status lam_object_create_volume(lam_array *volume, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(lami_array_is_volume(volume), "the array is not a volume");
    LAMI_TRY(lami_object_allocate(&volume_class, out));
    *volume_of(*out) = lam_array_ref(volume);
    return LAM_OK;
}

lam_status lam_object_set_volume(lam_object *object, lam_array *volume) {
    lam_array **held = volume_of(object);
    LAMI_REQUIRE(held && lami_array_is_volume(volume), "the object or the array is not a volume");
    lam_array *old = *held;
    *held = volume;
    const lam_status status = lam_object_redisplay(object);
    *held = lam_array_ref(status == LAM_OK ? volume : old);
    lam_array_unref(old);
    return status;
}

lam_array *lam_object_volume(const lam_object *object) {
    lam_array *const *held = lami_object_data(object, &volume_class);
    return held ? *held : NULL;
}
