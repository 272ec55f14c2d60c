/* Volumes: voxels brought to 16 bits, and a transfer function brought to a table. */
#include "graphic3d/scene/scene.h"

#include <lamina/volume.h>

#define MAX_SIDE 2048
#define MAX_STEPS 16384 /* Along the diagonal. */

typedef struct grid {
    lami_refcount references;
    uint64_t id;
    uint32_t size[3];
    lam_vec3 origin, spacing;
    double low, high; /* The values that 0 and 65535 stand for. */
    uint16_t voxels[];
} grid;

typedef struct volume_state {
    lami_attachment attachment;
    lam_volume_data data;
    grid *grid;
    float transfer[LAM_TRANSFER_SIZE][4];
} volume_state;

static double given_voxel(const lam_volume_desc *desc, size_t i) {
    switch (desc->format) {
    case LAM_VOXEL_UINT8:
        return ((const uint8_t *)desc->voxels)[i];
    case LAM_VOXEL_UINT16:
        return ((const uint16_t *)desc->voxels)[i];
    case LAM_VOXEL_INT16:
        return ((const int16_t *)desc->voxels)[i];
    default:
        return ((const float *)desc->voxels)[i];
    }
}

static lam_status check_grid(lam_volume_desc *desc) {
    LAMI_REQUIRE(desc->voxels && (unsigned)desc->format <= LAM_VOXEL_FLOAT,
                 "a volume needs voxels of a known format");
    if (lami_is_zero(desc->spacing))
        desc->spacing = lami_vec3(1, 1, 1);
    for (int axis = 0; axis < 3; axis++) {
        const double spacing = lami_component(desc->spacing, axis);
        LAMI_REQUIRE(desc->size[axis] >= 2, "a volume has at least 2 voxels a side");
        LAMI_REQUIRE(spacing > 0 && spacing < 1e30,
                     "a volume's spacing must be positive and finite");
        if (desc->size[axis] > MAX_SIDE)
            return lam_fail(LAM_ERROR_LIMIT, "a volume has at most %d voxels a side", MAX_SIDE);
    }
    return LAM_OK;
}

static lam_status create_grid(const lam_volume_desc *desc, grid **out) {
    static atomic_uint_fast64_t last_id;
    const size_t count = (size_t)desc->size[0] * desc->size[1] * desc->size[2];
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        const double value = given_voxel(desc, i);
        LAMI_REQUIRE(isfinite(value), "voxel %zu is not finite", i);
        low = lami_min(low, value);
        high = lami_max(high, value);
    }
    /* Two spare voxels, for wide loads at the end. */
    grid *made = *out = lam_alloc(1, sizeof *made + (count + 2) * sizeof(uint16_t));
    if (!made)
        return LAM_ERROR_MEMORY;
    made->id = atomic_fetch_add(&last_id, 1) + 1;
    memcpy(made->size, desc->size, sizeof made->size);
    made->origin = desc->origin;
    made->spacing = desc->spacing;
    made->low = low;
    made->high = high;
    const double scale = high > low ? UINT16_MAX / (high - low) : 0;
    for (size_t i = 0; i < count; i++)
        made->voxels[i] = (uint16_t)lrint((given_voxel(desc, i) - low) * scale);
    atomic_init(&made->references, 1);
    return LAM_OK;
}

static void release_grid(grid *voxels) {
    if (lami_release(&voxels->references))
        lam_free(voxels);
}

static void release_volume(void *user) {
    volume_state *volume = user;
    release_grid(volume->grid);
    lam_free(volume);
}

static lam_status check_transfer(const lam_transfer *t) {
    LAMI_REQUIRE((t->colors || !t->color_count) && (t->opacities || !t->opacity_count),
                 "the stops of a transfer function are NULL");
    for (size_t i = 0; i < t->color_count; i++)
        LAMI_REQUIRE(isfinite(t->colors[i].value) && lami_is_color(t->colors[i].color) &&
                         (i == 0 || t->colors[i].value >= t->colors[i - 1].value),
                     "colour stop %zu is out of order, or its colour is out of range", i);
    for (size_t i = 0; i < t->opacity_count; i++)
        LAMI_REQUIRE(isfinite(t->opacities[i].value) && t->opacities[i].opacity >= 0 &&
                         t->opacities[i].opacity <= 1 &&
                         (i == 0 || t->opacities[i].value >= t->opacities[i - 1].value),
                     "opacity stop %zu is out of order, or its opacity is not from 0 to 1", i);
    LAMI_REQUIRE(t->unit_length >= 0 && t->step >= 0 && isfinite(t->unit_length + t->step),
                 "a volume's unit length and step must be finite, and not negative");
    return LAM_OK;
}

/* How far `value` has come from one stop to the next. */
static double progress(double from, double to, double value) {
    return to > from ? LAMI_CLAMP((value - from) / (to - from), 0, 1) : value >= to;
}

static void color_at(const lam_transfer *t, double value, double share, float out[3]) {
    lam_color color = {(float)share, (float)share, (float)share, 1};
    for (size_t i = 0; i < t->color_count && (i == 0 || value >= t->colors[i - 1].value); i++) {
        const lam_color to = t->colors[i].color;
        const float f = i ? (float)progress(t->colors[i - 1].value, t->colors[i].value, value) : 1;
        color = (lam_color){color.r + (to.r - color.r) * f, color.g + (to.g - color.g) * f,
                            color.b + (to.b - color.b) * f, 1};
    }
    lami_linear_rgb(color, out);
}

static float opacity_at(const lam_transfer *t, double value, double share) {
    const lam_opacity_stop *stops = t->opacities;
    double opacity = share;
    for (size_t i = 0; i < t->opacity_count && (i == 0 || value >= stops[i - 1].value); i++)
        opacity += (stops[i].opacity - opacity) *
                   (i ? progress(stops[i - 1].value, stops[i].value, value) : 1);
    return (float)opacity;
}

static void describe(volume_state *volume, const lam_transfer *transfer, lam_vec3 extent) {
    const grid *voxels = volume->grid;
    const double spacing =
        lami_min(voxels->spacing.x, lami_min(voxels->spacing.y, voxels->spacing.z));
    for (size_t i = 0; i < LAM_TRANSFER_SIZE; i++) {
        const double share = (double)i / (LAM_TRANSFER_SIZE - 1);
        const double value = voxels->low + share * (voxels->high - voxels->low);
        color_at(transfer, value, share, volume->transfer[i]);
        volume->transfer[i][3] = opacity_at(transfer, value, share);
    }
    volume->data = (lam_volume_data){
        .struct_size = sizeof(lam_volume_data),
        .size = {voxels->size[0], voxels->size[1], voxels->size[2]},
        .maximum_intensity = transfer->maximum_intensity,
        .voxels = voxels->voxels,
        .voxels_id = voxels->id,
        .transfer = (const float(*)[4])volume->transfer,
        .unit_length = transfer->unit_length > 0 ? transfer->unit_length : spacing,
        .step = lami_max(transfer->step > 0 ? transfer->step : spacing,
                         lami_length(extent) / MAX_STEPS),
    };
    volume->attachment =
        (lami_attachment){.volume = &volume->data, .release = release_volume, .user = volume};
}

static lam_status create_array(grid *voxels, const lam_transfer *given, lam_array **out) {
    lam_transfer transfer;
    LAMI_TRY(LAMI_READ_DESC(transfer, given));
    LAMI_TRY(check_transfer(&transfer));
    const lam_vec3 extent = {voxels->spacing.x * (voxels->size[0] - 1),
                             voxels->spacing.y * (voxels->size[1] - 1),
                             voxels->spacing.z * (voxels->size[2] - 1)};
    volume_state *volume = lam_alloc(1, sizeof *volume);
    if (!volume)
        return LAM_ERROR_MEMORY;
    const lam_status status = lam_array_create(
        LAM_DESC(lam_array_desc, .primitive = LAM_POINTS, .vertex_count = 2,
                 .origin = voxels->origin,
                 .double_positions = (double[]){0, 0, 0, extent.x, extent.y, extent.z}),
        out);
    if (status != LAM_OK) {
        lam_free(volume);
        return status;
    }
    lami_retain(&voxels->references);
    volume->grid = voxels;
    describe(volume, &transfer, extent);
    (*out)->attachment = &volume->attachment;
    return LAM_OK;
}

lam_status lam_volume_create(const lam_volume_desc *desc, lam_array **out) {
    LAMI_CLEAR_RESULT(out);
    lam_volume_desc local;
    grid *voxels;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    LAMI_TRY(check_grid(&local));
    LAMI_TRY(create_grid(&local, &voxels));
    const lam_status status = create_array(voxels, local.transfer, out);
    release_grid(voxels);
    return status;
}

lam_status lam_volume_create_variant(const lam_array *volume, const lam_transfer *transfer,
                                     lam_array **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(lami_array_is_volume(volume), "the array is not a volume");
    return create_array(((const volume_state *)volume->attachment->user)->grid, transfer, out);
}
