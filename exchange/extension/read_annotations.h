/* Reads PMI, dimensions, notes and labels. */
#pragma once
#include "exchange/extension/get.h"

/* Appends to `in->annotations`. All shapes must have been read. */
lam_status lami_get_annotation(lami_extension_reader *in, const cJSON *json);
