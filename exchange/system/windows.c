/* system.h for Windows 10 and later. */
#include "base/system/windows_paths.h"
#include "exchange/system/system.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

const char lami_path_separators[] = "/\\";

static HANDLE as_handle(intptr_t number) {
    return (HANDLE)number; // NOLINT(performance-no-int-to-ptr): system.h keeps handles as numbers.
}

static lam_status system_error(void) {
    char cause[LAMI_ERROR_TEXT];
    return lam_fail(LAM_ERROR_IO, "%s", lami_last_error(cause));
}

lam_status lami_file_open(const char *path, bool may_wait, lami_file *out) {
    (void)may_wait; /* Opening never waits here. */
    HANDLE file = lami_open_existing(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE)
        return system_error();
    BY_HANDLE_FILE_INFORMATION facts = {0};
    const bool is_on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    const bool is_folder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    *out = (lami_file){(intptr_t)file, (uint64_t)facts.nFileSizeHigh << 32U | facts.nFileSizeLow,
                       is_folder, is_on_disk && !is_folder};
    return LAM_OK;
}

lam_status lami_file_next(const lami_file *file, void *bytes, size_t room, size_t *got,
                          bool *is_at_end) {
    if (!lami_read_some(as_handle(file->handle), bytes, room, got))
        return system_error();
    *is_at_end = *got == 0;
    return LAM_OK;
}

void lami_file_close(const lami_file *file) {
    CloseHandle(as_handle(file->handle));
}

/* Drops the prefix of a long path. */
static bool narrow_path(wchar_t *wide, char out[LAMI_PATH_MAX]) {
    for (wchar_t *at = wide; (at = wcschr(at, L'\\'));)
        *at = L'/';
    if (wcsncmp(wide, L"//?/UNC/", 8) == 0)
        *(wide += 6) = L'/';
    else if (wcsncmp(wide, L"//?/", 4) == 0)
        wide += 4;
    return lami_narrow(wide, out, LAMI_PATH_MAX);
}

lam_status lami_path_resolve(const char *path, char out[LAMI_PATH_MAX]) {
    HANDLE file = lami_open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return system_error();
    wchar_t wide[LAMI_WIDE_PATH];
    bool is_named = lami_final_path(file, wide);
    /* Some RAM disks and virtual drives cannot name their files, nor wine those with long paths. */
    if (!is_named &&
        (GetLastError() == ERROR_INVALID_FUNCTION || GetLastError() == ERROR_MORE_DATA))
        is_named = lami_widen_path(path, wide);
    const lam_status status = is_named && narrow_path(wide, out) ? LAM_OK : system_error();
    CloseHandle(file);
    return status;
}

bool lami_path_exists(const char *path) {
    wchar_t wide[LAMI_WIDE_PATH];
    return lami_widen_path(path, wide) && GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
}

bool lami_path_has_local_root(const char *path) {
    const char letter = (char)(path[0] | 0x20);
    return letter >= 'a' && letter <= 'z' && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

// NOLINTNEXTLINE(readability-non-const-parameter): other systems write to it.
void lami_match_letter_case(char *path) {
    (void)path; /* Case does not count here. */
}

const void *lami_find_bytes(const void *bytes, size_t size, const void *part, size_t length) {
    if (length == 0 || length > size)
        return length == 0 ? bytes : NULL;
    const char *end = (const char *)bytes + size - length + 1;
    for (const char *at = bytes; (at = memchr(at, *(const char *)part, (size_t)(end - at))); at++)
        if (memcmp(at, part, length) == 0)
            return at;
    return NULL;
}

enum { UTF16_LITTLE = 1200, UTF16_BIG = 1201 };

/* Knows iconv's usual names. Gives 0 for any other. */
static UINT code_page_of(const char *encoding) {
    static const struct {
        const char *name;
        UINT page; /* A name that ends in '#' is followed by a number, which is added. */
    } known[] = {{"UTF8", CP_UTF8}, {"UTF16", UTF16_LITTLE}, {"CP#", 0},        {"WINDOWS#", 0},
                 {"IBM#", 0},       {"ISO8859#", 28590},     {"LATIN1", 28591}, {"LATIN2", 28592},
                 {"SHIFTJIS", 932}, {"SJIS", 932},           {"GBK", 936},      {"GB2312", 936},
                 {"EUCKR", 949},    {"GB18030", 54936},      {"BIG5", 950},     {"EUCJP", 20932},
                 {"KOI8R", 20866},  {"KOI8U", 21866},        {"ASCII", 20127}};
    char name[32] = "";
    for (size_t length = 0; *encoding && length + 1 < sizeof name; encoding++)
        if (*encoding != '-' && *encoding != '_')
            name[length++] = (char)(*encoding >= 'a' ? *encoding - 'a' + 'A' : *encoding);
    for (size_t i = 0; i < LAMI_COUNT(known); i++) {
        const size_t stem = strcspn(known[i].name, "#");
        if (strncmp(name, known[i].name, stem) != 0)
            continue;
        char *end = name + stem;
        const UINT page = known[i].page + (known[i].name[stem] ? strtoul(end, &end, 10) : 0);
        if (!*end && (page == UTF16_LITTLE || IsValidCodePage(page)))
            return page;
    }
    return 0;
}

/* Gives how many UTF-16 units these bytes make, or 0 if they are no whole character. */
static int decode(UINT page, const uint8_t *bytes, int size, wchar_t out[2]) {
    if (page != UTF16_LITTLE && page != UTF16_BIG)
        return MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, (const char *)bytes, size, out, 2);
    const int high = page == UTF16_LITTLE;
    for (int i = 0; i < size / 2; i++)
        out[i] = (wchar_t)(bytes[2 * i + high] << 8 | bytes[2 * i + !high]);
    if (size == 2)
        return !IS_HIGH_SURROGATE(out[0]) && !IS_LOW_SURROGATE(out[0]);
    return size == 4 && IS_SURROGATE_PAIR(out[0], out[1]) ? 2 : 0;
}

/* Goes by single characters, since Windows does not tell how far a text was valid. */
lam_status lami_convert_to_utf8(const char *encoding, const void *from, size_t *from_size, void *to,
                                size_t *to_size) {
    UINT page = code_page_of(encoding);
    LAMI_REQUIRE(page, "the encoding \"%.40s\" is not known; name a code page, such as CP1252",
                 encoding);
    const uint8_t *at = from, *end = at + *from_size;
    if (page == UTF16_LITTLE && end - at >= 2 && at[0] + at[1] == 0xFF + 0xFE) {
        page = at[0] == 0xFF ? UTF16_LITTLE : UTF16_BIG;
        at += 2;
    }
    size_t written = 0;
    for (int size = 1; size <= 4 && size <= end - at; size++) {
        wchar_t wide[2];
        char letter[8];
        const int units = decode(page, at, size, wide);
        if (units == 0)
            continue;
        const size_t length =
            (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, units, letter, sizeof letter, NULL, NULL);
        if (written + length > *to_size)
            break;
        memcpy((char *)to + written, letter, length);
        written += length;
        at += size;
        size = 0;
    }
    *from_size = (size_t)(end - at);
    *to_size = written;
    return LAM_OK;
}

/* Not every C runtime here gives a thread a locale of its own, so the host's stays. */
lam_status lami_locale_enter(void **host) {
    *host = NULL;
    return LAM_OK;
}

void lami_locale_leave(void *host) {
    (void)host;
}

void *lami_locale_swap(void *locale) {
    return locale;
}

char lami_decimal_point(void) {
    return localeconv()->decimal_point[0];
}

static bool module_path(HMODULE module, char out[LAMI_PATH_MAX]) {
    wchar_t wide[LAMI_WIDE_PATH];
    return lami_path_fits(GetModuleFileNameW(module, wide, LAMI_WIDE_PATH), LAMI_WIDE_PATH) &&
           narrow_path(wide, out);
}

bool lami_library_path(char out[LAMI_PATH_MAX]) {
    static const wchar_t in_this_library = 0;
    HMODULE module;
    return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                                  GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                              &in_this_library, &module) &&
           module_path(module, out);
}

bool lami_program_path(char out[LAMI_PATH_MAX]) {
    return module_path(NULL, out);
}

bool lami_trusted_variable(const char *name, char out[LAMI_PATH_MAX]) {
    wchar_t wide_name[LAMI_WIDE_PATH], value[LAMI_WIDE_PATH];
    return lami_widen(name, wide_name) &&
           lami_path_fits(GetEnvironmentVariableW(wide_name, value, LAMI_WIDE_PATH),
                          LAMI_WIDE_PATH) &&
           lami_narrow(value, out, LAMI_PATH_MAX);
}

lam_status lami_check_program(const char *path) {
    return lami_path_exists(path) ? LAM_OK : system_error();
}

/* Quotes as the C runtime of the child will unquote: backslashes double only before a quote. */
static bool join_arguments(char *const arguments[], wchar_t out[LAMI_WIDE_PATH]) {
    char line[LAMI_WIDE_PATH];
    size_t length = 0;
    for (; *arguments; arguments++) {
        if (length + 2 * strlen(*arguments) + 3 > sizeof line) {
            SetLastError(ERROR_FILENAME_EXCED_RANGE);
            return false;
        }
        line[length++] = '"';
        for (const char *at = *arguments; *at; at++) {
            const char after = at[strspn(at, "\\")];
            if (after == '"' || after == '\0')
                line[length++] = '\\';
            line[length++] = *at;
        }
        line[length++] = '"';
        line[length++] = arguments[1] ? ' ' : '\0';
    }
    return lami_widen(line, out);
}

static HANDLE open_inheritable(const wchar_t *name) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &inherited, OPEN_EXISTING, 0, NULL);
}

/* Only a pipe with a name can be waited on for a limited time. It takes one client, so if another
 * process came first, opening it here fails. */
static bool open_channel(HANDLE *ours, HANDLE *theirs) {
    enum { BUFFER = 1 << 20 };
    static atomic_uint serial;
    wchar_t name[80];
    swprintf(name, LAMI_COUNT(name), L"\\\\.\\pipe\\lamina-%lu-%lu-%u", GetCurrentProcessId(),
             GetCurrentThreadId(), atomic_fetch_add(&serial, 1));
    *ours = CreateNamedPipeW(
        name, PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, BUFFER, BUFFER, 0, NULL);
    return *ours != INVALID_HANDLE_VALUE &&
           (*theirs = open_inheritable(name)) != INVALID_HANDLE_VALUE;
}

/* A member of this job ends with the host, and shows no dialog if it crashes. */
static HANDLE create_job(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job)
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/* `files` are the child's input and output. Without the host's console it gets no Ctrl+C. */
static bool spawn(char *const arguments[], HANDLE files[2], PROCESS_INFORMATION *out) {
    wchar_t program[LAMI_WIDE_PATH], line[LAMI_WIDE_PATH];
    void *attributes[32];
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = files[0],
                             .hStdOutput = files[1],
                             .hStdError = files[1]},
                            (void *)attributes};
    if (!lami_widen_path(arguments[0], program) || !join_arguments(arguments, line) ||
        !InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0,
                                           &(SIZE_T){sizeof attributes}))
        return false;
    const bool has_started =
        UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  files, 2 * sizeof *files, NULL, NULL) &&
        CreateProcessW(program, line, NULL, NULL, TRUE,
                       EXTENDED_STARTUPINFO_PRESENT | DETACHED_PROCESS, NULL, NULL,
                       &start.StartupInfo, out);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    return has_started;
}

static void close_if_open(HANDLE handle) {
    if (handle && handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
}

lam_status lami_child_start(char *const arguments[], lami_child *out) {
    HANDLE ours = NULL, theirs[2] = {NULL, open_inheritable(L"NUL")};
    PROCESS_INFORMATION child = {0};
    const bool has_started = open_channel(&ours, &theirs[0]) && spawn(arguments, theirs, &child);
    const lam_status status = has_started ? LAM_OK : system_error();
    close_if_open(theirs[0]);
    close_if_open(theirs[1]);
    close_if_open(has_started ? child.hThread : ours);
    if (has_started) {
        HANDLE job = create_job();
        AssignProcessToJobObject(job, child.hProcess);
        *out = (lami_child){(intptr_t)child.hProcess, (intptr_t)ours, (intptr_t)job};
    }
    return status;
}

/* A read that waits too long is cancelled. A cancelled write would not tell how much of it arrived,
 * so writes never wait: they are much smaller than the buffer, and move what fits. */
lam_status lami_child_transfer(const lami_child *child, const void *from, void *to, size_t size,
                               size_t *moved) {
    HANDLE channel = as_handle(child->channel);
    DWORD count = (DWORD)LAMI_MIN(size, 1U << 16U);
    DWORD mode = from ? PIPE_NOWAIT : PIPE_WAIT;
    OVERLAPPED pending = {0};
    SetNamedPipeHandleState(channel, &mode, NULL, NULL);
    const bool is_done = from ? WriteFile(channel, from, count, NULL, &pending)
                              : ReadFile(channel, to, count, NULL, &pending);
    const bool has_started = is_done || GetLastError() == ERROR_IO_PENDING;
    if (has_started && !is_done && WaitForSingleObject(channel, LAMI_CHILD_WAIT) == WAIT_TIMEOUT)
        CancelIoEx(channel, &pending);
    *moved = 0;
    if (has_started && GetOverlappedResult(channel, &pending, &count, TRUE)) {
        *moved = count;
        if (count == 0)
            Sleep(1);
        return LAM_OK;
    }
    const DWORD error = GetLastError();
    if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED)
        return LAM_ERROR_STATE;
    return error == ERROR_OPERATION_ABORTED ? LAM_OK : system_error();
}

static const char *crash_name(DWORD exit_code) {
    enum { ABORTED = 3, MISSING_DLL = 0x135, MISSING_FUNCTION = 0x139 };
    const DWORD failure = exit_code ^ 0xC0000000U;
    if (exit_code == ABORTED)
        return "aborted";
    if (exit_code == EXCEPTION_ACCESS_VIOLATION)
        return "access violation";
    return failure <= 0xFFFFU && failure != MISSING_DLL && failure != MISSING_FUNCTION
               ? "unhandled exception"
               : NULL;
}

const char *lami_child_stop(const lami_child *child) {
    HANDLE process = as_handle(child->process);
    /* The channel breaks a moment before the code of a crash is there. */
    if (!PeekNamedPipe(as_handle(child->channel), NULL, 0, NULL, NULL, NULL))
        WaitForSingleObject(process, 10 * LAMI_CHILD_WAIT);
    DWORD exit_code = 0;
    GetExitCodeProcess(process, &exit_code);
    TerminateProcess(process, 1);
    WaitForSingleObject(process, INFINITE);
    CloseHandle(process);
    CloseHandle(as_handle(child->channel));
    close_if_open(as_handle(child->job));
    return crash_name(exit_code);
}
