#pragma once
#include "exchange/system/system.h"

/* Finds the helper program that came with this library. */
bool lami_locate_helper(char path[LAMI_PATH_MAX]);
