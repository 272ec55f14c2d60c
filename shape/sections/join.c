/* All the pieces go into one mesh, whose shells show which of them belong together. Unless they all
 * do, each such part then gets a mesh of its own. */
#include "shape/sections/join.h"

#include "base/sort.h"
#include "shape/closure.h"
#include "shape/sections/shells.h"

typedef struct joined_mesh {
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(uint32_t) colors; /* Of use if every point has one. */
    lami_indices indices;
} joined_mesh;

lam_status lami_shape_has_opening(lam_shape *shape, bool *out) {
    const lam_topology *topology = lami_shape_given_topology(shape);
    const lami_shells *shells = NULL;
    *out = false;
    if (lam_shape_triangle_count(shape) == 0 || (topology && topology->solid_count > 1))
        return LAM_OK;
    LAMI_TRY(lami_shape_leaks(shape, out));
    if (!*out)
        return LAM_OK;
    LAMI_TRY(lami_shape_shells(shape, &shells));
    *out = shells->has_openings;
    return LAM_OK;
}

static lam_status append(const lam_array_data *mesh, joined_mesh *out) {
    for (size_t i = 0; i < 3 * (size_t)mesh->primitive_count; i++)
        LAMI_TRY(LAMI_PUSH(out->indices, (uint32_t)out->points.count + lam_array_index(mesh, i)));
    for (size_t v = 0; v < mesh->vertex_count; v++)
        LAMI_TRY(LAMI_PUSH(out->points, lami_add(mesh->origin, lami_vec3_at(mesh->positions, v))));
    for (size_t v = 0; mesh->colors && v < mesh->vertex_count; v++) {
        LAMI_TRY(LAMI_PUSH(out->colors, 0));
        memcpy(&out->colors.data[out->colors.count - 1], &mesh->colors[4 * v], 4);
    }
    return LAM_OK;
}

/* The values of `items` choose the pieces. */
static lam_status join(lam_shape *const *pieces, const uint64_t *items, size_t count,
                       lam_shape **out) {
    joined_mesh all = {0};
    lam_status status = LAM_OK;
    for (size_t i = 0; i < count && status == LAM_OK; i++)
        status = append(lam_array_get_data(pieces[lami_sort_value(items[i])]->mesh), &all);
    const void *colors = all.colors.count == all.points.count ? all.colors.data : NULL;
    if (status == LAM_OK)
        status = lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = all.points.count,
                                           .double_positions = (const double *)all.points.data,
                                           .colors = colors, .index_count = all.indices.count,
                                           .indices = all.indices.data),
                                  out);
    LAMI_FREE_VECTOR(all.points);
    LAMI_FREE_VECTOR(all.colors);
    LAMI_FREE_VECTOR(all.indices);
    return status;
}

/* Joins the sets of the pieces that share a shell which is no sheet. */
static lam_status find_parts(lam_shape *const *pieces, uint32_t count, lam_shape *all,
                             uint32_t *parts) {
    const lami_shells *shells = NULL;
    LAMI_TRY(lami_shape_shells(all, &shells));
    uint32_t *piece_of = lam_alloc(lam_shape_triangle_count(all), sizeof(*piece_of));
    if (!piece_of)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0, t = 0; i < count; i++) {
        parts[i] = i;
        for (const size_t end = t + lam_shape_triangle_count(pieces[i]); t < end; t++) {
            piece_of[t] = i;
            if (!shells->faults || !(shells->faults[t] & LAMI_IN_SHEET))
                lami_join_sets(parts, i, piece_of[shells->shell_of[t]]);
        }
    }
    lam_free(piece_of);
    return LAM_OK;
}

/* `items` lists the pieces, and is followed by as much room again. */
static lam_status join_parts(lam_shape *const *pieces, uint32_t count, lam_shape *all,
                             uint64_t *items, lam_shape **wholes) {
    uint32_t *parts = (uint32_t *)(items + 2 * (size_t)count);
    LAMI_TRY(find_parts(pieces, count, all, parts));
    for (uint32_t i = 0; i < count; i++)
        items[i] = lami_sort_item(lami_find_root(parts, i), i);
    lami_sort(items, items + count, count);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && lami_sort_key(items[end]) == lami_sort_key(items[first]))
            end++;
        lam_shape *whole = end - first == count ? lam_shape_ref(all) : NULL;
        if (!whole && end - first > 1)
            LAMI_TRY(join(pieces, items + first, end - first, &whole));
        for (uint32_t i = first; i < end; i++)
            wholes[lami_sort_value(items[i])] = lam_shape_ref(whole);
        lam_shape_unref(whole);
    }
    return LAM_OK;
}

lam_status lami_join_pieces(lam_shape *const *pieces, size_t count, lam_shape **wholes) {
    uint64_t *items = lam_alloc(count, 2 * sizeof(*items) + sizeof(uint32_t));
    if (!items)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0; i < count; i++)
        items[i] = lami_sort_item(0, i);
    lam_shape *all = NULL;
    lam_status status = join(pieces, items, count, &all);
    if (status == LAM_OK)
        status = join_parts(pieces, (uint32_t)count, all, items, wholes);
    lam_shape_unref(all);
    lam_free(items);
    return status;
}
