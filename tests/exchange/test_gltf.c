#include "tests/exchange/cube.h"
#include "tests/exchange/fixtures.h"

#include <meshoptimizer.h>

/* The JSON here has ' for ". Its buffer holds the cube's points, its triangles, then any more. */
static const char plain[] =
    "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],"
    "'meshes':[{'name':'cube','primitives':[{'attributes':{'POSITION':0},'indices':1}]}],"
    "'accessors':[{'bufferView':0,'componentType':5126,'count':8,'type':'VEC3'},"
    "{'bufferView':1,'componentType':5123,'count':36,'type':'SCALAR'}],"
    "'bufferViews':[{'buffer':0,'byteLength':96},{'buffer':0,'byteOffset':96,'byteLength':72}],"
    "'buffers':[{'byteLength':168}]}";

/* `changes` lists pairs of old and new text, and ends in NULL. */
static test_file json_with(const char *const *changes) {
    test_file json = test_text("model.gltf", plain);
    for (; *changes; changes += 2)
        json = test_replace(json, changes[0], changes[1]);
    return test_replace(json, "'", "\"");
}

static test_file cube_buffer(const test_file *more) {
    test_file buffer = {"cube data.bin"};
    test_append(&buffer, cube_points, sizeof cube_points);
    test_append(&buffer, cube_triangles, sizeof cube_triangles);
    if (more)
        test_append(&buffer, more->bytes, more->size);
    return buffer;
}

static test_file pack(test_file json, test_file buffer) {
    test_append(&json, "   ", -json.size % 4);
    test_file file = test_text("model.glb", "glTF");
    test_append_values(&file, uint32_t, 2, 28 + json.size + buffer.size, json.size, 0x4E4F534A);
    test_append(&file, json.bytes, json.size);
    test_append_values(&file, uint32_t, buffer.size, 0x004E4942);
    test_append(&file, buffer.bytes, buffer.size);
    return file;
}

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long JSON is split over lines. */
#define JSON(...) json_with((const char *const[]){__VA_ARGS__, NULL})
#define GLB(more, ...) pack(JSON(__VA_ARGS__), cube_buffer(more))

/* Makes view 2 of the bytes after the cube's. */
#define THIRD_VIEW(rest) "72}]", "72},{'buffer':0,'byteOffset':168," rest "}]"

Test(gltf, a_cube_is_in_metres_with_y_up_and_named_after_its_mesh) {
    const lam_model_info *info = test_read(GLB(NULL, NULL), NULL);
    test_is_cube(20);
    cr_assert(info->unit == 1 && info->up == LAM_UP_Y && info->faces == 0);
    cr_assert_str_eq(lam_object_name(test_part(0)), "cube");
    const lam_transform to_cad = lam_model_conversion(test_model(), 0.001, LAM_UP_Z);
    cr_near_vec3(lam_transform_point(to_cad, (lam_vec3){1, 2, 3}), ((lam_vec3){1000, -3000, 2000}),
                 1e-9);
}

Test(gltf, buffers_may_be_files_or_base64) {
    test_save(cube_buffer(NULL));
    test_read_path(
        test_save(JSON("168}", "168,'uri':'cube%20data.bin'}", "{'asset", "\xEF\xBB\xBF{'asset")),
        NULL);
    test_is_cube(20);
    /* The points (1, 0, 0), (0, 2, 0) and (0, 0, 3), as bytes. */
    const lam_model_info *info =
        test_read(JSON("168}", "9,'uri':'data:application/octet-stream;base64,AQAAAAIAAAAD'}",
                       "5126,'count':8", "5121,'count':3", "'byteLength':96", "'byteLength':9",
                       ",'indices':1", ""),
                  NULL);
    cr_near_vec3(info->box.max, ((lam_vec3){1, 2, 3}), 0);
}

Test(gltf, instances_share_a_shape_and_the_box_is_tight_around_them) {
    const lam_model_info *info =
        test_read(GLB(NULL, "[{'mesh':0}]",
                      "[{'name':'rack','translation':[100,0,0],'children':[1,2]},"
                      "{'mesh':0,'rotation':[0,0,0.38268343,0.92387953],'scale':[1,1,2]},"
                      "{'mesh':0,'matrix':[1,0,0,0,0,1,0,0,0,0,-1,0,-10,0,-5,1]}]",
                      "'count':36", "'count':12"),
                  NULL);
    cr_assert(info->objects == 2 && info->shapes == 1 && info->triangles == 8);
    cr_assert_eq(lam_object_parent(test_part(1)), test_named("rack"));
    cr_near_vec3(info->box.min, ((lam_vec3){100 - 14.142136, 0, -25}), 1e-5);
    cr_near_vec3(info->box.max, ((lam_vec3){114.142136, 28.284271, 40}), 1e-5);
}

Test(gltf, every_mode_makes_its_primitives) {
    static const unsigned expected[7][3] = {{4, 0, 0}, {0, 2, 0}, {0, 4, 0}, {0, 3, 0},
                                            {0, 0, 1}, {0, 0, 2}, {0, 0, 2}};
    for (int mode = 0; mode < 7; mode++) {
        test_file key = {0};
        test_print(&key, "'mode':%d", mode);
        const lam_model_info *info = test_read(
            GLB(NULL, "'indices':1", (char *)key.bytes, "'count':8", "'count':4,'byteOffset':48"),
            NULL);
        cr_assert(info->points == expected[mode][0] && info->lines == expected[mode][1] &&
                      info->triangles == expected[mode][2],
                  "mode %d", mode);
        if (mode == 5)
            cr_near(test_volume(), 8000.0 / 3, 1e-6); /* Both of the strip's face up. */
    }
}

Test(gltf, accessors_may_be_strided_quantized_and_sparse) {
    test_file more = {0};
    for (int i = 0; i < 8; i++)
        test_append_values(&more, int16_t, cube_points[i][0] > 0 ? 32767 : 0,
                           cube_points[i][1] > 0 ? 32767 : 0, cube_points[i][2] > 0 ? 32767 : 0,
                           -1);
    test_read(GLB(&more, THIRD_VIEW("'byteLength':62,'byteStride':8"), "0,'componentType':5126",
                  "2,'normalized':true,'componentType':5122"),
              NULL);
    test_is_cube(1);

    more.size = 0;
    test_append_values(&more, uint8_t, 1, 2, 3, 4, 5, 6, 7);
    const test_file sparse =
        GLB(&more, THIRD_VIEW("'byteLength':7"), "'bufferView':0,",
            "'sparse':{'count':7,'indices':{'bufferView':2,'componentType':5121},"
            "'values':{'bufferView':0,'byteOffset':12}},");
    test_read(sparse, NULL);
    test_is_cube(20);
    sparse.bytes[sparse.size - 1] = 8;
    test_refused(sparse, NULL, LAM_ERROR_FORMAT, "\"sparse\": index 8 is out of range");
}

static test_file compressed_cube(void) {
    uint8_t bytes[2048];
    unsigned indices[36];
    for (int i = 0; i < 36; i++)
        indices[i] = cube_triangles[i / 3][i % 3];
    const size_t first = meshopt_encodeVertexBuffer(bytes, 1024, cube_points, 8, 12);
    const size_t second = meshopt_encodeIndexBuffer(bytes + first, 1024, indices, 36);
    test_file buffer = {0}, views = {0};
    test_append(&buffer, bytes, first + second);
    test_print(&views,
               "'bufferViews':[{'buffer':1,'extensions':{'EXT_meshopt_compression':{'buffer':0,"
               "'byteLength':%zu,'byteStride':12,'count':8,'mode':'ATTRIBUTES'}}},"
               "{'buffer':1,'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteOffset':%zu,"
               "'byteLength':%zu,'byteStride':2,'count':36,'mode':'TRIANGLES'}}}],'unused'",
               first, first, second);
    return pack(JSON("'bufferViews'", (char *)views.bytes, "[{'byteLength':168}]",
                     "[{},{'byteLength':168}],'extensionsRequired':['EXT_meshopt_compression']"),
                buffer);
}

Test(gltf, meshopt_compression_is_decoded_and_its_sizes_checked) {
    test_read(compressed_cube(), NULL);
    test_is_cube(20);
    test_refused(test_replace(compressed_cube(), "Stride\":12", "Stride\":13"), NULL,
                 LAM_ERROR_FORMAT, "does not suit");
    test_refused(
        test_replace(compressed_cube(), "\"mode\":\"ATTRIBUTES\"", "\"mode\":\"TRIANGLES\" "), NULL,
        LAM_ERROR_FORMAT, "does not suit");
}

Test(gltf, khronos_meshopt_compression_is_decoded_or_refused_by_what_it_needs) {
    const test_file file = test_replace(compressed_cube(), "EXT_meshopt", "KHR_meshopt");
    test_read(file, NULL);
    test_is_cube(20);
#if MESHOPTIMIZER_VERSION < 230
    ((uint8_t *)memmem(file.bytes, file.size, "BIN", 4))[4] = 0xA1;
    test_refused(file, NULL, LAM_ERROR_UNSUPPORTED, "version 1 of the attribute codec");
    test_read(GLB(NULL, "'byteLength':96",
                  "'byteLength':96,'extensions':{'KHR_meshopt_compression':{'buffer':0,"
                  "'byteStride':4,'mode':'ATTRIBUTES','filter':'COLOR'}}"),
              NULL);
    test_is_cube(20); /* From the plain bytes. */
#endif
}

Test(gltf, a_node_or_instance_of_scale_zero_shows_nothing) {
    test_read(GLB(NULL, "[{'mesh':0}]",
                  "[{'mesh':0,'children':[1]},{'mesh':0,'children':[2],'scale':[0,0,0],"
                  "'translation':[500,0,0]},{'mesh':0}]"),
              NULL);
    test_is_cube(20);
    const lam_model_info *info = test_read(
        GLB(NULL, "'mesh':0",
            "'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':0}}}"),
        NULL);
    cr_assert_eq(info->objects, 7);
}

static test_file textured_cube(void) {
    const test_file png = test_png("skin.png", 0x336699FF);
    test_file view = {0};
    test_print(&view, "72},{'buffer':0,'byteOffset':168,'byteLength':%zu}]", png.size);
    return GLB(
        &png, "72}]", (char *)view.bytes, "'POSITION':0}",
        "'POSITION':0,'COLOR_0':0,'TEXCOORD_1':2},'material':0", "'SCALAR'}",
        "'SCALAR'},{'bufferView':0,'byteOffset':12,'componentType':5126,'count':8,'type':'VEC2'}",
        "'scenes'",
        "'images':[{'bufferView':2},{'uri':'gone.png'}],'samplers':[{'wrapS':33071,"
        "'wrapT':33648,'magFilter':9728}],'textures':[{'source':0,'sampler':0},{'source':1}],"
        "'materials':[{'alphaMode':'MASK','alphaCutoff':0.25,'emissiveFactor':[0,1,0],"
        "'pbrMetallicRoughness':{'baseColorFactor':[0.2158605,0,1,0.5],'metallicFactor':0.75,"
        "'roughnessFactor':0.5,'baseColorTexture':{'index':0,@},"
        "'metallicRoughnessTexture':{'index':0,@}},'normalTexture':{'index':0,'scale':2,@},"
        "'emissiveTexture':{'index':1,@},'occlusionTexture':{'index':0}}],'scenes'",
        "@", "'texCoord':1,'extensions':{'KHR_texture_transform':{'offset':[1,2],'scale':[2,1]}}");
}

Test(gltf, a_material_keeps_its_factors_maps_and_sidedness) {
    test_read(textured_cube(), NULL);
    const lam_material *material = lam_object_material(test_part(0));
    cr_assert(test_hex(material->color) == 0x8000FF80 &&
              test_hex(material->emissive) == 0x00FF00FF);
    cr_assert(material->metallic == 0.75F && material->roughness == 0.5F);
    cr_assert(material->alpha_mode == LAM_ALPHA_MASK && material->alpha_cutoff == 0.25F);
    cr_assert(material->wrap_u == LAM_WRAP_CLAMP && material->wrap_v == LAM_WRAP_MIRROR);
    cr_assert(material->nearest && material->normal_scale == 2);
    cr_assert_eq(test_pixel(material->color_map, 0, 0), 0x336699FF);
    cr_assert(material->normal_map == material->color_map && material->metallic_roughness_map);
    cr_assert(!material->emissive_map && test_warned("\"gone.png\" is left out"));
    cr_assert(!material->occlusion_map && test_warned("second set of texture coordinates"));
    cr_assert(test_mesh(0)->uvs[0] == 41 && test_mesh(0)->uvs[1] == 2);
    cr_assert_eq(test_color_at(0, (lam_vec3){20, 0, 20}), 0xFF00FFFF);
    cr_assert(lam_object_back_face_culling(test_part(0)));
}

Test(gltf, a_webp_texture_is_decoded_or_refused_by_name) {
    test_watch_allocations();
    test_file webp = {0}; /* One lossless pixel of 0x336699, from cwebp. */
    test_append_values(&webp, uint8_t, 82, 73, 70, 70, 30, 0, 0, 0, 87, 69, 66, 80, 86, 80, 56, 76,
                       17, 0, 0, 0, 47, 0, 0, 0, 0, 7, 80, 179, 206, 52, 179, 255, 129, 136, 232,
                       127, 0, 0);
    const test_file file = GLB(
        &webp, THIRD_VIEW("'byteLength':38"), "'indices':1", "'indices':1,'material':0", "'scenes'",
        "'extensionsRequired':['EXT_texture_webp'],'images':[{'bufferView':2}],"
        "'textures':[{'extensions':{'EXT_texture_webp':{'source':0}}}],"
        "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],'scenes'");
    if (!LAMI_HAVE_WEBP) {
        test_refused(file, NULL, LAM_ERROR_UNSUPPORTED, "EXT_texture_webp");
        return;
    }
    test_sweep_allocations(file, NULL);
    test_read(file, NULL);
    cr_assert_eq(test_pixel(lam_object_material(test_part(0))->color_map, 0, 0), 0x336699FF);
    test_read(test_replace(file, "VP8L", "VP8?"), NULL);
    cr_assert(test_warned("WebP image is damaged"));
    /* Its header now says 16,384 pixels a side. */
    memcpy((char *)memmem(file.bytes, file.size, "VP8L", 4) + 9, "\xFF\xFF\xFF\x0F", 4);
    test_refused(file, LAM_DESC(lam_read_desc, .max_bytes = 1000000), LAM_ERROR_LIMIT,
                 "1000000 bytes");
}

Test(gltf, a_draco_mesh_is_decoded_or_refused_by_name) {
    test_watch_allocations();
    test_file draco = {0}; /* The cube in the colour 0xFF00FF, from draco_encoder. */
    test_append_values(&draco, uint8_t, 68, 82, 65, 67, 79, 2, 2, 1, 1, 0, 0, 0, 8, 12, 1, 11, 0, 0,
                       3, 95, 75, 21, 1, 1, 16, 255, 2, 53, 65, 2, 255, 0, 0, 0, 0, 0, 1, 0, 9, 3,
                       0, 0, 2, 1, 2, 2, 3, 1, 1, 1, 1, 1, 1, 0, 2, 3, 1, 64, 1, 0, 92, 10, 131, 0,
                       0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 160, 65, 1, 1,
                       1, 1, 0, 2, 3, 1, 64, 1, 0, 5, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0);
    const test_file file = GLB(
        &draco, THIRD_VIEW("'byteLength':109"), "'bufferView':0,", "", "'bufferView':1,", "",
        "'SCALAR'}", "'SCALAR'},{'componentType':5121,'normalized':true,'count':8,'type':'VEC3'}",
        "'POSITION':0}",
        "'POSITION':0,'COLOR_0':2},'extensions':{'KHR_draco_mesh_compression':"
        "{'bufferView':2,'attributes':{'POSITION':0,'COLOR_0':1}}}",
        "'scenes'", "'extensionsRequired':['KHR_draco_mesh_compression'],'scenes'");
    if (!LAMI_HAVE_DRACO) {
        test_refused(file, NULL, LAM_ERROR_UNSUPPORTED, "KHR_draco_mesh_compression");
        return;
    }
    test_sweep_allocations(file, NULL);
    test_read(file, NULL);
    test_is_cube(20);
    cr_assert_eq(test_color_at(0, (lam_vec3){20, 0, 20}), 0xFF00FFFF);
    test_refused(test_replace(file, "DRACO", "DRAKE"), NULL, LAM_ERROR_FORMAT, "Draco data is dam");
    /* The limit comes first, so the damage is not reached. */
    test_refused(test_replace(file, "DRACO", "DRAKE"),
                 LAM_DESC(lam_read_desc, .max_primitives = 11), LAM_ERROR_LIMIT, "limit of 11");
    test_refused(test_replace(file, "_0\":1", "_0\":7"), NULL, LAM_ERROR_FORMAT, "attribute 7");
}

Test(gltf, a_mesh_of_several_materials_is_one_part) {
    const lam_model_info *info = test_read(
        GLB(NULL, "'indices':1}",
            "'indices':1},{'attributes':{'POSITION':0},'indices':1,'material':0}", "'scenes'",
            "'materials':[{'doubleSided':true,'extensions':{'KHR_materials_unlit':{}}}],'scenes'"),
        NULL);
    cr_assert(info->objects == 1 && info->shapes == 1 && info->triangles == 24);
    cr_assert(!lam_object_back_face_culling(test_part(1)));
    cr_assert_eq(lam_object_shading(test_part(1)), LAM_SHADING_UNLIT);
    cr_assert_neq(lam_object_shading(test_part(0)), LAM_SHADING_UNLIT);
}

Test(gltf, gpu_instances_become_parts) {
    const lam_model_info *info = test_read(
        GLB(NULL, "'mesh':0",
            "'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':0}}}"),
        NULL);
    cr_assert(info->objects == 8 && info->shapes == 1);
    cr_near_vec3(info->box.max, ((lam_vec3){40, 40, 40}), 0);
}

Test(gltf, without_a_scene_the_nodes_without_parents_show) {
    test_read(
        GLB(NULL, "'scenes':[{'nodes':[0]}],", "", "{'mesh':0}", "{'mesh':0},{'children':[0]}"),
        NULL);
    test_is_cube(20);
}

Test(gltf, what_it_requires_and_lamina_lacks_is_refused_by_name) {
    test_refused(GLB(NULL, "'scenes'", "'extensionsRequired':['KHR_texture_basisu'],'scenes'"),
                 NULL, LAM_ERROR_UNSUPPORTED, "KHR_texture_basisu");
    test_refused(JSON("2.0", "1.0"), NULL, LAM_ERROR_UNSUPPORTED, "glTF 1.0");
    test_read(GLB(NULL, "'scenes'", "'extensionsUsed':['KHR_materials_sheen'],'scenes'"), NULL);
    cr_assert(test_warned("KHR_materials_sheen"));
    test_read(GLB(NULL, "'scenes'", "'extensions':{'KHR_lights_punctual':{}},'scenes'"), NULL);
    cr_assert(test_warned("lights are left out"));
}

Test(gltf, faults_are_named_with_their_place) {
    static const char *const faults[][3] = {
        {"'count':8", "'count':9",
         "accessor 0: it has 9 elements, but its buffer view has room for 8"},
        {"'count':8", "'count':7", "mesh 0, primitive 0: index 8 is 7, out of range"},
        {"'count':8", "'count':-1", "\"count\" is not a whole number"},
        {"'bufferView':0,'componentType':5126,'count':8", "'componentType':5126,'count':1e14",
         "no data"},
        {"'byteLength':72", "'byteLength':73", "buffer view 1: it ends at byte 169"},
        {"'byteLength':96", "'byteLength':96,'byteStride':4", "stride"},
        {"168}", "169}", "buffer 0: it is cut short"},
        {"'mesh':0", "'mesh':1", "node 0: index 1 is out of range"},
        {"'mesh':0", "'mesh':0,'children':[0]", "contains itself"},
        {"'mesh':0", "'mesh':0,'scale':[1,1]", "\"scale\" is not 3 finite numbers"},
        {"'mesh':0}", "'mesh':0},", "the JSON is damaged"},
        {"'mesh':0}", "'mesh':0} {}", "the JSON is damaged"},
        {"'scenes':", "'scenes'", "the JSON is damaged"},
        {"'nodes':[{", "'nodes':\xEF\xBB\xBF[{", "the JSON is damaged"},
        {"'scenes':", "5:", "the JSON is damaged"},
        {"'VEC3'", "'VEC2'", "where VEC3 is needed"},
        {"'nodes':[0]", "'nodes':[0;]", "line 1, byte 48: the JSON is damaged"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        test_refused(GLB(NULL, faults[i][0], faults[i][1]), NULL, LAM_ERROR_FORMAT, faults[i][2]);
    test_cut_everywhere(GLB(NULL, NULL), 0);
    test_file json = JSON(NULL);
    test_refused(test_text("a.glb", "<html>"), NULL, LAM_ERROR_FORMAT, "a glTF file starts with");
    test_refused(test_text("a.gltf", "{\"a\":1, }\n"), NULL, LAM_ERROR_FORMAT, "JSON is damaged");
    while (--json.size > 0)
        test_refused(json, NULL, LAM_ERROR_FORMAT, "cut short");
}

/* Each of `levels` nodes holds the next `copies` times. */
static test_file nested(int levels, int copies) {
    test_file nodes = test_text("", "[");
    for (int i = 1; i <= levels; i++)
        test_print(&nodes, copies == 1 ? "{'children':[%d]}," : "{'children':[%d,%d]},", i, i);
    test_print(&nodes, "{'mesh':0}]");
    return GLB(NULL, "[{'mesh':0}]", (char *)nodes.bytes);
}

Test(gltf, nesting_and_expansion_are_refused_before_any_object_is_made) {
    test_watch_allocations();
    test_refused(nested(80, 2), NULL, LAM_ERROR_LIMIT, "limit of 5000000 objects");
    cr_assert_lt(test_allocation_count(), 200);
    test_refused(nested(1000, 1), NULL, LAM_ERROR_LIMIT, "limit of 1000 levels");
    cr_assert_eq(test_read(nested(999, 1), NULL)->objects, 1);
    cr_assert_eq(test_read(nested(3, 2), LAM_DESC(lam_read_desc, .max_objects = 15))->objects, 8);
    test_refused(nested(3, 2), LAM_DESC(lam_read_desc, .max_objects = 14), LAM_ERROR_LIMIT, "14");
}

Test(gltf, any_allocation_may_fail) {
    test_watch_allocations();
    test_sweep_allocations(textured_cube(), NULL);
    test_sweep_allocations(compressed_cube(), NULL);
    test_sweep_allocations(nested(2, 2), NULL);
    test_sweep_allocations(
        GLB(NULL, "'count':36", "'count':4", "'indices':1", "'indices':1,'mode':2"), NULL);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */
