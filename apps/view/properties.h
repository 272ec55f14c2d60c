/* What there is to say of the selection, as rows of text. */
#pragma once
#include "document.h"

enum { MOST_PROPERTIES = 24 };

typedef struct property {
    const char *name;
    char value[128];
} property;

typedef struct properties {
    name_text title;
    property rows[MOST_PROPERTIES];
    size_t count;
    bool lacks_sizes; /* They would take a while, and were not insisted on. */
    bool
        lacks_kernel; /* Its extents come from the triangles, and the kernel has yet to be asked. */
} properties;

/* Describes what was last selected, or else the whole model. */
lam_status properties_of(const document *d, bool insists, properties *out);
