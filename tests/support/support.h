/* What all tests share: assertions, seeded random numbers, image comparison, files and faults. */
#pragma once
#include <criterion/criterion.h>
#include <lamina/geometry.h>
#include <lamina/image.h>
#include <lamina/runtime.h>

#ifdef __clang_analyzer__
/* The analyzer does not know that a failed assertion ends the test. */
#undef cr_assert
#define cr_assert(...) TEST_ASSUME(__VA_ARGS__, 0)
#define TEST_ASSUME(condition, ...) ((condition) ? test_use(0, __VA_ARGS__) : __builtin_abort())
void test_use(int first, ...);
#endif

/* Assert that a call succeeds, or fails with `status` and leaves a message. */
#define cr_ok(call) cr_fails(call, LAM_OK)
#define cr_fails(call, status) test_check_status((call), (status), #call, __FILE__, __LINE__)

/* Asserts that two numbers, or two points, are within `tolerance`. NaN is near nothing. */
#define cr_near(actual, expected, tolerance)                                                       \
    test_check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define cr_near_vec3(actual, expected, tolerance)                                                  \
    test_check_near_vec3((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)

LAM_BEGIN_DECLS

void test_check_status(lam_status actual, lam_status expected, const char *text, const char *file,
                       int line);
void test_check_near(double actual, double expected, double tolerance, const char *text,
                     const char *file, int line);
void test_check_near_vec3(lam_vec3 actual, lam_vec3 expected, double tolerance, const char *text,
                          const char *file, int line);

/* `test_random random = {seed};` gives the same numbers everywhere. */
typedef struct test_random {
    uint64_t state;
} test_random;

uint64_t test_random_bits(test_random *random);
uint32_t test_random_below(test_random *random, uint32_t limit);
double test_random_between(test_random *random, double low, double high);
lam_vec3 test_random_point(test_random *random, double low, double high);

/* A pixel of an RGBA8 image as 0xRRGGBBAA. */
uint32_t test_pixel(const lam_image *image, int x, int y);

/* The largest difference between two 0xRRGGBBAA values in any channel. */
int test_color_distance(uint32_t a, uint32_t b);

/* The pixels that are within `levels` of a 0xRRGGBBAA colour. */
size_t test_count_pixels(const lam_image *image, uint32_t color, int levels);

/* Of the pixels that differ from `background` in either image, the share that are within `levels`
 * of each other. Two empty images give 0, so that drawing nothing never passes. */
double test_image_agreement(const lam_image *a, const lam_image *b, uint32_t background,
                            int levels);

bool test_images_equal(const lam_image *a, const lam_image *b);

/* Both paths last until the test ends. The first is in a folder of the test's own, which is then
 * removed. The second is under $LAMINA_TEST_DATA, and the test is skipped if that is not set. */
const char *test_temporary_path(const char *name);
const char *test_data_path(const char *relative);

/* Installs an allocator that counts and can fail; call it before anything is allocated. */
void test_watch_allocations(void);

/* Makes the allocation that is `count` from now fail, that one alone; 0 makes none fail. */
void test_fail_allocation(size_t count);
bool test_allocation_failed(void);

/* The allocations so far, and the blocks not yet freed, with the room that malloc gave them. */
size_t test_allocation_count(void);
size_t test_live_blocks(void);
size_t test_live_bytes(void);

LAM_END_DECLS
