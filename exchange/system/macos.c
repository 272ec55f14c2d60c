/* What macOS adds to posix.c and posix_child.c. */
#include "exchange/system/posix.h"

#include <fcntl.h>
#include <mach-o/dyld.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

int lami_socket_pair(int ends[2]) {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    for (int i = 0; i < 2; i++)
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    /* So that the host neither waits nor gets a signal, whatever send() makes of its flags. */
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return setsockopt(ends[0], SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
}

bool lami_program_path(char out[LAMI_PATH_MAX]) {
    return _NSGetExecutablePath(out, &(uint32_t){LAMI_PATH_MAX}) == 0;
}

bool lami_trusted_variable(const char *name, char out[LAMI_PATH_MAX]) {
    const char *value = issetugid() ? NULL : getenv(name);
    return value && snprintf(out, LAMI_PATH_MAX, "%s", value) > 0;
}
