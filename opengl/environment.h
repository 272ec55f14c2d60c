/* A view's environment as textures, and the block of environment.glsl. */
#pragma once
#include "opengl/device/device.h"

/* The textures of an environment. Each is made when first used. */
typedef struct lami_gl_environment {
    uint64_t id;
    uint32_t source, specular, brdf;
    unsigned idle_frames;
} lami_gl_environment;

/* Readies the frame's environment for shaders: blurred by roughness, or as sharp as it came. */
lam_status lami_gl_bind_environment(lami_gl_device *device, lami_gl_environment *held,
                                    const lam_frame *frame, bool sharp);
void lami_gl_environment_release(lami_gl_device *device, lami_gl_environment *environment);
