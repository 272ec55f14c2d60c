/* The dialog is a program: zenity, or on macOS osascript. Either prints a path on each line. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "desktop.h"

#include <lamina/runtime.h>

#include <SDL.h>
#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

#ifdef __APPLE__
#define st_mtim st_mtimespec

static lam_status add_words(const file_dialog *dialog, path_list *words) {
    static const char script[] =
        "on run {title, saves, offered}\n"
        "if saves is \"yes\" then return POSIX path of "
        "(choose file name with prompt title default name offered)\n"
        "set found to \"\"\n"
        "repeat with one in (choose file with prompt title with multiple selections allowed)\n"
        "set found to found & POSIX path of one & linefeed\n"
        "end repeat\n"
        "return found\n"
        "end run";
    const char *const all[] = {"osascript",
                               "-e",
                               script,
                               dialog->title,
                               dialog->is_for_saving ? "yes" : "no",
                               file_name(dialog->start)};
    lam_status status = LAM_OK;
    for (size_t i = 0; status == LAM_OK && i < SDL_arraysize(all); i++)
        status = paths_add(words, all[i]);
    return status;
}
#else
/* GTK's patterns heed case, so each letter is given both ways. */
static void write_filter(const char *extensions, char *text, size_t size) {
    SDL_strlcpy(text, "--file-filter=Models | *.", size);
    for (const char *c = extensions; *c; c++)
        snprintf(text + strlen(text), size - strlen(text), *c == ' ' ? " *." : "[%c%c]", *c,
                 SDL_toupper(*c));
}

static lam_status add_words(const file_dialog *dialog, path_list *words) {
    const bool saves = dialog->is_for_saving;
    char title[128];
    char start[sizeof dialog->start + 16];
    char filter[256];
    snprintf(title, sizeof title, "--title=%s", dialog->title);
    snprintf(start, sizeof start, "--filename=%s", dialog->start);
    write_filter(saves ? "glb" : MODEL_EXTENSIONS, filter, sizeof filter);
    const char *const all[] = {"zenity",
                               "--file-selection",
                               title,
                               start,
                               filter,
                               "--file-filter=All files | *",
                               saves ? "--save" : "--multiple",
                               saves ? "--confirm-overwrite" : "--separator=\n"};
    lam_status status = LAM_OK;
    for (size_t i = 0; status == LAM_OK && i < SDL_arraysize(all); i++)
        status = paths_add(words, all[i]);
    return status;
}
#endif

/* Returns an errno. */
static int start(const path_list *words, const int ends[2], pid_t *child) {
    char *arguments[16] = {0};
    memcpy(arguments, words->paths, words->count * sizeof *arguments);
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    error = posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (!error)
        error = posix_spawnp(child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Closes `output`. */
static lam_status read_paths(int output, path_list *chosen) {
    FILE *file = fdopen(output, "r");
    if (!file) {
        close(output);
        return lam_fail(LAM_ERROR_IO, "cannot read the file dialog's answer");
    }
    char *text = NULL;
    size_t size = 0;
    const lam_status status =
        getdelim(&text, &size, '\0', file) > 0 ? paths_add_lines(chosen, text) : LAM_OK;
    free(text);
    fclose(file);
    return status;
}

/* Both programs end with 1 when the user cancels. */
static lam_status run(const path_list *words, path_list *chosen) {
    int ends[2];
    if (pipe(ends) != 0)
        return lam_fail(LAM_ERROR_IO, "cannot show the file dialog: %s", strerror(errno));
    pid_t child;
    const int error = start(words, ends, &child);
    close(ends[1]);
    const lam_status status = read_paths(ends[0], chosen);
    int ending = 0;
    while (!error && waitpid(child, &ending, 0) < 0 && errno == EINTR)
        continue;
    if (ending != 0)
        paths_clear(chosen);
    if (error || !WIFEXITED(ending) || WEXITSTATUS(ending) > 1)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "The file dialog needs the program %s, which %s",
                        words->paths[0], error == ENOENT ? "is not installed" : "failed");
    return status;
}

lam_status desktop_choose_files(const file_dialog *dialog, path_list *chosen) {
    path_list words = {0};
    lam_status status = add_words(dialog, &words);
    if (status == LAM_OK)
        status = run(&words, chosen);
    paths_clear(&words);
    return status;
}

uint64_t desktop_file_stamp(const char *path) {
    struct stat s;
    if (stat(path, &s) != 0)
        return 0;
    const uint64_t time = (uint64_t)s.st_mtim.tv_sec * 1000000000 + (uint64_t)s.st_mtim.tv_nsec;
    return ((time * 1000003 + (uint64_t)s.st_size) * 1000003 + s.st_ino) << 1 | 1;
}

lam_status desktop_add_full_path(path_list *list, const char *path) {
    char *full = realpath(path, NULL);
    const lam_status status = paths_add(list, full ? full : path);
    free(full);
    return status;
}
