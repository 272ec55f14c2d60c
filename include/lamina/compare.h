/** Compares two revisions of an assembly: which parts were added, removed, moved or changed, and
 *  which faces of those. Only geometry counts, in world coordinates, and where the shapes have
 * exact surfaces it does not matter how they were meshed. The trees need no context. */
#pragma once
#include <lamina/object.h>
LAM_BEGIN_DECLS

typedef struct lam_comparison lam_comparison;

typedef enum lam_change_kind {
    LAM_CHANGE_ADDED,
    LAM_CHANGE_REMOVED,
    LAM_CHANGE_MOVED,  /**< The same shape in another place. */
    LAM_CHANGE_CHANGED /**< Another shape, which may have moved too. */
} lam_change_kind;

typedef enum lam_face_change {
    LAM_FACE_SAME,
    LAM_FACE_TRIMMED,  /**< The other revision has its surface there, with another outline. */
    LAM_FACE_DIFFERENT /**< The other revision has nothing like it. */
} lam_face_change;

typedef struct lam_change {
    lam_change_kind kind;
    uint32_t reserved;
    lam_object *before, *after; /**< The part in each tree, or NULL. */
    lam_transform motion;       /**< In the world, from the old place to the new. */
    /** For a changed part, a lam_face_change for each face of its shape's topology. */
    const uint8_t *faces_before, *faces_after;
} lam_change;

typedef struct lam_comparison_desc {
    size_t struct_size;
    /** What lies within this distance is the same. Default: 1/100,000 of each part's size. */
    double tolerance;
} lam_comparison_desc;

/** Parts are the objects that have a shape. Two with the same geometry in the same place are the
 *  same part, whatever their names. The others are paired by name, the nearest first, and what is
 *  then left was added or removed. If each tree has one part, those two are paired.
 *  The comparison holds references to the parts and their shapes, and ignores later edits. */
LAM_API LAM_NODISCARD lam_status lam_comparison_create(lam_object *before, lam_object *after,
                                                       const lam_comparison_desc *desc,
                                                       lam_comparison **out);
LAM_API void lam_comparison_destroy(lam_comparison *comparison);

/** The changes come in the new tree's order, and then the removed parts in the old one's. Each
 * lasts as long as the comparison. An index out of range gives NULL. */
LAM_API size_t lam_comparison_count(const lam_comparison *comparison);
LAM_API const lam_change *lam_comparison_change(const lam_comparison *comparison, size_t index);

/** "added", "removed", "moved" or "changed". */
LAM_API const char *lam_change_name(lam_change_kind kind);

/** Colours the new tree: added parts green, moved ones blue, different faces orange and trimmed
 *  ones pale yellow, while parts that are the same become faint. `*former` is a new group, in world
 *  coordinates, to display with it: removed parts in red, and the outlines of where moved parts and
 *  changed edges were. After a failure some parts may have been coloured.
 *  Errors: LAM_ERROR_STATE if a part has been given another shape. */
LAM_API LAM_NODISCARD lam_status lam_comparison_mark(const lam_comparison *comparison,
                                                     lam_object **former);

LAM_END_DECLS
