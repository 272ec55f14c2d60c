/* What the command line names, as one tree of objects in one unit and with one up axis. */
#pragma once
#include "options.h"

#include <lamina/exchange.h>

typedef struct assembly {
    lam_object *root;
    lam_model_info info; /* The sums over all files, in the assembly's coordinates. */
} assembly;

/* Reads the files, or makes the built-in mechanism, and prints any warnings. The unit is that of
 * the first file that states one, and the up axis that of the first file. Call assembly_finish()
 * after a failure too. */
lam_status assembly_load(const options *o, assembly *out);
void assembly_finish(assembly *model);
