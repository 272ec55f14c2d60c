/* Child processes on Linux and macOS.
 *
 * All that passes between the two goes through one socket. A file, even one in memory, would count
 * against the host's limit on file sizes, and a pipe raises SIGPIPE: either kills the host. */
#define _GNU_SOURCE
#include "exchange/occt/protocol.h"
#include "exchange/system/posix.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

bool lami_library_path(char out[LAMI_PATH_MAX]) {
    static const char in_this_library = 0;
    Dl_info library;
    return dladdr(&in_this_library, &library) &&
           snprintf(out, LAMI_PATH_MAX, "%s", library.dli_fname) < LAMI_PATH_MAX;
}

lam_status lami_check_program(const char *path) {
    return access(path, X_OK) == 0 ? LAM_OK : lami_fail_with_errno(errno);
}

/* Moves a file clear of the numbers that the child's are given, which a host may have left free. */
static int move_up(int file) {
    if (file > LAMI_RECORD_CHANNEL)
        return file;
    const int moved = fcntl(file, F_DUPFD_CLOEXEC, LAMI_RECORD_CHANNEL + 1);
    close(file);
    return moved;
}

/* Returns an errno value. */
static int spawn(char *const arguments[], int socket, pid_t *out) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    if (posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO) ||
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) ||
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO) ||
        posix_spawn_file_actions_adddup2(&actions, socket, LAMI_RECORD_CHANNEL))
        error = ENOMEM;
    else
        error = posix_spawn(out, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

lam_status lami_child_start(char *const arguments[], lami_child *out) {
    int ends[2];
    if (lami_socket_pair(ends) != 0)
        return lami_fail_with_errno(errno);
    pid_t process = 0;
    const int ours = move_up(ends[0]), theirs = move_up(ends[1]);
    const int error = ours < 0 || theirs < 0 ? EMFILE : spawn(arguments, theirs, &process);
    if (theirs >= 0)
        close(theirs);
    if (error && ours >= 0)
        close(ours);
    *out = (lami_child){.process = process, .channel = ours};
    return error ? lami_fail_with_errno(error) : LAM_OK;
}

lam_status lami_child_transfer(const lami_child *child, const void *from, void *to, size_t size,
                               size_t *moved) {
    const int socket = (int)child->channel;
    size = LAMI_MIN(size, 1U << 30U); /* macOS refuses 2 GB in one call. */
    const ssize_t count = from ? send(socket, from, size, MSG_DONTWAIT | MSG_NOSIGNAL)
                               : recv(socket, to, size, MSG_DONTWAIT);
    *moved = (size_t)LAMI_MAX(count, 0);
    if (count > 0)
        return LAM_OK;
    if (count == 0 || errno == EPIPE || errno == ECONNRESET)
        return LAM_ERROR_STATE;
    if (errno != EAGAIN && errno != EINTR)
        return lami_fail_with_errno(errno);
    poll(&(struct pollfd){socket, from ? POLLOUT : POLLIN, 0}, 1, LAMI_CHILD_WAIT);
    return LAM_OK;
}

const char *lami_child_stop(const lami_child *child) {
    const pid_t process = (pid_t)child->process;
    int outcome = 0;
    /* If the host has reaped it, its number may be another's by now, and is left alone. */
    if (waitpid(process, &outcome, WNOHANG) == 0) {
        kill(process, SIGKILL);
        while (waitpid(process, &outcome, 0) < 0 && errno == EINTR)
            continue;
    }
    close((int)child->channel);
    return WIFSIGNALED(outcome) && WTERMSIG(outcome) != SIGKILL ? strsignal(WTERMSIG(outcome))
                                                                : NULL;
}
