/* A small scene that uses all that a saved file can hold, in millimetres with Z up. */
#pragma once
#include "tests/exchange/fixtures.h"

#include <lamina/context.h>

typedef struct test_stage {
    lam_context *context;
    lam_view *view;
} test_stage;

test_stage test_stage_open(void);
void test_stage_close(test_stage stage);

/* Displays it, and sets up the view. The context owns the root. */
lam_object *test_scene_display(test_stage stage);

/* Saves it with its state, a saved view and a layer. */
lam_status test_scene_save(test_stage stage, lam_object *root, void **bytes, size_t *size);
test_file test_scene_file(void);

/* Asserts every value of the scene in the latest model that was read, and in its restored state. */
void test_scene_check(void);

/* A GLB with some text of its JSON replaced, and its sizes mended. */
test_file test_edit_glb(test_file glb, const char *old_text, const char *new_text);

/* Asserts success. The file is named "saved.glb" or "saved.stl". */
test_file test_save_tree(lam_object *root, const lam_save_desc *desc);
