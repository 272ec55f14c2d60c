/* All that passes between the two goes through one socket. A file, even one in memory, would count
 * against the host's limit on file sizes, and a pipe raises SIGPIPE: either kills the host. */
#include "exchange/occt/process.h"

#include "exchange/occt/locate.h"
#include "exchange/occt/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 50 };

static lam_status cannot(const char *action, int error) {
    return LAMI_FAIL(LAM_ERROR_IO, "cannot %s the helper program: %s", action, strerror(error));
}

static lam_status find_program(const lami_reader *reader, const char *format, char path[PATH_MAX]) {
    const char *named = reader->options.helper;
    if (!named)
        named = secure_getenv("LAMINA_OCCT_HELPER");
    if (named && named[0]) {
        (void)snprintf(path, PATH_MAX, "%s", named);
        if (access(path, X_OK) != 0)
            return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "%s files need the helper program %s: %s",
                             format, named, strerror(errno));
    } else if (!lami_locate_helper(path)) {
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED,
                         "%s files need the helper program lamina-occt, which is not installed. "
                         "Install Open CASCADE (on Debian: libocct-data-exchange-dev and "
                         "libocct-ocaf-dev), then build Lamina with -Docct=enabled",
                         format);
    }
    return LAM_OK;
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

lam_status lami_helper_start(lami_reader *reader, const char *format, lami_helper *out) {
    char program[PATH_MAX], version[] = LAMI_PROTOCOL_VERSION, no_folder[] = "";
    char name[8], quality[32], objects[16], depth[16];
    LAMI_TRY(find_program(reader, format, program));
    (void)snprintf(name, sizeof name, "%s", format);
    (void)snprintf(quality, sizeof quality, "%.17g", reader->options.quality);
    (void)snprintf(objects, sizeof objects, "%u", reader->options.max_objects);
    (void)snprintf(depth, sizeof depth, "%u", reader->options.max_depth);
    char *folder = reader->folder ? reader->folder : no_folder;
    char *const arguments[] = {program, version, name, quality, folder, objects, depth, NULL};

    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return cannot("start", errno);
    const int ours = move_up(ends[0]), theirs = move_up(ends[1]);
    const int error = ours < 0 || theirs < 0 ? EMFILE : spawn(arguments, theirs, &out->process);
    if (theirs >= 0)
        close(theirs);
    if (error && ours >= 0)
        close(ours);
    out->socket = ours;
    return error ? cannot("start", error) : LAM_OK;
}

/* Moves `size` bytes: from `from` to the helper, or if that is NULL from the helper to `to`. */
static lam_status transfer(lami_reader *reader, int socket, const void *from, void *to,
                           size_t size) {
    for (size_t done = 0; done < size;) {
        LAMI_TRY(lami_progress(reader, 0, 1));
        const ssize_t moved =
            from ? send(socket, (const char *)from + done, size - done, MSG_DONTWAIT | MSG_NOSIGNAL)
                 : recv(socket, (char *)to + done, size - done, MSG_DONTWAIT);
        if (moved > 0)
            done += (size_t)moved;
        else if (moved == 0 || errno == EPIPE || errno == ECONNRESET)
            return LAM_ERROR_STATE;
        else if (errno == EAGAIN || errno == EINTR)
            poll(&(struct pollfd){socket, from ? POLLOUT : POLLIN, 0}, 1, POLL_MILLISECONDS);
        else
            return cannot("talk to", errno);
    }
    return LAM_OK;
}

lam_status lami_helper_answer(lami_reader *reader, const lami_helper *helper, lami_bytes answer) {
    const uint64_t size = answer.size;
    lam_status status = transfer(reader, helper->socket, &size, NULL, sizeof size);
    if (status == LAM_OK)
        status = transfer(reader, helper->socket, answer.data, NULL, answer.size);
    return status == LAM_ERROR_STATE ? LAM_OK : status;
}

lam_status lami_helper_receive(lami_reader *reader, const lami_helper *helper, void *bytes,
                               size_t size) {
    return transfer(reader, helper->socket, NULL, bytes, size);
}

int lami_helper_stop(lami_helper *helper) {
    int outcome = 0;
    /* If the host has reaped it, its number may be another's by now, and is left alone. */
    if (waitpid(helper->process, &outcome, WNOHANG) == 0) {
        kill(helper->process, SIGKILL);
        while (waitpid(helper->process, &outcome, 0) < 0 && errno == EINTR)
            continue;
    }
    close(helper->socket);
    return WIFSIGNALED(outcome) && WTERMSIG(outcome) != SIGKILL ? WTERMSIG(outcome) : 0;
}
