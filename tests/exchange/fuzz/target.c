/* A libFuzzer target for the format FUZZ_FORMAT. It writes a.mtl in the current folder. */
#include "tests/exchange/fuzz/case.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *fault = test_run_case(FUZZ_FORMAT, bytes, size, ".");
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    return 0;
}
