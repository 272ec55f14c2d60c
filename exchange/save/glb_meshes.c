/* Objects that show a shape in the same way share a mesh, and all meshes of a shape share its
 * vertices. Faces of one colour become one primitive with a material of that colour, since every
 * viewer shows that, and only a translucent face is then blended. */
#include "exchange/save/glb_meshes.h"

#include "base/linear.h"
#include "exchange/save/glb_accessors.h"
#include "exchange/save/glb_materials.h"

#include <lamina/elements.h>
#include <stdlib.h>

enum { POINTS = 0, LINES = 1, TRIANGLES = 4 };

/* How a face shows: as the object does, in that colour times its own, in a colour of the object's
 * choice, or not at all. */
typedef enum paint_kind { PLAIN, TINTED, RECOLORED, HIDDEN } paint_kind;

typedef struct face_paint {
    uint32_t kind;
    uint8_t color[4];
    lami_range triangles;
} face_paint;

typedef struct mesh_work {
    lami_glb *glb;
    const lam_object *object;
    lam_shape *shape;
    const lam_topology *topology; /* NULL for a bare mesh or a cloud that is shown whole. */
    lami_glb_look look;
    uint32_t index;
    cJSON *primitives;
    LAMI_VECTOR(uint8_t) key;
    LAMI_VECTOR(face_paint) paints;
    LAMI_VECTOR(lami_range) runs;
    LAMI_VECTOR(float) points;
} mesh_work;

lam_vec3 lami_glb_origin(const lam_shape *shape) {
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(shape));
    if (mesh->vertex_count > 0)
        return mesh->origin;
    const lam_box box = lam_shape_box(shape);
    if (lami_box_is_empty(&box))
        return lami_vec3(0, 0, 0);
    const lam_vec3 center = lami_box_center(&box);
    return lami_length(center) > 16 * lami_length(lami_box_size(&box)) ? center
                                                                       : lami_vec3(0, 0, 0);
}

static lam_status put_primitive(mesh_work *work, int mode, lami_glb_array array,
                                const lami_glb_look *look, bool is_translucent) {
    lami_glb *glb = work->glb;
    uint32_t material;
    LAMI_TRY(lami_glb_material(glb, look, is_translucent, &material));
    if (work->index == LAM_NONE) {
        cJSON *mesh = lami_glb_append(glb, GLTF_MESHES, &work->index);
        if (lam_object_name(work->object)[0])
            lami_put_text(glb, mesh, "name", lam_object_name(work->object));
        work->primitives = lami_list_in(glb, mesh, "primitives");
    }
    cJSON *json = lami_put_object(glb, work->primitives, NULL);
    cJSON *attributes = lami_put_object(glb, json, "attributes");
    static const char *const names[] = {"POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"};
    const uint32_t accessors[] = {array.positions, array.normals, array.uvs, array.colors};
    for (size_t i = 0; i < LAMI_COUNT(names); i++)
        if (accessors[i] != LAM_NONE)
            lami_put_number(glb, attributes, names[i], accessors[i]);
    if (array.indices != LAM_NONE)
        lami_put_number(glb, json, "indices", array.indices);
    lami_put_number(glb, json, "material", material);
    lami_put_number(glb, json, "mode", mode);
    return LAM_OK;
}

/* With no runs, it is the whole array. */
static lam_status put_surface(mesh_work *work, const lam_array *array, const lami_glb_look *look,
                              size_t run_count) {
    const lam_array_data *mesh = lam_array_get_data(array);
    const unsigned wanted = (look->shows_vertex_colors ? LAMI_WITH_COLORS : 0U) |
                            (run_count == 0 ? LAMI_WITH_INDICES : 0U);
    lami_glb_array accessors;
    LAMI_TRY(lami_glb_array_accessors(work->glb, array, wanted, &accessors));
    if (run_count > 0)
        LAMI_TRY(lami_glb_indices(work->glb, mesh, work->runs.data, run_count, &accessors.indices));
    lami_glb_look valid = *look;
    if (!mesh->normals) /* glTF forbids a normal map without them. */
        valid.material.normal_map = NULL;
    return put_primitive(work, mesh->primitive == LAM_POINTS ? POINTS : TRIANGLES, accessors,
                         &valid, look->shows_vertex_colors && mesh->translucent);
}

static face_paint chosen_paint(const lam_object *object, uint32_t kind, uint64_t id) {
    const lam_color c = lam_object_element_color(object, kind, id);
    if (lam_object_is_element_hidden(object, kind, id))
        return (face_paint){HIDDEN};
    return (face_paint){lami_color_is_set(c) ? RECOLORED : PLAIN,
                        {lami_color_byte(c.r), lami_color_byte(c.g), lami_color_byte(c.b)}};
}

/* The colour that all of a face's vertices have, or NULL. */
static const uint8_t *even_color(const lam_array_data *mesh, const lam_face *face) {
    const size_t first = (size_t)3 * face->first_triangle;
    const uint8_t *color = &mesh->colors[(size_t)4 * lam_array_index(mesh, first)];
    for (size_t i = 1; i < (size_t)3 * face->triangle_count; i++)
        if (memcmp(&mesh->colors[(size_t)4 * lam_array_index(mesh, first + i)], color, 4) != 0)
            return NULL;
    return color;
}

static lam_status list_paints(mesh_work *work) {
    const lam_array_data *mesh = lam_array_get_data(work->topology->triangles);
    const bool is_tinted =
        work->look.shows_vertex_colors && lam_shape_get_kind(work->shape) == LAM_SHAPE_BREP;
    for (uint32_t i = 0; i < work->topology->face_count; i++) {
        const lam_face *face = &work->topology->faces[i];
        face_paint paint = chosen_paint(work->object, LAM_OWNER_FACE, face->id);
        if (paint.kind == HIDDEN || face->triangle_count == 0)
            continue;
        const uint8_t *own = is_tinted && paint.kind == PLAIN ? even_color(mesh, face) : NULL;
        if (own) {
            paint.kind = TINTED;
            memcpy(paint.color, own, 4);
        }
        paint.triangles = (lami_range){face->first_triangle, face->triangle_count};
        LAMI_TRY(LAMI_PUSH(work->paints, paint));
    }
    return LAM_OK;
}

static int compare_colors(const face_paint *a, const face_paint *b) {
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : memcmp(a->color, b->color, 4);
}

static int compare_paints(const void *first, const void *second) {
    const face_paint *a = first, *b = second;
    const int order = compare_colors(a, b);
    return order ? order : (int)a->triangles.first - (int)b->triangles.first;
}

static float tinted(float component, uint8_t tint) {
    return lam_linear_to_srgb(lam_srgb_to_linear(component) *
                              lam_srgb_to_linear((float)tint / 255));
}

static lami_glb_look painted_look(lami_glb_look look, const face_paint *paint) {
    if (paint->kind == PLAIN)
        return look;
    const uint8_t *c = paint->color;
    const lam_color base = paint->kind == TINTED ? look.material.color : lam_rgb(0xFFFFFF);
    const float opacity = paint->kind == TINTED ? (float)c[3] / 255 : 1;
    look.material.color = (lam_color){tinted(base.r, c[0]), tinted(base.g, c[1]),
                                      tinted(base.b, c[2]), look.material.color.a * opacity};
    look.shows_vertex_colors = false;
    return look;
}

static lam_status put_faces(mesh_work *work) {
    LAMI_TRY(list_paints(work));
    const face_paint *paints = work->paints.data;
    if (work->paints.count > 1)
        qsort(work->paints.data, work->paints.count, sizeof *paints, compare_paints);
    for (size_t first = 0, end = 0; first < work->paints.count; first = end) {
        size_t triangles = 0;
        work->runs.count = 0;
        for (; end < work->paints.count && compare_colors(&paints[first], &paints[end]) == 0;
             end++) {
            LAMI_TRY(LAMI_PUSH(work->runs, paints[end].triangles));
            triangles += paints[end].triangles.count;
        }
        const lam_array *array = work->topology->triangles;
        const bool is_whole = triangles == lam_array_get_data(array)->primitive_count;
        const lami_glb_look look = painted_look(work->look, &paints[first]);
        LAMI_TRY(put_surface(work, array, &look, is_whole ? 0 : work->runs.count));
    }
    return LAM_OK;
}

static lam_status add_point(mesh_work *work, lam_vec3 point, lam_vec3 origin) {
    const lam_vec3 offset = lami_sub(point, origin);
    if (!(lami_length(offset) < 1e37))
        return LAMI_FAIL(LAM_ERROR_LIMIT, "a point lies beyond the range of glTF's numbers");
    for (int axis = 0; axis < 3; axis++)
        LAMI_TRY(LAMI_PUSH(work->points, (float)lami_component(offset, axis)));
    return LAM_OK;
}

/* The edges that bound no face; or the corners, of a shape that has nothing else. */
static lam_status put_wires(mesh_work *work) {
    const lam_topology *topology = work->topology;
    const lam_vec3 origin = lami_glb_origin(work->shape);
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_edge *edge = &topology->edges[i];
        if (edge->face_count > 0 ||
            lam_object_is_element_hidden(work->object, LAM_OWNER_EDGE, edge->id))
            continue;
        for (size_t k = 1; k < (size_t)2 * edge->point_count - 1; k++)
            LAMI_TRY(add_point(work, topology->edge_points[edge->first_point + k / 2], origin));
    }
    const bool is_points = topology->edge_count == 0 && topology->face_count == 0;
    for (uint32_t i = 0; is_points && i < topology->corner_count; i++)
        LAMI_TRY(add_point(work, topology->corners[i].point, origin));
    if (work->points.count == 0)
        return LAM_OK;
    lami_glb_array array = {LAM_NONE, LAM_NONE, LAM_NONE, LAM_NONE, LAM_NONE};
    LAMI_TRY(
        lami_glb_positions(work->glb, work->points.data, work->points.count / 3, &array.positions));
    lami_glb_look look = work->look;
    look.material.color = lam_object_color(work->object);
    look.is_unlit = true;
    lami_glb_drop_maps(&look.material);
    return put_primitive(work, is_points ? POINTS : LINES, array, &look, false);
}

static lam_status extend_key(mesh_work *work, const void *bytes, size_t size) {
    LAMI_TRY(LAMI_RESERVE(work->key, work->key.count + size));
    memcpy(work->key.data + work->key.count, bytes, size);
    work->key.count += size;
    return LAM_OK;
}

/* All that decides the mesh. */
static lam_status make_key(mesh_work *work, bool has_styles) {
    LAMI_TRY(extend_key(work, &(uintptr_t){(uintptr_t)work->shape}, sizeof(uintptr_t)));
    LAMI_TRY(extend_key(work, &work->look, sizeof work->look));
    const lam_topology *topology = work->topology;
    for (uint32_t i = 0; has_styles && i < topology->face_count + topology->edge_count; i++) {
        const bool is_face = i < topology->face_count;
        const uint64_t id =
            is_face ? topology->faces[i].id : topology->edges[i - topology->face_count].id;
        face_paint paint =
            chosen_paint(work->object, is_face ? LAM_OWNER_FACE : LAM_OWNER_EDGE, id);
        paint.triangles.first = i;
        if (paint.kind != PLAIN)
            LAMI_TRY(extend_key(work, &paint, sizeof paint));
    }
    return LAM_OK;
}

static lam_status find_mesh(mesh_work *work) {
    lami_glb *glb = work->glb;
    const bool has_styles = lam_object_has_element_styles(work->object);
    if (has_styles || lam_shape_get_kind(work->shape) == LAM_SHAPE_BREP)
        LAMI_TRY(lam_shape_get_topology(work->shape, &work->topology));
    lami_glb_look_of(work->object, &work->look);
    LAMI_TRY(make_key(work, has_styles));
    uint32_t number;
    bool is_new;
    LAMI_TRY(lami_pool_number(&glb->known[GLTF_MESHES], work->key.data, work->key.count, &number,
                              &is_new));
    if (!is_new) {
        work->index = glb->meshes.data[number];
        return LAM_OK;
    }
    const lam_array *whole = lam_shape_mesh(work->shape);
    if (work->topology) {
        LAMI_TRY(put_faces(work));
        LAMI_TRY(put_wires(work));
    } else if (lam_array_get_data(whole)->primitive_count > 0) {
        LAMI_TRY(put_surface(work, whole, &work->look, 0));
    }
    return LAMI_PUSH(glb->meshes, work->index);
}

lam_status lami_glb_mesh(lami_glb *glb, const lam_object *object, uint32_t *out) {
    mesh_work work = {glb, object, lam_object_shape(object), .index = LAM_NONE};
    const lam_status status = find_mesh(&work);
    lam_free(work.key.data);
    lam_free(work.paints.data);
    lam_free(work.runs.data);
    lam_free(work.points.data);
    *out = work.index;
    return status;
}
