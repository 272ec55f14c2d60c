/* The default colours and sizes of highlights. */
#pragma once
#include "ais/selection/state.h"

/* The set's style with defaults filled in, and a colour that stands out on such an object. */
lam_highlight_style lami_highlight_look(const lam_selection *set,
                                        const lami_attributes *attributes);

/* The colour of that look, but paler on a dimension or a note, whose text must stay legible. */
lam_color lami_highlight_tint(const lam_selection *set, const lam_object *object,
                              const lami_attributes *attributes);

/* The look without the defaults. */
lam_highlight_style lami_highlight_style(const lam_selection *set,
                                         const lami_attributes *attributes);
