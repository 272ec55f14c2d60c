/* From the loader to the screen: previews, and the change from one document to the next. */
#pragma once
#include "apps/view/viewer.h"

lam_status opening_show_nothing(viewer *v);

/* For LOAD_FIRST, the files are those of the command line. */
lam_status opening_start(viewer *v, load_kind kind, const path_list *files);

/* Shows the parts that have arrived, or takes over a finished load. Fails only if the files of the
 * command line cannot be opened. */
lam_status opening_update(viewer *v);

/* Ends any load, and goes back to the document that was shown before it. */
void opening_abandon(viewer *v);

void opening_set_title(const viewer *v);
