/* -o FILE.svg: a line drawing at a scale, through the SVG driver. */
#pragma once
#include "apps/common/assembly_view.h"

bool drawing_is_wanted(const options *o);

/* Replaces the defaults that are made for pixels. */
void drawing_adapt_options(options *o);

/* Zooms a parallel view to --scale, or out to the next scale that drawings use. */
lam_status drawing_set_scale(assembly_view *s, const options *o, const assembly *model);

lam_status drawing_write(assembly_view *s, const options *o, const assembly *model);
