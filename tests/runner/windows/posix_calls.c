#include <criterion/criterion.h>
#include <dirent.h>
#include <fcntl.h>
#include <process.h>
#include <windows.h>

char **environ;

char *mkdtemp(char *pattern) {
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%.*s%lu-%lu", (int)strlen(pattern) - 6, pattern,
             GetCurrentProcessId(), GetTickCount());
    if (_mkdir(name) != 0 || !_fullpath(pattern, name, PATH_MAX))
        return NULL;
    for (char *at = pattern; (at = strchr(at, '\\'));)
        *at = '/';
    return pattern;
}

void *memmem(const void *bytes, size_t size, const void *part, size_t length) {
    for (size_t i = 0; i + length <= size; i++)
        if (memcmp((const char *)bytes + i, part, length) == 0)
            return (void *)((uintptr_t)bytes + i);
    return NULL;
}

char *strsep(char **rest, const char *separators) {
    char *start = *rest;
    *rest = start ? strpbrk(start, separators) : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return start;
}

int posix_truncate(const char *path, long long size) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    const bool is_done =
        SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = size}, NULL, FILE_BEGIN) &&
        SetEndOfFile(file);
    CloseHandle(file);
    return is_done ? 0 : -1;
}

/* The bits of mingw's FE_ flags are those of x87's masks, and of SSE's seven places up. */
enum { SSE_MASK_SHIFT = 7, SSE_DEFAULT = 0x1F80 };

static int set_traps(int traps) {
    const unsigned masks = FE_ALL_EXCEPT & ~(unsigned)traps;
    uint16_t x87;
    __asm__ volatile("fnclex\n\tfnstcw %0" : "=m"(x87));
    x87 = (uint16_t)((x87 & ~FE_ALL_EXCEPT) | masks);
    __asm__ volatile("fldcw %0" : : "m"(x87));
    __builtin_ia32_ldmxcsr((__builtin_ia32_stmxcsr() & ~(FE_ALL_EXCEPT << SSE_MASK_SHIFT)) |
                           masks << SSE_MASK_SHIFT);
    return 0;
}

int feenableexcept(int traps) {
    return set_traps(fegetexcept() | traps);
}

int fedisableexcept(int traps) {
    return set_traps(fegetexcept() & ~traps);
}

int fegetexcept(void) {
    return (int)(~__builtin_ia32_stmxcsr() >> SSE_MASK_SHIFT) & FE_ALL_EXCEPT;
}

#undef fesetenv
int posix_fesetenv(const fenv_t *mode) {
    __builtin_ia32_ldmxcsr(SSE_DEFAULT);
    return fesetenv(mode);
}

/* Knows *, and [!x] for one letter. */
static bool matches(const char *pattern, const char *end, const char *name) {
    if (pattern == end)
        return !*name;
    if (*pattern == '*')
        return matches(pattern + 1, end, name) || (*name && matches(pattern, end, name + 1));
    if (*pattern == '[')
        return *name && *name != pattern[2] && matches(pattern + 4, end, name + 1);
    return *pattern == *name && matches(pattern + 1, end, name + 1);
}

/* Tries each choice in the first braces, or else each name that fits the first wildcard. */
static void expand(const char *pattern, glob_t *out) {
    char next[1024];
    const char *brace = strchr(pattern, '{'), *wild = strpbrk(pattern, "*[");
    if (brace) {
        for (const char *at = brace; *at != '}'; at += 1 + strcspn(at + 1, ",}")) {
            snprintf(next, sizeof next, "%.*s%.*s%s", (int)(brace - pattern), pattern,
                     (int)strcspn(at + 1, ",}"), at + 1, strchr(brace, '}') + 1);
            expand(next, out);
        }
    } else if (wild) {
        const char *end = wild + strcspn(wild, "/");
        while (wild[-1] != '/')
            wild--;
        const int length = snprintf(next, sizeof next, "%.*s", (int)(wild - pattern), pattern);
        DIR *folder = opendir(next);
        for (const struct dirent *entry; folder && (entry = readdir(folder));) {
            snprintf(next + length, sizeof next - (size_t)length, "%s%s", entry->d_name, end);
            if (entry->d_name[0] != '.' && matches(wild, end, entry->d_name))
                expand(next, out);
        }
        if (folder)
            closedir(folder);
    } else if (access(pattern, F_OK) == 0) {
        out->gl_pathv = realloc(out->gl_pathv, (out->gl_pathc + 1) * sizeof *out->gl_pathv);
        out->gl_pathv[out->gl_pathc++] = strdup(pattern);
    }
}

int glob(const char *pattern, int flags, void *unused, glob_t *out) {
    (void)flags, (void)unused;
    *out = (glob_t){0};
    expand(pattern, out);
    return out->gl_pathc == 0;
}

void globfree(glob_t *found) {
    while (found->gl_pathc > 0)
        free(found->gl_pathv[--found->gl_pathc]);
    free(found->gl_pathv);
}

int posix_spawn_file_actions_init(posix_spawn_file_actions_t *actions) {
    *actions = (posix_spawn_file_actions_t){0};
    return 0;
}

int posix_spawn_file_actions_destroy(posix_spawn_file_actions_t *actions) {
    return posix_spawn_file_actions_init(actions);
}

int posix_spawn_file_actions_addopen(posix_spawn_file_actions_t *actions, int file,
                                     const char *path, int flags, int mode) {
    (void)flags, (void)mode;
    actions->paths[file] = strcmp(path, "/dev/null") == 0 ? "NUL" : path;
    return 0;
}

int posix_spawn_file_actions_adddup2(posix_spawn_file_actions_t *actions, int from, int to) {
    actions->paths[to] = actions->paths[from];
    return 0;
}

int posix_spawn(pid_t *child, const char *program, const posix_spawn_file_actions_t *actions,
                const void *attributes, char *const arguments[], char *const environment[]) {
    (void)attributes, (void)environment;
    char line[8192] = "";
    for (size_t used = 0; *arguments && used < sizeof line; arguments++)
        used += (size_t)snprintf(line + used, sizeof line - used, "\"%s\" ", *arguments);
    HANDLE files[3];
    for (int i = 0; i < 3; i++)
        files[i] = CreateFileA(actions && actions->paths[i] ? actions->paths[i] : "NUL",
                               GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                               &(SECURITY_ATTRIBUTES){sizeof(SECURITY_ATTRIBUTES), NULL, TRUE},
                               CREATE_ALWAYS, 0, NULL);
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = files[0],
                          .hStdOutput = files[1],
                          .hStdError = files[2]};
    PROCESS_INFORMATION made = {0};
    const bool has_started =
        CreateProcessA(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &made);
    for (int i = 0; i < 3; i++)
        CloseHandle(files[i]);
    *child = (pid_t)made.hProcess;
    return !has_started;
}

pid_t waitpid(pid_t child, int *status, int options) {
    (void)options;
    return _cwait(status, child, 0);
}
