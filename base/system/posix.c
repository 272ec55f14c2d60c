/* The part of platform.h that Linux, macOS and the web share. */
#define _GNU_SOURCE
#include "base/system/posix.h"

#include "base/platform.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

double lam_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void *lami_library_open(const char *name) {
    void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        lam_fail(LAM_ERROR_DEVICE, "%s", dlerror());
    return library;
}

lami_function lami_library_function(void *library, const char *name) {
    const void *address = dlsym(library, name);
    lami_function function;
    memcpy(&function, &address, sizeof function);
    return function;
}

static lam_status fail_on_file(const char *verb, const char *path) {
    return lam_fail(LAM_ERROR_IO, "cannot %s %s: %s", verb, path, strerror(errno));
}

/* macOS refuses to read or write 2 GB in one call. */
static size_t one_step_of(size_t size) {
    return LAMI_MIN(size, 1U << 30U);
}

typedef LAMI_VECTOR(char) byte_vector;

static lam_status read_all(int file, const char *path, size_t limit, byte_vector *content) {
    struct stat about;
    if (fstat(file, &about) != 0)
        return fail_on_file("read", path);
    /* A pipe states no size, so it is measured as it is read. */
    for (size_t size = (size_t)about.st_size; size <= limit;) {
        LAMI_TRY(LAMI_RESERVE(*content, size + BUFSIZ));
        const size_t room = content->capacity - content->count;
        const ssize_t got = read(file, content->data + content->count, one_step_of(room));
        if (got == 0)
            return LAM_OK;
        if (got < 0 && errno != EINTR)
            return fail_on_file("read", path);
        content->count += (size_t)LAMI_MAX(got, 0);
        size = LAMI_MAX(size, content->count);
    }
    return lam_fail(LAM_ERROR_LIMIT, "%s is larger than %zu bytes", path, limit);
}

lam_status lami_file_read(const char *path, size_t limit, void **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail_on_file("open", path);
    byte_vector content = {0};
    lam_status status = read_all(file, path, limit, &content);
    close(file);
    if (status == LAM_OK)
        status = LAMI_PUSH(content, '\0');
    if (status != LAM_OK) {
        LAMI_FREE_VECTOR(content);
        return status;
    }
    *bytes = content.data;
    *size = content.count - 1;
    return LAM_OK;
}

lam_status lami_without_write_signals(lam_status (*run)(void *user), void *user) {
    static const int signals[] = {SIGPIPE, SIGXFSZ};
    sigset_t ours;
    sigset_t mask;
    sigemptyset(&ours);
    for (size_t i = 0; i < LAMI_COUNT(signals); i++)
        sigaddset(&ours, signals[i]);
    pthread_sigmask(SIG_BLOCK, &ours, &mask);
    sigset_t pending; /* What is pending already is the host's, and stays so. */
    sigpending(&pending);
    for (size_t i = 0; i < LAMI_COUNT(signals); i++)
        if (sigismember(&pending, signals[i]))
            sigdelset(&ours, signals[i]);
    const lam_status status = run(user);
    lami_discard_signals(&ours);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return status;
}

/* On failure errno says why. */
static bool write_and_close(int file, const char *bytes, size_t size) {
    if (file < 0)
        return false;
    lami_keep_file_quiet(file);
    while (size > 0) {
        const ssize_t written = write(file, bytes, one_step_of(size));
        if (written < 0 && errno != EINTR)
            break;
        bytes += LAMI_MAX(written, 0);
        size -= (size_t)LAMI_MAX(written, 0);
    }
    return close(file) == 0 && size == 0;
}

/* Creates a new file in the folder of `path`, since renaming works only within a file system. */
static int create_beside(const char *path, char name[PATH_MAX]) {
    static atomic_uint serial;
    const char *slash = strrchr(path, '/');
    const int folder_length = slash ? (int)(slash - path) + 1 : 0;
    int file;
    do {
        if (snprintf(name, PATH_MAX, "%.*s.lamina-%ld-%u", folder_length, path, (long)getpid(),
                     atomic_fetch_add(&serial, 1)) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (file < 0 && errno == EEXIST);
    return file;
}

typedef struct replacement {
    const char *path;
    const void *bytes;
    size_t size;
} replacement;

static lam_status replace(void *user) {
    const replacement *job = user;
    const char *path = job->path;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    /* A pipe, a device or a link to a file that does not exist yet must stay what it is. */
    if ((exists || lstat(path, &old) == 0) && !S_ISREG(old.st_mode)) {
        const int file = open(path, O_WRONLY | O_CLOEXEC | (exists ? 0 : O_CREAT), 0666);
        return write_and_close(file, job->bytes, job->size) ? LAM_OK : fail_on_file("write", path);
    }
    if (exists && access(path, W_OK) != 0)
        return fail_on_file("write", path);

    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path; /* A link stays a link. */
    char temporary[PATH_MAX];
    const int file = create_beside(target, temporary);
    if (file < 0)
        return fail_on_file("write", path);
    if (exists) {
        /* Only a privileged process may give a file away, but any member may keep its group. */
        (void)(fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, -1, old.st_gid) == 0);
        fchmod(file, old.st_mode & 0777U);
    }
    if (write_and_close(file, job->bytes, job->size) && rename(temporary, target) == 0)
        return LAM_OK;
    const lam_status status = fail_on_file("write", path);
    unlink(temporary);
    return status;
}

lam_status lam_file_replace(const char *path, const void *bytes, size_t size) {
    LAMI_REQUIRE(path && (bytes || size == 0), "the path or the bytes are NULL");
    return lami_without_write_signals(replace, &(replacement){path, bytes, size});
}

typedef struct thread {
    pthread_t handle;
    void (*run)(unsigned index);
} thread;

static thread threads[LAM_MAX_THREADS];

static void *enter_thread(void *argument) {
    const thread *self = argument;
    self->run((unsigned)(self - threads));
    return NULL;
}

bool lami_thread_start(unsigned index, void (*run)(unsigned index)) {
    pthread_attr_t attributes;
    size_t stack = 0;
    pthread_attr_init(&attributes);
    if (pthread_attr_getstacksize(&attributes, &stack) != 0 || stack < LAMI_LEAST_STACK)
        pthread_attr_setstacksize(&attributes, LAMI_LEAST_STACK);
    /* The host's signal handlers must run on the host's threads. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    threads[index].run = run;
    const int error =
        pthread_create(&threads[index].handle, &attributes, enter_thread, &threads[index]);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

bool lami_threads_end_at_unload(void) {
    return true;
}

void lami_thread_join(unsigned index) {
    pthread_join(threads[index].handle, NULL);
}

void lami_thread_yield(void) {
    sched_yield();
}

static pthread_mutex_t locks[LAMI_LOCK_COUNT];

static void take_all_locks(void) {
    for (size_t i = 0; i < LAMI_LOCK_COUNT; i++)
        pthread_mutex_lock(&locks[i]);
}

static void free_all_locks(void) {
    for (size_t i = 0; i < LAMI_LOCK_COUNT; i++)
        pthread_mutex_unlock(&locks[i]);
}

/* Not at load time: a fork runs the latest handler first, and the holder of a lock may need the
 * allocator, whose own handler stops it. */
static void make_locks(void) {
    for (size_t i = 0; i < LAMI_LOCK_COUNT; i++)
        pthread_mutex_init(&locks[i], NULL);
    pthread_atfork(take_all_locks, free_all_locks, free_all_locks);
}

void lami_lock(lami_lock_name name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_locks);
    pthread_mutex_lock(&locks[name]);
}

void lami_unlock(lami_lock_name name) {
    pthread_mutex_unlock(&locks[name]);
}

long lami_process_id(void) {
    return getpid();
}

static pthread_mutex_t sleep_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t wake_signal = PTHREAD_COND_INITIALIZER;
static atomic_uint sleeper_count;

static void forget_sleepers(void) {
    pthread_mutex_init(&sleep_lock, NULL);
    pthread_cond_init(&wake_signal, NULL);
    atomic_store(&sleeper_count, 0);
}

void lami_on_fork(void (*forget_threads)(void)) {
    pthread_atfork(NULL, NULL, forget_sleepers);
    pthread_atfork(NULL, NULL, forget_threads);
}

void lami_sleep_while(const atomic_uint *word, unsigned value) {
    pthread_mutex_lock(&sleep_lock);
    atomic_fetch_add(&sleeper_count, 1);
    while (atomic_load(word) == value)
        pthread_cond_wait(&wake_signal, &sleep_lock);
    atomic_fetch_sub(&sleeper_count, 1);
    pthread_mutex_unlock(&sleep_lock);
}

void lami_wake(void) {
    if (atomic_load(&sleeper_count) == 0)
        return;
    /* Passing through the lock waits out a sleeper that has checked but is not yet waiting. */
    pthread_mutex_lock(&sleep_lock);
    pthread_mutex_unlock(&sleep_lock);
    pthread_cond_broadcast(&wake_signal);
}
