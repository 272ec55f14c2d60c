#include "tests/exchange/saved_scene.h"

#include <lamina/capping.h>
#include <lamina/dimension.h>
#include <lamina/elements.h>
#include <lamina/measurement.h>
#include <lamina/note.h>
#include <lamina/pmi.h>
#include <lamina/properties.h>
#include <lamina/solids.h>

#define BLOCK_ID 0xF122334455667788U
#define FACE_ID 0xFFFFFFFF00000001U
#define ODD_NAME "\"Ø\"\\ 軸 </script>\n"

static const float square[] = {0, 0, 0, 10, 0, 0, 10, 10, 0, 0, 10, 0};
static const uint32_t halves[] = {0, 1, 2, 0, 2, 3};
static const uint8_t colors[] = {255, 0, 0, 255, 0, 255, 0, 255, 1, 2, 3, 255, 9, 9, 9, 128};
static const lam_transform shear = {{{1, 0.5, 0, 40}, {0, 1, 0.25, 0}, {0, 0, -2, 16}}};

test_stage test_stage_open(void) {
    test_stage stage;
    cr_ok(lam_context_create(NULL, &stage.context));
    cr_ok(lam_view_create(lam_context_scene(stage.context), NULL, &stage.view));
    cr_ok(lam_view_set_viewport(stage.view, (lam_rect){0, 0, 240, 180}));
    return stage;
}

void test_stage_close(test_stage stage) {
    lam_view_destroy(stage.view);
    lam_context_destroy(stage.context);
}

/* These two take over the caller's reference. */
static lam_object *add(lam_object *parent, lam_object *child, const char *name) {
    cr_ok(lam_object_set_name(child, name));
    cr_ok(lam_object_add_child(parent, child));
    lam_object_unref(child);
    return child;
}

static lam_object *add_part(lam_object *parent, lam_shape *shape, const char *name, double x,
                            double y) {
    lam_object *part;
    cr_ok(lam_object_create_shape(shape, &part));
    lam_shape_unref(shape);
    cr_ok(lam_object_set_transform(part, lam_transform_translation((lam_vec3){x, y, 0})));
    return add(parent, part, name);
}

static lam_object *find(lam_object *root, const char *name) {
    lam_object *object = root;
    while (strcmp(lam_object_name(object), name) != 0)
        object = lam_object_next(object, root);
    return object;
}

static void add_block(lam_object *root) {
    lam_shape *shape;
    cr_ok(lam_shape_create_box((lam_vec3){0, 0, 0}, (lam_vec3){10, 20, 30}, &shape));
    cr_ok(lam_shape_set_properties(
        shape, LAM_DESC(lam_shape_properties, .volume = 6000, .area = 2200, .centroid = {5, 10, 15},
                        .extents = &(lam_extent){{0, 0, 1}, 0, 30}, .extent_count = 1)));
    lam_object *block = add_part(root, shape, "block", 0, 0);
    cr_ok(lam_object_set_id(block, BLOCK_ID));
    cr_ok(lam_object_set_color(block, lam_rgb(0xC03020)));
    cr_ok(lam_object_set_element_color(block, LAM_OWNER_FACE, 1, lam_rgb(0x00FF80)));
    cr_ok(lam_object_set_element_hidden(block, LAM_OWNER_EDGE, 3, true));
    cr_ok(lam_object_set_edge_style(block, LAM_DESC(lam_edge_style, .color = {0, 0, 1, 1},
                                                    .seam = LAM_EDGES_THIN, .dash_hidden = true)));
    cr_ok(lam_object_set_line_width(block, 2.5));
    cr_ok(lam_object_set_priority(block, 7));
    cr_ok(lam_object_set_unclipped(block, true));
}

static void add_pins(lam_object *root) {
    lam_object *pins, *copy;
    lam_shape *shape;
    cr_ok(lam_object_create_group(&pins));
    cr_ok(lam_object_set_transparency(add(root, pins, "pins"), 0.25));
    cr_ok(lam_shape_create_cylinder(2, 8, LAM_DESC(lam_facet_desc, .facet_angle = 45), &shape));
    lam_object *pin = add_part(pins, shape, "pin", 20, 0);
    cr_ok(lam_object_set_material(pin, lam_material_named("brass")));
    cr_ok(lam_object_create_instance(pin, &copy));
    cr_ok(lam_object_set_transform(add(pins, copy, "sheared"), shear));
    cr_ok(lam_object_create_instance(pin, &copy));
    cr_ok(lam_object_start_erased(add(pins, copy, "spare")));
    cr_ok(lam_object_set_clip_planes(pin, &(lam_clip_plane){{0, 0, -1, 7}}, 1));
}

static void add_rounds(lam_object *root) {
    const lam_facet_desc coarse = {sizeof coarse, 90};
    lam_object *rounds;
    lam_shape *shape;
    cr_ok(lam_object_create_group(&rounds));
    add(root, rounds, "rounds");
    cr_ok(lam_shape_create_cone(4, 2, 8, &coarse, &shape));
    cr_ok(lam_object_set_display_mode(add_part(rounds, shape, "cone", 20, 20), LAM_DISPLAY_GHOST));
    cr_ok(lam_shape_create_sphere(3, &coarse, &shape));
    cr_ok(lam_object_set_shading(add_part(rounds, shape, "ball", 30, 20), LAM_SHADING_UNLIT));
    cr_ok(lam_shape_create_torus(4, 1, &coarse, &shape));
    lam_object *ring = add_part(rounds, shape, "ring", 40, 20);
    cr_ok(lam_object_set_back_face_culling(ring, true));
    cr_ok(lam_object_set_depth_offset(ring, -2));
    cr_ok(lam_object_set_layer(ring, LAM_LAYER_TOP));
    cr_ok(lam_object_set_explosion(rounds, 0.5));
}

/* Two coloured faces on one flat spline, with a spline for an edge and a loose half ellipse. */
static void add_patch(lam_object *root) {
    static const double flat[] = {0, 0,  1, 1, 0,  0, 1, 1, 0,  0,  0, 1,
                                  0, 10, 0, 1, 10, 0, 0, 1, 10, 10, 0, 1};
    static const double straight[] = {0, 0, 1, 1, 0, 0, 0, 1, 10, 10, 0, 1};
    const lam_surface surface = {LAM_SURFACE_SPLINE, .u_last = 1, .v_last = 1,
                                 .spline = {1, 2, 1, 2, flat}};
    const lam_face faces[] = {{FACE_ID, 0, 1, .color = {1, 1, 0, 1}},
                              {7, 1, 1, .color = {0, 1, 1, 0.5F}}};
    const lam_edge edges[] = {{11, 0, 2, LAM_EDGE_TANGENT, 2, {0, 1}}, {12, 2, 3, LAM_EDGE_FREE}};
    const lam_curve curves[] = {{LAM_CURVE_SPLINE, .last = 1, .spline = {1, 2, 0, 0, straight}},
                                {LAM_CURVE_ELLIPSE, .last = 3.141592653589793, .origin = {5, 12, 0},
                                 .axis = {0, 0, 1}, .x_axis = {1, 0, 0}, .radius = 5,
                                 .minor_radius = 2}};
    const lam_vec3 points[] = {{0, 0, 0}, {10, 10, 0}, {10, 12, 0}, {5, 14, 0}, {0, 12, 0}};
    lam_shape *shape;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 4, .positions = square, .index_count = 6,
                 .indices = halves, .face_count = 2, .faces = faces, .edge_count = 2,
                 .edges = edges, .edge_point_count = 5, .edge_points = points, .corner_count = 1,
                 .corners = &(lam_vertex){21, {10, 10, 0}},
                 .surfaces = (const lam_surface[]){surface, surface}, .curves = curves,
                 .aggregate_count = 1,
                 .aggregates = &(lam_aggregate){31, LAM_OWNER_WIRE, .member_count = 1},
                 .aggregate_member_count = 1, .aggregate_members = &(uint32_t){3}),
        &shape));
    add_part(root, shape, "patch", 0, 40);
}

static void add_meshes(lam_object *root) {
    lam_shape *shape;
    lam_image *image;
    cr_ok(
        lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 4, .positions = square,
                                  .colors = colors, .uvs = (const float[]){0, 1, 1, 1, 1, 0, 0, 0},
                                  .index_count = 6, .indices = halves, .crease_angle = 12),
                         &shape));
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 2, .height = 2, .pixels = colors),
                           &image));
    cr_ok(lam_object_set_material(
        add_part(root, shape, "decal", 15, 40),
        LAM_DESC(lam_material, .color = {1, 1, 1, 1}, .emissive = {2, 0, 0, 1}, .shininess = 9,
                 .roughness = 0.3F, .alpha_mode = LAM_ALPHA_MASK, .alpha_cutoff = 0.25F,
                 .wrap_u = LAM_WRAP_MIRROR, .nearest = true, .color_map = image,
                 .emissive_map = image, .metallic_roughness_map = image, .normal_map = image,
                 .occlusion_map = image)));
    lam_image_unref(image);
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 4, .positions = square,
                                    .colors = colors, .point_cloud = true),
                           &shape));
    add_part(root, shape, ODD_NAME, 30, 40);
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 3, .positions = square,
                                    .origin = {1e9 + 0.125, 0, 0}),
                           &shape));
    add_part(root, shape, "far", -1e9 + 45, 40);
}

static void add_annotations(lam_object *root) {
    lam_object *group, *object;
    lam_pmi_desc pmi = {
        sizeof pmi,
        "diameter",
        "Ø4 ±0.1",
        4,
        0.1,
        -0.1,
        .target_count = 1,
        .targets = &(lam_pmi_target){lam_object_shape(find(root, "pin")), 1, LAM_OWNER_FACE, 1},
        .kind = LAM_PMI_DIMENSION,
        .has_value = true};
    lam_array_desc drawing = {sizeof drawing, LAM_LINES, .vertex_count = 4, .positions = square,
                              .origin = {0, -15, 0}};
    cr_ok(lam_array_create(&drawing, &pmi.lines));
    drawing.primitive = LAM_TRIANGLES;
    drawing.vertex_count = 3;
    cr_ok(lam_array_create(&drawing, &pmi.triangles));
    cr_ok(lam_pmi_create_group(&group));
    add(root, group, "Annotations");
    cr_ok(lam_pmi_create(&pmi, &object));
    cr_ok(lam_object_create_instance(add(group, object, "size"), &object));
    add(group, object, "size again");
    lam_array_unref(pmi.lines);
    lam_array_unref(pmi.triangles);
    cr_ok(lam_dimension_create(LAM_DESC(lam_dimension_desc, .to = {0, 0, 30}, .offset = {-9, 0, 0},
                                        .unit = "mm", .precision = 1, .has_precision = true,
                                        .upper = 0.2, .tolerance = LAM_TOLERANCE_SYMMETRIC),
                               &object));
    add(root, object, "height");
    cr_ok(lam_note_create(LAM_DESC(lam_note_desc, .text = "A", .anchor = {5, 0, 30},
                                   .offset = {0, 0, 9}, .kind = LAM_NOTE_DATUM),
                          &object));
    add(root, object, "datum");
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "two\nlines", .position = {30, 0, 30},
                                    .valign = LAM_ALIGN_TOP, .priority = -3),
                           &object));
    add(root, object, "label");
}

static void set_up_view(test_stage stage) {
    lam_camera *camera = lam_view_camera(stage.view);
    cr_ok(lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(camera, 30));
    cr_ok(lam_camera_look_at(camera, (lam_vec3){90, -100, 90}, (lam_vec3){25, 20, 10},
                             (lam_vec3){0, 0, 1}));
    const lam_clip_plane corner[] = {{{0, 1, 0, 0}}, {{0, 0, -1, 4}, true}};
    cr_ok(lam_context_set_section(stage.context, stage.view, corner, 2));
    cr_ok(lam_context_set_section_style(stage.context,
                                        LAM_DESC(lam_section_style, .no_hatching = true)));
    cr_ok(lam_object_set_color(lam_context_defaults(stage.context), lam_rgb(0x8090A0)));
}

/* The pin's side is 8 mm from the block. */
static void measure_gap(test_stage stage, lam_object *root) {
    lam_object *gap;
    cr_ok(lam_measurement_create(
        LAM_DESC(lam_measurement_desc, .first = {find(root, "block"), LAM_FEATURE_SOLID},
                 .second = {find(root, "pin"), LAM_FEATURE_PART},
                 .format = {0.001, LAM_UNIT_INCH, 2, true}, .label = {15, -9, 5},
                 .quantity = LAM_QUANTITY_DISTANCE, .has_label = true),
        &gap));
    cr_ok(lam_object_set_name(gap, "gap"));
    cr_ok(lam_object_set_color(gap, lam_rgb(0x008000)));
    cr_ok(lam_context_display(stage.context, gap));
    lam_object_unref(gap);
}

lam_object *test_scene_display(test_stage stage) {
    lam_object *root;
    cr_ok(lam_object_create_group(&root));
    cr_ok(lam_object_set_name(root, "scene"));
    add_block(root);
    add_pins(root);
    add_rounds(root);
    add_patch(root);
    add_meshes(root);
    add_annotations(root);
    cr_ok(lam_context_display(stage.context, root));
    lam_object_unref(root);
    set_up_view(stage);
    measure_gap(stage, root);
    return root;
}

lam_status test_scene_save(test_stage stage, lam_object *root, void **bytes, size_t *size) {
    lam_object *shown = find(root, "size"), *hidden = find(root, "rounds");
    lam_saved_view *view;
    const lam_status made = lam_saved_view_create(
        LAM_DESC(lam_saved_view_desc, .name = "Front", .root = root, .eye = {0, -50, 0},
                 .up = {0, 0, 1}, .height = 80, .planes = &(lam_clip_plane){{1, 0, 0, -5}},
                 .plane_count = 1, .annotations = &shown, .annotation_count = 1, .hidden = &hidden,
                 .hidden_count = 1, .sets_parts = true, .uncapped = true),
        &view);
    if (made != LAM_OK)
        return made;
    const lam_layer_member members[] = {{find(root, "pins")},
                                        {find(root, "patch"), FACE_ID, LAM_OWNER_FACE}};
    const lam_model_layer *layer =
        LAM_DESC(lam_model_layer, .name = "Small parts", .members = members, .member_count = 2);
    const lam_status status = lam_object_save_memory(
        root,
        LAM_DESC(lam_save_desc, .info = LAM_DESC(lam_model_info, .format = "STEP", .unit = 0.001),
                 .view = stage.view, .views = &view, .view_count = 1, .layers = &layer,
                 .layer_count = 1),
        bytes, size);
    lam_saved_view_unref(view);
    return status;
}

static test_file take_file(const char *name, void *bytes, size_t size) {
    test_file file = {name};
    test_append(&file, bytes, size);
    lam_free(bytes);
    return file;
}

test_file test_scene_file(void) {
    const test_stage stage = test_stage_open();
    void *bytes = NULL;
    size_t size = 0;
    cr_ok(test_scene_save(stage, test_scene_display(stage), &bytes, &size));
    test_stage_close(stage);
    return take_file("scene.glb", bytes, size);
}

test_file test_save_tree(lam_object *root, const lam_save_desc *desc) {
    void *bytes;
    size_t size;
    cr_ok(lam_object_save_memory(root, desc, &bytes, &size));
    return take_file(memcmp(bytes, "glTF", 4) == 0 ? "saved.glb" : "saved.stl", bytes, size);
}

test_file test_edit_glb(test_file glb, const char *old_text, const char *new_text) {
    uint32_t size;
    memcpy(&size, glb.bytes + 12, 4);
    test_file json = test_replace((test_file){"", glb.bytes + 20, size}, old_text, new_text);
    test_append(&json, "   ", (4 - json.size % 4) % 4);
    test_file file = test_text(glb.name, "glTF");
    test_append_values(&file, uint32_t, 2, (uint32_t)(glb.size - size + json.size),
                       (uint32_t)json.size);
    test_append(&file, "JSON", 4);
    test_append(&file, json.bytes, json.size);
    test_append(&file, glb.bytes + 20 + size, glb.size - 20 - size);
    return file;
}

static const lam_topology *topology_of(const char *name) {
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(test_named(name)), &topology));
    return topology;
}

static const lam_surface *surface_of(const char *name, lam_surface_kind kind) {
    for (uint32_t i = 0; i < topology_of(name)->face_count; i++) {
        const lam_surface *surface = lam_shape_get_surface(lam_object_shape(test_named(name)), i);
        if (surface && surface->kind == kind)
            return surface;
    }
    cr_assert_fail("%s lacks a surface", name);
    return NULL;
}

static void check_block(void) {
    const lam_object *block = test_named("block");
    const lam_topology *topology = topology_of("block");
    cr_assert(lam_object_id(block) == BLOCK_ID);
    cr_assert(topology->face_count == 6 && topology->edge_count == 12 &&
              topology->corner_count == 8);
    cr_assert_eq(test_hex(lam_object_color(block)), 0xC03020FF);
    cr_assert_eq(test_hex(lam_object_element_color(block, LAM_OWNER_FACE, 1)), 0x00FF80FF);
    cr_assert(lam_object_is_element_hidden(block, LAM_OWNER_EDGE, 3));
    lam_edge_style edges = LAM_INIT(lam_edge_style);
    cr_ok(lam_object_get_edge_style(block, &edges));
    cr_assert(edges.color.b == 1 && edges.seam == LAM_EDGES_THIN && edges.dash_hidden);
    cr_assert(lam_object_line_width(block) == 2.5 && lam_object_priority(block) == 7 &&
              lam_object_is_unclipped(block));
    const lam_shape_properties *given = lam_shape_get_properties(lam_object_shape(block));
    cr_assert(given->volume == 6000 && given->area == 2200 && given->centroid.z == 15 &&
              given->extent_count == 1 && given->extents->high == 30);
}

static void check_pins_and_rounds(void) {
    const lam_object *pin = test_named("pin"), *sheared = test_named("sheared");
    cr_assert(lam_object_shape(pin) == lam_object_shape(sheared));
    for (int i = 0; i < 12; i++)
        cr_near(lam_object_transform(sheared).m[i / 4][i % 4], shear.m[i / 4][i % 4], 0);
    cr_assert(lam_object_material(sheared)->metallic == 1 &&
              lam_object_transparency(sheared) == 0.25);
    cr_assert(lam_object_starts_erased(test_named("spare")) && !lam_object_starts_erased(pin));
    const lam_clip_plane *planes;
    cr_assert(lam_object_clip_planes(pin, &planes) == 1 && planes->plane.d == 7);
    cr_near(surface_of("pin", LAM_SURFACE_CYLINDER)->radius, 2, 0);
    cr_near(surface_of("cone", LAM_SURFACE_CONE)->slope, -0.25, 1e-15);
    cr_near(surface_of("ball", LAM_SURFACE_SPHERE)->radius, 3, 1e-15);
    cr_near(surface_of("ring", LAM_SURFACE_TORUS)->minor_radius, 1, 1e-15);
    const lam_object *ring = test_named("ring");
    cr_assert(lam_object_back_face_culling(ring) && lam_object_depth_offset(ring) == -2 &&
              lam_object_layer(ring) == LAM_LAYER_TOP);
    cr_assert(lam_object_display_mode(test_named("cone")) == LAM_DISPLAY_GHOST &&
              lam_object_shading(test_named("ball")) == LAM_SHADING_UNLIT);
    cr_assert(lam_object_explosion(test_named("rounds")) == 0.5 &&
              lam_object_transform(ring).m[0][3] == 40);
}

static void check_patch(void) {
    const lam_topology *t = topology_of("patch");
    const lam_shape *shape = lam_object_shape(test_named("patch"));
    cr_assert(t->faces[0].id == FACE_ID && t->faces[1].id == 7 && t->faces[1].color.a == 0.5F);
    cr_assert(t->edges[0].edge_class == LAM_EDGE_TANGENT && t->edges[0].faces[1] == 1 &&
              t->edges[1].id == 12 && t->corners->id == 21);
    cr_assert(t->aggregates->id == 31 && t->aggregates->kind == LAM_OWNER_WIRE &&
              t->aggregate_members[0] == 3);
    cr_assert(!t->has_given_normals && !t->has_given_solids);
    lam_surface_point on_face;
    lam_curve_point on_edge;
    cr_ok(lam_surface_evaluate(lam_shape_get_surface(shape, 1), 0.25, 0.5, &on_face));
    cr_near_vec3(on_face.point, ((lam_vec3){2.5, 5, 0}), 1e-14);
    cr_ok(lam_curve_evaluate(lam_shape_get_curve(shape, 0), 0.5, &on_edge));
    cr_near_vec3(on_edge.point, ((lam_vec3){5, 5, 0}), 1e-14);
    cr_ok(lam_curve_evaluate(lam_shape_get_curve(shape, 1), 3.141592653589793 / 2, &on_edge));
    cr_near_vec3(on_edge.point, ((lam_vec3){5, 14, 0}), 1e-14);
}

static void check_meshes(void) {
    const lam_shape *decal = lam_object_shape(test_named("decal"));
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(decal));
    cr_assert(memcmp(mesh->colors, colors, sizeof colors) == 0 && mesh->uvs[2] == 1 &&
              lam_shape_crease_angle(decal) == 12);
    const lam_material *m = lam_object_material(test_named("decal"));
    cr_assert(m->emissive.r == 2 && m->shininess == 9 && m->roughness == 0.3F &&
              m->alpha_mode == LAM_ALPHA_MASK && m->alpha_cutoff == 0.25F &&
              m->wrap_u == LAM_WRAP_MIRROR && m->wrap_v == LAM_WRAP_REPEAT && m->nearest);
    cr_assert(m->color_map == m->occlusion_map && m->color_map == m->emissive_map &&
              m->color_map == m->metallic_roughness_map && m->color_map == m->normal_map);
    cr_assert(memcmp(lam_image_pixels(m->color_map), colors, sizeof colors) == 0);
    cr_assert(lam_shape_get_kind(lam_object_shape(test_named(ODD_NAME))) == LAM_SHAPE_POINT_CLOUD);
    cr_near(lam_object_box(test_named("far")).min.x, 45.125, 0);
}

static void check_annotations(void) {
    const lam_object *size = test_named("size");
    const lam_pmi_desc *pmi = lam_pmi_get(size);
    cr_assert(pmi == lam_pmi_get(test_named("size again")));
    cr_assert(pmi->kind == LAM_PMI_DIMENSION && pmi->has_value && pmi->value == 4 &&
              pmi->upper == 0.1 && pmi->lower == -0.1);
    cr_assert_str_eq(pmi->type, "diameter");
    cr_assert_str_eq(pmi->text, "Ø4 ±0.1");
    cr_assert(lam_array_get_data(pmi->lines)->primitive_count == 2 &&
              lam_array_box(pmi->triangles).min.y == -15);
    cr_assert(lam_pmi_target_object(size, 0) == test_named("sheared") && pmi->targets->id == 1 &&
              pmi->targets->kind == LAM_OWNER_FACE);
    cr_assert(lam_object_is_annotation(test_named("Annotations")));
    cr_assert_str_eq(lam_dimension_text(test_named("height")), "30.0 ±0.2 mm");
    lam_note_desc note = LAM_INIT(lam_note_desc);
    lam_text_desc label = LAM_INIT(lam_text_desc);
    cr_ok(lam_note_get(test_named("datum"), &note));
    cr_ok(lam_label_get(test_named("label"), &label));
    cr_assert(note.kind == LAM_NOTE_DATUM && note.offset.z == 9 && label.priority == -3 &&
              label.valign == LAM_ALIGN_TOP);
    cr_assert_str_eq(label.text, "two\nlines");
}

static void check_view_and_layer(const lam_model *model) {
    cr_assert(lam_model_view_count(model) == 1 && lam_model_layer_count(model) == 1);
    const lam_saved_view_desc *view = lam_saved_view_get(lam_model_view(model, 0));
    cr_assert_str_eq(view->name, "Front");
    cr_assert(view->root == lam_model_root(model) && view->eye.y == -50 && view->height == 80 &&
              view->fov == 0 && view->sets_parts && view->uncapped);
    cr_assert(view->plane_count == 1 && view->planes->plane.d == -5);
    cr_assert(view->annotation_count == 1 && *view->annotations == test_named("size") &&
              view->hidden_count == 1 && *view->hidden == test_named("rounds"));
    const lam_model_layer *layer = lam_model_get_layer(model, 0);
    cr_assert_str_eq(layer->name, "Small parts");
    cr_assert(layer->member_count == 2 && layer->members[0].object == test_named("pins") &&
              layer->members[1].id == FACE_ID && layer->members[1].kind == LAM_OWNER_FACE);
}

static void check_gap(const lam_context *context) {
    cr_assert_eq(lam_context_measurement_count(context), 1);
    lam_object *gap = lam_context_measurement(context, 0);
    lam_measurement_desc desc = LAM_INIT(lam_measurement_desc);
    lam_measures measures = LAM_INIT(lam_measures);
    cr_ok(lam_measurement_get(gap, &desc));
    cr_ok(lam_measurement_get_measures(gap, &measures));
    cr_assert(desc.first.object == test_named("block") && desc.second.kind == LAM_FEATURE_PART &&
              desc.format.unit == LAM_UNIT_INCH && desc.format.decimals == 2 && desc.label.y == -9);
    cr_near(measures.values[desc.quantity].value, 8, 1e-6);
    cr_assert_str_eq(lam_object_name(gap), "gap");
    cr_assert_eq(test_hex(lam_object_color(gap)), 0x008000FF);
}

static void check_state(const lam_model *model) {
    const test_stage stage = test_stage_open();
    cr_ok(lam_model_restore(model, stage.view, LAM_STATE_ALL));
    const lam_camera *camera = lam_view_camera(stage.view);
    cr_assert(lam_camera_projection(camera) == LAM_PERSPECTIVE && lam_camera_fov(camera) == 30);
    cr_near_vec3(lam_camera_eye(camera), ((lam_vec3){90, -100, 90}), 1e-12);
    cr_near_vec3(lam_camera_target(camera), ((lam_vec3){25, 20, 10}), 1e-12);
    const lam_clip_plane *planes;
    cr_assert(lam_view_clip_planes(stage.view, &planes) == 2 && planes[1].chained &&
              planes[1].plane.d == 4 && lam_context_has_section(stage.context, stage.view));
    lam_section_style caps = LAM_INIT(lam_section_style);
    cr_ok(lam_context_get_section_style(stage.context, &caps));
    cr_assert(caps.no_hatching);
    check_gap(stage.context);
    cr_assert_eq(test_hex(lam_object_color(test_named("ball"))), 0x8090A0FF);
    cr_assert(lam_context_status(stage.context, test_named("spare")) == LAM_OBJECT_ERASED &&
              lam_context_status(stage.context, test_named("size")) == LAM_OBJECT_DISPLAYED);
    test_stage_close(stage);
}

void test_scene_check(void) {
    const lam_model *model = test_model();
    const lam_model_info *info = lam_model_get_info(model);
    cr_assert(lam_model_warning_count(model) == 0, "%s", lam_model_warning(model, 0));
    cr_assert_str_eq(info->format, "STEP");
    cr_assert_str_eq(lam_object_name(lam_model_root(model)), "scene");
    cr_assert(info->unit == 0.001 && info->up == LAM_UP_Z);
    cr_assert(info->objects == 11 && info->shapes == 9 && info->points == 4 && info->lines == 2 &&
              info->annotations == 2);
    cr_near_vec3(info->box.max, ((lam_vec3){55.125, 54, 30}), 0);
    check_block();
    check_pins_and_rounds();
    check_patch();
    check_meshes();
    check_annotations();
    check_view_and_layer(model);
    check_state(model);
}
