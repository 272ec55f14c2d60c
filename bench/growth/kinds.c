/* Each thing covers the centre of its cell, or passes through it, so that a pick there finds it. */
#include "growth.h"

#include <math.h>
#include <stdio.h>

static const lam_facet_desc coarse = {.struct_size = sizeof coarse, .facet_angle = 30};

static void *room_for(size_t count, size_t size) {
    void *room = lam_alloc(count, size);
    check(room ? LAM_OK : LAM_ERROR_MEMORY);
    return room;
}

static lam_vec3 beside(size_t index, double x, double y, double z) {
    return lam_vec3_add(cell_center(index), (lam_vec3){x, y, z});
}

static lam_object *placed(lam_object *object, lam_vec3 position) {
    check(lam_object_set_transform(object, lam_transform_translation(position)));
    return object;
}

/* Takes the caller's reference to the shape. */
static lam_object *object_for(lam_shape *shape) {
    lam_object *object;
    check(lam_object_create_shape(shape, &object));
    lam_shape_unref(shape);
    return object;
}

lam_object *make_part(stage *s, size_t index) {
    if (!s->shape)
        check(lam_shape_create_cylinder(1.2, 1, &coarse, &s->shape));
    return placed(object_for(lam_shape_ref(s->shape)), beside(index, 0, 0, -1));
}

static lam_object *make_unique_part(stage *s, size_t index) {
    lam_shape *shape;
    const double half = 1 + 0.4 * (double)index / (double)s->size;
    check(lam_shape_create_box(beside(index, -half, -1, -1), beside(index, half, 1, 0), &shape));
    return object_for(shape);
}

static lam_object *make_stacked_part(stage *s, size_t index) {
    const size_t side = (size_t)cbrt((double)s->size);
    const size_t layer = index / (side * side);
    return placed(make_part(s, 0), beside(index % (side * side), 0, 0, -1 - PITCH * (double)layer));
}

static lam_object *make_translucent_part(stage *s, size_t index) {
    lam_object *part = make_part(s, index);
    check(lam_object_set_transparency(part, 0.5F));
    return part;
}

static lam_object *make_part_with_same_id(stage *s, size_t index) {
    lam_object *part = make_part(s, index);
    check(lam_object_set_id(part, 7));
    return part;
}

static void adopt(lam_object *parent, lam_object *child) {
    check(lam_object_add_child(parent, child));
    lam_object_unref(child);
}

/* Of a subassembly of two parts. */
static lam_object *make_instance(stage *s, size_t index) {
    if (!s->original) {
        check(lam_object_create_group(&s->original));
        adopt(s->original, make_part(s, 0));
        adopt(s->original, placed(make_part(s, 0), (lam_vec3){0.5, 0.5, -2}));
    }
    lam_object *instance;
    check(lam_object_create_instance(s->original, &instance));
    return placed(instance, cell_center(index));
}

static void pick_as_one(stage *s) {
    lam_object_set_picked_whole(s->root, true);
}

static void cut_open(stage *s) {
    check(lam_context_set_section(s->context, s->view, &(lam_clip_plane){{0, 0, -1, -0.25}}, 1));
}

static void hide_lines(stage *s) {
    check(lam_context_set_display_mode(s->context, NULL, LAM_DISPLAY_HIDDEN_LINE));
}

static void show_wires(stage *s) {
    check(lam_context_set_display_mode(s->context, NULL, LAM_DISPLAY_WIREFRAME));
}

/* Puts a box around the lattice, which hides all that is on it. */
static void enclose(stage *s) {
    const double half = PITCH * (double)(side_of(s) + 2) / 2;
    lam_shape *shape;
    check(lam_shape_create_box((lam_vec3){-half, -half, -2}, (lam_vec3){half, half, 0.1 * half},
                               &shape));
    lam_object *housing = object_for(shape);
    adopt(s->root, housing);
    check(lam_context_display(s->context, housing));
}

/* A square face with a free rim, as a surface model has many. */
static lam_object *make_open_face(stage *s, size_t index) {
    static const lam_vec3 rim[] = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {-1, -1, 0}};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const lam_face face = {.id = 1, .triangle_count = 2};
    lam_edge edges[4];
    for (uint32_t i = 0; i < 4; i++)
        edges[i] = (lam_edge){
            .id = i + 1, .first_point = i, .point_count = 2, .edge_class = LAM_EDGE_FREE};
    if (!s->shape)
        check(lam_shape_create(
            LAM_DESC(lam_shape_desc, .vertex_count = 4, .double_positions = &rim->x,
                     .index_count = 6, .indices = indices, .face_count = 1, .faces = &face,
                     .edge_count = 4, .edges = edges, .edge_point_count = 5, .edge_points = rim),
            &s->shape));
    return placed(object_for(lam_shape_ref(s->shape)), cell_center(index));
}

static lam_object *make_text(size_t index, bool in_plane, bool gives_way) {
    char text[24];
    snprintf(text, sizeof text, "H%05zu", index);
    lam_object *label;
    check(lam_label_create(LAM_DESC(lam_text_desc, .text = text, .position = cell_center(index),
                                    .right = {in_plane, 0, 0}, .up = {0, in_plane, 0},
                                    .size = in_plane ? 0.9 : 0, .align = LAM_ALIGN_CENTER,
                                    .valign = LAM_ALIGN_MIDDLE, .gives_way = gives_way),
                           &label));
    return label;
}

static lam_object *make_label(stage *s, size_t index) {
    (void)s;
    return make_text(index, false, false);
}

static lam_object *make_plane_text(stage *s, size_t index) {
    (void)s;
    return make_text(index, true, false);
}

static lam_object *make_yielding_label(stage *s, size_t index) {
    (void)s;
    return make_text(index, false, true);
}

static lam_object *make_point(stage *s, size_t index) {
    (void)s;
    lam_object *point;
    check(lam_point_create(LAM_DESC(lam_point_desc, .position = cell_center(index)), &point));
    return point;
}

static lam_object *make_note(stage *s, size_t index) {
    (void)s;
    lam_object *note;
    check(lam_note_create(LAM_DESC(lam_note_desc, .kind = LAM_NOTE_BALLOON, .text = "12",
                                   .anchor = cell_center(index)),
                          &note));
    return note;
}

/* Its symbol stands above and to the right of its anchor. */
static lam_object *make_constraint(stage *s, size_t index) {
    (void)s;
    lam_object *constraint;
    check(
        lam_constraint_create(LAM_DESC(lam_constraint_desc, .anchor = beside(index, -1.5, -1.5, 0),
                                       .kind = (lam_constraint_kind)(index % 10)),
                              &constraint));
    return constraint;
}

static lam_object *make_dimension(stage *s, size_t index) {
    (void)s;
    lam_object *dimension;
    check(lam_dimension_create(LAM_DESC(lam_dimension_desc, .from = beside(index, -1.5, -1, 0),
                                        .to = beside(index, 1.5, -1, 0), .offset = {0, 1, 0}),
                               &dimension));
    return dimension;
}

static lam_object *make_curve(stage *s, size_t index) {
    (void)s;
    lam_object *curve;
    if (index % 4 == 3)
        check(lam_circle_create(LAM_DESC(lam_circle_desc, .center = beside(index, -1, 0, 0),
                                         .normal = {0, 0, 1}, .radius = 1, .sweep = 180),
                                &curve));
    else
        check(lam_line_create(LAM_DESC(lam_line_desc, .from = cell_center(index),
                                       .to = beside(index, 3, (double)(index % 3), 0)),
                              &curve));
    return curve;
}

static lam_object *make_spline(stage *s, size_t index) {
    (void)s;
    const lam_vec3 points[] = {cell_center(index), beside(index, 1, 1, 0), beside(index, 2, -1, 0),
                               beside(index, 3, 0, 0)};
    lam_object *spline;
    check(lam_spline_create(LAM_DESC(lam_spline_desc, .points = points, .count = 4), &spline));
    return spline;
}

static lam_object *make_area(stage *s, size_t index) {
    (void)s;
    const lam_vec3 corners[] = {beside(index, -1, -1, 0), beside(index, 2, -1, 0),
                                beside(index, 0, 2, 0)};
    lam_object *outline;
    lam_object *area;
    check(lam_polyline_create(
        LAM_DESC(lam_polyline_desc, .points = corners, .count = 3, .closed = true), &outline));
    check(lam_area_create(LAM_DESC(lam_area_desc, .figures = &outline, .figure_count = 1), &area));
    lam_object_unref(outline);
    return area;
}

static lam_object *make_trihedron(stage *s, size_t index) {
    (void)s;
    lam_object *trihedron;
    check(lam_trihedron_create(
        LAM_DESC(lam_trihedron_desc, .origin = cell_center(index), .size = 20), &trihedron));
    return trihedron;
}

/* What a review shows at once: mostly parts, and some of every annotation. */
static lam_object *make_anything(stage *s, size_t index) {
    lam_object *(*const makers[])(stage *, size_t) = {
        make_part,  make_curve, make_part, make_label,     make_part,
        make_point, make_part,  make_part, make_dimension, make_translucent_part,
        make_curve};
    return makers[index % (sizeof makers / sizeof *makers)](s, index);
}

/* The corners of the cells, row by row, as a gently waving sheet. */
static float *make_corners(size_t side) {
    float *corners = room_for(3 * (side + 1) * (side + 1), sizeof *corners);
    for (size_t i = 0; i < (side + 1) * (side + 1); i++) {
        const size_t row = i / (side + 1);
        const double x = PITCH * ((double)(i % (side + 1)) - (double)side / 2);
        const double y = PITCH * ((double)row - (double)side / 2);
        corners[3 * i] = (float)x;
        corners[3 * i + 1] = (float)y;
        corners[3 * i + 2] = (float)(0.2 * sin(x / 5) * cos(y / 7));
    }
    return corners;
}

/* Two triangles for each cell, as a face of its own or in a bare mesh. */
static lam_shape *make_sheet(size_t side, bool has_faces) {
    float *corners = make_corners(side);
    uint32_t *indices = room_for(6 * side * side, sizeof *indices);
    lam_face *faces = has_faces ? room_for(side * side, sizeof *faces) : NULL;
    for (uint32_t cell = 0; cell < side * side; cell++) {
        const uint32_t low = cell + cell / (uint32_t)side;
        const uint32_t high = low + (uint32_t)side + 1;
        const uint32_t two[] = {low, low + 1, high + 1, low, high + 1, high};
        for (size_t i = 0; i < 6; i++)
            indices[6 * (size_t)cell + i] = two[i];
        if (faces)
            faces[cell] =
                (lam_face){.id = cell + 1, .first_triangle = 2 * cell, .triangle_count = 2};
    }
    lam_shape *shape;
    check(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = (side + 1) * (side + 1),
                                    .positions = corners, .index_count = 6 * side * side,
                                    .indices = indices, .face_count = faces ? side * side : 0,
                                    .faces = faces),
                           &shape));
    lam_free(corners);
    lam_free(indices);
    lam_free(faces);
    return shape;
}

static lam_object *make_faces(stage *s) {
    return object_for(make_sheet(side_of(s), true));
}

static lam_object *make_mesh(stage *s) {
    return object_for(make_sheet(side_of(s), false));
}

static lam_object *make_scalar_mesh(stage *s) {
    lam_shape *sheet = make_sheet(side_of(s), false);
    const lam_array_data *data = lam_array_get_data(lam_shape_mesh(sheet));
    float *values = room_for(data->vertex_count, sizeof *values);
    for (size_t i = 0; i < data->vertex_count; i++)
        values[i] = data->positions[3 * i + 2];
    lam_object *mesh;
    check(lam_scalar_mesh_create(LAM_DESC(lam_scalar_mesh_desc, .mesh = lam_shape_mesh(sheet),
                                          .values = values, .value_count = data->vertex_count),
                                 &mesh));
    lam_free(values);
    lam_shape_unref(sheet);
    return mesh;
}

/* A slab of finite elements, one brick to a cell. */
static lam_object *make_elements(stage *s) {
    const size_t side = side_of(s);
    const size_t level = (side + 1) * (side + 1);
    float *corners = make_corners(side);
    lam_vec3 *nodes = room_for(2 * level, sizeof *nodes);
    for (size_t i = 0; i < level; i++) {
        nodes[i] = (lam_vec3){corners[3 * i], corners[3 * i + 1], -1};
        nodes[level + i] = (lam_vec3){corners[3 * i], corners[3 * i + 1], 0};
    }
    uint64_t *bricks = room_for(8 * side * side, sizeof *bricks);
    for (size_t i = 0; i < 8 * side * side; i++) {
        const size_t low = i / 8 + i / 8 / side;
        const size_t base[] = {low, low + 1, low + side + 2, low + side + 1};
        bricks[i] = base[i % 4] + (i % 8 < 4 ? 0 : level);
    }
    lam_object *mesh;
    check(
        lam_results_create(LAM_DESC(lam_results_desc, .node_count = 2 * level, .positions = nodes,
                                    .element_count = side * side, .kind = LAM_HEXAHEDRON_8,
                                    .connectivity = bricks, .connectivity_count = 8 * side * side),
                           &mesh));
    lam_free(corners);
    lam_free(nodes);
    lam_free(bricks);
    return mesh;
}

/* One solid with a hole in each cell, whose rim passes through the centre. */
static lam_object *make_plate(stage *s) {
    const double half = PITCH * (double)(side_of(s) + 2) / 2;
    const lam_profile_point outline[] = {
        {-half, -half}, {half, -half}, {half, half}, {-half, half}};
    lam_profile *loops = room_for(s->size + 1, sizeof *loops);
    lam_profile_point *rims = room_for(2 * s->size, sizeof *rims);
    for (size_t i = 0; i < s->size; i++) {
        const lam_vec3 center = cell_center(i);
        rims[2 * i] = (lam_profile_point){center.x, center.y, 180};
        rims[2 * i + 1] = (lam_profile_point){center.x + 2, center.y, 180};
        loops[i] = (lam_profile){&rims[2 * i], 2};
    }
    loops[s->size] = (lam_profile){outline, 4};
    lam_shape *shape;
    check(lam_shape_create_extrusion(loops, s->size + 1, 1, &coarse, &shape));
    lam_free(loops);
    lam_free(rims);
    return placed(object_for(shape), (lam_vec3){0, 0, -1});
}

static lam_vec3 *make_centers(const stage *s) {
    lam_vec3 *points = room_for(s->size, sizeof *points);
    for (size_t i = 0; i < s->size; i++)
        points[i] = cell_center(i);
    return points;
}

/* A hexahedron under each cell, coloured by height and ready to be deformed. */
static lam_object *make_results(stage *s) {
    static const double corners[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const size_t count = 8 * s->size;
    lam_vec3 *positions = room_for(count, sizeof *positions);
    uint64_t *nodes = room_for(count, sizeof *nodes);
    float *numbers = room_for(3 * count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        const lam_vec3 corner = {corners[i % 4][0], corners[i % 4][1], i % 8 < 4 ? -1 : 0};
        positions[i] = lam_vec3_add(cell_center(i / 8), corner);
        nodes[i] = i;
    }
    lam_object *mesh;
    check(lam_results_create(LAM_DESC(lam_results_desc, .node_count = count, .positions = positions,
                                      .element_count = s->size, .kind = LAM_HEXAHEDRON_8,
                                      .connectivity = nodes, .connectivity_count = count),
                             &mesh));
    check(lam_results_set_displacements(mesh, numbers, count));
    for (size_t i = 0; i < count; i++)
        numbers[i] = (float)positions[i].z;
    check(lam_results_set_values(mesh,
                                 LAM_DESC(lam_results_values, .values = numbers, .count = count)));
    lam_free(positions);
    lam_free(nodes);
    lam_free(numbers);
    return mesh;
}

static lam_object *make_polyline(stage *s) {
    lam_vec3 *points = make_centers(s);
    lam_object *polyline;
    check(lam_polyline_create(LAM_DESC(lam_polyline_desc, .points = points, .count = s->size),
                              &polyline));
    lam_free(points);
    return polyline;
}

static lam_object *make_cloud(stage *s) {
    lam_vec3 *points = make_centers(s);
    lam_array *array;
    check(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_POINTS,
                                    .vertex_count = s->size, .double_positions = &points->x),
                           &array));
    lam_object *cloud;
    check(lam_point_cloud_create(LAM_DESC(lam_point_cloud_desc, .points = array), &cloud));
    lam_array_unref(array);
    lam_free(points);
    return cloud;
}

static const lam_object_class batch_class;

static lam_status compute_batch(lam_object *self, int mode, lam_builder *builder) {
    (void)mode;
    lam_builder_add(builder, *(lam_array **)lam_object_data(self, &batch_class), NULL);
    return LAM_OK;
}

static lam_status offer_batch(lam_object *self, int mode, lam_selection_builder *builder) {
    (void)self;
    (void)mode;
    lam_selection_builder_add_presentation(builder);
    return LAM_OK;
}

static void finish_batch(lam_object *self) {
    lam_array_unref(*(lam_array **)lam_object_data(self, &batch_class));
}

static const lam_object_class batch_class = {.struct_size = sizeof batch_class,
                                             .name = "batch",
                                             .data_size = sizeof(lam_array *),
                                             .compute = compute_batch,
                                             .compute_selection = offer_batch,
                                             .finalize = finish_batch};

lam_object *make_batch(const lam_vec3 *ends, const uint32_t *elements, size_t line_count) {
    lam_object *batch;
    check(lam_object_create(&batch_class, &batch));
    check(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                    .vertex_count = 2 * line_count, .double_positions = &ends->x,
                                    .elements = elements),
                           lam_object_data(batch, &batch_class)));
    return batch;
}

static lam_object *make_batched_lines(stage *s) {
    lam_vec3 *ends = room_for(2 * s->size, sizeof *ends);
    uint32_t *elements = room_for(s->size, sizeof *elements);
    for (size_t i = 0; i < s->size; i++) {
        ends[2 * i] = cell_center(i);
        ends[2 * i + 1] = beside(i, 3, (double)(i % 3), 0);
        elements[i] = (uint32_t)i;
    }
    lam_object *batch = make_batch(ends, elements, s->size);
    lam_free(ends);
    lam_free(elements);
    return batch;
}

enum { PIECES = LAM_SELECT_FACES | LAM_SELECT_EDGES | LAM_SELECT_VERTICES };

const kind kinds[] = {
    {"parts", 4000, make_part, .traits = SOLID},
    {"unique", 2000, make_unique_part, .traits = SOLID},
    {"stacked", 2000, make_stacked_part, .traits = SOLID | DEEP},
    {"edges", 1000, make_part, .modes = PIECES},
    {"housed", 1000, make_part, .traits = UNSNAPPED, .modes = PIECES, .finish = enclose},
    {"open", 2000, make_open_face},
    {"instances", 2000, make_instance, .traits = SOLID},
    {"group", 4000, make_part, .traits = ONE_OWNER, .finish = pick_as_one, .test_size = 200},
    {"same-id", 4000, make_part_with_same_id},
    {"glass", 2000, make_translucent_part},
    {"wireframe", 2000, make_part, .finish = show_wires},
    {"section", 2000, make_part, .finish = cut_open},
    {"hidden-line", 400, make_part, .finish = hide_lines},
    {"faces", 20000, .make_all = make_faces, .traits = UNSNAPPED, .modes = LAM_SELECT_FACES,
     .test_size = 3000},
    {"plate", 400, .make_all = make_plate, .traits = SOLID, .modes = PIECES},
    {"mesh", 50000, .make_all = make_mesh, .traits = UNSNAPPED, .test_size = 13000},
    {"scalars", 50000, .make_all = make_scalar_mesh, .traits = UNSNAPPED, .test_size = 13000},
    {"elements", 5000, .make_all = make_elements, .traits = UNSNAPPED, .modes = LAM_SELECT_ELEMENTS,
     .test_size = 2500}, /* Both sizes are then highlighted in blocks. */
    {"results", 3000, .make_all = make_results, .traits = UNSNAPPED, .modes = LAM_SELECT_ELEMENTS},
    {"cloud", 100000, .make_all = make_cloud, .test_size = 7000},
    {"polyline", 20000, .make_all = make_polyline, .traits = FLAT, .test_size = 2000},
    {"batch", 20000, .make_all = make_batched_lines, .traits = FLAT, .modes = LAM_SELECT_PARTS,
     .test_size = 1000},
    {"curves", 4000, make_curve, .traits = FLAT, .test_size = 300},
    {"splines", 1000, make_spline, .traits = FLAT, .test_size = 300},
    {"areas", 1000, make_area, .traits = FLAT | UNSNAPPED},
    {"points", 4000, make_point, .traits = FLAT},
    {"labels", 2000, make_label, .traits = UNSNAPPED},
    {"give-way", 2000, make_yielding_label, .traits = UNSNAPPED | UNBANDED},
    {"texts", 1000, make_plane_text, .traits = FLAT | UNSNAPPED},
    {"dimensions", 500, make_dimension, .traits = UNSNAPPED},
    {"notes", 500, make_note, .traits = UNSNAPPED},
    {"constraints", 500, make_constraint, .traits = UNSNAPPED},
    {"trihedra", 500, make_trihedron, .traits = UNBANDED | UNSNAPPED},
    {"mixed", 2000, make_anything, .traits = SOLID},
    {0},
};
