/* Lamina's own dimensions and notes, for PMI that a file gives without a drawing. */
#pragma once
#include "exchange/core/reader.h"

/* Puts one below each such annotation in a tree. */
lam_status lami_add_stand_ins(lami_reader *reader, lam_object *root);
