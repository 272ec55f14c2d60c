/* Point clouds, and meshes coloured by a scalar. */
#include "ais/annotation/color_scale.h"

#include "graphic3d/array.h"
#include "prsmgr/object.h"

#include <lamina/sensitive.h>

enum { DEFAULT_POINT_SIZE = 3 };

static lam_status pick_array(lam_object *self, int mode, lam_selection_builder *out) {
    lam_array *array = lami_annotation_of(self)->array;
    if (mode == LAM_OWNER_OBJECT)
        lam_selection_builder_add_array(out, array);
    else if (mode == LAM_OWNER_PART)
        lam_selection_builder_add_elements(out, array);
    return LAM_OK;
}

static lam_status prepare_cloud(lami_annotation *annotation) {
    const lam_point_cloud_desc *cloud = annotation->state;
    LAMI_REQUIRE(cloud->points && lam_array_get_data(cloud->points)->primitive == LAM_POINTS,
                 "a point cloud needs an array of points");
    LAMI_REQUIRE((unsigned)cloud->marker <= LAM_MARKER_CROSS, "the cloud's marker is unknown");
    LAMI_REQUIRE(lami_is_pixel_size(cloud->size), "the cloud's point size must be from 0 to 4096");
    annotation->array = lam_array_ref(cloud->points);
    return LAM_OK;
}

static lam_status compute_cloud(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lam_point_cloud_desc *cloud = lami_annotation_of(self)->state;
    const bool colored = lam_array_get_data(cloud->points)->colors;
    lam_builder_add(out, cloud->points,
                    LAM_DESC(lam_aspect,
                             .color = colored ? LAMI_WHITE : lam_builder_color(out, LAMI_INK),
                             .marker = cloud->marker,
                             .width = (float)lami_or(cloud->size, DEFAULT_POINT_SIZE)));
    return LAM_OK;
}

static const lami_annotation_kind point_cloud_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "point cloud", .compute = compute_cloud,
                                 .compute_selection = pick_array),
    .desc_size = sizeof(lam_point_cloud_desc),
    .is_part = true,
    .prepare = prepare_cloud,
};
LAMI_ANNOTATION_CALLS(point_cloud)

typedef struct scalar_state {
    lam_scalar_mesh_desc desc;
    lam_color_scale_desc scale;
    uint32_t revision; /* Of the mesh, when it was last coloured. */
} scalar_state;

/* An array's attributes in the form that lam_array_create() takes. */
typedef struct unpacked {
    float *normals, *uvs;
    uint8_t *colors;
    uint32_t *indices;
} unpacked;

static void unpack_vertex(const lami_annotation *annotation, const lam_array_data *mesh, size_t i,
                          const unpacked *out) {
    const scalar_state *state = annotation->state;
    if (out->normals)
        lam_unpack_normal(mesh->normals[i], out->normals + 3 * i);
    lami_color_scale_paint(annotation, &state->scale, state->desc.values[i],
                           out->uvs ? out->uvs + 2 * i : NULL,
                           out->colors ? out->colors + 4 * i : NULL);
}

static lam_status make_colored_array(lami_annotation *annotation, const lam_array_data *mesh) {
    scalar_state *state = annotation->state;
    const size_t vertices = mesh->vertex_count;
    const bool textured = mesh->primitive == LAM_TRIANGLES;
    const size_t corners = mesh->indices ? (size_t)mesh->primitive_count * (textured ? 3 : 2) : 0;
    float *block = lam_alloc(5 * vertices + corners, sizeof *block);
    if (!block)
        return LAM_ERROR_MEMORY;
    void *paint = block + 3 * vertices;
    void *indices = block + 5 * vertices;
    const unpacked parts = {mesh->normals ? block : NULL, textured ? paint : NULL,
                            textured ? NULL : paint, corners ? indices : NULL};
    for (size_t i = 0; i < vertices; i++)
        unpack_vertex(annotation, mesh, i, &parts);
    for (size_t i = 0; i < corners; i++)
        parts.indices[i] = lam_array_index(mesh, i);
    lam_array *colored = NULL;
    const lam_status status = lam_array_create(
        LAM_DESC(lam_array_desc, .primitive = mesh->primitive, .dynamic = mesh->dynamic,
                 .vertex_count = vertices, .positions = mesh->positions, .normals = parts.normals,
                 .colors = parts.colors, .uvs = parts.uvs, .index_count = corners,
                 .indices = parts.indices, .elements = mesh->elements, .origin = mesh->origin),
        &colored);
    lam_free(block);
    LAMI_TRY(status);
    lam_array_unref(annotation->array);
    annotation->array = colored;
    state->revision = mesh->revision;
    return LAM_OK;
}

static lam_status check_value_count(const scalar_state *state, const lam_array_data *mesh) {
    LAMI_REQUIRE(state->desc.value_count == mesh->vertex_count,
                 "there are %zu values for %u vertices", state->desc.value_count,
                 mesh->vertex_count);
    return LAM_OK;
}

static lam_status prepare_scalars(lami_annotation *annotation) {
    scalar_state *state = annotation->state;
    lam_scalar_mesh_desc *desc = &state->desc;
    LAMI_REQUIRE(desc->mesh && desc->values, "a scalar mesh needs a mesh and values");
    const lam_array_data *mesh = lam_array_get_data(desc->mesh);
    LAMI_REQUIRE(mesh->primitive_count > 0, "the scalar mesh is empty");
    LAMI_TRY(check_value_count(state, mesh));
    for (size_t i = 0; i < desc->value_count; i++)
        LAMI_REQUIRE(!isnan(desc->values[i]), "value %zu is not finite", i);
    LAMI_TRY(lami_color_scale_fit(annotation, desc->scale, desc->values, desc->value_count,
                                  &state->scale));
    desc->scale = &state->scale;
    LAMI_TRY(make_colored_array(annotation, mesh));
    annotation->source = lam_array_ref(desc->mesh);
    desc->values = lami_annotation_own(
        annotation, lami_copy(desc->values, desc->value_count, sizeof *desc->values));
    return desc->values ? LAM_OK : LAM_ERROR_MEMORY;
}

static void mesh_changed(void *self) {
    lam_object_invalidate(self);
}

/* What shows is a coloured copy of the mesh, so a dynamic one is copied again after each change. */
static lam_status follow_mesh(lam_object *self, lami_annotation *annotation) {
    if (!annotation->observer)
        LAMI_TRY(lami_array_observe(annotation->source, mesh_changed, self));
    annotation->observer = self;
    const scalar_state *state = annotation->state;
    const lam_array_data *mesh = lam_array_get_data(annotation->source);
    if (state->revision == mesh->revision)
        return LAM_OK;
    LAMI_TRY(check_value_count(state, mesh));
    return make_colored_array(annotation, mesh);
}

static lam_status compute_scalars(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    lami_annotation *annotation = lam_object_data(self, self->cls);
    LAMI_TRY(follow_mesh(self, annotation));
    const lam_material material = lami_color_scale_material(annotation);
    const bool textured = lam_array_get_data(annotation->array)->uvs;
    lam_builder_add(
        out, annotation->array,
        LAM_DESC(lam_aspect, .material = textured ? &material : NULL, .color = LAMI_WHITE));
    return LAM_OK;
}

static const lami_annotation_kind scalar_mesh_kind = {
    .cls = LAMI_ANNOTATION_CLASS(.name = "scalar mesh", .compute = compute_scalars,
                                 .compute_selection = pick_array),
    .desc_size = sizeof(lam_scalar_mesh_desc),
    .state_size = sizeof(scalar_state),
    .is_part = true,
    .prepare = prepare_scalars,
};
LAMI_ANNOTATION_CALLS(scalar_mesh)
