/* What a STEP file holds besides exact shapes: properties, PMI, saved views, layers, and bodies
 * that are only triangles. */
#include "tests/exchange/saved_scene.h"

#include "base/base.h"
#include "base/linear.h"

#include <lamina/context.h>
#include <lamina/dimension.h>
#include <lamina/elements.h>
#include <lamina/note.h>
#include <lamina/pmi.h>
#include <lamina/properties.h>

#include <stdio.h>
#include <stdlib.h>

#define PI 3.14159265358979323846
#define WITH_PROPERTIES LAM_DESC(lam_read_desc, .properties = true)

TestSuite(step_pmi, .disabled = !HAVE_OCCT);

static lam_properties properties_of(const lam_object *object) {
    lam_properties properties = LAM_INIT(lam_properties);
    cr_ok(lam_object_get_properties(object, &properties));
    return properties;
}

/* The pin is a disc of radius 4, swept up to a half sphere about z = 30. */
static void check_pin(const lam_object *pin) {
    const lam_properties found = properties_of(pin);
    const lam_transform place = lam_object_world_transform(pin);
    const double shaft = PI * 16 * 30, dome = PI * 128 / 3;
    cr_assert(found.exact);
    cr_near(found.volume / (shaft + dome), 1, 1e-6);
    cr_near(found.area / (PI * (16 + 240 + 32)), 1, 1e-6);
    const lam_vec3 centroid = {0, 0, (shaft * 15 + dome * 31.5) / (shaft + dome)};
    cr_near_vec3(found.centroid, lami_map_point(&place, centroid), 1e-6);
    for (int axis = 0; axis < 3; axis++) {
        const double along = place.m[axis][2], rim = 4 * sqrt(1 - along * along);
        const double low = along > 0 ? -rim : 30 * along - 4,
                     high = along > 0 ? 30 * along + 4 : rim;
        cr_near(lami_component(found.box.min, axis), place.m[axis][3] + low, 1e-6);
        cr_near(lami_component(found.box.max, axis), place.m[axis][3] + high, 1e-6);
    }
}

Test(step_pmi, properties_are_the_true_ones_for_splines_and_tilted_parts_too) {
    test_read_path(CAD_FILES "/tilted.step", WITH_PROPERTIES);
    check_pin(test_part(0));
    check_pin(test_part(1));
    test_read_path(CAD_FILES "/inch.step", WITH_PROPERTIES);
    check_pin(test_named("right pin"));
    test_read_path(CAD_FILES "/splines.brep", WITH_PROPERTIES);
    check_pin(test_part(0));
    test_read_path(CAD_FILES "/tilted.step", NULL);
    cr_assert(!properties_of(test_part(0)).exact);
}

Test(step_pmi, the_fixtures_parts_have_the_volumes_of_their_stated_sizes) {
    /* The plate's facets leave a crack in this file. */
    test_read_path(test_data_path("models/fixture/rev-a-faces.igs"), NULL);
    cr_near(properties_of(test_part(0)).volume / test_volume(), 1, 1e-4);
    const double volumes[] = {PI * (400 - 17.5 * 17.5) * 40, PI * 17.45 * 17.45 * 60, 30 * 30 * 20,
                              PI * 5 * (100 + 40 + 16), 2 * PI * PI * 22 * 4};
    test_read_path(test_data_path("models/fixture/rev-a.step"), WITH_PROPERTIES);
    for (size_t i = 0; i < LAMI_COUNT(volumes); i++)
        cr_near(properties_of(test_part(i + 1)).volume / volumes[i], 1, 1e-9);
    const lam_properties ring = properties_of(test_part(5));
    cr_near_vec3(ring.centroid, lami_vec3(40, 50, 14), 1e-6);
    cr_near_vec3(ring.box.min, lami_vec3(16, 26, 12), 1e-6);
    cr_near_vec3(ring.box.max, lami_vec3(64, 74, 16), 1e-6);
}

/* A tessellated cube of 2 inches. Its bottom is #31 and its top #32. */
static const char cube[] =
    "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
    "FILE_SCHEMA(('AP242_MANAGED_MODEL_BASED_3D_ENGINEERING_MIM_LF'));\nENDSEC;\nDATA;\n"
    "#1=APPLICATION_CONTEXT('');#2=PRODUCT_CONTEXT('',#1,'');#3=PRODUCT('','cube','',(#2));\n"
    "#4=PRODUCT_DEFINITION_FORMATION('','',#3);#5=PRODUCT_DEFINITION_CONTEXT('',#1,'');\n"
    "#6=PRODUCT_DEFINITION('','',#4,#5);#7=PRODUCT_DEFINITION_SHAPE('','',#6);\n"
    "#10=(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.));\n"
    "#11=LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(25.4),#10);\n"
    "#12=DIMENSIONAL_EXPONENTS(1.,0.,0.,0.,0.,0.,0.);\n"
    "#13=(CONVERSION_BASED_UNIT('INCH',#11) LENGTH_UNIT() NAMED_UNIT(#12));\n"
    "#14=(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.));\n"
    "#15=(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT((#13,#14))\n"
    "REPRESENTATION_CONTEXT('',''));\n"
    "#20=SHAPE_DEFINITION_REPRESENTATION(#7,#21); /* It's no string; nor an end. */\n"
    "#21=TESSELLATED_SHAPE_REPRESENTATION('',(#22),#15);\n"
    "#22=TESSELLATED_SOLID('body',(#31,#32,#33),$);\n"
    "#30=COORDINATES_LIST('',8,((0.,0.,0.),(2.,0.,0.),(2.,2.,0.),(0.,2.,0.),(0.,0.,2.),(2.,0.,2.),"
    "\n"
    "(2.,2.,2.),(0.,2.,2.)));\n"
    "#31=TRIANGULATED_FACE('',#30,4,(),$,(1,2,3,4),((1,3,2),(1,4,3)));\n"
    "#32=COMPLEX_TRIANGULATED_FACE('',#30,4,((0.,0.,1.)),$,(5,6,7,8),(),((1,2,3,4)));\n"
    "#33=COMPLEX_TRIANGULATED_FACE('',#30,8,(),$,(),((5,1,6,2,7,3,8,4,5,1)),());\n"
    "#40=SHAPE_ASPECT('','',#7,.T.);#41=GEOMETRIC_ITEM_SPECIFIC_USAGE('','',#40,#21,#31);\n"
    "#42=DATUM_FEATURE('','',#7,.T.);#43=GEOMETRIC_ITEM_SPECIFIC_USAGE('','',#42,#21,#32);\n"
    "#44=DATUM('','',#7,.F.,'A');#45=SHAPE_ASPECT_RELATIONSHIP('','',#42,#44);\n"
    "#46=DATUM_REFERENCE_COMPARTMENT('','',#7,.F.,#44,\n"
    "(SIMPLE_DATUM_REFERENCE_MODIFIER(.LEAST_MATERIAL_REQUIREMENT.)));\n"
    "#47=DATUM_SYSTEM('','',#7,.F.,(#46));\n"
    "#48=LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(0.05),#10);\n"
    "#49=PARALLELISM_TOLERANCE('','',#48,#40,(#47));\n"
    /* Its frame is drawn as a line, a quarter of a circle, and a parabola up to y = 4.5. */
    "#50=CARTESIAN_POINT('',(3.,0.,0.));#51=CARTESIAN_POINT('',(5.,0.,0.));\n"
    "#52=POLYLINE('',(#50,#51));#53=AXIS2_PLACEMENT_3D('',#51,$,$);#54=CIRCLE('',#53,1.);\n"
    "#55=TRIMMED_CURVE('',#54,(PARAMETER_VALUE(0.)),(PARAMETER_VALUE(4.712388980385)),.F.,\n"
    ".PARAMETER.);#56=CARTESIAN_POINT('',(4.,9.,0.));\n"
    "#57=B_SPLINE_CURVE_WITH_KNOTS('',2,(#50,#56,#51),.UNSPECIFIED.,.F.,.F.,(3,3),(0.,1.),\n"
    ".UNSPECIFIED.);#58=GEOMETRIC_CURVE_SET('parallelism',(#52,#55,#57));\n"
    "#59=ANNOTATION_CURVE_OCCURRENCE('',(),#58);\n"
    "#60=DRAUGHTING_CALLOUT('Ma\\X\\DF \\X2\\0416D83DDE00\\X0\\ ''1'';',(#59));\n"
    "#61=DRAUGHTING_MODEL('Cut',(#60,#70),#15);\n"
    "#62=DRAUGHTING_MODEL_ITEM_ASSOCIATION('','',#49,#61,#60);\n"
    "#70=CAMERA_MODEL_D3_MULTI_CLIPPING('',#71,#74,(#76));#71=AXIS2_PLACEMENT_3D('',#50,#72,#73);\n"
    "#72=DIRECTION('',(0.,1.,0.));#73=DIRECTION('',(-1.,0.,0.));\n"
    "#74=VIEW_VOLUME(.PARALLEL.,#50,9.,0.,.F.,0.,.F.,.F.,#75);#75=PLANAR_BOX('',99.,99.,#53);\n"
    "#76=PLANE('',#77);#77=AXIS2_PLACEMENT_3D('',#78,#72,$);#78=CARTESIAN_POINT('',(0.,1.,0.));\n"
    "#80=PRESENTATION_LAYER_ASSIGNMENT('lid','',(#32));\n"
    "#81=PRESENTATION_LAYER_ASSIGNMENT('all','',(#22,#59));\n"
    "ENDSEC;\nEND-ISO-10303-21;\n";

static test_file with_entities(test_file file, const char *entities) {
    test_file end = {0};
    test_print(&end, "%s\nENDSEC;\nEND-ISO", entities);
    return test_replace(file, "ENDSEC;\nEND-ISO", (const char *)end.bytes);
}

static lam_object *annotation(size_t index) {
    lam_object *root = lam_model_root(test_model());
    for (lam_object *o = root; o; o = lam_object_next(o, root))
        if (lam_pmi_get(o) && index-- == 0)
            return o;
    return NULL;
}

/* The box of the triangles of the face that an annotation is about. */
static lam_box target_box(const lam_object *pmi, size_t number) {
    const lam_pmi_target *target = &lam_pmi_get(pmi)->targets[number];
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(target->shape, &topology));
    const lam_face *face = &topology->faces[lam_topology_find(topology, target->kind, target->id)];
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    const lam_transform place = lam_object_world_transform(lam_pmi_target_object(pmi, number));
    lam_box box = lami_box_empty();
    for (size_t i = 0; i < 3 * (size_t)face->triangle_count; i++) {
        const size_t vertex = lam_array_index(mesh, 3 * (size_t)face->first_triangle + i);
        const lam_vec3 point = lami_vec3_from_floats(&mesh->positions[3 * vertex]);
        lami_box_add_point(&box, lami_map_point(&place, lami_add(mesh->origin, point)));
    }
    return box;
}

Test(step_pmi, a_tessellated_body_has_its_faces_and_the_edges_between_them) {
    const lam_model_info *info = test_read(test_text("cube.stp", cube), WITH_PROPERTIES);
    cr_assert(info->solids == 1 && info->faces == 3 && info->triangles == 12 && info->lines == 0);
    cr_assert_eq(lam_model_warning_count(test_model()), 0);
    cr_near_vec3(info->box.max, lami_vec3(50.8, 50.8, 50.8), 1e-5);
    const lam_properties found = properties_of(test_part(0));
    cr_assert(!found.exact);
    cr_near(found.volume / pow(50.8, 3), 1, 1e-6);
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(test_part(0)), &topology));
    cr_assert(topology->edge_count == 2 && topology->edges[0].face_count == 2 &&
              topology->edges[0].point_count == 5);
}

Test(step_pmi, a_drawing_has_the_axes_of_its_plane_and_a_saved_file_keeps_them) {
    test_read(with_entities(test_text("cube.stp", cube),
                            "#90=PLANE('',#71);#91=ANNOTATION_PLANE('',(),#90,(#60));"),
              NULL);
    for (int round = 0; round < 2; round++) {
        cr_near_vec3(lam_pmi_get(annotation(0))->right, lami_vec3(-1, 0, 0), 0);
        cr_near_vec3(lam_pmi_get(annotation(0))->up, lami_vec3(0, 0, 1), 0);
        test_read(test_save_tree(lam_model_root(test_model()), NULL), NULL);
    }
}

Test(step_pmi, a_drawing_comes_with_its_meaning_and_a_meaning_without_one_gets_a_note) {
    cr_assert_eq(test_read(test_text("cube.stp", cube), NULL)->annotations, 2);
    const lam_pmi_desc *frame = lam_pmi_get(annotation(0));
    cr_assert_str_eq(lam_object_name(annotation(0)), "Maß Ж😀 '1';");
    cr_assert_str_eq(frame->text, LAM_SYMBOL_PARALLELISM "|0.05|A" LAM_SYMBOL_LEAST_MATERIAL);
    cr_assert(frame->kind == LAM_PMI_TOLERANCE && frame->has_value && frame->value == 0.05);
    cr_assert(frame->target_count == 1 && !lam_object_first_child(annotation(0)));
    cr_near(target_box(annotation(0), 0).max.z, 0, 1e-5);
    cr_near_vec3(lam_array_box(frame->lines).min, lami_vec3(3 * 25.4, -25.4, 0), 1e-4);
    cr_near_vec3(lam_array_box(frame->lines).max, lami_vec3(6 * 25.4, 4.5 * 25.4, 0), 1e-4);

    lam_note_desc note = LAM_INIT(lam_note_desc);
    cr_ok(lam_note_get(lam_object_first_child(annotation(1)), &note));
    cr_assert(note.kind == LAM_NOTE_DATUM && strcmp(note.text, "A") == 0);
    cr_near(note.anchor.z, 50.8, 1e-5);

    const lam_read_desc *bare = LAM_DESC(lam_read_desc, .no_pmi = true);
    cr_assert(test_read(test_text("cube.stp", cube), bare)->annotations == 0 && !annotation(0));
}

Test(step_pmi, a_saved_view_sets_the_camera_the_section_and_its_annotations_and_layers_hide) {
    test_read(test_text("cube.stp", cube), NULL);
    cr_assert(lam_model_view_count(test_model()) == 1 && !lam_model_view(test_model(), 1));
    const lam_model_layer *all = lam_model_get_layer(test_model(), 0);
    const lam_model_layer *lid = lam_model_get_layer(test_model(), 1);
    cr_assert(lam_model_layer_count(test_model()) == 2 && strcmp(lid->name, "lid") == 0);
    cr_fails(lam_model_layer_set_shown(all, false), LAM_ERROR_STATE);
    lam_context *context;
    lam_view *view;
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_view_create(lam_context_scene(context), NULL, &view));
    cr_ok(lam_view_set_viewport(view, (lam_rect){0, 0, 100, 100}));
    cr_ok(lam_context_display(context, lam_model_root(test_model())));

    cr_ok(lam_saved_view_apply(lam_model_view(test_model(), 0), view));
    cr_near_vec3(lam_camera_direction(lam_view_camera(view)), lami_vec3(0, 1, 0), 1e-12);
    cr_near_vec3(lam_camera_up(lam_view_camera(view)), lami_vec3(0, 0, 1), 1e-12);
    cr_near(lam_camera_height(lam_view_camera(view)), 6 * 25.4 / 0.95, 1);
    const lam_clip_plane *planes;
    cr_assert_eq(lam_view_clip_planes(view, &planes), 1);
    cr_near(lami_plane_value(planes->plane, lami_vec3(0, 30.4, 0)), 5, 1e-9);
    cr_assert(lam_context_status(context, annotation(0)) == LAM_OBJECT_DISPLAYED &&
              lam_context_status(context, annotation(1)) == LAM_OBJECT_ERASED);

    cr_ok(lam_model_layer_set_shown(lid, false));
    cr_assert(lam_object_is_element_hidden(test_part(0), LAM_OWNER_FACE,
                                           lam_pmi_get(annotation(1))->targets[0].id));
    cr_assert(!lam_model_layer_is_shown(lid) && lam_model_layer_is_shown(all));
    cr_ok(lam_model_layer_set_shown(all, false));
    cr_assert_eq(lam_context_status(context, test_part(0)), LAM_OBJECT_ERASED);
    cr_ok(lam_model_layer_set_shown(all, true));
    cr_assert_eq(lam_context_status(context, annotation(0)), LAM_OBJECT_DISPLAYED);
    lam_view_destroy(view);
    lam_context_destroy(context);
}

Test(step_pmi, what_cannot_be_shown_gets_a_warning_and_costs_nothing_else) {
    const test_file file = test_text("cube.stp", cube);
    const char *const cases[][3] = {
        {"#52=POLYLINE", "#52=CLOTHOID", "CLOTHOID"},
        {"#80=", "#90=DIMENSIONAL_SIZE(#40,'width');#80=", "for lack of both"},
        {"(3.,0.,0.)", "(3.E300,0.,0.)", "the drawing of the annotation"},
        {"(#76));", "(#90));#90=CAMERA_MODEL_D3_MULTI_CLIPPING_UNION('',(#90));", "the section"},
        {"(#52,#55,#57)", "(#58,#58,#58,#58,#58)", "name each other too often"}};
    for (size_t i = 0; i < LAMI_COUNT(cases); i++) {
        cr_assert_eq(test_read(test_replace(file, cases[i][0], cases[i][1]), NULL)->triangles, 12);
        cr_assert(test_warned(cases[i][2]), "no warning of %s", cases[i][1]);
    }
    test_read(with_entities(file, "#90=INVISIBILITY((#60));"), NULL);
    cr_assert(lam_object_starts_erased(annotation(0)) && !lam_object_starts_erased(annotation(1)));
}

Test(step_pmi, survives_each_failed_allocation) {
    test_watch_allocations();
    if (!getenv("LAMINA_TEST_FULL"))
        cr_skip_test("each of its reads starts the helper");
    test_sweep_allocations(test_text("cube.stp", cube), NULL);
}

/* The number of the last entity of a type before the first `landmark`. */
static unsigned long entity_before(const char *text, const char *type, const char *landmark) {
    const char *at = strstr(text, landmark);
    cr_assert(at, "no %s", landmark);
    while (strncmp(at, type, strlen(type)) != 0)
        at--;
    while (*at != '#')
        at--;
    return strtoul(at + 1, NULL, 10);
}

Test(step_pmi, each_instance_of_a_part_has_its_dimensions_on_its_own_faces) {
    const test_file file = test_load(CAD_FILES "/twice.step");
    const char *text = (const char *)file.bytes;
    test_file more = {0}, on_cylinder = {0};
    test_print(&on_cylinder, "),#%lu,.", entity_before(text, "CYLINDRICAL", "CYLINDRICAL"));
    test_print(&more,
               "#9000=SHAPE_ASPECT('','',#%lu,.T.);#9001=DIMENSIONAL_SIZE(#9000,'diameter');"
               "#9002=GEOMETRIC_ITEM_SPECIFIC_USAGE('','',#9000,$,#%lu);"
               "#9003=(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.CENTI.,.METRE.));"
               "#9004=MEASURE_REPRESENTATION_ITEM('nominal value',LENGTH_MEASURE(0.8),#9003);"
               "#9005=SHAPE_DIMENSION_REPRESENTATION('',(#9004),$);"
               "#9006=DIMENSIONAL_CHARACTERISTIC_REPRESENTATION(#9001,#9005);"
               "#9007=LIMITS_AND_FITS('h','shaft','6','');#9008=PLUS_MINUS_TOLERANCE(#9007,#9001);",
               entity_before(text, "PRODUCT_DEFINITION_SHAPE", "PRODUCT('pin'"),
               entity_before(text, "ADVANCED_FACE", (const char *)on_cylinder.bytes));
    const lam_model_info *info = test_read(with_entities(file, (const char *)more.bytes), NULL);
    cr_assert(info->annotations == 4 && info->objects == 6 && info->shapes == 2);
    for (size_t i = 0; i < 4; i++) {
        const lam_object *pin = lam_object_parent(lam_object_parent(annotation(i)));
        const lam_transform place = lam_object_world_transform(pin);
        const lam_box wall = target_box(annotation(i), 0);
        cr_near_vec3(lami_box_center(&wall), lami_map_point(&place, lami_vec3(0, 0, 15)), 0.05);
        const lam_object *dimension = lam_object_first_child(annotation(i));
        cr_near(lam_dimension_value(dimension), 8, 1e-9);
        cr_assert_str_eq(lam_dimension_text(dimension), LAM_SYMBOL_DIAMETER "8 h6");
    }
}

/* How often any of some words, with "," between them, starts an entity or a part of one. */
static size_t count_entities(const char *text, const char *words) {
    size_t count = 0;
    for (size_t length; *words; words += length + (words[length] == ',')) {
        length = strcspn(words, ",");
        char word[64];
        (void)snprintf(word, sizeof word, "%.*s(", (int)length, words);
        for (const char *at = text; (at = strstr(at + 1, word));)
            count += strchr("=()\n ", at[-1]) != NULL;
    }
    return count;
}

/* A diameter's faces are cylinders or spheres of that size, as made. */
static void check_diameter(const lam_pmi_desc *pmi) {
    for (size_t i = 0; strcmp(pmi->type, "diameter") == 0 && i < pmi->target_count; i++) {
        const lam_topology *topology;
        cr_ok(lam_shape_get_topology(pmi->targets[i].shape, &topology));
        const uint32_t index =
            lam_topology_find(topology, pmi->targets[i].kind, pmi->targets[i].id);
        cr_assert_neq(index, LAM_NONE);
        if (pmi->has_value && pmi->targets[i].kind == LAM_OWNER_FACE &&
            topology->faces[index].surface == LAM_SURFACE_CYLINDER)
            cr_near(2 * topology->faces[index].radius, pmi->value, 0.02);
    }
}

static void check_nist_file(const char *name) {
    const test_file file = test_load(test_data_path(name));
    const char *text = (const char *)file.bytes;
    const lam_model_info *info = test_read(file, NULL);
    cr_assert_eq(lam_model_warning_count(test_model()), 0, "%s",
                 lam_model_warning(test_model(), 0));
    cr_assert_eq(
        info->annotations,
        count_entities(text, "TESSELLATED_ANNOTATION_OCCURRENCE,ANNOTATION_CURVE_OCCURRENCE"));
    cr_assert_eq(lam_model_view_count(test_model()), count_entities(text, "CAMERA_MODEL_D3"));
    size_t stated[LAM_PMI_DATUM_TARGET + 1] = {0};
    for (size_t i = 0; i < info->annotations; i++) {
        const lam_pmi_desc *pmi = lam_pmi_get(annotation(i));
        cr_assert(pmi->lines || pmi->triangles);
        check_diameter(pmi);
        stated[pmi->kind] += pmi->text[0] != 0;
        for (const char *row = pmi->text; (row = strchr(row, '\n')); row++)
            stated[pmi->kind]++;
    }
    cr_assert_eq(stated[LAM_PMI_DIMENSION], count_entities(text, "SHAPE_DIMENSION_REPRESENTATION"));
    cr_assert_eq(stated[LAM_PMI_DATUM], count_entities(text, "DATUM_FEATURE"));
    cr_assert_eq(stated[LAM_PMI_DATUM_TARGET], count_entities(text, "PLACED_DATUM_TARGET_FEATURE"));
    cr_assert_eq(stated[LAM_PMI_TOLERANCE],
                 count_entities(text, "FLATNESS_TOLERANCE,PERPENDICULARITY_TOLERANCE,"
                                      "POSITION_TOLERANCE,SURFACE_PROFILE_TOLERANCE,"
                                      "CIRCULAR_RUNOUT_TOLERANCE,TOTAL_RUNOUT_TOLERANCE,"
                                      "CONCENTRICITY_TOLERANCE,ROUNDNESS_TOLERANCE,"
                                      "STRAIGHTNESS_TOLERANCE"));
}

Test(step_pmi, the_counts_are_those_in_the_text_of_the_nist_files) {
    check_nist_file("models/step/nist_ctc_01_asme1_ap242.stp");
#ifndef __SANITIZE_ADDRESS__ /* It only slows Open CASCADE's own work. */
    check_nist_file("models/step/nist_ctc_05_asme1_ap242-e1.stp");
    check_nist_file("models/step/nist_ftc_06_asme1_ap242-e2.stp");
#endif
    check_nist_file("models/step/nist_ftc_08_asme1_ap242-e1-tg.stp");
}
