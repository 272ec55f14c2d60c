#pragma once
#pragma GCC system_header
#include <criterion/criterion.h>

#define cr_make_param_array(type, values, count) ((runner_parameters){values, sizeof(type), count})
#define ParameterizedTestParameters(suite, name)                                                   \
    static runner_parameters runner_parameters_##suite##_##name(void)

#define ParameterizedTest(parameter, suite, name, ...)                                             \
    static void runner_body_##suite##_##name(parameter);                                           \
    static void runner_##suite##_##name(void) {                                                    \
        runner_body_##suite##_##name(runner_parameter);                                            \
    }                                                                                              \
    RUNNER_ADD(suite##_##name, #suite, #name, {__VA_ARGS__}, runner_##suite##_##name,              \
               runner_parameters_##suite##_##name);                                                \
    static void runner_body_##suite##_##name(parameter)
