/* The JSON that --info and --pick print, one line each on standard output. */
#pragma once
#include "apps/common/stage.h"

lam_status report_info(const assembly *model);
lam_status report_pick(const stage *s, int x, int y);
