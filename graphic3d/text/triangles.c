/* The triangles of a text in a plane. */
#include "base/linear.h"
#include "graphic3d/text/layout.h"

/* How far letters stand in front of their backing, in ems: too little to see, and enough for a
 * depth buffer while they are large enough to read. */
#define LIFT (1.0 / 64)

typedef struct text_mesh {
    const lam_text_run *run;
    LAMI_VECTOR(float) positions;
    LAMI_VECTOR(uint8_t) colors;
    LAMI_VECTOR(uint32_t) indices;
} text_mesh;

/* Appends a flat piece, scaled and then moved to `place` along right, up and the normal. */
static lam_status append(text_mesh *mesh, const lami_glyph_mesh *piece, double scale,
                         lam_vec3 place, lam_color color) {
    const size_t first = mesh->positions.count / 3;
    const size_t count = piece->points.count;
    LAMI_TRY(LAMI_RESERVE(mesh->positions, 3 * (first + count)));
    LAMI_TRY(LAMI_RESERVE(mesh->colors, 4 * (first + count)));
    LAMI_TRY(LAMI_RESERVE(mesh->indices, mesh->indices.count + piece->indices.count));
    const lam_text_run *run = mesh->run;
    const lam_transform frame =
        lami_frame(run->right, run->up, lami_cross(run->right, run->up), (lam_vec3){0});
    const float channels[] = {color.r, color.g, color.b, color.a};
    for (size_t i = 0; i < count; i++) {
        const lam_vec3 flat = {piece->points.data[i].x, piece->points.data[i].y, 0};
        const lam_vec3 point = lami_map_vector(&frame, lami_along(place, flat, scale));
        for (int axis = 0; axis < 3; axis++)
            mesh->positions.data[mesh->positions.count++] = (float)lami_component(point, axis);
        for (int channel = 0; channel < 4; channel++)
            mesh->colors.data[mesh->colors.count++] = (uint8_t)lrintf(channels[channel] * 255);
    }
    for (size_t i = 0; i < piece->indices.count; i++)
        mesh->indices.data[mesh->indices.count++] = (uint32_t)first + piece->indices.data[i];
    return LAM_OK;
}

static lam_status append_backing(text_mesh *mesh) {
    const double *b = mesh->run->bounds;
    lami_point2 corners[] = {{b[0], b[1]}, {b[2], b[1]}, {b[2], b[3]}, {b[0], b[3]}};
    uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const lami_glyph_mesh rectangle = {.points = {.data = corners, .count = LAMI_COUNT(corners)},
                                       .indices = {.data = indices, .count = LAMI_COUNT(indices)}};
    return append(mesh, &rectangle, 1, (lam_vec3){0}, mesh->run->backing);
}

static lam_status append_all(text_mesh *mesh, const lami_layout *layout) {
    const lam_text_run *run = &layout->run;
    const bool backed = run->backing.a > 0;
    if (backed)
        LAMI_TRY(append_backing(mesh));
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        const lami_placed_glyph *glyph = &layout->glyphs.data[i];
        const lami_glyph_mesh *piece = NULL;
        LAMI_TRY(lami_font_mesh(glyph->font, glyph->index, &piece));
        const lam_vec3 place = {run->offset[0] + glyph->x * run->size,
                                run->offset[1] + glyph->y * run->size,
                                backed ? LIFT * run->size : 0};
        LAMI_TRY(append(mesh, piece, run->size, place, run->color));
    }
    return LAM_OK;
}

lam_status lami_layout_triangulate(const lami_layout *layout, lam_array **out) {
    text_mesh mesh = {.run = &layout->run};
    lami_lock(LAMI_LOCK_FONTS);
    lam_status status = append_all(&mesh, layout);
    lami_unlock(LAMI_LOCK_FONTS);
    if (status == LAM_OK)
        status =
            lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = mesh.positions.count / 3,
                                      .positions = mesh.positions.data, .colors = mesh.colors.data,
                                      .index_count = mesh.indices.count,
                                      .indices = mesh.indices.data, .origin = layout->run.position),
                             out);
    LAMI_FREE_VECTOR(mesh.positions);
    LAMI_FREE_VECTOR(mesh.colors);
    LAMI_FREE_VECTOR(mesh.indices);
    return status;
}
