#pragma once
#include "exchange/system/system.h"

/* Find the helper program, and the script for web pages, that came with this library. */
bool lami_locate_helper(char path[LAMI_PATH_MAX]);
bool lami_locate_viewer(char path[LAMI_PATH_MAX]);
