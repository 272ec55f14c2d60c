#include "exchange/occt/process.h"

#include "exchange/occt/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 50, WRITE_STEP = 16 << 20 };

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
    if (file < 0 || file > LAMI_RECORD_FILE)
        return file;
    const int moved = fcntl(file, F_DUPFD_CLOEXEC, LAMI_RECORD_FILE + 1);
    close(file);
    return moved;
}

static lam_status write_all(lami_reader *reader, int file, lami_bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        const size_t step = LAMI_MIN(bytes.size - done, WRITE_STEP);
        const ssize_t written = pwrite(file, bytes.data + done, step, (off_t)done);
        if (written < 0 && errno != EINTR)
            return cannot("pass the file to", errno);
        done += (size_t)LAMI_MAX(written, 0);
        LAMI_TRY(lami_progress(reader, 0, 1));
    }
    return LAM_OK;
}

/* Returns an errno value. */
static int spawn(char *const arguments[], int input, int records, pid_t *out) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    if (posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) ||
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) ||
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO) ||
        posix_spawn_file_actions_adddup2(&actions, records, LAMI_RECORD_FILE))
        error = ENOMEM;
    else
        error = posix_spawn(out, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static lam_status run(const lami_reader *reader, char *program, const char *format, int input,
                      lami_helper *out) {
    char version[] = LAMI_PROTOCOL_VERSION, no_folder[] = "", name[8], quality[32], files[8];
    (void)snprintf(name, sizeof name, "%s", format);
    (void)snprintf(quality, sizeof quality, "%.17g", reader->options.quality);
    (void)snprintf(files, sizeof files, "%d", (int)reader->options.files);
    char objects[16], depth[16];
    (void)snprintf(objects, sizeof objects, "%u", reader->options.max_objects);
    (void)snprintf(depth, sizeof depth, "%u", reader->options.max_depth);
    char *folder = reader->folder ? reader->folder : no_folder;
    char *const arguments[] = {program, version, name,  quality, folder,
                               files,   objects, depth, NULL};

    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return cannot("start", errno);
    ends[1] = move_up(ends[1]);
    const int error = ends[1] < 0 ? errno : spawn(arguments, input, ends[1], &out->process);
    if (ends[1] >= 0)
        close(ends[1]);
    if (error) {
        close(ends[0]);
        return cannot("start", error);
    }
    out->records = ends[0];
    return LAM_OK;
}

lam_status lami_helper_start(lami_reader *reader, const char *format, lami_bytes input,
                             lami_helper *out) {
    char program[PATH_MAX];
    LAMI_TRY(find_program(reader, format, program));
    /* A file in memory rather than a pipe, since Open CASCADE seeks in its input. */
    const int file = move_up(memfd_create("lamina-model", MFD_CLOEXEC));
    if (file < 0)
        return cannot("pass the file to", errno);
    lam_status status = write_all(reader, file, input);
    if (status == LAM_OK)
        status = run(reader, program, format, file, out);
    close(file);
    return status;
}

lam_status lami_helper_receive(lami_reader *reader, const lami_helper *helper, void *bytes,
                               size_t size) {
    for (size_t done = 0; done < size;) {
        LAMI_TRY(lami_progress(reader, 0, 1));
        struct pollfd pipe = {.fd = helper->records, .events = POLLIN};
        const int ready = poll(&pipe, 1, POLL_MILLISECONDS);
        if (ready == 0)
            continue;
        const ssize_t got = ready < 0 ? -1 : read(pipe.fd, (char *)bytes + done, size - done);
        if (got == 0)
            return LAM_ERROR_STATE;
        if (got < 0 && errno != EINTR)
            return cannot("hear from", errno);
        done += (size_t)LAMI_MAX(got, 0);
    }
    return LAM_OK;
}

int lami_helper_stop(lami_helper *helper) {
    int outcome = 0;
    /* If the host has reaped it, its number may be another's by now, and is left alone. */
    if (waitpid(helper->process, &outcome, WNOHANG) == 0) {
        kill(helper->process, SIGKILL);
        while (waitpid(helper->process, &outcome, 0) < 0 && errno == EINTR)
            continue;
    }
    close(helper->records);
    return WIFSIGNALED(outcome) && WTERMSIG(outcome) != SIGKILL ? WTERMSIG(outcome) : 0;
}
