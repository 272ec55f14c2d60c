/* Reads one fuzz case, for the fuzzers and for the test that replays what they found. */
#pragma once
#include <stddef.h>
#include <stdint.h>

/* Returns what is wrong with the reader's answer, or NULL.
 *
 * A form feed splits a case in two, so that a fuzzer can reach a second file. For "obj" that is
 * a.mtl, which is written to `folder`. A "3mf" case that is no archive is put in one, as the root
 * model and then 3D/b.model. */
const char *test_run_case(const char *format, const uint8_t *bytes, size_t size,
                          const char *folder);
