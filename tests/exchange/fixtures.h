/* What the readers' tests share. With $LAMINA_FUZZ_SEEDS set to a folder, each small file that
 * they read from memory is also saved there. */
#pragma once
#include "tests/support/support.h"

#include <lamina/attributes.h>
#include <lamina/exchange.h>
#include <lamina/shape.h>
#include <string.h>

/* A file being made. Its bytes end in a zero that does not count, and last until the test ends. */
typedef struct test_file {
    const char *name;
    uint8_t *bytes;
    size_t size;
} test_file;

void test_append(test_file *file, const void *bytes, size_t size);
LAM_PRINTF(2, 3) void test_print(test_file *file, const char *format, ...);
#define test_append_values(file, type, ...)                                                        \
    test_append(file, (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}))

test_file test_text(const char *name, const char *text);
test_file test_load(const char *path);
test_file test_replace(test_file file, const char *old_text, const char *new_text);

/* Writes it to the test's folder, and returns its path. */
const char *test_save(test_file file);

/* A PNG of one pixel. */
test_file test_png(const char *name, uint32_t rgba);

/* Both assert success. The model lasts until the next is read. */
const lam_model_info *test_read(test_file file, const lam_read_desc *desc);
const lam_model_info *test_read_path(const char *path, const lam_read_desc *desc);

/* Asserts a failure whose message names the file, and has `phrase` in it. */
void test_refused(test_file file, const lam_read_desc *desc, lam_status status, const char *phrase);

/* These look at the latest model. */
lam_model *test_model(void);
lam_object *test_part(size_t index); /* Among the objects with a shape, in tree order. */
lam_object *test_named(const char *name);
const lam_array_data *test_mesh(size_t part);
bool test_warned(const char *phrase);
double test_area(void);
double test_volume(void); /* Negative if the triangles face inwards. */

/* Asserts that it is the cube from the origin to (size, size, size), facing outwards. */
void test_is_cube(double size);

/* A colour as 0xRRGGBBAA. */
uint32_t test_hex(lam_color color);

/* The colour, as 0xRRGGBBAA, of the first vertex of a part that lies at `point`. */
uint32_t test_color_at(size_t part, lam_vec3 point);

/* Fails each allocation of a read in turn. Call test_watch_allocations() first. */
void test_sweep_allocations(test_file file, const lam_read_desc *desc);

/* Asserts that the file is refused if it is cut anywhere before its last `spare` bytes. */
void test_cut_everywhere(test_file file, size_t spare);
