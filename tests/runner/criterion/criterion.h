/* The part of Criterion's interface that the tests use, for targets that lack it: see runner.c. */
#pragma once
#pragma GCC system_header
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct runner_options {
    void (*init)(void);
    void (*fini)(void);
    bool disabled;
    double timeout;
} runner_options;

typedef struct runner_parameters {
    void *values;
    size_t size, count;
} runner_parameters;

/* A test, or without a name the options of a suite. */
typedef struct runner_entry {
    const char *suite, *name;
    runner_options options;
    void (*run)(void);
    runner_parameters (*parameters)(void);
} runner_entry;

void runner_add(const runner_entry *entry);
void runner_note_failure(const char *file, int line, const char *check, const char *format, ...);
__attribute__((noreturn)) void runner_end_test(void);
__attribute__((noreturn)) void runner_skip_test(const char *format, ...);
void runner_log(const char *format, ...);

/* The running test's parameter. */
extern void *runner_parameter;

#ifdef __cplusplus
}
#endif

#define RUNNER_ADD(id, ...)                                                                        \
    __attribute__((constructor)) static void runner_add_##id(void) {                               \
        static const runner_entry entry = {__VA_ARGS__};                                           \
        runner_add(&entry);                                                                        \
    }                                                                                              \
    extern int runner_takes_a_semicolon

#define TestSuite(suite, ...) RUNNER_ADD(suite, #suite, NULL, {__VA_ARGS__})
#define Test(suite, name, ...)                                                                     \
    static void runner_##suite##_##name(void);                                                     \
    RUNNER_ADD(suite##_##name, #suite, #name, {__VA_ARGS__}, runner_##suite##_##name);             \
    static void runner_##suite##_##name(void)

#define cr_skip_test(...) runner_skip_test("" __VA_ARGS__)
#define cr_log_info(...) ((void)0)
#define cr_log_error(...) runner_log(__VA_ARGS__)

#define RUNNER_CHECK(then, holds, ...)                                                             \
    do {                                                                                           \
        if (!(holds)) {                                                                            \
            runner_note_failure(__FILE__, __LINE__, #holds, "" __VA_ARGS__);                       \
            then;                                                                                  \
        }                                                                                          \
    } while (0)

#define cr_assert(holds, ...) RUNNER_CHECK(runner_end_test(), holds, __VA_ARGS__)
#define cr_expect(holds, ...) RUNNER_CHECK((void)0, holds, __VA_ARGS__)
#define cr_assert_fail(...) cr_assert(0, __VA_ARGS__)
#define cr_expect_fail(...) cr_expect(0, __VA_ARGS__)

#define cr_assert_eq(a, b, ...) cr_assert((a) == (b), __VA_ARGS__)
#define cr_assert_neq(a, b, ...) cr_assert((a) != (b), __VA_ARGS__)
#define cr_assert_lt(a, b, ...) cr_assert((a) < (b), __VA_ARGS__)
#define cr_assert_leq(a, b, ...) cr_assert((a) <= (b), __VA_ARGS__)
#define cr_assert_gt(a, b, ...) cr_assert((a) > (b), __VA_ARGS__)
#define cr_assert_geq(a, b, ...) cr_assert((a) >= (b), __VA_ARGS__)
#define cr_assert_not(a, ...) cr_assert(!(a), __VA_ARGS__)
#define cr_assert_null(a, ...) cr_assert((a) == NULL, __VA_ARGS__)
#define cr_assert_not_null(a, ...) cr_assert((a) != NULL, __VA_ARGS__)
#define cr_assert_str_eq(a, b, ...) cr_assert(strcmp(a, b) == 0, __VA_ARGS__)
#define cr_assert_str_neq(a, b, ...) cr_assert(strcmp(a, b) != 0, __VA_ARGS__)
#define cr_assert_str_empty(a, ...) cr_assert((a)[0] == '\0', __VA_ARGS__)
#define cr_assert_str_not_empty(a, ...) cr_assert((a)[0] != '\0', __VA_ARGS__)
#define cr_assert_arr_eq(a, b, size, ...) cr_assert(memcmp(a, b, size) == 0, __VA_ARGS__)
#define cr_assert_float_eq(a, b, error, ...) cr_assert(fabs((a) - (b)) <= (error), __VA_ARGS__)

#define cr_expect_eq(a, b, ...) cr_expect((a) == (b), __VA_ARGS__)
#define cr_expect_neq(a, b, ...) cr_expect((a) != (b), __VA_ARGS__)
#define cr_expect_lt(a, b, ...) cr_expect((a) < (b), __VA_ARGS__)
#define cr_expect_leq(a, b, ...) cr_expect((a) <= (b), __VA_ARGS__)
#define cr_expect_gt(a, b, ...) cr_expect((a) > (b), __VA_ARGS__)
#define cr_expect_geq(a, b, ...) cr_expect((a) >= (b), __VA_ARGS__)
#define cr_expect_not(a, ...) cr_expect(!(a), __VA_ARGS__)
#define cr_expect_null(a, ...) cr_expect((a) == NULL, __VA_ARGS__)
#define cr_expect_not_null(a, ...) cr_expect((a) != NULL, __VA_ARGS__)
#define cr_expect_str_eq(a, b, ...) cr_expect(strcmp(a, b) == 0, __VA_ARGS__)
#define cr_expect_str_neq(a, b, ...) cr_expect(strcmp(a, b) != 0, __VA_ARGS__)
#define cr_expect_str_empty(a, ...) cr_expect((a)[0] == '\0', __VA_ARGS__)
#define cr_expect_str_not_empty(a, ...) cr_expect((a)[0] != '\0', __VA_ARGS__)
#define cr_expect_arr_eq(a, b, size, ...) cr_expect(memcmp(a, b, size) == 0, __VA_ARGS__)
#define cr_expect_float_eq(a, b, error, ...) cr_expect(fabs((a) - (b)) <= (error), __VA_ARGS__)

#define cr_assert_throw(statement, exception)                                                      \
    try {                                                                                          \
        statement;                                                                                 \
        cr_assert_fail(#statement " threw nothing");                                               \
    } catch (const exception &) {                                                                  \
    }

#ifdef _WIN32
#include <posix_calls.h>
#endif
