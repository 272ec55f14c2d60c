#include "tests/exchange/archive.h"
#include "tests/exchange/cube.h"
#include "tests/exchange/fixtures.h"

#include <stdlib.h>

#define MODEL                                                                                      \
    "<model "                                                                                      \
    "xmlns:p='http://schemas.microsoft.com/3dmanufacturing/production/2015/06'>\n<resources>"
#define BUILD "</resources><build><item objectid='1'/></build></model>"

static test_file cube_model(void) {
    test_file xml =
        test_text("3D/3dmodel.model", MODEL "<object id='1' name='cube'><mesh><vertices>");
    for (int i = 0; i < 8; i++)
        test_print(&xml, "<vertex x='%g' y='%g' z='%g'/>", cube_points[i][0], cube_points[i][1],
                   cube_points[i][2]);
    test_print(&xml, "</vertices>\n<triangles>");
    for (int i = 0; i < 12; i++)
        test_print(&xml, "<triangle v1='%d' v2='%d' v3='%d'/>", cube_triangles[i][0],
                   cube_triangles[i][1], cube_triangles[i][2]);
    test_print(&xml, "</triangles></mesh></object>" BUILD);
    return xml;
}

static test_file zip_files(const test_file *files, size_t count) {
    test_entry entries[4];
    for (size_t i = 0; i < count; i++)
        entries[i] = (test_entry){files[i].name, files[i].bytes, files[i].size};
    size_t size;
    void *bytes = test_make_archive(entries, count, true, &size);
    test_file archive = {"print.3mf"};
    test_append(&archive, bytes, size);
    free(bytes);
    return archive;
}

#define ZIP(...)                                                                                   \
    zip_files((test_file[]){__VA_ARGS__}, sizeof((test_file[]){__VA_ARGS__}) / sizeof(test_file))

static test_file changed(const char *old_text, const char *new_text) {
    return test_replace(cube_model(), old_text, new_text);
}

static test_file named(const char *name, test_file file) {
    file.name = name;
    return file;
}

Test(three_mf, a_model_keeps_its_coordinates_and_reports_its_unit) {
    cr_near(test_read(ZIP(cube_model()), NULL)->unit, 0.001, 0);
    test_is_cube(20);
    cr_assert_str_eq(lam_object_name(test_part(0)), "cube");
    cr_near(test_read(ZIP(changed("<model", "<model unit='inch'")), NULL)->unit, 0.0254, 0);
    test_is_cube(20);
}

static test_file assembly(void) {
    return test_text(
        "3D/main.model", MODEL
        "<object id='1'><components><component p:path='/3D/b.model' objectid='1'/>"
        "<component p:path='/3d/B.model' objectid='1' transform='0 1 0 -1 0 0 0 0 1 0 0 300'/>"
        "</components></object>" BUILD);
}

static test_file sliced_with(const char *settings_name, const char *settings) {
    return ZIP(test_replace(assembly(), "<model", "<model requiredextensions='p'"),
               named("3D/b.model", changed("<model", "<model unit='centimeter'")),
               test_text("_rels/.rels",
                         "<Relationships><Relationship Target='/3D/main.model' Type="
                         "'http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/>"
                         "</Relationships>"),
               test_text(settings_name, settings));
}

static test_file sliced(void) {
    return sliced_with(
        "Metadata/model_settings.config",
        "<config><object id='1'><metadata key='name' value='A &amp; B'/></object></config>");
}

Test(three_mf, a_slicers_negative_parts_are_left_out_or_warned_of) {
    const lam_model_info *info =
        test_read(sliced_with("Metadata/model_settings.config",
                              "<config><object id='1'><part id='1' subtype='normal_part'>"
                              "<metadata key='name' value='body'/></part>"
                              "<part id='1' subtype='negative_part'/></object></config>"),
                  NULL);
    cr_assert_eq(info->objects, 1);
    cr_near(info->box.max.z, 200, 1e-9);
    cr_assert_not_null(lam_object_shape(test_named("body")));
    cr_assert(test_warned("negative parts are left out"));

    const test_file volumes = test_text(
        "Metadata/Slic3r_PE_model.config",
        "<config><object id='2'><volume firstid='0' lastid='3'><metadata key='volume_type' "
        "value='SupportBlocker'/></volume></object><object id='1'><volume firstid='0' lastid='11'>"
        "<metadata key='volume_type' value='ModelPart'/></volume><volume firstid='12' lastid='13'>"
        "<metadata key='volume_type' value='NegativeVolume'/></volume></object></config>");
    test_read(ZIP(changed("</triangles>", "<triangle v1='0' v2='3' v3='5'/>"
                                          "<triangle v1='0' v2='3' v3='6'/></triangles>"),
                  volumes),
              NULL);
    test_is_cube(20);
    cr_assert(test_warned("negative parts are left out"));
}

Test(three_mf, components_may_lie_in_other_files_as_slicers_write_them) {
    const lam_model_info *info = test_read(sliced(), NULL);
    cr_assert(info->objects == 2 && info->shapes == 1);
    cr_near_vec3(info->box.min, ((lam_vec3){-200, 0, 0}), 1e-9);
    cr_near_vec3(info->box.max, ((lam_vec3){200, 200, 500}), 1e-9);
    cr_assert_eq(lam_object_child_count(test_named("A & B")), 2);
}

Test(three_mf, a_path_finds_its_file_however_each_is_spelt) {
    static const char *const spellings[][2] = {{"/3D/b%20%C3%BC.model", "3D/b \xC3\xBC.model"},
                                               {"/3D/b c.model", "3D/b%20c.model"},
                                               {"/3D/b.model", "3D\\b.model"}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        test_file root = {"3D/3dmodel.model"};
        test_print(&root,
                   MODEL "</resources><build><item objectid='1' transform='' p:path='%s'/>"
                         "</build></model>",
                   spellings[i][0]);
        test_read(ZIP(root, named(spellings[i][1], cube_model())), NULL);
        test_is_cube(20);
    }
}

static test_file colored(void) {
    return changed(
        "<object id='1'",
        "<basematerials id='2'><base displaycolor='#000000'/><base displaycolor='#11223380'/>"
        "</basematerials><m:colorgroup id='3'><m:color color='#FF000020'/><m:color "
        "color='#00ff00'/>"
        "</m:colorgroup><m:texture2d id='4' path='/3D/a.png' tilestyleu='clamp' filter='nearest'/>"
        "<m:texture2dgroup id='5' texid='4'><m:tex2coord u='0.5' v='0.25'/></m:texture2dgroup>"
        "<m:multiproperties id='6' pids='3 5'><m:multi pindices='1 0'/></m:multiproperties>"
        "<object id='1' pid='2' pindex='1'");
}

static test_file painted(void) {
    test_file xml = test_replace(colored(), "v2='2' v3='3'", "v2='2' v3='3' pid='3' p1='0' p2='1'");
    xml = test_replace(xml, "v2='5' v3='7'", "v2='5' v3='7' pid='6' p1='0'");
    return test_replace(xml, "v2='7' v3='5'", "v2='7' v3='5' pid='5' p1='0'");
}

Test(three_mf, one_colour_goes_on_the_object_and_several_on_the_vertices) {
    test_read(ZIP(colored()), NULL);
    cr_assert(test_hex(lam_object_color(test_part(0))) == 0x11223380 && !test_mesh(0)->colors);
    cr_assert(test_warned("\"/3D/a.png\" is left out"));

    cr_assert_eq(test_read(ZIP(painted(), test_png("3D/a.png", 0xABCDEFFF)), NULL)->objects, 1);
    test_is_cube(20);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 0, 0}), 0xFF0000FF);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 20, 0}), 0x00FF00FF);
    cr_assert_eq(test_color_at(0, (lam_vec3){20, 0, 0}), 0x11223380);
    cr_assert_eq(test_color_at(0, (lam_vec3){0, 0, 20}), 0x00FF00FF, "the bottom layer");
    cr_assert_eq(test_pixel(lam_object_material(test_part(1))->color_map, 0, 0), 0xABCDEFFF);
    cr_near(test_mesh(1)->uvs[1], 0.75, 0);
    cr_assert(lam_object_material(test_part(1))->nearest);
}

Test(three_mf, what_would_have_changed_the_picture_is_a_warning) {
    static const char *const losses[][3] = {
        {"v3='5'", "v3='5' paint_color='8'", "painted"},
        {"v3='5'", "v3='5' slic3rpe:mmu_segmentation='8'", "painted"},
        {"</mesh>", "</mesh><bo:booleanshape/>", "boolean shapes"},
        {"<object", "<basematerials id='2' displaypropertiesid='3'/><object", "display prop"}};
    for (size_t i = 0; i < sizeof losses / sizeof *losses; i++) {
        test_read(ZIP(changed(losses[i][0], losses[i][1])), NULL);
        cr_assert(test_warned(losses[i][2]), "%s", losses[i][2]);
    }
    test_read(sliced_with("Metadata/model_settings.config",
                          "<config><object id='1'><metadata key='extruder' value='2'/></object>"
                          "</config>"),
              NULL);
    cr_assert(test_warned("filaments"));
}

Test(three_mf, bare_xml_is_not_a_package) {
    test_file pair = named("bare.3mf", assembly()); /* Each is also in the form of a fuzz case. */
    test_print(&pair, "\f%s", cube_model().bytes);
    test_refused(pair, NULL, LAM_ERROR_FORMAT, "a 3MF file is a ZIP archive");
    test_refused(named("bare.3mf", painted()), NULL, LAM_ERROR_FORMAT, "ZIP archive");
}

Test(three_mf, faults_are_named_with_their_place) {
    static const char *const faults[][3] = {
        {"v3='5'", "v3='8'", "3D/3dmodel.model: line 3: index 8 is out of range"},
        {"x='20'", "x='20,5'", "line 2: \"x\": \"20,5\" is not a number"},
        {"x='20'", "x='2 000'", "x=\"2 000\" has too many numbers"},
        {" y='0'", "", "<vertex> has no \"y\""},
        {"objectid='1'", "objectid='2'", "object 2 is used, but not defined"},
        {"objectid='1'", "objectid='1' p:path='/gone'", "/gone is not in the archive"},
        {"</mesh>", "</mesh><components><component objectid='1'/></components>", "contains itself"},
        {"</model>", "", "cut short"},
        {"</vertices>", "</vertex>", "mismatched tag"},
        {"<model", "<model unit='cubit'", "\"cubit\""},
        {"<model", "<!DOCTYPE a [<!ENTITY b 'c'>]><model", "DOCTYPE"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        test_refused(ZIP(changed(faults[i][0], faults[i][1])), NULL, LAM_ERROR_FORMAT,
                     faults[i][2]);
    test_refused(ZIP(test_replace(colored(), "pindex='1'", "pindex='2'")), NULL, LAM_ERROR_FORMAT,
                 "property 2 is out of range");
    test_refused(ZIP(changed("<model", "<model requiredextensions='b' xmlns:b='urn:beamlattice'")),
                 NULL, LAM_ERROR_UNSUPPORTED, "beamlattice");
    const test_file archive = ZIP(cube_model());
    test_cut_everywhere(archive, 0);
    archive.bytes[120] ^= 1U;
    test_refused(archive, NULL, LAM_ERROR_FORMAT, "3dmodel.model");
}

Test(three_mf, an_archive_that_inflates_too_far_is_refused_unread) {
    const test_file archive = ZIP(cube_model());
    const size_t directory = archive.size - 22 - 46 - strlen("3D/3dmodel.model");
    memcpy(archive.bytes + directory + 24, &(uint32_t){1000000000}, 4); /* The declared size. */
    test_refused(archive, NULL, LAM_ERROR_LIMIT, "200 times the archive");
    memcpy(archive.bytes + directory + 24, &(uint32_t){100}, 4);
    test_refused(archive, NULL, LAM_ERROR_FORMAT, "not what the archive declares");
    test_refused(ZIP(cube_model()), LAM_DESC(lam_read_desc, .max_bytes = archive.size + 100),
                 LAM_ERROR_LIMIT, "bytes");
}

Test(three_mf, any_allocation_may_fail) {
    test_watch_allocations();
    test_sweep_allocations(sliced(), NULL);
    test_sweep_allocations(ZIP(painted(), test_png("3D/a.png", 0xABCDEFFF)), NULL);
}
