/* An array's levels of detail, which are published once. */
#include "graphic3d/array.h"

#include "base/linear.h"

/* Marks an array as another's level. Levels have none of their own, so references form no cycle. */
static lam_status seal(lam_array *level) {
    lami_levels *none = lam_alloc(1, sizeof *none);
    if (!none)
        return LAM_ERROR_MEMORY;
    lami_levels *present = NULL;
    if (!atomic_compare_exchange_strong(&level->levels, &present, none))
        lam_free(none);
    return LAM_OK;
}

static lam_status check_levels(const lam_array *array, const lam_level *levels, size_t count) {
    LAMI_REQUIRE(!array->data.dynamic, "a dynamic array takes no levels of detail");
    LAMI_REQUIRE(count <= LAMI_MAX_LEVELS && (levels || count == 0),
                 "an array takes up to %d levels of detail", LAMI_MAX_LEVELS);
    for (size_t i = 0; i < count; i++) {
        const lam_array *level = levels[i].array;
        LAMI_REQUIRE(level && level != array && !level->data.dynamic &&
                         level->data.primitive == array->data.primitive &&
                         lam_array_levels(level, NULL) == 0,
                     "level %zu must be another static array of the same primitive, without levels",
                     i);
        LAMI_REQUIRE(isfinite(levels[i].error) && levels[i].error >= (i ? levels[i - 1].error : 0),
                     "the errors of levels must be finite, and rise from 0");
    }
    return LAM_OK;
}

static void enclose(const lam_array_data *data, lami_levels *out) {
    const lam_vec3 center =
        lami_lerp(lami_vec3_from_floats(data->min), lami_vec3_from_floats(data->max), 0.5);
    double square = 0;
    for (size_t i = 0; i < data->vertex_count; i++) {
        const lam_vec3 offset = lami_sub(lami_vec3_from_floats(&data->positions[3 * i]), center);
        square = lami_max(square, lami_dot(offset, offset));
    }
    out->center = lami_add(data->origin, center);
    out->radius = sqrt(square);
}

lam_status lam_array_set_levels(lam_array *array, const lam_level *levels, size_t count) {
    LAMI_NOT_NULL(array);
    LAMI_TRY(check_levels(array, levels, count));
    for (size_t i = 0; i < count; i++)
        LAMI_TRY(seal(levels[i].array));
    lami_levels *copy = lam_alloc(1, sizeof *copy);
    if (!copy)
        return LAM_ERROR_MEMORY;
    enclose(&array->data, copy);
    for (; copy->count < count; copy->count++)
        copy->levels[copy->count] = levels[copy->count];
    lami_levels *present = NULL;
    if (!atomic_compare_exchange_strong(&array->levels, &present, copy)) {
        lam_free(copy);
        return lam_fail(LAM_ERROR_STATE, "the array has its levels of detail already");
    }
    for (size_t i = 0; i < count; i++)
        lam_array_ref(levels[i].array);
    return LAM_OK;
}

size_t lam_array_levels(const lam_array *array, const lam_level **levels) {
    const lami_levels *found = array ? atomic_load(&array->levels) : NULL;
    if (levels)
        *levels = found ? found->levels : NULL;
    return found ? found->count : 0;
}
