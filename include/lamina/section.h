/** The cut of a shape by a plane: its loops, its area and the triangles that cap it. Any thread may
 *  cut any shape at any time. */
#pragma once
#include <lamina/shape.h>
LAM_BEGIN_DECLS

/** A run of a section's points. A closed one does not repeat its first point. */
typedef struct lam_section_loop {
    uint32_t first_point, point_count;
    uint32_t solid; /**< An index, or LAM_NONE for faces of no solid. */
    bool closed;
    /** Positive around material, negative around a hole, and 0 for a line that has no cap. */
    double area;
} lam_section_loop;

typedef struct lam_section {
    size_t struct_size;
    size_t point_count, loop_count, triangle_count;
    const lam_vec3 *points;
    const lam_section_loop *loops;
    /** The cap: three points a triangle, counter-clockwise seen from the side that was cut away.
     * Where loops cross each other, it has points that are in no loop. */
    const uint32_t *indices;
    lam_vec3 normal; /**< The cap's outward unit normal. */
    double area;
    size_t uncapped_loop_count; /**< The lines of sheets and open shells, which have no cap. */
    /** The length of the straight lines that close gaps in capped loops. Unless it is 0, the cap
     *  and its area are estimates there. */
    double bridged_length;
} lam_section;

/** Cuts a shape that `transform` places (NULL: where it is). The plane and the results are in the
 *  space that it maps to. Loops that close, or nearly, are capped, even if the mesh has faults; a
 *  sheet or an open shell gives only lines. The cut is taken just inside the kept side, so a face
 * that lies in the plane is capped if there is material behind it, and a plane that only touches
 * gives an empty section. */
LAM_API LAM_NODISCARD lam_status lam_section_create(lam_shape *shape,
                                                    const lam_transform *transform, lam_plane plane,
                                                    lam_section **out);
LAM_API void lam_section_destroy(lam_section *section);

LAM_END_DECLS
