/* Where the owners of a set are: their box, and fitting a view to them. */
#include "ais/selection/members.h"
#include "graphic3d/services.h"
#include "prsmgr/figure.h"
#include "prsmgr/piecewise.h"
#include "selectmgr/drawn.h"
#include "selectmgr/piece.h"
#include "shape/shape.h"

/* Pieces give points in the world, and whole objects give themselves. */
typedef struct extent {
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(const lam_object *) objects;
} extent;

static lam_status add_point(extent *e, const lam_object *object, lam_vec3 point) {
    return LAMI_PUSH(e->points, lami_map_point(&object->world, point));
}

static lam_status add_corners(extent *e, const lam_object *object, const lam_array *array,
                              size_t first, size_t end) {
    const lam_array_data *data = lam_array_get_data(array);
    for (size_t i = first; i < end; i++)
        LAMI_TRY(add_point(e, object, lami_add(data->origin, lami_mesh_point(data, i))));
    return LAM_OK;
}

static lam_status add_edge_or_corner(extent *e, const lam_object *object,
                                     const lam_topology *topology, uint32_t element) {
    const uint32_t index = element - topology->face_count;
    if (index >= topology->edge_count)
        return add_point(e, object, topology->corners[index - topology->edge_count].point);
    const lam_edge *edge = &topology->edges[index];
    for (uint32_t i = 0; i < edge->point_count; i++)
        LAMI_TRY(add_point(e, object, topology->edge_points[edge->first_point + i]));
    return LAM_OK;
}

static lam_status add_box(extent *e, const lam_object *object, lam_box box) {
    for (unsigned corner = 0; corner < 8; corner++)
        LAMI_TRY(add_point(e, object, lami_box_corner(&box, corner)));
    return LAM_OK;
}

static lam_status add_piece(extent *e, const lam_selection *set, uint32_t position) {
    const lam_object *object = lami_member_object(set, position);
    lam_shape *shape = lam_object_shape(object);
    const uint32_t index = set->members.data[position].index;
    const lami_piecewise_class *cls = lami_piecewise_class_of(object);
    if (cls)
        return add_box(e, object, cls->box_of(object, set->owners.data[position].kind, index));
    if (lam_shape_get_kind(shape) == LAM_SHAPE_POINT_CLOUD)
        return add_corners(e, object, lam_shape_mesh(shape), index, index + (size_t)1);
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    for (uint32_t n = 0, element;
         (element = lami_member_thin_element(set, position, topology, n)) != LAM_NONE; n++)
        LAMI_TRY(add_edge_or_corner(e, object, topology, element));
    uint32_t first;
    const uint32_t count = lami_member_elements(set, position, &first);
    for (uint32_t i = first; i < first + count; i++) {
        const lam_face *face = &topology->faces[i];
        LAMI_TRY(add_corners(e, object, topology->triangles, 3 * (size_t)face->first_triangle,
                             3 * ((size_t)face->first_triangle + face->triangle_count)));
    }
    return LAM_OK;
}

/* A figure that a batch draws has no structure to stand for it. */
static lam_status add_whole(extent *e, const lam_object *object) {
    if (!lami_is_batched(object))
        return LAMI_PUSH(e->objects, object);
    lam_array *lines;
    LAMI_TRY(lami_figure_lines(object, &lines));
    const lam_status status =
        add_corners(e, object, lines, 0, 2 * (size_t)lam_array_get_data(lines)->primitive_count);
    lam_array_unref(lines);
    return status;
}

static lam_status gather(extent *e, const lam_selection *set) {
    for (uint32_t at = 0; at < set->owners.count; at++) {
        const lam_object *root = lami_member_object(set, at);
        if (root && set->members.data[at].index != LAM_NONE) {
            LAMI_TRY(add_piece(e, set, at));
            continue;
        }
        for (const lam_object *object = root; object; object = lam_object_next(object, root))
            if (lami_object_is_shown(object) && !lami_object_is_persistent(object))
                LAMI_TRY(add_whole(e, object));
    }
    return LAM_OK;
}

static void finish(extent *e) {
    LAMI_FREE_VECTOR(e->points);
    LAMI_FREE_VECTOR(e->objects);
}

static void add_object_box(lam_box *box, const lam_object *object) {
    const lam_shape *shape = lam_object_shape(object);
    if (!shape) {
        const lam_box drawn = lami_drawn_box(object);
        lami_box_add_box(box, &drawn);
        return;
    }
    const lam_array_data *data = lam_array_get_data(lam_shape_mesh(shape));
    for (size_t i = 0; i < data->vertex_count; i++) {
        const lam_vec3 point =
            lami_add(data->origin, lami_vec3_from_floats(&data->positions[3 * i]));
        lami_box_add_point(box, lami_map_point(&object->world, point));
    }
    const lam_topology *topology = lami_shape_known_topology(shape);
    for (size_t i = 0; topology && i < topology->edge_point_count; i++)
        lami_box_add_point(box, lami_map_point(&object->world, topology->edge_points[i]));
    for (size_t i = 0; topology && i < topology->corner_count; i++)
        lami_box_add_point(box, lami_map_point(&object->world, topology->corners[i].point));
}

lam_status lam_selection_get_box(lam_selection *selection, lam_box *out) {
    LAMI_NOT_NULL(out);
    *out = lami_box_empty();
    LAMI_NOT_NULL(selection);
    extent e = {0};
    const lam_status status = gather(&e, selection);
    for (size_t i = 0; status == LAM_OK && i < e.points.count; i++)
        lami_box_add_point(out, e.points.data[i]);
    for (size_t i = 0; status == LAM_OK && i < e.objects.count; i++)
        add_object_box(out, e.objects.data[i]);
    finish(&e);
    return status;
}

/* `carrier` is never displayed, and only carries the points to the fit. */
static lam_status fit(const extent *e, lam_structure *carrier, lam_view *view, double margin) {
    if (e->points.count > 0)
        LAMI_TRY(lami_add_primitives(carrier,
                                     LAM_DESC(lam_array_desc, .primitive = LAM_POINTS,
                                              .dynamic = true, .vertex_count = e->points.count,
                                              .double_positions = &e->points.data->x),
                                     NULL));
    LAMI_VECTOR(lam_structure *) structures = {0};
    lam_status status = LAMI_PUSH(structures, carrier);
    for (size_t i = 0; i < e->objects.count; i++) {
        const lami_presentation *cursor = NULL;
        for (lam_structure *s; status == LAM_OK &&
                               (s = lami_object_next_structure(e->objects.data[i], view, &cursor));)
            status = LAMI_PUSH(structures, s);
    }
    if (status == LAM_OK)
        status = lami_view_fit_structures(view, structures.data, structures.count, margin);
    LAMI_FREE_VECTOR(structures);
    return status;
}

lam_status lam_selection_fit(lam_selection *selection, lam_view *view, double margin) {
    LAMI_NOT_NULL(selection);
    LAMI_NOT_NULL(view);
    lami_manager *manager = &selection->state->context->manager;
    LAMI_REQUIRE(lam_view_scene(view) == manager->scene, "The view shows another context");
    lam_structure *carrier;
    LAMI_TRY(lam_structure_create(manager->scene, &carrier));
    extent e = {0};
    lam_status status = gather(&e, selection);
    if (status == LAM_OK)
        status = fit(&e, carrier, view, margin);
    finish(&e);
    lam_structure_unref(carrier);
    return status;
}
