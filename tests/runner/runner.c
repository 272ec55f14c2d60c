/* A stand-in for Criterion, which is not to be had for Windows or for emulated processors.
 *
 * Like Criterion, it runs each test in a process of its own. That process prints its line of TAP,
 * and says so by its exit code; for any other end the parent prints a failure. It takes --filter
 * (with * and ?) and --list. Tests run one at a time and always as TAP, so -j and --tap are
 * ignored. */
#include "child.h"

#include <criterion/criterion.h>
#include <lamina/base.h>
#include <stdarg.h>
#include <stdio.h>

enum { MOST_ENTRIES = 4096, TIME_LIMIT = 600, PASSED = 40, FAILED };

typedef struct test_case {
    const runner_entry *entry;
    void *parameter;
} test_case;

static test_case cases[MOST_ENTRIES];
static const runner_entry *entries[MOST_ENTRIES];
static unsigned entry_count, case_count;

void *runner_parameter;
static const runner_entry *running;
static char failures[1 << 13];

void runner_add(const runner_entry *entry) {
    if (entry_count == MOST_ENTRIES)
        abort();
    entries[entry_count++] = entry;
}

static runner_options options_of_suite(const char *suite) {
    for (unsigned i = 0; i < entry_count; i++)
        if (!entries[i]->name && strcmp(entries[i]->suite, suite) == 0)
            return entries[i]->options;
    return (runner_options){0};
}

LAM_PRINTF(4, 5)
void runner_note_failure(const char *file, int line, const char *check, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *at = message; (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    const size_t used = strlen(failures);
    (void)snprintf(failures + used, sizeof failures - used, "  %s:%d: %s%s\n", file, line,
                   message[0] ? "" : "false: ", message[0] ? message : check);
}

void runner_end_test(void) {
    failures[sizeof failures - 2] = '\n'; /* In case they were cut short. */
    printf("%s - %s::%s\n%s", failures[0] ? "not ok" : "ok", running->suite, running->name,
           failures);
    exit(failures[0] ? FAILED : PASSED);
}

LAM_PRINTF(1, 2) void runner_skip_test(const char *format, ...) {
    if (failures[0])
        runner_end_test();
    printf("ok - %s::%s # SKIP ", running->suite, running->name);
    va_list arguments;
    va_start(arguments, format);
    (void)vprintf(format, arguments);
    va_end(arguments);
    printf("\n");
    exit(PASSED);
}

LAM_PRINTF(1, 2) void runner_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
}

static void run_case(unsigned number) {
    running = cases[number].entry;
    runner_parameter = cases[number].parameter;
    const runner_options suite = options_of_suite(running->suite), own = running->options;
    if (suite.disabled || own.disabled)
        runner_skip_test("disabled");
    void (*const steps[])(void) = {suite.init, own.init, running->run, own.fini, suite.fini};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        if (steps[i])
            steps[i]();
    runner_end_test();
}

static void list_cases(void) {
    for (unsigned i = 0; i < entry_count; i++) {
        const runner_entry *entry = entries[i];
        const runner_parameters all =
            entry->parameters ? entry->parameters() : (runner_parameters){.count = 1};
        for (size_t k = 0; entry->name && k < all.count; k++) {
            if (case_count == MOST_ENTRIES)
                abort();
            cases[case_count++] =
                (test_case){entry, all.values ? (char *)all.values + k * all.size : NULL};
        }
    }
}

static bool matches(const char *pattern, const char *text) {
    if (*pattern == '*')
        return matches(pattern + 1, text) || (*text && matches(pattern, text + 1));
    if (!*pattern || !*text)
        return *pattern == *text;
    return (*pattern == '?' || *pattern == *text) && matches(pattern + 1, text + 1);
}

static bool passes(unsigned number) {
    const runner_entry *entry = cases[number].entry;
    const double limit = entry->options.timeout > 0 ? entry->options.timeout : TIME_LIMIT;
    (void)fflush(stdout);
    const int code = runner_run_child(run_case, number, limit);
    if (code != PASSED && code != FAILED)
        printf("not ok - %s::%s\n  %s (%d, %#x)\n", entry->suite, entry->name,
               code == RUNNER_TIMED_OUT ? "timed out" : "crashed", code, (unsigned)code);
    return code == PASSED;
}

int main(int count, char **arguments) {
    list_cases();
    runner_enter(run_case, count, arguments);
    const char *filter = "*";
    bool only_lists = false;
    for (int i = 1; i < count; i++) {
        if (strcmp(arguments[i], "--filter") == 0 && i + 1 < count)
            filter = arguments[++i];
        else if (strncmp(arguments[i], "--filter=", 9) == 0)
            filter = arguments[i] + 9;
        only_lists |= strcmp(arguments[i], "--list") == 0;
    }
    unsigned ran = 0, failed = 0;
    for (unsigned i = 0; i < case_count; i++) {
        char name[512];
        (void)snprintf(name, sizeof name, "%s/%s", cases[i].entry->suite, cases[i].entry->name);
        if (!matches(filter, name))
            continue;
        if (only_lists)
            puts(name);
        else
            failed += !passes(i);
        ran++;
    }
    if (!only_lists)
        printf("1..%u\n", ran);
    return failed > 0;
}
