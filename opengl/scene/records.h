/* Makes a list's records from the scene's tables. */
#pragma once
#include "opengl/scene/list.h"

/* Makes room for a record for each entry. Those that it had are lost. */
lam_status lami_gl_list_reserve_records(lami_gl_list *list, lami_gl_device *device);
lam_status lami_gl_list_write_records(lami_gl_list *list, const lami_gl_frame *frame, size_t first,
                                      size_t count);
void lami_gl_list_vacate_record(const lami_gl_list *list, lami_gl_device *device, size_t place);
