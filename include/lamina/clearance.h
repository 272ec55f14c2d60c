/** Clearance and interference: which parts of an assembly are near each other, and which overlap.
 *  As in measure.h, that is of the assembled model, and the tree needs no context. */
#pragma once
#include <lamina/measure.h>
LAM_BEGIN_DECLS

typedef struct lam_clearance lam_clearance;

typedef struct lam_clearance_desc {
    size_t struct_size;
    double distance; /**< Pairs that are nearer than this are listed, and so are all overlaps. */
    /** Parts that reach no deeper into each other than this only touch. Where a shape has no exact
     *  surfaces, the error of its facets is added. Default: a millionth of the smaller's size. */
    double tolerance;
} lam_clearance_desc;

typedef struct lam_part_pair {
    lam_object *a, *b;  /**< In the tree's order. */
    lam_value distance; /**< The least. For an overlap it is 0, at a point of the overlap. */
    bool overlap;       /**< They share some volume, or one passes through the other. */
    uint8_t reserved[7];
} lam_part_pair;

/** Parts are the objects from `root` down that have a shape other than a point cloud, but for those
 *  that start erased and are not shown. The result holds references to its parts, and ignores later
 *  edits. The time grows with the number of parts and of pairs whose boxes are that near. */
LAM_API LAM_NODISCARD lam_status lam_clearance_create(lam_object *root,
                                                      const lam_clearance_desc *desc,
                                                      lam_clearance **out);
LAM_API void lam_clearance_destroy(lam_clearance *clearance);

/** Overlaps come first, and then the nearest. Each pair lasts as long as the clearance. An index
 *  out of range gives NULL. */
LAM_API size_t lam_clearance_count(const lam_clearance *clearance);
LAM_API const lam_part_pair *lam_clearance_pair(const lam_clearance *clearance, size_t index);

LAM_END_DECLS
