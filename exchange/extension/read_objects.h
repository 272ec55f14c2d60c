/* Makes the model's tree, and fills in its counts and its box. */
#pragma once
#include "exchange/extension/get.h"

/* All styles, shapes and annotations must have been read. */
lam_status lami_get_objects(lami_extension_reader *in);
