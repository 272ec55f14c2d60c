/* Saved files that are old, new, changed by other programs or damaged. */
#include "tests/exchange/fuzz/case.h"
#include "tests/exchange/saved_scene.h"

#include <stdlib.h>

static bool has_only_meshes(void) {
    const lam_model_info *info = lam_model_get_info(test_model());
    return info->faces == 0 && info->triangles > 0 && info->unit == 1 && info->up == LAM_UP_Y &&
           lam_model_saved_state(test_model()) == 0;
}

static test_file without_checksums(void) {
    return test_edit_glb(test_scene_file(), "\"checksums\"", "\"unknown\"");
}

/* Users have such files. It is never written again: a new version adds a file of its own. */
Test(saved_files, a_file_of_version_1_opens_with_all_its_values) {
    test_read_path(SAVED_FILES "/version-1.glb", NULL);
    test_scene_check();
}

Test(saved_files, spacing_extras_and_unknown_keys_change_nothing) {
    test_file file = test_edit_glb(test_scene_file(), ",\"", ",\n  \"");
    file = test_edit_glb(file, "\"version\":1", "\"later\":[{\"count\":9}],\"version\":1.0");
    file = test_edit_glb(file, "\"faces\":{", "\"faces\":{\"finish\":123456789,");
    file = test_edit_glb(file, "\"name\":\"ball\"", "\"extras\":{\"a\":1},\"name\":\"ball\"");
    test_read(file, NULL);
    test_scene_check();
}

Test(saved_files, a_newer_version_shows_its_meshes_and_says_why) {
    test_read(test_edit_glb(test_scene_file(), "\"version\":1", "\"version\":2"), NULL);
    cr_assert(has_only_meshes() && test_warned("a newer Lamina saved it, in version 2"));
}

Test(saved_files, an_annotation_of_a_later_kind_is_left_out_with_a_warning) {
    test_read(test_edit_glb(test_scene_file(), "{\"note\":", "{\"weld\":"), NULL);
    cr_assert(!has_only_meshes() && test_warned("annotations of a kind"));
}

Test(saved_files, pmi_can_be_left_out) {
    const lam_model_info *info =
        test_read(test_scene_file(), LAM_DESC(lam_read_desc, .no_pmi = true));
    cr_assert(info->annotations == 0 && info->objects == 11);
    cr_assert(lam_object_next_sibling(test_named("far")) == test_named("height"));
}

Test(saved_files, what_another_program_changed_is_read_as_it_left_it) {
    static const char *const edits[][2] = {
        {"\"translation\":[15,40,0]", "\"translation\":[40,15,0]"},
        {"\"name\":\"ball\"", "\"name\":\"bead\""},
        {"\"metallicFactor\":1", "\"metallicFactor\":0"},
        {",\"mesh\":0", ""},
        {"\"count\":30", "\"count\":27"}};
    test_file file = test_scene_file();
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        test_read(test_edit_glb(file, edits[i][0], edits[i][1]), NULL);
        cr_assert(has_only_meshes() && test_warned("changed or damaged"), "%s", edits[i][1]);
    }
    uint32_t json_size;
    memcpy(&json_size, file.bytes + 12, 4);
    file.bytes[28 + json_size] ^= 1U; /* The first position. */
    test_read(file, NULL);
    cr_assert(has_only_meshes() && test_warned("changed or damaged"));
}

Test(saved_files, impossible_values_are_refused_with_their_place) {
    static const char *const edits[][3] = {
        {"\"version\":1,", "", "no version"},
        {"\"kind\":\"brep\"", "\"kind\":\"blob\"", "element 0 of \"shapes\": \"kind\""},
        {"\"faces\":{\"count\":6", "\"faces\":{\"count\":4000000000", "no room"},
        {"\"faces\":{\"count\":6", "\"faces\":{\"count\":5", "do not match"},
        {"\"objects\":{\"count\":", "\"objects\":{\"count\":1,\"was\":", "out of range"},
        {"\"parent\":", "\"parent\":1e12,\"was\":", "no room"},
        {"\"splineNumbers\":", "\"unknown\":", "need more numbers"},
        {"\"styles\":", "\"unknown\":", "style 0 is out of range"},
        {"\"colorMap\":0", "\"colorMap\":1", "out of range"},
        {"\"root\":0", "\"root\":99", "object 99"},
        {"\"fov\":30", "\"fov\":300", "\"state\""},
        {"\"text\":\"A\"", "\"text\":\"\xFF\"", "\"text\""}};
    const test_file file = test_scene_file();
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++)
        test_refused(test_edit_glb(file, edits[i][0], edits[i][1]), NULL, LAM_ERROR_FORMAT,
                     edits[i][2]);
    test_refused(file, LAM_DESC(lam_read_desc, .max_objects = 10), LAM_ERROR_LIMIT, "objects");
    test_refused(file, LAM_DESC(lam_read_desc, .max_depth = 1), LAM_ERROR_LIMIT, "levels");
    test_refused(file, LAM_DESC(lam_read_desc, .max_primitives = 50), LAM_ERROR_LIMIT, "limit");
}

Test(saved_files, random_damage_is_refused_or_read_but_never_crashes) {
    const test_file file = without_checksums();
    test_read(file, NULL);
    test_random random = {1};
    for (int trial = getenv("LAMINA_TEST_FULL") ? 30000 : 300; trial > 0; trial--) {
        uint8_t *byte = &file.bytes[20 + test_random_below(&random, (uint32_t)file.size - 20)];
        const uint8_t before = *byte;
        *byte = (uint8_t)(before >= '0' && before <= '9' ? '0' + test_random_below(&random, 10)
                                                         : test_random_bits(&random));
        const char *fault = test_run_case("gltf", file.bytes, file.size, NULL);
        cr_assert(!fault, "byte %td: %s", byte - file.bytes, fault);
        *byte = before;
    }
}
