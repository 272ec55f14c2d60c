/* Reads back the target's colour, and the depth and ids of a view's kept canvas. */
#pragma once
#include "opengl/frame.h"

lam_status lami_gl_read(lami_gl_device *device, lami_gl_target *target,
                        const lam_read_request *request);
