/* The default colours and sizes of highlights. */
#pragma once
#include "ais/selection/state.h"

/* The set's style with defaults filled in, and a colour that stands out on such an object. */
lam_highlight_style lami_highlight_look(const lam_selection *set,
                                        const lami_attributes *attributes);

/* The same without the defaults. */
lam_highlight_style lami_highlight_style(const lam_selection *set,
                                         const lami_attributes *attributes);
