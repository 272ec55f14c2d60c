#define _GNU_SOURCE
#include "tests/support/support.h"

#include "base/base.h"
#include "base/linear.h"

#include <ftw.h>
#include <limits.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

/* Each passing Criterion assertion costs a message to the runner, so these report failures only. */
void test_check_status(lam_status actual, lam_status expected, const char *text, const char *file,
                       int line) {
    if (actual != expected || (actual != LAM_OK && lam_error_message()[0] == '\0'))
        cr_assert_fail("%s:%d: %s gave status %d, expected %d: \"%s\"", file, line, text,
                       (int)actual, (int)expected, lam_error_message());
}

void test_check_near(double actual, double expected, double tolerance, const char *text,
                     const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance))
        cr_assert_fail("%s:%d: %s is %.12g, expected %.12g within %g", file, line, text, actual,
                       expected, tolerance);
}

void test_check_near_vec3(lam_vec3 actual, lam_vec3 expected, double tolerance, const char *text,
                          const char *file, int line) {
    if (!(lami_distance(actual, expected) <= tolerance))
        cr_assert_fail("%s:%d: %s is (%.12g, %.12g, %.12g), expected (%.12g, %.12g, %.12g)", file,
                       line, text, actual.x, actual.y, actual.z, expected.x, expected.y,
                       expected.z);
}

/* SplitMix64. */
uint64_t test_random_bits(test_random *random) {
    uint64_t x = random->state += 0x9E3779B97F4A7C15U;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

uint32_t test_random_below(test_random *random, uint32_t limit) {
    return (uint32_t)(((test_random_bits(random) >> 32) * limit) >> 32);
}

double test_random_between(test_random *random, double low, double high) {
    return low + (high - low) * ((double)(test_random_bits(random) >> 11) * 0x1p-53);
}

lam_vec3 test_random_point(test_random *random, double low, double high) {
    const double x = test_random_between(random, low, high);
    const double y = test_random_between(random, low, high);
    return lami_vec3(x, y, test_random_between(random, low, high));
}

static size_t pixel_count(const lam_image *image) {
    cr_assert(image && lam_image_format(image) == LAM_PIXEL_RGBA8, "not an RGBA8 image");
    return (size_t)lam_image_width(image) * (size_t)lam_image_height(image);
}

static uint32_t pixel_at(const lam_image *image, size_t index) {
    const uint8_t *p = (const uint8_t *)lam_image_pixels(image) + 4 * index;
    return (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
}

uint32_t test_pixel(const lam_image *image, int x, int y) {
    if (x < 0 || y < 0 || x >= lam_image_width(image) || y >= lam_image_height(image))
        cr_assert_fail("pixel %d, %d is outside the image", x, y);
    return pixel_at(image, (size_t)y * (size_t)lam_image_width(image) + (size_t)x);
}

int test_color_distance(uint32_t a, uint32_t b) {
    int largest = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const int distance = abs((int)((a >> shift) & 0xFFU) - (int)((b >> shift) & 0xFFU));
        largest = LAMI_MAX(largest, distance);
    }
    return largest;
}

size_t test_count_pixels(const lam_image *image, uint32_t color, int levels) {
    size_t found = 0;
    for (size_t i = pixel_count(image); i-- > 0;)
        found += test_color_distance(pixel_at(image, i), color) <= levels;
    return found;
}

static bool have_same_size(const lam_image *a, const lam_image *b) {
    return pixel_count(a) == pixel_count(b) && lam_image_width(a) == lam_image_width(b);
}

double test_image_agreement(const lam_image *a, const lam_image *b, uint32_t background,
                            int levels) {
    cr_assert(have_same_size(a, b), "the images differ in size");
    size_t covered = 0;
    size_t close = 0;
    for (size_t i = pixel_count(a); i-- > 0;)
        if (pixel_at(a, i) != background || pixel_at(b, i) != background) {
            covered++;
            close += test_color_distance(pixel_at(a, i), pixel_at(b, i)) <= levels;
        }
    return covered ? (double)close / (double)covered : 0;
}

bool test_images_equal(const lam_image *a, const lam_image *b) {
    return have_same_size(a, b) &&
           memcmp(lam_image_pixels(a), lam_image_pixels(b), 4 * pixel_count(a)) == 0;
}

static const char *join_path(const char *folder, const char *name) {
    static char paths[1 << 20];
    static size_t used;
    char *path = paths + used;
    used += (size_t)snprintf(path, sizeof paths - used, "%s/%s", folder, name) + 1;
    cr_assert(used < sizeof paths, "too many paths");
    return path;
}

static char temporary_folder[PATH_MAX];

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    return remove(path);
}

static void remove_temporary_folder(void) {
    nftw(temporary_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *test_temporary_path(const char *name) {
    if (temporary_folder[0] == '\0') {
        const char *parent = getenv("TMPDIR");
        snprintf(temporary_folder, PATH_MAX, "%s/lamina-test-XXXXXX", parent ? parent : P_tmpdir);
        cr_assert(mkdtemp(temporary_folder), "cannot make %s", temporary_folder);
        atexit(remove_temporary_folder);
    }
    return join_path(temporary_folder, name);
}

const char *test_data_path(const char *relative) {
    const char *folder = getenv("LAMINA_TEST_DATA");
    if (!folder || folder[0] == '\0')
        cr_skip_test("LAMINA_TEST_DATA is not set");
    return join_path(folder, relative);
}

static atomic_size_t allocation_count, failing_allocation, live_blocks, live_bytes;

static void *watched_reallocate(void *user, void *block, size_t size) {
    (void)user;
    if (++allocation_count == failing_allocation)
        return NULL;
    const bool is_new = block == NULL;
    const size_t old_size = malloc_usable_size(block);
    void *moved = realloc(block, size);
    live_blocks += moved && is_new;
    live_bytes += moved ? malloc_usable_size(moved) - old_size : 0;
    return moved;
}

static void watched_release(void *user, void *block) {
    (void)user;
    live_blocks--;
    live_bytes -= malloc_usable_size(block);
    free(block);
}

void test_watch_allocations(void) {
    cr_ok(lam_set_allocator(
        LAM_DESC(lam_allocator, .reallocate = watched_reallocate, .release = watched_release)));
}

void test_fail_allocation(size_t count) {
    failing_allocation = count ? allocation_count + count : 0;
}

bool test_allocation_failed(void) {
    return failing_allocation != 0 && allocation_count >= failing_allocation;
}

size_t test_allocation_count(void) {
    return allocation_count;
}

size_t test_live_blocks(void) {
    return live_blocks;
}

size_t test_live_bytes(void) {
    return live_bytes;
}
