/* What batches ask of the file system. Paths are UTF-8, as the programs' manifest makes Windows'.
 */
#pragma once
#include <lamina/base.h>

enum { PATH_SIZE = 4096 };

/* What follows the last separator. */
const char *file_name_of(const char *path);

bool is_folder(const char *path);

/* Calls `visit` with the path of each file in a folder whose name does not start with a dot. */
lam_status visit_files(const char *folder, lam_status (*visit)(const char *path, void *user),
                       void *user);

/* Makes the folders on the way to a file. Writing the file reports one that could not be made. */
void make_folders_for(const char *path);

/* Gives the one spelling of the path of a file that exists, or returns false. */
bool resolve_path(const char *path, char out[PATH_SIZE]);
