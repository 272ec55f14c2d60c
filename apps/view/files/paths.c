#include "paths.h"

#include "apps/common/terminal.h"

#include <string.h>

lam_status paths_add(path_list *list, const char *path) {
    char **grown = lam_realloc(list->paths, list->count + 1, sizeof *grown);
    if (!grown)
        return LAM_ERROR_MEMORY;
    list->paths = grown;
    const size_t size = strlen(path) + 1;
    grown[list->count] = lam_alloc(size, 1);
    if (!grown[list->count])
        return LAM_ERROR_MEMORY;
    memcpy(grown[list->count++], path, size);
    return LAM_OK;
}

lam_status paths_add_all(path_list *list, char *const *paths, size_t count) {
    for (size_t i = 0; i < count; i++)
        TRY(paths_add(list, paths[i]));
    return LAM_OK;
}

lam_status paths_add_lines(path_list *list, char *text) {
    while (*text) {
        char *line = text;
        text += strcspn(text, "\n");
        if (*text)
            *text++ = '\0';
        if (*line)
            TRY(paths_add(list, line));
    }
    return LAM_OK;
}

void paths_clear(path_list *list) {
    for (size_t i = 0; i < list->count; i++)
        lam_free(list->paths[i]);
    lam_free(list->paths);
    *list = (path_list){0};
}

const char *file_name(const char *path) {
    const char *name = path;
    for (const char *c = path; *c; c++)
        if (*c == '/' || *c == '\\')
            name = c + 1;
    return name;
}
