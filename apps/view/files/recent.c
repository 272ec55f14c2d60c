#include "recent.h"

#include "desktop.h"

#include <SDL.h>

static SDL_RWops *open_store(const char *mode) {
    char *folder = SDL_GetPrefPath("", "lamina");
    char *path = NULL;
    SDL_RWops *file = folder && SDL_asprintf(&path, "%srecent.txt", folder) > 0
                          ? SDL_RWFromFile(path, mode)
                          : NULL;
    SDL_free(path);
    SDL_free(folder);
    return file;
}

void recent_read(path_list *recent) {
    paths_clear(recent);
    SDL_RWops *file = open_store("rb");
    char *text = file ? SDL_LoadFile_RW(file, NULL, true) : NULL;
    if (text)
        (void)paths_add_lines(recent, text);
    SDL_free(text);
}

static void write_line(SDL_RWops *file, const char *path) {
    SDL_RWwrite(file, path, 1, strlen(path));
    SDL_RWwrite(file, "\n", 1, 1);
}

void recent_note(const char *path) {
    path_list before = {0};
    path_list latest = {0};
    recent_read(&before);
    const bool is_storable =
        desktop_add_full_path(&latest, path) == LAM_OK && !strchr(latest.paths[0], '\n');
    SDL_RWops *file = is_storable ? open_store("wb") : NULL;
    if (file) {
        write_line(file, latest.paths[0]);
        for (size_t i = 0, written = 1; i < before.count && written < MOST_RECENT; i++) {
            if (strcmp(before.paths[i], latest.paths[0]) == 0)
                continue;
            write_line(file, before.paths[i]);
            written++;
        }
        SDL_RWclose(file);
    }
    paths_clear(&before);
    paths_clear(&latest);
}
