/* The files that were last opened or saved, latest first. They are kept in the user's folder for
 * application data, one path on each line. That is only a convenience, so failures pass unsaid. */
#pragma once
#include "paths.h"

enum { MOST_RECENT = 8 };

/* Replaces the list by what is stored, which another window may have changed. */
void recent_read(path_list *recent);
void recent_note(const char *path);
