/* platform.h for Windows 10 and later. */
#include "base/float_mode.h"
#include "base/platform.h"
#include "base/system/windows_paths.h"

#include <process.h>

double lam_clock(void) {
    LARGE_INTEGER now, frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    return (double)now.QuadPart / (double)frequency.QuadPart;
}

void *lami_library_open(const char *name) {
    char cause[LAMI_ERROR_TEXT];
    /* Never from the current folder, where anyone's file may lie. */
    HMODULE library = LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!library)
        lam_fail(LAM_ERROR_DEVICE, "%s: %s", name, lami_last_error(cause));
    return library;
}

lami_function lami_library_function(void *library, const char *name) {
    return (lami_function)GetProcAddress(library, name);
}

static lam_status fail_on_file(const char *verb, const char *path) {
    char cause[LAMI_ERROR_TEXT];
    return lam_fail(LAM_ERROR_IO, "cannot %s %s: %s", verb, path, lami_last_error(cause));
}

typedef LAMI_VECTOR(char) byte_vector;

/* Leaves a zero byte after the content. */
static lam_status read_all(HANDLE file, const char *path, size_t limit, byte_vector *content) {
    LARGE_INTEGER stated = {0};
    if (GetFileType(file) == FILE_TYPE_DISK)
        GetFileSizeEx(file, &stated);
    /* A pipe states no size, so it is measured as it is read. */
    for (size_t size = (size_t)stated.QuadPart, got; size <= limit;) {
        LAMI_TRY(LAMI_RESERVE(*content, size + 4096));
        char *end = content->data + content->count;
        if (!lami_read_some(file, end, content->capacity - content->count, &got))
            return fail_on_file("read", path);
        if (got == 0) {
            *end = '\0';
            return LAM_OK;
        }
        content->count += got;
        size = LAMI_MAX(size, content->count);
    }
    return lam_fail(LAM_ERROR_LIMIT, "%s is larger than %zu bytes", path, limit);
}

lam_status lami_file_read(const char *path, size_t limit, void **bytes, size_t *size) {
    byte_vector content = {0};
    HANDLE file = lami_open_existing(path, GENERIC_READ);
    const lam_status status = file == INVALID_HANDLE_VALUE ? fail_on_file("open", path)
                                                           : read_all(file, path, limit, &content);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    if (status != LAM_OK)
        LAMI_FREE_VECTOR(content);
    *bytes = content.data;
    *size = content.count;
    return status;
}

lam_status lami_without_write_signals(lam_status (*run)(void *user), void *user) {
    return run(user);
}

static lam_status write_and_close(HANDLE file, const char *path, const char *bytes, size_t size) {
    DWORD written = 0;
    while (size > 0 && WriteFile(file, bytes, (DWORD)LAMI_MIN(size, 1U << 26U), &written, NULL)) {
        bytes += written;
        size -= written;
    }
    const lam_status status = size == 0 ? LAM_OK : fail_on_file("write", path);
    CloseHandle(file);
    return status;
}

/* Creates a new file in the folder of `target`, since renaming works only within a volume. */
static HANDLE create_beside(const wchar_t *target, wchar_t name[LAMI_WIDE_PATH + 32]) {
    static atomic_uint serial;
    wcscpy(name, target);
    wchar_t *slash = wcsrchr(name, L'\\');
    HANDLE file;
    do {
        swprintf(slash ? slash + 1 : name, 32, L".lamina-%ld-%u", lami_process_id(),
                 atomic_fetch_add(&serial, 1));
        file = CreateFileW(name, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    } while (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS);
    return file;
}

/* ReplaceFileW() hands on the old file's permissions. Moving does where it cannot work. */
static lam_status replace(const wchar_t *target, const char *path, const void *bytes, size_t size) {
    wchar_t temporary[LAMI_WIDE_PATH + 32];
    HANDLE file = create_beside(target, temporary);
    if (file == INVALID_HANDLE_VALUE)
        return fail_on_file("write", path);
    lam_status status = write_and_close(file, path, bytes, size);
    if (status == LAM_OK &&
        !ReplaceFileW(target, temporary, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)) {
        const bool is_only_copy = GetLastError() == ERROR_UNABLE_TO_MOVE_REPLACEMENT &&
                                  GetFileAttributesW(target) == INVALID_FILE_ATTRIBUTES;
        if (!MoveFileExW(temporary, target, MOVEFILE_REPLACE_EXISTING))
            status = fail_on_file("write", path);
        if (is_only_copy)
            return status;
    }
    if (status != LAM_OK)
        DeleteFileW(temporary);
    return status;
}

lam_status lam_file_replace(const char *path, const void *bytes, size_t size) {
    LAMI_REQUIRE(path && (bytes || size == 0), "the path or the bytes are NULL");
    wchar_t target[LAMI_WIDE_PATH], linked[LAMI_WIDE_PATH];
    if (!lami_widen_path(path, target))
        return fail_on_file("write", path);
    HANDLE old = CreateFileW(target, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                             OPEN_EXISTING, 0, NULL);
    if (old == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? replace(target, path, bytes, size)
                                                      : fail_on_file("write", path);
    /* A pipe or a device must stay what it is, and a link stays a link. */
    if (GetFileType(old) != FILE_TYPE_DISK)
        return write_and_close(old, path, bytes, size);
    const bool is_resolved = lami_final_path(old, linked);
    CloseHandle(old);
    /* If another program holds it, ReplaceFileW() may leave a file of its own behind as it fails.
     */
    old = lami_open_existing(path, DELETE);
    if (old == INVALID_HANDLE_VALUE)
        return fail_on_file("replace", path);
    CloseHandle(old);
    return replace(is_resolved ? linked : target, path, bytes, size);
}

unsigned lami_core_count(void) {
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    /* The mask is empty for a process that spans several groups of processors. */
    return allowed ? (unsigned)__builtin_popcountll(allowed)
                   : (unsigned)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

bool lami_may_have_gpu(void) {
    return true;
}

typedef struct thread {
    HANDLE handle;
    void (*run)(unsigned index);
} thread;

static thread threads[LAM_MAX_THREADS];

static unsigned __stdcall enter_thread(void *argument) {
    LAMI_IN_DEFAULT_FLOAT_MODE; /* Here a thread inherits none. */
    const thread *self = argument;
    self->run((unsigned)(self - threads));
    return 0;
}

bool lami_thread_start(unsigned index, void (*run)(unsigned index)) {
    HMODULE self;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       (const wchar_t *)(const void *)threads, &self);
    threads[index].run = run;
    const uintptr_t started = _beginthreadex(NULL, LAMI_LEAST_STACK, enter_thread, &threads[index],
                                             STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    threads[index].handle = (HANDLE)started; // NOLINT(performance-no-int-to-ptr)
    return started != 0;
}

/* A thread cannot end while a DLL is being unloaded, so starting one pins the DLL. */
bool lami_threads_end_at_unload(void) {
    return false;
}

void lami_thread_join(unsigned index) {
    WaitForSingleObject(threads[index].handle, INFINITE);
    CloseHandle(threads[index].handle);
}

void lami_thread_yield(void) {
    SwitchToThread();
}

static SRWLOCK locks[LAMI_LOCK_COUNT];

void lami_lock(lami_lock_name name) {
    AcquireSRWLockExclusive(&locks[name]);
}

void lami_unlock(lami_lock_name name) {
    ReleaseSRWLockExclusive(&locks[name]);
}

long lami_process_id(void) {
    return (long)GetCurrentProcessId();
}

void lami_on_fork(void (*forget_threads)(void)) {
    (void)forget_threads;
}

static SRWLOCK sleep_lock = SRWLOCK_INIT;
static CONDITION_VARIABLE wake_signal = CONDITION_VARIABLE_INIT;
static atomic_uint sleeper_count;

void lami_sleep_while(const atomic_uint *word, unsigned value) {
    AcquireSRWLockExclusive(&sleep_lock);
    atomic_fetch_add(&sleeper_count, 1);
    while (atomic_load(word) == value)
        SleepConditionVariableSRW(&wake_signal, &sleep_lock, INFINITE, 0);
    atomic_fetch_sub(&sleeper_count, 1);
    ReleaseSRWLockExclusive(&sleep_lock);
}

void lami_wake(void) {
    if (atomic_load(&sleeper_count) == 0)
        return;
    /* Passing through the lock waits out a sleeper that has checked but is not yet waiting. */
    AcquireSRWLockExclusive(&sleep_lock);
    ReleaseSRWLockExclusive(&sleep_lock);
    WakeAllConditionVariable(&wake_signal);
}
