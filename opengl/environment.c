/* A view's environment as textures, and the block of environment.glsl. */
#include <lamina/environment.h>

#include "opengl/frame.h"

typedef struct environment_block {
    float eye_to_environment[3][4]; /* By column. */
    float harmonics[9][4];
    float intensity, roughest_level, unused[2];
} environment_block;

/* Levels of floats, each half the size of the one before. */
typedef struct float_image {
    GLenum format, channels;
    const lam_panorama *levels;
    int count;
} float_image;

static lam_status upload(lami_gl_device *device, float_image image, GLuint *name) {
    const GladGLContext *gl = &device->gl;
    if (*name)
        return LAM_OK;
    if (!device->debug)
        lami_gl_clear_errors(device);
    gl->GenTextures(1, name);
    lami_gl_edit_texture(device, GL_TEXTURE_2D, *name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, image.count - 1);
    for (int i = 0; i < image.count; i++)
        gl->TexImage2D(GL_TEXTURE_2D, i, (GLint)image.format, image.levels[i].width,
                       image.levels[i].height, 0, image.channels, GL_FLOAT, image.levels[i].pixels);
    const lam_status status = lami_gl_check(device, "the environment");
    if (status != LAM_OK)
        lami_gl_delete_texture(device, name);
    return status;
}

static lam_status bind_panorama(lami_gl_device *device, float_image image, GLuint *name) {
    LAMI_TRY(upload(device, image, name));
    lami_gl_bind_map(device, LAMI_GL_UNIT_ENVIRONMENT_MAP, *name, LAM_WRAP_REPEAT, LAM_WRAP_CLAMP,
                     false);
    return LAM_OK;
}

static lam_status bind_brdf(lami_gl_device *device, const lam_environment_data *data,
                            GLuint *name) {
    const lam_panorama table = {LAM_BRDF_SIZE, LAM_BRDF_SIZE, (const float *)data->brdf};
    LAMI_TRY(upload(device, (float_image){GL_RG32F, GL_RG, &table, 1}, name));
    lami_gl_bind_map(device, LAMI_GL_UNIT_BRDF_TABLE, *name, LAM_WRAP_CLAMP, LAM_WRAP_CLAMP, false);
    return LAM_OK;
}

static void send_block(const lami_gl_frame *frame, const lam_environment_data *data) {
    environment_block block = {.intensity = frame->source->effects->environment_intensity,
                               .roughest_level = LAM_ENVIRONMENT_LEVELS - 1};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            block.eye_to_environment[column][row] = frame->source->eye_to_environment[row][column];
    }
    for (size_t i = 0; i < LAMI_COUNT(block.harmonics); i++)
        memcpy(block.harmonics[i], data->irradiance[i], sizeof data->irradiance[i]);
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_ENVIRONMENT, &block, sizeof block);
}

lam_status lami_gl_bind_environment(const lami_gl_frame *frame, bool sharp) {
    const lam_environment_data *data =
        lam_environment_get_data(frame->source->effects->environment);
    lami_gl_device *device = frame->device;
    lami_gl_environment *held = &frame->view->environment;
    if (held->id != data->id)
        lami_gl_environment_release(device, held);
    held->id = data->id;
    held->idle_frames = 0;
    send_block(frame, data);
    if (sharp && data->source.width <= device->max_size)
        return bind_panorama(device, (float_image){GL_RGB9_E5, GL_RGB, &data->source, 1},
                             &held->source);
    const float_image specular = {GL_RGBA32F, GL_RGB, data->specular, LAM_ENVIRONMENT_LEVELS};
    LAMI_TRY(bind_panorama(device, specular, &held->specular));
    return bind_brdf(device, data, &held->brdf);
}

void lami_gl_environment_release(lami_gl_device *device, lami_gl_environment *environment) {
    lami_gl_delete_texture(device, &environment->source);
    lami_gl_delete_texture(device, &environment->specular);
    lami_gl_delete_texture(device, &environment->brdf);
    *environment = (lami_gl_environment){0};
}
