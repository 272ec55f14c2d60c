/* Lists of UTF-8 paths. */
#pragma once
#include <lamina/runtime.h>

/* Zero is an empty list. It owns its paths. */
typedef struct path_list {
    char **paths;
    size_t count;
} path_list;

lam_status paths_add(path_list *list, const char *path);
lam_status paths_add_all(path_list *list, char *const *paths, size_t count);

/* Adds each line of a text, which it cuts up. */
lam_status paths_add_lines(path_list *list, char *text);
void paths_clear(path_list *list);

/* What follows the folders. */
const char *file_name(const char *path);
