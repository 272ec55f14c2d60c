/* What Emscripten adds to posix.c: a page can start no program. */
#include "exchange/system/system.h"

static lam_status refuse(void) {
    return lam_fail(LAM_ERROR_UNSUPPORTED, "a web page cannot start a program");
}

bool lami_library_path(char out[LAMI_PATH_MAX]) {
    out[0] = '\0';
    return false;
}

bool lami_program_path(char out[LAMI_PATH_MAX]) {
    return lami_library_path(out);
}

bool lami_trusted_variable(const char *name, char out[LAMI_PATH_MAX]) {
    (void)name;
    out[0] = '\0';
    return false;
}

lam_status lami_check_program(const char *path) {
    (void)path;
    return refuse();
}

lam_status lami_child_start(char *const arguments[], lami_child *out) {
    (void)arguments, (void)out;
    return refuse();
}

lam_status lami_child_transfer(const lami_child *child, const void *from, void *to, size_t size,
                               size_t *moved) {
    (void)child, (void)from, (void)to, (void)size, (void)moved;
    return refuse();
}

const char *lami_child_stop(const lami_child *child) {
    (void)child;
    return NULL;
}
