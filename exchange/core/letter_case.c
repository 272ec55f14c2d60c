#include "exchange/core/letter_case.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* `name` is the last step of `path`. */
static void match_name(const char *path, char *name) {
    const char first = name[0];
    name[0] = '\0';
    DIR *folder = opendir(path);
    name[0] = first;
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcasecmp(entry->d_name, name) == 0)
            memcpy(name, entry->d_name, strlen(name) + 1);
    closedir(folder);
}

void lami_match_letter_case(char *path) {
    for (char *name = path, *end; *name; name = end) {
        name += strspn(name, "/");
        end = name + strcspn(name, "/");
        const char after = *end;
        *end = '\0';
        if (access(path, F_OK) != 0)
            match_name(path, name);
        *end = after;
    }
}
