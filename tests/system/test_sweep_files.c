/* A whole run for each of Lamina's own readers: load, display, draw, pick, edit and close. */
#include "tests/exchange/archive.h"
#include "tests/system/sweep.h"

#include <lamina/exchange.h>

#include <stdio.h>
#include <stdlib.h>

static test_entry file;

static void pick_and_edit(lam_context *context, lam_view *view) {
    lam_hit hit = LAM_INIT(lam_hit);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    STEP(lam_context_pick(context, view, 20, 28, LAM_DESC(lam_pick_desc, .tolerance = 20), &hit));
    cr_assert(hit.object);
    sweep_note(world_hash(hit.index, &hit.point, sizeof hit.point));
    STEP(lam_object_set_element_color(hit.object, LAM_OWNER_FACE, hit.owner.id, lam_rgb(0xFF00)));
    STEP(lam_object_set_transform(hit.object, lam_transform_scaling((lam_vec3){0.8, 1, 1})));
    sweep_draw();
    STEP(lam_context_remove(context, hit.object));
}

static void open_a_file(void) {
    sweep_open("software");
    lam_model *model;
    STEP(lam_model_read_memory(file.bytes, file.size, file.name, NULL, &model));
    STEP(lam_context_display(world.contexts[0], lam_model_root(model)));
    lam_model_destroy(model);
    STEP(lam_view_fit(world.views[0], 0.1));
    sweep_draw();
    pick_and_edit(world.contexts[0], world.views[0]);
}

static void sweep_file(const char *name, const void *bytes, size_t size) {
    world_start();
    file = (test_entry){name, bytes, size};
    sweep_run(open_a_file, 5);
}

static void sweep_text(const char *name, const char *text) {
    sweep_file(name, text, strlen(text));
}

Test(sweep, a_run_with_an_stl_file) {
    sweep_text("a.stl", "solid a\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                        "vertex 0 0 1\nendloop\nendfacet\nfacet normal 0 0 0\nouter loop\n"
                        "vertex 0 0 0\nvertex 0 1 0\nvertex 1 0 0\nendloop\nendfacet\nendsolid\n");
}

Test(sweep, a_run_with_an_obj_file) {
    sweep_text("a.obj", "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0 1 0\n"
                        "o wall\nf 1 2 3 4\no floor\nf 1 5 2\nl 4 5\n");
}

Test(sweep, a_run_with_a_ply_file) {
    sweep_text("a.ply", "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\n"
                        "property float y\nproperty float z\nelement face 2\n"
                        "property list uchar int vertex_indices\nend_header\n"
                        "0 0 0\n1 0 0\n0 0 1\n0 1 0\n3 0 1 2\n3 0 3 1\n");
}

Test(sweep, a_run_with_a_gltf_file) {
    sweep_text("a.gltf",
               "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0,1]}],"
               "\"nodes\":[{\"mesh\":0},{\"mesh\":0,\"translation\":[0,0,0.3]}],"
               "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
               "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,"
               "\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
               "\"buffers\":[{\"byteLength\":36,\"uri\":\"data:application/octet-stream;base64,"
               "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}");
}

Test(sweep, a_run_with_a_3mf_file) {
    static const char model[] =
        "<model><resources><object id='1'><mesh><vertices><vertex x='0' y='0' z='0'/>"
        "<vertex x='1' y='0' z='0'/><vertex x='0' y='0' z='1'/></vertices><triangles>"
        "<triangle v1='0' v2='1' v3='2'/></triangles></mesh></object></resources>"
        "<build><item objectid='1'/></build></model>";
    size_t size;
    void *archive = test_make_archive(&(test_entry){"3D/3dmodel.model", model, sizeof model - 1}, 1,
                                      true, &size);
    sweep_file("a.3mf", archive, size);
    free(archive);
}

/* A PDF takes over a thousand allocations, of which ever fewer are failed. */
Test(sweep, a_sheet_is_saved_whole_or_not_at_all) {
    test_watch_allocations();
    lam_placed_shape part = {.transform = lam_transform_identity()};
    lam_sheet *sheet = NULL;
    cr_ok(lam_shape_create_cylinder(5, 20, NULL, &part.shape));
    cr_ok(lam_sheet_create(LAM_DESC(lam_sheet_desc, .parts = &part, .part_count = 1), &sheet));
    cr_fails(lam_sheet_write(sheet, test_temporary_path("a.png")), LAM_ERROR_UNSUPPORTED);
    cr_fails(lam_sheet_write(sheet, test_temporary_path("none/a.svg")), LAM_ERROR_IO);
    cr_fails(lam_sheet_write(NULL, "a.svg"), LAM_ERROR_ARGUMENT);
    const char *paths[] = {test_temporary_path("a.svg"), test_temporary_path("a.DXF"),
                           test_temporary_path("a.pdf")};
    for (size_t i = 0; i < 2 + LAMI_HAVE_PDF; i++) {
        lam_status status = LAM_ERROR_MEMORY;
        for (size_t failing = 1; status == LAM_ERROR_MEMORY;
             failing += 1 + (i == 2) * failing / 3) {
            test_fail_allocation(failing);
            status = lam_sheet_write(sheet, paths[i]);
            cr_assert_eq(remove(paths[i]) == 0, status == LAM_OK);
        }
        test_fail_allocation(0);
        cr_ok(status);
    }
    lam_sheet_destroy(sheet);
    lam_shape_unref(part.shape);
    cr_assert_eq(test_live_blocks(), 0);
}
