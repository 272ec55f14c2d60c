#include "ais/selection/stand_ins.h"

#include "base/linear.h"
#include "prsmgr/builder.h"

enum { MOST_TRIANGLES = 250000, BRACKET_ENDS = 8 * 3 * 2 };

#define BRACKET_SHARE 0.15 /* Of a side. */

bool lami_is_too_heavy_to_hover(const lam_shape *shape) {
    return shape && lam_shape_triangle_count(shape) > MOST_TRIANGLES;
}

lam_status lami_add_brackets(lam_structure *structure, lam_box box,
                             const lam_highlight_style *look) {
    lam_vec3 ends[BRACKET_ENDS];
    for (size_t i = 0; i < BRACKET_ENDS / 2; i++) {
        const unsigned corner = (unsigned)i / 3;
        ends[2 * i] = lami_box_corner(&box, corner);
        ends[2 * i + 1] =
            lami_lerp(ends[2 * i], lami_box_corner(&box, corner ^ 1U << i % 3), BRACKET_SHARE);
    }
    return lami_add_primitives(structure,
                               LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                        .vertex_count = BRACKET_ENDS, .double_positions = &ends->x),
                               LAM_DESC(lam_aspect, .width = look->line_width / 2,
                                        .color = {look->color.r, look->color.g, look->color.b, 1}));
}

/* The same floats about the same origin lie at exactly the depth of the originals. */
static lam_status add_copy(lam_structure *structure, const lam_array_data *mesh, size_t first,
                           size_t count, lam_color color) {
    float(*corners)[3] = lam_alloc(3 * count, sizeof *corners);
    if (!corners)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < 3 * count; i++)
        memcpy(corners[i], &mesh->positions[3 * (size_t)lam_array_index(mesh, 3 * first + i)],
               sizeof *corners);
    const lam_status status =
        lami_add_primitives(structure,
                            LAM_DESC(lam_array_desc, .dynamic = true, .vertex_count = 3 * count,
                                     .positions = *corners, .origin = mesh->origin),
                            LAM_DESC(lam_aspect, .color = color, .no_shadow = true));
    lam_free(corners);
    return status;
}

lam_status lami_add_faces(lam_structure *structure, lam_shape *shape, uint32_t first,
                          uint32_t count, const lam_highlight_style *look) {
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    const lam_face *faces = topology->faces + first;
    size_t triangles = 0;
    for (uint32_t i = 0; i < count && triangles <= MOST_TRIANGLES; i++)
        triangles += faces[i].triangle_count;
    if (triangles > MOST_TRIANGLES)
        return lami_add_brackets(structure, lam_shape_box(shape), look);
    /* Faces that follow on one another make one group. */
    for (uint32_t i = 0; i < count;) {
        const size_t start = faces[i].first_triangle;
        size_t end = start;
        while (i < count && faces[i].first_triangle == end)
            end += faces[i++].triangle_count;
        if (end > start)
            LAMI_TRY(add_copy(structure, lam_array_get_data(topology->triangles), start,
                              end - start, look->color));
    }
    return LAM_OK;
}
