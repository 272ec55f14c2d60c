#include "opengl/environment.h"

#include <lamina/environment.h>

typedef struct environment_block {
    float eye_to_environment[3][4]; /* By column. */
    float harmonics[9][4];
    float intensity, roughest_level, unused[2];
} environment_block;

static lam_status bind(lami_gl_device *device, lami_gl_format format, const lam_panorama *levels,
                       int count, uint32_t *name) {
    const bool is_table = format == LAMI_GL_RG32F;
    const void *pixels[LAM_ENVIRONMENT_LEVELS];
    for (int i = 0; i < count; i++)
        pixels[i] = levels[i].pixels;
    if (!*name)
        LAMI_TRY(
            lami_gl_map_create(device, format, levels->width, levels->height, pixels, count, name));
    lami_gl_bind_map(device, is_table ? LAMI_GL_UNIT_BRDF_TABLE : LAMI_GL_UNIT_ENVIRONMENT_MAP,
                     *name, is_table ? LAM_WRAP_CLAMP : LAM_WRAP_REPEAT, LAM_WRAP_CLAMP, false);
    return LAM_OK;
}

static void send_block(lami_gl_device *device, const lam_frame *frame,
                       const lam_environment_data *data) {
    environment_block block = {.intensity = frame->effects->environment_intensity,
                               .roughest_level = LAM_ENVIRONMENT_LEVELS - 1};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            block.eye_to_environment[column][row] = frame->eye_to_environment[row][column];
    }
    for (size_t i = 0; i < LAMI_COUNT(block.harmonics); i++)
        memcpy(block.harmonics[i], data->irradiance[i], sizeof data->irradiance[i]);
    lami_gl_send_block(device, LAMI_GL_BLOCK_ENVIRONMENT, &block, sizeof block);
}

lam_status lami_gl_bind_environment(lami_gl_device *device, lami_gl_environment *held,
                                    const lam_frame *frame, bool sharp) {
    const lam_environment_data *data = lam_environment_get_data(frame->effects->environment);
    if (held->id != data->id)
        lami_gl_environment_release(device, held);
    held->id = data->id;
    held->idle_frames = 0;
    send_block(device, frame, data);
    if (sharp && data->source.width <= device->max_size)
        return bind(device, LAMI_GL_RGB9E5, &data->source, 1, &held->source);
    const lam_panorama table = {LAM_BRDF_SIZE, LAM_BRDF_SIZE, (const float *)data->brdf};
    LAMI_TRY(bind(device, LAMI_GL_RGB32F, data->specular, LAM_ENVIRONMENT_LEVELS, &held->specular));
    return bind(device, LAMI_GL_RG32F, &table, 1, &held->brdf);
}

void lami_gl_environment_release(lami_gl_device *device, lami_gl_environment *environment) {
    lami_gl_delete_texture(device, &environment->source);
    lami_gl_delete_texture(device, &environment->specular);
    lami_gl_delete_texture(device, &environment->brdf);
    *environment = (lami_gl_environment){0};
}
