/* What Linux adds to posix.c and posix_child.c. */
#define _GNU_SOURCE
#include "exchange/system/posix.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

int lami_socket_pair(int ends[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends);
}

bool lami_program_path(char out[LAMI_PATH_MAX]) {
    return realpath("/proc/self/exe", out) != NULL;
}

bool lami_trusted_variable(const char *name, char out[LAMI_PATH_MAX]) {
    const char *value = secure_getenv(name);
    return value && snprintf(out, LAMI_PATH_MAX, "%s", value) > 0;
}
