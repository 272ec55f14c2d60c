/* Copies the finished canvas to the target, as sRGB with straight alpha. */
#pragma once
#include "opengl/frame.h"

lam_status lami_gl_present(const lami_gl_frame *frame);
