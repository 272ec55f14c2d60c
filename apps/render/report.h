/* The JSON that --info, --clearance and --pick print, one line each on standard output. */
#pragma once
#include "apps/common/assembly_view.h"

lam_status report_info(const assembly *model, bool has_properties);
lam_status report_clearance(const assembly *model, double distance);
lam_status report_pick(const assembly_view *s, int x, int y);
