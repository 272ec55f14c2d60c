/** What a custom object's compute function fills.
 *
 *  A builder remembers its first error and ignores what follows, so compute code need not check
 *  each call: the presentation fails with that error, whatever the function returns. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

/** Adds a group, which holds a reference to `array`. What the aspect leaves unset comes from the
 *  object: its colour and material if the aspect has neither, and its line width. A NULL aspect
 *  leaves everything unset. The object's transparency fades all triangles. When these attributes
 *  change, the group follows without being computed again. */
LAM_API void lam_builder_add(lam_builder *builder, lam_array *array, const lam_aspect *aspect);

/** The same, for an array made from `desc`. */
LAM_API void lam_builder_add_primitives(lam_builder *builder, const lam_array_desc *desc,
                                        const lam_aspect *aspect);

/** The same, for lines that join the points in order. */
LAM_API void lam_builder_add_polyline(lam_builder *builder, const lam_vec3 *points, size_t count,
                                      const lam_aspect *aspect);

/** How one part of a presentation is placed and drawn. */
typedef struct lam_part_desc {
    size_t struct_size;
    /** Its anchor is in the object's coordinates, and moves with it. The object's rotation also
     *  turns a LAM_PERSIST_ZOOM part, and its whole transform applies at a corner. */
    const lam_persistence *persistence;
    uint32_t flags; /**< LAM_STRUCTURE_INFINITE, _MUTABLE and _UNCLIPPED. */
    /** The layer and priority to use while the object neither sets nor inherits one. */
    lam_layer layer;
    int priority;
    bool has_priority;
    uint8_t reserved[3];
} lam_part_desc;

/** Starts a new part, which takes the groups added from here on. Each part is one structure. */
LAM_API void lam_builder_begin_part(lam_builder *builder, const lam_part_desc *desc);

/** The object's attributes, or `fallback` where none is set or inherited. A presentation that asks
 *  for one is computed again when it changes. The material is never NULL. */
LAM_API lam_color lam_builder_color(lam_builder *builder, lam_color fallback);
LAM_API double lam_builder_line_width(lam_builder *builder, double fallback);
LAM_API const lam_material *lam_builder_material(lam_builder *builder);

/** The world transform of the occurrence being computed. For `compute_view`, which is run again
 *  when it changes. */
LAM_API lam_transform lam_builder_world_transform(const lam_builder *builder);

/** Records the result of some other call. Returns true while there has been no error. */
LAM_API bool lam_builder_check(lam_builder *builder, lam_status status);

LAM_END_DECLS
