/* The triangles of a text in a plane. */
#include "base/linear.h"
#include "graphic3d/text/words.h"

/* How far letters stand in front of their backing, in ems: too little to see, and enough for a
 * depth buffer while they are large enough to read. */
#define LIFT (1.0 / 64)

typedef struct text_mesh {
    const lam_text_run *run;
    LAMI_VECTOR(float) positions;
    LAMI_VECTOR(uint8_t) colors;
    LAMI_VECTOR(uint32_t) indices;
} text_mesh;

/* Appends a flat piece, moved to `place` along right, up and the normal. Both are in ems. */
static lam_status append(text_mesh *mesh, const float (*points)[2], size_t count,
                         const lami_indices *triangles, lam_vec3 place, const uint8_t color[4]) {
    const size_t first = mesh->positions.count / 3;
    LAMI_TRY(LAMI_RESERVE(mesh->positions, 3 * (first + count)));
    LAMI_TRY(LAMI_RESERVE(mesh->colors, 4 * (first + count)));
    LAMI_TRY(LAMI_RESERVE(mesh->indices, mesh->indices.count + triangles->count));
    const lam_text_run *run = mesh->run;
    const lam_transform frame =
        lami_frame(run->right, run->up, lami_cross(run->right, run->up), (lam_vec3){0});
    for (size_t i = 0; i < count; i++) {
        const lam_vec3 flat = lami_add(place, lami_vec3(points[i][0], points[i][1], 0));
        const lam_vec3 point = lami_map_vector(&frame, lami_scale(flat, run->size));
        for (int axis = 0; axis < 3; axis++)
            mesh->positions.data[mesh->positions.count++] = (float)lami_component(point, axis);
        for (int channel = 0; channel < 4; channel++)
            mesh->colors.data[mesh->colors.count++] = color[channel];
    }
    for (size_t i = 0; i < triangles->count; i++)
        mesh->indices.data[mesh->indices.count++] = (uint32_t)first + triangles->data[i];
    return LAM_OK;
}

static lam_status append_backing(text_mesh *mesh, const lam_glyph_data *data) {
    const float *b = data->backing_bounds;
    const float corners[][2] = {{b[0], b[1]}, {b[2], b[1]}, {b[2], b[3]}, {b[0], b[3]}};
    uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    return append(mesh, corners, LAMI_COUNT(corners),
                  &(lami_indices){.data = indices, .count = LAMI_COUNT(indices)}, (lam_vec3){0},
                  data->backing);
}

static lam_status append_all(text_mesh *mesh, const lam_glyph_data *data) {
    const bool backed = data->backing[3] > 0;
    if (backed)
        LAMI_TRY(append_backing(mesh, data));
    for (size_t i = 0; i < data->glyph_count; i++) {
        const lam_glyph *glyph = &data->glyphs[i];
        const lam_outline *outline = glyph->outline;
        const lami_indices *triangles = NULL;
        LAMI_TRY(lami_glyph_outline_triangles(outline, &triangles));
        const lam_vec3 place = {glyph->pen[0], glyph->pen[1], backed ? LIFT : 0};
        LAMI_TRY(append(mesh, outline->points, outline->ends[outline->contour_count - 1], triangles,
                        place, data->color));
    }
    return LAM_OK;
}

lam_status lami_words_triangulate(const lam_glyph_data *data, const lam_text_run *run,
                                  lam_array **out) {
    text_mesh mesh = {.run = run};
    lami_lock(LAMI_LOCK_FONTS);
    lam_status status = append_all(&mesh, data);
    lami_unlock(LAMI_LOCK_FONTS);
    if (status == LAM_OK)
        status =
            lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = mesh.positions.count / 3,
                                      .positions = mesh.positions.data, .colors = mesh.colors.data,
                                      .index_count = mesh.indices.count,
                                      .indices = mesh.indices.data, .origin = run->position),
                             out);
    LAMI_FREE_VECTOR(mesh.positions);
    LAMI_FREE_VECTOR(mesh.colors);
    LAMI_FREE_VECTOR(mesh.indices);
    return status;
}
