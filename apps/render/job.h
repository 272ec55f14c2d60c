/* The work that needs no window: -o, --info and --pick. */
#pragma once
#include "apps/common/options.h"

/* Reports any failure, and returns the program's exit status. */
int job_run(const options *o);
