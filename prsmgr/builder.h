/* The builder, which turns what a compute function adds into presentations. */
#pragma once
#include "prsmgr/presentation.h"

#include <lamina/builder.h>

struct lam_builder {
    lam_object *object;
    const lami_attributes *attributes;
    lami_styler *styler;
    lami_presentation *parts; /* The latest first. */
    size_t role_capacity;
    uint32_t depends;
    lam_status status;
    bool needs_parts; /* Each presentation gets a lami_part, even if none is asked for. */
};

/* The end gives the object the parts, as pending ones, or frees them after an error. */
lam_builder lami_builder_begin(lam_object *object, const lami_attributes *attributes);
lam_status lami_builder_end(lam_builder *builder, int mode, lam_view *view, unsigned flags);

/* Adds a group whose aspect the builder's styler completes. `array` may be NULL. */
void lami_builder_add_role(lam_builder *builder, lam_array *array, lami_role role,
                           const lam_aspect *aspect);

/* Adds a group to any structure, of an array that is made from `desc`. */
lam_status lami_add_primitives(lam_structure *structure, const lam_array_desc *desc,
                               const lam_aspect *aspect);

/* Makes lines that join the points in order. */
lam_status lami_polyline_array(const lam_vec3 *points, size_t count, bool closed, lam_array **out);
