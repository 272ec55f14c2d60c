/* The message in the status line. */
#pragma once
#include "viewer.h"

LAM_PRINTF(3, 4) void viewer_say(viewer *v, tone how, const char *format, ...);

/* Shows a failure in the status line. The viewer goes on, since a failed call changes nothing. */
bool viewer_check(viewer *v, lam_status status);
