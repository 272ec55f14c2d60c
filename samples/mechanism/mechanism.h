/* The built-in assembly: a small mechanism, in millimetres with Z up. */
#pragma once
#include <lamina/base.h>

/* Makes the tree of parts. The caller owns the reference to its root. */
lam_status mechanism_create(lam_object **root);
