#include "opengl/scene/provoking.h"

static uint32_t last_corner(const lam_array_data *data, size_t triangle) {
    return lam_array_index(data, 3 * triangle + 2);
}

static lam_status add_copies(const lam_array_data *data, lami_gl_provoking *plan) {
    uint32_t *elements = lam_realloc(plan->elements, (size_t)data->vertex_count + plan->copy_count,
                                     sizeof *elements);
    if (!elements)
        return LAM_ERROR_MEMORY;
    plan->elements = elements;
    plan->originals = lam_alloc(plan->copy_count, sizeof *plan->originals);
    plan->last_corners = lam_alloc(data->primitive_count, sizeof *plan->last_corners);
    if (!plan->originals || !plan->last_corners)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0, copy = 0; i < data->primitive_count; i++) {
        uint32_t vertex = last_corner(data, i);
        if (elements[vertex] != data->elements[i]) {
            plan->originals[copy] = vertex;
            vertex = data->vertex_count + copy++;
            elements[vertex] = data->elements[i];
        }
        plan->last_corners[i] = vertex;
    }
    return LAM_OK;
}

lam_status lami_gl_provoking_plan(const lam_array_data *data, lami_gl_provoking *out) {
    if (data->primitive != LAM_TRIANGLES || !data->elements)
        return LAM_OK;
    out->elements = lam_alloc(data->vertex_count, sizeof *out->elements);
    if (!out->elements)
        return LAM_ERROR_MEMORY;
    for (size_t i = data->primitive_count; i-- > 0;)
        out->elements[last_corner(data, i)] = data->elements[i];
    for (size_t i = 0; i < data->primitive_count; i++)
        out->copy_count += out->elements[last_corner(data, i)] != data->elements[i];
    return out->copy_count > 0 ? add_copies(data, out) : LAM_OK;
}

void lami_gl_provoking_finish(lami_gl_provoking *plan) {
    lam_free(plan->elements);
    lam_free(plan->originals);
    lam_free(plan->last_corners);
}
