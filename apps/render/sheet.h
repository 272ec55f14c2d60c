/* --sheet: a technical drawing as SVG, PDF or DXF. */
#pragma once
#include "apps/common/assembly_view.h"

lam_status sheet_write(const assembly_view *s, const options *o, const assembly *model);
