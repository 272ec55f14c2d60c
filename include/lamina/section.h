/** Sections: cutting parts open with planes, and capping the cuts so that the parts look solid.
 *
 *  lam_context_set_section() shows one in a view. lam_section_create() gives the geometry for one
 *  shape, and any thread may call it. capping.h has the look of caps. */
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
     *  Where loops cross each other, it has points that are in no loop. */
    const uint32_t *indices;
    lam_vec3 normal; /**< The cap's outward unit normal. */
    double area;
    size_t uncapped_loop_count; /**< The lines of sheets and open shells, which have no cap. */
    /** The length of the straight lines that close gaps in capped loops. Unless it is 0, the cap
     *  and its area are estimates there. */
    double bridged_length;
} lam_section;

/** Cuts a shape by a plane. `transform` places the shape in the world, or is NULL; the plane and
 * the results are in the world.
 *
 *  Loops that close, or nearly, are capped even if the mesh has faults. A sheet or an open shell
 *  gives only lines. The cut is taken just inside the kept side: a face that lies in the plane is
 *  capped if there is material behind it, and a plane that only touches gives an empty section. */
LAM_API LAM_NODISCARD lam_status lam_section_create(lam_shape *shape,
                                                    const lam_transform *transform, lam_plane plane,
                                                    lam_section **out);
LAM_API void lam_section_destroy(lam_section *section);

/** Sets a view's clip planes, as lam_view_set_clip_planes() does, and caps them. The caps follow
 *  later changes to the view's planes, until this is called with none. */
LAM_API LAM_NODISCARD lam_status lam_context_set_section(lam_context *context, lam_view *view,
                                                         const lam_clip_plane *planes,
                                                         size_t count);

/** True if the view's planes are capped. */
LAM_API bool lam_context_has_section(const lam_context *context, const lam_view *view);

/** What one plane does to one object. */
typedef struct lam_cut {
    size_t struct_size;
    lam_object *object;
    lam_plane plane;
    /** Its loops and area, in the world, before other planes trim it. It lasts until the object,
     *  the planes or the style of sections next change. */
    const lam_section *section;
} lam_cut;

/** Counts the cuts that a view shows, whether by its own section or by the planes of objects. It
 *  needs no redraw. lam_context_get_cut() takes indices below the count, until the next edit. */
LAM_API LAM_NODISCARD lam_status lam_context_get_cut_count(lam_context *context, lam_view *view,
                                                           size_t *out);
LAM_API LAM_NODISCARD lam_status lam_context_get_cut(lam_context *context, lam_view *view,
                                                     size_t index, lam_cut *out);

LAM_END_DECLS
