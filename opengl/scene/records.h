/* Makes a list's records from the scene's tables. */
#pragma once
#include "opengl/scene/list.h"

lam_status lami_gl_list_write_records(lami_gl_list *list, const lami_gl_frame *frame, size_t first,
                                      size_t count);
