#pragma once
#include <limits.h>
#include <stdbool.h>

/* Finds the helper program that came with this library. */
bool lami_locate_helper(char path[PATH_MAX]);
